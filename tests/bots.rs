//! Bots and difficulty, for every game.

mod common;

use std::fmt::Debug;

use proptest::prelude::*;
use tilefall::bot::{Bot, Difficulty, Search, Spread};
use tilefall::bubble::{self, Bubble};
use tilefall::diamond_dash::{self, DiamondDash};
use tilefall::game::{Lookahead, Recordable};
use tilefall::match3::{self, Level, Match3};
use tilefall::play::Record;
use tilefall::samegame::{self, SameGame};
use tilefall::sokoban::Sokoban;
use tilefall::{Pos, Rng, View, testing};

const BOTS: [Bot; 4] = [Bot::Random, Bot::Greedy, Bot::Search(0), Bot::Search(150)];

fn check_bots<G: Recordable + Lookahead + View + Debug>(records: impl Strategy<Value = Record<G>>) {
    proptest!(common::seeded(20), |(record in records, seed: u64, slices in prop::collection::vec(0..60_u64, 0..6))| {
        let game = record.replay().unwrap().game().clone();
        let mut listed = Vec::new();
        game.legal_moves(&mut listed);
        for bot in BOTS {
            let choice = bot.choose(&game, &mut Rng::new(seed));
            prop_assert!(choice.map_or(listed.is_empty(), |mv| listed.contains(&mv)), "{:?}", bot);
        }

        for bot in Bot::SKILLS {
            let choice = bot.choose(&game, &mut Rng::new(seed));
            let is_accepted = |mv| game.clone().play(mv, &mut ()).is_ok();
            prop_assert!(choice.map_or(listed.is_empty(), is_accepted), "{:?}", bot);
        }

        let (mut whole, mut sliced) = (Search::new(&game, seed), Search::new(&game, seed));
        whole.advance(slices.iter().sum());
        slices.iter().for_each(|&work| sliced.advance(work));
        prop_assert_eq!(whole.best(), sliced.best());

        let mut imagined = game.clone();
        imagined.redraw(&mut Rng::new(seed));
        prop_assert_eq!(imagined.scene(), game.scene());
        let quick = imagined.playout_move(&mut Vec::new(), &mut Rng::new(seed));
        prop_assert!(quick.map_or(listed.is_empty(), |mv| imagined.play(mv, &mut ()).is_ok()));
    });
}

#[test]
fn bots_give_legal_moves_however_their_work_is_sliced() {
    check_bots(testing::records::<SameGame>(testing::samegame_setups(), 6));
    check_bots(testing::records::<DiamondDash>(testing::diamond_dash_setups(), 6));
    check_bots(testing::records::<Match3>(testing::match3_setups(), 6));
    check_bots(testing::records::<tilefall::collapse::Collapse>(testing::collapse_setups(), 6));
    check_bots(testing::records::<tilefall::link::Link>(testing::link_setups(), 6));
    check_bots(testing::records::<Bubble>(testing::bubble_setups(), 6));
    check_bots(testing::records::<Sokoban>(testing::sokoban_setups(), 6));
}

/// Takes two games that look alike, and checks that their futures do differ and their hints do not.
fn check_blind<G: Lookahead + View>(twins: [G; 2]) {
    assert_eq!(twins[0].scene(), twins[1].scene());
    let futures = twins.clone().map(|mut game| {
        Bot::Random.play_out(&mut game, &mut Rng::new(0), 3);
        game.scene()
    });
    assert_ne!(futures[0], futures[1]);
    for (bot, seed) in
        BOTS.into_iter().chain(Bot::SKILLS).flat_map(|bot| (0..10).map(move |seed| (bot, seed)))
    {
        let [a, b] = twins.each_ref().map(|game| bot.choose(game, &mut Rng::new(seed)));
        assert_eq!(a, b, "{bot:?}");
    }
}

