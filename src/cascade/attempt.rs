//! What belongs to a level, and what to one player's attempt at it.

use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::level::is_gap;
use super::{Boosters, Level, Mechanic, Move, Setup};
use crate::game::Mismatch;
use crate::text;

impl<M: Mechanic> Setup<M> {
    /// Adds what the player brings to what the level gives.
    pub(super) fn hand_in(&mut self) {
        self.level.boosters.add(&self.boosters);
        self.level.starters.append(&mut self.starters);
        if self.level.offers == 0 {
            self.level.offers = self.continues;
        }
    }

    pub(crate) fn level_and_seed(&self) -> (Self, Option<u64>) {
        let mut level = self.level.clone();
        keep_only_rules(&mut level);
        let setup = Setup::from(level).mechanic(self.mechanic.clone());
        (Self { idle: self.idle, ..setup }, Some(self.seed))
    }

    /// `self` is what the player was allowed. The result has its level and its edition, so that the
    /// player chooses nothing but what they bring.
    pub(crate) fn admit<P>(
        &self,
        claimed: &Self,
        moves: impl Iterator<Item = Move<P>>,
    ) -> Result<Self, Mismatch> {
        // A client may put what was bought in the level, so that is compared apart.
        let apart_from_stock = |setup: &Self| {
            let (mut rules, seed) = setup.level_and_seed();
            (rules.level.boosters, rules.level.starters) = Default::default();
            (rules, seed)
        };
        Mismatch::check(apart_from_stock(self), apart_from_stock(claimed))?;
        let mut played = Self { continues: claimed.continues, ..self.clone() };
        played.starters = [&claimed.level.starters[..], &claimed.starters].concat();
        self.check_starters(&played.starters)?;
        if played.starters.starts_with(&self.level.starters) {
            played.starters.drain(..self.level.starters.len());
        } else {
            played.level.starters = core::mem::take(&mut played.starters);
        }
        let mut stock = claimed.level.boosters;
        stock.add(&claimed.boosters);
        played.boosters = self.level.boosters.iter().fold(stock, |stock, (booster, free)| {
            stock.with(booster, stock.count(booster).saturating_sub(free))
        });
        self.check_boosters(&played, moves)?;
        Ok(played)
    }

    /// The level's own must keep their order, which decides where each is put.
    fn check_starters(&self, claimed: &[String]) -> Result<(), Mismatch> {
        let mut free = self.level.starters.iter().peekable();
        let brought = count_each(claimed.iter().filter(|name| free.next_if_eq(name).is_none()));
        if free.next().is_some() {
            return Err(Mismatch::Level);
        }
        let owned = count_each(self.starters.iter());
        brought.into_iter().try_for_each(|(name, brought)| {
            Mismatch::check_owned(name, brought, owned.get(name).copied().unwrap_or(0))
        })
    }

    fn check_boosters<P>(
        &self,
        played: &Self,
        moves: impl Iterator<Item = Move<P>>,
    ) -> Result<(), Mismatch> {
        // With more kinds than a stock holds, the record does not replay.
        let (mut granted, mut raises) = (Boosters::default(), 0_u64);
        // A move past the time limit only ends the game, and so takes nothing.
        let is_late = |mv: &Move<P>| {
            mv.ms().zip(self.level.time_limit_ms).is_some_and(|(ms, limit)| ms > limit)
        };
        for mv in moves.filter(|mv| !is_late(mv)).filter_map(Move::untimed) {
            match mv {
                Move::Grant(it) => granted = granted.with(it, granted.count(it).saturating_add(1)),
                Move::Extra => raises += 1,
                _ => {}
            }
        }
        for (booster, _) in played.boosters.iter().chain(granted.iter()) {
            let [brought, granted, owned] =
                [played.boosters, granted, self.boosters].map(|it| u64::from(it.count(booster)));
            Mismatch::check_owned(&booster.to_string(), brought + granted, owned)?;
        }
        // An offer adds the same moves as the booster, so either may pay for it.
        let extras = u64::from(self.level.boosters.extra) + u64::from(self.boosters.extra);
        let brought = if self.level.offers == 0 { played.continues } else { 0 };
        let continues = raises.saturating_sub(extras).max(brought.into());
        Mismatch::check_owned("continue", continues, self.continues.into())
    }
}

