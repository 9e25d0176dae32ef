//! What match-3, collapse and link share: levels, boosters, and counters that follow the animation.
//! Each of those supplies only its [`Way`] to play.

mod captions;
mod figure;
mod files;
mod fixtures;
mod lessons;
mod picture;
mod specials;

use std::fmt::Display;
use std::str::FromStr;

use macroquad::prelude::KeyCode;
use tilefall::cascade::{self, Booster, Input, Move, MoveError, Note, Phase, Puzzle, Setup, Tile};
use tilefall::play::{Session, Timeline};
use tilefall::{Event, Pos};

use crate::art::{Art, hue};
use crate::board::{Board, centre};
use crate::cabinet::{Controls, Gesture, Host, Marks, Moment, TimelineOf};
use crate::effects::{Effects, Stir};
use crate::hint::Hint;
use crate::wording::Line;

pub type PuzzleOf<W> = Puzzle<<W as Way>::Input>;
/// A swap, a tap or a path.
pub type PlayOf<W> = <<W as Way>::Input as Input>::Move;

/// One way to play levels, and what the player holds while making a move.
pub trait Way: Default + 'static {
    type Input: Input<Move: Display + FromStr<Err: Display>>;

    const TITLE: &str;
    const MOTTO: &str;
    const HELP: &str;
    /// What clears tiles: a match, a group or a path.
    const CLEAR: &str;
    /// How the player sets off a special.
    const FIRING: &str;
    /// Whether tiles clear by lining up, so that shapes make the specials. Otherwise sizes do.
    const MATCHES_LINES: bool = false;
    /// Whether a special is always fired by a tap, and so needs no colour to be cleared by.
    const TAPS_SPECIALS: bool = false;
    const EMBLEM: [Art; 3];
    /// The picture of a plain tile of each hue.
    const TILE: fn(usize) -> Art;
    /// Its level files.
    const LEVELS: &[&str];

    fn take(
        &mut self,
        game: &PuzzleOf<Self>,
        gesture: Gesture,
    ) -> Result<Option<Move<PlayOf<Self>>>, MoveError>;

    fn draw_over(&self, game: &PuzzleOf<Self>, board: &Board, marks: Marks<PlayOf<Self>>);

    /// The rules of this level that belong to the way to play.
    fn lessons(game: &PuzzleOf<Self>) -> Vec<Line>;

    /// See [`Controls::objection`].
    fn objection(_timeline: &Timeline<Tile, Note>, _mv: PlayOf<Self>) -> Option<&'static str> {
        None
    }

    /// Whether the player is in the middle of a move.
    fn is_busy(&self) -> bool {
        false
    }

    fn held_cursor(&self) -> Option<Pos> {
        None
    }

    fn rebuff(_mv: PlayOf<Self>, _reason: &MoveError) -> Vec<Event<Tile, Note>> {
        Vec::new()
    }
}

pub struct LevelGame<W> {
    way: W,
    holds_hammer: bool,
    /// These two are as far as the animation has come. Each goal has what is done, and needed.
    goals: Vec<[u64; 2]>,
    moves_left: Option<u32>,
    /// The points that the finale added.
    bonus: i64,
    /// The hue of the clear that the animation has reached.
    clearing: usize,
}

const BOOSTERS: [(Booster, &str, KeyCode); 3] = [
    (Booster::Hammer, "Hammer", KeyCode::B),
    (Booster::Shuffle, "Shuffle", KeyCode::S),
    (Booster::Extra, "Moves", KeyCode::E),
];

fn stock(boosters: cascade::Boosters, booster: Booster) -> u32 {
    match booster {
        Booster::Hammer => boosters.hammer,
        Booster::Shuffle => boosters.shuffle,
        _ => boosters.extra,
    }
}

impl<W: Way> LevelGame<W> {
    /// A booster's key claims one if none is in stock, and else uses one.
    fn boost(
        &mut self,
        game: &PuzzleOf<W>,
        booster: Booster,
    ) -> Result<Option<Move<PlayOf<W>>>, MoveError> {
        let held_hammer = std::mem::take(&mut self.holds_hammer);
        self.way = W::default();
        match (booster, stock(game.boosters(), booster), stock(game.board().grants(), booster)) {
            (Booster::Extra, ..) if game.phase() == Phase::Offer && game.board().offers() > 0 => {
                Ok(Some(Move::Extra))
            }
            (_, 0, 0) => Err(MoveError::OutOfStock),
            (_, 0, _) => Ok(Some(Move::Grant(booster))),
            (Booster::Hammer, ..) => {
                self.holds_hammer = !held_hammer;
                Ok(None)
            }
            (Booster::Shuffle, ..) => Ok(Some(Move::Shuffle)),
            _ => Ok(Some(Move::Extra)),
        }
    }
}

impl<W: Way> Host for LevelGame<W> {
    type Game = PuzzleOf<W>;

    fn levels(seed: u64) -> Vec<(String, Setup)> {
        files::levels(W::LEVELS).into_iter().map(|(name, setup)| (name, setup.seed(seed))).collect()
    }

