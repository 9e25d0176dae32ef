//! The rules of Diamond Dash.

mod common;

use common::rows;
use proptest::prelude::*;
use tilefall::diamond_dash::{
    DiamondDash, Move, MoveError, Note, Rules, Setup, SetupError, read_levels,
};
use tilefall::event::{Cause, Lag};
use tilefall::game::laws;
use tilefall::grid::Palette;
use tilefall::{Colour, Event, Game, Pos, Rng, Status};

fn drawn(board: &str) -> Setup {
    Setup::from_cells(rows(board).parse().unwrap())
}

fn played(setup: Setup, moves: &str) -> DiamondDash {
    let mut game = DiamondDash::new(setup).unwrap();
    for mv in moves.split_whitespace() {
        assert_eq!(laws::check_move(&mut game, mv.parse().unwrap()), Ok(true), "{mv}");
    }
    game
}

fn first_move(game: &DiamondDash) -> Move {
    let mut moves = Vec::new();
    game.legal_moves(&mut moves);
    moves[0]
}

#[test]
fn the_standard_game_is_seven_by_eight_in_five_colours_for_a_minute() {
    let game = played(Setup::standard(), "");
    let colours: Palette = game.cells().iter().flatten().copied().collect();
    assert_eq!((game.cells().width(), game.cells().height()), (7, 8));
    assert_eq!((colours, game.remaining_ms()), (Palette::first(5), 60_000));
}

#[test]
fn a_group_needs_three_tiles_and_scores_a_power_of_two() {
    assert_eq!(played(drawn("0000/1123"), "0,0@5").score(), 16);
    let refusal =
        played(drawn("0000/1123"), "").play("0,1@5".parse().unwrap(), &mut ()).unwrap_err();
    assert_eq!(refusal.to_string(), "the group at 0,1 has 2 of the 3 tiles needed");
}

#[test]
fn sixty_four_tiles_saturate_the_score() {
    let setup = Setup::random(8, 8, 1);
    assert_eq!(played(setup, "0,0@1 0,0@2").score(), i64::MAX);
}

#[test]
fn two_refills_in_a_row_draw_on_from_one_generator() {
    let mut game = played(drawn("000/111/222").seed(3), "");
    let mut drawn = Vec::new();
    for mv in ["0,2@1", "0,2@2"] {
        let mut note = |event| {
            if let Event::Spawn { tile, .. } = event {
                drawn.push(Some(tile));
            }
        };
        game.play(mv.parse().unwrap(), &mut note).unwrap();
    }
    let mut rng = Rng::new(3);
    assert_eq!(drawn, [(); 6].map(|()| rng.colour(Palette::first(5))));
}

#[test]
fn a_tap_at_the_limit_counts_and_a_later_one_does_not() {
    let setup = drawn("000/123").rules(Rules::default().target(8));
    let (in_time, late) = (played(setup.clone(), "0,0@60000"), played(setup.clone(), "0,0@60001"));
    assert_eq!((in_time.score(), in_time.status()), (8, Status::Won));
    assert_eq!((late.score(), late.status()), (0, Status::Lost));
    assert_eq!(late.cells(), played(setup, "").cells());
}

#[test]
fn the_clock_never_goes_back_and_a_refused_tap_does_not_advance_it() {
    let mut game = played(drawn("000/123"), "@500");
    let before = game.clone();
    assert!(matches!(
        game.play(Move::Wait { ms: 499 }, &mut ()),
        Err(MoveError::TimeWentBack { now: 500, .. })
    ));
    assert!(game.play("9,9@60000".parse().unwrap(), &mut ()).is_err());
    assert_eq!(game, before);
    game.play(Move::Wait { ms: u32::MAX }, &mut ()).unwrap();
    assert_eq!(game.play(Move::Wait { ms: u32::MAX }, &mut ()), Err(MoveError::GameOver));
}

#[test]
fn listed_moves_keep_the_pace_up_to_the_limit() {
    assert_eq!(first_move(&played(Setup::standard(), "@10")).ms(), 1_010);
    assert_eq!(first_move(&played(Setup::standard(), "@59990")).ms(), 60_000);
}

