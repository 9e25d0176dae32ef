//! Boosters and reshuffles.

use tilefall::match3::{Boosters, Goal, Level, Match3, Move, Note, Setup};
use tilefall::play::Session;
use tilefall::{Game, Status};

use crate::drawn::{board, lines, play, play_on, still};

fn sorted(drawing: &str) -> Vec<char> {
    let mut symbols = Vec::from_iter(drawing.chars());
    symbols.sort_unstable();
    symbols
}

#[test]
fn a_hammer_hits_one_cell_and_costs_stock_but_no_move() {
    let played = play(still("abc 001 de0").moves(3), "hammer:1,2");
    assert_eq!(played.after, "a.c 0b1 d00");
    assert_eq!((played.game.moves_left(), played.game.boosters().hammer), (Some(3), 8));
}

#[test]
fn extra_raises_the_move_limit() {
    let played =
        play(still("abc 001 de0").moves(3).boosters(Boosters::default().extra(2)), "extra");
    assert_eq!(played.after, "abc 001 de0");
    assert_eq!((played.game.moves_left(), played.game.boosters().extra), (Some(8), 1));
}

#[test]
fn a_shuffle_keeps_the_tiles_and_leaves_all_that_is_locked_alone() {
    let before = "a*=#_ 0010+ 12012 21@21";
    let level = still(before).covers(lines("1.... ..... ..... ....."));
    for seed in 0..50 {
        let setup = Setup::from(level.clone().boosters(Boosters::default().shuffle(1))).seed(seed);
        let played = play_on(Match3::new(setup).unwrap(), "shuffle");
        assert!(played.after != before && played.after.starts_with("a*=#_"), "{}", played.after);
        assert_eq!((sorted(&played.after), played.game.boosters().shuffle), (sorted(before), 0));
    }
}

#[test]
fn a_board_left_without_a_move_is_reshuffled() {
    let level = still("2a2b c3d3 2e3f 001g hi0j").covers(lines(".... .... .... .... 1..."));
    let played = play(level.goals([]), "2,4-2,3");
    assert!(played.has(Note::Reshuffled) && played.game.status() == Status::Playing);
    assert_eq!(sorted(&played.after), sorted("...b 2a23 c3df 2e3g hi1j"));
    assert!(played.after.starts_with("...") && played.after[20..].starts_with('h'));
}

#[test]
fn a_drawn_start_without_a_move_is_reshuffled() {
    let before = "0ab0 cdef g0hi";
    let game = Match3::new(Setup::from(still(before))).unwrap();
    assert_ne!(board(&game), before);
    assert_eq!(sorted(&board(&game)), sorted(before));
}

#[test]
fn extra_moves_give_the_same_game_before_the_last_move_and_after_it() {
    let level = Level::random(6, 6, 4).moves(1).goals([Goal::Score(1_000_000)]);
    let setup = Setup::from(level.boosters(Boosters::default().extra(1)));
    let (mut session, mut swaps) = (Session::<Match3>::new(setup).unwrap(), Vec::new());
    session.game().legal_moves(&mut swaps);
    session.play(swaps[0], &mut ()).unwrap();
    session.play(Move::Extra, &mut ()).unwrap();
    let offered = session.game().clone();

    session.restart();
    [Move::Extra, swaps[0]].into_iter().for_each(|mv| session.play(mv, &mut ()).unwrap());
    assert_eq!((session.game(), offered.status()), (&offered, Status::Playing));
}

#[test]
fn a_booster_is_an_aside_and_a_swap_is_not() {
    let game = tilefall::match3::Match3::new(tilefall::match3::Setup::standard()).unwrap();
    let is_aside = |mv: &str| tilefall::Game::is_aside(&game, mv.parse().unwrap());
    assert_eq!(["hammer:0,0", "shuffle", "0,0-1,0"].map(is_aside), [true, true, false]);
}
