//! Each figure of a playtest, against the same games counted in another way.

use tilefall::bot::{Bot, Difficulty, Panel, Playtest, Report, Testable};
use tilefall::bubble::{self, Bubble, Pressure};
use tilefall::cascade::{Note, Setup};
use tilefall::collapse::Collapse;
use tilefall::match3::Match3;
use tilefall::{Event, Game, Status};

use crate::{FAIR, OPEN, level};

const SEEDS: u64 = 30;

fn playtest<G: Testable>(setup: &G::Setup, bot: Bot) -> Playtest {
    Playtest::measure::<G>(setup, bot, 0..SEEDS, 1_000).unwrap()
}

fn difficulty<G: Testable>(setup: &G::Setup, bot: Bot, limit: Option<u32>) -> Difficulty {
    Difficulty::measure(bot, 0..SEEDS, 1_000, |seed| G::start(G::with_limit(setup, seed, limit)))
        .unwrap()
}

fn replayed<G: Testable>(setup: &G::Setup, bot: Bot, seed: u64) -> (G, Vec<G::Move>) {
    let mut game = G::start(G::with_limit(setup, seed, G::limit(setup))).unwrap();
    let moves = bot.replay(&mut game, seed, 1_000);
    (game, moves)
}

#[track_caller]
fn assert_every_limit_is_foreseen<G: Testable>(setup: &G::Setup, bot: Bot) {
    let (test, own) = (playtest::<G>(setup, bot), G::limit(setup));
    assert_eq!(test.difficulty, difficulty::<G>(setup, bot, own));
    let middle = test.limit_for(50).unwrap();
    let limits = [middle - 2, middle - 1, middle, middle + 1, middle + 5];
    let wins = limits.map(|limit| difficulty::<G>(setup, bot, Some(limit)).wins());
    assert_eq!(limits.map(|limit| test.wins_with_limit(limit)), wins);
    assert!(wins[1] < SEEDS / 2 && SEEDS / 2 <= wins[2], "{wins:?}");
}

#[test]
fn the_win_rate_of_every_limit_is_that_of_games_with_it() {
    let short = FAIR.replace("moves = 12", "moves = 6");
    for fields in [FAIR, &short, &FAIR.replace("moves = 12", "")] {
        assert_every_limit_is_foreseen::<Match3>(&level(fields, OPEN), Bot::Casual);
    }
    assert_every_limit_is_foreseen::<Collapse>(&level(FAIR, OPEN), Bot::Careless);
}

#[test]
fn continues_and_moves_that_the_level_gives_are_not_part_of_the_limit() {
    let short = FAIR.replace("moves = 12", "moves = 4");
    assert_every_limit_is_foreseen::<Match3>(&level(&short, OPEN).continues(1), Bot::Casual);
    let giving = format!("{short}\non = [{{ when = 'move', every = 3, do = [{{ moves = 1 }}] }}]");
    assert_every_limit_is_foreseen::<Match3>(&level(&giving, OPEN), Bot::Random);
}

#[test]
fn a_swap_of_bubbles_is_no_shot() {
    let rules = bubble::Rules::default().pressure(Pressure::None).height(30).shots(6);
    let rules = rules.goals([bubble::Goal::Pop { count: 20, colour: None }]);
    assert_every_limit_is_foreseen::<Bubble>(
        &bubble::Setup::random(6, 5, 4).rules(rules),
        Bot::Casual,
    );
}

#[test]
fn stars_goals_and_samples_are_those_of_the_replayed_games() {
    let setup = level(&format!("{FAIR}\nstars = [100, 2500, 3500]"), OPEN);
    let test = playtest::<Match3>(&setup, Bot::Casual);
    let (mut stars, mut held_back, mut lacking) = (vec![0; 4], [0; 2], 0);
    for (game, _) in (0..SEEDS).map(|seed| replayed::<Match3>(&setup, Bot::Casual, seed)) {
        let left = Vec::from_iter(game.goals().map(|it| it.left()));
        match game.status() {
            Status::Won => stars[game.board().stars()] += 1,
            _ => (0..2).for_each(|goal| held_back[goal] += u64::from(left[goal] >= left[1 - goal])),
        }
        lacking += left[0];
    }
    let goals = &test.screens[0].goals;
    assert_eq!(
        (&test.wins_by_stars, [goals[0].held_back, goals[1].held_back]),
        (&stars, held_back)
    );
    let shortfalls = &goals[0].shortfalls;
    assert_eq!((shortfalls.mean().unwrap() * shortfalls.count() as f64).round() as u64, lacking);

    let (best, moves) = replayed::<Match3>(&setup, Bot::Casual, test.best_seed().unwrap());
    assert_eq!((best.status(), Some(moves.len() as i64)), (Status::Won, test.needs.percentile(0)));
    for seed in [test.near_miss_seed().unwrap(), test.losses[0].seed] {
        assert_eq!(replayed::<Match3>(&setup, Bot::Casual, seed).0.status(), Status::Lost);
    }
    assert_eq!(
        (&*test.losses[0].cause, test.losses[0].games),
        ("out of moves", SEEDS - test.difficulty.wins())
    );
}

