//! What each kind of tile is good for in a level, through chains of reactions.
//!
//! A level's data is read once as a graph: a hit on a key breaks it, that sets off a chest's
//! reaction, which hits the chest, and so on up to a goal. Walking back from each [`Aim`] gives every
//! event on the way its worth. Hints and bots read the amounts, in [`insight`]. A homing blast is a
//! rule of the game, so it reads only what is [`Sought`], which no estimate can change.

mod heat;
mod insight;
mod links;
mod nearness;

use alloc::collections::{BTreeMap, VecDeque};
use alloc::vec::Vec;

use super::lookahead::GOAL;
use super::tables::{Kind, Tables};
use super::{Blocker, BlockerId, BlockerLayer, Board, Goal, Level, Tile, Wear};
use crate::event::Layer;
use crate::grid::{Colour, Palette, Pos};
pub(super) use heat::Heat;
pub(super) use insight::Insight;
use links::{Bond, Link};

/// What a player works toward, or against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Aim {
    Goal(u8),
    /// A reaction wins the game.
    Win,
    /// More moves, more blasts, or an end to some harm.
    Help,
    /// A loss, fewer moves, or more obstacles.
    Harm,
}

impl Aim {
    /// `met` has a bit for each goal that needs nothing more.
    const fn is_met(self, met: u64) -> bool {
        matches!(self, Self::Goal(index) if met >> index & 1 == 1)
    }
}

/// Something that can happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Node {
    /// A blocker is hit.
    Hit(Kind),
    /// A blocker breaks, a tile of a colour is cleared, a special fires or an item leaves.
    Gone(Kind),
    /// A match, a group or a path of this colour clears.
    Clear(Colour),
    /// The rule at this index runs.
    Runs(u8),
    /// An aim advances by one.
    Gain(Aim),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Worth {
    aim: Aim,
    of: Node,
    /// In the unit of an evaluation.
    amount: i32,
}

/// The kinds whose hits lead to an aim for certain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Sought {
    aim: Aim,
    blockers: u128,
    colours: Palette,
}

/// It is empty for a level whose goals say all that there is to know.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Motives {
    /// Those of one aim are together.
    worths: Vec<Worth>,
    sought: Vec<Sought>,
}

impl Motives {
    /// `board` is as the level draws it.
    pub fn of(board: &Board, tables: &Tables) -> Self {
        let mut motives = Self::default();
        if !has_chains(board, tables) {
            return motives;
        }
        let links = links::of(board, tables);
        let goals = board.progress().zip(0..).map(|((_, [_, needed]), index)| {
            let forerunners = links::forerunners(board, tables, index.into()).into_iter();
            let more = forerunners
                .map(|(kind, brood)| board.tally.blocker(kind).left * (brood as u64 - 1));
            let needed = needed.saturating_add(more.sum());
            // What is yet to come onto the board is taken to be a handful.
            let steps = if needed == 0 { 8 } else { needed.min(GOAL as u64) as i64 };
            (Aim::Goal(index), GOAL / steps)
        });
        for (aim, step) in goals.chain([(Aim::Win, GOAL), (Aim::Help, 1), (Aim::Harm, 1)]) {
            let to_clear = kind_to_clear(board, aim);
            let helps = |link: &Link| {
                link.bond != Bond::Supply || to_clear.is_none_or(|it| link.to != Node::Gone(it))
            };
            let worths = walk_back(&links, aim, step, &helps).into_iter();
            motives.worths.extend(worths.map(|(of, amount)| Worth { aim, of, amount }));
            if aim <= Aim::Win {
                let certain = walk_back(&links, aim, step, &|link| link.bond == Bond::Firm);
                motives.sought.push(Sought::among(aim, certain.into_keys()));
            }
        }
        motives
    }

    /// The most work of [`of`](Self::of) for all of a level's screens, in the units of a budget.
    pub fn cost(level: &Level) -> u64 {
        let kinds = level.blockers.len() + level.rules.specials.len() + usize::from(level.colours);
        let each = level.reactions().map(|it| (it.actions.len() + level.goals.len() + 3) as u64);
        let screens = 1 + level.screens.len() as u64;
        each.sum::<u64>().saturating_mul(kinds as u64).saturating_mul(screens) / 4
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.sought.is_empty()
    }

