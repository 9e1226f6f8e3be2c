//! What a set of slides holds.

use std::mem;
use std::sync::Arc;

use serde_json::Value as JsonValue;

use crate::base::{Id, PathStep, msg};
use crate::model::{Change, Checker, Items, JsonObject, Picture, RecordHooks, Sound, choice, record, walk};

/// The order in which new slides about letters follow one another.
const ALPHABET: &str = "ABCDEFGHIJKLMNÑOPQRSTUVWXYZabcdefghijklmnñopqrstuvwxyz";

choice! {
    /// How one slide gives way to the next.
    pub enum Transition { Swipe = "swipe", Fade = "fade", Slide = "slide" }
}

choice! {
    /// What the slides teach. Numbers and letters count on by themselves in the editor.
    pub enum SlideSubject { Mixed = "mix", Number = "numero", Letter = "letra", Picture = "imagen", Text = "texto" }
}

choice! {
    /// An introduction comes before the other slides, and is not counted among them.
    pub enum SlideRole { Content = "contenido", Introduction = "introduccion" }
}

record! {
    /// The content of a slides activity.
    pub struct Slider {
        settings: SliderSettings => "configuracion".settings();
        slides: Items<Slide> => "slides".required().at_least(3);
    }
}

record! {
    pub struct SliderSettings {
        subject: SlideSubject => "tipoContenido".cosmetic();
        transition: Transition => "transicion".cosmetic();
        plays_audio: bool = true => "autoPlayAudio";
        /// Whether the student may go back, or jump ahead.
        may_browse: bool = true => "permiteNavegacion";
        has_introduction: bool = true => "tieneIntroduccion".rare();
        shows_progress: bool = true => "indicadorProgreso".rare();
        slides_per_round: Option<i32> => "cantidadSlides".range(3, 20).hint("hint-all").rare();
    }
}

record! {
    /// One slide. An introduction has a `description` and a `cover` where the others have a `text` and a `picture`.
    pub struct Slide {
        id: Id => "id".hidden();
        title: String => "titulo".max_chars(100);
        text: String => "contenido".alias(&["texto"]).paragraph().max_chars(500)
            if |slide| !slide.is_introduction() || !slide.text.is_empty();
        description: String => "descripcion".paragraph().max_chars(200)
            if |slide| slide.is_introduction() || !slide.description.is_empty();
        picture: Option<Picture> => "imagen"
            if |slide| !slide.is_introduction() || slide.picture.is_some();
        cover: Option<Picture> => "imagenPortada"
            if |slide| slide.is_introduction() || slide.cover.is_some();
        sound: Option<Sound> => "audio";
        number: Option<i32> => "numero".hint("hint-none") if |slide| !slide.is_introduction();
        role: SlideRole => "tipo".label("field-slide-role").rare().cosmetic();
    }
}

impl Slide {
    /// An empty slide with a new id, for the editor.
    pub fn blank() -> Self {
        Self { id: Id::short(), ..Self::default() }
    }

    pub fn is_introduction(&self) -> bool {
        self.role == SlideRole::Introduction
    }

    pub fn shown_picture(&self) -> Option<&Picture> {
        self.picture.as_ref().or(self.cover.as_ref())
    }

    pub fn shown_text(&self) -> String {
        format!("{}\n{}", self.text.trim(), self.description.trim()).trim().to_owned()
    }

    /// Its number in digits, or nothing if it has none.
    pub fn number_text(&self) -> String {
        self.number.map(|number| number.to_string()).unwrap_or_default()
    }

    /// Its number in digits, or nothing if the title says it already.
    pub fn shown_number(&self) -> String {
        let number = self.number_text();
        if number == self.title.trim() { String::new() } else { number }
    }

    /// Moves the text and the picture to the fields that the slide's role uses, unless those are taken.
    fn move_content_to_role(&mut self) {
        let text_field = if self.is_introduction() { &self.description } else { &self.text };
        if text_field.is_empty() {
            mem::swap(&mut self.text, &mut self.description);
        }
        let picture_field = if self.is_introduction() { &self.cover } else { &self.picture };
        if picture_field.is_none() {
            mem::swap(&mut self.picture, &mut self.cover);
        }
    }
}

impl RecordHooks for SliderSettings {}

impl RecordHooks for Slide {
    fn noun(&self) -> &'static str {
        "noun-slide"
    }

    fn check(&self, checker: &mut Checker<'_>) {
        if walk::is_blank(self) {
            checker.error("titulo", msg!("problem-empty-slide"));
        }
    }

    fn after_edit(&mut self, path: &[PathStep], _change: &Change) {
        if path[0].key() == Some("tipo") {
            self.move_content_to_role();
        }
    }
}

impl RecordHooks for Slider {
    fn append_pictures(&mut self, pictures: &[Picture]) {
        let slides = pictures.iter().map(|picture| Slide {
            title: picture.description.clone(),
            picture: Some(picture.clone()),
            ..Slide::blank()
        });
        walk::append_replacing_blanks(&mut self.slides, slides);
    }

    /// Puts the slides in the order that they state, and an introduction that is written apart before them all.
    fn normalize_json(&self, json: &mut JsonObject) {
        let introduction = json.get("introduccion").and_then(JsonValue::as_object).cloned();
        let Some(JsonValue::Array(slides)) = json.get_mut("slides") else { return };
        sort_by_stated_order(slides);
        if let Some(mut introduction) = introduction {
            introduction.insert("tipo".into(), "introduccion".into());
            slides.insert(0, introduction.into());
            json.shift_remove("introduccion");
        }
    }

    /// A new slide about numbers or letters continues from the one before it.
    fn after_edit(&mut self, path: &[PathStep], change: &Change) {
        let Some(index) = change.inserted_index(path, "slides") else { return };
        let previous = if index > 0 { Arc::clone(&self.slides[index - 1]) } else { Arc::default() };
        let slide = Arc::make_mut(&mut self.slides[index]);
        match self.settings.subject {
            SlideSubject::Number => slide.number = Some(previous.number.unwrap_or(0).saturating_add(1)),
            SlideSubject::Letter => slide.title = letter_after(previous.title.trim()).unwrap_or_default(),
            SlideSubject::Mixed | SlideSubject::Picture | SlideSubject::Text => {}
        }
    }
}

fn letter_after(letter: &str) -> Option<String> {
    let mut from_letter = ALPHABET.chars().map(String::from).skip_while(|candidate| candidate != letter);
    from_letter.nth(1)
}

/// Sorts slides by their `orden` and removes it, so that from then on the list alone gives the order.
///
/// A slide that states none stays after the one that it followed.
fn sort_by_stated_order(slides: &mut Vec<JsonValue>) {
    let mut order = f64::MIN;
    let mut ordered_slides = Vec::new();
    for mut slide in slides.drain(..) {
        if let Some(fields) = slide.as_object_mut()
            && let Some(stated_order) = fields.get("orden").and_then(parse_order)
        {
            order = stated_order;
            fields.shift_remove("orden");
        }
        ordered_slides.push((order, slide));
    }
    ordered_slides.sort_by(|(order, _), (other_order, _)| order.total_cmp(other_order));
    slides.extend(ordered_slides.into_iter().map(|(_, slide)| slide));
}

/// Reads an `orden`, which may be a number or its digits in a string.
fn parse_order(value: &JsonValue) -> Option<f64> {
    match value {
        JsonValue::String(digits) => digits.trim().parse().ok(),
        other => other.as_f64(),
    }
}
