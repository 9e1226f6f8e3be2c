//! Questions, with their options or a line to write on.

use std::sync::Arc;

use egui::{Pos2, Vec2, pos2, vec2};

use super::{Worksheet, grid_offset};
use crate::base::t;
use crate::formula;
use crate::media::picture;
use crate::model::option_references::OptionLabels;
use crate::model::question::AnswerStyle;
use crate::model::{Picture, Question};
use crate::print::strip::{Pen, Strip, rect_at};
use crate::print::text::{self, TextStyle};
use crate::rules::asked_question::AskedQuestion;

/// The width kept for an option's letter.
const LETTER_WIDTH: f32 = 20.0;
const PICTURE_SIZE: Vec2 = vec2(130.0, 92.0);
const STRIP_PICTURE_SIZE: Vec2 = vec2(210.0, 56.0);
const MAX_ANSWER_LINE_WIDTH: f32 = 340.0;
const COLUMN_GAP: f32 = 16.0;
const MAX_COMPACT_COLUMNS: usize = 4;
const NO_TIME_LIMIT: i32 = 0;

impl Worksheet<'_> {
    pub(super) fn add_quiz(&mut self, questions: &[Arc<Question>]) {
        let last_number = format!("{}.", self.exercise_count + questions.len());
        let indent = text::width(&last_number, TextStyle::STRONG) + 8.0;
        let column_width = (self.width - COLUMN_GAP) / 2.0;
        let mut has_free_column = false;
        for question in self.in_version_order(questions) {
            let asked = AskedQuestion::new(Arc::clone(question), NO_TIME_LIMIT, &mut self.rng);
            let number = self.next_exercise_number();
            self.answers.push(format!("{number} {}", answer_text(&asked)));
            let is_in_column = self.is_compact && is_short(&asked, column_width - indent);
            let strip =
                self.question_strip(&number, &asked, indent, if is_in_column { column_width } else { self.width });
            match self.strips.last_mut().filter(|_| is_in_column && has_free_column) {
                Some(left) => {
                    left.place_beside(strip, column_width + COLUMN_GAP);
                    has_free_column = false;
                }
                None => {
                    self.strips.push(strip);
                    has_free_column = is_in_column;
                }
            }
        }
    }

    /// The number is at the left edge, the question's picture is at the right one, and all else starts at `indent`.
    fn question_strip(&self, number: &str, asked: &AskedQuestion, indent: f32, width: f32) -> Strip {
        let question = &asked.question;
        let mut strip = Strip::default();
        let full_width = width - indent;
        let mut text_width = full_width;
        let mut picture_bottom = 0.0;
        let pictures: Vec<&Picture> = question.pictures().collect();
        if let [picture] = pictures[..] {
            let size = if self.is_strip(picture) { STRIP_PICTURE_SIZE } else { PICTURE_SIZE * self.picture_scale() };
            let picture_rect = rect_at(width - size.x, 0.0, size.x, size.y);
            strip.draw_picture(picture_rect, picture, self.media);
            text_width -= size.x + 10.0;
            picture_bottom = size.y + 4.0;
        }

        let number_top = text::first_baseline_drop(&question.text, TextStyle::STRONG, text_width);
        strip.draw_text(pos2(0.0, number_top), number, TextStyle::STRONG);
        let mut y = strip.draw_wrapped_text(pos2(indent, 0.0), text_width, &question.text, TextStyle::STRONG);
        for hint in hints(question) {
            y += strip.draw_wrapped_text(pos2(indent, y), text_width, &hint, TextStyle::NOTE);
        }
        y += 4.0;
        if pictures.len() > 1 {
            let step = full_width / pictures.len() as f32;
            for (index, picture) in pictures.iter().enumerate() {
                strip.draw_picture(
                    rect_at(indent + index as f32 * step, y, step - 8.0, PICTURE_SIZE.y),
                    picture,
                    self.media,
                );
            }
            y += PICTURE_SIZE.y + 6.0;
        }

        if question.style == AnswerStyle::Typed {
            y += 22.0;
            strip.draw_horizontal_line(indent, indent + text_width.min(MAX_ANSWER_LINE_WIDTH), y, Pen::THIN);
        } else if asked.options.iter().any(|option| option.picture.is_some()) {
            y = self.draw_picture_options(&mut strip, pos2(indent, y.max(picture_bottom)), full_width, asked);
        } else {
            let most_columns = if self.is_compact { MAX_COMPACT_COLUMNS } else { 2 };
            let columns = option_columns(asked, text_width, most_columns);
            y = draw_text_options(&mut strip, pos2(indent, y), text_width, columns, asked);
        }
        strip.height = y.max(picture_bottom) + if self.is_compact { 7.0 } else { 14.0 };
        strip
    }

    fn is_strip(&self, picture: &Picture) -> bool {
        let Some(blob) = self.media.get(&picture.file) else { return false };
        let Ok(bytes) = blob.bytes() else { return false };
        picture::aspect(&bytes).is_ok_and(|aspect| aspect >= picture::STRIP_ASPECT)
    }

    /// Draws the options as a grid of boxes, and returns the y coordinate under them.
    fn draw_picture_options(&self, strip: &mut Strip, top_left: Pos2, width: f32, asked: &AskedQuestion) -> f32 {
        let options = &asked.options;
        let grid = rect_at(top_left.x, top_left.y, width, 0.0);
        let columns = if options.len() > 4 { 3 } else { 4 };
        let step = vec2(grid.width() / columns as f32, 100.0);
        for (position, option) in options.iter().enumerate() {
            let corner = grid.min + grid_offset(position, columns, step);
            let cell = rect_at(corner.x, corner.y, step.x - 8.0, step.y - 8.0);
            strip.draw_rect(cell, Pen::THIN);
            strip.draw_text(corner + vec2(4.0, 2.0), &option_label(asked, position), TextStyle::STRONG);
            strip.draw_face(cell.shrink2(vec2(17.0, 5.0)), &option.face(), 12.0, self.media);
        }
        let height = options.len().div_ceil(columns) as f32 * step.y - 4.0;
        top_left.y + height
    }
}

