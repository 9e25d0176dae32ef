//! What a mechanic in Rust hears of, for the rules that data cannot say.

use tilefall::cascade::{
    Board, Clear, Edit, Hit, Mechanic, Origin, Puzzle, Setup, Source, SpecialId,
};
use tilefall::collapse::TapInput;
use tilefall::link::PathInput;
use tilefall::match3::SwapInput;
use tilefall::{Colour, Pos};

use crate::drawn::*;
use crate::written::*;

#[derive(Clone, Debug, Default, PartialEq)]
struct Ears {
    clears: Vec<(Vec<Pos>, Origin)>,
    hits: Vec<Hit>,
}

impl Mechanic for Ears {
    fn on_clear(&mut self, _: &mut Edit, clear: Clear) {
        self.clears.push((clear.cells.into(), clear.origin));
    }

    fn on_hit(&mut self, _: &mut Edit, hit: Hit) {
        self.hits.push(hit);
    }
}

fn heard<I: Written>(drawing: &str, mv: &str) -> Ears {
    let mut game =
        Puzzle::<I, _>::new(Setup::from(written("", drawing)).mechanic(Ears::default())).unwrap();
    play(&mut game, mv);
    game.mechanic().clone()
}

#[test]
fn each_clear_is_heard_with_its_cells_and_is_the_origin_of_its_hits() {
    let ears = heard::<SwapInput>("001= 1102", "2,0-2,1");
    let rows = [["0,0", "1,0", "2,0"], ["0,1", "1,1", "2,1"]].map(|row| row.map(at).to_vec());
    assert_eq!(Vec::from_iter(ears.clears.iter().map(|it| it.0.clone())), rows);
    let [first, second] = [ears.clears[0].1, ears.clears[1].1];
    assert_eq!((first.source, first.wave), (Source::Clear(Colour::new(0).unwrap()), 1));
    let origins = Vec::from_iter(ears.hits.iter().map(|hit| hit.origin));
    assert_eq!(origins, [first, first, first, first, second, second, second]);
    assert!(first.number < second.number);
}

#[test]
fn a_path_is_heard_in_its_own_order() {
    let ears = heard::<PathInput>("000111", "2,0-1,0-0,0");
    assert_eq!(ears.clears[0].0, ["2,0", "1,0", "0,0"].map(at));
}

#[test]
fn a_hit_names_the_special_that_made_it() {
    let ears = heard::<TapInput>("-12 334", "0,0");
    let sources = Vec::from_iter(ears.hits.iter().map(|hit| (hit.origin.source, hit.origin.at)));
    let (tap, row) = ((Source::Player, at("0,0")), (Source::Special(SpecialId::ROW), at("0,0")));
    assert_eq!(sources, [tap, row, row]);
}

#[derive(Clone, Debug, PartialEq)]
struct SevensAreHard;

impl Mechanic for SevensAreHard {
    fn stops_blast(&self, board: &Board, at: Pos) -> bool {
        board.colour(at) == Colour::new(7)
    }
}

#[test]
fn a_mechanic_stops_a_line_each_way() {
    let setup = Setup::from(written("", "117-2755")).mechanic((SevensAreHard, Ears::default()));
    let mut game = Puzzle::<TapInput, _>::new(setup).unwrap();
    play(&mut game, "3,0");
    assert_eq!(tiles(game.board()), "11....55");
}
