//! JClic projects: XML with a sequence of activities, most of which are panels of cells.

mod activity;
mod cells;
mod project;
mod text_activity;

pub use project::read;
