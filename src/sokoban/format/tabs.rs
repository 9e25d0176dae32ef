//! Finds the tab stops of the editor that saved a file.

use alloc::format;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::LevelError;
use super::board::Drawing;
use super::enclosure::Enclosure;
use crate::grid::Grid;
use crate::sokoban::Cell;
use crate::text::Line;

/// With 1, each tab stands for one space.
const USUAL_STOPS: [usize; 4] = [8, 4, 2, 1];
/// These are tried only if the usual ones leave a doubt.
const ODD_STOPS: [usize; 4] = [3, 5, 6, 7];
const SAMPLE_BOARDS: usize = 32;
/// Bounds the work for each candidate, since one board can be huge.
const SAMPLE_CELLS: usize = 1 << 17;

/// How the first boards with tabs look under each usual tab stop.
#[derive(Default)]
pub(super) struct TabSample {
    /// The boards for which another stop does better.
    misfits: [usize; USUAL_STOPS.len()],
    boards: usize,
    cells: usize,
}

/// A board as it is with one tab stop.
struct Reading {
    tab_stop: usize,
    cells: Grid<Cell>,
    enclosure: Enclosure,
}

/// The readings that are boards. `cost` rises to that of the largest.
fn readings<'a>(
    drawing: &Drawing<impl Iterator<Item = Line<'a>> + Clone>,
    stops: [usize; 4],
    cost: &mut usize,
) -> Vec<Reading> {
    let (mut readings, mut dearest) = (Vec::new(), 0);
    for tab_stop in stops {
        let mut spent = 0;
        let drawing = Drawing { lines: drawing.lines.clone(), tab_stop, ..*drawing };
        if let Ok((cells, _)) = drawing.cells(0, &mut spent) {
            readings.push(Reading { tab_stop, enclosure: Enclosure::of(&cells), cells });
        }
        dearest = spent.max(dearest);
    }
    *cost = dearest.max(*cost);
    readings
}

fn best_enclosure(readings: &[Reading]) -> Option<Enclosure> {
    readings.iter().map(|reading| reading.enclosure).max()
}

fn keep_best<K: Ord>(readings: &mut Vec<Reading>, key: impl Fn(&Reading) -> K) {
    let best = readings.iter().map(&key).max();
    readings.retain(|reading| Some(key(reading)) == best);
}

/// Two widths that give different boards.
fn rivals(readings: &[Reading]) -> Option<[usize; 2]> {
    let first = readings.first()?;
    readings.iter().find(|it| it.cells != first.cells).map(|it| [it.tab_stop, first.tab_stop])
}

impl TabSample {
    pub fn add<'a>(&mut self, lines: impl Iterator<Item = Line<'a>> + Clone) {
        let is_full = self.boards == SAMPLE_BOARDS || self.cells > SAMPLE_CELLS;
        if is_full || !lines.clone().any(|line| line.text.contains('\t')) {
            return;
        }
        let mut cost = 0;
        let mut best = readings(&Drawing::new(lines, true), USUAL_STOPS, &mut cost);
        keep_best(&mut best, |reading| reading.enclosure);
        for (tab_stop, misfits) in USUAL_STOPS.into_iter().zip(&mut self.misfits) {
            *misfits += usize::from(best.iter().all(|it| it.tab_stop != tab_stop));
        }
        (self.boards, self.cells) = (self.boards + 1, self.cells + cost);
    }

    /// Sets the tab stop that makes a level of `drawing`. If several make different ones, the rest
    /// of the file must rule out all but one.
    pub fn settle<'a>(
        &self,
        drawing: &mut Drawing<impl Iterator<Item = Line<'a>> + Clone>,
        cost: &mut usize,
    ) -> Result<(), LevelError> {
        let first_tab = |line: Line<'_>| {
            Some((line.number, 1 + line.text.chars().position(|symbol| symbol == '\t')?))
        };
        let Some((line, column)) = drawing.lines.clone().find_map(first_tab) else { return Ok(()) };
        let mut spent = 0;
        let mut found = readings(drawing, USUAL_STOPS, &mut spent);
        keep_best(&mut found, |reading| reading.enclosure != Enclosure::Open);
        let soundest = found.iter().map(|it| (it.enclosure, it.tab_stop)).max();
        keep_best(&mut found, |reading| (Reverse(self.misfits(reading)), reading.enclosure));
        // The rest of the file speaks for one width, and this level for another.
        let mut doubt = soundest.zip(found.first()).and_then(|((enclosure, tab_stop), first)| {
            (enclosure > first.enclosure).then_some([tab_stop, first.tab_stop])
        });
        if rivals(&found).is_some() {
            let mut odd = readings(drawing, ODD_STOPS, &mut spent);
            keep_best(&mut odd, |reading| reading.enclosure);
            if best_enclosure(&odd) > best_enclosure(&found) {
                found = odd;
            }
            doubt = doubt.or(rivals(&found));
        }
        if let Some([one, other]) = doubt {
            *cost += spent;
            let reason = format!(
                "a tab could be {one} or {other} wide, which makes different levels; write spaces in its place"
            );
            return Err(LevelError::at(line, reason).in_column(column));
        }
        // The board is counted when it is read, and a larger one that was tried counts here.
        *cost += spent.saturating_sub(found.first().map_or(0, |it| it.cells.len()));
        drawing.tab_stop = found.first().map_or(drawing.tab_stop, |it| it.tab_stop);
        Ok(())
    }

    fn misfits(&self, reading: &Reading) -> Option<usize> {
        USUAL_STOPS.iter().position(|&stop| stop == reading.tab_stop).map(|at| self.misfits[at])
    }
}
