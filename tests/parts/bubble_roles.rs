//! The bubble shooter's roles, goals, script and scrolling, and its field under rules of one's own.

use proptest::prelude::*;
use tilefall::bubble::{
    self, Angle, Bubble, Field, FieldError, Loss, Move, Note, Pressure, Rules, Setup, Tile,
};
use tilefall::event::{Cause, Event, NoNote, Point};
use tilefall::game::{EventOf, laws};
use tilefall::play::Timeline;
use tilefall::{Colour, Game, Parity, Pos, Rng, Status, View, testing};

use crate::common::{self, rows};

/// `S`, `B` and `R` have their roles, and nothing presses.
fn start(board: &str, rules: &str) -> Bubble {
    let text = format!("; Test\n{}stone = S\nbomb = B\nrainbow = R\n{}", rows(board), rows(rules));
    let mut setup = Setup::from(bubble::parse_levels(&text).unwrap().remove(0).unwrap());
    if !rules.contains("pressure") {
        setup.rules.pressure = Pressure::None;
    }
    Bubble::new(setup).unwrap()
}

/// Lands the loaded bubble in a cell, and checks the laws.
fn shoot(game: &mut Bubble, x: i32, y: i32) -> Vec<EventOf<Bubble>> {
    let mut angles = (-850..=850).map(Angle::clamped);
    let angle = angles.find(|&angle| game.preview(angle).unwrap().landing() == Pos::new(x, y));
    let (mv, mut events) = (Move::Shoot(angle.expect("the cell is out of reach")), Vec::new());
    laws::check_move(&mut game.clone(), mv).unwrap();
    game.play(mv, &mut events).unwrap();
    events
}

fn board(game: &Bubble) -> String {
    game.field().to_string().replace(' ', "").trim().replace('\n', "/")
}

fn queue(game: &Bubble) -> String {
    game.queue().iter().map(|colour| colour.symbol()).collect()
}

fn left(game: &Bubble) -> Vec<u64> {
    game.goals().map(|progress| progress.left()).collect()
}

#[test]
fn the_view_and_the_events_say_what_each_bubble_is() {
    let mut game = start("1SRB", "script = B1/queue = 2");
    let one = Tile::Plain(Colour::new(1).unwrap());
    let tiles = Vec::from_iter(game.tiles().map(|placed| placed.tile));
    assert_eq!(tiles, [one, Tile::Stone, Tile::Rainbow, Tile::Bomb, Tile::Bomb, one]);
    assert_eq!(Vec::from_iter(game.queued().map(|(tile, _)| tile)), tiles[4..]);
    let removed = shoot(&mut game, 2, 1).into_iter().filter_map(|event| match event {
        Event::Remove { tile, .. } => Some(tile),
        _ => None,
    });
    assert_eq!(Vec::from_iter(removed), [Tile::Bomb, Tile::Bomb, Tile::Rainbow]);
}

#[test]
fn clearing_needs_the_first_bubbles_or_all_that_are_left() {
    let mut game = start("11.2S", "script = 21");
    let counts = |game: &Bubble| Vec::from_iter(game.goals().map(|it| (it.done, it.needed)));
    assert_eq!(counts(&game), [(0, 3)]);
    shoot(&mut game, 3, 1);
    assert_eq!(counts(&game), [(0, 4)]);
    shoot(&mut game, 0, 1);
    assert_eq!(counts(&game), [(1, 3)]);
}

#[test]
fn the_loaded_bubble_is_recolouring_until_its_new_colour_is_drawn() {
    let deal = |seed| Bubble::new(Setup::from_cells("11...2".parse().unwrap()).seed(seed)).unwrap();
    let mut game = (0..).map(deal).find(|game| queue(game).starts_with("11")).unwrap();
    let mut timeline = Timeline::new(game.scene().unwrap());
    assert!(!game.is_recolouring(&timeline));
    timeline.start(&shoot(&mut game, 0, 1)).unwrap();
    assert!(game.is_recolouring(&timeline));
    timeline.advance(std::time::Duration::from_secs(60));
    assert!(!game.is_recolouring(&timeline));
}

#[test]
fn stones_only_drop_and_a_field_of_stones_is_clear() {
    let mut game = start("SSS11/...S", "script = 1");
    assert_eq!((queue(&game), left(&game)), ("1111111".into(), vec![2]));
    let mut game_with_gap = start("SS.11/...S", "script = 1");
    shoot(&mut game_with_gap, 2, 0);
    assert_eq!((board(&game_with_gap), game_with_gap.status()), ("SS.../....".into(), Status::Won));
    assert_eq!(game_with_gap.score(), 3 * 10 + 20 + 1000);
    shoot(&mut game, 1, 1);
    assert_eq!((board(&game), game.status()), ("SSS11/.1.S".into(), Status::Playing));
}

