use tilefall::bot::{Bot, Difficulty, Fit, Target, Tunable, TuneError, Tuner, Tuning, Vary};
use tilefall::bubble::{self, Bubble, Pressure};
use tilefall::cascade::{Edit, Goal, Level, Mechanic, Rules, Setup};
use tilefall::collapse::Collapse;
use tilefall::match3::Match3;

fn tune<G: Tunable>(setup: G::Setup, target: Target) -> Result<Tuning, TuneError> {
    let mut tuner = Tuner::<G>::new(setup, target);
    tuner.advance(u64::MAX);
    assert_eq!(tuner.progress(), 1.0);
    tuner.result().unwrap()
}

/// How the bot of `target` fares with this limit, measured apart from the tuner.
pub fn rate<G: Tunable>(setup: &G::Setup, limit: u32, target: &Target) -> Difficulty {
    let start = |seed| G::start(G::with_limit(setup, seed, Some(limit)));
    Difficulty::measure(target.bot, target.seeds.clone(), 1_000, start).unwrap()
}

fn level(score: i64) -> Level {
    Level::random(6, 6, 4).goals([Goal::Score(score)])
}

fn assert_is_nearest<G: Tunable>(setup: G::Setup, target: Target) {
    let tuning = tune::<G>(setup.clone(), target.clone()).unwrap();
    let [below, at, above] = [tuning.limit - 1, tuning.limit, tuning.limit + 1]
        .map(|limit| rate::<G>(&setup, limit, &target).win_rate().unwrap());
    assert_eq!(tuning.win_rate, at);
    let miss = |rate: f64| (rate - target.win_rate).abs();
    assert!(miss(at) <= miss(below) && miss(at) <= miss(above), "{below} {at} {above}");
}

#[test]
fn no_other_limit_comes_nearer_to_the_target() {
    for win_rate in [0.2, 0.55, 0.9] {
        let target = Target::new(win_rate).seeds(7..127);
        assert_is_nearest::<Match3>(level(3_000).moves(2).into(), target.clone().bot(Bot::Random));
        assert_is_nearest::<Collapse>(level(1_500).into(), target);
    }
}

#[test]
fn a_swap_of_bubbles_is_no_shot() {
    let rules = bubble::Rules::default().pressure(Pressure::None).height(30);
    let rules = rules.goals([bubble::Goal::Pop { count: 6, colour: None }]);
    let setup = bubble::Setup::random(3, 3, 2).rules(rules);
    assert_is_nearest::<Bubble>(setup, Target::new(0.6).seeds(0..60).bot(Bot::Random));
}

#[test]
fn stars_follow_the_scores_with_the_finale() {
    let (level, target) = (level(1_500).rules(Rules::default().finale(["row"])), Target::new(0.97));
    let target = target.seeds(0..100);
    let tuning = tune::<Collapse>(level.clone().into(), target.clone()).unwrap();
    let rating = rate::<Collapse>(&level.into(), tuning.limit, &target);
    let [one, two, three] = tuning.stars.map(i64::from);
    let score = |percent| rating.scores().percentile(percent).unwrap();
    assert!(one <= score(10) && score(25) <= two && two <= score(60), "{tuning:?}");
    assert!(one < two && two < three && three <= score(95), "{tuning:?}");
}

#[test]
fn a_rate_that_no_limit_reaches_is_named() {
    let target = |rate| Target::new(rate).seeds(0..u64::MAX).max_limit(5);
    let too_hard = tune::<Collapse>(level(1_000_000).into(), target(0.5)).unwrap_err();
    assert!(matches!(too_hard, TuneError::TooHard { max_limit: 5, win_rate: 0.0, .. }));
    let too_easy = tune::<Collapse>(level(1).into(), target(0.5).seeds(0..20)).unwrap_err();
    assert!(matches!(too_easy, TuneError::TooEasy { win_rate: 1.0, .. }));
    let no_goals = tune::<Match3>(Level::random(6, 6, 4).moves(9).into(), target(0.5));
    assert_eq!(no_goals, Err(TuneError::NoGoals));
}

