//! What a designer writes.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use super::{Blocker, Conveyor, Edge, Goal, GroupRules, PathRules, Portal, Reaction, Rules};
use super::{Cannon, GravityMap, Screen, Settings};
use crate::cascade::{BoosterKind, Boosters};
use crate::grid::{Colour, Direction, Palette, Pos};
use crate::limits::MAX_BOARD_SIDE;
use crate::setters::{name_setters, setters};

/// A level of match-3, collapse or link. Only `board` is needed, and
/// [`Puzzle::check`](crate::cascade::Puzzle::check) says what is wrong with the rest.
///
/// The drawings have one character a cell and one line a row. Blank lines and indentation are
/// ignored, and so is a gap, such as a space, that stands between every two cells. Those of hit
/// points have a digit from 1 to 9 where there is something, and else `.`, `0` or the board's own `#`
/// and `_`; an empty one has nothing anywhere.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Level {
    /// Its name, for the host to show.
    pub title: String,
    /// The cells: `?` is a random tile, a digit or letter a tile of that colour, `.` empty, `_` a
    /// hole, `#` a wall, `=` a crate and `*` an item. Empty cells that a spawner reaches are dealt
    /// like `?`.
    pub board: String,
    /// The hit points of the [jelly](Blocker::jelly) under each cell.
    pub jelly: String,
    /// The hit points of the [cover](Blocker::cover) that locks each tile.
    pub covers: String,
    /// The hit points of the board's [crates](Blocker::crate_), where they are more than 1.
    pub crates: String,
    /// Tiles that start as specials.
    pub placed: Vec<Placement>,
    /// The level's own kinds of tile, and where they start. Up to 64.
    pub blockers: Vec<Blocker>,
    /// The level's own reactions. It may have 256, with those of its blockers and specials.
    pub on: Vec<Reaction>,
    /// The walls and ropes between cells.
    pub edges: Vec<Edge>,
    /// Where falling tiles go on elsewhere. Up to 64, which may join up to 2,048 cells into one lane.
    pub portals: Vec<Portal>,
    /// The belts that move after each move. Up to 64.
    pub conveyors: Vec<Conveyor>,
    /// How many colours random tiles come in; 5 by default. All the colours drawn on the board are
    /// among them, and unused ones make up the number: letters from `A` if only letters are drawn,
    /// and else digits from `0`. To choose them yourself, set [`palette`](#structfield.palette).
    #[doc(alias = "colors")]
    pub colours: u8,
    /// The colours that random tiles come in. Unless it is empty, as it is by default, it decides
    /// in place of `colours`. A drawn tile of another colour is on the first board, and no more come.
    ///
    /// A level file gives it as a list: `colours = ["r", "g", "b", "y"]`.
    pub palette: Palette,
    /// Where tiles fall; down by default.
    pub gravity: Direction,
    /// Where each cell's tile falls. If it is set, it decides in place of `gravity`, and a level file
    /// has it under that name.
    pub gravity_by_cell: Option<GravityMap>,
    /// Whether tiles slide diagonally into cells that no straight fall reaches; by default they do.
    /// On a board of over 256 cells, a gap that is very slow to fill this way is filled in place.
    pub slides: bool,
    /// Whether new tiles come in at all; by default they do.
    pub refill: bool,
    /// Where new tiles come in. Without any, random tiles enter at the first cell of each lane.
    pub spawners: Vec<Spawner>,
    /// No spawner adds an item while this many are on the board; 2 by default.
    pub max_items: u32,
    /// The cells where an item at rest leaves. Without any, it is the last cell of each lane.
    pub exits: Vec<Pos>,
    /// What wins the level, once all are met. Without any, it is won by using up the moves.
    pub goals: Vec<Goal>,
    /// How many moves the player has, or `None` for no limit.
    pub moves: Option<u32>,
    /// How many milliseconds the player has, or `None` for no limit. The clock goes by the
    /// [times of the moves](crate::cascade::Move::at_ms). A level without goals is won when it runs out.
    pub time_limit_ms: Option<u32>,
    /// How long a move takes that carries no time, which is how fast bots play against the clock;
    /// 2 seconds by default, and at least 100 ms.
    pub pace_ms: u32,
    /// The further boards on which play goes on, each once the goals of the one before are met. Up to 15.
    pub screens: Vec<Screen>,
    /// The stock of boosters.
    pub boosters: Boosters,
    /// The level's own kinds of booster. Up to 64.
    pub booster_kinds: Vec<BoosterKind>,
    /// What it tells the game's [mechanics](crate::cascade::Mechanic::start).
    pub settings: Settings,
    /// The most boosters that the host may [grant](crate::cascade::Move::Grant) in mid-level. A
    /// record with more does not replay, so a player cannot grant themselves any number.
    pub grants: Boosters,
    /// How many times the player is offered [more moves](Rules#structfield.extra_moves) when they
    /// run out; never by default.
    pub offers: u32,
    /// Starting boosters: the names of up to 64 specials that replace random plain tiles after the
    /// deal. All other tiles, and all that come later, are as they would be without them.
    pub starters: Vec<String>,
    /// The score for each star, rising. Up to 16.
    pub stars: Vec<u32>,
    /// Specials, points and bounds.
    pub rules: Rules,
    /// The rules of collapse. A file has them in its table of `rules`.
    pub collapse: GroupRules,
    /// The rules of link, likewise.
    pub link: PathRules,
}

