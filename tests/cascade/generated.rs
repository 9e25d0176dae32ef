//! The laws, and what holds after every move, on generated levels under each way to play.

use std::cell::RefCell;
use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::{TestError, TestRunner};
use tilefall::cascade::{
    Board, Booster, Goal, Input, Level, Move, Note, Phase, Puzzle, Setup, Tile, Warning,
};
use tilefall::collapse::TapInput;
use tilefall::event::Layer;
use tilefall::game::laws;
use tilefall::link::PathInput;
use tilefall::match3::SwapInput;
use tilefall::{Event, Game, Pos, Rng, View, testing};

use crate::at_rest::assert_at_rest;
use crate::common::{near, seeded};
use crate::drawn::{Events, notes};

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

fn assert_big_blockers_are_whole(board: &Board) {
    for (layer, at) in [Layer::FLOORING, Layer::UNDER, Layer::TILE, Layer::COVER]
        .into_iter()
        .flat_map(|layer| board.cells().positions().map(move |at| (layer, at)))
    {
        let Some(Tile::Blocker(kind, state)) = board.get(layer, at) else { continue };
        let Some(part) = state.part else { continue };
        let cells = Vec::from_iter(board.footprint(layer, at));
        assert_eq!(cells[part.index()], at);
        for (index, &cell) in cells.iter().enumerate() {
            let Some(Tile::Blocker(found, other)) = board.get(layer, cell) else {
                panic!("{cell}")
            };
            assert_eq!(
                (found, other.count, other.part.map(|it| it.index())),
                (kind, state.count, Some(index))
            );
            assert!(at.direction_to(cell).is_none() || !board.is_walled(at, cell));
        }
    }
}

fn assert_sound<I: Input>(level: &Level, game: &Puzzle<I>, was_cut_short: bool) {
    let board = game.board();
    assert_at_rest(level, board);
    assert_big_blockers_are_whole(board);
    // Only a cascade that was stopped, on a board that cannot be dealt anew, leaves a match.
    if I::NAME == "match3" && !(was_cut_short && game.status().is_over()) {
        let shapes: [&[[i32; 2]]; 3] =
            [&[[1, 0], [2, 0]], &[[0, 1], [0, 2]], &[[1, 0], [0, 1], [1, 1]]];
        for at in board.cells().positions().filter(|&at| board.colour(at).is_some()) {
            let is_alike =
                |&[dx, dy]: &[i32; 2]| board.colour(at.offset(dx, dy)) == board.colour(at);
            let mut counted = shapes.iter().take(2 + usize::from(level.rules.squares));
            assert!(!counted.any(|shape| shape.iter().all(is_alike)), "a match is left at {at}");
        }
    }
    let is_waiting =
        |at| board.tile(at) == Some(Tile::Item) && board.get(Layer::COVER, at).is_none();
    let is_late = game.tiles().any(|placed| placed.tile == Tile::Exit && is_waiting(placed.at));
    assert!(was_cut_short || !is_late, "an item stays on an exit");
}

