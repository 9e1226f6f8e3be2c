//! The gallery of kinds that a new activity is picked from.

use egui::{Context, Rect, Response, Ui, vec2};

use crate::activities::{KINDS, KindInfo};
use crate::base::t;
use crate::editor::command::Command;
use crate::ui::dialogs::dialog::{self, DialogState};
use crate::ui::interaction::keys;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, Tone};
use crate::ui::{Art, Button, Cut, FittedText, Tile, layout};

const DIALOG_WIDTH: f32 = 1180.0;
const MIN_COLUMN_WIDTH: f32 = 270.0;
const CARD_HEIGHT: f32 = 98.0;
/// The first kinds can also be picked with the keys 1 to 9.
const KINDS_WITH_DIGIT_KEY: usize = 9;

/// Shows the gallery, which closes once it has pushed the command for what was picked.
pub fn show(ctx: &Context, commands: &mut Vec<Command>) -> DialogState {
    let mut picked = Vec::new();
    let mut cancelled = false;
    let state = dialog::show(ctx, &t!("add-activity"), DIALOG_WIDTH, |ui| {
        dialog::scrolling(ui, |ui| {
            show_cards(ui, &mut picked);
            ui.add_space(SMALL_GAP);
            show_folder_buttons(ui, &mut picked);
        });
        dialog::buttons(ui, |ui| cancelled = Button::new(t!("cancel")).clicked(ui));
    });
    let is_done = cancelled || !picked.is_empty();
    commands.append(&mut picked);
    state.or_closed_if(is_done)
}

fn show_cards(ui: &mut Ui, commands: &mut Vec<Command>) {
    let columns = ((ui.available_width() / MIN_COLUMN_WIDTH) as usize).max(1);
    let rows = KINDS.len().div_ceil(columns);
    let height = rows as f32 * (CARD_HEIGHT + GAP) - GAP;
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), height));

    let typed_index = keys::consume_digit_in_dialog(ui);
    let cells = layout::grid_with_columns(area, KINDS.len(), columns, (0.1, 20.0), CARD_HEIGHT);
    for (index, cell) in cells.into_iter().enumerate() {
        let kind = &KINDS[index];
        let response = show_card(ui, cell, kind, index);
        if response.clicked() || typed_index == Some(index) {
            commands.push(Command::AddActivity(kind));
        }
    }
}

fn show_card(ui: &mut Ui, rect: Rect, kind: &KindInfo, index: usize) -> Response {
    let name = t!(kind.name_key);
    let (response, surface) = Tile::new(ui.make_persistent_id(kind.key), &name, Tone::PAPER).show(ui, rect);
    let mut inner = surface.shrink(SMALL_GAP);

    let picture = inner.cut_left(inner.height(), SMALL_GAP);
    ui.painter().rect_filled(picture, theme::SMALL_RADIUS, Tone::pastel(index).fill);
    Art::Emoji(kind.emoji).paint(ui, picture.shrink(6.0));

    let digit = if index < KINDS_WITH_DIGIT_KEY { (index + 1).to_string() } else { String::new() };
    let digit_rect = Rect::from_min_size(picture.min, vec2(22.0, 22.0));
    FittedText::new(&digit, Font::Numbers, theme::SMALL).color(theme::SOFT_INK).paint(ui, digit_rect);

    let name_rect = inner.cut_top(24.0, 0.0);
    FittedText::new(&name, Font::Bold, theme::BODY).align_left().paint(ui, name_rect);
    FittedText::new(&t!(kind.description_key), Font::Text, theme::SMALL)
        .color(theme::SOFT_INK)
        .align_left()
        .paint(ui, inner);
    response
}

/// Shows a button for each kind that a folder of pictures can become.
fn show_folder_buttons(ui: &mut Ui, commands: &mut Vec<Command>) {
    ui.label(Font::Bold.text(theme::BODY, t!("from-folder")));
    ui.horizontal_wrapped(|ui| {
        for kind in KINDS.iter().filter(|kind| kind.from_pictures) {
            let label = t!("folder-becomes", kind = t!(kind.name_key));
            if Button::new(label).emoji("📂").small().clicked(ui) {
                commands.push(Command::AddActivityFromFolder(kind));
            }
        }
    });
}
