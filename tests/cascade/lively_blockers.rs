//! Blockers that spread, count down or release tiles.

use tilefall::bot::Bot;
use tilefall::cascade::{
    Blocker, BlockerId, BlockerLayer, Goal, Level, Loss, Phase, Puzzle, Setup, Spawner,
};
use tilefall::collapse::TapInput;
use tilefall::event::Layer;
use tilefall::link::PathInput;
use tilefall::match3::SwapInput;
use tilefall::{Game, Rng, Status};

use crate::drawn::*;

#[test]
fn chocolate_spreads_after_a_move_that_hit_none() {
    let level = |drawing| one_move(with(Blocker::chocolate(), drawing));
    assert_eq!(after::<TapInput>(level("%1200"), "3,0"), "%%2..");
    assert_eq!(after::<PathInput>(level("%12000"), "3,0-4,0-5,0"), "%%2...");
    assert_eq!(after::<SwapInput>(level("%120030"), "5,0-6,0"), "%%2...3");
    assert_eq!(after::<TapInput>(level("%1%00"), "3,0"), "%1...");
    assert_eq!(after::<TapInput>(level("%1200"), "hammer:2,0"), "%1.00");
}

#[test]
fn chocolate_takes_only_plain_uncovered_tiles_that_it_touches() {
    for drawing in ["%-100", "%=100", "%.100"] {
        let expected = drawing.replace('0', ".");
        assert_eq!(
            after::<TapInput>(one_move(with(Blocker::chocolate(), drawing)), "3,0"),
            expected
        );
    }
    let level = || one_move(with(Blocker::chocolate(), "%1200"));
    assert_eq!(after::<TapInput>(level().covers(".1..."), "3,0"), "%12..");
    assert_eq!(after::<TapInput>(crate::edges::walled(level(), "0,0-1,0"), "3,0"), "%12..");
}

#[test]
fn a_spreader_leaves_jelly_where_it_is_and_shields_it() {
    let level = with(Blocker::chocolate(), "%120033").jelly(".1.....").goals([Goal::Jelly]);
    let mut game = start::<TapInput>(level);
    play(&mut game, "3,0");
    assert_eq!(draw(game.board()), "%%2..33");
    play(&mut game, "hammer:1,0");
    assert_eq!(
        (filled(game.board(), Layer::UNDER), game.status()),
        (vec!["1,0".into()], Status::Playing)
    );
    play(&mut game, "hammer:1,0");
    assert_eq!(game.status(), Status::Won);

    let moss = Blocker::new("moss").layer(BlockerLayer::Under).spreads(true).at([at("1,0")]);
    let mut game = start::<TapInput>(one_move(still("12300")).jelly("1....").blockers([moss]));
    play(&mut game, "3,0");
    assert_eq!(filled(game.board(), Layer::UNDER), ["0,0", "1,0", "2,0"]);
    assert_eq!(game.board().get(Layer::UNDER, at("0,0")), Some(built_in(BlockerId::JELLY, 1)));
}

fn counts<I: tilefall::cascade::Input>(game: &Puzzle<I>) -> Vec<u8> {
    game.board().blockers("countdown").map(|(_, state)| state.count).collect()
}

fn ticking(count: u8) -> Level {
    still("9001122")
        .blockers([Blocker::countdown().count(count).at([at("0,0")])])
        .goals([Goal::Score(60)])
}

#[test]
fn a_countdown_loses_the_game_at_zero() {
    let mut game = start::<TapInput>(ticking(2));
    assert_eq!(game.preview(at("1,0").into()).unwrap().positions(), [at("1,0"), at("2,0")]);
    play(&mut game, "1,0");
    play(&mut game, "hammer:6,0");
    assert_eq!((counts(&game), game.phase()), (vec![1], Phase::Playing));
    play(&mut game, "3,0");
    assert_eq!(game.phase(), Phase::Lost(Loss::Countdown));
}

