//! How far a picture is behind its game.

/// Names the board that is drawn while an animation plays: the game's board of some `moves` ago, on
/// which the tiles have since fallen some `rows`.
///
/// [`Timeline::lag`](crate::play::Timeline::lag) gives it. The default is no lag: the game's own board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Lag {
    /// The moves that the picture has not shown to their end. One that touched no tile does not count.
    pub moves: u8,
    /// How far the tiles of the first of those moves have fallen, unless they landed sooner. It is
    /// `u16::MAX` once all have landed, if more of that move is to come.
    pub rows: u16,
}

impl Lag {
    /// For a host that animates without a timeline.
    pub const fn new(moves: u8, rows: u16) -> Self {
        Self { moves, rows }
    }
}
