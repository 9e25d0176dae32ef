//! The end of a game: its entry in the high scores, and the card that says how it went.

use macroquad::prelude::KeyCode;
use tilefall::play::Entry;
use tilefall::{Game, Status};

use super::card::{Card, PAUSE};
use super::ranking::Ranking;
use crate::cabinet::Cabinet;
use crate::round::Round;
use crate::scores::{self, Results};
use crate::wording::Line;

const PLACES_SHOWN: usize = 5;

/// Stores the result of a round, and makes its card. `held` is the entry that this round has in the
/// table, which it has if the player undid an earlier ending.
pub fn finish<C: Cabinet>(
    level: &str,
    round: &Round<C>,
    held: &mut Option<Entry<C::Game>>,
    has_next_level: bool,
) -> Card {
    let (game, is_won) = (round.game(), round.game().status() == Status::Won);
    let stars = C::stars(&round.session, game.score()).filter(|_| is_won);
    let entry = Entry::from_session("player", &round.session, round.clock.as_millis() as u64);
    let is_best = Results::<C::Game>::load().tables.rank(level, &entry) == Some(0);
    let stored = scores::enter(level, entry.clone(), stars.unwrap_or(0), held.as_ref());
    let (results, place) = (Results::load(), stored.as_ref().ok().copied().flatten());
    let table = results.tables.table(level);
    if let Some(entry) = place.and_then(|place| table.get(place)) {
        *held = Some(entry.clone());
    }

    let mut lines =
        Vec::from_iter(round.cabinet.outcome(game, round.clock).into_iter().map(Line::plain));
    let remark = match stored {
        Err(error) => format!(" It is not saved: {error}."),
        Ok(Some(0)) if is_best && is_won => " A new high score!".into(),
        Ok(Some(0)) if is_best && table.len() > 1 => " Your best so far.".into(),
        Ok(_) => String::new(),
    };
    let result = format!("{}.{remark}", C::score_text(game.score()));
    lines.push(Line { is_stressed: true, ..Line::plain(result) });

    let buttons = [
        ("Levels", KeyCode::L, true),
        ("Undo", KeyCode::U, C::has_undo(round.game()) && !is_won),
        ("New board", KeyCode::N, C::IS_SEEDED),
        ("Restart", KeyCode::R, true),
        ("Next", KeyCode::PageDown, is_won && has_next_level),
    ];
    let buttons = buttons.into_iter().filter(|&(.., is_shown)| is_shown);
    Card {
        heading: if is_won { "Well played!" } else { "Game over" }.into(),
        stars,
        lines,
        ranking: (!table.is_empty())
            .then(|| Ranking::around::<C>(table, &entry, place, PLACES_SHOWN)),
        buttons: buttons.map(|(label, key, _)| (label.into(), key)).collect(),
        has_confetti: is_won,
        delay: PAUSE,
        ..Card::default()
    }
}
