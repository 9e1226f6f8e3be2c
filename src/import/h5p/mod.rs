//! H5P packages: a zip with a manifest, and a tree of pieces of content in JSON.

mod cards;
mod fields;
mod lists;
mod params;
mod pictures;
mod questions;
mod reader;
mod texts;

pub use reader::read;
