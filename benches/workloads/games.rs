//! Whole games. Dealing and copying the starting positions is never timed.

use std::hint::black_box;

use tilefall::samegame::{Packed, SameGame};
use tilefall::sokoban::{Level, Sokoban};
use tilefall::{Direction, Game, Rng, Status, bubble, diamond_dash, match3, samegame, sokoban};

use super::laps::{Lap, time};

/// A lap, and the number of moves that it plays.
pub struct Play {
    pub lap: Lap<'static>,
    pub moves: usize,
}

/// Builds the lap when it is called.
pub type Plan = (&'static str, fn() -> Play);

pub const MATCH3: &str = "match3-8x8";

/// Each game under uniformly random play: list the legal moves, draw one, play it.
pub const RANDOM_PLAY: [Plan; 6] = [
    ("samegame-15x15", || random_play(samegames(16))),
    ("samegame-15x15-packed", packed_playouts),
    ("diamond-dash", || {
        let setup = diamond_dash::Setup::standard;
        random_play(deal(16, |seed| diamond_dash::DiamondDash::new(setup().seed(seed)).unwrap()))
    }),
    (MATCH3, || {
        let setup = match3::Setup::standard;
        random_play(deal(16, |seed| match3::Match3::new(setup().seed(seed)).unwrap()))
    }),
    ("bubble", || {
        let setup = bubble::Setup::standard;
        random_play(deal(4, |seed| bubble::Bubble::new(setup().seed(seed)).unwrap()))
    }),
    ("sokoban", || random_play(example_levels().iter().map(start).collect())),
];

/// Random sokoban would never end.
const MOST_MOVES: usize = 1000;

fn deal<G>(count: u64, game: impl Fn(u64) -> G) -> Vec<G> {
    (0..count).map(game).collect()
}

fn samegames(count: u64) -> Vec<SameGame> {
    deal(count, |seed| SameGame::new(samegame::Setup::standard().seed(seed)).unwrap())
}

/// `play_all` gives its number of moves, which must be the same in every lap.
fn repeated<G: Clone + 'static>(
    starts: Vec<G>,
    mut play_all: impl FnMut(&mut [G]) -> usize + 'static,
) -> Play {
    let mut games = starts.clone();
    let moves = play_all(&mut games);
    let lap: Lap<'_> = Box::new(move |answer| {
        games.clone_from(&starts);
        let time = time(|| assert_eq!(play_all(black_box(&mut games)), moves));
        answer.into_iter().for_each(|answer| answer.push(moves as u32));
        time
    });
    Play { lap, moves }
}

fn random_play<G: Game + 'static>(starts: Vec<G>) -> Play {
    let mut legal = Vec::new();
    repeated(starts, move |games| {
        let (mut rng, mut moves) = (Rng::new(1), 0);
        for game in games {
            for _ in 0..MOST_MOVES {
                game.legal_moves(&mut legal);
                let Some(&mv) = rng.choose(&legal) else { break };
                game.play(mv, &mut ()).expect("a listed move is accepted");
                moves += 1;
            }
        }
        moves
    })
}

/// Playouts on the packed board, having checked that the ordinary game agrees with them.
fn packed_playouts() -> Play {
    let (mut starts, mut rng) = (Vec::new(), Rng::new(1));
    for mut game in samegames(256) {
        let mut packed = Packed::new(&game).unwrap();
        starts.push(packed);
        while let Some(at) = packed.play_random(&mut rng) {
            game.play(at, &mut ()).expect("the ordinary game accepts the move");
        }
        assert!(game.status().is_over() && game.score() == packed.score());
    }
    repeated(starts, |boards| {
        let (mut rng, mut moves) = (Rng::new(1), 0);
        for board in boards {
            while board.play_random(&mut rng).is_some() {
                moves += 1;
            }
            black_box(board.score());
        }
        moves
    })
}

/// The levels of the sokoban example, which come with solutions.
pub fn example_levels() -> Vec<Level> {
    let levels = sokoban::read_levels(include_bytes!("../../examples/levels/sokoban.sok"));
    levels.unwrap().into_iter().map(Result::unwrap).collect()
}

fn start(level: &Level) -> Sokoban {
    Sokoban::new(level.setup().clone()).unwrap()
}

/// Each level with each of its solutions.
pub fn solutions(levels: &[Level]) -> Vec<(Sokoban, Vec<Direction>)> {
    let of_level = |level: &Level| -> Vec<_> {
        level.solutions().iter().map(|moves| (start(level), moves.clone())).collect()
    };
    levels.iter().flat_map(of_level).collect()
}

/// Replays solutions, and asks after each move whether the level is won. The answer is the number
/// of the winning move in each.
pub fn replay(solutions: &[(Sokoban, Vec<Direction>)]) -> Play {
    let moves = solutions.iter().map(|(_, moves)| moves.len()).sum();
    let (fresh, mut games) = (solutions.to_vec(), solutions.to_vec());
    let lap: Lap<'_> = Box::new(move |mut answer| {
        games.clone_from(&fresh);
        time(|| {
            for (game, moves) in black_box(&mut games) {
                let winner = moves.iter().position(|&direction| {
                    game.play(direction, &mut ()).expect("the solution is legal");
                    game.status() == Status::Won
                });
                if let Some(answer) = &mut answer {
                    answer.extend(winner.map(|index| index as u32 + 1));
                }
            }
        })
    });
    Play { lap, moves }
}
