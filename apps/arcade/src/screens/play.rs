//! The screen of a game in play, and the cards that come over it.

use std::error::Error;
use std::time::Duration;

use macroquad::prelude::{KeyCode, WHITE};
use tilefall::game::Recordable;
use tilefall::play::{Entry, Record};
use tilefall::{Pos, View};

use super::card::Card;
use super::hud::Hud;
use super::levels::Levels;
use super::pointer::{Pointer, cell_meant};
use super::sprites::draw_sprites;
use super::{Screen, briefing, ending, ranking};
use crate::art::Art;
use crate::board::{Board, Camera, cell_at, centre};
use crate::cabinet::{Cabinet, Gesture, Marks, Timing};
use crate::input::{Input, arrow};
use crate::round::Round;
use crate::shelf::Shelf;
use crate::ui::Ui;

const KEPT: &str = "Resume brings back the game that you left.";

/// A card that comes unasked, once the board rests.
enum Prompt {
    Question(Card),
    Ending(Card),
}

pub struct Play<C: Cabinet> {
    round: Round<C>,
    shelf: Shelf<C::Game>,
    /// The round's changes and seconds when it was last put on the shelf.
    shelved: (u64, u64),
    /// Whether the player has been told that storing fails.
    has_warned: bool,
    name: String,
    level: usize,
    level_count: usize,
    seed: u64,
    /// Cards to read and put away, the topmost last.
    notices: Vec<Card>,
    prompt: Option<Prompt>,
    /// This round's place in the high scores.
    entry: Option<Entry<C::Game>>,
    camera: Option<Camera>,
    pointer: Pointer,
    /// The keyboard's place.
    cursor: Option<Pos>,
}

impl<C: Cabinet> Play<C> {
    pub fn new(level: usize, seed: u64, is_briefed: bool) -> Result<Self, Box<dyn Error>> {
        let levels = C::levels(seed);
        let level_count = levels.len();
        let (name, setup) = levels.into_iter().nth(level).ok_or("There is no such level.")?;
        let mut play = Self {
            round: Round::new(&Record::new(setup, Vec::new()))?,
            shelf: Shelf::open(&name, None),
            shelved: (0, 0),
            has_warned: false,
            name,
            level,
            level_count,
            seed,
            notices: Vec::new(),
            prompt: None,
            entry: None,
            camera: None,
            pointer: Pointer::default(),
            cursor: None,
        };
        if is_briefed {
            play.show_goal();
        } else if play.shelf.next().is_some() {
            play.round.say(KEPT);
        }
        Ok(play)
    }

    /// The same level with another game: one off the shelf, or a new one if it has no moves.
    fn switch_to(&mut self, record: Record<C::Game>) -> Option<Box<dyn Screen>> {
        let next = Round::new(&record).and_then(|mut round| {
            let shelf = Shelf::open(&self.name, round.has_moves().then_some(record));
            if !round.has_moves() && shelf.next().is_some() {
                round.say(KEPT);
            }
            Ok(Self { round, shelf, ..Self::new(self.level, self.seed, false)? })
        });
        match next {
            Ok(next) => return Some(Box::new(next)),
            Err(fault) => self.round.say(format!("That game does not open: {fault}.")),
        }
        self.notices.clear();
        None
    }

    fn show_goal(&mut self) {
        self.notices.push(briefing::card(&self.name, self.level, &self.round, self.shelf.next()));
    }

    /// Stores the game after each change, and each second if its time counts.
    fn update_shelf(&mut self) {
        let seconds = if C::timing(self.round.game()) == Timing::None {
            0
        } else {
            self.round.clock.as_secs()
        };
        let state = (self.round.changes, seconds);
        if std::mem::replace(&mut self.shelved, state) != state
            && let Err(error) = self.shelf.keep(self.round.unfinished())
            && !std::mem::replace(&mut self.has_warned, true)
        {
            self.round.say(format!("This game is not saved: {error}."));
        }
    }

    /// The card that is shown, if any.
    fn card(&self) -> Option<&Card> {
        let prompt = self.prompt.as_ref().filter(|_| self.round.timeline.is_finished());
        self.notices.last().or(prompt.map(|(Prompt::Question(card) | Prompt::Ending(card))| card))
    }