#[test]
fn games_that_differ_only_in_their_hidden_future_get_the_same_hint() {
    let cells = DiamondDash::new(diamond_dash::Setup::standard()).unwrap().cells().clone();
    check_blind([1, 2].map(|seed| {
        DiamondDash::new(diamond_dash::Setup::from_cells(cells.clone()).seed(seed)).unwrap()
    }));

    let dealt = Match3::new(match3::Setup::standard()).unwrap();
    let board = dealt.cells().to_text(|tile| tile.unwrap().colour().unwrap().symbol());
    check_blind(
        [1, 2].map(|seed| Match3::new(match3::Setup::from(Level::new(&board)).seed(seed)).unwrap()),
    );

    // The seed also deals the visible queue, so look for another that deals the same one.
    let cells: tilefall::Grid<_> = "00112233\n11223300\n22330011".parse().unwrap();
    let rules = bubble::Rules::default().queue(3);
    let start = |seed| {
        Bubble::new(bubble::Setup::from_cells(cells.clone()).rules(rules.clone()).seed(seed))
            .unwrap()
    };
    let twin = (1..).map(start).find(|game| game.queue() == start(0).queue()).unwrap();
    check_blind([start(0), twin]);
}

#[test]
fn greedy_takes_the_most_now_and_search_sees_further() {
    // Taking the four 0s leaves the other 0 alone for good; taking the 1s first joins them.
    let game = SameGame::new(samegame::Setup::from_cells("0000110".parse().unwrap())).unwrap();
    let choice = |bot: Bot| bot.choose(&game, &mut Rng::new(0));
    assert_eq!(
        (choice(Bot::Greedy), choice(Bot::Search(20))),
        (Some(Pos::new(0, 0)), Some(Pos::new(4, 0)))
    );
}

#[test]
fn a_game_without_an_end_is_cut_off_and_counted_as_unfinished() {
    let start = |seed| Match3::new(match3::Setup::from(Level::random(6, 6, 5)).seed(seed));
    let result = Difficulty::measure(Bot::Search(10), 0..3, 7, start).unwrap();
    assert_eq!(
        (result.games(), result.unfinished(), result.wins(), result.moves().percentile(100)),
        (3, 3, 0, Some(7))
    );
}

#[test]
fn results_add_up_in_any_order_and_across_serde() {
    let measure = |seeds| {
        Difficulty::measure(Bot::Random, seeds, 99, |seed| {
            SameGame::new(samegame::Setup::random(5, 5, 3).seed(seed))
        })
        .unwrap()
    };
    let sent = serde_json::from_str(&serde_json::to_string(&measure(30..70)).unwrap()).unwrap();
    let packed = postcard::from_bytes(&postcard::to_allocvec(&measure(70..100)).unwrap()).unwrap();
    assert_eq!(
        [sent, packed, measure(0..30), measure(0..0)].into_iter().sum::<Difficulty>(),
        measure(0..100)
    );
    assert_eq!(
        (measure(0..0).win_rate(), measure(0..0).win_interval().map(f64::round)),
        (None, [0.0, 1.0])
    );
}

#[test]
fn the_interval_is_wilsons() {
    let start = |seed| {
        SameGame::new(samegame::Setup::from_cells(
            if seed < 8 { "00" } else { "001" }.parse().unwrap(),
        ))
    };
    let result = Difficulty::measure(Bot::Random, 0..10, 9, start).unwrap();
    assert_eq!(result.win_rate(), Some(0.8));
    assert_eq!(result.win_interval().map(|bound| (bound * 1e4).round()), [4902.0, 9433.0]);
}

#[test]
fn a_spread_gives_percentiles_and_moments() {
    let spread: Spread = [2, 4, 4, 4, 5, 5, 7, 9].into_iter().collect();
    assert_eq!(
        [0, 12, 13, 50, 51, 100, 255].map(|percent| spread.percentile(percent).unwrap()),
        [2, 2, 4, 4, 5, 9, 9]
    );
    assert_eq!((spread.mean(), spread.standard_deviation()), (Some(5.0), Some(2.0)));
    assert_eq!(
        (Spread::default().percentile(50), Spread::default().standard_deviation()),
        (None, None)
    );
}
