//! The end of a round: stars, what was missed, and what to do next.

use std::time::Duration;

use egui::{Rect, Ui, vec2};

use super::Event;
use crate::base::t;
use crate::media::MediaStore;
use crate::model::{Attempt, Face};
use crate::rules::Summary;
use crate::rules::quiz::SETTLE;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TARGET, Tone};
use crate::ui::{Button, Cut, Fit, Glyph, Status, confetti, face, glyph, keys, layout, motion, tile};

pub struct Ending<'a> {
    pub summary: &'a Summary,
    pub status: Status,
    pub age: Duration,
    pub media: &'a MediaStore,
    pub live: bool,
}

impl Ending<'_> {
    pub fn show(&self, ui: &mut Ui, area: Rect) -> Option<Event> {
        let missed: Vec<_> = self.summary.missed().collect();
        let narrow = layout::is_narrow(area);
        let buttons_height = if narrow && !missed.is_empty() { 2.0 * TARGET + SMALL_GAP } else { TARGET };
        let head_height = if missed.is_empty() { 250.0 } else { 160.0 };
        let list_height: f32 = missed.iter().map(|attempt| row_height(attempt, narrow) + SMALL_GAP).sum();
        let wanted =
            head_height + buttons_height + 4.0 * GAP + if missed.is_empty() { 0.0 } else { list_height + 28.0 };
        let sheet = area.at_most(if missed.is_empty() { 560.0 } else { 820.0 }, wanted);
        tile::sheet(ui, sheet, theme::PARCHMENT);
        let mut inner = sheet.shrink(GAP);
        self.head(ui, inner.cut_top(head_height, SMALL_GAP));
        let event = self.buttons(ui, inner.cut_bottom(buttons_height, GAP), &missed);
        if !missed.is_empty() {
            Fit::new(&t!("summary-missed"), Font::Bold, theme::BODY).left().label(ui, inner.cut_top(24.0, 4.0));
            egui::ScrollArea::vertical().min_scrolled_height(0.0).show(
                &mut layout::column(ui, "missed", inner),
                |ui| {
                    for attempt in &missed {
                        let (_, row) = ui.allocate_space(vec2(ui.available_width(), row_height(attempt, narrow)));
                        self.row(ui, row, attempt, narrow);
                    }
                },
            );
        }
        if self.summary.stars() >= 2 {
            confetti::paint(ui, ui.clip_rect(), self.age);
        }
        event.filter(|_| self.age >= SETTLE)
    }

    fn head(&self, ui: &mut Ui, mut rect: Rect) {
        let (summary, stars) = (self.summary, self.summary.stars());
        let row = rect.cut_top(rect.height() * 0.5, 0.0);
        let side = row.height().min(row.width() / 3.3);
        for index in 0..3 {
            let center = row.center() + vec2((f32::from(index) - 1.0) * side * 1.08, 0.0);
            glyph::star(ui.painter(), center, side * 0.46, false);
            let age = self.age.saturating_sub(Duration::from_millis(220) * index.into());
            let size = motion::arrive(ui.ctx(), age) + 0.2 * motion::pulse(ui.ctx(), age);
            if index < stars && size > 0.0 {
                glyph::star(ui.painter(), center, side * 0.46 * size, true);
            }
        }
        let response = ui.interact(row, ui.make_persistent_id("stars"), egui::Sense::hover());
        response
            .widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, t!("stars", count = u32::from(stars))));
        let headline = match stars {
            _ if summary.graded() == 0 => t!("summary-seen"),
            3 => t!("summary-three"),
            2 => t!("summary-two"),
            _ => t!("summary-few"),
        };
        Fit::new(&headline, Font::Title, theme::DISPLAY).label(ui, rect.cut_top(rect.height() * 0.6, 0.0));
        if summary.graded() > 0 {
            let points = (self.status.score as f32 * motion::progress(ui.ctx(), self.age, 0.8)).round() as u32;
            let right = t!("summary-right", right = summary.right(), total = summary.graded());
            Fit::new(&format!("{right} · {}", t!("points", count = points)), Font::Bold, theme::LARGE).label(ui, rect);
        }
    }

    fn buttons(&self, ui: &mut Ui, mut bar: Rect, missed: &[&Attempt]) -> Option<Event> {
        let mut event = None;
        if !missed.is_empty() {
            let place = if bar.height() > TARGET {
                bar.cut_top(TARGET, SMALL_GAP)
            } else {
                bar.cut_left(bar.width() * 0.4, GAP)
            };
            if Button::new(t!("summary-practise")).tone(Tone::BLUE).at(ui, place).clicked() {
                event = Some(Event::Again(missed.iter().map(|attempt| attempt.item.clone()).collect()));
            }
        }
        let again = if self.live { bar.cut_left((bar.width() - GAP) / 2.0, GAP) } else { bar };
        if Button::new(t!("summary-again")).glyph(Glyph::Undo).at(ui, again).clicked() {
            event = Some(Event::Again(Vec::new()));
        }
        let done = Button::new(t!("summary-done")).glyph(Glyph::Check).primary();
        if self.live && (done.at(ui, bar).clicked() || keys::go_on(ui) || keys::back(ui)) {
            event = Some(Event::Leave);
        }
        event
    }

    fn row(&self, ui: &mut Ui, row: Rect, attempt: &Attempt, narrow: bool) {
        ui.painter().rect_filled(row, theme::SMALL_RADIUS, theme::WHITE);
        let mut inner = row.shrink(6.0);
        let note = note(attempt);
        if !note.is_empty() {
            let place = inner.cut_bottom(row_height(attempt, narrow) - FACES - 14.0, 2.0).shrink2(vec2(4.0, 0.0));
            Fit::new(&note, Font::Text, theme::SMALL).color(theme::SOFT_INK).left().label(ui, place);
        }
        let answer = inner.cut_right(inner.width() * 0.38, SMALL_GAP);
        ui.painter().rect_filled(answer, theme::SMALL_RADIUS, Tone::RIGHT.fill);
        let mut answers = answer.shrink2(vec2(SMALL_GAP, 2.0));
        glyph::verdict(ui.painter(), answers.cut_left(20.0, 4.0).center(), 10.0, true);
        self.faces(ui, inner.shrink2(vec2(4.0, 0.0)), std::slice::from_ref(&attempt.prompt));
        self.faces(ui, answers, &attempt.expected);
    }

    fn faces(&self, ui: &mut Ui, mut rect: Rect, faces: &[Face]) {
        let pictured: Vec<_> = faces.iter().filter(|shown| shown.picture.is_some()).collect();
        let side = (rect.height() * 1.25).min(rect.width() / pictured.len().max(1) as f32);
        for shown in pictured {
            face::paint(
                ui,
                rect.cut_left(side, 4.0),
                &Face { text: String::new(), ..shown.clone() },
                theme::INK,
                self.media,
            );
        }
        let words: Vec<_> = faces.iter().map(|shown| shown.text.trim()).filter(|text| !text.is_empty()).collect();
        Fit::new(&words.join(", "), Font::Bold, 18.0).left().label(ui, rect);
    }
}

const FACES: f32 = 56.0;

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
