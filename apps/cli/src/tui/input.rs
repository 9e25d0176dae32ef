//! What keys and the mouse mean.

use std::mem;

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Margin;
use tilefall::{Direction, Pos};

use super::Stage;
use crate::games::app::App;

/// The cells that the cursor jumps for a page key or a shifted arrow, and for a notch of the wheel.
const LEAP: i32 = 10;
const NOTCH: i32 = 3;

/// Something that the player did, which the game's own controls turn into moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// An arrow key. The cursor has already followed it.
    Arrow(Direction),
    /// The mouse has moved, or its left button is pressed. `Select` follows a press on a tile.
    Mouse(Mouse),
    /// A click on the tile of this cell, or Space or Enter with the cursor on it.
    Select(Pos),
    /// The left button is released.
    Release,
    /// The press has ended in another way, and what it began must come to nothing.
    Cancel,
    /// A key that means nothing to every game, in lower case. Without a cursor, Enter is Space.
    Key(char),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mouse {
    /// In columns and rows of the board, or beyond it.
    pub at: [f32; 2],
    /// The cell under the pointer.
    pub cell: Option<Pos>,
    /// The cell to name in a move: that of the tile under the pointer, which may still be falling.
    pub target: Option<Pos>,
    pub is_click: bool,
    /// Whether it moved with the left button held.
    pub is_drag: bool,
}

pub fn press<A: App>(stage: &mut Stage<A>, key: KeyEvent) {
    let select =
        if A::HAS_CURSOR { Stage::select } else { |it: &mut Stage<A>| it.take(Input::Key(' ')) };
    let mut arrow = |direction| {
        let is_leap = key.modifiers == KeyModifiers::SHIFT;
        stage.move_cursor(direction, if is_leap { LEAP } else { 1 });
        if !is_leap {
            stage.take(Input::Arrow(direction));
        }
    };
    match key.code {
        KeyCode::Up => arrow(Direction::Up),
        KeyCode::Down => arrow(Direction::Down),
        KeyCode::Left => arrow(Direction::Left),
        KeyCode::Right => arrow(Direction::Right),
        KeyCode::PageUp => stage.move_cursor(Direction::Up, LEAP),
        KeyCode::PageDown => stage.move_cursor(Direction::Down, LEAP),
        KeyCode::Enter => select(stage),
        // Some terminals send Enter as Ctrl-J.
        _ if shortcut(key) == Some('j') => select(stage),
        KeyCode::Backspace if !stage.is_timed() => stage.undo(),
        KeyCode::Char(letter) if shortcut(key).is_none() => match letter.to_ascii_lowercase() {
            ' ' => select(stage),
            'r' => stage.deal(stage.round.again(0)),
            'c' => stage.resume(),
            'u' | 'z' if !stage.is_timed() => stage.undo(),
            'y' if !stage.is_timed() => stage.redo(),
            '?' if !stage.round.is_over() => stage.ask_for_hint(),
            't' => stage.scores.iter_mut().for_each(|it| it.is_open = !it.is_open),
            'n' => stage.change_level(1),
            'p' => stage.change_level(-1),
            other => stage.take(Input::Key(other)),
        },
        _ => {}
    }
}

pub fn point<A: App>(stage: &mut Stage<A>, event: MouseEvent) {
    let is_click = event.kind == MouseEventKind::Down(MouseButton::Left);
    let is_drag = event.kind == MouseEventKind::Drag(MouseButton::Left);
    let is_motion = matches!(event.kind, MouseEventKind::Moved | MouseEventKind::Drag(_));
    let is_release = event.kind == MouseEventKind::Up(MouseButton::Left);
    // A terminal reports a release outside its window as one at the edge, or not at all.
    let is_outside =
        !stage.window.inner(Margin::new(1, 1)).contains((event.column, event.row).into());
    if matches!(event.kind, MouseEventKind::Moved | MouseEventKind::Down(_))
        || is_release && is_outside
    {
        cancel(stage);
    }
    match (event.kind, stage.viewport) {
        (MouseEventKind::ScrollUp, _) => stage.move_cursor(Direction::Up, NOTCH),
        (MouseEventKind::ScrollDown, _) => stage.move_cursor(Direction::Down, NOTCH),
        (MouseEventKind::ScrollLeft, _) => stage.move_cursor(Direction::Left, NOTCH),
        (MouseEventKind::ScrollRight, _) => stage.move_cursor(Direction::Right, NOTCH),
        _ if is_release && mem::take(&mut stage.is_pressed) => stage.take(Input::Release),
        _ if is_drag && !stage.is_pressed => {}
        (_, Some(view)) if is_click || is_motion => {
            let spot = [event.column, event.row].map(i32::from);
            let cell = view.cell_at(spot);
            if is_click && cell.is_some_and(|cell| stage.is_double_click(cell)) {
                return;
            }
            stage.is_pressed |= is_click;
            let target = cell.and_then(|cell| stage.animation.pick(cell, view.centre_of(spot)));
            stage.cursor = cell.filter(|_| A::HAS_CURSOR).unwrap_or(stage.cursor);
            let at = view.point_at(spot);
            stage.take(Input::Mouse(Mouse { at, cell, target, is_click, is_drag }));
            if let Some(cell) = target.filter(|_| is_click) {
                stage.take(Input::Select(cell));
            }
        }
        _ => {}
    }
}

/// Breaks off the press of the left button, if there is one.
pub fn cancel<A: App>(stage: &mut Stage<A>) {
    if mem::take(&mut stage.is_pressed) {
        stage.take(Input::Cancel);
    }
}

/// The letter of a shortcut such as Ctrl-C, if the key is one.
pub fn shortcut(key: KeyEvent) -> Option<char> {
    let KeyCode::Char(letter) = key.code else { return None };
    // Windows reports AltGr as Ctrl and Alt, with the character that it types. Elsewhere the two
    // come with a letter when Esc is quickly followed by a shortcut.
    let can_be_typed = if cfg!(windows) { letter != 'c' } else { !letter.is_ascii_alphabetic() };
    let is_alt_gr = key.modifiers.contains(KeyModifiers::ALT) && can_be_typed;
    (key.modifiers.contains(KeyModifiers::CONTROL) && !is_alt_gr).then_some(letter)
}

/// Whether the key is Ctrl-C, which sends no signal in raw mode.
pub fn is_interrupt(key: KeyEvent) -> bool {
    key.kind != KeyEventKind::Release && shortcut(key) == Some('c')
}

pub fn is_quit(key: KeyEvent) -> bool {
    let is_typed = matches!(key.code, KeyCode::Esc | KeyCode::Char('q' | 'Q'));
    shortcut(key).map_or(is_typed, |letter| matches!(letter, 'c' | 'd'))
}
