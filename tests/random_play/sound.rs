//! What holds of a board after any move.

use tilefall::cascade::{Action, Board, Effect, Goal, Input, Level, Note, Puzzle, Tile, Trigger};
use tilefall::event::Layer;
use tilefall::{Game, View};

use super::{Events, notes};
use crate::at_rest::assert_at_rest;

/// Whether the last cascade was stopped at a limit. `before` says that of the one before `events`.
pub fn is_cut_short(events: &Events, before: bool) -> bool {
    let has_wave = notes(events).any(|note| matches!(note, Note::Wave { .. }));
    if has_wave { notes(events).any(|note| note == Note::CascadeLimit) } else { before }
}

/// The game keeps counts as tiles come and go. This counts the board itself.
fn assert_goals_count_the_board(board: &Board) {
    let kinds = || board.blocker_kinds().filter_map(|kind| board.blocker(kind));
    // The goal also waits for blockers that will turn into its kind, or leave some when they break.
    let becomes = |action: &Action| matches!(action.effect, Effect::Become(_));
    let mut reactions = kinds().flat_map(|kind| &kind.on);
    let may_become = reactions
        .any(|it| it.when == Trigger::Broken || it.actions.iter().any(becomes))
        || kinds().any(|kind| !kind.releases.is_empty());
    let found = |name: &str| board.blockers(name).count() as u64;
    for progress in board.goals().filter(|progress| !progress.is_met()) {
        let left = progress.needed - progress.done;
        match &progress.goal {
            Goal::Fill(name) => assert_eq!(progress.done, found(name), "{progress:?}"),
            Goal::Blocker { name, count: None } if may_become => assert!(left >= found(name)),
            Goal::Blocker { name, count: None } => assert_eq!(left, found(name), "{progress:?}"),
            _ => {}
        }
    }
}

fn assert_big_blockers_are_whole(board: &Board) {
    for (layer, at) in [Layer::FLOORING, Layer::UNDER, Layer::TILE, Layer::COVER]
        .into_iter()
        .flat_map(|layer| board.cells().positions().map(move |at| (layer, at)))
    {
        let Some(Tile::Blocker(kind, state)) = board.get(layer, at) else { continue };
        let Some(part) = state.part else { continue };
        let cells = Vec::from_iter(board.footprint(layer, at));
        assert_eq!(cells[part.index()], at);
        for (index, &cell) in cells.iter().enumerate() {
            let Some(Tile::Blocker(found, other)) = board.get(layer, cell) else {
                panic!("{cell}")
            };
            assert_eq!(
                (found, other.count, other.part.map(|it| it.index())),
                (kind, state.count, Some(index))
            );
            assert!(at.direction_to(cell).is_none() || !board.is_walled(at, cell));
        }
    }
}

pub fn assert_sound<I: Input>(level: &Level, game: &Puzzle<I>, was_cut_short: bool) {
    let board = game.board();
    let screens = (board.screen() > 0).then(|| level.split_screens().unwrap());
    let level = screens.as_ref().map_or(level, |screens| &screens[board.screen()]);
    assert_at_rest(level, board);
    assert_big_blockers_are_whole(board);
    assert_goals_count_the_board(board);
    // Only a cascade that was stopped, on a board that cannot be dealt anew, leaves a match.
    if I::NAME == "match3" && !(was_cut_short && game.status().is_over()) {
        let shapes: [&[[i32; 2]]; 3] =
            [&[[1, 0], [2, 0]], &[[0, 1], [0, 2]], &[[1, 0], [0, 1], [1, 1]]];
        for at in board.cells().positions().filter(|&at| board.colour(at).is_some()) {
            let is_alike =
                |&[dx, dy]: &[i32; 2]| board.colour(at.offset(dx, dy)) == board.colour(at);
            let mut counted = shapes.iter().take(2 + usize::from(level.rules.squares));
            assert!(!counted.any(|shape| shape.iter().all(is_alike)), "a match is left at {at}");
        }
    }
    let is_waiting =
        |at| board.tile(at) == Some(Tile::Item) && board.get(Layer::COVER, at).is_none();
    let is_late = game.tiles().any(|placed| placed.tile == Tile::Exit && is_waiting(placed.at));
    assert!(was_cut_short || !is_late, "an item stays on an exit");
}
