//! Lays words and formulas out together on the screen, all on one baseline.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Align, Color32, Galley, Pos2, Rect, TextFormat, Ui, Vec2, vec2};
use unicode_segmentation::UnicodeSegmentation;

use super::formula as formula_painter;
use crate::base::flow::{self, FlowBox, FlowRow, Joint};
use crate::formula::{self, Density, Piece};
use crate::media::formula::{FormulaDrawing, FormulaStyle};
use crate::ui::theme::Font;

/// The room that a text has, and how it uses it.
#[derive(Clone, Copy)]
pub struct FlowOptions {
    /// A formula that is wider or taller than this is made smaller.
    pub max_size: Vec2,
    pub align: Align,
    pub density: Density,
    /// What does not fit in this many rows gives way to an ellipsis.
    pub max_rows: usize,
}

enum Content {
    Word(Arc<Galley>),
    Formula {
        drawing: Arc<FormulaDrawing>,
        size: f32,
        color: Color32,
    },
    /// Left empty for the caller to fill.
    Room,
}

/// Gathers the stretches of a text, each in its own format, and then lays them out.
pub struct Flow<'a> {
    ui: &'a Ui,
    options: FlowOptions,
    boxes: Vec<FlowBox>,
    /// What each of `boxes` shows, and the number of the stretch that it came from.
    contents: Vec<(Content, usize)>,
    stretch_count: usize,
    next_joint: Joint,
    is_squeezed: bool,
    min_row_height: f32,
    /// The format of the last stretch.
    format: TextFormat,
    /// An empty box with the height of a line in that format, and with the width of its space after it.
    blank: FlowBox,
}

/// A text that is ready to be painted.
pub struct FlowLayout {
    pub size: Vec2,
    pub row_count: usize,
    /// Whether a word had to be broken, or a formula made smaller.
    pub is_squeezed: bool,
    placed: Vec<PlacedContent>,
}

struct PlacedContent {
    content: Content,
    stretch: usize,
    /// From the top left corner of the text.
    rect: Rect,
    baseline: f32,
}

impl<'a> Flow<'a> {
    pub fn new(ui: &'a Ui, options: FlowOptions) -> Self {
        Self {
            ui,
            options,
            boxes: Vec::new(),
            contents: Vec::new(),
            stretch_count: 0,
            next_joint: Joint::MayBreak,
            is_squeezed: false,
            min_row_height: 0.0,
            format: TextFormat::default(),
            blank: FlowBox { joint: Joint::Glued, width: 0.0, space_after: 0.0, ascent: 0.0, descent: 0.0 },
        }
    }

    /// Spaces the rows out, so that what is put in [`Self::add_room`] has this height.
    pub fn with_min_row_height(self, min_row_height: f32) -> Self {
        Self { min_row_height, ..self }
    }

    /// Adds a stretch that is an empty place. Some text, if only an empty one, must have come first to give its height.
    pub fn add_room(&mut self, width: f32) {
        self.add_box(Content::Room, FlowBox { width: width.min(self.options.max_size.x), ..self.blank });
        self.stretch_count += 1;
    }

    pub fn add_text(&mut self, text: &str, format: TextFormat) {
        self.set_format(format);
        for piece in formula::pieces(text) {
            match piece {
                Piece::Words(words) => self.add_words(words),
                Piece::Formula(formula) => {
                    let is_bold = self.format.font_id.family != Font::Text.sized(0.0).family;
                    let style = FormulaStyle { is_bold, density: self.options.density };
                    self.add_formula(FormulaDrawing::of(&formula, style));
                }
            }
        }
        self.stretch_count += 1;
    }

    fn set_format(&mut self, format: TextFormat) {
        self.format = format;
        let letter = self.lay_out_word("x");
        let ascent = baseline_of(&letter);
        let space_after = self.ui.fonts_mut(|fonts| fonts.glyph_width(&self.format.font_id, ' '));
        self.blank = FlowBox { space_after, ascent, descent: letter.size().y - ascent, ..self.blank };
    }

    fn lay_out_word(&self, word: &str) -> Arc<Galley> {
        self.ui.painter().layout_job(LayoutJob::single_section(word.to_owned(), self.format.clone()))
    }

    fn add_words(&mut self, words: &str) {
        for word in words.split_inclusive([' ', '\t', '\n']) {
            let letters = word.trim_end_matches([' ', '\t', '\r', '\n']);
            if !letters.is_empty() || (word.ends_with('\n') && self.next_joint == Joint::NewRow) {
                self.add_word(letters);
            }
            if word.ends_with('\n') {
                self.next_joint = Joint::NewRow;
            } else if letters.len() < word.len() && self.next_joint == Joint::Glued {
                self.next_joint = Joint::MayBreak;
                if let Some(last) = self.boxes.last_mut() {
                    last.space_after = self.blank.space_after;
                }
            }
        }
    }

