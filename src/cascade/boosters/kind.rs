//! Boosters as data.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::{Booster, Boosters};
use crate::cascade::on_demand::OnDemand;
use crate::cascade::shared::Shared;
use crate::cascade::tables::check_blasts;
use crate::cascade::{Action, Blast, Cells, Edit, Effect, Level, MoveError};
use crate::cascade::{Reaction, SetupError, Trigger};
use crate::grid::{Direction, Pos};
use crate::setters::{name_setters, setters};
use crate::validation::check_range;

/// What a booster does at the cell that the player picks: it swaps, then does its actions, and then
/// fires its blasts. It uses no move, so nothing counts down or spreads.
///
/// ```
/// use tilefall::cascade::{Blast, BoosterKind, Boosters, Level};
/// use tilefall::{Game, match3::Match3};
///
/// let cross = BoosterKind::new("cross").blasts([Blast::Row, Blast::Column]);
/// let stock = Boosters::default().with("cross".parse()?, 1);
/// let level = Level::random(8, 8, 5).moves(20).booster_kinds([cross]).boosters(stock);
/// let mut game = Match3::new(level.into())?;
/// game.play("cross:3,4".parse()?, &mut ())?;
/// assert!(game.score() >= 150 && game.moves_left() == Some(20));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct BoosterKind {
    /// What stocks and moves [call](super::BoosterName) it. One with the name of a ready-made
    /// booster replaces that. `shuffle` and `extra` cannot be replaced.
    pub name: String,
    /// What it hits, around its cell. If it does nothing else, it is refused where they would damage
    /// nothing.
    pub blasts: Vec<Blast>,
    /// Up to 16 actions, in which the tile in its cell stands for the owner. A file calls it `do`.
    pub actions: Vec<Action>,
    /// Whether it takes two neighbours that the player could move, and swaps them. Its cell is then
    /// the second. That fires no special, and sets off no reaction to a swap.
    pub swaps: bool,
    /// If there are any, it can only be used on a cell that holds one of these [kinds](Cells#kinds).
    pub on: Vec<String>,
    pub(in crate::cascade) code: OnDemand,
}

setters!(BoosterKind { blasts: impl Into<Vec<Blast>>, actions: impl Into<Vec<Action>>, swaps: bool });
name_setters!(BoosterKind { on });

impl BoosterKind {
    /// The names of the boosters that a level need not define.
    pub const READY_MADE: &[&str] = &["hammer", "row", "column", "free_swap"];

    /// One that does nothing yet.
    pub fn new(name: impl Into<String>) -> Self {
        let (name, code) = (name.into(), OnDemand::linked());
        Self { name, blasts: Vec::new(), actions: Vec::new(), swaps: false, on: Vec::new(), code }
    }

    /// The [ready-made](Self::READY_MADE) booster of this name.
    pub fn ready_made(name: &str) -> Option<Self> {
        let kind = Self::new(name);
        Some(match name {
            "hammer" => kind.blasts([Blast::Square(0)]),
            "row" => kind.blasts([Blast::Row]),
            "column" => kind.blasts([Blast::Column]),
            "free_swap" => kind.swaps(true),
            _ => return None,
        })
    }

    /// Its actions and its `on` as a reaction of the level to a tile, if it has any.
    pub(in crate::cascade) fn reaction(&self) -> Option<Reaction> {
        let mut actions = self.actions.clone();
        actions.extend(actions.is_empty().then(|| Action::new(Effect::Points(0))));
        let target = Cells::default().on(&self.on);
        self.has_reaction()
            .then(|| Reaction::new(Trigger::Swapped, actions).of(["plain"]).only_if(target))
    }

    fn has_reaction(&self) -> bool {
        !(self.actions.is_empty() && self.on.is_empty())
    }

    pub(in crate::cascade) fn refusal(&self, why: impl ToString) -> SetupError {
        SetupError::BadBooster { name: SetupError::shortened(&self.name), why: why.to_string() }
    }

    fn check(&self, earlier: &[Tool]) -> Result<Booster, SetupError> {
        let booster = self.name.parse().map_err(|cause| self.refusal(cause))?;
        check_blasts(&self.blasts).map_err(|cause| self.refusal(cause))?;
        let is_idle = self.blasts.is_empty() && self.actions.is_empty() && !self.swaps;
        Err(self.refusal(match booster {
            Booster::Shuffle | Booster::Extra => "it is used on no cell, and cannot be replaced",
            Booster::Hammer if self.swaps => "it is used on one cell, and cannot swap",
            _ if earlier.iter().any(|tool| tool.booster == booster) => "the name is used twice",
            _ if is_idle => "it needs `blasts`, something to `do`, or `swaps = true`",
            _ => return Ok(booster),
        }))
    }
}

/// A booster of a running game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::cascade) struct Tool {
    pub booster: Booster,
    pub data: BoosterKind,
    /// Its place among the script's rules for boosters, if it has one.
    pub rule: Option<usize>,
    /// Its blasts again, in a form that can be held while the board changes.
    pub blasts: Shared<Vec<Blast>>,
}

impl Tool {
    fn new(booster: Booster, data: BoosterKind, rule: Option<usize>) -> Self {
        Self { booster, blasts: Shared::new(data.blasts.clone()), data, rule }
    }
}

/// The level's own boosters, and the ready-made ones that it has in stock or may grant.
fn define(level: &mut Level) -> Result<Vec<Tool>, SetupError> {
    check_range("booster_kinds", level.booster_kinds.len(), 0..=64)?;
    let mut tools = Vec::<Tool>::new();
    for kind in &level.booster_kinds {
        let rule = kind.has_reaction().then(|| tools.iter().filter_map(|it| it.rule).count());
        tools.push(Tool::new(kind.check(&tools)?, kind.clone(), rule));
    }
    for (field, stock) in [("boosters", level.boosters), ("grants", level.grants)] {
        for (booster, _) in stock.iter().filter(|(it, _)| matches!(it, Booster::Named(_))) {
            if tools.iter().all(|tool| tool.booster != booster) {
                let data = BoosterKind::ready_made(&booster.to_string());
                let data = data.ok_or(SetupError::UnknownBooster { field, booster })?;
                tools.push(Tool::new(booster, data, None));
            }
        }
    }
    let mut all = level.boosters;
    all.add_named(&level.grants);
    let kinds = Boosters::MAX_NAMED + usize::from(all.is_overfull);
    check_range("boosters: the kinds beside hammer, shuffle and extra", kinds, 0..=8)?;
    level.boosters.make_room_for(&all);
    Ok(tools)
}

type Aim =
    fn(&mut Edit<'_>, usize, Pos, Option<Direction>, &mut Vec<Pos>) -> Result<Pos, MoveError>;

/// The part of the [code for elements](crate::cascade::on_demand) that boosters need.
pub(in crate::cascade) struct BoosterCode {
    pub add_named: fn(&mut Boosters, &Boosters),
    pub define: fn(&mut Level) -> Result<Vec<Tool>, SetupError>,
    pub aim: Aim,
    pub apply: fn(&mut Edit<'_>, usize, Pos),
    pub could_help: fn(&Edit<'_>) -> bool,
}

impl BoosterCode {
    pub const LINKED: Self = Self {
        add_named: Boosters::add_named,
        define,
        aim: |edit, tool, at, towards, spare| edit.aim_tool(tool, at, towards, spare),
        apply: |edit, tool, at| edit.apply_tool(tool, at),
        could_help: |edit| edit.could_tool_help(),
    };
}
