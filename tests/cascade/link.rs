//! The rules of drawing paths.

use proptest::prelude::*;
use tilefall::cascade::{Level, MoveError, Setup};
use tilefall::link::{Link, Path, PathInput, PathRules};
use tilefall::{Game, Neighbourhood, Pos, Rng};

use crate::common::seeded;
use crate::drawn::{after, at, listed, refusal, start, still};

fn link(level: Level, moves: &str) -> String {
    after::<PathInput>(level.slides(false), moves)
}

#[test]
fn a_path_clears_its_own_tiles_and_not_the_rest_of_their_patch() {
    assert_eq!(link(still("0000 1203"), "0,0-1,0-2,0"), "...0 1203");
    assert_eq!(link(still("000 =12"), "2,0-1,0-0,0"), "... .12");
}

#[test]
fn a_bad_path_is_refused_at_its_first_fault() {
    let why = |mv| refusal::<PathInput>(still("0001 00=2"), mv);
    assert_eq!(why("0,0-1,0"), "the move at 0,0 has 2 of the 3 tiles needed");
    assert_eq!(why("1,0-2,0-3,0"), "the tile at 3,0 has another colour");
    assert_eq!(why("1,0-2,0-2,1"), "there is no tile to clear at 2,1");
    assert_eq!(why("0,1-1,0-2,0"), "0,1 and 1,0 are not neighbours");
    assert_eq!(why("0,0-1,0-0,0"), "the path has been at 0,0 already");
    assert_eq!(why("1,0-0,0--1,0"), "-1,0 is outside the board");
    assert_eq!(why("1,0-1,1-0,1-0,0-1,0-2,0"), "the path has been at 1,0 already");
}

#[test]
fn the_rules_allow_diagonals_and_set_the_least_length() {
    let rules = PathRules::default().diagonals(true);
    assert_eq!(link(still("010 203").link(rules), "0,0-1,1-2,0"), "... 213");
    assert_eq!(link(still("01 20").link(rules.min_path(2)), "0,0-1,1"), ".. 21");
    let triangle = refusal::<PathInput>(still("00 01").link(rules), "0,0-1,0-0,1-0,0");
    assert_eq!(triangle, "the path has been at 0,0 already");
}

#[test]
fn a_long_path_makes_a_special_at_its_end_and_a_special_on_a_path_fires() {
    assert_eq!(link(still("00000"), "4,0-3,0-2,0-1,0-0,0"), "-....");
    assert_eq!(link(still("9|9 123"), "0,0-1,0-2,0"), "... 1.3");
}

#[test]
fn a_colourless_special_joins_any_path_and_takes_its_colour() {
    assert_eq!(link(still("@112 2221"), "0,0-1,0-2,0"), ".... 2222");
    assert_eq!(
        refusal::<PathInput>(still("1@222"), "0,0-1,0-2,0"),
        "the tile at 2,0 has another colour"
    );
}

#[test]
fn a_loop_clears_its_colour_if_the_rules_say_so() {
    let (level, round) = (still("0010 002="), "0,0-1,0-1,1-0,1-0,0");
    assert_eq!(link(level.clone(), round), "..1. ..2.");
    assert_eq!(link(level.clone(), "0,0-1,0-1,1-0,1"), "..10 ..2=");
    assert!(listed(&start::<PathInput>(level.clone())).iter().any(|mv| mv.split('-').count() == 5));
    let plain = level.link(PathRules::default().loops(false));
    assert_eq!(refusal::<PathInput>(plain, round), "the path has been at 0,0 already");
}

