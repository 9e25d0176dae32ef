//! Every loader of stored data: levels in TOML, and records and high scores in JSON and
//! postcard. An input is a whole file, and is offered to them all.
#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use tilefall::bubble::Bubble;
use tilefall::collapse::Collapse;
use tilefall::diamond_dash::DiamondDash;
use tilefall::game::{Budget, Recordable, WorkError, laws};
use tilefall::link::Link;
use tilefall::match3::{Level, Match3};
use tilefall::play::{Entry, Header, HighScores, Record, Session};
use tilefall::samegame::SameGame;
use tilefall::sokoban::Sokoban;
use tilefall::{Grid, Rng, Status};
use tilefall_fuzz::storage::{Format, check_round_trip};
use tilefall_fuzz::{Choices, Fuzzed, check_message, legal_moves};

/// The work that one start, replay or move may take.
const BUDGET: u64 = 20_000;

fuzz_target!(|bytes: &[u8]| {
    if let Ok(level) = toml::from_slice(bytes) {
        check_level(level);
    }
    for format in Format::ALL {
        if let Ok(grid) = format.read::<Grid<u8>>(bytes) {
            assert_eq!(grid.len(), grid.width() * grid.height());
            check_round_trip(&grid);
        }
        load::<SameGame>(format, bytes);
        load::<DiamondDash>(format, bytes);
        load::<Match3>(format, bytes);
        load::<Collapse>(format, bytes);
        load::<Link>(format, bytes);
        load::<Bubble>(format, bytes);
        load::<Sokoban>(format, bytes);
    }
});

// Changing bytes seldom makes a valid file, so now and then a fresh one takes the input's place.
fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let mut rng = Rng::new(seed.into());
    match (rng.below(64) == 0).then(|| valid_file(&mut rng)).flatten() {
        Some(file) if file.len() <= max_size => {
            data[..file.len()].copy_from_slice(&file);
            file.len()
        }
        _ => fuzzer_mutate(data, size, max_size),
    }
});

fn check_level(level: Level) {
    assert_eq!(toml::from_str(&toml::to_string(&level).unwrap()).as_ref(), Ok(&level));
    check_round_trip(&level);
    let started = Match3::start_within(level.clone().into(), &mut Budget::new(BUDGET));
    if started != Err(WorkError::OverBudget) {
        let checked = Match3::check(&level.clone().into());
        assert_eq!(
            checked.clone().map_err(WorkError::Refused).err().as_ref(),
            started.as_ref().err()
        );
        checked.into_iter().flatten().for_each(check_message);
    }
    started.map_or_else(check_message, play_on);
    Collapse::start_within(level.clone().into(), &mut Budget::new(BUDGET))
        .map_or_else(check_message, play_on);
    Link::start_within(level.into(), &mut Budget::new(BUDGET)).map_or_else(check_message, play_on);
}

fn load<G: Fuzzed>(format: Format, bytes: &[u8]) {
    let check_header = || format.read::<Header>(bytes).map(|header| header.check::<G>().unwrap());
    if let Ok(record) = format.read::<Record<G>>(bytes) {
        // In postcard a header can be read only if it comes first, as it is written.
        assert!(check_header().is_ok() || matches!(format, Format::Postcard));
        check_round_trip(&record);
        check_replay(&record);
    }
    if let Ok(scores) = format.read::<HighScores<G>>(bytes) {
        check_round_trip(&scores);
        check_tables(scores);
    }
}

fn check_replay<G: Fuzzed>(record: &Record<G>) {
    match record.replay_within(BUDGET) {
        Ok(session) => {
            assert_eq!(session.played(), &record.moves[..record.cursor]);
            assert_eq!(session.undone(), &record.moves[record.cursor..]);
            play_on(session.game().clone());
        }
        Err(error) => check_message(error),
    }
}

fn check_tables<G: Fuzzed>(mut scores: HighScores<G>) {
    for level in scores.levels().map(String::from).collect::<Vec<_>>() {
        let table = scores.table(&level);
        let allowed = table.iter().find_map(|entry| Some(&entry.record.as_ref()?.setup));
        for (entry, allowed) in table.iter().filter_map(|entry| Some((entry, allowed?))) {
            entry.verify_within(allowed, BUDGET).map_or_else(check_message, drop);
        }
        let entry = Entry::new("new", 0, Status::Won);
        assert_eq!(scores.rank(&level, &entry), scores.insert(&level, entry));
        let table = scores.table(&level);
        assert!(table.len() <= scores.places() as usize);
        assert!(table.is_sorted_by(|ahead, behind| ahead.score >= behind.score));
    }
}

/// What loads must also play.
fn play_on<G: Fuzzed>(mut game: G) {
    for _ in 0..2 {
        let Some(&mv) = legal_moves(&game).last() else { return };
        let mut paid = game.clone();
        match paid.play_within(mv, &mut Budget::new(BUDGET)) {
            Err(WorkError::OverBudget) => return,
            outcome => outcome.unwrap(),
        }
        assert!(laws::check_move(&mut game, mv).unwrap());
        assert!(paid == game, "a budget changes the game");
    }
}

fn valid_file(rng: &mut Rng) -> Option<Vec<u8>> {
    let bytes: Vec<u8> = (0..rng.below(300)).map(|_| rng.next_u32() as u8).collect();
    let choices = &mut Choices::new(&bytes);
    match choices.within(0..=7) {
        0 => saved_game::<SameGame>(choices),
        1 => saved_game::<DiamondDash>(choices),
        2 => saved_game::<Match3>(choices),
        3 => saved_game::<Bubble>(choices),
        4 => saved_game::<Sokoban>(choices),
        5 => saved_game::<Collapse>(choices),
        6 => saved_game::<Link>(choices),
        _ => {
            toml::to_string(&choices.any::<tilefall::cascade::Level>()).ok().map(String::into_bytes)
        }
    }
}

fn saved_game<G: Fuzzed>(choices: &mut Choices) -> Option<Vec<u8>> {
    let (format, is_table) = (choices.pick(&Format::ALL), choices.one_in(3));
    let mut session = Session::<G>::new(G::setup(choices)).ok()?;
    for _ in 0..choices.within(0..=6) {
        let mut moves = legal_moves(session.game());
        moves.push(session.game().stray_move(choices));
        session.play(choices.pick(&moves), &mut ()).unwrap_or_else(check_message);
    }
    if !is_table {
        return Some(format.write(&session.record()));
    }
    let mut scores = HighScores::with_places(3);
    scores.insert("one", Entry::from_session("a", &session, choices.any()));
    scores.insert("one", Entry::new("b", choices.pick(&[10, -7, i64::MAX, i64::MIN]), Status::Won));
    Some(format.write(&scores))
}
