//! Mechanics and a way to play that a user wrote.

use serde::Serialize;
use serde::de::DeserializeOwned;
use tilefall::cascade::{
    Board, Boosters, Goal, Level, Mechanic, MoveError, Note, Puzzle, Setup, SetupError, Tile,
};
use tilefall::collapse::{Collapse, TapInput};
use tilefall::link::{Link, PathInput};
use tilefall::match3::{Match3, SwapInput};
use tilefall::play::Record;
use tilefall::{Colour, Direction, Game, Pos, Rng, Status};

use crate::drawn::{at, draw, lines, listed, notes, play, still, try_play};
use crate::own::bomb::{self, Bomb};
use crate::own::creature::{self, Creature};
use crate::own::slider::Slider;
use crate::own::tin::{self, Tin};
use crate::whole_game;

const TIN: Tin = Tin { paint: Colour::new(0).unwrap() };
const CREATURE: Creature = Creature { heading: Direction::Right, is_stunned: false };

fn zoo() -> Level {
    Level::new(lines("??????? ?!????? ???%??? ??????? ?&????? ??????? ???????"))
        .blockers([tin::blocker(), bomb::blocker(9), creature::blocker()])
        .goals([Goal::Own { name: "paint".into(), count: 11 }])
        .boosters(Boosters::default().hammer(2).shuffle(2).extra(1))
        .moves(12)
}

fn check_everywhere<M: Mechanic + Serialize + DeserializeOwned>(mechanic: M) {
    for seed in 0..6 {
        let setup = Setup::from(zoo()).seed(seed).mechanic(mechanic.clone());
        whole_game::check::<SwapInput, M>(&setup);
        whole_game::check::<TapInput, M>(&setup);
        whole_game::check::<PathInput, M>(&setup);
    }
}

#[test]
fn each_mechanic_alone_gets_the_whole_library_under_every_way_to_play() {
    check_everywhere(TIN);
    check_everywhere(Bomb);
    check_everywhere(CREATURE);
}

#[test]
fn so_do_all_three_together() {
    check_everywhere((TIN, Bomb, Some(CREATURE)));
}

#[test]
fn so_does_a_way_to_play_of_ones_own() {
    for seed in 0..3 {
        let plain = Setup::from(Level::random(6, 6, 5).moves(6)).seed(seed);
        assert!(whole_game::check::<Slider, ()>(&plain).score() >= 180);
        whole_game::check::<Slider, _>(
            &Setup::from(zoo()).seed(seed).mechanic((TIN, Bomb, CREATURE)),
        );
    }
    let mut game = Puzzle::<Slider>::new(still("1203 0045 6789").into()).unwrap();
    assert_eq!(try_play(&mut game, "row2+1"), Err(MoveError::Own("the slide matches nothing")));
    play(&mut game, "col2+1");
    assert_eq!(draw(game.board()), "...3 1285 6749");
}

#[test]
fn each_takes_few_lines() {
    let mechanics =
        [include_str!("own/tin.rs"), include_str!("own/bomb.rs"), include_str!("own/creature.rs")];
    assert!(mechanics.iter().all(|source| source.lines().count() <= 60));
    assert!(include_str!("own/slider.rs").lines().count() <= 120);
}

#[test]
fn the_tin_paints_and_the_cascade_goes_on() {
    let level = still("#%#### 010455 567545").blockers([tin::blocker()]).slides(false);
    let level = level.goals([Goal::Own { name: "paint".into(), count: 1 }]);
    let mut game = Puzzle::<SwapInput, _>::new(Setup::from(level).mechanic(TIN)).unwrap();
    let events = play(&mut game, "3,2-3,1");
    assert_eq!((draw(game.board()), game.status()), ("#%#### ...... 567445".into(), Status::Won));
    let told = Vec::from_iter(notes(&events).filter_map(|note| match note {
        Note::Wave { number, .. } => Some(format!("wave {number}")),
        Note::Own { name, at, .. } => Some(format!("{name} {at}")),
        _ => None,
    }));
    assert_eq!(
        (told, game.score()),
        (["wave 1", "splash 1,1", "wave 2"].map(String::from).into(), 90)
    );
}

