//! The packed board plays as the rules do, and what a solver claims comes true.
#![no_main]

use tilefall::Game;
use tilefall::samegame::{self, Packed, SameGame};
use tilefall::sokoban::{self, Answer, Deadlocks, Sokoban};
use tilefall::{Rng, Status};
use tilefall_fuzz::{Choices, Fuzzed, check_message, legal_moves};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let choices = &mut Choices::new(bytes);
    if choices.any() { samegame(choices) } else { sokoban(choices) }
});

/// Makes a few listed moves, so that the solvers also start in mid-game.
fn open<G: Game>(game: &mut G, choices: &mut Choices) {
    for _ in 0..choices.within(0..=8) {
        let moves = legal_moves(game);
        if !moves.is_empty() {
            game.play(choices.pick(&moves), &mut ()).unwrap();
        }
    }
}

fn samegame(choices: &mut Choices) {
    let mut setup = SameGame::setup(choices);
    if choices.one_in(8) {
        let (width, height) = (choices.within(14..=17), choices.within(14..=16));
        setup.board = samegame::Setup::random(width, height, choices.within(1..=8)).board;
    }
    let Ok(mut game) = SameGame::new(setup) else { return };
    open(&mut game, choices);
    let mut packed = match Packed::new(&game) {
        Ok(packed) => packed,
        Err(error) => return check_message(error),
    };

    let aim = choices.pick(&[samegame::Aim::Score, samegame::Aim::Clear]);
    let (mut solver, mut solved) = (samegame::Solver::new(&game, aim).unwrap(), game.clone());
    solver.advance(choices.within(0..=2_000));
    solver.best().into_iter().for_each(|tap| solved.play(tap, &mut ()).unwrap());
    assert!(solved.status().is_over());
    assert_eq!((solved.score(), solved.status()), (solver.best_score(), solver.best_status()));

    let mut rng = Rng::new(choices.any());
    loop {
        let stray = game.stray_move(choices);
        assert_eq!(packed.play(stray), game.play(stray, &mut ()));
        let Some(tap) = packed.play_random(&mut rng) else { break };
        game.play(tap, &mut ()).unwrap();
        assert!(game.cells().enumerate().all(|(at, &cell)| packed.get(at) == cell));
    }
    assert_eq!((packed.score(), packed.status()), (game.score(), game.status()));
    if solver.is_finished() && aim == samegame::Aim::Score {
        assert!(game.score() <= solved.score(), "random play beats a finished search");
    }
}

fn sokoban(choices: &mut Choices) {
    let Ok(mut game) = Sokoban::new(Sokoban::setup(choices)) else { return };
    open(&mut game, choices);
    let work = choices.within(0..=1_000);
    let [any, fewest] = [sokoban::Aim::Any, sokoban::Aim::FewestPushes].map(|aim| {
        let (mut solver, mut end) = (sokoban::Solver::new(&game, aim), game.clone());
        solver.advance(work);
        solver.best().into_iter().for_each(|step| end.play(step, &mut ()).unwrap());
        assert_eq!(end.status() == Status::Won, solver.answer() == Answer::Solved);
        (solver.answer(), end.pushes())
    });
    let answers = [any.0, fewest.0];
    if answers.contains(&Answer::Solved) {
        assert!(!answers.contains(&Answer::Unsolvable));
        assert_eq!(Deadlocks::new(&game).find(&game), None);
    }
    if answers == [Answer::Solved; 2] {
        assert!(fewest.1 <= any.1);
    }
}
