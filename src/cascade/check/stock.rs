//! The most of each kind of thing that any game of a level can ever have.
//!
//! Every number here is an upper bound, and [`ENDLESS`] stands for none.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::subject::Subject;
use crate::cascade::tables::Kind;
use crate::cascade::{Blast, BlockerId, SpecialId, Tile};
use crate::grid::{Colour, Palette};

pub(super) const ENDLESS: u64 = u64::MAX;

pub(super) fn sum(parts: impl IntoIterator<Item = u64>) -> u64 {
    parts.into_iter().fold(0, u64::saturating_add)
}

pub(super) fn product(parts: impl IntoIterator<Item = u64>) -> u64 {
    parts.into_iter().fold(1, u64::saturating_mul)
}

#[derive(Clone, Default, PartialEq)]
struct Counts(BTreeMap<Kind, u64>);

impl Counts {
    fn get(&self, kind: Kind) -> u64 {
        self.0.get(&kind).copied().unwrap_or(0)
    }

    fn add(&mut self, kind: Kind, more: u64) {
        if more > 0 {
            let count = self.0.entry(kind).or_default();
            *count = count.saturating_add(more);
        }
    }
}

/// The blockers of one kind that a game starts with.
#[derive(Clone, Copy, Default)]
struct Drawn {
    pieces: u64,
    hit_points: u64,
    has_lasting: bool,
}

pub(super) struct Stock<'a> {
    subject: &'a Subject<'a>,
    /// All that is on the board or comes onto it, but for the specials that clears make. A tile that
    /// starts with a colour counts as a plain one too.
    counts: Counts,
    /// The part of that which blockers release or spread.
    bred: Counts,
    drawn: Vec<Drawn>,
    made: Vec<SpecialId>,
    /// The moves, with all the extra ones, and the hammers.
    pub turns: u64,
    pub colours: Palette,
    pub can_blast: bool,
}

impl<'a> Stock<'a> {
    pub fn new(subject: &'a Subject<'a>) -> Self {
        let (board, tables) = (subject.board, subject.tables);
        let hammers = sum([board.boosters().hammer, board.grants().hammer].map(u64::from));
        let raises = [board.boosters().extra, board.grants().extra, board.offers()];
        let extra = product([sum(raises.map(u64::from)), board.rules().extra_moves.into()]);
        let mut stock = Self {
            subject,
            counts: Counts::default(),
            bred: Counts::default(),
            drawn: alloc::vec![Drawn::default(); board.blueprint.blockers.ids().len()],
            made: match subject.matches_lines() {
                true => tables.specials.made_by_shapes().collect(),
                false => board.blueprint.sizes.iter().filter_map(|&(_, kind)| kind).collect(),
            },
            turns: board.moves_left().map_or(ENDLESS, |moves| sum([moves.into(), extra, hammers])),
            // Dealing the board anew can always bring these.
            colours: board.palette(),
            can_blast: hammers > 0,
        };
        board.placed().for_each(|placed| stock.count_drawn(placed.tile));
        // With another seed, the starters leave the tiles that they have replaced with this one.
        let drawn = Palette::from_iter(subject.level.board.chars().filter_map(Colour::from_symbol));
        drawn.iter().for_each(|it| stock.counts.add(Kind::Plain(it), subject.starters as u64));
        let gifts = subject.working_spawners().flat_map(|spawner| tables.supply.gifts(spawner));
        gifts.for_each(|(kind, most)| stock.counts.add(kind, most));
        stock.breed();
        for &kind in stock.counts.0.keys() {
            match kind {
                Kind::Plain(colour) => stock.colours.insert(colour),
                Kind::Special(_) => stock.can_blast = true,
                Kind::Blocker(_) | Kind::Item => {}
            }
        }
        stock.can_blast |= !stock.made.is_empty();
        stock
    }

    fn count_drawn(&mut self, tile: Tile) {
        if let Some(colour) = tile.colour() {
            self.counts.add(Kind::Plain(colour), 1);
        }
        match tile {
            Tile::Special(kind, _) => self.counts.add(Kind::Special(kind), 1),
            Tile::Item => self.counts.add(Kind::Item, 1),
            Tile::Blocker(kind, state) if state.is_first_part() => {
                self.counts.add(Kind::Blocker(kind), 1);
                let drawn = &mut self.drawn[kind.slot()];
                drawn.pieces += 1;
                drawn.hit_points += u64::from(state.hit_points);
                drawn.has_lasting |= state.hit_points == 0;
            }
            _ => {}
        }
    }

    /// Adds what blockers release and spread, one generation a round.
    fn breed(&mut self) {
        let (subject, given) = (self.subject, self.counts.clone());
        let releases = |kind| &subject.blocker(kind).releases;
        let released = |kind| releases(kind).iter().filter_map(|name| subject.kind_named(name));
        let kinds = subject.board.blocker_kinds();
        let broods: Vec<(_, Vec<_>)> = kinds.map(|it| (it, released(it).collect())).collect();
        for round in 0.. {
            let mut bred = Counts::default();
            for &(kind, ref brood) in &broods {
                brood.iter().for_each(|&young| bred.add(young, self.hits_on(kind)));
                if subject.blocker(kind).spreads && self.most(Kind::Blocker(kind)) > 0 {
                    bred.add(Kind::Blocker(kind), self.turns);
                }
            }
            for (&kind, count) in &mut bred.0 {
                // What still grows after a round for each kind comes from a circle of releases.
                let is_circular = round > broods.len() + 1 && *count != self.bred.get(kind);
                *count = if is_circular { ENDLESS } else { *count };
            }
            if bred == self.bred {
                return;
            }
            self.counts = given.clone();
            bred.0.iter().for_each(|(&kind, &more)| self.counts.add(kind, more));
            self.bred = bred;
        }
    }