impl Level {
    /// A level on this [`board`](#structfield.board), with all else at its default.
    pub fn new(board: impl Into<String>) -> Self {
        Self {
            title: String::new(),
            board: board.into(),
            jelly: String::new(),
            covers: String::new(),
            crates: String::new(),
            placed: Vec::new(),
            blockers: Vec::new(),
            on: Vec::new(),
            edges: Vec::new(),
            portals: Vec::new(),
            conveyors: Vec::new(),
            colours: 5,
            palette: Palette::default(),
            gravity: Direction::Down,
            gravity_by_cell: None,
            slides: true,
            refill: true,
            spawners: Vec::new(),
            max_items: 2,
            exits: Vec::new(),
            goals: Vec::new(),
            moves: None,
            time_limit_ms: None,
            pace_ms: 2_000,
            screens: Vec::new(),
            boosters: Boosters::default(),
            booster_kinds: Vec::new(),
            settings: Settings::default(),
            grants: Boosters::default(),
            offers: 0,
            starters: Vec::new(),
            stars: Vec::new(),
            rules: Rules::default(),
            collapse: GroupRules::default(),
            link: PathRules::default(),
        }
    }

    /// A rectangle of random tiles. A side past the limit is drawn just one cell past it.
    pub fn random(width: usize, height: usize, colours: u8) -> Self {
        let [width, height] = [width, height].map(|side| side.min(MAX_BOARD_SIDE + 1));
        Self::new(("?".repeat(width) + "\n").repeat(height)).colours(colours)
    }

    /// Sets [`colours`](#structfield.colours), in place of any palette.
    #[must_use]
    pub fn colours(self, colours: u8) -> Self {
        Self { colours, palette: Palette::default(), ..self }
    }

    /// Sets [`palette`](#structfield.palette), and `colours` to its size.
    ///
    /// ```
    /// use tilefall::Colour;
    /// use tilefall::cascade::Level;
    ///
    /// let level = Level::new("????\n????\nrgbr").palette("rgby".chars().filter_map(Colour::from_symbol));
    /// assert_eq!(level.colours, 4);
    /// ```
    #[must_use]
    pub fn palette(self, colours: impl IntoIterator<Item = Colour>) -> Self {
        let palette = Palette::from_iter(colours);
        Self { colours: palette.len() as u8, palette, ..self }
    }

    /// Sets [`gravity`](#structfield.gravity), in place of any drawing.
    #[must_use]
    pub fn gravity(self, gravity: Direction) -> Self {
        Self { gravity, gravity_by_cell: None, ..self }
    }

    /// Sets [`gravity_by_cell`](#structfield.gravity_by_cell) to a drawing in `v^<>`.
    #[must_use]
    pub fn gravity_by_cell(self, drawing: impl Into<String>) -> Self {
        Self { gravity: Direction::Down, gravity_by_cell: Some(GravityMap::new(drawing)), ..self }
    }

