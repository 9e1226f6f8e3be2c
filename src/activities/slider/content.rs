//! What a set of slides holds.

use std::sync::Arc;

use serde_json::Value as Raw;

use crate::base::{Id, Step, msg};
use crate::model::{Change, Checker, Items, Json, Picture, RecordHooks, Sound, choice, record, walk};

choice! {
    pub enum Transition { Swipe = "swipe", Fade = "fade", Slide = "slide" }
}

choice! {
    /// What the slides teach. Numbers and letters count on by themselves in the editor.
    pub enum Subject { Mixed = "mix", Number = "numero", Letter = "letra", Picture = "imagen", Text = "texto" }
}

choice! {
    pub enum Role { Content = "contenido", Introduction = "introduccion" }
}

record! {
    pub struct Slider {
        settings: Settings => "configuracion".settings();
        slides: Items<Slide> => "slides".required().at_least(3);
    }
}

record! {
    pub struct Settings {
        subject: Subject => "tipoContenido".cosmetic();
        transition: Transition => "transicion".cosmetic();
        plays_audio: bool = true => "autoPlayAudio";
        may_browse: bool = true => "permiteNavegacion";
        has_introduction: bool = true => "tieneIntroduccion".rare();
        shows_progress: bool = true => "indicadorProgreso".rare();
        count: Option<i32> => "cantidadSlides".range(3, 20).hint("hint-all").rare();
    }
}

record! {
    pub struct Slide {
        id: Id => "id".hidden();
        title: String => "titulo".max_chars(100);
        text: String => "contenido".alias(&["texto"]).paragraph().max_chars(500)
            if |s| !s.is_introduction() || !s.text.is_empty();
        description: String => "descripcion".paragraph().max_chars(200)
            if |s| s.is_introduction() || !s.description.is_empty();
        picture: Option<Picture> => "imagen" if |s| !s.is_introduction() || s.picture.is_some();
        cover: Option<Picture> => "imagenPortada" if |s| s.is_introduction() || s.cover.is_some();
        sound: Option<Sound> => "audio";
        number: Option<i32> => "numero".hint("hint-none") if |s| !s.is_introduction();
        role: Role => "tipo".label("field-slide-role").rare().cosmetic();
    }
}

impl Slide {
    pub fn is_introduction(&self) -> bool {
        self.role == Role::Introduction
    }

    pub fn shown_picture(&self) -> Option<&Picture> {
        self.picture.as_ref().or(self.cover.as_ref())
    }

    pub fn shown_text(&self) -> String {
        format!("{}\n{}", self.text.trim(), self.description.trim()).trim().to_owned()
    }
}

pub fn blank() -> Slide {
    Slide { id: Id::short(), ..Slide::default() }
}

impl RecordHooks for Settings {}

impl RecordHooks for Slide {
    fn noun(&self) -> &'static str {
        "noun-slide"
    }

    fn inspect(&self, report: &mut Checker<'_>) {
        if walk::is_blank(self) {
            report.error("titulo", msg!("problem-empty-slide"));
        }
    }

    /// An introduction keeps its text and its picture under other keys.
    fn edited(&mut self, path: &[Step], _change: &Change) {
        if path[0].key() == Some("tipo") {
            let introduces = self.is_introduction();
            if (if introduces { &self.description } else { &self.text }).is_empty() {
                std::mem::swap(&mut self.text, &mut self.description);
            }
            if (if introduces { &self.cover } else { &self.picture }).is_none() {
                std::mem::swap(&mut self.picture, &mut self.cover);
            }
        }
    }
}

impl RecordHooks for Slider {
    fn append_pictures(&mut self, pictures: &[Picture]) {
        let slide =
            |picture: &Picture| Slide { title: picture.description.clone(), picture: Some(picture.clone()), ..blank() };
        walk::append_over_blanks(&mut self.slides, pictures.iter().map(slide));
    }

    /// Puts the slides in the order that they state, after which the list alone says it.
    fn tidy(&self, json: &mut Json) {
        let introduction = json.get("introduccion").and_then(Raw::as_object).cloned();
        let Some(Raw::Array(slides)) = json.get_mut("slides") else { return };
        let order =
            |slide: &Raw| slide.get("orden").and_then(|n| n.as_f64().or_else(|| n.as_str()?.trim().parse().ok()));
        let mut last = f64::MIN;
        let mut keyed: Vec<(f64, Raw)> = Vec::new();
        for mut slide in slides.drain(..) {
            if let Some(stated) = order(&slide) {
                last = stated;
                slide.as_object_mut().map(|slide| slide.shift_remove("orden"));
            }
            keyed.push((last, slide));
        }
        keyed.sort_by(|a, b| a.0.total_cmp(&b.0));
        slides.extend(keyed.into_iter().map(|(_, slide)| slide));
        if let Some(mut introduction) = introduction {
            introduction.insert("tipo".into(), "introduccion".into());
            slides.insert(0, introduction.into());
            json.shift_remove("introduccion");
        }
    }

    fn edited(&mut self, path: &[Step], change: &Change) {
        let Some(index) = change.inserted(path, "slides") else { return };
        let previous = index.checked_sub(1).map(|previous| Arc::clone(&self.slides[previous])).unwrap_or_default();
        let slide = Arc::make_mut(&mut self.slides[index]);
        match self.settings.subject {
            Subject::Number => slide.number = Some(previous.number.unwrap_or(0).saturating_add(1)),
            Subject::Letter => {
                let alphabet = "ABCDEFGHIJKLMNÑOPQRSTUVWXYZabcdefghijklmnñopqrstuvwxyz".chars().map(String::from);
                slide.title = alphabet.skip_while(|letter| letter != previous.title.trim()).nth(1).unwrap_or_default();
            }
            Subject::Mixed | Subject::Picture | Subject::Text => {}
        }
    }
}
