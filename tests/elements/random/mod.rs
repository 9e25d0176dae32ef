//! Random reactions, reactions without end, and what the ready-made ones cost.

mod findings;
mod loops;
mod words;
mod work;
