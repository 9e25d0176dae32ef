//! The running game.

use alloc::vec::Vec;

use super::engine::{Arsenal, Board, Dealer, Events, Opening, Supply, Tally, Wave, WaveScratch};
use super::level::Plan;
use super::{
    Boosters, Goal, Matcher, Move, MoveError, Note, Progress, Scoring, Setup, SetupError, Special,
    SpecialId, Tile,
};
use crate::event::{Event, Layer, Layout, Placed, Sink, relay};
use crate::game::{Game, Recordable, Rng, Score, Scratch, Status, View};
use crate::grid::{Grid, Pos};

/// A game of match-3.
///
/// A swap's steps are the swap itself and then, for each wave: the matches, each generation of
/// blasts, and the falls. After every move the board is at rest, with no match and with a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match3 {
    pub(super) board: Board,
    arsenal: Arsenal,
    supply: Supply,
    numbers: Numbers,
    goals: Vec<Goal>,
    tally: Tally,
    moves_left: Option<u32>,
    boosters: Boosters,
    pub(super) rng: Rng,
    score: Score,
    status: Status,
    work: Scratch<Work>,
}

/// The rules that are not tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Numbers {
    scoring: Scoring,
    extra_moves: u32,
    max_waves: u32,
    max_deals: u32,
}

#[derive(Default)]
struct Work {
    matcher: Matcher,
    wave: WaveScratch,
    dealer: Dealer,
}

impl Match3 {
    /// Starts a game. A drawn board without a move is reshuffled.
    ///
    /// # Errors
    /// If the level is not valid, or no playable start is found.
    pub fn new(Setup { level, seed }: Setup) -> Result<Self, SetupError> {
        let Plan { mut board, random, arsenal, supply } = Plan::new(&level)?;
        let (rules, mut rng, mut work) = (level.rules, Rng::new(seed), Work::default());
        let is_playable = if random.is_empty() {
            board.has_swap() || work.dealer.shuffle(&mut board, rules.max_deals, &mut rng, &mut ())
        } else {
            work.dealer.deal(
                &mut board,
                random.into_iter(),
                supply.palette(),
                rules.max_deals,
                &mut rng,
            )
        };
        if !is_playable {
            return Err(SetupError::Unplayable);
        }
        work.matcher.reserve(&board.tiles);
        work.wave.reset(&board);
        work.dealer.reserve(board.tiles.len());
        let max_waves = board.affordable(rules.max_waves);
        Ok(Self {
            tally: Tally::new(&board),
            board,
            arsenal,
            supply,
            numbers: Numbers {
                scoring: rules.scoring,
                extra_moves: rules.extra_moves,
                max_waves,
                max_deals: rules.max_deals,
            },
            goals: level.goals,
            moves_left: level.moves,
            boosters: level.boosters,
            rng,
            score: Score::default(),
            status: Status::Playing,
            work: Scratch(work),
        })
    }

    /// The tile, item, crate or wall in each cell. Holes are empty.
    pub const fn cells(&self) -> &Grid<Option<Tile>> {
        &self.board.tiles
    }

    /// Whether `at` is a hole.
    pub fn is_hole(&self, at: Pos) -> bool {
        self.board.ground.get(at).is_some_and(|ground| ground.is_hole)
    }

    /// Whether an item at rest leaves the board at `at`.
    pub fn is_exit(&self, at: Pos) -> bool {
        self.board.ground.get(at).is_some_and(|ground| ground.is_exit)
    }

    /// The hit points of the jelly under `at`, or 0.
    pub fn jelly_at(&self, at: Pos) -> u8 {
        self.board.ground.get(at).map_or(0, |ground| ground.jelly)
    }

    /// The hit points of the cover over `at`, or 0.
    pub fn cover_at(&self, at: Pos) -> u8 {
        self.board.ground.get(at).map_or(0, |ground| ground.cover)
    }

    /// The name and blasts of a kind of special, if this game has it.
    pub fn special(&self, kind: SpecialId) -> Option<&Special> {
        self.arsenal.get(kind)
    }

