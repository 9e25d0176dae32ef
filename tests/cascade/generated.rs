//! The laws, and what holds after every move, on generated levels under each way to play.

use std::cell::RefCell;
use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::{Config, TestError, TestRunner};
use tilefall::cascade::{Board, Goal, Input, Level, Note, Phase, Puzzle, Setup, Tile, Warning};
use tilefall::collapse::TapInput;
use tilefall::game::laws;
use tilefall::link::PathInput;
use tilefall::match3::SwapInput;
use tilefall::{Event, Game, Pos, Rng, View, testing};

use crate::common::seeded;
use crate::drawn::{Events, notes};
use crate::random_play::sound::{assert_sound, is_cut_short};
use crate::random_play::{Saved, any_move};

/// What the games of one test have shown.
#[derive(Default)]
struct Seen {
    moves: u64,
    names: BTreeSet<String>,
}

impl Seen {
    /// Keeps the name of a variant.
    fn add(&mut self, value: impl std::fmt::Debug) {
        let text = format!("{value:?}");
        self.names.insert(text.split([' ', '{']).next().unwrap().into());
    }
}

/// The ends of each move by which a tile fell or slid. Swaps, conveyors and shuffles are left out,
/// and so is what follows a reaction, which may be a step.
fn falls_and_slides(board: &Board, events: &Events) -> Vec<[Pos; 2]> {
    let is_belt = |at| board.conveyors().any(|belt| belt.contains(&at));
    let is_conveyed = |from, to| is_belt(from) && is_belt(to);
    let (mut found, mut is_in_wave) = (Vec::new(), false);
    for event in events {
        match *event {
            Event::Note(Note::Wave { .. }) => is_in_wave = true,
            Event::Note(Note::Reshuffled | Note::Reacted { .. }) => is_in_wave = false,
            Event::Move { from, to, .. } if is_in_wave && !is_conveyed(from, to) => {
                found.push([from, to]);
            }
            _ => {}
        }
    }
    found
}

/// Whether this move's events agree with `warning`, which is one of the level's `warnings`.
fn holds<I: Input>(
    warning: &Warning,
    warnings: &[Warning],
    game: &Puzzle<I>,
    events: &Events,
    has_reacted: bool,
) -> bool {
    let never_fills = |cell| {
        warnings.iter().any(|it| matches!(*it, Warning::NeverFills { at, .. } if at == cell))
    };
    let is_met = |goal| game.goals().any(|progress| progress.goal == goal && progress.is_met());
    let mut entries = events.iter().filter_map(|event| match *event {
        Event::Spawn { tile, from, to, .. } if from != to => Some((tile, from, to)),
        _ => None,
    });
    match warning.clone() {
        Warning::NeverMet { goal, .. } => !is_met(goal),
        // Blockers may come later, and a reaction may put down what a goal is to remove.
        Warning::AlreadyMet { goal, .. } => {
            matches!(goal, Goal::Blocker { .. }) || has_reacted || is_met(goal)
        }
        // Where any tile can go from a cell that new tiles reach, a new tile can go too.
        Warning::NeverFills { at, .. } => {
            let falls = falls_and_slides(game.board(), events);
            entries.all(|(.., to)| to != at)
                && falls.iter().all(|&[from, to]| to != at || never_fills(from))
        }
        Warning::NotSpawned { goal: Goal::Collect { colour, .. }, .. } => {
            entries.all(|(tile, ..)| tile.colour() != Some(colour))
        }
        Warning::NeverSpawns { at, .. } => entries.all(|(_, from, _)| Some(from) != at),
        Warning::NeverEnds | Warning::NothingToWin => game.phase() != Phase::Won,
        Warning::StarOutOfReach { most, .. } => game.score() as u64 <= most,
        Warning::AbsentColour { colour, .. } => {
            game.tiles().all(|placed| placed.tile.colour() != Some(colour))
        }
        Warning::NeverAppears { name, .. } => game.tiles().all(|placed| match placed.tile {
            Tile::Blocker(kind, _) => game.board().blocker(kind).unwrap().name != name,
            Tile::Special(kind, _) => game.special(kind).unwrap().name != name,
            _ => true,
        }),
        Warning::NoEffect { field: "offers", .. } => game.phase() != Phase::Offer,
        // The others say nothing about the events.
        _ => true,
    }
}

/// Reactions may follow the first wave with no fall between. Then the events do not show its end.
fn is_first_wave_worth(events: &Events, points: i64) -> bool {
    if !notes(events).any(|note| matches!(note, Note::Reacted { .. })) {
        return first_wave_points(events) == points;
    }
    let (mut waves, mut sum) = (0, 0_i64);
    let mut sums = events.iter().map_while(|event| {
        match *event {
            Event::Note(Note::Wave { .. }) => waves += 1,
            Event::Points { points, .. } => sum = sum.saturating_add(points),
            _ => {}
        }
        (waves < 2).then_some(sum)
    });
    sums.any(|sum| sum == points)
}

