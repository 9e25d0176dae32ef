//! Budgets bound what untrusted levels and records cost, and admit ordinary games.

use std::sync::atomic::{AtomicU64, Ordering};

use tilefall::bot::{Bot, Search};
use tilefall::bubble::{self, Bubble};
use tilefall::cascade::{
    self, Blast, Boosters, Edit, Input, Level, Loss, Mechanic, Phase, Placement, Puzzle, Rules,
    SetupError, Spawner, Special,
};
use tilefall::collapse::{Collapse, TapInput};
use tilefall::diamond_dash::{self, DiamondDash};
use tilefall::event::Sink;
use tilefall::game::{Budget, EventOf, Recordable, WorkError};
use tilefall::link::Link;
use tilefall::match3::{self, Match3, SwapInput};
use tilefall::play::{Entry, Record, ReplayError, Session};
use tilefall::samegame::{self, SameGame};
use tilefall::sokoban::{self, Sokoban};
use tilefall::{Direction, Game, Lookahead, Pos, Rng, Status};

fn played<G: Recordable>(setup: G::Setup, most: usize) -> Session<G> {
    let (mut session, mut rng, mut moves) =
        (Session::<G>::new(setup).unwrap(), Rng::new(1), Vec::new());
    for _ in 0..most {
        session.game().legal_moves(&mut moves);
        let Some(&mv) = rng.choose(&moves) else { break };
        session.play(mv, &mut ()).unwrap();
    }
    session
}

fn work_of<G: Game>(game: &mut G, mv: G::Move) -> u64 {
    let mut budget = Budget::new(u64::MAX);
    game.play_within(mv, &mut budget).unwrap();
    budget.spent()
}

fn assert_admitted<G: Recordable + PartialEq>(setup: G::Setup) {
    for moves in [0, 1, 300] {
        let session = played::<G>(setup.clone(), moves);
        let budget = (session.played().len() * session.game().cell_count()) as u64;
        let replayed = session.record().replay_within(budget);
        assert!(replayed.is_ok_and(|it| it.game() == session.game()), "{} {setup:?}", G::NAME);
    }
}

#[test]
fn moves_times_cells_is_enough_for_an_ordinary_game() {
    for seed in 0..5 {
        assert_admitted::<SameGame>(samegame::Setup::standard().seed(seed));
        assert_admitted::<SameGame>(samegame::Setup::soluble(15, 15, 5).seed(seed));
        assert_admitted::<DiamondDash>(diamond_dash::Setup::standard().seed(seed));
        assert_admitted::<Bubble>(bubble::Setup::standard().seed(seed));
        let obstacles =
            Level::new("_???????_\n?????????\n??#???#??\n?????????\n?=?????=?\n?????????");
        for level in [
            Level::random(8, 8, 5),
            Level::random(9, 9, 4),
            Level::random(4, 4, 6),
            Level::random(20, 20, 6),
            obstacles,
        ] {
            assert_admitted::<Match3>(match3::Setup::from(level.clone()).seed(seed));
            assert_admitted::<Collapse>(cascade::Setup::from(level.clone()).seed(seed));
            assert_admitted::<Link>(cascade::Setup::from(level).seed(seed));
        }
    }
}

#[test]
fn a_record_of_endless_cascades_is_stopped_within_its_first_move() {
    let trickle = Spawner::default().at([Pos::new(8, 0)]).weight("0", 1);
    let downpour = Spawner::default().weight("0", 1);
    for spawner in [trickle, downpour] {
        let level =
            Level::random(16, 16, 5).spawners([spawner]).rules(Rules::default().max_waves(1_000));
        let session = played::<Match3>(level.into(), 20);
        let mut game = Match3::start(session.setup().clone()).unwrap();
        let whole: u64 = session.played().iter().map(|&mv| work_of(&mut game, mv)).sum();
        println!("{whole} units in all");
        let Err(ReplayError::OverBudget { needed, .. }) = session.record().replay_within(10_000)
        else {
            panic!("{whole} units were admitted");
        };
        assert!(whole > 500_000 && needed < 20_000, "{needed} of {whole}");
        assert!(session.record().replay_within(whole).is_ok());
    }
}

