//! A level's `jelly`, `covers` and `=` are short for ready-made blockers.

use proptest::prelude::*;
use tilefall::cascade::{Blocker, Goal, Input, Level, Puzzle, Setup, Tile};
use tilefall::collapse::{Collapse, TapInput};
use tilefall::game::Edition;
use tilefall::link::PathInput;
use tilefall::match3::SwapInput;
use tilefall::{Game, Rng, View};

use crate::common::seeded;
use crate::drawn::{lines, play, start, still};

/// All that a player sees, with each blocker by its name.
fn seen<I: Input>(game: &Puzzle<I>) -> String {
    let tiles = game.tiles().map(|placed| match placed.tile {
        Tile::Blocker(kind, state) => {
            format!("{} {state:?}", game.board().blocker(kind).unwrap().name)
        }
        tile => format!("{tile:?}"),
    });
    format!("{:?} {:?} {}", Vec::from_iter(tiles), Vec::from_iter(game.goals()), game.score())
}

fn assert_plays_alike<I: Input>(levels: &[Level; 2], seed: u64) {
    let mut games =
        levels.clone().map(|level| Puzzle::<I>::new(Setup::from(level).seed(seed)).unwrap());
    let (mut rng, mut moves) = (Rng::new(seed), Vec::new());
    loop {
        assert_eq!(seen(&games[0]), seen(&games[1]));
        games[0].legal_moves(&mut moves);
        let Some(&mv) = rng.choose(&moves) else { return };
        games.iter_mut().for_each(|game| game.play(mv, &mut ()).unwrap());
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn the_shorthand_plays_as_the_blockers_that_it_stands_for(seed: u64) {
        let jelly = lines("...... ...... .1221. .1221. ...... 111111");
        let covers = lines("...... .2..1. ...... ..1... ...... ......");
        let crates = lines("...... ...... ...... ...... 1....3 ..2...");
        let level = |board| Level::new(lines(board)).goals([Goal::Jelly, Goal::Covers, Goal::Crates]).moves(15);
        let short = level("?????? ?????? ?????? ?????? =????= ??=???");
        let blockers = [
            Blocker::jelly().drawing(&jelly),
            Blocker::cover().drawing(&covers),
            Blocker::crate_().drawing(&crates),
        ];
        let long = level("?????? ?????? ?????? ?????? ?????? ??????").blockers(blockers);
        let levels = [short.jelly(jelly).covers(covers).crates(crates), long];
        assert_plays_alike::<SwapInput>(&levels, seed);
        assert_plays_alike::<TapInput>(&levels, seed);
        assert_plays_alike::<PathInput>(&levels, seed);
    }
}

#[test]
fn a_file_names_them_with_like() {
    for blocker in [Blocker::jelly(), Blocker::cover(), Blocker::crate_()] {
        let text = format!("board = '???'\nblockers = [{{ like = '{}' }}]", blocker.name);
        assert_eq!(toml::from_str::<Level>(&text).unwrap().blockers, [blocker]);
    }
}

#[test]
fn a_name_in_another_case_means_the_levels_own_blocker_before_a_built_in_one() {
    let goal = |typed: &str, blockers: &str| {
        let text = format!(
            "board = '???'\ngoals = [{{ blocker.name = '{typed}' }}]\nblockers = [{blockers}]"
        );
        toml::from_str::<Level>(&text).unwrap().goals[0].to_string()
    };
    assert_eq!(goal("Jelly", ""), "break every jelly");
    assert_eq!(goal("jelly", "{ name = 'Jelly' }"), "break every Jelly");
}

#[test]
fn a_goal_may_count_whole_crates_by_their_name() {
    let goals = [Goal::Crates, Goal::Blocker { name: "crate".into(), count: None }];
    let mut game = start::<TapInput>(still("=00=11").crates("1..3..").goals(goals));
    play(&mut game, "1,0");
    assert_eq!(Vec::from_iter(game.goals().map(|it| [it.done, it.needed])), [[2, 4], [1, 2]]);
}

#[test]
fn a_blocker_of_the_same_name_stays_apart_from_those_that_are_drawn_or_stored() {
    let level = |board| {
        still(board)
            .blockers([Blocker::new("crate").symbol('%').hit_points(5)])
            .goals([Goal::Crates])
    };
    let needed = |board, edition| {
        let mut setup = Setup::from(level(board));
        setup.edition = edition;
        Collapse::new(setup).unwrap().goals().next().unwrap().needed
    };
    assert_eq!(needed("=00%", Edition::default()), 1);
    assert_eq!(needed("100%", Edition::default()), 5);
    assert_eq!(needed("100%", Edition::V0_2), 0);
}
