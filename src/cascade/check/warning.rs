//! What is valid in a level, but probably a mistake.

use alloc::boxed::Box;
use alloc::string::String;
use core::fmt;

use super::Reason;
use crate::cascade::{Goal, Loss};
use crate::grid::{Colour, Palette, Pos};
use crate::text::harmless;

/// Something in a level that is valid, but probably a mistake. A later release may warn of more.
///
/// Some are proofs that the level [cannot be won](Self::cannot_be_won). Those that have [`Trials`]
/// are [evidence](Self::is_evidence) from play. The rest are facts about the level that look like slips.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Warning {
    /// No spawner's tiles can fall or slide to this cell, even with all that can break gone.
    #[non_exhaustive]
    NeverFills {
        /// The cell.
        at: Pos,
    },
    /// No play can meet this goal.
    #[non_exhaustive]
    NeverMet {
        /// The goal.
        goal: Goal,
        /// The cell of the obstacle or the item, if one is to blame.
        at: Option<Pos>,
        /// The cause.
        why: Reason,
    },
    /// This goal needs more tiles of a colour than the board starts with, and no spawner gives it.
    /// Only dealing the board anew could.
    #[non_exhaustive]
    NotSpawned {
        /// The goal.
        goal: Goal,
    },
    /// This goal is met before the first move.
    #[non_exhaustive]
    AlreadyMet {
        /// The goal.
        goal: Goal,
    },
    /// The board draws more colours than the level has, or only letters and too few, so that
    /// others were made up. A mistyped cell does either.
    #[non_exhaustive]
    OddColours {
        /// The colours that random tiles now come in.
        colours: Palette,
    },
    /// A spawner can never give a tile: the tiles from above always fill its lane first, or it has
    /// no cell, or the level has no refill.
    #[non_exhaustive]
    NeverSpawns {
        /// Its place among the level's spawners.
        index: usize,
        /// Its cell that never gives one, if it has any.
        at: Option<Pos>,
    },
    /// A recipe can never apply.
    #[non_exhaustive]
    UnusedRecipe {
        /// `recipes` or `sizes`.
        field: &'static str,
        /// Its place in that list.
        index: usize,
        /// The reason, for people.
        why: &'static str,
    },
    /// The level has no move limit and no goal, and its tiles never run out.
    NeverEnds,
    /// A field is set, but does nothing without another.
    #[non_exhaustive]
    NoEffect {
        /// The field.
        field: &'static str,
        /// What it needs, for people.
        needs: &'static str,
    },
    /// The level has no move limit and no goal, so it only ends when it is lost.
    NothingToWin,
    /// No game can score enough for this star, or for any after it.
    #[non_exhaustive]
    StarOutOfReach {
        /// Its place among the stars.
        index: usize,
        /// The score that it takes.
        score: u32,
        /// No game scores more. Real games score far less.
        most: u64,
    },
    /// A goal is to break every blocker of a kind, but a spawner replaces each that breaks.
    #[non_exhaustive]
    KeepsComing {
        /// The goal.
        goal: Goal,
        /// How many the spawner keeps on the board.
        count: u16,
    },
    /// A goal needs an item that only swaps against gravity could bring to an exit.
    #[non_exhaustive]
    Uphill {
        /// The goal.
        goal: Goal,
        /// Where the item starts or comes in.
        at: Pos,
    },
    /// The spawners' weights leave out some of the level's colours. To mean that, give them weight 0.
    #[non_exhaustive]
    MissingColours {
        /// Those colours.
        colours: Palette,
    },
    /// A field names colours that are not the level's, and that no goal or blocker asks for.
    #[non_exhaustive]
    ForeignColours {
        /// `board`, `weights`, `script` or `releases`.
        field: &'static str,
        /// Those colours.
        colours: Palette,
        /// The level's colours.
        palette: Palette,
    },
    /// A blocker's `hit_by` names a colour that never appears.
    #[non_exhaustive]
    AbsentColour {
        /// The colour.
        colour: Colour,
    },
    /// A blocker or a special is defined or paired, but is never on the board.
    #[non_exhaustive]
    NeverAppears {
        /// `blockers`, `specials` or `combos`.
        field: &'static str,
        /// Its name.
        name: String,
    },
    /// A rule is set that only another of the games reads.
    #[non_exhaustive]
    Ignored {
        /// The field.
        field: &'static str,
    },
    /// No trial game met this goal.
    #[non_exhaustive]
    NotReached {
        /// The goal.
        goal: Goal,
        /// How far the best game came. At 0, the goal never advanced.
        best: u64,
        /// How much there was to do in that game.
        needed: u64,
        /// A cell of an obstacle or an item that was left in that game, if the goal is about those.
        at: Option<Pos>,
        /// The games.
        trials: Trials,
    },
    /// No trial game was won. Each goal was met in some game, or most games were lost early.
    #[non_exhaustive]
    NotWon {
        /// How most of the games were lost, unless they were still going on.
        loss: Option<Loss>,
        /// The games.
        trials: Trials,
    },
    /// No trial game scored half of what this star takes.
    #[non_exhaustive]
    StarNotNear {
        /// Its place among the stars.
        index: usize,
        /// The score that it takes.
        score: u32,
        /// The best score.
        best: i64,
        /// The games.
        trials: Trials,
    },
    /// A trial game takes more work than the check has, so the level was only read.
    NotPlayed,
    /// A reaction can never be set off, or one of its actions does nothing.
    #[non_exhaustive]
    IdleReaction {
        /// `blockers`, `specials` or `on`.
        field: &'static str,
        /// The name of its blocker or special.
        owner: Option<String>,
        /// Its place in their list.
        index: usize,
        /// The reason, for people.
        why: &'static str,
    },
    /// The level has no goal, and no reaction that wins it can ever be set off.
    NeverWins,
    /// No play can meet this goal, but a reaction may win the level.
    #[non_exhaustive]
    IdleGoal {
        /// The goal.
        goal: Goal,
        /// The cell of the obstacle or the item, if one is to blame.
        at: Option<Pos>,
        /// The cause.
        why: Reason,
    },
    /// A warning about one of the level's [further screens](crate::cascade::Level#structfield.screens).
    #[non_exhaustive]
    OnScreen {
        /// Which. The first of them is 1, and is called screen 2.
        index: usize,
        /// The warning.
        warning: Box<Self>,
    },
}

