//! A seed gives the same game in every release. A change to a value here breaks stored games.

use tilefall::diamond_dash::{self, DiamondDash};
use tilefall::samegame::{self, SameGame};
use tilefall::{Game, Rng};

/// Always plays the first listed move, and returns the number of moves and the score.
fn finish(game: &mut impl Game) -> (usize, i64) {
    let (mut moves, mut turns) = (Vec::new(), 0);
    while !game.status().is_over() {
        game.legal_moves(&mut moves);
        game.play(moves[0], &mut ()).unwrap();
        turns += 1;
    }
    (turns, game.score())
}

#[test]
fn the_generator_is_pinned() {
    let mut rng = Rng::new(7);
    assert_eq!((rng.next_u32(), rng.next_u64()), (1295413138, 16537909208979440649));
    assert_eq!(
        [0, 1, 6, 1000, 3_000_000_000].map(|bound| rng.below(bound)),
        [0, 0, 2, 607, 218791471]
    );
    let mut items = [0, 1, 2, 3, 4, 5, 6, 7];
    rng.shuffle(&mut items);
    assert_eq!(items, [3, 6, 5, 1, 0, 2, 7, 4]);
}

#[test]
fn bounded_draws_are_even_where_a_plain_remainder_is_not() {
    let mut rng = Rng::new(1);
    let draws: Vec<u32> = (0..30_000).map(|_| rng.below(3 << 30)).collect();
    let low = draws.iter().filter(|&&draw| draw < 1 << 30).count();
    let thirds = draws.iter().filter(|&&draw| draw % 3 == 0).count();
    assert!([low, thirds].iter().all(|count| (9_600..10_400).contains(count)), "{low} {thirds}");
}

#[test]
fn samegame_boards_are_pinned() {
    let board = |setup: samegame::Setup| SameGame::new(setup.seed(7)).unwrap().cells().to_string();
    assert_eq!(board(samegame::Setup::random(6, 3, 4)), "133231\n202210\n130001\n");
    let soluble = samegame::Setup::soluble(15, 15, 5).seed(7);
    let end = finish(&mut SameGame::new(soluble).unwrap());
    assert_eq!(
        (board(samegame::Setup::soluble(6, 3, 4)).as_str(), end),
        ("102122\n033221\n223001\n", (74, 217))
    );
}

#[test]
fn diamond_dash_games_are_pinned() {
    let cramped = diamond_dash::Setup::random(3, 3, 7);
    let ends = [diamond_dash::Setup::standard(), cramped].map(|setup| {
        let mut game = DiamondDash::new(setup.seed(7)).unwrap();
        format!("{:?} {}", finish(&mut game), game.cells().to_string().replace('\n', "/"))
    });
    assert_eq!(
        ends,
        [
            "(60, 1072) 2100442/1334332/3421103/1421323/2124402/1431243/3404233/4243334/",
            "(60, 600) 044/164/600/"
        ]
    );
}

#[test]
fn a_match3_game_is_pinned() {
    use tilefall::match3::{Boosters, Level, Match3, Move, Placement, Rules, Setup, Spawner, Tile};
    let spawner = ["0", "1", "2", "3", "4"]
        .into_iter()
        .fold(Spawner::default(), |spawner, colour| spawner.weight(colour, 9));
    let level = Level::new("_??*??_\n???????\n??#?=??\n???????\n???????\n???????")
        .jelly(".......\n.......\n.......\n.12321.\n.......\n.......")
        .covers(".......\n.......\n.......\n.......\n2.....1\n.......")
        .placed([Placement::new((3, 3).into(), "colour")])
        .spawners([spawner.weight("item", 1).weight("bomb", 1)])
        .boosters(Boosters::default().shuffle(1))
        .rules(Rules::default().squares(true))
        .moves(40);
    let mut game = Match3::new(Setup::from(level).seed(7)).unwrap();
    game.play(Move::Shuffle, &mut ()).unwrap();
    let end = finish(&mut game);
    let board = game.cells().map(|tile| tile.and_then(Tile::colour)).to_string().replace('\n', "/");
    assert_eq!(
        format!("{end:?} {board}"),
        "(40, 7120) .34420./12.4212/30.0421/4314011/3133022/4231223/"
    );
}