#[test]
fn loading_is_bounded_by_default() {
    // Every tile that comes in matches, so each hammer starts a cascade that never ends by itself.
    let level = Level::random(128, 128, 5)
        .spawners([Spawner::default().weight("0", 1)])
        .rules(Rules::default().max_waves(1_000))
        .boosters(Boosters::default().hammer(100));
    let hammers = (0..100).map(|x| match3::Move::Hammer(Pos::new(x, 127)));
    let loaded = Record::<Match3>::new(level.into(), hammers.collect()).replay();
    assert!(matches!(loaded, Err(ReplayError::OverBudget { needed: ..22_000_000, .. })));

    let taps = vec![diamond_dash::Move::Wait { ms: 0 }; 1_000];
    let loaded =
        Record::<DiamondDash>::new(diamond_dash::Setup::random(512, 512, 5), taps).replay();
    assert!(matches!(loaded, Err(ReplayError::OverBudget { .. })));
}

#[test]
fn a_long_honest_game_loads_by_default() {
    fn check<G: Recordable + PartialEq>(session: Session<G>) {
        let (moves, cells) = (session.played().len(), session.game().cell_count());
        assert!(moves * cells > 25_000_000, "{}: {moves} moves", G::NAME);
        assert!(session.record().replay().unwrap().game() == session.game());
    }
    check(played::<SameGame>(samegame::Setup::random(150, 150, 5), usize::MAX));
    check(played::<Match3>(Level::random(30, 30, 6).into(), 30_000));
    check(played::<Collapse>(Level::random(300, 300, 5).into(), 600));
}

#[test]
fn a_sokoban_step_costs_a_step_and_not_the_board() {
    let room = format!("@$.{}\n", "-".repeat(47)) + &("-".repeat(50) + "\n").repeat(49);
    let cells = tilefall::Grid::from_text(&room, sokoban::Cell::from_symbol).unwrap();
    let setup = sokoban::Setup::from_cells(cells);
    let mut steps = [Direction::Down, Direction::Up].repeat(2_000);
    steps.push(Direction::Right);
    let record = Record::<Sokoban>::new(setup.clone(), steps);
    for verified in [record.verify(&setup), record.verify_within(&setup, 4_001)] {
        assert_eq!(verified.unwrap().game().status(), Status::Won);
    }
}

#[test]
fn loading_plays_each_move_once_even_if_some_are_undone() {
    let counter = Counter(Box::leak(Box::default()));
    let setup = cascade::Setup::from(Level::random(8, 8, 4)).mechanic(counter.clone());
    let mut record = played::<Collapse<Counter>>(setup, 100).record();
    record.cursor = 61;
    counter.0.store(0, Ordering::Relaxed);
    let loaded = record.replay().unwrap();
    assert_eq!((loaded.played().len(), counter.0.load(Ordering::Relaxed)), (61, 100));
}

#[test]
fn a_move_that_is_stopped_loses_the_game() {
    let level = Level::random(30, 30, 3);
    let mut game = Puzzle::<SwapInput>::new(level.into()).unwrap();
    let mv = game.hint().unwrap();
    assert_eq!(game.play_within(mv, &mut Budget::new(500)), Err(WorkError::OverBudget));
    assert_eq!(game.phase(), Phase::Lost(Loss::OverBudget));
}

#[test]
fn a_hopeless_deal_stops_with_its_budget() {
    let rules = Rules::default().max_deals(100_000);
    let start = |level: Level| {
        let mut budget = Budget::new(5_000);
        (Match3::start_within(level.rules(rules.clone()).into(), &mut budget).err(), budget.spent())
    };
    let (error, spent) = start(Level::new("??#".repeat(85)));
    assert!(error == Some(WorkError::Refused(SetupError::Unplayable)) && spent < 1_000);
    let (error, spent) = start(Level::new("???#".repeat(64)));
    assert!(error == Some(WorkError::OverBudget) && spent < 5_500);
}

