//! From figures to what a designer may want to change.
//!
//! Each rule needs enough games, and a share that a sound level seldom has.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::watch::UNFINISHED;
use super::{Playtest, Report, ScreenReport};
use crate::bot::Bot;
use crate::grid::Pos;
use crate::text::harmless;

/// A share of fewer games than this says nothing.
const ENOUGH: u64 = 20;
/// The cause of a loss that a designer expects.
const OUT_OF_MOVES: &str = "out of moves";
/// A sentence names at most so many cells.
const NAMED_CELLS: usize = 6;

/// Something in a level that its designer may want to change. It prints as a sentence or two.
///
/// It need not be a fault: a tutorial is meant to be easy. Shares run from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(tag = "kind", rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Advice {
    /// One goal is unmet in nearly every lost game, and each other goal in under a fifth of them.
    #[non_exhaustive]
    Bottleneck {
        /// Its screen, from 0.
        screen: usize,
        /// Its place among that screen's goals.
        goal: usize,
        /// The goal in words.
        name: String,
        /// The share of the screen's lost games that it holds back.
        share: f64,
        /// The median of what it still takes.
        shortfall: i64,
    },
    /// A goal needs a few cells that are seldom hit, and most lost games leave each of them.
    #[non_exhaustive]
    HardCells {
        /// Their screen, from 0.
        screen: usize,
        /// The cells, in reading order.
        cells: Vec<Pos>,
    },
    /// Cells are hit less than a tenth as often as the median cell.
    #[non_exhaustive]
    DeadCells {
        /// Their screen, from 0.
        screen: usize,
        /// The cells, in reading order.
        cells: Vec<Pos>,
    },
    /// Most lost games, and a tenth of all, end for a reason other than the limit.
    #[non_exhaustive]
    SuddenLosses {
        /// The reason.
        cause: String,
        /// Its share of the lost games.
        share: f64,
    },
    /// The board runs out of moves once in two games, or more.
    #[non_exhaustive]
    Reshuffles {
        /// The mean for a game.
        per_game: f64,
    },
    /// Under a tenth of the games are won.
    #[non_exhaustive]
    TooHard {
        /// The limit with which half of them would be, if one was found.
        limit: Option<u32>,
    },
    /// Nine games in ten are won with half the moves.
    #[non_exhaustive]
    SpareMoves {
        /// The limit with which that many would be.
        limit: u32,
    },
    /// A tenth of the games or more run out of moves, and under a quarter of those are near misses.
    #[non_exhaustive]
    FarMisses {
        /// The share that are.
        share: f64,
    },
    /// The level's [skill](Report::skill) is under a quarter.
    #[non_exhaustive]
    Luck {
        /// That figure.
        skill: f64,
    },
    /// No win of any bot earns a star, in a hundred or more.
    #[non_exhaustive]
    StarOutOfReach {
        /// The lowest such star, from 1.
        star: usize,
    },
    /// Under one win in a hundred ends at a star, though more go past it.
    #[non_exhaustive]
    SkippedStar {
        /// That star, from 2.
        star: usize,
    },
    /// Nine wins in ten earn all of several stars.
    #[non_exhaustive]
    FreeStars {
        /// The share that do.
        share: f64,
    },
}

/// `None` if the whole is too small to tell.
fn share(part: u64, whole: u64) -> Option<f64> {
    (whole >= ENOUGH).then(|| part as f64 / whole as f64)
}

pub(super) fn of(report: &Report) -> Vec<Advice> {
    let (test, mut advice) = (&report.main, Vec::new());
    for (index, screen) in test.screens.iter().enumerate() {
        advice.extend(bottleneck(index, screen));
        advice.extend(cold_cells(index, screen));
    }
    if !test.screens.is_empty() && test.difficulty.games() >= ENOUGH {
        advice.extend(
            [sudden_losses(test), reshuffles(test), limit(test), luck(report), stars(report)]
                .into_iter()
                .flatten(),
        );
    }
    advice
}

