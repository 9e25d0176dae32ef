//! Stars, the finale, offers, grants, starting boosters, and a board that waits.

use tilefall::bot::{Bot, Difficulty};
use tilefall::cascade::{Boosters, Goal, Level, Loss, Note, Phase, Puzzle, Rules, Setup, Tile};
use tilefall::collapse::TapInput;
use tilefall::link::PathInput;
use tilefall::match3::{Match3, SwapInput};
use tilefall::play::{Entry, Record, Session};
use tilefall::{Event, Game, Rng, Status};

use crate::drawn::*;

#[test]
fn stars_follow_the_score() {
    let mut game =
        start::<TapInput>(still("001122").goals([Goal::Score(60)]).stars([20, 30, 40, 61]));
    let stars = ["0,0", "2,0", "4,0"].map(|mv| (play(&mut game, mv), game.board().stars()).1);
    assert_eq!(stars, [1, 3, 3]);
    assert_eq!(setup_error(still("00").stars([5, 5])), "stars: 5 is not above the score before it");
}

fn with_finale(level: Level) -> Level {
    level.rules(Rules::default().finale(["column"]))
}

#[test]
fn the_finale_fires_what_is_left_and_then_each_spare_move() {
    let mut game = start::<TapInput>(with_finale(still("00|123 456789")).moves(3));
    let events = play(&mut game, "0,0");
    let told = notes(&events).filter_map(|note| match note {
        Note::Finale { moves, .. } => Some(format!("finale {moves}")),
        Note::SpareMove { left, .. } => Some(format!("spare {left}")),
        Note::Fired { .. } => Some("fired".into()),
        _ => None,
    });
    assert_eq!(Vec::from_iter(told), ["finale 2", "fired", "spare 1", "fired", "spare 0", "fired"]);
    let cleared = draw(game.board()).matches('.').count() as i64;
    assert!(cleared >= 6);
    assert_eq!(
        (game.score(), game.moves_left(), game.phase()),
        (10 * cleared, Some(0), Phase::Won)
    );
}

#[test]
fn the_finale_counts_in_a_verified_score_and_always_ends() {
    let score = |level: Level| {
        let mut session =
            Session::<Puzzle<SwapInput>>::new(level.goals([Goal::Score(1)]).into()).unwrap();
        session.play(session.game().hint().unwrap(), &mut ()).unwrap();
        let entry = Entry::from_session("me", &session, 0);
        entry.verify(session.setup()).unwrap();
        entry.score
    };
    let level = |moves| Level::random(8, 8, 5).moves(moves);
    let scores =
        [level(5), with_finale(level(5)), with_finale(level(9)), with_finale(level(u32::MAX))];
    assert!(scores.map(score).is_sorted_by(|a, b| a < b));
}

fn short_of_moves() -> Level {
    still("00112233")
        .goals([Goal::Score(80)])
        .moves(1)
        .rules(Rules::default().extra_moves(1))
        .offers(2)
}

#[test]
fn an_offer_waits_until_it_is_taken_or_the_player_gives_up() {
    let mut game = start::<TapInput>(short_of_moves());
    assert_eq!(
        try_play(&mut game, "give-up").unwrap_err().to_string(),
        "the game goes on, so there is nothing to give up"
    );
    play(&mut game, "0,0");
    assert_eq!((game.status(), game.phase(), game.hint()), (Status::Playing, Phase::Offer, None));
    assert_eq!(listed(&game), ["give-up"]);
    for mv in ["2,0", "hammer:2,0"] {
        assert!(try_play(&mut game, mv).unwrap_err().to_string().starts_with("no moves are left"));
    }
    let mut quitter = game.clone();
    play(&mut quitter, "give-up");
    assert_eq!(quitter.phase(), Phase::Lost(Loss::OutOfMoves));

    let phases = ["extra", "2,0", "extra", "4,0"].map(|mv| (play(&mut game, mv), game.phase()).1);
    assert_eq!(
        phases,
        [Phase::Playing, Phase::Offer, Phase::Playing, Phase::Lost(Loss::OutOfMoves)]
    );
}

