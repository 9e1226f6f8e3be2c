//! A Word document, read as typed questions or, if it has none, as its tables.

mod numbering;
mod paragraph;
mod reader;
mod styles;
mod symbols;

pub use reader::read;
