//! What can be tested without a terminal.

mod drawing;
mod keys;
mod screens;