fn bottleneck(index: usize, screen: &ScreenReport) -> Option<Advice> {
    let goals = screen.goals.iter().enumerate();
    let mut unmet =
        goals.filter(|(_, it)| share(it.shortfalls.count(), screen.losses) >= Some(0.2));
    let (goal, report) =
        unmet.next().filter(|_| unmet.next().is_none() && screen.goals.len() > 1)?;
    let share = share(report.held_back, screen.losses).filter(|&it| it >= 0.9)?;
    let shortfall = report.shortfalls.percentile(50)?;
    Some(Advice::Bottleneck { screen: index, goal, name: report.name.clone(), share, shortfall })
}

fn cold_cells(index: usize, screen: &ScreenReport) -> impl Iterator<Item = Advice> {
    let open =
        || screen.cells.enumerate().filter(|(_, cell)| cell.is_open && screen.games >= ENOUGH);
    let mut hits = Vec::from_iter(open().map(|(_, cell)| cell.hits));
    hits.sort_unstable();
    let median = hits.get(hits.len() / 2).copied().unwrap_or(0);
    let (mut hard, mut dead) = (Vec::new(), Vec::new());
    for (at, cell) in open() {
        if share(cell.left, screen.losses) >= Some(0.5) && cell.hits < median / 2 {
            hard.push(at);
        } else if cell.hits < median / 10 {
            dead.push(at);
        }
    }
    let hard = (!hard.is_empty()).then_some(Advice::HardCells { screen: index, cells: hard });
    hard.into_iter()
        .chain((!dead.is_empty()).then_some(Advice::DeadCells { screen: index, cells: dead }))
}

fn sudden_losses(test: &Playtest) -> Option<Advice> {
    let (games, loss) = (test.difficulty.games(), test.losses.iter().max_by_key(|it| it.games)?);
    let is_sudden = test.limit.is_some()
        && ![OUT_OF_MOVES, UNFINISHED].contains(&&*loss.cause)
        && loss.games >= games / 10;
    let share =
        share(loss.games, games - test.difficulty.wins()).filter(|&it| is_sudden && it > 0.5)?;
    Some(Advice::SuddenLosses { cause: loss.cause.clone(), share })
}

fn reshuffles(test: &Playtest) -> Option<Advice> {
    test.reshuffles.mean().filter(|&it| it >= 0.5).map(|per_game| Advice::Reshuffles { per_game })
}

fn limit(test: &Playtest) -> Option<Advice> {
    let near_misses = test.near_misses().filter(|_| test.difficulty.unfinished() == 0)?;
    let run_out = test.losses.iter().find(|it| it.cause == OUT_OF_MOVES).map_or(0, |it| it.games);
    let own = test.limit?;
    if test.difficulty.win_rate()? < 0.1 {
        let limit = test.limit_for(50);
        (limit.is_some() || own <= test.highest_limit / 2).then_some(Advice::TooHard { limit })
    } else if let Some(limit) = test.limit_for(90).filter(|&it| it <= own / 2) {
        Some(Advice::SpareMoves { limit })
    } else {
        let is_common = run_out >= test.difficulty.games() / 10;
        share(near_misses, run_out)
            .filter(|&it| is_common && it < 0.25)
            .map(|share| Advice::FarMisses { share })
    }
}

fn luck(report: &Report) -> Option<Advice> {
    let is_telling = report.by(Bot::Expert)?.difficulty.games() >= 2 * ENOUGH;
    report.skill().filter(|&skill| is_telling && skill < 0.25).map(|skill| Advice::Luck { skill })
}

