//! What an element does, in plain English, made from its data.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use super::phrases::{blasts, counted, deeds, kinds, list, made, sentence};
use super::tile::own_colour;
use crate::cascade::{
    Blocker, BlockerId, BlockerLayer, Booster, BoosterKind, HitBy, Input, Mechanic, Puzzle,
    Reaction, Special, Tile, Wear,
};
use crate::grid::Colour;

impl<I: Input, M: Mechanic> Puzzle<I, M> {
    /// What tiles of this kind do, in a few short sentences of English: first their properties, and
    /// then each reaction. It leaves out the name, and what a [`Mechanic`] adds. Names in it are
    /// [harmless](crate::text::harmless). It is empty for a kind that the level does not have.
    pub fn explain(&self, tile: Tile) -> String {
        self.explain_on(self.board.screen(), tile)
    }

    /// The same for a tile of any of the level's [screens](Self::screen).
    pub fn explain_on(&self, screen: usize, tile: Tile) -> String {
        let stage = self.stages.as_ref().and_then(|stages| stages.all.get(screen));
        let (board, tables) =
            stage.map_or((&self.board, &self.tables), |it| (&it.board, &it.tables));
        let sentences = match tile {
            Tile::Plain(_) => vec!["Clears with others of its colour.".into()],
            Tile::Item => vec!["Falls, and leaves through an exit. Nothing breaks it.".into()],
            Tile::Wall => vec!["Fills its cell for good.".into()],
            Tile::Floor => vec!["Holds a tile.".into()],
            Tile::Exit => vec!["Items leave here.".into()],
            Tile::Special(kind, _) => tables.specials.get(kind).map(special).unwrap_or_default(),
            Tile::Blocker(kind, _) => {
                let is_drawn = BlockerId::BUILT_IN.contains(&kind);
                let said = |it| blocker(it, own_colour(board, it), is_drawn);
                board.blocker(kind).map(said).unwrap_or_default()
            }
        };
        sentences.join(" ")
    }

    /// The same for one of the level's [own reactions](crate::cascade::Level#structfield.on).
    ///
    /// ```
    /// use tilefall::cascade::{Action, Effect, Level, Reaction, Trigger};
    /// use tilefall::match3::Match3;
    ///
    /// let tip = Reaction::new(Trigger::Move, [Action::new(Effect::Points(5))]).every(2);
    /// let game = Match3::new(Level::random(6, 6, 4).on([tip.clone()]).into())?;
    /// assert!(game.explain_reaction(&tip).starts_with("After every 2 moves, the level "));
    /// # Ok::<(), tilefall::cascade::SetupError>(())
    /// ```
    pub fn explain_reaction(&self, reaction: &Reaction) -> String {
        sentence(reaction, None).replacen(", it ", ", the level ", 1)
    }

    /// The same for a booster.
    pub fn explain_booster(&self, booster: Booster) -> String {
        match (self.board.booster(booster), booster) {
            (Some(kind), _) => tool(kind).join(" "),
            (_, Booster::Hammer) => "Hits one cell.".into(),
            (_, Booster::Shuffle) => "Reshuffles the tiles.".into(),
            (_, Booster::Extra) => {
                format!("Gives {}.", counted(self.board.rules().extra_moves, "more move"))
            }
            (_, Booster::Named(_)) => String::new(),
        }
    }
}

fn tool(kind: &BoosterKind) -> Vec<String> {
    let BoosterKind { on, actions, blasts: shapes, swaps, .. } = kind;
    let sentences = [
        (!on.is_empty()).then(|| format!("Is used on any {}.", kinds(on, None))),
        swaps.then(|| "Swaps two neighbours, whether or not that matches.".into()),
        (!actions.is_empty()).then(|| format!("The tile in its cell {}.", deeds(actions, None))),
        (!shapes.is_empty()).then(|| format!("Blasts {}.", blasts(shapes))),
    ];
    sentences.into_iter().flatten().collect()
}

