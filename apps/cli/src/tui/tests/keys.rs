//! Which keys are shortcuts.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::tui::input;

#[test]
fn a_key_with_alt_gr_is_typed_and_is_no_shortcut() {
    let key = |symbol, modifiers| KeyEvent::new(KeyCode::Char(symbol), modifiers);
    for symbol in ['@', '[', '€', 'ł'] {
        assert_eq!(input::shortcut(key(symbol, KeyModifiers::CONTROL | KeyModifiers::ALT)), None);
    }
    assert!(input::is_interrupt(key('c', KeyModifiers::CONTROL)));
    assert!(!input::is_interrupt(key('c', KeyModifiers::NONE)));
}

#[test]
fn q_quits_only_without_ctrl_and_d_only_with_it() {
    let quits = |symbol, modifiers| input::is_quit(KeyEvent::new(KeyCode::Char(symbol), modifiers));
    assert_eq!(
        ['q', 'Q', 'c', 'd'].map(|it| quits(it, KeyModifiers::NONE)),
        [true, true, false, false]
    );
    assert_eq!(['q', 'c', 'd'].map(|it| quits(it, KeyModifiers::CONTROL)), [false, true, true]);
}
