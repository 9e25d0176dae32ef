//! New levels, one after another.

use tilefall::Rng;
use tilefall::bot::{GenerateError, Target};
use tilefall::bubble::{self, Bubble};
use tilefall::cascade::{self, Blocker, Puzzle};
use tilefall::sokoban::{self, Sokoban};

use super::campaign::{Campaign, Campaigned, Maker, curve, feature_name};
use super::designed::with_designed;
use super::files::{self, Format};
use super::rooms::Rooms;
use super::{Job, SLICE, Started, bot, seeds, win_rate};
use crate::data::{ErrorCode, GenerateOptions, NewLevel, NewLevels};
use crate::error::quoted;
use crate::games::{Hosted, Way};
use crate::{Error, Kind, Result};

/// The pushes that sokoban's generator tries in one slice.
const SOKOBAN_SLICE: u64 = 200;

/// Starts on a tuned campaign, or on sokoban levels with their solutions.
///
/// # Errors
/// If the options make no sense, or not for this game.
pub fn generate(kind: Kind, options: &GenerateOptions) -> Started<NewLevels> {
    let count = usize::from(options.count.unwrap_or(1));
    if count == 0 {
        return Err(Error::argument("count must be at least 1"));
    }
    with_designed!(kind, G => start::<G>(options, count), else match kind {
        Kind::Sokoban => start_rooms(options, count),
        _ => Err(Error::argument(format!("{kind} has no generator; a seed deals its board"))),
    })
}

/// How a game's new levels are given out.
trait Published: Hosted + Campaigned<Level: Send + Clone, Brief: Send> {
    const ELEMENTS: &[&str];

    fn features() -> Vec<String>;

    fn setup(level: Self::Level, title: &str) -> Self::Setup;

    fn text(levels: &[(Self::Setup, NewLevel)]) -> Result<String>;
}

impl<I: Way> Published for Puzzle<I> {
    const ELEMENTS: &[&str] = Blocker::READY_MADE;

    fn features() -> Vec<String> {
        cascade::Feature::ALL.iter().map(feature_name).collect()
    }

    fn setup(level: cascade::Level, title: &str) -> cascade::Setup {
        level.title(title).into()
    }

    fn text(levels: &[(cascade::Setup, NewLevel)]) -> Result<String> {
        files::write(&Vec::from_iter(levels.iter().map(|it| it.0.level.clone())), Format::Toml)
    }
}

impl Published for Bubble {
    const ELEMENTS: &[&str] = &[];

    fn features() -> Vec<String> {
        bubble::Feature::ALL.iter().map(feature_name).collect()
    }

    fn setup(level: bubble::Setup, _: &str) -> bubble::Setup {
        level
    }

    fn text(levels: &[(bubble::Setup, NewLevel)]) -> Result<String> {
        let texts = levels.iter().map(|(setup, new)| files::write_bubble(&new.title, setup));
        Ok(Vec::from_iter(texts).join("\n"))
    }
}

struct Generating<G: Published> {
    campaign: Campaign,
    targets: Vec<Target>,
    seeds: Rng,
    maker: Option<Maker<G>>,
    made: Result<Vec<(G::Setup, NewLevel)>>,
}

fn check_names(option: &str, names: &[String], known: &[impl AsRef<str>]) -> Result<()> {
    let known = Vec::from_iter(known.iter().map(AsRef::as_ref));
    names.iter().find(|name| !known.contains(&name.as_str())).map_or(Ok(()), |name| {
        let known = if known.is_empty() { "none".into() } else { known.join(", ") };
        Err(Error::argument(format!(
            "{option}: {} is unknown; this game has {known}",
            quoted(name)
        )))
    })
}

fn start<G: Published>(options: &GenerateOptions, count: usize) -> Started<NewLevels> {
    if options.boxes.or(options.difficulty).is_some() {
        return Err(Error::argument("boxes and difficulty are for sokoban"));
    }
    check_names("features", &options.features, &G::features())?;
    check_names("elements", &options.elements, G::ELEMENTS)?;
    let first = win_rate(options.win_rate.unwrap_or(0.9))?;
    let last = win_rate(options.last_win_rate.or(options.win_rate).unwrap_or(0.4))?;
    let target = Target::new(first).bot(bot(options.bot.as_deref())?);
    let games = options.games.map_or(target.seeds.end, u64::from);
    let target = target.seeds(seeds(None, games)?);
    Ok(Box::new(Generating::<G> {
        campaign: Campaign {
            width: options.width.map(usize::from),
            height: options.height.map(usize::from),
            colours: options.colours,
            features: options.features.clone(),
            elements: options.elements.clone(),
            like: None,
        },
        targets: curve(first, last, count).map(|rate| target.clone().win_rate(rate)).collect(),
        seeds: Rng::new(options.seed.unwrap_or(0)),
        maker: None,
        made: Ok(Vec::new()),
    }))
}

