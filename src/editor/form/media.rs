//! Controls for pictures, sounds, videos and faces.

use egui::{Id, Rect, Ui, vec2};

use super::controls::{Stepper, TextBox};
use super::{Form, Slot};
use crate::base::{Step, t, text};
use crate::editor::command::Command;
use crate::editor::document::selection::join;
use crate::model::{Face, Input, MediaKind, MediaRef, Medium, Offer, Picture, Value};
use crate::ui::paint::face;
use crate::ui::theme::{self, CONTROL, Font, SMALL_GAP, Tone};
use crate::ui::{self, Button, Cut, FittedText, Glyph, Tile};

const THUMBNAIL: f32 = 56.0;

impl Form<'_> {
    /// A picture not chosen yet, or a sound: small enough to share a row.
    pub(super) fn chip(&mut self, ui: &mut Ui, slot: &Slot<'_>) {
        let button = Button::new(&slot.name).small();
        match slot.value {
            Value::Sound(Some(sound)) => {
                if button
                    .glyph(Glyph::Play)
                    .tone(Tone::PASTELS[0])
                    .named(format!("{}: {}", t!("listen"), slot.name))
                    .clicked(ui)
                {
                    self.commands.push(Command::Listen(sound.clone()));
                }
                if remove_button(slot).clicked(ui) {
                    self.set(slot, Input::Sound(None));
                }
            }
            Value::Sound(None) => {
                if button.glyph(Glyph::Sound).clicked(ui) {
                    self.commands.push(Command::ChooseFile(slot.path.clone(), MediaKind::Sound));
                }
                let record =
                    Button::icon(Glyph::Microphone, t!("record")).named(format!("{}: {}", t!("record"), slot.name));
                if record.small().clicked(ui) {
                    self.commands.push(Command::Record(slot.path.clone()));
                }
            }
            Value::Picture(_) if Button::new(&slot.name).small().glyph(Glyph::Picture).clicked(ui) => self.choose(slot),
            _ => {}
        }
    }

    /// Subtitles, or a video as a file or as an address.
    pub(super) fn file(&mut self, ui: &mut Ui, slot: &Slot<'_>, file: Option<&MediaRef>, kind: MediaKind) {
        let (id, has_file) = (Id::unique(&slot.path), slot.value.media().is_some());
        // What is being typed may not be an address yet.
        let typing = ui.data(|data| data.get_temp::<String>(id)).filter(|_| ui.memory(|memory| memory.has_focus(id)));
        let has_file = has_file && typing.is_none();
        ui.horizontal(|ui| {
            let label = t!(if has_file { "change-file" } else { "choose-file" });
            let button = Button::new(&label).named(format!("{label}: {}", slot.name)).small();
            let button =
                if has_file { button.glyph(Glyph::Check).tone(Tone::PASTELS[0]) } else { button.glyph(Glyph::Plus) };
            if (has_file || self.offers(Offer::File(kind))) && button.clicked(ui) {
                self.commands.push(Command::ChooseFile(slot.path.clone(), kind));
            }
            if has_file {
                if remove_button(slot).clicked(ui) {
                    self.set(slot, Input::File(None));
                }
            } else if kind == MediaKind::Video && (file.is_some() || self.offers(Offer::Address)) {
                let shown = typing.unwrap_or_else(|| file.map(|file| file.as_str().to_owned()).unwrap_or_default());
                let look = TextBox {
                    path: &slot.path,
                    name: &t!("web-address"),
                    hint: &t!("hint-video-address"),
                    paragraph: false,
                    place: None,
                };
                let typed = self.text_box(ui, look, &shown);
                if let Some(address) = typed.as_deref().map(text::as_web_address) {
                    self.typed(slot, Input::File((!address.is_empty()).then(|| address.as_str().into())));
                }
                ui.data_mut(|data| data.insert_temp(id, typed.unwrap_or(shown)));
            }
        });
    }

    pub(super) fn choose(&mut self, slot: &Slot<'_>) {
        self.commands.push(Command::ChoosePicture(Some(slot.path.clone())));
    }

    /// The picture itself, which is pressed to change it.
    pub(super) fn thumbnail(&mut self, ui: &mut Ui, rect: Rect, slot: &Slot<'_>, shown: &Face) {
        let name = format!("{}: {}", t!("change-picture"), slot.name);
        let (response, top) = Tile::new(Id::unique(("thumbnail", &slot.path)), &name, Tone::PAPER).show(ui, rect);
        face::paint(ui, top, shown, Tone::PAPER.ink, self.media);
        if response.on_hover_text(t!("change-picture")).clicked() {
            self.choose(slot);
        }
    }

    pub(super) fn picture(&mut self, ui: &mut Ui, slot: &Slot<'_>, picture: &Picture) {
        let change = self.picture_row(ui, slot, &Face::of_picture(picture), picture);
        self.change_picture(slot, change);
    }

    pub(super) fn change_picture(&mut self, slot: &Slot<'_>, change: Option<Option<Picture>>) {
        match change {
            Some(None) => self.set(slot, Input::Picture(None)),
            Some(described) => self.typed(slot, Input::Picture(described)),
            None => {}
        }
    }

    fn picture_row(
        &mut self,
        ui: &mut Ui,
        slot: &Slot<'_>,
        shown: &Face,
        picture: &Picture,
    ) -> Option<Option<Picture>> {
        let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), THUMBNAIL));
        self.thumbnail(ui, row.cut_left(THUMBNAIL * 1.3, SMALL_GAP), slot, shown);
        self.description(ui, row, slot, picture)
    }

    /// Returns the picture with a new description, or no picture if it was removed.
    pub(super) fn description(
        &mut self,
        ui: &mut Ui,
        mut row: Rect,
        slot: &Slot<'_>,
        picture: &Picture,
    ) -> Option<Option<Picture>> {
        let remove = row.cut_right(CONTROL, 2.0).at_most(CONTROL, CONTROL);
        let label = t!("picture-description");
        let place = row.cut_left(ui::paint::text::width(ui, &label, Font::Text, theme::SMALL).ceil() + 2.0, 6.0);
        FittedText::new(&label, Font::Text, theme::SMALL).color(theme::SOFT_INK).rows(1).paint(ui, place);
        let path = join(&slot.path, Step::Field { key: "descripcion", label: "picture-description" });
        let (name, hint) = (format!("{label}: {}", slot.name), t!("hint-description"));
        let look = TextBox {
            path: &path,
            name: &name,
            hint: &hint,
            paragraph: false,
            place: Some(row.at_most(f32::MAX, CONTROL)),
        };
        let described = self
            .text_box(ui, look, &picture.description)
            .map(|description| Some(Picture { description, ..picture.clone() }));
        remove_button(slot).at(ui, remove).clicked().then_some(None).or(described)
    }

    pub(super) fn face(&mut self, ui: &mut Ui, slot: &Slot<'_>, face: &Face) {
        let Some(picture) = &face.picture else { return self.worded_face(ui, slot, face) };
        match self.picture_row(ui, slot, face, picture) {
            Some(None) => self.set(slot, Input::Face(Face { picture: None, quantity: None, ..face.clone() })),
            Some(picture) => self.typed(slot, Input::Face(Face { picture, ..face.clone() })),
            None => {}
        }
        if !face.text.is_empty() || ui.memory(|memory| memory.has_focus(Id::unique(&slot.path))) {
            let look = TextBox { path: &slot.path, name: &slot.name, hint: "", paragraph: false, place: None };
            if let Some(text) = self.text_box(ui, look, &face.text) {
                self.typed(slot, Input::Face(Face { text, ..face.clone() }));
            }
        }
        ui.horizontal(|ui| {
            let name = format!("{}: {}", t!("quantity"), slot.name);
            ui.add_space(THUMBNAIL * 1.3 + SMALL_GAP);
            let stepper =
                Stepper { name: &name, hint: None, range: (0.0, Face::MAX_QUANTITY.into()), step: 1.0, whole: true };
            if let Some(Some(copies)) =
                stepper.show(ui, Id::unique(("quantity", &slot.path)), Some(face.quantity.unwrap_or(1).into()))
            {
                self.typed(
                    slot,
                    Input::Face(Face { quantity: Some(copies as u32).filter(|copies| *copies != 1), ..face.clone() }),
                );
            }
            if ui.available_width() > 80.0 {
                ui.label(crate::ui::theme::note(t!("quantity")));
            }
        });
    }

    fn worded_face(&mut self, ui: &mut Ui, slot: &Slot<'_>, face: &Face) {
        let medium = self.content.map(|content| content.medium(slot.field.key));
        let offers_picture = medium == Some(Medium::Picture) && face.is_blank();
        let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), CONTROL));
        let button = Button::new(t!("field-imagen"))
            .named(format!("{}: {}", t!("choose-picture"), slot.name))
            .glyph(Glyph::Picture)
            .small();
        let button = if offers_picture { button.tone(Tone::CHOSEN) } else { button };
        let place = row.cut_right(button.size(ui).x, SMALL_GAP);
        let hint =
            t!(slot.field.hint.unwrap_or(if offers_picture { "hint-picture-or-text" } else { "hint-text-or-picture" }));
        let look = TextBox { path: &slot.path, name: &slot.name, hint: &hint, paragraph: false, place: Some(row) };
        if let Some(text) = self.text_box(ui, look, &face.text) {
            self.typed(slot, Input::Face(Face { text, ..face.clone() }));
        }
        if button.at(ui, place).clicked() {
            self.choose(slot);
        }
    }
}

fn remove_button(slot: &Slot<'_>) -> Button<'static> {
    Button::icon(Glyph::Cross, t!("remove")).named(format!("{}: {}", t!("remove"), slot.name)).quiet()
}
