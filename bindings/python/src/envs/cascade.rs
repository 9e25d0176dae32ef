//! Match-3 and collapse, and what link shares with them.

use tilefall::cascade::{BlockerId, BlockerState, Board, Input, Move, Puzzle, Setup, Tile};
use tilefall::collapse::TapInput;
use tilefall::event::Layer;
use tilefall::match3::{Swap, SwapInput};
use tilefall::{Direction, Game, Pos};

use super::{Episode, Observation, Played, Size, colour_code, goal_names, left, play, share_done};

/// The last is only link's.
pub const PLANES: [&str; 20] = [
    "colour",
    "sort",
    "special",
    "blocker",
    "hit_points",
    "count",
    "cover",
    "cover_hit_points",
    "under",
    "under_hit_points",
    "flooring",
    "flooring_hit_points",
    "exit",
    "gravity",
    "walls",
    "rope_right",
    "rope_down",
    "cover_colour",
    "colours_met",
    "path",
];

const COLOUR: usize = 0;
const SORT: usize = 1;
const SPECIAL: usize = 2;
const BLOCKER: usize = 3;
const COUNT: usize = 5;
const COVER: usize = 6;
const UNDER: usize = 8;
const FLOORING: usize = 10;
const EXIT: usize = 12;
const GRAVITY: usize = 13;
const WALLS: usize = 14;
const ROPE_RIGHT: usize = 15;
const ROPE_DOWN: usize = 16;
const COVER_COLOUR: usize = 17;
const COLOURS_MET: usize = 18;
pub const PATH: usize = 19;

/// A hole is 0.
enum Sort {
    Empty = 1,
    Plain,
    Special,
    Item,
    Blocker,
    Wall,
    Hidden,
}

fn screens<I: Input>(game: &Puzzle<I>) -> impl Iterator<Item = &Board> + Clone {
    (0..).map_while(|index| game.screen(index))
}

pub fn size<I: Input>(game: &Puzzle<I>) -> Size {
    let most = |side: fn(&Board) -> usize| screens(game).map(side).max().unwrap_or(0);
    Size { width: most(|it| it.cells().width()), height: most(|it| it.cells().height()) }
}

pub fn counter_names<I: Input>(game: &Puzzle<I>) -> Vec<String> {
    let goals = screens(game).map(|it| it.goals().len()).max().unwrap_or(0);
    let limits = ["moves_left", "remaining_ms", "screens_left"].map(String::from);
    limits.into_iter().chain(goal_names(goals)).collect()
}

pub fn progress<I: Input>(game: &Puzzle<I>) -> f64 {
    let (done, to_come) = (game.board().screen() as f64, game.board().screens_left() as f64);
    (done + share_done(game.status(), game.goals())) / (done + 1.0 + to_come)
}

/// An agent has no boosters and takes no offers, so a game that would wait for those ends.
pub fn play_out<I: Input>(
    game: &mut Puzzle<I>,
    mv: Move<I::Move>,
    played: &mut Vec<Move<I::Move>>,
) -> bool {
    let is_taken = play(game, mv, played);
    if game.phase().is_waiting() {
        play(game, Move::GiveUp, played);
    }
    is_taken
}

pub fn observe(board: &Board, seen: &mut Observation<'_>) {
    for (at, &tile) in board.cells().positions().zip(board.cells().iter()) {
        let Some(floor) = board.get(Layer::FLOOR, at) else { continue };
        seen.set(EXIT, at, u8::from(floor == Tile::Exit));
        seen.set(GRAVITY, at, way(board.gravity_at(at)) as u8 + 1);
        if let Some(Tile::Blocker(kind, state)) = board.get(Layer::COVER, at) {
            observe_blocker(COVER, at, kind, state, seen);
            seen.set(COVER_COLOUR, at, colour_code(state.colour));
            if board.is_hidden(at) {
                seen.set(SORT, at, Sort::Hidden as u8);
                continue;
            }
        }
        for (plane, layer) in [(UNDER, Layer::UNDER), (FLOORING, Layer::FLOORING)] {
            if let Some(Tile::Blocker(kind, state)) = board.get(layer, at) {
                observe_blocker(plane, at, kind, state, seen);
            }
        }
        let sort = match tile {
            None => Sort::Empty,
            Some(Tile::Plain(_)) => Sort::Plain,
            Some(Tile::Special(kind, _)) => {
                seen.set(SPECIAL, at, kind.index() as u8 + 1);
                Sort::Special
            }
            Some(Tile::Blocker(kind, state)) => {
                observe_blocker(BLOCKER, at, kind, state, seen);
                Sort::Blocker
            }
            Some(Tile::Item) => Sort::Item,
            Some(_) => Sort::Wall,
        };
        seen.set(SORT, at, sort as u8);
        seen.set(COLOUR, at, colour_code(tile.and_then(Tile::colour)));
    }
    for at in board.edges().iter().flat_map(|edge| edge.between) {
        let walled = Direction::ALL.into_iter().filter(|&side| board.is_walled(at, at + side));
        seen.set(WALLS, at, walled.map(|side| 1 << way(side)).sum());
    }
    for edge in board.edges() {
        let [a, b] = edge.between;
        let plane = if a.y == b.y { ROPE_RIGHT } else { ROPE_DOWN };
        seen.set(plane, a.min(b), edge.hit_points().unwrap_or(0));
    }
    let limits = [board.moves_left(), board.remaining_ms(), Some(board.screens_left() as u32)];
    seen.count(limits.into_iter().map(|it| it.map(u64::from)).chain(board.goals().map(left)));
}

