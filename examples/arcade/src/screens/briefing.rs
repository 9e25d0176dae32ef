//! The goal card: what wins a level, and how its mechanics work.

use std::collections::HashSet;

use macroquad::prelude::KeyCode;
use tilefall::game::Recordable;

use super::card::Card;
use crate::cabinet::Cabinet;
use crate::round::Round;
use crate::wording::Line;

/// Mechanics of earlier levels are explained again while the card has fewer lines than this.
const ROOM: usize = 8;

pub fn card<C: Cabinet>(name: &str, level: usize, round: &Round<C>) -> Card {
    let mut taught = HashSet::new();
    for (_, setup) in C::levels(0).into_iter().take(level) {
        let lessons = <C::Game>::start(setup.clone()).map(|game| C::lessons(&game, &setup));
        taught.extend(lessons.into_iter().flatten().map(|line| line.text));
    }
    let lessons = C::lessons(round.game(), round.session.setup()).into_iter();
    let (old, new): (Vec<_>, Vec<_>) = lessons.partition(|line| taught.contains(&line.text));

    let mut lines = C::goals(&round.session);
    lines.extend(new.into_iter().map(|line| Line { is_stressed: true, ..line }));
    let room = ROOM.saturating_sub(lines.len());
    lines.extend(old.into_iter().take(room));

    let mut buttons = vec![("Scores".into(), KeyCode::T)];
    if round.has_begun() {
        buttons.push(("Continue".into(), KeyCode::Enter));
    } else {
        buttons.insert(0, ("Levels".into(), KeyCode::Escape));
        buttons.push(("Play".into(), KeyCode::Enter));
    }
    Card { heading: name.into(), lines, buttons, ..Card::default() }
}
