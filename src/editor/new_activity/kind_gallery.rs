//! The gallery of kinds that a new activity is picked from.

use egui::{Context, Rect, Ui, vec2};

use crate::activities::{KINDS, KindInfo};
use crate::base::t;
use crate::editor::command::Command;
use crate::ui::dialogs::dialog;
use crate::ui::interaction::keys;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, Tone};
use crate::ui::{Art, Button, Cut, FittedText, Tile, layout};

/// Returns whether the gallery stays open.
pub fn show(ctx: &Context, commands: &mut Vec<Command>) -> bool {
    let (before, mut cancelled) = (commands.len(), false);
    let open = dialog::show(ctx, &t!("add-activity"), 1180.0, |ui| {
        dialog::scrolling(ui, |ui| {
            let columns = ((ui.available_width() / 270.0) as usize).max(1);
            let height = 98.0;
            let (_, area) = ui.allocate_space(vec2(
                ui.available_width(),
                KINDS.len().div_ceil(columns) as f32 * (height + GAP) - GAP,
            ));
            let typed = keys::digit_in_dialog(ui);
            for (index, cell) in
                layout::grid_of(area, KINDS.len(), columns, (0.1, 20.0), height).into_iter().enumerate()
            {
                if card(ui, cell, &KINDS[index], index) || typed == Some(index) {
                    commands.push(Command::AddActivity(&KINDS[index]));
                }
            }
            ui.add_space(SMALL_GAP);
            ui.label(Font::Bold.text(theme::BODY, t!("from-folder")));
            ui.horizontal_wrapped(|ui| {
                for kind in KINDS.iter().filter(|kind| kind.from_pictures) {
                    if Button::new(t!("folder-becomes", kind = t!(kind.name))).emoji("📂").small().clicked(ui) {
                        commands.push(Command::FromFolder(kind));
                    }
                }
            });
        });
        dialog::buttons(ui, |ui| cancelled = Button::new(t!("cancel")).clicked(ui));
    })
    .is_open();
    open && !cancelled && commands.len() == before
}

fn card(ui: &mut Ui, rect: Rect, kind: &KindInfo, index: usize) -> bool {
    let name = t!(kind.name);
    let (response, top) = Tile::new(ui.make_persistent_id(kind.key), &name, Tone::PAPER).show(ui, rect);
    let mut inner = top.shrink(SMALL_GAP);
    let picture = inner.cut_left(inner.height(), SMALL_GAP);
    ui.painter().rect_filled(picture, theme::SMALL_RADIUS, Tone::pastel(index).fill);
    Art::Emoji(kind.emoji).paint(ui, picture.shrink(6.0));
    let key = if index < 9 { (index + 1).to_string() } else { String::new() };
    FittedText::new(&key, Font::Numbers, theme::SMALL)
        .color(theme::SOFT_INK)
        .paint(ui, Rect::from_min_size(picture.min, vec2(22.0, 22.0)));
    FittedText::new(&name, Font::Bold, theme::BODY).left().paint(ui, inner.cut_top(24.0, 0.0));
    FittedText::new(&t!(kind.about), Font::Text, theme::SMALL).color(theme::SOFT_INK).left().paint(ui, inner);
    response.clicked()
}
