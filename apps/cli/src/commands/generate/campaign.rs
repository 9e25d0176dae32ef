//! A campaign of new levels, made on all cores.

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use rayon::prelude::*;
use tilefall::Rng;
use tilefall::bubble::Bubble;
use tilefall::cascade::{Blocker, Level};
use tilefall_host::tools::campaign::{self, Campaigned, Maker};
use tilefall_host::tools::files::{self, Format};

use super::Order;
use crate::Failure;
use crate::games::Kind;
use crate::games::app::SetupOf;
use crate::games::bubble::BubbleApp;
use crate::games::cascade::app::{GameOf, Gestures, LevelApp};
use crate::levels::{Levels, Place, level_files};
use crate::progress::Progress;
use crate::rating::{Curve, Finding, Findings, Gear, Outlets, Rated, Row, SLICE, Survey};
use crate::size::Size;
use crate::storage::inputs::Inputs;
use crate::storage::out_file;

#[derive(clap::Args)]
pub struct Campaign {
    #[command(flatten)]
    order: Order,
    /// Which new levels
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
    /// Their columns and rows [default: 9x9, or 9x8 for bubble]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// Their colours [default: 5, or 4 for collapse]
    #[arg(long, alias = "colors", value_name = "N")]
    colours: Option<u8>,
    /// Ready-made elements to bring in, in place of the usual features
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    #[arg(value_parser = PossibleValuesParser::new(Blocker::READY_MADE))]
    with: Vec<String>,
    /// A level whose blockers, reactions and rules every new level has, in place of the usual features
    #[arg(long, value_name = "FILE")]
    like: Option<PathBuf>,
    /// The share of its games that the bot should win, from 0 to 1. FIRST..LAST makes a curve
    #[arg(long, alias = "tune", default_value = "0.9..0.4")]
    rate: Curve,
    #[command(flatten)]
    survey: Survey,
    #[command(flatten)]
    outlets: Outlets,
}

impl Campaign {
    pub fn levels<C: Gestures>(&self, game: Kind) -> Result<(), Failure> {
        self.order.check()?;
        let inputs = Inputs::find(self.like.as_slice(), &["toml", "json"], None);
        let models = Levels::read(&inputs, None, level_files)?;
        let like = models.get(1)?.map(|it| it.board.level().clone());
        let (findings, levels) = self.make::<LevelApp<C>, GameOf<C>>(game, like)?;
        let titled = levels.into_iter().zip(&findings.rows).map(|(it, row)| it.title(&row.title));
        let levels = Vec::from_iter(titled);
        let format = self.order.out.as_deref().and_then(out_file::format_for);
        let text = files::write(&levels, format.unwrap_or(Format::Toml))?;
        self.deliver::<LevelApp<C>>(&findings, &text, levels.into_iter().map(Into::into))
    }

    pub fn bubble_levels(&self) -> Result<(), Failure> {
        self.order.check_plain_text()?;
        if !self.with.is_empty() || self.like.is_some() {
            return Err("--with and --like are for match3, collapse and link".into());
        }
        let (findings, setups) = self.make::<BubbleApp, Bubble>(Kind::Bubble, None)?;
        let texts =
            findings.rows.iter().zip(&setups).map(|(row, it)| files::write_bubble(&row.title, it));
        self.deliver::<BubbleApp>(&findings, &Vec::from_iter(texts).join("\n"), setups.into_iter())
    }

    fn deliver<A: Rated>(
        &self,
        findings: &Findings,
        text: &str,
        setups: impl Iterator<Item = SetupOf<A>>,
    ) -> Result<(), Failure> {
        self.order.deliver(text)?;
        self.outlets.write_chart(findings)?;
        // Without a file, standard output is for the levels alone.
        if self.order.out.is_some() {
            self.outlets.print(findings)?;
        }
        if self.outlets.wants_page() {
            let terms = self.survey.after::<A>(&Gear::default(), &findings.terms);
            self.outlets.write_page(&findings.rate_tuned::<A>(terms, setups.map(Some)))?;
        }
        Ok(())
    }

    fn make<A: Rated, G: Campaigned<Level: Send>>(
        &self,
        game: Kind,
        like: Option<Level>,
    ) -> Result<(Findings, Vec<G::Level>), Failure> {
        if self.outlets.json && self.order.out.is_none() {
            return Err("--json prints the win rates, so the levels need --out FILE".into());
        }
        self.survey.check::<A>(&Gear::default())?;
        self.outlets.check(self.order.out.iter().chain(&self.like).map(PathBuf::as_path))?;
        let terms = self.survey.tuning::<A>(&Gear::default())?;
        let targets = Vec::from_iter(terms.targets(self.rate, self.order.count.get().into()));
        let (progress, mut seeds) =
            (Progress::new("generating", targets.len() as u64), Rng::new(self.seed));
        let campaign = campaign::Campaign {
            width: self.size.map(|it| it.width),
            height: self.size.map(|it| it.height),
            colours: self.colours,
            features: Vec::new(),
            elements: self.with.clone(),
            like,
        };
        let jobs: Vec<_> = targets.into_iter().map(|target| (target, seeds.next_u64())).collect();
        let levels =
            jobs.into_par_iter().enumerate().with_max_len(1).map(|(index, (target, seed))| {
                let mut maker = Maker::<G>::new(&campaign, index, target.clone(), seed);
                let mut job = progress.job();
                let made = loop {
                    match maker.advance(SLICE) {
                        Some(made) => break made,
                        None => job.report(maker.progress()),
                    }
                };
                let (level, title, tuning) =
                    made.map_err(|error| format!("level {}: {error}", index + 1))?;
                let finding = Finding::Tuned { wanted: target.win_rate, tuning };
                Ok((Row::new(Place::new(index + 1), Some(&title), Ok(finding)), level))
            });
        let (rows, levels) = levels.collect::<Result<Vec<_>, String>>()?.into_iter().unzip();
        Ok((Findings::new(game, terms, rows), levels))
    }
}
