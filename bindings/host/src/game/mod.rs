//! One game in play.

mod animation;
mod parking;
mod rules;

use std::fmt;

use tilefall::Status;
use tilefall::event::Placed;
use tilefall::play::Record;

use rules::Rules;

use crate::data::{self, Event, Point, Pos, Preview, State, Tile, TileIndex, View};
use crate::games::Hosted;
use crate::timeline::Timeline;
use crate::tracker::{Piece, Raw, Tiles, Tracker};
use crate::{Error, Kind, Result, Setup, saves};

/// Any of the seven games, with undo, saves and animation. A move is its text.
///
/// Each tile has an id, which it keeps through all events. After a change that comes without events,
/// such as an undo, all tiles have new ones.
pub struct Game {
    kind: Kind,
    rules: Box<dyn Rules>,
    tiles: Tiles,
    tracker: Tracker,
    timeline: Option<Timeline>,
}

impl Game {
    /// Starts a game.
    ///
    /// # Errors
    /// If the level is faulty, or the player brings what the game does not have.
    pub fn start(setup: &Setup<'_>) -> Result<Self> {
        (setup.engine.start)(setup)
    }

    pub(crate) fn start_as<G: Hosted>(setup: &Setup<'_>) -> Result<Self> {
        Ok(Self::of(setup.engine.kind, Box::new(setup.choose::<G>()?.start()?)))
    }

    /// Resumes a [save](Self::save) of any game. The work is bounded unless it `is_trusted`.
    ///
    /// # Errors
    /// If the save is damaged, or does not replay.
    pub fn load(save: &str, is_trusted: bool) -> Result<Self> {
        saves::kind_of(save)?.engine().load(save, is_trusted)
    }

    pub(crate) fn load_as<G: Hosted>(kind: Kind, save: &str, is_trusted: bool) -> Result<Self> {
        let record: Record<G> = saves::read::<G, _>(save)?;
        let replayed = if is_trusted { record.replay_within(u64::MAX) } else { record.replay() };
        Ok(Self::of(kind, Box::new(replayed.map_err(|error| saves::refusal(&error))?)))
    }

    fn of(kind: Kind, rules: Box<dyn Rules>) -> Self {
        let mut tiles = Tiles::default();
        tiles.screen = rules.screen();
        Self { kind, rules, tiles, tracker: Tracker::default(), timeline: None }
    }

    /// The setup and the moves, as JSON.
    ///
    /// # Errors
    /// If that is too large to be loaded again.
    pub fn save(&self) -> Result<String> {
        self.rules.save()
    }

    /// Which game it is.
    pub const fn kind(&self) -> Kind {
        self.kind
    }

    /// Whether it goes on.
    pub fn status(&self) -> Status {
        self.rules.status()
    }

    /// The score so far.
    pub fn score(&self) -> i64 {
        self.rules.score()
    }

    /// The cells of all its screens. Its memory is in proportion to them.
    pub fn weight(&self) -> usize {
        self.rules.weight()
    }

    /// All its counters.
    pub fn state(&mut self) -> State {
        self.rules.state(&mut self.tiles)
    }

    /// The board at rest.
    pub fn view(&mut self) -> View {
        let layout = self.rules.layout();
        let placed = |Placed { layer, at, tile: Piece { id, tile }, .. }| {
            let [x, y] = self.rules.drawn_at(layout.centre(at).to_cells()).map(f64::from);
            data::Placed { id, layer: layer.into(), at: at.into(), centre: Point { x, y }, tile }
        };
        let tiles = pieces(&*self.rules, &mut self.tiles, &mut self.tracker);
        let mut view = View {
            layout: layout.into(),
            tiles: tiles.into_iter().map(placed).collect(),
            cells: Vec::new(),
            colours: Vec::new(),
            launcher: None,
        };
        self.rules.complete_view(&mut view);
        view
    }

    /// What an index stands for. That never changes within this game.
    ///
    /// # Errors
    /// If the game has not given out that index.
    pub fn tile(&self, index: TileIndex) -> Result<Tile> {
        let tile = self.tiles.get(index).and_then(|(screen, key)| self.rules.tile(screen, key));
        tile.ok_or_else(|| Error::argument(format!("the game has no tile {}", index.0)))
    }

    /// The moves worth telling apart, in a fixed order. Boosters are not listed.
    pub fn legal_moves(&self) -> Vec<String> {
        self.rules.legal_moves()
    }

    /// The moves that led to the game as it stands.
    pub fn played(&self) -> Vec<String> {
        self.rules.played()
    }

    /// The move that a player would see as best, found at once.
    pub fn hint(&self) -> Option<String> {
        self.rules.hint()
    }

    /// What a move would do at first, or `None` if it would be refused.
    ///
    /// # Errors
    /// If the text is no move.
    pub fn preview(&mut self, mv: &str) -> Result<Option<Preview>> {
        self.rules.preview(mv, &mut self.tiles)
    }

