//! Whether a board is at rest, worked out slowly from what a host can see.

use tilefall::cascade::{Board, Effect, Level, Tile};
use tilefall::event::Layer;
use tilefall::pass::{self, Role};
use tilefall::{Grid, Pos};

fn role(board: &Board, at: Pos) -> Role {
    match board.tile(at) {
        _ if !board.cells().contains(at) || board.get(Layer::COVER, at).is_some() => Role::Fixed,
        None if board.get(Layer::FLOOR, at).is_none() => Role::Hole,
        None => Role::Empty,
        Some(Tile::Blocker(kind, _)) => match board.blocker(kind).unwrap() {
            kind if kind.falls && !kind.is_large() => Role::Loose,
            _ => Role::Fixed,
        },
        Some(Tile::Wall) => Role::Fixed,
        Some(_) => Role::Loose,
    }
}

/// The cell that a tile falls to next.
fn below(board: &Board, at: Pos) -> Option<Pos> {
    let (portals, next) = (board.portals(), at + board.gravity());
    let is_open = !board.is_walled(at, next) && portals.iter().all(|portal| portal.to != next);
    let through_portal = portals.iter().find(|portal| portal.from == at).map(|portal| portal.to);
    through_portal.or(is_open.then_some(next))
}

/// The cells where tiles come in, each with whether its spawner has more than items to give.
fn sources(level: &Level, board: &Board) -> Grid<Option<bool>> {
    let mut sources = board.cells().map(|_| None);
    let is_endless = |index: usize| {
        let weights = &level.spawners[index].weights;
        weights.is_empty() || weights.iter().any(|(name, &weight)| name != "item" && weight > 0)
    };
    let is_hole = |at| board.get(Layer::FLOOR, at).is_none();
    let on_edge = level.spawners.iter().position(|spawner| spawner.at.is_empty());
    for at in board.cells().positions().filter(|&at| !is_hole(at)) {
        let upstream = std::iter::successors(Some(at), |&at| Some(at - level.gravity)).skip(1);
        let is_edge = upstream.take_while(|&at| sources.contains(at)).all(is_hole)
            && level.portals.iter().all(|portal| portal.to != at);
        let own = level.spawners.iter().position(|spawner| spawner.at.contains(&at));
        let stand_in = (is_edge && level.spawners.is_empty()).then_some(true);
        sources[at] = own.or(on_edge.filter(|_| is_edge)).map(is_endless).or(stand_in);
    }
    sources
}

/// Where lanes bend or turn, this only asks that no tile is just before a gap.
fn assert_at_rest_in_bends(level: &Level, board: &Board, has_turned: bool) {
    let is_portal = |at| board.portals().iter().any(|it| it.from == at || it.to == at);
    let is_even = board
        .cells()
        .positions()
        .all(|at| board.is_hole(at) || board.gravity_at(at) == board.gravity());
    // A circle that play has made is cut somewhere.
    let may_circle = has_turned && !(is_even && board.portals().is_empty());
    for at in board.cells().positions().filter(|&at| !may_circle && role(board, at) == Role::Loose)
    {
        let (pull, to) = (board.gravity_at(at), at + board.gravity_at(at));
        let is_open = !board.is_walled(at, to) && !is_portal(at) && !is_portal(to);
        let falls =
            is_open && role(board, to) == Role::Empty && board.gravity_at(to) != pull.opposite();
        assert!(!falls, "{at} floats in {level:?}");
    }
}

fn turns_gravity(level: &Level) -> bool {
    let of_blockers = level.blockers.iter().flat_map(|blocker| &blocker.on);
    let of_specials = level.rules.specials.iter().flat_map(|special| &special.on);
    let reactions = level.on.iter().chain(of_blockers).chain(of_specials);
    let of_boosters = level.booster_kinds.iter().flat_map(|kind| &kind.actions);
    let mut actions = reactions.flat_map(|reaction| &reaction.actions).chain(of_boosters);
    actions.any(|action| matches!(action.effect, Effect::Gravity(_)))
}

pub fn assert_at_rest(level: &Level, board: &Board) {
    if level.gravity_by_cell.is_some() || turns_gravity(level) {
        return assert_at_rest_in_bends(level, board, turns_gravity(level));
    }
    let (mut roles, sources) = (board.cells().map(|_| Role::Empty), sources(level, board));
    roles.positions().for_each(|at| roles[at] = role(board, at));
    for at in roles.positions() {
        let path = std::iter::successors(below(board, at), |&at| below(board, at));
        let landing = path.map(|at| role(board, at)).find(|&role| role != Role::Hole);
        assert!(
            roles[at] != Role::Loose || landing != Some(Role::Empty),
            "{at} floats in {level:?}"
        );
        let is_idle = level.refill && sources[at] == Some(true) && roles[at] == Role::Empty;
        assert!(!is_idle, "the spawner at {at} is empty in {level:?}");
    }
    if level.slides && level.edges.is_empty() && level.portals.is_empty() {
        let is_source = |at| sources[at].is_some();
        let slides = pass::gravity_with_slides(
            &mut roles,
            level.gravity,
            |_, &role| role,
            is_source,
            &mut (),
        );
        assert_eq!(slides, 0, "tiles would slide in {level:?}");
    }
}
