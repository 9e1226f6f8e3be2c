//! Chooses the sheets to import, and reads each of them row by row.

use super::key_column::KeyColumn;
use super::layout::SheetLayout;
use super::question_rows::QuestionRow;
use super::sheet::{Sheet, SheetRow};
use super::{header, pair_rows};
use crate::activities::TRIVIA;
use crate::base::{Message, msg, text};
use crate::import::answer_key::parse_number;
use crate::import::builder::ImportBuilder;
use crate::import::column_role::ColumnRole;
use crate::import::imported::SheetOverview;
use crate::import::options::{ImportOptions, KeyStyle};

/// How many rows an overview shows.
const OVERVIEW_ROWS: usize = 4;
/// Beside a sheet with a header, one that has none and is no longer than this is taken for instructions or notes.
const MAX_ROWS_OF_NOTES: usize = 3;

pub fn read(mut sheets: Vec<Sheet>, options: &ImportOptions, builder: &mut ImportBuilder<'_>) -> Result<(), Message> {
    builder.imported.format_key = "format-table";
    sheets.retain(|sheet| !sheet.rows.is_empty());
    let sheet_options = |index: usize| options.sheets.get(&index).cloned().unwrap_or_default();
    let layouts: Vec<_> =
        sheets.iter().enumerate().map(|(index, sheet)| SheetLayout::of(sheet, &sheet_options(index))).collect();
    let is_only_sheet = sheets.len() == 1;
    let any_has_header = layouts.iter().any(|layout| layout.header.is_some());

    for (index, layout) in layouts.iter().enumerate() {
        let sheet = layout.sheet;
        let is_wanted_by_default = is_only_sheet || looks_like_content(layout, any_has_header);
        let is_wanted = sheet_options(index).is_wanted.unwrap_or(is_wanted_by_default);
        builder.imported.sheets.push(overview(layout, is_wanted));
        if is_wanted {
            let name = if is_only_sheet { "" } else { &sheet.name };
            SheetReader::new(layout, name).read(options.key_style, builder)?;
        } else {
            builder.note_on_file(msg!("changed-sheet-skipped", name = &sheet.name, count = sheet.rows.len()));
        }
    }
    Ok(())
}

/// Whether one of several sheets seems to hold questions or pairs.
fn looks_like_content(layout: &SheetLayout<'_>, any_has_header: bool) -> bool {
    if layout.sheet.is_hidden {
        return false;
    }
    let looks_like_notes = any_has_header && layout.sheet.rows.len() <= MAX_ROWS_OF_NOTES;
    layout.header.is_some() || (layout.roles.len() > 1 && !looks_like_notes)
}

fn overview(layout: &SheetLayout<'_>, is_wanted: bool) -> SheetOverview {
    let rows_after_titles = &layout.sheet.rows[layout.title_rows.len()..];
    SheetOverview {
        name: layout.sheet.name.clone(),
        is_wanted,
        has_header: layout.header.is_some(),
        roles: layout.roles.clone(),
        rows: rows_after_titles.iter().take(OVERVIEW_ROWS).map(|row| row.cells.clone()).collect(),
    }
}

/// Reads one sheet into one activity.
struct SheetReader<'a> {
    layout: &'a SheetLayout<'a>,
    /// What the activity and the notes call the sheet. It is empty for a file's only sheet.
    name: &'a str,
    /// The rows that are questions or pairs.
    item_rows: Vec<&'a SheetRow>,
}

impl<'a> SheetReader<'a> {
    fn new(layout: &'a SheetLayout<'a>, name: &'a str) -> Self {
        let item_rows = layout.content_rows.iter().filter(|row| is_item_row(layout, row)).collect();
        Self { layout, name, item_rows }
    }

    fn read(&self, chosen_style: Option<KeyStyle>, builder: &mut ImportBuilder<'_>) -> Result<(), Message> {
        builder.begin_section(self.name, "");
        match self.layout.template {
            // The rows above a template's header are the program's instructions, which nobody misses.
            Some(program) => builder.imported.format_key = program,
            None => self.note_title_rows(builder)?,
        }
        self.note_header_guess(builder);
        self.note_unused_columns(builder);
        if self.layout.has_column(ColumnRole::Question) {
            self.read_questions(chosen_style, builder)?;
            self.set_time_limit(builder);
        } else {
            self.read_pairs(builder)?;
        }
        Ok(())
    }

    fn read_questions(&self, chosen_style: Option<KeyStyle>, builder: &mut ImportBuilder<'_>) -> Result<(), Message> {
        let key_column = KeyColumn::of(self.layout, &self.item_rows, chosen_style, builder);
        for (index, row) in self.item_rows.iter().enumerate() {
            builder.begin_item(self.place_of(row), index, self.item_rows.len())?;
            let key_matches = &key_column.matches[index];
            let outcome = QuestionRow { layout: self.layout, row, key_column: &key_column, key_matches }.read(builder);
            builder.end_item(outcome);
        }
        Ok(())
    }

