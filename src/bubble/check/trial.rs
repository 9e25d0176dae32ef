//! Playing some games, to find the goals that no bound could prove to be out of reach.

use alloc::vec::Vec;

use super::Warning;
use crate::bot::players_rng;
use crate::bot::trial::{self, HALFWAY, MOST_TURNS};
use crate::bubble::{Bubble, Move, Pressure, Setup};
use crate::game::{Budget, Game, Lookahead, Recordable, Status};
use crate::rng::Rng;

const MOST_WORK: u64 = 10_000_000;

pub(super) fn evidence(setup: &Setup, shared: &mut Budget) -> Vec<Warning> {
    let mut budget = Budget::new(MOST_WORK.min(shared.left()));
    let found = trial::missed_goals(setup.rules.shots, |shots| series(setup, shots, &mut budget));
    _ = shared.spend::<()>(budget.spent().min(shared.left()));
    found
}

/// Plays until a game shows promise. Gives what was missed, and in how many games.
fn series(setup: &Setup, shots: Option<u32>, budget: &mut Budget) -> (Vec<Warning>, u32) {
    let (mut games, mut goals) = (0, Vec::new());
    for (number, seed) in trial::games(setup.seed) {
        let Some(played) = play(eased(setup, shots, number).seed(seed), budget) else { break };
        if played.is_promising {
            return (Vec::new(), games);
        } else if games == 0 {
            goals.extend(played.start.goals_left().map(|(goal, left)| (goal, left, left)));
        }
        goals.iter_mut().zip(played.least).for_each(|((.., best), left)| *best = left.min(*best));
        games += 1;
    }
    let missed = goals.into_iter().filter(|&(.., left)| left > 0);
    let mut warnings = Vec::from_iter(missed.map(|(goal, needed, left)| Warning::NotReached {
        goal,
        best: needed - left,
        needed,
        games,
    }));
    if warnings.is_empty() {
        warnings.push(if games == 0 { Warning::NotPlayed } else { Warning::NotWon { games } });
    }
    (warnings, games)
}

/// Most games have less pressure.
fn eased(setup: &Setup, shots: Option<u32>, game: usize) -> Setup {
    let mut setup = setup.clone();
    setup.rules.shots = shots;
    // A goal may need the new rows, so some games keep the level's pressure.
    if let Pressure::Ceiling { every } | Pressure::Rows { every } = &mut setup.rules.pressure {
        *every = every.saturating_mul([2, 3, 2, 1][game % 4]);
    }
    setup
}

struct Played {
    start: Bubble,
    /// The least that was left of each goal.
    least: Vec<u32>,
    is_promising: bool,
}

/// `None` if the budget ran out.
fn play(setup: Setup, budget: &mut Budget) -> Option<Played> {
    let mut rng = players_rng(setup.seed);
    let start = Bubble::start_within(setup, budget).ok()?;
    let (mut game, mut least) =
        (start.clone(), Vec::from_iter(start.goals_left().map(|(_, left)| left)));
    // The player imagines a shot at each cell that it can reach, and those lie along a line.
    let (cells, mut halfway) = (start.cells(), Vec::new());
    let cost = 2 * (cells.width() + cells.height()) as u64 * cells.len() as u64;
    for turn in 0..MOST_TURNS {
        if turn == HALFWAY {
            halfway.clone_from(&least);
        }
        budget.spend::<()>(cost).ok()?;
        let mv = choose(&game, &mut rng)?;
        game.play(mv, &mut ()).ok()?;
        least.iter_mut().zip(game.goals_left()).for_each(|(it, (_, left))| *it = left.min(*it));
        if game.status().is_over() {
            return Some(Played { start, least, is_promising: game.status() == Status::Won });
        }
    }
    let is_promising = least.iter().zip(halfway).all(|(&now, then)| now == 0 || now < then);
    Some(Played { start, least, is_promising })
}

/// Like the greedy bot, but it also shoots to make a pair, and swaps when the next bubble does more.
fn choose(game: &Bubble, rng: &mut Rng) -> Option<Move> {
    let mut moves = Vec::new();
    game.legal_moves(&mut moves);
    rng.shuffle(&mut moves);
    let best_shot = |game: &Bubble| {
        let mut after = game.clone();
        let worth = |&mv: &Move| Some((worth_of_shot(game, mv, &mut after)?, mv));
        moves.iter().filter_map(worth).max_by_key(|&(worth, _)| worth)
    };
    let ((worth, shot), mut swapped) = (best_shot(game)?, game.clone());
    let can_swap = moves.contains(&Move::Swap) && swapped.play(Move::Swap, &mut ()).is_ok();
    let gains = can_swap && best_shot(&swapped).is_some_and(|(other, _)| other > worth);
    Some(if gains { Move::Swap } else { shot })
}

/// What the shot gains, then whether it joins its colour, and then how high it lands.
fn worth_of_shot(game: &Bubble, mv: Move, after: &mut Bubble) -> Option<(i64, bool, i32)> {
    let Move::Shoot(angle) = mv else { return None };
    let (cells, at) = (game.cells(), game.preview(angle).ok()?.landing());
    let mut around = cells.neighbours(at, game.field().neighbourhood());
    let joins = around.any(|other| cells[other] == Some(game.queue()[0]));
    after.clone_from(game);
    after.play(mv, &mut ()).ok()?;
    Some((after.evaluate().saturating_sub(game.evaluate()), joins, -at.y))
}
