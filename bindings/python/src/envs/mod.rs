//! Games for agents: an action is a number, and an observation is arrays.
//!
//! The host's moves are text and its views are data, which costs more than the move. So these use the
//! library's own types, and take only their setups from the host.

mod batch;
mod bubble;
mod cascade;
mod link;
mod samegame;
mod sokoban;

use tilefall::game::Progress;
use tilefall::{Colour, Grid, Pos, Recordable, Status};

pub use batch::Batch;

/// A game in play, as an agent has it.
trait Episode: Send + Sized + 'static {
    type Game: Recordable<Move: ToString + Send, Setup: Send> + Send;

    /// The names of the planes of its board.
    const PLANES: &[&str];

    fn seed(setup: &mut <Self::Game as Recordable>::Setup, seed: u64);

    fn new(game: Self::Game) -> Self;

    fn game(&self) -> &Self::Game;

    /// Of the largest board that the level has.
    fn size(&self) -> Size;

    fn actions(size: Size) -> usize;

    fn counter_names(&self) -> Vec<String>;

    /// Says whether the rules took the action. If not, nothing has changed.
    fn act(&mut self, action: usize, size: Size, played: &mut Played<Self>) -> bool;

    /// Writes only what a player can see.
    fn observe(&mut self, seen: &mut Observation<'_>);

    /// How much of the level is done, from 0 to 1.
    fn progress(&self) -> f64;
}

type Played<E> = Vec<<<E as Episode>::Game as tilefall::Game>::Move>;

#[derive(Clone, Copy)]
struct Size {
    width: usize,
    height: usize,
}

impl Size {
    const fn cells(self) -> usize {
        self.width * self.height
    }

    const fn index(self, at: Pos) -> usize {
        at.y as usize * self.width + at.x as usize
    }

    /// The plane and the cell of an action.
    const fn split(self, action: usize) -> (usize, Pos) {
        let cell = action % self.cells();
        (action / self.cells(), Pos::new((cell % self.width) as i32, (cell / self.width) as i32))
    }
}

/// One game's part of the arrays. It starts as zeros.
struct Observation<'a> {
    size: Size,
    board: &'a mut [u8],
    counters: &'a mut [i32],
    mask: &'a mut [i8],
}

impl Observation<'_> {
    #[inline]
    fn set(&mut self, plane: usize, at: Pos, value: u8) {
        self.board[plane * self.size.cells() + self.size.index(at)] = value;
    }

    #[inline]
    fn draw<T>(&mut self, plane: usize, cells: &Grid<T>, code: impl Fn(&T) -> u8) {
        let rows = self.board[plane * self.size.cells()..].chunks_mut(self.size.width.max(1));
        for (codes, cells) in rows.zip(cells.rows()) {
            codes.iter_mut().zip(cells).for_each(|(out, cell)| *out = code(cell));
        }
    }

    #[inline]
    fn allow(&mut self, plane: usize, at: Pos) {
        self.mask[plane * self.size.cells() + self.size.index(at)] = 1;
    }

    /// A limit that the level does not have is -1.
    fn count(&mut self, values: impl IntoIterator<Item = Option<u64>>) {
        for (counter, value) in self.counters.iter_mut().zip(values) {
            *counter = value.map_or(-1, |it| it.try_into().unwrap_or(i32::MAX));
        }
    }
}

fn colour_code(colour: Option<Colour>) -> u8 {
    colour.map_or(0, |it| it.index() as u8 + 1)
}

fn goal_names(goals: usize) -> impl Iterator<Item = String> {
    (0..goals).map(|index| format!("goal_{index}_left"))
}

fn left<G>(goal: Progress<G>) -> Option<u64> {
    Some(goal.needed - goal.done)
}

/// Each goal counts the same. With none, there is no progress before the win.
fn share_done<G>(status: Status, goals: impl Iterator<Item = Progress<G>>) -> f64 {
    let share =
        |it: Progress<G>| if it.needed == 0 { 1.0 } else { it.done as f64 / it.needed as f64 };
    let (sum, count) = goals.fold((0.0, 0_u32), |(sum, count), it| (sum + share(it), count + 1));
    if status == Status::Won { 1.0 } else { sum / f64::from(count.max(1)) }
}

/// Plays a move, and notes it if the rules take it.
fn play<G: tilefall::Game>(game: &mut G, mv: G::Move, played: &mut Vec<G::Move>) -> bool {
    game.play(mv, &mut ()).map(|()| played.push(mv)).is_ok()
}
