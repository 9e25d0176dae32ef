//! Every strategy, and labelling, against a plain search. The finders and labels are reused from
//! grid to grid, so that stale memory shows.
#![no_main]

use tilefall::event::Layout;
use tilefall::grid::{Bounds, GridMut, GridRef};
use tilefall::region::{Finder, Labels, Region, Strategy};
use tilefall::{Grid, Neighbourhood, Pos};
use tilefall_fuzz::Choices;

const MAX_CELLS: usize = 2_400;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let choices = &mut Choices::new(bytes);
    let mut finders: Vec<_> = Strategy::ALL.iter().copied().map(Finder::with_strategy).collect();
    let mut labels = Labels::new();
    for _ in 0..choices.within(1..=3) {
        let width = side(choices);
        let height = side(choices).min(MAX_CELLS / width.max(1));
        let values = choices.pick(&[2, 4]);
        let grid = choices.grid(width, height, &[0_u8, 1, 2, 3][..values]);
        let touching = choices.any();
        if choices.one_in(8) {
            finders.iter_mut().for_each(|finder| finder.reserve(width, height));
        }
        match choices.within(0..=4) {
            0 => check_fill(&mut finders, &grid, touching, choices),
            1 => check_many_seeds(&mut finders, &grid, touching, choices),
            2 => check_pairs(&mut finders[0], &grid, touching, choices),
            3 => check_label_by(&mut labels, &grid, touching, choices),
            _ => check_labels(&mut labels, &grid, touching, choices),
        }
    }
});

/// Small, or at the edge of a word, or anything.
fn side(choices: &mut Choices) -> usize {
    match choices.within(0..=7) {
        0..=4 => choices.within(0..=17),
        5 => choices.pick(&[31, 32, 33, 63, 64, 65, 127, 128, 129]),
        _ => choices.within(0..=300),
    }
}

/// A grid's cells with a gap, which is often none, after each row.
struct Strided {
    cells: Vec<u8>,
    width: usize,
    height: usize,
    stride: usize,
}

impl Strided {
    fn new(grid: &Grid<u8>, gap: &[u8]) -> Self {
        let cells = grid.rows().collect::<Vec<_>>().join(gap);
        Self { cells, width: grid.width(), height: grid.height(), stride: grid.width() + gap.len() }
    }

    fn borrowed(&self) -> GridRef<'_, u8> {
        GridRef::new(&self.cells, self.width, self.height, self.stride).unwrap()
    }

    fn borrowed_mut(&mut self) -> GridMut<'_, u8> {
        GridMut::new(&mut self.cells, self.width, self.height, self.stride).unwrap()
    }
}

fn gap(choices: &mut Choices) -> Vec<u8> {
    vec![choices.within(0..=1); choices.pick(&[0, 0, 0, 1, 2, 9, 64])]
}

/// Writes `mark` to the unmarked cells that belong and are connected to a seed.
fn search_plainly(
    marks: &mut Grid<u32>,
    mark: u32,
    mut waiting: Vec<Pos>,
    touching: Neighbourhood,
    belongs: impl Fn(Pos) -> bool,
) {
    while let Some(at) = waiting.pop() {
        if marks.get(at) == Some(&0) && belongs(at) {
            marks[at] = mark;
            waiting.extend(touching.around(at));
        }
    }
}

/// The region as a grid of 0 and 1, and as its cells in reading order.
struct Expected {
    marks: Grid<u32>,
    cells: Vec<Pos>,
}

impl Expected {
    fn new(
        grid: &Grid<u8>,
        seeds: &[Pos],
        touching: Neighbourhood,
        belongs: impl Fn(u8) -> bool,
    ) -> Self {
        let mut marks = grid.map(|_| 0);
        search_plainly(&mut marks, 1, seeds.to_vec(), touching, |at| belongs(grid[at]));
        Self { cells: marks.positions().filter(|&at| marks[at] == 1).collect(), marks }
    }

    fn check(&self, region: Region, strategy: Strategy) {
        assert_eq!(region.len(), self.cells.len(), "{strategy}");
        let (mut listed, mut painted) = (self.marks.map(|_| 0), self.marks.map(|_| 0));
        region.positions().for_each(|at| listed[at] += 1);
        region.paint(&mut painted, 1);
        assert_eq!((&listed, &painted), (&self.marks, &self.marks), "{strategy}");
        let is_told_right = |(at, &mark)| region.contains(at) == (mark == 1);
        assert!(self.marks.enumerate().all(is_told_right), "{strategy}");
        assert!(!region.contains(Pos::new(self.marks.width() as i32, 0)), "{strategy}");
        let first = self.cells.first().map(|&at| Bounds::new(at, at));
        let bounds = first.map(|first| self.cells.iter().fold(first, |all, &at| all.including(at)));
        assert_eq!(region.bounds(), bounds, "{strategy}");
    }
}