    fn card_mut(&mut self) -> Option<&mut Card> {
        let prompt = self.prompt.as_mut().filter(|_| self.round.timeline.is_finished());
        self.notices
            .last_mut()
            .or(prompt.map(|(Prompt::Question(card) | Prompt::Ending(card))| card))
    }

    /// Gives the key that an input stands for on the card, if it gets past that.
    fn through_card(&mut self, input: Input) -> Option<KeyCode> {
        let is_tap = matches!(input, Input::Press(_) | Input::Key(KeyCode::Enter | KeyCode::Space));
        if let Some(notice) = self.notices.last() {
            match input {
                Input::Key(key) if key != KeyCode::Enter && notice.has_button(key) => {
                    return Some(key);
                }
                Input::Key(KeyCode::Escape) if notice.has_button(KeyCode::L) => {
                    return Some(KeyCode::L);
                }
                Input::Press(_) | Input::Key(_) => drop(self.notices.pop()),
                _ => {}
            }
            return None;
        }
        let prompt = self.card_mut()?;
        match input {
            _ if is_tap && prompt.is_waiting() => prompt.wait_for_pause(),
            Input::Key(_) if is_tap => return prompt.buttons.last().map(|&(_, key)| key),
            Input::Key(key) => return Some(key),
            _ => {}
        }
        None
    }

    fn key(&mut self, key: KeyCode) -> Option<Box<dyn Screen>> {
        match key {
            // A slip of the finger must not throw away a game.
            KeyCode::Escape
                if self.round.cabinet.cancel()
                    || matches!(self.prompt, Some(Prompt::Question(_))) => {}
            KeyCode::M => self.notices.last_mut().into_iter().for_each(Card::turn_page),
            KeyCode::Escape | KeyCode::L => {
                return Some(Box::new(Levels::<C>::new(Some(self.level))));
            }
            KeyCode::R => {
                return self.switch_to(Record::new(self.round.session.setup().clone(), Vec::new()));
            }
            KeyCode::C => return self.switch_to(self.shelf.next()?.clone()),
            KeyCode::N if C::IS_SEEDED => {
                return Some(Levels::<C>::open(self.level, self.seed.wrapping_add(1), false));
            }
            KeyCode::PageDown if self.level + 1 < self.level_count => {
                return Some(Levels::<C>::start(self.level + 1));
            }
            KeyCode::G => self.show_goal(),
            KeyCode::T => self.notices.push(ranking::card::<C>(&self.name)),
            KeyCode::U => {
                self.pointer.cancel(&mut self.round);
                self.round.undo();
            }
            KeyCode::H => self.round.ask_for_hint(),
            _ => self.steer(key),
        }
        None
    }

    /// Moves the cursor, or gives the key to the game.
    fn steer(&mut self, key: KeyCode) {
        let (layout, middle) = (self.round.game().layout(), cell_at(self.round.area().center()));
        let is_select = C::HAS_CURSOR && matches!(key, KeyCode::Space | KeyCode::Enter);
        let gesture = match (arrow(key), self.marked_place()) {
            (Some(way), place) => {
                let step = |cell| if layout.contains(cell + way) { cell + way } else { cell };
                self.cursor = Some(place.map_or(middle, step));
                self.pointer.cancel(&mut self.round);
                Some(Gesture::Arrow(way))
            }
            (_, Some(place)) if is_select => {
                cell_meant(&self.round, centre(place)).map(Gesture::Select)
            }
            (_, None) if is_select => return self.cursor = Some(middle),
            _ => Some(Gesture::Key(key)),
        };
        gesture.into_iter().for_each(|gesture| self.round.act(gesture));
        self.cursor = self.round.cabinet.held_cursor().or(self.cursor);
    }

    /// The cell under the mouse, or else the keyboard's.
    fn marked_place(&self) -> Option<Pos> {
        let place = self.pointer.at.map(cell_at).or(self.cursor);
        place.filter(|&cell| C::HAS_CURSOR && self.round.game().layout().contains(cell))
    }

