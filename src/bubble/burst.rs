//! What a bubble pops and blasts when it lands.

use alloc::vec::Vec;

use super::{Events, Field, Note, Rules};
use crate::event::{Cause, Event, Layer};
use crate::grid::{Colour, Palette, Parity, Pos};
use crate::region::{FindGroups, GroupFinder};

/// Working memory for a shot.
#[derive(Default)]
pub(super) struct Burst {
    pub finder: GroupFinder,
    cells: Vec<Pos>,
}

impl Burst {
    pub fn reserve(&mut self, field: &Field, rules: &Rules) {
        self.finder.reserve(field.cells().width(), field.cells().height());
        if rules.bomb.or(rules.rainbow).is_some() {
            self.cells.reserve(field.cells().len());
        }
    }

    /// Pops the groups that the bubble at `at` completes.
    pub fn pop(
        &mut self,
        field: &mut Field,
        at: Pos,
        rules: &Rules,
        events: &mut (impl Events + ?Sized),
    ) {
        let report = removals(rules, Cause::Matched, events);
        match (field.get(at), rules.rainbow) {
            (shot, _) if shot == rules.bomb => {}
            (Some(shot), Some(rainbow)) => {
                self.list_groups(field, at, shot, rainbow, rules);
                field.remove_all(self.cells.drain(..), report);
            }
            _ => _ = field.pop_with(at, rules.min_group, &mut self.finder, report),
        }
    }

    /// Lists, in reading order, the large enough groups at `at` in which rainbows take part.
    fn list_groups(
        &mut self,
        field: &Field,
        at: Pos,
        shot: Colour,
        rainbow: Colour,
        rules: &Rules,
    ) {
        let (cells, around) = (field.cells(), field.neighbourhood());
        let mut colours = Palette::default();
        if shot == rainbow {
            let beside = self.finder.group(cells, at, around).neighbours(around);
            colours = rules.plain(beside.filter_map(|at| field.get(at)).collect());
        }
        colours.insert(shot);
        self.cells.clear();
        for colour in colours.iter() {
            let matches = |cell: &_| [Some(colour), Some(rainbow)].contains(cell);
            let group = self.finder.group_by(cells, [at], around, matches);
            if group.len() >= rules.min_group {
                self.cells.extend(group.positions());
                tiny_sort::unstable::sort(&mut self.cells);
                self.cells.dedup();
            }
        }
    }

    /// Sets off the bombs at and beside `at`, and those that their blasts reach.
    pub fn explode(
        &mut self,
        field: &mut Field,
        at: Pos,
        rules: &Rules,
        events: &mut (impl Events + ?Sized),
    ) {
        let (Some(bomb), Some(parity)) = (rules.bomb, field.layout().parity()) else { return };
        let lit = &mut self.cells;
        lit.clear();
        lit.extend(hexagon(at, 1, parity).filter(|&at| field.get(at) == Some(bomb)));
        field.remove_all(lit.iter().copied(), removals(rules, Cause::Hit, events));
        while let Some(at) = lit.pop() {
            events.emit(Event::Note(Note::Exploded { at }));
            let mut report = removals(rules, Cause::Hit, events);
            for hit in hexagon(at, rules.bomb_radius.into(), parity) {
                if let Some(colour) = field.get(hit).filter(|&it| Some(it) != rules.stone) {
                    field.take(hit);
                    report(hit, colour);
                    lit.extend((colour == bomb).then_some(hit));
                }
            }
        }
        field.trim_used();
    }
}

/// Reports each bubble that leaves the field as its tile.
pub(super) fn removals(
    rules: &Rules,
    cause: Cause,
    events: &mut (impl Events + ?Sized),
) -> impl FnMut(Pos, Colour) {
    move |at, colour| events.emit(Event::removed(Layer::TILE, at, rules.tile(colour), cause))
}

/// The cells within `radius` steps of `centre`, in reading order.
fn hexagon(centre: Pos, radius: i32, parity: Parity) -> impl Iterator<Item = Pos> {
    let [q, r] = parity.to_axial(centre);
    (-radius..=radius).flat_map(move |dr| {
        let across = (-radius).max(-radius - dr)..=radius.min(radius - dr);
        across.map(move |dq| parity.to_offset([q + dq, r + dr]))
    })
}
