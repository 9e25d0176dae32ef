//! The generated levels use every word, and not only on paper: a word counts when a game goes
//! otherwise without it.

use std::collections::BTreeMap;

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use tilefall::cascade::{
    Action, Blast, Blocker, Cells, Conveyor, Edge, Goal, Level, Puzzle, Reaction, Setup, Special,
    Wear,
};
use tilefall::collapse::TapInput;
use tilefall::link::PathInput;
use tilefall::match3::SwapInput;
use tilefall::{Game, Rng, testing};

use crate::common::seeded;
use crate::drawn::Events;
use crate::random_play::{Saved, any_move};

const WORDS: &str = "
    when:Move when:Spared when:Settled when:Hit when:Broken when:Clear when:Swapped when:Made when:Fired
    do:Put do:Become do:Release do:Remove do:Hit do:Blast do:Step do:Paint do:Restart do:Progress
    do:Moves do:Points do:Win do:Lose do:Note do:Gravity
    at:Here at:Beside at:Square at:Diamond at:Row at:Column at:Diagonals at:Offsets at:Board at:Cells
    at:Upstream at:Ahead at:Swept at:Same
    pick:All pick:Random pick:Nearest pick:Lowest pick:Highest
    of:level of:blocker of:special if unless every on except times
    layer:Floor layer:Under layer:In layer:Over wear:Whole wear:Parts wear:Tail wear:Colours
    size footprint joined each_hit stops_blasts hides each_blast_counts fill
    bends ropes cannons leads_to loop_withholds booster:do booster:blasts clock screens";

/// In how many levels each word must matter.
const ENOUGH: u32 = 2;

/// Some words, and the level without them.
type Trial = (Vec<String>, Level);

/// The name of a variant, after a prefix.
fn word(prefix: &str, variant: &impl std::fmt::Debug) -> String {
    format!("{prefix}:{}", format!("{variant:?}").split(['(', ' ']).next().unwrap())
}

/// With the sort of its owner.
fn reactions(level: &mut Level) -> Vec<(&'static str, &mut Reaction)> {
    let own = level.on.iter_mut().map(|it| ("of:level", it));
    let blockers = level.blockers.iter_mut().flat_map(|it| &mut it.on).map(|it| ("of:blocker", it));
    let specials = level.rules.specials.iter_mut().flat_map(|it| &mut it.on);
    own.chain(blockers).chain(specials.map(|it| ("of:special", it))).collect()
}

fn trials_of_reactions(level: &Level, trials: &mut Vec<Trial>) {
    for (index, (owner, reaction)) in reactions(&mut level.clone()).into_iter().enumerate() {
        let mut add = |words: Vec<String>, change: &dyn Fn(&mut Reaction)| {
            let mut other = level.clone();
            change(reactions(&mut other)[index].1);
            trials.push((words, other));
        };
        add(vec!["if".into()], &|it| it.only_if = None);
        add(vec!["unless".into()], &|it| it.unless = None);
        add(vec!["every".into()], &|it| it.every = 0);
        for (place, action) in reaction.actions.iter().enumerate() {
            let (at, pick) = (word("at", &action.cells.at), word("pick", &action.cells.pick));
            let (when, effect) = (word("when", &reaction.when), word("do", &action.effect));
            add(vec![owner.into(), when, effect, at, pick], &|it| idle(&mut it.actions[place]));
            add(vec!["on".into()], &|it| it.actions[place].cells.on.clear());
            add(vec!["except".into()], &|it| it.actions[place].cells.except.clear());
            add(vec!["times".into()], &|it| it.actions[place].times = 1);
        }
    }
}

fn trials_of_blockers(level: &Level, trials: &mut Vec<Trial>) {
    for (index, blocker) in level.blockers.iter().enumerate() {
        let mut add = |words: Vec<String>, change: &dyn Fn(&mut Blocker)| {
            let mut other = level.clone();
            change(&mut other.blockers[index]);
            trials.push((words, other));
        };
        let shapes = [
            (blocker.size > 1, "size"),
            (!blocker.footprint.is_empty(), "footprint"),
            (blocker.joined, "joined"),
        ];
        let mut words = vec![word("layer", &blocker.layer), word("wear", &blocker.wear)];
        words.extend(shapes.into_iter().filter(|it| it.0).map(|it| it.1.into()));
        // They count if it is hit, and so one that wears by colours keeps its own.
        add(words, &|it| match it.wear {
            Wear::Colours => it.wear = Wear::Whole,
            _ => it.hit_by.clear(),
        });
        add(vec!["each_hit".into()], &|it| it.each_hit = false);
        add(vec!["stops_blasts".into()], &|it| it.stops_blasts = false);
        add(vec!["hides".into()], &|it| it.hides = false);
        if Blocker::READY_MADE.contains(&blocker.name.as_str()) {
            add(vec![format!("like:{}", blocker.name)], &|it| match it.on.is_empty() {
                true => it.hit_by.clear(),
                false => it.on.iter_mut().for_each(never),
            });
        }
    }
}

