//! Works out where a sheet's content starts and what each column holds, and finds a row's cells by their role.

use super::anki::AnkiDirectives;
use super::header::{self, HeadingName};
use super::role_guessing::{self, CellSample};
use super::sheet::{Sheet, SheetRow};
use crate::base::text;
use crate::import::column_role::ColumnRole;
use crate::import::options::SheetOptions;

/// What only the header of each program's template has, with the translation key of that program's name.
const TEMPLATE_HEADERS: [(&str, &str); 4] = [
    ("- max ", "format-kahoot"),
    ("question #", "format-blooket"),
    ("question text|question type", "format-quizizz"),
    ("correct answer|incorrect answer 1", "format-gimkit"),
];
/// The words with which the heading of the answer key says that it holds positions.
const POSITION_WORDS: [&str; 7] = ["numero", "number", "letra", "letter", "#", "index", "indice"];
/// What may divide the options when one cell lists them all, in the order that they are tried.
const OPTION_SEPARATORS: [char; 4] = ['\n', '|', ';', ','];

/// A sheet, with what is known about its rows and columns.
pub struct SheetLayout<'a> {
    pub sheet: &'a Sheet,
    /// The rows above the header or, without one, above the content.
    pub title_rows: &'a [SheetRow],
    pub header: Option<&'a SheetRow>,
    pub content_rows: &'a [SheetRow],
    /// One for each column.
    pub roles: Vec<ColumnRole>,
    /// Whether the roles were guessed from the cells, rather than named by a header, by Anki or by the teacher.
    pub are_roles_guessed: bool,
    /// The columns of the options, in the order that their headings number or letter them.
    option_columns: Vec<usize>,
    /// The columns of row numbers and ids, whose loss needs no note.
    pub bookkeeping_columns: Vec<usize>,
    /// The translation key of the name of the program whose template this is.
    pub template: Option<&'static str>,
    /// Whether the header says that the answer keys are positions.
    pub keys_are_positions: bool,
    pub cells_are_html: bool,
    /// Whether a text has nearly all its rows within the header's width, so that a wider one is an accident.
    has_fixed_width: bool,
}

impl<'a> SheetLayout<'a> {
    pub fn of(sheet: &'a Sheet, options: &SheetOptions) -> Self {
        let anki = AnkiDirectives::of(sheet);
        let may_have_header = options.has_header != Some(false) && !anki.is_anki_export();
        let known_header = if may_have_header { header::find_header(sheet) } else { None };
        let header_index = match &known_header {
            Some(header) => Some(header.row_index),
            // The teacher says that there is a header, so it is the first row that could be one.
            None if options.has_header == Some(true) => {
                (anki.end..sheet.rows.len()).find(|&index| sheet.rows[index].cells.len() > 1)
            }
            None => None,
        };
        let (title_rows, table_rows) = sheet.rows.split_at(header_index.unwrap_or(anki.end));
        let header = header_index.map(|index| &sheet.rows[index]);
        let content_rows = if header.is_some() { &table_rows[1..] } else { table_rows };
        let width = table_rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);

        let mut bookkeeping_columns = anki.metadata_columns();
        if let Some(column) = role_guessing::find_row_number_column(content_rows, width)
            && heading_of(header, column).is_empty()
        {
            bookkeeping_columns.push(column);
        }

        let named_roles = options.roles.clone().or(known_header.map(|header| header.roles));
        let are_roles_guessed = named_roles.is_none() && !anki.is_anki_export();
        let mut roles = named_roles.unwrap_or_else(|| {
            let sample = CellSample::new(content_rows, width, &bookkeeping_columns);
            if anki.is_anki_export() { sample.pair_roles() } else { sample.guess_roles() }
        });
        roles.resize(width, ColumnRole::Unused);