#[test]
fn a_bomb_that_is_shot_blasts_all_but_stones_within_its_radius() {
    for (radius, after) in [(1, "012S456/01..45"), (2, "01.S.56/0....5")] {
        let mut game = start("012S456/012345", &format!("script = B/bomb_radius = {radius}"));
        let events = shoot(&mut game, 3, 2);
        assert_eq!(board(&game), after);
        assert!(events.iter().any(
            |it| matches!(it, Event::Note(Note::Exploded { at, .. }) if *at == Pos::new(3, 2))
        ));
    }
}

#[test]
fn a_shot_beside_a_bomb_sets_it_off_and_its_blast_sets_off_the_next() {
    let mut game = start("0123456/0BB3B5/..2....", "script = 67");
    shoot(&mut game, 1, 2);
    assert_eq!(board(&game), "0...456/....B5");
}

#[test]
fn a_rainbow_on_the_field_joins_any_colour() {
    let mut game = start("1R2.3", "script = 21");
    shoot(&mut game, 2, 1);
    assert_eq!(board(&game), "1...3/.....");
}

#[test]
fn a_rainbow_that_is_shot_pops_every_group_that_it_completes() {
    let mut game = start("11.22.3.44", "script = RR");
    shoot(&mut game, 2, 0);
    assert_eq!(board(&game), "......3.44/..........");
    shoot(&mut game, 7, 0);
    assert_eq!(board(&game), "......3.../..........");
}

#[test]
fn scripted_bubbles_come_in_order_and_keep_their_colour_through_a_swap() {
    let mut game = start("11.22", "script = 17B/queue = 2");
    assert_eq!(queue(&game), "17");
    shoot(&mut game, 2, 0);
    assert_eq!(queue(&game), "7B");
    shoot(&mut game, 0, 0);
    game.play(Move::Swap, &mut ()).unwrap();
    assert!(["2B", "7B"].contains(&&*queue(&game)));
    shoot(&mut game, 0, 1);
    assert!(queue(&game).starts_with('B'));
}

#[test]
fn the_last_shot_may_win_and_else_loses() {
    let game = start("11...", "shots = 1");
    let (mut hit, mut missed) = (game.clone(), game);
    hit.play(Move::Swap, &mut ()).unwrap();
    shoot(&mut hit, 2, 0);
    assert_eq!((hit.status(), hit.shots_left()), (Status::Won, Some(0)));
    assert_eq!(missed.loss(), None);
    shoot(&mut missed, 4, 0);
    assert_eq!(missed.loss(), Some(Loss::OutOfMoves));
    assert_eq!(missed.status(), Status::Lost);
}

#[test]
fn all_goals_must_be_met_and_each_counts_its_own() {
    let mut game =
        start("11.22.33/S..4...", "script = 12/goals = pop 5, pop 3 2, drop 1 S, drop 2, top 6");
    assert_eq!(left(&game), [5, 3, 1, 2, 4]);
    shoot(&mut game, 2, 0);
    assert_eq!((left(&game), game.status()), (vec![2, 3, 0, 1, 2], Status::Playing));
    shoot(&mut game, 5, 0);
    assert_eq!((left(&game), game.status()), (vec![0; 5], Status::Won));
}

#[test]
fn over_an_empty_field_the_ceiling_ends_the_game() {
    let mut game = start("1..", "goals = drop 1/min_group = 1/pressure = ceiling 1/height = 4");
    for _ in 0..3 {
        assert_eq!((game.status(), queue(&game)), (Status::Playing, "1111111".into()));
        assert!(laws::check_move(&mut game, Move::Shoot(Angle::UP)).unwrap());
    }
    assert_eq!((game.bubbles(), game.status()), (0, Status::Lost));
}

#[test]
fn a_tall_level_scrolls_as_room_is_made_and_what_then_floats_drops() {
    let mut game = start("4444/3../2..5/115", "visible_rows = 2/script = 1");
    assert_eq!((board(&game), game.hidden_rows(), left(&game)), ("2..5/115".into(), 2, vec![10]));
    shoot(&mut game, 1, 2);
    assert_eq!((board(&game), game.hidden_rows()), ("2..5/..5".into(), 2));

    let mut game = start("4444/3../2..5/115", "visible_rows = 2/script = 1/pressure = ceiling 1");
    let events = shoot(&mut game, 1, 2);
    assert!(events.contains(&Event::Note(Note::Scrolled)));
    assert_eq!((board(&game), game.hidden_rows()), ("3../2...".into(), 1));

    let mut game = start("4444/333/2222/.11", "visible_rows = 2/script = 1");
    shoot(&mut game, 0, 1);
    assert_eq!((board(&game), game.hidden_rows()), ("333/2222".into(), 1));
    assert_eq!(game.layout().parity(), Some(Parity::Even));
}

