//! What a tracing exercise holds.

use serde_json::Value as JsonValue;
use unicode_normalization::UnicodeNormalization;

use super::glyphs::TraceGlyph;
use crate::base::{Id, msg, t};
use crate::model::block::TracingLetter;
use crate::model::{
    Checker, Control, Face, FieldValue, Items, JsonObject, Picture, RecordHooks, Sound, ValueRef, choice, record, walk,
};

const MAX_LETTERS: usize = 40;
/// The width of a space between printed words, where a capital is 100 tall.
const SPACE_WIDTH: f32 = 30.0;

choice! {
    pub enum TraceSubject { Mixed = "letra_numero_forma", Letters = "letra", Numbers = "numero", Shapes = "forma" }
}

choice! {
    /// A ready-made shape to trace instead of a text.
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
    /// The content of a tracing activity.
    pub struct Trace {
        settings: TraceSettings => "configuracion".settings();
        elements: Items<TraceElement> => "elementos".required();
    }
}

record! {
    pub struct TraceSettings {
        subject: TraceSubject => "tipoTrazo".cosmetic().rare();
        shows_guide: bool = true => "mostrarGuia";
        /// Whether a trace has to follow its guide. Otherwise any trace that is long enough will do.
        judges_shape: bool = true => "validarTrazo";
        /// The wrong strokes allowed for each letter, after which it is written for the student.
        tries: i32 = 3 => "intentosPermitidos".range(1, 10).hint("hint-no-limit");
    }
}

record! {
    /// One thing to trace: a teacher's guide or, without one, a shape or, without that, a text.
    pub struct TraceElement {
        id: Id => "id".hidden();
        /// What is traced or, beside a shape or a guide, its name.
        text: String => "elemento".max_chars(MAX_LETTERS as i32).hint("hint-trace");
        picture: Option<Picture> => "imagen";
        sound: Option<Sound> => "audio";
        figure: Figure => "forma".rare() if |element| !element.has_guide();
        /// The teacher's own strokes, as an SVG path.
        guide: String => "trazadoGuia".control(Control::Strokes).rare();
    }
}

impl Figure {
    /// The character that the table of strokes has this shape under.
    fn character(self) -> Option<char> {
        match self {
            Self::None => None,
            Self::Circle => Some('○'),
            Self::Square => Some('□'),
            Self::Triangle => Some('△'),
            Self::Rectangle => Some('▭'),
            Self::Rhombus => Some('◇'),
            Self::Star => Some('☆'),
            Self::Heart => Some('♡'),
            Self::Wave => Some('∿'),
            Self::Zigzag => Some('ᐱ'),
        }
    }
}

impl TraceElement {
    /// An empty element with a new id, for the editor.
    pub fn blank() -> Self {
        Self { id: Id::short(), ..Self::default() }
    }

    /// What there is to trace, in order. Spaces and signs without strokes are left out.
    pub fn glyphs(&self) -> Vec<TraceGlyph> {
        if self.traces_text() {
            return self.text.nfc().filter_map(TraceGlyph::of_character).take(MAX_LETTERS).collect();
        }
        let glyph = if self.has_guide() {
            TraceGlyph::of_svg_path(&self.guide)
        } else {
            self.figure.character().and_then(TraceGlyph::of_character)
        };
        match glyph {
            Some(glyph) => vec![glyph],
            None => Vec::new(),
        }
    }

    /// Its glyphs for paper, with the spaces between words.
    pub fn printed_letters(&self) -> Vec<TracingLetter> {
        if !self.traces_text() {
            return self.glyphs().iter().map(letter_of_glyph).collect();
        }
        self.text.trim().nfc().filter_map(letter_of_character).take(2 * MAX_LETTERS).collect()
    }

    /// How it is named in the heading and in results. A shape with no text goes by the shape's name.
    pub fn face(&self) -> Face {
        if self.figure != Figure::None
            && self.text.trim().is_empty()
            && let ValueRef::Choice { index, variants } = self.figure.get()
        {
            return Face::new(&t!(variants[index].label), self.picture.as_ref());
        }
        Face::new(&self.text, self.picture.as_ref())
    }

    fn has_guide(&self) -> bool {
        !self.guide.trim().is_empty()
    }

    /// Whether the text is what is traced, and not just the name of a shape or a guide.
    fn traces_text(&self) -> bool {
        !self.has_guide() && self.figure == Figure::None
    }

    /// The first few letters and digits of the text that there are no strokes for.
    fn untraceable_letters(&self) -> String {
        let lacks_strokes =
            |character: &char| character.is_alphanumeric() && TraceGlyph::of_character(*character).is_none();
        self.text.nfc().filter(lacks_strokes).take(10).collect()
    }
}

fn letter_of_character(character: char) -> Option<TracingLetter> {
    if character.is_whitespace() {
        return Some(TracingLetter { width: SPACE_WIDTH, ..TracingLetter::default() });
    }
    TraceGlyph::of_character(character).as_ref().map(letter_of_glyph)
}

fn letter_of_glyph(glyph: &TraceGlyph) -> TracingLetter {
    let mut strokes = Vec::new();
    for stroke in &glyph.strokes {
        strokes.push(stroke.iter().map(|point| [point.x as f32, point.y as f32]).collect());
    }
    TracingLetter { strokes, width: glyph.width as f32, is_handwriting: glyph.is_writing }
}

impl RecordHooks for TraceSettings {}

impl RecordHooks for TraceElement {
    fn noun(&self) -> &'static str {
        "noun-tracing"
    }

    fn is_filled_in(&self) -> bool {
        self.figure != Figure::None
    }

    /// `elemento` may be written as a face. Its value is then the element's text, or its picture if it has none.
    fn normalize_json(&self, json: &mut JsonObject) {
        let Some(face) = json.get("elemento").and_then(JsonValue::as_object) else { return };
        let Some(value) = face.get("valor").cloned() else { return };
        let face_kind = face.get("tipo").and_then(JsonValue::as_str);
        let is_picture = face_kind.is_some_and(|kind| kind.eq_ignore_ascii_case("imagen"));
        if is_picture && json.contains_key("imagen") {
            return;
        }
        let key = if is_picture { "imagen" } else { "elemento" };
        json.shift_remove("elemento");
        json.insert(key.into(), value);
    }

    fn check(&self, checker: &mut Checker<'_>) {
        if self.glyphs().is_empty() {
            if self.has_guide() {
                checker.error("trazadoGuia", msg!("problem-guide"));
            } else {
                checker.error("elemento", msg!("problem-nothing-to-trace"));
            }
        } else if self.traces_text() {
            let letters = self.untraceable_letters();
            if !letters.is_empty() {
                checker.warning("elemento", msg!("problem-no-strokes", letters = letters));
            }
        }
    }
}

impl RecordHooks for Trace {
    /// A single element may be written in the activity itself, and is then moved into the list.
    fn normalize_json(&self, json: &mut JsonObject) {
        if json.contains_key("elementos") {
            return;
        }
        let mut element = JsonObject::new();
        for key in ["elemento", "trazadoGuia", "forma", "imagen", "audio"] {
            if let Some(value) = json.shift_remove(key) {
                element.insert(key.into(), value);
            }
        }
        let elements = if element.is_empty() { Vec::new() } else { vec![element] };
        json.insert("elementos".into(), elements.into());
    }

    fn append_pictures(&mut self, pictures: &[Picture]) {
        let elements = pictures.iter().map(|picture| TraceElement {
            text: picture.description.clone(),
            picture: Some(picture.clone()),
            ..TraceElement::blank()
        });
        walk::append_replacing_blanks(&mut self.elements, elements);
    }
}
