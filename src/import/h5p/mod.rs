//! H5P packages: a zip with a manifest, and a tree of pieces of content in JSON.

mod cards;
mod fields;
mod params;
mod questions;
mod reader;

pub use reader::read;