#[test]
fn a_large_board_is_refused_before_it_is_dealt() {
    fn check<G: Recordable>(setup: G::Setup) {
        let record = Record::<G>::new(setup, Vec::new());
        let heap = allocation_counter::measure(|| {
            assert!(matches!(record.replay_within(1_000), Err(ReplayError::OverBudget { .. })));
        });
        assert!(heap.bytes_max < 1_100_000, "{}: {}", G::NAME, heap.bytes_max);
    }
    check::<SameGame>(samegame::Setup::soluble(1_024, 1_024, 5));
    check::<DiamondDash>(diamond_dash::Setup::random(1_024, 1_024, 5));
    check::<Bubble>(bubble::Setup::random(1_024, 1_000, 5));
    check::<Link>(Level::random(1_024, 1_024, 5).into());
}

#[test]
fn spawners_that_give_nothing_cost_next_to_nothing() {
    let work = |dry: i32| {
        let spawner = |x| Spawner::default().at([Pos::new(x, 0)]);
        let spawners = (0..dry).map(|x| spawner(x).weight("item", 1)).chain([spawner(255)]);
        let level = Level::random(256, 256, 36)
            .spawners(Vec::from_iter(spawners))
            .max_items(0)
            .placed([Placement::new(Pos::new(0, 0), "all")])
            .boosters(Boosters::default().hammer(1))
            .rules(Rules::default().specials([Special::new("all", [Blast::Board])]).max_waves(2));
        let (mut game, mut work) = (Match3::new(level.into()).unwrap(), 0);
        let heap = allocation_counter::measure(|| {
            work = work_of(&mut game, match3::Move::Hammer(Pos::new(0, 0)))
        });
        [work, heap.bytes_total]
    };
    let (none, many) = (work(0), work(249));
    assert!(many[0] < 2 * none[0] && many[1] < 2 * none[1], "{many:?} against {none:?}");
}

