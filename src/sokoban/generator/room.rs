//! The walls and goals of a level.

use alloc::vec::Vec;

use super::Brief;
use crate::grid::{Bounds, Direction, Grid, Neighbourhood, Pos};
use crate::region::{FindGroups, GroupFinder};
use crate::rng::Rng;
use crate::sokoban::{Cell, Setup, Sokoban};

/// Squares of 3×3 cells, row by row, each of which is turned and mirrored at random.
const TEMPLATES: [&[u8; 9]; 12] = [
    b"---------",
    b"#--------",
    b"-#-------",
    b"----#----",
    b"##-------",
    b"-#--#----",
    b"#---#----",
    b"#-#------",
    b"#-------#",
    b"##-#-----",
    b"###------",
    b"##-##----",
];

/// Open floor of this size, either way round, adds positions and no interest.
const OPEN_AREA: (i32, i32) = (4, 3);

/// The least floor, for each box and beside those.
const FLOOR_PER_BOX: usize = 3;
const SPARE_FLOOR: usize = 6;

/// Walls, floor and goals. The floor is connected, and has no dead end.
#[derive(Clone)]
pub(super) struct Room {
    pub cells: Grid<Cell>,
}

impl Room {
    /// `None` if this draw leaves too little floor.
    pub fn new(brief: &Brief, rng: &mut Rng) -> Option<Self> {
        let mut room = Self { cells: Grid::filled(brief.width, brief.height, Cell::Wall).ok()? };
        let (left, top) = (1 - rng.below(3) as i32, 1 - rng.below(3) as i32);
        for y in (top..brief.height as i32).step_by(3) {
            for x in (left..brief.width as i32).step_by(3) {
                room.stamp(Pos::new(x, y), rng)?;
            }
        }
        while let Some(corner) = room.open_area() {
            room.cells[Pos::new(corner.x + rng.below(3) as i32, corner.y + rng.below(3) as i32)] =
                Cell::Wall;
        }
        room.keep_floor_around(*rng.choose(&room.positions_of(Cell::Floor))?);
        if room.positions_of(Cell::Floor).len() < FLOOR_PER_BOX * brief.boxes + SPARE_FLOOR {
            return None;
        }
        (0..brief.boxes).try_for_each(|_| room.add_goal(rng))?;
        Some(room)
    }

    /// The room with one goal moved, or one wall added, removed or moved. `None` if that spoils it.
    pub fn changed(&self, rng: &mut Rng) -> Option<Self> {
        let (mut room, goals) = (self.clone(), self.positions_of(Cell::Goal));
        let change = rng.below(5);
        if change < 2 {
            room.cells[*rng.choose(&goals)?] = Cell::Floor;
            room.add_goal(rng)?;
        }
        if change == 2 || change == 4 {
            room.cells[*rng.choose(&self.positions_of(Cell::Floor))?] = Cell::Wall;
        }
        if change >= 3 {
            let mut walls = self.positions_of(Cell::Wall);
            walls.retain(|&at| self.is_inner(at) && self.exits(at) >= 2);
            room.cells[*rng.choose(&walls)?] = Cell::Floor;
        }
        room.keep_floor_around(*room.positions_of(Cell::Goal).first()?);
        let is_sound = room.positions_of(Cell::Goal).len() == goals.len()
            && room.positions_of(Cell::Floor).len()
                >= (FLOOR_PER_BOX - 1) * goals.len() + SPARE_FLOOR
            && room.open_area().is_none();
        (is_sound && room.cells != self.cells).then_some(room)
    }

    fn stamp(&mut self, corner: Pos, rng: &mut Rng) -> Option<()> {
        let (template, turn) = (rng.choose(&TEMPLATES)?, rng.below(8));
        for place in (0..9).filter(|&place| template[place as usize] == b'-') {
            let mirrored = |value: i32, bit: u32| if turn & bit == 0 { value } else { 2 - value };
            let (x, y) = (mirrored(place % 3, 1), mirrored(place / 3, 2));
            let (x, y) = if turn & 4 == 0 { (x, y) } else { (y, x) };
            let at = Pos::new(corner.x + x, corner.y + y);
            if self.is_inner(at) {
                self.cells[at] = Cell::Floor;
            }
        }
        Some(())
    }

