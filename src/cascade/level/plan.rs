//! From a level as it is written to a board that can be dealt.

use alloc::vec::Vec;
use core::mem::take;

use super::drawing::{self, Symbol};
use super::error::require;
use super::placing::{lay_out, place_specials};
use super::survey::survey;
use super::{Goal, Level, SetupError, Special};
use crate::cascade::board::Blueprint;
use crate::cascade::edit::first_to_fall;
use crate::cascade::motives::Motives;
use crate::cascade::on_demand::OnDemand;
use crate::cascade::tables::{Blockers, Specials, Supply, Tables};
use crate::cascade::{BlockerId, Board, SpecialId, Tile};
use crate::event::Layer;
use crate::game::Edition;
use crate::grid::{Colour, Palette, Pos};
use crate::validation::{POSITIVE, check_range};

const MAX_GOALS: u64 = 64;
pub(in crate::cascade) const MAX_BLOCKERS: u64 = 64;

/// A level that has passed every check that needs neither a seed nor a way to play.
#[derive(Clone)]
pub(in crate::cascade) struct Plan {
    /// Random tiles are on it, in a colour that means nothing.
    pub board: Board,
    pub random: Vec<Pos>,
    pub starters: Vec<SpecialId>,
    pub tables: Tables,
}

impl Plan {
    #[inline(never)]
    pub fn new(
        mut level: Level,
        edition: Edition,
        keeps_colour: fn(&Special) -> bool,
    ) -> Result<Self, SetupError> {
        check_numbers(&level)?;
        let code = OnDemand::of(&level)?;
        code.0.inspect(|code| (code.add_named)(&mut level));
        let tools = code.0.map_or(Ok(Vec::new()), |code| (code.boosters.define)(&mut level))?;
        let mut drawn = drawing::board(&level.board, &level.blockers)?;
        let colours = drawn
            .iter()
            .filter_map(|&cell| if let Symbol::Tile(colour) = cell { Some(colour) } else { None });
        let palette = match level.palette.is_empty() {
            true => colours.collect::<Palette>().topped_up(level.colours),
            false => level.palette,
        };
        let specials = Specials::new(&level.rules, keeps_colour, code)?;
        let (mut blockers, mut script) = (Blockers::built_in(), None);
        if let Some(code) = code.0 {
            (code.define)(&mut blockers, take(&mut level.blockers), &specials)?;
            script = (code.compile)(&level, &drawn, &specials, &blockers)?;
        }
        let supply = Supply::new(&level, palette, &specials, &blockers)?;

        let brings_items =
            supply.has_items() || script.as_ref().is_some_and(|it| it.traits.brings_items);
        let terrain = survey(&level, &drawn, brings_items, code)?;
        let mut subjects = Vec::with_capacity(level.goals.len());
        for goal in &level.goals {
            subjects.push(subject(goal, &level, edition, &specials, &blockers)?);
        }
        let blueprint = Blueprint {
            subjects,
            sizes: specials.sizes(&level.rules)?,
            goals: take(&mut level.goals),
            stars: take(&mut level.stars),
            repeats_hits: level.rules.each_blast_counts || blockers.any(|it| it.takes_each_hit),
            rules: take(&mut level.rules),
            palette,
            open_cells: drawn
                .iter()
                .filter(|it| !matches!(it, Symbol::Hole | Symbol::Wall))
                .count(),
            is_lively: !level.conveyors.is_empty() || script.is_some(),
            has_falling_large_blockers: blockers.any(|it| it.data.is_large() && it.data.falls),
            has_blast_stoppers: blockers.any(|it| it.data.stops_blasts),
            script: script.as_mut().map(|it| take(&mut it.traits)).unwrap_or_default(),
            tools,
            settings: take(&mut level.settings),
            screen: Default::default(),
            code,
            blockers,
        };
        let mut board = Board::new(blueprint, terrain, &level, edition);
        board.tally.scripted.resize(if supply.has_orders { level.spawners.len() } else { 0 }, 0);
        lay_out(&level, &drawn, &mut board)?;
        code.0.map_or(Ok(()), |code| (code.place)(&drawn, &mut board))?;
        let open = board.reach(|at| board.tile(at).is_none());
        for at in drawn.positions().filter(|&at| open[at] && level.refill) {
            drawn[at] = Symbol::Random;
            board.put(Layer::TILE, at, palette.iter().next().map(Tile::Plain));
        }
        place_specials(&level, &drawn, &specials, &mut board)?;
        code.0.map_or(Ok(()), |code| (code.fit_out)(&level, &mut board))?;
        check_at_rest(&mut board)?;

        let is_random = |&at: &Pos| {
            !matches!(drawn[at], Symbol::Tile(_)) && board.tile(at).and_then(Tile::colour).is_some()
        };
        let random = drawn.positions().filter(is_random).collect();
        let starters = specials.find_all("starters", &level.starters)?;
        let finale = specials.find_all("finale", &board.rules().finale)?;
        let mut tables = Tables { specials, supply, finale, script, motives: Motives::default() };
        code.0.inspect(|code| (code.study)(&board, &mut tables));
        Ok(Self { board, random, starters, tables })
    }