/// The games that some evidence comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Trials {
    /// How many were played to their end.
    pub games: u32,
    /// The moves that each had. That is the level's limit or twice that, and at most 400.
    pub moves: u32,
}

impl Warning {
    const fn inner(&self) -> &Self {
        if let Self::OnScreen { warning, .. } = self { warning } else { self }
    }

    /// Whether this proves that no play wins the level, with any seed.
    pub const fn cannot_be_won(&self) -> bool {
        matches!(
            self.inner(),
            Self::NeverMet { .. } | Self::NeverEnds | Self::NothingToWin | Self::NeverWins
        )
    }

    /// Whether this only says what trial games did. A better or luckier player may do more.
    pub const fn is_evidence(&self) -> bool {
        matches!(
            self.inner(),
            Self::NotReached { .. } | Self::NotWon { .. } | Self::StarNotNear { .. }
        )
    }
}

impl fmt::Display for Trials {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ending = |count| if count == 1 { "" } else { "s" };
        let Self { games, moves } = *self;
        write!(f, "{games} trial game{} with {moves} move{}", ending(games), ending(moves))
    }
}

/// Colours with a space between them.
struct Listed(Palette);

impl fmt::Display for Listed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gaps = [""].into_iter().chain(core::iter::repeat(" "));
        gaps.zip(self.0.iter()).try_for_each(|(gap, colour)| write!(f, "{gap}{colour}"))
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NeverFills { at } => write!(f, "no new tile can reach {at}"),
            Self::NeverMet { goal, at, why } => {
                write!(f, "the goal \"{goal}\" can never be met: ")?;
                why.tell(*at, f)
            }
            Self::IdleGoal { goal, at, why } => {
                write!(f, "only a reaction can win, as the goal \"{goal}\" is never met: ")?;
                why.tell(*at, f)
            }
            Self::OnScreen { index, warning } => {
                write!(f, "screens: screen {}: {warning}", index + 1)
            }
            Self::NeverWins => f.write_str(
                "the level cannot be won: it has no goal, and no `win` can ever be set off",
            ),
            Self::IdleReaction { field, owner, index, why } => {
                write!(f, "{field}: reaction {}", index + 1)?;
                owner.iter().try_for_each(|name| write!(f, " of {}", harmless(name)))?;
                write!(f, " {why}")
            }
            Self::NotSpawned { goal } => {
                write!(f, "the goal \"{goal}\" needs a colour that no spawner gives")
            }
            Self::AlreadyMet { goal } => write!(f, "the goal \"{goal}\" is met from the start"),
            Self::OddColours { colours } => {
                let colours = Listed(*colours);
                write!(f, "the tiles drawn on the board make the level's colours {colours}")
            }
            Self::NeverSpawns { at: Some(at), .. } => {
                write!(f, "the spawner at {at} can never give a tile")
            }
            Self::NeverSpawns { index, at: None } => {
                write!(f, "spawner {} can never give a tile", index + 1)
            }
            Self::UnusedRecipe { field, index, why } => {
                write!(f, "{field}: recipe {} can never apply: {why}", index + 1)
            }
            Self::NoEffect { field, needs } => write!(f, "{field}: does nothing without {needs}"),
            Self::NeverEnds => {
                f.write_str("the level cannot end: it has no move limit and no goal")
            }
            Self::NothingToWin => {
                f.write_str("the level cannot be won: it has no move limit and no goal")
            }
            Self::StarOutOfReach { index, score, most } => {
                write!(f, "star {} is out of reach: it takes {score} points, ", index + 1)?;
                write!(f, "and no game can score more than {most}")
            }
            Self::KeepsComing { goal, count } => {
                write!(f, "the goal \"{goal}\" has no end in sight: they keep coming, ")?;
                write!(f, "since a spawner keeps {count} on the board")
            }
            Self::Uphill { goal, at } => {
                write!(f, "the goal \"{goal}\" needs an item at {at}, ")?;
                f.write_str("which cannot get to an exit without climbing against gravity")
            }
            Self::MissingColours { colours } => match colours.len() {
                1 => write!(f, "weights: the colour {} never comes in", Listed(*colours)),
                _ => write!(f, "weights: the colours {} never come in", Listed(*colours)),
            },
            Self::ForeignColours { field, colours, palette } => {
                let verb = if colours.len() == 1 { "is not one of" } else { "are not" };
                let [colours, palette] = [*colours, *palette].map(Listed);
                write!(f, "{field}: {colours} {verb} the level's colours, which are {palette}")
            }
            Self::AbsentColour { colour } => write!(f, "hit_by: colour {colour} never appears"),
            Self::NeverAppears { field, name } => {
                write!(f, "{field}: {} is never on the board", harmless(name))
            }
            Self::Ignored { field } => write!(f, "{field}: this game ignores it"),
            Self::NotReached { goal, best, needed, at, trials } => {
                write!(f, "in {trials}, the goal \"{goal}\" ")?;
                match best {
                    0 => f.write_str("did not advance at all")?,
                    _ => write!(f, "was not reached: the best game got {best} of {needed}")?,
                }
                at.map_or(Ok(()), |at| write!(f, " (see {at})"))
            }
            Self::NotWon { loss, trials } => {
                write!(f, "in {trials}, there was no win: ")?;
                f.write_str(match loss {
                    Some(Loss::Countdown) => "mostly a countdown ran out",
                    Some(Loss::Unplayable) => "mostly the board had no move left",
                    Some(Loss::Mechanic) => "mostly the mechanic ended the game",
                    Some(Loss::OutOfTime) => "mostly the time ran out",
                    Some(Loss::Reaction) => "mostly a reaction lost the game",
                    _ => "the goals were not all met in one game",
                })
            }
            Self::StarNotNear { index, score, best, trials } => {
                write!(f, "in {trials}, star {} looked out of reach: ", index + 1)?;
                write!(f, "it takes {score} points, and the best game scored {best}")
            }
            Self::NotPlayed => f.write_str(
                "no trial game fits in the work that the check may do, so it was only read",
            ),
        }
    }
}
