//! Whole frames of a small SameGame, drawn into ratatui's buffer, and clicks on them.

use std::time::Duration;

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::prelude::*;
use tilefall::event::Layer;
use tilefall::play::Entry;
use tilefall::samegame::{Level, SameGame, Setup};
use tilefall::{Colour, Lookahead, Pos, Status};

use crate::Failure;
use crate::games::app::{
    App, Bots, Captions, Controls, Drawing, Moment, NoDeal, NoExtras, NoRules, Report, Setups,
};
use crate::levels::{Entries, Levels, samegame_boards};
use crate::round::Round;
use crate::storage::inputs::Inputs;
use crate::storage::scores;
use crate::tui::score_screen::ScoreScreen;
use crate::tui::{Focus, Input, Look, Stage, input, screen, sight};

struct Tapping;

impl Setups for Tapping {
    type Game = SameGame;
    type Board = Level;
    type Rules = NoRules;
    type Deal = NoDeal;

    fn new(_: NoRules, _: NoDeal) -> Self {
        Self
    }

    fn read_levels(bytes: &[u8]) -> Result<Entries<Level>, Failure> {
        samegame_boards(bytes)
    }

    fn setup(&self, board: Option<&Level>, _: u64) -> Result<Setup, Failure> {
        Ok(board.unwrap().setup().clone())
    }

    fn seed(_: &mut Setup) -> Option<&mut u64> {
        None
    }
}

impl Report for Tapping {
    type Extras = NoExtras;

    fn board_text(game: &SameGame, _: &Setup, _: Option<&Level>) -> String {
        game.cells().to_string()
    }
}

impl Captions for Tapping {
    const TITLE: &str = "Tap";
    const KEYS: &str = "click";

    fn ending(_: &SameGame) -> String {
        "The end".into()
    }
}

impl Drawing for Tapping {
    fn look(_: &SameGame, &colour: &Colour, _: Layer) -> Look {
        colour.into()
    }
}

impl Controls for Tapping {
    fn moves_for(&mut self, _: &SameGame, input: Input, _: Moment) -> Vec<Pos> {
        if let Input::Select(cell) = input { vec![cell] } else { Vec::new() }
    }

    fn focus(&mut self, _: &SameGame, _: Pos) -> Focus {
        Focus::default()
    }
}

impl Bots for Tapping {
    fn hint(&mut self, _: &SameGame, _: &[Pos]) -> Focus {
        Focus::default()
    }
}

/// No test finishes a game, so none writes a high score.
const BOARD: &str = "1144\n2244\n0033\n0033\n";

fn stage(title: &str) -> Stage<Tapping> {
    stage_on(&format!("; {title}\n{BOARD}"))
}

fn stage_on(file: &str) -> Stage<Tapping> {
    let levels = Levels::read(&Inputs::default(), Some(file.as_bytes()), samegame_boards).unwrap();
    let round = Round::start(&Tapping, &levels, 1, 0).unwrap();
    Stage { has_colour: true, ..Stage::new(Tapping, levels, round) }
}

fn with_scores(mut stage: Stage<Tapping>, names: &[&str], place: usize) -> Stage<Tapping> {
    let entries: Vec<Entry<SameGame>> =
        names.iter().map(|&name| Entry::new(name, 5, Status::Won)).collect();
    let (rows, place) = (scores::rows(&entries), Some(place));
    stage.scores = Some(ScoreScreen { rows, place, news: Vec::new(), is_open: true });
    stage
}

pub fn frame(stage: &mut Stage<impl App>, columns: u16, rows: u16) -> Buffer {
    let mut buffer = Buffer::empty(Rect::new(0, 0, columns, rows));
    screen::draw(&mut buffer, stage);
    buffer
}

/// The column and row of each character of the screen that holds `symbol`.
fn find(buffer: &Buffer, symbol: &str) -> Vec<(u16, u16)> {
    buffer.area.positions().filter(|&at| buffer[at].symbol() == symbol).map(Into::into).collect()
}

pub fn text(buffer: &Buffer) -> String {
    buffer.content.iter().map(|cell| cell.symbol()).collect()
}

/// Clicks on the last place where `symbol` is drawn now.
fn click(stage: &mut Stage<Tapping>, symbol: &str) {
    let (column, row) = *find(&frame(stage, 80, 24), symbol).last().unwrap();
    click_at(stage, (column, row));
}

