//! A server believes a score only for the level, the seed and the purchases that it states.

use std::fmt::Debug;
use std::str::FromStr;

use serde::Serialize;
use tilefall::bubble::{self, Bubble};
use tilefall::cascade::{Blocker, Boosters, Goal, Level, Mechanic, Rules, Setup, Spawner};
use tilefall::collapse::Collapse;
use tilefall::diamond_dash::{self, DiamondDash};
use tilefall::game::{Edition, Recordable};
use tilefall::link::Link;
use tilefall::match3::Match3;
use tilefall::play::{Fingerprint, Record};
use tilefall::samegame::{self, SameGame};
use tilefall::sokoban::{self, Sokoban};
use tilefall::{Game, Pos};

/// `ok`, or the reason for the refusal.
fn verdict<G: Recordable<Move: FromStr<Err: Debug>>>(
    allowed: &G::Setup,
    claimed: &G::Setup,
    moves: &str,
) -> String {
    let moves = moves.split_whitespace().map(|mv| mv.parse().unwrap()).collect();
    let verified = Record::<G>::new(claimed.clone(), moves).verify(allowed);
    verified.map_or_else(|error| error.to_string(), |_| "ok".into())
}

/// Its one move is `0,0`, and then it offers more.
fn level() -> Level {
    let grants = Boosters::default().hammer(3).extra(3);
    Level::new("rrg\ngbb\nbgr").moves(1).goals([Goal::Score(9_000)]).offers(2).grants(grants)
}

fn plain() -> Setup {
    Setup::from(level()).seed(7)
}

fn hammers(count: u32) -> Boosters {
    Boosters::default().hammer(count)
}

fn not_owned(claimed: u32, what: &str, owned: u32) -> String {
    format!("the record has {claimed} of {what:?}, and the player owned {owned}")
}

#[test]
fn a_booster_counts_only_if_the_player_owned_it() {
    let (one, check) = (plain().boosters(hammers(1)), verdict::<Collapse>);
    assert_eq!(check(&plain(), &plain(), "grant:hammer hammer:0,0"), not_owned(1, "hammer", 0));
    assert_eq!(check(&one, &plain(), "grant:hammer hammer:0,0"), "ok");
    assert_eq!(check(&one, &one, "hammer:0,0"), "ok");
    assert_eq!(check(&one, &plain(), "0,0"), "ok");
    assert_eq!(check(&one, &one, "grant:hammer"), not_owned(2, "hammer", 1));
    assert_eq!(check(&plain(), &one, "hammer:0,0"), not_owned(1, "hammer", 0));
    assert_eq!(verdict::<Match3>(&plain(), &plain(), "grant:extra"), not_owned(1, "extra", 0));

    let in_level = |count| Setup::from(level().boosters(hammers(count))).seed(7);
    assert_eq!(check(&in_level(1), &in_level(1), "hammer:0,0"), "ok");
    assert_eq!(check(&in_level(1), &in_level(3), ""), not_owned(2, "hammer", 0));
    assert_eq!(check(&in_level(1).boosters(hammers(2)), &in_level(3), ""), "ok");
}

#[test]
fn an_offer_counts_only_if_it_was_paid_for() {
    let check = verdict::<Collapse>;
    assert_eq!(check(&plain(), &plain(), "0,0 extra"), not_owned(1, "continue", 0));
    assert_eq!(check(&plain(), &plain(), "0,0 give-up"), "ok");
    assert_eq!(check(&plain().continues(1), &plain(), "0,0 extra"), "ok");
    assert_eq!(check(&plain(), &plain().continues(3), ""), not_owned(3, "continue", 0));

    let with_extra = Setup::from(level().boosters(Boosters::default().extra(1)));
    assert_eq!(check(&with_extra, &with_extra, "0,0 extra"), "ok");
    assert_eq!(check(&with_extra, &with_extra, "0,0 extra extra"), not_owned(1, "continue", 0));
}

#[test]
fn a_bought_starter_counts_wherever_the_client_put_it() {
    let (bought, check) = (plain().starters(["bomb"]), verdict::<Collapse>);
    let in_level = Setup::from(level().starters(["bomb"])).seed(7);
    for claimed in [&bought, &in_level] {
        assert_eq!(check(&bought, claimed, ""), "ok");
        assert_eq!(check(&plain(), claimed, ""), not_owned(1, "bomb", 0));
        assert_eq!(check(&plain().starters(["row"]), claimed, ""), not_owned(1, "bomb", 0));
    }
    assert_eq!(check(&bought, &in_level.clone().starters(["bomb"]), ""), not_owned(2, "bomb", 1));
    assert_eq!(check(&in_level, &plain(), ""), "the record is of another level");
    let board = |setup| Collapse::new(setup).unwrap().cells().clone();
    assert_eq!(board(bought), board(in_level));
}

#[test]
fn the_seed_is_the_servers_in_every_game_that_has_one() {
    let refusal = "the record has the seed 8, not 7";
    macro_rules! check {
        ($($game:ty: $setup:expr),*) => {$(
            assert_eq!(verdict::<$game>(&$setup.seed(7), &$setup.seed(7), ""), "ok");
            assert_eq!(verdict::<$game>(&$setup.seed(7), &$setup.seed(8), ""), refusal);
        )*};
    }
    check!(Match3: Setup::standard(), Collapse: Setup::standard(), Link: Setup::standard());
    check!(SameGame: samegame::Setup::standard(), Bubble: bubble::Setup::standard());
    check!(DiamondDash: diamond_dash::Setup::standard());

    let drawn = samegame::Setup::from_cells("001".parse().unwrap());
    assert_eq!(verdict::<SameGame>(&drawn.clone().seed(7), &drawn, "0,0"), "ok");
}

