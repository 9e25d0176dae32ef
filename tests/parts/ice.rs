//! Sokoban with ice, in which each box belongs on the goal of its own colour.

use tilefall::bot::{Answer, Exact};
use tilefall::event::{Event, Layer, Layout, NoNote, Placed, Sink, relay};
use tilefall::game::{Score, laws};
use tilefall::sokoban::{self, MoveError, MoveRules, Square};
use tilefall::{Direction, Game, Grid, Pos, Rng, Status, View};

/// `#` is a wall, `~` ice and `@` the player. A capital is a box, and its small letter its goal.
#[derive(Clone, Debug, PartialEq)]
struct Rink {
    ground: Grid<char>,
    pieces: Grid<Option<char>>,
    player: Pos,
    score: Score,
}

fn square(ground: &Grid<char>, at: Pos, piece: Option<char>) -> Square {
    match (ground[at], piece) {
        ('#', _) => Square::Wall,
        (_, Some(_)) => Square::Box,
        ('~', None) => Square::Ice,
        _ => Square::Floor,
    }
}

impl Rink {
    fn new(level: &str) -> Self {
        let ground = Grid::from_text(level, Some).unwrap();
        let pieces = ground.map(|&it| Some(it).filter(|&it| it == '@' || it.is_ascii_uppercase()));
        let player = ground.positions().find(|&at| ground[at] == '@').unwrap();
        Self { ground, pieces, player, score: Score::default() }
    }

    fn misplaced(&self) -> usize {
        let is_home = |it: &Placed<char>| self.ground[it.at] == it.tile.to_ascii_lowercase();
        self.tiles().filter(|placed| placed.tile != '@' && !is_home(placed)).count()
    }
}

impl Game for Rink {
    type Move = Direction;
    type Tile = char;
    type Note = NoNote;
    type Error = MoveError;

    fn legal_moves(&self, out: &mut Vec<Direction>) {
        let square = |at, &piece: &_| square(&self.ground, at, piece);
        let check =
            |way| sokoban::check_move(&self.pieces, self.player, way, MoveRules::default(), square);
        out.clear();
        out.extend(
            Direction::ALL.into_iter().filter(|&way| self.misplaced() > 0 && check(way).is_ok()),
        );
    }

    fn play(
        &mut self,
        way: Direction,
        events: &mut (impl Sink<Event<char>> + ?Sized),
    ) -> Result<(), MoveError> {
        if self.status().is_over() {
            return Err(MoveError::GameOver);
        }
        let Self { ground, pieces, player, score } = self;
        let (rules, square) = (MoveRules::default(), |at, &piece: &_| square(ground, at, piece));
        *player =
            sokoban::resolve(pieces, *player, way, rules, square, &mut relay(events, |it| it))?
                .player;
        score.add(-1, None, events);
        Ok(())
    }

    fn status(&self) -> Status {
        if self.misplaced() == 0 { Status::Won } else { Status::Playing }
    }

    fn score(&self) -> i64 {
        self.score.get()
    }
}

impl View for Rink {
    fn layout(&self) -> Layout {
        Layout::from(&self.ground)
    }

    fn tiles(&self) -> impl Iterator<Item = Placed<char>> {
        self.pieces.enumerate().filter_map(|(at, &it)| Some(Placed::new(Layer::TILE, at, it?)))
    }
}

const LEVEL: &str = "\
#########
#...~~~b#
#.A.~~~.#
#@B.~#~.#
#...~~~a#
#.......#
#########";

#[test]
fn the_rink_keeps_the_laws() {
    for seed in 0..10 {
        let stray = |_: &Rink, rng: &mut Rng| Direction::ALL[rng.below(4) as usize];
        let turns = laws::check_playout(&mut Rink::new(LEVEL), &mut Rng::new(seed), 100, stray);
        assert!(turns.unwrap() > 10);
    }
}

#[test]
fn the_exact_solver_wins_it_and_no_shorter_game_does() {
    let game = Rink::new(LEVEL);
    let key = |game: &Rink| game.pieces.clone();
    let estimate = |game: &Rink| Some(game.misplaced() as u32);
    let solvers = [Exact::breadth_first(&game, key), Exact::a_star(&game, key, estimate)];
    let [plain, led] = solvers.map(|mut solver| {
        solver.advance(u64::MAX);
        let mut game = game.clone();
        solver.best().into_iter().for_each(|way| game.play(way, &mut ()).unwrap());
        assert_eq!((solver.answer(), game.status()), (Answer::Solved, Status::Won));
        -game.score() as usize
    });
    assert!(plain >= 10 && plain == led, "{plain} and {led}");
    assert_eq!(Some(plain), crate::exact::fewest_moves(&game, key));
}
