//! A move allocates nothing.

use tilefall::{Game, Rng, diamond_dash, samegame};

/// Plays at random, and counts the allocations inside `play`.
fn allocations(mut game: impl Game) -> u64 {
    let (mut rng, mut moves, mut count) = (Rng::new(1), Vec::new(), 0);
    let mut events = Vec::with_capacity(100_000);
    for turn in 0..500 {
        game.legal_moves(&mut moves);
        let Some(&mv) = rng.choose(&moves) else {
            assert!(turn > 0);
            break;
        };
        events.clear();
        count += allocation_counter::measure(|| game.play(mv, &mut events).unwrap()).count_total;
    }
    count
}

#[test]
fn samegame_moves_allocate_nothing() {
    for (side, colours) in [(6, 3), (15, 5), (70, 2)] {
        let setup = samegame::Setup::random(side, side, colours);
        assert_eq!(allocations(samegame::SameGame::new(setup).unwrap()), 0);
    }
}

#[test]
fn diamond_dash_moves_and_reshuffles_allocate_nothing() {
    for (side, colours) in [(3, 9), (8, 5), (40, 2)] {
        let setup = diamond_dash::Setup::random(side, side, colours);
        assert_eq!(allocations(diamond_dash::DiamondDash::new(setup).unwrap()), 0);
    }
}

#[test]
fn match3_moves_reshuffles_and_stopped_cascades_allocate_nothing() {
    use tilefall::match3::{Level, Match3, Rules, Setup};
    let mixed = Level::new("_????*_\n???????\n??#?=??\n???????\n???????");
    let endless = Level::random(9, 9, 3).rules(Rules::default().squares(true).max_waves(5));
    for level in [Level::random(8, 8, 5), Level::random(4, 4, 9), mixed, endless] {
        assert_eq!(allocations(Match3::new(Setup::from(level)).unwrap()), 0);
    }
}