fn stars(report: &Report) -> Option<Advice> {
    let (wins, counts) = (report.main.difficulty.wins(), &report.main.wins_by_stars);
    let most_of = |test: &Playtest| test.wins_by_stars.iter().rposition(|&wins| wins > 0);
    let star = report.others.iter().chain([&report.main]).filter_map(most_of).max()? + 1;
    if star < counts.len() && wins >= 100 {
        return Some(Advice::StarOutOfReach { star });
    }
    let all = share(*counts.last()?, wins).filter(|&it| it >= 0.9 && counts.len() > 2);
    let is_skipped = |&star: &usize| counts[star] < wins / 100 && counts[star + 1] > wins / 50;
    let skipped = (2..counts.len() - 1).find(is_skipped).map(|star| Advice::SkippedStar { star });
    all.map(|share| Advice::FreeStars { share }).or(skipped)
}

impl Advice {
    /// The screen that it is about and the cells there, for a host to mark. There may be none.
    pub fn cells(&self) -> (usize, &[Pos]) {
        match self {
            Self::HardCells { screen, cells } | Self::DeadCells { screen, cells } => {
                (*screen, cells)
            }
            Self::Bottleneck { screen, .. } => (*screen, &[]),
            _ => (0, &[]),
        }
    }
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let percent = |share: f64| (100.0 * share + 0.5) as u32;
        let (screen, cells) = self.cells();
        if screen > 0 {
            write!(f, "Screen {}: ", screen + 1)?;
        }
        match self {
            Self::Bottleneck { name, share, shortfall, .. } => write!(
                f,
                "\"{}\" holds back {}% of the games lost on this board, and typically lacks \
                {shortfall}. Ease it, or raise the other goals.",
                harmless(name),
                percent(*share)
            ),
            Self::HardCells { .. } => write!(
                f,
                "Most lost games leave a goal undone at {}, where hits are rare. Open the way \
                there, or move what is in it.",
                Listed(cells)
            ),
            Self::DeadCells { .. } => write!(
                f,
                "Play hardly ever reaches {}. Join that to the board, or make holes there.",
                Listed(cells)
            ),
            Self::SuddenLosses { cause, share } => write!(
                f,
                "{}% of the lost games end with moves to spare: {}. More moves will not help.",
                percent(*share),
                harmless(cause)
            ),
            Self::Reshuffles { per_game } => write!(
                f,
                "The board runs out of moves and is reshuffled {per_game:.1} times a game. Give \
                it fewer colours or more room."
            ),
            Self::TooHard { limit: Some(limit) } => {
                write!(f, "Few games are won. With {limit} moves, half would be.")
            }
            Self::TooHard { limit: None } => f.write_str(
                "Few games are won, and far more moves do not win half. Ease the goals.",
            ),
            Self::SpareMoves { limit } => write!(
                f,
                "The limit hardly matters: {limit} moves would win nine games in ten. Lower it, \
                or raise the goals."
            ),
            Self::FarMisses { share } => write!(
                f,
                "Only {}% of the games that run out of moves are near misses, so a loss feels \
                hopeless. Make the last steps of the goals easier.",
                percent(*share)
            ),
            Self::Luck { .. } => f.write_str(
                "Luck decides: the expert does little better than the careless bot. Give the \
                player more to choose from.",
            ),
            Self::StarOutOfReach { star } => {
                write!(f, "No win earns star {star}. Lower its score.")
            }
            Self::SkippedStar { star } => {
                write!(f, "Hardly a win ends at star {star}. Move its score further from the next.")
            }
            Self::FreeStars { share } => {
                write!(f, "{}% of the wins earn every star. Raise their scores.", percent(*share))
            }
        }
    }
}

/// The first few cells, and how many more there are.
struct Listed<'a>(&'a [Pos]);

impl fmt::Display for Listed<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.0.len() == 1 { "the cell" } else { "the cells" })?;
        self.0.iter().take(NAMED_CELLS).try_for_each(|at| write!(f, " ({at})"))?;
        match self.0.len().saturating_sub(NAMED_CELLS) {
            0 => Ok(()),
            more => write!(f, " and {more} more"),
        }
    }
}
