//! The rules of the bubble shooter.

mod common;

use common::{rows, seeded};
use proptest::prelude::*;
use tilefall::bubble::*;
use tilefall::event::{Cause, Point, steps};
use tilefall::game::laws;
use tilefall::grid::{Palette, Parity};
use tilefall::region::Finder;
use tilefall::{Colour, Event, Game, Grid, Pos, Rng, Status, View};

type Events = Vec<Event<Tile, Note>>;

fn colour(index: u8) -> Colour {
    Colour::new(index).unwrap()
}

fn drawn(drawing: &str) -> Setup {
    read_levels(rows(drawing).as_bytes()).unwrap().remove(0).unwrap().setup().clone()
}

fn field(drawing: &str) -> Field {
    Bubble::new(drawn(drawing)).unwrap().field().clone()
}

fn any_angle(rng: &mut Rng) -> Angle {
    Angle::clamped(rng.below(1701) as i32 - 850)
}

fn removed(events: &Events, wanted: Cause) -> Vec<Pos> {
    let place = |event: &_| match *event {
        Event::Remove { at, cause, .. } if cause == wanted => Some(at),
        _ => None,
    };
    events.iter().filter_map(place).collect()
}

prop_compose! {
    fn setups()(
        (width, rows, colours) in (1..11usize, 1..7usize, 1..6u8),
        (is_even, short_rows, swap) in any::<(bool, bool, bool)>(),
        (height, min_group, queue) in (0..15usize, 1..5usize, 1..9usize),
        collision in prop_oneof![Just(60), Just(85), Just(100), 60..=100u8],
        (kind, every) in (0..3usize, 1..9u32),
        seed: u64,
    ) -> Setup {
        let pressure = [Pressure::None, Pressure::Ceiling { every }, Pressure::Rows { every }][kind];
        let rules = Rules::default().height(height).min_group(min_group).collision(collision);
        Setup::random(width, rows, colours)
            .parity(if is_even { Parity::Even } else { Parity::Odd })
            .short_rows(short_rows && width > 1)
            .rules(rules.queue(queue).swap(swap).pressure(pressure))
            .seed(seed)
    }
}

/// A game that is still on, some random shots in.
fn midgame(setup: Setup) -> Bubble {
    let mut rng = Rng::new(!setup.seed);
    let mut game = Bubble::new(setup).unwrap();
    for _ in 0..rng.below(25) {
        let mut next = game.clone();
        next.play(Move::Shoot(any_angle(&mut rng)), &mut ()).unwrap();
        if !next.status().is_over() {
            game = next;
        }
    }
    game
}

/// In diameters, both ways.
fn plane(point: Point) -> [f64; 2] {
    [point.x as f64, point.y as f64 * 0.75f64.sqrt()].map(|units| units / Point::CELL as f64)
}

fn distance(a: [f64; 2], b: [f64; 2]) -> f64 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}

