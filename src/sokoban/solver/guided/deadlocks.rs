//! Deadlocks that cost too much to look for after every push.

use alloc::vec::Vec;

use hashbrown::HashMap;

use super::routes::{Routes, Targets, can_match};
use crate::sokoban::search::maze::{BoxMove, Maze, Square, WALL, Way};
use crate::sokoban::search::position::{Position, SquareState, hash_of};
use crate::sokoban::solver::freeze::{can_move, freezes};

/// How many positions are searched for a way to open a corral.
const CORRAL_POSITIONS: usize = 50;

/// The caches start afresh at these sizes.
const MOST_VERDICTS: usize = 1 << 15;
const MOST_ROUTE_ENTRIES: usize = 1 << 16;

/// The caches go by hashes alone. A clash could hide a solution from the guided search, which never
/// says that a level has none.
pub(super) struct DeepDeadlocks {
    /// For each set of frozen boxes, the goals that can be reached among them.
    goals_among_frozen: HashMap<u64, Vec<Targets>>,
    is_frozen: Vec<bool>,
    frozen: Vec<Square>,
    /// For each fence and side of it, whether the corral is dead.
    verdicts: HashMap<u64, bool>,
    /// The closed floor and the boxes near it.
    corral: Vec<Square>,
    /// For each square, the first square of the last corral that it was found in.
    owners: Vec<Square>,
    trial: Position,
    /// The positions to try, one after another: the boxes, the player and the number of boxes.
    untried: Vec<Square>,
    tried: Vec<u64>,
    pushes: Vec<BoxMove>,
    /// The positions looked at, which the caller collects.
    pub work: u64,
}

impl DeepDeadlocks {
    pub fn new(maze: &Maze) -> Self {
        Self {
            goals_among_frozen: HashMap::new(),
            is_frozen: alloc::vec![false; maze.len()],
            frozen: Vec::new(),
            verdicts: HashMap::new(),
            corral: Vec::new(),
            owners: alloc::vec![WALL; maze.len()],
            trial: Position::new(maze),
            untried: Vec::new(),
            tried: Vec::new(),
            pushes: Vec::new(),
            work: 0,
        }
    }

    pub fn bytes(&self) -> usize {
        let routes = self.goals_among_frozen.len() * self.owners.len() * size_of::<Targets>();
        routes + self.verdicts.allocation_size()
    }

    /// Whether `position` is lost, now that a box has come to `moved`.
    pub fn is_dead(
        &mut self,
        maze: &Maze,
        routes: &mut Routes,
        position: &Position,
        moved: Square,
    ) -> bool {
        self.work += 1;
        !self.can_match_among_frozen(maze, routes, position)
            || position.has_closed_floor() && self.has_dead_corral(maze, position, moved)
    }

    /// Boxes that are frozen on goals are walls to the others.
    fn can_match_among_frozen(
        &mut self,
        maze: &Maze,
        routes: &mut Routes,
        position: &Position,
    ) -> bool {
        let Self { is_frozen, frozen, goals_among_frozen: cache, work, .. } = self;
        frozen.drain(..).for_each(|square| is_frozen[square as usize] = false);
        frozen.extend(position.boxes.iter().filter(|&&square| maze.is_goal(square)));
        frozen.iter().for_each(|&square| is_frozen[square as usize] = true);
        let mut before = usize::MAX;
        while core::mem::replace(&mut before, frozen.len()) > frozen.len() {
            frozen.retain(|&square| {
                is_frozen[square as usize] = !can_move(maze, square, |it| is_frozen[it as usize]);
                is_frozen[square as usize]
            });
        }
        if cache.len() * maze.len() > MOST_ROUTE_ENTRIES {
            cache.clear();
        }
        let goals = cache.entry(hash_of(WALL, frozen)).or_insert_with(|| {
            *work += super::ROUTES_WORK;
            routes.find(maze, Way::Push, &maze.goals, |square| is_frozen[square as usize])
        });
        let loose = position.boxes.iter().filter(|&&square| !is_frozen[square as usize]);
        can_match(loose.map(|&square| goals[square as usize]))
    }

