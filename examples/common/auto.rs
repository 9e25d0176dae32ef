//! `--auto`: a bot plays the rest of a game within a time limit.

use std::time::{Duration, Instant};

use tilefall::bot::Search;
use tilefall::game::Lookahead;
use tilefall::{Game, Rng};

use super::adviser::think;
use super::app::{App, MoveOf};
use super::args::Args;
use super::output;
use super::round::Round;

/// Kept back for starting and ending the process, with a fiftieth of the time.
const MARGIN: Duration = Duration::from_millis(150);
/// Generous costs of writing a record: of reaching the disk, and of each move.
const SAVING: Duration = Duration::from_millis(100);
const SAVING_A_MOVE: Duration = Duration::from_micros(20);
/// A search is no better than a quick move unless it has the time of this many.
const LEAST_SEARCH: u32 = 8;

/// Plays on, leaving time to save and report within `--seconds` of `started`. Returns the moves
/// as `--moves` takes them.
pub fn play<A: App>(round: &mut Round<A::Game>, args: &Args, started: Instant) -> String {
    // Before any move is timed, one pass over the board is the measure of what things cost.
    let before = Instant::now();
    drop(A::board_text(round.game(), round.setup(), None));
    let pass = before.elapsed();

    let mut reserve = (MARGIN + args.seconds / 50).min(args.seconds / 4) + 2 * pass;
    let mut per_move = Duration::ZERO;
    if args.save.is_some() {
        reserve += SAVING.min(args.seconds / 4) + 8 * pass;
        per_move = SAVING_A_MOVE;
    }
    let mut pilot = Pilot::<A> {
        first: round.moves().len(),
        round,
        deadline: started + args.seconds.saturating_sub(reserve),
        per_move,
        quick_move: 4 * pass,
        rng: Rng::new(0),
        text: String::new(),
    };
    if let Err(reason) = pilot.run() {
        output::warn(reason);
    }
    pilot.text
}

struct Pilot<'a, A: App> {
    round: &'a mut Round<A::Game>,
    /// How many moves were made before it took over.
    first: usize,
    deadline: Instant,
    /// What each move will cost after the deadline.
    per_move: Duration,
    /// What it lately took to pick a move without a search, and to play it.
    quick_move: Duration,
    rng: Rng,
    text: String,
}

impl<A: App> Pilot<'_, A> {
    fn run(&mut self) -> Result<(), &'static str> {
        while !self.is_over() && self.has_time() {
            let made = self.round.moves().len();
            self.turn()?;
            if self.round.moves().len() == made {
                break;
            }
        }
        if let Some((_, last_move)) = A::deadline(self.round.game()) {
            self.make(last_move);
        }
        if self.is_over() { Ok(()) } else { Err("The time ran out before the game ended") }
    }

    fn turn(&mut self) -> Result<(), &'static str> {
        let (start, left) = (Instant::now(), self.time_left());
        let game = self.round.game();
        let to_go = A::moves_to_go(game, self.round.moves().len() - self.first).max(1);
        // What is left once there is enough to end the game with quick moves.
        let spare = left.saturating_sub(self.quick_move.saturating_mul(to_go));
        let share = spare / to_go.saturating_add(1);
        let can_search = share > self.quick_move * LEAST_SEARCH;

        if let Some(mut solver) = A::solver(game) {
            think(&mut *solver, start + left);
            for mv in solver.advice()? {
                self.make(mv);
            }
            return Ok(());
        }
        if spare.is_zero() && A::CAN_RUSH && self.round.moves().len() > self.first {
            self.rush();
            return Ok(());
        }
        let searched = can_search.then(|| self.search(start + share)).flatten();
        let start = Instant::now();
        // It is picked either way, to keep its cost known.
        let quick = self.round.game().playout_move(&mut Vec::new(), &mut self.rng);
        if let Some(mv) = searched.or(quick) {
            self.make(mv);
        }
        self.quick_move = (self.quick_move + start.elapsed()) / 2;
        Ok(())
    }

    fn search(&mut self, deadline: Instant) -> Option<MoveOf<A>> {
        let game = self.round.game();
        let mut search = Search::new(game, self.rng.next_u64());
        think(&mut search, deadline);
        // Swapping the launcher's bubbles back and forth would never end the game.
        let was_aside = self.round.moves().last().is_some_and(|&mv| game.is_aside(mv));
        search.best().filter(|&mv| !(was_aside && game.is_aside(mv)))
    }

    /// Tries all the listed moves in a row, since listing them is most of a quick move's cost.
    fn rush(&mut self) {
        let mut moves = Vec::new();
        self.round.game().legal_moves(&mut moves);
        for mv in moves {
            if !self.has_time() {
                break;
            }
            self.make(mv);
        }
    }

    /// Plays a move and writes it down, unless it is refused.
    fn make(&mut self, mv: MoveOf<A>) {
        let word = A::write_move(self.round.game(), mv);
        if self.round.play(&[mv], &mut ()).is_ok() {
            self.text += &word;
        }
    }

    fn is_over(&self) -> bool {
        self.round.game().status().is_over()
    }

    fn has_time(&self) -> bool {
        self.time_left() > 2 * self.quick_move
    }

    fn time_left(&self) -> Duration {
        let saving = self.per_move * self.round.moves().len() as u32;
        self.deadline.saturating_duration_since(Instant::now() + saving)
    }
}
