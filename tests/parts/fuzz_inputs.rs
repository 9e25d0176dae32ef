//! What the feature `arbitrary` makes of any bytes.

use arbitrary::{Arbitrary, Unstructured};
use tilefall::game::laws;
use tilefall::{
    Grid, Recordable, Rng, View, bubble, collapse, diamond_dash, link, match3, samegame, sokoban,
};

fn noise(seed: u64) -> Vec<u8> {
    let mut rng = Rng::new(seed);
    (0..seed * 10).map(|_| rng.below(256) as u8).collect()
}

fn check<G>()
where
    G: View + PartialEq + Recordable<Setup: for<'a> Arbitrary<'a>, Move: for<'a> Arbitrary<'a>>,
{
    let (mut started, mut accepted, mut refused) = (0, 0, 0);
    for seed in 0..60 {
        let Ok(mut game) = G::start(Unstructured::new(&noise(seed)).arbitrary().unwrap()) else {
            continue;
        };
        started += 1;
        let moves: [G::Move; 30] = Unstructured::new(&noise(seed + 60)).arbitrary().unwrap();
        for mv in moves {
            *if laws::check_move(&mut game, mv).unwrap() { &mut accepted } else { &mut refused } +=
                1;
        }
    }
    assert!(
        started > 30 && accepted > 20 && refused > 20,
        "{}: {started} {accepted} {refused}",
        G::NAME
    );
}

#[test]
fn most_setups_start_and_moves_are_both_accepted_and_refused() {
    check::<samegame::SameGame>();
    check::<diamond_dash::DiamondDash>();
    check::<match3::Match3>();
    check::<collapse::Collapse>();
    check::<link::Link>();
    check::<bubble::Bubble>();
    check::<sokoban::Sokoban>();
}

#[test]
fn grids_differ_and_have_equal_cells() {
    let grid = |seed| Unstructured::new(&noise(seed)).arbitrary::<Grid<u64>>().unwrap();
    let grids: std::collections::HashSet<_> = (0..50).map(grid).collect();
    let values = |grid: &Grid<u64>| std::collections::HashSet::<&u64>::from_iter(grid).len();
    assert!(grids.len() > 45 && grids.iter().all(|grid| values(grid) <= 8));
}
