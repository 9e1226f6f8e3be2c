//! What games share on the screen: the stage, their status, questions, placing pieces, and the review of a round.

pub mod blanks;
pub mod check_bar;
pub mod clue;
pub mod ending;
pub mod letter_grid;
pub mod letter_keyboard;
mod maths_keypad;
pub mod piece_tile;
pub mod placing;
pub mod question;
mod question_footer;
pub mod question_options;
pub mod question_panel;
pub mod review;
pub mod stage;
pub mod status;
mod word_bank;
pub mod worked_solution;