#[test]
fn a_bad_target_or_level_is_refused() {
    for (target, fault) in [
        (Target::new(f64::NAN), "win_rate must be from 0 to 1"),
        (Target::new(60.0), "win_rate must be from 0 to 1"),
        (Target::new(0.5).seeds(3..3), "seeds must hold at least one seed"),
        (Target::new(0.5).precision(f64::NAN), "precision must be from 0 to 1"),
        (Target::new(0.5).max_limit(0), "max_limit must be at least 1"),
    ] {
        assert_eq!(tune::<Match3>(level(100).into(), target), Err(TuneError::Target(fault)));
    }
    let faulty = tune::<Match3>(level(100).colours(0).into(), Target::new(0.5));
    assert!(matches!(faulty, Err(TuneError::Setup(_))));
}

#[test]
fn slices_make_no_difference() {
    let target = Target::new(0.5).seeds(0..60);
    let mut tuner = Tuner::<Collapse>::new(level(1_000).into(), target.clone());
    let mut slices = 0;
    while !tuner.is_finished() {
        tuner.advance(slices % 4);
        slices += 1;
    }
    assert!(slices > 100);
    assert_eq!(tuner.result(), Some(tune::<Collapse>(level(1_000).into(), target)));
}

/// On its last shot the greedy bot swaps, to put off losing.
#[test]
fn a_bot_that_counts_its_moves_is_measured_with_the_limit() {
    let rules = bubble::Rules::default().pressure(Pressure::None).height(6);
    let rules = rules.goals([bubble::Goal::Pop { count: 10, colour: None }]);
    let setup = bubble::Setup::random(4, 3, 3).rules(rules);
    for win_rate in [0.5, 0.8] {
        assert_is_nearest::<Bubble>(
            setup.clone(),
            Target::new(win_rate).seeds(0..40).bot(Bot::Greedy),
        );
    }
}

#[test]
fn every_star_can_be_earned_where_scores_lie_close() {
    let (level, target) = (level(10_000), Target::new(0.6).seeds(0..100));
    let tuning = tune::<Collapse>(level.clone().into(), target.clone()).unwrap();
    let rating = rate::<Collapse>(&level.into(), tuning.limit, &target);
    let [one, two, three] = tuning.stars.map(i64::from);
    let score = |percent| rating.scores().percentile(percent).unwrap();
    assert!(one < two && two < three, "{tuning:?}");
    assert!(two <= score(75) && three <= score(95), "{tuning:?}");
}

#[test]
fn a_level_that_is_always_or_never_won_is_too_easy() {
    let pairs = Level::new("00\n11\n00\n11").colours(3).refill(false).goals([Goal::Score(60)]);
    let tuning = tune::<Collapse>(pairs.into(), Target::new(0.1).seeds(0..20));
    assert!(matches!(tuning, Err(TuneError::TooEasy { limit: 2.., .. })), "{tuning:?}");
}

/// Gives or takes so many moves after every second one.
#[derive(Clone, Debug, PartialEq)]
pub struct Allowance {
    moves: i32,
    is_due: bool,
}

impl Allowance {
    pub const fn of(moves: i32) -> Self {
        Self { moves, is_due: false }
    }
}

impl Mechanic for Allowance {
    fn after_move(&mut self, board: &mut Edit) {
        if self.is_due {
            _ = board.add_moves(self.moves);
        }
        self.is_due = !self.is_due;
    }
}

#[test]
fn moves_that_a_mechanic_gives_or_takes_are_counted() {
    for moves in [1, -3] {
        let setup = Setup::from(level(1_500)).mechanic(Allowance::of(moves));
        let target = Target::new(0.5).seeds(0..40).bot(Bot::Hint);
        let tuning = tune::<Collapse<_>>(setup.clone(), target.clone()).unwrap();
        assert!((tuning.win_rate - 0.5).abs() < 0.15, "{moves}: {tuning:?}");
        assert_is_nearest::<Collapse<_>>(setup, target);
    }
}

#[test]
fn tuning_stops_as_soon_as_the_interval_is_narrow_enough() {
    let target = Target::new(0.95).bot(Bot::Random).seeds(0..u64::MAX);
    let tune = |target| tune::<Collapse>(level(1_500).into(), target).unwrap();
    let [wide, narrow] = [0.04, 0.02].map(|precision| tune(target.clone().precision(precision)));
    assert!(wide.games < narrow.games && narrow.games < 1_000, "{wide:?} {narrow:?}");
    let [low, high] = narrow.win_interval;
    assert!(narrow.fit == Fit::Within && high - low <= 0.04 && 0.9 <= low, "{narrow:?}");
    assert_eq!(tune(target.seeds(0..700).precision(0.0)).games, 700);
}

