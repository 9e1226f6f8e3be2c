//! What is particular to Anki's exports: the lines such as `#html:true` at their top, and its kinds of card.

use std::collections::HashMap;

use super::header::MAX_TITLE_ROWS;
use super::sheet::{Sheet, SheetRow};

const SETTINGS: [&str; 7] = ["separator", "html", "tags", "columns", "deck", "notetype", "if matches"];
/// The end of a directive such as `#guid column:1`, which says where Anki keeps data of its own.
const COLUMN_SUFFIX: &str = " column";

/// What the directives of a sheet say. A sheet that is not from Anki has none.
#[derive(Default)]
pub struct AnkiDirectives {
    values: HashMap<String, String>,
    /// The index of the row after the last directive.
    pub end: usize,
}

impl AnkiDirectives {
    pub fn of(sheet: &Sheet) -> Self {
        let mut directives = Self::default();
        for (index, row) in sheet.rows.iter().enumerate().take(MAX_TITLE_ROWS) {
            if let Some((name, value)) = parse_directive(row) {
                directives.values.insert(name, value);
                directives.end = index + 1;
            }
        }
        directives
    }

    pub fn is_anki_export(&self) -> bool {
        !self.values.is_empty()
    }

    pub fn cells_are_html(&self) -> bool {
        self.values.get("html").is_some_and(|value| value.starts_with("true"))
    }

    /// The indices of the columns with Anki's ids, decks, tags and the like.
    pub fn metadata_columns(&self) -> Vec<usize> {
        let directives = self.values.iter().filter(|(name, _)| name.ends_with(COLUMN_SUFFIX));
        let numbers = directives.filter_map(|(_, number)| number.parse::<usize>().ok());
        numbers.filter_map(|number| number.checked_sub(1)).collect()
    }
}

/// The separator that a `#separator:` line at the top of `text` declares, or a tab for Anki's texts with gaps.
pub fn declared_separator(text: &str) -> Option<String> {
    let mut directives = text.lines().take(MAX_TITLE_ROWS).filter_map(|line| line.strip_prefix('#')?.split_once(':'));
    let Some((_, value)) = directives.find(|(name, _)| name.eq_ignore_ascii_case("separator")) else {
        return has_gap(text).then(|| "\t".to_owned());
    };
    let separator = match value.trim().to_lowercase().as_str() {
        "tab" => "\t",
        "comma" => ",",
        "semicolon" => ";",
        "pipe" => "|",
        "colon" => ":",
        "space" => " ",
        _ if value.chars().count() == 1 => value,
        _ => return None,
    };
    Some(separator.to_owned())
}

/// Whether the text has a gap such as `{{c1::Santiago}}`.
pub fn has_gap(text: &str) -> bool {
    let mut after_openings = text.split("{{c").skip(1);
    after_openings.any(|rest| rest.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with("::"))
}

/// An exported card's back repeats its front, up to a rule with the id "answer".
pub fn without_front(back: &str) -> &str {
    for (start, _) in back.match_indices("<hr") {
        if let Some((tag, after)) = back[start..].split_once('>')
            && tag.contains("answer")
        {
            return after.trim_start();
        }
    }
    back
}

pub fn is_directive(row: &SheetRow) -> bool {
    parse_directive(row).is_some()
}

/// The directive's name and value, in lowercase.
fn parse_directive(row: &SheetRow) -> Option<(String, String)> {
    if !row.cell(0).starts_with('#') {
        return None;
    }
    // The cells are joined again in case the colon was taken for their separator.
    let line = row.cells.join(":").to_lowercase();
    let (name, value) = line.strip_prefix('#')?.split_once(':')?;
    let is_known = SETTINGS.contains(&name) || name.ends_with(COLUMN_SUFFIX);
    if is_known { Some((name.to_owned(), value.trim().to_owned())) } else { None }
}