#[test]
fn a_board_without_a_group_is_reshuffled_with_the_same_tiles() {
    for seed in 0..100 {
        let game = played(drawn("0102/3045").seed(seed), "");
        let mut tiles: Vec<_> =
            game.cells().iter().flatten().map(|colour| colour.symbol()).collect();
        tiles.sort();
        assert_eq!(String::from_iter(tiles), "00012345");
        assert!(matches!(first_move(&game), Move::Tap { .. }));
    }
}

#[test]
fn a_cramped_board_both_reshuffles_and_redeals_and_says_so() {
    let mut game = played(Setup::random(3, 3, 9), "");
    let mut events = Vec::new();
    while !game.status().is_over() {
        game.play(first_move(&game), &mut events).unwrap();
    }
    for note in [Note::Reshuffled, Note::Redealt] {
        assert!(events.contains(&Event::Note(note)), "{note:?}");
    }
}

#[test]
fn a_given_board_is_refilled_in_its_own_colours() {
    let game = played(drawn("..../..../RGBY").colours(2), "");
    assert!(game.cells().iter().all(|cell| "RGBY".contains(cell.map_or('.', Colour::symbol))));
}

#[test]
fn a_bad_setup_says_why() {
    let refusal = |setup| DiamondDash::new(setup).unwrap_err();
    assert!(matches!(
        refusal(drawn("01/0.")),
        SetupError::Misplaced { at: Pos { x: 1, y: 0 }, .. }
    ));
    assert_eq!(
        refusal(Setup::random(1, 2, 5)).to_string(),
        "min_group: 3 is outside the limit of 1 to 2"
    );
    assert!(refusal(Setup::random(0, 8, 5)).to_string().contains("0x8"));
    assert!(refusal(Setup::random(7, 1025, 5)).to_string().contains("1024"));
    assert!(refusal(Setup::standard().colours(37)).to_string().contains("36"));
    assert!(
        refusal(Setup::standard().rules(Rules::default().pace_ms(0)))
            .to_string()
            .contains("pace_ms")
    );
}

#[test]
fn a_file_gives_levels_in_their_own_letters_and_names_a_faulty_line() {
    let mut levels = read_levels(b"; Nice\r\nrrr\r\ngbg\r\n\r\n...\r\n012\r\n0.2\r\n").unwrap();
    let error = levels.pop().unwrap().unwrap_err();
    assert_eq!(error.to_string(), "line 6: the tile at 1,1 floats above an empty cell");

    let level = levels.pop().unwrap().unwrap();
    assert_eq!((level.title(), level.line()), (Some("Nice"), 2));
    let game = DiamondDash::new(level.clone().into()).unwrap();
    assert_eq!(game.cells().to_text(|&cell| level.symbol(cell)), "rrr\ngbg\n");
}

proptest! {
    #![proptest_config(common::seeded(200))]

    #[test]
    fn the_laws_hold(width in 1..8_usize, height in 1..8_usize, colours in 1..9_u8, min_group in 1..6_usize, seed: u64) {
        let rules = Rules::default().min_group(min_group.min(width * height)).time_limit_ms(20_000);
        let mut game = DiamondDash::new(Setup::random(width, height, colours).rules(rules).seed(seed)).unwrap();
        laws::check_playout(&mut game, &mut Rng::new(seed), 200, |game, rng| {
            let ms = (game.elapsed_ms() + rng.below(2_000)).saturating_sub(300);
            let lag = Lag::new(rng.below(3) as u8, rng.below(3) as u16);
            if rng.below(5) == 0 { Move::Wait { ms } } else { Move::tap(common::near(width, height, rng), ms, lag) }
        })?;
        prop_assert_eq!(game.status(), Status::Won);
    }

    #[test]
    fn a_move_survives_its_text_form(x: i32, y: i32, ms: u32) {
        for mv in [Move::Tap { at: Pos::new(x, y), ms }, Move::Wait { ms }] {
            prop_assert_eq!(mv.to_string().parse(), Ok(mv));
        }
    }
}

