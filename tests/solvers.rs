//! The solvers, against searches that try everything.

mod common;

use std::collections::{HashSet, VecDeque};

use proptest::prelude::*;
use tilefall::bot::{Exact, Search, SlicedSearch};
use tilefall::game::GroupScore;
use tilefall::samegame::{self, Rules, SameGame, Scoring};
use tilefall::sokoban::{self, Aim, Answer, Cell, Guide, Sokoban, Solver};
use tilefall::{Direction, Game, Grid, Rng, Status, testing};

/// The best score, and the fewest tiles left, that any play gives.
fn best_endings(game: &SameGame) -> (i64, usize) {
    let mut taps = Vec::new();
    game.legal_moves(&mut taps);
    let endings = taps.into_iter().map(|tap| {
        let mut next = game.clone();
        next.play(tap, &mut ()).unwrap();
        best_endings(&next)
    });
    endings
        .reduce(|a, b| (a.0.max(b.0), a.1.min(b.1)))
        .unwrap_or((game.score(), game.cells().iter().flatten().count()))
}

/// Plays the solver's best game by the ordinary rules, which must end as the solver says.
fn follow(game: &SameGame, solver: &samegame::Solver) -> SameGame {
    let mut game = game.clone();
    solver.best().into_iter().for_each(|tap| game.play(tap, &mut ()).unwrap());
    assert!(game.status().is_over());
    assert_eq!((game.score(), game.status()), (solver.best_score(), solver.best_status()));
    game
}

#[test]
fn the_samegame_solver_always_has_a_game_and_only_improves_on_it() {
    for scoring in [Scoring::STANDARD, Scoring::new(GroupScore::PowerOfTwo)] {
        let game = SameGame::new(
            samegame::Setup::random(15, 15, 3).rules(Rules::default().scoring(scoring)),
        )
        .unwrap();
        let new = || samegame::Solver::new(&game, samegame::Aim::Score).unwrap();
        let (mut sliced, mut whole, mut scores) = (new(), new(), Vec::new());
        for work in [0, 1, 7, 992, 9_000, 30_000] {
            sliced.advance(work);
            scores.push(follow(&game, &sliced).score());
        }
        whole.advance(40_000);
        assert_eq!(whole.best(), sliced.best());
        assert!(scores.is_sorted() && scores[0] < scores[5], "{scores:?}");
    }
}

/// Guards against weights that were fitted to other patterns.
#[test]
fn the_samegame_solver_clears_standard_boards_and_gathers_a_colour() {
    let solve = |seed, aim, work| {
        let game = SameGame::new(samegame::Setup::standard().seed(seed)).unwrap();
        let mut solver = samegame::Solver::new(&game, aim).unwrap();
        solver.advance(work);
        follow(&game, &solver)
    };
    for seed in 0..4 {
        assert_eq!(solve(seed, samegame::Aim::Clear, 500_000).status(), Status::Won, "{seed}");
    }
    let total: i64 = (0..4).map(|seed| solve(seed, samegame::Aim::Score, 300_000).score()).sum();
    assert!(total > 4 * 2_000, "{total}");
}

#[test]
fn the_samegame_solver_takes_the_largest_packed_board_under_any_scoring() {
    for (colours, clear_bonus) in [(1, 0), (2, i64::MAX), (7, i64::MIN), (7, i64::MAX)] {
        let mut setup = samegame::Setup::random(16, 15, colours);
        setup.rules.scoring = Scoring::new(GroupScore::PowerOfTwo);
        setup.rules.scoring.clear_bonus = clear_bonus;
        let game = SameGame::new(setup).unwrap();
        let mut solver = samegame::Solver::new(&game, samegame::Aim::Score).unwrap();
        solver.advance(20_000);
        follow(&game, &solver);
    }
}

/// The fewest pushes that win, by a search over single steps with no pruning.
fn fewest_pushes(start: &Sokoban) -> Option<u64> {
    let (mut open, mut seen) = (VecDeque::from([start.clone()]), HashSet::new());
    while let Some(game) = open.pop_front() {
        if game.status() == Status::Won {
            return Some(game.pushes() - start.pushes());
        }
        if seen.insert(game.cells().clone()) {
            for direction in Direction::ALL {
                let mut next = game.clone();
                match next.step(direction, &mut ()) {
                    Ok(step) if step.is_push() => open.push_back(next),
                    Ok(_) => open.push_front(next),
                    Err(_) => {}
                }
            }
        }
    }
    None
}

/// The pushes of the solver's solution, once it has been replayed to a win.
fn solve(start: &Sokoban, aim: Aim, work: u64) -> Result<u64, Answer> {
    let (mut game, mut solver) = (start.clone(), Solver::new(start, aim));
    solver.advance(work);
    let answer = solver.answer();
    solver.best().into_iter().for_each(|direction| game.play(direction, &mut ()).unwrap());
    assert_eq!(game.status() == Status::Won, answer == Answer::Solved);
    if answer == Answer::Solved { Ok(game.pushes() - start.pushes()) } else { Err(answer) }
}