fn click_at(stage: &mut Stage<Tapping>, (column, row): (u16, u16)) {
    let kind = MouseEventKind::Down(MouseButton::Left);
    input::point(stage, MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE });
}

pub fn wait(stage: &mut Stage<impl App>, ms: u64) {
    stage.advance(stage.animation.now + Duration::from_millis(ms));
}

#[test]
fn a_title_in_wide_characters_is_in_the_middle() {
    // The heading is `Tap · level 1 of 1 · 倉庫番!`, which takes 28 columns.
    let buffer = frame(&mut stage("倉庫番!"), 80, 24);
    let columns = ["T", "倉", "庫", "番", "!"].map(|symbol| find(&buffer, symbol)[0].0);
    assert_eq!(columns, [26, 47, 49, 51, 53]);
}

#[test]
fn a_title_that_is_too_wide_keeps_its_start_and_splits_no_character() {
    let buffer = frame(&mut stage(&"倉".repeat(50)), 40, 24);
    assert_eq!(find(&buffer, "T")[0].0, 1);
    assert_eq!(find(&buffer, "倉").last().unwrap().0, 38);
}

#[test]
fn names_in_any_script_line_up_in_the_scores() {
    let buffer = frame(&mut with_scores(stage("One"), &["Ann!", "山田!", "さくら!"], 1), 80, 24);
    let [a, yama, sa] = ["A", "山", "さ"].map(|symbol| find(&buffer, symbol)[0]);
    assert_eq!([yama, sa], [(a.0, a.1 + 1), (a.0, a.1 + 2)]);
    let ends: Vec<_> = find(&buffer, "!").iter().map(|end| end.0 - a.0).collect();
    assert_eq!(ends, [3, 4, 6]);
    // The table is in the middle, by the width of its widest name.
    let [(left, row)] = find(&buffer, ">")[..] else { panic!("{buffer:?}") };
    assert_eq!(row, yama.1);
    assert!(left.abs_diff(79 - (a.0 + 6)) <= 1, "{buffer:?}");
}

#[test]
fn a_low_window_scrolls_the_scores_to_the_new_entry() {
    let names = ["a", "b", "c", "d", "e", "f", "g", "h", "i", "Zoe"];
    let shown = text(&frame(&mut with_scores(stage("One"), &names, 9), 40, 9));
    assert!(shown.contains("> 10") && shown.contains("Zoe") && shown.contains("quit"), "{shown}");
}

#[test]
fn no_escape_sequence_reaches_the_screen() {
    const CLEAR: &str = "\x1b[2J\u{9b}";
    let mut playing = stage("One");
    (playing.round.name, playing.notice) = (CLEAR.into(), Some(CLEAR.into()));
    let mut ended = with_scores(stage("One"), &[CLEAR], 0);
    ended.scores.as_mut().unwrap().news.push(CLEAR.into());
    for mut stage in [playing, ended] {
        let shown = text(&frame(&mut stage, 80, 24));
        assert!(!shown.contains(char::is_control), "{shown:?}");
        assert_eq!(shown.matches(r"\u{1b}[2J").count(), 2, "{shown}");
    }
}

#[test]
fn every_window_shows_the_game_or_says_that_it_is_too_small() {
    let wide = "a倉 庫番e\u{301}".repeat(20);
    let (mut moving, mut ended) = (stage(&wide), with_scores(stage(&wide), &[&wide, ""], 0));
    ended.scores.as_mut().unwrap().news.push(wide);
    click(&mut moving, "●");
    wait(&mut moving, 20);
    for (columns, rows) in (0..40).flat_map(|columns| (0..16).map(move |rows| (columns, rows))) {
        for stage in [&mut moving, &mut ended] {
            let shown = text(&frame(stage, columns, rows));
            let expected = if columns < 4 || rows < 7 { "W" } else { "Tap" };
            assert_eq!(shown.contains(expected), columns * rows > 0, "{columns}x{rows}: {shown}");
        }
    }
}

