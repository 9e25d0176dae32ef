//! What is said about a bubble game.

use std::time::Duration;

use tilefall::bubble::{Bubble, Goal, Loss, MoveError, Pressure, Setup, Tile};
use tilefall::play::Session;
use tilefall::{Colour, Game, Status};

use super::picture::colour_art;
use super::{Press, Shooter};
use crate::art::{Art, hue_name};
use crate::cabinet::Captions;
use crate::wording::{Line, Stat, count};

/// As in `4 stones` or `8 red bubbles`.
fn bubbles(game: &Bubble, number: u32, colour: Option<Colour>) -> String {
    let noun = match colour.map(|colour| game.rules().tile(colour)) {
        None => "bubble".into(),
        Some(Tile::Plain(colour)) => format!("{} bubble", hue_name(colour)),
        Some(tile) => format!("{tile:?}").to_lowercase(),
    };
    count(number, &noun)
}

/// Whether the ceiling can come down before the shots run out.
fn is_pressed(game: &Bubble) -> bool {
    game.shots_until_pressure().is_some_and(|due| game.shots_left().is_none_or(|left| due < left))
}

fn goal_line(game: &Bubble, goal: Goal) -> Line {
    let icon = |colour: Option<Colour>| colour.map_or(Art::Tick, |colour| colour_art(game, colour));
    match goal {
        Goal::FreeTop { cells } => {
            Line::new(Art::Tick, format!("Empty {} of the top row.", count(cells, "place")))
        }
        Goal::Pop { count, colour } => {
            Line::new(icon(colour), format!("Pop {}.", bubbles(game, count, colour)))
        }
        Goal::Drop { count, colour } => {
            Line::new(icon(colour), format!("Make {} drop.", bubbles(game, count, colour)))
        }
        _ if game.rules().stone.is_some() => Line::new(Art::Tick, "Clear all but the stones."),
        _ => Line::new(Art::Tick, "Clear all the bubbles."),
    }
}

impl Captions for Shooter {
    const TITLE: &str = "Bubble";
    const MOTTO: &str = "Aim, bounce, pop";
    const HELP: &str = "Aim and let go. Three alike pop, and loose ones drop.";

    fn stats(&self, game: &Bubble, score: i64, _: Duration) -> Vec<Stat> {
        let goals =
            game.goals().zip(&self.goals_left).map(|(progress, left)| match progress.goal {
                Goal::FreeTop { .. } => Stat::new("To empty", left),
                Goal::Pop { .. } => Stat::new("To pop", left),
                Goal::Drop { .. } => Stat::new("To drop", left),
                _ => Stat::new("Bubbles", left),
            });
        let shots = game.shots_left().map(|shots| Stat::new("Shots", shots));
        let pressure = game
            .shots_until_pressure()
            .filter(|_| is_pressed(game))
            .map(|shots| Stat::new("Ceiling in", shots));
        [Stat::new("Score", score)].into_iter().chain(goals).chain(shots).chain(pressure).collect()
    }

    fn goals(session: &Session<Bubble>) -> Vec<Line> {
        let game = session.game();
        let shots = game.rules().shots.map(|shots| format!("You have {}.", count(shots, "shot")));
        let goals = game.goals().map(|progress| goal_line(game, progress.goal));
        goals.chain(shots.map(|text| Line::new(Art::Cannon, text))).collect()
    }

    fn lessons(game: &Bubble, _: &Setup) -> Vec<Line> {
        let rules = game.rules();
        let role = |colour: Option<Colour>, text| Some(Line::new(colour_art(game, colour?), text));
        let ceiling = match rules.pressure {
            Pressure::Ceiling { every } if is_pressed(game) => {
                Some(format!("The ceiling drops every {every} shots."))
            }
            _ => None,
        };
        let swap = if rules.swap {
            "Tap the next bubble to swap it in."
        } else {
            "Bubbles cannot be swapped here."
        };
        [
            Some(Line::new(Art::Bubble(1), Self::HELP)),
            role(rules.stone, "A stone never pops. Cut it loose, and it drops."),
            role(rules.bomb, "A bomb goes off when a shot lands beside it."),
            role(rules.rainbow, "A rainbow matches every colour."),
            rules
                .visible_rows
                .map(|_| Line::new(Art::Arrow, "More rows come down as you make room.")),
            Some(Line::new(Art::Bubble(0), "You lose if a bubble crosses the red line.")),
            ceiling.map(|text| Line::new(Art::Wall, text)),
            Some(Line::new(Art::Ring, swap)),
            Some(Line::new(Art::Bubble(3), "When a colour is gone, waiting bubbles get another.")),
            Some(Line::new(Art::Cannon, "To cancel a shot, let go on or under the cannon.")),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn explain(&self, _: &Bubble, refusal: &MoveError) -> String {
        if *refusal == MoveError::NoSwap {
            "Bubbles cannot be swapped here."
        } else {
            "The game is over."
        }
        .into()
    }

    fn news(&self, _: &Bubble) -> Option<String> {
        (self.press == Some(Press::Resting)).then(|| "Let go here, and nothing is fired.".into())
    }

    fn outcome(&self, game: &Bubble, _: Duration) -> Vec<String> {
        let bonus = format!("Bonus: {}.", count(game.rules().scoring.clear_bonus, "point"));
        match game.status() {
            Status::Won if game.rules().goals.is_empty() => {
                vec!["You cleared the field.".into(), bonus]
            }
            Status::Won => vec!["You met the goal.".into(), bonus],
            _ if game.loss() == Some(Loss::OutOfMoves) => vec!["You ran out of shots.".into()],
            _ => vec!["A bubble crossed the line.".into()],
        }
    }
}
