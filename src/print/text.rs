//! Measures text and breaks it into rows.

use std::mem;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::shaping::{TextRun, shape_word};

/// The height of a row, in ems.
const LINE_HEIGHT: f32 = 1.36;
/// About how wide a space is, in ems. One at the end of a row may stick out.
const SPACE_WIDTH: f32 = 0.26;
const NO_BREAK_SPACE: char = '\u{a0}';
const CLOSING_PUNCTUATION: &str = ",.;:!?)»”";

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

/// One line of wrapped text.
#[derive(Clone, Debug)]
pub struct TextRow {
    pub runs: Vec<TextRun>,
    /// Its width without the space at its end.
    pub width: f32,
    /// The size of its largest letters.
    pub font_size: f32,
}

impl TextRow {
    fn empty(font_size: f32) -> Self {
        Self { runs: Vec::new(), width: 0.0, font_size }
    }

    pub fn height(&self) -> f32 {
        self.font_size * LINE_HEIGHT
    }

    fn push(&mut self, run: TextRun) {
        self.width = total_width(&self.runs) + run.width - run.trailing_space_width();
        self.font_size = self.font_size.max(run.style.size);
        match self.runs.last_mut() {
            Some(last) if last.can_join(&run) => last.append(run),
            _ => self.runs.push(run),
        }
    }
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
    let first_font_size = spans.first().map_or(0.0, |(_, style)| style.size);
    let mut wrapper = RowWrapper::new(max_width, first_font_size);
    for (text, style) in spans {
        let text: String = text.as_ref().nfc().map(normalize_space).collect();
        for (index, line) in text.split('\n').enumerate() {
            if index > 0 {
                wrapper.break_row();
            }
            for word in line.split_inclusive(' ') {
                wrapper.add_word(word, *style);
            }
        }
    }
    wrapper.into_rows()
}

/// Fills rows word by word.
struct RowWrapper {
    max_width: f32,
    /// The font size of a row that has nothing larger in it.
    min_font_size: f32,
    finished_rows: Vec<TextRow>,
    row: TextRow,
}

impl RowWrapper {
    fn new(max_width: f32, min_font_size: f32) -> Self {
        Self { max_width, min_font_size, finished_rows: Vec::new(), row: TextRow::empty(min_font_size) }
    }

    /// `word` includes the space after it, if there is one.
    fn add_word(&mut self, word: &str, style: TextStyle) {
        let runs = shape_word(word, style);
        let is_wider_than_row = total_width(&runs) > self.max_width + style.size / 3.0;
        let unbreakable_parts = if is_wider_than_row {
            word.graphemes(true).map(|grapheme| shape_word(grapheme, style)).collect()
        } else {
            vec![runs]
        };
        // Punctuation after a change of style arrives as a word of its own, and must stay with the one before it.
        let may_start_row = !is_closing_punctuation(word);
        for part in unbreakable_parts {
            if may_start_row && self.overflows_with(&part, style) {
                self.break_row();
            }
            for run in part {
                self.row.push(run);
            }
        }
    }

    fn overflows_with(&self, runs: &[TextRun], style: TextStyle) -> bool {
        if self.row.runs.is_empty() {
            return false;
        }
        let ends_in_space = runs.last().is_some_and(|run| run.text.ends_with(' '));
        let trailing_space = if ends_in_space { SPACE_WIDTH * style.size } else { 0.0 };
        total_width(&self.row.runs) + total_width(runs) - trailing_space > self.max_width
    }

    fn break_row(&mut self) {
        let finished = mem::replace(&mut self.row, TextRow::empty(self.min_font_size));
        self.finished_rows.push(finished);
    }

    fn into_rows(mut self) -> Vec<TextRow> {
        self.finished_rows.push(self.row);
        self.finished_rows
    }
}

fn total_width(runs: &[TextRun]) -> f32 {
    runs.iter().map(|run| run.width).sum()
}

/// Turns control characters and unusual spaces into plain spaces. Line breaks and no-break spaces stay.
fn normalize_space(character: char) -> char {
    match character {
        '\n' | NO_BREAK_SPACE => character,
        _ if character.is_control() || character.is_whitespace() => ' ',
        _ => character,
    }
}

/// A long string of signs does not count, since it has to wrap somewhere.
fn is_closing_punctuation(word: &str) -> bool {
    word.len() < 4 && word.trim_end().chars().all(|character| CLOSING_PUNCTUATION.contains(character))
}