    /// How far each of the level's goals has come, in their order.
    pub fn goals(&self) -> impl ExactSizeIterator<Item = Progress> + Clone {
        self.goals.iter().map(|goal| self.tally.progress(goal, self.score.get()))
    }

    /// The swaps that are left, if the level has a limit.
    pub const fn moves_left(&self) -> Option<u32> {
        self.moves_left
    }

    /// The boosters that are left.
    pub const fn boosters(&self) -> Boosters {
        self.boosters
    }

    fn swap(
        &mut self,
        from: Pos,
        to: Pos,
        events: &mut (impl Events + ?Sized),
    ) -> Result<bool, MoveError> {
        self.board.check_swap(from, to)?;
        self.board.tiles.swap(from, to);
        events.emit(Event::Move { layer: Layer::TILE, from, to });
        events.emit(Event::Move { layer: Layer::TILE, from: to, to: from });
        self.moves_left = self.moves_left.map(|moves| moves - 1);
        Ok(self.cascade(Opening::Swap { from, to }, events))
    }

    fn hammer(&mut self, at: Pos, events: &mut (impl Events + ?Sized)) -> Result<bool, MoveError> {
        let left = self.boosters.hammer.checked_sub(1).ok_or(MoveError::OutOfStock)?;
        let tile = self.board.tiles.get(at).ok_or(MoveError::Outside { at })?;
        let is_breakable =
            matches!(tile, Some(Tile::Plain(_) | Tile::Special(..) | Tile::Crate(_)));
        if !is_breakable && self.jelly_at(at) == 0 && self.cover_at(at) == 0 {
            return Err(MoveError::NothingToBreak { at });
        }
        self.boosters.hammer = left;
        Ok(self.cascade(Opening::Hammer(at), events))
    }

    fn shuffle(&mut self, events: &mut (impl Events + ?Sized)) -> Result<(), MoveError> {
        let left = self.boosters.shuffle.checked_sub(1).ok_or(MoveError::OutOfStock)?;
        let mut rng = self.rng.clone();
        if !self.work.0.dealer.shuffle(&mut self.board, self.numbers.max_deals, &mut rng, events) {
            return Err(MoveError::CannotShuffle);
        }
        (self.rng, self.boosters.shuffle) = (rng, left);
        Ok(())
    }

    fn extend(&mut self) -> Result<(), MoveError> {
        let left = self.boosters.extra.checked_sub(1).ok_or(MoveError::OutOfStock)?;
        let moves = self.moves_left.ok_or(MoveError::NoMoveLimit)?;
        (self.moves_left, self.boosters.extra) =
            (Some(moves.saturating_add(self.numbers.extra_moves)), left);
        Ok(())
    }

    /// Runs waves until the board is at rest, and says whether that was within the limit.
    fn cascade<S: Events + ?Sized>(&mut self, opening: Opening, events: &mut S) -> bool {
        let Self { board, arsenal, supply, tally, rng, score, work: Scratch(work), .. } = self;
        work.matcher = core::mem::take(&mut work.matcher).with_squares(board.squares);
        let mut opening = Some(opening);
        for number in 1.. {
            let matches = board.matches(&mut work.matcher);
            let has_leaving_item = || {
                tally.items_on_board > 0
                    && board.tiles.positions().any(|at| board.has_leaving_item(at))
            };
            if opening.is_none() && matches.len() == 0 && !has_leaving_item() {
                return true;
            }
            if number > self.numbers.max_waves {
                break;
            }
            let (scoring, scratch) = (self.numbers.scoring, &mut work.wave);
            Wave { number, scoring, board, arsenal, tally, score, scratch, events, earned: 0 }
                .run(opening.take(), matches);
            let new_tile = |spawner| supply.draw(spawner, &mut tally.items_on_board, arsenal, rng);
            board.settle(new_tile, &mut relay(events, |tile| tile));
        }
        false
    }