/// The ends of each move by which a tile fell or slid. Swaps, conveyors and shuffles are left out.
fn falls_and_slides(board: &Board, events: &Events) -> Vec<[Pos; 2]> {
    let is_conveyed =
        |from, to| board.conveyors().any(|belt| belt.contains(&from) && belt.contains(&to));
    let (mut found, mut is_in_wave) = (Vec::new(), false);
    for event in events {
        match *event {
            Event::Note(Note::Wave { .. }) => is_in_wave = true,
            Event::Note(Note::Reshuffled) => is_in_wave = false,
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
        // Blockers may come later.
        Warning::AlreadyMet { goal, .. } => matches!(goal, Goal::Blocker { .. }) || is_met(goal),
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

fn play_out<I: Input>(
    setup: &Setup,
    stray: fn(Pos) -> I::Move,
    seen: &mut Seen,
) -> Result<(), TestCaseError> {
    let (mut rng, mut moves, mut was_cut_short) = (Rng::new(setup.seed), Vec::new(), false);
    let (mut game, warnings) =
        (laws::check_start::<Puzzle<I>>(setup)?, Puzzle::<I>::check_rules(setup)?);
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
        let at = near(game.cells().width(), game.cells().height(), &mut rng);
        let booster = *rng.choose(&[Booster::Hammer, Booster::Shuffle, Booster::Extra]).unwrap();
        let others = [
            Move::Shuffle,
            Move::Extra,
            Move::Hammer(at),
            Move::Grant(booster),
            Move::Fire(at),
            Move::GiveUp,
            Move::Play(stray(at)),
        ];
        let odds = if game.phase().is_waiting() { 8 } else { 24 };
        let mv = others.get(rng.below(odds) as usize).copied().unwrap_or(listed);

        let (preview, mut events) = (game.preview(mv), Vec::new());
        prop_assert_eq!(game.clone().play(mv, &mut events).err(), preview.clone().err());
        prop_assert_eq!(first_wave_points(&events), preview.map_or(0, |preview| preview.points()));
        let counts = |game: &Puzzle<I>| Vec::from_iter(game.goals().map(|it| [it.done, it.needed]));
        let mut counters = counts(&game);
        seen.moves += u64::from(laws::check_move(&mut game, mv)?);
        for note in notes(&events) {
            if let Note::GoalProgress { index, done, needed, .. } = note {
                prop_assert_ne!(counters[index], [done, needed]);
                counters[index] = [done, needed];
            }
        }
        prop_assert_eq!(counters, counts(&game), "counters that follow the notes");
        if notes(&events).any(|note| matches!(note, Note::Wave { .. })) {
            was_cut_short = notes(&events).any(|note| note == Note::CascadeLimit);
        }
        notes(&events).for_each(|note| seen.add(note));
        events
            .iter()
            .find(|event| matches!(event, Event::Portal { .. }))
            .into_iter()
            .for_each(|event| seen.add(event));
        for warning in &warnings {
            prop_assert!(holds(warning, &warnings, &game, &events), "\"{}\" is false", warning);
        }
    }
    Ok(())
}

/// `PROPTEST_CASES` asks for a longer run.
fn check<I: Input>(setups: impl Strategy<Value = Setup>, stray: fn(Pos) -> I::Move) {
    let (seen, mut config) = (RefCell::new(Seen::default()), seeded(400));
    (config.max_local_rejects, config.max_shrink_iters) = (u32::MAX, 5_000);
    let test = |setup| play_out::<I>(&setup, stray, &mut seen.borrow_mut());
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
    let stray = |from: Pos| tilefall::match3::Swap { from, to: from.offset(0, 1) };
    check::<SwapInput>(testing::match3_setups().prop_map(Setup::from), stray);
}

#[test]
fn tapping_keeps_the_laws() {
    check::<TapInput>(testing::collapse_setups(), |at| at);
}

#[test]
fn linking_keeps_the_laws() {
    let stray = |from: Pos| [from, from.offset(0, 1), from.offset(1, 1)][..].try_into().unwrap();
    check::<PathInput>(testing::link_setups(), stray);
}

#[test]
fn a_failing_level_shrinks_to_the_features_that_matter() {
    let fails =
        |level: &Level| !level.portals.is_empty() && level.blockers.iter().any(|it| it.spreads);
    let outcome = TestRunner::new(seeded(256)).run(&testing::levels(), |level| {
        prop_assert!(!fails(&level));
        Ok(())
    });
    let Err(TestError::Fail(_, mut least)) = outcome else { panic!("no level had both") };
    assert_eq!((least.portals.len(), least.blockers.len()), (1, 1), "{least:?}");
    (least.portals, least.blockers) = (Vec::new(), Vec::new());
    let plain = testing::level_from_bytes(&[]);
    assert!(std::mem::replace(&mut least.board, plain.board.clone()).matches('?').count() <= 12);
    assert_eq!(least, plain);
}
