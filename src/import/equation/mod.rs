//! Readers of other programs' equations.

pub mod mathml;
pub mod omml;

use crate::formula::{self, Equation};

/// The equation has something that a formula cannot hold.
pub struct Unreadable;

/// The equation as part of a text, unless it turns out too long or too deep to be typeset.
pub fn to_text(equation: &Equation) -> Result<String, Unreadable> {
    let text = equation.to_text();
    if formula::first_problem(&text).is_some() { Err(Unreadable) } else { Ok(text) }
}

fn first_character(text: &str) -> Option<char> {
    text.trim().chars().next()
}
