//! Boards drawn before and after a move.
//!
//! Spaces part the rows. `-`, `|`, `+` and `@` are the row, column, bomb and colour specials, and
//! `!` is any other. Those drawn on a starting board have colour 9. Letters are mere filling.

use tilefall::cascade::BlockerId;
use tilefall::event::{Event, Layer, Scene};
use tilefall::game::{EventOf, laws};
use tilefall::match3::{Boosters, Goal, Level, Match3, Note, Placement, Setup, Tile};
use tilefall::{Game, Grid, Pos, View};

const SPECIALS: [(char, &str); 4] = [('-', "row"), ('|', "column"), ('+', "bomb"), ('@', "colour")];

/// Puts each row on its own line.
pub fn lines(drawing: &str) -> String {
    drawing.split_whitespace().flat_map(|row| [row, "\n"]).collect()
}

/// A level without refill that its first points win, so that no reshuffle hides what a move did.
pub fn still(drawing: &str) -> Level {
    let grid = Grid::from_text(&lines(drawing), Some).unwrap();
    let name =
        |symbol| SPECIALS.iter().find(|special| special.0 == symbol).map(|special| special.1);
    let placed = grid.enumerate().filter_map(|(at, &cell)| Some(Placement::new(at, name(cell)?)));
    Level::new(grid.to_text(|&cell| if name(cell).is_some() { '9' } else { cell }))
        .placed(Vec::from_iter(placed))
        .refill(false)
        .goals([Goal::Score(1)])
        .boosters(Boosters::default().hammer(9))
}

pub fn start(level: Level) -> Match3 {
    Match3::new(Setup::from(level)).unwrap()
}

fn draw(scene: &Scene<Tile>, size: &Grid<Option<Tile>>) -> String {
    let symbol = |at| match scene.get(Layer::TILE, at) {
        Some(Tile::Plain(colour)) => colour.symbol().to_ascii_lowercase(),
        Some(Tile::Special(kind, _)) => SPECIALS.get(kind.index()).map_or('!', |special| special.0),
        Some(Tile::Item) => '*',
        Some(Tile::Blocker(BlockerId::CRATE, _)) => '=',
        Some(_) => '#',
        None if scene.get(Layer::FLOOR, at).is_none() => '_',
        None => '.',
    };
    let cells: Vec<char> = size.positions().map(symbol).collect();
    Vec::from_iter(cells.chunks(size.width()).map(String::from_iter)).join(" ")
}

pub fn board(game: &Match3) -> String {
    draw(&game.scene().unwrap(), game.cells())
}

/// What one move did.
pub struct Played {
    pub game: Match3,
    pub events: Vec<EventOf<Match3>>,
    /// The board after the first wave, before anything falls.
    pub struck: String,
    /// The board at rest.
    pub after: String,
}

impl Played {
    pub fn notes(&self) -> impl Iterator<Item = Note> {
        self.events.iter().filter_map(|event| match event {
            Event::Note(note) => Some(*note),
            _ => None,
        })
    }

    pub fn met_goal(&self, goal: usize) -> bool {
        self.notes().any(|note| matches!(note, Note::GoalMet { index, .. } if index == goal))
    }

    pub fn had_wave(&self, wave: u32) -> bool {
        self.notes().any(|note| matches!(note, Note::Wave { number, .. } if number == wave))
    }

    pub fn has(&self, note: Note) -> bool {
        self.notes().any(|other| other == note)
    }

    /// Those of the blocker in one layer of a cell, or 0.
    pub fn hit_points(&self, layer: Layer, at: Pos) -> u8 {
        self.game.board().get(layer, at).and_then(Tile::hit_points).unwrap_or(0)
    }

    /// Where specials fired, in order.
    pub fn fired(&self) -> Vec<String> {
        let place = |note| if let Note::Fired { at, .. } = note { Some(at) } else { None };
        self.notes().filter_map(place).map(|at: Pos| at.to_string()).collect()
    }

    pub fn then(&self, mv: &str) -> Self {
        play_on(self.game.clone(), mv)
    }
}

#[track_caller]
pub fn play(level: Level, mv: &str) -> Played {
    play_on(start(level), mv)
}

/// Plays a move that must be accepted, and checks the laws on the way.
#[track_caller]
pub fn play_on(mut game: Match3, mv: &str) -> Played {
    let (mv, mut events) = (mv.parse().unwrap(), Vec::new());
    let mut scene = game.scene().unwrap();
    laws::check_move(&mut game.clone(), mv).unwrap();
    game.play(mv, &mut events).unwrap();
    let wave = events
        .iter()
        .position(|event| matches!(event, Event::Note(Note::Wave { number: 1, .. })))
        .unwrap_or(0);
    let is_later = |event: &EventOf<Match3>| match event {
        Event::Spawn { from, to, .. } => from != to,
        _ => matches!(event, Event::Move { .. } | Event::Note(Note::Wave { number: 2, .. })),
    };
    let end = events[wave..].iter().position(is_later).map_or(events.len(), |ahead| wave + ahead);
    scene.apply(&events[..end]).unwrap();
    Played { struck: draw(&scene, game.cells()), after: board(&game), game, events }
}
