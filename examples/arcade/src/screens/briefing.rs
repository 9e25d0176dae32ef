//! The goal card: what wins a level, and how its mechanics work.

use std::collections::{HashSet, VecDeque};

use macroquad::prelude::KeyCode;
use tilefall::game::Recordable;

use super::card::Card;
use crate::cabinet::Cabinet;
use crate::round::Round;
use crate::wording::Line;

const LINES_A_PAGE: usize = 8;

/// What no earlier level had comes first, and stands out.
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
    lines.extend(old);
    let mut later_pages = VecDeque::new();
    while lines.len() > LINES_A_PAGE {
        later_pages.push_front(lines.split_off((lines.len() - 1) / LINES_A_PAGE * LINES_A_PAGE));
    }

    let mut buttons = vec![("Scores".into(), KeyCode::T)];
    buttons.extend((!later_pages.is_empty()).then(|| ("More rules".into(), KeyCode::M)));
    if round.has_begun() {
        buttons.push(("Continue".into(), KeyCode::Enter));
    } else {
        buttons.insert(0, ("Levels".into(), KeyCode::L));
        buttons.push(("Play".into(), KeyCode::Enter));
    }
    Card { heading: name.into(), lines, later_pages, buttons, ..Card::default() }
}
