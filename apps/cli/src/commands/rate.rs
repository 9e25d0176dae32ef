//! `tilefall rate`: how a bot fares on each level.

use std::path::PathBuf;

use crate::Failure;
use crate::games::bubble::BubbleApp;
use crate::games::diamond_dash::DiamondDashApp;
use crate::games::samegame::SameGameApp;
use crate::games::{CollapseApp, Kind, LinkApp, Match3App};
use crate::levels::Levels;
use crate::rating::{self, Outlets, Rated, Survey};
use crate::storage::inputs::Inputs;

#[derive(clap::Args)]
pub struct Args {
    /// The game that the levels are for: match3, collapse, link, bubble, samegame or diamond_dash
    #[arg(ignore_case = true, hide_possible_values = true)]
    game: Kind,
    /// Files of levels, or folders of them [default: the built-in levels, if the game has any]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    survey: Survey,
    #[command(flatten)]
    outlets: Outlets,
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
        let inputs = Inputs::find(&self.files, A::EXTENSIONS, None);
        self.outlets.check(inputs.paths())?;
        let levels = Levels::read(&inputs, A::BUILT_IN, A::read_levels)?;
        if levels.entries.is_empty() {
            return Err("this game has no built-in levels, so it needs a FILE".into());
        }
        let mut rows = self.survey.rate::<A>(&levels);
        rating::warn::<A>(&levels, &mut rows);
        self.outlets.draw(&rows)?;
        self.outlets.print(self.game, &self.survey.terms(false), &rows)?;
        levels.verdict(rows.iter().filter(|row| row.is_faulty()).count())
    }
}
