//! Tables on pages turned sideways, with their headings on every page.

use egui::{pos2, vec2};

use super::pages::{PageLayout, PaperSize};
use super::pdf::{self, PrintedPdf};
use super::strip::{Pen, Strip, rect_at};
use super::text::{self, TextStyle};
use crate::base::{Message, Progress};

const CELL_PADDING: f32 = 4.0;
const TEXT_SIZE: f32 = 9.0;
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

fn add_table(layout: &mut PageLayout, table: &PrintTable, document_title: &str) {
    let width = layout.content_size().x;
    let total_share = table.columns.iter().map(|(_, share)| share).sum::<f32>().max(MIN_TOTAL_SHARE);
    let column_widths: Vec<_> = table.columns.iter().map(|(_, share)| share * width / total_share).collect();
    let header_cells: Vec<_> = table.columns.iter().map(|(heading, _)| (heading.clone(), false)).collect();
    let header = Strip { keep_with_next: true, ..row_strip(&header_cells, &column_widths, RowKind::Header) };

    let mut strips = vec![
        Strip::heading(&table.title, TextStyle::bold(16.0), width, 0.0),
        Strip::heading(&table.note, TextStyle::plain(TEXT_SIZE), width, -2.0),
        header.clone(),
    ];
    for cells in &table.rows {
        strips.push(row_strip(cells, &column_widths, RowKind::Body));
    }
    let footer = format!("{} · {document_title}", table.title);
    layout.add_section_with_header(&footer, &header, strips);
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
