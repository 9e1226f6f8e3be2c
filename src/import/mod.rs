//! Reads other programs' questions and pairs. `docs/import.md` describes it.
//!
//! `detect` tells a file's format by its content, and `dispatch` hands it to that format's reader. Each reader adds
//! what it finds to an `ImportBuilder`, with a note for whatever it leaves out or has to guess. The result is an
//! [`Imported`], which can be previewed and then made into a pack.

mod answer_key;
mod answers;
mod associations;
mod blanks;
mod builder;
mod column_role;
mod detect;
mod dispatch;
mod document;
mod docx;
pub mod doubt;
mod emphasis;
mod equation;
mod exe;
mod folder;
mod h5p;
mod hot_potatoes;
mod html;
mod html_pages;
mod imported;
mod jclic;
mod list_numbers;
mod media_loading;
mod moodle;
mod odt;
mod options;
mod own_pack;
mod pdf;
mod prose;
mod questions;
mod r_exams;
mod regions;
mod rejection;
mod rich_text;
pub mod table;
mod typed_gaps;
mod unread_formats;
mod whole_activities;
mod word_games;
mod xml;

pub use detect::is_foreign;
pub use dispatch::read;
pub use folder::files_to_import;
pub use imported::{ImportNote, Imported, NoteKind};
pub use moodle::PINNED_TAG;
pub use options::{ImportOptions, ImportSource, KeyStyle};

/// The file extensions that a file dialog offers.
pub const EXTENSIONS: &[&str] = &[
    "xlsx", "xls", "ods", "csv", "tsv", "txt", "docx", "gift", "xml", "h5p", "jclic", "zip", "odt", "pdf", "elp",
    "elpx", "jqz", "jbc", "jcl", "jmt", "jmx", "jcw", "ludo",
];

#[cfg(test)]
pub mod tests;
