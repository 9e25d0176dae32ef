//! The goal card: what wins a level, and how its mechanics work.

use std::collections::{HashSet, VecDeque};

use macroquad::prelude::KeyCode;
use tilefall::game::Recordable;
use tilefall::play::Record;

use super::card::Card;
use crate::art::Art;
use crate::cabinet::{Cabinet, SetupOf};
use crate::round::Round;
use crate::wording::{Line, count};

/// What a phone has room for.
const LINES_A_PAGE: usize = 8;
const LETTERS_A_PAGE: usize = 600;

/// They are those of the level's start, whatever has been cleared since.
fn lessons<C: Cabinet>(setup: &SetupOf<C>) -> Vec<Line> {
    <C::Game>::start(setup.clone()).map(|game| C::lessons(&game, setup)).unwrap_or_default()
}

fn pages(lines: Vec<Line>) -> VecDeque<Vec<Line>> {
    let mut pages = VecDeque::<Vec<Line>>::new();
    for line in lines {
        let letters =
            |page: &[Line]| page.iter().chain([&line]).map(|it| it.text.len()).sum::<usize>();
        match pages.back_mut() {
            Some(page) if page.len() < LINES_A_PAGE && letters(page) <= LETTERS_A_PAGE => {
                page.push(line)
            }
            _ => pages.push_back(vec![line]),
        }
    }
    pages
}

/// What no earlier level had comes first, and stands out. `left` is a game to offer to resume.
pub fn card<C: Cabinet>(
    name: &str,
    level: usize,
    round: &Round<C>,
    left: Option<&Record<C::Game>>,
) -> Card {
    let earlier = C::levels(0).into_iter().take(level);
    let taught: HashSet<_> =
        earlier.flat_map(|(_, setup)| lessons::<C>(&setup)).map(|line| line.text).collect();
    let lessons = lessons::<C>(round.session.setup()).into_iter();
    let (old, new): (Vec<_>, Vec<_>) = lessons.partition(|line| taught.contains(&line.text));

    let offer = left.map(|record| {
        let text = format!("You left a game here after {}.", count(record.cursor, "move"));
        Line { is_stressed: true, ..Line::new(Art::Arrow, text) }
    });
    let mut lines = Vec::from_iter(offer.into_iter().chain(C::goals(&round.session)));
    lines.extend(new.into_iter().map(|line| Line { is_stressed: true, ..line }));
    lines.extend(old);
    let mut later_pages = pages(lines);
    let lines = later_pages.pop_front().unwrap_or_default();

    let mut buttons = vec![("Scores".into(), KeyCode::T)];
    buttons.extend((!later_pages.is_empty()).then(|| ("More rules".into(), KeyCode::M)));
    buttons.extend(left.map(|_| ("Resume".into(), KeyCode::C)));
    if round.has_begun {
        buttons.push(("Close".into(), KeyCode::Enter));
    } else {
        buttons.insert(0, ("Levels".into(), KeyCode::L));
        buttons.push(("Play".into(), KeyCode::Enter));
    }
    Card { heading: name.into(), lines, later_pages, buttons, ..Card::default() }
}
