//! The shots that a person would look at, and how good each looks.

use alloc::vec::Vec;

use super::{Angle, Bubble, Loss, Move, Shot};
use crate::game::{Attention, Game, Lookahead, Status};
use crate::grid::Pos;
use crate::rng::Rng;

/// What a win is worth, and what it costs to cross the line.
const ENDING: i64 = 1_000_000;
/// What each of these costs while it is left: a step of a goal, any bubble, and a colour.
const STEP: i64 = 100;
const BUBBLE: i64 = 30;
const COLOUR: i64 = 100;
/// What it costs to have no row to spare above the line. With more rows it is divided among them.
const CROWDING: i64 = 1_000;
/// What it is worth that a shot which pops nothing sticks to its own colour.
const PAIRING: i64 = 60;
/// The most that a hand slips, in tenths of a degree. Small slips are likelier.
const SLIP: u32 = 30;

impl Bubble {
    /// The swap looks as good as the best shot after it. Only an expert thinks of it every time, and only an
    /// expert shoots exactly where it aims.
    pub(super) fn weigh_moves(&self, attention: Attention, rng: &mut Rng) -> Vec<(Move, i64)> {
        let mut listed = Vec::new();
        self.legal_moves(&mut listed);
        rng.shuffle(&mut listed);
        let aim = |&mv: &Move| match mv {
            Move::Shoot(angle) => Some((mv, self.preview(angle).ok()?)),
            Move::Swap => None,
        };
        let shots = Vec::from_iter(listed.iter().filter_map(aim));
        let mut imagined = self.clone();
        imagined.redraw(rng);
        let mut moves = imagined.weigh_shots(&shots, attention);
        let thinks_of_swap = attention == Attention::High || rng.below(3) == 0;
        if thinks_of_swap
            && listed.contains(&Move::Swap)
            && imagined.play(Move::Swap, &mut ()).is_ok()
        {
            let best = imagined.weigh_shots(&shots, attention).into_iter().map(|it| it.1).max();
            moves.extend(best.map(|value| (Move::Swap, value - 1)));
        }
        if attention < Attention::High {
            let slip = rng.below(SLIP + 1) as i32 - rng.below(SLIP + 1) as i32;
            for (mv, _) in &mut moves {
                if let Move::Shoot(angle) = mv {
                    *angle = Angle::clamped(angle.tenths() + slip);
                }
            }
        }
        moves
    }

    /// How many bubbles of the loaded colour touch a cell.
    pub(super) fn alike_at(&self, at: Pos) -> usize {
        let (cells, loaded) = (self.cells(), Some(self.queue()[0]));
        cells.neighbours(at, self.field().neighbourhood()).filter(|&it| cells[it] == loaded).count()
    }

    /// Those that land beside their colour catch the eye.
    fn weigh_shots(&self, shots: &[(Move, Shot)], attention: Attention) -> Vec<(Move, i64)> {
        let mut shots =
            Vec::from_iter(shots.iter().map(|it| (it, self.alike_at(it.1.landing()) > 0)));
        shots.sort_by_key(|&(_, is_paired)| !is_paired);
        let mut trial = self.clone();
        let weighed = shots.into_iter().take(attention.moves()).map(|((mv, shot), is_paired)| {
            trial.clone_from(self);
            trial.shoot(shot, &mut ());
            let sticks = is_paired && trial.bubbles() > self.bubbles();
            (*mv, trial.standing() + PAIRING * i64::from(sticks))
        });
        weighed.collect()
    }

    /// How near a win is, whatever the score and the shots that are left.
    pub(super) fn standing(&self) -> i64 {
        let ending = match (self.status(), self.loss()) {
            (Status::Won, _) => ENDING,
            (_, Some(Loss::LineCrossed)) => -ENDING,
            _ => 0,
        };
        let steps: i64 = self.goals_left().map(|(_, left)| i64::from(left)).sum();
        let spare_rows = i64::from(self.losing_row() - self.field().used().end).max(0);
        let [bubbles, colours] = [self.bubbles(), self.field().colours().len()].map(|it| it as i64);
        ending - STEP * steps - BUBBLE * bubbles - COLOUR * colours - CROWDING / (1 + spare_rows)
    }
}
