//! Levels of several screens.

use tilefall::cascade::{Board, Level, Loss, Mechanic, Note, Phase, Puzzle, Setup, SetupError};
use tilefall::collapse::TapInput;
use tilefall::link::PathInput;
use tilefall::match3::SwapInput;
use tilefall::play::{Fingerprint, Session};
use tilefall::{Game, Lookahead};

use crate::drawn::*;
use crate::player::*;
use crate::written::*;

const TWO: &str = r#"
    moves = 3
    goals = [{ score = 20 }]
    screens = [{ board = ["2.2.", "3323", "4545"], goals = [{ collect = { colour = 3, count = 2 } }] }]
"#;

fn goes_on<I: Written>(first: &str, second: &str, last_board: &str) {
    let mut game = start::<I>(written(TWO, "00100 12121"));
    play(&mut game, "hammer:4,0");
    play(&mut game, first);
    assert_eq!(tiles(game.board()), "2.2. 3323 4545");
    let (board, score) = (game.board(), game.score());
    assert_eq!((board.screen(), board.screens_left(), game.phase()), (1, 0, Phase::Playing));
    assert_eq!((game.moves_left(), game.boosters().hammer), (Some(2), 8));
    play(&mut game, second);
    assert_eq!((tiles(game.board()).as_str(), game.phase()), (last_board, Phase::Won));
    assert!(score >= 20 && game.score() > score);
}

#[test]
fn e39_play_goes_on_in_the_next_screen_with_the_moves_that_are_left() {
    goes_on::<SwapInput>("2,0-3,0", "2,1-3,1", ".... 2.22 4545");
    goes_on::<TapInput>("0,0", "0,1", "..2. 2.23 4545");
}

#[test]
fn e39_screens_are_linked_through_too() {
    let fields = "moves = 3\ngoals = [{ score = 20 }]\nscreens = [{ board = '1112' }]";
    let mut game = start::<PathInput>(written(fields, "000"));
    play(&mut game, "0,0-1,0-2,0");
    assert_eq!((tiles(game.board()), game.goals().next().unwrap().done), ("1112".into(), 0));
    play(&mut game, "0,0-1,0-2,0");
    assert_eq!((tiles(game.board()), game.phase()), ("...2".into(), Phase::Won));
}

#[test]
fn a_screen_that_takes_the_last_move_leads_to_an_offer_or_a_loss() {
    for (offers, phase) in [(0, Phase::Lost(Loss::OutOfMoves)), (1, Phase::Offer)] {
        let mut game = start::<TapInput>(written(TWO, "001").moves(1).offers(offers));
        play(&mut game, "0,0");
        assert_eq!((game.board().screen(), game.phase()), (1, phase));
    }
}

#[test]
fn only_the_last_screen_has_a_finale_and_bots_see_a_gain_at_each() {
    let mut game = start::<TapInput>(written(&format!("{TWO}rules.finale = ['row']"), "001"));
    play(&mut game, "hammer:2,0");
    for (mv, has_finale) in [("0,0", false), ("0,1", true)] {
        let before = game.evaluate();
        let events = play(&mut game, mv);
        assert_eq!(notes(&events).any(|it| matches!(it, Note::Finale { .. })), has_finale);
        assert!(game.evaluate() > before);
    }
}

#[test]
fn a_kind_or_a_cue_has_one_number_in_all_screens() {
    let fields = r#"goals = [{ score = 1 }]
        on = [{ when = "clear", do = { note = "pop" } }]
        blockers = [{ name = "tin", symbol = "%", on = [{ when = "broken", do = { progress = "tins" } }] }]
        [[screens]]
        board = "11&%"
        goals = [{ own = { name = "tins", count = 1 } }]
        on = [{ when = "move", do = [{ note = "tick" }, { put = "stone", at = ["0,0"] }] }]
        blockers = [{ name = "urn", symbol = "&" }]
        [[screens]]
        board = "22."
        blockers = [{ name = "urn", at = ["2,0"] }]"#;
    let game = start::<TapInput>(written(fields, "00%"));
    let screens = [0, 1, 2].map(|index| game.screen(index).unwrap());
    assert_eq!(screens.map(tiles), ["00%", "11&%", "22&"]);
    let numbers = |board: &Board| ["tin", "urn", "stone"].map(|it| board.blocker_id(it).unwrap());
    assert!(screens.iter().all(|it| numbers(it) == numbers(game.board())));
    assert!(screens.iter().all(|it| it.cues() == ["pop", "tick"]) && game.screen(3).is_none());
}

#[test]
fn a_screen_in_a_file_takes_from_the_level_what_it_leaves_out() {
    let whole = level(
        "board = '00'\ncolours = 3\nslides = false\ngoals = ['jelly']
        screens = [{ board = '11' }, { board = '22', colours = 5, slides = true, goals = [] }]",
    );
    assert_eq!(whole.screens[0].level, whole.screen("11"));
    assert_eq!(whole.screens[1].level, Level::new("22"));
    assert!(reloaded(&whole).iter().all(|it| *it == whole));
    let fingerprint = |level: Level| Fingerprint::of::<Puzzle<TapInput>>(&level.into()).unwrap();
    let with = |board| fingerprint(whole.clone().screens([whole.screen(board).title(board)]));
    assert!(with("1 1") == with("  11\n") && with("11") != with("22"));
}

