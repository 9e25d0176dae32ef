//! What belongs to a level, and what to one player's attempt at it.

use alloc::collections::BTreeMap;
use alloc::string::String;

use super::{Booster, Level, Mechanic, Move, Setup};
use crate::game::Mismatch;
use crate::text;

impl<M: Mechanic> Setup<M> {
    /// Adds what the player brings to what the level gives.
    pub(super) fn hand_in(&mut self) {
        for booster in Booster::ALL {
            let stock = self.level.boosters.of(booster);
            *stock = stock.saturating_add(core::mem::take(self.boosters.of(booster)));
        }
        self.level.starters.append(&mut self.starters);
        self.level.offers = self.level.offers.max(self.continues);
    }

    pub(crate) fn level_and_seed(&self) -> (Self, Option<u64>) {
        let mut level = self.level.clone();
        keep_only_rules(&mut level);
        (Setup::from(level).mechanic(self.mechanic.clone()), Some(self.seed))
    }

    /// `self` is what the player was allowed. The level of the result is its own, so that nothing
    /// that the comparison passes over, such as the stars, comes from the player.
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
        let mut played = Self { level: self.level.clone(), ..claimed.clone() };
        played.level.boosters = claimed.level.boosters;
        played.level.starters.clone_from(&claimed.level.starters);
        played.level.rules.waits = claimed.level.rules.waits;
        let mut whole = played.clone();
        whole.hand_in();
        self.check_starters(&whole.level)?;
        self.check_boosters(&whole, moves)?;
        Ok(played)
    }

    fn check_starters(&self, played: &Level) -> Result<(), Mismatch> {
        let [mut claimed, free, owned] =
            [&played.starters, &self.level.starters, &self.starters].map(|it| count_each(it));
        for (name, count) in free {
            let brought = claimed.entry(name).or_default();
            *brought = brought.checked_sub(count).ok_or(Mismatch::Level)?;
        }
        claimed.into_iter().try_for_each(|(name, brought)| {
            Mismatch::check_owned(name, brought, owned.get(name).copied().unwrap_or(0))
        })
    }

    fn check_boosters<P>(
        &self,
        played: &Self,
        moves: impl Iterator<Item = Move<P>>,
    ) -> Result<(), Mismatch> {
        let (mut granted, mut raises) = ([0; Booster::ALL.len()], 0_u64);
        for mv in moves {
            match mv {
                Move::Grant(booster) => granted[booster as usize] += 1,
                Move::Extra => raises += 1,
                _ => {}
            }
        }
        for booster in Booster::ALL {
            let [claimed, free, owned] =
                [played.level.boosters, self.level.boosters, self.boosters]
                    .map(|mut stock| u64::from(*stock.of(booster)));
            let brought = claimed.saturating_sub(free) + granted[booster as usize];
            Mismatch::check_owned(booster.name(), brought, owned)?;
        }
        // An offer adds the same moves as the booster, so either may pay for it.
        let extras = u64::from(self.level.boosters.extra) + u64::from(self.boosters.extra);
        let brought = if played.continues > self.level.offers { played.continues } else { 0 };
        let continues = raises.saturating_sub(extras).max(brought.into());
        Mismatch::check_owned("continue", continues, self.continues.into())
    }
}

fn count_each(names: &[String]) -> BTreeMap<&str, u64> {
    let mut counts = BTreeMap::new();
    names.iter().for_each(|name| *counts.entry(name.as_str()).or_default() += 1);
    counts
}

/// Clears what is only shown, and writes each drawing in one way.
fn keep_only_rules(level: &mut Level) {
    level.title.clear();
    level.stars.clear();
    // In the latest edition every game waits.
    level.rules.waits = false;
    let is_symbol = |it| level.blockers.iter().any(|blocker| blocker.symbol == Some(it));
    level.board = redrawn(&level.board, |it| (!is_gap(it) || is_symbol(it)).then_some(it));
    let of_blockers = level.blockers.iter_mut().map(|blocker| &mut blocker.drawing);
    for points in of_blockers.chain([&mut level.jelly, &mut level.covers, &mut level.crates]) {
        let digit = |it| if matches!(it, '0' | '_' | '#') { '.' } else { it };
        *points = redrawn(points, |it| (!is_gap(it)).then(|| digit(it)));
        if points.chars().all(|it| matches!(it, '.' | '\n')) {
            points.clear();
        }
    }
    for script in level.spawners.iter_mut().map(|spawner| &mut spawner.script) {
        script.retain(|it| !it.is_whitespace());
        script.make_ascii_uppercase();
    }
}

fn is_gap(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';')
}

fn redrawn(drawing: &str, cell: impl Fn(char) -> Option<char>) -> String {
    let rows = text::lines(drawing).filter(|row| !row.is_blank());
    let cells = rows.flat_map(|row| row.text.chars().filter_map(&cell).chain(['\n']));
    cells.map(|symbol| symbol.to_ascii_uppercase()).collect()
}
