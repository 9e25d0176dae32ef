//! Block Blast: put each of three pieces on the board, and full rows and columns go.

use tilefall::event::{Event, Layout, NoNote, Placed, Sink, relay};
use tilefall::game::Score;
use tilefall::pass::{self, loose_if_some};
use tilefall::piece::{FitError, Piece};
use tilefall::{Game, Grid, Pos, Rng, Status, View};

use crate::{common, playthrough, tiles_in};

const KINDS: [&str; 8] =
    ["##", "#####", "##\n##", "##\n#.", "###\n#..", "###\n.#.", ".##\n##.", "#.\n.#"];

#[derive(Debug, thiserror::Error)]
enum Refusal {
    #[error("slot {0} holds no piece")]
    NoPiece(usize),
    #[error(transparent)]
    NoRoom(#[from] FitError),
}

#[derive(Clone, Debug, PartialEq)]
struct BlockBlast {
    cells: Grid<Option<u32>>,
    /// The pieces on offer, each with its colour.
    tray: [Option<(Piece, u32)>; 3],
    rng: Rng,
    score: Score,
}

impl BlockBlast {
    fn new(seed: u64) -> Self {
        let (cells, rng) = (Grid::filled(8, 8, None).unwrap(), Rng::new(seed));
        let mut game = Self { cells, tray: [None; 3], rng, score: Score::default() };
        game.deal();
        game
    }

    fn deal(&mut self) {
        let kinds = KINDS.iter().map(|drawing| drawing.parse().unwrap());
        let pieces = Vec::from_iter(kinds.flat_map(Piece::orientations));
        self.tray = [(); 3].map(|()| Some((*self.rng.choose(&pieces)?, self.rng.below(6))));
    }

    fn moves(&self) -> impl Iterator<Item = (usize, Pos)> {
        let offers = (0..).zip(self.tray).filter_map(|(slot, offer)| Some((slot, offer?.0)));
        offers
            .flat_map(|(slot, it)| it.places(&self.cells, loose_if_some).map(move |at| (slot, at)))
    }
}

impl Game for BlockBlast {
    /// A slot of the tray, and a place for its piece.
    type Move = (usize, Pos);
    type Tile = u32;
    type Note = NoNote;
    type Error = Refusal;

    fn legal_moves(&self, out: &mut Vec<Self::Move>) {
        *out = self.moves().collect();
    }

    fn play(
        &mut self,
        (slot, at): Self::Move,
        events: &mut (impl Sink<Event<u32>> + ?Sized),
    ) -> Result<(), Refusal> {
        let (piece, colour) =
            self.tray.get(slot).copied().flatten().ok_or(Refusal::NoPiece(slot))?;
        let (cells, role) = (&mut self.cells, loose_if_some);
        piece.place(cells, at, role, |_| Some(colour), &mut relay(events, |cell| cell))?;
        events.emit(Event::Step);
        let cleared = pass::clear_full_lines(cells, role, None, &mut relay(events, |cell| cell));
        let points = piece.len() + 10 * (cleared.rows + cleared.columns).pow(2);
        self.score.add(points as i64, Some(at), events);
        self.tray[slot] = None;
        if self.tray == [None; 3] {
            self.deal();
        }
        Ok(())
    }

    fn status(&self) -> Status {
        if self.moves().next().is_some() { Status::Playing } else { Status::Lost }
    }

    fn score(&self) -> i64 {
        self.score.get()
    }
}

impl View for BlockBlast {
    fn layout(&self) -> Layout {
        Layout::from(&self.cells)
    }

    fn tiles(&self) -> impl Iterator<Item = Placed<u32>> {
        tiles_in(&self.cells)
    }
}

#[test]
fn whole_games_keep_the_laws_and_can_be_animated() {
    let stray = |_: &_, rng: &mut Rng| (rng.below(4) as usize, common::near(8, 8, rng));
    let ends = (0..10).map(|seed| playthrough::check(BlockBlast::new(seed), stray));
    let with_a_clear = ends.filter(|end| end.score() > end.tiles().count() as i64);
    assert!(with_a_clear.count() > 0);
}

#[test]
fn a_row_and_a_column_that_one_piece_fills_go_together() {
    let cells = Grid::from_text("..1\n.2.\n3.4", |symbol| Some(symbol.to_digit(10))).unwrap();
    let offer = |drawing: &str| Some((drawing.parse().unwrap(), 5));
    let tray = [offer("##\n#."), offer("##\n##"), None];
    let mut game = BlockBlast { cells, tray, ..BlockBlast::new(0) };
    game.play((0, Pos::new(0, 0)), &mut ()).unwrap();
    let left = Vec::from_iter(game.tiles().map(|placed| placed.tile));
    assert_eq!((left, game.score(), game.status()), (vec![2, 4], 3 + 40, Status::Lost));
}
