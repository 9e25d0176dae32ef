//! What a game starts from.

use core::ops::RangeInclusive;

use super::shot::COLLISIONS;
use super::{Field, Goal, Rules};
use crate::grid::{Colour, Grid, Palette, Parity};
use crate::limits::MAX_BOARD_SIDE;
use crate::region::GroupFinder;
use crate::rng::Rng;
use crate::setters::setters;
use crate::setup::{SetupError, blank, check_deal};
use crate::validation::{POSITIVE, check_board_size, check_range};

const QUEUES: RangeInclusive<u64> = 1..=64;
const BOMB_RADII: RangeInclusive<u64> = 1..=8;
const MAX_GOALS: u64 = 8;
const MAX_SCRIPT: u64 = 10_000;

/// Where the first bubbles come from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Start {
    /// These cells. Every bubble must hang from the top row.
    #[non_exhaustive]
    Cells {
        /// The rows from the ceiling down.
        #[cfg_attr(feature = "serde", serde(with = "crate::grid::GridAsText"))]
        cells: Grid<Option<Colour>>,
        /// Which rows sit half a cell to the right.
        parity: Parity,
        /// Whether those rows lack their last cell, which must then be empty.
        short_rows: bool,
    },
    /// Full rows of random colours from the seed.
    #[non_exhaustive]
    Random {
        /// The number of columns.
        width: usize,
        /// The number of full rows.
        rows: usize,
        /// The number of colours.
        colours: u8,
        /// Which rows sit half a cell to the right.
        parity: Parity,
        /// Whether those rows lack their last cell.
        short_rows: bool,
    },
}

/// A level, which is a board and rules, and a seed. [`Bubble::new`](super::Bubble::new) checks them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Setup {
    /// The first bubbles.
    pub board: Start,
    /// The rules.
    pub rules: Rules,
    /// The seed of a random board, the launcher's colours and new rows.
    pub seed: u64,
}

impl Setup {
    /// The standard game: five rows of 8 and 7 bubbles in turn, five random colours, seed 0.
    pub fn standard() -> Self {
        Self::random(8, 5, 5).short_rows(true)
    }

    /// The default rules on `rows` full rows of equal length, with the odd ones shifted.
    pub fn random(width: usize, rows: usize, colours: u8) -> Self {
        Self::on(Start::Random { width, rows, colours, parity: Parity::Odd, short_rows: false })
    }

    /// The default rules on the given rows of equal length, with the odd ones shifted.
    pub fn from_cells(cells: Grid<Option<Colour>>) -> Self {
        Self::on(Start::Cells { cells, parity: Parity::Odd, short_rows: false })
    }

    fn on(board: Start) -> Self {
        Self { board, rules: Rules::default(), seed: 0 }
    }

    /// Sets which rows sit half a cell to the right.
    #[must_use]
    pub fn parity(mut self, shifted: Parity) -> Self {
        let (Start::Cells { parity, .. } | Start::Random { parity, .. }) = &mut self.board;
        *parity = shifted;
        self
    }

    /// Sets whether the shifted rows lack their last cell.
    #[must_use]
    pub fn short_rows(mut self, are_short: bool) -> Self {
        let (Start::Cells { short_rows, .. } | Start::Random { short_rows, .. }) = &mut self.board;
        *short_rows = are_short;
        self
    }

    /// The first bubbles, in a field no taller than the board.
    pub(super) fn build(
        &self,
        rng: &mut Rng,
        finder: &mut GroupFinder,
    ) -> Result<Field, SetupError> {
        check_rules(&self.rules)?;
        let field = self.deal(rng, finder)?;
        for goal in &self.rules.goals {
            if let Goal::FreeTop { cells } = *goal {
                check_range("top", cells, 1..=field.row_len(0) as u64)?;
            }
        }
        match self.rules.plain(field.colours()).is_empty() {
            true => Err(SetupError::Unplayable("the board has only stones, bombs and rainbows")),
            false => Ok(field),
        }
    }

    fn deal(&self, rng: &mut Rng, finder: &mut GroupFinder) -> Result<Field, SetupError> {
        match self.board {
            Start::Cells { ref cells, parity, short_rows } => {
                check_board_size(cells.width(), cells.height())?;
                let field = Field::new(cells.clone(), parity, short_rows)?;
                let reason = "floats: nothing joins it to the ceiling";
                match field.first_floating(finder) {
                    Some(at) => Err(SetupError::Misplaced { tile: "bubble", at, reason }),
                    None if field.bubbles() > 0 => Ok(field),
                    None => Err(SetupError::Unplayable("the board has no bubbles")),
                }
            }
            Start::Random { width, rows, colours, parity, short_rows } => {
                check_deal([width, rows], colours, 1)?;
                let mut field = Field::new(blank(width, rows)?, parity, short_rows)?;
                (0..rows as i32).for_each(|y| field.deal_row(y, Palette::first(colours), rng));
                Ok(field)
            }
        }
    }
}

setters!(Setup { seed: u64, rules: Rules });

impl Default for Setup {
    fn default() -> Self {
        Self::standard()
    }
}

pub(super) fn check_rules(rules: &Rules) -> Result<(), SetupError> {
    check_range("height", rules.height, 0..=MAX_BOARD_SIDE as u64)?;
    check_range("min_group", rules.min_group, POSITIVE)?;
    check_range("collision", rules.collision, COLLISIONS)?;
    check_range("queue", rules.queue, QUEUES)?;
    check_range("pressure", rules.pressure.interval().unwrap_or(1), POSITIVE)?;
    check_range("bomb_radius", rules.bomb_radius, BOMB_RADII)?;
    check_range("shots", rules.shots.unwrap_or(1), POSITIVE)?;
    check_range("visible_rows", rules.visible_rows.unwrap_or(1), 1..=MAX_BOARD_SIDE as u64)?;
    check_range("goals", rules.goals.len(), 0..=MAX_GOALS)?;
    check_range("the length of the script", rules.script.len(), 0..=MAX_SCRIPT)?;
    let has_two_roles = |&colour: &Colour| rules.roles().filter(|&it| it == colour).count() > 1;
    if let Some(colour) = rules.roles().find(has_two_roles) {
        return Err(SetupError::TwoRoles(colour));
    }
    let is_unfit = |symbol| Colour::from_symbol(symbol).is_none_or(|it| Some(it) == rules.stone);
    if let Some((place, symbol)) = (1..).zip(rules.script.chars()).find(|&(_, it)| is_unfit(it)) {
        return Err(SetupError::Script { place, symbol });
    }
    rules.goals.iter().try_for_each(|&goal| match goal {
        Goal::Pop { colour, .. } if colour.is_some() && colour == rules.stone => {
            Err(SetupError::Unplayable("stones never pop, so the goal to pop them cannot be met"))
        }
        Goal::Pop { count, .. } | Goal::Drop { count, .. } => {
            Ok(check_range("goal", count, POSITIVE)?)
        }
        Goal::Clear | Goal::FreeTop { .. } => Ok(()),
    })
}