    /// The work of [`new`](Self::new), in the units of a budget. The drawing's length stands for its cells.
    pub fn cost(level: &Level) -> u64 {
        let [kinds, portals] =
            [level.blockers.len(), level.portals.len()].map(|count| count.min(64) as u64);
        let has_routes = !(level.edges.is_empty() && level.portals.is_empty());
        let bends = 4 * u64::from(level.gravity_by_cell.is_some());
        level.board.len() as u64 * (1 + 2 * u64::from(has_routes) + bends + kinds / 4 + portals / 2)
            + Motives::cost(level)
    }
}

#[cfg(any(feature = "arbitrary", feature = "proptest"))]
impl Level {
    /// Whether it passes every check that needs neither a seed nor a way to play.
    pub(crate) fn is_well_formed(&self) -> bool {
        Plan::new(self.clone(), Edition::default(), |_| true).is_ok()
    }
}

/// The index of the blocker or special that a goal is about, or 0.
fn subject(
    goal: &Goal,
    level: &Level,
    edition: Edition,
    specials: &Specials,
    blockers: &Blockers,
) -> Result<u8, SetupError> {
    let has_points = |drawing: &str| drawing.bytes().any(|it| matches!(it, b'1'..=b'9'));
    let (built_in, is_drawn) = match goal {
        Goal::Blocker { name, .. } => return Ok(blockers.find("goals", name)?.0),
        Goal::Fill(name) => {
            let kind = blockers.find("goals", name)?;
            let refusal =
                || SetupError::bad_blocker(&blockers[kind].data, "is too large to fill with");
            return (!blockers[kind].data.is_large()).then_some(kind.0).ok_or_else(refusal);
        }
        Goal::Special { name, .. } => return Ok(specials.find("goals", name)?.0),
        Goal::Jelly => (BlockerId::JELLY, has_points(&level.jelly)),
        Goal::Covers => (BlockerId::COVER, has_points(&level.covers)),
        Goal::Crates => (BlockerId::CRATE, level.board.bytes().any(|it| it == b'=')),
        _ => return Ok(0),
    };
    let may_be_own = !is_drawn && edition >= Edition::V0_3;
    let own = blockers.position(&blockers[built_in].data.name).filter(|_| may_be_own);
    Ok(own.unwrap_or(built_in).0)
}

#[inline(never)]
fn check_numbers(level: &Level) -> Result<(), SetupError> {
    if level.palette.is_empty() {
        check_range("colours", level.colours, 1..=Colour::COUNT.into())?;
    }
    check_range("moves", level.moves.unwrap_or(1), POSITIVE)?;
    check_range("time_limit_ms", level.time_limit_ms.unwrap_or(1), POSITIVE)?;
    check_range("pace_ms", level.pace_ms, crate::cascade::clock::MOVE_MS..=u32::MAX.into())?;
    check_range("goals", level.goals.len(), 0..=MAX_GOALS)?;
    check_range("blockers", level.blockers.len(), 0..=MAX_BLOCKERS)?;
    check_range("stars", level.stars.len(), 0..=16)?;
    if let Some(pair) = level.stars.windows(2).find(|pair| pair[0] >= pair[1]) {
        return Err(SetupError::StarsOutOfOrder { score: pair[1] });
    }
    if level.offers > 0 {
        check_range("extra_moves of a level with offers", level.rules.extra_moves, POSITIVE)?;
    }
    check_range("max_waves", level.rules.max_waves, 1..=1_000)?;
    check_range("max_deals", level.rules.max_deals, 1..=100_000)?;
    check_range("min_group", level.collapse.min_group, POSITIVE)?;
    // Whether a path exists is found by trying all of this length.
    Ok(check_range("min_path", level.link.min_path, 2..=6)?)
}

/// A board that passes is unchanged.
#[inline(never)]
fn check_at_rest(board: &mut Board) -> Result<(), SetupError> {
    for &at in &board.terrain().exits {
        require(
            !board.has_leaving_item(at),
            "board",
            at,
            "has an item that is on an exit already",
        )?;
    }
    let hanging = board.blueprint.code.0.and_then(|code| (code.find_hanging)(board));
    let floating = hanging.or_else(|| first_to_fall(board));
    floating.map_or(Ok(()), |at| Err(SetupError::Floating { at }))
}
