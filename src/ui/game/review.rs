//! How a round went: its stars, and each missed item beside its right answer.

use std::time::Duration;

use egui::{Rect, Ui, vec2};

use crate::base::t;
use crate::media::PackFiles;
use crate::model::{Attempt, Face};
use crate::ui::interaction::{describe, keys};
use crate::ui::paint::{face, glyph};
use crate::ui::theme::{self, Font, SMALL_GAP, Tone};
use crate::ui::{Cut, FittedText, layout, motion};

const FACES: f32 = 56.0;
const HEADING: f32 = 28.0;

/// Three stars across `row`, of which those `earned` pop up as `age` grows.
pub fn stars(ui: &Ui, row: Rect, earned: u8, age: Duration) {
    let side = row.height().min(row.width() / 3.3);
    for index in 0..3 {
        let center = row.center() + vec2((f32::from(index) - 1.0) * side * 1.08, 0.0);
        glyph::star(ui.painter(), center, side * 0.46, false);
        let age = age.saturating_sub(Duration::from_millis(220) * index.into());
        let size = motion::arrive(ui.ctx(), age) + 0.2 * motion::pulse(ui.ctx(), age);
        if index < earned && size > 0.0 {
            glyph::star(ui.painter(), center, side * 0.46 * size, true);
        }
    }
    describe::picture(ui, row, "stars", &t!("stars", count = u32::from(earned)));
}

/// The height in which [`show`] need not scroll.
pub fn height(missed: &[Attempt], narrow: bool) -> f32 {
    let rows: f32 = missed.iter().map(|attempt| row_height(attempt, narrow) + SMALL_GAP).sum();
    if missed.is_empty() { 0.0 } else { HEADING + rows }
}

pub fn show(ui: &mut Ui, mut rect: Rect, missed: &[Attempt], narrow: bool, media: &PackFiles) {
    if missed.is_empty() {
        return;
    }
    FittedText::new(&t!("summary-missed"), Font::Bold, theme::BODY).left().label(ui, rect.cut_top(HEADING - 4.0, 4.0));
    egui::ScrollArea::vertical().min_scrolled_height(theme::LEAST_SCROLLED).show(
        &mut layout::column(ui, "missed", rect),
        |ui| {
            keys::scroll(ui);
            for attempt in missed {
                let (_, place) = ui.allocate_space(vec2(ui.available_width(), row_height(attempt, narrow)));
                row(ui, place, attempt, narrow, media);
            }
        },
    );
}

fn row(ui: &mut Ui, row: Rect, attempt: &Attempt, narrow: bool, media: &PackFiles) {
    ui.painter().rect_filled(row, theme::SMALL_RADIUS, theme::WHITE);
    let mut inner = row.shrink(6.0);
    let note = note(attempt);
    if !note.is_empty() {
        let place = inner.cut_bottom(row_height(attempt, narrow) - FACES - 14.0, 2.0).shrink2(vec2(4.0, 0.0));
        FittedText::new(&note, Font::Text, theme::SMALL).color(theme::SOFT_INK).left().label(ui, place);
    }
    let answer = inner.cut_right(inner.width() * 0.38, SMALL_GAP);
    ui.painter().rect_filled(answer, theme::SMALL_RADIUS, Tone::RIGHT.fill);
    let mut answers = answer.shrink2(vec2(SMALL_GAP, 2.0));
    glyph::verdict(ui.painter(), answers.cut_left(20.0, 4.0).center(), 10.0, true);
    faces(ui, inner.shrink2(vec2(4.0, 0.0)), std::slice::from_ref(&attempt.prompt), media);
    faces(ui, answers, &attempt.expected, media);
}

fn faces(ui: &mut Ui, mut rect: Rect, faces: &[Face], media: &PackFiles) {
    let pictured: Vec<_> = faces.iter().filter(|shown| shown.picture.is_some()).collect();
    let side = (rect.height() * 1.25).min(rect.width() / pictured.len().max(1) as f32);
    for shown in pictured {
        face::paint(ui, rect.cut_left(side, 4.0), &Face { text: String::new(), ..shown.clone() }, theme::INK, media);
    }
    let words: Vec<_> = faces.iter().map(|shown| shown.text.trim()).filter(|text| !text.is_empty()).collect();
    FittedText::new(&words.join(", "), Font::Bold, 18.0).left().label(ui, rect);
}

fn row_height(attempt: &Attempt, narrow: bool) -> f32 {
    let lines = note(attempt).chars().count().div_ceil(if narrow { 42 } else { 110 });
    FACES + 14.0 + 20.0 * lines.min(8) as f32
}

/// What the student answered, and the explanation.
fn note(attempt: &Attempt) -> String {
    let given: Vec<_> = attempt.given.iter().map(Face::words).collect();
    let given = if given.is_empty() { String::new() } else { t!("summary-given", answer = given.join(", ")) };
    format!("{given} {}", attempt.explanation).trim().to_owned()
}