/// Jelly, covers and crates are 1 to 3, and the level's own kinds follow.
fn observe_blocker(
    plane: usize,
    at: Pos,
    kind: BlockerId,
    state: BlockerState,
    seen: &mut Observation<'_>,
) {
    seen.set(plane, at, (kind.index() as u8).wrapping_sub(BlockerId::JELLY.index() as u8) + 1);
    seen.set(plane + 1, at, state.hit_points);
    if state.count > 0 {
        seen.set(COUNT, at, state.count);
    }
    if state.colours_met > 0 {
        seen.set(COLOURS_MET, at, state.colours_met);
    }
}

/// Whether a hidden tile can clear, so that the list of moves would tell its colour.
pub fn has_secrets(board: &Board) -> bool {
    board.blocker_kinds().any(|kind| board.blocker(kind).is_some_and(|it| it.hides))
        && board.cells().positions().any(|at| board.is_hidden(at) && board.colour(at).is_some())
}

/// Its place in [`Direction::ALL`].
const fn way(direction: Direction) -> usize {
    direction as usize
}

/// A way to play in which each move is one action: a cell, in one of some planes.
pub trait Numbered: Input<Move: Send> + Send + 'static {
    const ACTION_PLANES: usize;

    fn move_of(plane: usize, at: Pos) -> Move<Self::Move>;

    fn action_of(mv: Move<Self::Move>) -> Option<(usize, Pos)>;
}

impl Numbered for SwapInput {
    const ACTION_PLANES: usize = Direction::ALL.len() + 1;

    fn move_of(plane: usize, at: Pos) -> Move<Swap> {
        Direction::ALL
            .get(plane)
            .map_or(Move::Fire(at), |&way| Move::Play(Swap { from: at, to: at + way }))
    }

    fn action_of(mv: Move<Swap>) -> Option<(usize, Pos)> {
        match mv {
            Move::Play(Swap { from, to }) => {
                Some((Direction::ALL.iter().position(|&way| from + way == to)?, from))
            }
            Move::Fire(at) => Some((Direction::ALL.len(), at)),
            _ => None,
        }
    }
}

impl Numbered for TapInput {
    const ACTION_PLANES: usize = 1;

    fn move_of(_: usize, at: Pos) -> Move<Pos> {
        Move::Play(at)
    }

    fn action_of(mv: Move<Pos>) -> Option<(usize, Pos)> {
        if let Move::Play(at) | Move::Fire(at) = mv { Some((0, at)) } else { None }
    }
}

pub struct Listed<I: Input> {
    game: Puzzle<I>,
    moves: Vec<Move<I::Move>>,
}

impl<I: Numbered<Move: std::fmt::Display>> Episode for Listed<I> {
    type Game = Puzzle<I>;

    const PLANES: &[&str] = PLANES.split_at(PATH).0;

    fn seed(setup: &mut Setup, seed: u64) {
        setup.seed = seed;
    }

    fn new(game: Puzzle<I>) -> Self {
        Self { game, moves: Vec::new() }
    }

    fn game(&self) -> &Puzzle<I> {
        &self.game
    }

    fn size(&self) -> Size {
        size(&self.game)
    }

    fn actions(size: Size) -> usize {
        I::ACTION_PLANES * size.cells()
    }

    fn counter_names(&self) -> Vec<String> {
        counter_names(&self.game)
    }

    fn act(&mut self, action: usize, size: Size, played: &mut Played<Self>) -> bool {
        let (plane, at) = size.split(action);
        play_out(&mut self.game, I::move_of(plane, at), played)
    }

    fn observe(&mut self, seen: &mut Observation<'_>) {
        observe(self.game.board(), seen);
        if has_secrets(self.game.board()) {
            return seen.mask.fill(1);
        }
        self.game.legal_moves(&mut self.moves);
        self.moves
            .iter()
            .filter_map(|&mv| I::action_of(mv))
            .for_each(|(plane, at)| seen.allow(plane, at));
    }

    fn progress(&self) -> f64 {
        progress(&self.game)
    }
}
