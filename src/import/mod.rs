//! Reads other programs' questions and pairs. `docs/import.md` describes it.
//!
//! `detect` tells a file's format by its content, and `dispatch` hands it to that format's reader. Each reader adds
//! what it finds to an `ImportBuilder`, with a note for whatever it leaves out or has to guess. The result is an
//! [`Imported`], which can be previewed and then made into a pack.

mod answer_key;
mod answers;
mod blanks;
mod builder;
mod column_role;
mod detect;
mod dispatch;
mod docx;
pub mod doubt;
mod emphasis;
mod equation;
mod h5p;
mod html;
mod imported;
mod jclic;
mod list_numbers;
mod media_loading;
mod moodle;
mod options;
mod prose;
mod questions;
mod rejection;
mod rich_text;
pub mod table;
mod unread_formats;
mod xml;

pub use detect::is_foreign;
pub use dispatch::read;
pub use imported::{ImportNote, Imported, NoteKind};
pub use moodle::PINNED_TAG;
pub use options::{ImportOptions, ImportSource, KeyStyle};

/// The file extensions that a file dialog offers.
pub const EXTENSIONS: &[&str] =
    &["xlsx", "xls", "ods", "csv", "tsv", "txt", "docx", "gift", "xml", "h5p", "jclic", "zip"];

#[cfg(test)]
pub mod tests;
