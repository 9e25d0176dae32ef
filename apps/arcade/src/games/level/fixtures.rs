//! What is built into a board, as far as the animation has come, and how it looks: gravity, belts,
//! exits, portals, cannons, and the walls and ropes between cells.

use macroquad::prelude::{Color, Rect, Vec2, WHITE};
use tilefall::cascade::view::{CellView, GameView};
use tilefall::cascade::{Effect, Level, Note, Spawner, Tile};
use tilefall::event::Layer;
use tilefall::{Direction, Event, Pos};

use super::lessons::effects;
use super::{PuzzleOf, Way};
use crate::art::{Art, GOLD, INK, Look, PAPER, Piece};
use crate::board::{Board, centre};
use crate::layout::around;

const BELT: Color = Color::from_hex(0x5f6488);
const PULL: Color = Color::from_hex(0x9fe4ff);
/// The hues of the portals, in turn. Both ends of one have the same.
const PORTAL_HUES: [usize; 6] = [6, 5, 4, 3, 2, 0];
const CANNON_SIZE: f32 = 0.62;

fn unit(way: Direction) -> Vec2 {
    way.delta().map(|n| n as f32).into()
}

/// The point that lies this far from a cell's centre, the way that its tile falls.
fn downstream(cell: &CellView, by: f32) -> Vec2 {
    centre(cell.at) + unit(cell.gravity) * by
}

pub struct Fixtures {
    view: GameView,
    /// The walls, and the ropes with their hit points.
    edges: Vec<([Pos; 2], Option<u8>)>,
    cannons: Vec<Pos>,
    can_gravity_turn: bool,
}

impl Fixtures {
    /// `level` is the screen that the game has reached.
    pub fn of<W: Way>(game: &PuzzleOf<W>, level: &Level) -> Self {
        let (view, board) = (game.view(), game.board());
        let spawner = |at| {
            let find = |fits: &dyn Fn(&Spawner) -> bool| level.spawners.iter().find(|it| fits(it));
            find(&|it| it.at.contains(&at)).or_else(|| find(&|it| it.at.is_empty()))
        };
        let spawners = view.cells.iter().filter(|cell| cell.is_spawner).map(|cell| cell.at);
        Self {
            cannons: spawners
                .filter(|&at| spawner(at).is_some_and(|it| it.cannon.is_some()))
                .collect(),
            edges: board.edges().iter().map(|edge| (edge.between, edge.hit_points())).collect(),
            can_gravity_turn: effects::<W>(game, level).any(|it| matches!(it, Effect::Gravity(_))),
            view,
        }
    }

    pub fn follow(&mut self, event: &Event<Tile, Note>) {
        let cells = self.view.cells.iter_mut();
        match *event {
            Event::Note(Note::GravityTurned { at, to, .. }) => {
                cells.filter(|it| at.is_none_or(|at| at == it.at)).for_each(|it| it.gravity = to);
            }
            Event::Change { layer: Layer::FLOOR, at, new, .. } => {
                cells.filter(|it| it.at == at).for_each(|it| it.is_exit = new == Tile::Exit);
            }
            Event::Note(Note::RopeWorn { between: [a, b], left, .. }) => {
                self.edges.retain(|(between, _)| *between != [a, b] && *between != [b, a]);
                self.edges.extend((left > 0).then_some(([a, b], Some(left))));
            }
            _ => {}
        }
    }

    /// The columns and rows of the board, and of the cannons that stand outside it.
    pub fn area(&self) -> Rect {
        let cells = Rect::new(-0.5, -0.5, self.view.width as f32, self.view.height as f32);
        let cannons = self.cannons().map(|(at, _)| around(at, Vec2::splat(CANNON_SIZE)));
        cannons.fold(cells, Rect::combine_with)
    }

    fn cells(&self) -> impl Iterator<Item = &CellView> + Clone {
        self.view.cells.iter().filter(|cell| !cell.is_hole)
    }

    /// Where each stands, and which way it points.
    fn cannons(&self) -> impl Iterator<Item = (Vec2, Direction)> {
        let cells = self.cannons.iter().filter_map(|&at| self.view.cell(at));
        cells.map(|cell| (downstream(cell, -0.68), cell.gravity))
    }

