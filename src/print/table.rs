//! Tables on pages turned sideways, with their headings on every page.

use egui::{pos2, vec2};

use super::pages::{Pages, Paper};
use super::pdf::{self, Printed};
use super::piece::{FIRM, Pen, Piece, THIN, area};
use super::text::{self, Style};
use crate::base::{Message, Progress};

const PADDING: f32 = 4.0;

pub struct Table {
    pub title: String,
    pub note: String,
    /// Each heading with its column's share of the width. Shares that add up to less than 6 leave the rest empty.
    pub columns: Vec<(String, f32)>,
    /// Each cell's text, and whether it calls for attention.
    pub rows: Vec<Vec<(String, bool)>>,
}

pub fn pdf(title: &str, tables: &[Table], paper: Paper, progress: &Progress) -> Result<Printed, Message> {
    let mut pages = Pages::new(vec2(paper.size().y, paper.size().x));
    let width = pages.room().x;
    for table in tables {
        let total: f32 = table.columns.iter().map(|(_, share)| share).sum::<f32>().max(6.0);
        let widths: Vec<_> = table.columns.iter().map(|(_, share)| share * width / total).collect();
        let headings: Vec<_> = table.columns.iter().map(|(heading, _)| (heading.clone(), false)).collect();
        let head = Piece { leads: true, ..row(&headings, &widths, true) };
        let mut pieces = vec![Piece::heading(&table.title, Style::bold(16.0), width, 0.0)];
        pieces.extend([Piece::heading(&table.note, Style::plain(9.0), width, -2.0), head.clone()]);
        pieces.extend(table.rows.iter().map(|cells| row(cells, &widths, false)));
        pages.add_under(&format!("{} · {title}", table.title), &head, pieces);
    }
    pdf::write(title, pages, progress)
}

fn row(cells: &[(String, bool)], widths: &[f32], is_heading: bool) -> Piece {
    let style = |is_marked: bool| Style { bold: is_heading || is_marked, ..Style::plain(9.0) };
    let heights = cells
        .iter()
        .zip(widths)
        .map(|((text, marked), width)| text::height(text, style(*marked), width - 2.0 * PADDING));
    let (mut piece, mut left) = (Piece::of_height(heights.fold(0.0, f32::max) + 2.0), 0.0);
    for ((text, is_marked), width) in cells.iter().zip(widths) {
        if *is_marked {
            piece.frame(area(left + 1.0, 1.0, width - 2.0, piece.height - 2.0), Pen::Fill(222));
        }
        piece.text(pos2(left + PADDING, 1.0), width - 2.0 * PADDING, text, style(*is_marked));
        left += width;
    }
    piece.rule(0.0, left, piece.height, if is_heading { FIRM } else { THIN });
    piece
}
