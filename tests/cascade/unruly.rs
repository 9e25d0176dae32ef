//! No mechanic or way to play can hang the game, panic it, or make its events false.

use tilefall::cascade::{
    Blast, Blocker, BlockerId, BlockerLayer, Board, Clears, Edit, EditError, Goal, Hit, Input,
    Level, Mechanic, MoveError, Moves, Note, Puzzle, Rules, Setup, Special, SpecialId, Tile,
};
use tilefall::collapse::{Collapse, TapInput};
use tilefall::event::Layer;
use tilefall::game::laws;
use tilefall::link::PathInput;
use tilefall::match3::SwapInput;
use tilefall::{Colour, Pos, Rng, View};

use crate::common::near;
use crate::drawn::{built_in, lines, listed, notes, play};

const RED: Tile = Tile::Plain(Colour::new(0).unwrap());

/// Makes a new match whenever it can, and edits for as long as it is let.
#[derive(Clone, Debug, PartialEq)]
struct Restless {
    edits: u64,
}

impl Mechanic for Restless {
    fn on_hit(&mut self, board: &mut Edit, hit: Hit) {
        _ = board.set(hit.at, RED);
        _ = board.hit(hit.at.offset(1, 0));
    }

    fn after_move(&mut self, board: &mut Edit) {
        while board.swap(Pos::new(0, 0), Pos::new(1, 0)).is_ok() {
            self.edits += 1;
        }
        assert_eq!(board.step(), Err(EditError::TooManyEdits));
    }
}

#[test]
fn a_mechanic_that_never_settles_is_stopped_by_the_limits() {
    let setup = Setup::from(Level::random(6, 6, 5).rules(Rules::default().max_waves(20)));
    let mut game = Puzzle::<SwapInput, _>::new(setup.mechanic(Restless { edits: 0 })).unwrap();
    let mv = listed(&game).remove(0);
    let events = play(&mut game, &mv);
    assert_eq!(notes(&events).filter(|note| matches!(note, Note::Wave { .. })).count(), 20);
    assert!(notes(&events).any(|note| note == Note::CascadeLimit));
    assert_eq!(game.mechanic().edits, (16 * 36 + 256) / 2);
    assert!(!listed(&game).is_empty());
}

/// Checks that each edit outside the board, or in a hole, is refused.
#[derive(Clone, Debug, PartialEq)]
struct Trespasser;

impl Mechanic for Trespasser {
    fn after_move(&mut self, board: &mut Edit) {
        let (inside, hole) = (Pos::new(1, 1), Pos::new(0, 0));
        for at in [[-1, 0], [4, 0], [0, 4], [i32::MAX, i32::MIN], [0, 0]].map(Pos::from) {
            let why = Err(if at == hole { EditError::Hole(at) } else { EditError::Outside(at) });
            assert_eq!(
                [board.set(at, RED), board.hit(at), board.remove(Layer::TILE, at)],
                [why; 3]
            );
            assert_eq!(
                [board.swap(inside, at), board.rotate(&[inside, Pos::new(2, 1), at])],
                [why; 2]
            );
            assert_eq!(
                (board.tile(at), board.colour(at), board.neighbours(at).count()),
                (None, None, 0)
            );
            assert!(at == hole || board.blast(&Blast::Row, at) == why);
        }
        assert_eq!([board.rotate(&[]), board.rotate(&[inside])], [Err(EditError::TooFewCells); 2]);
        assert_eq!(board.swap(inside, inside), Err(EditError::ListedTwice(inside)));
        assert_eq!(board.remove(Layer::COVER, inside), Err(EditError::NothingToRemove(inside)));
        assert_eq!(board.remove(Layer::FLOOR, inside), Err(EditError::Floor));
        assert_eq!(
            [Tile::Floor, Tile::Exit].map(|it| board.set(inside, it)),
            [Err(EditError::Floor); 2]
        );
        assert_eq!(board.add_moves(1), Err(EditError::NoMoveLimit));
    }
}

#[test]
fn edits_off_the_board_change_nothing() {
    let setup = Setup::from(Level::new(lines("_??? ???? ???? ????")));
    let mut plain = Collapse::new(setup.clone()).unwrap();
    let mut game = Collapse::new(setup.mechanic(Trespasser)).unwrap();
    let mv = listed(&game).remove(0);
    assert_eq!(play(&mut game, &mv), play(&mut plain, &mv));
    assert_eq!(game.board(), plain.board());
}

/// Makes every kind of edit at random, with tiles of other levels too.
#[derive(Clone, Debug, PartialEq)]
struct Vandal {
    tiles: Vec<Tile>,
}

fn somewhere(rng: &mut Rng) -> Pos {
    if rng.below(20) == 0 { Pos::new(i32::MAX, i32::MIN) } else { near(6, 6, rng) }
}

