//! The counters that a host follows, and what the tests of the player's side share.

use serde::Serialize;
use serde::de::DeserializeOwned;
use tilefall::cascade::{
    Booster, Boosters, Input, Level, Mechanic, Move, Note, Phase, Puzzle, Setup,
};
use tilefall::collapse::TapInput;
use tilefall::event::{Event, steps};
use tilefall::game::laws;
use tilefall::link::PathInput;
use tilefall::match3::SwapInput;
use tilefall::play::{Record, Session, Timeline};
use tilefall::{Game, Pos, Rng, View};

use crate::drawn::*;
use crate::written::*;

/// The value as it comes back from each format.
pub fn reloaded<T: Serialize + DeserializeOwned>(value: &T) -> [T; 5] {
    [
        serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap(),
        toml::from_str(&toml::to_string(value).unwrap()).unwrap(),
        ron::from_str(&ron::to_string(value).unwrap()).unwrap(),
        postcard::from_bytes(&postcard::to_allocvec(value).unwrap()).unwrap(),
        rmp_serde::from_slice(&rmp_serde::to_vec(value).unwrap()).unwrap(),
    ]
}

#[track_caller]
pub fn level(toml: &str) -> Level {
    toml::from_str(toml).unwrap()
}

pub fn record<I: Written>(setup: &Setup, moves: &str) -> Record<Puzzle<I>> {
    Record::new(setup.clone(), moves.split(' ').map(|mv| mv.parse().unwrap()).collect())
}

#[derive(Debug, PartialEq)]
struct Counters {
    goals: Vec<[u64; 2]>,
    moves: Option<u32>,
    boosters: Boosters,
    grants: Boosters,
    offers: u32,
    phase: Phase,
    screen: usize,
}

impl Counters {
    fn of<I: Input, M: Mechanic>(game: &Puzzle<I, M>) -> Self {
        Self {
            goals: game.goals().map(|goal| [goal.done, goal.needed]).collect(),
            moves: game.moves_left(),
            boosters: game.boosters(),
            grants: game.board().grants(),
            offers: game.board().offers(),
            phase: game.phase(),
            screen: game.board().screen(),
        }
    }

    fn follow(&mut self, note: Note) {
        match note {
            Note::GoalProgress { index, done, needed, .. } => self.goals[index] = [done, needed],
            Note::MovesChanged { by, left, .. } => {
                assert_eq!(i64::from(self.moves.replace(left).unwrap()) + by, i64::from(left));
            }
            Note::StockChanged { booster, stock, grants, .. } => {
                self.boosters = self.boosters.with(booster, stock);
                self.grants = self.grants.with(booster, grants);
            }
            Note::OffersChanged { left, .. } => self.offers = left,
            Note::PhaseChanged { phase, .. } => self.phase = phase,
            Note::Screen { index, goals, .. } => {
                (self.screen, self.goals) = (index, vec![[0, 0]; goals]);
            }
            _ => {}
        }
    }
}

/// Every feature of the player's side at once.
const BUSY: &str = r#"
    board = ["?????", "?????", "??%??", "?????", "?????"]
    colours = 3
    goals = [{ collect = { colour = 0, count = 6 } }]
    moves = 8
    offers = 1
    time_limit_ms = 50000
    boosters = { hammer = 1, shuffle = 1, row = 1, free_swap = 1, gift = 1 }
    grants = { extra = 1, column = 2 }
    booster_kinds = [{ name = "gift", on = "plain", do = [{ become = "bomb" }, { moves = 1 }] }]
    blockers = [{ name = "toll", symbol = "%", hit_points = 3, on = [{ when = "hit", do = [{ moves = -1 }] }] }]
    rules = { finale = ["row"] }
    screens = [
        { board = ["????", "????", "????", "?%??", "????", "????"] },
        { board = ["??????", "?_??_?", "??????", "??????"], goals = [{ score = 200 }, { collect = { colour = 1, count = 3 } }] },
    ]
"#;

fn any_move<I: Input>(game: &Puzzle<I>, rng: &mut Rng) -> Move<I::Move> {
    let (mut listed, at) = (Vec::new(), Pos::new(rng.below(6) as i32, rng.below(6) as i32));
    game.legal_moves(&mut listed);
    let booster = *rng.choose(&Vec::from_iter(game.board().booster_kinds())).unwrap();
    let now = game.board().elapsed_ms().unwrap() + rng.below(4_000);
    let mv = match rng.below(if game.phase().is_waiting() { 40 } else { 12 }) {
        0..=5 => *rng.choose(&listed).unwrap(),
        6 => Move::Wait(now),
        7 => Booster::FREE_SWAP.between(at, tilefall::Direction::Down),
        8 | 20..=25 => Move::Grant(booster),
        _ => booster.on(at),
    };
    if rng.below(2) == 0 { mv.at_ms(now) } else { mv }
}

fn follow_games<
    I: Written<Move: std::fmt::Display, Move: std::str::FromStr<Err: std::fmt::Display>>,
>() {
    let mut endings = Vec::new();
    for seed in 0..30 {
        let (setup, rng) = (Setup::from(level(BUSY)).seed(seed), &mut Rng::new(seed));
        let mut session = Session::<Puzzle<I>>::new(setup.clone()).unwrap();
        let mut counters = Counters::of(session.game());
        let mut timeline = Timeline::new(session.game().scene().unwrap());
        while !session.game().status().is_over() {
            let (mv, mut events) = (any_move(session.game(), rng), Vec::new());
            assert_eq!(mv.to_string().parse::<Move<I::Move>>().ok(), Some(mv));
            laws::check_move(&mut session.game().clone(), mv).unwrap();
            _ = session.play(mv, &mut events);
            notes(&events).for_each(|note| counters.follow(note));
            assert_eq!(counters, Counters::of(session.game()), "seed {seed}: {mv}");
            timeline.append(&events).unwrap();
            timeline.advance(std::time::Duration::from_millis(300));
        }
        let loaded = &reloaded(&session.record())[seed as usize % 5];
        let owned = setup.boosters(level(BUSY).grants).continues(1);
        assert_eq!(loaded.verify(&owned).unwrap().game(), session.game());
        endings.push((counters.screen, counters.phase));
    }
    assert!(endings.contains(&(2, Phase::Won)), "{endings:?}");
    assert!(endings.iter().any(|it| matches!(it.1, Phase::Lost(_))), "{endings:?}");
}

#[test]
fn a_host_that_follows_the_events_has_the_games_counters_after_every_move() {
    follow_games::<SwapInput>();
    follow_games::<TapInput>();
    follow_games::<PathInput>();
}

#[test]
fn the_notes_of_the_counters_take_no_step_of_their_own() {
    let mut game = start::<TapInput>(written("moves = 2", "00112233"));
    for mv in ["hammer:7,0", "0,0", "2,0"] {
        let is_counter = |event: &Event<_, _>| {
            use Note::{MovesChanged, PhaseChanged, StockChanged};
            matches!(
                event,
                Event::Note(MovesChanged { .. } | StockChanged { .. } | PhaseChanged { .. })
            )
        };
        let events = play(&mut game, mv);
        assert!(is_counter(events.iter().find(|it| **it != Event::Step).unwrap()));
        assert!(steps(&events).all(|step| step.is_empty() || !step.iter().all(is_counter)));
    }
    assert!(game.status().is_over());
}

#[test]
fn a_move_with_a_booster_and_a_time_is_hardly_larger_than_a_swap() {
    assert!(size_of::<tilefall::match3::Move>() <= 24);
    assert!(size_of::<tilefall::link::Move>() <= 64);
}
