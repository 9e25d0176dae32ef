//! The screen of a game in play: pixels become gestures, and the timeline's sprites pictures.

use std::error::Error;
use std::time::Duration;

use macroquad::prelude::{KeyCode, Vec2, WHITE};
use tilefall::{Direction, Game, Pos, View};

use super::Screen;
use super::ending::Ending;
use super::hud::Hud;
use super::levels::Levels;
use crate::art::Art;
use crate::board::{Board, Camera, cell_at, centre};
use crate::controls::{Controls, Gesture};
use crate::hint::Hint;
use crate::input::{Input, arrow};
use crate::platform;
use crate::round::Round;
use crate::ui::Ui;

pub struct Play<C: Controls> {
    round: Round<C>,
    level: usize,
    level_count: usize,
    name: String,
    ending: Option<Ending>,
    camera: Option<Camera>,
    cursor: Option<Pos>,
    /// Where the pointer went down, in columns and rows, for as long as it is down.
    pressed: Option<Vec2>,
    has_dragged: bool,
}

impl<C: Controls> Play<C> {
    pub fn new(level: usize) -> Result<Self, Box<dyn Error>> {
        let mut levels = C::levels(platform::seed());
        let level_count = levels.len();
        let (name, setup) = levels.swap_remove(level);
        let round = Round::new(setup)?;
        Ok(Self {
            round,
            level,
            level_count,
            name,
            ending: None,
            camera: None,
            cursor: None,
            pressed: None,
            has_dragged: false,
        })
    }

    fn has_next_level(&self) -> bool {
        self.ending.as_ref().is_some_and(|ending| ending.is_won)
            && self.level + 1 < self.level_count
    }

    fn on_board(&self, cell: Pos) -> Option<Pos> {
        self.round.game().layout().contains(cell).then_some(cell)
    }

    fn key(&mut self, key: KeyCode) {
        let middle = cell_at(C::area(self.round.game()).center());
        let gesture = match (arrow(key), key, self.cursor) {
            (Some(way), ..) => {
                self.cursor = Some(
                    self.cursor.map_or(middle, |cell| self.on_board(cell + way).unwrap_or(cell)),
                );
                Gesture::Arrow(way)
            }
            (_, KeyCode::Space | KeyCode::Enter, Some(cell)) if C::HAS_CURSOR => {
                Gesture::Select(cell)
            }
            _ => Gesture::Key(key),
        };
        self.round.act(gesture);
    }

    fn point(&mut self, at: Vec2) {
        self.cursor = self.on_board(cell_at(at));
        if self.pressed.is_some() || C::area(self.round.game()).contains(at) {
            self.round.act(Gesture::Point(at));
        }
        let Some(from) = self.pressed.filter(|_| !self.has_dragged) else { return };
        let along = |way: &Direction| (at - from).dot(way.delta().map(|n| n as f32).into());
        let way = Direction::ALL.into_iter().max_by(|a, b| along(a).total_cmp(&along(b)));
        if let Some(way) = way.filter(|way| along(way) > 0.45) {
            self.has_dragged = true;
            self.round.act(Gesture::Drag(cell_at(from), way));
        }
    }

    fn press(&mut self, at: Vec2) {
        self.point(at);
        if C::area(self.round.game()).contains(at) {
            (self.pressed, self.has_dragged) = (Some(at), false);
        }
        if let Some(cell) = self.cursor {
            self.round.act(Gesture::Select(cell));
        }
    }

    /// A line that goes before the help.
    fn news(&self) -> Option<String> {
        match (&self.round.refusal, &self.round.hint) {
            (Some(reason), _) => Some(format!("Not possible: {reason}")),
            (_, Hint::Thinking(_)) => Some("Thinking…".into()),
            (_, Hint::Plan(plan)) if plan.is_empty() => {
                Some("No way on was found: try Undo".into())
            }
            _ => None,
        }
    }

    fn buttons(&self) -> Vec<(String, KeyCode)> {
        let shared = [
            ("Hint", KeyCode::H),
            ("Undo", KeyCode::U),
            ("Restart", KeyCode::R),
            ("Levels", KeyCode::Escape),
        ];
        let shared = shared.into_iter().filter(|&(_, key)| C::HAS_UNDO || key != KeyCode::U);
        shared
            .map(|(label, key)| (label.into(), key))
            .chain(C::buttons(self.round.game()))
            .collect()
    }

