//! Small setups of SameGame, Diamond Dash, the bubble shooter and sokoban, made from bytes.
//!
//! A fuzzer and a property test both draw from these. Smaller bytes make a plainer setup, and the
//! rules are chosen before the board, so that a board which shrinks leaves them alone.

use alloc::vec::Vec;

use super::choices::Choices;
use crate::event::NoNote;
use crate::grid::{Colour, Direction, Grid, Parity, Pos};
use crate::pass::{self, Side, loose_if_some};
use crate::region::Finder;
use crate::sokoban::Cell;
use crate::tap::GroupScore;
use crate::{bubble, diamond_dash, samegame, sokoban};

/// Enough for any setup that is not wild.
pub(super) const SETUP_BYTES: usize = 100;

pub(super) struct Draw<'a> {
    choices: Choices<'a>,
    /// Whether it takes extremes too: numbers at which sums overflow, and some that are refused.
    is_wild: bool,
}

impl<'a> Draw<'a> {
    pub fn new(bytes: &'a [u8], is_wild: bool) -> Self {
        Self { choices: Choices::new(bytes), is_wild }
    }

    fn pick<T: Clone>(&mut self, usual: &[T], wild: &[T]) -> T {
        let is_wild = self.is_wild && self.choices.below(6) == 5;
        self.choices.pick(if is_wild { wild } else { usual })
    }

    fn within(&mut self, least: usize, most: usize) -> usize {
        least + self.choices.below(most - least + 1)
    }

    fn colours(&mut self) -> u8 {
        self.pick(&[3, 2, 4, 5, 1], &[6, 12, 36, 37])
    }

    fn min_group(&mut self) -> usize {
        self.pick(&[2, 3, 2, 3, 1, 4], &[5, 9, 0, usize::MAX])
    }

    fn points(&mut self) -> i64 {
        self.pick(&[0, 10, 1, 50, 200], &[1000, -7, i64::MAX, i64::MIN])
    }

    fn group_score(&mut self) -> GroupScore {
        use GroupScore::{LessOneSquared, LessTwoSquared, Linear, PowerOfTwo, TimesLessOne};
        self.choices.pick(&[LessTwoSquared, LessOneSquared, TimesLessOne, Linear, PowerOfTwo])
    }

    /// A wild one may cross the edge of a 64-bit word, or be empty.
    fn size(&mut self) -> (usize, usize) {
        let usual = (self.within(1, 8), self.within(1, 8));
        self.pick(&[usual], &[(10, 10), (65, 2), (2, 65), (64, 1), (0, 3), (17, 17)])
    }

    fn grid<T: Clone>(&mut self, (width, height): (usize, usize), kinds: &[T]) -> Grid<T> {
        Grid::from_fn(width, height, |_| self.choices.pick(kinds)).unwrap_or_default()
    }

    /// Up to four colours, and empty cells.
    fn tiles(&mut self, size: (usize, usize)) -> Grid<Option<Colour>> {
        let kinds = [0, 1, Colour::COUNT, 2, self.pick(&[3], &[35])].map(Colour::new);
        let count = self.choices.pick(&[5, 4, 3, 2, 5]);
        self.grid(size, &kinds[..count])
    }

    fn tiles_at_rest(&mut self, size: (usize, usize)) -> Grid<Option<Colour>> {
        let mut cells = self.tiles(size);
        pass::gravity(&mut cells, Direction::Down, loose_if_some, &mut ());
        pass::compact_columns(&mut cells, Side::Left, loose_if_some, &mut ());
        cells
    }

    pub fn samegame(&mut self) -> samegame::Setup {
        use samegame::{Rules, Scoring, Setup};
        let (named, mut own) =
            (self.choices.pick(Scoring::NAMED), Scoring::new(self.group_score()));
        (own.clear_bonus, own.leftover_penalty) = (self.points(), self.choices.flag());
        let rules =
            Rules::default().min_group(self.min_group()).scoring(self.pick(&[named.1], &[own]));
        let (colours, (width, height)) = (self.colours(), self.size());
        let setup = match self.choices.below(3) {
            0 => Setup::from_cells(self.tiles_at_rest((width, height))),
            1 => Setup::random(width, height, colours),
            _ => Setup::soluble(width, height, colours),
        };
        setup.rules(rules)
    }

    pub fn diamond_dash(&mut self) -> diamond_dash::Setup {
        use diamond_dash::{Rules, Scoring, Setup};
        let plain = Rules::default();
        let rules = Rules::default()
            .min_group(self.min_group())
            .scoring(Scoring::new(self.group_score()))
            .time_limit_ms(self.pick(&[60_000, 30_001, 12_345, 5_500, 700], &[1, u32::MAX]))
            .pace_ms(self.pick(&[plain.pace_ms], &[1, 333, u32::MAX]))
            .min_tap_gap_ms(self.pick(&[plain.min_tap_gap_ms], &[0, 100, u32::MAX]))
            .grace_ms(self.pick(&[plain.grace_ms], &[0, 400, u32::MAX]))
            .target(self.points());
        let (colours, (width, height)) = (self.pick(&[3, 2, 5, 8, 1], &[12, 36, 37]), self.size());
        let setup = match self.choices.flag() {
            false => Setup::from_cells(self.tiles_at_rest((width, height))),
            true => Setup::random(width, height, colours),
        };
        setup.colours(colours).rules(rules)
    }

