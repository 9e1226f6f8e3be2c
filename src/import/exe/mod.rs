//! eXeLearning projects: pages of blocks, which it calls iDevices.
//!
//! `version_2` and `version_3` each read one format of file into the same `Project`, and `reader` adds its blocks.

mod exercises;
mod game_data;
mod games;
mod project;
mod reader;
mod version_2;
mod version_3;
mod video;

pub use reader::read;