#[test]
fn the_last_move_of_a_countdown_may_still_clear_it_or_win() {
    let mut game = start::<TapInput>(ticking(1).goals([Goal::Score(1)]));
    play(&mut game, "1,0");
    assert_eq!(game.phase(), Phase::Won);

    let bomb = Blocker::countdown().count(1).at([at("6,0")]);
    let mut game = start::<TapInput>(still("0011122").blockers([bomb]).goals([Goal::Score(999)]));
    for bot in [Bot::Hint, Bot::Greedy, Bot::Search(50)] {
        assert_eq!(bot.choose(&game, &mut Rng::new(1)), Some(at("5,0").into()), "{bot:?}");
    }
    play(&mut game, "5,0");
    assert_eq!((counts(&game), game.phase()), (vec![], Phase::Playing));
}

#[test]
fn a_countdown_that_has_just_come_in_has_its_whole_count() {
    let level = Level::new("0011")
        .blockers([Blocker::countdown()])
        .spawners([Spawner::default().keep("countdown", 1)]);
    let mut game = start::<TapInput>(level);
    play(&mut game, "0,0");
    assert_eq!(counts(&game), [10]);
}

#[test]
fn each_hit_releases_tiles_into_the_nearest_cells() {
    let chest = |points| Blocker::new("chest").hit_points(points).releases(["bomb", "7"]);
    assert_eq!(after::<TapInput>(with(chest(1), "21%00"), "3,0"), "27+..");
    assert_eq!(after::<TapInput>(with(chest(2), "2=%00"), "3,0"), "7=%+.");
    assert_eq!(after::<TapInput>(with(chest(2), "#=%=#00"), "hammer:2,0"), "#=%=#00");
}

#[test]
fn a_released_item_gets_an_exit() {
    let level = with(Blocker::new("nest").releases(["item"]), "%00").goals([Goal::Items(1)]);
    assert_eq!(Puzzle::<TapInput>::check(&Setup::from(level.clone())), Ok(vec![]));
    let mut game = start::<TapInput>(level);
    play(&mut game, "1,0");
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn ready_made_blockers_are_hit_as_their_names_say() {
    assert_eq!(after::<TapInput>(with(Blocker::stone(), "%00-"), "1,0"), "%..-");
    assert_eq!(after::<TapInput>(with(Blocker::stone(), "%00-"), "3,0"), "....");
    assert_eq!(after::<TapInput>(with(Blocker::balloon(), "%. 1% 00"), "0,2"), ".. %. 1.");
}

#[test]
fn a_file_starts_a_blocker_from_a_ready_made_one() {
    let read = |fields| {
        toml::from_str::<Level>(&format!("board = '?'\nblockers = [{{ {fields} }}]"))
            .map(|mut level| level.blockers.remove(0))
    };
    assert_eq!(read("like = 'chocolate'"), Ok(Blocker::chocolate()));
    let changed = Blocker::countdown().name("fuse").count(3).falls(false);
    assert_eq!(read("count = 3, falls = false, like = 'countdown', name = 'fuse'"), Ok(changed));
    assert!(read("like = 'fudge'").unwrap_err().to_string().contains("`chocolate`, `countdown`"));
    assert!(read("size = 2").unwrap_err().to_string().contains("missing field `name`"));
}

#[test]
fn rules_that_do_not_go_together_are_refused() {
    let error = |blocker: Blocker| setup_error(still("00").blockers([blocker]));
    let chest = |name| Blocker::new("chest").releases([name]);
    assert_eq!(
        error(Blocker::countdown().count(0)),
        "blockers: \"countdown\" counts down, so it needs a count of at least 1"
    );
    assert_eq!(error(chest("gold")), "releases: \"gold\" is no colour, special, blocker or `item`");
    assert!(error(Blocker::chocolate().size(2)).ends_with("cannot swap, spread or have a colour"));
    assert!(error(Blocker::stone().size(16)).ends_with("needs a size from 1 to 15"));
}
