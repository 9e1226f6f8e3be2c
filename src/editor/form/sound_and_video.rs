//! The controls for a sound, and for a video or its subtitles.

use egui::{Id, Ui};

use super::labels::{icon_button_for, remove_button};
use super::text_box::{TextBox, remember_typed_text, text_being_typed};
use super::{Form, FormField};
use crate::base::{t, text};
use crate::editor::command::Command;
use crate::model::{FieldInput, InputMethod, MediaKind, MediaRef, Sound};
use crate::ui::{Button, Glyph, Tone};

impl Form<'_> {
    /// Shows the buttons that play a field's sound and remove it.
    pub(super) fn show_sound(&mut self, ui: &mut Ui, field: &FormField<'_>, sound: &Sound) {
        let accessible_name = format!("{}: {}", t!("listen"), field.name);
        let play =
            Button::new(&field.name).small().glyph(Glyph::Play).tone(Tone::PASTELS[0]).accessible_name(accessible_name);
        if play.clicked(ui) {
            self.commands.push(Command::PlaySound(sound.clone()));
        }
        if remove_button(field).clicked(ui) {
            self.set(field, FieldInput::Sound(None));
        }
    }

    /// Shows the buttons that choose a sound's file and record one.
    pub(super) fn show_add_sound_buttons(&mut self, ui: &mut Ui, field: &FormField<'_>) {
        if Button::new(&field.name).small().glyph(Glyph::Sound).clicked(ui) {
            self.commands.push(Command::ChooseFile(field.path.clone(), MediaKind::Sound));
        }
        if icon_button_for(Glyph::Microphone, t!("record"), &field.name).small().clicked(ui) {
            self.commands.push(Command::RecordSound(field.path.clone()));
        }
    }

    /// Shows the control for subtitles or for a video, whose `file` may be a web address.
    pub(super) fn show_file(&mut self, ui: &mut Ui, field: &FormField<'_>, file: Option<&MediaRef>, kind: MediaKind) {
        // An address that is only half typed looks like the name of a file in the pack.
        let typed_address = text_being_typed(ui, Id::unique(&field.path));
        let has_file = field.value.media().is_some() && typed_address.is_none();
        ui.horizontal(|ui| {
            if has_file {
                self.show_chosen_file_buttons(ui, field, kind);
                return;
            }
            if self.offers(InputMethod::File(kind))
                && file_button(t!("choose-file"), field).glyph(Glyph::Plus).clicked(ui)
            {
                self.commands.push(Command::ChooseFile(field.path.clone(), kind));
            }
            let takes_address = kind == MediaKind::Video && (file.is_some() || self.offers(InputMethod::Address));
            if takes_address {
                let stored_address = file.map_or("", |file| file.as_str());
                let address = typed_address.unwrap_or_else(|| stored_address.to_owned());
                self.show_address_box(ui, field, address);
            }
        });
    }

    fn show_chosen_file_buttons(&mut self, ui: &mut Ui, field: &FormField<'_>, kind: MediaKind) {
        if file_button(t!("change-file"), field).glyph(Glyph::Check).tone(Tone::PASTELS[0]).clicked(ui) {
            self.commands.push(Command::ChooseFile(field.path.clone(), kind));
        }
        if remove_button(field).clicked(ui) {
            self.set(field, FieldInput::File(None));
        }
    }

    fn show_address_box(&mut self, ui: &mut Ui, field: &FormField<'_>, mut shown_text: String) {
        let name = t!("web-address");
        let hint = t!("hint-video-address");
        if let Some(typed) =
            self.show_text_box(ui, TextBox::line(&field.path, &name, &hint).without_formulas(), &shown_text)
        {
            let address = text::as_web_address(&typed);
            let file = if address.is_empty() { None } else { Some(MediaRef::from(address.as_str())) };
            self.set_typed(field, FieldInput::File(file));
            shown_text = typed;
        }
        remember_typed_text(ui, Id::unique(&field.path), shown_text);
    }
}

fn file_button(label: String, field: &FormField<'_>) -> Button<'static> {
    let accessible_name = format!("{label}: {}", field.name);
    Button::new(label).accessible_name(accessible_name).small()
}
