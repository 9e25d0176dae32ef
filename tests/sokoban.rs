//! The rules of sokoban, its click paths and its deadlocks.

mod common;

use std::collections::{HashSet, VecDeque};

use common::rows;
use proptest::prelude::*;
use tilefall::game::laws;
use tilefall::sokoban::{Cell, Deadlock, Deadlocks, MoveError, Setup, SetupError, Sokoban, Step};
use tilefall::{Direction, Game, Grid, Pos, Rng, Status};

fn start(level: &str) -> Result<Sokoban, SetupError> {
    Sokoban::new(Setup::from_cells(Grid::from_text(&rows(level), Cell::from_symbol).unwrap()))
}

fn played(level: &str, lurd: &str) -> Sokoban {
    let mut game = start(level).unwrap();
    for letter in lurd.chars() {
        assert_eq!(laws::check_move(&mut game, letter.to_string().parse().unwrap()), Ok(true));
    }
    game
}

fn deadlock(level: &str) -> Option<Deadlock> {
    let game = played(level, "");
    Deadlocks::new(&game).find(&game)
}

fn boxes(game: &Sokoban) -> Vec<Pos> {
    game.cells().enumerate().filter(|(_, cell)| cell.has_box()).map(|(at, _)| at).collect()
}

#[test]
fn the_resolver_says_walk_push_or_what_blocks() {
    let right =
        |level| played(level, "").preview(Direction::Right).map_err(|error| error.to_string());
    assert_eq!(right("@.$"), Ok(Step::Walk(Direction::Right)));
    assert_eq!(right("@$."), Ok(Step::Push(Direction::Right)));
    for (level, reason) in [
        ("@#$.", "the player is blocked by a wall at 1,0"),
        (".$@", "the player is blocked by the edge at 3,0"),
        (".@$#", "the box is blocked by a wall at 3,0"),
        (".@$", "the box is blocked by the edge at 3,0"),
        ("@$*.", "the box is blocked by another box at 2,0"),
    ] {
        assert_eq!(right(level), Err(reason.into()));
    }
}

#[test]
fn a_level_that_starts_solved_is_won_only_by_a_push() {
    let level = "-----/-@*--/-----";
    assert_eq!(played(level, "ud").status(), Status::Playing);
    let mut game = played(level, "RurrdL");
    assert_eq!((game.status(), game.score(), game.steps(), game.pushes()), (Status::Won, -6, 6, 2));
    assert_eq!(game.play(Direction::Up, &mut ()), Err(MoveError::GameOver));
}

#[test]
fn stepping_back_restores_the_counters_and_refuses_what_cannot_have_happened() {
    let level = "######/#@$ .#/######";
    let mut game = played(level, "R");
    for wrong in
        [Step::Walk(Direction::Right), Step::Push(Direction::Left), Step::Push(Direction::Up)]
    {
        assert!(game.step_back(wrong).is_err());
        assert_eq!(game, played(level, "R"));
    }
    game.step_back(Step::Push(Direction::Right)).unwrap();
    assert_eq!((game.steps(), game.pushes()), (0, 0));
    assert!(game.step_back(Step::Push(Direction::Right)).is_err());
}

#[test]
fn a_bad_setup_says_why() {
    let refusal = |level| start(level).unwrap_err().to_string();
    assert_eq!(refusal("#$.#"), "there is no player");
    assert_eq!(refusal("@$+"), "there are two players, at 0,0 and 2,0");
    assert_eq!(refusal("@$$."), "the number of boxes (2) is not the number of goals (1)");
    assert_eq!(refusal("#@#"), "there is no box");
    assert!(refusal(&"#".repeat(1025)).contains("1024"));
}

#[test]
fn boxes_locked_off_their_goals_are_dead_and_on_them_alive() {
    assert!(deadlock("######/# $$ #/#@ ..#/######").is_some());
    assert_eq!(deadlock("######/# ** #/#@$. #/######"), None);
    assert!(matches!(deadlock("######/#.$$.#/#@   #/######"), Some(Deadlock::Frozen { .. })));
    assert!(matches!(deadlock("------/-.$$.-/-.$$.-/@-----"), Some(Deadlock::Frozen { .. })));
    assert_eq!(deadlock("------/-.$$.-/-.$---/@-----"), None);
}