    /// Goals mostly lie together, as people draw them, and so their order matters.
    fn add_goal(&mut self, rng: &mut Rng) -> Option<()> {
        let floor = self.positions_of(Cell::Floor);
        let weight = |&at: &Pos| {
            let is_floor = |at| self.is_floor(at);
            let can_be_pulled_off = Direction::ALL
                .into_iter()
                .any(|way| is_floor(at + way) && is_floor(at + way + way));
            let is_by_goal = Direction::ALL.into_iter().any(|way| self.cells[at + way].is_goal());
            u32::from(can_be_pulled_off) * if is_by_goal { floor.len() as u32 / 2 } else { 1 }
        };
        let at = *rng.choose_weighted(&floor, weight)?;
        self.cells[at] = Cell::Goal;
        Some(())
    }

    /// Walls up the floor that is cut off from `seed`, and the dead ends without a goal.
    fn keep_floor_around(&mut self, seed: Pos) {
        let mut finder = GroupFinder::default();
        let floor =
            finder.group_by(&self.cells, [seed], Neighbourhood::Four, |&it| it != Cell::Wall);
        let cut_off: Vec<_> = self.cells.positions().filter(|&at| !floor.contains(at)).collect();
        cut_off.into_iter().for_each(|at| self.cells[at] = Cell::Wall);
        let mut unsure = self.positions_of(Cell::Floor);
        while let Some(at) = unsure.pop() {
            if self.cells[at] == Cell::Floor && self.exits(at) < 2 {
                self.cells[at] = Cell::Wall;
                unsure.extend(Direction::ALL.map(|way| at + way));
            }
        }
    }

    /// The top left corner of an open area, if there is one.
    fn open_area(&self) -> Option<Pos> {
        let is_open = |corner: Pos, (width, height): (i32, i32)| {
            let cell = |place| Pos::new(corner.x + place % width, corner.y + place / width);
            (0..width * height).all(|place| self.is_floor(cell(place)))
        };
        let (long, short) = OPEN_AREA;
        self.cells.positions().find(|&at| is_open(at, (long, short)) || is_open(at, (short, long)))
    }

    pub fn positions_of(&self, kind: Cell) -> Vec<Pos> {
        self.cells.enumerate().filter(|&(_, &cell)| cell == kind).map(|(at, _)| at).collect()
    }

    fn is_floor(&self, at: Pos) -> bool {
        self.cells.get(at).is_some_and(|&cell| cell != Cell::Wall)
    }

    fn is_inner(&self, at: Pos) -> bool {
        Direction::ALL.into_iter().all(|way| self.cells.contains(at + way))
    }

    fn exits(&self, at: Pos) -> usize {
        Direction::ALL.into_iter().filter(|&way| self.is_floor(at + way)).count()
    }

    /// A game in this room.
    pub fn furnished(&self, boxes: &[Pos], player: Pos) -> Option<Sokoban> {
        let mut cells = self.cells.clone();
        boxes.iter().for_each(|&at| cells[at] = cells[at].with_box());
        cells[player] = cells[player].with_player();
        Sokoban::new(Setup::from_cells(cells)).ok()
    }

    /// The `cells` of such a game without the outer walls that touch no floor, and without the empty
    /// rows and columns that this makes.
    pub fn cropped(&self, cells: &Grid<Cell>) -> Option<Grid<Cell>> {
        let is_seen = |at| {
            let mut around = self.cells.neighbours(at, Neighbourhood::Eight);
            self.is_floor(at) || around.any(|next| self.is_floor(next))
        };
        let hidden = Grid::from_fn(cells.width(), cells.height(), |at| !is_seen(at)).ok()?;
        let rim = hidden.positions().filter(|&at| !self.is_inner(at));
        let mut finder = GroupFinder::default();
        let outside = finder.group_by(&hidden, rim, Neighbourhood::Four, |&is_hidden| is_hidden);
        let mut shown = cells.positions().filter(|&at| !outside.contains(at));
        let first = shown.next()?;
        let bounds = shown.fold(Bounds::new(first, first), Bounds::including);
        let cell = |at| if outside.contains(at) { Cell::Floor } else { cells[at] };
        let size = cells.crop(bounds)?;
        Grid::from_vec(size.width(), size.height(), bounds.positions().map(cell).collect()).ok()
    }
}