fn special(special: &Special) -> Vec<String> {
    let fires =
        (!special.blasts.is_empty()).then(|| format!("Blasts {}.", blasts(&special.blasts)));
    fires.into_iter().chain(special.on.iter().map(|it| sentence(it, None))).collect()
}

/// If it `is_drawn`, each one has hit points of its own, and those of its kind mean nothing.
fn blocker(blocker: &Blocker, own: Option<Colour>, is_drawn: bool) -> Vec<String> {
    let mut said = Vec::new();
    let place = match blocker.layer {
        BlockerLayer::In => None,
        BlockerLayer::Under => Some("Lies under a tile."),
        BlockerLayer::Floor => Some("Lies on the floor."),
        BlockerLayer::Over if blocker.hides => Some("Hides and locks what is below it."),
        BlockerLayer::Over => Some("Locks the tile below it."),
    };
    let motion = match (blocker.falls, blocker.swaps) {
        (true, true) => Some("Falls, and can be moved."),
        (true, false) => Some("Falls."),
        (false, true) => Some("Can be moved."),
        (false, false) => None,
    };
    said.extend(place.into_iter().chain(motion).map(String::from));
    said.push(wear(blocker, is_drawn || !blocker.drawing.is_empty()));
    if blocker.stops_blasts {
        said.push("Stops a blast along a line.".into());
    }
    if blocker.spreads {
        said.push("Spreads after a move that hits none.".into());
    }
    if blocker.counts_down {
        said.push("Counts down at each move, and at 0 the game is lost.".into());
    }
    if !blocker.releases.is_empty() {
        said.push(format!("Each hit releases {}.", made(&blocker.releases, "and", own)));
    }
    said.extend(blocker.on.iter().map(|it| sentence(it, own)));
    said
}

/// What hits it, and what that takes from it.
fn wear(blocker: &Blocker, points_vary: bool) -> String {
    let is_solid = blocker.layer == BlockerLayer::In && !blocker.coloured;
    let place = if is_solid { "beside it" } else { "in its cell" };
    let colour =
        |hit: &HitBy| if let HitBy::Colour(it) = hit { Some(format!("{it}")) } else { None };
    let colours = Vec::from_iter(blocker.hit_by.iter().filter_map(colour));
    let has = |hit| blocker.hit_by.contains(&hit);
    let mut sources = Vec::new();
    if blocker.coloured && (has(HitBy::Clear) || blocker.hit_points == 0) {
        // One that never breaks does not clear, since such a match would never go away.
        let clears = blocker.hit_points > 0 || points_vary;
        sources.extend(clears.then(|| "clearing with its colour".into()));
    } else if has(HitBy::Clear) && !(is_solid && has(HitBy::Beside)) {
        sources.push(format!("a clear {place}"));
    } else if !colours.is_empty() {
        sources.push(format!("a clear of colour {} {place}", list(&colours, "or")));
    }
    sources.extend(has(HitBy::Beside).then(|| "a clear beside it".into()));
    sources.extend(has(HitBy::Blast).then(|| "a blast".into()));
    let (from, hits) = (list(&sources, "or"), counted(blocker.hit_points.into(), "hit"));
    match blocker.wear {
        Wear::Colours => format!("Takes a hit of each colour, from {from}."),
        Wear::Tail if sources.is_empty() => "Loses a cell at each hit.".into(),
        Wear::Tail => format!("Loses a cell at each hit, from {from}."),
        _ if blocker.hit_points == 0 && !points_vary => match sources.is_empty() {
            true => "Never breaks.".into(),
            false => format!("Never breaks, but is hit by {from}."),
        },
        _ if sources.is_empty() && (points_vary || blocker.hit_points == 1) => {
            "Clears and blasts do not hit it.".into()
        }
        _ if sources.is_empty() => format!("Takes {hits}, but not from a clear or a blast."),
        _ if points_vary => format!("Is worn down by {from}."),
        Wear::Parts => format!("Each of its cells takes {hits}, from {from}."),
        Wear::Whole => format!("Takes {hits}, from {from}."),
    }
}
