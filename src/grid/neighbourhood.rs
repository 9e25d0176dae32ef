//! Which cells touch.

use super::Pos;

/// Which rows of a hex grid sit half a cell to the right.
///
/// ```text
/// Odd:  o o o      Even:   o o o
///        o o o            o o o
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
pub enum Parity {
    /// Rows 1, 3, 5 and so on.
    #[default]
    #[doc(alias = "odd-r")]
    Odd,
    /// Rows 0, 2, 4 and so on.
    #[doc(alias = "even-r")]
    Even,
}

impl Parity {
    /// Whether row `y` sits to the right.
    #[inline]
    pub const fn is_shifted(self, y: i32) -> bool {
        (y & 1 == 1) == matches!(self, Self::Odd)
    }

    /// The parity under which cells keep their neighbours after all move by one row.
    #[inline]
    #[must_use]
    pub const fn flipped(self) -> Self {
        match self {
            Self::Odd => Self::Even,
            Self::Even => Self::Odd,
        }
    }

    /// The axial coordinates `[q, r]` of a cell, as hex maths libraries use them.
    pub const fn to_axial(self, pos: Pos) -> [i32; 2] {
        [pos.x.saturating_sub(self.skew(pos.y)), pos.y]
    }

    /// The cell at axial coordinates `[q, r]`.
    pub const fn to_offset(self, [q, r]: [i32; 2]) -> Pos {
        Pos::new(q.saturating_add(self.skew(r)), r)
    }

    /// How many whole cells the axial column 0 has drifted by row `y`.
    const fn skew(self, y: i32) -> i32 {
        match self {
            Self::Odd => y >> 1,
            Self::Even => (y >> 1) + (y & 1),
        }
    }
}

/// Which cells count as touching.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[doc(alias("Neighborhood", "Connectivity"))]
#[non_exhaustive]
pub enum Neighbourhood {
    /// Squares that share an edge.
    #[default]
    Four,
    /// Squares that share an edge or a corner.
    Eight,
    /// Hexagons in offset rows.
    Hex(Parity),
}

impl Neighbourhood {
    /// The `[dx, dy]` from a cell in row `y` to each of its neighbours, in reading order.
    #[inline]
    pub(crate) const fn offsets(self, y: i32) -> &'static [[i32; 2]] {
        #[rustfmt::skip]
        let offsets: &[[i32; 2]] = match self {
            Self::Four => &[[0, -1], [-1, 0], [1, 0], [0, 1]],
            Self::Eight => &[[-1, -1], [0, -1], [1, -1], [-1, 0], [1, 0], [-1, 1], [0, 1], [1, 1]],
            Self::Hex(parity) if parity.is_shifted(y) => &[[0, -1], [1, -1], [-1, 0], [1, 0], [0, 1], [1, 1]],
            Self::Hex(_) => &[[-1, -1], [0, -1], [-1, 0], [1, 0], [-1, 1], [0, 1]],
        };
        offsets
    }

    /// The neighbours of `pos` on an endless plane, in reading order.
    ///
    /// [`Grid::neighbours`](super::Grid::neighbours) keeps only those inside a grid.
    #[inline]
    pub fn around(self, pos: Pos) -> impl Iterator<Item = Pos> + Clone + use<> {
        self.offsets(pos.y).iter().filter_map(move |&[dx, dy]| {
            Some(Pos::new(pos.x.checked_add(dx)?, pos.y.checked_add(dy)?))
        })
    }
}
