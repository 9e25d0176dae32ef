//! The kinds of bot.

use alloc::string::ToString;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::{Search, skills};
use crate::game::{Attention, Game, Lookahead, best_after_one};
use crate::rng::Rng;
use crate::text::ParseError;

/// A way to choose moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Bot {
    /// Any listed move.
    Random,
    /// The move with the best [evaluation](Lookahead::evaluate) right after it, in one imagined
    /// future. Ties fall at random. On a large board it tries only a random sample of the moves: as
    /// many as take 2²² units of a [`Budget`](crate::game::Budget), which is 2²² / cells of them.
    Greedy,
    /// A Monte Carlo [`Search`] with this much work for each move.
    Search(u64),
    /// The game's own [hint](Lookahead::hint), and the first listed move when there is none.
    Hint,
    /// The lowest [skill](Self::SKILLS). Every other move is random, and for the rest it hardly looks.
    Careless,
    /// The middle [skill](Self::SKILLS), and the default. It weighs what each move does for the goals,
    /// overlooks some, and does not plan.
    #[default]
    Casual,
    /// The highest [skill](Self::SKILLS). It tries its best moves in several imagined futures, each with
    /// the move that would follow. That takes about ten times as long.
    Expert,
}

impl Bot {
    /// The bots that play as people do, from the weakest up. They look at a limited number of
    /// [moves](Lookahead::shortlist), so a move takes time in proportion to the cells.
    ///
    /// Unlike the others, they use the boosters and continues that a game's setup has. They buy none.
    pub const SKILLS: [Self; 3] = [Self::Careless, Self::Casual, Self::Expert];

    /// A move for `game`, or `None` if it lists none.
    #[doc(alias = "hint")]
    pub fn choose<G: Lookahead>(self, game: &G, rng: &mut Rng) -> Option<G::Move> {
        let mut moves = Vec::new();
        match self {
            Self::Random => {
                game.legal_moves(&mut moves);
                rng.choose(&moves).copied()
            }
            Self::Greedy => {
                game.legal_moves(&mut moves);
                rng.shuffle(&mut moves);
                let mut imagined = game.clone();
                imagined.redraw(&mut Rng::new(rng.next_u64()));
                moves.reverse();
                best_after_one(&imagined, &moves)
            }
            Self::Hint => game.hint().or_else(|| {
                game.legal_moves(&mut moves);
                moves.first().copied()
            }),
            Self::Search(work) => {
                let mut search = Search::new(game, rng.next_u64());
                search.advance(work);
                search.best()
            }
            Self::Careless => skills::choose(Attention::Low, game, rng),
            Self::Casual => skills::choose(Attention::Medium, game, rng),
            Self::Expert => skills::choose(Attention::High, game, rng),
        }
    }

    /// Plays until the game ends or `max_moves` are made, and returns the moves.
    pub fn play_out<G: Lookahead>(
        self,
        game: &mut G,
        rng: &mut Rng,
        max_moves: usize,
    ) -> Vec<G::Move> {
        play_out(|game, rng| self.choose(game, rng), game, rng, max_moves)
    }

    /// Plays again the game that a rating counts for `seed`, and returns its moves. `game` is the one
    /// that this seed starts.
    pub fn replay<G: Lookahead>(self, game: &mut G, seed: u64, max_moves: usize) -> Vec<G::Move> {
        self.play_out(game, &mut players_rng(seed), max_moves)
    }
}

/// Its name in lower case. That of the search has its work, as in `search:1000`.
impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Random => "random",
            Self::Greedy => "greedy",
            Self::Search(work) => return write!(f, "search:{work}"),
            Self::Hint => "hint",
            Self::Careless => "careless",
            Self::Casual => "casual",
            Self::Expert => "expert",
        })
    }
}

impl FromStr for Bot {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let search = text.rsplit(':').next().and_then(|work| work.parse().ok()).map(Self::Search);
        let mut bots =
            Self::SKILLS.into_iter().chain([Self::Random, Self::Greedy, Self::Hint]).chain(search);
        let fault = ParseError::expected(
            "a bot: careless, casual, expert, random, greedy, hint or search:WORK",
        );
        bots.find(|bot| bot.to_string().eq_ignore_ascii_case(text)).ok_or(fault)
    }
}

#[cfg(feature = "serde")]
crate::serde_support::stored_as_text!(Bot, "the name of a bot");

/// A move that the game refuses ends the play, as no move does.
pub(super) fn play_out<G: Game>(
    mut policy: impl FnMut(&G, &mut Rng) -> Option<G::Move>,
    game: &mut G,
    rng: &mut Rng,
    max_moves: usize,
) -> Vec<G::Move> {
    let turn = || {
        let mv = (!game.status().is_over()).then(|| policy(game, rng))??;
        game.play(mv, &mut ()).ok().map(|()| mv)
    };
    core::iter::from_fn(turn).take(max_moves).collect()
}

/// The draws of a bot that plays the game of this seed. With the seed itself, they would mirror the
/// game's hidden ones.
pub(crate) fn players_rng(seed: u64) -> Rng {
    Rng::new(Rng::new(!seed).next_u64())
}