    fn read_pairs(&self, builder: &mut ImportBuilder<'_>) -> Result<(), Message> {
        for (index, row) in self.item_rows.iter().enumerate() {
            builder.begin_item(self.place_of(row), index, self.item_rows.len())?;
            let outcome = pair_rows::read(self.layout, row, builder);
            builder.end_item(outcome);
        }
        Ok(())
    }

    fn place_of(&self, row: &SheetRow) -> Message {
        if self.layout.sheet.separator.is_some() {
            msg!("place-line", line = row.number)
        } else if self.name.is_empty() {
            msg!("place-row", row = row.number)
        } else {
            msg!("place-sheet-row", sheet = self.name, row = row.number)
        }
    }

    fn note_title_rows(&self, builder: &mut ImportBuilder<'_>) -> Result<(), Message> {
        for row in self.layout.title_rows {
            builder.begin_item(self.place_of(row), 0, 1)?;
            builder.note_stray_text(&row.cells.join(" "));
        }
        Ok(())
    }

    /// Notes the two guesses that are most often wrong: that questions have no header, and that pairs have one.
    fn note_header_guess(&self, builder: &mut ImportBuilder<'_>) {
        let layout = self.layout;
        if layout.are_roles_guessed && layout.has_column(ColumnRole::Question) {
            builder.note_on_file(msg!("changed-no-header"));
        }
        if let Some(header) = layout.header
            && layout.has_column(ColumnRole::Front)
        {
            builder.note_on_file(msg!("changed-header", text = text::excerpt(&header.cells.join(", "), 50)));
        }
    }

    fn note_unused_columns(&self, builder: &mut ImportBuilder<'_>) {
        let layout = self.layout;
        let extra_columns_join_back = pair_rows::separator_inside_back(layout).is_some();
        if extra_columns_join_back {
            return;
        }
        for (column, role) in layout.roles.iter().enumerate() {
            if *role != ColumnRole::Unused || is_bookkeeping_column(layout, column) {
                continue;
            }
            let mut cells = self.item_rows.iter().map(|row| row.cell(column));
            let Some(first_value) = cells.find(|cell| !cell.is_empty()) else { continue };
            let heading = layout.heading(column);
            let name = if heading.is_empty() { first_value } else { heading };
            builder.note_on_file(msg!("changed-column", number = column + 1, name = text::excerpt(name, 30)));
        }
    }

    /// An activity has one time limit for all its questions, so it takes the longest of the rows' times.
    fn set_time_limit(&self, builder: &mut ImportBuilder<'_>) {
        if !builder.has_open_activity(TRIVIA) {
            return;
        }
        let times: Vec<_> =
            self.item_rows.iter().filter_map(|row| parse_seconds(self.layout.value(row, ColumnRole::Time))).collect();
        let Some(&longest) = times.iter().max() else { return };
        builder.open_bank(TRIVIA).time_limit = Some(longest);
        if times.iter().any(|&time| time != longest) {
            builder.note_on_file(msg!("changed-times", seconds = longest));
        }
    }
}

/// Reads "20" or "20 s". `None` unless it is at least a second.
fn parse_seconds(cell: &str) -> Option<i32> {
    let without_unit = cell.trim_end_matches(|c: char| c.is_alphabetic() || c == ' ');
    let seconds = parse_number(without_unit)? as i32;
    if seconds > 0 { Some(seconds) } else { None }
}

fn is_item_row(layout: &SheetLayout<'_>, row: &SheetRow) -> bool {
    has_typed_content(layout, row) && !repeats_header(layout, row) && !is_template_help(layout, row)
}

/// Templates number their empty rows and fill in their times and types, so those cells do not count.
fn has_typed_content(layout: &SheetLayout<'_>, row: &SheetRow) -> bool {
    layout.roles.iter().enumerate().any(|(column, role)| {
        let cell = row.cell(column);
        if cell.is_empty() || matches!(role, ColumnRole::Time | ColumnRole::Kind) {
            return false;
        }
        let is_row_number = parse_number(cell).is_some() && is_bookkeeping_column(layout, column);
        !is_row_number
    })
}

fn is_bookkeeping_column(layout: &SheetLayout<'_>, column: usize) -> bool {
    layout.bookkeeping_columns.contains(&column) || header::is_row_number_heading(layout.heading(column))
}

/// Long lists repeat their header, once for each printed page.
fn repeats_header(layout: &SheetLayout<'_>, row: &SheetRow) -> bool {
    let Some(header) = layout.header else { return false };
    header.cells.len() == row.cells.len()
        && header.cells.iter().zip(&row.cells).all(|(heading, cell)| heading.eq_ignore_ascii_case(cell))
}

/// Quizizz's template explains its columns in the row under its header.
fn is_template_help(layout: &SheetLayout<'_>, row: &SheetRow) -> bool {
    layout.template.is_some() && text::fold(layout.value(row, ColumnRole::Question)).starts_with("text of the question")
}
