//! What is said about a level: its goals, its stars, refusals and endings.

use std::time::Duration;

use macroquad::prelude::KeyCode;
use tilefall::View;
use tilefall::cascade::view::GoalView;
use tilefall::cascade::{
    BlockerId, BlockerLayer, Booster, Goal, Level, Loss, Move, MoveError, Phase, Setup, Tile,
};
use tilefall::play::Session;

use super::lessons::{self, noun};
use super::{LevelGame, PuzzleOf, Way, time_limit_ms};
use crate::art::{Art, Element, Look, hue, hue_name};
use crate::cabinet::{Captions, Picture, stamp};
use crate::wording::{Line, Question, Stat, capitalised, count};

/// A goal's name, its picture, and what it asks for.
pub fn present<W: Way>(game: &PuzzleOf<W>, view: GoalView) -> (String, Look, String) {
    let GoalView { goal, text, icon, needed, .. } = view;
    let icon = icon.and_then(|tile| LevelGame::<W>::look(game, &tile));
    let named = |name: &str, text: String| {
        let by_name = Element::named(name).map_or(Art::Star, |it| Art::Element(it, it.stage(1, 0)));
        (capitalised(&noun(name)), icon.unwrap_or(by_name.into()), text)
    };
    let plain = |name: &str, art: Art, text: String| (name.into(), art.into(), text);
    let hits = |task| format!("{task}: {} in all.", count(needed, "hit"));
    match goal {
        Goal::Collect { colour, .. } => {
            let tiles = count(needed, &format!("{} tile", hue_name(colour)));
            plain(&capitalised(hue_name(colour)), W::TILE(hue(colour)), format!("Collect {tiles}."))
        }
        Goal::Jelly => plain("Jelly", Art::Jelly(3), hits("Clear all the jelly")),
        Goal::Covers => plain("Ice", Art::Ice(3), hits("Break all the ice")),
        Goal::Crates => plain("Crates", Art::Crate(1), hits("Break all the crates")),
        Goal::Items(_) => plain(
            "Cherries",
            Art::Cherries,
            format!("Bring {} of cherries to an exit.", count(needed, "pair")),
        ),
        Goal::Blocker { name, count: wanted } => {
            let kind = game.board().blocker_id(&name).ok().and_then(|it| game.board().blocker(it));
            let lasts = kind.is_some_and(|it| it.hit_points == 0 && it.drawing.is_empty());
            let is_mass = kind.is_some_and(|it| it.spreads || it.layer == BlockerLayer::Under);
            let text = match (wanted, noun(&name)) {
                (Some(wanted), noun) if lasts => format!("Collect {wanted} from any {noun}."),
                (Some(wanted), noun) => format!("Clear {}.", count(wanted, &noun)),
                (None, noun) if is_mass => format!("Clear all the {noun}."),
                (None, noun) => format!("Clear every {noun}."),
            };
            named(&name, text)
        }
        Goal::Special { name, .. } => {
            named(&name, format!("Fire {}.", count(needed, &format!("{} special", noun(&name)))))
        }
        Goal::Fill(name) => named(&name, format!("Spread {} to every cell.", noun(&name))),
        Goal::Own { name, .. } => {
            named(&name, format!("{}: collect {needed}.", capitalised(&noun(&name))))
        }
        Goal::Score(_) => plain("Target", Art::Tick, format!("Score {}.", count(needed, "point"))),
        _ => plain("Goal", Art::Star, format!("{}.", capitalised(&text))),
    }
}

/// For a level that sets no scores for stars: the most moves that earn the second, and the third.
fn moves_for_stars(level: &Level) -> [u32; 2] {
    let limit = level.moves.unwrap_or(0);
    [limit - limit.div_ceil(6), limit - limit.div_ceil(3)]
}

/// `held` is the booster in the player's hand.
fn explain<W: Way>(game: &PuzzleOf<W>, refusal: &MoveError, held: Option<Booster>) -> String {
    let is_crate = |at| matches!(game.board().tile(at), Some(Tile::Blocker(BlockerId::CRATE, _)));
    match refusal {
        MoveError::NoMatch { .. } => "That swap lines nothing up.",
        MoveError::NotNeighbours { .. } => "Those tiles do not land side by side.",
        MoveError::NoTile { .. } => "That cannot be moved.",
        MoveError::Locked { at, .. } if is_crate(*at) => "That cannot be moved.",
        MoveError::Locked { .. } => "That tile is locked.",
        MoveError::NothingToBreak { .. } if held == Some(Booster::Hammer) => {
            "The hammer cannot break that."
        }
        MoveError::NothingToBreak { .. } | MoveError::NoTarget { .. } => {
            "That booster does nothing there."
        }
        MoveError::TooSoon { .. } => "Those moves come too fast.",
        MoveError::NothingToClear { .. } => {
            return format!("That cannot be part of a {}.", W::CLEAR);
        }
        MoveError::TooFew { needed, .. } => return format!("A {} needs {needed} alike.", W::CLEAR),
        MoveError::OtherColour { .. } => "That tile has another colour.",
        MoveError::Revisited { .. } => "The path has been there already.",
        MoveError::Walled { .. } => "A wall is in the way.",
        MoveError::OutOfStock => "You have none of those.",
        MoveError::CannotShuffle => "These tiles cannot be shuffled.",
        _ => "That is not possible here.",
    }
    .into()
}

impl<W: Way> Captions for LevelGame<W> {
    const TITLE: &str = W::TITLE;
    const MOTTO: &str = W::MOTTO;
    const HELP: &str = W::HELP;