fn refusal(index: usize, error: &GenerateError) -> Error {
    match error {
        GenerateError::OutOfRange(_) | GenerateError::Target(_) => Error::argument(error),
        _ => Error::new(ErrorCode::OutOfReach, format!("level {}: {error}", index + 1)),
    }
}

impl<G: Published> Job for Generating<G> {
    type Outcome = NewLevels;

    fn advance(&mut self) {
        let Ok(made) = &mut self.made else { return };
        let (index, Some(target)) = (made.len(), self.targets.get(made.len())) else { return };
        let maker = self.maker.get_or_insert_with(|| {
            Maker::new(&self.campaign, index, target.clone(), self.seeds.next_u64())
        });
        let Some(outcome) = maker.advance(SLICE) else { return };
        self.maker = None;
        let new =
            outcome.map_err(|error| refusal(index, &error)).and_then(|(level, title, tuning)| {
                let setup = G::setup(level, &title);
                let (json, tuning) = (G::level_json(&setup)?, Some((&tuning).into()));
                Ok((setup, NewLevel { title, json, tuning, solution: None }))
            });
        match new {
            Ok(new) => made.push(new),
            Err(error) => self.made = Err(error),
        }
    }

    fn is_finished(&self) -> bool {
        !self.made.as_ref().is_ok_and(|made| made.len() < self.targets.len())
    }

    fn progress(&self) -> f64 {
        let made = self.made.as_ref().map_or(self.targets.len(), Vec::len) as f64;
        (made + self.maker.as_ref().map_or(0.0, Maker::progress)) / self.targets.len() as f64
    }

    fn outcome(&self) -> Result<NewLevels> {
        let made = self.made.as_ref().map_err(Clone::clone)?;
        Ok(NewLevels { levels: made.iter().map(|it| it.1.clone()).collect(), text: G::text(made)? })
    }
}

struct Building {
    rooms: Rooms,
    generator: Option<sokoban::Generator>,
}

fn start_rooms(options: &GenerateOptions, count: usize) -> Started<NewLevels> {
    let GenerateOptions { count: _, seed, width, height, boxes, difficulty, .. } = *options;
    let own = GenerateOptions { seed, width, height, boxes, difficulty, ..Default::default() };
    if *options != (GenerateOptions { count: options.count, ..own }) {
        return Err(Error::argument(
            "sokoban takes only count, seed, width, height, boxes and difficulty",
        ));
    }
    let brief = sokoban::Brief::default()
        .width(width.unwrap_or(9).into())
        .height(height.unwrap_or(9).into())
        .boxes(boxes.unwrap_or(3).into())
        .difficulty(difficulty.unwrap_or(5));
    Ok(Box::new(Building { rooms: Rooms::new(brief, count, seed.unwrap_or(0))?, generator: None }))
}

impl Job for Building {
    type Outcome = NewLevels;

    fn advance(&mut self) {
        if self.is_finished() {
            return;
        }
        self.generator.get_or_insert_with(|| self.rooms.next_generator()).advance(SOKOBAN_SLICE);
        if let Some(generator) = self.generator.take_if(|it| it.is_finished()) {
            self.rooms.offer(generator.best());
        }
    }

    fn is_finished(&self) -> bool {
        self.rooms.wanted() == 0
    }

    fn progress(&self) -> f64 {
        let made = self.rooms.levels().len() as f64;
        made / (made + self.rooms.wanted() as f64).max(1.0)
    }

    fn outcome(&self) -> Result<NewLevels> {
        let new = |level: &sokoban::Level| {
            let steps = level.solutions().first();
            Ok(NewLevel {
                title: level.title().unwrap_or("").into(),
                json: Sokoban::level_json(level.setup())?,
                tuning: None,
                solution: steps.map(|steps| steps.iter().map(ToString::to_string).collect()),
            })
        };
        let levels = self.rooms.levels().iter().map(new).collect::<Result<_>>()?;
        Ok(NewLevels { levels, text: self.rooms.text()? })
    }
}
