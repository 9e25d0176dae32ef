//! What keys and the mouse mean.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use tilefall::{Direction, Pos};

use super::focus::Input;
use super::keys;
use super::viewport::Viewport;

/// The cells that the cursor jumps for a page key or a shifted arrow, and for a notch of the wheel.
const LEAP: i32 = 10;
const NOTCH: i32 = 3;

/// What the player wants.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Quit,
    Restart,
    Undo,
    Redo,
    Hint,
    /// Switch between a finished board and its high scores.
    Scores,
    /// The next level of a file, or else a new board.
    Next,
    Previous,
    /// Move the cursor this many cells, which scrolls a large board.
    Jump(Direction, i32),
    Resized,
    /// The mouse is at a place, and perhaps on a cell.
    Mouse {
        at: [f32; 2],
        cell: Option<Pos>,
        is_click: bool,
        is_drag: bool,
    },
    Game(Input),
}

pub fn interpret(
    event: &Event,
    cursor: Option<Pos>,
    viewport: Option<Viewport>,
) -> Option<Command> {
    match *event {
        Event::Key(key) if key.kind != KeyEventKind::Release => from_key(key, cursor),
        Event::Mouse(mouse) => from_mouse(mouse, viewport?),
        Event::Resize(..) => Some(Command::Resized),
        _ => None,
    }
}

fn from_key(key: KeyEvent, cursor: Option<Pos>) -> Option<Command> {
    let arrow = |direction| match key.modifiers {
        KeyModifiers::SHIFT => Command::Jump(direction, LEAP),
        _ => Command::Game(Input::Arrow(direction)),
    };
    let select = Command::Game(cursor.map_or(Input::Key(' '), Input::Select));
    Some(match key.code {
        KeyCode::Char(letter) if keys::shortcut(key).is_some() => match letter {
            'c' | 'd' => Command::Quit,
            'j' => select,
            'l' => Command::Resized,
            _ => return None,
        },
        KeyCode::Esc => Command::Quit,
        KeyCode::Up => arrow(Direction::Up),
        KeyCode::Down => arrow(Direction::Down),
        KeyCode::Left => arrow(Direction::Left),
        KeyCode::Right => arrow(Direction::Right),
        KeyCode::PageUp => Command::Jump(Direction::Up, LEAP),
        KeyCode::PageDown => Command::Jump(Direction::Down, LEAP),
        KeyCode::Enter => select,
        KeyCode::Backspace => Command::Undo,
        KeyCode::Char(letter) => match letter.to_ascii_lowercase() {
            ' ' => select,
            'q' => Command::Quit,
            'r' => Command::Restart,
            'u' | 'z' => Command::Undo,
            'y' => Command::Redo,
            '?' => Command::Hint,
            't' => Command::Scores,
            'n' => Command::Next,
            'p' => Command::Previous,
            other => Command::Game(Input::Key(other)),
        },
        _ => return None,
    })
}

fn from_mouse(mouse: MouseEvent, viewport: Viewport) -> Option<Command> {
    let (column, row) = (mouse.column.into(), mouse.row.into());
    let (at, cell) = (viewport.point_at(column, row), viewport.cell_at(column, row));
    let is_drag = mouse.kind == MouseEventKind::Drag(MouseButton::Left);
    Some(match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => {
            Command::Mouse { at, cell, is_click: true, is_drag }
        }
        MouseEventKind::Moved | MouseEventKind::Drag(_) => {
            Command::Mouse { at, cell, is_click: false, is_drag }
        }
        MouseEventKind::Up(MouseButton::Left) => Command::Game(Input::Release),
        MouseEventKind::ScrollUp => Command::Jump(Direction::Up, NOTCH),
        MouseEventKind::ScrollDown => Command::Jump(Direction::Down, NOTCH),
        MouseEventKind::ScrollLeft => Command::Jump(Direction::Left, NOTCH),
        MouseEventKind::ScrollRight => Command::Jump(Direction::Right, NOTCH),
        _ => return None,
    })
}
