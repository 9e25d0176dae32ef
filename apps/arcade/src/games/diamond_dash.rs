//! Diamond Dash: taps against the clock, which starts with the first.

use std::time::Duration;

use tilefall::diamond_dash::{DiamondDash, Move, MoveError, Note, Rules, Setup};
use tilefall::game::EventOf;
use tilefall::play::Session;
use tilefall::region::Finder;
use tilefall::{Colour, Event, Game};

use crate::art::{Art, Look, hue};
use crate::board::Board;
use crate::cabinet::{Captions, Controls, Gesture, Host, Marks, Moment, Picture, Timing, stamp};
use crate::effects::Effects;
use crate::hint::Hint;
use crate::wording::{Line, Stat, count, explain_tap};

pub struct Dasher {
    finder: Finder,
}

impl Host for Dasher {
    type Game = DiamondDash;

    fn levels(seed: u64) -> Vec<(String, Setup)> {
        let levels = [
            ("One minute", Setup::standard()),
            ("Sprint", Setup::standard().rules(Rules::default().time_limit_ms(15_000))),
            ("Wide", Setup::random(10, 9, 5).rules(Rules::default().target(1_000))),
        ];
        levels.map(|(name, setup)| (name.into(), setup.seed(seed))).into()
    }

    fn new(_: &DiamondDash, _: &Setup) -> Self {
        Self { finder: Finder::default() }
    }

    fn hint(game: &DiamondDash) -> Hint<DiamondDash> {
        Hint::look_ahead(game, 200)
    }

    fn cue(&mut self, event: &EventOf<DiamondDash>, effects: &mut Effects) {
        if let Event::Note(Note::Reshuffled | Note::Redealt) = event {
            effects.announce("No groups: shuffling");
        }
    }
}

impl Controls for Dasher {
    const IGNORES_DOUBLE_TAPS: bool = false;

    fn timing(_: &DiamondDash) -> Timing {
        Timing::FromFirstMove
    }

    fn has_undo(_: &DiamondDash) -> bool {
        false
    }

    fn moves_for(
        &mut self,
        _: &DiamondDash,
        gesture: Gesture,
        Moment { clock, lag }: Moment,
    ) -> Result<Vec<Move>, String> {
        let Gesture::Select(at) = gesture else { return Ok(Vec::new()) };
        Ok(vec![Move::tap(at, stamp(clock), lag)])
    }

    fn timed_move(game: &DiamondDash, clock: Duration) -> Option<Move> {
        (stamp(clock) >= game.rules().time_limit_ms).then_some(Move::Wait { ms: stamp(clock) })
    }
}

impl Picture for Dasher {
    const EMBLEM: [Art; 3] = [Art::Gem(4), Art::Gem(5), Art::Gem(1)];
    const SHRINKS_TAKEN: bool = true;

    fn look(_: &DiamondDash, &colour: &Colour) -> Option<Look> {
        Some(Art::Gem(hue(colour)).into())
    }

    fn draw_over(&mut self, game: &DiamondDash, board: &Board, marks: Marks<Move>) {
        if let Some(Move::Tap { at, .. }) = marks.hint
            && let Ok(preview) = game.preview(at, &mut self.finder)
        {
            preview.group().positions().for_each(|cell| board.suggest(cell));
        }
    }
}

impl Captions for Dasher {
    const TITLE: &str = "Diamond Dash";
    const MOTTO: &str = "Beat the clock";
    const HELP: &str = "Tap three or more alike. Your first group starts the clock.";

    fn stats(&self, game: &DiamondDash, score: i64, clock: Duration) -> Vec<Stat> {
        let &Rules { time_limit_ms, target, .. } = game.rules();
        let seconds = time_limit_ms.saturating_sub(stamp(clock)).div_ceil(1000);
        let mut stats = vec![Stat::new("Score", score), Stat::new("Seconds", seconds)];
        stats.extend((target > 0).then(|| Stat::new("Target", target)));
        stats
    }

    fn goals(session: &Session<DiamondDash>) -> Vec<Line> {
        let &Rules { time_limit_ms, target, .. } = session.game().rules();
        let aim = if target > 0 { count(target, "point") } else { "all you can".into() };
        vec![
            Line::new(
                Art::Tick,
                format!("Score {aim} in {}.", count(time_limit_ms / 1000, "second")),
            ),
            Line::new(Art::Gem(1), Self::HELP),
            Line::new(Art::Star, "Three score 8 points, and each tile more doubles that."),
            Line::new(
                Art::Gem(5),
                "Do not wait for the tiles to land: you can tap them as they fall.",
            ),
        ]
    }

    fn explain(&self, _: &DiamondDash, refusal: &MoveError) -> String {
        match refusal {
            MoveError::Tap(refusal) => explain_tap(refusal),
            MoveError::BoardGone { .. } => "Those tiles are being shuffled.".into(),
            MoveError::TooSoon { .. } => "Those taps come too fast.".into(),
            _ => "Time is up.".into(),
        }
    }

    fn outcome(&self, game: &DiamondDash, _: Duration) -> Vec<String> {
        vec![match (game.rules().target, game.rules().target - game.score()) {
            (0, _) => "Time is up.".into(),
            (_, missing @ 1..) => {
                format!("Time is up, {} short of the target.", count(missing, "point"))
            }
            _ => "Time is up, and you reached the target.".into(),
        }]
    }
}