#[test]
fn bots_decline_an_offer_and_a_policy_of_your_own_may_take_it() {
    let start = |_| Puzzle::<TapInput>::new(short_of_moves().offers(3).into());
    let declined = Difficulty::measure(Bot::Hint, 0..3, 99, start).unwrap();
    assert_eq!((declined.wins(), declined.unfinished()), (0, 0));
    let buyer = |game: &Puzzle<TapInput>, _: &mut Rng| game.hint().or("extra".parse().ok());
    assert_eq!(Difficulty::measure_with(buyer, 0..3, 99, start).unwrap().wins(), 3);
}

#[test]
fn a_grant_is_a_recorded_move_within_the_levels_limit() {
    let level = Level::random(6, 6, 5).moves(9).grants(Boosters::default().hammer(1));
    let mut session = Session::<Match3>::new(level.into()).unwrap();
    let mut play =
        |mv: &str| session.play(mv.parse().unwrap(), &mut ()).map_err(|it| it.to_string());
    assert_eq!(play("hammer:0,0"), Err("no booster of this kind is left".into()));
    assert_eq!([play("grant:hammer"), play("hammer:0,0")], [Ok(()), Ok(())]);
    assert_eq!(
        play("GRANT:Hammer"),
        Err("the level allows no further grant of the hammer booster".into())
    );
    let json = serde_json::to_string(&session.record()).unwrap();
    let replay = |json: &str| serde_json::from_str::<Record<Match3>>(json).unwrap().replay();
    assert_eq!(replay(&json).unwrap().game(), session.game());
    assert!(replay(&json.replace("grant:hammer", "grant:shuffle")).is_err());
    let misspelt = "grant:".parse::<tilefall::match3::Move>().unwrap_err();
    assert_eq!(
        misspelt.to_string(),
        "expected grant: and the name of a booster, as in grant:hammer"
    );
}

fn check_starters<I: Written>() {
    let level = Level::random(8, 8, 5).boosters(Boosters::default().hammer(1));
    for seed in 0..50 {
        let start = |level| Puzzle::<I>::new(Setup::from(level).seed(seed)).unwrap();
        let mut games = [level.clone(), level.clone().starters(["bomb", "colour"])].map(start);
        let [plain, boosted] = games.each_ref().map(Puzzle::cells);
        let changed = Vec::from_iter(plain.positions().filter(|&at| plain[at] != boosted[at]));
        assert!(
            changed.len() == 2
                && changed.iter().all(|&at| matches!(boosted[at], Some(Tile::Special(..))))
        );
        let corner = plain.positions().find(|at| !changed.contains(at)).unwrap();
        let [first, same] = games.each_mut().map(|game| {
            play(game, &format!("hammer:{corner}"))
                .into_iter()
                .find(|it| matches!(it, Event::Spawn { .. }))
        });
        assert!(first.is_some() && first == same);
    }
}

#[test]
fn starting_boosters_leave_the_deal_and_the_next_tiles_alone() {
    check_starters::<SwapInput>();
    check_starters::<TapInput>();
    check_starters::<PathInput>();
    let error = setup_error(still("00").starters(["row"; 3]));
    assert_eq!(error, "starters that the board has room for: 3 is outside the limit of 0 to 2");
}

#[test]
fn a_board_without_a_move_waits_while_a_hammer_could_help() {
    let level = |hammers| {
        still("001=2").goals([Goal::Crates]).boosters(Boosters::default().hammer(hammers))
    };
    let phase_after = |level, moves: &str| {
        let mut game = start::<TapInput>(level);
        moves.split(' ').for_each(|mv| drop(play(&mut game, mv)));
        game.phase()
    };
    let lost = Phase::Lost(Loss::Unplayable);
    assert_eq!(phase_after(level(0), "0,0"), lost);
    assert_eq!(phase_after(level(1), "0,0"), Phase::Stuck);
    assert_eq!(phase_after(level(1), "0,0 give-up"), lost);
    assert_eq!(phase_after(level(1), "0,0 hammer:4,0"), lost);
    assert_eq!(phase_after(level(2), "0,0 hammer:4,0 hammer:3,0"), Phase::Won);
    let grantable = level(0).grants(Boosters::default().hammer(1));
    assert_eq!(phase_after(grantable, "0,0 grant:hammer hammer:3,0"), Phase::Won);
    assert_eq!(phase_after(level(1).moves(1).offers(1), "0,0 extra"), Phase::Stuck);
}
