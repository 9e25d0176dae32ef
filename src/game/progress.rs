//! How far a goal has come.

/// How far the player has come with a goal of the kind `G`, in whatever that goal counts: points,
/// tiles, hit points and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Progress<G> {
    /// The goal.
    pub goal: G,
    /// How much is done, and at most `needed`.
    pub done: u64,
    /// How much there is to do in all.
    pub needed: u64,
}

impl<G> Progress<G> {
    /// The progress of a goal. What is `done` beyond what is `needed` does not count.
    pub const fn new(goal: G, done: u64, needed: u64) -> Self {
        Self { goal, done: if done < needed { done } else { needed }, needed }
    }

    /// How much it still takes.
    pub const fn left(&self) -> u64 {
        self.needed.saturating_sub(self.done)
    }

    /// Whether the goal is met.
    pub const fn is_met(&self) -> bool {
        self.done >= self.needed
    }
}
