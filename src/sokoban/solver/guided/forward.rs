//! The search from the start, which follows a packing plan.
//!
//! At each position every advisor names the best move of its own kind. Those moves are free, and all
//! others cost 1. A cell plays its cheapest move first, so advised lines are followed a long way
//! before anything else is tried.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::Context;
use super::feature_space::FeatureSpace;
use super::features::{Child, Evaluator, Features};
use super::plan::Plan;
use crate::sokoban::search::{MacroMove, Maze, Meeting, NodeId, Position, Visit, Way};
use crate::sokoban::solver::{Outcome, Shared};

/// Whether a move is of an advisor's kind, given the features before it.
type Advisor = fn(&Child, Features) -> bool;

const ADVISORS: [Advisor; 7] = [
    |child, now| child.features.unpacked < now.unpacked,
    |child, now| child.features.regions < now.regions,
    |child, now| child.features.closed_passages < now.closed_passages && splits_nothing(child, now),
    |child, now| child.features.blockers < now.blockers && splits_nothing(child, now),
    |child, now| child.features.stranded < now.stranded,
    |child, _| child.gives_access,
    |child, now| child.clears_the_way && splits_nothing(child, now),
];

fn splits_nothing(child: &Child, now: Features) -> bool {
    child.features.regions <= now.regions
}

/// How many of its moves may turn out dead or known before an advisor gives up.
const ADVISORS_TRIES: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct OpenEntry {
    /// How many moves on the line no advisor named.
    cost: u16,
    features: Features,
    /// How often a box had been taken to that square.
    familiarity: u16,
    parent: Reverse<NodeId>,
    mv: MacroMove,
}

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Unexamined,
    Advised,
    Useless,
}

pub(super) struct Forward {
    evaluator: Evaluator,
    visitor: u8,
    space: FeatureSpace<Features, OpenEntry>,
    has_started: bool,
    children: Vec<(Child, Verdict)>,
    seeks_novelty: bool,
    /// For each square, how often a box has been taken there, if this search seeks novelty.
    arrivals: Vec<u16>,
    trial: Position,
}

impl Forward {
    pub fn new(maze: &Maze, plan: Plan, visitor: u8, seeks_novelty: bool) -> Self {
        Self {
            evaluator: Evaluator::new(maze, plan),
            visitor,
            space: FeatureSpace::new(),
            has_started: false,
            children: Vec::new(),
            seeks_novelty,
            arrivals: alloc::vec![0; maze.len()],
            trial: Position::new(maze),
        }
    }

    pub fn bytes(&self) -> usize {
        self.space.bytes() + self.evaluator.plan.bytes()
    }

    /// Plays one move, and files the moves of the position that it leads to.
    pub fn step(&mut self, shared: &mut Shared, context: &mut Context) -> Outcome {
        let Shared { maze, table, position } = shared;
        let (mut origin, mut ancestors_cell, mut cost) = (None, None, 0);
        if core::mem::replace(&mut self.has_started, true) {
            let Some((cell, entry)) = self.space.take() else { return Outcome::Exhausted };
            let OpenEntry { parent: Reverse(parent), mv, .. } = entry;
            (origin, ancestors_cell, cost) = (Some((parent, mv)), Some(cell), entry.cost);
            position.set_after(maze, table.boxes(parent), mv);
            if position.boxes == maze.goals {
                let pushed = table.add(position, Way::Push, origin);
                return Outcome::Solved(Meeting { pushed, pulled: None });
            }
            if table.was_visited(position, self.visitor)
                || context.deadlocks.is_dead(maze, position, mv.to)
            {
                return Outcome::Searching;
            }
            let arrivals = &mut self.arrivals[mv.to as usize];
            *arrivals = arrivals.saturating_add(self.seeks_novelty.into());
        } else {
            position.set(maze, maze.boxes.iter().copied(), maze.player);
        }
        let parent = match table.visit(position, Way::Push, origin, self.visitor) {
            Visit::First(id) => Reverse(id),
            Visit::Again => return Outcome::Searching,
            Visit::Met(meeting) => return Outcome::Solved(meeting),
        };
        let list = |child| self.children.push((child, Verdict::Unexamined));
        let now = self.evaluator.expand(maze, context, position, list);
        context.work += self.children.len() as u64 / super::MOVES_PER_WORK;
        self.advise(shared, context, now);

        self.children.retain(|&(_, verdict)| verdict != Verdict::Useless);
        let entries = self.children.drain(..).map(|(Child { features, mv, .. }, verdict)| {
            let cost = cost.saturating_add(u16::from(verdict != Verdict::Advised));
            OpenEntry { cost, features, familiarity: self.arrivals[mv.to as usize], parent, mv }
        });
        // A position that is worse than an ancestor stays in that one's cell.
        self.space.file(ancestors_cell.map_or(now.cell(), |cell| cell.min(now.cell())), entries);
        Outcome::Searching
    }

    /// No advisor names a move that unpacks a box.
    fn advise(&mut self, shared: &Shared, context: &mut Context, now: Features) {
        let Shared { maze, table, position } = shared;
        for likes in ADVISORS {
            for _ in 0..ADVISORS_TRIES {
                let liked = self.children.iter_mut().filter(|(child, verdict)| {
                    *verdict != Verdict::Useless
                        && child.features.unpacked <= now.unpacked
                        && likes(child, now)
                });
                let rank = |Child { features, mv, .. }: &Child| {
                    (*features, self.arrivals[mv.to as usize], *mv)
                };
                let Some((child, verdict)) = liked.min_by_key(|(child, _)| rank(child)) else {
                    break;
                };
                if *verdict == Verdict::Unexamined {
                    self.trial.set_after(maze, &position.boxes, child.mv);
                    let is_useless = table.was_visited(&self.trial, self.visitor)
                        || context.deadlocks.is_dead(maze, &self.trial, child.mv.to);
                    *verdict = if is_useless { Verdict::Useless } else { Verdict::Advised };
                }
                if *verdict == Verdict::Advised {
                    break;
                }
            }
        }
    }
}
