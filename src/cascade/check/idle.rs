//! The parts of a level that can never take effect.

use alloc::vec::Vec;

use super::Warning;
use super::reach::Reach;
use super::stock::Stock;
use super::subject::{Subject, Way};
use crate::cascade::tables::Kind;
use crate::cascade::{Blocker, HitBy, Level, Recipe, Shape, SizeRecipe};
use crate::grid::Pos;
use crate::pass::Role;

pub(super) fn warnings(
    subject: &Subject<'_>,
    stock: &Stock<'_>,
    reach: &Reach<'_>,
) -> Vec<Warning> {
    let mut warnings = Vec::from_iter(ignored_rules(subject));
    warnings.extend(unused_shapes(subject));
    warnings.extend(unused_sizes(subject));
    warnings.extend(idle_fields(subject, stock));
    if !subject.has_own_code {
        warnings.extend(absent_kinds(subject, stock));
    }
    warnings.extend(spawners_without_cells(subject));
    if subject.has_plain_lanes() {
        warnings.extend(forestalled_spawners(subject));
    }
    if !subject.board.terrain_can_change() {
        warnings.extend(starved_cells(subject, reach).map(|at| Warning::NeverFills { at }));
    }
    warnings
}

fn ignored_rules(subject: &Subject<'_>) -> impl Iterator<Item = Warning> {
    use Way::{Path, Swap, Tap};
    let (level, plain) = (subject.level, Level::new(""));
    // The ready-made blockers that fall also swap, and are meant for all games.
    let only_swaps =
        |it: &Blocker| it.swaps && !it.falls && !subject.has_own_code && !subject.can_swap();
    let fields: [(_, _, &[Way]); 9] = [
        ("squares", level.rules.squares, &[Swap]),
        ("min_group", level.collapse != plain.collapse, &[Tap]),
        ("min_path", level.link.min_path != plain.link.min_path, &[Path]),
        ("diagonals", level.link.diagonals, &[Path]),
        ("loops", !level.link.loops, &[Path]),
        ("loop_bombs", level.link.loop_bombs, &[Path]),
        ("loop_withholds", level.link.loop_withholds, &[Path]),
        ("combos", !level.rules.combos.is_empty(), &[Swap, Tap]),
        ("swaps", level.blockers.iter().any(only_swaps), &[Swap]),
    ];
    fields.into_iter().filter_map(|(field, is_set, readers)| {
        (is_set && !readers.contains(&subject.way?)).then_some(Warning::Ignored { field })
    })
}

fn unused_shapes(subject: &Subject<'_>) -> impl Iterator<Item = Warning> {
    let rules = &subject.level.rules;
    rules.recipes.iter().enumerate().filter_map(move |(index, recipe)| {
        let hides = |earlier: &Recipe| {
            earlier.shape == recipe.shape && (earlier.axis.is_none() || earlier.axis == recipe.axis)
        };
        let why = match recipe.shape {
            _ if matches!(subject.way, Some(Way::Tap | Way::Path)) => {
                "only match-3 has shapes, and this game goes by `sizes`"
            }
            Shape::Square if !rules.squares => "squares do not match unless `squares` is set",
            _ if rules.recipes[..index].iter().any(hides) => "an earlier recipe has its shape",
            _ => return None,
        };
        Some(Warning::UnusedRecipe { field: "recipes", index, why })
    })
}

fn unused_sizes(subject: &Subject<'_>) -> impl Iterator<Item = Warning> {
    let sizes = &subject.level.rules.sizes;
    sizes.iter().enumerate().filter_map(move |(index, recipe)| {
        let hides = |earlier: &SizeRecipe| earlier.tiles == recipe.tiles;
        let why = match recipe.tiles as usize {
            _ if subject.way == Some(Way::Swap) => "match-3 goes by the shapes in `recipes`",
            _ if sizes[..index].iter().any(hides) => "an earlier recipe has its size",
            tiles if tiles > subject.board.cells().len() => "the board has fewer cells than that",
            _ => return None,
        };
        Some(Warning::UnusedRecipe { field: "sizes", index, why })
    })
}