    /// How many there can be in all, apart from specials that are made.
    pub fn most(&self, kind: Kind) -> u64 {
        self.counts.get(kind)
    }

    pub fn most_released(&self, kind: Kind) -> u64 {
        self.bred.get(kind)
    }

    pub fn has_special(&self, kind: SpecialId) -> bool {
        self.made.contains(&kind) || self.most(Kind::Special(kind)) > 0
    }

    pub fn most_fired(&self, kind: SpecialId) -> u64 {
        let rules = self.subject.board.rules();
        let own = rules.specials.iter().map(|it| &it.blasts);
        let mut blasts = own.chain(rules.combos.iter().map(|it| &it.blasts)).flatten();
        // In a pair, one special can turn any number of tiles into its own kind.
        let spreads = self.has_special(SpecialId::COLOUR) || blasts.any(|it| *it == Blast::Spread);
        match self.most(Kind::Special(kind)) {
            _ if self.made.contains(&kind) => ENDLESS,
            1.. if spreads => ENDLESS,
            most => most,
        }
    }

    /// Whether some blocker of this kind never breaks, so that it can be hit without end.
    pub fn has_lasting(&self, kind: BlockerId) -> bool {
        let drawn = self.drawn[kind.slot()];
        let more_come = self.most(Kind::Blocker(kind)) > drawn.pieces;
        drawn.has_lasting || more_come && self.subject.blocker(kind).hit_points == 0
    }

    fn hits_on(&self, kind: BlockerId) -> u64 {
        if self.has_lasting(kind) { ENDLESS } else { self.hit_points_of(kind) }
    }

    fn hit_points_of(&self, kind: BlockerId) -> u64 {
        let (drawn, each) = (self.drawn[kind.slot()], self.subject.blocker(kind).hit_points);
        match self.most(Kind::Blocker(kind)) {
            ENDLESS if each > 0 => ENDLESS,
            all => sum([drawn.hit_points, product([all - drawn.pieces, each.into()])]),
        }
    }

    /// Those of every blocker.
    fn hit_points(&self) -> u64 {
        sum(self.subject.board.blueprint.blockers.ids().map(|it| self.hit_points_of(it)))
    }

    /// The waves of a turn in which something can be hit. Only lines clear by themselves.
    fn clearing_waves(&self) -> u64 {
        let board = self.subject.board;
        if self.subject.matches_lines() {
            board.affordable(board.rules().max_waves).into()
        } else {
            1
        }
    }

    /// A wave hits each thing at most once.
    pub fn most_hits_on_one(&self) -> u64 {
        product([self.turns, self.clearing_waves()])
    }

    /// How many tiles can be removed in `turns`, from so many `pieces`. A new special adds a tile,
    /// but its clear takes another tile or a hit point.
    fn most_removed(&self, pieces: u64, turns: u64) -> u64 {
        let cells = self.subject.board.cells().len() as u64;
        sum([pieces, pieces, self.hit_points()]).min(product([turns, self.clearing_waves(), cells]))
    }

    /// All that can have a colour.
    fn pieces(&self) -> u64 {
        let is_piece = |kind: Kind| match kind {
            Kind::Blocker(kind) => self.subject.blocker(kind).coloured,
            kind => kind != Kind::Item,
        };
        sum(self.counts.0.iter().filter(|(kind, _)| is_piece(**kind)).map(|(_, &most)| most))
    }

    pub fn most_collected(&self, colour: Colour) -> u64 {
        // What is released or spreads may take the colour of any tile.
        let is_copied = self.subject.board.palette().contains(colour) || !self.bred.0.is_empty();
        let pieces = if is_copied { self.pieces() } else { self.most(Kind::Plain(colour)) };
        self.most_removed(pieces, self.turns)
    }

    /// The highest score, with a finale too.
    pub fn most_points(&self) -> u64 {
        let board = self.subject.board;
        let (scoring, turns) = (board.rules().scoring, sum([self.turns, 1]));
        let [hit_points, items] = [self.hit_points(), self.most(Kind::Item)];
        let tile = u64::from(scoring.tile);
        let obstacle = if hit_points > 0 { scoring.obstacle.into() } else { 0 };
        let item = if items > 0 { scoring.item.into() } else { 0 };
        // A wave's points are multiplied by its number. Items may leave in one after the last.
        let (waves, item_waves) = (self.clearing_waves(), u64::from(board.rules().max_waves) + 1);
        let up_to = |last: u64| last * (last + 1) / 2;
        let cells = product([turns, board.cells().len() as u64]);

        let removed = self.most_removed(self.pieces(), turns);
        let for_all = sum([product([removed, tile]), product([hit_points, obstacle])]);
        let for_cells = product([cells, tile.max(obstacle) + obstacle, up_to(waves)]);
        let deliveries =
            product([items, item_waves]).min(product([cells, cells, up_to(item_waves)]));
        sum([product([for_all, waves]).min(for_cells), product([deliveries, item])])
    }
}
