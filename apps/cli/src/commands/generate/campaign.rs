//! A campaign of new levels, which brings in its features one at a time and then mixes them.

use std::collections::HashSet;
use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use rayon::prelude::*;
use tilefall::bot::{GenerateError, Target, Tuning};
use tilefall::cascade::{self, Blocker, Feature, Symmetry};
use tilefall::{Rng, bubble};

use super::Order;
use crate::Failure;
use crate::games::Kind;
use crate::games::app::SetupOf;
use crate::games::bubble::BubbleApp;
use crate::games::cascade::app::{Gestures, LevelApp};
use crate::levels::toml_file::{self, Format};
use crate::levels::{Levels, Place, bubble_file, level_files};
use crate::progress::{Job, Progress};
use crate::rating::{Curve, Finding, Findings, Gear, Outlets, Rated, Row, SLICE, Survey};
use crate::size::Size;
use crate::storage::inputs::Inputs;

/// In the order in which a player meets them.
const FEATURES: [Feature; 12] = [
    Feature::Jelly,
    Feature::Crates,
    Feature::Covers,
    Feature::Items,
    Feature::Balloons,
    Feature::Boxes,
    Feature::Chocolate,
    Feature::Edges,
    Feature::Stones,
    Feature::Conveyors,
    Feature::Countdowns,
    Feature::Portals,
];
const SYMMETRIES: [(Symmetry, u32); 3] =
    [(Symmetry::Mirror, 6), (Symmetry::FourWay, 2), (Symmetry::HalfTurn, 1)];
/// How many briefs are tried for a level, since some mixes of features do not work out.
const BRIEFS: usize = 6;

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

/// A level, its title and its tuning.
type Made<L> = Result<(L, String, Tuning), GenerateError>;

impl Campaign {
    pub fn levels<C: Gestures>(&self, game: Kind, colours: u8) -> Result<(), Failure> {
        self.order.check()?;
        let files = Inputs::find(self.like.as_slice(), &["toml", "json"], None);
        let models = Levels::read(&files, None, level_files)?;
        let model = models.get(1)?.map(|it| it.board.level());
        let mut base = cascade::Brief::default();
        base = model.into_iter().fold(base, cascade::Brief::elements_of);
        let mut with = Vec::from_iter(self.with.iter().map(String::as_str));
        let mut known = HashSet::<&str>::from_iter(base.blockers.iter().map(|it| &*it.name));
        with.retain(|name| known.insert(name));
        let (findings, levels) = self.make::<LevelApp<C>, _>(game, |index, target, rng, job| {
            let mut brief = base.clone().colours(self.colours.unwrap_or(colours));
            brief.symmetry =
                rng.choose_weighted(&SYMMETRIES, |it| it.1).map_or(brief.symmetry, |it| it.0);
            let title = if model.is_none() && with.is_empty() {
                brief.features = features(&FEATURES, index, rng);
                title(&brief.features)
            } else {
                let names = features(&with, index + 1, rng).into_iter();
                brief = names.filter_map(Blocker::ready_made).fold(brief, cascade::Brief::element);
                let placed = brief.blockers.iter().filter(|it| it.symbol.is_some());
                Vec::from_iter(placed.map(|it| &*it.name)).join(", ")
            };
            brief.features.extend((index > 0 && rng.below(3) > 0).then_some(Feature::Holes));
            if let Some(Size { width, height }) = self.size {
                brief = brief.width(width).height(height);
            }
            let mut generator =
                cascade::Generator::<C::Way>::new(brief.target(target).seed(rng.next_u64()))?;
            while !generator.is_finished() {
                generator.advance(SLICE);
                job.report(generator.progress());
            }
            let level = generator.result().expect("it is finished")?.title(&title);
            Ok((level, title, generator.tuning().expect("there is a level").clone()))
        })?;
        let format = self.order.out.as_deref().and_then(toml_file::format_for);
        let text = toml_file::write(&levels, format.unwrap_or(Format::Toml))?;
        self.deliver::<LevelApp<C>>(&findings, &text, levels.into_iter().map(Into::into))
    }

