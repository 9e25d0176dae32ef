//! A campaign of new levels, which brings in its features one at a time and then mixes them.

use std::fmt::Debug;

use tilefall::bot::{Design, GenerateError, Generator, Target, Tuning};
use tilefall::bubble::{self, Bubble};
use tilefall::cascade::{self, Blocker, Feature, Input, Level, Puzzle, Symmetry};
use tilefall::{Recordable, Rng};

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

/// What the levels of a campaign have in common. What is `None` or empty is as the game usually has it.
#[derive(Clone, Debug, Default)]
pub struct Campaign {
    /// Their columns.
    pub width: Option<usize>,
    /// Their rows.
    pub height: Option<usize>,
    /// Their colours.
    pub colours: Option<u8>,
    /// The names of the features that every level has, in place of one after another.
    pub features: Vec<String>,
    /// The names of ready-made elements to bring in, in place of the usual features.
    pub elements: Vec<String>,
    /// A level whose blockers, reactions and rules every new one has, in place of the usual features.
    pub like: Option<Level>,
}

/// A generator for the level with some index, and that level's title.
type Briefed<G> = Result<(Generator<G>, String), GenerateError>;

/// A game that has campaigns.
pub trait Campaigned: Design {
    /// Draws up a level.
    ///
    /// # Errors
    /// If the campaign's numbers are outside the generator's limits.
    fn brief(campaign: &Campaign, index: usize, target: Target, rng: &mut Rng) -> Briefed<Self>;
}

impl<I: Input> Campaigned for Puzzle<I> {
    fn brief(campaign: &Campaign, index: usize, target: Target, rng: &mut Rng) -> Briefed<Self> {
        // With five, groups are too small to play with.
        let colours = if Self::NAME == "collapse" { 4 } else { 5 };
        let (brief, title) = level_brief(campaign, colours, index, rng);
        Ok((cascade::Generator::<I>::new(brief.target(target).seed(rng.next_u64()))?, title))
    }
}

fn level_brief(
    campaign: &Campaign,
    colours: u8,
    index: usize,
    rng: &mut Rng,
) -> (cascade::Brief, String) {
    let mut brief =
        campaign.like.iter().fold(cascade::Brief::default(), cascade::Brief::elements_of);
    let mut elements = Vec::<&str>::new();
    for name in &campaign.elements {
        if !elements.contains(&&**name) && brief.blockers.iter().all(|it| it.name != *name) {
            elements.push(name);
        }
    }
    brief.colours = campaign.colours.unwrap_or(colours);
    brief.width = campaign.width.unwrap_or(brief.width);
    brief.height = campaign.height.unwrap_or(brief.height);
    brief.symmetry = rng.choose_weighted(&SYMMETRIES, |it| it.1).map_or(brief.symmetry, |it| it.0);
    brief.features = named(Feature::ALL, &campaign.features);
    let title = if campaign.like.is_none() && elements.is_empty() {
        if brief.features.is_empty() {
            brief.features = in_turn(&FEATURES, index, rng);
        }
        title(&brief.features)
    } else {
        let names = in_turn(&elements, index + 1, rng).into_iter();
        brief = names.filter_map(Blocker::ready_made).fold(brief, cascade::Brief::element);
        let placed = brief.blockers.iter().filter(|it| it.symbol.is_some());
        Vec::from_iter(placed.map(|it| &*it.name)).join(", ")
    };
    let may_have_holes = index > 0 && campaign.features.is_empty();
    brief.features.extend((may_have_holes && rng.below(3) > 0).then_some(Feature::Holes));
    (brief, title)
}

impl Campaigned for Bubble {
    fn brief(campaign: &Campaign, index: usize, target: Target, rng: &mut Rng) -> Briefed<Self> {
        let mut brief = bubble::Brief::default().symmetric(rng.below(6) > 0);
        brief.colours = campaign.colours.unwrap_or(brief.colours);
        brief.width = campaign.width.unwrap_or(brief.width);
        brief.rows = campaign.height.unwrap_or(brief.rows);
        brief.features = match campaign.features.is_empty() {
            true => in_turn(bubble::Feature::ALL, index, rng),
            false => named(bubble::Feature::ALL, &campaign.features),
        };
        let title = title(&brief.features);
        Ok((bubble::Generator::new(brief.target(target).seed(rng.next_u64()))?, title))
    }
}

/// A level, its title and its tuning.
pub type Made<G> = (<G as Design>::Level, String, Tuning);

/// Makes one level of a campaign, a slice at a time.
pub struct Maker<G: Campaigned> {
    campaign: Campaign,
    index: usize,
    target: Target,
    rng: Rng,
    tries: usize,
    current: Briefed<G>,
}

impl<G: Campaigned> Maker<G> {
    /// Starts on the level with this index, from 0.
    pub fn new(campaign: &Campaign, index: usize, target: Target, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let current = G::brief(campaign, index, target.clone(), &mut rng);
        Self { campaign: campaign.clone(), index, target, rng, tries: 1, current }
    }

    /// Lets the bot make up to `work` more moves. It gives the level once there is one, or why there
    /// is none.
    pub fn advance(&mut self, work: u64) -> Option<Result<Made<G>, GenerateError>> {
        let made = match &mut self.current {
            Ok((generator, title)) => {
                generator.advance(work);
                let tuning = || generator.tuning().expect("there is a level").clone();
                generator.result()?.map(|level| (level, title.clone(), tuning()))
            }
            Err(error) => Err(error.clone()),
        };
        if made.is_ok() || self.tries == BRIEFS {
            return Some(made);
        }
        // The last tries go back to the plainest levels.
        let plainest = if self.tries + 2 < BRIEFS { usize::MAX } else { BRIEFS - 1 - self.tries };
        let (index, target) = (self.index.min(plainest), self.target.clone());
        self.current = G::brief(&self.campaign, index, target, &mut self.rng);
        self.tries += 1;
        None
    }

    /// About how much of its work it has done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.current.as_ref().map_or(0.0, |(generator, _)| generator.progress())
    }
}

/// Win rates that change evenly from the first of so many levels to the last.
pub fn curve(first: f64, last: f64, levels: usize) -> impl Iterator<Item = f64> {
    let share = move |level: usize| level as f64 / levels.saturating_sub(1).max(1) as f64;
    (0..levels).map(move |it| (first + (last - first) * share(it)).clamp(0.0, 1.0))
}

/// The name of a feature, in snake case.
pub fn feature_name(feature: &impl Debug) -> String {
    format!("{feature:?}").replace("FreeTop", "free_top").to_ascii_lowercase()
}

fn named<F: Copy + Debug>(all: &[F], names: &[String]) -> Vec<F> {
    all.iter().copied().filter(|it| names.contains(&feature_name(it))).collect()
}

/// The first level has none. Then each odd level has a new feature alone, and each even one has it with
/// another that is known. After that, any two or three.
fn in_turn<F: Copy>(all: &[F], index: usize, rng: &mut Rng) -> Vec<F> {
    let mut known = all[..all.len().min(index.div_ceil(2))].to_vec();
    let newest = if index <= 2 * all.len() { known.pop() } else { None };
    rng.shuffle(&mut known);
    known.truncate(if newest.is_some() { 1 - index % 2 } else { 2 + rng.below(2) as usize });
    newest.into_iter().chain(known).collect()
}

fn title(features: &[impl Debug]) -> String {
    let name = |it| format!("{it:?}").replace("FreeTop", "Top row").replace("Edges", "Walls");
    let names: Vec<_> = features.iter().map(name).collect();
    if names.is_empty() { "Colours".into() } else { names.join(", ") }
}