/// Counts the moves of all copies of a game.
#[derive(Clone, Debug)]
struct Counter(&'static AtomicU64);

impl PartialEq for Counter {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Mechanic for Counter {
    fn on_move(&mut self, _: &mut Edit<'_>, _: &[Pos]) {
        self.0.fetch_add(1, Ordering::Relaxed);
    }
}

fn moves_tried<I: Input>(side: usize, think: impl FnOnce(&Puzzle<I, Counter>)) -> u64 {
    let counter = Counter(Box::leak(Box::default()));
    think(
        &Puzzle::new(cascade::Setup::from(Level::random(side, side, 5)).mechanic(counter.clone()))
            .unwrap(),
    );
    counter.0.load(Ordering::Relaxed)
}

#[test]
fn a_search_plays_fewer_moves_for_its_work_on_a_large_board() {
    let tried = |side, slices, work| {
        moves_tried::<SwapInput>(side, |game| {
            let mut search = Search::new(game, 1);
            (0..slices).for_each(|_| search.advance(work));
        })
    };
    assert_eq!(tried(8, 1, 200), 200);
    assert!((5..=20).contains(&tried(100, 1, 200)));
    assert_eq!(tried(100, 200, 1), tried(100, 1, 200));
}

#[test]
fn the_greedy_bot_tries_a_bounded_number_of_moves() {
    #[derive(Clone)]
    struct Counted(SameGame, &'static AtomicU64);

    impl Game for Counted {
        type Move = Pos;
        type Tile = <SameGame as Game>::Tile;
        type Note = <SameGame as Game>::Note;
        type Error = <SameGame as Game>::Error;

        fn legal_moves(&self, out: &mut Vec<Pos>) {
            self.0.legal_moves(out);
        }

        fn play(
            &mut self,
            at: Pos,
            events: &mut (impl Sink<EventOf<Self>> + ?Sized),
        ) -> Result<(), Self::Error> {
            self.0.play(at, events)
        }

        fn play_within(
            &mut self,
            at: Pos,
            budget: &mut Budget,
        ) -> Result<(), WorkError<Self::Error>> {
            self.1.fetch_add(1, Ordering::Relaxed);
            self.0.play_within(at, budget)
        }

        fn status(&self) -> Status {
            self.0.status()
        }

        fn score(&self) -> i64 {
            self.0.score()
        }
    }

    impl Lookahead for Counted {
        fn redraw(&mut self, _: &mut Rng) {}
    }

    let game = Counted(
        SameGame::new(samegame::Setup::random(316, 316, 5)).unwrap(),
        Box::leak(Box::default()),
    );
    assert!(Bot::Greedy.choose(&game, &mut Rng::new(1)).is_some());
    assert_eq!(game.1.load(Ordering::Relaxed), (1_u64 << 22).div_ceil(game.0.move_cost()));

    let (mut listed, mut moves) = (0, Vec::new());
    let tried = moves_tried::<TapInput>(200, |game| {
        game.legal_moves(&mut moves);
        listed = moves.len() as u64;
        Bot::Greedy.choose(game, &mut Rng::new(1));
    });
    assert!(tried <= 1_100 && listed > 5_000, "{tried} of {listed}");
}

#[test]
fn the_work_of_a_mechanic_counts() {
    #[derive(Clone, Debug, PartialEq)]
    struct Busy(bool);

    impl Mechanic for Busy {
        fn after_move(&mut self, board: &mut Edit<'_>) {
            while self.0 && board.add_points(1, None).is_ok() {}
        }
    }
    let [idle, busy] = [false, true].map(|is_busy| {
        let mut game = Collapse::new(cascade::Setup::standard().mechanic(Busy(is_busy))).unwrap();
        let mv = game.hint().unwrap();
        work_of(&mut game, mv)
    });
    assert!(busy > idle + 256, "{busy} against {idle}");
}

#[test]
fn undone_moves_are_paid_for_too() {
    let mut session = played::<SameGame>(samegame::Setup::standard(), 10);
    session.restart();
    assert!(matches!(session.record().replay_within(79), Err(ReplayError::OverBudget { .. })));
    assert!(session.record().replay_within(80).is_ok());
}

#[test]
fn a_claimed_status_is_checked() {
    let session = played::<Match3>(match3::Setup::standard(), 3);
    for claimed in [Status::Won, Status::Lost] {
        let mut entry = Entry::from_session("me", &session, 0);
        entry.status = claimed;
        let verdict = entry.verify(session.setup());
        assert!(matches!(verdict, Err(ReplayError::OtherResult { status: Status::Playing, .. })));
    }
}

#[test]
fn walls_portals_and_kinds_of_blocker_each_make_a_level_cost_more() {
    let plain = || Level::new("0012\n3456\n6543").refill(false).moves(1);
    let cost = |level: Level| {
        let mut budget = Budget::new(u64::MAX);
        let mut game = Collapse::start_within(level.into(), &mut budget).unwrap();
        [budget.spent(), work_of(&mut game, Pos::new(0, 0).into())]
    };
    let spreading = |count| {
        Vec::from_iter((0..count).map(|it| cascade::Blocker::chocolate().name(format!("b{it}"))))
    };
    let [few, many] = [1, 40].map(|count| cost(plain().blockers(spreading(count))));
    assert!(many[0] > 2 * few[0] && many[1] > 2 * few[1], "{few:?} {many:?}");
    let portals = [0, 1].map(|x| cascade::Portal::new(Pos::new(x, 2), Pos::new(x + 2, 0)));
    let walled = plain().edges(["2,2-3,2".parse().unwrap()]);
    let starts = [plain(), walled, plain().portals(portals)].map(|level| cost(level)[0]);
    assert!(starts.is_sorted_by(|a, b| a < b), "{starts:?}");
}

#[test]
fn a_game_counts_the_cells_of_its_board() {
    assert_eq!(DiamondDash::new(diamond_dash::Setup::random(5, 4, 3)).unwrap().cell_count(), 20);
    let shooter = Bubble::new(bubble::Setup::standard()).unwrap();
    assert_eq!(shooter.cell_count(), shooter.cells().len());
}
