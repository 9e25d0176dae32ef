//! `--auto`: a bot plays the rest of a game within a time limit.

use std::time::{Duration, Instant};

use tilefall::bot::Search;
use tilefall::{Game, Lookahead, Rng};

use super::Shared;
use crate::games::app::{App, MoveOf};
use crate::progress::Progress;
use crate::round::Round;
use crate::search::{plan, think};

/// Kept back for starting and ending the process, with a fiftieth of the time.
const MARGIN: Duration = Duration::from_millis(150);
/// Generous costs of writing a record: of reaching the disk, and of each move.
const SAVING: Duration = Duration::from_millis(100);
const SAVING_A_MOVE: Duration = Duration::from_micros(20);
/// A search is no better than a quick move unless it has the time of this many.
const LEAST_SEARCH: u32 = 8;

/// Plays on, leaving time to save and report within `--seconds` of `started`. Returns the moves
/// as `--moves` takes them.
pub fn play<A: App>(round: &mut Round<A>, args: &Shared, started: Instant) -> String {
    let progress = Progress::timed("solving", args.seconds);
    // Before any move is timed, one pass over the board is the measure of what things cost.
    let before = Instant::now();
    drop(A::board_text(round.game(), round.session.setup(), None));
    let (pass, saves) = (before.elapsed(), u32::from(args.save.is_some()));
    let saving = SAVING.min(args.seconds / 4) + 8 * pass;
    let reserve = (MARGIN + args.seconds / 50).min(args.seconds / 4) + 2 * pass + saves * saving;
    let time_left = |round: &Round<A>| {
        let moves = saves * SAVING_A_MOVE * round.session.played().len() as u32;
        args.seconds.saturating_sub(started.elapsed() + reserve + moves)
    };

    let (first, mut text, mut rng) = (round.session.played().len(), String::new(), Rng::new(0));
    // What it lately took to pick a move without a search, and to play it.
    let mut quick_move = 4 * pass;
    let mut failure = "The time ran out before the game ended";
    while !round.is_over() && time_left(round) > 2 * quick_move {
        let (start, left, written) = (Instant::now(), time_left(round), text.len());
        let made = round.session.played().len() - first;
        // The longer a game without a limit has run, the longer it is likely to go on.
        let to_go = A::moves_to_go(round.game(), (made as u32 / 2).max(8)).max(1);
        // This move's share of what is left once there is enough to end the game with quick moves.
        let share = left.saturating_sub(quick_move.saturating_mul(to_go)) / to_go.saturating_add(1);
        if let Some(mut solver) = A::solver(round.game()) {
            think(&mut *solver, start + left);
            let moves = plan(&*solver).inspect_err(|reason| failure = reason);
            text.extend(moves.into_iter().flatten().filter_map(|mv| round.play_and_write(mv)));
        } else if share.is_zero() && A::CAN_RUSH && made > 0 {
            // It tries all the listed moves in a row, since listing is most of a quick move's cost.
            let mut moves = Vec::new();
            round.game().legal_moves(&mut moves);
            let has_time = |round: &_| time_left(round) > 2 * quick_move;
            let tries =
                moves.into_iter().map_while(|mv| has_time(round).then(|| round.play_and_write(mv)));
            text.extend(tries.flatten());
        } else {
            let can_search = share > quick_move * LEAST_SEARCH;
            let searched = can_search.then(|| search(round, rng.next_u64(), start + share));
            let start = Instant::now();
            // It is picked either way, to keep its cost known.
            let quick = round.game().playout_move(&mut Vec::new(), &mut rng);
            text.extend(searched.flatten().or(quick).and_then(|mv| round.play_and_write(mv)));
            quick_move = (quick_move + start.elapsed()) / 2;
        }
        if text.len() == written {
            break;
        }
    }
    text.extend(
        A::time_left(round.game()).and_then(|(_, last_move)| round.play_and_write(last_move)),
    );
    if !round.is_over() {
        progress.warn(failure);
    }
    text.trim_end().into()
}

fn search<A: App>(round: &Round<A>, seed: u64, deadline: Instant) -> Option<MoveOf<A>> {
    let (game, mut search) = (round.game(), Search::new(round.game(), seed));
    think(&mut search, deadline);
    // Swapping the launcher's bubbles back and forth would never end the game.
    let was_aside = round.session.played().last().is_some_and(|&mv| game.is_aside(mv));
    search.best().filter(|&mv| !(was_aside && game.is_aside(mv)))
}
