//! Using a booster that is data.

use alloc::vec::Vec;

use super::{Run, Subject};
use crate::cascade::board::planes::flag;
use crate::cascade::boosters::Tool;
use crate::cascade::edit::{Edit, Source};
use crate::cascade::tables::{Occasion, Rule};
use crate::cascade::{Blast, MoveError};
use crate::grid::{Direction, Pos};

impl<'a> Edit<'a> {
    /// Checks a use on a cell of the board, makes its swap, and gives the cell at which it then acts.
    pub(in crate::cascade) fn aim_tool(
        &mut self,
        tool: usize,
        at: Pos,
        towards: Option<Direction>,
        spare: &mut Vec<Pos>,
    ) -> Result<Pos, MoveError> {
        let tool @ &Tool { booster, ref data, .. } = &self.board.blueprint.tools[tool];
        if data.swaps != towards.is_some() {
            return Err(MoveError::BoosterCells { booster, needed: 1 + u8::from(data.swaps) });
        } else if !self.suits_tool(tool, at) {
            return Err(MoveError::NoTarget { booster, at });
        }
        let Some(to) = towards.map(|way| at + way) else {
            let breaks = |blast| self.would_break(blast, at, spare);
            let has_effect = !data.actions.is_empty() || data.blasts.iter().any(breaks);
            return has_effect.then_some(at).ok_or(MoveError::NothingToBreak { at });
        };
        self.movable(at)?;
        self.movable(to)?;
        if self.is_walled(at, to) {
            return Err(MoveError::Walled { from: at, to });
        }
        _ = self.swap(at, to);
        Ok(to)
    }

    /// Does what a booster does, as the first thing in its wave.
    pub(in crate::cascade) fn apply_tool(&mut self, tool: usize, at: Pos) {
        let tool = &self.blueprint.tools[tool];
        let blasts = tool.blasts.clone();
        if let Some(rule) = self.rule_of(tool) {
            let subject = Some(Subject { at, tile: self.tile(at), is_gone: false });
            self.run(Run { rule, subject, hues: self.hues(subject, None), signal: None });
        }
        if !blasts.is_empty() {
            let colour = self.colour(at);
            self.struck_from(Source::Player, at, |edit| edit.fire(&*blasts, at, colour, None));
        }
    }

    /// Whether the player could use one somewhere. For blasts it is enough that anything can break.
    pub(in crate::cascade) fn could_tool_help(&self) -> bool {
        let cells = || self.cells().positions();
        let swaps = |at| self.has(at, flag::SWAPS);
        let mut usable = self.blueprint.tools.iter().filter(|tool| self.could_use(tool.booster));
        usable.any(|tool| {
            let mut targets = cells().filter(|&at| self.suits_tool(tool, at));
            if tool.data.swaps {
                return targets.any(|at| swaps(at) && self.neighbours(at).any(swaps));
            }
            targets.next().is_some()
                && (!tool.data.actions.is_empty() || cells().any(|at| self.is_breakable(at)))
        })
    }

    fn rule_of(&self, tool: &Tool) -> Option<&'a Rule> {
        self.tables.script.as_ref()?.rules_for(Occasion::Booster).nth(tool.rule?)
    }

    fn suits_tool(&self, tool: &Tool, at: Pos) -> bool {
        self.rule_of(tool).is_none_or(|rule| {
            let hues = self.hues(self.tile(at).map(|tile| Subject::present(at, tile)), None);
            self.is_open(at) && rule.of.as_ref().is_none_or(|on| on.holds(self, at, hues))
        })
    }

    fn would_break(&self, blast: &Blast, at: Pos, spare: &mut Vec<Pos>) -> bool {
        let goes_by_tiles = matches!(blast, Blast::Colour | Blast::Spread | Blast::Homing);
        if goes_by_tiles { &Blast::Board } else { blast }.positions(self.cells(), at, spare);
        spare.iter().any(|&at| self.is_breakable(at))
    }
}
