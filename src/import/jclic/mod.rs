//! JClic projects: XML with a sequence of activities, most of which are panels of cells.

mod activity;
mod associations;
mod cells;
mod grid_text;
mod identification;
mod panel;
mod project;
mod puzzles;
mod text_activity;
mod word_grids;
mod written_answers;

pub use project::read;