#[test]
fn the_bomb_loses_the_game_unless_it_is_cleared_or_the_goals_are_met_first() {
    let start = |goal| {
        let level = still("0.... 11223 44556").blockers([bomb::blocker(2).at([at("0,1")])]);
        Collapse::new(Setup::from(level.slides(false).goals([Goal::Score(goal)])).mechanic(Bomb))
            .unwrap()
    };
    let statuses = |mut game: Collapse<Bomb>, moves: [&str; 2]| {
        moves.map(|mv| (play(&mut game, mv), game.status()).1)
    };
    assert_eq!(statuses(start(999), ["2,1", "2,2"]), [Status::Playing, Status::Lost]);
    assert_eq!(statuses(start(40), ["2,1", "2,2"]), [Status::Playing, Status::Won]);
    assert_eq!(statuses(start(999), ["2,1", "0,1"]), [Status::Playing; 2]);

    let mut game = start(999);
    play(&mut game, "hammer:4,1");
    play(&mut game, "0,1");
    assert_eq!(game.score(), 10 + 50 + 10 + 200, "a hammer is no move, so the count was still 2");
}

#[test]
fn the_creature_walks_turns_and_is_stunned() {
    let level = still("00112 33445 6&788").blockers([creature::blocker()]).slides(false);
    let level = level.goals([Goal::Score(999)]);
    let mut game = Collapse::new(Setup::from(level).mechanic(CREATURE)).unwrap();
    play(&mut game, "0,0");
    assert_eq!(draw(game.board()), "..112 33445 67%88");
    play(&mut game, "3,2");
    assert_eq!(draw(game.board()), "..1.. 33412 67%45");
    play(&mut game, "0,1");
    assert_eq!(
        (draw(game.board()), game.mechanic().heading),
        ("..1.. ..412 674%5".into(), Direction::Right)
    );
}

#[test]
fn a_mechanic_can_refuse_a_level() {
    let error = Link::new(Setup::standard().mechanic(TIN)).unwrap_err();
    assert!(matches!(error, SetupError::UnknownBlocker { name, .. } if name == "tin"));
}

#[test]
fn a_save_needs_its_mechanic_and_without_one_is_a_match3_save() {
    let setup = Setup::from(zoo()).seed(3);
    let with = Record::<Puzzle<SwapInput, Tin>>::new(setup.clone().mechanic(TIN), vec![]);
    let without = Record::<Puzzle<SwapInput>>::new(setup, vec![]);
    let [with, without] =
        [serde_json::to_string(&with), serde_json::to_string(&without)].map(Result::unwrap);
    assert!(with.contains(r#""mechanic_name":"Tin","mechanic_state":"(paint:\"0\")""#));

    let lost = serde_json::from_str::<Record<Puzzle<SwapInput>>>(&with).unwrap_err();
    assert!(lost.to_string().contains("the game has no mechanic"));
    let older = serde_json::from_str::<Record<Puzzle<SwapInput, Tin>>>(&without).unwrap();
    assert_eq!(older.setup.idle_mechanics(), ["Tin"]);
    let classic: Record<Match3> = serde_json::from_str(&without).unwrap();
    assert_eq!(serde_json::to_string(&classic).unwrap(), without);
}

/// Only the bottom two rows may be played.
#[derive(Clone, Debug, PartialEq)]
struct Fog;

impl Mechanic for Fog {
    fn allows(&self, board: &Board, cells: &[Pos]) -> bool {
        cells.iter().all(|at| at.y + 2 >= board.cells().height() as i32)
    }
}

fn check_fog<I: crate::drawn::Written<Move: std::fmt::Display>>() {
    let (mut reshuffles, mut forbidden) = (0, 0);
    for seed in 0..30 {
        let setup = Setup::from(Level::random(5, 6, 6).moves(20)).seed(seed);
        let (mut game, mut rng) =
            (Puzzle::<I, _>::new(setup.mechanic(Fog)).unwrap(), Rng::new(seed));
        while let Some(mv) = rng.choose(&listed(&game)) {
            assert!(mv.split('-').all(|cell| at(cell).y >= 4), "{mv} is listed");
            let board = game
                .cells()
                .to_text(|tile| tile.and_then(Tile::colour).map_or('#', Colour::symbol));
            if let Ok(clear) = Puzzle::<I>::new(Level::new(&board).into()) {
                let is_forbidden =
                    |mv: &String| try_play(&mut game.clone(), mv) == Err(MoveError::Forbidden);
                forbidden += listed(&clear).into_iter().filter(is_forbidden).count();
            }
            reshuffles +=
                notes(&play(&mut game, mv)).filter(|&note| note == Note::Reshuffled).count();
        }
        assert_eq!(game.moves_left(), Some(0), "it ended early");
    }
    assert!(reshuffles > 10 && forbidden > 100, "{reshuffles} reshuffles, {forbidden} refusals");
}

#[test]
fn playing_listing_dealing_and_reshuffling_all_obey_a_veto() {
    check_fog::<SwapInput>();
    check_fog::<TapInput>();
    check_fog::<PathInput>();
}