/// Taking the action out would also take out the elements that it names.
fn idle(action: &mut Action) {
    action.cells.except.extend(["plain", "special", "blocker", "item", "empty"].map(String::from));
}

fn never(reaction: &mut Reaction) {
    reaction.only_if = Some(Cells::default().on(["item"]).except(["item"]));
}

fn trials(level: &Level) -> Vec<Trial> {
    let mut trials = Vec::new();
    trials_of_reactions(level, &mut trials);
    trials_of_blockers(level, &mut trials);
    let mut add = |word: &str, change: &dyn Fn(&mut Level)| {
        let mut other = level.clone();
        change(&mut other);
        trials.push((vec![word.into()], other));
    };
    add("each_blast_counts", &|it| it.rules.each_blast_counts = false);
    add("fill", &|it| {
        let fills = it.goals.iter_mut().filter(|goal| matches!(goal, Goal::Fill(_)));
        fills.for_each(|goal| *goal = Goal::Own { name: "nothing".into(), count: 99 });
    });
    add("bends", &|it| it.gravity_by_cell = None);
    add("ropes", &|it| {
        it.edges.iter_mut().for_each(|it| *it = Edge::new(it.between[0], it.between[1]))
    });
    add("cannons", &|it| it.spawners.iter_mut().for_each(|it| it.cannon = None));
    add("leads_to", &|it| {
        it.conveyors.iter_mut().for_each(|it| *it = Conveyor::new(it.path.clone()))
    });
    add("loop_withholds", &|it| it.link.loop_withholds = false);
    add("booster:do", &|it| {
        let actions = it.booster_kinds.iter_mut().flat_map(|kind| &mut kind.actions);
        actions.for_each(idle);
    });
    add("booster:blasts", &|it| {
        it.booster_kinds
            .iter_mut()
            .flat_map(|kind| &mut kind.blasts)
            .for_each(|it| *it = Blast::Board);
    });
    add("clock", &|it| it.time_limit_ms = it.time_limit_ms.and(Some(u32::MAX)));
    add("screens", &|it| it.screens.clear());
    add("like:wrapped", &|it| {
        let wrapped = it.rules.specials.iter_mut().filter(|it| **it == Special::wrapped());
        wrapped.for_each(|it| it.on.iter_mut().for_each(never));
    });
    trials.retain(|(_, other)| other != level);
    trials
}

/// The events of a game whose moves are drawn from a fixed seed.
fn story<I: Saved>(level: &Level) -> Option<Events> {
    let mut game = Puzzle::<I>::new(Setup::from(level.clone())).ok()?;
    let (mut rng, mut moves, mut events) = (Rng::new(1), Vec::new(), Vec::new());
    for _ in 0..20 {
        game.legal_moves(&mut moves);
        let Some(&listed) = rng.choose(&moves) else { break };
        _ = game.play(any_move(&game, listed, &mut rng), &mut events);
    }
    Some(events)
}

#[test]
fn each_word_changes_the_course_of_some_generated_games() {
    let elements = Blocker::READY_MADE.iter().chain(&["wrapped"]).map(|it| format!("like:{it}"));
    let words = WORDS.split_whitespace().map(String::from).chain(elements);
    let mut lacking = BTreeMap::from_iter(words.map(|word| (word, ENOUGH)));
    let (mut runner, levels) = (TestRunner::new(seeded(1)), testing::levels());
    let stories = [story::<SwapInput>, story::<TapInput>, story::<PathInput>];
    let (mut made, mut playable, mut plain) = (0, 0, 0);
    for story in stories.into_iter().cycle().take(6_000) {
        let mut level = levels.new_tree(&mut runner).unwrap().current();
        made += 1;
        plain += u32::from(reactions(&mut level).is_empty());
        let Some(events) = story(&level) else { continue };
        playable += 1;
        for (words, other) in trials(&level) {
            let is_wanted = words.iter().any(|word| lacking.contains_key(word));
            if is_wanted && story(&other).is_some_and(|other| other != events) {
                words.iter().for_each(|word| _ = lacking.get_mut(word).map(|left| *left -= 1));
                lacking.retain(|_, left| *left > 0);
            }
        }
        if lacking.is_empty() {
            break;
        }
    }
    println!("{made} levels, of which {playable} start and {plain} have no reaction");
    assert!(lacking.is_empty(), "these hardly ever matter: {:?}", lacking.keys());
    assert!(playable * 4 > made * 3 && (made / 4..made * 3 / 5).contains(&plain));
}
