//! Gamutonor's screens. [`BoardSeries`] plays a teacher's boards, and [`FullGame`] is the game with its menu.

mod board_layout;
mod board_view;
mod campaign_map;
mod clipboard;
mod ending;
mod equation_row;
mod full_game;
mod lesson;
mod menu;
mod message_bar;
mod mode_controls;
mod mode_screen;
mod numpad;
mod pieces;
mod series;
mod side_panel;
mod victory;

pub use full_game::FullGame;
pub use series::BoardSeries;

/// Whether a frame changed the saved game in anything but its clock.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SaveChange {
    Changed,
    Unchanged,
}
