//! What a level's reactions can do at most, from how often each can be set off.
//!
//! One step of this is right if the [`Stock`] that it starts from is. The stock repeats it from no
//! reaction at all until nothing grows.

use alloc::vec::Vec;

use super::stock::{Counts, ENDLESS, Stock, product, sum};
use super::subject::{Subject, Way};
use crate::cascade::tables::{Act, Deed, Filter, Kind, Place, Reach, Rule};
use crate::cascade::{Blocker, BlockerId, BlockerLayer, Paint, Pick, Trigger, Wear};

/// Something that reactions do, of which a [`Sway`] has the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Feat {
    /// The rule at this index runs.
    Run(usize),
    /// A tile comes onto the board, or takes a colour.
    Bring(Kind),
    /// A tile turns into such a blocker, which may keep its hit points and its shape.
    Become(BlockerId),
    /// One blocker of this kind is hit, whatever its `hit_by`.
    HitEach(BlockerId),
    /// A blocker is taken away, changed or moved.
    Unseat(BlockerId),
    /// Cells are hit as by a blast.
    Blast,
    /// Tiles go where they would not fall.
    Stir,
    /// The goal at this index advances.
    Progress(usize),
    Moves,
    Points,
    Win,
    Lose,
}

pub(super) type Sway = Counts<Feat>;

/// All that the rules can do with what `stock` has.
pub(super) fn of(subject: &Subject<'_>, stock: &Stock<'_>) -> Sway {
    let mut reckoner = Reckoner { subject, stock, sway: Sway::default() };
    subject.tables.rules().iter().enumerate().for_each(|(index, rule)| reckoner.add(index, rule));
    reckoner.sway
}

struct Reckoner<'a> {
    subject: &'a Subject<'a>,
    stock: &'a Stock<'a>,
    sway: Sway,
}

