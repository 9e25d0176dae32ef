//! Letting bots play a level, a seed at a time.

use std::ops::Range;

use tilefall::bot::{self, Panel};
use tilefall::diamond_dash::DiamondDash;
use tilefall::play::Fingerprint;
use tilefall::samegame::SameGame;

use super::designed::with_designed;
use super::{Job, Started, bot, seeds};
use crate::data::{BotOptions, RateOptions, Report};
use crate::games::Hosted;
use crate::kind::with_game;
use crate::setup::Chosen;
use crate::{Error, Kind, Result, Setup};

const GAMES: u32 = 1_000;

type Measure<G> = fn(
    &<G as tilefall::Recordable>::Setup,
    Panel,
    u64,
) -> std::result::Result<bot::Report, <G as tilefall::Recordable>::SetupError>;

struct Rating<G: Hosted> {
    chosen: Chosen<G>,
    panel: Panel,
    measure: Measure<G>,
    seeds: Range<u64>,
    games: u32,
    report: Result<bot::Report>,
}

/// Starts on a report. Its slice is the games of one seed, and it shows what it has so far.
///
/// # Errors
/// If no game can start from the level, the options make no sense, or the game is sokoban.
pub fn rate(kind: Kind, level: Option<&str>, options: &RateOptions) -> Started<Report> {
    let setup = Setup { attempt: options.attempt.clone(), ..Setup::new(kind, level) };
    with_designed!(kind, G => {
        let measure: Measure<G> = |setup, panel, it| bot::Report::measure::<G>(setup, panel, it..=it);
        start::<G>(&setup, options, measure, options.bot.is_none())
    }, else match kind {
        Kind::Samegame => start::<SameGame>(&setup, options, outline::<SameGame>, false),
        Kind::DiamondDash => start::<DiamondDash>(&setup, options, outline::<DiamondDash>, false),
        _ => Err(Error::argument("sokoban has no chance in it, and so no win rate; solve it instead")),
    })
}

fn outline<G: Hosted>(
    setup: &G::Setup,
    panel: Panel,
    seed: u64,
) -> std::result::Result<bot::Report, G::SetupError> {
    bot::Report::outline(panel, seed..=seed, |seed| G::start(G::seeded(setup.clone(), seed)))
}

fn start<G: Hosted>(
    setup: &Setup<'_>,
    options: &RateOptions,
    measure: Measure<G>,
    has_ladder: bool,
) -> Started<Report> {
    let (usual, games) = (Panel::default(), options.games.unwrap_or(GAMES));
    let panel = usual
        .bot(bot(options.bot.as_deref())?)
        .ladder(options.ladder.map_or(if has_ladder { usual.ladder } else { 0 }, u64::from))
        .max_moves(options.max_moves.map_or(usual.max_moves, |it| it as usize));
    let (seeds, chosen) = (seeds(options.attempt.seed, games.into())?, setup.choose::<G>()?);
    chosen.start()?;
    Ok(Box::new(Rating {
        chosen,
        panel,
        measure,
        seeds,
        games,
        report: Ok(bot::Report::default()),
    }))
}

impl<G: Hosted> Job for Rating<G> {
    type Outcome = Report;

    fn advance(&mut self) {
        let (Ok(report), Some(seed)) = (&mut self.report, self.seeds.next()) else { return };
        match (self.measure)(&self.chosen.setup, self.panel, seed) {
            Ok(more) => *report += more,
            Err(error) => self.report = Err(self.chosen.blame(&error)),
        }
    }

    fn is_finished(&self) -> bool {
        self.seeds.is_empty() || self.report.is_err()
    }

    fn progress(&self) -> f64 {
        1.0 - (self.seeds.end - self.seeds.start) as f64 / f64::from(self.games)
    }

    fn outcome(&self) -> Result<Report> {
        let fingerprint = Fingerprint::of::<G>(&self.chosen.setup).map_err(Error::argument)?;
        Ok(Report::new(self.report.as_ref().map_err(Clone::clone)?, fingerprint.to_string()))
    }
}

/// The moves of the game that a report counts for a seed.
///
/// # Errors
/// If no game can start from the level, or the bot is unknown.
pub fn bot_moves(kind: Kind, level: Option<&str>, options: &BotOptions) -> Result<Vec<String>> {
    let setup = Setup { attempt: options.attempt.clone(), ..Setup::new(kind, level) };
    let (bot, seed) = (bot(options.bot.as_deref())?, options.attempt.seed.unwrap_or(0));
    let most = options.max_moves.map_or(Panel::default().max_moves, |it| it as usize);
    with_game!(kind, G => {
        let mut game = setup.seed(seed).choose::<G>()?.start()?.game().clone();
        Ok(bot.replay(&mut game, seed, most).iter().map(ToString::to_string).collect())
    })
}
