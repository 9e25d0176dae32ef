//! The laws, and what holds after every move, on generated levels.

use tilefall::event::Event;
use tilefall::game::laws;
use tilefall::match3::{Goal, Level, Match3, Move, Note, Setup, Tile, Warning};
use tilefall::pass::{self, Role};
use tilefall::{Direction, Game, Grid, Pos, Rng, View};

use crate::common::near;
use crate::detection::slow_matches;
use crate::levels::mixed_level;

fn stray(game: &Match3, rng: &mut Rng) -> Move {
    let from = near(game.cells().width(), game.cells().height(), rng);
    match rng.below(8) {
        0 => Move::Shuffle,
        1 => Move::Extra,
        2 | 3 => Move::Hammer(from),
        4 => Move::Swap { from, to: near(8, 8, rng) },
        _ => Move::Swap { from, to: from + *rng.choose(&Direction::ALL).unwrap() },
    }
}

/// The cells where tiles come in, each with whether its spawner has more than items to give.
fn sources(level: &Level, game: &Match3) -> Grid<Option<bool>> {
    let mut sources = game.cells().map(|_| None);
    let is_endless = |index: usize| {
        let weights = &level.spawners[index].weights;
        weights.is_empty() || weights.keys().any(|name| name != "item")
    };
    let on_edge = level.spawners.iter().position(|spawner| spawner.at.is_empty());
    for at in game.cells().positions().filter(|&at| !game.is_hole(at)) {
        let upstream = std::iter::successors(Some(at), |&at| Some(at - level.gravity)).skip(1);
        let is_edge = upstream.take_while(|&at| sources.contains(at)).all(|at| game.is_hole(at));
        let own = level.spawners.iter().position(|spawner| spawner.at.contains(&at));
        let stand_in = (is_edge && level.spawners.is_empty()).then_some(true);
        sources[at] = own.or(on_edge.filter(|_| is_edge)).map(is_endless).or(stand_in);
    }
    sources
}

pub fn assert_at_rest(level: &Level, game: &Match3) {
    let role = |at: Pos, tile: &Option<Tile>| match tile {
        None if game.is_hole(at) => Role::Hole,
        None => Role::Empty,
        Some(Tile::Wall | Tile::Crate(_)) => Role::Fixed,
        Some(_) if game.cover_at(at) > 0 => Role::Fixed,
        Some(_) => Role::Loose,
    };
    let (mut cells, sources) = (game.cells().clone(), sources(level, game));
    let is_source = |at| sources[at].is_some();
    let moves = match level.slides {
        true => pass::gravity_with_slides(&mut cells, level.gravity, role, is_source, &mut ()),
        false => pass::gravity(&mut cells, level.gravity, role, &mut ()),
    };
    assert_eq!(moves, 0, "tiles float in {level:?}");
    let is_idle = |at| level.refill && sources[at] == Some(true) && cells[at].is_none();
    assert!(!cells.positions().any(is_idle), "a spawner is empty in {level:?}");
}

fn assert_sound(level: &Level, game: &Match3, was_cut_short: bool) {
    assert_at_rest(level, game);
    // Only a cascade that was stopped, on a board that cannot be dealt anew, leaves a match.
    if !(was_cut_short && game.status().is_over()) {
        let colours = game.cells().map(|tile| tile.and_then(Tile::colour));
        assert!(slow_matches(&colours, level.rules.squares).is_empty(), "a match in {level:?}");
    }
    let is_waiting = |at| game.cells()[at] == Some(Tile::Item) && game.cover_at(at) == 0;
    let is_late = game.tiles().any(|placed| placed.tile == Tile::Exit && is_waiting(placed.at));
    assert!(was_cut_short || !is_late, "an item stays on an exit in {level:?}");
}

fn holds(warning: &Warning, game: &Match3, events: &[Event<Tile, Note>]) -> bool {
    let is_met =
        |goal: Goal| game.goals().any(|progress| progress.goal == goal && progress.is_met());
    match warning.clone() {
        Warning::NeverMet { goal, .. } => !is_met(goal),
        Warning::AlreadyMet { goal, .. } => is_met(goal),
        Warning::NeverFills { at, .. } => !events
            .iter()
            .any(|event| matches!(*event, Event::Spawn { from, to, .. } if to == at && from != at)),
        Warning::NotSpawned { goal: Goal::Collect { colour, .. }, .. } => {
            let spawns = |event: &Event<Tile, Note>| matches!(*event, Event::Spawn { tile, from, to, .. } if from != to && tile.colour() == Some(colour));
            !events.iter().any(spawns)
        }
        Warning::NeverSpawns { at, .. } => !events.iter().any(
            |event| matches!(*event, Event::Spawn { from, to, .. } if Some(from) == at && from != to),
        ),
        // They say nothing about the events.
        Warning::OddColours { .. } | Warning::UnusedRecipe { .. } | Warning::NeverEnds => true,
        _ => unreachable!("{warning} is not checked"),
    }
}

/// Returns how many moves were accepted.
fn play_out(level: &Level, mut game: Match3, rng: &mut Rng) -> u64 {
    let warnings = level.check().unwrap_or_default();
    let (mut moves, mut events, mut accepted, mut was_cut_short) = (vec![], vec![], 0, false);
    for turn in 0..60 {
        assert_sound(level, &game, was_cut_short);
        for warning in &warnings {
            assert!(holds(warning, &game, &events), "\"{warning}\" is false of {level:?}");
        }
        game.legal_moves(&mut moves);
        assert_eq!(moves.is_empty(), game.status().is_over(), "{level:?}");
        if turn % 16 == 0 {
            laws::check_listing(&game).unwrap_or_else(|broken| panic!("{broken} in {level:?}"));
        }
        let Some(&listed) = rng.choose(&moves) else { break };
        let mv = if rng.below(4) == 0 { stray(&game, rng) } else { listed };
        events.clear();
        if game.clone().play(mv, &mut events).is_ok() && !matches!(mv, Move::Extra | Move::Shuffle)
        {
            was_cut_short = events.contains(&Event::Note(Note::CascadeLimit));
        }
        let verdict = laws::check_move(&mut game, mv);
        accepted += u64::from(verdict.unwrap_or_else(|broken| panic!("{broken} in {level:?}")));
    }
    accepted
}

/// `TILEFALL_MOVES` asks for a longer run.
#[test]
fn mixed_levels_keep_the_laws_come_to_rest_and_get_only_true_warnings() {
    let wanted = std::env::var("TILEFALL_MOVES").map_or(4_000, |moves| moves.parse().unwrap());
    let (mut moves, mut levels, mut valid) = (0, 0, 0);
    while moves < wanted {
        let mut rng = Rng::new(levels);
        let level = mixed_level(&mut rng);
        if let Ok(game) = Match3::new(Setup::from(level.clone()).seed(levels)) {
            moves += play_out(&level, game, &mut rng);
            valid += 1;
        }
        levels += 1;
        assert!(levels < 100 || valid * 2 > levels, "only {valid} of {levels} levels are valid");
    }
    println!("{moves} moves on {valid} valid levels of {levels}");
}
