//! `tilefall rate`: how bots fare on each level.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use tilefall::play::Session;

use super::play::report;
use crate::games::bubble::BubbleApp;
use crate::games::diamond_dash::DiamondDashApp;
use crate::games::samegame::SameGameApp;
use crate::games::{self, CollapseApp, Kind, LinkApp, Match3App};
use crate::levels::Levels;
use crate::rating::{self, Change, Earlier, Findings, Gear, Outlets, Rated, Survey, Terms};
use crate::round::Round;
use crate::storage::SaveFile;
use crate::storage::inputs::Inputs;
use crate::{Failure, output};

#[derive(clap::Args)]
pub struct Args {
    /// The game that the levels are for: match3, collapse, link, bubble, samegame or diamond_dash
    #[arg(value_parser = games::KindParser, hide_possible_values = true)]
    game: Kind,
    /// Files of levels, or folders of them [default: the built-in levels, if the game has any]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Rate only this level, counted from 1 through all the files, and print all about it
    #[arg(long, value_name = "N", value_parser = super::from_one::<NonZeroUsize>)]
    level: Option<NonZeroUsize>,
    #[command(flatten)]
    survey: Survey,
    #[command(flatten)]
    gear: Gear,
    #[command(flatten)]
    outlets: Outlets,
    /// What --json printed earlier. Fail if a level's rate has moved by more than chance
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    /// Print the moves and the end of the bot's game with this seed, instead of a report
    #[arg(long, value_name = "SEED", conflicts_with_all = ["json", "svg", "html", "against"])]
    replay: Option<u64>,
    /// Save that game at its start, so that `play --load FILE` shows a move for each press of y
    #[arg(long, value_name = "FILE", requires = "replay")]
    save: Option<PathBuf>,
}

impl Args {
    pub fn run(&self) -> Result<(), Failure> {
        match self.game {
            Kind::Match3 => self.rate::<Match3App>(),
            Kind::Collapse => self.rate::<CollapseApp>(),
            Kind::Link => self.rate::<LinkApp>(),
            Kind::Bubble => self.rate::<BubbleApp>(),
            Kind::Samegame => self.rate::<SameGameApp>(),
            Kind::DiamondDash => self.rate::<DiamondDashApp>(),
            Kind::Sokoban => Err("sokoban has no chance in it, and so no win rate; \
                `tilefall play sokoban FILE --auto` solves a level"
                .into()),
        }
    }

    fn rate<A: Rated>(&self) -> Result<(), Failure> {
        self.survey.check::<A>(&self.gear)?;
        let terms = self.survey.rating::<A>(&self.gear);
        let inputs = Inputs::find(&self.files, A::EXTENSIONS, self.against.as_deref());
        self.outlets.check(inputs.paths().chain(self.against.as_deref()))?;
        let earlier =
            self.against.as_ref().map(|path| Earlier::read(path, self.game, &terms)).transpose()?;
        let levels = Levels::read(&inputs, A::BUILT_IN, A::read_levels)?;
        if levels.entries.is_empty() {
            return Err("this game has no built-in levels, so it needs a FILE".into());
        }
        let chosen = match self.level.map(NonZeroUsize::get) {
            Some(number) => levels.get(number).map(|_| number - 1..number)?,
            None => 0..levels.entries.len(),
        };
        match self.replay {
            Some(seed) if chosen.len() == 1 => {
                return self.replay::<A>(&levels, chosen.end, &terms, seed);
            }
            Some(_) => return Err("there are several levels, so --replay needs --level N".into()),
            None => {}
        }

        let mut rows = rating::rate::<A>(
            &levels,
            chosen.clone(),
            &terms,
            &self.gear,
            self.outlets.wants_page(),
        );
        rating::warn::<A>(&levels, chosen.start, &mut rows);
        // A file that cannot be read counts even if one level of another was chosen.
        let unread = if self.level.is_some() { levels.unread().len() } else { 0 };
        let verdict = levels.verdict(unread + rows.iter().filter(|row| row.is_faulty()).count());
        let changes = earlier.map(|it| it.changes(&rows, self.level.is_none()));
        let moved = changes.iter().flatten().filter(|it| Change::has_moved(it)).count();
        let findings = Findings {
            changes,
            are_built_in: self.files.is_empty(),
            ..Findings::new(self.game, terms, rows)
        };
        self.outlets.write_chart(&findings)?;
        self.outlets.write_page(&findings)?;
        self.outlets.print(&findings)?;
        verdict.and(match moved {
            0 => Ok(()),
            _ => Err(format!(
                "the win rate of {} has moved by more than chance",
                output::count(moved as i64, "level")
            )
            .into()),
        })
    }

    fn replay<A: Rated>(
        &self,
        levels: &Levels<A::Board>,
        number: usize,
        terms: &Terms,
        seed: u64,
    ) -> Result<(), Failure> {
        let save = self.save.as_deref().map(SaveFile::claim).transpose()?;
        let level = levels.get(number)?.ok_or("there is no level")?;
        let setup = A::seeded(A::attempt(&level.board, &self.gear), seed);
        let blame = |error| levels.fault(number, &level.locate(A::blame(&level.board, &error)));
        let name = level.title.clone().unwrap_or_default();
        let mut round = Round::<A>::new(Session::new(setup).map_err(blame)?, Some(number), name);
        let moves = terms.bot().replay(&mut round.game().clone(), seed, terms.max_moves);
        let played: String = moves.into_iter().filter_map(|mv| round.play_and_write(mv)).collect();
        output::print(|out| writeln!(out, "played: {}", played.trim_end()))?;
        report::print("", Some(&level.board), &round)?;
        round.session.seek(0);
        save.map_or(Ok(()), |file| {
            file.update(round.record());
            file.write()
        })
    }
}
