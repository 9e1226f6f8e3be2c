//! The rules of Gamutonor.
//!
//! A board has targets over an ascending strip of as many numbered tiles, some of which may be hidden. The tiles form
//! pairs, and each pair makes two of the targets by two different operations.

pub mod board;
pub mod campaign;
pub mod code;
pub mod equation;
mod generator;
pub mod hint;
pub mod save;
pub mod session;
mod solver;
pub mod spec;

#[cfg(test)]
mod tests;
