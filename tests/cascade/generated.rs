//! The laws on generated levels, under each way to play.

use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use tilefall::cascade::{Input, Move, Note, Puzzle, Setup};
use tilefall::collapse::TapInput;
use tilefall::game::laws;
use tilefall::link::PathInput;
use tilefall::match3::SwapInput;
use tilefall::{Event, Game, Rng, testing};

use crate::common::{near, seeded};

fn check<I: Input>(setups: impl Strategy<Value = Setup>, stray: impl Fn(&mut Rng) -> I::Move) {
    let play_out = |setup: Setup| {
        let (mut rng, mut moves) = (Rng::new(setup.seed), Vec::new());
        let mut game = laws::check_start::<Puzzle<I>>(&setup)?;
        for _ in 0..25 {
            laws::check_listing(&game)?;
            game.legal_moves(&mut moves);
            prop_assert_eq!(moves.is_empty(), game.status().is_over());
            let Some(&listed) = rng.choose(&moves) else { break };
            let others = [
                Move::Shuffle,
                Move::Extra,
                Move::Hammer(near(8, 8, &mut rng)),
                Move::Play(stray(&mut rng)),
            ];
            let mv = others.get(rng.below(10) as usize).copied().unwrap_or(listed);

            let (preview, mut events) = (game.preview(mv), Vec::new());
            prop_assert_eq!(game.clone().play(mv, &mut events).err(), preview.clone().err());
            let is_first_wave =
                |event: &&Event<_, _>| !matches!(event, Event::Note(Note::Wave { number: 2, .. }));
            let points = events.iter().take_while(is_first_wave).map(|event| match event {
                Event::Points { points, .. } => *points,
                _ => 0,
            });
            prop_assert_eq!(points.sum::<i64>(), preview.map_or(0, |preview| preview.points()));
            laws::check_move(&mut game, mv)?;
        }
        Ok(())
    };
    TestRunner::new(seeded(150)).run(&setups, play_out).unwrap();
}

#[test]
fn swapping_keeps_the_laws() {
    let stray = |rng: &mut Rng| {
        let from = near(8, 8, rng);
        tilefall::match3::Swap { from, to: from.offset(0, 1) }
    };
    check::<SwapInput>(testing::match3_setups().prop_map(Setup::from), stray);
}

#[test]
fn tapping_keeps_the_laws() {
    check::<TapInput>(testing::collapse_setups(), |rng| near(8, 8, rng));
}

#[test]
fn linking_keeps_the_laws() {
    let stray = |rng: &mut Rng| {
        let from = near(8, 8, rng);
        [from, from.offset(0, 1), from.offset(1, 1)][..].try_into().unwrap()
    };
    check::<PathInput>(testing::link_setups(), stray);
}
