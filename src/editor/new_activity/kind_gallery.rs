//! The gallery of kinds that a new activity is picked from.

use std::collections::HashMap;
use std::sync::LazyLock;

use egui::{Context, Rect, Response, Ui, vec2};
use include_dir::{Dir, include_dir};

use crate::activities::{KINDS, KindInfo, Purpose};
use crate::base::t;
use crate::editor::command::Command;
use crate::media::Blob;
use crate::ui::dialogs::dialog::{self, DialogState};
use crate::ui::interaction::keys;
use crate::ui::theme::{self, Font, SMALL_GAP, Tone};
use crate::ui::{Art, Button, Cut, FittedText, Tile};

const DIALOG_WIDTH: f32 = 1180.0;
const MIN_COLUMN_WIDTH: f32 = 135.0;
const CARD_HEIGHT: f32 = 103.0;
const CARD_GAP: f32 = 6.0;
const HEADING_HEIGHT: f32 = 22.0;
/// The first kinds can also be picked with the keys 1 to 9.
const KINDS_WITH_DIGIT_KEY: usize = 9;
/// The width of a kind's picture over its height.
const PICTURE_ASPECT: f32 = 2.2;

/// A screen of each kind in play, by its key. `tests/gallery.rs` takes them.
static PICTURES: LazyLock<HashMap<&str, Blob>> = LazyLock::new(|| {
    static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/kinds");
    let picture_of = |key| Some((key, Blob::of_bytes(FILES.get_file(format!("{key}.jpg"))?.contents())));
    KINDS.iter().filter_map(|kind| picture_of(kind.key)).collect()
});

/// What the teacher did in one frame.
#[derive(Default)]
struct GalleryInput {
    commands: Vec<Command>,
    /// The index of the kind that has the pointer or the keyboard.
    considered: Option<usize>,
}

/// Shows the gallery, which closes once it has pushed the command for what was picked.
pub fn show(ctx: &Context, commands: &mut Vec<Command>) -> DialogState {
    let mut input = GalleryInput::default();
    let mut cancelled = false;
    let state = dialog::show(ctx, &t!("add-activity"), DIALOG_WIDTH, |ui| {
        input.commands.extend(keys::consume_digit_in_dialog(ui).map(|index| Command::AddActivity(&KINDS[index])));
        dialog::scrolling(ui, |ui| {
            show_groups(ui, &mut input);
            show_folder_buttons(ui, &mut input.commands);
        });
        let (_, mut footer) = ui.allocate_space(vec2(ui.available_width(), theme::TOUCH_TARGET));
        cancelled = Button::new(t!("cancel")).show_at_right(ui, &mut footer).clicked();
        FittedText::new(&description(input.considered), Font::Bold, theme::BODY).align_left().label(ui, footer);
    });
    let is_done = cancelled || !input.commands.is_empty();
    commands.append(&mut input.commands);
    state.or_closed_if(is_done)
}

fn description(considered: Option<usize>) -> String {
    let Some(index) = considered else { return t!("gallery-how") };
    let about = format!("{}: {}", t!(KINDS[index].name_key), t!(KINDS[index].description_key));
    if index < KINDS_WITH_DIGIT_KEY { t!("gallery-with-key", about = about, key = index + 1) } else { about }
}

fn kinds_for(purpose: Purpose) -> impl Iterator<Item = usize> {
    (0..KINDS.len()).filter(move |index| KINDS[*index].purpose == purpose)
}

/// Shows a column for each purpose, in as many rows as the width makes necessary.
fn show_groups(ui: &mut Ui, input: &mut GalleryInput) {
    let fitting_columns = ((ui.available_width() / MIN_COLUMN_WIDTH) as usize).max(1);
    let columns = Purpose::ALL.len().div_ceil(Purpose::ALL.len().div_ceil(fitting_columns));
    let column_width = (ui.available_width() + SMALL_GAP) / columns as f32 - SMALL_GAP;
    for purposes in Purpose::ALL.chunks(columns) {
        let most_kinds = purposes.iter().map(|purpose| kinds_for(*purpose).count()).max().unwrap_or(0);
        let height = HEADING_HEIGHT + most_kinds as f32 * (CARD_HEIGHT + CARD_GAP);
        let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), height));
        for purpose in purposes {
            show_group(ui, row.cut_left(column_width, SMALL_GAP), *purpose, input);
        }
    }
}

fn show_group(ui: &mut Ui, mut column: Rect, purpose: Purpose, input: &mut GalleryInput) {
    let heading = column.cut_top(HEADING_HEIGHT, CARD_GAP);
    FittedText::new(&t!(purpose.name_key()), Font::Bold, theme::BODY).color(theme::SOFT_INK).label(ui, heading);
    for index in kinds_for(purpose) {
        let response = show_card(ui, column.cut_top(CARD_HEIGHT, CARD_GAP), &KINDS[index]);
        if response.hovered() || (response.has_focus() && input.considered.is_none()) {
            input.considered = Some(index);
        }
        if response.clicked() {
            input.commands.push(Command::AddActivity(&KINDS[index]));
        }
    }
}

fn show_card(ui: &mut Ui, rect: Rect, kind: &KindInfo) -> Response {
    let name = t!(kind.name_key);
    let tone = Tone::pastel(kind.purpose as usize);
    let (response, surface) = Tile::new(ui.make_persistent_id(kind.key), &name, tone).show(ui, rect);
    let mut inner = surface.shrink2(vec2(5.0, 3.0));
    let name_rect = inner.cut_bottom(20.0, 0.0);
    FittedText::new(&name, Font::Bold, theme::SMALL).paint(ui, name_rect);
    match PICTURES.get(kind.key) {
        Some(blob) => {
            Art::Blob(blob).paint_cropped(ui, inner.shrink2(vec2(0.0, 1.5)), PICTURE_ASPECT, 12.0, theme::SAND)
        }
        None => Art::Emoji(kind.emoji).paint(ui, inner),
    }
    response
}

/// Shows a button for each kind that a folder of pictures can become.
fn show_folder_buttons(ui: &mut Ui, commands: &mut Vec<Command>) {
    ui.horizontal_wrapped(|ui| {
        ui.label(Font::Bold.text(theme::SMALL, t!("from-folder")));
        for kind in KINDS.iter().filter(|kind| kind.from_pictures) {
            let label = t!("folder-becomes", kind = t!(kind.name_key));
            if Button::new(label).emoji("📂").small().clicked(ui) {
                commands.push(Command::AddActivityFromFolder(kind));
            }
        }
    });
}
