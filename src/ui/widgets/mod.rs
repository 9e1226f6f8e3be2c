//! The controls that every screen is made of.

pub mod button;
pub mod chip;
pub mod input;
pub mod slider;
pub mod tile;
pub mod zoom;
