//! How the careless, the casual and the expert bot play.

use tilefall::bot::{Bot, Playtest, Testable};
use tilefall::bubble::{self, Bubble};
use tilefall::cascade::{Booster, Boosters, Loss, Move, Phase, Setup};
use tilefall::collapse::Collapse;
use tilefall::game::Attention;
use tilefall::link::Link;
use tilefall::match3::Match3;
use tilefall::{Lookahead, Pos, Rng};

use crate::{FAIR, OPEN, level};

#[track_caller]
fn assert_in_order<G: Testable>(setup: &G::Setup) {
    let needs =
        |bot| Playtest::measure::<G>(setup, bot, 0..30, 1_000).unwrap().needs.mean().unwrap();
    let [careless, casual, expert] = Bot::SKILLS.map(needs);
    assert!(careless > casual && casual > expert, "{careless} {casual} {expert}");
}

#[test]
fn a_higher_skill_needs_fewer_moves() {
    assert_in_order::<Match3>(&level(FAIR, OPEN));
    assert_in_order::<Collapse>(&level(FAIR, OPEN));
    assert_in_order::<Link>(&level(FAIR, OPEN));
    let rules = bubble::Rules::default().pressure(bubble::Pressure::None).height(30);
    assert_in_order::<Bubble>(&bubble::Setup::random(7, 4, 4).rules(rules));
}

#[test]
fn no_skill_sees_the_tiles_behind_a_curtain() {
    let fields = "moves = 9\ngoals = [{ collect = { colour = 'g', count = 30 } }]\n\
        blockers = [{ like = 'curtain', colour = 'r', hit_points = 2, at = ['0,2', '1,2', '2,2', '3,2'] }]";
    let special = "placed = [{ at = '1,2', special = 'bomb' }]";
    let twins = [("gggg", ""), ("bbbb", special)].map(|(hidden, more)| {
        Collapse::new(level(&format!("{fields}\n{more}"), &format!("ggbb rrgb {hidden} gbgb")))
            .unwrap()
    });
    for (bot, seed) in Bot::SKILLS.into_iter().flat_map(|bot| (0..8).map(move |seed| (bot, seed))) {
        let [a, b] = twins.each_ref().map(|game| bot.choose(game, &mut Rng::new(seed)));
        assert_eq!(a, b, "{bot}");
    }
    let [a, b] =
        twins.each_ref().map(|it| it.foresee(Move::Play(Pos::new(0, 1)), &mut Rng::new(0)));
    assert!(a.is_some() && a == b);
}

#[test]
fn on_a_large_board_a_shortlist_is_short_and_near_the_goal() {
    let mut rows = vec!["?".repeat(40); 40];
    rows[30].replace_range(30..33, "===");
    let game = Collapse::new(level("goals = ['crates']", &rows.join(" "))).unwrap();
    let moves = game.shortlist(Attention::Low, &mut Rng::new(0));
    let is_near = |(mv, _): &(_, i64)| matches!(*mv, Move::Play(Pos { x: 24..39, y: 24.., .. }));
    assert!(moves.len() == 3 && moves.iter().all(is_near), "{moves:?}");
}

const HOPELESS: &str = "moves = 3\ngoals = [{ score = 1000000 }]";

/// The moves of a game that are not swaps, and how many swaps it has.
fn asides(setup: Setup, bot: Bot) -> (String, usize) {
    let mut game = Match3::new(setup).unwrap();
    let (swaps, others): (Vec<_>, Vec<_>) =
        bot.replay(&mut game, 0, 99).into_iter().partition(|it| matches!(it, Move::Play(_)));
    assert_eq!(game.phase(), Phase::Lost(Loss::OutOfMoves));
    let mut names = Vec::from_iter(
        others.iter().map(|it| it.to_string().split(':').next().unwrap().to_owned()),
    );
    names.sort();
    (names.join(" "), swaps.len())
}

#[test]
fn a_skill_uses_what_it_was_given_and_buys_nothing() {
    let stock =
        Boosters::default().hammer(2).extra(1).with(Booster::ROW, 1).with(Booster::FREE_SWAP, 1);
    let selling = format!("{HOPELESS}\noffers = 3\ngrants = {{ hammer = 5 }}");
    for bot in Bot::SKILLS {
        assert_eq!(
            asides(level(HOPELESS, OPEN).boosters(stock), bot),
            ("extra free_swap hammer hammer row".into(), 8)
        );
        assert_eq!(asides(level(HOPELESS, OPEN).continues(2), bot), ("extra extra".into(), 13));
        assert_eq!(asides(level(&selling, OPEN), bot), ("give-up".into(), 3));
        assert_eq!(asides(level(&selling, OPEN).continues(1), bot), ("extra give-up".into(), 8));
        assert_eq!(
            asides(level(&selling, OPEN).boosters(Boosters::default().extra(1)), bot),
            ("extra give-up".into(), 8)
        );
    }
    assert_eq!(asides(level(HOPELESS, OPEN).boosters(stock), Bot::Hint), ("give-up".into(), 3));
}

#[test]
fn a_hammer_goes_to_what_the_goal_needs() {
    let walled_in = level(
        "moves = 4\ngoals = ['crates']\nboosters = { hammer = 1 }",
        "?????__ ?????__ ?????__ ?????__ _______ ______=",
    );
    for bot in Bot::SKILLS {
        assert_eq!(
            Playtest::measure::<Match3>(&walled_in, bot, 0..5, 99).unwrap().difficulty.wins(),
            5,
            "{bot}"
        );
    }
}

#[test]
fn without_a_goal_a_booster_is_kept_for_the_end() {
    let mut game = Match3::new(level("moves = 6\nboosters = { hammer = 1 }", OPEN)).unwrap();
    assert!(matches!(Bot::Casual.replay(&mut game, 0, 99)[4], Move::Hammer(_)));
}

#[test]
fn a_shuffle_gives_the_last_move_another_chance() {
    let setup = level("moves = 1\ngoals = ['crates']", "????? ????? ????? ????=");
    let wins = |shuffles| {
        let setup = setup.clone().boosters(Boosters::default().shuffle(shuffles));
        Playtest::measure::<Match3>(&setup, Bot::Expert, 0..20, 99).unwrap().difficulty.wins()
    };
    assert!(wins(0) < 15 && wins(30) > wins(0) + 3, "{} {}", wins(0), wins(30));
}

#[test]
fn a_bot_is_read_from_its_name() {
    for bot in Bot::SKILLS.into_iter().chain([Bot::Random, Bot::Greedy, Bot::Hint, Bot::Search(70)])
    {
        assert_eq!(bot.to_string().to_uppercase().parse(), Ok(bot));
    }
    assert!(
        ["", "search", "70", "search:-1", "hint:3"].iter().all(|it| it.parse::<Bot>().is_err())
    );
}
