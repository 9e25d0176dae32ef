//! Every text parser, with its round trip. An input is a whole file, and is offered to them all.
#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use tilefall::bubble::{self, Bubble};
use tilefall::collapse::Collapse;
use tilefall::game::{Budget, WorkError};
use tilefall::grid::ColourBoard;
use tilefall::link::Link;
use tilefall::match3::Match3;
use tilefall::samegame::{self, SameGame};
use tilefall::sokoban::{self, Collection, Sokoban};
use tilefall::text::{self, FileError};
use tilefall::{Colour, Direction, Game, Grid, Pos, diamond_dash, match3, region};
use tilefall_fuzz::{Fuzzed, check_message, legal_moves};

/// The work that one start may take. A file is written back up to as many cells and moves, since
/// run-length encoding makes millions of them from a few bytes.
const BUDGET: u64 = 20_000;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = text::decode(bytes);
    check_text(&text);
    check_words(&text);
    check_lurd(&text);
    each_level(ColourBoard::read_all(bytes), check_colour_board);
    each_level(samegame::read_levels(bytes), |level| check_samegame(level.setup().clone()));
    each_level(bubble::read_levels(bytes), check_bubble);
    Collection::read(bytes).map_or_else(check_message, check_collection);
});

fn each_level<L, E: Display>(file: Result<Vec<Result<L, E>>, FileError>, check: impl Fn(L)) {
    match file {
        Ok(levels) => levels.into_iter().for_each(|level| level.map_or_else(check_message, &check)),
        Err(error) => check_message(error),
    }
}

#[track_caller]
fn only_level<L: Debug, E: Debug>(file: Result<Vec<Result<L, E>>, FileError>) -> L {
    let [level] = file.unwrap().try_into().unwrap();
    level.unwrap()
}

fn check_text(text: &str) {
    let marked = format!("\u{feff}{text}");
    assert_eq!(text::decode(marked.as_bytes()), text);
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(text::decode(&marked.encode_utf16().flat_map(unit).collect::<Vec<_>>()), text);
    }
    assert!(!text::harmless(text).to_string().contains(char::is_control));
}

fn check_words(text: &str) {
    check_text_form::<Grid<Option<Colour>>>(text);
    for word in text.split(' ').take(4) {
        check_text_form::<Pos>(word);
        check_text_form::<Direction>(word);
        check_text_form::<Colour>(word);
        check_text_form::<region::Strategy>(word);
        check_text_form::<diamond_dash::Move>(word);
        check_text_form::<match3::Move>(word);
        check_text_form::<bubble::Move>(word);
        check_text_form::<bubble::Angle>(word);
        check_text_form::<bubble::Goal>(word);
        if let Ok(scoring) = word.parse::<samegame::Scoring>() {
            assert!(samegame::Scoring::NAMED.iter().any(|&(_, named)| named == scoring));
        }
    }
    samegame::Setup::from_tatham_id(text).map_or_else(check_message, check_samegame);
}

fn check_text_form<T: FromStr<Err: Display + Debug> + Display + PartialEq + Debug>(text: &str) {
    match text.parse::<T>() {
        Ok(value) => assert_eq!(value.to_string().parse::<T>().unwrap(), value),
        Err(error) => check_message(error),
    }
}

fn check_lurd(text: &str) {
    match sokoban::read_lurd(text) {
        Ok(mut moves) => {
            assert!(moves.len() <= tilefall::limits::MAX_MOVES);
            moves.truncate(BUDGET as usize);
            let room = Grid::from_text("-----\n-$@$-\n-----\n..*--", sokoban::Cell::from_symbol);
            check_solution(&sokoban::Setup::from_cells(room.unwrap()), &moves);
        }
        Err(error) => check_message(error),
    }
}

