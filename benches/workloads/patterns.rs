//! The patterns on the standard boards.

use tilefall::{Grid, Pos, Rng};

#[derive(Clone, Copy)]
pub enum Pattern {
    Random { colours: u32 },
    Solid,
    Blobs,
    HorizontalSerpentine,
    VerticalSerpentine,
    Checkerboard,
}

pub const PATTERNS: [(&str, Pattern); 7] = [
    ("five-colours", Pattern::Random { colours: 5 }),
    ("two-colours", Pattern::Random { colours: 2 }),
    ("solid", Pattern::Solid),
    ("blobs", Pattern::Blobs),
    ("horizontal-serpentine", Pattern::HorizontalSerpentine),
    ("vertical-serpentine", Pattern::VerticalSerpentine),
    ("checkerboard", Pattern::Checkerboard),
];

impl Pattern {
    pub fn board(self, width: usize, height: usize, rng: &mut Rng) -> Grid<u8> {
        let spacing = if width > 64 { 32 } else { 8 };
        let hills =
            Grid::from_fn(width / spacing + 2, height / spacing + 2, |_| rng.below(100) as i32);
        let hills = hills.expect("the size is small");
        let board = Grid::from_fn(width, height, |pos| match self {
            Self::Random { colours } => rng.below(colours) as u8,
            Self::Solid => 1,
            Self::Blobs => u8::from(altitude(&hills, spacing as i32, pos) >= 45),
            Self::HorizontalSerpentine => serpentine(pos.x, pos.y, width),
            Self::VerticalSerpentine => serpentine(pos.y, pos.x, height),
            Self::Checkerboard => ((pos.x + pos.y) % 2) as u8,
        });
        board.expect("the size is small")
    }
}

/// Every other lane is open, and the walls between them have a gap at alternate ends.
fn serpentine(along: i32, lane: i32, length: usize) -> u8 {
    let gap = if lane % 4 == 1 { length as i32 - 1 } else { 0 };
    u8::from(lane % 2 == 0 || along == gap)
}

/// Interpolates between the four `hills` around `pos`.
fn altitude(hills: &Grid<i32>, spacing: i32, pos: Pos) -> i32 {
    let blend = |a: i32, b: i32, at: i32| a * (spacing - at % spacing) + b * (at % spacing);
    let corner = Pos::new(pos.x / spacing, pos.y / spacing);
    let along = |dy| blend(hills[corner.offset(0, dy)], hills[corner.offset(1, dy)], pos.x);
    blend(along(0), along(1), pos.y) / (spacing * spacing)
}

/// Random squares of side `grain`, of which `percent` in a hundred are 1, as YACCLAB draws them.
pub fn grains(side: usize, grain: usize, percent: u32, rng: &mut Rng) -> Grid<u8> {
    let count = side.div_ceil(grain);
    let squares = Grid::from_fn(count, count, |_| u8::from(rng.below(100) < percent));
    let (squares, grain) = (squares.expect("the size is small"), grain as i32);
    Grid::from_fn(side, side, |at| squares[Pos::new(at.x / grain, at.y / grain)])
        .expect("the size is small")
}
