//! The stored forms of the grid's types.

use super::{Colour, Pos};
use crate::stored::stored_as_text;

stored_as_text!(Pos, "a position such as \"3,4\"");
stored_as_text!(Colour, "a colour: one digit or letter");