#[test]
fn a_cell_is_hit_once_in_a_step_however_many_layers_it_has_and_never_by_the_finale() {
    let fields = "moves = 5\nrefill = false\nslides = false\ngoals = ['jelly']\njelly = '11...'\nrules = { finale = ['row'] }";
    let test =
        Playtest::measure::<Collapse>(&level(fields, "rr=gb"), Bot::Casual, 0..3, 9).unwrap();
    assert_eq!(Vec::from_iter(test.screens[0].cells.iter().map(|it| it.hits)), [3, 3, 3, 0, 0]);
}

#[test]
fn reshuffles_are_those_that_the_games_tell_of() {
    let setup = level("moves = 10\ncolours = 6", "???? ???? ????");
    let mut told = 0;
    for seed in 0..SEEDS {
        let (mut game, mut events) = (Match3::new(setup.clone().seed(seed)).unwrap(), Vec::new());
        let (_, moves) = replayed::<Match3>(&setup, Bot::Casual, seed);
        moves.into_iter().for_each(|mv| game.play(mv, &mut events).unwrap());
        told += events
            .iter()
            .filter(|it| matches!(it, Event::Note(Note::Reshuffled | Note::Redealt)))
            .count();
    }
    let test = playtest::<Match3>(&setup, Bot::Casual);
    assert!(told > 10 && test.reshuffles.mean() == Some(told as f64 / SEEDS as f64), "{told}");
    assert_eq!((test.limit_for(5), test.near_misses()), (None, None), "it has no goal");
}

#[test]
fn a_shuffle_that_is_asked_for_or_ends_a_long_cascade_is_no_reshuffle() {
    let fields = format!(
        "{FAIR}\ncolours = 4\nboosters = {{ shuffle = 5000 }}\nrules = {{ max_waves = 1 }}"
    );
    let test = playtest::<Match3>(&level(&fields, OPEN), Bot::Casual);
    assert_eq!((test.reshuffles.mean(), test.difficulty.unfinished()), (Some(0.0), 0));
    assert!(test.difficulty.moves().percentile(100) > Some(12), "no shuffle was used");
}

#[test]
fn continues_do_not_hide_skill() {
    let skill = |continues| {
        let setup = level(FAIR, OPEN).continues(continues);
        Report::measure::<Match3>(&setup, Panel::default().ladder(1), 0..8).unwrap().skill()
    };
    assert!(skill(0) > Some(0.6) && skill(20) == skill(0), "{:?} {:?}", skill(0), skill(20));
}

fn two_screens() -> Setup {
    let screen = "[[screens]]\nboard = ['?????', '?????', '?????', '=???=']\ngoals = ['crates']";
    level(&format!("moves = 9\ngoals = [{{ score = 900 }}]\n{screen}"), OPEN)
}

#[test]
fn each_screen_has_its_own_goals_and_cells() {
    let test = playtest::<Match3>(&two_screens(), Bot::Careless);
    let [first, second] = &test.screens[..] else { panic!("{test:?}") };
    assert_eq!([first.games, second.games], [SEEDS, SEEDS - first.losses]);
    assert_eq!(second.games - second.losses, test.difficulty.wins());
    assert_eq!(
        (first.cells.width(), second.cells.width(), &*second.goals[0].name),
        (7, 5, "break the crates")
    );
    let left = Vec::from_iter(
        second.cells.enumerate().filter(|(_, it)| it.left > 0).map(|(at, _)| at.to_string()),
    );
    assert_eq!(left, ["0,3", "4,3"]);
}

#[test]
fn reports_add_up_in_any_order_and_across_serde() {
    let (setup, first) = (two_screens(), u64::MAX - 24);
    let measure = |from, to| {
        Report::measure::<Match3>(&setup, Panel::default().ladder(10), first + from..first + to)
            .unwrap()
    };
    let whole = measure(0, 24);
    assert_eq!(Bot::SKILLS.map(|bot| whole.by(bot).unwrap().difficulty.games()), [2, 24, 2]);
    assert_eq!((0..24).rev().map(|seed| measure(seed, seed + 1)).sum::<Report>(), whole);
    let through_json: Report =
        serde_json::from_str(&serde_json::to_string(&measure(5, 24)).unwrap()).unwrap();
    let through_postcard: Report =
        postcard::from_bytes(&postcard::to_allocvec(&measure(0, 5)).unwrap()).unwrap();
    assert_eq!(measure(3, 3) + through_json + Report::default() + through_postcard, whole);
}

#[test]
fn a_game_that_is_stopped_is_unfinished_and_a_faulty_level_is_refused() {
    let test = Playtest::measure::<Match3>(&level(FAIR, OPEN), Bot::Casual, 4..7, 1).unwrap();
    let loss = &test.losses[0];
    assert_eq!(
        (&*loss.cause, loss.games, loss.seed, test.near_misses(), test.limit_for(5)),
        ("unfinished", 3, 4, None, None)
    );
    assert!(Report::measure::<Match3>(&level("", "rrr ggb"), Panel::default(), 0..1).is_err());
    assert_eq!((Report::default().advice(), Report::default().skill()), (Vec::new(), None));
}