    /// Keeps the prompt in step with the game. A result is stored at once, so that it counts even if
    /// the player leaves before the last tiles have fallen.
    fn update_prompt(&mut self) {
        let (is_over, question) = (self.round.is_over(), C::question(self.round.game()));
        match (&self.prompt, question) {
            (Some(Prompt::Ending(_)), _) if is_over => {}
            _ if is_over => {
                let has_next = self.level + 1 < self.level_count;
                let card = ending::finish(&self.name, &self.round, &mut self.entry, has_next);
                self.prompt = Some(Prompt::Ending(card));
            }
            (Some(Prompt::Question(_)), Some(_)) => {}
            (_, question) => self.prompt = question.map(|it| Prompt::Question(Card::asking(it))),
        }
    }

    fn draw_board(&mut self, ui: &Ui, camera: Camera) {
        let is_ready = self.round.timeline.is_settled() && !self.round.is_over();
        let (place, hint) = (self.marked_place(), self.round.advice());
        let marks = Marks { cursor: place.filter(|_| is_ready), hint: hint.filter(|_| is_ready) };
        let board = Board { ui, camera, moving: self.round.moving_tiles().collect() };
        let Round { cabinet, session, timeline, effects, .. } = &mut self.round;
        let game = session.game();
        cabinet.draw_under(game, &board, timeline.ceiling());
        draw_sprites(cabinet, game, timeline, effects, &board);
        if let Some(cell) = place {
            board.stamp(Art::Frame, centre(cell), 1.0, 0.0, WHITE.with_alpha(0.45));
        }
        cabinet.draw_over(game, &board, marks);
        effects.draw(&board);
    }
}

impl<C: Cabinet> Screen for Play<C> {
    fn handle(&mut self, input: Input) -> Option<Box<dyn Screen>> {
        let input = match self.card() {
            Some(_) => {
                self.pointer.cancel(&mut self.round);
                Input::Key(self.through_card(input)?)
            }
            None => input,
        };
        let (round, mut next) = (&mut self.round, None);
        match (input, self.camera) {
            (Input::Key(key), _) => next = self.key(key),
            (Input::Point(at), Some(camera)) => self.pointer.point(round, camera.to_cells(at)),
            (Input::Press(at), Some(camera)) => {
                self.cursor = None;
                self.pointer.press(round, camera.to_cells(at));
            }
            (Input::Release(at), Some(camera)) => self.pointer.release(round, camera.to_cells(at)),
            (Input::Cancel, _) => self.pointer.cancel(round),
            _ => {}
        }
        self.update_prompt();
        self.update_shelf();
        next
    }

    fn update(&mut self, elapsed: Duration) {
        self.card_mut().into_iter().for_each(|card| card.update(elapsed.as_secs_f32()));
        self.round.update(elapsed);
        self.round.has_begun |= self.notices.is_empty();
        self.update_prompt();
        self.update_shelf();
    }

    fn draw(&mut self, ui: &mut Ui) {
        let hud = Hud::of(&self.name, &self.round, self.shelf.next().is_some());
        let camera = hud.draw(ui, self.round.area(), C::ROW_HEIGHT);
        (self.camera, ui.camera) = (Some(camera), Some(camera));
        self.draw_board(ui, camera);
        if let Some(card) = self.card() {
            card.draw(ui);
        }
    }

    fn describe(&self) -> Option<String> {
        if let Some(card) = self.card() {
            return Some(card.describe());
        }
        let round = Some(&self.round).filter(|round| round.timeline.is_finished())?;
        let mut parts = vec![C::TITLE.into(), self.name.clone()];
        parts.push(format!("Played: {}", round.session.played().len()));
        // A clock that spoke every second would drown the rest.
        let clock = Duration::from_secs(round.clock.as_secs() / 10 * 10);
        let stats = round.cabinet.stats(round.game(), round.score, clock);
        parts.extend(stats.iter().map(|stat| format!("{}: {}", stat.label, stat.value)));
        // Someone who cannot see the board needs the coordinates.
        parts.extend(self.marked_place().map(|cell| format!("Cursor: {cell}")));
        parts.extend(round.advice().map(|mv| format!("Hint: {mv}")));
        parts.extend(round.news());
        Some(parts.join(". "))
    }

    fn route(&self) -> String {
        format!("{}/{}", <C::Game>::NAME, self.level + 1)
    }

    fn has_card(&self) -> bool {
        self.card().is_some()
    }
}
