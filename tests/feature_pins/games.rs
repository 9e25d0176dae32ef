//! How a pinned game chooses its moves, and how its state is written. Both are frozen.
//!
//! `Debug` text, `Hash` values and hints may change in a release, so none of them is used.

use std::fmt::Display;
use std::str::FromStr;

use tilefall::bubble::Bubble;
use tilefall::cascade::{BlockerId, Input, Loss, Mechanic, Phase, Puzzle, Tile};
use tilefall::diamond_dash::DiamondDash;
use tilefall::game::Recordable;
use tilefall::{Direction, Game, Grid, Pos, Rng, View};

pub trait Pinned: Recordable<Move: Display + FromStr> {
    /// A move that the game may not list, and may refuse.
    fn unlisted_move(&self, rng: &mut Rng) -> String;

    /// The board, and the counters that a host shows beside it.
    fn state(&self) -> String;

    /// What the player has achieved. A field that is only shown leaves this as it is.
    fn result(&self) -> String {
        format!("{} {}", self.score(), self.status())
    }
}

fn any_cell<T>(cells: &Grid<T>, rng: &mut Rng) -> Pos {
    Pos::new(rng.below(cells.width() as u32) as i32, rng.below(cells.height() as u32) as i32)
}

fn tile_text(tile: Tile) -> String {
    let colour = tile.colour().map_or('-', |colour| colour.symbol());
    let kind = match tile {
        Tile::Plain(_) => "plain".into(),
        Tile::Special(kind, _) => format!("special {}", kind.index()),
        Tile::Item => "item".into(),
        Tile::Blocker(BlockerId::CRATE, state) => format!("crate {}", state.hit_points),
        Tile::Wall => "wall".into(),
        Tile::Blocker(BlockerId::JELLY, state) => format!("jelly {}", state.hit_points),
        Tile::Blocker(BlockerId::COVER, state) => format!("cover {}", state.hit_points),
        Tile::Floor => "floor".into(),
        Tile::Exit => "exit".into(),
        Tile::Blocker(kind, state) => {
            let corner = state.part.map_or(4, |part| part.index());
            format!("blocker {} {} {} {corner}", kind.index(), state.hit_points, state.count)
        }
        _ => panic!("no pinned level has {tile:?}"),
    };
    format!("{kind} {colour}")
}

impl<I: Input<Move: Display + FromStr<Err: Display>>, M: Mechanic> Pinned for Puzzle<I, M> {
    fn unlisted_move(&self, rng: &mut Rng) -> String {
        let cells = self.cells();
        let is_special = |&at: &Pos| matches!(cells[at], Some(Tile::Special(..)));
        let specials = Vec::from_iter(cells.positions().filter(is_special));
        let at = any_cell(cells, rng);
        let ways = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
        let next = at + *rng.choose(&ways).unwrap();
        let last = next + *rng.choose(&ways).unwrap();
        match rng.below(10) {
            0 => format!("hammer:{at}"),
            1 => "shuffle".into(),
            2 => "extra".into(),
            3 | 4 => format!("fire:{}", rng.choose(&specials).unwrap_or(&at)),
            5 | 6 => format!("grant:{}", rng.choose(&["hammer", "shuffle", "extra"]).unwrap()),
            _ if I::NAME == "collapse" => at.to_string(),
            _ if I::NAME == "link" => format!("{at}-{next}-{last}"),
            _ => format!("{at}-{next}"),
        }
    }

    fn state(&self) -> String {
        // `tiles` promises no order.
        let mut tiles = Vec::from_iter(self.tiles());
        tiles.sort_by_key(|placed| (placed.at.y, placed.at.x, placed.layer.depth()));
        let tiles = tiles.iter().map(|placed| {
            format!("{} {} {};", placed.at, placed.layer.depth(), tile_text(placed.tile))
        });
        let goals = self.goals().map(|goal| format!("{}/{};", goal.done, goal.needed));
        let stocks = [self.boosters(), self.board().grants()]
            .map(|stock| format!("{} {} {};", stock.hammer, stock.shuffle, stock.extra));
        let moves = self.moves_left().map_or(-1, i64::from);
        let limits = format!("{moves} {}", self.board().offers());
        tiles.chain(goals).chain(stocks).chain([limits]).collect()
    }

    fn result(&self) -> String {
        let phase = match self.phase() {
            Phase::Playing => "playing",
            Phase::Offer => "offer",
            Phase::Stuck => "stuck",
            Phase::Won => "won",
            Phase::Lost(Loss::OutOfMoves) => "out of moves",
            Phase::Lost(Loss::Unplayable) => "unplayable",
            Phase::Lost(Loss::Countdown) => "countdown",
            other => panic!("no pinned game reaches {other:?}"),
        };
        format!("{} {} {phase} {}", self.score(), self.status(), self.board().stars())
    }
}

impl Pinned for Bubble {
    fn unlisted_move(&self, rng: &mut Rng) -> String {
        format!("{}.{}", rng.below(161) as i32 - 80, rng.below(10))
    }

    fn state(&self) -> String {
        let queue = String::from_iter(self.queue().iter().map(|colour| colour.symbol()));
        let goals = String::from_iter(self.goals().map(|goal| format!("{};", goal.left())));
        let shots = self.shots_left().map_or(-1, i64::from);
        format!("{} {queue} {goals} {shots} {}", self.field(), self.hidden_rows())
    }
}

impl Pinned for DiamondDash {
    fn unlisted_move(&self, rng: &mut Rng) -> String {
        // Some come before the least gap, most within the grace, and some after it.
        format!("{}@{}", any_cell(self.cells(), rng), self.elapsed_ms() + rng.below(600))
    }

    fn state(&self) -> String {
        format!("{} {}", self.cells(), self.elapsed_ms())
    }
}

/// Tries a few unlisted moves, and plays a listed one if the game takes none of them.
/// Returns the move that was played, or `None` if the game is over.
pub fn play_one<G: Pinned>(game: &mut G, listed: &[G::Move], rng: &mut Rng) -> Option<G::Move> {
    let fallback = *rng.choose(listed)?;
    // A game that waits lists only `give-up`, and should not always end there.
    let tries = if fallback.to_string() == "give-up" { 16 } else { rng.below(4) };
    for _ in 0..tries {
        let mv = game.unlisted_move(rng).parse().ok();
        if mv.is_some_and(|mv| game.play(mv, &mut ()).is_ok()) {
            return mv;
        }
    }
    assert!(game.play(fallback, &mut ()).is_ok(), "{fallback} is listed, but refused");
    Some(fallback)
}
