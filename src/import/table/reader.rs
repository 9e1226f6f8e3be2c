//! Chooses the sheets to import, and reads each of them row by row.

use super::key_column::{self, KeyColumn};
use super::layout::SheetLayout;
use super::question_rows::QuestionRow;
use super::sheet::{Sheet, SheetRow};
use super::{header, outline, pair_rows, reshape, time_limit};
use crate::activities::TRIVIA;
use crate::base::{Message, msg, text};
use crate::import::answer_key::parse_number;
use crate::import::builder::ImportBuilder;
use crate::import::column_role::ColumnRole;
use crate::import::doubt::Reading;
use crate::import::imported::SheetOverview;
use crate::import::options::{ImportOptions, KeyStyle};
use crate::import::prose;

/// How many rows an overview shows.
const OVERVIEW_ROWS: usize = 4;
/// Beside a sheet with a header, one that has none and is no longer than this is taken for instructions or notes.
const MAX_ROWS_OF_NOTES: usize = 3;

pub fn read(mut sheets: Vec<Sheet>, options: &ImportOptions, builder: &mut ImportBuilder<'_>) -> Result<(), Message> {
    builder.imported.format_key = "format-table";
    sheets.retain(|sheet| !sheet.rows.is_empty());
    for sheet in &mut sheets {
        reshape::to_usual_shape(sheet);
    }
    let sheet_options = |index: usize| options.sheets.get(&index).cloned().unwrap_or_default();
    let mut layouts: Vec<_> =
        sheets.iter().enumerate().map(|(index, sheet)| SheetLayout::of(sheet, &sheet_options(index))).collect();
    let is_only_sheet = sheets.len() == 1;
    let any_has_header = layouts.iter().any(|layout| layout.header.is_some());

    for (index, layout) in layouts.iter_mut().enumerate() {
        let sheet = layout.sheet;
        let chosen = sheet_options(index);
        let is_layout_chosen = chosen.roles.is_some() || chosen.has_header.is_some();
        let outline = if is_layout_chosen { None } else { outline::as_lines(sheet) };
        let has_content = looks_like_content(layout, any_has_header) || (outline.is_some() && !sheet.is_hidden);
        let is_wanted = chosen.is_wanted.unwrap_or(is_only_sheet || has_content);
        if is_wanted && outline.is_none() {
            ask_about_unlikely_questions(layout, builder);
        }
        let mut overview = overview(layout, is_wanted);
        if outline.is_some() {
            overview.roles.fill(ColumnRole::Unused);
        }
        builder.imported.sheets.push(overview);
        if !is_wanted {
            builder.note_on_file(msg!("changed-sheet-skipped", name = &sheet.name, count = sheet.rows.len()));
            continue;
        }

        for note in &sheet.notes {
            builder.note_on_file(note.clone());
        }
        let name = if is_only_sheet { "" } else { &sheet.name };
        builder.begin_section(name, "");
        match outline {
            Some(lines) => prose::read(&lines, options.key_style, builder)?,
            None => SheetReader::new(layout, name).read(options.key_style, builder)?,
        }
    }
    Ok(())
}

/// What a sheet with no header and no column of keys holds, when its first column does not read like questions.
#[derive(Clone, Copy, PartialEq, Eq)]
enum UnnamedColumns {
    Pairs,
    Questions,
}

impl Reading for UnnamedColumns {
    const TOPIC: &'static str = "columns";
    const ALL: &'static [Self] = &[Self::Pairs, Self::Questions];

    fn name(self) -> &'static str {
        match self {
            Self::Pairs => "pairs",
            Self::Questions => "questions",
        }
    }

    fn label(self) -> Message {
        match self {
            Self::Pairs => msg!("reading-columns-pairs"),
            Self::Questions => msg!("reading-columns-questions"),
        }
    }
}

/// A list of words with their translations and examples has the same shape as questions whose first option is right.
fn ask_about_unlikely_questions(layout: &mut SheetLayout<'_>, builder: &mut ImportBuilder<'_>) {
    if !layout.are_roles_guessed || !layout.has_column(ColumnRole::Question) || layout.has_column(ColumnRole::Key) {
        return;
    }
    let rows: Vec<_> = layout.content_rows.iter().filter(|row| row.has_several_values()).collect();
    let asks = |row: &&&SheetRow| {
        let wording = layout.value(row, ColumnRole::Question);
        wording.contains(['?', '¿', ':', '_', '=', '…']) || layout.options(row).into_iter().any(key_column::has_star)
    };
    let Some(example) = rows.first() else { return };
    if rows.iter().filter(asks).count() * 2 >= rows.len() {
        return;
    }
    let question = msg!("doubt-columns", row = text::excerpt(&example.cells.join(" | "), 60));
    if builder.ask::<UnnamedColumns>(question) == UnnamedColumns::Pairs {
        layout.keep_first_two_columns_as_pairs();
    }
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
            // A row with shifted cells has its own note.
            let mut cells =
                self.item_rows.iter().filter(|row| !layout.has_shifted_cells(row)).map(|row| row.cell(column));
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
        let Some(column) = self.layout.roles.iter().position(|role| *role == ColumnRole::Time) else { return };
        let mut times = Vec::new();
        let mut unread = None;
        for cell in self.item_rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()) {
            match time_limit::parse_seconds(cell, self.layout.heading(column)) {
                Some(0) => {}
                Some(seconds) => times.push(seconds),
                None => unread = unread.or(Some(cell)),
            }
        }
        if let Some(cell) = unread {
            builder.note_on_file(msg!("changed-time-unread", value = text::excerpt(cell, 30)));
        }
        let Some(&longest) = times.iter().max() else { return };
        builder.open_bank(TRIVIA).time_limit = Some(longest);
        if times.iter().any(|&time| time != longest) {
            builder.note_on_file(msg!("changed-times", seconds = longest));
        }
    }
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