impl Vandal {
    fn new() -> Self {
        let names = ["a1", "a2", "a3", "a4", "a5"];
        let blockers = (0..)
            .zip(names)
            .map(|(x, name)| Blocker::new(name).at([Pos::new(x, 5)]).coloured(x == 1));
        let other = Level::random(6, 6, 4)
            .blockers(Vec::from_iter(blockers))
            .placed([tilefall::cascade::Placement::new(Pos::new(0, 0), "odd")])
            .rules(Rules::default().specials([Special::new("odd", [])]));
        let mut tiles =
            Vec::from_iter(Collapse::new(other.into()).unwrap().tiles().map(|it| it.tile));
        tiles.dedup();
        tiles.extend([
            Tile::Item,
            Tile::Wall,
            built_in(BlockerId::CRATE, 2),
            built_in(BlockerId::JELLY, 1),
            built_in(BlockerId::COVER, 1),
        ]);
        tiles.extend([SpecialId::BOMB, SpecialId::COLOUR].map(|kind| Tile::Special(kind, None)));
        Self { tiles }
    }

    fn edit(&self, board: &mut Edit) {
        let rng = board.rng();
        let ([a, b, c], tile) =
            ([(); 3].map(|()| somewhere(rng)), *rng.choose(&self.tiles).unwrap());
        let blasts = [
            Blast::Square(255),
            Blast::Diamond(1),
            Blast::Spread,
            Blast::Rows(200),
            Blast::Cells(vec![b]),
        ];
        let blast = rng.choose(&blasts).unwrap();
        let layer = *rng.choose(&[Layer::UNDER, Layer::TILE, Layer::COVER, Layer::new(3)]).unwrap();
        let points = *rng.choose(&[i64::MAX, i64::MIN, -7, 7]).unwrap();
        _ = match rng.below(24) {
            0..=7 => board.set(a, tile),
            8..=11 => board.remove(layer, a),
            12..=13 => board.hit(a),
            14 => board.blast(blast, a),
            15..=17 => board.rotate(&[a, b, c]),
            18..=19 => board.swap(a, b),
            20 => board.add_points(points, Some(a)),
            21 => board.add_moves(points.signum() as i32 * 3),
            22 => board.add_progress("mess", u32::MAX),
            _ => board.step(),
        };
    }
}

impl Mechanic for Vandal {
    fn on_hit(&mut self, board: &mut Edit, _: Hit) {
        self.edit(board);
    }

    fn after_move(&mut self, board: &mut Edit) {
        (0..12).for_each(|_| self.edit(board));
    }
}

/// Names clears anywhere at all.
#[derive(Clone, Debug, Default, PartialEq)]
struct Careless;

impl Input for Careless {
    const NAME: &'static str = "careless";

    type Move = ();

    fn moves(&self, _: &Board, out: &mut Moves<()>) {
        out.offer((), &[]);
    }

    fn check(&self, _: &Board, (): (), _: &mut Vec<Pos>) -> Result<(), MoveError> {
        Ok(())
    }

    fn play(&mut self, board: &mut Edit, (): (), _: &[Pos], clears: &mut Clears) {
        let [a, b, c, d] = [(); 4].map(|()| somewhere(board.rng()));
        _ = board.hit(d);
        clears.pair(a, b);
        clears.group([a, b, a, c, d, c].into_iter().cycle(), d);
        clears.group([], a);
        clears.hit(c, None);
        clears.colour(Colour::new(35).unwrap(), b);
    }
}

fn check_vandal<I: Input>() {
    let blockers = [
        Blocker::new("moss").layer(BlockerLayer::Under),
        Blocker::new("egg").coloured(true).falls(true),
    ];
    let level =
        Level::new(lines("_????? ?????? ??#??? ?????? ???=?? ??????")).blockers(blockers).moves(15);
    let level = level
        .goals([Goal::Jelly, Goal::Items(9)])
        .rules(Rules::default().max_waves(9).max_deals(9));
    let mut turns = 0;
    for seed in 0..40 {
        let setup = Setup::from(level.clone()).seed(seed).mechanic(Vandal::new());
        let mut game = Puzzle::<I, _>::new(setup).unwrap();
        let stray = |_: &_, _: &mut Rng| tilefall::cascade::Move::Shuffle;
        turns += laws::check_playout(&mut game, &mut Rng::new(seed), 15, stray).unwrap();
        let left = |is_it: fn(Tile) -> bool| {
            game.tiles().filter(|placed| is_it(placed.tile)).count() as u64
        };
        let jelly = game.goals().next().unwrap();
        let stays_met = jelly.needed > 0 && jelly.done == jelly.needed;
        let jelly_left = left(|tile| matches!(tile, Tile::Blocker(BlockerId::JELLY, _)));
        assert!(stays_met || jelly.needed - jelly.done == jelly_left, "seed {seed}");
    }
    assert!(turns > 200, "only {turns} turns");
}

#[test]
fn random_edits_keep_the_laws() {
    check_vandal::<SwapInput>();
    check_vandal::<TapInput>();
    check_vandal::<PathInput>();
    check_vandal::<Careless>();
}
