//! Bubble levels from files.

mod common;

use tilefall::bot::{Bot, Difficulty};
use tilefall::bubble::{Bubble, Level, Move, Rules, Setup, read_levels};
use tilefall::grid::Parity;
use tilefall::{Game, Status, View};

const BUILT_IN: &[u8] = include_bytes!("../examples/levels/bubble.txt");

fn levels(bytes: &[u8]) -> Vec<Level> {
    read_levels(bytes).unwrap().into_iter().map(Result::unwrap).collect()
}

fn start(level: &Level) -> Bubble {
    Bubble::new(level.setup().clone()).unwrap()
}

/// A beam search that prefers little left of the goals, then few bubbles, and among those, bubbles beside their own colour.
fn can_win(game: Bubble) -> bool {
    let badness = |game: &Bubble| {
        let (field, cells) = (game.field(), game.cells());
        let is_alone = |&at: &_| {
            let mut around = cells.neighbours(at, field.neighbourhood());
            cells[at].is_some() && around.all(|other| cells[other] != cells[at])
        };
        let left: u64 = game.goals().map(|progress| progress.left()).sum();
        let named = if game.rules().goals.is_empty() { 0 } else { 5 };
        (1 + named) * left as usize + 2 * cells.positions().filter(is_alone).count()
    };
    let (mut beam, mut moves) = (vec![game], Vec::new());
    while !beam.is_empty() {
        let mut next = Vec::new();
        for mut game in beam {
            game.legal_moves(&mut moves);
            for _ in 0..2 {
                for &mv in moves.iter().filter(|&&mv| mv != Move::Swap) {
                    let mut child = game.clone();
                    child.play(mv, &mut ()).unwrap();
                    match child.status() {
                        Status::Won => return true,
                        Status::Playing => next.push(child),
                        Status::Lost => {}
                    }
                }
                if game.play(Move::Swap, &mut ()).is_err() {
                    break;
                }
            }
        }
        next.sort_by_cached_key(badness);
        next.dedup();
        next.truncate(10);
        beam = next;
    }
    false
}

#[test]
fn every_built_in_level_can_be_won() {
    let levels = levels(BUILT_IN);
    let has_rules = |level: &&Level| level.setup().rules != Rules::default();
    assert!(levels.len() >= 18 && levels.iter().filter(has_rules).count() >= 6);
    for level in levels {
        for seed in 0..5 {
            let game = Bubble::new(level.setup().clone().seed(seed)).unwrap();
            assert!(can_win(game), "{} with seed {seed}", level.title().unwrap());
        }
    }
}

#[test]
fn no_built_in_level_under_the_default_rules_is_clearly_easier_than_an_earlier_one() {
    let rate = |level: &Level| {
        let start = |seed| Bubble::new(level.setup().clone().seed(seed));
        Difficulty::measure(Bot::Greedy, 0..40, 1_000, start).unwrap()
    };
    let is_plain = |level: &&Level| level.setup().rules == Rules::default();
    let ratings: Vec<_> = levels(BUILT_IN).iter().filter(is_plain).map(rate).collect();
    let moves = |rating: &Difficulty| rating.moves().mean().unwrap();
    for (index, later) in ratings.iter().enumerate() {
        for earlier in &ratings[..index] {
            assert!(later.win_interval()[0] <= earlier.win_interval()[1], "level {}", index + 1);
            if later.wins() == later.games() {
                assert!(moves(later) >= 0.7 * moves(earlier), "level {}", index + 1);
            }
        }
    }
    assert!(ratings[ratings.len() - 1].win_interval()[1] < ratings[0].win_interval()[0]);
}

#[test]
fn a_file_reads_alike_however_it_was_saved() {
    let clean = "1 2 a\n 3 .\n";
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let expected = Setup::from_cells("12a\n3..".parse().unwrap()).short_rows(true);
    for bytes in [
        clean.as_bytes(),
        b"\xef\xbb\xbf1 2 a\r\n 3 .\r\n",
        &utf16("\u{feff}1 2 a\r\n 3 .\r\n"),
        b"Caf\xe9\n1 2 A\n 3 -",
        b"Level 1\n\n\n1\t2\ta\n\t3\t.\t\n\n",
        b"1,2,a\n3,.\n",
        b"Level 1;;\r\n1;2;a\r\n3;-;\r\n;;\r\n",
        b"; 12\n   1 2 a\n   3.\n",
    ] {
        let read = levels(bytes);
        assert_eq!((read.len(), read[0].setup()), (1, &expected), "{bytes:?}");
    }
}

