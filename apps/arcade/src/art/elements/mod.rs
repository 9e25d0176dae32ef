//! The pictures that are looked up by an element's name. To add one, paint it and list it here.

mod creatures;
mod marks;
mod obstacles;
mod sweets;
mod things;

use macroquad::prelude::{Color, Vec2, vec2};

use super::HUES;
use super::brush::Brush;

/// The centre of a countdown's dial. It is in a corner, so that the tile's colour shows.
pub const DIAL: Vec2 = vec2(0.4, 0.4);

/// What a picture is made for.
#[derive(Clone, Copy, PartialEq)]
pub enum Fit {
    /// It stands by itself.
    Alone,
    /// It leaves a tile behind it in sight.
    Over,
    /// It fills its cell, behind a tile.
    Under,
}

/// What a picture's stages stand for.
#[derive(Clone, Copy, PartialEq)]
enum Stages {
    One,
    /// The hit points that are left, up to this many.
    Wear(u8),
    Hues,
}

#[derive(Clone, Copy)]
struct Pose {
    colour: Color,
    stage: u8,
}

struct Entry {
    names: &'static [&'static str],
    shade: u32,
    fit: Fit,
    stages: Stages,
    paint: fn(&mut Brush, Pose),
}

const fn alone(names: &'static [&str], shade: u32, paint: fn(&mut Brush, Pose)) -> Entry {
    Entry { names, shade, fit: Fit::Alone, stages: Stages::One, paint }
}

const fn over(names: &'static [&str], shade: u32, paint: fn(&mut Brush, Pose)) -> Entry {
    Entry { fit: Fit::Over, ..alone(names, shade, paint) }
}

const fn under(names: &'static [&str], shade: u32, paint: fn(&mut Brush, Pose)) -> Entry {
    Entry { fit: Fit::Under, ..alone(names, shade, paint) }
}

const fn staged(stages: Stages, entry: Entry) -> Entry {
    Entry { stages, ..entry }
}