    fn fault() -> Option<String> {
        files::fault()
    }

    fn new(game: &Self::Game) -> Self {
        let goals = game.goals().map(|progress| [progress.done, progress.needed]).collect();
        Self {
            way: W::default(),
            holds_hammer: false,
            goals,
            moves_left: game.moves_left(),
            bonus: 0,
            clearing: 0,
        }
    }

    fn hint(game: &Self::Game) -> Hint<Self::Game> {
        Hint::known(game.hint())
    }

    fn played(&mut self, game: &Self::Game, events: &[Event<Tile, Note>]) {
        (self.moves_left, self.holds_hammer) = (game.moves_left(), false);
        let mut is_finale = false;
        for event in events {
            match *event {
                // The game has spent the spare moves already, but the player has yet to see that.
                Event::Note(Note::Finale { moves, .. }) => {
                    (self.moves_left, is_finale) = (Some(moves), true)
                }
                Event::Points { points, .. } if is_finale => self.bonus += points,
                _ => {}
            }
        }
    }

    fn cue(&mut self, event: &Event<Tile, Note>, effects: &mut Effects) {
        let Event::Note(note) = *event else { return };
        match note {
            Note::GoalProgress { index, done, needed, .. } => self.goals[index] = [done, needed],
            Note::SpareMove { left, .. } => self.moves_left = Some(left),
            Note::Homed { from, to, .. } => effects.trail(centre(from), centre(to)),
            Note::Advanced { index, at, .. } => effects.stir(centre(at), Stir::Counts(index)),
            Note::Withstood { layer, at, .. } => effects.stir(centre(at), Stir::Shakes(layer)),
            Note::Matched { colour, .. } | Note::Cleared { colour, .. } => {
                self.clearing = hue(colour)
            }
            Note::Formed { from, to, .. } => {
                effects.stir(centre(from), Stir::Gathers(W::TILE(self.clearing), centre(to)));
            }
            Note::Finale { .. } => effects.announce("Finale!"),
            Note::Reshuffled | Note::Redealt => effects.announce("Shuffling"),
            _ => {}
        }
    }
}

impl<W: Way> Controls for LevelGame<W> {
    fn moves_for(
        &mut self,
        game: &Self::Game,
        gesture: Gesture,
        _: Moment,
    ) -> Result<Vec<Move<PlayOf<W>>>, String> {
        let is_its_key =
            |booster: &(_, _, _)| matches!(gesture, Gesture::Key(key) if key == booster.2);
        let mv = match (BOOSTERS.into_iter().find(is_its_key), gesture) {
            (Some((booster, ..)), _) => self.boost(game, booster),
            (_, Gesture::Key(KeyCode::Q)) if game.phase().is_waiting() => Ok(Some(Move::GiveUp)),
            _ if game.phase() == Phase::Offer => Ok(None),
            (_, Gesture::Select(at)) if self.holds_hammer => Ok(Some(Move::Hammer(at))),
            _ if self.holds_hammer => Ok(None),
            _ => self.way.take(game, gesture),
        };
        // "Play on" is one answer, also where its booster has to be claimed first.
        if matches!(mv, Ok(Some(Move::Grant(Booster::Extra)))) && game.phase() == Phase::Offer {
            return Ok(vec![Move::Grant(Booster::Extra), Move::Extra]);
        }
        mv.map(Vec::from_iter).map_err(|refusal| captions::explain::<W>(game, &refusal))
    }

    fn objection(
        _: &Self::Game,
        timeline: &TimelineOf<Self>,
        mv: Move<PlayOf<W>>,
    ) -> Option<&'static str> {
        let Move::Play(mv) = mv else { return None };
        W::objection(timeline, mv)
    }

    fn cancel(&mut self) -> bool {
        std::mem::take(&mut self.holds_hammer) | std::mem::take(&mut self.way).is_busy()
    }

    fn held_cursor(&self) -> Option<Pos> {
        self.way.held_cursor()
    }

    /// A booster that is used up keeps its button, so that the others stay where they are.
    fn buttons(session: &Session<Self::Game>) -> Vec<(String, KeyCode)> {
        let (level, board) = (&session.setup().level, session.game().board());
        let offered = BOOSTERS
            .into_iter()
            .filter(|&(it, ..)| stock(level.boosters, it) + stock(level.grants, it) > 0);
        let label = |booster, name: &str| match (
            stock(board.boosters(), booster),
            stock(board.grants(), booster),
        ) {
            (0, 1..) => format!("Claim {}", name.to_lowercase()),
            (left, _) if booster == Booster::Extra => {
                format!("+{} moves ×{left}", level.rules.extra_moves)
            }
            (left, _) => format!("{name} ×{left}"),
        };
        let give_up =
            (session.game().phase() == Phase::Stuck).then(|| ("Give up".into(), KeyCode::Q));
        offered.map(|(booster, name, key)| (label(booster, name), key)).chain(give_up).collect()
    }
}
