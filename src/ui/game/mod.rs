//! What games share on the screen: the stage, their status, questions, placing pieces, and the review of a round.

pub mod ending;
mod maths_keypad;
pub mod piece_tile;
pub mod placing;
pub mod question;
mod question_footer;
mod question_options;
pub mod question_panel;
pub mod review;
pub mod stage;
pub mod status;
pub mod worked_solution;