const ENTRIES: &[Entry] = &[
    alone(&["chocolate"], 0x7b4526, obstacles::chocolate),
    alone(&["stone", "rock"], 0x8f93a8, obstacles::stone),
    alone(&["steel"], 0x8f93a8, obstacles::steel),
    alone(&["balloon"], 0xff8fd0, obstacles::balloon),
    alone(&["hive"], 0xf2a62e, obstacles::hive),
    alone(&["bee"], 0xf2a62e, obstacles::bee),
    alone(&["box"], 0xd9b27c, obstacles::parcel),
    alone(&["stall"], 0xd9b27c, obstacles::stall),
    over(&["countdown"], 0xffffff, obstacles::countdown),
    over(&["snail"], 0xd9b27c, obstacles::snail),
    over(&["web"], 0xffffff, obstacles::web),
    over(&["vine", "ivy"], 0x2f9e4f, obstacles::vine),
    staged(Stages::Hues, alone(&["lock"], 0, obstacles::lock)),
    staged(Stages::Hues, alone(&["curtain"], 0, obstacles::curtain)),
    over(&["marmalade"], 0xff9420, obstacles::marmalade),
    alone(&["rope"], 0xe0b878, obstacles::rope),
    under(&["grass"], 0x4fb548, obstacles::grass),
    alone(&["bush"], 0x35a552, obstacles::bush),
    alone(&["switch"], 0x22a9a0, obstacles::switch),
    alone(&["floater"], 0xff6a55, obstacles::floater),
    alone(&["fountain"], 0x7b4526, sweets::fountain),
    alone(&["mixer"], 0x62d0c4, sweets::mixer),
    staged(Stages::Wear(3), alone(&["popcorn"], 0xfff0c0, sweets::popcorn)),
    staged(Stages::Wear(2), alone(&["cake"], 0xff9ec8, sweets::cake)),
    under(&["jam"], 0xc2204e, sweets::jam),
    alone(&["swirl"], 0x4a4263, sweets::swirl),
    alone(&["primed"], 0xff8a30, sweets::primed),
    staged(Stages::Wear(4), alone(&["honey"], 0xf5a81c, sweets::honey)),
    alone(&["bottle"], 0xd7f5ff, sweets::bottle),
    under(&["soda"], 0x8a4fe0, sweets::soda),
    alone(&["key"], 0xffd25e, things::key),
    alone(&["chest"], 0xa9622f, things::chest),
    alone(&["mailbox"], 0x3f74d8, things::mailbox),
    alone(&["letter"], 0xf6f2ff, things::letter),
    alone(&["hat"], 0x54489c, things::hat),
    alone(&["mystery"], 0xf6f2ff, things::mystery),
    alone(&["lamp"], 0x7d82a8, things::lamp),
    alone(&["lit lamp"], 0xffe36b, things::lit_lamp),
    alone(&["clock", "time tile"], 0xf6f2ff, things::clock),
    alone(&["potion"], 0xc06bff, things::potion),
    alone(&["cannon"], 0x5d6196, things::cannon),
    alone(&["chameleon"], 0xd8f7b0, creatures::chameleon),
    alone(&["bear"], 0xd98a3d, creatures::bear),
    alone(&["mole"], 0x8a7a8f, creatures::mole),
    alone(&["burrow", "hidden mole"], 0x8b5a36, creatures::burrow),
    alone(&["monster"], 0x86c232, creatures::monster),
    alone(&["boss"], 0x8e3fb8, creatures::boss),
    alone(&["snake"], 0x3fae6a, creatures::snake),
    over(&["wrapped"], 0xffffff, marks::wrapped),
    over(&["painter"], 0xffffff, marks::painter),
    over(&["wheel"], 0xffffff, marks::wheel),
    over(&["rocket"], 0xffffff, marks::rocket),
    alone(&["row booster"], 0xff8a30, marks::row_booster),
    alone(&["column booster"], 0x35a7ff, marks::column_booster),
    alone(&["free swap booster"], 0x3ed67c, marks::free_swap_booster),
];

/// An element that has a picture of its own.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Element(usize);

impl Element {
    /// The picture for a whole name, or else for the last of its words that has one. So `lit_lamp`
    /// has its own, and `red chest` and `chest2` are chests.
    pub fn named(name: &str) -> Option<Self> {
        let words = || name.split(|it: char| !it.is_alphabetic()).filter(|it| !it.is_empty());
        let find = |name: &str| {
            let is_it = |entry: &Entry| entry.names.iter().any(|it| it.eq_ignore_ascii_case(name));
            ENTRIES.iter().position(is_it)
        };
        find(&Vec::from_iter(words()).join(" ")).or_else(|| words().rev().find_map(find)).map(Self)
    }

    fn entry(self) -> &'static Entry {
        &ENTRIES[self.0]
    }

    pub fn fit(self) -> Fit {
        self.entry().fit
    }

    /// Which stage of its picture shows a blocker with these hit points, and this hue of its own.
    pub fn stage(self, hit_points: u8, hue: usize) -> u8 {
        match self.entry().stages {
            Stages::One => 0,
            Stages::Wear(most) => hit_points.min(most),
            Stages::Hues => hue as u8,
        }
    }

    /// Whether its picture tells these hit points from any others.
    pub fn shows_wear(self, full_hit_points: u8) -> bool {
        matches!(self.entry().stages, Stages::Wear(most) if full_hit_points <= most)
    }

    pub(super) fn shade(self, stage: u8) -> u32 {
        let entry = self.entry();
        if entry.stages == Stages::Hues { HUES[usize::from(stage)] } else { entry.shade }
    }

    pub(super) fn paint(self, brush: &mut Brush, stage: u8) {
        (self.entry().paint)(brush, Pose { colour: Color::from_hex(self.shade(stage)), stage });
    }
}
