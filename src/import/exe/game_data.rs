//! The JSON that eXeLearning's games and videos keep inside their HTML. Each field has the name that it has there.

use serde::{Deserialize, Deserializer};
use serde_json::Value;

/// A game's data is hidden from students by combining each of its characters with this.
const XOR_KEY: u16 = 146;

/// A text, a number or a flag, which the same field may be in different versions.
#[derive(Clone, Default, PartialEq)]
pub struct Scalar(pub String);

impl<'de> Deserialize<'de> for Scalar {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(match Value::deserialize(deserializer)? {
            Value::String(text) => text,
            Value::Null | Value::Array(_) | Value::Object(_) => String::new(),
            other => other.to_string(),
        }))
    }
}

impl Scalar {
    pub fn is_true(&self) -> bool {
        matches!(self.0.as_str(), "1" | "true" | "True")
    }

    pub fn number(&self) -> f64 {
        self.0.trim().parse().ok().filter(|number: &f64| number.is_finite()).unwrap_or(0.0)
    }

    pub fn index(&self) -> usize {
        self.number() as usize
    }
}

/// Any of the games. Each uses one of the lists.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Game {
    pub type_game: Scalar,
    pub instructions: Scalar,
    #[serde(rename = "type")]
    pub variant: Scalar,
    pub case_sensitive: Scalar,
    pub words_game: Vec<Entry>,
    pub selects_game: Vec<Entry>,
    pub questions_game: Vec<Entry>,
    pub cards_game: Vec<Entry>,
    pub phrases_game: Vec<Entry>,
    pub points: Vec<Entry>,
    pub diagonals: Scalar,
    pub reverses: Scalar,
    pub groups: Vec<Scalar>,
    pub number_groups: Scalar,
    pub game_mode: Scalar,
    /// The text to complete, escaped, and the wrong words that are offered with it.
    pub text_text: Scalar,
    pub words_errors: Scalar,
    pub words_limit: Scalar,
    /// A map's picture.
    pub url: Scalar,
    /// Of generated sums: a 1 or a 0 for each operation, the largest operand, and how many are asked.
    pub operations: Scalar,
    pub max: Scalar,
    pub decimals_in_operands: Scalar,
    pub number: Scalar,
}

/// A word, a question, a card or a point of any game.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Entry {
    pub word: Scalar,
    pub definition: Scalar,
    pub letter: Scalar,
    pub url: Scalar,
    pub audio: Scalar,
    pub e_text: Scalar,
    /// The back of a card.
    pub url_bk: Scalar,
    pub audio_bk: Scalar,
    pub e_text_bk: Scalar,
    #[serde(rename = "type")]
    pub variant: Scalar,
    pub question: Scalar,
    /// Some games spell `question` so.
    pub quextion: Scalar,
    pub options: Vec<Scalar>,
    pub number_options: Scalar,
    pub solution: Scalar,
    pub solution_question: Scalar,
    pub type_select: Scalar,
    pub clues: Vec<Scalar>,
    pub group: Scalar,
    /// The cards that go together in a memory game.
    pub data: Vec<Entry>,
    pub cards: Vec<Entry>,
    pub phrase: Scalar,
    pub title: Scalar,
    pub footer: Scalar,
    pub tool_tip: Scalar,
    pub x: Scalar,
    pub y: Scalar,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct InteractiveVideo {
    pub slides: Vec<VideoSlide>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct VideoSlide {
    #[serde(rename = "type")]
    pub variant: Scalar,
    pub start_time: Scalar,
    pub question: Scalar,
    /// The text of each option, and whether it is right.
    pub answers: Vec<(Scalar, Scalar)>,
    pub text: Scalar,
    pub additional_words: Vec<Scalar>,
}

/// What is inside the first element whose opening tag has `marker`, up to `end_tag`.
pub fn inside<'a>(html: &'a str, marker: &str, end_tag: &str) -> Option<&'a str> {
    let (_, after_marker) = html.split_once(marker)?;
    let (_, content) = after_marker.split_once('>')?;
    content.split(end_tag).next()
}

/// Reads the value at the start of `json`, whatever follows it.
pub fn parse_start<'a, T: Deserialize<'a>>(json: &'a str) -> Option<T> {
    T::deserialize(&mut serde_json::Deserializer::from_str(json)).ok()
}

/// `data` is what a game's `…-DataGame` element holds: JSON, either plain or hidden.
pub fn parse_game(data: &str) -> Option<Game> {
    let data = data.trim();
    if data.starts_with('{') {
        return parse_start(data).or_else(|| parse_start(&html_escape::decode_html_entities(data)));
    }
    let revealed: Vec<u16> = unescaped_units(data).into_iter().map(|unit| unit ^ XOR_KEY).collect();
    parse_start(&String::from_utf16_lossy(&revealed))
}

/// Undoes JavaScript's `escape`.
pub fn unescape(escaped: &str) -> String {
    String::from_utf16_lossy(&unescaped_units(escaped))
}

fn unescaped_units(escaped: &str) -> Vec<u16> {
    let mut parts = escaped.split('%');
    let mut units: Vec<u16> = parts.next().unwrap_or_default().encode_utf16().collect();
    for part in parts {
        let digits = if part.starts_with('u') { 1..5 } else { 0..2 };
        match part.get(digits.clone()).and_then(|hex| u16::from_str_radix(hex, 16).ok()) {
            Some(unit) => units.extend([unit].into_iter().chain(part[digits.end..].encode_utf16())),
            None => units.extend(format!("%{part}").encode_utf16()),
        }
    }
    units
}
