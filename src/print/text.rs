//! Measures text and breaks it into rows.

use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::shaping::{TextRun, shape_word};
use crate::base::flow::{self, FlowBox, Joint};
use crate::formula::{self, Density, Formula, Piece};
use crate::media::formula::{FormulaDrawing, FormulaStyle};

/// The gap between rows that hold fractions, without which one's denominator meets the next one's numerator.
pub const GAP_UNDER_FORMULAS: f32 = 8.0;
/// The height of a row, in ems.
const LINE_HEIGHT: f32 = 1.36;
const NO_BREAK_SPACE: char = '\u{a0}';

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    /// The font size in points.
    pub size: f32,
    pub bold: bool,
    pub italic: bool,
}

impl TextStyle {
    pub const BODY: Self = Self::plain(12.0);
    pub const STRONG: Self = Self::bold(12.0);
    pub const NOTE: Self = Self::plain(10.0);

    pub const fn plain(size: f32) -> Self {
        Self { size, bold: false, italic: false }
    }

    pub const fn bold(size: f32) -> Self {
        Self { size, bold: true, italic: false }
    }

    pub fn row_height(self) -> f32 {
        self.size * LINE_HEIGHT
    }
}

/// One of the things that a row has side by side.
#[derive(Clone, Debug)]
pub enum RowPart {
    Text(TextRun),
    /// A formula, and the size of the text that it is drawn for.
    Formula(Arc<FormulaDrawing>, f32),
    Space(f32),
}

impl RowPart {
    pub fn width(&self) -> f32 {
        match self {
            Self::Text(run) => run.width,
            Self::Formula(drawing, size) => drawing.width * size,
            Self::Space(width) => *width,
        }
    }
}

/// One line of wrapped text.
#[derive(Clone, Debug)]
pub struct TextRow {
    pub parts: Vec<RowPart>,
    /// Its width without the space at its end.
    pub width: f32,
    /// How far under its top its baseline is.
    pub ascent: f32,
    descent: f32,
}

impl TextRow {
    pub fn height(&self) -> f32 {
        self.ascent + self.descent
    }

    fn push(&mut self, part: RowPart) {
        match (self.parts.last_mut(), part) {
            (Some(RowPart::Text(last)), RowPart::Text(run)) if last.can_join(&run) => last.append(run),
            (_, part) => self.parts.push(part),
        }
    }
}

/// How much lower than usual the first baseline of `text` is, because of a tall formula. A label beside it moves as much.
pub fn first_baseline_drop(text: &str, style: TextStyle, max_width: f32) -> f32 {
    if formula::has_formula(text) { wrap(text, style, max_width)[0].ascent - style.size } else { 0.0 }
}

/// The height of `text` when it is wrapped to `max_width`.
pub fn height(text: &str, style: TextStyle, max_width: f32) -> f32 {
    wrap(text, style, max_width).iter().map(TextRow::height).sum()
}

/// The width of the longest line of `text`.
pub fn width(text: &str, style: TextStyle) -> f32 {
    wrap(text, style, f32::MAX).iter().map(|row| row.width).fold(0.0, f32::max)
}

/// Trims text in a single style, and wraps it as [`wrap_spans`] does.
pub fn wrap(text: &str, style: TextStyle, max_width: f32) -> Vec<TextRow> {
    wrap_spans(&[(text.trim(), style)], max_width)
}

/// Returns at least one row, and none wider than `max_width`. A word that is wider is broken between its letters.
pub fn wrap_spans(spans: &[(impl AsRef<str>, TextStyle)], max_width: f32) -> Vec<TextRow> {
    let mut line = UnbrokenLine { max_width, boxes: Vec::new(), parts: Vec::new(), next_joint: Joint::NewRow };
    for (text, style) in spans {
        for piece in formula::pieces(text.as_ref()) {
            match piece {
                Piece::Words(words) => line.add_words(words, *style),
                Piece::Formula(formula) => line.add_formula(&formula, *style),
            }
        }
    }
    line.fill_empty_row(spans.first().map_or(0.0, |(_, style)| style.size));
    line.into_rows()
}

/// The words and formulas of a text, before they are broken into rows.
struct UnbrokenLine {
    max_width: f32,
    boxes: Vec<FlowBox>,
    /// What each of `boxes` shows.
    parts: Vec<RowPart>,
    next_joint: Joint,
}

impl UnbrokenLine {
    fn add_words(&mut self, words: &str, style: TextStyle) {
        let words: String = words.nfc().map(normalize_space).collect();
        for (index, line) in words.split('\n').enumerate() {
            if index > 0 {
                self.fill_empty_row(style.size);
                self.next_joint = Joint::NewRow;
            }
            for word in line.split_inclusive(' ') {
                self.add_word(word, style);
            }
        }
    }

    /// A row with nothing in it is still as tall as its text.
    fn fill_empty_row(&mut self, font_size: f32) {
        if self.next_joint == Joint::NewRow {
            self.add(RowPart::Space(0.0), font_size);
        }
    }

    /// `word` includes the space after it, if there is one.
    fn add_word(&mut self, word: &str, style: TextStyle) {
        let mut runs = shape_word(word, style);
        let is_wider_than_row = runs.iter().map(|run| run.width).sum::<f32>() > self.max_width + style.size / 3.0;
        if is_wider_than_row {
            runs = word.graphemes(true).flat_map(|grapheme| shape_word(grapheme, style)).collect();
        }
        for run in runs {
            self.add(RowPart::Text(run), style.size);
        }
        if word.ends_with(' ') {
            self.next_joint = Joint::MayBreak;
        }
    }

    /// A formula that is wider than a row is made smaller.
    fn add_formula(&mut self, formula: &Formula, style: TextStyle) {
        let drawing = FormulaDrawing::of(formula, FormulaStyle { is_bold: style.bold, density: Density::Full });
        let size = style.size.min(self.max_width / drawing.width);
        self.add(RowPart::Formula(drawing, size), style.size);
    }

    fn add(&mut self, part: RowPart, font_size: f32) {
        let mut ascent = font_size;
        let mut descent = font_size * (LINE_HEIGHT - 1.0);
        let mut space_after = 0.0;
        match &part {
            RowPart::Text(run) => space_after = run.trailing_space_width(),
            RowPart::Formula(drawing, size) => {
                ascent = ascent.max(drawing.ascent * size);
                descent = descent.max(drawing.descent * size);
            }
            RowPart::Space(_) => {}
        }
        let width = part.width() - space_after;
        self.boxes.push(FlowBox { joint: self.next_joint, width, space_after, ascent, descent });
        self.parts.push(part);
        self.next_joint = Joint::Glued;
    }

    fn into_rows(self) -> Vec<TextRow> {
        let mut parts = self.parts.into_iter();
        let mut rows = Vec::new();
        for broken in flow::break_into_rows(&self.boxes, self.max_width) {
            let mut row =
                TextRow { parts: Vec::new(), width: broken.width, ascent: broken.ascent, descent: broken.descent };
            parts.by_ref().take(broken.boxes.len()).for_each(|part| row.push(part));
            rows.push(row);
        }
        rows
    }
}

/// Turns control characters and unusual spaces into plain spaces. Line breaks and no-break spaces stay.
fn normalize_space(character: char) -> char {
    match character {
        '\n' | NO_BREAK_SPACE => character,
        _ if character.is_control() || character.is_whitespace() => ' ',
        _ => character,
    }
}
