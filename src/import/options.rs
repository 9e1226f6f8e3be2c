//! What to import, and the teacher's corrections to how it is read.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::column_role::ColumnRole;
use super::doubt::Assumptions;
use crate::base::encoding::Encoding;

/// Where the content to import comes from.
#[derive(Clone)]
pub enum ImportSource {
    File(PathBuf),
    Pasted(Arc<str>),
}

/// What the teacher has said about a file. Whatever is `None` is guessed.
#[derive(Clone, Default, PartialEq)]
pub struct ImportOptions {
    pub encoding: Option<Encoding>,
    /// What divides the cells of a text. Giving one makes the text a table.
    pub separator: Option<String>,
    pub key_style: Option<KeyStyle>,
    /// The answers to the doubts that readers raise.
    pub assumptions: Assumptions,
    /// The options of each sheet, by its position among the sheets that are not empty.
    pub sheets: BTreeMap<usize, SheetOptions>,
}

/// What the teacher has said about one sheet. Whatever is `None` is guessed.
#[derive(Clone, Default, PartialEq)]
pub struct SheetOptions {
    /// Whether to import the sheet at all.
    pub is_wanted: Option<bool>,
    pub has_header: Option<bool>,
    /// What each column holds.
    pub roles: Option<Vec<ColumnRole>>,
}

/// How a file names the right option: `2` may be the second option, or the option that says "2".
// The comments on the variants are the command line's help for `--key`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum KeyStyle {
    /// The option's number or letter
    Position,
    /// The option's text
    Text,
}
