//! The library's small types as data, and back.

use tilefall::cascade::{self, view::Sort};
use tilefall::{Status, event};

use crate::data::{Layer, Layout, Loss, Phase, Point, Pos, Tile};

impl From<tilefall::Pos> for Pos {
    fn from(tilefall::Pos { x, y }: tilefall::Pos) -> Self {
        Self { x, y }
    }
}

impl From<Pos> for tilefall::Pos {
    fn from(Pos { x, y }: Pos) -> Self {
        Self::new(x, y)
    }
}

impl From<event::Point> for Point {
    fn from(point: event::Point) -> Self {
        let [x, y] = [point.x, point.y].map(|units| units as f64 / event::Point::CELL as f64);
        Self { x, y }
    }
}

impl From<Point> for event::Point {
    fn from(point: Point) -> Self {
        let [x, y] = [point.x, point.y].map(|cells| (cells * Self::CELL as f64) as i64);
        Self::new(x, y)
    }
}

impl From<event::Layer> for Layer {
    fn from(layer: event::Layer) -> Self {
        match layer {
            event::Layer::FLOOR => Self::Floor,
            event::Layer::FLOORING => Self::Flooring,
            event::Layer::UNDER => Self::Under,
            event::Layer::COVER => Self::Cover,
            _ => Self::Tile,
        }
    }
}

impl From<event::Layout> for Layout {
    fn from(layout: event::Layout) -> Self {
        Self {
            width: layout.width(),
            height: layout.height(),
            parity: layout.parity(),
            has_short_rows: layout.has_short_rows(),
            ceiling: layout.ceiling(),
        }
    }
}

impl From<Status> for Phase {
    fn from(status: Status) -> Self {
        match status {
            Status::Playing => Self::Playing,
            Status::Won => Self::Won,
            Status::Lost => Self::Lost,
        }
    }
}

pub(super) fn phase_and_loss(phase: cascade::Phase) -> (Phase, Option<Loss>) {
    match phase {
        cascade::Phase::Offer => (Phase::Offer, None),
        cascade::Phase::Stuck => (Phase::Stuck, None),
        cascade::Phase::Lost(loss) => {
            let loss = match loss {
                cascade::Loss::OutOfMoves => Loss::OutOfMoves,
                cascade::Loss::OutOfTime => Loss::OutOfTime,
                cascade::Loss::Countdown => Loss::Countdown,
                cascade::Loss::Reaction => Loss::Reaction,
                _ => Loss::Unplayable,
            };
            (Phase::Lost, Some(loss))
        }
        _ => (phase.status().into(), None),
    }
}

impl Tile {
    /// A tile of one cell that counts nothing.
    pub(super) fn simple(name: &str, sort: Sort, colour: Option<tilefall::Colour>) -> Self {
        Self {
            name: name.into(),
            sort,
            text: String::new(),
            colour: colour.map(tilefall::Colour::symbol),
            symbol: None,
            hit_points: None,
            count: None,
            is_fuse: false,
            needs: Vec::new(),
            footprint: vec![Pos { x: 0, y: 0 }],
            part: 0,
            has_parts: false,
            hides: false,
        }
    }
}