    pub fn bubble(&mut self) -> bubble::Setup {
        let (rules, colours) = (self.bubble_rules(), self.colours());
        let (parity, short_rows) =
            (self.choices.pick(&[Parity::Odd, Parity::Even]), self.choices.flag());
        let (width, rows) = (self.within(1, 8), self.within(1, 5));
        let setup = if self.choices.below(3) == 2 {
            let mut cells = self.tiles((width, rows));
            for y in (0..rows as i32).filter(|&y| short_rows && parity.is_shifted(y)) {
                cells[Pos::new(width as i32 - 1, y)] = None;
            }
            if let Ok(mut field) = bubble::Field::new(cells.clone(), parity, short_rows) {
                field.drop_floating::<NoNote>(&mut Finder::new(), &mut ());
                cells.clone_from(field.cells());
            }
            bubble::Setup::from_cells(cells)
        } else {
            bubble::Setup::random(width, rows, colours)
        };
        setup.parity(parity).short_rows(short_rows).rules(rules)
    }

    fn bubble_rules(&mut self) -> bubble::Rules {
        use bubble::{Goal, Pressure, Rules, Scoring};
        let every = self.pick(&[8, 1, 2, 3, 5], &[u32::MAX]);
        let pressures = [Pressure::None, Pressure::Ceiling { every }, Pressure::Rows { every }];
        let scoring = Scoring::new(self.points(), self.points(), self.points());
        let mut rules = Rules::default()
            .height(self.pick(&[12, 10, 9, 8, 7, 6, 5, 4, 3], &[14, 2, 1]))
            .min_group(self.min_group())
            .collision(self.pick(&[85, 100, 60, 72, 93], &[61, 99, 101]))
            .queue(self.pick(&[2, 1, 3, 7], &[64]))
            .swap(self.pick(&[true], &[false]))
            .pressure(self.choices.pick(&pressures))
            .scoring(self.pick(&[Rules::default().scoring], &[scoring]));
        if !self.choices.flag() {
            return rules;
        }
        // The roles go to colours 1 to 3, which a random board deals.
        for (index, role) in (1..).zip([&mut rules.stone, &mut rules.bomb, &mut rules.rainbow]) {
            *role = Colour::new(index).filter(|_| self.choices.flag());
        }
        rules.bomb_radius = self.pick(&[1, 2], &[8]);
        rules.shots = self.pick(&[None, Some(40), Some(12), Some(5), Some(1)], &[Some(u32::MAX)]);
        rules.visible_rows = self.choices.pick(&[None, None, Some(1), Some(2), Some(4)]);
        for _ in 0..self.choices.below(3) {
            let count = self.pick(&[1, 2, 9, 30], &[u32::MAX]);
            let colour = self.choices.pick(&[None, Colour::new(0), Colour::new(2), Colour::new(4)]);
            let top = Goal::FreeTop { cells: count.min(3) };
            let goals =
                [Goal::Clear, top, Goal::Pop { count, colour }, Goal::Drop { count, colour }];
            rules.goals.push(self.choices.pick(&goals));
        }
        rules.script(self.pick(&["", "", "2", "3032", "42043320024"], &["33322200Z"]))
    }

    pub fn sokoban(&mut self) -> sokoban::Setup {
        use Cell::{Box, BoxOnGoal, Floor, Goal, Player, PlayerOnGoal, Wall};
        let first: [&[Cell]; 3] =
            [&[Player, Box, Goal], &[PlayerOnGoal, Box], &[Player, BoxOnGoal]];
        let mut pieces = self.choices.pick(&first).to_vec();
        for _ in 0..self.pick(&[0, 1, 2, 3], &[4, 5]) {
            pieces.extend(self.choices.pick::<&[Cell]>(&[
                &[Box, Goal],
                &[Box, Goal],
                &[BoxOnGoal],
            ]));
        }
        let size = (self.within(2, 7), self.within(1, 6));
        let size = self.pick(&[size], &[(9, 8), (2, 9)]);
        let mut cells = self.grid(size, &[Floor, Floor, Floor, Floor, Floor, Wall]);
        let mut free: Vec<Pos> = cells.positions().collect();
        for piece in pieces.into_iter().take(free.len()) {
            cells[free.remove(self.choices.below(free.len()))] = piece;
        }
        sokoban::Setup::from_cells(cells)
    }
}
