//! The most of each kind of thing that any game of a level can ever have.
//!
//! Every number here is an upper bound, and [`ENDLESS`] stands for none.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::subject::{Subject, Way};
use super::sway::{self, Feat, Sway};
use crate::cascade::tables::{Deed, Filter, Kind, MAX_FOOTPRINT, Place, Reach};
use crate::cascade::{Blast, BlockerId, Booster, SpecialId, Tile};
use crate::event::Layer;
use crate::grid::{Colour, Palette};

pub(super) const ENDLESS: u64 = u64::MAX;

pub(super) fn sum(parts: impl IntoIterator<Item = u64>) -> u64 {
    parts.into_iter().fold(0, u64::saturating_add)
}

pub(super) fn product(parts: impl IntoIterator<Item = u64>) -> u64 {
    parts.into_iter().fold(1, u64::saturating_mul)
}

#[derive(Clone, PartialEq)]
pub(super) struct Counts<K>(BTreeMap<K, u64>);

impl<K> Default for Counts<K> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<K: Ord> Counts<K> {
    pub fn get(&self, key: K) -> u64 {
        self.0.get(&key).copied().unwrap_or(0)
    }

    pub fn add(&mut self, key: K, more: u64) {
        if more > 0 {
            let count = self.0.entry(key).or_default();
            *count = count.saturating_add(more);
        }
    }
}

/// What still grows after this many generations of reactions is taken to have no end.
const GENERATIONS: usize = 24;

/// The blockers of one kind that a game starts with.
#[derive(Clone, Copy, Default)]
struct Drawn {
    pieces: u64,
    /// Those of the one that has fewest, or of its weakest part.
    least_hit_points: Option<u8>,
    has_lasting: bool,
}

pub(super) struct Stock<'a> {
    subject: &'a Subject<'a>,
    /// All that is on the board or comes onto it, but for the specials that clears make. A tile that
    /// starts with a colour counts as a plain one too.
    counts: Counts<Kind>,
    /// What the reactions do, with those that spread and release.
    pub sway: Sway,
    drawn: Vec<Drawn>,
    made: Vec<SpecialId>,
    /// Whether a special or a combo of the level's own has that blast.
    has_spread: bool,
    /// The moves, with all the extra ones, and the boosters that are used on a cell.
    pub turns: u64,
    pub colours: Palette,
    pub can_blast: bool,
}