    fn draw_board(&mut self, board: &Board) {
        let is_settled = self.round.is_settled();
        let Round { controls, session, timeline, effects, hint, .. } = &mut self.round;
        let game = session.game();
        controls.draw_under(game, board, timeline.ceiling());
        for sprite in timeline.sprites() {
            board.tile(
                C::look(sprite.tile),
                C::place(game, &sprite),
                sprite.motion,
                sprite.progress,
            );
        }
        if is_settled && !game.status().is_over() {
            if let Some(cell) = self.cursor.filter(|_| C::HAS_CURSOR) {
                board.stamp(Art::Frame, centre(cell), 1.0, 0.0, WHITE.with_alpha(0.45));
            }
            controls.draw_over(game, board, self.cursor, hint.next_move());
        }
        effects.draw(board);
    }
}

impl<C: Controls> Screen for Play<C> {
    fn handle(&mut self, input: Input) -> Option<Box<dyn Screen>> {
        match (input, self.camera) {
            (Input::Key(KeyCode::Escape), _) => {
                return Some(Box::new(Levels::<C>::new(self.level)));
            }
            (Input::Key(KeyCode::R), _) => return Some(Levels::<C>::open(self.level)),
            (Input::Key(KeyCode::Enter), _) if self.ending.is_some() => {
                return Some(Levels::<C>::open(self.level + usize::from(self.has_next_level())));
            }
            (Input::Key(KeyCode::U), _) => self.round.undo(),
            (Input::Key(KeyCode::H), _) => self.round.ask_for_hint(),
            (Input::Key(key), _) => self.key(key),
            (Input::Point(at), Some(camera)) => self.point(camera.to_cells(at)),
            (Input::Press(at), Some(camera)) => self.press(camera.to_cells(at)),
            (Input::Release(at), Some(camera)) if self.pressed.take().is_some() => {
                // A lifted finger points at nothing.
                self.cursor = None;
                self.round.act(Gesture::Release(camera.to_cells(at)));
            }
            _ => {}
        }
        None
    }

    fn update(&mut self, elapsed: Duration) {
        self.round.update(elapsed);
        if !self.round.game().status().is_over() {
            self.ending = None;
        } else if self.round.is_at_rest() {
            let ending = self.ending.get_or_insert_with(|| Ending::new(&self.name, &self.round));
            ending.age += elapsed.as_secs_f32();
        }
    }

    fn draw(&mut self, ui: &mut Ui) {
        let (news, game) = (self.news(), self.round.game());
        let hud = Hud {
            game: C::TITLE,
            level: &self.name,
            stats: C::stats(game, self.round.score, self.round.clock),
            buttons: self.buttons(),
            message: news.as_deref().unwrap_or(C::HELP),
            is_help: news.is_none(),
        };
        let camera = hud.draw(ui, C::area(game), C::ROW_HEIGHT);
        (self.camera, ui.camera) = (Some(camera), Some(camera));
        self.draw_board(&Board { ui, camera });
        if let Some(ending) = &self.ending {
            let mut buttons = vec![("Levels", KeyCode::Escape)];
            buttons.extend((C::HAS_UNDO && !ending.is_won).then_some(("Undo", KeyCode::U)));
            match self.has_next_level() {
                true => buttons.extend([("Again", KeyCode::R), ("Next", KeyCode::Enter)]),
                false => buttons.push(("Again", KeyCode::Enter)),
            }
            ending.draw(ui, &buttons);
        }
    }

    fn describe(&self) -> Option<String> {
        let round = Some(&self.round).filter(|round| round.is_at_rest())?;
        let mut parts = vec![C::TITLE.into(), self.name.clone()];
        parts.push(format!("Played: {}", round.session.played().len()));
        // A clock that spoke every second would drown the rest.
        let clock = Duration::from_secs(round.clock.as_secs() / 10 * 10);
        let stats = C::stats(round.game(), round.score, clock);
        parts.extend(stats.iter().map(|stat| format!("{}: {}", stat.label, stat.value)));
        parts.extend(self.cursor.filter(|_| C::HAS_CURSOR).map(|cell| format!("Cursor: {cell}")));
        parts.extend(round.hint.next_move().map(|mv| format!("Hint: {mv}")));
        parts.extend(self.news());
        parts.extend(self.ending.as_ref().map(Ending::describe));
        Some(parts.join(". "))
    }
}