    /// Whether a blast that hits `tile` at `at` works toward a win, or a goal that is not in `met`.
    pub fn seek(&self, board: &Board, at: Pos, tile: Tile, met: u64) -> bool {
        let bit = |tile| if let Some(Tile::Blocker(kind, _)) = tile { kind.bit() } else { 0 };
        let is_lid = board.layer_of(tile) == Layer::UNDER && tile.hit_points() > Some(0);
        let buried =
            board.get(Layer::FLOORING, at).filter(|it| is_lid && it.hit_points() > Some(0));
        self.sought.iter().filter(|it| !it.aim.is_met(met)).any(|sought| {
            sought.blockers & (bit(Some(tile)) | bit(buried)) != 0
                || tile.colour().is_some_and(|colour| sought.colours.contains(colour))
                || kind_to_fill(board, sought.aim).is_some_and(|kind| !board.holds(at, kind))
        })
    }
}

impl Board {
    pub(super) fn holds(&self, at: Pos, kind: BlockerId) -> bool {
        let tile = self.get(self.blueprint.blockers[kind].layer, at);
        matches!(tile, Some(Tile::Blocker(it, _)) if it == kind)
    }
}

impl Sought {
    fn among(aim: Aim, nodes: impl Iterator<Item = Node>) -> Self {
        let mut sought = Self { aim, blockers: 0, colours: Palette::default() };
        for node in nodes {
            match node {
                Node::Hit(Kind::Blocker(kind)) => sought.blockers |= kind.bit(),
                Node::Gone(Kind::Plain(colour)) => sought.colours.insert(colour),
                _ => {}
            }
        }
        sought
    }
}

/// Whether a level has more than blockers that break, spread, count down and release. Those that do
/// not are rated as they always were, so that their tuned limits stay true.
fn has_chains(board: &Board, tables: &Tables) -> bool {
    let is_intricate = |it: &Blocker| {
        !it.on.is_empty() || it.wear != Wear::Whole || it.layer == BlockerLayer::Floor
    };
    let blockers = board.blueprint.blockers.own().iter().map(|it| &it.data);
    let short = blockers.clone().map(|it| {
        usize::from(it.spreads) + usize::from(it.counts_down) + usize::from(!it.releases.is_empty())
    });
    tables.rules().len() > short.sum()
        || blockers.clone().any(is_intricate)
        || board.blueprint.goals.iter().any(|goal| matches!(goal, Goal::Fill(_)))
}

/// The kind of which a goal wants none left, so that it is no help to bring more.
fn kind_to_clear(board: &Board, aim: Aim) -> Option<Kind> {
    let Aim::Goal(index) = aim else { return None };
    board.blueprint.kind_to_clear(index.into()).map(Kind::Blocker)
}

/// The kind that a goal wants in every cell.
fn kind_to_fill(board: &Board, aim: Aim) -> Option<BlockerId> {
    let Aim::Goal(index) = aim else { return None };
    let (blueprint, index) = (&board.blueprint, usize::from(index));
    matches!(blueprint.goals[index], Goal::Fill(_)).then_some(BlockerId(blueprint.subjects[index]))
}

/// The worth of all that leads to an aim, of which one step is worth `step`. The shortest chains
/// decide, and each link is followed once, so reactions that feed each other do no harm.
fn walk_back(
    links: &[Link],
    aim: Aim,
    step: i64,
    follows: &dyn Fn(&Link) -> bool,
) -> BTreeMap<Node, i32> {
    let mut worths = BTreeMap::from([(Node::Gain(aim), step as i32)]);
    let (mut open, mut done) = (VecDeque::from([Node::Gain(aim)]), BTreeMap::new());
    while let Some(node) = open.pop_front() {
        let worth = worths[&node];
        done.insert(node, worth);
        let leading = links[links.partition_point(|link| link.to < node)..].iter();
        for link in leading.take_while(|link| link.to == node).filter(|link| follows(link)) {
            let amount = link.share_of(worth.into()).clamp(1, GOAL) as i32;
            let known = worths.entry(link.from).or_insert_with(|| {
                open.push_back(link.from);
                amount
            });
            *known = amount.max(*known);
        }
    }
    done
}
