//! What the command line means for each game.

use std::fmt::Display;

use tilefall::bot::{Target, Tunable};
use tilefall::bubble::{self, Bubble};
use tilefall::cascade::{Setup, Warning};
use tilefall::collapse::Collapse;
use tilefall::diamond_dash::DiamondDash;
use tilefall::link::Link;
use tilefall::match3::Match3;
use tilefall::samegame::SameGame;

use crate::cascade::files::Design;
use crate::cascade::game::LevelGame;
use crate::cascade::{self, built_in};
use crate::common::levels::{self, Entries, Levels};
use crate::common::{Failure, output, warnings};
use crate::table::Row;
use crate::tuning::{self, Curve};
use crate::{Cli, Kind, bubble_file, limits, toml_file};

/// A row for each level, and the bytes of the file to write.
pub type Outcome = Result<(Vec<Row>, Option<Vec<u8>>), Failure>;

impl Cli {
    /// The levels, and the bytes that they were read from.
    fn read<B>(
        &self,
        built_in: &[u8],
        reader: fn(&[u8]) -> Result<Entries<B>, Failure>,
    ) -> Result<(Levels<B>, Vec<u8>), Failure> {
        if self.file.is_none() && built_in.is_empty() {
            return Err("this game has no built-in levels, so it needs a FILE".into());
        }
        Levels::read(self.file.as_deref(), Some(built_in), reader)
    }

    /// One for each of so many levels.
    fn targets(&self, levels: usize) -> Vec<Target> {
        let rates = self.tune.unwrap_or(Curve::CAMPAIGN).rates(levels);
        rates.map(|rate| self.survey.target(rate)).collect()
    }

    fn level_game<G: LevelGame + Tunable>(&self, built_in: &str, colours: u8) -> Outcome {
        if let Some(count) = self.campaign.generate {
            let (rows, toml) =
                self.campaign.levels::<G::Input>(colours, self.targets(count.get().into()))?;
            let extension = self.out.as_deref().and_then(|path| path.extension());
            return match extension.is_some_and(|it| it.eq_ignore_ascii_case("json")) {
                true => Ok((rows, toml.as_deref().map(toml_file::to_json).transpose()?)),
                false => Ok((rows, toml)),
            };
        }
        let (levels, bytes) = self.read(built_in.as_bytes(), cascade::files::read)?;
        let setup = |design: &Design, seed| Setup::from((*design.level).clone()).seed(seed);
        if self.tune.is_none() {
            let start =
                |it: &Design, seed| G::start(setup(it, seed)).map_err(|error| it.locate(&error));
            let mut rows = self.survey.rate(&levels, start);
            warn(&levels, &mut rows, level_warnings::<G>);
            return Ok((rows, None));
        }
        let targets = self.targets(levels.entries.len());
        let mut rows = tuning::tune::<G, _>(&levels, targets, |it| setup(it, 0), Design::locate);
        warn(&levels, &mut rows, level_warnings::<G>);
        let tuned = limits::set(&bytes, &levels, &rows)?;
        Ok((rows, Some(tuned)))
    }

    fn bubble(&self) -> Outcome {
        if let Some(count) = self.campaign.generate {
            return self.campaign.bubble_levels(self.targets(count.get().into()));
        }
        let (levels, bytes) =
            self.read(include_bytes!("../levels/bubble.txt"), levels::bubble_boards)?;
        let setup = |board: &bubble::Level| board.setup().clone();
        if self.tune.is_none() {
            let start = |it: &_, seed| Ok(Bubble::new(setup(it).seed(seed))?);
            let mut rows = self.survey.rate(&levels, start);
            warn(&levels, &mut rows, bubble_warnings);
            return Ok((rows, None));
        }
        let targets = self.targets(levels.entries.len());
        let mut rows =
            tuning::tune::<Bubble, _>(&levels, targets, setup, |_, it| it.to_string().into());
        warn(&levels, &mut rows, bubble_warnings);
        let tuned = bubble_file::set_limits(&bytes, &levels, &rows)?;
        Ok((rows, Some(tuned)))
    }

    pub fn outcome(&self) -> Outcome {
        if self.out.is_some() && self.survey.target(1.0).max_limit == 0 {
            return Err("--max-moves must be at least 1 to tune".into());
        }
        let rows = match self.game {
            Kind::Match3 => return self.level_game::<Match3>(built_in::MATCH3, 5),
            Kind::Collapse => return self.level_game::<Collapse>(built_in::COLLAPSE, 4),
            Kind::Link => return self.level_game::<Link>(built_in::LINK, 5),
            Kind::Bubble => return self.bubble(),
            _ if self.out.is_some() => {
                return Err(
                    "this game has no limit on moves, so its levels are not tuned or generated"
                        .into(),
                );
            }
            Kind::Samegame => {
                self.survey.rate(&self.read(b"", levels::samegame_boards)?.0, |it, _| {
                    Ok(SameGame::new(it.setup().clone())?)
                })
            }
            Kind::DiamondDash => {
                self.survey.rate(&self.read(b"", levels::diamond_dash_boards)?.0, |it, seed| {
                    Ok(DiamondDash::new(it.setup().clone().seed(seed))?)
                })
            }
        };
        Ok((rows, None))
    }
}

/// A level that cannot be won would only look hard. A tuned level is judged with its new numbers.
fn warn<B, W: Display>(levels: &Levels<B>, rows: &mut [Row], check: fn(&B, &Row) -> Vec<W>) {
    for ((number, entry), row) in (1_usize..).zip(&levels.entries).zip(rows) {
        let Ok(entry) = entry else { continue };
        for warning in check(&entry.board, row).iter().take(warnings::SHOWN) {
            output::warn(&format!("level {number}: warning: {warning}"));
            row.is_warned = true;
        }
    }
}

fn level_warnings<G: LevelGame>(design: &Design, row: &Row) -> Vec<Warning> {
    let mut level = (*design.level).clone();
    if let Some(tuning) = row.tuning() {
        level = level.moves(tuning.limit).stars(tuning.stars);
    }
    let mut warnings = G::warnings(&level);
    // The rating has just played it.
    warnings.retain(|it| *it != Warning::NotPlayed);
    warnings
}

fn bubble_warnings(level: &bubble::Level, row: &Row) -> Vec<bubble::Warning> {
    let mut setup = level.setup().clone();
    setup.rules.shots = row.tuning().map(|tuning| tuning.limit).or(setup.rules.shots);
    let mut warnings = Bubble::check(&setup).unwrap_or_default();
    warnings.retain(|it| *it != bubble::Warning::NotPlayed);
    warnings
}