#[test]
fn every_screen_is_checked_when_the_game_starts() {
    for (screens, why) in [
        ("{ board = '11' }, { board = '12' }", "screens: screen 3: no start with a move"),
        ("{ board = ['1', '.'] }", "screens: screen 2: board: the tile at 0,0 floats"),
        ("{ board = '11', moves = 4 }", "screens: screen 2: moves: only the level itself has this"),
        (
            "{ board = '11', goals = [] }, { board = '11' }",
            "screens: screen 2: goals: a screen needs a goal",
        ),
        (
            "{ board = '11', blockers = [{ like = 'stone' }] }, { board = '11', blockers = [{ like = 'stone', hit_points = 7 }] }",
            r#"screens: screen 3: blockers: "stone" differs"#,
        ),
    ] {
        let message = setup_error(written(
            &format!("goals = [{{ score = 1 }}]\nscreens = [{screens}]"),
            "00",
        ));
        assert!(message.starts_with(why), "{message}");
    }
    for (screens, why) in [
        ("{ board = '1', screens = [] }".into(), "a screen cannot have screens of its own"),
        ("{ board = '1' },".repeat(16), "past the limit of 15 further screens"),
    ] {
        let refusal = toml::from_str::<Level>(&format!("board = '0'\nscreens = [{screens}]"));
        assert!(refusal.unwrap_err().to_string().contains(why));
    }
    let nested = Level::new("00").screens([Level::new("00").screens([Level::new("00")])]);
    assert!(setup_error(nested).starts_with("screens: screen 2: screens: only the level itself"));
}

#[test]
fn a_further_screen_is_dealt_by_the_seed_and_undo_goes_back_across_it() {
    let fields = "goals = [{ score = 1 }]\nscreens = [{ board = ['??????', '??????'] }]";
    let dealt = [1, 2].map(|seed| {
        let setup = Setup::from(written(fields, "00")).seed(seed);
        let mut session = Session::<Puzzle<TapInput>>::new(setup).unwrap();
        let first = session.game().clone();
        session.play("0,0".parse().unwrap(), &mut ()).unwrap();
        let second = tiles(session.game().board());
        assert!(session.undo().is_some());
        assert_eq!(*session.game(), first);
        second
    });
    assert_ne!(dealt[0], dealt[1]);
}

#[test]
fn a_mechanic_starts_on_each_screen_and_may_refuse_any() {
    #[derive(Clone, Debug, PartialEq)]
    struct Widths(Vec<usize>);

    impl Mechanic for Widths {
        fn start(&mut self, board: &Board) -> Result<(), SetupError> {
            self.0.push(board.cells().width());
            (board.cells().width() < 5).then_some(()).ok_or(SetupError::Own("too wide"))
        }
    }
    let start =
        |level: Level| Puzzle::<TapInput, _>::new(Setup::from(level).mechanic(Widths(vec![])));
    let mut game = start(written(TWO, "001")).unwrap();
    assert_eq!(game.mechanic().0, [3]);
    play(&mut game, "0,0");
    assert_eq!(game.mechanic().0, [3, 4]);
    let wide = written(TWO, "001").screens([Level::new("00000")]);
    assert_eq!(start(wide).unwrap_err().to_string(), "screens: screen 2: too wide");
}

#[test]
fn a_fault_in_a_screen_or_a_stock_is_found_on_its_line_of_the_file() {
    for (rest, expected) in [
        (
            "[[level.screens]]\nboard = '''\n11\n1.\n'''",
            "line 6: screens: screen 2: board: the tile at 1,0 floats",
        ),
        (
            "[[level.screens]]\nboard = '11'\nmoves = 3",
            "line 6: screens: screen 2: moves: only the level itself",
        ),
        (
            "[level.boosters]\nrow = 1\ncolum = 1",
            r#"line 6: boosters: there is no booster named "colum""#,
        ),
        ("[level.boosters]\nrow = 1\nmoves = 9", "line 6: `moves` is a field of the level"),
        ("[level.boosters]\nrow = 1\ntitle = 'x'", "line 6: `title` is a field of the level"),
    ] {
        let file = format!("[[level]]\nboard = '00'\ngoals = [{{ score = 1 }}]\n{rest}");
        let read = tilefall::cascade::parse_levels(&file).unwrap().remove(0);
        let refusal =
            read.map(|it| it.locate(&Puzzle::<TapInput>::new(it.clone().into()).unwrap_err()));
        let message = refusal.unwrap_or_else(|error| error).to_string();
        assert!(message.starts_with(expected), "{message}");
    }
}