    /// A word that is wider than a row is added a letter at a time, so that it can break anywhere.
    fn add_word(&mut self, word: &str) {
        let galley = self.lay_out_word(word);
        if galley.size().x > self.options.max_size.x && word.graphemes(true).nth(1).is_some() {
            self.is_squeezed = true;
            word.graphemes(true).for_each(|letter| self.add_word(letter));
            return;
        }
        let width = galley.size().x;
        self.add_box(Content::Word(galley), FlowBox { width, ..self.blank });
    }

    fn add_formula(&mut self, drawing: Arc<FormulaDrawing>) {
        let text_size = self.format.font_id.size;
        let size_that_fits = (self.options.max_size / vec2(drawing.width, drawing.ascent + drawing.descent)).min_elem();
        // Whole sizes keep a window that is being resized from making a texture in each frame.
        let size = text_size.min(size_that_fits.floor().max(1.0));
        self.is_squeezed |= size < text_size;
        let flow_box = FlowBox {
            width: drawing.width * size,
            ascent: self.blank.ascent.max(drawing.ascent * size),
            descent: self.blank.descent.max(drawing.descent * size),
            ..self.blank
        };
        self.add_box(Content::Formula { drawing, size, color: self.format.color }, flow_box);
    }

    fn add_box(&mut self, content: Content, flow_box: FlowBox) {
        let padding = (self.min_row_height - self.blank.ascent - self.blank.descent).max(0.0) / 2.0;
        let ascent = flow_box.ascent.max(self.blank.ascent + padding);
        let descent = flow_box.descent.max(self.blank.descent + padding);
        self.boxes.push(FlowBox { joint: self.next_joint, space_after: 0.0, ascent, descent, ..flow_box });
        self.contents.push((content, self.stretch_count));
        self.next_joint = Joint::Glued;
    }

    /// Drops the boxes after the last row that is allowed, and ends that row in an ellipsis.
    fn cut_short(&mut self, last_row: &FlowRow) {
        let ellipsis_width = self.lay_out_word("…").size().x;
        let in_row = &self.boxes[last_row.boxes.clone()];
        let kept_count = flow::break_into_rows(in_row, self.options.max_size.x - ellipsis_width)[0].boxes.end;
        self.boxes.truncate(last_row.boxes.start + kept_count);
        self.contents.truncate(self.boxes.len());
        if let Some(last) = self.boxes.last_mut() {
            last.space_after = 0.0;
        }
        self.next_joint = Joint::Glued;
        self.add_word("…");
    }

    pub fn lay_out(mut self) -> FlowLayout {
        let mut rows = flow::break_into_rows(&self.boxes, self.options.max_size.x);
        if rows.len() > self.options.max_rows {
            self.cut_short(&rows[self.options.max_rows - 1]);
            rows = flow::break_into_rows(&self.boxes, self.options.max_size.x);
            rows.truncate(self.options.max_rows);
        }
        let width = rows.iter().map(|row| row.width).fold(0.0, f32::max);
        let mut contents = self.contents.into_iter();
        let mut placed = Vec::new();
        let mut top = 0.0;
        for row in &rows {
            let mut left = (width - row.width) * self.options.align.to_factor();
            let baseline = (top + row.ascent).round();
            for (flow_box, (content, stretch)) in self.boxes[row.boxes.clone()].iter().zip(&mut contents) {
                let rect = Rect::from_x_y_ranges(left..=left + flow_box.width, top..=top + row.height());
                placed.push(PlacedContent { content, stretch, rect, baseline });
                left += flow_box.width + flow_box.space_after;
            }
            top += row.height();
        }
        FlowLayout { size: vec2(width, top), row_count: rows.len(), is_squeezed: self.is_squeezed, placed }
    }
}

fn baseline_of(word: &Galley) -> f32 {
    let first_row = &word.rows[0];
    first_row.pos.y + first_row.glyphs.first().map_or(0.0, |glyph| glyph.pos.y)
}

impl FlowLayout {
    pub fn paint(&self, ui: &Ui, top_left: Pos2) {
        for placed in &self.placed {
            let origin = top_left + vec2(placed.rect.left(), placed.baseline);
            match &placed.content {
                Content::Word(galley) => {
                    let corner = origin - vec2(0.0, baseline_of(galley));
                    ui.painter().galley(corner, Arc::clone(galley), Color32::PLACEHOLDER);
                }
                Content::Formula { drawing, size, color } => formula_painter::paint(ui, drawing, origin, *size, *color),
                Content::Room => {}
            }
        }
    }

    /// The smallest rectangle around the stretch that was added as number `stretch`, from the text's top left corner.
    pub fn rect_of_stretch(&self, stretch: usize) -> Rect {
        let first = self.placed.partition_point(|placed| placed.stretch < stretch);
        let in_stretch = self.placed[first..].iter().take_while(|placed| placed.stretch == stretch);
        in_stretch.fold(Rect::NOTHING, |rect, placed| rect.union(placed.rect))
    }
}
