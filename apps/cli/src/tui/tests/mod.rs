//! What can be tested without a terminal.

mod drawing;
mod elements;
mod keys;
mod screens;
