//! What is read and looked at.

use egui::pos2;

use super::piece::{Piece, THIN, area};
use super::text::{self, Style};
use super::{BODY, NOTE, STRONG, Sheet};
use crate::model::markup::{Line, Shape};
use crate::model::{Face, Picture};

impl Sheet<'_> {
    /// Each row is a piece, so a long paragraph goes on over the page.
    pub(super) fn prose(&mut self, line: &Line) {
        let (base, indent) = match line.shape {
            Shape::Title => (Style::bold(16.0), 0.0),
            Shape::Subtitle => (Style::bold(14.0), 0.0),
            Shape::Paragraph => (BODY, 0.0),
            Shape::Item { depth, .. } => (BODY, 22.0 * depth.min(4) as f32),
        };
        let mut spans = Vec::new();
        for run in line.spans.chunk_by(|a, b| a.link == b.link) {
            let styled =
                |span: &crate::model::markup::Span| Style { bold: base.bold || span.bold, italic: span.italic, ..base };
            spans.extend(run.iter().map(|span| (span.text.clone(), styled(span))));
            let address = run[0].link.as_ref().filter(|address| **address != run[0].text);
            spans.extend(address.map(|address| (format!(" ({address})"), NOTE)));
        }
        let spans: Vec<_> = spans.iter().map(|(text, style)| (text.as_str(), *style)).collect();
        let rows = text::wrap(&spans, self.room.x - indent);
        let count = rows.len();
        for (index, row) in rows.into_iter().enumerate() {
            let above = if base.bold && index == 0 { 6.0 } else { 0.0 };
            let below = if index + 1 < count {
                1.0
            } else if indent > 0.0 {
                4.0
            } else {
                8.0
            };
            // No row is left alone at the foot of a page, or at the head of the next.
            let leads = base.bold || index + 1 < count && (index == 0 || index + 2 == count);
            let mut piece = Piece { leads, ..Piece::of_height(above + row.height() + below) };
            if let (Shape::Item { number, .. }, 0) = (line.shape, index) {
                piece.text_to(
                    pos2(indent - 5.0, 0.0),
                    &number.map_or("•".into(), |number| format!("{number}.")),
                    STRONG,
                );
            }
            piece.row(pos2(indent, above), row);
            self.pieces.push(piece);
        }
    }

    pub(super) fn figure(&mut self, picture: &Picture, caption: &str) {
        let mut piece = Piece::of_height(170.0);
        piece.picture(area(self.room.x * 0.15, 0.0, self.room.x * 0.7, 160.0), picture, self.media);
        if !caption.trim().is_empty() {
            let height = text::height(caption, NOTE, self.room.x);
            piece.centred(area(0.0, 164.0, self.room.x, height), caption, NOTE);
            piece.height += height + 4.0;
        }
        self.pieces.push(piece);
    }

    pub(super) fn gallery(&mut self, faces: &[Face]) {
        let step = self.room.x / faces.len().clamp(4, 8) as f32;
        for row in faces.chunks(8) {
            let mut piece = Piece::of_height(92.0);
            for (column, face) in row.iter().enumerate() {
                let left = (self.room.x - step * row.len() as f32) / 2.0 + step * column as f32;
                piece.face(area(left + 4.0, 0.0, step - 8.0, 82.0), face, 12.0, self.media);
            }
            self.pieces.push(piece);
        }
    }

    pub(super) fn slide(&mut self, title: &str, words: &str, picture: Option<&Picture>) {
        let (left, least) = if picture.is_some() { (190.0, 150.0) } else { (16.0, 60.0) };
        let width = self.room.x - left - 16.0;
        let heading = Style::bold(if title.chars().count() <= 3 { 44.0 } else { 22.0 });
        let parts: Vec<_> = [(title, heading), (words, Style::plain(14.0))]
            .into_iter()
            .filter(|part| !part.0.trim().is_empty())
            .collect();
        let needed: f32 = parts.iter().map(|(text, style)| text::height(text, *style, width)).sum();
        let height = (needed + 24.0).max(least);
        let (mut piece, mut down) = (Piece::of_height(height + 10.0), (height - needed) / 2.0);
        piece.frame(area(0.0, 0.0, self.room.x, height), THIN);
        if let Some(picture) = picture {
            let room = if parts.is_empty() { self.room.x - 20.0 } else { 168.0 };
            piece.picture(area(10.0, 10.0, room, height - 20.0), picture, self.media);
        }
        for (text, style) in parts {
            down += piece.text(pos2(left, down), width, text, style);
        }
        self.pieces.push(piece);
    }
}
