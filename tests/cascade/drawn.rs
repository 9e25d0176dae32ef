//! Boards drawn before and after a move.
//!
//! Spaces part the rows. `-`, `|`, `+` and `@` are the row, column, bomb and colour specials, and
//! `!` is any other. Those drawn on a starting board have colour 9. A blocker shows as `%`.

use std::fmt::Debug;
use std::str::FromStr;

use tilefall::cascade::{
    Blocker, BlockerId, BlockerState, Board, Boosters, Goal, Input, Level, Mechanic, MoveError,
    Note, Placement, Puzzle, Setup, Tile,
};
use tilefall::event::{Event, Layer};
use tilefall::game::laws;
use tilefall::{Game, Grid, Pos};

const SPECIALS: [(char, &str); 4] = [('-', "row"), ('|', "column"), ('+', "bomb"), ('@', "colour")];

pub type Events = Vec<Event<Tile, Note>>;

pub fn lines(drawing: &str) -> String {
    drawing.split_whitespace().flat_map(|row| [row, "\n"]).collect()
}

pub fn at(text: &str) -> Pos {
    text.parse().unwrap()
}

/// A level without refill that its first points win, so that no reshuffle hides what a move did.
pub fn still(drawing: &str) -> Level {
    let grid = Grid::from_text(&lines(drawing), Some).unwrap();
    let name = |symbol| SPECIALS.iter().find(|special| special.0 == symbol).map(|it| it.1);
    let placed = grid.enumerate().filter_map(|(at, &cell)| Some(Placement::new(at, name(cell)?)));
    Level::new(grid.to_text(|&cell| if name(cell).is_some() { '9' } else { cell }))
        .placed(Vec::from_iter(placed))
        .refill(false)
        .goals([Goal::Score(1)])
        .boosters(Boosters::default().hammer(9))
}

/// A still level with one kind of blocker, which is drawn as `%`.
pub fn with(blocker: Blocker, drawing: &str) -> Level {
    still(drawing).blockers([blocker.symbol('%')])
}

/// Jelly, a cover or a crate.
pub fn built_in(kind: BlockerId, hit_points: u8) -> Tile {
    Tile::Blocker(kind, BlockerState::default().hit_points(hit_points))
}

pub fn draw(board: &Board) -> String {
    let symbol = |at| match board.tile(at) {
        Some(Tile::Plain(colour)) => colour.symbol().to_ascii_lowercase(),
        Some(Tile::Special(kind, _)) => SPECIALS.get(kind.index()).map_or('!', |it| it.0),
        Some(Tile::Item) => '*',
        Some(Tile::Blocker(BlockerId::CRATE, _)) => '=',
        Some(Tile::Blocker(..)) => '%',
        Some(_) => '#',
        None if board.get(Layer::FLOOR, at).is_none() => '_',
        None => '.',
    };
    let cells = Vec::from_iter(board.cells().positions().map(symbol));
    Vec::from_iter(cells.chunks(board.cells().width()).map(String::from_iter)).join(" ")
}

/// A way to play whose moves can be written.
pub trait Written: Input<Move: FromStr<Err: Debug>> {}

impl<I: Input<Move: FromStr<Err: Debug>>> Written for I {}

#[track_caller]
pub fn start<I: Input>(level: Level) -> Puzzle<I> {
    Puzzle::new(Setup::from(level)).unwrap()
}

/// Plays a move, and checks the laws on the way.
#[track_caller]
pub fn try_play<I: Written, M: Mechanic>(
    game: &mut Puzzle<I, M>,
    mv: &str,
) -> Result<Events, MoveError> {
    let (mv, mut events) = (mv.parse().unwrap(), Vec::new());
    laws::check_move(&mut game.clone(), mv).unwrap();
    game.play(mv, &mut events).map(|()| events)
}

#[track_caller]
pub fn play<I: Written, M: Mechanic>(game: &mut Puzzle<I, M>, mv: &str) -> Events {
    try_play(game, mv).unwrap()
}

/// The board at rest after these moves.
#[track_caller]
pub fn after<I: Written>(level: Level, moves: &str) -> String {
    let mut game = start::<I>(level);
    for mv in moves.split(' ') {
        play(&mut game, mv);
    }
    draw(game.board())
}

#[track_caller]
pub fn refusal<I: Written>(level: Level, mv: &str) -> String {
    try_play(&mut start::<I>(level), mv).unwrap_err().to_string()
}

pub fn notes(events: &Events) -> impl Iterator<Item = Note> {
    events.iter().filter_map(|event| if let Event::Note(note) = event { Some(*note) } else { None })
}

pub fn listed<G: Game<Move: ToString>>(game: &G) -> Vec<String> {
    let mut moves = Vec::new();
    game.legal_moves(&mut moves);
    moves.iter().map(ToString::to_string).collect()
}

/// A still level that its one move wins, so that all which follows a move happens.
pub fn one_move(level: Level) -> Level {
    level.goals([]).moves(1)
}

#[track_caller]
pub fn setup_error(level: Level) -> String {
    Puzzle::<tilefall::collapse::TapInput>::new(level.into()).unwrap_err().to_string()
}

/// The cells of one layer that hold something.
pub fn filled(board: &Board, layer: Layer) -> Vec<String> {
    let cells = board.cells().positions().filter(|&at| board.get(layer, at).is_some());
    cells.map(|at| at.to_string()).collect()
}