fn idle_fields(subject: &Subject<'_>, stock: &Stock<'_>) -> impl Iterator<Item = Warning> {
    let (level, is_certain) = (subject.level, !subject.has_own_code);
    let can_run_out = level.moves.is_some() && subject.board.has_aim();
    let has_hammer = level.boosters.hammer > 0 || level.grants.hammer > 0;
    let has_extra = level.boosters.extra > 0 || level.grants.extra > 0;
    let has_no_items = is_certain && stock.most(Kind::Item) == 0;
    let weighs_items = level.spawners.iter().any(|it| it.weights.contains_key("item"));
    let caps_items = level.max_items != Level::new("").max_items;
    let only_shows_count = |it: &Blocker| {
        is_certain && it.count > 0 && !it.counts_down && it.on.iter().all(|it| it.every == 0)
    };
    let any_blocker =
        |is_idle: &dyn Fn(&Blocker) -> bool| is_certain && level.blockers.iter().any(is_idle);
    let is_watched = subject.tables.rules().iter().any(|rule| rule.owner.is_none());
    let has_idle_colour =
        |it: &Blocker| it.colour.is_some() && !it.coloured && it.on.is_empty() && !is_watched;
    let never_clears = |it: &Blocker| {
        it.coloured
            && it.hit_points == 0
            && it.drawing.is_empty()
            && it.hit_by.contains(&HitBy::Clear)
    };
    let fields = [
        (
            level.pace_ms != Level::new("").pace_ms && level.time_limit_ms.is_none(),
            "pace_ms",
            "`time_limit_ms`",
        ),
        (level.link.loop_bombs && !level.link.loops, "loop_bombs", "`loops`"),
        (level.link.loop_withholds && !level.link.loops, "loop_withholds", "`loops`"),
        (level.offers > 0 && !can_run_out, "offers", "a move limit and a goal"),
        (level.rules.waits && !has_hammer, "waits", "a hammer in `boosters` or `grants`"),
        (has_extra && level.moves.is_none(), "extra", "a move limit"),
        (has_extra && level.rules.extra_moves == 0, "extra", "`extra_moves`"),
        (!level.exits.is_empty() && has_no_items, "exits", "an item"),
        (caps_items && !weighs_items, "max_items", "`item` in a spawner's `weights`"),
        (level.blockers.iter().any(only_shows_count), "count", "`counts_down`"),
        (
            any_blocker(&|it| it.each_hit && it.hit_by.is_empty()),
            "each_hit",
            "something in `hit_by`",
        ),
        (
            any_blocker(&never_clears),
            "hit_by",
            "`hit_points`: a coloured blocker that never breaks does not clear",
        ),
        (any_blocker(&has_idle_colour), "colour", "`coloured`, or a reaction that names `own`"),
        (
            level.rules.each_blast_counts && is_certain && !stock.can_blast,
            "each_blast_counts",
            "a blast",
        ),
    ];
    fields
        .into_iter()
        .filter_map(|(is_idle, field, needs)| is_idle.then_some(Warning::NoEffect { field, needs }))
}

/// The blockers and specials that are defined or paired, but never come onto the board.
fn absent_kinds(subject: &Subject<'_>, stock: &Stock<'_>) -> Vec<Warning> {
    let (level, rules) = (subject.level, &subject.level.rules);
    let blockers = level.blockers.iter().map(|it| ("blockers", &it.name));
    let specials = rules.specials.iter().map(|it| ("specials", &it.name));
    let paired = rules.combos.iter().flat_map(|it| &it.pair).map(|name| ("combos", name));
    let mut absent = Vec::new();
    for (field, name) in blockers.chain(specials).chain(paired) {
        let appears = match subject.kind_named(name) {
            Some(Kind::Special(kind)) => stock.has_special(kind) || rules.finale.contains(name),
            kind => kind.is_some_and(|kind| stock.most(kind) > 0),
        };
        if !appears && absent.iter().all(|&(_, earlier)| earlier != name) {
            absent.push((field, name));
        }
    }
    let warn = |(field, name): (_, &alloc::string::String)| Warning::NeverAppears {
        field,
        name: name.clone(),
    };
    absent.into_iter().map(warn).collect()
}

fn spawners_without_cells(subject: &Subject<'_>) -> impl Iterator<Item = Warning> {
    let working = Vec::from_iter(subject.working_spawners().map(usize::from));
    let spawners = subject.level.spawners.iter().enumerate();
    spawners.filter_map(move |(index, spawner)| {
        let is_idle = !working.contains(&index) || !subject.level.refill && spawner.at.is_empty();
        is_idle.then_some(Warning::NeverSpawns { index, at: None })
    })
}

/// The cells of spawners whose lane is always filled from further up.
fn forestalled_spawners(subject: &Subject<'_>) -> Vec<Warning> {
    let Subject { level, board, tables, .. } = subject;
    let mut is_fed = board.cells().map(|_| !level.refill);
    // An obstacle that spreads, is released or is conveyed may come to stop the fall.
    let feeds =
        |&(_, it): &(Pos, u8)| !board.blueprint.is_lively && tables.supply.never_runs_dry(it);
    for (from, _) in board.spawners().filter(feeds).filter(|it| board.role_at(it.0) != Role::Fixed)
    {
        let [_, below] = board.terrain().above_and_below(from);
        subject.feed_lane(below, &mut is_fed);
    }
    let spawners = level.spawners.iter().enumerate();
    let cells = spawners.flat_map(|(index, it)| it.at.iter().map(move |&at| (index, at)));
    let idle = cells.filter(|&(_, at)| is_fed[at]);
    idle.map(|(index, at)| Warning::NeverSpawns { index, at: Some(at) }).collect()
}

fn starved_cells(subject: &Subject<'_>, reach: &Reach<'_>) -> impl Iterator<Item = Pos> {
    let (board, is_free) = (subject.board, |at| !reach.is_shut(at));
    let is_fed = board.reach(is_free);
    let cells = board.cells().positions().filter(|_| subject.level.refill);
    cells.filter(move |&at| board.is_open(at) && is_free(at) && !is_fed[at])
}
