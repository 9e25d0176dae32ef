//! Hints and bots win more often for knowing what leads to a goal.

use tilefall::bot::{Bot, Target, Tuner};
use tilefall::cascade::{Input, Level, Move, Puzzle, Setup, parse_levels};
use tilefall::collapse::TapInput;
use tilefall::match3::{Match3, SwapInput};
use tilefall::{Game, Lookahead, Rng, Status};

use crate::drawn::lines;

/// A level of these TOML fields on a board whose rows are parted by spaces.
#[track_caller]
pub fn level(fields: &str, board: &str) -> Level {
    let text = format!("board = {:?}\n{fields}", lines(board));
    parse_levels(&text).unwrap().remove(0).unwrap().level().clone()
}

const OPEN: &str = "??????? ??????? ??????? ??????? ??????? ??????? ???????";

/// Each has its name, and its moves in match-3 and in collapse.
pub fn levels() -> [(&'static str, Level, [u32; 2]); 6] {
    let key = r#"goals = [{ blocker = { name = "chest" } }]
        blockers = [{ like = "key", symbol = "!" }, { like = "chest", symbol = "$", hit_points = 5 }]"#;
    let curtain = r#"goals = [{ blocker = { name = "vase" } }]
        [[blockers]]
        name = "vase"
        symbol = "%"
        [[blockers]]
        like = "curtain"
        colour = "0"
        hit_points = 15
        at = ["1,5", "2,5", "3,5", "4,5", "5,5", "5,6", "4,6", "3,6", "2,6", "1,6"]
        [[blockers]]
        like = "curtain"
        name = "decoy"
        colour = "1"
        hit_points = 40
        at = ["0,6"]"#;
    let hat = r#"goals = [{ blocker = { name = "hat", count = 4 } }]
        blockers = [{ like = "hat", symbol = "^" }]"#;
    let bear = r#"goals = [{ blocker = { name = "bear" } }]
        jelly = "2222222\n2222222\n2222222\n2222222\n2222222\n2222222\n2222222"
        blockers = [{ like = "bear", at = ["1,1", "2,1", "2,2", "1,2", "4,3", "5,3", "5,4", "4,4"] }]"#;
    let jam = r#"goals = [{ fill = "jam" }]
        blockers = [{ like = "jam", at = ["2,3", "3,3", "4,3", "3,2", "3,4"] }]"#;
    let boss = r#"[[blockers]]
        name = "boss"
        symbol = "&"
        size = 2
        hit_points = 30
        hit_by = []
        on = [
            { when = "clear", do = ["hit"] },
            { when = { clear = "1" }, do = ["hit", "hit", "hit"] },
            { when = "move", every = 3, do = [{ put = "crate", at = "board", on = "plain", pick = 2 }] },
            { when = "broken", do = ["win"] },
        ]"#;
    [
        ("key", level(key, "??????? ?!???!? ???!??? ??????? ?!???!? ??????? ??$?$??"), [8, 8]),
        (
            "curtain",
            level(curtain, "??????? ??????? ??????? ??????? ??????? ??%?%?? ???????"),
            [9, 11],
        ),
        ("hat", level(hat, "??????? ??????? ??????? ??????? ??????? ^?????^ ???^???"), [14, 13]),
        ("bear", level(bear, OPEN), [11, 20]),
        ("jam", level(jam, OPEN), [20, 27]),
        ("boss", level(boss, "??????? ??????? ??????? ??????? ??????? ??&&??? ??&&???"), [8, 12]),
    ]
}

fn wins<I: Input>(
    level: &Level,
    seeds: u64,
    choose: impl Fn(&Puzzle<I>, &mut Rng) -> Option<Move<I::Move>>,
) -> usize {
    let is_won = |&seed: &u64| {
        let mut game = Puzzle::<I>::new(Setup::from(level.clone()).seed(seed)).unwrap();
        let mut rng = Rng::new(!seed);
        while let Some(mv) = choose(&game, &mut rng) {
            game.play(mv, &mut ()).unwrap();
        }
        game.status() == Status::Won
    };
    (0..seeds).filter(is_won).count()
}

/// A greedy bot that knows only the counts of the goals, and the score.
fn by_the_counts<I: Input>(game: &Puzzle<I>, rng: &mut Rng) -> Option<Move<I::Move>> {
    let (mut moves, mut imagined) = (Vec::new(), game.clone());
    game.legal_moves(&mut moves);
    imagined.redraw(rng);
    moves.into_iter().max_by_key(|&mv| {
        let mut after = imagined.clone();
        after.play(mv, &mut ()).unwrap();
        let shares: u64 = after.goals().map(|it| 1_000 * it.done / it.needed.max(1)).sum();
        (after.status() == Status::Won, shares, after.score())
    })
}

/// Of 50 games: by the counts, by the hint and by the greedy bot.
fn wins_of_each<I: Input>(level: &Level) -> [usize; 3] {
    let of = |bot: Bot| wins::<I>(level, 50, |game, rng| bot.choose(game, rng));
    [wins::<I>(level, 50, by_the_counts), of(Bot::Hint), of(Bot::Greedy)]
}

#[test]
fn the_hint_and_the_greedy_bot_win_more_than_one_that_sees_only_the_counts() {
    let results = levels().map(|(name, level, [swaps, taps])| {
        let swapped = wins_of_each::<SwapInput>(&level.clone().moves(swaps));
        let tapped = wins_of_each::<TapInput>(&level.colours(4).moves(taps));
        println!("{name}: match-3 {swapped:?}, collapse {tapped:?}");
        (name, [0, 1, 2].map(|player| swapped[player] + tapped[player]))
    });
    for (name, [blind, hint, greedy]) in results {
        assert!(hint.min(greedy) >= blind + 8, "{name}: {blind}, {hint} and {greedy}");
    }
}

#[test]
fn the_hint_finishes_what_a_blocker_has_left_behind() {
    let bush = r#"colours = 4
        moves = 40
        goals = [{ blocker = { name = "grass" } }]
        blockers = [
            { name = "bush", symbol = "%", size = 2, on = [{ when = "broken", do = [{ put = "grass", at = { square = 1 } }] }] },
            { name = "grass", layer = "under" },
        ]"#;
    let level = level(bush, "???????? ???????? ???????? ?%%??%%? ?%%??%%? ???????? ????????");
    assert!(wins::<TapInput>(&level, 20, |game, _| game.hint()) >= 19);
}

#[test]
fn renaming_every_element_changes_no_choice() {
    for (name, level, [moves, _]) in levels() {
        let level = level.moves(moves);
        let mut text = toml::to_string(&level).unwrap();
        // The new names sort the other way round.
        let mut names = Vec::from_iter(level.blockers.iter().map(|it| &it.name));
        names.sort();
        for (old, letter) in names.into_iter().zip(('a'..='z').rev()) {
            text = text.replace(&format!("{old:?}"), &format!("\"{letter}{letter}\""));
        }
        let renamed: Level = toml::from_str(&text).unwrap();
        assert!(renamed.blockers.iter().all(|it| it.name.len() == 2), "{name}");
        for bot in [Bot::Hint, Bot::Greedy] {
            let [before, after] = [&level, &renamed].map(|level| {
                bot.play_out(&mut Match3::new(level.clone().into()).unwrap(), &mut Rng::new(1), 99)
            });
            assert_eq!(before, after, "{name}");
        }
    }
}

#[test]
fn a_level_that_only_a_reaction_wins_can_be_tuned() {
    let [.., (_, boss, _)] = levels();
    let mut tuner = Tuner::<Puzzle<SwapInput>>::new(boss.into(), Target::new(0.5).seeds(0..20));
    tuner.advance(u64::MAX);
    assert!((4..20).contains(&tuner.result().unwrap().unwrap().limit));
}
