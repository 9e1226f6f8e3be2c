//! What is read and looked at: prose, pictures and slides.

use egui::pos2;

use super::Worksheet;
use crate::model::markup::{LineKind, MarkupLine};
use crate::model::{Face, Picture};
use crate::print::strip::{MAX_SYMBOL_CHARS, Pen, Strip, rect_at};
use crate::print::text::{self, TextStyle};

const LIST_INDENT: f32 = 22.0;
const MAX_LIST_DEPTH: usize = 4;
/// A gallery with fewer pictures than this draws them no larger.
const MIN_GALLERY_COLUMNS: usize = 4;
const MAX_GALLERY_COLUMNS: usize = 8;
const SLIDE_PADDING: f32 = 16.0;

impl Worksheet<'_> {
    /// Each row is a strip of its own, so that a long paragraph goes on over the page.
    pub(super) fn add_prose(&mut self, line: &MarkupLine) {
        let base_style = match line.kind {
            LineKind::Title => TextStyle::bold(16.0),
            LineKind::Subtitle => TextStyle::bold(14.0),
            LineKind::Paragraph | LineKind::Item { .. } => TextStyle::BODY,
        };
        let indent = match line.kind {
            LineKind::Item { depth, .. } => LIST_INDENT * depth.min(MAX_LIST_DEPTH) as f32,
            _ => 0.0,
        };
        let is_heading = base_style.bold;
        let space_after = if indent > 0.0 { 4.0 } else { 8.0 };

        let rows = text::wrap_spans(&styled_spans(line, base_style), self.width - indent);
        let row_count = rows.len();
        for (index, row) in rows.into_iter().enumerate() {
            let is_first = index == 0;
            let is_last = index + 1 == row_count;
            let is_next_to_last = index + 2 == row_count;
            let space_above = if is_heading && is_first { 6.0 } else { 0.0 };
            let space_below = if is_last { space_after } else { 1.0 };

            let mut strip = Strip::of_height(space_above + row.height() + space_below);
            // No row is left alone at the foot of a page, or at the head of the next.
            strip.keep_with_next = is_heading || (is_first && !is_last) || is_next_to_last;
            if is_first && let LineKind::Item { number, .. } = line.kind {
                strip.draw_right_aligned_text(pos2(indent - 5.0, 0.0), &list_marker(number), TextStyle::STRONG);
            }
            strip.draw_text_row(pos2(indent, space_above), row);
            self.strips.push(strip);
        }
    }

    pub(super) fn add_picture(&mut self, picture: &Picture, caption: &str) {
        let height = 160.0 * self.picture_scale();
        let mut strip = Strip::of_height(height + 10.0);
        strip.draw_picture(rect_at(self.width * 0.15, 0.0, self.width * 0.7, height), picture, self.media);
        if !caption.trim().is_empty() {
            let caption_height = text::height(caption, TextStyle::NOTE, self.width);
            strip.draw_centered_text(rect_at(0.0, height + 4.0, self.width, caption_height), caption, TextStyle::NOTE);
            strip.height += caption_height + 4.0;
        }
        self.strips.push(strip);
    }

    pub(super) fn add_gallery(&mut self, faces: &[Face]) {
        let column_width = self.width / faces.len().clamp(MIN_GALLERY_COLUMNS, MAX_GALLERY_COLUMNS) as f32;
        for row in faces.chunks(MAX_GALLERY_COLUMNS) {
            let mut strip = Strip::of_height(92.0);
            let row_left = (self.width - column_width * row.len() as f32) / 2.0;
            for (column, face) in row.iter().enumerate() {
                let left = row_left + column_width * column as f32;
                strip.draw_face(rect_at(left + 4.0, 0.0, column_width - 8.0, 82.0), face, 12.0, self.media);
            }
            self.strips.push(strip);
        }
    }

    /// Adds a frame with the picture on its left and the words on its right.
    pub(super) fn add_slide(&mut self, title: &str, body: &str, picture: Option<&Picture>) {
        let title_size = if title.chars().count() <= MAX_SYMBOL_CHARS { 44.0 } else { 22.0 };
        let scale = self.picture_scale();
        let mut texts = vec![
            (title, TextStyle::bold(title_size * scale)),
            (body, TextStyle::plain(if self.is_compact { 11.0 } else { 14.0 })),
        ];
        texts.retain(|(text, _)| !text.trim().is_empty());

        let text_left = if picture.is_some() { 22.0 + 168.0 * scale } else { SLIDE_PADDING };
        let text_width = self.width - text_left - SLIDE_PADDING;
        let text_height: f32 = texts.iter().map(|(text, style)| text::height(text, *style, text_width)).sum();
        let min_frame_height = if picture.is_some() { 150.0 } else { 60.0 } * scale;
        let frame_height = (text_height + 24.0).max(min_frame_height);

        let mut strip = Strip::of_height(frame_height + 10.0);
        strip.draw_rect(rect_at(0.0, 0.0, self.width, frame_height), Pen::THIN);
        if let Some(picture) = picture {
            let picture_width = if texts.is_empty() { self.width - 20.0 } else { 168.0 * scale };
            strip.draw_picture(rect_at(10.0, 10.0, picture_width, frame_height - 20.0), picture, self.media);
        }
        let mut y = (frame_height - text_height) / 2.0;
        for (text, style) in texts {
            y += strip.draw_wrapped_text(pos2(text_left, y), text_width, text, style);
        }
        self.strips.push(strip);
    }
}

/// The spans of `line` with their styles. A link cannot be followed on paper, so its address is written after it.
fn styled_spans(line: &MarkupLine, base_style: TextStyle) -> Vec<(String, TextStyle)> {
    let mut styled = Vec::new();
    for same_link in line.spans.chunk_by(|first, second| first.link == second.link) {
        for span in same_link {
            let style = TextStyle { bold: base_style.bold || span.bold, italic: span.italic, ..base_style };
            styled.push((span.text.clone(), style));
        }
        let first_span = &same_link[0];
        if let Some(address) = &first_span.link
            && *address != first_span.text
        {
            styled.push((format!(" ({address})"), TextStyle::NOTE));
        }
    }
    styled
}

fn list_marker(number: Option<u64>) -> String {
    match number {
        Some(number) => format!("{number}."),
        None => "•".to_owned(),
    }
}
