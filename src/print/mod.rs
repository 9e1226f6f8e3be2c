//! Packs and tables on paper.
//!
//! Content is laid out as strips, which are stacked on pages, which are written as a PDF. Lengths are in points.

mod answer_key;
mod options;
mod pages;
mod pdf;
mod shaping;
mod sheets;
mod strip;
pub mod table;
mod text;
mod worksheet;

pub use options::PrintOptions;
pub use pages::PaperSize;
pub use pdf::PrintedPdf;
pub use sheets::worksheets;

#[cfg(test)]
pub mod tests;
