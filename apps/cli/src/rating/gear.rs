//! What the bot brings to each game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tilefall::cascade::{Booster, Boosters};

// Clap would show a doc comment as the help of the command.
#[derive(Clone, Default, PartialEq, clap::Args)]
pub struct Gear {
    /// Boosters for the player, on top of the level's, as in hammer=2,row=1
    #[arg(long, value_name = "NAME=N", value_delimiter = ',', value_parser = booster)]
    boosters: Vec<(Booster, u32)>,
    /// How often the player pays for more moves when they have run out
    #[arg(long, value_name = "N", default_value = "0")]
    pub continues: u32,
}

/// The same, as a report states it.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Brought {
    pub boosters: BTreeMap<String, u32>,
    pub continues: u32,
}

fn booster(text: &str) -> Result<(Booster, u32), &'static str> {
    let (name, count) = text.split_once('=').unwrap_or((text, "1"));
    let stock = Booster::named(name.trim()).zip(count.trim().parse().ok());
    stock.ok_or("expected a booster and how many, as in hammer=2")
}

impl Gear {
    pub fn stock(&self) -> Boosters {
        let add = |stock: Boosters, &(booster, count): &(Booster, u32)| {
            stock.with(booster, stock.count(booster).saturating_add(count))
        };
        self.boosters.iter().fold(Boosters::default(), add)
    }

    pub fn brought(&self) -> Brought {
        let boosters = self.stock().iter().map(|(booster, count)| (booster.to_string(), count));
        Brought { boosters: boosters.collect(), continues: self.continues }
    }
}
