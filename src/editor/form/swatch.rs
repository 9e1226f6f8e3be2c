//! The controls for an icon, a colour and a palette of colours.

use egui::{Id, Popup, Rect, Ui, Vec2, vec2};

use super::labels::show_label;
use super::{Form, FormField};
use crate::model::check::parse_color;
use crate::model::{Control, FieldInput, ValueRef};
use crate::ui::theme::{self, CONTROL_HEIGHT, Font, SMALL_GAP, Tone};
use crate::ui::{FittedText, Glyph, Tile};

const SWATCH_WIDTH: f32 = 64.0;
const COLORS_PER_MENU_ROW: usize = 6;
/// A file may list any number of colours. The rest appear as these are turned off.
const MAX_CUSTOM_COLORS_SHOWN: usize = 40;

impl Form<'_> {
    /// Shows icons and colours side by side, each after its label.
    pub(super) fn show_swatch_row(&mut self, ui: &mut Ui, fields: &[FormField<'_>]) {
        ui.horizontal(|ui| {
            for field in fields {
                show_label(ui, field);
                let (_, rect) = ui.allocate_space(vec2(SWATCH_WIDTH, CONTROL_HEIGHT));
                self.show_swatch(ui, rect, field);
                ui.add_space(SMALL_GAP);
            }
        });
    }

    /// Shows an icon or a colour as a button that changes it.
    pub(super) fn show_swatch(&mut self, ui: &mut Ui, rect: Rect, field: &FormField<'_>) {
        let ValueRef::Text(text) = field.value else { return };
        if field.spec.control == Control::Color {
            self.show_color(ui, rect, field, text);
        } else {
            self.show_icon(ui, rect, field, text);
        }
    }

    /// Shows the usual crayons and any other colours that are chosen, each to be turned on or off.
    pub(super) fn show_palette(&mut self, ui: &mut Ui, field: &FormField<'_>, chosen: &[String]) {
        let is_crayon = |color: &str| theme::CRAYONS.iter().any(|crayon| is_same_color(crayon, color));
        let custom_colors = chosen.iter().map(String::as_str).filter(|color| !is_crayon(color));
        ui.horizontal_wrapped(|ui| {
            for color in theme::CRAYONS.into_iter().chain(custom_colors.take(MAX_CUSTOM_COLORS_SHOWN)) {
                self.show_palette_color(ui, field, chosen, color);
            }
        });
    }

    fn show_palette_color(&mut self, ui: &mut Ui, field: &FormField<'_>, chosen: &[String], color: &str) {
        let is_on = chosen.iter().any(|chosen_color| is_same_color(chosen_color, color));
        let tone = tone_of(color);
        let (id, rect) = ui.allocate_space(Vec2::splat(CONTROL_HEIGHT));
        let (response, surface) = Tile::new(id, color, tone).selected(is_on).show(ui, rect);
        if is_on {
            Glyph::Check.paint(ui.painter(), surface.center(), 20.0, tone.ink);
        }
        if !response.clicked() {
            return;
        }
        let mut new_colors = chosen.to_vec();
        if is_on {
            new_colors.retain(|chosen_color| !is_same_color(chosen_color, color));
        } else {
            new_colors.push(color.to_owned());
        }
        self.set(field, FieldInput::Texts(new_colors));
    }

    fn show_icon(&mut self, ui: &mut Ui, rect: Rect, field: &FormField<'_>, emoji: &str) {
        let (response, surface) = Tile::new(Id::unique(&field.path), &field.name, Tone::PAPER).show(ui, rect);
        FittedText::new(emoji, Font::Text, theme::LARGE).paint(ui, surface.shrink(2.0));
        if response.clicked() {
            self.choose_picture(field);
        }
    }

    fn show_color(&mut self, ui: &mut Ui, rect: Rect, field: &FormField<'_>, color: &str) {
        let (response, _) = Tile::new(Id::unique(&field.path), &field.name, tone_of(color)).show(ui, rect);
        Popup::menu(&response).show(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(SMALL_GAP);
            for colors in theme::SWATCHES.chunks(COLORS_PER_MENU_ROW) {
                ui.horizontal(|ui| self.show_color_menu_row(ui, field, colors));
            }
        });
    }

    fn show_color_menu_row(&mut self, ui: &mut Ui, field: &FormField<'_>, colors: &[&str]) {
        for &color in colors {
            let (id, rect) = ui.allocate_space(Vec2::splat(CONTROL_HEIGHT));
            let (response, _) = Tile::new(id, color, tone_of(color)).show(ui, rect);
            if response.clicked() {
                self.set(field, FieldInput::Text(color.to_owned()));
            }
        }
    }
}

/// Compares colours by value, since a file may spell the same one in several ways.
fn is_same_color(first: &str, second: &str) -> bool {
    parse_color(first) == parse_color(second)
}

/// The tone of a tile in `color`. One that cannot be read looks disabled.
fn tone_of(color: &str) -> Tone {
    parse_color(color).map_or(Tone::DISABLED, Tone::from_fill)
}
