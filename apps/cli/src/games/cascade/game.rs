//! One trait over `Match3` and `Puzzle`, which have types of their own for moves.

use tilefall::Pos;
use tilefall::cascade::{self, Board, Input, Level, Puzzle, SetupError, Special, SpecialId};
use tilefall::cascade::{Booster, Phase, Tile, Warning};
use tilefall::game::{Lookahead, Recordable, View};
use tilefall::match3::{self, Match3, SwapInput};

/// A game that plays a [`Level`].
pub trait LevelGame:
    View<Tile = Tile> + Lookahead + Recordable<Setup = cascade::Setup, SetupError = SetupError>
{
    /// Its way to play.
    type Input: Input;

    const SHUFFLE: Self::Move;
    const EXTRA: Self::Move;
    const GIVE_UP: Self::Move;

    fn hammer(at: Pos) -> Self::Move;

    fn fire(at: Pos) -> Self::Move;

    fn grant(booster: Booster) -> Self::Move;

    fn board(&self) -> &Board;

    fn phase(&self) -> Phase;

    fn special(&self, kind: SpecialId) -> Option<&Special>;

    /// Whether the rules let a tap fire what is at `at`.
    fn can_fire(&self, at: Pos) -> bool {
        let board = self.board();
        board.rules().tap_specials && matches!(board.movable(at), Ok(Tile::Special(..)))
    }

    /// What is probably a mistake in a level for this game. A faulty level has an error instead.
    fn warnings(level: &Level) -> Vec<Warning> {
        Puzzle::<Self::Input>::check(&level.clone().into()).unwrap_or_default()
    }
}

impl<I: Input> LevelGame for Puzzle<I> {
    type Input = I;

    const SHUFFLE: Self::Move = cascade::Move::Shuffle;
    const EXTRA: Self::Move = cascade::Move::Extra;
    const GIVE_UP: Self::Move = cascade::Move::GiveUp;

    fn hammer(at: Pos) -> Self::Move {
        cascade::Move::Hammer(at)
    }

    fn fire(at: Pos) -> Self::Move {
        cascade::Move::Fire(at)
    }

    fn grant(booster: Booster) -> Self::Move {
        cascade::Move::Grant(booster)
    }

    fn board(&self) -> &Board {
        Puzzle::board(self)
    }

    fn phase(&self) -> Phase {
        Puzzle::phase(self)
    }

    fn special(&self, kind: SpecialId) -> Option<&Special> {
        Puzzle::special(self, kind)
    }
}

impl LevelGame for Match3 {
    type Input = SwapInput;

    const SHUFFLE: Self::Move = match3::Move::Shuffle;
    const EXTRA: Self::Move = match3::Move::Extra;
    const GIVE_UP: Self::Move = match3::Move::GiveUp;

    fn hammer(at: Pos) -> Self::Move {
        match3::Move::Hammer(at)
    }

    fn fire(at: Pos) -> Self::Move {
        match3::Move::Fire(at)
    }

    fn grant(booster: Booster) -> Self::Move {
        match3::Move::Grant(booster)
    }

    fn board(&self) -> &Board {
        Match3::board(self)
    }

    fn phase(&self) -> Phase {
        Match3::phase(self)
    }

    fn special(&self, kind: SpecialId) -> Option<&Special> {
        Match3::special(self, kind)
    }
}