/// Whether the question takes two rows at most in a column this wide, and its options fit there in pairs.
fn is_short(asked: &AskedQuestion, width: f32) -> bool {
    let question = &asked.question;
    let has_pictures = question.picture.is_some() || asked.options.iter().any(|option| option.picture.is_some());
    !has_pictures
        && text::wrap(&question.text, TextStyle::STRONG, width).len() <= 2
        && option_columns(asked, width, 2) == 2
}

/// How many options fit side by side: `most`, two or one.
fn option_columns(asked: &AskedQuestion, width: f32, most: usize) -> usize {
    let widest = asked.options.iter().map(|option| text::width(&option.text, TextStyle::BODY)).fold(0.0, f32::max);
    let fits = |columns: &usize| widest < width / *columns as f32 - LETTER_WIDTH - 10.0;
    [most, 2].into_iter().find(fits).unwrap_or(1)
}

/// Returns the y coordinate under the options.
fn draw_text_options(strip: &mut Strip, top_left: Pos2, width: f32, columns: usize, asked: &AskedQuestion) -> f32 {
    let options = &asked.options;
    let column_width = width / columns as f32;

    let mut y = top_left.y;
    for (row, row_options) in options.chunks(columns).enumerate() {
        let text_width = column_width - LETTER_WIDTH;
        let drop_of = |text: &str| text::first_baseline_drop(text, TextStyle::BODY, text_width);
        let row_drop = row_options.iter().map(|option| drop_of(&option.text)).fold(0.0, f32::max);
        let mut row_height = 0.0_f32;
        for (column, option) in row_options.iter().enumerate() {
            let left = top_left.x + column as f32 * column_width;
            strip.draw_text(pos2(left, y + row_drop), &option_label(asked, row * columns + column), TextStyle::STRONG);
            let gap_above = row_drop - drop_of(&option.text);
            let text_corner = pos2(left + LETTER_WIDTH, y + gap_above);
            let height = strip.draw_wrapped_text(text_corner, text_width, &option.text, TextStyle::BODY);
            row_height = row_height.max(gap_above + height);
        }
        y += row_height + if row_drop > 0.0 { text::GAP_UNDER_FORMULAS } else { 3.0 };
    }
    y
}

/// "a)" for position 0, or "1)" when an option calls the others by their numbers.
fn option_label(asked: &AskedQuestion, position: usize) -> String {
    format!("{})", asked.labels.unwrap_or(OptionLabels::Letters).label(position))
}

/// What the student needs to be told on paper, and would see for themselves on the screen.
fn hints(question: &Question) -> Vec<String> {
    let mut hints = Vec::new();
    let is_only_sound = question.sound.is_some() && question.prompt().is_blank();
    if is_only_sound {
        hints.push(t!("print-listen"));
    }
    if question.needs_all_right_options() {
        hints.push(t!("print-mark-all"));
    }
    hints
}

/// The right options with their letters, or the accepted typed answers, for the answer key.
fn answer_text(asked: &AskedQuestion) -> String {
    let question = &asked.question;
    let mut answers = Vec::new();
    for (position, option) in asked.options.iter().enumerate() {
        if option.right {
            answers.push(format!("{} {}", option_label(asked, position), option.face().words()));
        }
    }
    answers.extend(question.answers.iter().map(|answer| formula::typeset_if_number(answer).into_owned()));
    let separator = if question.needs_all_right_options() { " + " } else { " / " };
    let answers = answers.join(separator);
    match question.tolerance {
        Some(tolerance) if tolerance > 0.0 => format!("{answers} ± {tolerance}"),
        _ => answers,
    }
}