    fn stats(&self, game: &PuzzleOf<W>, score: i64, clock: Duration) -> Vec<Stat> {
        let moves = self.moves_left.map(|left| (i64::from(left) - self.moves_to_come).max(0));
        let seconds =
            time_limit_ms::<W>(game).map(|ms| ms.saturating_sub(stamp(clock)).div_ceil(1000));
        let limits =
            [moves.map(|it| Stat::new("Moves", it)), seconds.map(|it| Stat::new("Seconds", it))];
        let limits = limits.into_iter().flatten();
        [Stat::new("Score", score)].into_iter().chain(limits).chain(self.stage.stats()).collect()
    }

    fn goals(session: &Session<PuzzleOf<W>>) -> Vec<Line> {
        let (game, level) = (session.game(), &session.setup().level);
        let stars = match (&level.stars[..], moves_for_stars(level)) {
            ([_, two, three], _) => {
                format!("A win earns a star. More come at {two} and {three} points.")
            }
            (_, [two, three]) if two == three => format!("Win in {three} for three stars."),
            (_, [two, three]) => format!("Win in {two} for two stars, or {three} for three."),
        };
        let goals = game.goal_views().into_iter().map(|view| present::<W>(game, view));
        let moves = level.moves.map(|moves| count(moves, "move"));
        let seconds = level.time_limit_ms.map(|ms| count(ms.div_ceil(1000), "second"));
        let limits = Vec::from_iter(moves.into_iter().chain(seconds)).join(" and ");
        let has_stars = level.moves.is_some() || level.stars.len() == 3;
        let limit = match has_stars {
            true => format!("You have {limits}. {stars}"),
            false => format!("You have {limits}."),
        };
        let further = game.board().screens_left();
        let screens = format!(
            "Then go on through {}, with what you have left.",
            count(further, "more screen")
        );
        goals
            .map(|(_, icon, text)| Line::new(icon, text))
            .chain((further > 0).then(|| Line::new(Art::Arrow, screens)))
            .chain((!limits.is_empty()).then(|| Line::new(Art::Star, limit)))
            .collect()
    }

    fn lessons(game: &PuzzleOf<W>, setup: &Setup) -> Vec<Line> {
        lessons::lessons::<W>(game, &setup.level)
    }

    fn explain(&self, game: &PuzzleOf<W>, refusal: &MoveError) -> String {
        explain::<W>(game, refusal, self.toolbox.held)
    }

    fn explain_early(refusal: &MoveError) -> Option<String> {
        let fault = match refusal {
            MoveError::NoMatch { .. } => "that swap lines nothing up".into(),
            MoveError::TooFew { needed, .. } => format!("that is no {} of {needed}", W::CLEAR),
            _ => return None,
        };
        Some(format!("Where the tiles land, {fault}."))
    }

    fn news(&self, game: &PuzzleOf<W>) -> Option<String> {
        self.toolbox.advice::<W>(game).or_else(|| {
            let seen = game.tiles().filter(|placed| !game.board().is_hidden(placed.at));
            let looks = seen.filter_map(|placed| Self::look(game, &placed.tile));
            let least = looks.filter(|look| look.is_urgent()).filter_map(|it| it.number).min();
            let moves = least.filter(|_| game.phase() == Phase::Playing)?;
            Some(format!("A countdown runs out in {}.", count(moves, "move")))
        })
    }

    fn question(game: &PuzzleOf<W>) -> Option<Question> {
        let moves = count(game.board().rules().extra_moves, "more move");
        let price = if game.board().offers() == 0 { " That uses a booster." } else { "" };
        (game.phase() == Phase::Offer).then(|| Question {
            heading: "Out of moves",
            text: format!("Play on with {moves}?{price}"),
            answers: vec![("Give up".into(), KeyCode::Q), ("Play on".into(), KeyCode::E)],
        })
    }

    fn outcome(&self, game: &PuzzleOf<W>, _: Duration) -> Vec<String> {
        let reason = match game.phase() {
            Phase::Won => "You met every goal.".into(),
            Phase::Lost(Loss::OutOfMoves) => "You ran out of moves.".into(),
            Phase::Lost(Loss::Countdown) => "A countdown reached 0.".into(),
            Phase::Lost(Loss::OutOfTime) => "Time is up.".into(),
            Phase::Lost(Loss::Reaction) => {
                "An element has ended the game. The goal card says how.".into()
            }
            _ => format!("No {} is left.", W::CLEAR),
        };
        let bonus = (self.bonus > 0)
            .then(|| format!("Bonus from the finale: {}.", count(self.bonus, "point")));
        [reason].into_iter().chain(bonus).collect()
    }

    fn stars(session: &Session<PuzzleOf<W>>, score: i64) -> Option<usize> {
        let level = &session.setup().level;
        let spent = session
            .played()
            .iter()
            .filter(|mv| matches!(mv.untimed(), Some(Move::Play(_) | Move::Fire(_))))
            .count();
        // A game that goes on takes at least one more move.
        let least = spent as u32 + u32::from(session.game().phase() != Phase::Won);
        Some(match level.stars.is_empty() {
            _ if matches!(session.game().phase(), Phase::Lost(_)) => 0,
            true => 1 + moves_for_stars(level).into_iter().filter(|&most| least <= most).count(),
            false => level.stars.iter().filter(|&&it| i64::from(it) <= score).count().max(1),
        })
    }
}
