//! What games share on the screen: the stage, their status, a question, and the review of a round.

pub mod ending;
pub mod question;
pub mod question_panel;
pub mod review;
pub mod stage;
pub mod status;
