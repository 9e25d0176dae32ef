//! Telling a Ctrl shortcut from a typed character.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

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