impl Reckoner<'_> {
    fn add(&mut self, index: usize, rule: &Rule) {
        let stock = self.stock;
        let owners = rule.owner.map_or(1, |kind| stock.most_seen(kind));
        let may_hold = rule.only_if.as_ref().is_none_or(|place| stock.may_find(place));
        // For one owner, and for all together.
        let booster = self.subject.booster_of(index);
        let each = match booster {
            Some(booster) => self.subject.uses(booster),
            None if may_hold && owners > 0 => self.triggers(rule),
            None => 0,
        };
        let is_own = rule.of.is_none() && !matches!(rule.when, Trigger::Move | Trigger::Settled);
        let mut runs = product([each, if is_own { 1 } else { owners }]);
        // A blocker's count may start lower, and one that ends the game does not start again.
        if rule.count.is_some() {
            let every = u64::from(rule.every);
            runs = if runs == ENDLESS || rule.ends_game() && runs >= every {
                runs
            } else {
                runs / every
            };
        }
        self.sway.add(Feat::Run(index), runs);
        if runs == 0 {
            return;
        }
        // The blockers that an action on the owner can be about.
        let mut selves = match (rule.owner, &rule.of) {
            _ if booster.is_some() => self.blockers_where(|it| it.layer == BlockerLayer::In),
            (Some(Kind::Blocker(kind)), _) => kind.bit(),
            (None, Some(of)) => self.blockers_passing(of),
            _ => 0,
        };
        // Otherwise one tile may stand in for another, and have its turn too.
        let keeps_owner = matches!(rule.owner, Some(Kind::Blocker(_)))
            && rule.acts.iter().all(|it| it.deed.products().count() == 0 && it.deed != Deed::Step);
        for act in &rule.acts {
            let is_on_self = act.place.is_owner() && (rule.has_cell() || !act.deed.needs_a_cell());
            let targets = if is_on_self { selves } else { self.targets(act) };
            let is_on_one = is_on_self && keeps_owner;
            let times = [runs, if is_on_one { each } else { runs }];
            self.add_act(act, is_on_self, targets, times.map(|it| product([it, act.times.into()])));
            if act.deed == Deed::Hit && !is_on_one && !self.is_aimed(&act.place) {
                self.sway.add(Feat::Blast, 1);
            }
            // Later actions find what this one has left in the owner's cell.
            for kind in act.deed.products().flatten() {
                selves |= if let Kind::Blocker(kind) = kind { kind.bit() } else { 0 };
            }
        }
    }

    /// How often a rule is set off: for all its owners if it is about them, and else for each.
    fn triggers(&self, rule: &Rule) -> u64 {
        let stock = self.stock;
        let causes = match &rule.of {
            Some(of) => Vec::from_iter(self.subject.kinds_named(of)),
            None => Vec::from_iter(rule.owner),
        };
        let by_colour = rule.of.as_ref().is_some_and(|of| stock.may_pass_by_colour(of, rule.owner));
        let over_causes = |most: &dyn Fn(Kind) -> u64| {
            if by_colour { ENDLESS } else { sum(causes.iter().map(|&kind| most(kind))) }
        };
        let if_any = |is_it: &dyn Fn(Kind) -> bool| {
            if by_colour || causes.iter().any(|&kind| is_it(kind)) { ENDLESS } else { 0 }
        };
        match rule.when {
            Trigger::Move | Trigger::Spared => stock.turns,
            Trigger::Hit => over_causes(&|kind| stock.most_hits(kind)),
            Trigger::Broken | Trigger::Fired => over_causes(&|kind| stock.most_broken(kind)),
            Trigger::Swapped if self.subject.way.is_some_and(|way| way != Way::Swap) => 0,
            Trigger::Swapped => if_any(&|kind| stock.most_seen(kind) > 0),
            Trigger::Made => if_any(&|kind| stock.is_made(kind)),
            Trigger::Clear => if_any(&|_| false),
            Trigger::Settled => ENDLESS,
        }
    }

    fn blockers_where(&self, holds: impl Fn(&Blocker) -> bool) -> u128 {
        let kinds = self.subject.board.blueprint.blockers.ids();
        kinds
            .filter(|&kind| holds(self.subject.blocker(kind)))
            .fold(0, |all, kind| all | kind.bit())
    }

    fn blockers_passing(&self, filter: &Filter) -> u128 {
        filter.blockers | self.blockers_where(|it| it.coloured && filter.has_colours())
    }

    /// The blockers that an action on some cells can be done to.
    fn targets(&self, Act { deed, place, .. }: &Act) -> u128 {
        let on = place.on.as_ref();
        match deed {
            // A blocker that falls may be pushed aside, but could have moved anyway.
            Deed::Hit | Deed::Put(_) | Deed::Step => on.map_or(0, |on| on.blockers),
            _ if on.is_some_and(|on| !on.has_places()) => {
                on.map_or(0, |on| self.blockers_passing(on))
            }
            _ => {
                on.map_or(0, |on| on.blockers)
                    | self.blockers_where(|it| it.layer == BlockerLayer::In)
            }
        }
    }

    /// Whether a hit on these cells only ever finds a blocker that it names. The later cells of a
    /// large one may be bare by their turn.
    fn is_aimed(&self, place: &Place) -> bool {
        let with_parts = self.blockers_where(|it| it.wear == Wear::Parts);
        place.on.as_ref().is_some_and(|on| on.has_only_blockers() && on.blockers & with_parts == 0)
    }

    fn cells(&self, place: &Place) -> u64 {
        let all = self.subject.board.cells().len() as u64;
        match (place.pick, &place.reach) {
            _ if !self.stock.may_find(place) => 0,
            (Pick::Random(most) | Pick::Nearest(most), _) => all.min(most.into()),
            (_, Reach::Cells(listed)) => listed.len() as u64,
            _ => all,
        }
    }

    /// It is done `times` in all, and at most `per_tile` times to one blocker.
    fn add_act(&mut self, act: &Act, is_on_self: bool, targets: u128, [times, per_tile]: [u64; 2]) {
        let (subject, board) = (self.subject, self.subject.board);
        let is_once = is_on_self && !matches!(act.deed, Deed::Put(_));
        let cells = if is_once { 1 } else { self.cells(&act.place) };
        let (all, sway) = (product([times, cells]), &mut self.sway);
        let targets = board.blueprint.blockers.ids().filter(|kind| targets & kind.bit() != 0);
        if all == 0 {
            return;
        }
        match act.deed {
            Deed::Hit => {
                for kind in targets {
                    let is_by_cell = subject.blocker(kind).wear == Wear::Parts && !is_once;
                    sway.add(Feat::HitEach(kind), if is_by_cell { all } else { per_tile });
                }
            }
            Deed::Blast(_) => sway.add(Feat::Blast, 1),
            Deed::Put(_) | Deed::Become(_) | Deed::Remove | Deed::Step | Deed::Release(_) => {
                let unseats = !matches!(act.deed, Deed::Release(_)) && (!is_on_self || is_once);
                targets.filter(|_| unseats).for_each(|kind| sway.add(Feat::Unseat(kind), 1));
                let first_colour = board.palette().iter().next().map(Kind::Plain);
                for kind in act.deed.products().filter_map(|kind| kind.or(first_colour)) {
                    sway.add(Feat::Bring(kind), all);
                    if let (Deed::Become(_), Kind::Blocker(kind)) = (&act.deed, kind) {
                        sway.add(Feat::Become(kind), 1);
                    }
                }
                sway.add(Feat::Stir, u64::from(act.deed == Deed::Step));
            }
            Deed::Paint(paint) => {
                let colour = if let Paint::Colour(it) = paint {
                    Some(it)
                } else {
                    board.palette().iter().next()
                };
                colour
                    .into_iter()
                    .for_each(|colour| sway.add(Feat::Bring(Kind::Plain(colour)), all));
            }
            Deed::Progress(goals) => (0..u64::BITS as usize)
                .filter(|index| goals >> index & 1 == 1)
                .for_each(|index| sway.add(Feat::Progress(index), all)),
            Deed::Moves(moves) => sway.add(Feat::Moves, product([all, moves.max(0) as u64])),
            Deed::Points(points) => sway.add(Feat::Points, product([all, points.max(0) as u64])),
            Deed::Win => sway.add(Feat::Win, 1),
            Deed::Lose => sway.add(Feat::Lose, 1),
            Deed::Gravity(_) => sway.add(Feat::Stir, 1),
            Deed::Restart | Deed::Note(_) => {}
        }
    }
}