#[test]
fn indented_or_shorter_rows_sit_to_the_right() {
    for (text, parity, short_rows) in [
        ("11\n11", Parity::Odd, false),
        (" 1 1\n1 1", Parity::Even, false),
        ("11\n111\n11", Parity::Even, true),
        ("111\n11\n111", Parity::Odd, true),
    ] {
        let layout = start(&levels(text.as_bytes())[0]).layout();
        assert_eq!((layout.parity(), layout.has_short_rows()), (Some(parity), short_rows));
    }
}

#[test]
fn the_field_has_twelve_rows_or_two_more_than_the_text() {
    for (rows, height) in [(1, 12), (10, 12), (11, 13)] {
        assert_eq!(start(&levels("12\n".repeat(rows).as_bytes())[0]).layout().height(), height);
    }
}

#[test]
fn a_board_is_written_in_its_own_symbols() {
    for text in ["r G -\n r -\n", " a 1\n2 .\n"] {
        let level = &levels(text.as_bytes())[0];
        assert_eq!(start(level).field().to_text(|cell| level.symbol(cell)), text);
    }
}

#[test]
fn a_faulty_level_names_its_line_and_spares_the_others() {
    for (faulty, message) in [
        ("1 1\n1 ?", "line 5, column 3: '?'"),
        ("111\n11\n11", "line 6: the row has 2 cells, but should have 3"),
        ("1 # # 2\n 1 2 2\n1 1 2 2", "line 4: '#' does not stand for a cell"),
        ("10 11 12 12\n 1 2 2\n1 1 2 2", "line 4: a cell is one character"),
        ("1 1 2 2\n 10 2", "line 5: a cell is one character, but there are several at column 2"),
        ("1,1,2,2\n,1,2,2", "line 5, column 1: a cell is left blank"),
        ("1\t1\t2\t2\n1\t\t2\t2", "line 5, column 3: a cell is left blank"),
        ("A,B,C\n1,1,2\n1,2", "line 4: this looks like a spreadsheet's header"),
        ("1111\n11", "line 5: the row has 2 cells, but should have 3"),
        ("11\n 11\n 11", "line 6: the row is indented"),
        ("1..\n...\n..1", "line 6: the bubble at 2,2 floats"),
        ("--\n--", "line 4: the board has no bubbles"),
        (&"1\n".repeat(1025), "line 4: a board of 1x1025 is past the limit"),
    ] {
        let read = read_levels(format!("11\n11\n\n{faulty}\n\n22\n22").as_bytes()).unwrap();
        assert_eq!(read.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, false, true]);
        let error = read[1].as_ref().unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
#[ignore = "needs Frozen Bubble's level file in TILEFALL_DATA"]
fn frozen_bubble_levels_load_with_their_counts() {
    let levels = levels(&common::data("bubble/frozen-bubble-levels.txt"));
    let stats = common::table("bubble/level-stats.tsv");
    assert_eq!((levels.len(), stats.len()), (100, 100));
    for (level, row) in levels.iter().zip(stats) {
        let game = start(level);
        let used = game.cells().rows().filter(|row| row.iter().any(Option::is_some));
        let found = [game.bubbles(), game.field().colours().len(), used.count()];
        assert_eq!(
            found,
            [1, 3, 4].map(|column| row[column].parse::<usize>().unwrap()),
            "{}",
            row[0]
        );
    }
}

#[test]
fn lines_under_a_board_set_its_rules_however_they_were_saved() {
    use tilefall::bubble::{Goal, Pressure};
    let [stone, rainbow] = ["S", "R"].map(|symbol| symbol.parse().unwrap());
    let rules = Rules::default()
        .stone(stone)
        .rainbow(rainbow)
        .script("1R2")
        .swap(false)
        .pressure(Pressure::Rows { every: 4 })
        .goals([Goal::Drop { count: 1, colour: Some(stone) }, Goal::FreeTop { cells: 2 }]);
    let clean = "stone = S\nrainbow = R\nscript = 1R2\nswap = no\npressure = rows 4\ngoals = drop 1 S, top 2";
    let untidy = "Goals=DROP 1 s ,top\t2\r\n  STONE=s\r\nRainbow = R \r\nscript = 1, R 2\r\nswap=False\r\npressure = Rows  4\r\n";
    for (title, lines) in [("; Cave", clean), ("Cave", untidy), ("Cave\n", clean)] {
        let read = levels(format!("{title}\n1 2 1\n 2 1\n{lines}\n\n11\n11").as_bytes());
        assert_eq!((read[0].title(), &read[0].setup().rules), (Some("Cave"), &rules));
        assert_eq!((start(&read[0]).bubbles(), &read[1].setup().rules), (5, &Rules::default()));
    }
}

#[test]
fn a_rule_may_be_written_with_a_colon_or_in_a_spreadsheet() {
    for rule in
        ["min_group: 2", "Min group: 2", "min-group 2", "min_group,2,,", "\"min_group = 2\",,"]
    {
        let read = levels(format!("1,1,2,2\n1,2,2,\n{rule}").as_bytes());
        assert_eq!(read[0].setup().rules.min_group, 2, "{rule}");
    }
}

#[test]
fn a_title_may_start_with_the_name_of_a_rule() {
    for title in
        ["Bomb 1", "Stone age", "Height: the tower", "Rainbows", "Script kiddie", "Level: 1"]
    {
        assert_eq!(levels(format!("{title}\n1 1 2 2\n 1 2 2").as_bytes())[0].title(), Some(title));
    }
}

#[test]
fn a_faulty_rule_names_its_line() {
    for (faulty, message) in [
        ("12\n12\nshot = 3", "line 3: there is no such rule; the rules are stone, bomb"),
        ("12\n12\nshots = many", "line 3: shots takes a whole number"),
        ("12\n12\nqueue = 2\nshots = 0", "line 4: shots: 0 is outside the limit"),
        ("12\n12\nshots = 3\nSHOTS = 4", "line 4: shots is set already"),
        ("12\n12\ngoals = top 1 2", "line 3: goals takes goals such as"),
        ("12\n12\ngoals = top 3", "line 1: top: 3 is outside the limit of 1 to 2"),
        ("12\n12\nbomb = 1\nstone = 1", "line 4: the colour 1 has two roles"),
        ("12\n12\nstone = 1\nscript = 21", "line 4: script: '1', at place 2"),
        ("12\n12\nstone = 1\ngoals = pop 2 1", "line 4: stones never pop"),
        ("11\n11\nstone = 1", "line 1: the board has only stones"),
        ("shots = 3\n12\n12", "line 1: a rule must stand right under its board"),
        ("; Title\nshots = 3\n\n12\n12", "line 2: a rule must stand right under"),
        ("12\nshots = 3\n12", "line 2: a rule must stand right under"),
        ("shots: 9\n1 1 2 2\n 1 2 2", "line 1: a rule must stand right under"),
        ("goal: clear\n1 1 2 2\n 1 2 2", "line 1: a rule must stand right under"),
        ("Shots 9\n1 1 2 2\n 1 2 2", "line 1: a rule must stand right under"),
        ("Max shots: 9\n\n1 1 2 2\n 1 2 2", "line 1: a rule must stand right under"),
        ("moves = 9\n1 1 2 2\n 1 2 2", "line 1: a rule must stand right under"),
        ("12\n12\nshot: 3", "line 3: there is no such rule"),
        ("12\n12\n\nshots = 3", "line 4: a rule must stand right under"),
    ] {
        let read = read_levels(faulty.as_bytes()).unwrap();
        let error = read[0].as_ref().expect_err(faulty).to_string();
        assert!(error.starts_with(message) && read.len() == 1, "{error}");
    }
}

#[test]
#[ignore = "needs Frozen Bubble's level file in TILEFALL_DATA"]
fn frozen_bubble_levels_give_more_shots_under_its_rules() {
    let levels = levels(&common::data("bubble/frozen-bubble-levels.txt"));
    let shots = |rules: Rules| -> f64 {
        let rate = |level: &Level| {
            let start = |seed| Bubble::new(level.setup().clone().rules(rules.clone()).seed(seed));
            Difficulty::measure(Bot::Random, 0..3, 1_000, start).unwrap().moves().mean().unwrap()
        };
        levels.iter().map(rate).sum()
    };
    assert!(shots(Rules::frozen_bubble()) > 1.1 * shots(Rules::default().swap(false)));
}
