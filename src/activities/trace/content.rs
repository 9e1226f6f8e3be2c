//! What a tracing exercise holds.

use serde_json::Value as Raw;
use unicode_normalization::UnicodeNormalization;

use super::glyphs::Glyph;
use crate::base::{Id, msg, t};
use crate::model::block::Letter;
use crate::model::{
    Checker, Control, Face, FieldValue, Items, Json, Picture, RecordHooks, Sound, Value, choice, record, walk,
};

const MOST_LETTERS: usize = 40;

choice! {
    pub enum Subject { Mixed = "letra_numero_forma", Letters = "letra", Numbers = "numero", Shapes = "forma" }
}

choice! {
    pub enum Figure {
        None = "ninguno",
        Circle = "circulo",
        Square = "cuadrado",
        Triangle = "triangulo",
        Rectangle = "rectangulo",
        Rhombus = "rombo",
        Star = "estrella",
        Heart = "corazon",
        Wave = "onda",
        Zigzag = "zigzag",
    }
}

record! {
    pub struct Trace {
        settings: Settings => "configuracion".settings();
        elements: Items<Element> => "elementos".required();
    }
}

record! {
    pub struct Settings {
        subject: Subject => "tipoTrazo".cosmetic().rare();
        shows_guide: bool = true => "mostrarGuia";
        validates: bool = true => "validarTrazo";
        /// Wrong strokes for each letter, after which it is shown done.
        tries: i32 = 3 => "intentosPermitidos".range(1, 10).hint("hint-no-limit");
    }
}

record! {
    pub struct Element {
        id: Id => "id".hidden();
        /// What is traced or, beside a shape or a guide, its name.
        text: String => "elemento".max_chars(MOST_LETTERS as i32).hint("hint-trace");
        picture: Option<Picture> => "imagen";
        sound: Option<Sound> => "audio";
        figure: Figure => "forma".rare() if |element| element.guide.trim().is_empty();
        guide: String => "trazadoGuia".control(Control::Strokes).rare();
    }
}

impl Element {
    /// What there is to trace, in order. Spaces and signs without strokes are left out.
    pub fn glyphs(&self) -> Vec<Glyph> {
        let shape = "○□△▭◇☆♡∿ᐱ".chars().nth((self.figure as usize).wrapping_sub(1));
        match shape {
            _ if !self.guide.trim().is_empty() => Glyph::of_path(&self.guide).into_iter().collect(),
            Some(shape) => Glyph::of(shape).into_iter().collect(),
            None => self.text.nfc().filter_map(Glyph::of).take(MOST_LETTERS).collect(),
        }
    }

    /// Its glyphs for paper, with the spaces between words.
    pub fn letters(&self) -> Vec<Letter> {
        let letter = |glyph: Glyph| Letter {
            strokes: glyph
                .strokes
                .iter()
                .map(|stroke| stroke.iter().map(|point| [point.x as f32, point.y as f32]).collect())
                .collect(),
            width: glyph.width as f32,
            is_writing: glyph.is_writing,
        };
        if self.figure != Figure::None || !self.guide.trim().is_empty() {
            return self.glyphs().into_iter().map(letter).collect();
        }
        let space = |c: char| c.is_whitespace().then(|| Letter { width: 30.0, ..Letter::default() });
        self.text.trim().nfc().filter_map(|c| Glyph::of(c).map(letter).or(space(c))).take(2 * MOST_LETTERS).collect()
    }

    pub fn face(&self) -> Face {
        match self.figure.get() {
            Value::Choice { index: index @ 1.., variants } if self.text.trim().is_empty() => {
                Face::new(&t!(variants[index].label), self.picture.as_ref())
            }
            _ => Face::new(&self.text, self.picture.as_ref()),
        }
    }
}

impl RecordHooks for Settings {}

impl RecordHooks for Element {
    fn noun(&self) -> &'static str {
        "noun-tracing"
    }

    fn has_substance(&self) -> bool {
        self.figure != Figure::None
    }

    /// `elemento` may be a face, whose picture is then the element's.
    fn tidy(&self, json: &mut Json) {
        let Some(face) = json.get("elemento").and_then(Raw::as_object).cloned() else { return };
        let is_picture = face.get("tipo").and_then(Raw::as_str).is_some_and(|kind| kind.eq_ignore_ascii_case("imagen"));
        if let Some(value) = face.get("valor").filter(|_| !(is_picture && json.contains_key("imagen"))) {
            json.shift_remove("elemento");
            json.insert(if is_picture { "imagen" } else { "elemento" }.into(), value.clone());
        }
    }

    fn inspect(&self, report: &mut Checker<'_>) {
        let has_guide = !self.guide.trim().is_empty();
        let unknown: String =
            self.text.nfc().filter(|c| c.is_alphanumeric() && Glyph::of(*c).is_none()).take(10).collect();
        if self.glyphs().is_empty() {
            report.error(
                if has_guide { "trazadoGuia" } else { "elemento" },
                msg!(if has_guide { "problem-guide" } else { "problem-nothing-to-trace" }),
            );
        } else if !has_guide && self.figure == Figure::None && !unknown.is_empty() {
            report.warning("elemento", msg!("problem-no-strokes", letters = unknown));
        }
    }
}

impl RecordHooks for Trace {
    /// A single element may be written in the activity itself.
    fn tidy(&self, json: &mut Json) {
        if !json.contains_key("elementos") {
            let keys = ["elemento", "trazadoGuia", "forma", "imagen", "audio"];
            let element: Json = keys.into_iter().filter_map(|key| json.shift_remove_entry(key)).collect();
            json.insert("elementos".into(), Vec::from_iter((!element.is_empty()).then_some(element)).into());
        }
    }

    fn append_pictures(&mut self, pictures: &[Picture]) {
        let element = |picture: &Picture| Element {
            id: Id::short(),
            text: picture.description.clone(),
            picture: Some(picture.clone()),
            ..Element::default()
        };
        walk::append_over_blanks(&mut self.elements, pictures.iter().map(element));
    }
}