#[test]
fn dead_squares_are_those_that_reach_no_goal() {
    let game = played("#####/#   #/#@$ #/# . #/#####", "");
    let deadlocks = Deadlocks::new(&game);
    let drawn = Grid::from_fn(5, 5, |at| deadlocks.is_dead_square(at)).unwrap();
    assert_eq!(
        drawn.to_text(|&is_dead| if is_dead { 'x' } else { '-' }),
        rows("-----/-xxx-/-x-x-/-x-x-/-----")
    );
    assert_eq!(deadlocks.find(&played("@$.", "")), None, "another level is worked out anew");
}

#[test]
fn a_board_packed_with_boxes_is_judged_without_recursion() {
    let cell = |at: Pos| match (at.x, at.y) {
        (0, 0) => Cell::PlayerOnGoal,
        (500, 500) => Cell::Box,
        _ => Cell::BoxOnGoal,
    };
    let game = Sokoban::new(Setup::from_cells(Grid::from_fn(1024, 1024, cell).unwrap())).unwrap();
    assert_eq!(Deadlocks::new(&game).find(&game).map(Deadlock::at), Some(Pos::new(500, 500)));
}

#[test]
fn a_path_that_cannot_be_had_says_why() {
    let game = played("@$.-#-", "");
    let at = |x| Pos::new(x, 0);
    assert!(matches!(game.walk_path(at(3)), Err(MoveError::Unreachable { .. })));
    assert!(matches!(game.walk_path(at(i32::MIN)), Err(MoveError::Unreachable { .. })));
    assert!(matches!(game.push_path(at(0), at(2)), Err(MoveError::NoBox { .. })));
    assert!(
        matches!(game.push_path(at(1), at(3)), Err(MoveError::Unreachable { .. })),
        "it would win on the way"
    );
    assert_eq!(played("@$.", "R").walk_path(at(0)), Err(MoveError::GameOver));
}

#[test]
fn a_box_crosses_the_largest_open_board() {
    let mut cells = Grid::filled(1024, 1024, Cell::Floor).unwrap();
    let (from, to) = (Pos::new(1, 1), Pos::new(1022, 1022));
    (cells[Pos::new(0, 1)], cells[from], cells[to]) = (Cell::Player, Cell::Box, Cell::Goal);
    let path = Sokoban::new(Setup::from_cells(cells)).unwrap().push_path(from, to).unwrap();
    assert_eq!(path.len(), 1021 + 2 + 1021);
}

/// Small levels, open to the edge, with some walls.
fn games() -> impl Strategy<Value = Sokoban> {
    (3..7_usize, 3..6_usize, 1..4_usize, 0..5_usize, any::<u64>()).prop_map(
        |(width, height, boxes, walls, seed)| {
            let mut rng = Rng::new(seed);
            let mut cells =
                [vec![Cell::Player], vec![Cell::Box; boxes], vec![Cell::Wall; walls]].concat();
            cells.resize(width * height, Cell::Floor);
            rng.shuffle(&mut cells);
            let mut places: Vec<_> = cells.iter_mut().filter(|cell| **cell != Cell::Wall).collect();
            rng.shuffle(&mut places);
            for cell in places.into_iter().take(boxes) {
                *cell = match *cell {
                    Cell::Player => Cell::PlayerOnGoal,
                    Cell::Box => Cell::BoxOnGoal,
                    _ => Cell::Goal,
                };
            }
            Sokoban::new(Setup::from_cells(Grid::from_vec(width, height, cells).unwrap())).unwrap()
        },
    )
}

/// Every position that plain play reaches without moving a box of `still`, by the fewest steps and
/// then pushes, and in that order.
fn reachable(start: &Sokoban, still: &[Pos]) -> Vec<Sokoban> {
    let (mut found, mut seen) = (Vec::new(), HashSet::new());
    let mut layer = VecDeque::from([start.clone()]);
    while !layer.is_empty() {
        layer.make_contiguous().sort_by_key(Sokoban::pushes);
        for game in std::mem::take(&mut layer) {
            if !seen.insert((game.cells().clone(), game.status())) {
                continue;
            }
            for direction in
                Direction::ALL.into_iter().filter(|&way| !still.contains(&(game.player() + way)))
            {
                let mut next = game.clone();
                if next.play(direction, &mut ()).is_ok() {
                    layer.push_back(next);
                }
            }
            found.push(game);
        }
    }
    found
}

