//! Diamond Dash: taps against the clock, which starts with the first.

use std::time::Duration;

use tilefall::diamond_dash::{DiamondDash, Move, Rules, Setup};
use tilefall::region::Finder;
use tilefall::{Colour, Pos};

use crate::art::{Art, Look};
use crate::board::Board;
use crate::controls::{Controls, Gesture, Stat};
use crate::hint::{self, Adviser};

#[derive(Default)]
pub struct Dasher {
    finder: Finder,
}

fn stamp(clock: Duration) -> u32 {
    clock.as_millis().try_into().unwrap_or(u32::MAX)
}

impl Controls for Dasher {
    type Game = DiamondDash;

    const TITLE: &str = "Diamond Dash";
    const HELP: &str = "Tap three or more alike. Your first tap starts the clock.";
    const EMBLEM: [Art; 3] = [Art::Gem(4), Art::Gem(5), Art::Gem(1)];
    const HAS_UNDO: bool = false;
    const IS_HURRIED: bool = true;

    fn levels(seed: u64) -> Vec<(String, Setup)> {
        let levels = [
            ("One minute", Setup::standard()),
            ("Sprint", Setup::standard().rules(Rules::default().time_limit_ms(15_000))),
            ("Wide", Setup::random(10, 9, 5).rules(Rules::default().target(1_000))),
        ];
        levels.map(|(name, setup)| (name.into(), setup.seed(seed))).into()
    }

    fn look(&colour: &Colour) -> Look {
        Art::gem(colour).into()
    }

    fn moves_for(&mut self, _: &DiamondDash, gesture: Gesture, clock: Duration) -> Vec<Move> {
        match gesture {
            Gesture::Select(at) => vec![Move::Tap { at, ms: stamp(clock) }],
            _ => Vec::new(),
        }
    }

    fn timed_move(game: &DiamondDash, clock: Duration) -> Option<Move> {
        (stamp(clock) >= game.rules().time_limit_ms).then_some(Move::Wait { ms: stamp(clock) })
    }

    fn stats(game: &DiamondDash, score: i64, clock: Duration) -> Vec<Stat> {
        let &Rules { time_limit_ms, target, .. } = game.rules();
        let seconds = time_limit_ms.saturating_sub(stamp(clock)).div_ceil(1000);
        let mut stats = vec![Stat::new("Score", score), Stat::new("Seconds", seconds)];
        stats.extend((target > 0).then(|| Stat::new("Target", target)));
        stats
    }

    fn adviser(game: &DiamondDash) -> Adviser<Move> {
        hint::search(game, 200)
    }

    fn draw_over(&mut self, game: &DiamondDash, board: &Board, _: Option<Pos>, hint: Option<Move>) {
        if let Some(Move::Tap { at, .. }) = hint
            && let Ok(preview) = game.preview(at, &mut self.finder)
        {
            preview.group().positions().for_each(|cell| board.suggest(cell));
        }
    }
}
