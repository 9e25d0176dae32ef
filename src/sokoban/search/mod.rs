//! What the solver, the shortener and the generator share.

pub mod maze;
pub mod position;
pub mod table;
pub mod walks;