    /// In the bubble shooter: the shot that goes toward a point.
    ///
    /// # Errors
    /// If the point is not finite, and in any other game.
    pub fn aim(&self, target: Point) -> Result<String> {
        if !(target.x.is_finite() && target.y.is_finite()) {
            return Err(Error::argument("the target must be a point of finite numbers"));
        }
        self.rules.aim(target)
    }

    /// In link: the path after the pointer has come to a cell. Without a path, one begins there.
    /// Going back shortens it. It is `None` if the path cannot go there.
    ///
    /// # Errors
    /// If the text is no path, and in any other game.
    pub fn follow(&self, path: Option<&str>, to: Pos) -> Result<Option<String>> {
        self.rules.follow_path(path, to)
    }

    /// In sokoban: the steps that take the player to a cell, or a box that is `pushed`. They are one
    /// text, or `None` if there is no way or no step is needed.
    ///
    /// # Errors
    /// In any other game.
    pub fn route(&self, to: Pos, pushed: Option<Pos>) -> Result<Option<String>> {
        self.rules.route(to, pushed)
    }

    /// Plays a move, and gives its events. In sokoban the text may have several steps, which are
    /// then undone together.
    ///
    /// # Errors
    /// If the move is refused. Nothing has then changed.
    pub fn play(&mut self, mv: &str) -> Result<Vec<Event>> {
        self.name_tiles();
        let raw = self.rules.play(mv, Some(&mut self.tiles))?;
        Ok(self.follow_events(raw))
    }

    /// Like [`play`](Self::play) without events, which is faster.
    ///
    /// # Errors
    /// If the move is refused. Nothing has then changed.
    pub fn apply(&mut self, mv: &str) -> Result<()> {
        self.rules.play(mv, None)?;
        self.jumped();
        Ok(())
    }

    /// Takes back the last turn, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.rules.undo().then(|| self.jumped()).is_some()
    }

    /// Plays the next undone turn again and gives its events, if there is one.
    pub fn redo(&mut self) -> Option<Vec<Event>> {
        self.name_tiles();
        let raw = self.rules.redo(&mut self.tiles)?;
        Some(self.follow_events(raw))
    }

    /// Undoes or redoes until this many moves are played, or all that there are. Says whether that
    /// has changed anything.
    pub fn seek(&mut self, played: usize) -> bool {
        self.rules.seek(played).then(|| self.jumped()).is_some()
    }

    #[cfg(feature = "workshop")]
    pub(crate) fn search(
        &self,
        aim: Option<crate::data::Aim>,
    ) -> crate::tools::Started<crate::data::Plan> {
        self.rules.search(aim)
    }

    fn name_tiles(&mut self) {
        if !self.tracker.knows_ids() {
            self.pieces();
        }
    }

    fn pieces(&mut self) -> Vec<Placed<Piece>> {
        pieces(&*self.rules, &mut self.tiles, &mut self.tracker)
    }

    fn follow_events(&mut self, raw: Vec<Raw>) -> Vec<Event> {
        let Some(timeline) = &mut self.timeline else { return self.tracker.follow(raw) };
        let events = self.tracker.follow(raw.clone());
        timeline.append(raw, &events);
        events
    }

    /// The board has changed without events.
    fn jumped(&mut self) {
        self.tracker.forget();
        self.tiles.screen = self.rules.screen();
        if let Some(timeline) = &mut self.timeline {
            let tiles = pieces(&*self.rules, &mut self.tiles, &mut self.tracker);
            timeline.reset(self.rules.layout(), tiles);
        }
    }
}

/// The tiles from the lowest layer up, and in reading order within each.
fn in_order(rules: &dyn Rules, tiles: &mut Tiles) -> Vec<Placed<TileIndex>> {
    let mut placed = rules.placed(tiles);
    tiny_sort::unstable::sort_by_key(&mut placed, |it| (it.layer, it.at));
    placed
}

fn pieces(rules: &dyn Rules, tiles: &mut Tiles, tracker: &mut Tracker) -> Vec<Placed<Piece>> {
    let placed = in_order(rules, tiles);
    if !tracker.knows_ids() {
        tracker.name(&placed, &[]);
    }
    let piece = |Placed { layer, at, tile, .. }| {
        Placed::new(layer, at, Piece { id: tracker.id(layer, at), tile })
    };
    placed.into_iter().map(piece).collect()
}

/// The copy has the same history and the same ids, but is not animated.
impl Clone for Game {
    fn clone(&self) -> Self {
        let (tiles, tracker) = (self.tiles.clone(), self.tracker.clone());
        Self { kind: self.kind, rules: self.rules.copy(), tiles, tracker, timeline: None }
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Game");
        fields.field("kind", &self.kind).field("status", &self.status());
        fields.field("score", &self.score()).finish_non_exhaustive()
    }
}
