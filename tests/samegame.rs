//! The rules of SameGame.

mod common;

use common::{data, rows, table};
use proptest::prelude::*;
use tilefall::game::{GroupScore, laws};
use tilefall::region::Finder;
use tilefall::samegame::{
    LevelError, MoveError, Rules, SameGame, Scoring, Setup, SetupError, read_levels,
};
use tilefall::{Game, Grid, Pos, Rng, Status};

fn drawn(board: &str) -> Setup {
    Setup::from_cells(rows(board).parse().unwrap())
}

fn played(setup: Setup, taps: &str) -> SameGame {
    let mut game = SameGame::new(setup).unwrap();
    for tap in taps.split_whitespace() {
        assert_eq!(laws::check_move(&mut game, tap.parse().unwrap()), Ok(true), "{tap}");
    }
    game
}

#[test]
fn trailing_empty_columns_end_the_compaction() {
    assert_eq!(played(drawn("01../01.."), "0,0").cells().to_string(), rows("1.../1..."));
    assert_eq!(played(drawn("01../01.."), "0,0 0,0").status(), Status::Won);
}

#[test]
fn a_single_row_or_column_plays() {
    assert_eq!(played(drawn("10011"), "1,0 0,0").status(), Status::Won);
    assert_eq!(played(drawn("1/0/0/1/1"), "0,1 0,4").status(), Status::Won);
    assert_eq!(played(drawn("1"), "").status(), Status::Lost);
}

#[test]
fn each_variant_scores_groups_and_endings_its_own_way() {
    // A group of five, and then a group of two that clears; or else four 1s and three 2s left.
    let expected = [(1009, 4), (1009, 9), (17, 16), (9, 9), (22, 20), (7, 5)];
    for (&(name, scoring), (cleared, stuck)) in Scoring::NAMED.iter().zip(expected) {
        let rules = Rules::default().scoring(name.parse().unwrap());
        assert_eq!(rules.scoring, scoring);
        assert_eq!(
            played(drawn("0000011").rules(rules.clone()), "0,0 0,0").score(),
            cleared,
            "{name}"
        );
        assert_eq!(played(drawn("000001212121").rules(rules), "0,0").score(), stuck, "{name}");
    }
}

#[test]
fn a_huge_score_saturates() {
    let mut scoring = Scoring::new(GroupScore::PowerOfTwo);
    scoring.clear_bonus = 1000;
    let setup = Setup::random(8, 8, 1).rules(Rules::default().scoring(scoring));
    assert_eq!(played(setup, "0,0").score(), i64::MAX);
    assert_eq!([62, 63].map(|tiles| GroupScore::PowerOfTwo.points(tiles)), [1 << 62, i64::MAX]);
}

#[test]
fn a_bad_tap_says_why_and_changes_nothing() {
    let mut game = played(drawn(".12/002"), "");
    let before = game.clone();
    let mut refusal =
        |x, y| game.play(Pos::new(x, y), &mut |event| panic!("{event:?}")).unwrap_err().to_string();
    assert_eq!(refusal(3, 0), "3,0 is outside the board");
    assert_eq!(refusal(i32::MIN, -1), "-2147483648,-1 is outside the board");
    assert_eq!(refusal(0, 0), "there is no tile at 0,0");
    assert_eq!(refusal(1, 0), "the group at 1,0 has 1 of the 2 tiles needed");
    assert_eq!(game, before);
    assert_eq!(played(drawn("001"), "0,0").play(Pos::new(0, 0), &mut ()), Err(MoveError::GameOver));
}

