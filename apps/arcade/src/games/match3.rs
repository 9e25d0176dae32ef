//! Match-3: drag a tile, or pick it and then its neighbour.

use tilefall::cascade::{Move, MoveError, Note, Tile};
use tilefall::event::Layer;
use tilefall::match3::{Match3, Swap, SwapInput};
use tilefall::play::Timeline;
use tilefall::{Event, Pos};

use super::level::Way;
use crate::art::Art;
use crate::board::Board;
use crate::cabinet::{Gesture, Marks};
use crate::wording::Line;

#[derive(Default)]
pub struct Swapper {
    held: Option<Pos>,
    /// The tile that the present press has put down. It can still be dragged.
    put_down: Option<Pos>,
}

impl Way for Swapper {
    type Input = SwapInput;

    const TITLE: &str = "Match-3";
    const MOTTO: &str = "Swap and cascade";
    const HELP: &str = "Swap neighbours to line up three or more.";
    const CLEAR: &str = "match";
    const FIRING: &str =
        "Match a special to fire it, or swap two. A colour special swaps with any tile.";
    const MATCHES_LINES: bool = true;
    const EMBLEM: [Art; 3] = [Art::Gem(3), Art::Rainbow, Art::Gem(0)];
    const TILE: fn(usize) -> Art = Art::Gem;
    const LEVELS: &[&str] = &[
        include_str!("../../../../examples/levels/match3.toml"),
        include_str!("../../../../examples/levels/match3-campaign.toml"),
        include_str!("../../../../examples/levels/match3-elements.toml"),
    ];

    fn take(&mut self, game: &Match3, gesture: Gesture) -> Result<Option<Move<Swap>>, MoveError> {
        let swap = |from, to| (None, Some(Move::Play(Swap { from, to })));
        let can_fire = |at| game.preview(Move::Fire(at)).is_ok();
        let is_dragging = matches!(gesture, Gesture::Point(_) | Gesture::Enter(_));
        let put_down = self.put_down.take_if(|_| !is_dragging);
        let dragged = put_down.filter(|_| matches!(gesture, Gesture::Flick(_)));
        let mv;
        (self.held, mv) = match (self.held.or(dragged), gesture) {
            (_, Gesture::Cancel) => (None, None),
            (Some(from), Gesture::Arrow(way)) => swap(from, from + way),
            (Some(from), Gesture::Flick(to)) => swap(from, to),
            (Some(from), Gesture::Select(to)) if from.direction_to(to).is_some() => swap(from, to),
            (Some(at), Gesture::Release) if can_fire(at) => (None, Some(Move::Fire(at))),
            (Some(at), Gesture::Select(again)) if at == again && can_fire(at) => {
                (None, Some(Move::Fire(at)))
            }
            (Some(at), Gesture::Select(again)) if at == again => {
                self.put_down = Some(at);
                (None, None)
            }
            (_, Gesture::Select(at)) => (game.board().tile(at).map(|_| at), None),
            (held, _) => (held, None),
        };
        Ok(mv)
    }

    fn objection(timeline: &Timeline<Tile, Note>, swap: Swap) -> Option<&'static str> {
        let is_apart = timeline.is_realigning(Layer::TILE, [swap.from, swap.to]);
        match timeline.is_forming(Layer::TILE, swap.to) {
            true => Some("That tile is still changing."),
            false => is_apart.then_some("That tile lands beside another. Swap it then."),
        }
    }

    fn draw_over(&self, _: &Match3, board: &Board, marks: Marks<Swap>) {
        marks
            .hint
            .iter()
            .flat_map(|swap| [swap.from, swap.to])
            .for_each(|cell| board.suggest(cell));
        self.held.into_iter().for_each(|cell| board.highlight(cell));
    }

    fn lessons(game: &Match3) -> Vec<Line> {
        let squares = Line::new(Art::Gem(2), "A square of four matches too.");
        let lines = [Line::new(Art::Gem(0), Self::HELP)].into_iter();
        lines.chain(game.board().rules().squares.then_some(squares)).collect()
    }

    fn is_busy(&self) -> bool {
        self.held.is_some()
    }

    /// A swap that matches nothing goes there and back.
    fn rebuff(Swap { from, to }: Swap, reason: &MoveError) -> Vec<Event<Tile, Note>> {
        let MoveError::NoMatch { .. } = reason else { return Vec::new() };
        let slide = |from, to| Event::moved(Layer::TILE, from, to);
        vec![slide(from, to), slide(to, from), Event::Step, slide(from, to), slide(to, from)]
    }
}