    /// Lets `rename` see, and change, each name of a kind in its cannons, its reactions and those of
    /// its elements.
    pub(in crate::cascade) fn rename_in_reactions(&mut self, rename: &mut dyn FnMut(&mut String)) {
        let cannons = self.spawners.iter_mut().flat_map(|spawner| &mut spawner.cannon);
        cannons.flat_map(|cannon| &mut cannon.tiles).for_each(&mut *rename);
        let of_blockers = self.blockers.iter_mut().flat_map(|blocker| &mut blocker.on);
        let of_specials = self.rules.specials.iter_mut().flat_map(|special| &mut special.on);
        self.on.iter_mut().chain(of_blockers).chain(of_specials).for_each(|it| it.rename(rename));
        for kind in &mut self.booster_kinds {
            kind.on.iter_mut().for_each(&mut *rename);
            kind.actions.iter_mut().for_each(|action| action.rename(rename));
        }
        self.screens.iter_mut().for_each(|screen| screen.level.rename_in_reactions(rename));
    }
}

setters!(Level {
    title: impl Into<String>,
    jelly: impl Into<String>,
    covers: impl Into<String>,
    crates: impl Into<String>,
    placed: impl Into<Vec<Placement>>,
    blockers: impl Into<Vec<Blocker>>,
    on: impl Into<Vec<Reaction>>,
    edges: impl Into<Vec<Edge>>,
    portals: impl Into<Vec<Portal>>,
    conveyors: impl Into<Vec<Conveyor>>,
    slides: bool,
    refill: bool,
    spawners: impl Into<Vec<Spawner>>,
    max_items: u32,
    exits: impl Into<Vec<Pos>>,
    goals: impl Into<Vec<Goal>>,
    moves: impl Into<Option<u32>>,
    time_limit_ms: impl Into<Option<u32>>,
    pace_ms: u32,
    boosters: Boosters,
    booster_kinds: impl Into<Vec<BoosterKind>>,
    settings: Settings,
    grants: Boosters,
    offers: u32,
    stars: impl Into<Vec<u32>>,
    rules: Rules,
    collapse: GroupRules,
    link: PathRules,
});
name_setters!(Level { starters });

/// A special that is on the board from the start, in the colour of the tile drawn there.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Placement {
    /// A cell with a colour or a `?`.
    pub at: Pos,
    /// The special's name.
    pub special: String,
}

impl Placement {
    /// The special of this name at `at`.
    pub fn new(at: Pos, special: impl Into<String>) -> Self {
        Self { at, special: special.into() }
    }
}

/// Cells where new tiles come in, and how likely each kind of tile is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Spawner {
    /// Its cells. Without any, it takes those along the upstream edge that no other spawner has.
    pub at: Vec<Pos>,
    /// The weight of each colour's symbol, of `item`, and of the name of each special and each
    /// blocker that falls. Without any, the level's colours are equally likely.
    pub weights: BTreeMap<String, u16>,
    /// For a blocker's name or `item`: while the board has fewer than this, it gives one of them.
    pub keep: BTreeMap<String, u16>,
    /// Its first tiles, in order, in the symbols of the board: colours, `*`, blockers, and `?` for
    /// one that is left to chance. Spaces are ignored. Lanes are filled in turn, each from the bottom.
    pub script: String,
    /// What it gives after its script, over and over.
    pub cannon: Option<Cannon>,
}

impl Spawner {
    /// Sets the weight of a colour's symbol, of `item`, or of a special's or blocker's name.
    #[must_use]
    pub fn weight(mut self, tile: impl Into<String>, weight: u16) -> Self {
        self.weights.insert(tile.into(), weight);
        self
    }

    /// Sets how many of a blocker, or of `item`, it [keeps](#structfield.keep) on the board.
    #[must_use]
    pub fn keep(mut self, tile: impl Into<String>, count: u16) -> Self {
        self.keep.insert(tile.into(), count);
        self
    }
}

setters!(Spawner { at: impl Into<Vec<Pos>>, script: impl Into<String>, cannon: Cannon });
