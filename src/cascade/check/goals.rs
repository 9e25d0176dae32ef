//! Goals and stars that no play can reach.

use alloc::vec::Vec;

use super::items::{Deliveries, deliveries};
use super::reach::Reach;
use super::stock::Stock;
use super::subject::{Subject, Way};
use super::sway::Feat;
use super::{Reason, Warning};
use crate::cascade::tables::{Deed, Kind};
use crate::cascade::{BlockerId, Goal, Progress, SpecialId, Tile};
use crate::grid::{Colour, Pos};

/// Why a goal is never met, and the cell that is to blame if there is one.
type Proof = (Reason, Option<Pos>);

struct Prover<'a> {
    subject: &'a Subject<'a>,
    stock: &'a Stock<'a>,
    reach: &'a Reach<'a>,
    /// With and without climbing, if a goal needs items.
    deliveries: Option<[Deliveries; 2]>,
}

pub(super) fn warnings(
    subject: &Subject<'_>,
    stock: &Stock<'_>,
    reach: &Reach<'_>,
) -> Vec<Warning> {
    let (level, is_certain) = (subject.level, !subject.has_own_code);
    // Where tiles are moved about, an item may get anywhere.
    let is_jumbled = !subject.has_plain_lanes() || subject.has_booster(|it| it.swaps);
    let needs_items = is_certain
        && !is_jumbled
        && !stock.can(Feat::Stir)
        && level.goals.iter().any(|it| matches!(it, Goal::Items(_)));
    let find = || [true, false].map(|may_climb| deliveries(subject, stock, reach, may_climb));
    let prover = Prover { subject, stock, reach, deliveries: needs_items.then(find) };

    let mut warnings = Vec::new();
    for (index, progress) in subject.board.goals().enumerate() {
        let goal = progress.goal.clone();
        warnings.extend(match (progress.is_met(), is_certain) {
            // If they keep coming, a goal to break them all is only met until the first move.
            (true, _) => prover.keeps_coming(&goal).or(Some(Warning::AlreadyMet { goal })),
            (false, false) => None,
            (false, true) => match prover.disprove(index, &progress) {
                Some((why, at)) if stock.can(Feat::Win) => {
                    Some(Warning::IdleGoal { goal, at, why })
                }
                Some((why, at)) => Some(Warning::NeverMet { goal, at, why }),
                None => prover.doubt(goal),
            },
        });
    }
    let is_endless = level.moves.is_none() && level.time_limit_ms.is_none();
    if is_certain && is_endless && !subject.board.has_aim() {
        let can_lose = !level.refill
            || stock.can(Feat::Lose)
            || level.blockers.iter().any(|it| it.counts_down);
        warnings.push(if can_lose { Warning::NothingToWin } else { Warning::NeverEnds });
    } else if is_certain
        && level.goals.is_empty()
        && subject.board.has_aim()
        && !stock.can(Feat::Win)
    {
        warnings.push(Warning::NeverWins);
    }
    let (mut warnings, rest): (Vec<_>, _) = warnings.into_iter().partition(Warning::cannot_be_won);
    warnings.extend(rest);
    let most = stock.most_points().saturating_add(subject.points_gained);
    let hopeless = level.stars.iter().enumerate().find(|&(_, &score)| u64::from(score) > most);
    if let Some((index, &score)) = hopeless.filter(|_| is_certain) {
        warnings.push(Warning::StarOutOfReach { index, score, most });
    }
    warnings
}