fn level(drawing: &str) -> Sokoban {
    Sokoban::new(sokoban::Setup::from_cells(
        Grid::from_text(&common::rows(drawing), Cell::from_symbol).unwrap(),
    ))
    .unwrap()
}

/// Small walled rooms with boxes away from the edge, of which a good share can be solved.
fn rooms() -> impl Strategy<Value = Sokoban> {
    (any::<u64>(), 1..=3_usize, 0..=5_usize).prop_filter_map(
        "not a level",
        |(seed, boxes, walls)| {
            let (mut rng, mut cells) = (Rng::new(seed), Grid::filled(5, 5, ' ').unwrap());
            let mut put = |count, margin: u32, pairs: &[(char, char)]| {
                for _ in 0..count {
                    let at = [(); 2].map(|()| (margin + rng.below(5 - 2 * margin)) as i32).into();
                    cells[at] = pairs.iter().find(|pair| pair.0 == cells[at])?.1;
                }
                Some(())
            };
            put(boxes, 0, &[(' ', '.')])?;
            put(boxes, 1, &[(' ', '$'), ('.', '*')])?;
            put(1, 0, &[(' ', '@'), ('.', '+')])?;
            put(walls, 0, &[(' ', '#')]);
            Sokoban::new(sokoban::Setup::from_cells(
                cells.map(|&symbol| Cell::from_symbol(symbol).unwrap()),
            ))
            .ok()
        },
    )
}

#[test]
fn running_out_of_work_or_memory_is_never_called_unsolvable() {
    let game = level("-------/-$-$-$-/---@---/-.-.-.-/-------");
    assert_eq!(solve(&game, Aim::Any, 2), Err(Answer::Searching));
    let mut solver = Solver::new(&game, Aim::FewestPushes);
    let advance = |solver: &mut Solver, work| {
        solver.advance(work);
        (solver.answer(), solver.is_finished())
    };
    assert_eq!([0, 2].map(|work| advance(&mut solver, work)), [(Answer::Searching, false); 2]);
    assert_eq!(advance(&mut solver, 1_000), (Answer::Solved, true));

    let mut cramped = Solver::new(&game, Aim::Any).with_memory_limit(500);
    assert_eq!(advance(&mut cramped, u64::MAX), (Answer::GaveUp, true));
}

#[test]
fn the_solver_keeps_to_its_memory_limit() {
    let game = level(
        "--------------/--------------/--$$-$$-#---../--------#---../--$$-$$-#---../--------#--@../--------------",
    );
    let memory = allocation_counter::measure(|| {
        let mut solver = Solver::new(&game, Aim::FewestPushes).with_memory_limit(1 << 16);
        solver.advance(u64::MAX);
        assert_eq!(solver.answer(), Answer::GaveUp);
    });
    assert!(memory.bytes_max < 1 << 16, "{memory:?}");
}

#[test]
fn odd_levels_get_the_right_answer() {
    for (drawing, answer) in [
        ("-----/-@*--/-----", Ok(2)),
        ("@*#", Err(Answer::Unsolvable)),
        ("@$.#*", Ok(1)),
        ("@$.#-$.", Err(Answer::Unsolvable)),
        ("@#*", Err(Answer::Unsolvable)),
    ] {
        assert_eq!(
            [Aim::Any, Aim::FewestPushes].map(|aim| solve(&level(drawing), aim, 1_000)),
            [answer; 2],
            "{drawing}"
        );
    }
    let many = level(&format!("@{}/-{}/-{}", "-".repeat(60), "$".repeat(60), ".".repeat(60)));
    assert_eq!(solve(&many, Aim::FewestPushes, 10_000), Ok(60));
}

#[test]
#[ignore = "needs the public levels in TILEFALL_DATA"]
fn the_fewest_pushes_agree_with_another_solvers() {
    let rows = common::table("sokoban/optimal.tsv");
    let mut compared = 0;
    for file in rows.chunk_by(|a, b| a[0] == b[0]) {
        let levels =
            sokoban::read_levels(&common::data(&format!("sokoban/{}", file[0][0]))).unwrap();
        for row in file.iter().filter(|row| row[2] == "pushes") {
            let setup = levels[row[1].parse::<usize>().unwrap() - 1].as_ref().unwrap().setup();
            match solve(&Sokoban::new(setup.clone()).unwrap(), Aim::FewestPushes, 5_000) {
                Err(Answer::Searching) => continue,
                pushes => assert_eq!(pushes, Ok(row[3].parse().unwrap()), "{row:?}"),
            }
            compared += 1;
        }
    }
    assert!(compared > 200, "{compared}");
}

