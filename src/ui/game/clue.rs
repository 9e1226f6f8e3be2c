//! Shows what is asked beside a board: a few words, a picture and a sound.

use egui::{Rect, Ui};

use crate::model::{Face, Sound};
use crate::ui::dialogs::picture_viewer;
use crate::ui::theme::{Font, SMALL_GAP};
use crate::ui::{Cut, FittedText, Stage};

/// Fills `rect`, which is already on a sheet, with the clue and a button to hear it.
pub fn show(ui: &mut Ui, mut rect: Rect, clue: &Face, sound: Option<&Sound>, text_size: f32, stage: &Stage<'_>) {
    // The clue has ids of its own, since the bar has a button with the same name as its voice's.
    let ui = &mut crate::ui::layout::column(ui, "clue", rect);
    let text = clue.text.trim();
    stage.voice_button(ui, &mut rect, sound, text);
    if let Some(picture) = &clue.picture {
        let width = if text.is_empty() { rect.width() } else { (rect.height() * 1.3).min(rect.width() * 0.45) };
        let picture_rect = rect.cut_left(width, SMALL_GAP);
        picture_viewer::show_enlargeable(ui, picture_rect, std::slice::from_ref(picture), 0, stage.media);
    }
    FittedText::new(text, Font::Bold, text_size).label(ui, rect);
}