#[test]
fn a_score_outlives_a_new_title_new_stars_and_new_indentation() {
    let edited = Level::new("\r\n  R R G\r\n  G B B\r\n\r\n  B G R\r\n  ").jelly("...\n000\n...");
    let edited = edited.moves(1).goals(level().goals).offers(2).grants(level().grants);
    let allowed = Setup::from(edited.title("Renamed").stars([10, 20, 30])).seed(7);
    let claimed = Setup::from(level().title("First").stars([1, 2, 3])).seed(7);
    let record = Record::<Collapse>::new(claimed.clone(), vec![Pos::new(0, 0).into()]);
    let verified = record.verify(&allowed).unwrap();
    assert_eq!((verified.game().score(), verified.game().board().stars()), (20, 2));
    assert_eq!(fingerprint::<Collapse>(&allowed), fingerprint::<Collapse>(&claimed));
}

#[test]
fn any_other_rule_is_another_level() {
    let mut redrawn = level();
    redrawn.board = "rrg\ngbb\nbgg".into();
    for other in [
        redrawn,
        level().moves(2),
        level().offers(3),
        level().grants(hammers(4)),
        level().goals([Goal::Score(1)]),
        level().jelly("1..\n...\n..."),
        level().colours(3),
        level().spawners([Spawner::default().script("rrr")]),
        level().blockers([Blocker::balloon()]),
        level().rules(Rules::default().extra_moves(50)),
    ] {
        let other = Setup::from(other).seed(7);
        assert_eq!(verdict::<Collapse>(&plain(), &other, ""), "the record is of another level");
        assert_ne!(fingerprint::<Collapse>(&plain()), fingerprint::<Collapse>(&other));
    }

    #[derive(Clone, Debug, PartialEq)]
    struct Bonus(u32);
    impl Mechanic for Bonus {}
    let [fair, rich] = [1, 9].map(|points| plain().mechanic(Bonus(points)));
    assert_eq!(verdict::<Collapse<Bonus>>(&fair, &rich, ""), "the record is of another level");
}

#[test]
fn undone_moves_are_no_part_of_a_verified_game() {
    let moves = ["0,0", "extra"].map(|mv| mv.parse().unwrap());
    let mut record = Record::<Collapse>::new(plain(), moves.into());
    record.cursor = 1;
    assert_eq!(record.verify(&plain()).unwrap().undone(), []);
    record.cursor = 3;
    assert!(record.verify(&plain()).unwrap_err().to_string().contains("truncated"));
}

#[test]
fn taps_that_no_hands_could_make_are_refused_and_two_thumbs_are_not() {
    // In one colour, any tap takes the whole board.
    let allowed = diamond_dash::Setup::random(4, 4, 1);
    let check = |claimed: &diamond_dash::Setup, stamps: &mut dyn Iterator<Item = u32>| {
        let taps = String::from_iter(stamps.map(|ms| format!("0,0@{ms} ")));
        verdict::<DiamondDash>(&allowed, claimed, &taps)
    };
    assert_eq!(check(&allowed, &mut (0..60_000).step_by(30)), "ok");
    assert_eq!(check(&allowed, &mut (0..2_000).map(|tap| tap / 2 * 60)), "ok");
    assert_eq!(check(&allowed, &mut (0..1_000).map(|tap| tap / 10 * 500)), "ok");

    let refusal =
        "move 11 is illegal: the tap is stamped 0 ms, but the next one is not allowed before 25 ms";
    assert_eq!(check(&allowed, &mut (0..100_000).map(|_| 0)), refusal);
    assert!(check(&allowed, &mut (0..60_000).step_by(20)).starts_with("move 47 is illegal"));
    assert!(check(&allowed, &mut (0..99).map(|_| 59_999)).starts_with("move 11 is illegal"));

    let mut unlimited = allowed.clone();
    unlimited.edition = Edition::V0_2;
    assert_eq!(check(&unlimited, &mut (0..100_000).map(|_| 0)), refusal);
}

fn fingerprint<G: Recordable<Setup: Serialize>>(setup: &G::Setup) -> String {
    Fingerprint::of::<G>(setup).unwrap().to_string()
}

#[test]
fn an_indented_sokoban_level_is_the_same_level() {
    let setup =
        |text: &str| sokoban::parse_levels(text).unwrap().remove(0).unwrap().setup().clone();
    let [flush, indented] =
        ["#####\n#@$.#\n#####", "; Title\n   #####\n   #@$.#  \n   #####"].map(setup);
    assert_eq!(verdict::<Sokoban>(&flush, &indented, "right"), "ok");
    assert_eq!(fingerprint::<Sokoban>(&flush), fingerprint::<Sokoban>(&indented));
}

/// Users store these, so they hold in every release.
#[test]
fn fingerprints_are_pinned() {
    let brings_much = plain().boosters(hammers(2)).starters(["bomb"]).continues(1);
    let corridor = crate::sessions::corridor().setup().clone();
    let found = [
        fingerprint::<Collapse>(&plain()),
        fingerprint::<Collapse>(&brings_much),
        fingerprint::<Match3>(&plain()),
        fingerprint::<Link>(&Setup::standard()),
        fingerprint::<SameGame>(&samegame::Setup::standard().seed(1)),
        fingerprint::<DiamondDash>(&diamond_dash::Setup::standard().seed(1)),
        fingerprint::<Bubble>(&bubble::Setup::standard().seed(1)),
        fingerprint::<Sokoban>(&corridor),
    ];
    assert_eq!(
        found,
        [
            "5a6641378f548cc0",
            "5a6641378f548cc0",
            "730cea20478a7ae7",
            "dc119448fcfbf886",
            "b7750bbbc90bebfd",
            "7cd4247c35be8e1d",
            "94d73856925007ae",
            "364814b8f20991b9"
        ]
    );
}
