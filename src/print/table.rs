//! Tables on paper: long ones on pages turned sideways, and short ones together on an upright page.

use egui::{pos2, vec2};

use super::pages::{PageLayout, PaperSize};
use super::pdf::{self, PrintedPdf};
use super::strip::{Pen, Strip, rect_at};
use super::text::{self, TextStyle};
use crate::base::{Message, Progress};

const CELL_PADDING: f32 = 4.0;
const TEXT_SIZE: f32 = 9.0;
/// A report is read at home, so its tables have larger type than the teacher's.
const ONE_PAGE_ZOOM: f32 = 1.15;
const HIGHLIGHT: Pen = Pen::Fill(222);
/// Columns whose shares add up to less than this leave the rest of the page empty, rather than stretching.
const MIN_TOTAL_SHARE: f32 = 6.0;

/// A table to be printed.
pub struct PrintTable {
    pub title: String,
    /// A line in small type under the title.
    pub note: String,
    /// Each heading with its column's share of the width.
    pub columns: Vec<(String, f32)>,
    /// Each cell's text, and whether it is highlighted.
    pub rows: Vec<Vec<(String, bool)>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum RowKind {
    Header,
    Body,
}

/// Prints the tables as one document, each from a new page.
pub fn print_tables(
    title: &str,
    tables: &[PrintTable],
    paper: PaperSize,
    progress: &Progress,
) -> Result<PrintedPdf, Message> {
    let upright = paper.size();
    let mut layout = PageLayout::new(vec2(upright.y, upright.x));
    for table in tables {
        add_table(&mut layout, table, title);
    }
    pdf::write(title, layout, progress)
}

/// A few short tables about one person.
pub struct OnePageReport {
    /// The school's name, or nothing.
    pub heading: String,
    pub title: String,
    pub subtitle: String,
    pub tables: Vec<PrintTable>,
    /// The label of each line to write on, at its foot.
    pub lines_to_fill: Vec<String>,
}

pub fn print_one_page_reports(
    title: &str,
    reports: impl Iterator<Item = OnePageReport>,
    paper: PaperSize,
    progress: &Progress,
) -> Result<PrintedPdf, Message> {
    let mut layout = PageLayout::zoomed(paper.size(), ONE_PAGE_ZOOM);
    let width = layout.content_size().x;
    for report in reports {
        // One strip is never split, and is made smaller if it is taller than the page.
        let mut page = Strip::school_heading(&report.heading, width);
        page.append(Strip::heading(&report.title, TextStyle::bold(18.0), width, 0.0));
        page.append(Strip::heading(&report.subtitle, TextStyle::NOTE, width, -4.0));
        for table in &report.tables {
            page.height += 12.0;
            table_strips(table, width, TextStyle::STRONG).1.into_iter().for_each(|strip| page.append(strip));
        }
        page.height += 8.0;
        for label in &report.lines_to_fill {
            let mut line = Strip::heading(label, TextStyle::NOTE, width, 10.0);
            line.draw_horizontal_line(text::width(label, TextStyle::NOTE) + 4.0, width, 22.0, Pen::THIN);
            page.append(line);
        }
        layout.add_section(&format!("{} · {title}", report.title), vec![page]);
    }
    pdf::write(title, layout, progress)
}

fn add_table(layout: &mut PageLayout, table: &PrintTable, document_title: &str) {
    let (header, strips) = table_strips(table, layout.content_size().x, TextStyle::bold(16.0));
    let footer = format!("{} · {document_title}", table.title);
    layout.add_section_with_header(footer.trim_end_matches([' ', '·']), &header, strips);
}

/// The row of headings, and all the strips of the table.
fn table_strips(table: &PrintTable, width: f32, title_style: TextStyle) -> (Strip, Vec<Strip>) {
    let total_share = table.columns.iter().map(|(_, share)| share).sum::<f32>().max(MIN_TOTAL_SHARE);
    let column_widths: Vec<_> = table.columns.iter().map(|(_, share)| share * width / total_share).collect();
    let header_cells: Vec<_> = table.columns.iter().map(|(heading, _)| (heading.clone(), false)).collect();
    let header = Strip { keep_with_next: true, ..row_strip(&header_cells, &column_widths, RowKind::Header) };

    let mut strips = vec![Strip::heading(&table.title, title_style, width, 0.0)];
    if !table.note.is_empty() {
        strips.push(Strip::heading(&table.note, TextStyle::plain(TEXT_SIZE), width, -2.0));
    }
    strips.push(header.clone());
    for cells in &table.rows {
        strips.push(row_strip(cells, &column_widths, RowKind::Body));
    }
    (header, strips)
}

fn row_strip(cells: &[(String, bool)], column_widths: &[f32], kind: RowKind) -> Strip {
    let is_header = kind == RowKind::Header;
    let style_of =
        |is_highlighted: bool| TextStyle { bold: is_header || is_highlighted, ..TextStyle::plain(TEXT_SIZE) };

    let mut tallest_text = 0.0_f32;
    for ((text, is_highlighted), width) in cells.iter().zip(column_widths) {
        let text_height = text::height(text, style_of(*is_highlighted), width - 2.0 * CELL_PADDING);
        tallest_text = tallest_text.max(text_height);
    }

    let mut strip = Strip::of_height(tallest_text + 2.0);
    let mut left = 0.0;
    for ((text, is_highlighted), width) in cells.iter().zip(column_widths) {
        if *is_highlighted {
            strip.draw_rect(rect_at(left + 1.0, 1.0, width - 2.0, strip.height - 2.0), HIGHLIGHT);
        }
        let text_corner = pos2(left + CELL_PADDING, 1.0);
        strip.draw_wrapped_text(text_corner, width - 2.0 * CELL_PADDING, text, style_of(*is_highlighted));
        left += width;
    }
    let pen = if is_header { Pen::THICK } else { Pen::THIN };
    strip.draw_horizontal_line(0.0, left, strip.height, pen);
    strip
}
