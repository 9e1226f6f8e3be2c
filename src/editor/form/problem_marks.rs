//! How the editor shows problems: a badge on whatever leads to one, and its message under the control.

use egui::{Color32, Pos2, Rect, Ui};

use super::{Form, FormField};
use crate::base::{PathStep, Severity, t};
use crate::model::Record;
use crate::ui::{Button, Cut, Glyph, theme};

const BADGE_RADIUS: f32 = 9.0;
/// The side of the square that a badge is centred in.
const BADGE_SIZE: f32 = 20.0;
const BADGE_GAP: f32 = 4.0;

pub fn text_color(severity: Severity) -> Color32 {
    match severity {
        Severity::Error => theme::ERROR,
        Severity::Warning => theme::WARNING,
    }
}

pub fn paint_badge(ui: &Ui, center: Pos2, severity: Severity) {
    let color = match severity {
        Severity::Error => theme::ERROR,
        Severity::Warning => theme::AMBER,
    };
    Glyph::Alert.badge(ui.painter(), center, BADGE_RADIUS, color);
}

/// Paints a badge in room taken from the left end of `row`.
pub fn paint_badge_at_left(ui: &Ui, row: &mut Rect, severity: Severity) {
    let rect = row.cut_left(BADGE_SIZE, BADGE_GAP);
    paint_badge(ui, rect.center(), severity);
}

/// Paints a badge in room taken from the right end of `row`.
pub fn paint_badge_at_right(ui: &Ui, row: &mut Rect, severity: Severity) {
    let rect = row.cut_right(BADGE_SIZE, BADGE_GAP);
    paint_badge(ui, rect.center(), severity);
}

impl Form<'_> {
    /// Shows the problems that are exactly at `path`.
    pub(super) fn show_problems_at(&self, ui: &mut Ui, path: &[PathStep]) {
        for problem in self.problems.at(path) {
            show_message(ui, problem.message.to_string(), problem.severity);
        }
    }

    /// Shows a field's problems and, for a value that could not be read, a button that discards it.
    pub(super) fn show_field_problems(&mut self, ui: &mut Ui, record: &dyn Record, field: &FormField<'_>) {
        self.show_problems_at(ui, &field.path);
        self.offer_to_discard_misread(ui, record, field);
    }

    /// The same as [`Form::show_field_problems`], for a row of several controls: each message names its field.
    pub(super) fn show_named_field_problems(&mut self, ui: &mut Ui, record: &dyn Record, field: &FormField<'_>) {
        for problem in self.problems.at(&field.path) {
            show_message(ui, format!("{}: {}", field.name, problem.message), problem.severity);
        }
        self.offer_to_discard_misread(ui, record, field);
    }

    /// A value that could not be read is kept in the record's `extra` until its field is set, even to what it shows.
    fn offer_to_discard_misread(&mut self, ui: &mut Ui, record: &dyn Record, field: &FormField<'_>) {
        if !record.extra().contains_key(field.spec.key) {
            return;
        }
        let Some(shown_value) = field.value.to_input() else { return };
        if Button::new(t!("discard-misread")).small().clicked(ui) {
            self.set(field, shown_value);
        }
    }
}

fn show_message(ui: &mut Ui, message: String, severity: Severity) {
    ui.horizontal_top(|ui| {
        let badge_rect = Rect::from_min_size(ui.cursor().min, egui::Vec2::splat(BADGE_SIZE));
        paint_badge(ui, badge_rect.center(), severity);
        ui.add_space(BADGE_SIZE + BADGE_GAP);
        ui.add(egui::Label::new(theme::note(message).color(text_color(severity))).wrap());
    });
}
