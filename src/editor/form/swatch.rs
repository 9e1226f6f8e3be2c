//! Controls for an icon and for colours.

use egui::{Id, Popup, Rect, Ui, Vec2, vec2};

use super::{Form, Slot};
use crate::model::check::parse_color;
use crate::model::{Control, Input, Value};
use crate::ui::theme::{self, CONTROL, Font, SMALL_GAP, Tone};
use crate::ui::{FittedText, Tile};

impl Form<'_> {
    pub(super) fn labelled_swatch(&mut self, ui: &mut Ui, slot: &Slot<'_>) {
        ui.label(Font::Bold.text(theme::SMALL, &slot.name).color(theme::SOFT_INK));
        let (_, rect) = ui.allocate_space(vec2(64.0, CONTROL));
        self.swatch(ui, rect, slot);
        ui.add_space(SMALL_GAP);
    }

    pub(super) fn swatch(&mut self, ui: &mut Ui, rect: Rect, slot: &Slot<'_>) {
        let Value::Text(text) = slot.value else { return };
        if slot.field.control == Control::Color {
            return self.color(ui, rect, slot, text);
        }
        let (response, top) = Tile::new(Id::unique(&slot.path), &slot.name, Tone::PAPER).show(ui, rect);
        FittedText::new(text, Font::Text, theme::LARGE).paint(ui, top.shrink(2.0));
        if response.clicked() {
            self.choose(slot);
        }
    }

    /// The usual crayons and any other colours that are chosen, each to be turned on or off.
    pub(super) fn palette(&mut self, ui: &mut Ui, slot: &Slot<'_>, chosen: &[String]) {
        let is_crayon = |color: &&String| theme::CRAYONS.iter().any(|crayon| parse_color(crayon) == parse_color(color));
        let others = chosen.iter().filter(|color| !is_crayon(color)).take(40).map(String::as_str);
        ui.horizontal_wrapped(|ui| {
            for color in theme::CRAYONS.into_iter().chain(others) {
                let rest: Vec<_> =
                    chosen.iter().filter(|own| parse_color(own) != parse_color(color)).cloned().collect();
                let ((id, rect), is_on) = (ui.allocate_space(Vec2::splat(CONTROL)), rest.len() < chosen.len());
                let tone = parse_color(color).map_or(Tone::SPENT, Tone::around);
                let (response, top) = Tile::new(id, color, tone).selected(is_on).show(ui, rect);
                is_on.then(|| crate::ui::Glyph::Check.paint(ui.painter(), top.center(), 20.0, tone.ink));
                if response.clicked() {
                    self.set(slot, Input::Texts(rest.into_iter().chain((!is_on).then(|| color.to_owned())).collect()));
                }
            }
        });
    }

    fn color(&mut self, ui: &mut Ui, rect: Rect, slot: &Slot<'_>, color: &str) {
        let (response, _) =
            Tile::new(Id::unique(&slot.path), &slot.name, parse_color(color).map_or(Tone::SPENT, Tone::around))
                .show(ui, rect);
        Popup::menu(&response).show(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(SMALL_GAP);
            for row in theme::SWATCHES.chunks(6) {
                ui.horizontal(|ui| {
                    for swatch in row {
                        let (id, rect) = ui.allocate_space(Vec2::splat(CONTROL));
                        if Tile::new(id, swatch, Tone::around(parse_color(swatch).unwrap_or_default()))
                            .show(ui, rect)
                            .0
                            .clicked()
                        {
                            self.set(slot, Input::Text((*swatch).to_owned()));
                        }
                    }
                });
            }
        });
    }
}
