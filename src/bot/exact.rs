//! The fewest moves that win, by breadth-first search or A*.
//!
//! Both are one algorithm. It always goes on from the position with the least sum of the moves made
//! and an estimate of those still needed. Without an estimate, that order is breadth first.

use alloc::boxed::Box;
use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::fmt;
use core::hash::Hash;

use hashbrown::HashMap;
use hashbrown::hash_map::Entry;

use super::{Answer, SlicedSearch};
use crate::game::{Game, Status};

type Estimate<'a, G> = Box<dyn Fn(&G) -> Option<u32> + Send + 'a>;

/// Finds the fewest moves that win a small game, a slice at a time and in bounded memory.
///
/// It needs a `key`: whatever of a game decides its future, without counters such as the score.
/// Positions with equal keys are searched once. It plays the listed moves on exact copies, so in a
/// game of chance it sees the future.
///
/// ```
/// use tilefall::bot::{Answer, Exact};
/// use tilefall::sokoban::{Cell, Setup, Sokoban};
/// use tilefall::Grid;
///
/// let game = Sokoban::new(Setup::from_cells(Grid::from_text("----\n.@$-", Cell::from_symbol)?))?;
/// let mut solver = Exact::breadth_first(&game, |game| game.cells().clone());
/// solver.advance(10_000);
/// assert_eq!((solver.answer(), solver.best().len()), (Answer::Solved, 6));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias("bfs", "astar", "optimal", "shortest"))]
pub struct Exact<'a, G: Game, Key> {
    key: Box<dyn Fn(&G) -> Key + Send + 'a>,
    estimate: Estimate<'a, G>,
    nodes: Vec<Node<G>>,
    /// The node with the fewest moves to each position.
    transpositions: HashMap<Key, usize>,
    open: BinaryHeap<Open>,
    /// The node whose moves are being tried, its game, and the moves that are left.
    current: usize,
    game: G,
    moves: Vec<G::Move>,
    trial: G,
    position_limit: usize,
    /// Some list of moves was only a sample, so finding no win proves nothing.
    has_missed_moves: bool,
    answer: Answer,
}

struct Node<G: Game> {
    /// The node before it, and the move from there.
    parent: Option<(usize, G::Move)>,
    depth: u32,
    /// Kept only until its moves are tried, or a shorter way to it is found.
    game: Option<Box<G>>,
}

/// The greatest goes first: the least total, then the deepest, then the oldest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Open {
    total: Reverse<u32>,
    depth: u32,
    node: Reverse<usize>,
}

impl<'a, G: Game, Key: Hash + Eq> Exact<'a, G, Key> {
    /// Starts a breadth-first search from `game`, with a limit of a million positions.
    pub fn breadth_first(game: &G, key: impl Fn(&G) -> Key + Send + 'a) -> Self {
        Self::a_star(game, key, |_| Some(0))
    }

    /// Starts a search that is led by an `estimate` of the moves still needed. `None` says that a
    /// position cannot be won. The solution is a shortest one if no estimate is too high.
    pub fn a_star(
        game: &G,
        key: impl Fn(&G) -> Key + Send + 'a,
        estimate: impl Fn(&G) -> Option<u32> + Send + 'a,
    ) -> Self {
        let mut solver = Self {
            key: Box::new(key),
            estimate: Box::new(estimate),
            nodes: Vec::new(),
            transpositions: HashMap::new(),
            open: BinaryHeap::new(),
            current: 0,
            game: game.clone(),
            moves: Vec::new(),
            trial: game.clone(),
            position_limit: 1_000_000,
            has_missed_moves: false,
            answer: Answer::Searching,
        };
        solver.add_trial(None, 0);
        solver
    }

    /// Sets how many positions it may store. It gives up for good rather than pass that. Each takes
    /// its key and about 100 bytes, and a copy of the game until its moves have been tried.
    #[must_use]
    pub fn with_position_limit(self, positions: usize) -> Self {
        Self { position_limit: positions, ..self }
    }

    /// Does up to `work` more units, unless the search is finished. A unit is one move tried, or one
    /// list of moves. How the work is sliced makes no difference to the result.
    pub fn advance(&mut self, work: u64) {
        for _ in 0..work {
            match self.moves.pop() {
                _ if self.is_finished() => break,
                Some(mv) => self.try_move(mv),
                None => self.open_next(),
            }
        }
    }

    /// What it has found out so far.
    pub const fn answer(&self) -> Answer {
        self.answer
    }

    /// Whether more work is of no use.
    pub fn is_finished(&self) -> bool {
        self.answer != Answer::Searching
    }

    /// The moves that win, once it is [solved](Answer::Solved), and else none.
    pub fn best(&self) -> Vec<G::Move> {
        let last = self.nodes.get(self.current).filter(|_| self.answer == Answer::Solved);
        let back = |&(node, _): &(usize, G::Move)| self.nodes[node].parent;
        let steps = core::iter::successors(last.and_then(|node| node.parent), back);
        let mut moves: Vec<_> = steps.map(|(_, mv)| mv).collect();
        moves.reverse();
        moves
    }

    fn open_next(&mut self) {
        let Some(Open { node: Reverse(node), .. }) = self.open.pop() else {
            self.answer = if self.has_missed_moves { Answer::GaveUp } else { Answer::Unsolvable };
            return;
        };
        let Some(game) = self.nodes[node].game.take() else { return };
        (self.current, self.game) = (node, *game);
        if self.game.status() == Status::Won {
            self.answer = Answer::Solved;
        }
        self.game.legal_moves(&mut self.moves);
        self.moves.reverse();
        self.has_missed_moves |= self.game.lists_a_sample();
    }

    fn try_move(&mut self, mv: G::Move) {
        self.trial.clone_from(&self.game);
        if self.trial.play(mv, &mut ()).is_ok() {
            let depth = self.nodes[self.current].depth.saturating_add(1);
            self.add_trial(Some((self.current, mv)), depth);
        }
    }

    fn add_trial(&mut self, parent: Option<(usize, G::Move)>, depth: u32) {
        let node = self.nodes.len();
        let still_needed = match self.trial.status() {
            Status::Won => 0,
            Status::Lost => return,
            Status::Playing => {
                let entry = self.transpositions.entry((self.key)(&self.trial));
                if let Entry::Occupied(earlier) = &entry {
                    let earlier = &mut self.nodes[*earlier.get()];
                    if earlier.depth <= depth {
                        return;
                    }
                    earlier.game = None;
                }
                let Some(estimate) = (self.estimate)(&self.trial) else { return };
                entry.insert(node);
                estimate.max(1)
            }
        };
        if node >= self.position_limit {
            self.answer = Answer::GaveUp;
            return;
        }
        self.nodes.push(Node { parent, depth, game: Some(Box::new(self.trial.clone())) });
        let total = Reverse(depth.saturating_add(still_needed));
        self.open.push(Open { total, depth, node: Reverse(node) });
    }
}

impl<G: Game, Key: Hash + Eq> SlicedSearch<G> for Exact<'_, G, Key> {
    fn advance(&mut self, work: u64) {
        self.advance(work);
    }

    fn is_finished(&self) -> bool {
        self.is_finished()
    }

    fn plan(&self) -> Vec<G::Move> {
        self.best()
    }

    fn answer(&self) -> Answer {
        self.answer
    }
}

impl<G: Game, Key> fmt::Debug for Exact<'_, G, Key> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Exact");
        fields.field("answer", &self.answer).field("positions", &self.nodes.len());
        fields.finish_non_exhaustive()
    }
}
