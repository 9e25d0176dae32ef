//! The features of a position, and of each that one macro move leads to.
//!
//! A position has hundreds of macro moves. So each box is lifted off once, and the features of its
//! moves are then worked out from where it lands, without making them.

use alloc::vec::Vec;

use super::Context;
use super::hotspots::Blockers;
use super::plan::{Packing, Plan, Standing};
use crate::grid::Direction;
use crate::sokoban::search::{BoxMove, MacroMove, Maze, Position, Square, WALL, Walk, Way};
use crate::sokoban::solver::freeze::freezes;

/// Up to so many steps from the next square of the plan, a box is in the way.
const SURROUNDINGS: u8 = 2;

/// Less is better, and the first field counts most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Features {
    /// The steps of the plan that are left.
    pub unpacked: u16,
    pub regions: u16,
    pub closed_passages: u16,
    pub stranded: u8,
    pub blockers: u8,
}

impl Features {
    /// Those by which positions are filed.
    pub fn cell(self) -> Self {
        Self { closed_passages: 0, blockers: 0, ..self }
    }
}

/// A move, and what it does.
pub(super) struct Child {
    pub mv: MacroMove,
    pub features: Features,
    /// It lets the player into a closed region, where a push can be made.
    pub gives_access: bool,
    /// It takes a box away from the square that is filled next.
    pub clears_the_way: bool,
}

pub(super) struct Evaluator {
    pub plan: Plan,
    packing: Packing,
    blockers: Blockers,
    /// Squares of closed regions from which a push can be made.
    stands: Vec<Square>,
    /// The squares around the next one to be packed.
    surroundings: Walk,
    pushes: Vec<BoxMove>,
}

impl Evaluator {
    pub fn new(maze: &Maze, plan: Plan) -> Self {
        Self {
            plan,
            packing: Packing::default(),
            blockers: Blockers::default(),
            stands: Vec::new(),
            surroundings: Walk::new(maze),
            pushes: Vec::new(),
        }
    }

    /// Gives the features of `position`, and calls `visit` for each move that freezes no box.
    pub fn expand(
        &mut self,
        maze: &Maze,
        context: &mut Context,
        position: &Position,
        mut visit: impl FnMut(Child),
    ) -> Features {
        let boxes = || position.boxes.iter().copied();
        context.regions.label(maze, position);
        self.plan.measure(|square| position.has_box(square), &mut self.packing);
        let packed = self.packing.packed;
        let stage = self.plan.stage(packed);
        self.blockers.place(&context.hotspots, boxes().filter(|&it| is_loose(stage, it)));
        let features = Features {
            unpacked: self.plan.len() - packed,
            regions: context.regions.count,
            closed_passages: context.passages.place(boxes()),
            stranded: count_stranded(stage, boxes()),
            blockers: self.blockers.count(),
        };
        match self.plan.next_square(packed) {
            Some(next) => self.surroundings.spread(maze, next, SURROUNDINGS, |square| {
                square != WALL && is_loose(stage, square)
            }),
            None => self.surroundings.clear(),
        }
        self.find_stands(maze, position);

        let mut pushes = core::mem::take(&mut self.pushes);
        context.corrals.useful_pushes(maze, position, &mut pushes);
        for first in pushes.chunk_by(|a, b| a.from == b.from) {
            context.macros.search(maze, position, Way::Push, first);
            context.work += super::MACRO_WORK;
            self.visit_moves(maze, context, position, (first[0].from, packed), &mut visit);
        }
        self.pushes = pushes;
        features
    }

    /// Visits the moves that were just found for the box on `from`.
    fn visit_moves(
        &mut self,
        maze: &Maze,
        Context { macros, regions, passages, hotspots, .. }: &mut Context,
        position: &Position,
        (from, packed_now): (Square, u16),
        visit: &mut impl FnMut(Child),
    ) {
        let Self { plan, packing, blockers, stands, surroundings, .. } = self;
        let others = || position.boxes_but(from);
        plan.measure(|square| square != from && position.has_box(square), packing);
        passages.place(others());
        blockers.place(hotspots, others().filter(|&it| is_loose(plan.stage(packed_now), it)));
        let stranded_without = count_stranded(plan.stage(packing.packed), others());
        for mv in macros.moves().filter(|mv| !freezes(maze, position, from, mv.to)) {
            let packed = packing.packed_with(mv.to);
            let (stage, sides) = (plan.stage(packed), &macros.sides);
            let others_stranded = if packed == packing.packed {
                stranded_without
            } else {
                count_stranded(stage, others())
            };
            let features = Features {
                unpacked: plan.len() - packed,
                regions: regions.count_after(maze, sides, mv),
                closed_passages: passages.closed_with(mv.to),
                stranded: others_stranded + count_stranded(stage, [mv.to]),
                blockers: match is_loose(stage, mv.to) {
                    true => blockers.count_with(hotspots, mv.to),
                    false => blockers.count(),
                },
            };
            let players = sides.pieces(maze, mv.to)[mv.side as usize];
            let gives_access = stands.iter().any(|&stand| {
                stand != mv.to
                    && sides.contains(stand)
                    && sides.piece_of(maze, mv.to, stand) == players
            });
            let clears_the_way =
                surroundings.steps[mv.to as usize] > surroundings.steps[from as usize];
            visit(Child { mv, features, gives_access, clears_the_way });
        }
    }

    fn find_stands(&mut self, maze: &Maze, position: &Position) {
        self.stands.clear();
        for &square in &position.boxes {
            for side in Direction::ALL {
                let (stand, to) = (maze.next(square, side), maze.next(square, side.opposite()));
                if position.is_closed(stand) && position.takes_box(maze, to) {
                    self.stands.push(stand);
                }
            }
        }
    }
}

#[inline]
fn is_loose(stage: &[Standing], square: Square) -> bool {
    stage[square as usize] != Standing::Packed
}

#[inline]
fn count_stranded(stage: &[Standing], boxes: impl IntoIterator<Item = Square>) -> u8 {
    boxes.into_iter().filter(|&square| stage[square as usize] == Standing::Stranded).count() as u8
}
