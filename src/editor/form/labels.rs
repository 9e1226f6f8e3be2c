//! The labels of a form's controls, and where they go.

use egui::{Rect, Ui, vec2};

use super::FormField;
use crate::base::t;
use crate::model::{Field, ValueRef};
use crate::ui::theme::{self, CONTROL_HEIGHT, Font, SMALL_GAP};
use crate::ui::{Button, Cut, FittedText, Glyph, layout};

const MIN_WIDTH_FOR_LABEL_BESIDE: f32 = 520.0;
const MAX_LABEL_WIDTH: f32 = 200.0;

/// The label of a tab, or of the button that opens a page. That of a list says how many items it has.
pub fn page_label(field: &Field, value: ValueRef<'_>) -> String {
    match value {
        ValueRef::List(list) => format!("{} ({})", t!(field.label), list.count()),
        _ => t!(field.label),
    }
}

pub(super) fn show_label(ui: &mut Ui, field: &FormField<'_>) {
    ui.label(Font::Bold.text(theme::SMALL, &field.name).color(theme::SOFT_INK));
}

/// Shows a field's label, and its control right under it.
pub(super) fn label_above(ui: &mut Ui, field: &FormField<'_>, add_control: impl FnOnce(&mut Ui)) {
    show_label(ui, field);
    ui.add_space(2.0 - SMALL_GAP);
    add_control(ui);
}

/// Shows a field's label, and a row of controls to its right or, without room for that, under it.
pub(super) fn label_beside(ui: &mut Ui, field: &FormField<'_>, add_controls: impl FnOnce(&mut Ui)) {
    if ui.available_width() < MIN_WIDTH_FOR_LABEL_BESIDE {
        label_above(ui, field, |ui| {
            ui.horizontal_wrapped(add_controls);
        });
        return;
    }
    let mut row = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), CONTROL_HEIGHT));
    let label_width = (row.width() * 0.3).min(MAX_LABEL_WIDTH);
    let label_rect = row.cut_left(label_width, SMALL_GAP);
    FittedText::new(&field.name, Font::Bold, theme::SMALL).color(theme::SOFT_INK).align_left().label(ui, label_rect);

    let mut controls = layout::column(ui, field.spec.key, row);
    controls.horizontal_wrapped(add_controls);
    ui.advance_cursor_after_rect(controls.min_rect().union(label_rect));
}

/// An icon button whose accessible name also says what it acts on, since a form may have several alike.
pub(super) fn icon_button_for(glyph: Glyph, action: String, target: &str) -> Button<'static> {
    let accessible_name = format!("{action}: {target}");
    Button::icon(glyph, action).accessible_name(accessible_name)
}

/// The button that takes a picture, a sound or a file out of a field.
pub(super) fn remove_button(field: &FormField<'_>) -> Button<'static> {
    icon_button_for(Glyph::Cross, t!("remove"), &field.name).flat()
}
