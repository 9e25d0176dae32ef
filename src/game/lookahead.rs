//! What a game tells bots.

use alloc::vec::Vec;

use super::{Budget, Game, Rng, WorkError};

/// How closely a player looks at the board, for a [shortlist](Lookahead::shortlist).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Attention {
    /// That of the careless bot.
    Low,
    /// That of the casual bot.
    Medium,
    /// That of the expert.
    High,
}

impl Attention {
    /// About how many moves such a player tries: 3, 10 or 20.
    pub const fn moves(self) -> usize {
        match self {
            Self::Low => 3,
            Self::Medium => 10,
            Self::High => 20,
        }
    }
}

/// A game that [bots](crate::bot) can play. Only [`redraw`](Self::redraw) must be written.
///
/// None of this decides a score or a status, so all of it is free to improve between releases.
pub trait Lookahead: Game {
    /// Replaces whatever the player cannot see, such as the generator of future tiles, with draws
    /// from `rng`. Bots call it on a copy before they look ahead. A game that hides nothing does
    /// nothing here.
    fn redraw(&mut self, rng: &mut Rng);

    /// How good it is to have come this far. Greater is better; by default it is the score.
    fn evaluate(&self) -> i64 {
        self.score()
    }

    /// The move that a player would see as best, found quickly and from what is visible. By default
    /// it is the first with the best evaluation right after it, in one imagined future.
    fn hint(&self) -> Option<Self::Move> {
        let (mut moves, mut imagined) = (Vec::new(), self.clone());
        self.legal_moves(&mut moves);
        imagined.redraw(&mut Rng::new(0));
        best_after_one(&imagined, &moves)
    }

    /// The most moves that a playout makes after the move that it tries; 100 by default.
    fn horizon(&self) -> u32 {
        100
    }

    /// A legal move for a playout, chosen quickly; by default any listed one. `moves` is scratch.
    fn playout_move(&self, moves: &mut Vec<Self::Move>, rng: &mut Rng) -> Option<Self::Move> {
        self.legal_moves(moves);
        rng.choose(moves).copied()
    }

    /// The moves that a person would look at, each with how good it looks. It is empty only
    /// if no move is listed. The [skills](crate::bot::Bot::SKILLS) choose among these.
    ///
    /// By default they are random ones, with the evaluation right after each in one imagined future.
    fn shortlist(&self, attention: Attention, rng: &mut Rng) -> Vec<(Self::Move, i64)> {
        let mut moves = Vec::new();
        self.legal_moves(&mut moves);
        evaluate_some(self, moves, attention, rng)
    }

    /// How well `mv` turns out in one imagined future, or `None` if it is refused. The
    /// [expert](crate::bot::Bot::Expert) compares moves by this, with equal generators.
    ///
    /// By default it is the evaluation at the end of a playout.
    fn foresee(&self, mv: Self::Move, rng: &mut Rng) -> Option<i64> {
        let (mut game, mut moves) = (self.clone(), Vec::new());
        game.redraw(rng);
        try_move(&mut game, mv).0.then_some(())?;
        for _ in 0..self.horizon() {
            let mv = game.playout_move(&mut moves, rng);
            if !mv.is_some_and(|mv| try_move(&mut game, mv).0) {
                break;
            }
        }
        Some(game.evaluate())
    }
}

/// Some of the `moves` at random, each with the evaluation right after it.
pub(crate) fn evaluate_some<G: Lookahead>(
    game: &G,
    mut moves: Vec<G::Move>,
    attention: Attention,
    rng: &mut Rng,
) -> Vec<(G::Move, i64)> {
    rng.shuffle(&mut moves);
    let (mut imagined, mut trial) = (game.clone(), game.clone());
    imagined.redraw(rng);
    let evaluated = moves.into_iter().take(attention.moves()).map(|mv| {
        trial.clone_from(&imagined);
        (mv, if try_move(&mut trial, mv).0 { trial.evaluate() } else { i64::MIN })
    });
    evaluated.collect()
}

/// The work after which a bot stops imagining a move's cascade, and judges what it has seen.
const IMAGINED_CASCADE: u64 = 4_096;

/// The work after which a greedy choice tries no further move.
const GREEDY_WORK: u64 = 1 << 22;

/// Plays a move on a bot's copy of a game. Says whether it was accepted, and what work it took.
pub(crate) fn try_move<G: Game>(game: &mut G, mv: G::Move) -> (bool, u64) {
    let mut budget = Budget::new(IMAGINED_CASCADE);
    let is_accepted = match game.play_within(mv, &mut budget) {
        // A game that was not stopped halfway has not begun the move, which is simply a large one.
        Err(WorkError::OverBudget) => game.status().is_over() || game.play(mv, &mut ()).is_ok(),
        outcome => outcome.is_ok(),
    };
    (is_accepted, budget.spent())
}

/// The move with the best evaluation right after it, and the first of equals. It tries them in order,
/// as far as [`GREEDY_WORK`] goes.
pub(crate) fn best_after_one<G: Lookahead>(game: &G, moves: &[G::Move]) -> Option<G::Move> {
    let (mut trial, mut work, mut best) = (game.clone(), 0_u64, None);
    for &mv in moves {
        trial.clone_from(game);
        let (is_accepted, cost) = try_move(&mut trial, mv);
        let value = is_accepted.then(|| trial.evaluate());
        if best.is_none_or(|(_, most)| value > most) {
            best = Some((mv, value));
        }
        work = work.saturating_add(cost);
        if work >= GREEDY_WORK {
            break;
        }
    }
    best.map(|(mv, _)| mv)
}