#[test]
fn frozen_bubble_loses_in_the_13th_row_and_drops_after_9_shots() {
    let game = Bubble::new(Setup::standard().rules(Rules::frozen_bubble())).unwrap();
    assert_eq!((game.losing_row(), game.shots_until_pressure()), (12, Some(9)));
    assert_eq!((game.rules().collision, game.queue().len()), (82, 2));
}

#[test]
fn a_field_alone_traces_and_removes() {
    let game = Bubble::new(Setup::standard()).unwrap();
    let mut field = game.field().clone();
    let angle = Angle::clamped(-333);
    assert_eq!(field.trace(angle, 85).ok(), game.preview(angle).ok());
    assert!(matches!(field.trace(angle, 59), Err(FieldError::OutOfRange(_))));
    let full = Field::new("1\n1".parse().unwrap(), Parity::Odd, false).unwrap();
    assert_eq!(full.trace(angle, 85), Err(FieldError::NoRoom));

    let (at, mut events) = (Pos::new(0, 4), Vec::<Event<Colour, NoNote>>::new());
    let colour = field.get(at).unwrap();
    assert_eq!(
        [at, at, Pos::new(-1, 99)].map(|at| field.remove(at, Cause::Hit, &mut events)),
        [Some(colour), None, None]
    );
    assert_eq!(events, [Event::removed(tilefall::event::Layer::TILE, at, colour, Cause::Hit)]);
    assert_eq!(field.bubbles(), game.bubbles() - 1);
}

proptest! {
    #![proptest_config(common::seeded(200))]

    #[test]
    fn the_laws_hold_with_every_role_and_no_stone_is_ever_offered(setup in testing::bubble_setups(), seed: u64) {
        let stored = postcard::to_allocvec(&setup)?;
        prop_assert_eq!(&postcard::from_bytes::<Setup>(&stored)?, &setup);
        prop_assert_eq!(&serde_json::from_str::<Setup>(&serde_json::to_string(&setup)?)?, &setup);
        let (mut game, mut rng) = (Bubble::new(setup)?, Rng::new(seed));
        let stones = |game: &Bubble| game.cells().iter().filter(|&&it| it.is_some() && it == game.rules().stone).count();
        for _ in 0..30 {
            let (before, hidden) = (stones(&game), game.hidden_rows());
            let mv = if rng.below(5) == 0 { Move::Swap } else { Move::Shoot(Angle::clamped(rng.below(1701) as i32 - 850)) };
            let mut events = Vec::new();
            _ = game.clone().play(mv, &mut events);
            laws::check_move(&mut game, mv)?;
            let stone = game.rules().stone;
            prop_assert!(game.queue().iter().all(|&colour| Some(colour) != stone));
            prop_assert!(stones(&game) <= before || game.hidden_rows() < hidden);
            let loses_a_stone = |event: &_| matches!(*event, Event::Remove { tile: Tile::Stone, cause, .. } if cause != Cause::Dropped);
            prop_assert!(!events.iter().any(loses_a_stone));
            prop_assert_eq!(game.field().clone().drop_floating::<NoNote>(&mut Default::default(), &mut ()), 0);

            // Each queued bubble has a point of its own, whatever the parity, and its sprite goes there.
            let points: Vec<_> = game.queued().map(|(tile, at)| (tile, at.to_cells())).collect();
            let sprites = game.tiles().filter(|it| it.at.y > game.losing_row());
            let placed: Vec<_> = sprites.map(|it| (it.tile, game.place(game.layout().centre(it.at).to_cells()))).collect();
            prop_assert_eq!(&points, &placed);
            prop_assert_eq!(points[0].1, game.launcher().to_cells());
            prop_assert!(points[1..].windows(2).all(|pair| pair[1].1[0] - pair[0].1[0] == 1.0));
        }
    }

    #[test]
    fn any_field_traces_shots_to_cells_that_take_a_bubble(
        cells in testing::grids(1..=6, 1..=5, prop::option::of(Just(Colour::new(0).unwrap()))),
        tenths in -850..=850, collision in 60..=100_u8,
    ) {
        let mut field = Field::new(cells, Parity::Even, false)?;
        if let Ok(shot) = field.trace(Angle::clamped(tenths), collision) {
            prop_assert_eq!(shot.path().next(), Some::<Point>(field.launcher()));
            field.attach(shot.landing(), Colour::new(1).unwrap())?;
        }
    }
}
