//! One game of a playtest.
//!
//! It is played with the level's own limit, so that its result is the real one. If the moves run out,
//! the same moves are made again with a higher limit, and the bot plays on to see how many it lacked.

use alloc::vec::Vec;

use super::{Playtest, ScreenReport, Sign, Testable};
use crate::bot::players_rng;
use crate::event::{Event, Sink};
use crate::game::{EventOf, Status};
use crate::rng::Rng;

/// The cause that is given for a game that was stopped.
pub const UNFINISHED: &str = "unfinished";

struct Run<G: Testable> {
    game: G,
    limit: Option<u32>,
    /// The moves that count against a limit.
    counted: u32,
    /// The fewest that the player had in hand before a move.
    least_in_hand: u32,
}

impl<G: Testable> Run<G> {
    fn start(setup: &G::Setup, seed: u64, limit: Option<u32>) -> Result<Self, G::SetupError> {
        let game = G::start(G::with_limit(setup, seed, limit))?;
        Ok(Self { game, limit, counted: 0, least_in_hand: u32::MAX })
    }

    /// Says whether the move was accepted.
    fn play(&mut self, mv: G::Move, events: &mut impl Sink<EventOf<G>>) -> bool {
        let in_hand = self.game.moves_in_hand().unwrap_or(u32::MAX);
        let is_played = self.game.play(mv, events).is_ok();
        if is_played {
            self.least_in_hand = self.least_in_hand.min(in_hand);
            self.counted += u32::from(G::counts_as_move(mv));
        }
        is_played
    }

    /// The least limit with which this game would have been won, if it is.
    fn need(&self) -> Option<i64> {
        let spare = i64::from(self.least_in_hand) - 1;
        let need = self.limit.map_or(self.counted.into(), |limit| i64::from(limit) - spare);
        (self.game.status() == Status::Won).then_some(need)
    }
}

impl Playtest {
    pub(super) fn watch<G: Testable>(
        &mut self,
        setup: &G::Setup,
        seed: u64,
        max_moves: usize,
    ) -> Result<(), G::SetupError> {
        let (mut run, mut rng) = (Run::<G>::start(setup, seed, self.limit)?, players_rng(seed));
        let (mut moves, mut events, mut reshuffles) = (Vec::new(), Vec::new(), 0);
        let mut screen = self.enter(&run.game);
        while let Some(mv) = self.choose(&run.game, &mut rng).filter(|_| moves.len() < max_moves) {
            events.clear();
            if !run.play(mv, &mut events) {
                break;
            }
            moves.push(mv);
            reshuffles += count_signs::<G>(&events, &mut self.screens[screen]);
            if run.game.screen_in_play() != screen {
                screen = self.enter(&run.game);
            }
        }
        let game = &run.game;
        self.difficulty.count(game, moves.len());
        self.reshuffles.insert(reshuffles, 1);
        let [stars, all_stars] = game.stars_earned();
        self.wins_by_stars.resize(all_stars + 1, 0);
        if game.status() == Status::Won {
            self.wins_by_stars[stars.min(all_stars)] += 1;
        } else {
            self.screens[screen].lose(game);
            self.note_loss(game.cause_of_loss().unwrap_or(UNFINISHED), 1, seed);
        }
        let need = match run.need() {
            _ if !self.has_goal => None,
            None if game.moves_in_hand() == Some(0) => {
                self.overtime::<G>(setup, seed, &moves, rng, max_moves)?
            }
            need => need,
        };
        need.into_iter().for_each(|need| self.note_need(need, seed));
        Ok(())
    }

    /// The least limit that would have won a game whose moves have run out.
    fn overtime<G: Testable>(
        &self,
        setup: &G::Setup,
        seed: u64,
        moves: &[G::Move],
        mut rng: Rng,
        max_moves: usize,
    ) -> Result<Option<i64>, G::SetupError> {
        let Some(limit) = self.limit.filter(|&limit| limit < self.highest_limit) else {
            return Ok(None);
        };
        let mut run = Run::<G>::start(setup, seed, Some(self.highest_limit))?;
        // What answered an offer of more moves is refused now, and comes later.
        moves.iter().for_each(|&mv| _ = run.play(mv, &mut ()));
        for _ in moves.len()..max_moves {
            if !self.choose(&run.game, &mut rng).is_some_and(|mv| run.play(mv, &mut ())) {
                break;
            }
        }
        Ok(run.need().map(|need| need.max(i64::from(limit) + 1)))
    }

    fn choose<G: Testable>(&self, game: &G, rng: &mut Rng) -> Option<G::Move> {
        (!game.status().is_over()).then(|| self.bot.choose(game, rng))?
    }

    /// Counts a game on the screen that it has come to, and says which that is.
    fn enter(&mut self, game: &impl Testable) -> usize {
        let screen = game.screen_in_play();
        self.screens.resize_with(self.screens.len().max(screen + 1), ScreenReport::default);
        self.screens[screen].enter(game);
        screen
    }
}

/// Counts the hits of a move in their cells, and gives the number of its reshuffles.
fn count_signs<G: Testable>(events: &[EventOf<G>], screen: &mut ScreenReport) -> i64 {
    let end =
        events.iter().position(|it| G::sign(it) == Some(Sign::Finale)).unwrap_or(events.len());
    let (mut hits, mut reshuffles) = (Vec::new(), 0);
    for step in events[..end].split(|it| matches!(it, Event::Step)) {
        for sign in step.iter().filter_map(G::sign) {
            match sign {
                Sign::Hit(at) => hits.extend(screen.cells.index_of(at)),
                Sign::Reshuffle => reshuffles += 1,
                Sign::NotStuck => reshuffles -= 1,
                Sign::Finale => {}
            }
        }
        hits.sort_unstable();
        hits.dedup();
        hits.drain(..).for_each(|index| screen.cells.as_mut_slice()[index].hits += 1);
    }
    reshuffles.max(0)
}