#[test]
fn a_bad_setup_says_why() {
    let refusal = |setup| SameGame::new(setup).unwrap_err();
    assert!(matches!(
        refusal(drawn("01/0.")),
        SetupError::Misplaced { at: Pos { x: 1, y: 0 }, .. }
    ));
    assert!(matches!(
        refusal(drawn("0.1/0.1")),
        SetupError::Misplaced { at: Pos { x: 2, y: 1 }, .. }
    ));
    assert_eq!(refusal(drawn("../..")), SetupError::Unplayable("the board has no tiles"));
    assert!(matches!(refusal(Setup::from_cells(Grid::default())), SetupError::Size(_)));
    assert!(refusal(Setup::random(1025, 1, 3)).to_string().contains("1024"));
    assert!(refusal(Setup::soluble(usize::MAX, usize::MAX, 3)).to_string().contains("1024"));
    for (setup, message) in [
        (Setup::random(3, 3, 0), "colours: 0 is outside the limit of 1 to 36"),
        (Setup::soluble(1, 1, 3), "min_group: 2 is outside the limit of 1 to 1"),
        (Setup::standard().rules(Rules::default().min_group(0)), "min_group: 0 is outside"),
        (drawn("00").rules(Rules::default().min_group(0)), "min_group: 0 is outside"),
    ] {
        let error = refusal(setup);
        assert!(
            matches!(error, SetupError::OutOfRange(_)) && error.to_string().starts_with(message)
        );
    }
}

#[test]
fn a_huge_minimum_on_a_ragged_group_is_judged_in_one_pass() {
    let colour = |at: Pos| tilefall::Colour::new(u8::from(at.x % 2 == 1 && at.y % 2 == 1));
    let setup = Setup::from_cells(Grid::from_fn(1024, 1024, colour).unwrap());
    let game = SameGame::new(setup.rules(Rules::default().min_group(1 << 20))).unwrap();
    assert_eq!(game.status(), Status::Lost);
}

#[test]
fn soluble_boards_use_their_colours_about_evenly() {
    for seed in 0..50 {
        let game = SameGame::new(Setup::soluble(15, 15, 5).seed(seed)).unwrap();
        let mut counts = [0; 5];
        game.cells().iter().flatten().for_each(|colour| counts[colour.index()] += 1);
        assert!(counts.iter().all(|count| (15..=80).contains(count)), "{counts:?}");
    }
}

#[test]
fn a_bad_tatham_id_says_why() {
    let malformed = ["", "2x1c3s3:1,1", "x1:1", "2x1c0:1,1", "2x1c3s2"];
    let others = [
        ("5x5c3s2#12", "this is a random seed"),
        ("2x1c3s2:1,4", "entry 2 is not a colour from 1 to 3"),
        ("2x2c3s2:1,1,1", "needs 4 entries, but the ID has 3"),
        ("99999x99999c3s2:1", "99999x99999 is outside the limit"),
    ];
    for (id, cause) in malformed.map(|id| (id, "expected a game ID")).into_iter().chain(others) {
        let refusal = Setup::from_tatham_id(id).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{id}: {refusal}");
    }
}

#[test]
fn an_unknown_scoring_is_told_every_name() {
    let refusal = "best".parse::<Scoring>().unwrap_err().to_string();
    let names = Vec::from_iter(Scoring::NAMED.iter().map(|&(name, _)| name));
    assert_eq!(refusal, format!("expected one of: {}", names.join(" ")));
}

#[test]
fn a_file_holds_boards_or_ids_and_names_the_line_of_a_fault() {
    let ids = read_levels(b"; First\r\n2x1c3s1:1,1\r\n2x1c3s2:1\r\n").unwrap();
    let first = ids[0].as_ref().unwrap();
    assert_eq!((first.title(), first.setup().rules.scoring), (Some("First"), Scoring::TATHAM_1));
    assert!(matches!(ids[1], Err(LevelError { line: 3, .. })));

    let boards = read_levels(b"aa\naa\n\n0.\n01\n0.").unwrap();
    assert_eq!(boards[0].as_ref().unwrap().setup(), &drawn("AA/AA"));
    assert_eq!(
        boards[1].as_ref().unwrap_err().to_string(),
        "line 5: the tile at 1,1 floats above an empty cell"
    );
}