#[test]
fn without_colour_no_character_has_one() {
    let mut stage = stage("One");
    stage.has_colour = false;
    let buffer = frame(&mut stage, 80, 24);
    assert!(buffer.content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
    assert_eq!((find(&buffer, "●").len(), find(&buffer, "▀").len()), (4, 0));
}

#[test]
fn a_click_on_a_falling_tile_removes_that_tile() {
    for ms in (0..600).step_by(20) {
        for (symbol, left) in [("▲", "..44\n..44\n..33\n2233\n"), ("■", "..44\n..44\n..33\n1133\n")]
        {
            let mut stage = stage("One");
            // In the other column, so that the two are no double click.
            let spot = find(&frame(&mut stage, 80, 24), "●")[0];
            click_at(&mut stage, spot);
            wait(&mut stage, ms);
            click(&mut stage, symbol);
            assert_eq!(stage.round.game().cells().to_string(), left, "{symbol} after {ms} ms");
        }
    }
}

#[test]
fn at_every_size_and_moment_a_symbol_on_the_screen_stands_for_its_own_tile() {
    let mut checked = 0;
    for (columns, rows) in [(18, 14), (30, 14), (40, 22), (60, 30), (80, 40)] {
        let board = SameGame::new(Setup::random(8, 8, 3).seed(7)).unwrap().cells().to_string();
        let mut stage = stage_on(&board);
        for step in 0..60 {
            if step % 12 == 0 {
                stage.take(Input::Select(stage.round.game().hint().unwrap()));
            }
            wait(&mut stage, 17);
            let (buffer, view) = (frame(&mut stage, columns, rows), stage.viewport.unwrap());
            for (index, symbol) in ["●", "▲", "■"].into_iter().enumerate() {
                for spot in find(&buffer, symbol).into_iter().map(|(x, y)| [x.into(), y.into()]) {
                    let cell =
                        stage.animation.pick(view.cell_at(spot).unwrap(), view.centre_of(spot));
                    let Some(cell) = cell else { continue };
                    let colour = stage.round.game().cells()[cell].map(Colour::index);
                    assert_eq!(colour, Some(index), "{spot:?} at step {step} of {buffer:?}");
                    checked += usize::from(!stage.animation.is_settled());
                }
            }
        }
    }
    assert!(checked > 5_000, "{checked}");
}

#[test]
fn a_double_click_does_not_remove_the_tiles_that_have_yet_to_fall_there() {
    // First the tile is popping, then there is a gap, and then another tile comes.
    for ms in [10, 190, 300, 400] {
        let mut stage = stage("One");
        let spot = *find(&frame(&mut stage, 80, 24), "●").last().unwrap();
        click_at(&mut stage, spot);
        wait(&mut stage, ms);
        click_at(&mut stage, spot);
        assert_eq!(stage.round.session.played().len(), 1);
        wait(&mut stage, 2_000);
        click_at(&mut stage, spot);
        assert_eq!(stage.round.session.played().len(), 2);
    }
}

#[test]
fn a_move_during_an_animation_makes_no_tile_jump() {
    let mut stage = stage("One");
    click(&mut stage, "●");
    wait(&mut stage, 220);
    let before = find(&frame(&mut stage, 80, 24), "▲");
    click(&mut stage, "★");
    assert_eq!(stage.round.session.played().len(), 2);
    assert_eq!(find(&frame(&mut stage, 80, 24), "▲"), before);
    wait(&mut stage, 2_000);
    assert_ne!(find(&frame(&mut stage, 80, 24), "▲"), before);
}

#[test]
fn the_space_bar_takes_the_tile_that_is_drawn_at_the_cursor() {
    let mut stage = stage("One");
    stage.select();
    stage.cursor = Pos::new(0, 0);
    stage.select();
    assert_eq!(stage.round.game().cells().to_string(), "..44\n..44\n..33\n2233\n");
}

#[test]
fn tiles_that_are_drawn_apart_are_not_swapped_as_neighbours() {
    let mut stage = stage("One");
    click(&mut stage, "●");
    let objects = |stage: &Stage<Tapping>, x| {
        let cells = [Pos::new(x, 3), Pos::new(x + 1, 3)];
        sight::parting(stage.animation.timeline.as_ref().unwrap(), cells).is_some()
    };
    assert_eq!([0, 1, 2].map(|x| objects(&stage, x)), [false, true, false]);
    wait(&mut stage, 2_000);
    assert!(!objects(&stage, 1));
}

#[test]
fn a_refusal_during_a_fall_says_that_it_is_about_where_the_tiles_land() {
    let mut stage = stage_on("1144\n0233\n0233\n");
    click(&mut stage, "●");
    click(&mut stage, "▲");
    assert!(stage.notice.unwrap().starts_with("Where the tiles land, the group"));
}