proptest! {
    #![proptest_config(common::seeded(150))]

    #[test]
    fn a_finished_samegame_solver_has_the_best_game(colours in 2..=4_u8, (_, scoring) in prop::sample::select(Scoring::NAMED), seed: u64) {
        let game = SameGame::new(samegame::Setup::random(5, 4, colours).rules(Rules::default().scoring(scoring)).seed(seed))?;
        let [best, barest] = [samegame::Aim::Score, samegame::Aim::Clear].map(|aim| {
            let mut solver = samegame::Solver::new(&game, aim).unwrap();
            solver.advance(u64::MAX);
            follow(&game, &solver)
        });
        prop_assert_eq!((best.score(), barest.cells().iter().flatten().count()), best_endings(&game));
    }

    #[test]
    fn the_sokoban_solver_agrees_with_a_search_of_everything(
        game in prop_oneof![5 => rooms(), 1 => testing::sokoban_setups().prop_map(|setup| Sokoban::new(setup).unwrap())]
            .prop_filter("too large to search", |game| game.cells().len() <= 25),
    ) {
        let expected = fewest_pushes(&game).ok_or(Answer::Unsolvable);
        prop_assert_eq!(solve(&game, Aim::FewestPushes, u64::MAX), expected);
        prop_assert_eq!(solve(&game, Aim::Any, u64::MAX).map(drop), expected.map(drop));
    }
}

#[test]
fn writing_out_a_solution_costs_no_board_for_each_push() {
    for level in ["256#|#@254#|4(#-$251-.#|#-254#|)240(256#|)", "#@$250-.#|255(255#|)"] {
        let level = sokoban::parse_levels(level).unwrap().remove(0).unwrap();
        let mut game = Sokoban::new(level.setup().clone()).unwrap();
        let mut solver = Solver::new(&game, Aim::Any);
        solver.advance(u64::MAX);
        let mut moves = Vec::new();
        let allocated = allocation_counter::measure(|| moves = solver.best()).bytes_total;
        assert!(allocated < 8 * game.cells().len() as u64, "{allocated} bytes");
        moves.into_iter().for_each(|mv| game.play(mv, &mut ()).unwrap());
        assert_eq!(game.status(), Status::Won);
    }
}

/// Runs a search to its end, and gives its answer and the status that its plan leads to.
fn outcome<G: Game>(game: &G, search: &mut dyn SlicedSearch<G>) -> (Answer, Status) {
    (0..100).for_each(|_| search.advance(1_000));
    assert!(search.is_finished());
    let mut game = game.clone();
    search.plan().into_iter().for_each(|mv| game.play(mv, &mut ()).unwrap());
    (search.answer(), game.status())
}

#[test]
fn every_sliced_search_says_whether_its_plan_wins() {
    let board = |text: &str| SameGame::new(samegame::Setup::from_cells(text.parse().unwrap()));
    let (open, closed) = (board("0110").unwrap(), board("0112").unwrap());
    let solver = |game, aim| outcome(game, &mut samegame::Solver::new(game, aim).unwrap());
    let exact =
        |game: &SameGame| outcome(game, &mut Exact::breadth_first(game, |it| it.cells().clone()));
    assert_eq!(solver(&open, samegame::Aim::Clear), (Answer::Solved, Status::Won));
    assert_eq!(solver(&closed, samegame::Aim::Clear), (Answer::Unsolvable, Status::Lost));
    assert_eq!(solver(&closed, samegame::Aim::Score), (Answer::GaveUp, Status::Lost));
    assert_eq!(exact(&open), (Answer::Solved, Status::Won));
    assert_eq!(exact(&closed), (Answer::Unsolvable, Status::Playing));
    assert_eq!(outcome(&closed, &mut Search::new(&closed, 0)), (Answer::GaveUp, Status::Lost));
}

#[test]
fn a_guide_has_no_plan_without_a_solution_or_once_the_player_pushes_otherwise() {
    let cells = Grid::from_text("#######\n#-----#\n#@$--.#\n#-----#\n#######", Cell::from_symbol);
    let mut game = Sokoban::new(sokoban::Setup::from_cells(cells.unwrap())).unwrap();
    let mut guide = Guide::new(&game);
    assert_eq!(outcome(&game, &mut guide), (Answer::Solved, Status::Won));
    for step in [Direction::Up, Direction::Right] {
        game.play(step, &mut ()).unwrap();
    }
    assert_eq!(guide.plan_from(&game).map(|plan| plan.len()), Some(5));
    game.play(Direction::Down, &mut ()).unwrap();
    assert_eq!(guide.plan_from(&game), None);
    let mut guide = Guide::new(&game);
    assert_eq!((outcome(&game, &mut guide).0, guide.plan()), (Answer::Unsolvable, vec![]));
}
