//! What the solver, the shortener and the generator share.
#![cfg_attr(not(feature = "solvers"), expect(unused, reason = "the generator needs only a part"))]

mod flood;
mod maze;
mod position;
mod table;

pub(super) use flood::{Areas, Walk};
pub(super) use maze::{BoxMove, MacroMove, Maze, NEVER, Square, WALL, Way};
pub(super) use position::{Position, areas_when_solved, hash_of};
pub(super) use table::{Meeting, NodeId, Origin, Table, Visit};
