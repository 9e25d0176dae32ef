//! A server believes a score only for the level, the seed and the purchases that it states.

use std::fmt::Debug;
use std::str::FromStr;

use serde::Serialize;
use tilefall::bubble::{self, Bubble};
use tilefall::cascade::{Blocker, Boosters, Edge, Goal, Level, Mechanic, Rules, Setup, Spawner};
use tilefall::collapse::Collapse;
use tilefall::diamond_dash::{self, DiamondDash};
use tilefall::game::{Edition, Recordable};
use tilefall::link::Link;
use tilefall::match3::Match3;
use tilefall::play::{Entry, Fingerprint, HighScores, Record};
use tilefall::samegame::{self, SameGame};
use tilefall::sokoban::{self, Sokoban};
use tilefall::{Game, Pos, Status};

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
    let unoffered = Setup::from(level().offers(0));
    let [one, three] = [1, 3].map(|count| unoffered.clone().continues(count));
    assert_eq!(check(&one, &three, ""), not_owned(3, "continue", 1));
    assert_eq!(check(&three, &one, "0,0 extra"), "ok");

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
fn a_levels_offers_are_the_most_however_many_continues_the_player_owns() {
    let rules = Rules::default().extra_moves(1);
    let rich = Setup::from(level().offers(1).grants(hammers(0)).rules(rules)).continues(5);
    let mut game = Collapse::new(rich).unwrap();
    game.play(game.hint().unwrap(), &mut ()).unwrap();
    game.play("extra".parse().unwrap(), &mut ()).unwrap();
    game.play(game.hint().unwrap(), &mut ()).unwrap();
    assert_eq!(game.status(), Status::Lost);
}

#[test]
fn a_levels_own_starters_keep_their_order() {
    let with = |names: &[&str]| Setup::from(level().starters(names.iter().copied()));
    let (allowed, check) = (with(&["bomb", "row"]).starters(["column"]), verdict::<Collapse>);
    assert_eq!(check(&allowed, &with(&["row", "bomb"]), ""), "the record is of another level");
    assert_eq!(check(&allowed, &with(&["column", "bomb", "row"]), ""), "ok");

    let mut claimed = with(&["bomb", "row", "column"]);
    claimed.level.boosters = hammers(1);
    let allowed = allowed.boosters(hammers(1));
    let verified = Record::<Collapse>::new(claimed, Vec::new()).verify(&allowed).unwrap();
    assert_eq!(verified.setup(), &allowed);
}

#[test]
fn the_edition_is_the_servers() {
    // In edition 0.2 the second rock finds no room, and is lost.
    let mut egg = Blocker::new("egg").releases(["rock", "rock"]);
    egg.symbol = Some('%');
    let goals = ["egg", "rock"].map(|name| Goal::Blocker { name: name.into(), count: None });
    let level = Level::new("#####rr\n#####gg\n##%##bb").colours(3).moves(5).boosters(hammers(2));
    let latest = Setup::from(level.blockers([egg, Blocker::new("rock")]).goals(goals));
    let mut old = latest.clone();
    old.edition = Edition::V0_2;
    let record = Record::<Collapse>::new(old.clone(), vec!["hammer:2,2".parse().unwrap(); 2]);
    let status = |allowed| record.verify(allowed).unwrap().game().status();
    assert_eq!([status(&latest), status(&old)], [Status::Playing, Status::Won]);
}

#[test]
fn one_game_takes_one_place_however_it_is_dressed_up() {
    let (allowed, mut scores) = (plain().boosters(hammers(9)), HighScores::<Collapse>::new());
    for count in 0..5 {
        let claimed = Setup::from(level().title(count.to_string()).boosters(hammers(count)));
        let record = Record::new(claimed.seed(7), vec![Pos::new(0, 0).into()]);
        let mut entry = Entry::from_session("me", &record.replay().unwrap(), 0);
        let moves = &mut entry.record.as_mut().unwrap().moves;
        moves.extend(
            ["give-up".parse::<tilefall::collapse::Move>().unwrap()].repeat(count as usize),
        );
        // A record with an illegal move would not load from the table.
        assert_eq!(entry.verify(&allowed).is_ok(), count < 2);
        scores.insert("1", entry);
    }
    assert_eq!(scores.table("1").len(), 1);
}

#[test]
fn the_case_of_a_colour_and_the_order_of_places_are_no_rules() {
    let [a, b, c] = [0, 1, 2].map(|x| Pos::new(x, 2));
    let written = |red: &str, exits: [Pos; 2], edges: [Edge; 2]| {
        let level = level().spawners([Spawner::default().weight(red, 2).weight("g", 1)]);
        let level = level.blockers([Blocker::balloon().releases([red])]).exits(exits).edges(edges);
        fingerprint::<Collapse>(&level.into())
    };
    assert_eq!(
        written("r", [a, b], [Edge::new(a, b), Edge::new(b, c)]),
        written("R", [b, a], [Edge::new(c, b), Edge::new(b, a)])
    );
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