fn follow(game: &Sokoban, path: Vec<Direction>) -> Sokoban {
    let mut game = game.clone();
    path.into_iter().for_each(|direction| game.play(direction, &mut ()).unwrap());
    game
}

proptest! {
    #![proptest_config(common::seeded(300))]

    #[test]
    fn the_laws_hold_and_boxes_are_conserved(mut game in games(), seed: u64) {
        let count = boxes(&game).len();
        laws::check_playout(&mut game, &mut Rng::new(seed), 40, |_, rng| Direction::ALL[rng.below(4) as usize])?;
        prop_assert_eq!(boxes(&game).len(), count);
        prop_assert_eq!(game.boxes_off_goal(), game.cells().iter().filter(|&&cell| cell == Cell::Box).count());
    }

    #[test]
    fn stepping_back_retraces_any_play(mut game in games(), ways in prop::collection::vec(0..4_usize, 0..60)) {
        let mut history = Vec::new();
        for way in ways {
            let before = game.clone();
            history.extend(game.step(Direction::ALL[way], &mut ()).map(|step| (before, step)));
        }
        for (before, step) in history.into_iter().rev() {
            game.step_back(step)?;
            prop_assert_eq!(&game, &before);
        }
    }

    #[test]
    fn click_paths_are_as_short_as_plain_play_can_be(game in games()) {
        let mut others = boxes(&game);
        let walks = reachable(&game, &others);
        let from = others.remove(0);
        let pushes = reachable(&game, &others);
        for to in game.cells().positions() {
            let walked = game.walk_path(to).ok().map(|path| follow(&game, path));
            prop_assert_eq!(walked.as_ref(), walks.iter().find(|end| end.player() == to));

            let has_arrived = |end: &&Sokoban| end.cells()[to].has_box() && !others.contains(&to);
            let cost = |end: &Sokoban| (end.steps(), end.pushes());
            let pushed = game.push_path(from, to).ok().map(|path| follow(&game, path));
            prop_assert!(pushed.iter().all(|end| has_arrived(&end)));
            prop_assert_eq!(pushed.as_ref().map(cost), pushes.iter().find(has_arrived).map(cost));
        }
    }

    #[test]
    fn no_position_called_dead_can_be_won(game in games()) {
        let deadlocks = Deadlocks::new(&game);
        let positions = reachable(&game, &[]);
        for dead in positions.iter().filter(|game| matches!(deadlocks.find(game), Some(Deadlock::Frozen { .. }))).take(3).chain(positions.iter().find(|game| deadlocks.find(game).is_some())) {
            prop_assert!(reachable(dead, &[]).iter().all(|end| end.status() != Status::Won), "{:?}", dead);
        }
    }
}

#[test]
fn dead_squares_are_worked_out_anew_for_another_level() {
    let [above, below] = ["######/#@$-.#/#----#/######", "######/#@$--#/#---.#/######"];
    let [above, below] = [above, below].map(|level| played(level, ""));
    assert_eq!(Deadlocks::new(&above).find(&below).map(Deadlock::at), Some(Pos::new(2, 1)));
    assert_eq!(Deadlocks::new(&below).find(&above), None);
}

#[test]
fn a_push_that_was_never_made_cannot_be_taken_back() {
    let mut game = played("#######/#@-$-.#/#######", "r");
    assert!(game.step_back(Step::Push(Direction::Right)).is_err());
    assert_eq!(game.step_back(Step::Walk(Direction::Right)), Ok(()));
}

#[test]
fn bots_think_a_box_on_a_goal_worth_many_steps() {
    use tilefall::Lookahead;
    let level = "########/#.$@-$.#/########";
    assert!(played(level, "rlrlrR").evaluate() > played(level, "").evaluate());
}
