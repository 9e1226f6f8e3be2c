//! Writes a summary of a report to print: the heat map, the items that most students missed, and the mistakes.

use super::ReportRequest;
use super::tables::{CellValue, ReportTable, ReportTables, Unscored};
use crate::base::{Message, Progress, t, text};
use crate::formula;
use crate::print::table::{self, PrintTable};
use crate::print::{PaperSize, PrintedPdf};
use crate::report::figures::{ResultCell, WEAK_RESULT_PERCENT};
use crate::report::{Class, Figures};

const MAX_MISSED_ITEMS: usize = 40;
/// How many activities fit side by side on a page.
const ACTIVITIES_PER_TABLE: usize = 8;

const MAX_TITLE_CHARS: usize = 100;
const MAX_CELL_CHARS: usize = 1000;
/// The widths of the heat map's columns, in proportion to each other.
const STUDENT_COLUMN_WIDTH: f32 = 1.8;
const ACTIVITY_COLUMN_WIDTH: f32 = 1.0;

/// A cell's text, and whether it is highlighted.
type PrintedCell = (String, bool);

pub fn write(tables: ReportTables<'_>, paper: PaperSize, progress: &Progress) -> Result<PrintedPdf, Message> {
    let mut printed_tables = heat_maps(tables.class, tables.figures);

    let missed_count = tables.figures.missed_items.len();
    let shown_count = missed_count.min(MAX_MISSED_ITEMS);
    let mut hardest_items = to_printed_table(tables.missed_items(), shown_count);
    hardest_items.note = t!("class-hardest-printed", shown = shown_count, total = missed_count);

    let mut lists = vec![
        hardest_items,
        to_printed_table(tables.mistakes(), MAX_MISSED_ITEMS),
        to_printed_table(tables.difficulties(), usize::MAX),
    ];
    // When nothing has been played, the table of results at least names the students.
    if printed_tables.is_empty() {
        lists.push(to_printed_table(tables.results(Unscored::InWords), usize::MAX));
    }
    lists.retain(|list| !list.rows.is_empty());
    printed_tables.extend(lists);
    table::print_tables(&t!("class-report"), &printed_tables, paper, progress)
}

/// Packs that do not fit side by side go on in another table, which has the names again.
pub fn write_marks(
    tables: ReportTables<'_>,
    request: &ReportRequest,
    progress: &Progress,
) -> Result<PrintedPdf, Message> {
    let mut printed_tables = Vec::new();
    for packs in tables.figures.packs.chunks(ACTIVITIES_PER_TABLE) {
        let figures = Figures { packs: packs.to_vec(), cells: tables.figures.cells.clone(), ..Figures::default() };
        let marks = ReportTables { figures: &figures, ..tables }.marks(request.marking);
        printed_tables.push(PrintTable { note: request.marking.method(), ..to_printed_table(marks, usize::MAX) });
    }
    if printed_tables.is_empty() {
        printed_tables.push(to_printed_table(tables.marks(request.marking), usize::MAX));
    }
    table::print_tables(&request.heading, &printed_tables, request.paper, progress)
}

fn to_printed_table(table: ReportTable<'_>, max_rows: usize) -> PrintTable {
    let to_printed_cell = |value: &CellValue| plain_cell(formula::excerpt(&value.to_text(), MAX_CELL_CHARS));
    let rows = table.rows.take(max_rows).map(|row| row.iter().map(to_printed_cell).collect()).collect();
    let columns = table.columns.into_iter().map(|column| (column.heading, f32::from(column.width))).collect();
    PrintTable { title: table.name, note: String::new(), columns, rows }
}

/// The heat map in parts that fit a page, none of which mixes packs.
fn heat_maps(class: &Class, figures: &Figures) -> Vec<PrintTable> {
    let column_indices: Vec<usize> = (0..figures.columns.len()).collect();
    let have_same_pack = |left: &usize, right: &usize| figures.columns[*left].pack == figures.columns[*right].pack;
    let mut tables = Vec::new();
    for columns_of_pack in column_indices.chunk_by(have_same_pack) {
        for columns_of_table in columns_of_pack.chunks(ACTIVITIES_PER_TABLE) {
            tables.push(heat_map(class, figures, columns_of_table));
        }
    }
    tables
}

/// A row for each student and one for the mean, with the results in the activities at `column_indices`.
fn heat_map(class: &Class, figures: &Figures, column_indices: &[usize]) -> PrintTable {
    let mut columns = vec![(t!("column-student"), STUDENT_COLUMN_WIDTH)];
    for &column in column_indices {
        let heading = text::excerpt(&figures.columns[column].title, MAX_TITLE_CHARS);
        columns.push((heading, ACTIVITY_COLUMN_WIDTH));
    }

    let mut rows = Vec::new();
    for (student, cells) in class.students.iter().zip(&figures.cells) {
        let mut row = vec![plain_cell(student.label.clone())];
        for column in column_indices {
            row.push(cells.get(column).map(played_cell).unwrap_or_default());
        }
        rows.push(row);
    }
    let mut mean_row = vec![plain_cell(t!("class-mean"))];
    for &column in column_indices {
        mean_row.push(figures.means[column].map(results_cell).unwrap_or_default());
    }
    rows.push(mean_row);

    let pack_title = &figures.columns[column_indices[0]].pack_title;
    PrintTable {
        title: text::excerpt(pack_title, MAX_TITLE_CHARS),
        note: t!("class-map-printed", limit = WEAK_RESULT_PERCENT),
        columns,
        rows,
    }
}

fn played_cell(cell: &ResultCell) -> PrintedCell {
    match cell.first_and_best {
        Some(results) => results_cell(results),
        None => plain_cell(cell.state_without_result()),
    }
}

fn results_cell([first, best]: [u32; 2]) -> PrintedCell {
    let is_highlighted = best < WEAK_RESULT_PERCENT;
    (format!("{first}% → {best}%"), is_highlighted)
}

fn plain_cell(text: String) -> PrintedCell {
    (text, false)
}
