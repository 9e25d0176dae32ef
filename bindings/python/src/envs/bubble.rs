//! The bubble shooter. An action is the cell where the bubble lands, or the swap.

use tilefall::bubble::{Bubble, Move, Setup, Tile};
use tilefall::{Colour, Game, Pos};

use super::{Episode, Observation, Played, Size, colour_code, goal_names, left, play, share_done};

pub struct Aiming {
    game: Bubble,
    moves: Vec<Move>,
}

impl Aiming {
    fn action_of(&self, mv: Move) -> Option<(usize, Pos)> {
        let Move::Shoot(angle) = mv else { return Some((1, Pos::new(0, 0))) };
        Some((0, self.game.preview(angle).ok()?.landing()))
    }

    /// The sort and the colour of a bubble. 0 is outside the field, and 1 is empty.
    fn codes(&self, colour: Colour) -> [u8; 2] {
        match self.game.rules().tile(colour) {
            Tile::Stone => [3, 0],
            Tile::Bomb => [4, 0],
            Tile::Rainbow => [5, 0],
            _ => [2, colour_code(Some(colour))],
        }
    }
}

impl Episode for Aiming {
    type Game = Bubble;

    const PLANES: &[&str] = &["colour", "sort", "shifted"];

    fn seed(setup: &mut Setup, seed: u64) {
        setup.seed = seed;
    }

    fn new(game: Bubble) -> Self {
        let mut moves = Vec::new();
        game.legal_moves(&mut moves);
        Self { game, moves }
    }

    fn game(&self) -> &Bubble {
        &self.game
    }

    fn size(&self) -> Size {
        Size { width: self.game.cells().width(), height: self.game.cells().height() }
    }

    fn actions(size: Size) -> usize {
        size.cells() + 1
    }

    fn counter_names(&self) -> Vec<String> {
        let limits = ["moves_left", "shots_until_pressure", "hidden_rows"].map(String::from);
        let queued = |index| ["sort", "colour"].map(|it| format!("queue_{index}_{it}"));
        let queue = (0..self.game.queue().len()).flat_map(queued);
        limits.into_iter().chain(queue).chain(goal_names(self.game.goals().count())).collect()
    }

    fn act(&mut self, action: usize, size: Size, played: &mut Played<Self>) -> bool {
        let listed = self.moves.iter().find(|&&mv| self.action_of(mv) == Some(size.split(action)));
        let is_taken = listed.is_some_and(|&mv| play(&mut self.game, mv, played));
        if is_taken {
            self.game.legal_moves(&mut self.moves);
        }
        is_taken
    }

    fn observe(&mut self, seen: &mut Observation<'_>) {
        let (game, layout) = (&self.game, self.game.field().layout());
        for at in game.cells().positions().filter(|&at| layout.contains(at)) {
            let [sort, colour] = game.field().get(at).map_or([1, 0], |it| self.codes(it));
            let is_shifted = layout.centre(Pos::new(0, at.y)).x != 0;
            for (plane, value) in [colour, sort, is_shifted.into()].into_iter().enumerate() {
                seen.set(plane, at, value);
            }
        }
        let limits =
            [game.shots_left(), game.shots_until_pressure(), Some(game.hidden_rows() as u32)];
        let queue = game.queue().iter().flat_map(|&it| self.codes(it)).map(|it| Some(it.into()));
        let counters = limits.into_iter().chain(queue).map(|it| it.map(u64::from));
        seen.count(counters.chain(game.goals().map(left)));
        self.moves
            .iter()
            .filter_map(|&mv| self.action_of(mv))
            .for_each(|(plane, at)| seen.allow(plane, at));
    }

    fn progress(&self) -> f64 {
        share_done(self.game.status(), self.game.goals())
    }
}