    pub fn bubble_levels(&self) -> Result<(), Failure> {
        self.order.check_plain_text()?;
        if !self.with.is_empty() || self.like.is_some() {
            return Err("--with and --like are for match3, collapse and link".into());
        }
        let (findings, setups) =
            self.make::<BubbleApp, _>(Kind::Bubble, |index, target, rng, job| {
                let mut brief = bubble::Brief::default().symmetric(rng.below(6) > 0);
                brief.colours = self.colours.unwrap_or(brief.colours);
                brief.features = features(bubble::Feature::ALL, index, rng);
                let title = title(&brief.features);
                if let Some(Size { width, height }) = self.size {
                    brief = brief.width(width).rows(height);
                }
                let mut generator =
                    bubble::Generator::new(brief.target(target).seed(rng.next_u64()))?;
                while !generator.is_finished() {
                    generator.advance(SLICE);
                    job.report(generator.progress());
                }
                let setup = generator.result().expect("it is finished")?;
                Ok((setup, title, generator.tuning().expect("there is a level").clone()))
            })?;
        let texts =
            findings.rows.iter().zip(&setups).map(|(row, it)| bubble_file::write(&row.title, it));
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

    fn make<A: Rated, L: Send>(
        &self,
        game: Kind,
        make: impl Fn(usize, Target, &mut Rng, &mut Job<'_>) -> Made<L> + Sync,
    ) -> Result<(Findings, Vec<L>), Failure> {
        if self.outlets.json && self.order.out.is_none() {
            return Err("--json prints the win rates, so the levels need --out FILE".into());
        }
        self.survey.check::<A>(&Gear::default())?;
        self.outlets.check(self.order.out.iter().chain(&self.like).map(PathBuf::as_path))?;
        let terms = self.survey.tuning::<A>(&Gear::default())?;
        let targets = Vec::from_iter(terms.targets(self.rate, self.order.count.get().into()));
        let (progress, mut seeds) =
            (Progress::new("generating", targets.len() as u64), Rng::new(self.seed));
        let jobs: Vec<_> = targets.into_iter().map(|target| (target, seeds.next_u64())).collect();
        let levels =
            jobs.into_par_iter().enumerate().with_max_len(1).map(|(index, (target, seed))| {
                let (mut rng, mut job) = (Rng::new(seed), progress.job());
                let mut made = make(index, target.clone(), &mut rng, &mut job);
                for retry in 1..BRIEFS {
                    // The last tries go back to the plainest levels.
                    let index =
                        index.min(if retry + 2 < BRIEFS { usize::MAX } else { BRIEFS - 1 - retry });
                    made = made.or_else(|_| make(index, target.clone(), &mut rng, &mut job));
                }
                let (level, title, tuning) =
                    made.map_err(|error| format!("level {}: {error}", index + 1))?;
                let finding = Finding::Tuned { wanted: target.win_rate, tuning };
                Ok((Row::new(Place::new(index + 1), Some(&title), Ok(finding)), level))
            });
        let (rows, levels) = levels.collect::<Result<Vec<_>, String>>()?.into_iter().unzip();
        Ok((Findings::new(game, terms, rows), levels))
    }
}

/// The first level has none. Then each odd level has a new feature alone, and each even one has it with
/// another that is known. After that, any two or three.
fn features<F: Copy>(all: &[F], index: usize, rng: &mut Rng) -> Vec<F> {
    let mut known = all[..all.len().min(index.div_ceil(2))].to_vec();
    let newest = if index <= 2 * all.len() { known.pop() } else { None };
    rng.shuffle(&mut known);
    known.truncate(if newest.is_some() { 1 - index % 2 } else { 2 + rng.below(2) as usize });
    newest.into_iter().chain(known).collect()
}

fn title(features: &[impl std::fmt::Debug]) -> String {
    let name = |it| format!("{it:?}").replace("FreeTop", "Top row").replace("Edges", "Walls");
    let names: Vec<_> = features.iter().map(name).collect();
    if names.is_empty() { "Colours".into() } else { names.join(", ") }
}