/// Flies a bubble in small steps, and gives the place where it first comes within `reach`.
fn stepped_contact(game: &Bubble, angle: Angle, reach: f64) -> [f64; 2] {
    let layout = game.layout();
    let centre = |at| plane(layout.centre(at));
    let bubbles = game.cells().enumerate().filter(|(_, cell)| cell.is_some());
    let bubbles: Vec<_> = bubbles.map(|(at, _)| centre(at)).collect();
    let right = layout.width() as f64 - if layout.has_short_rows() { 1.0 } else { 0.5 };
    let top = centre(Pos::new(0, layout.ceiling() as i32))[1];
    let (mut dx, dy) = (f64::from(angle.tenths()) / 10.0).to_radians().sin_cos();
    let [mut x, mut y] = [right / 2.0, centre(Pos::new(0, layout.height() as i32))[1]];
    loop {
        let gap = bubbles.iter().map(|&b| distance(b, [x, y]) - reach).fold(y - top, f64::min);
        if gap <= 0.0 {
            return [x, y];
        }
        let step = gap.clamp(0.0005, 0.4);
        (x, y) = (x + dx * step, y - dy * step);
        if !(0.0..=right).contains(&x) {
            (x, dx) = (if x < 0.0 { -x } else { 2.0 * right - x }, -dx);
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_angle_lands_where_a_stepped_model_does(setup in setups()) {
        let game = midgame(setup);
        let (layout, reach) = (game.layout(), f64::from(game.rules().collision) / 100.0);
        let cells = game.cells().positions();
        let vacant: Vec<_> =
            cells.filter(|&at| game.field().clone().attach(at, colour(0)).is_ok()).collect();
        let mut grazes = 0;
        for angle in (-850..=850).map(Angle::clamped) {
            let shot = game.preview(angle).unwrap();
            prop_assert!(vacant.contains(&shot.landing()), "{angle}");
            prop_assert_eq!(game.field().snap(shot.contact()), Some(shot.landing()));

            // A graze may go either way, but it must then be a graze for the model too.
            let mut models = [0.0, -0.001, 0.001].into_iter().enumerate().map(|(index, slack)| {
                (index, stepped_contact(&game, angle, reach + slack))
            });
            let found = models.find(|&(_, model)| distance(model, plane(shot.contact())) < 0.05);
            prop_assert!(found.is_some(), "{angle} on\n{}", game.field());
            let (index, model) = found.unwrap();
            grazes += usize::from(index > 0);
            let away = |at: Pos| distance(plane(layout.centre(at)), model);
            let nearest = vacant.iter().map(|&at| away(at)).fold(f64::MAX, f64::min);
            let tie = 0.001 + 2.0 * distance(model, plane(shot.contact()));
            prop_assert!(away(shot.landing()) < (nearest + tie).min(0.63), "{angle}");
        }
        prop_assert!(grazes < 17, "{grazes} grazes");
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn each_landing_is_listed_once_at_the_middle_of_its_widest_range(setup in setups()) {
        let game = midgame(setup);
        let all: Vec<_> = (-850..=850).map(|t| (t, game.preview(Angle::clamped(t)).unwrap().landing())).collect();
        let mut runs: Vec<_> = all.chunk_by(|a, b| a.1 == b.1).collect();
        runs.sort_by_key(|run| (run[0].1, usize::MAX - run.len()));
        runs.dedup_by_key(|run| run[0].1);
        runs.sort_by_key(|run| run[0].0);
        let middle = |run: &&[(i32, Pos)]| Angle::clamped((run[0].0 + run[run.len() - 1].0) / 2);
        let mut listed = Vec::new();
        game.legal_moves(&mut listed);
        listed.retain(|&mv| mv != Move::Swap);
        prop_assert_eq!(listed, runs.iter().map(middle).map(Move::Shoot).collect::<Vec<_>>());
    }

    #[test]
    fn the_laws_hold(setup in setups()) {
        let (mut rng, mut game) = (Rng::new(setup.seed), Bubble::new(setup).unwrap());
        let stray = |_: &Bubble, rng: &mut Rng| match rng.below(4) {
            0 => Move::Swap,
            _ => Move::Shoot(any_angle(rng)),
        };
        laws::check_playout(&mut game, &mut rng, 30, stray)?;
    }

    #[test]
    fn after_any_shot_nothing_floats_and_the_queue_offers_live_colours(setup in setups()) {
        let (mut rng, mut game) = (Rng::new(setup.seed), Bubble::new(setup).unwrap());
        for _ in 0..60 {
            let mut events = Events::new();
            game.play(Move::Shoot(any_angle(&mut rng)), &mut events).unwrap();
            let bubbles = || game.cells().iter().flatten().copied();
            prop_assert_eq!(game.bubbles(), bubbles().count());
            prop_assert_eq!(game.queue().len(), game.rules().queue);
            prop_assert!(removed(&events, Cause::Matched).is_sorted());
            prop_assert_eq!(game.status() == Status::Won, game.bubbles() == 0);
            if game.bubbles() == 0 {
                break;
            }
            let live: Palette = bubbles().collect();
            prop_assert!(game.queue().iter().all(|&colour| live.contains(colour)));
            // Reading refuses a floating bubble.
            let text = game.field().to_string();
            let level = read_levels(text.as_bytes()).unwrap().remove(0).unwrap();
            prop_assert_eq!(Bubble::new(level.setup().clone()).unwrap().field().to_string(), text);
            let last_row = game.cells().row(game.losing_row()).unwrap();
            prop_assert_eq!(game.status() == Status::Lost, last_row.iter().any(Option::is_some));
            prop_assert_eq!(game.loss() == Some(Loss::LineCrossed), game.status() == Status::Lost);
            if game.status().is_over() {
                break;
            }
        }
    }

    #[test]
    fn any_point_snaps_to_the_nearest_vacant_cell(
        setup in setups(), x in -200_000..900_000i64, y in -200_000..1_100_000i64,
    ) {
        let (game, point) = (midgame(setup), Point::new(x, y));
        let away = |at| distance(plane(game.layout().centre(at)), plane(point));
        let is_vacant = |&at: &Pos| game.field().clone().attach(at, colour(0)).is_ok();
        let vacant = game.cells().positions().filter(is_vacant);
        prop_assert_eq!(game.field().snap(point), vacant.min_by(|&a, &b| away(a).total_cmp(&away(b))));
        prop_assert!(game.field().snap(Point::new(i64::MIN, i64::MAX)).is_some());
    }
}

#[test]
fn a_bubble_that_hangs_by_another_does_not_drop() {
    let (mut field, mut finder, at) = (field("100./23."), Finder::new(), Pos::new(3, 0));
    field.attach(at, colour(0)).unwrap();
    assert_eq!(field.pop(at, 3, &mut finder, &mut Vec::<Event<Colour>>::new()), 3);
    assert_eq!(field.drop_floating(&mut finder, &mut Vec::<Event<Colour>>::new()), 0);
    assert_eq!(field.to_string(), "1 . . .\n 2 3 .\n");
}

#[test]
fn a_winding_chain_pops_whole() {
    let (mut field, at) = (field("111111/.....1/111111/1...../11111."), Pos::new(5, 4));
    field.attach(at, colour(1)).unwrap();
    assert_eq!(field.pop(at, 3, &mut Finder::new(), &mut Vec::<Event<Colour>>::new()), 20);
}

#[test]
fn attaching_needs_a_free_supported_cell() {
    let mut field = field("10../2..");
    let mut refusal = |x, y| field.attach(Pos::new(x, y), colour(0)).unwrap_err();
    assert!(matches!(refusal(3, 1), FieldError::Outside(_)));
    assert!(matches!(refusal(0, 1), FieldError::Occupied(_)));
    assert!(matches!(refusal(2, 1), FieldError::Unsupported(_)));
}

#[test]
fn a_shot_between_two_bubbles_lands_below_both() {
    for short_rows in [false, true] {
        let game = Bubble::new(drawn("...12...").short_rows(short_rows)).unwrap();
        assert_eq!(game.preview(Angle::UP).unwrap().landing(), Pos::new(3, 1));
    }
}

#[test]
fn a_shorter_collision_distance_lets_a_shot_through_a_gap() {
    let shot = |collision| {
        let setup = drawn(".1.2./....").rules(Rules::default().collision(collision));
        Bubble::new(setup).unwrap().preview(Angle::clamped(7)).unwrap()
    };
    assert_eq!((shot(85).landing(), shot(85).contact().y), (Pos::new(2, 0), 0));
    assert!(shot(100).contact().y > Point::CELL / 3);
}

#[test]
fn drops_come_in_their_own_step_and_outscore_pops() {
    let games = (0..).map(|seed| Bubble::new(drawn("3.11./..2./...22").seed(seed)).unwrap());
    let mut game = games.into_iter().find(|game| game.queue()[0] == colour(1)).unwrap();
    let lands_beside = |&angle: &Angle| game.preview(angle).unwrap().landing() == Pos::new(1, 1);
    let angle = (-850..=850).map(Angle::clamped).find(lands_beside).unwrap();
    let (shot, mut events) = (game.preview(angle).unwrap(), Events::new());
    game.play(Move::Shoot(angle), &mut events).unwrap();

    let steps: Vec<Events> = steps(&events).map(Vec::from).collect();
    assert_eq!(steps[0][1..], shot.path().map(Event::Waypoint).collect::<Events>());
    assert_eq!(removed(&steps[1], Cause::Matched), [(2, 0), (3, 0), (1, 1)].map(Pos::from));
    assert_eq!(removed(&steps[2], Cause::Dropped), [(2, 1), (3, 2), (4, 2)].map(Pos::from));
    assert_eq!(game.score(), 3 * 10 + 20 + 40 + 60);
    assert_eq!(game.queue(), [colour(3); 7]);
}

#[test]
fn pressure_moves_every_bubble_straight_down_so_it_keeps_its_neighbours() {
    for pressure in [Pressure::Ceiling { every: 2 }, Pressure::Rows { every: 2 }] {
        let rules = Rules::default().min_group(99).height(30).pressure(pressure);
        let mut game = Bubble::new(Setup::standard().rules(rules)).unwrap();
        for shot in 0..6 {
            assert_eq!(game.shots_until_pressure(), Some(2 - shot % 2));
            let before = game.clone();
            game.play(Move::Shoot(Angle::UP), &mut ()).unwrap();
            for (at, &cell) in before.cells().enumerate().filter(|(_, c)| c.is_some()) {
                let now = at.offset(0, shot as i32 % 2);
                assert_eq!(game.field().get(now), cell);
                assert_eq!(game.layout().centre(now).x, before.layout().centre(at).x);
            }
        }
        let is_ceiling = matches!(pressure, Pressure::Ceiling { .. });
        let expected = if is_ceiling { (3, 38 + 6) } else { (0, 38 + 6 + 7 + 8 + 7) };
        assert_eq!((game.layout().ceiling(), game.bubbles()), expected);
    }
}

#[test]
fn a_swap_can_be_taken_back_but_is_listed_once() {
    let games = (0..).map(|seed| Bubble::new(Setup::standard().seed(seed)).unwrap());
    let mut game = games.into_iter().find(|game| game.queue()[0] != game.queue()[1]).unwrap();
    let (queue, mut moves) = (game.queue().to_vec(), Vec::new());
    for (is_listed, loaded) in [(true, queue[1]), (false, queue[0])] {
        game.legal_moves(&mut moves);
        assert_eq!(moves.contains(&Move::Swap), is_listed);
        game.play(Move::Swap, &mut ()).unwrap();
        assert_eq!(game.queue()[0], loaded);
    }
    for rules in [Rules::default().swap(false), Rules::default().queue(1)] {
        let mut game = Bubble::new(Setup::standard().rules(rules)).unwrap();
        assert_eq!(game.play(Move::Swap, &mut ()), Err(MoveError::NoSwap));
    }
}

#[test]
fn a_faulty_setup_is_refused_with_its_cause() {
    let ruled = |rules| Setup::standard().rules(rules);
    let cells = |drawing| Setup::from_cells(rows(drawing).parse().unwrap());
    for (setup, cause) in [
        (ruled(Rules::default().collision(59)), "collision: 59 is"),
        (ruled(Rules::default().queue(0)), "queue: 0 is"),
        (ruled(Rules::default().min_group(0)), "min_group: 0 is"),
        (ruled(Rules::default().height(usize::MAX)), "height: "),
        (ruled(Rules::default().pressure(Pressure::Rows { every: 0 })), "pressure: 0 is"),
        (Setup::random(usize::MAX, 2, 3), "limit of 1 to 1024"),
        (Setup::random(4, 2, 0), "colours: 0 is"),
        (Setup::random(1, 2, 3).short_rows(true), "at least 2 wide"),
        (Setup::from_cells(Grid::default()), "0x0"),
        (cells("../.."), "no bubbles"),
        (cells("1../..2"), "2,1 floats"),
        (cells("11/11").short_rows(true), "1,1 is past the end"),
    ] {
        let message = Bubble::new(setup).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_largest_and_narrowest_fields_play() {
    for (width, rows) in [(1024, 1024), (1024, 1), (1, 1), (1, 1024)] {
        let setup = Setup::random(width, rows, 2).rules(Rules::default().height(1024));
        let (game, mut moves) = (Bubble::new(setup).unwrap(), Vec::new());
        game.legal_moves(&mut moves);
        for mv in [moves[0], Move::Shoot(Angle::MIN), Move::Shoot(Angle::MAX)] {
            let mut events = Events::new();
            game.clone().play(mv, &mut events).unwrap();
            assert!(matches!(events[0], Event::Move { to, .. } if to.y as usize == rows));
        }
    }
}

#[test]
fn listing_and_playing_allocate_nothing() {
    for pressure in [Pressure::Ceiling { every: 5 }, Pressure::Rows { every: 5 }] {
        let setup = Setup::standard().rules(Rules::default().pressure(pressure));
        let (mut game, mut rng) = (Bubble::new(setup).unwrap(), Rng::new(1));
        let (mut moves, mut events) = (Vec::with_capacity(99), Events::with_capacity(99_999));
        let counted = allocation_counter::measure(|| {
            while !game.status().is_over() {
                game.legal_moves(&mut moves);
                game.play(*rng.choose(&moves).unwrap(), &mut events).unwrap();
            }
        });
        assert_eq!(counted.count_total, 0);
    }
}

#[test]
fn moves_read_back_from_their_text() {
    for mv in (-850..=850).map(Angle::clamped).map(Move::Shoot).chain([Move::Swap]) {
        assert_eq!(mv.to_string().parse(), Ok(mv));
    }
    for (text, tenths) in [("+3", 30), ("-.5", -5), ("-0", 0), (" 85.00 ", 850)] {
        assert_eq!(text.parse::<Angle>().map(Angle::tenths), Ok(tenths));
    }
    for text in ["", "-", ".", "85.1", "1.25", "--1", "1e1", "1.é", "99999999999999"] {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
}

#[test]
fn a_path_follows_its_angle_and_turns_only_at_the_walls() {
    let game = Bubble::new(Setup::standard()).unwrap();
    for angle in (-850..=850).map(Angle::clamped) {
        let path: Vec<_> = game.preview(angle).unwrap().path().collect();
        assert_eq!(path[0], game.launcher());
        assert_eq!(Angle::towards(path[0], path[1]), angle);
        assert!(path[1..path.len() - 1].iter().all(|turn| [0, 7 * Point::CELL].contains(&turn.x)));
    }
    let corner = Point::new(i64::MIN, i64::MAX);
    assert_eq!(Angle::towards(Point::new(i64::MAX, i64::MIN), corner), Angle::MIN);
}

fn digest(text: &str) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

#[test]
fn the_trigonometry_is_pinned() {
    let game = Bubble::new(Setup::standard().rules(Rules::default().height(1024))).unwrap();
    let contact = |tenths| game.preview(Angle::clamped(tenths)).unwrap().contact();
    let all: String = (-850..=850).map(contact).map(|at| format!("{},{} ", at.x, at.y)).collect();
    assert_eq!(digest(&all), 1378498025554628926);
}

#[test]
fn a_seeded_game_is_pinned() {
    let rules = Rules::default().pressure(Pressure::Rows { every: 6 });
    let mut game = Bubble::new(Setup::standard().rules(rules).seed(7)).unwrap();
    let (mut rng, mut history) = (Rng::new(1), String::new());
    while game.play(Move::Shoot(any_angle(&mut rng)), &mut ()).is_ok() {
        history += &game.field().to_string();
        history.extend(game.queue().iter().map(|colour| colour.symbol()));
    }
    assert_eq!((game.score(), game.bubbles(), digest(&history)), (60, 72, 1576204674709993102));
}

#[test]
fn a_counter_that_follows_the_notes_falls_with_the_pop_and_then_with_the_drop() {
    let start = |seed| Bubble::new(drawn("...11...\n....2...").seed(seed)).unwrap();
    let mut game = (0..).map(start).find(|game| game.queue()[0] == colour(1)).unwrap();
    let mut events = Vec::new();
    game.play("-2".parse().unwrap(), &mut events).unwrap();
    let left = |event: &Event<_, _>| match *event {
        Event::Note(Note::GoalProgress { index: 0, done, needed, .. }) => Some(needed - done),
        _ => None,
    };
    let by_step = steps(&events).map(|step| step.iter().find_map(left));
    assert_eq!(Vec::from_iter(by_step), [None, Some(1), Some(0), None]);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn counters_that_follow_the_notes_end_at_the_goals(setup in setups()) {
        let (mut rng, mut game) = (Rng::new(setup.seed), Bubble::new(setup).unwrap());
        let mut counters = Vec::from_iter(game.goals().map(|it| (it.done, it.needed)));
        for _ in 0..30 {
            let mut follow = |event| if let Event::Note(Note::GoalProgress { index, done, needed, .. }) = event {
                counters[index] = (done, needed);
            };
            _ = game.play(Move::Shoot(any_angle(&mut rng)), &mut follow);
            prop_assert_eq!(&counters, &Vec::from_iter(game.goals().map(|it| (it.done, it.needed))));
        }
    }
}

#[test]
fn angles_and_goals_are_written_and_read_exactly() {
    assert_eq!([-5, 0, 125].map(|it| Angle::clamped(it).to_string()), ["-0.5", "0", "12.5"]);
    assert_eq!(("Clear".parse(), "pop".parse::<Goal>().ok()), (Ok(Goal::Clear), None));
}

#[test]
fn the_waiting_bubbles_are_centred_under_the_launcher() {
    let game = Bubble::new(Setup::standard().rules(Rules::default().queue(4))).unwrap();
    let across = game.queued().map(|(_, point)| (point.x - game.launcher().x) / Point::CELL);
    assert_eq!(Vec::from_iter(across), [0, -1, 0, 1]);
}

#[test]
fn a_swap_is_an_aside_which_frozen_bubble_does_not_have() {
    let mut game = Bubble::new(Setup::standard().rules(Rules::frozen_bubble())).unwrap();
    assert!(game.is_aside(Move::Swap) && !game.is_aside("0".parse().unwrap()));
    assert!(game.play(Move::Swap, &mut ()).is_err());
}
