//! The control for a day, which is picked from a month's grid.

use chrono::{Datelike, Days, Months, NaiveDate, Weekday};
use egui::{Id, Ui, vec2};

use super::labels::remove_button;
use super::{Form, FormField};
use crate::base::{calendar, t, text};
use crate::model::FieldInput;
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::theme::{self, CONTROL_HEIGHT, Font, Tone};
use crate::ui::{Button, Cut, FittedText, Glyph};

const DIALOG_WIDTH: f32 = 340.0;
/// The most weeks that a month touches. All are shown, so that the dialog keeps its height.
const WEEKS_SHOWN: u64 = 6;

impl Form<'_> {
    pub(super) fn show_date(&mut self, ui: &mut Ui, field: &FormField<'_>, stored: &str) {
        let chosen = calendar::parse_day(stored);
        let label = chosen.map_or_else(|| t!("date-choose"), calendar::day_with_year);
        let id = Id::unique(&field.path);
        // The dialog is open for as long as egui's memory holds a day of the month that it shows.
        let mut shown_month = ui.data_mut(|data| data.remove_temp::<NaiveDate>(id));
        if Button::new(&label).emoji("📅").accessible_name(format!("{}: {label}", field.name)).small().clicked(ui) {
            shown_month = Some(chosen.unwrap_or_else(calendar::today));
        }
        if !stored.is_empty() && remove_button(field).clicked(ui) {
            self.set(field, FieldInput::Text(String::new()));
        }
        let Some(mut month) = shown_month else { return };
        match show_dialog(ui, &field.name, &mut month, chosen) {
            DialogOutcome::Waiting => {
                ui.data_mut(|data| data.insert_temp(id, month));
            }
            DialogOutcome::Chose(day) => self.set(field, FieldInput::Text(day.to_string())),
            DialogOutcome::Cancelled => {}
        }
    }
}

fn show_dialog(ui: &Ui, title: &str, month: &mut NaiveDate, chosen: Option<NaiveDate>) -> DialogOutcome<NaiveDate> {
    let mut outcome = DialogOutcome::Waiting;
    let state = dialog::show(ui.ctx(), title, DIALOG_WIDTH, |ui| {
        show_month_row(ui, month);
        if let Some(day) = show_days(ui, *month, chosen) {
            outcome = DialogOutcome::Chose(day);
        }
        dialog::buttons(ui, |ui| {
            if Button::new(t!("cancel")).clicked(ui) {
                outcome = DialogOutcome::Cancelled;
            }
        });
    });
    if state.is_closed() { DialogOutcome::Cancelled } else { outcome }
}

fn show_month_row(ui: &mut Ui, month: &mut NaiveDate) {
    let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), CONTROL_HEIGHT));
    if Button::icon(Glyph::Back, t!("month-before")).small().show_at_left(ui, &mut row).clicked() {
        *month = *month - Months::new(1);
    }
    if Button::icon(Glyph::Forward, t!("month-after")).small().show_at_right(ui, &mut row).clicked() {
        *month = *month + Months::new(1);
    }
    let name = format!("{} {}", text::capitalize(&calendar::month_name(*month)), month.year());
    FittedText::new(&name, Font::Bold, theme::BODY).label(ui, row);
}

/// Returns the day that was pressed.
fn show_days(ui: &mut Ui, month: NaiveDate, chosen: Option<NaiveDate>) -> Option<NaiveDate> {
    let first_monday = month.with_day(1)?.week(Weekday::Mon).first_day();
    let cell_width = ui.available_width() / 7.0;
    let (_, mut area) =
        ui.allocate_space(vec2(ui.available_width(), (WEEKS_SHOWN + 1) as f32 * (CONTROL_HEIGHT + 2.0)));
    let mut names_row = area.cut_top(CONTROL_HEIGHT, 0.0);
    for day in first_monday.iter_days().take(7) {
        let name: String = calendar::weekday_name(day).chars().take(2).collect();
        FittedText::new(&name, Font::Bold, theme::SMALL)
            .color(theme::SOFT_INK)
            .paint(ui, names_row.cut_left(cell_width, 0.0));
    }
    let today = calendar::today();
    let mut pressed = None;
    for week in 0..WEEKS_SHOWN {
        let mut row = area.cut_top(CONTROL_HEIGHT, 2.0);
        for day in (first_monday + Days::new(7 * week)).iter_days().take(7) {
            let rect = row.cut_left(cell_width - 2.0, 2.0);
            if day.month() != month.month() {
                continue;
            }
            let tone = if day == today { Tone::ICE } else { Tone::PAPER };
            let button =
                Button::new(day.day().to_string()).accessible_name(calendar::day_in_words(day)).small().tone(tone);
            if button.selected(chosen == Some(day)).show_at(ui, rect).clicked() {
                pressed = Some(day);
            }
        }
    }
    pressed
}
