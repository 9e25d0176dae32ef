//! The whole game, as the player sees it.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::CellView;
use super::cell::belts;
use crate::cascade::{BlockerId, Booster, Goal, Input, Mechanic, Phase, Puzzle, SpecialId, Tile};
use crate::grid::{Colour, Pos};

/// All that the player sees of a game at rest.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct GameView {
    /// The board's columns.
    pub width: usize,
    /// Its rows.
    pub height: usize,
    /// Every cell in reading order, holes too.
    pub cells: Vec<CellView>,
    /// The colours that random tiles come in.
    pub colours: Vec<Colour>,
    /// Whether the game goes on, waits or has ended.
    pub phase: Phase,
    /// The score.
    pub score: i64,
    /// How many stars that has earned.
    pub stars: usize,
    /// The score that each star takes.
    pub star_scores: Vec<u32>,
    /// The moves that are left, if the level has a limit.
    pub moves_left: Option<u32>,
    /// The time that was left at the last move, if the level has a limit.
    pub remaining_ms: Option<u32>,
    /// Which of the level's screens this is, from 0. The cells and the goals are that screen's.
    pub screen: usize,
    /// How many screens come after it.
    pub screens_left: usize,
    /// How many more times the level offers moves, counting an offer that is open.
    pub offers: u32,
    /// The goals, in the level's order.
    pub goals: Vec<GoalView>,
    /// Every booster that the game knows, also those that are not in stock.
    pub boosters: Vec<BoosterView>,
}

/// A goal, and how far it has come.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct GoalView {
    /// The goal.
    pub goal: Goal,
    /// The same in English, such as `break every chest`.
    pub text: String,
    /// A tile to draw on its counter, if it is about one.
    pub icon: Option<Tile>,
    /// How much is done, and at most `needed`.
    pub done: u64,
    /// How much there is to do in all.
    pub needed: u64,
}

/// A booster, and how many the player has.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct BoosterView {
    /// Which it is. As text or as data, that is the name by which a move calls it.
    pub booster: Booster,
    /// What it does, as [`Puzzle::explain_booster`] says it.
    pub text: String,
    /// How many cells the player picks for it: none, one, or two neighbours.
    pub cells: u8,
    /// How many are in stock.
    pub stock: u32,
    /// How many more the host may grant.
    pub grants: u32,
}

impl GameView {
    /// The cell at `at`, if it is on the board.
    pub fn cell(&self, at: Pos) -> Option<&CellView> {
        self.cells.get(self.index(at)?)
    }

    fn index(&self, at: Pos) -> Option<usize> {
        let x = usize::try_from(at.x).ok().filter(|&x| x < self.width)?;
        usize::try_from(at.y).ok()?.checked_mul(self.width)?.checked_add(x)
    }
}

impl<I: Input, M: Mechanic> Puzzle<I, M> {
    /// All that the player sees, as plain data. It allocates for each cell, so take it once a move
    /// and not once a frame.
    pub fn view(&self) -> GameView {
        let (board, cells) = (&self.board, self.cells());
        let mut view = GameView {
            width: cells.width(),
            height: cells.height(),
            cells: cells.positions().map(|at| self.cell_without_belt(at)).collect(),
            colours: board.palette().iter().collect(),
            phase: self.phase(),
            score: board.score(),
            stars: board.stars(),
            star_scores: board.star_scores().into(),
            moves_left: board.moves_left(),
            remaining_ms: board.remaining_ms(),
            screen: board.screen(),
            screens_left: board.screens_left(),
            offers: board.offers(),
            goals: self.goal_views(),
            boosters: self.booster_views(),
        };
        for (at, belt) in belts(board) {
            view.cells[at.y as usize * view.width + at.x as usize].belt = Some(belt);
        }
        view
    }

    /// The [`goals`](GameView#structfield.goals) of the view alone.
    pub fn goal_views(&self) -> Vec<GoalView> {
        let goals = self.goals().enumerate().map(|(index, progress)| GoalView {
            text: progress.goal.to_string(),
            icon: self.icon(index, &progress.goal),
            goal: progress.goal,
            done: progress.done,
            needed: progress.needed,
        });
        goals.collect()
    }

    /// The [`boosters`](GameView#structfield.boosters) of the view alone.
    pub fn booster_views(&self) -> Vec<BoosterView> {
        let view = |booster: Booster| BoosterView {
            booster,
            text: self.explain_booster(booster),
            cells: match booster {
                Booster::Shuffle | Booster::Extra => 0,
                _ => 1 + u8::from(self.board.booster(booster).is_some_and(|it| it.swaps)),
            },
            stock: self.board.boosters.count(booster),
            grants: self.board.grants.count(booster),
        };
        self.board.booster_kinds().map(view).collect()
    }

    fn icon(&self, index: usize, goal: &Goal) -> Option<Tile> {
        let blueprint = &self.board.blueprint;
        let (blockers, subject) = (&blueprint.blockers, blueprint.subjects[index]);
        let colour = blueprint.palette.iter().next();
        let blocker = |kind| blockers.get(kind).map(|_| blockers.make(kind, colour));
        match goal {
            Goal::Score(_) => None,
            Goal::Collect { colour, .. } => Some(Tile::Plain(*colour)),
            Goal::Items(_) => Some(Tile::Item),
            Goal::Special { .. } => Some(self.tables.specials.make(SpecialId(subject), colour?)),
            Goal::Jelly | Goal::Covers | Goal::Crates => blocker(BlockerId(subject)),
            Goal::Own { name, .. } | Goal::Blocker { name, .. } | Goal::Fill(name) => {
                blocker(blockers.position(name)?)
            }
        }
    }
}