    pub fn draw_belts(&self, board: &Board) {
        for cell in self.cells().filter(|cell| cell.belt.is_some()) {
            board.stamp(Art::Plate, centre(cell.at), 1.0, 0.0, BELT);
        }
    }

    /// Draws what lies between two cells.
    pub fn draw_borders(&self, board: &Board) {
        self.draw_gravity(board);
        for cell in self.cells() {
            if let Some(way) = cell.belt.map(|belt| unit(belt.direction)) {
                let border = centre(cell.at) + way * (0.46 + 0.06 * board.pulse());
                board.stamp(Art::Arrow, border, 0.34, way.to_angle(), GOLD);
            }
            if cell.is_exit {
                let (angle, green) = (unit(cell.gravity).to_angle(), Art::Gem(2).colour());
                board.stamp(Art::Arrow, downstream(cell, 0.48), 0.42, angle, green);
            }
        }
        self.draw_jumps(board);
        for (at, way) in self.cannons() {
            board.stamp(Art::named("cannon"), at, CANNON_SIZE, unit(way).to_angle(), WHITE);
        }
        self.draw_edges(board);
    }

    /// Where all tiles fall one way, arrows at the end of each lane are enough.
    fn draw_gravity(&self, board: &Board) {
        let all_fall = |way| self.cells().all(|cell| cell.gravity == way);
        if all_fall(Direction::Down) && !self.can_gravity_turn {
            return;
        }
        let is_even = Direction::ALL.into_iter().any(all_fall);
        let is_last =
            |cell: &CellView| self.view.cell(cell.at + cell.gravity).is_none_or(|it| it.is_hole);
        for cell in self.cells().filter(|cell| !is_even || is_last(cell)) {
            let (at, size) =
                (downstream(cell, 0.46 + 0.04 * board.pulse()), if is_even { 0.42 } else { 0.28 });
            board.stamp(Art::Chevron, at, size, unit(cell.gravity).to_angle(), PULL);
        }
    }

    /// Marks both ends of each portal, and of each belt that goes on elsewhere.
    fn draw_jumps(&self, board: &Board) {
        let portals = self.cells().filter_map(|cell| {
            let other = self.view.cell(cell.portal_to?)?;
            Some([(cell.at, cell.gravity), (other.at, other.gravity)])
        });
        let belts = self.cells().filter_map(|cell| {
            let belt = cell.belt.filter(|belt| belt.to != cell.at + belt.direction)?;
            Some([(cell.at, belt.direction), (belt.to, self.view.cell(belt.to)?.belt?.direction)])
        });
        for (ends, &hue) in portals.chain(belts).zip(PORTAL_HUES.iter().cycle()) {
            for ((at, way), side) in ends.into_iter().zip([0.52, -0.52]) {
                let (border, angle) = (centre(at) + unit(way) * side, unit(way).perp().to_angle());
                board.stamp(Art::Portal, border, 1.0, angle, Art::Gem(hue).colour());
            }
        }
    }

    fn draw_edges(&self, board: &Board) {
        let edges = self.edges.iter().map(|&(between, hit_points)| {
            let [a, b] = between.map(centre);
            (a.midpoint(b), b - a, hit_points)
        });
        for (width, colour) in [(0.2, INK), (0.11, PAPER)] {
            for (middle, across, _) in edges.clone().filter(|edge| edge.2.is_none()) {
                let half = across.perp() / 2.0;
                board.stroke(middle - half, middle + half, width, colour);
            }
        }
        for (middle, across, hit_points) in edges.filter(|edge| edge.2.is_some()) {
            board.stamp(Art::named("rope"), middle, 1.0, across.to_angle(), WHITE);
            if let Some(left @ 2..) = hit_points {
                let size = Vec2::splat(0.36 * board.camera.step.x);
                board.ui.piece(
                    Piece::whole(Look::counter(left)),
                    board.camera.to_screen(middle),
                    size,
                    0.0,
                    1.0,
                );
            }
        }
    }
}
