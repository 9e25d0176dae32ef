//! A random game of any level, with a check of every promise. The tests and the fuzzer share it.
#![allow(dead_code, reason = "each user takes its own part")]

mod host;
pub mod sound;

use std::fmt::Display;
use std::str::FromStr;

use tilefall::cascade::{Booster, Input, Move, Note, Puzzle, Setup, Tile};
use tilefall::event::Scene;
use tilefall::game::laws;
use tilefall::play::{Entry, Motion, Record, Session, Timeline};
use tilefall::{Event, Game, Pos, Rng, View};

use self::host::Host;
use self::sound::{assert_sound, is_cut_short};

const MOST_TURNS: usize = 60;
/// A few games whose every move runs into a limit would take most of the time.
const MOST_EVENTS: usize = 8_000;

type Events = [Event<Tile, Note>];

/// A way to play whose moves can be stored.
pub trait Saved: Input<Move: Display + FromStr<Err: Display>> {}

impl<I: Input<Move: Display + FromStr<Err: Display>>> Saved for I {}

fn notes(events: &Events) -> impl Iterator<Item = Note> {
    events.iter().filter_map(|event| if let Event::Note(note) = event { Some(*note) } else { None })
}

/// Mostly `listed`, and else a move of any kind, which may be refused.
pub fn any_move<I: Saved>(game: &Puzzle<I>, listed: Move<I::Move>, rng: &mut Rng) -> Move<I::Move> {
    // It may be just outside the board.
    let [x, y] =
        [game.cells().width(), game.cells().height()].map(|side| rng.below(side as u32 + 2));
    let at = Pos::new(x as i32 - 1, y as i32 - 1);
    let (below, aside) = (at.offset(0, 1), at.offset(1, 1));
    let (board, fixed) = (game.board(), [Booster::Hammer, Booster::Shuffle, Booster::Extra]);
    let stock = board.boosters().iter().chain(board.grants().iter()).map(|(booster, _)| booster);
    let booster = *rng.choose(&Vec::from_iter(stock.chain(fixed))).unwrap();
    let now = board.elapsed_ms().unwrap_or(0);
    let ms = now.saturating_add_signed(*rng.choose(&[0, 99, 100, 700, 9_000, -1]).unwrap());
    let text = match rng.below(if game.phase().is_waiting() { 12 } else { 32 }) {
        0 => "shuffle".into(),
        1 => "extra".into(),
        2 => format!("hammer:{at}"),
        3 => format!("grant:{booster}"),
        4 => format!("fire:{at}"),
        5 => "give-up".into(),
        6 if I::NAME == "match3" => format!("{at}-{below}"),
        6 if I::NAME == "link" => format!("{at}-{below}-{aside}"),
        6 => at.to_string(),
        7 | 8 => format!("{booster}:{at}"),
        9 => format!("{booster}:{at}-{below}"),
        10 => format!("@{ms}"),
        _ => listed.to_string(),
    };
    let mv = text.parse().unwrap_or(listed);
    if board.elapsed_ms().is_some() && rng.below(3) == 0 { mv.at_ms(ms) } else { mv }
}

/// The timeline gives each event once, and its sprites come to rest as the game's own board.
fn animate(timeline: &mut Timeline<Tile, Note>, events: &Events, board: &Scene<Tile>) {
    timeline.start(events).unwrap();
    let mut cues = timeline.advance(timeline.duration() / 2).to_vec();
    assert!(timeline.sprites().all(|sprite| sprite.at.iter().all(|it| it.is_finite())));
    cues.extend_from_slice(timeline.skip());
    // A very long move is not animated.
    assert!(
        events.len() > 60_000
            || cues.iter().eq(events.iter().filter(|&event| *event != Event::Step))
    );
    for sprite in timeline.sprites() {
        let at = Pos::new(sprite.at[0] as i32, sprite.at[1] as i32);
        assert_eq!(
            (board.get(sprite.layer, at), sprite.motion),
            (Some(sprite.tile), Motion::Resting)
        );
    }
    assert_eq!(timeline.sprites().count(), board.tiles().count());
}

fn save_and_verify<I: Saved>(session: &Session<Puzzle<I>>) {
    let record = session.record();
    let loaded: [Record<Puzzle<I>>; 3] = [
        serde_json::from_str(&serde_json::to_string(&record).unwrap()).unwrap(),
        toml::from_str(&toml::to_string(&record).unwrap()).unwrap(),
        postcard::from_bytes(&postcard::to_allocvec(&record).unwrap()).unwrap(),
    ];
    assert!(loaded.iter().all(|it| *it == record), "a save loads as another");
    assert!(loaded[0].replay().unwrap().game() == session.game(), "a save replays otherwise");

    // A server allows what the player has paid for.
    let stock = session.setup().level.grants;
    let allowed = session.setup().clone().boosters(stock).continues(MOST_TURNS as u32);
    let verified = Entry::from_session("", session, 0).verify(&allowed).unwrap();
    assert!(verified.game() == session.game(), "a verified game is another");
}

/// Gives the number of moves that were accepted.
pub fn play_out<I: Saved>(setup: &Setup) -> usize {
    let Ok(mut session) = Session::<Puzzle<I>>::new(setup.clone()) else { return 0 };
    let (mut game, mut rng) = (session.game().clone(), Rng::new(setup.seed));
    let (mut host, mut timeline) = (Host::new(&game), Timeline::new(game.scene().unwrap()));
    let (mut earlier, mut moves, mut was_cut_short) = (Vec::new(), Vec::new(), false);
    let screens = setup.level.split_screens().unwrap();
    // This plays every listed move, so it takes longer than a whole game.
    if rng.below(8) == 0 {
        laws::check_listing(&game).unwrap();
    }
    let mut heard = 0;
    for _ in 0..MOST_TURNS {
        game.legal_moves(&mut moves);
        assert_eq!(moves.is_empty(), game.status().is_over(), "no way to go on or end");
        let Some(&listed) = rng.choose(&moves) else { break };
        let (mv, mut events) = (any_move(&game, listed, &mut rng), Vec::new());
        // This also plays it without a listener, and compares the games.
        if !laws::check_move(&mut game, mv).unwrap() {
            assert!(!moves.contains(&mv), "{mv:?} is listed, but refused");
            continue;
        }
        earlier.push(session.game().clone());
        session.play(mv, &mut events).unwrap();
        was_cut_short = is_cut_short(&events, was_cut_short);
        assert_sound(&setup.level, &game, was_cut_short);
        host.follow(&events, &screens);
        host.assert_shows(&game, &events);
        animate(&mut timeline, &events, host.board());
        heard += events.len();
        if heard > MOST_EVENTS {
            break;
        }
    }
    save_and_verify(&session);
    for before in earlier.iter().rev() {
        assert!(session.undo().is_some() && session.game() == before, "undo gives another game");
    }
    earlier.len()
}
