//! A career's screens. [`LegendGame`] leads from one to the next.

mod bracket;
mod career_screen;
mod career_text;
mod creation;
mod crest;
mod decision;
mod game;
mod landing;
mod offers;
mod player_card;
mod poster;
mod poster_canvas;
mod preview;
mod split_report;
mod step_panel;
mod summary;
mod timeline;
mod widgets;

pub use game::LegendGame;