#[test]
fn a_level_whose_limits_step_over_the_target_is_not_on_it() {
    // One tap wins some of the games, and two nearly all.
    let tuning = tune::<Collapse>(level(80).into(), Target::new(0.7).bot(Bot::Hint)).unwrap();
    assert!(tuning.fit == Fit::Beyond && (tuning.win_rate - 0.7).abs() > 0.05, "{tuning:?}");
}

fn collect(colour: &str, count: u32) -> Goal {
    Goal::Collect { colour: colour.parse().unwrap(), count }
}

#[test]
fn goals_are_scaled_together_from_far_on_either_side_and_hold_on_other_seeds() {
    for (count, win_rate) in [(2, 0.3), (400, 0.85)] {
        let goals = [Goal::Crates, collect("0", count), collect("1", 2 * count)];
        let level = Level::new("??????\n??????\n??????\n??=???\n??????\n??????")
            .colours(4)
            .goals(goals)
            .moves(25);
        let (setup, target) =
            (Setup::from(level), Target::new(win_rate).bot(Bot::Random).vary(Vary::Goals));
        let tuning = tune::<Collapse>(setup.clone(), target.clone()).unwrap();
        let &[few, many] = &tuning.goal_counts[..] else { panic!("{tuning:?}") };
        assert!(
            tuning.fit == Fit::Within && tuning.limit == 25 && many.abs_diff(2 * few) <= 1,
            "{tuning:?}"
        );

        let tuned = Collapse::with_goal_counts(&setup, &tuning.goal_counts);
        assert_eq!(
            tuned.level.goals,
            [Goal::Crates, collect("0", few as u32), collect("1", many as u32)]
        );
        let on_seeds =
            |seeds| rate::<Collapse>(&tuned, 25, &target.clone().seeds(seeds)).win_rate().unwrap();
        assert_eq!(on_seeds(0..tuning.games), tuning.win_rate);
        assert!((on_seeds(10_000..12_000) - win_rate).abs() <= 0.05, "{tuning:?}");
    }
}

#[test]
fn goals_that_cannot_give_the_rate_are_named() {
    let target = Target::new(0.5).vary(Vary::Goals).bot(Bot::Random);
    let walled_in = Level::new("????__\n????__\n????__\n_____=").moves(5);
    let tune = |goals: &[Goal]| {
        tune::<Collapse>(walled_in.clone().goals(goals.to_vec()).into(), target.clone())
    };
    assert_eq!(tune(&[Goal::Crates]), Err(TuneError::NoCounts));
    assert!(matches!(
        tune(&[Goal::Crates, Goal::Score(500)]),
        Err(TuneError::OutOfReach { win_rate: ..0.4, .. })
    ));
}

#[test]
fn a_count_that_the_game_refuses_is_only_too_high() {
    let rules = bubble::Rules::default().pressure(Pressure::None).shots(60).height(30);
    let setup =
        bubble::Setup::random(4, 1, 2).rules(rules.goals([bubble::Goal::FreeTop { cells: 3 }]));
    let tuning = tune::<Bubble>(setup, Target::new(0.2).vary(Vary::Goals).seeds(0..50));
    assert!(matches!(tuning, Err(TuneError::OutOfReach { win_rate: 0.9.., .. })), "{tuning:?}");
}

#[test]
fn goals_are_not_tuned_to_where_endless_games_are_stopped() {
    let target = Target::new(0.5).vary(Vary::Goals).bot(Bot::Random).seeds(0..9).max_limit(9);
    for level in [level(1), level(1).moves(u32::MAX)] {
        let tuning = tune::<Collapse>(level.into(), target.clone());
        assert!(matches!(tuning, Err(TuneError::Endless { moves: 36, .. })), "{tuning:?}");
    }
    let from_afar = tune::<Match3>(level(1).moves(20).into(), target).unwrap();
    assert!(from_afar.goal_counts[0] > 1_000, "{from_afar:?}");
}

#[test]
fn continues_count_before_a_level_is_called_too_hard() {
    let (setup, target) = (Setup::from(level(1_500)), Target::new(0.5).seeds(0..30));
    let limit = tune::<Collapse>(setup.clone(), target.clone()).unwrap().limit;
    let tuning = tune::<Collapse>(setup.continues(1), target.max_limit(limit - 4)).unwrap();
    assert_eq!(tuning.limit, limit - 5);
}