        let headings = header.map(joined_headings).unwrap_or_default();
        let template = find_template(&headings, &anki);
        Self {
            sheet,
            title_rows,
            header,
            content_rows,
            are_roles_guessed,
            option_columns: ordered_option_columns(&roles, header),
            bookkeeping_columns,
            template,
            keys_are_positions: template.is_some() || key_heading_says_position(&headings, &roles),
            cells_are_html: anki.cells_are_html(),
            has_fixed_width: sheet.separator.is_some()
                && header.is_some_and(|header| has_fixed_width(header, content_rows)),
            roles,
        }
    }

    /// Whether a separator that was not in quotes has pushed some of the row's cells out of their columns.
    pub fn has_shifted_cells(&self, row: &SheetRow) -> bool {
        let Some(header) = self.header.filter(|_| self.has_fixed_width) else { return false };
        // An empty cell too many is only a separator at the end of the line, unless a sentence seems to have been cut.
        row.cells.len() > header.written_width || (row.written_width > header.written_width && row.has_spaced_separator)
    }

    /// Takes the question and its first option as the sides of a pair, and leaves the other columns unused.
    pub fn keep_first_two_columns_as_pairs(&mut self) {
        let back = self.option_columns.first().copied();
        for (column, role) in self.roles.iter_mut().enumerate() {
            *role = match *role {
                ColumnRole::Question => ColumnRole::Front,
                _ if Some(column) == back => ColumnRole::Back,
                _ => ColumnRole::Unused,
            };
        }
        self.option_columns.clear();
        self.are_roles_guessed = false;
    }

    /// The columns of the options, in their order.
    pub fn option_columns(&self) -> &[usize] {
        &self.option_columns
    }

    pub fn has_column(&self, role: ColumnRole) -> bool {
        self.roles.contains(&role)
    }

    /// The column's heading, which is empty when the sheet has no header.
    pub fn heading(&self, column: usize) -> &str {
        heading_of(self.header, column)
    }

    /// The row's cells in all the columns with this role, even the empty ones.
    pub fn cells<'row>(&self, row: &'row SheetRow, role: ColumnRole) -> impl Iterator<Item = &'row str> {
        let columns = (0..self.roles.len()).filter(move |&column| self.roles[column] == role);
        columns.map(|column| row.cell(column))
    }

    /// The first of the row's cells with this role that is not empty, or else an empty text.
    pub fn value<'row>(&self, row: &'row SheetRow, role: ColumnRole) -> &'row str {
        self.cells(row, role).find(|cell| !cell.is_empty()).unwrap_or_default()
    }

    /// The row's options, with an empty text for each column that it leaves empty. A single column may list them all.
    pub fn options<'row>(&self, row: &'row SheetRow) -> Vec<&'row str> {
        if let [column] = self.option_columns[..] {
            let list = row.cell(column);
            if let Some(separator) = OPTION_SEPARATORS.into_iter().find(|&separator| list.contains(separator)) {
                return list.split(separator).map(str::trim).collect();
            }
        }
        self.option_columns.iter().map(|&column| row.cell(column)).collect()
    }
}

/// Whether the sheet is the template of a quiz program.
pub fn is_template(sheet: &Sheet) -> bool {
    SheetLayout::of(sheet, &SheetOptions::default()).template.is_some()
}

/// Where most rows are wider than the header, it has left their last columns unnamed.
fn has_fixed_width(header: &SheetRow, rows: &[SheetRow]) -> bool {
    let is_wider = |row: &&SheetRow| row.written_width > header.written_width;
    let wider_count = rows.iter().filter(is_wider).count();
    let has_plain_rows =
        !header.has_spaced_separator && rows.iter().filter(is_wider).all(|row| row.has_spaced_separator);
    wider_count * 2 <= rows.len() || has_plain_rows
}

fn heading_of(header: Option<&SheetRow>, column: usize) -> &str {
    header.map_or("", |header| header.cell(column))
}

/// All the headings in lowercase and without accents, with a bar between them.
fn joined_headings(header: &SheetRow) -> String {
    text::fold(&header.cells.join("|")).replace(['\n', '_'], " ")
}

fn find_template(headings: &str, anki: &AnkiDirectives) -> Option<&'static str> {
    for (distinctive_headings, program) in TEMPLATE_HEADERS {
        if headings.contains(distinctive_headings) {
            return Some(program);
        }
    }
    if anki.is_anki_export() { Some("format-anki") } else { None }
}

fn key_heading_says_position(headings: &str, roles: &[ColumnRole]) -> bool {
    let mut key_headings = headings.split('|').zip(roles).filter(|(_, role)| **role == ColumnRole::Key);
    key_headings.any(|(heading, _)| POSITION_WORDS.iter().any(|word| heading.contains(word)))
}

/// Headings that differ only in their last character, such as "Opción 3" and "Opción 1", give the options' order.
fn ordered_option_columns(roles: &[ColumnRole], header: Option<&SheetRow>) -> Vec<usize> {
    let name_of = |column: usize| HeadingName::of(heading_of(header, column));
    let mut columns: Vec<_> = (0..roles.len()).filter(|&column| roles[column] == ColumnRole::Option).collect();
    let share_stem = columns.windows(2).all(|pair| name_of(pair[0]).stem() == name_of(pair[1]).stem());
    if share_stem {
        columns.sort_by_cached_key(|&column| name_of(column));
    }
    columns
}