    /// Makes sure that the board has no match and has a move, and says whether it could.
    fn make_playable(&mut self, is_at_rest: bool, events: &mut (impl Events + ?Sized)) -> bool {
        let Self { board, rng, supply, work: Scratch(Work { dealer, .. }), .. } = self;
        let rounds = self.numbers.max_deals;
        if !is_at_rest {
            events.emit(Event::Step);
            events.emit(Event::Note(Note::CascadeLimit));
            return dealer.redeal(board, supply.palette(), rounds, rng, events);
        }
        // In a level without refill the tiles are the puzzle, so they are never replaced.
        board.has_swap()
            || dealer.shuffle(board, rounds, rng, events)
            || supply.refills() && dealer.redeal(board, supply.palette(), rounds, rng, events)
    }

    /// A bit for each goal that is met.
    fn met_goals(&self) -> u64 {
        self.goals()
            .enumerate()
            .fold(0, |met, (index, goal)| met | u64::from(goal.is_met()) << index)
    }

    fn judge(&mut self, met_before: u64, is_at_rest: bool, events: &mut (impl Events + ?Sized)) {
        let (met, is_spent) = (self.met_goals(), self.moves_left == Some(0));
        let is_won =
            met.count_ones() as usize == self.goals.len() && (is_spent || !self.goals.is_empty());
        // A finished game needs no further move, so its board is only dealt anew to end a cascade.
        let is_playable =
            is_at_rest && (is_won || is_spent) || self.make_playable(is_at_rest, events);
        events.emit(Event::Step);
        for index in (0..self.goals.len()).filter(|index| (met & !met_before) >> index & 1 == 1) {
            events.emit(Event::Note(Note::GoalMet { index }));
        }
        if is_spent {
            events.emit(Event::Note(Note::OutOfMoves));
        } else if !is_playable && !is_won {
            events.emit(Event::Note(Note::Unplayable));
        }
        self.status = match is_won {
            true => Status::Won,
            false if is_spent || !is_playable => Status::Lost,
            false => Status::Playing,
        };
    }
}

impl Game for Match3 {
    type Move = Move;
    type Tile = Tile;
    type Note = Note;
    type Error = MoveError;

    /// Lists each swap once, in reading order, and a pair of specials both ways round, since
    /// their blast is centred where the moved one lands. Boosters are asides, and not listed.
    fn legal_moves(&self, out: &mut Vec<Move>) {
        out.clear();
        if self.status.is_over() {
            return;
        }
        self.board.swaps().for_each(|(from, to)| {
            out.push(Move::Swap { from, to });
            if [from, to].iter().all(|&at| matches!(self.board.tiles[at], Some(Tile::Special(..))))
            {
                out.push(Move::Swap { from: to, to: from });
            }
        });
    }

    fn play(
        &mut self,
        mv: Move,
        events: &mut (impl Sink<Event<Tile, Note>> + ?Sized),
    ) -> Result<(), MoveError> {
        let met_before = self.met_goals();
        let is_at_rest = match mv {
            _ if self.status.is_over() => return Err(MoveError::GameOver),
            Move::Swap { from, to } => self.swap(from, to, events)?,
            Move::Hammer(at) => self.hammer(at, events)?,
            Move::Shuffle => return self.shuffle(events),
            Move::Extra => return self.extend(),
        };
        self.judge(met_before, is_at_rest, events);
        Ok(())
    }

    fn status(&self) -> Status {
        self.status
    }

    fn score(&self) -> i64 {
        self.score.get()
    }

    fn is_aside(&self, mv: Move) -> bool {
        !matches!(mv, Move::Swap { .. })
    }
}

impl View for Match3 {
    fn layout(&self) -> Layout {
        Layout::from(&self.board.tiles)
    }

    fn tiles(&self) -> impl Iterator<Item = Placed<Tile>> {
        self.board.placed()
    }
}

impl Recordable for Match3 {
    const NAME: &'static str = "match3";

    type Setup = Setup;
    type SetupError = SetupError;

    fn start(setup: Setup) -> Result<Self, SetupError> {
        Self::new(setup)
    }

    fn cell_count(&self) -> usize {
        self.board.tiles.len()
    }
}
