//! The checks for a pass.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;
use core::fmt::Debug;

use super::emitted::check_emitted;
use super::violation::{Law, Violation, require, violation};
use crate::event::{Event, Layer, Layout, Placed, Scene, steps};
use crate::grid::{Grid, Pos};
use crate::pass::Role;

/// Runs `pass` on a copy of `grid`, checks it, and returns the result.
///
/// The events must tell just what happened; no tile may be lost or changed; fixed cells and holes
/// must stay; no tile may overtake another on a straight line; and a second run must do nothing.
/// For a pass that merges tiles, use [`check_merges`].
///
/// ```
/// use tilefall::game::laws;
/// use tilefall::pass::{gravity, loose_if_some};
/// use tilefall::{Direction, Grid};
///
/// let grid = Grid::try_from([[Some('a')], [Some('b')], [None]])?;
/// let fallen = laws::check_pass(&grid, loose_if_some, |grid, events| {
///     gravity(grid, Direction::Down, loose_if_some, events);
/// })?;
/// assert_eq!(fallen.as_slice(), [None, Some('a'), Some('b')]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// With the first law that is found broken.
pub fn check_pass<T: Clone + PartialEq + Debug>(
    grid: &Grid<T>,
    role: impl Fn(Pos, &T) -> Role,
    mut pass: impl FnMut(&mut Grid<T>, &mut Vec<Event<T>>),
) -> Result<Grid<T>, Violation> {
    let after = check_run(grid, role, &mut pass, check_keeps_tiles)?;
    let (mut again, mut more) = (after.clone(), Vec::new());
    pass(&mut again, &mut more);
    require(
        again == after && steps(&more).next().is_none(),
        Law::Settled,
        format_args!("it emitted {more:?}"),
    )?;
    Ok(after)
}

/// Like [`check_pass`], for a pass such as [`Merger::slide`](crate::pass::Merger::slide).
///
/// A tile may go or change, but only in an [`Event::Merge`]. A second run may move tiles again.
///
/// # Errors
/// With the first law that is found broken.
pub fn check_merges<T: Clone + PartialEq + Debug>(
    grid: &Grid<T>,
    role: impl Fn(Pos, &T) -> Role,
    pass: impl FnOnce(&mut Grid<T>, &mut Vec<Event<T>>),
) -> Result<Grid<T>, Violation> {
    check_run(grid, role, pass, check_only_merges)
}

/// Runs `pass` once. `check_step` says which tiles may go or change.
fn check_run<T: Clone + PartialEq + Debug>(
    grid: &Grid<T>,
    role: impl Fn(Pos, &T) -> Role,
    pass: impl FnOnce(&mut Grid<T>, &mut Vec<Event<T>>),
    check_step: fn(&[Event<T>]) -> Result<(), Violation>,
) -> Result<Grid<T>, Violation> {
    let (mut after, mut events) = (grid.clone(), Vec::new());
    pass(&mut after, &mut events);
    let scene = |grid: &Grid<T>| {
        let tiles = grid.enumerate().filter(|&(at, cell)| role(at, cell) == Role::Loose);
        let tiles = tiles.map(|(at, cell)| Placed::new(Layer::TILE, at, cell.clone()));
        Scene::new(Layout::from(grid), tiles).map_err(|error| violation(Law::Events, error))
    };
    for (at, cell) in
        grid.enumerate().filter(|&(at, cell)| matches!(role(at, cell), Role::Fixed | Role::Hole))
    {
        require(
            after.get(at) == Some(cell),
            Law::Conservation,
            format_args!("the fixed cell or hole at {at} changed"),
        )?;
    }
    steps(&events).try_for_each(check_step)?;
    let before = scene(grid)?;
    let mut tiles = before.tiles().map(|placed| placed.at).collect();
    check_emitted(before, &events, &scene(&after)?)?;
    steps(&events).try_for_each(|step| check_order(&mut tiles, step))?;
    Ok(after)
}

fn check_keeps_tiles<T: Debug>(step: &[Event<T>]) -> Result<(), Violation> {
    step.iter().try_for_each(|event| {
        let is_kept = !matches!(event, Event::Remove { .. } | Event::Change { .. });
        require(is_kept, Law::Conservation, format_args!("it emitted {event:?}"))
    })
}

fn check_only_merges<T: Debug>(step: &[Event<T>]) -> Result<(), Violation> {
    let (mut ends, mut meetings) = (BTreeMap::new(), BTreeSet::new());
    for event in step {
        match *event {
            Event::Move { from, to, .. } => drop(ends.insert(from, to)),
            Event::Merge { to, .. } => drop(meetings.insert(to)),
            _ => {}
        }
    }
    step.iter().enumerate().try_for_each(|(index, event)| {
        let is_lawful = match event {
            Event::Remove { .. } => matches!(step.get(index + 1), Some(Event::Merge { .. })),
            Event::Change { at, .. } => meetings.contains(ends.get(at).unwrap_or(at)),
            _ => true,
        };
        require(is_lawful, Law::Conservation, format_args!("it emitted {event:?} with no merge"))
    })
}

/// Checks one step, and brings `tiles` up to its end.
fn check_order<T>(tiles: &mut BTreeSet<Pos>, step: &[Event<T>]) -> Result<(), Violation> {
    // For each tile, where it ends and whether it went straight.
    let mut ends: BTreeMap<Pos, (Pos, bool)> = tiles.iter().map(|&at| (at, (at, true))).collect();
    tiles.clear();
    for (index, event) in step.iter().enumerate() {
        match *event {
            Event::Move { from, to, .. } | Event::Merge { from, to, .. } => {
                let next = step.get(index + 1);
                let is_bent = matches!(next, Some(Event::Waypoint(_) | Event::Portal { .. }));
                ends.insert(from, (to, !is_bent));
            }
            Event::Spawn { to, .. } => drop(tiles.insert(to)),
            _ => {}
        }
    }
    // Starts come in reading order, so within one row or column the ends must too. Only tiles
    // that merge can share an end.
    let (mut in_row, mut in_column) = (BTreeMap::new(), BTreeMap::new());
    for (from, (to, is_straight)) in ends {
        tiles.insert(to);
        let row = (is_straight && from.y == to.y).then(|| in_row.insert(to.y, to)).flatten();
        let column = (is_straight && from.x == to.x).then(|| in_column.insert(to.x, to)).flatten();
        let is_in_order = row.into_iter().chain(column).all(|earlier| earlier <= to);
        require(
            is_in_order,
            Law::Order,
            format_args!("the tile from {from} changed places with another"),
        )?;
    }
    Ok(())
}