/// Writes the moves that can be played, and reads them back.
fn check_solution(setup: &sokoban::Setup, moves: &[Direction]) {
    let start = Sokoban::new(setup.clone()).unwrap();
    let mut game = start.clone();
    let played: Vec<_> =
        moves.iter().copied().filter(|&mv| game.play(mv, &mut ()).is_ok()).collect();
    assert_eq!(sokoban::write_lurd(&start, moves).is_ok(), played == moves);
    for write in [sokoban::write_lurd, sokoban::write_lurd_run_length] {
        assert_eq!(sokoban::read_lurd(&write(&start, &played).unwrap()).unwrap(), played);
    }
    let again = only_level(sokoban::read_levels(game.to_string().as_bytes()));
    assert_eq!(&again.setup().cells, game.cells());
}

fn check_colour_board(board: ColourBoard) {
    // The title keeps a first row of letters from being taken for one.
    let text = format!("; Title\n{}", board.cells().to_text(|&cell| board.symbol(cell)));
    assert_eq!(only_level(ColourBoard::read_all(text.as_bytes())).cells(), board.cells());

    let level = match3::Level::new(board.cells().to_string());
    check_start::<Match3>(level.clone().into());
    check_start::<Collapse>(level.clone().into());
    check_start::<Link>(level.into());
}

/// Starts a game and plays a move, each within the budget.
fn check_start<G: Fuzzed>(setup: G::Setup) {
    let mut game = match G::start_within(setup, &mut Budget::new(BUDGET)) {
        Ok(game) => game,
        Err(error) => return check_message(error),
    };
    if let Some(&mv) = legal_moves(&game).first() {
        let played = game.play_within(mv, &mut Budget::new(BUDGET));
        assert!(matches!(played, Ok(()) | Err(WorkError::OverBudget)));
    }
}

fn check_samegame(setup: samegame::Setup) {
    let game = SameGame::new(setup).unwrap();
    let Some(id) = game.tatham_id() else { return };
    let again = SameGame::new(samegame::Setup::from_tatham_id(&id).unwrap()).unwrap();
    assert_eq!(again.tatham_id(), Some(id));
    // An ID may renumber the colours, but no two may merge or part.
    let groups = |game: &SameGame| region::label(game.cells(), Default::default());
    assert_eq!(groups(&again).as_grid(), groups(&game).as_grid());
}

fn check_bubble(level: bubble::Level) {
    Bubble::new(level.setup().clone()).unwrap();
    // The text of a field has no rules, and no hidden rows.
    let game = Bubble::new(level.setup().clone().rules(bubble::Rules::default())).unwrap();
    let text = format!("; Title\n{}", game.field().to_text(|cell| level.symbol(cell)));
    let again = only_level(bubble::read_levels(text.as_bytes()));
    let again = Bubble::new(again.setup().clone()).unwrap();
    assert_eq!(again.field().to_string(), game.field().to_string());
    assert_eq!(again.field().neighbourhood(), game.field().neighbourhood());
}

fn check_collection(collection: Collection) {
    collection.levels().iter().filter_map(|level| level.as_ref().err()).for_each(check_message);
    let (mut levels, mut budget) = (Vec::new(), Budget::new(BUDGET));
    for level in collection.levels().iter().flatten() {
        level.faults().iter().for_each(check_message);
        check_start::<Sokoban>(level.setup().clone());
        let moves: usize = level.solutions().iter().map(Vec::len).sum();
        if budget.spend::<()>((level.setup().cells.len() + moves) as u64).is_ok() {
            levels.push(level.clone());
        }
    }
    for level in &levels {
        assert_eq!(&only_level(sokoban::read_levels(level.to_xsb().as_bytes())), level);
        check_solution(level.setup(), level.solutions().first().map_or(&[], Vec::as_slice));
    }
    if levels.is_empty() || levels.len() < collection.levels().len() {
        return;
    }
    let again = Collection::read(collection.to_xsb().as_bytes()).unwrap();
    assert_eq!(again.title(), collection.title());
    assert_eq!(again.author(), collection.author());
    assert_eq!(again.description(), collection.description());
    assert_eq!(again.into_levels(), levels.into_iter().map(Ok).collect::<Vec<_>>());
}