    fn has_dead_corral(&mut self, maze: &Maze, position: &Position, moved: Square) -> bool {
        self.owners.fill(WALL);
        let near = maze.around(moved).into_iter().flat_map(|next| match position.state(next) {
            SquareState::Box => maze.around(next),
            _ => [next, WALL, WALL, WALL],
        });
        for first in near {
            if position.state(first) == SquareState::Closed && self.owners[first as usize] == WALL {
                self.gather(maze, position, first);
                let fence =
                    self.corral.iter().filter(|&&it| position.state(it) == SquareState::Box);
                self.trial.set(maze, fence.copied(), position.player);
                let key = hash_of(self.trial.player, &self.trial.boxes);
                if self.verdicts.len() >= MOST_VERDICTS {
                    self.verdicts.clear();
                }
                let known = self.verdicts.get(&key).copied();
                let is_dead = known.unwrap_or_else(|| self.stays_closed(maze, position, first));
                self.verdicts.insert(key, is_dead);
                if is_dead {
                    return true;
                }
            }
        }
        false
    }

    /// Collects the closed floor around `first`, two layers of boxes round it, and any closed floor
    /// behind those in the same way.
    fn gather(&mut self, maze: &Maze, position: &Position, first: Square) {
        self.corral.clear();
        self.corral.push(first);
        self.owners[first as usize] = first;
        let mut head = 0;
        while let Some(&square) = self.corral.get(head) {
            head += 1;
            let is_closed = |it| position.state(it) == SquareState::Closed;
            let is_at_closed_floor =
                is_closed(square) || maze.around(square).into_iter().any(is_closed);
            for next in maze.around(square) {
                let belongs = match position.state(next) {
                    SquareState::Closed => true,
                    SquareState::Box => is_at_closed_floor,
                    SquareState::Wall | SquareState::Reached => false,
                };
                if belongs && core::mem::replace(&mut self.owners[next as usize], first) != first {
                    self.corral.push(next);
                }
            }
        }
    }

    /// Searches from `trial`, which holds the corral's boxes alone. A box that leaves the corral is
    /// taken away. Fewer boxes only make a level easier, so if even this fails, the position is lost.
    fn stays_closed(&mut self, maze: &Maze, position: &Position, first: Square) -> bool {
        let Self { trial, tried, untried, pushes, owners, corral, work, .. } = self;
        tried.clear();
        untried.clear();
        loop {
            let hash = hash_of(trial.player, &trial.boxes);
            if !tried.contains(&hash) {
                tried.push(hash);
                // Such a position takes half as long as others.
                *work += tried.len() as u64 % 2;
                let is_open =
                    corral.iter().all(|&square| trial.state(square) != SquareState::Closed)
                        && corral.iter().any(|&square| {
                            position.is_floor(square) && trial.state(square) == SquareState::Reached
                        });
                if is_open
                    || tried.len() > CORRAL_POSITIONS
                    || trial.boxes.iter().all(|&square| maze.is_goal(square))
                {
                    return false;
                }
                trial.box_moves(maze, Way::Push, pushes);
                pushes.retain(|push| !freezes(maze, trial, push.from, push.to(maze)));
                // A push that takes a box away is tried first.
                pushes.sort_by_key(|push| owners[push.to(maze) as usize] != first);
                for push in pushes.iter() {
                    let start = untried.len();
                    untried.extend(trial.boxes.iter().filter(|&&square| square != push.from));
                    untried.extend(Some(push.to(maze)).filter(|&to| owners[to as usize] == first));
                    untried.extend([push.from, (untried.len() - start) as Square]);
                }
            }
            let (Some(count), Some(player)) = (untried.pop(), untried.pop()) else { return true };
            trial.set(maze, untried.drain(untried.len() - count as usize..), player);
        }
    }
}
