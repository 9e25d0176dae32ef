//! The cells of a level.

const GOAL: u8 = 1;
const BOX: u8 = 2;
const PLAYER: u8 = 4;

/// One cell of a level, with whatever stands on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(u8)]
#[non_exhaustive]
pub enum Cell {
    /// Plain floor, or the void outside the walls: a space.
    #[default]
    Floor = 0,
    /// `.`
    Goal = GOAL,
    /// `$`
    Box = BOX,
    /// `*`
    BoxOnGoal = BOX | GOAL,
    /// `@`
    Player = PLAYER,
    /// `+`
    PlayerOnGoal = PLAYER | GOAL,
    /// `#`
    Wall = 8,
}

impl Cell {
    /// The cell for an XSB character, or for one of `-`, `_`, `b`, `B`, `p` and `P`.
    pub const fn from_symbol(symbol: char) -> Option<Self> {
        Some(match symbol {
            ' ' | '-' | '_' => Self::Floor,
            '.' => Self::Goal,
            '$' | 'b' => Self::Box,
            '*' | 'B' => Self::BoxOnGoal,
            '@' | 'p' => Self::Player,
            '+' | 'P' => Self::PlayerOnGoal,
            '#' => Self::Wall,
            _ => return None,
        })
    }

    /// Its XSB character.
    pub const fn symbol(self) -> char {
        match self {
            Self::Floor => ' ',
            Self::Goal => '.',
            Self::Box => '$',
            Self::BoxOnGoal => '*',
            Self::Player => '@',
            Self::PlayerOnGoal => '+',
            Self::Wall => '#',
        }
    }

    /// Whether it is a goal, covered or not.
    #[inline]
    pub const fn is_goal(self) -> bool {
        self as u8 & GOAL != 0
    }

    /// Whether a box stands on it.
    #[inline]
    pub const fn has_box(self) -> bool {
        self as u8 & BOX != 0
    }

    /// Whether the player stands on it.
    #[inline]
    pub const fn has_player(self) -> bool {
        self as u8 & PLAYER != 0
    }

    /// Whether it is neither a wall nor under a box.
    #[inline]
    pub(super) const fn is_open(self) -> bool {
        !self.has_box() && !matches!(self, Self::Wall)
    }

    #[inline]
    pub(super) const fn emptied(self) -> Self {
        if self.is_goal() { Self::Goal } else { Self::Floor }
    }

    #[inline]
    pub(super) const fn with_box(self) -> Self {
        if self.is_goal() { Self::BoxOnGoal } else { Self::Box }
    }

    #[inline]
    pub(super) const fn with_player(self) -> Self {
        if self.is_goal() { Self::PlayerOnGoal } else { Self::Player }
    }
}