#[test]
#[ignore = "needs the public games in TILEFALL_DATA"]
fn public_games_replay_to_their_scores() {
    let positions = read_levels(&data("samegame/standard-20.txt")).unwrap();
    let games =
        [table("samegame/solutions.tsv"), table("samegame/solutions-unscored.tsv")].concat();
    let scores = table("samegame/replayed.tsv");
    assert_eq!((positions.len(), games.len(), scores.len()), (20, 51, 51));
    for (game, row) in games.iter().zip(&scores) {
        assert_eq!((&game[0], &game[3]), (&row[0], &row[1]));
        let setup = positions[game[0].parse::<usize>().unwrap() - 1].as_ref().unwrap().setup();
        for (scoring, column) in
            [(Scoring::TATHAM_2, 3), (Scoring::SWELL_FOOP, 5), (Scoring::STANDARD, 6)]
        {
            let end = played(setup.clone().rules(Rules::default().scoring(scoring)), &game[2]);
            assert!(end.status().is_over(), "{row:?}");
            assert_eq!(end.score().to_string(), row[column], "{row:?}");
        }
    }
}

#[test]
#[ignore = "needs Tatham's boards in TILEFALL_DATA"]
fn tathams_boards_clear_with_their_scores() {
    let boards = table("samegame/tatham-ids.tsv");
    assert_eq!(boards.len(), 20);
    for row in boards {
        let setup = Setup::from_tatham_id(&row[1]).unwrap();
        assert_eq!(played(setup.clone(), "").tatham_id().as_ref(), Some(&row[1]));
        let end = played(setup, &row[2]);
        assert_eq!((end.status(), &end.score().to_string()), (Status::Won, &row[3]));
    }
}

proptest! {
    #![proptest_config(common::seeded(200))]

    #[test]
    fn the_laws_hold(width in 1..9_usize, height in 1..9_usize, colours in 1..6_u8, min_group in 1..5_usize, seed: u64) {
        let rules = Rules::default().min_group(min_group.min(width * height));
        let mut game = SameGame::new(Setup::random(width, height, colours).rules(rules).seed(seed)).unwrap();
        prop_assert_eq!(game.status(), Status::Playing);
        laws::check_playout(&mut game, &mut Rng::new(seed), 100, |_, rng| common::near(width, height, rng))?;
        prop_assert_eq!(game.status() == Status::Won, game.cells().iter().all(Option::is_none));
    }

    #[test]
    fn a_preview_tells_what_the_tap_does(seed: u64, x in -1..7, y in -1..7) {
        let rules = Rules::default().scoring(Scoring::BUBBLE_BREAKER);
        let mut game = SameGame::new(Setup::random(6, 6, 3).rules(rules).seed(seed)).unwrap();
        let (at, mut removed) = (Pos::new(x, y), Vec::new());
        let foreseen = game.preview(at, &mut Finder::new()).map(|preview| {
            let mut cells: Vec<_> = preview.group().positions().collect();
            cells.sort();
            (cells, preview.points())
        });
        let outcome = game.play(at, &mut |event| {
            if let tilefall::Event::Remove { at, .. } = event {
                removed.push(at);
            }
        });
        prop_assert_eq!(foreseen, outcome.map(|()| (removed, game.score())));
    }

    #[test]
    fn a_soluble_board_clears(width in 1..20_usize, height in 1..20_usize, colours in 1..9_u8, min_group in 1..7_usize, seed: u64) {
        let rules = Rules::default().min_group(min_group.min(width * height));
        let setup = Setup::soluble(width, height, colours).rules(rules).seed(seed);
        let mut game = SameGame::new(setup.clone()).unwrap();
        prop_assert!(game.cells().iter().all(Option::is_some));
        for tap in setup.solution().unwrap() {
            game.play(tap, &mut ())?;
        }
        prop_assert_eq!(game.status(), Status::Won);
    }
}

#[test]
fn a_board_is_written_as_tathams_id() {
    let id = SameGame::new(drawn("112/332")).unwrap().tatham_id();
    assert_eq!(id.as_deref(), Some("3x2c3s2:1,1,2,3,3,2"));
}

#[test]
fn a_title_with_a_size_and_a_comma_is_no_id() {
    let levels = read_levels(b"3x2: Short, sweet\n112\n332\n").unwrap();
    assert!(matches!(&levels[..], [Ok(_)]), "{levels:?}");
}