#[test]
fn a_path_holds_85_cells_and_reads_as_it_is_written() {
    let cells = Vec::from_iter((0..86).map(|step| Pos::new(step - 40, step % 2 - 1)));
    let path = Path::try_from(&cells[..85]).unwrap();
    assert_eq!(Vec::from_iter(path.positions()), cells[..85]);
    assert_eq!(path.to_string().parse(), Ok(path));
    assert_eq!(path.then(cells[85]), Err(MoveError::PathFull));
    assert!(MoveError::PathFull.to_string().contains(&Path::MAX_CELLS.to_string()));
    assert_eq!(path.shortened(), Path::try_from(&cells[..84]).ok());
    assert_eq!(Path::new(cells[0]).shortened(), None);
    for text in ["", "1,1-", "1,1-2", "1,1--", "a,b"] {
        assert!(matches!(text.parse::<Path>(), Err(MoveError::Unreadable(_))), "{text}");
    }
    for text in ["0,0-2,0", "0,0-0,0", "2147483647,0--2147483648,0"] {
        assert!(matches!(text.parse::<Path>(), Err(MoveError::NotNeighbours { .. })), "{text}");
    }
}

#[test]
fn a_patch_larger_than_a_path_is_still_listed_and_played() {
    let mut game = start::<PathInput>(Level::random(20, 20, 1));
    let mut moves = Vec::new();
    game.legal_moves(&mut moves);
    moves.iter().for_each(|&mv| game.clone().play(mv, &mut ()).unwrap());
    game.play(moves[0], &mut ()).unwrap();
    assert_eq!(game.score(), 840);

    let wide = start::<PathInput>(Level::random(100, 1, 1));
    let full = (1..85)
        .fold(wide.begin(at("0,0")).unwrap(), |path, x| wide.extend(path, Pos::new(x, 0)).unwrap());
    assert_eq!(wide.extend(full, at("85,0")), Err(MoveError::PathFull));
}

proptest! {
    #![proptest_config(seeded(200))]

    /// A path that a host could draw is played just when it is long enough.
    #[test]
    fn drawing_agrees_with_playing(setup in tilefall::testing::link_setups(), seed: u64) {
        let least = setup.level.link.min_path as usize;
        let (game, mut rng) = (Link::new(setup).unwrap(), Rng::new(seed));
        for mut path in game.cells().positions().filter_map(|at| game.begin(at).ok()) {
            for _ in 0..12 {
                let to = *rng.choose(&Vec::from_iter(Neighbourhood::Eight.around(path.end()))).unwrap();
                let longer = path.then(to).unwrap();
                let tiles = std::collections::BTreeSet::from_iter(longer.positions()).len();
                let is_played = game.clone().play(longer.into(), &mut ()).is_ok();
                prop_assert_eq!(is_played, game.extend(path, to).is_ok() && tiles >= least, "{}", longer);
                path = game.extend(path, to).unwrap_or(path);
            }
        }
    }
}

#[test]
fn a_drawn_board_is_kept_just_when_it_has_a_path() {
    fn has_path(grid: &tilefall::Grid<char>, path: &[Pos], rules: &PathRules) -> bool {
        let around = if rules.diagonals { Neighbourhood::Eight } else { Neighbourhood::Four };
        path.len() >= rules.min_path as usize
            || grid.neighbours(path[path.len() - 1], around).any(|at| {
                let is_open = grid[at] == grid[path[0]] && !path.contains(&at);
                is_open && has_path(grid, &[path, &[at]].concat(), rules)
            })
    }
    let (mut rng, mut counts) = (Rng::new(1), [0, 0]);
    for _ in 0..2000 {
        let grid =
            tilefall::Grid::from_fn(4, 4, |_| *rng.choose(&['0', '1', '2']).unwrap()).unwrap();
        let rules = PathRules::default().diagonals(rng.below(4) == 0).min_path(3 + rng.below(4));
        let expected = grid.positions().any(|at| has_path(&grid, &[at], &rules));
        let text = grid.to_text(|&cell| cell);
        let game = Link::new(Setup::from(Level::new(&text).link(rules)));
        let shown =
            game.map(|game| game.cells().to_text(|tile| tile.unwrap().colour().unwrap().symbol()));
        assert_eq!(shown == Ok(text), expected, "{grid:?}");
        counts[usize::from(expected)] += 1;
    }
    assert!(counts[0] > 300 && counts[1] > 300);
}
