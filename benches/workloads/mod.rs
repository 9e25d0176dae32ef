//! The 16 workloads on which fills and labelling are measured.
//!
//! Small boards come in hundreds, because a branch predictor learns a board that is repeated.

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use tilefall::{Grid, Neighbourhood, Pos, region};

/// No board holds this value or a higher one, so it can serve as paint or as background.
pub const UNUSED: u8 = 5;

/// Boards of one size and pattern.
pub struct Workload {
    /// Such as `five-colours-15x15`.
    pub name: String,
    /// The boards.
    pub boards: Vec<Grid<u8>>,
    /// A board's index and a seed in it. No two seeds are in one region of four neighbours, so
    /// painting them all in turn with [`UNUSED`] never meets paint.
    pub fills: Vec<(usize, Pos)>,
}

#[derive(Clone, Copy)]
enum Pattern {
    Random { colours: u32 },
    Solid,
    Blobs,
    HorizontalSerpentine,
    VerticalSerpentine,
    Checkerboard,
}

const PATTERNS: [(&str, Pattern); 7] = [
    ("five-colours", Pattern::Random { colours: 5 }),
    ("two-colours", Pattern::Random { colours: 2 }),
    ("solid", Pattern::Solid),
    ("blobs", Pattern::Blobs),
    ("horizontal-serpentine", Pattern::HorizontalSerpentine),
    ("vertical-serpentine", Pattern::VerticalSerpentine),
    ("checkerboard", Pattern::Checkerboard),
];

/// Every workload, built as it is reached. They are the same on every run.
pub fn all() -> impl Iterator<Item = Workload> {
    let games = [(PATTERNS[0], 7, 8, 2048), (PATTERNS[0], 15, 15, 1024)];
    let medium = PATTERNS.map(|pattern| (pattern, 64, 64, 64));
    let large = PATTERNS.map(|pattern| (pattern, 1024, 1024, 1));
    let plans = games.into_iter().chain(medium).chain(large);
    plans.map(|((name, pattern), width, height, count)| {
        let mut rng = Pcg32::seed_from_u64(1);
        let boards: Vec<_> = (0..count).map(|_| pattern.board(width, height, &mut rng)).collect();
        let mut fills = Vec::new();
        for (index, board) in boards.iter().enumerate() {
            fills.extend(pattern.seeds(board, &mut rng).into_iter().map(|seed| (index, seed)));
        }
        Workload { name: format!("{name}-{width}x{height}"), boards, fills }
    })
}

impl Pattern {
    fn board(self, width: usize, height: usize, rng: &mut Pcg32) -> Grid<u8> {
        let spacing = if width > 64 { 32 } else { 8 };
        let hills = Grid::from_fn(width / spacing + 2, height / spacing + 2, |_| {
            (rng.next_u32() % 100) as i32
        });
        let hills = hills.expect("the size is small");
        let board = Grid::from_fn(width, height, |pos| match self {
            Self::Random { colours } => (rng.next_u32() % colours) as u8,
            Self::Solid => 1,
            Self::Blobs => u8::from(altitude(&hills, spacing as i32, pos) >= 45),
            Self::HorizontalSerpentine => serpentine(pos.x, pos.y, width),
            Self::VerticalSerpentine => serpentine(pos.y, pos.x, height),
            Self::Checkerboard => ((pos.x + pos.y) % 2) as u8,
        });
        board.expect("the size is small")
    }

    /// Random cells where regions are many and small, and the largest region elsewhere.
    fn seeds(self, board: &Grid<u8>, rng: &mut Pcg32) -> Vec<Pos> {
        let mut labels = region::label(board, Neighbourhood::Four);
        if !matches!(self, Self::Random { .. } | Self::Checkerboard) {
            let largest = labels.regions().max_by_key(|region| region.len());
            return largest.iter().map(|region| region.first()).collect();
        }
        let mut is_seeded = vec![false; labels.count() + 1];
        (0..board.len().div_ceil(256))
            .filter_map(|_| board.pos_of(rng.next_u32() as usize % board.len()))
            .filter(|&seed| {
                !std::mem::replace(&mut is_seeded[labels.as_grid()[seed] as usize], true)
            })
            .collect()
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
