//! How a round went: its stars, and each missed item beside its right answer.

use std::slice;
use std::time::Duration;

use egui::{Rect, ScrollArea, Ui, vec2};

use crate::base::t;
use crate::formula;
use crate::media::PackFiles;
use crate::model::{Attempt, Face};
use crate::ui::interaction::{describe, keys};
use crate::ui::paint::{face, glyph};
use crate::ui::theme::{self, Font, SMALL_GAP, Tone};
use crate::ui::{Cut, FittedText, layout, motion};

/// How long after one star the next pops up.
const STAR_DELAY: Duration = Duration::from_millis(220);

const HEADING_HEIGHT: f32 = 28.0;
/// The height of a row that has only the prompt and the right answer, with its margins.
const BARE_ROW_HEIGHT: f32 = 70.0;
const NOTE_LINE_HEIGHT: f32 = 20.0;
const MAX_NOTE_LINES: usize = 8;

/// Shows three stars across `row`, of which those `earned` pop up one after another as `age` grows.
pub fn show_stars(ui: &Ui, row: Rect, earned: u8, age: Duration) {
    let side = row.height().min(row.width() / 3.3);
    let radius = side * 0.46;
    for index in 0..3 {
        let steps_from_middle = f32::from(index) - 1.0;
        let center = row.center() + vec2(steps_from_middle * side * 1.08, 0.0);
        glyph::star(ui.painter(), center, radius, false);

        let star_age = age.saturating_sub(STAR_DELAY * u32::from(index));
        let scale = motion::ease_out(ui.ctx(), star_age) + 0.2 * motion::pulse(ui.ctx(), star_age);
        if index < earned && scale > 0.0 {
            glyph::star(ui.painter(), center, radius * scale, true);
        }
    }
    describe::picture(ui, row, "stars", &t!("stars", count = u32::from(earned)));
}

/// The height in which [`show`] need not scroll.
pub fn missed_height(missed: &[Attempt], is_narrow: bool) -> f32 {
    if missed.is_empty() {
        return 0.0;
    }
    let rows_height: f32 = missed.iter().map(|attempt| row_height(attempt, is_narrow) + SMALL_GAP).sum();
    HEADING_HEIGHT + rows_height
}

/// Shows the missed items as a scrolling list under a heading.
pub fn show_missed(ui: &mut Ui, mut rect: Rect, missed: &[Attempt], is_narrow: bool, media: &PackFiles) {
    if missed.is_empty() {
        return;
    }
    let heading_rect = rect.cut_top(HEADING_HEIGHT - 4.0, 4.0);
    FittedText::new(&t!("summary-missed"), Font::Bold, theme::BODY).align_left().label(ui, heading_rect);

    let mut list_ui = layout::column(ui, "missed", rect);
    ScrollArea::vertical().min_scrolled_height(theme::MIN_SCROLL_HEIGHT).show(&mut list_ui, |ui| {
        keys::scroll(ui);
        for attempt in missed {
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), row_height(attempt, is_narrow)));
            show_row(ui, row, attempt, is_narrow, media);
        }
    });
}

/// Shows the prompt on the left, the right answer on the right, and the note under both.
fn show_row(ui: &mut Ui, row: Rect, attempt: &Attempt, is_narrow: bool, media: &PackFiles) {
    ui.painter().rect_filled(row, theme::SMALL_RADIUS, theme::WHITE);
    let mut inner = row.shrink(6.0);
    let note = note_text(attempt);
    if !note.is_empty() {
        let note_rect = inner.cut_bottom(note_height(&note, is_narrow), 2.0).shrink2(vec2(4.0, 0.0));
        FittedText::new(&note, Font::Text, theme::SMALL).color(theme::SOFT_INK).align_left().label(ui, note_rect);
    }

    let answer_box = inner.cut_right(inner.width() * 0.38, SMALL_GAP);
    ui.painter().rect_filled(answer_box, theme::SMALL_RADIUS, Tone::RIGHT.fill);
    let mut answer_rect = answer_box.shrink2(vec2(SMALL_GAP, 2.0));
    let mark_rect = answer_rect.cut_left(20.0, 4.0);
    glyph::verdict(ui.painter(), mark_rect.center(), 10.0, true);

    show_faces(ui, inner.shrink2(vec2(4.0, 0.0)), slice::from_ref(&attempt.prompt), media);
    show_faces(ui, answer_rect, &as_shown(&attempt.expected, attempt), media);
}

/// The answers with their fractions and powers typeset, if the prompt shows that they are maths and not dates.
fn as_shown(answers: &[Face], attempt: &Attempt) -> Vec<Face> {
    let mut answers = answers.to_vec();
    if formula::has_formula(&attempt.prompt.text) || face::is_arithmetic(&attempt.prompt.text) {
        for answer in &mut answers {
            answer.text = formula::typeset_if_number(&answer.text).into_owned();
        }
    }
    answers
}

/// Shows the pictures of `faces` side by side, and then their texts as one list.
fn show_faces(ui: &mut Ui, mut rect: Rect, faces: &[Face], media: &PackFiles) {
    let with_pictures: Vec<&Face> = faces.iter().filter(|face| face.picture.is_some()).collect();
    let picture_width = (rect.height() * 1.25).min(rect.width() / with_pictures.len().max(1) as f32);
    for face_with_picture in with_pictures {
        let picture_only = Face { text: String::new(), ..face_with_picture.clone() };
        let picture_rect = rect.cut_left(picture_width, 4.0);
        face::paint(ui, picture_rect, &picture_only, theme::INK, media);
    }
    let texts: Vec<&str> = faces.iter().map(|face| face.text.trim()).filter(|text| !text.is_empty()).collect();
    FittedText::new(&texts.join(", "), Font::Bold, 18.0).align_left().label(ui, rect);
}

fn row_height(attempt: &Attempt, is_narrow: bool) -> f32 {
    BARE_ROW_HEIGHT + note_height(&note_text(attempt), is_narrow)
}

/// Estimates the height of a note from its length, so that the list can be measured without laying text out.
fn note_height(note: &str, is_narrow: bool) -> f32 {
    let chars_per_line = if is_narrow { 42 } else { 110 };
    let line_count = formula::shown_length(note).div_ceil(chars_per_line);
    let line_height = if formula::has_formula(note) { NOTE_LINE_HEIGHT + 6.0 } else { NOTE_LINE_HEIGHT };
    line_height * line_count.min(MAX_NOTE_LINES) as f32
}

/// What the student answered, followed by the explanation.
fn note_text(attempt: &Attempt) -> String {
    if attempt.given.is_empty() {
        return attempt.explanation.trim().to_owned();
    }
    let answers: Vec<String> = as_shown(&attempt.given, attempt).iter().map(Face::words).collect();
    let given = t!("summary-given", answer = answers.join(", "));
    format!("{given} {}", attempt.explanation).trim().to_owned()
}