#[test]
fn a_least_time_between_taps_refuses_a_tap_that_comes_sooner() {
    use tilefall::play::Record;
    let tap = |ms| Move::Tap { at: Pos::new(0, 0), ms };
    let setup = |gap| Setup::random(4, 4, 1).rules(Rules::default().min_tap_gap_ms(gap));
    let replay = |gap, stamps: &[u32]| {
        Record::<DiamondDash>::new(setup(gap), stamps.iter().copied().map(tap).collect()).replay()
    };
    assert!(replay(0, &[0, 0, 30]).is_ok());
    assert!(replay(50, &[0, 50, 100]).is_ok());
    for stamps in [&[0; 1000][..], &[0, 50, 99]] {
        let error = replay(50, stamps).unwrap_err().to_string();
        assert!(error.contains("not allowed before"), "{error}");
    }

    // Listed moves keep the rule, even where it leaves no time for another tap.
    let (mut game, mut moves) = (DiamondDash::new(setup(25_000)).unwrap(), Vec::new());
    let mut played = Vec::new();
    while !game.status().is_over() {
        game.legal_moves(&mut moves);
        game.play(moves[0], &mut ()).unwrap();
        played.push(moves[0]);
    }
    assert_eq!(played, [tap(1000), tap(26_000), tap(51_000), Move::Wait { ms: 60_000 }]);
}

/// Seed 7 after a tap on the blue group, which parts the three red tiles at 1,4 to 3,4.
fn parted(grace_ms: u32) -> DiamondDash {
    let setup = Setup::standard().seed(7).rules(Rules::default().grace_ms(grace_ms));
    let mut game = DiamondDash::new(setup).unwrap();
    game.play("1,5@100".parse().unwrap(), &mut ()).unwrap();
    game
}

#[test]
fn within_the_grace_a_tap_takes_a_group_that_the_fall_has_parted() {
    let removed = |mut game: DiamondDash, tap: &str| {
        let (mv, mut events) = (tap.parse().unwrap(), Vec::new());
        laws::check_move(&mut game.clone(), mv).unwrap();
        game.play(mv, &mut events).ok()?;
        let cell = |event: &Event<_, _>| match event {
            Event::Remove { at, .. } => Some(at.to_string()),
            _ => None,
        };
        Some((Vec::from_iter(events.iter().filter_map(cell)).join(" "), game.score() - 64))
    };
    for tap in ["1,5@100", "3,6@499"] {
        assert_eq!(removed(parted(400), tap), Some(("1,5 2,5 3,6".into(), 8)));
        assert_eq!(removed(parted(0), tap), None);
    }
    for refused in ["1,5@500", "0,7@200", "3,0@200", "9,5@200"] {
        assert_eq!(removed(parted(400), refused), None, "{refused}");
    }
}

#[test]
fn with_a_grace_the_laws_hold_and_each_tap_removes_enough_of_one_colour() {
    let mut parted_groups = 0;
    for seed in 0..40 {
        // Small boards are often reshuffled, which ends a grace.
        let setup = Setup::random(4, 5, 4).seed(seed).rules(Rules::default().grace_ms(400));
        let (mut game, mut rng) = (DiamondDash::new(setup).unwrap(), Rng::new(seed));
        for ms in (0..300).map(|turn| 20 * turn) {
            let at = Pos::new(rng.below(4) as i32, rng.below(5) as i32);
            let (mv, colour, mut tiles) = (Move::Tap { at, ms }, game.cells()[at], Vec::new());
            let mut keep = |event| {
                if let Event::Remove { tile, cause: Cause::Matched, .. } = event {
                    tiles.push(Some(tile));
                }
            };
            if game.clone().play(mv, &mut keep).is_ok() {
                assert!(tiles.len() >= 3 && tiles.iter().all(|&tile| tile == colour));
                parted_groups += u32::from(game.is_aside(mv));
            }
            laws::check_move(&mut game, mv).unwrap();
        }
    }
    assert!(parted_groups > 20, "{parted_groups}");
}

#[test]
fn bots_think_more_of_a_higher_score() {
    use tilefall::Lookahead;
    let mut game = DiamondDash::new(Setup::standard()).unwrap();
    for _ in 0..15 {
        let before = game.evaluate();
        game.play(first_move(&game), &mut ()).unwrap();
        assert!(game.evaluate() > before, "at {} points", game.score());
    }
}
