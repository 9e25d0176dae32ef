//! A move allocates nothing, and neither does `clone_from` or an undo.

use std::fmt::Debug;

use allocation_counter::measure;
use tilefall::play::Session;
use tilefall::{Game, Grid, Recordable, Rng, bubble, diamond_dash, samegame, sokoban};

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
        count += measure(|| game.play(mv, &mut events).unwrap()).count_total;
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

/// Random moves from the start of a game: enough for a session to take a few copies, if it lasts.
fn random_moves<G: Recordable>(setup: &G::Setup) -> Vec<G::Move> {
    let mut game = G::start(setup.clone()).unwrap();
    let (mut rng, mut moves, mut played) = (Rng::new(1), Vec::new(), Vec::new());
    while played.len() < 100 {
        game.legal_moves(&mut moves);
        let Some(&mv) = rng.choose(&moves) else { break };
        game.play(mv, &mut ()).unwrap();
        played.push(mv);
    }
    assert!(played.len() > 16, "the game is too short to reach a session's first copy");
    played
}

/// Jumps back and forth between the states of one game, and plays a move from each.
fn assert_clone_from_reuses_memory<G: Recordable + PartialEq + Debug>(setup: &G::Setup) {
    let moves = random_moves::<G>(setup);
    let mut game = G::start(setup.clone()).unwrap();
    let mut states = vec![game.clone()];
    for &mv in &moves {
        game.play(mv, &mut ()).unwrap();
        states.push(game.clone());
    }
    // A new game, whose scratch memory has not grown by playing.
    let mut game = G::start(setup.clone()).unwrap();
    let mut turns = Vec::from_iter(0..moves.len());
    Rng::new(2).shuffle(&mut turns);
    let mut events = Vec::with_capacity(100_000);
    for turn in turns {
        assert_eq!(measure(|| game.clone_from(&states[turn])).count_total, 0, "copy {turn}");
        assert_eq!(game, states[turn]);
        events.clear();
        let play = || game.play(moves[turn], &mut events).unwrap();
        assert_eq!(measure(play).count_total, 0, "move {turn}");
        assert_eq!(game, states[turn + 1]);
    }
}

/// Undoes a whole game, playing each move again on the way.
fn assert_undo_reuses_memory<G: Recordable>(setup: &G::Setup) {
    let moves = random_moves::<G>(setup);
    let mut session = Session::<G>::new(setup.clone()).unwrap();
    moves.iter().for_each(|&mv| session.play(mv, &mut ()).unwrap());
    for (turn, &mv) in moves.iter().enumerate().rev() {
        assert_eq!(measure(|| assert_eq!(session.undo(), Some(mv))).count_total, 0, "undo {turn}");
        assert_eq!(measure(|| session.play(mv, &mut ()).unwrap()).count_total, 0, "move {turn}");
        session.undo();
    }
}

fn assert_copies_reuse_memory<G: Recordable + PartialEq + Debug>(setup: G::Setup) {
    assert_clone_from_reuses_memory::<G>(&setup);
    assert_undo_reuses_memory::<G>(&setup);
}

#[test]
fn samegame_copies_reuse_memory() {
    for (side, colours) in [(15, 5), (70, 3)] {
        let setup = samegame::Setup::random(side, side, colours);
        assert_copies_reuse_memory::<samegame::SameGame>(setup);
    }
}

#[test]
fn diamond_dash_copies_reuse_memory() {
    for (side, colours) in [(3, 9), (8, 5), (40, 2)] {
        let setup = diamond_dash::Setup::random(side, side, colours);
        assert_copies_reuse_memory::<diamond_dash::DiamondDash>(setup);
    }
}

#[test]
fn bubble_copies_reuse_memory() {
    use bubble::{Bubble, Pressure, Rules, Setup};
    for pressure in [Pressure::None, Pressure::Ceiling { every: 5 }, Pressure::Rows { every: 5 }] {
        let rules = Rules::default().pressure(pressure).height(30).queue(64);
        assert_copies_reuse_memory::<Bubble>(Setup::standard().rules(rules));
    }
    let [stone, bomb, rainbow] = [0, 1, 2].map(|index| tilefall::Colour::new(index).unwrap());
    let rules = Rules::default().stone(stone).bomb(bomb).rainbow(rainbow).script("1212344");
    let rules = rules.goals([bubble::Goal::Clear]).visible_rows(4).height(30);
    assert_copies_reuse_memory::<Bubble>(Setup::random(8, 40, 7).rules(rules));
}

#[test]
fn sokoban_copies_reuse_memory() {
    let board = "########\n#      #\n# $ $  #\n#  @   #\n#.    .#\n########";
    let cells = Grid::from_text(board, sokoban::Cell::from_symbol).unwrap();
    assert_copies_reuse_memory::<sokoban::Sokoban>(sokoban::Setup::from_cells(cells));
}

#[test]
fn level_game_copies_reuse_memory() {
    use tilefall::cascade::{Goal, Level, Setup};
    use tilefall::{collapse::Collapse, link::Link, match3};
    let mixed = Level::new("_????*_\n???????\n??#?=??\n???????\n???????")
        .jelly(".......\n.......\n.......\n.12321.\n.......")
        .goals([Goal::Own { name: "never".into(), count: 1 }]);
    let lively = toml::from_str(
        r#"
        board = "???????\n??&&???\n??&&???\n???????\n???????\n???????\n??????%"
        blockers = [
            { like = "box", symbol = "&", falls = true, hit_points = 9, releases = ["homing"] },
            { like = "chocolate", symbol = "%" },
            { like = "countdown", count = 200 },
        ]
        edges = ["4,3-4,4"]
        portals = [{ from = "0,6", to = "5,0" }]
        conveyors = [{ path = ["4,1", "6,1"] }]
        spawners = [{ script = "012", keep = { countdown = 1 } }]
        "#,
    );
    let plain = [Level::random(8, 8, 5), Level::random(9, 9, 3), Level::random(4, 4, 7)];
    for level in plain.into_iter().chain([mixed, lively.unwrap()]) {
        assert_copies_reuse_memory::<match3::Match3>(level.clone().into());
        assert_copies_reuse_memory::<Collapse>(Setup::from(level.clone()));
        assert_copies_reuse_memory::<Link>(Setup::from(level));
    }
}

/// The most allocations of one list of moves, in a vector that has served before.
fn listing_allocations(mut game: impl Game) -> u64 {
    let (mut rng, mut moves, mut most) = (Rng::new(1), Vec::new(), 0);
    game.legal_moves(&mut moves);
    moves.reserve(64);
    for _ in 0..30 {
        most = most.max(measure(|| game.legal_moves(&mut moves)).count_total);
        game.play(*rng.choose(&moves).unwrap(), &mut ()).unwrap();
    }
    most
}

#[test]
fn the_tap_games_list_their_moves_without_allocating() {
    for side in [15, 16, 17, 70] {
        let same = samegame::SameGame::new(samegame::Setup::random(side, side, 5)).unwrap();
        let dash = diamond_dash::DiamondDash::new(diamond_dash::Setup::random(side, side, 4));
        assert_eq!((listing_allocations(same), listing_allocations(dash.unwrap())), (0, 0));
    }
}
