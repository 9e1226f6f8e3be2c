//! PDF documents: their text as typed questions, or their pages as pictures.

mod figures;
mod page_marks;
mod reader;
mod reading_order;

pub use reader::read;