fn first_wave_points(events: &Events) -> i64 {
    let mut waves = 0;
    let is_first = |event: &&Event<_, _>| {
        waves += u32::from(matches!(event, Event::Note(Note::Wave { .. })));
        // At the limit of waves, an item that arrives leaves without one.
        let is_arrival =
            matches!(event, Event::Move { .. } | Event::Spawn { tile: Tile::Item, .. });
        let has_fallen =
            is_arrival && !matches!(event, Event::Spawn { from, to, .. } if from == to);
        waves == 0 || waves == 1 && !has_fallen
    };
    let points =
        |event: &Event<_, _>| if let Event::Points { points, .. } = *event { points } else { 0 };
    events.iter().take_while(is_first).map(points).fold(0, i64::saturating_add)
}

fn play_out<I: Saved>(setup: &Setup, seen: &mut Seen) -> Result<(), TestCaseError> {
    let (mut rng, mut moves, mut was_cut_short) = (Rng::new(setup.seed), Vec::new(), false);
    let (mut game, warnings) =
        (laws::check_start::<Puzzle<I>>(setup)?, Puzzle::<I>::check_rules(setup)?);
    // A preview draws other random numbers than the move, so as not to give them away.
    let (level, mut has_reacted) = (format!("{:?}", setup.level), false);
    let has_chance = ["Random(", "Become(", "Put(", "Release("].iter().any(|it| level.contains(it));
    for turn in 0..60 {
        assert_sound(&setup.level, &game, was_cut_short);
        game.legal_moves(&mut moves);
        prop_assert_eq!(moves.is_empty(), game.status().is_over(), "no way to go on or end");
        if turn % 8 == 0 {
            laws::check_listing(&game)?;
            let hint = game.hint();
            prop_assert_eq!(
                hint.is_some_and(|mv| moves.contains(&mv)),
                game.phase() == Phase::Playing
            );
        }
        seen.add(game.phase());
        let Some(&listed) = rng.choose(&moves) else { break };
        let mv = any_move(&game, listed, &mut rng);

        let (preview, mut events) = (game.preview(mv), Vec::new());
        prop_assert_eq!(game.clone().play(mv, &mut events).err(), preview.clone().err());
        let points = preview.map_or(0, |preview| preview.points());
        let is_foreseen = is_first_wave_worth(&events, points);
        prop_assert!(is_foreseen || has_chance, "the preview has {}", points);
        has_reacted |= notes(&events).any(|note| matches!(note, Note::Reacted { .. }));
        seen.moves += u64::from(laws::check_move(&mut game, mv)?);
        was_cut_short = is_cut_short(&events, was_cut_short);
        notes(&events).for_each(|note| seen.add(note));
        events
            .iter()
            .find(|event| matches!(event, Event::Portal { .. }))
            .into_iter()
            .for_each(|event| seen.add(event));
        // `holds` does not know which screen a warning is about.
        for warning in warnings.iter().filter(|_| setup.level.screens.is_empty()) {
            let is_true = holds(warning, &warnings, &game, &events, has_reacted);
            prop_assert!(is_true, "\"{}\" is false", warning);
        }
    }
    Ok(())
}

/// `PROPTEST_CASES` asks for a longer run.
fn check<I: Saved>(setups: impl Strategy<Value = Setup>) {
    let (seen, mut config) = (RefCell::new(Seen::default()), seeded(400));
    (config.max_local_rejects, config.max_shrink_iters) = (u32::MAX, 5_000);
    let test = |setup| play_out::<I>(&setup, &mut seen.borrow_mut());
    TestRunner::new(config).run(&setups, test).unwrap();
    let Seen { moves, names } = seen.into_inner();
    println!("{}: {moves} moves", I::NAME);
    let wanted = "Won Lost(OutOfMoves) Lost(Countdown) Lost(Unplayable) Offer Stuck Portal Homed \
                  SpareMove Reshuffled Redealt";
    let missing = Vec::from_iter(wanted.split_whitespace().filter(|&name| !names.contains(name)));
    assert!(missing.is_empty(), "no game had {missing:?}");
}

#[test]
fn swapping_keeps_the_laws() {
    check::<SwapInput>(testing::match3_setups().prop_map(Setup::from));
}

#[test]
fn tapping_keeps_the_laws() {
    check::<TapInput>(testing::collapse_setups());
}

#[test]
fn linking_keeps_the_laws() {
    check::<PathInput>(testing::link_setups());
}

#[test]
fn a_failing_level_shrinks_to_the_features_that_matter() {
    let fails =
        |level: &Level| !level.portals.is_empty() && level.blockers.iter().any(|it| it.spreads);
    let config = Config { max_shrink_iters: 20_000, ..seeded(256) };
    let outcome = TestRunner::new(config).run(&testing::levels(), |level| {
        prop_assert!(!fails(&level));
        Ok(())
    });
    let Err(TestError::Fail(_, mut least)) = outcome else { panic!("no level had both") };
    assert_eq!((least.portals.len(), least.blockers.len()), (1, 1), "{least:?}");
    (least.portals, least.blockers) = (Vec::new(), Vec::new());
    let plain = testing::level_from_bytes(&[]);
    let board = std::mem::replace(&mut least.board, plain.board.clone());
    // Cells are picked by the board's size, so a smaller board may lose the portal.
    assert!(board.matches('?').count() <= 32, "{board}");
    assert_eq!(least, plain);
}
