//! Playing some games, to find the goals and stars that no rule could prove to be out of reach.
//! A star only has to be half earned.

use alloc::vec::Vec;

use super::player::{Player, Spent, Style};
use super::{Trials, Warning};
use crate::bot::players_rng;
use crate::bot::trial::{self, HALFWAY, MOST_TURNS};
use crate::cascade::{Board, Goal, Input, Level, Loss, Mechanic, Phase, Puzzle, Setup, Tile};
use crate::game::{Budget, Game, Recordable, WorkError};
use crate::grid::Pos;

/// A game that was stopped is judged by its pace over up to this many moves.
const PATIENCE: u32 = 10_000;

/// The work for the goals, and as much again for the stars.
const WORK_A_CELL: u64 = 60_000;
const LEAST_WORK: u64 = 1_000_000;
const MOST_WORK: u64 = 5_000_000;

/// The player compares fewer moves where that lets it finish this many games.
const FEWEST_GAMES: u64 = 5;
const BREADTH: [u64; 2] = [4, 64];

/// `stars` is how many of the level's stars are in question.
pub(super) fn evidence<I: Input, M: Mechanic>(
    start: &Puzzle<I, M>,
    setup: &Setup<M>,
    stars: usize,
    budget: &mut Budget,
) -> Vec<Warning> {
    let (level, cells) = (&setup.level, start.cells().len() as u64);
    let mut warnings = Vec::new();
    // Without goals a level is won by lasting, so more moves would only make it harder.
    let has_goals = start.board().has_aim();
    let limit = level.moves.map(|moves| if has_goals { moves.saturating_mul(2) } else { moves });
    let styles = [Style::Hint, Style::Greedy, Style::Erratic];
    let mut series = Series::<I, M>::new(setup, limit, cells, &styles, budget);
    if has_goals {
        // A player may be quicker than the level's pace.
        series.setup.level.time_limit_ms = level.time_limit_ms.map(|ms| ms.saturating_mul(2));
        warnings = trial::missed_goals(level.moves, |limit| {
            (series.try_goals(limit), series.trials.games)
        });
    } else if limit.or(level.time_limit_ms).is_some() && series.is_thorough {
        warnings = series.try_goals(limit);
    }
    series.charge(budget);
    if stars > 0 && warnings != [Warning::NotPlayed] {
        let styles = [Style::Hint, Style::Points, Style::Erratic, Style::Points];
        let mut series = Series::<I, M>::new(setup, level.moves, cells, &styles, budget);
        warnings.extend(series.try_stars(&level.stars[..stars]));
        series.charge(budget);
    }
    warnings
}

/// A game that was played to its end, or for as many turns as a trial has.
struct Played<I, M> {
    game: Puzzle<I, M>,
    /// The board halfway through, if the game was stopped.
    halfway: Option<Board>,
}

impl<I: Input, M: Mechanic> Played<I, M> {
    /// What a count would come to, if a game that was stopped went on at the same pace.
    fn projected(&self, count: impl Fn(&Board) -> u64) -> u64 {
        let (now, left) = (count(self.game.board()), self.game.moves_left().unwrap_or(PATIENCE));
        let gain = self.halfway.as_ref().map_or(0, |board| now.saturating_sub(count(board)));
        let more = gain.saturating_mul(left.min(PATIENCE).into()) / u64::from(HALFWAY);
        now.saturating_add(more)
    }

    fn is_on_course(&self, index: usize, goal: &Goal) -> bool {
        let [done, needed] = self.game.board().counts_of_goal(index);
        match goal {
            // The last of these are the hard ones, so the pace says nothing.
            Goal::Jelly
            | Goal::Covers
            | Goal::Crates
            | Goal::Blocker { count: None, .. }
            | Goal::Fill(_) => done >= needed,
            _ => self.projected(|board| board.counts_of_goal(index)[0]) >= needed,
        }
    }
}

/// The most that any game did for one goal.
#[derive(Clone, Copy, Default)]
struct Best {
    done: u64,
    needed: u64,
    left_at: Option<Pos>,
    is_reached: bool,
}

struct Series<'a, I, M> {
    setup: Setup<M>,
    styles: &'a [Style],
    breadth: usize,
    /// Whether the player compares enough moves for a failure to mean something.
    is_thorough: bool,
    budget: Budget,
    begun: usize,
    trials: Trials,
    game: core::marker::PhantomData<I>,
}

impl<'a, I: Input, M: Mechanic> Series<'a, I, M> {
    fn new(
        setup: &Setup<M>,
        limit: Option<u32>,
        cells: u64,
        styles: &'a [Style],
        budget: &Budget,
    ) -> Self {
        let mut setup = setup.clone();
        setup.level.moves = limit;
        let moves = most_moves(&setup.level);
        let work = (WORK_A_CELL * cells).clamp(LEAST_WORK, MOST_WORK).min(budget.left());
        let affordable = work / (cells * u64::from(moves));
        Self {
            setup,
            styles,
            breadth: (affordable / FEWEST_GAMES)
                .max(affordable.clamp(1, BREADTH[0]))
                .min(BREADTH[1]) as usize,
            is_thorough: affordable >= BREADTH[0],
            budget: Budget::new(work),
            begun: 0,
            trials: Trials { games: 0, moves },
            game: core::marker::PhantomData,
        }
    }