fn check_fill(
    finders: &mut [Finder],
    grid: &Grid<u8>,
    touching: Neighbourhood,
    choices: &mut Choices,
) {
    let (seed, paint) = (choices.pos(Layout::from(grid)), choices.within(0..=4));
    let expected = Expected::new(grid, &[seed], touching, |cell| grid.get(seed) == Some(&cell));
    let mut painted = grid.clone();
    expected.cells.iter().for_each(|&at| painted[at] = paint);
    let gap = gap(choices);
    let painted = Strided::new(&painted, &gap);
    for finder in finders {
        let (strategy, mut filled) = (finder.strategy(), Strided::new(grid, &gap));
        expected.check(finder.find(&filled.borrowed(), seed, touching), strategy);
        let count = finder.flood_fill(&mut filled.borrowed_mut(), seed, touching, paint);
        assert_eq!((count, &filled.cells), (expected.cells.len(), &painted.cells), "{strategy}");
    }
}

/// Under equality, a search by pairs finds the seed's region, and each cell is one step further
/// than its nearest neighbour.
fn check_pairs(
    finder: &mut Finder,
    grid: &Grid<u8>,
    touching: Neighbourhood,
    choices: &mut Choices,
) {
    let (seed, strided) = (choices.pos(Layout::from(grid)), Strided::new(grid, &gap(choices)));
    let expected = Expected::new(grid, &[seed], touching, |cell| grid.get(seed) == Some(&cell));
    let mut listed = Vec::new();
    let region = finder.distances(&strided.borrowed(), [seed], touching, u8::eq, &mut listed);
    expected.check(region, Strategy::Queue);
    let is_inside = |at: Pos| region.contains(at);
    let outline = expected.cells.iter().filter(|&&at| !touching.around(at).all(is_inside));
    let around =
        grid.positions().filter(|&at| !is_inside(at) && touching.around(at).any(is_inside));
    assert_eq!(region.outline(touching).count(), outline.count());
    assert_eq!(region.neighbours(touching).count(), around.count());

    let mut steps = grid.map(|_| None);
    listed.iter().for_each(|&(at, count)| steps[at] = Some(count));
    for at in expected.cells {
        let nearest = grid.neighbours(at, touching).filter_map(|to| steps[to]).min();
        assert_eq!(steps[at], if at == seed { Some(0) } else { nearest.map(|steps| steps + 1) });
    }
}

fn check_label_by(
    labels: &mut Labels,
    grid: &Grid<u8>,
    touching: Neighbourhood,
    choices: &mut Choices,
) {
    let kinds = choices.any::<u8>();
    let belongs = |cell: &u8| kinds >> cell & 1 == 0;
    let (mut expected, mut count) = (grid.map(|_| 0), 0);
    for first in grid.positions() {
        if expected[first] == 0 && belongs(&grid[first]) {
            count += 1;
            search_plainly(&mut expected, count, vec![first], touching, |at| belongs(&grid[at]));
        }
    }
    labels.label_by(&Strided::new(grid, &gap(choices)).borrowed(), touching, belongs);
    assert_eq!((labels.as_grid(), labels.count()), (&expected, count as usize));
}

fn check_many_seeds(
    finders: &mut [Finder],
    grid: &Grid<u8>,
    touching: Neighbourhood,
    choices: &mut Choices,
) {
    let (seeds, kinds) = (choices.list(6, |c| c.pos(Layout::from(grid))), choices.any::<u8>());
    let belongs = |cell: u8| kinds >> cell & 1 == 0;
    let expected = Expected::new(grid, &seeds, touching, belongs);
    for finder in finders {
        let strategy = finder.strategy();
        let found = finder.find_by(grid, seeds.iter().copied(), touching, |&cell| belongs(cell));
        expected.check(found, strategy);
    }
}

fn check_labels(
    labels: &mut Labels,
    grid: &Grid<u8>,
    touching: Neighbourhood,
    choices: &mut Choices,
) {
    let background = choices.pick(&[None, Some(0), Some(1)]);
    let (mut expected, mut regions) = (grid.map(|_| 0), Vec::new());
    for (first, &kind) in grid.enumerate().filter(|&(_, &kind)| Some(kind) != background) {
        if expected[first] == 0 {
            regions.push((first, 0));
            let label = regions.len() as u32;
            search_plainly(&mut expected, label, vec![first], touching, |at| grid[at] == kind);
        }
        regions[expected[first] as usize - 1].1 += 1;
    }
    let strided = Strided::new(grid, &gap(choices));
    match background {
        None => labels.label(&strided.borrowed(), touching),
        Some(kind) => labels.label_except(&strided.borrowed(), touching, |&cell| cell == kind),
    }
    assert_eq!((labels.as_grid(), labels.count()), (&expected, regions.len()));
    let mut stats = Vec::new();
    labels.regions(&mut stats);
    assert!(stats.iter().map(|region| (region.first(), region.len())).eq(regions));
}
