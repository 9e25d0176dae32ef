//! Hints.

use tilefall::bot::{Bot, Difficulty};
use tilefall::cascade::{
    Blast, Blocker, Conveyor, Goal, Input, Level, Move, Portal, Puzzle, Rules, Setup, SizeRecipe,
    Special,
};
use tilefall::collapse::TapInput;
use tilefall::link::PathInput;
use tilefall::match3::{self, Match3, SpecialId, SwapInput, Tile};
use tilefall::{Game, Lookahead, Rng};

use crate::drawn::*;

#[test]
fn a_hint_finds_the_five() {
    for (side, colours, score) in [(8, 5, 5_000), (9, 6, 100_000), (7, 4, 1_000)] {
        let mut rows = vec!["?".repeat(side); side];
        rows[3].replace_range(1..6, "00100");
        rows[4].replace_range(3..4, "0");
        let level =
            Level::new(rows.join("\n")).colours(colours).goals([Goal::Score(score)]).moves(20);
        let finds = |&seed: &u64| {
            let game = Match3::new(match3::Setup::from(level.clone()).seed(seed)).unwrap();
            let made = game.preview(game.hint().unwrap()).unwrap();
            made.specials().iter().any(|&(_, tile)| tile == Tile::Special(SpecialId::COLOUR, None))
        };
        let found = (0..200).filter(finds).count();
        println!("{side}x{side}: {found} of 200");
        assert!(found >= 190, "{found} of 200 on {side}x{side}");
    }
}

#[test]
fn a_hint_prefers_a_goal_to_more_tiles_and_a_win_to_all() {
    let hint = |level: Level| start::<TapInput>(level).hint().unwrap().to_string();
    assert_eq!(hint(still("0011122").goals([Goal::Score(999)])), "2,0");
    assert_eq!(hint(still("0011122").jelly("......2").goals([Goal::Jelly])), "5,0");
    assert_eq!(hint(still("00111111111122").jelly("1.............").goals([Goal::Jelly])), "0,0");
}

#[test]
fn bots_see_the_worth_of_a_hit_on_a_blocker_and_of_a_special_that_a_goal_needs() {
    let hive = with(Blocker::new("hive").hit_points(0), "%00111").goals([Goal::Score(999)]);
    assert_eq!(start::<TapInput>(hive).hint(), Some(at("1,0").into()));
    let rows = still("00000111111").goals([Goal::Special { name: "row".into(), count: 1 }]);
    let tap = Bot::Greedy.choose(&start::<TapInput>(rows), &mut Rng::new(1)).unwrap();
    assert!(matches!(tap, Move::Play(at) if at.x < 5));
}

fn check_hints<I: Input>() {
    let level = Level::random(7, 7, 5).jelly("1111111\n".repeat(7)).goals([Goal::Jelly]).moves(12);
    let start = |seed| Puzzle::<I>::new(Setup::from(level.clone()).seed(seed));
    for seed in 0..20 {
        let mut game = start(seed).unwrap();
        let hint = game.hint();
        game.redraw(&mut Rng::new(seed));
        assert_eq!(game.hint(), hint);
        assert!(game.play(hint.unwrap(), &mut ()).is_ok());
    }
    let [random, hinted] =
        [Bot::Random, Bot::Hint].map(|bot| Difficulty::measure(bot, 0..30, 99, start).unwrap());
    assert!(hinted.scores().mean() > random.scores().mean(), "{}", I::NAME);
}

#[test]
fn a_hint_sees_nothing_hidden_and_beats_chance() {
    check_hints::<SwapInput>();
    check_hints::<TapInput>();
    check_hints::<PathInput>();
}

#[test]
fn any_game_has_a_hint() {
    use tilefall::samegame::{SameGame, Setup};
    let game = SameGame::new(Setup::random(6, 6, 3).seed(1)).unwrap();
    let mv = Bot::Hint.choose(&game, &mut Rng::new(1));
    assert!(mv == game.hint() && game.clone().play(mv.unwrap(), &mut ()).is_ok());
}

#[test]
fn a_hint_makes_the_stronger_special_even_from_a_smaller_group() {
    use Blast::{Colour, Columns, Diamond, Homing, Rows, Square};
    let rising = [
        Homing,
        Diamond(1),
        Square(1),
        Diamond(2),
        Columns(1),
        Rows(1),
        Square(2),
        Colour,
        Square(3),
    ];
    for pair in rising.windows(2) {
        let rules = Rules::default()
            .specials([Special::new("weak", &pair[..1]), Special::new("strong", &pair[1..])])
            .sizes([SizeRecipe::new(3, "strong"), SizeRecipe::new(4, "weak")]);
        let level = still(&format!("1111#000#{}", " #########".repeat(6)));
        let hint = start::<TapInput>(level.rules(rules).goals([]).moves(9)).hint();
        assert_eq!(hint, Some(at("5,0").into()), "{pair:?}");
    }
}

/// How many of 40 games a player wins by following the hints, and by chance.
fn wins<I: Input>(level: &Level) -> [u64; 2] {
    let start = |seed| Puzzle::<I>::new(Setup::from(level.clone()).seed(seed));
    [Bot::Hint, Bot::Random].map(|bot| Difficulty::measure(bot, 0..40, 99, start).unwrap().wins())
}

#[test]
fn hints_bring_items_through_portals() {
    let board = lines("????_???? ?**?_???? ????_???? ????_???? ????_???? ????_????");
    let portals = Vec::from_iter((0..4).map(|x| Portal::new((x, 5).into(), (x + 5, 0).into())));
    let exits = Vec::from_iter((5..9).map(|x| (x, 5).into()));
    let level = Level::new(board).colours(4).portals(portals).exits(exits).goals([Goal::Items(2)]);
    for [hinted, random] in [wins::<SwapInput>, wins::<TapInput>, wins::<PathInput>]
        .map(|wins| wins(&level.clone().moves(16)))
    {
        assert!(hinted >= random + 15, "{hinted} against {random}");
    }
}

#[test]
fn a_hint_clears_under_an_item_even_beyond_a_portal() {
    let level = still("*#2#0 3#2#0 4#2#1").exits([at("4,2")]).goals([Goal::Items(1)]);
    let level = level.portals([Portal::new(at("0,2"), at("4,0"))]).moves(9);
    assert_eq!(start::<TapInput>(level).hint(), Some(at("4,0").into()));
}

#[test]
fn a_hint_drops_an_item_onto_the_conveyor_that_leads_to_the_exit() {
    let level = still("*#2# 0#2# 0#2# 1345 6##7").slides(false).goals([Goal::Items(1)]).moves(9);
    let level = level.exits([at("3,4")]).conveyors([Conveyor::new([at("0,3"), at("3,3")])]);
    assert_eq!(start::<TapInput>(level).hint(), Some(at("0,1").into()));
}