impl<'a> Stock<'a> {
    pub fn new(subject: &'a Subject<'a>) -> Self {
        let (board, tables) = (subject.board, subject.tables);
        let is_aimed = |booster: &Booster| !matches!(booster, Booster::Shuffle | Booster::Extra);
        let boosters = sum(board.booster_kinds().filter(is_aimed).map(|it| subject.uses(it)));
        let raises = [board.boosters().extra, board.grants().extra, board.offers()];
        let extra = product([sum(raises.map(u64::from)), board.rules().extra_moves.into()]);
        let own = board.rules().specials.iter().map(|it| &it.blasts);
        let mut blasts = own.chain(board.rules().combos.iter().map(|it| &it.blasts)).flatten();
        let mut stock = Self {
            has_spread: blasts.any(|it| *it == Blast::Spread),
            subject,
            counts: Counts::default(),
            sway: Sway::default(),
            drawn: alloc::vec![Drawn::default(); board.blueprint.blockers.ids().len()],
            made: match subject.matches_lines() {
                true => tables.specials.made_by_shapes().collect(),
                false => board.blueprint.sizes.iter().filter_map(|&(_, kind)| kind).collect(),
            },
            turns: board.moves_left().map_or(ENDLESS, |moves| {
                sum([moves.into(), extra, boosters, subject.moves_gained])
            }),
            // Dealing the board anew can always bring these.
            colours: board.palette(),
            can_blast: subject.uses(Booster::Hammer) > 0
                || subject.has_booster(|it| !it.blasts.is_empty()),
        };
        let arms_loops = subject.way == Some(Way::Path) && subject.level.link.loop_bombs;
        stock.made.extend(arms_loops.then_some(SpecialId::BOMB));
        board.placed().for_each(|placed| stock.count_drawn(placed.tile));
        // With another seed, the starters leave the tiles that they have replaced with this one.
        let drawn = Palette::from_iter(subject.level.board.chars().filter_map(Colour::from_symbol));
        drawn.iter().for_each(|it| stock.counts.add(Kind::Plain(it), subject.starters as u64));
        let gifts = subject.working_spawners().flat_map(|spawner| tables.supply.gifts(spawner));
        gifts.for_each(|(kind, most)| stock.counts.add(kind, most));
        stock.add_reactions();
        stock.can_blast |= !stock.made.is_empty() || stock.can(Feat::Blast);
        stock.can_blast |= stock.counts.0.keys().any(|kind| matches!(kind, Kind::Special(_)));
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
                let (drawn, points) = (&mut self.drawn[kind.slot()], state.hit_points);
                drawn.pieces += 1;
                drawn.least_hit_points = drawn.least_hit_points.into_iter().chain([points]).min();
                drawn.has_lasting |= points == 0;
            }
            _ => {}
        }
    }

    /// Adds what the reactions do, one generation a round.
    fn add_reactions(&mut self) {
        let (given, turns) = (self.counts.clone(), self.turns);
        for round in 0.. {
            self.find_colours();
            let mut sway = self.sway.clone();
            for (feat, most) in sway::of(self.subject, self).0 {
                let known = sway.0.entry(feat).or_default();
                *known =
                    if round > GENERATIONS && most > *known { ENDLESS } else { most.max(*known) };
            }
            if sway == self.sway {
                return;
            }
            self.counts = given.clone();
            for (&feat, &more) in &sway.0 {
                if let Feat::Bring(kind) = feat {
                    self.counts.add(kind, more);
                }
            }
            (self.turns, self.sway) = (sum([turns, sway.get(Feat::Moves)]), sway);
        }
    }

    fn find_colours(&mut self) {
        let brings_any = self.brings_any();
        for &kind in self.counts.0.keys() {
            let colour = match kind {
                Kind::Plain(colour) => Some(colour),
                // Its own colour may pass to what it brings or paints.
                Kind::Blocker(kind) => {
                    let blocker = self.subject.blocker(kind);
                    blocker.colour.filter(|_| blocker.coloured || brings_any)
                }
                Kind::Special(_) | Kind::Item => None,
            };
            colour.into_iter().for_each(|colour| self.colours.insert(colour));
        }
    }

    /// Whether reactions ever do this.
    pub fn can(&self, feat: Feat) -> bool {
        self.sway.get(feat) > 0
    }

    /// Whether a reaction ever brings or paints a tile.
    pub fn brings_any(&self) -> bool {
        self.sway.0.keys().any(|feat| matches!(feat, Feat::Bring(_)))
    }

    /// How many there can be in all, apart from specials that are made.
    pub fn most(&self, kind: Kind) -> u64 {
        self.counts.get(kind)
    }

    /// The same with those, and with the specials of a finale.
    pub fn most_seen(&self, kind: Kind) -> u64 {
        match kind {
            Kind::Special(kind) if self.subject.tables.finale.contains(&kind) => ENDLESS,
            Kind::Special(kind) => self.most_fired(kind),
            _ => self.most(kind),
        }
    }

    pub fn is_made(&self, kind: Kind) -> bool {
        matches!(kind, Kind::Special(kind) if self.made.contains(&kind))
    }

    /// Whether a filter can let a tile through for its colour, in a rule of this owner.
    pub fn may_pass_by_colour(&self, filter: &Filter, owner: Option<Kind>) -> bool {
        let own = match owner {
            Some(Kind::Blocker(kind)) => self.subject.blocker(kind).colour,
            _ => None,
        };
        filter.plain
            || filter.other
            || filter.own && own.is_none_or(|colour| self.colours.contains(colour))
            || filter.colours.iter().any(|colour| self.colours.contains(colour))
    }

    /// Whether what a place asks for is ever on the board.
    pub fn may_find(&self, place: &Place) -> bool {
        let beside = if let Reach::BesideAny(kinds) = &place.reach { Some(kinds) } else { None };
        place.on.iter().chain(beside).all(|filter| {
            filter.has_places()
                || self.may_pass_by_colour(filter, None)
                || self.subject.kinds_named(filter).any(|kind| self.most_seen(kind) > 0)
        })
    }

    pub fn has_special(&self, kind: SpecialId) -> bool {
        self.made.contains(&kind) || self.most(Kind::Special(kind)) > 0
    }

    pub fn most_fired(&self, kind: SpecialId) -> u64 {
        // In a pair, one special can turn any number of tiles into its own kind.
        let spreads = || self.has_spread || self.has_special(SpecialId::COLOUR);
        match self.most(Kind::Special(kind)) {
            _ if self.made.contains(&kind) => ENDLESS,
            1.. if spreads() => ENDLESS,
            most => most,
        }
    }

    /// Whether some blocker of this kind never breaks, so that it can be hit without end.
    pub fn has_lasting(&self, kind: BlockerId) -> bool {
        let never_breaks = self.subject.board.blueprint.blockers.hits_to_break(kind) == 0;
        self.drawn[kind.slot()].has_lasting || self.most_new(kind) > 0 && never_breaks
    }

    /// How many can come after the start.
    fn most_new(&self, kind: BlockerId) -> u64 {
        match self.most(Kind::Blocker(kind)) {
            ENDLESS => ENDLESS,
            all => all - self.drawn[kind.slot()].pieces,
        }
    }

    /// The hits on all tiles of a kind.
    pub fn most_hits(&self, kind: Kind) -> u64 {
        let Kind::Blocker(id) = kind else { return self.most_seen(kind) };
        let borne = if self.has_lasting(id) { ENDLESS } else { self.hit_points_of(id) };
        borne.min(product([self.most_hits_on_any(id), self.most(kind)]))
    }

    /// The hits on one blocker, wherever it is and however long the game lasts.
    fn most_hits_on_any(&self, kind: BlockerId) -> u64 {
        let is_sealed = self.subject.blocker(kind).hit_by.is_empty();
        if is_sealed { self.sway.get(Feat::HitEach(kind)) } else { ENDLESS }
    }

    /// How many tiles of a kind a hit can take off the board, or can leave it.
    pub fn most_broken(&self, kind: Kind) -> u64 {
        let Kind::Blocker(id) = kind else { return self.most_seen(kind) };
        let fresh = self.subject.board.blueprint.blockers.hits_to_break(id);
        let new = if self.can(Feat::Become(id)) { fresh.min(1) } else { fresh };
        let drawn = self.drawn[id.slot()].least_hit_points.map(u64::from);
        let weakest = drawn.into_iter().chain((self.most_new(id) > 0).then_some(new)).min();
        let can_break = fresh > 0
            || self.subject.board.tally.blocker(id).hit_points > 0
            || self.can(Feat::Become(id));
        if can_break && weakest <= Some(self.most_hits_on_any(id)) { self.most(kind) } else { 0 }
    }

    fn hit_points_of(&self, kind: BlockerId) -> u64 {
        let board = self.subject.board;
        let each = match self.can(Feat::Become(kind)) {
            true => product([u8::MAX.into(), MAX_FOOTPRINT as u64]),
            false => board.blueprint.blockers.hits_to_break(kind),
        };
        sum([board.tally.blocker(kind).hit_points, product([self.most_new(kind), each])])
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

    /// Whether a cell may be hit more often than once for each wave that clears.
    fn has_further_hits(&self) -> bool {
        let mut deeds = self.subject.tables.rules().iter().flat_map(|rule| &rule.acts);
        self.subject.board.blueprint.repeats_hits
            || deeds.any(|act| matches!(act.deed, Deed::Hit | Deed::Blast(_)))
    }

    /// How often a cell can be hit in so many turns.
    fn most_hits_on_a_cell(&self, turns: u64) -> u64 {
        if self.has_further_hits() { ENDLESS } else { product([turns, self.clearing_waves()]) }
    }

    /// The hits on one blocker within the level's moves.
    pub fn most_hits_on_one(&self, kind: BlockerId) -> u64 {
        self.most_hits_on_any(kind).min(self.most_hits_on_a_cell(self.turns))
    }

    /// How many tiles can be removed in `turns`, from so many `pieces`. A new special adds a tile,
    /// but its clear takes another tile or a hit point.
    fn most_removed(&self, pieces: u64, turns: u64) -> u64 {
        let cells = self.subject.board.cells().len() as u64;
        sum([pieces, pieces, self.hit_points()])
            .min(product([self.most_hits_on_a_cell(turns), cells]))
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
        let mut own = self.subject.board.blueprint.blockers.own().iter().map(|it| it.data.colour);
        let is_copied = self.subject.board.palette().contains(colour)
            || self.brings_any()
            || own.any(|own| own == Some(colour));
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
        let item_waves = u64::from(board.rules().max_waves) + 1;
        let waves = if self.has_further_hits() { item_waves } else { self.clearing_waves() };
        let up_to = |last: u64| last * (last + 1) / 2;
        let cells = product([turns, board.cells().len() as u64]);

        let removed = self.most_removed(self.pieces(), turns);
        let for_all = sum([product([removed, tile]), product([hit_points, obstacle])]);
        let has_floors = board.blueprint.blockers.any(|it| it.layer == Layer::FLOORING);
        let below = obstacle * (1 + u64::from(has_floors));
        let for_cells = match self.has_further_hits() {
            true => ENDLESS,
            false => product([cells, tile.max(obstacle) + below, up_to(waves)]),
        };
        let deliveries =
            product([items, item_waves]).min(product([cells, cells, up_to(item_waves)]));
        let for_hits = product([for_all, waves]).min(for_cells);
        let ropes = sum(board.edges().iter().filter_map(|edge| edge.hit_points().map(u64::from)));
        let for_ropes = product([ropes, scoring.obstacle.into(), item_waves]);
        sum([for_hits, for_ropes, product([deliveries, item]), self.sway.get(Feat::Points)])
    }
}