impl Prover<'_> {
    fn disprove(
        &self,
        index: usize,
        &Progress { ref goal, needed, .. }: &Progress,
    ) -> Option<Proof> {
        let (stock, named) = (self.stock, self.subject.board.blueprint.subjects[index]);
        let beyond = |most| (needed > most).then_some((Reason::OutOfReach { most }, None));
        match *goal {
            Goal::Score(_) => beyond(stock.most_points()),
            Goal::Collect { colour, .. } if !stock.colours.contains(colour) => {
                Some((Reason::NoColour { colour }, None))
            }
            Goal::Collect { colour, .. } => beyond(stock.most_collected(colour)),
            Goal::Jelly | Goal::Covers | Goal::Crates | Goal::Blocker { count: None, .. } => {
                let why = |(at, tile)| Some((self.reach.why_lasting(at, tile)?, Some(at)));
                self.targets(index, goal).find_map(why)
            }
            Goal::Blocker { .. }
                if self.subject.board.blueprint.script.counted_goals >> index & 1 == 1 =>
            {
                self.too_little_progress(index, needed)
            }
            Goal::Blocker { .. } => self.too_few_blockers(index, goal, needed),
            Goal::Items(_) => too_few(stock.most(Kind::Item), needed).or_else(|| {
                let [Deliveries { most, stranded }, _] = self.deliveries.as_ref()?;
                (needed > *most).then_some((Reason::NoWayOut, *stranded))
            }),
            Goal::Special { .. } => too_few(stock.most_fired(SpecialId(named)), needed),
            Goal::Own { .. } => self.too_little_progress(index, needed),
            Goal::Fill(_) => too_few(stock.most(Kind::Blocker(BlockerId(named))), needed),
        }
    }

    /// For a goal that only reactions and mechanics count toward.
    fn too_little_progress(&self, index: usize, needed: u64) -> Option<Proof> {
        let mut acts = self.subject.tables.rules().iter().flat_map(|rule| &rule.acts);
        let is_counted =
            acts.any(|act| matches!(act.deed, Deed::Progress(goals) if goals >> index & 1 == 1));
        let most = self.stock.sway.get(Feat::Progress(index));
        let why = match most {
            0 if is_counted => Reason::NeverSetOff,
            0 => Reason::NoMechanic,
            _ => Reason::OutOfReach { most },
        };
        (needed > most).then_some((why, None))
    }

    /// What a goal wants hit, with each large blocker once.
    fn targets(&self, index: usize, goal: &Goal) -> impl Iterator<Item = (Pos, Tile)> {
        let board = self.subject.board;
        let all = board.placed().map(|placed| (placed.at, placed.tile));
        all.filter(move |&(at, tile)| {
            board.blueprint.wants(index, goal, tile) && board.extent(tile, at).first == at
        })
    }

    fn too_few_blockers(&self, index: usize, goal: &Goal, needed: u64) -> Option<Proof> {
        let (board, stock) = (self.subject.board, self.stock);
        let kind = BlockerId(board.blueprint.subjects[index]);
        let (all, drawn) = (stock.most(Kind::Blocker(kind)), board.tally.blocker(kind).left);
        let one = board.blueprint.blockers.make(kind, None);
        if let Some(why) = self.reach.why_proof_against_all(one).filter(|_| all > 0) {
            return Some((why, None));
        }
        let mut safe = self.targets(index, goal).filter_map(|(at, tile)| {
            // Each hit counts on one that never breaks.
            let why = match tile.hit_points() {
                Some(0) => self.reach.why_never_hit(at, tile),
                _ => self.reach.why_lasting(at, tile),
            };
            Some((why?, Some(at)))
        });
        let (first, spared) =
            safe.next().map_or((None, 0), |it| (Some(it), 1 + safe.count() as u64));
        match stock.has_lasting(kind) {
            true => first.filter(|_| spared == drawn && all == drawn),
            false => too_few(all, needed).or(first.filter(|_| needed > all - spared)),
        }
    }

    /// What works against a goal, though it may not rule it out.
    fn doubt(&self, goal: Goal) -> Option<Warning> {
        match goal {
            Goal::Collect { colour, count } if self.lacks_spawner(colour, count) => {
                Some(Warning::NotSpawned { goal })
            }
            Goal::Items(count) if self.subject.way == Some(Way::Swap) => {
                let [_, Deliveries { most, stranded }] = self.deliveries.as_ref()?;
                (u64::from(count) > *most).then_some(Warning::Uphill { goal, at: (*stranded)? })
            }
            _ => self.keeps_coming(&goal),
        }
    }

    fn keeps_coming(&self, goal: &Goal) -> Option<Warning> {
        let (level, Goal::Blocker { name, count: None }) = (self.subject.level, goal) else {
            return None;
        };
        let keeps = |index: u8| level.spawners.get(usize::from(index))?.keep.get(name);
        let count = *self.subject.working_spawners().filter_map(keeps).max()?;
        (level.refill && count > 0).then(|| Warning::KeepsComing { goal: goal.clone(), count })
    }

    fn lacks_spawner(&self, colour: Colour, count: u32) -> bool {
        let Subject { board, tables, level, .. } = self.subject;
        let is_dealt = board.palette().contains(colour);
        let mut gifts = self.subject.working_spawners().flat_map(|it| tables.supply.gifts(it));
        let is_given = gifts.any(|(kind, _)| match kind {
            Kind::Plain(own) => own == colour,
            Kind::Special(_) | Kind::Blocker(_) => is_dealt,
            Kind::Item => false,
        });
        let may_be_any = is_dealt && self.subject.has_random_tiles();
        let drawn = board.cells().iter().filter_map(|&tile| tile?.colour());
        level.refill
            && !is_given
            && !self.stock.brings_any()
            && count as usize > drawn.filter(|&own| may_be_any || own == colour).count()
    }
}

fn too_few(most: u64, needed: u64) -> Option<Proof> {
    (needed > most).then_some((Reason::TooFew { most }, None))
}
