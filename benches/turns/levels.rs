//! Levels of the standard size and colours, with obstacles.

use tilefall::Pos;
use tilefall::cascade::{
    Blocker, Boosters, Conveyor, Edge, Goal, Level, Portal, Recipe, Rules, Setup, Shape,
    SizeRecipe, Spawner,
};

const BOARD: &str = "
    ????????
    ?????&&?
    ??!??&&?
    ????????
    ????????
    ????????
    ?????+??
    %?$???~?";

pub fn every_feature() -> Setup {
    let at = Pos::new;
    let blockers = [
        Blocker::chocolate().symbol('%'),
        Blocker::big_box().symbol('&').falls(true),
        Blocker::countdown().symbol('!').count(25),
        Blocker::balloon().symbol('+'),
        Blocker::stone().symbol('$'),
        Blocker::new("chest").symbol('~').hit_points(3).releases(["row"]),
    ];
    let rules = Rules::default()
        .squares(true)
        .recipes([Recipe::new(Shape::Square, "homing")])
        .sizes([
            SizeRecipe::new(5, "homing"),
            SizeRecipe::new(6, "row"),
            SizeRecipe::new(7, "bomb"),
        ])
        .tap_specials(true)
        .finale(["row", "column"]);
    let goals = [
        Goal::Blocker { name: "balloon".into(), count: Some(8) },
        Goal::Special { name: "homing".into(), count: 3 },
    ];
    let level = Level::new(BOARD)
        .moves(30)
        .blockers(blockers)
        .edges([Edge::new(at(2, 3), at(3, 3)), Edge::new(at(4, 2), at(4, 3))])
        .portals([Portal::new(at(1, 7), at(7, 0))])
        .conveyors([Conveyor::new([at(0, 5), at(4, 5)])])
        .spawners([Spawner::default().script("0120").keep("balloon", 2)])
        .goals(goals)
        .stars([1_000, 5_000, 9_000])
        .offers(1)
        .grants(Boosters::default().hammer(1))
        .starters(["bomb"])
        .rules(rules);
    level.into()
}

/// A finale plays many spare moves within one turn.
pub fn without_finale() -> Setup {
    let mut setup = every_feature();
    setup.level.rules.finale.clear();
    setup
}

/// Jelly under 22 cells, six covers and six crates.
pub fn obstacles() -> Setup {
    let drawing = |rows: &str| rows.replace(' ', "\n");
    let board = "???????? ???????? ???????? ???????? ??=??=?? ???????? ???????? ==????==";
    let jelly = "........ ........ ..1111.. ..2222.. ...33... ..2222.. ..1111.. ..3333..";
    let covers = "........ .2....2. ........ 2......2 ........ 2......2 ........ ........";
    let crates = "........ ........ ........ ........ ..3..3.. ........ ........ 44....44";
    let level = Level::new(drawing(board)).jelly(drawing(jelly)).covers(drawing(covers));
    level.crates(drawing(crates)).goals([Goal::Jelly, Goal::Covers, Goal::Crates]).moves(30).into()
}

/// Keys, chests, a mixer, a cake and jam, which the mixer's swirls join.
pub fn five_elements() -> Setup {
    let board = "???????? ?!????!? ???????? ???~~??? ???????? ??????&& ??????&& $$?%????";
    // They are tough enough to last through most games.
    let blockers = [
        Blocker::key().symbol('!'),
        Blocker::chest().symbol('$').hit_points(9),
        Blocker::mixer().symbol('%').hit_points(20),
        Blocker::cake().symbol('&').hit_points(5),
        Blocker::jam().symbol('~'),
    ];
    let goals = [Goal::Fill("jam".into()), Goal::Blocker { name: "chest".into(), count: None }];
    let level = Level::new(board.replace(' ', "\n")).blockers(blockers).goals(goals);
    level.spawners([Spawner::default().keep("key", 2)]).moves(30).into()
}