fn count_each<'a>(names: impl Iterator<Item = &'a String>) -> BTreeMap<&'a str, u64> {
    let mut counts = BTreeMap::new();
    names.for_each(|name| *counts.entry(name.as_str()).or_default() += 1);
    counts
}

/// Clears what is only shown, and writes each drawing, colour and set of places in one way.
fn keep_only_rules(level: &mut Level) {
    let screens = level.screens.iter().map(|screen| &screen.level);
    let blockers = screens.chain([&*level]).flat_map(|level| &level.blockers);
    let symbols = Vec::from_iter(blockers.filter_map(|blocker| blocker.symbol));
    level.screens.iter_mut().for_each(|screen| tidy_screen(&mut screen.level, &symbols));
    tidy_screen(level, &symbols);
}

fn tidy_screen(level: &mut Level, symbols: &[char]) {
    level.title.clear();
    level.stars.clear();
    // In the latest edition every game waits.
    level.rules.waits = false;
    let is_symbol = |it| symbols.contains(&it);
    level.board = redrawn(&level.board, |it| (!is_gap(it, &is_symbol)).then_some(it));
    let of_blockers = level.blockers.iter_mut().map(|blocker| &mut blocker.drawing);
    for points in of_blockers.chain([&mut level.jelly, &mut level.covers, &mut level.crates]) {
        let digit = |it| if matches!(it, '0' | '_' | '#') { '.' } else { it };
        *points = redrawn(points, |it| (!is_gap(it, &|_| false)).then(|| digit(it)));
        if points.chars().all(|it| matches!(it, '.' | '\n')) {
            points.clear();
        }
    }
    for footprint in level.blockers.iter_mut().map(|blocker| &mut blocker.footprint) {
        *footprint = redrawn(footprint, |it| (!is_gap(it, &|_| false)).then_some(it));
    }
    for spawner in &mut level.spawners {
        spawner.script.retain(|it| !it.is_whitespace());
        spawner.script.make_ascii_uppercase();
        let weights = spawner.weights.iter().map(|(name, &weight)| (in_one_case(name), weight));
        let weights = BTreeMap::from_iter(weights);
        // With both `r` and `R`, one would be lost.
        if weights.len() == spawner.weights.len() {
            spawner.weights = weights;
        }
    }
    for name in level.blockers.iter_mut().flat_map(|blocker| &mut blocker.releases) {
        *name = in_one_case(name);
    }
    level.rename_in_reactions(&mut |name| *name = in_one_case(name));
    level.exits.sort_unstable();
    level.edges.iter_mut().for_each(|edge| edge.between.sort_unstable());
    level.edges.sort_unstable_by_key(|edge| (edge.between, edge.hit_points()));
    if let Some(map) = &mut level.gravity_by_cell {
        // Whatever is drawn on a hole or a wall means nothing.
        let closed =
            level.board.chars().map(|it| matches!(it, '_' | '#')).chain(core::iter::repeat(false));
        let arrows = redrawn(&map.drawing, |it| (!is_gap(it, &|_| false)).then_some(it));
        map.drawing = arrows
            .chars()
            .zip(closed)
            .map(|(it, is_closed)| if is_closed { '_' } else { it })
            .collect();
        level.gravity = crate::grid::Direction::Down;
    }
}

/// A name of one letter is a colour, which is the same in either case.
fn in_one_case(name: &str) -> String {
    if name.len() == 1 { name.to_ascii_uppercase() } else { name.into() }
}

fn redrawn(drawing: &str, cell: impl Fn(char) -> Option<char>) -> String {
    let rows = text::lines(drawing).filter(|row| !row.is_blank());
    let cells = rows.flat_map(|row| row.text.chars().filter_map(&cell).chain(['\n']));
    cells.map(|symbol| symbol.to_ascii_uppercase()).collect()
}