    fn charge(self, budget: &mut Budget) {
        _ = budget.spend::<()>(self.budget.spent().min(budget.left()));
    }

    fn next_game(&mut self) -> Option<Played<I, M>> {
        for (number, seed) in trial::games(self.setup.seed).skip(self.begun) {
            if self.budget.left() == 0 {
                break;
            }
            let style = self.styles[number % self.styles.len()];
            self.begun += 1;
            match Puzzle::start_within(self.setup.clone().seed(seed), &mut self.budget) {
                Ok(game) => return self.play(game, style, seed).ok(),
                Err(WorkError::Refused(_) | WorkError::OverBudget) => {}
            }
        }
        None
    }

    fn play(
        &mut self,
        mut game: Puzzle<I, M>,
        style: Style,
        seed: u64,
    ) -> Result<Played<I, M>, Spent> {
        let mut player = Player::new(style, self.breadth, self.trials.moves, players_rng(seed));
        let mut halfway = None;
        for turn in 0..MOST_TURNS {
            if turn == HALFWAY {
                halfway = Some(game.board().clone());
            }
            if !player.take_turn(&mut game, turn, &mut self.budget)? || game.status().is_over() {
                halfway = None;
                break;
            }
        }
        self.trials.games += u32::from(self.is_thorough);
        Ok(Played { game, halfway })
    }

    fn try_goals(&mut self, limit: Option<u32>) -> Vec<Warning> {
        (self.setup.level.moves, self.begun) = (limit, 0);
        self.trials = Trials { games: 0, moves: most_moves(&self.setup.level) };
        // Those of the furthest screen that any game has come to.
        let (mut goals, mut screen) = (self.setup.level.goals.clone(), 0);
        let (mut bests, mut losses) = (alloc::vec![Best::default(); goals.len()], Vec::new());
        while let Some(played) = self.next_game() {
            let (board, mut is_first) = (played.game.board(), self.trials.games == 1);
            if board.screen() > screen {
                (screen, is_first) = (board.screen(), true);
                goals = board.blueprint.goals.clone();
                bests = alloc::vec![Best::default(); goals.len()];
            }
            let mut on_course =
                goals.iter().enumerate().map(|(at, it)| played.is_on_course(at, it));
            match played.game.phase() {
                Phase::Won => return Vec::new(),
                Phase::Lost(loss) => losses.push(loss),
                // Nothing shows how near a reaction is to winning.
                _ if goals.is_empty() && board.has_aim() || board.screens_left() > 0 => {}
                _ if on_course.all(|is_on_course| is_on_course) => return Vec::new(),
                _ => {}
            }
            if board.screen() < screen {
                continue;
            }
            for (index, (best, goal)) in bests.iter_mut().zip(&goals).enumerate() {
                let [done, needed] = board.counts_of_goal(index);
                if done > best.done || is_first {
                    *best = Best { done, needed, left_at: leftover(board, index, goal), ..*best };
                }
                best.is_reached |= played.is_on_course(index, goal);
            }
        }
        let trials = self.trials;
        if trials.games == 0 {
            return alloc::vec![Warning::NotPlayed];
        }
        let missed = goals.into_iter().zip(bests).filter(|(_, best)| !best.is_reached);
        let mut warnings =
            Vec::from_iter(missed.map(|(goal, Best { done, needed, left_at, .. })| {
                Warning::NotReached { goal, best: done, needed, at: left_at, trials }
                    .on_screen(screen)
            }));
        let loss = losses
            .iter()
            .copied()
            .max_by_key(|loss| losses.iter().filter(|it| *it == loss).count());
        if warnings.is_empty()
            || loss.is_some_and(|loss| !matches!(loss, Loss::OutOfMoves | Loss::OutOfTime))
        {
            warnings.push(Warning::NotWon { loss, trials });
        }
        warnings
    }

    fn try_stars(&mut self, stars: &[u32]) -> Option<Warning> {
        let (mut best, mut hoped) = (i64::MIN, 0_u64);
        loop {
            let index = stars.iter().position(|&it| u64::from(it) > hoped.saturating_mul(2))?;
            let Some(played) = self.next_game() else {
                let (score, trials) = (stars[index], self.trials);
                let warning = Warning::StarNotNear { index, score, best, trials };
                return Some(if trials.games == 0 { Warning::NotPlayed } else { warning });
            };
            best = best.max(played.game.score());
            hoped = hoped.max(played.projected(|board| board.score().max(0) as u64));
        }
    }
}

/// Those of one trial game.
fn most_moves(level: &Level) -> u32 {
    let paced = level.time_limit_ms.map(|ms| ms.div_ceil(level.pace_ms));
    level.moves.into_iter().chain(paced).fold(MOST_TURNS, u32::min)
}

/// The first obstacle or item on the board that a goal still wants.
fn leftover(board: &Board, index: usize, goal: &Goal) -> Option<Pos> {
    let is_wanted = |tile: Tile| match goal {
        Goal::Items(_) => tile == Tile::Item,
        Goal::Collect { .. } | Goal::Special { .. } => false,
        _ => board.blueprint.wants(index, goal, tile),
    };
    board.placed().find(|placed| is_wanted(placed.tile)).map(|placed| placed.at)
}
