//! Deep play of every game under the laws, with undo, redo, saving and loading.
#![no_main]

use tilefall::bubble::Bubble;
use tilefall::cascade::{Input, Puzzle};
use tilefall::collapse::Collapse;
use tilefall::diamond_dash::DiamondDash;
use tilefall::game::Mismatch;
use tilefall::game::laws;
use tilefall::link::Link;
use tilefall::match3::Match3;
use tilefall::play::{Entry, Record, ReplayError, Session};
use tilefall::samegame::SameGame;
use tilefall::sokoban::{self, Sokoban};
use tilefall::{Game, Grid, Neighbourhood, Status, View, region};
use tilefall_fuzz::storage::Format;
use tilefall_fuzz::{Choices, Fuzzed, check_message, legal_moves};

const MAX_TURNS: usize = 150;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let choices = &mut Choices::new(bytes);
    // The level games have the most rules, so they get the most runs.
    match choices.within(0..=11) {
        0 => play::<SameGame>(choices, check_samegame),
        1 => play::<DiamondDash>(choices, check_diamond_dash),
        2 => play::<Bubble>(choices, check_bubble),
        3 => play::<Sokoban>(choices, check_sokoban),
        4 | 5 => play::<Collapse>(choices, check_puzzle),
        6 | 7 => play::<Link>(choices, check_puzzle),
        _ => play::<Match3>(choices, check_match3),
    }
});

/// `check_rules` checks what only this game promises, at the start and after each new move.
fn play<G: Fuzzed>(choices: &mut Choices, check_rules: fn(&Session<G>)) {
    let mut session = match Session::<G>::new(G::setup(choices)) {
        Ok(session) => session,
        Err(error) => return check_message(error),
    };
    check_rules(&session);
    // The plain form of a session: every state, and the index of the present one.
    let (mut states, mut cursor) = (vec![session.game().clone()], 0_usize);
    for _ in 0..MAX_TURNS {
        if choices.is_spent() {
            break;
        }
        let last = states.len() - 1;
        match choices.any::<u8>() {
            255 => session = saved_and_loaded(&session, choices.pick(&Format::ALL)),
            254 => laws::check_listing(session.game()).unwrap(),
            250..=253 => {
                let played = choices.within(0..=last + 1);
                session.seek(played);
                cursor = played.min(last);
            }
            242..=249 => {
                assert_eq!(session.undo().is_some(), cursor > 0);
                cursor = cursor.saturating_sub(1);
            }
            236..=241 => {
                assert_eq!(session.redo(&mut ()).is_some(), cursor < last);
                cursor = last.min(cursor + 1);
            }
            byte => {
                let mut game = states[cursor].clone();
                let listed = if byte < 200 { legal_moves(&game) } else { Vec::new() };
                let mv = match listed.len() {
                    0 => game.stray_move(choices),
                    count => listed[usize::from(byte) % count],
                };
                let is_accepted = laws::check_move(&mut game, mv).unwrap();
                assert!(is_accepted || listed.is_empty(), "{mv:?} is listed, but refused");
                assert_eq!(session.play(mv, &mut ()).is_ok(), is_accepted);
                if is_accepted {
                    cursor += 1;
                    states.truncate(cursor);
                    states.push(game);
                    check_rules(&session);
                }
            }
        }
        assert_eq!(session.game(), &states[cursor]);
        assert_eq!(session.played().len(), cursor);
        assert_eq!(session.undone().len(), states.len() - 1 - cursor);
    }
    // It may have taken offers and grants that nobody paid for.
    let verdict = Entry::from_session("fuzz", &session, 0).verify(session.setup()).map(drop);
    assert!(matches!(verdict, Ok(()) | Err(ReplayError::Mismatch(Mismatch::NotOwned { .. }))));
}

fn saved_and_loaded<G: Fuzzed>(session: &Session<G>, format: Format) -> Session<G> {
    let record: Record<G> = format.read(&format.write(&session.record())).unwrap();
    assert_eq!(record, session.record());
    record.replay().unwrap()
}

fn check_has_move(game: &impl Game) {
    assert_eq!(legal_moves(game).is_empty(), game.status().is_over());
}

fn check_samegame(session: &Session<SameGame>) {
    let game = session.game();
    check_has_move(game);
    assert_eq!(game.status() == Status::Won, game.cells().iter().all(Option::is_none));
    if let Some(taps) = session.played().is_empty().then(|| session.setup().solution()).flatten() {
        let solved = Record::<SameGame>::new(session.setup().clone(), taps).replay().unwrap();
        assert_eq!(solved.game().status(), Status::Won);
    }
}

fn check_diamond_dash(session: &Session<DiamondDash>) {
    check_has_move(session.game());
}

fn check_bubble(session: &Session<Bubble>) {
    let game = session.game();
    let mut field = game.field().clone();
    assert_eq!(game.bubbles(), field.cells().iter().flatten().count());
    assert_eq!(field.drop_floating::<()>(&mut Default::default(), &mut ()), 0, "bubbles float");
    if !session.played().iter().all(|&mv| game.is_aside(mv)) {
        assert_eq!(game.status() == Status::Won, game.goals().all(|progress| progress.is_met()));
    }
    assert!(game.queue().iter().all(|&colour| Some(colour) != game.rules().stone));
}

fn check_sokoban(session: &Session<Sokoban>) {
    let game = session.game();
    let off_goal = game.cells().iter().filter(|cell| cell.has_box() && !cell.is_goal());
    assert_eq!(game.boxes_off_goal(), off_goal.count());

    // The target varies with the game, and so with the input.
    let cells = game.cells();
    let to = cells.pos_of(game.steps() as usize * 7 % cells.len()).unwrap();
    let after = |path: Vec<_>| {
        let mut game = game.clone();
        path.into_iter().for_each(|direction| game.play(direction, &mut ()).unwrap());
        game
    };
    if let Ok(walked) = game.walk_path(to).map(after) {
        assert_eq!((walked.player(), walked.pushes()), (to, game.pushes()));
    }
    let from = cells.positions().find(|&at| cells[at].has_box()).unwrap();
    if let Ok(pushed) = game.push_path(from, to).map(after) {
        assert!(pushed.cells()[to].has_box());
        if pushed.status() == Status::Won {
            assert_eq!(sokoban::Deadlocks::new(game).find(game), None, "a false alarm");
        }
    }
}

fn check_puzzle<I: Input>(session: &Session<Puzzle<I>>) {
    let game = session.game();
    if session.played().is_empty() {
        Puzzle::<I>::check(session.setup()).unwrap().into_iter().for_each(check_message);
    }
    assert!(game.goals().all(|progress| progress.done <= progress.needed));
    check_has_move(game);
}

fn check_match3(session: &Session<Match3>) {
    let game = session.game();
    check_puzzle(session);
    assert!(game.tiles().all(|placed| !game.board().is_hole(placed.at)), "a tile is in a hole");
    if !game.status().is_over() {
        let colours = game.cells().positions().map(|at| game.board().colour(at)).collect();
        let colours = Grid::from_vec(game.cells().width(), game.cells().height(), colours).unwrap();
        let run = region::lines(&colours, Neighbourhood::Four, 3, |&colour| colour.into()).next();
        assert_eq!(run, None, "a match is left on the board");
    }
}
