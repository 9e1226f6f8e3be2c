//! What a sheet's column of answer keys says as a whole, which settles what each of its cells means.

use super::layout::SheetLayout;
use super::sheet::SheetRow;
use crate::base::{msg, text};
use crate::import::answer_key::{self, KeyMatches, Numbering};
use crate::import::builder::ImportBuilder;
use crate::import::column_role::ColumnRole;
use crate::import::emphasis::{EmphasisEvidence, OptionEmphasis};
use crate::import::options::KeyStyle;

/// The answer keys of a sheet of questions.
pub struct KeyColumn {
    /// What the key of each row could mean.
    pub matches: Vec<KeyMatches>,
    pub style: Option<KeyStyle>,
    /// Whether it holds the right option itself, beside columns of wrong ones.
    pub holds_right_option: bool,
    /// Whether its only values are V, T and F.
    pub holds_truth_initials: bool,
    /// Whether nearly all its values only point at something, as a letter or an X does. They are no answers to type.
    pub holds_pointers: bool,
    /// For a sheet with no such column: whether most of its rows put a star on their right option.
    pub are_stars_usual: bool,
    /// For a sheet with no such column: whether its right options are in bold or in colour.
    pub emphasis: EmphasisEvidence,
}

impl KeyColumn {
    pub fn of(
        layout: &SheetLayout<'_>,
        rows: &[&SheetRow],
        chosen_style: Option<KeyStyle>,
        builder: &mut ImportBuilder<'_>,
    ) -> Self {
        let keys: Vec<_> =
            rows.iter().map(|row| layout.value(row, ColumnRole::Key)).filter(|key| !key.is_empty()).collect();
        let mut matches = match_keys(layout, rows, Numbering::FromOne);
        if layout.template.is_none() && has_unmatched_zero(layout, rows, &matches) {
            let from_zero = match_keys(layout, rows, Numbering::FromZero);
            let position_count = from_zero.iter().filter(|key| key.has_position_match()).count();
            if position_count == keys.len() {
                builder.note_on_file(msg!("changed-from-zero"));
                matches = from_zero;
            }
        }

        // When no key names an option and several are words, the "options" are the wrong answers.
        let has_options = layout.has_column(ColumnRole::Option);
        let options_are_all_wrong = has_options
            && !layout.keys_are_positions
            && !matches.iter().any(KeyMatches::has_match)
            && keys.iter().filter(|key| key.len() > 1).count() > 1;
        if options_are_all_wrong {
            builder.note_on_file(msg!("changed-key-is-option"));
        }

        let style = match chosen_style {
            Some(style) => Some(style),
            None if layout.keys_are_positions => Some(KeyStyle::Position),
            None => answer_key::majority_style(&matches),
        };
        let pointer_count =
            keys.iter().filter(|key| answer_key::is_option_letter(key) || key.eq_ignore_ascii_case("x")).count();
        let has_lettered_options = matches.iter().any(KeyMatches::has_position_match);
        let is_all_ticks = keys.len() > 1 && keys.iter().all(|key| key.eq_ignore_ascii_case("x"));
        let starred_count = rows.iter().filter(|row| layout.options(row).into_iter().any(has_star)).count();
        let unkeyed_rows = rows.iter().filter(|row| layout.value(row, ColumnRole::Key).is_empty());
        let emphases: Vec<_> = unkeyed_rows.map(|row| option_emphases(layout, row)).collect();
        Self {
            holds_pointers: is_all_ticks || (has_lettered_options && pointer_count * 2 > keys.len()),
            are_stars_usual: starred_count * 2 >= rows.len(),
            emphasis: EmphasisEvidence::of(&emphases),
            matches,
            style,
            holds_right_option: options_are_all_wrong || (layout.has_column(ColumnRole::Wrong) && !has_options),
            holds_truth_initials: keys.iter().all(|key| matches!(text::fold(key).as_str(), "v" | "t" | "f")),
        }
    }
}

pub fn has_star(option: &str) -> bool {
    option.len() > 1 && (option.starts_with('*') || option.ends_with('*'))
}

/// The emphasis of each of the row's options that is not empty.
pub fn option_emphases(layout: &SheetLayout<'_>, row: &SheetRow) -> Vec<OptionEmphasis> {
    let filled_columns = layout.option_columns().iter().filter(|&&column| !row.cell(column).is_empty());
    filled_columns.map(|&column| OptionEmphasis { text: row.emphasis(column), ..OptionEmphasis::default() }).collect()
}

fn match_keys(layout: &SheetLayout<'_>, rows: &[&SheetRow], numbering: Numbering) -> Vec<KeyMatches> {
    rows.iter()
        .map(|row| KeyMatches::find(layout.value(row, ColumnRole::Key), &layout.options(row), numbering))
        .collect()
}

/// Whether some key is a 0 that is no option's text, which suggests that the options are numbered from 0.
fn has_unmatched_zero(layout: &SheetLayout<'_>, rows: &[&SheetRow], matches: &[KeyMatches]) -> bool {
    rows.iter().zip(matches).any(|(row, key)| layout.value(row, ColumnRole::Key) == "0" && !key.has_match())
}
