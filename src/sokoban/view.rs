//! The game as a host draws it.

use super::{Cell, Sokoban, Tile};
use crate::event::{Layer, Layout, Placed};
use crate::game::View;
use crate::region::GroupFinder;

impl View for Sokoban {
    fn layout(&self) -> Layout {
        Layout::from(self.cells())
    }

    fn tiles(&self) -> impl Iterator<Item = Placed<Tile>> {
        let mut ground = self.cells().map(|_| None);
        self.floor(&mut GroupFinder::default()).paint(&mut ground, Some(Tile::Floor));
        self.cells().enumerate().zip(ground).flat_map(|((at, &cell), floor)| {
            let ground = match cell {
                Cell::Wall => Some(Tile::Wall),
                _ if cell.is_goal() => Some(Tile::Goal),
                _ => floor,
            };
            let piece = match cell {
                _ if cell.has_box() => Some(Tile::box_on(cell)),
                _ => cell.has_player().then_some(Tile::Player),
            };
            let layers = [(Layer::FLOOR, ground), (Layer::TILE, piece)];
            layers.into_iter().filter_map(move |(layer, tile)| Some(Placed::new(layer, at, tile?)))
        })
    }
}
