//! What a card, a piece or an option shows.

use unicode_normalization::UnicodeNormalization;

use super::{JsonObject, Picture, Sound};
use crate::base::{Id, t};

/// The two things that a [`Face`] can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Text,
    Picture,
}

/// What one card, piece or option shows: a text, a picture, or both.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Face {
    pub text: String,
    pub picture: Option<Picture>,
    /// How many times the picture is drawn, to show a quantity.
    pub quantity: Option<u32>,
    /// The JSON keys that this version does not know, which are saved as they came.
    pub extra: JsonObject,
}

impl Face {
    /// Several faces in words, as an answer is stored.
    pub fn one_per_line(faces: &[Self]) -> String {
        let lines: Vec<_> = faces.iter().map(Self::words).collect();
        lines.join("\n")
    }

    /// More copies than this cannot be counted on a card.
    pub const MAX_QUANTITY: u32 = 30;

    pub fn new(text: &str, picture: Option<&Picture>) -> Self {
        Self { text: text.to_owned(), picture: picture.cloned(), ..Self::default() }
    }

    pub fn of_text(text: &str) -> Self {
        Self::new(text, None)
    }

    pub fn of_picture(picture: &Picture) -> Self {
        Self::new("", Some(picture))
    }

    pub fn is_blank(&self) -> bool {
        self.picture.is_none() && self.text.trim().is_empty()
    }

    /// How many times to draw the picture.
    pub fn copies(&self) -> u32 {
        self.quantity.unwrap_or(1).min(Self::MAX_QUANTITY)
    }

    /// Whether a student could not tell the two apart.
    pub fn looks_like(&self, other: &Self) -> bool {
        self.text.trim().nfc().eq(other.text.trim().nfc()) && self.has_same_picture(other)
    }

    /// Whether both draw the same file the same number of times, or neither has a picture.
    fn has_same_picture(&self, other: &Self) -> bool {
        match (&self.picture, &other.picture) {
            (Some(picture), Some(other_picture)) => {
                picture.file == other_picture.file && self.copies() == other.copies()
            }
            (None, None) => true,
            _ => false,
        }
    }

    /// Whether it has a text, or a picture with a description.
    pub fn has_words(&self) -> bool {
        let has_description = self.picture.as_ref().is_some_and(|picture| !picture.description.trim().is_empty());
        !self.text.trim().is_empty() || has_description
    }

    /// The face in words, for screen readers and for the record of answers.
    pub fn words(&self) -> String {
        let text = self.text.trim();
        if !text.is_empty() {
            return text.to_owned();
        }
        let Some(picture) = &self.picture else { return String::new() };
        let description = picture.description.trim();
        let name = if description.is_empty() { t!("picture-undescribed") } else { description.to_owned() };
        match self.quantity {
            Some(quantity) => format!("{quantity} × {name}"),
            None => name,
        }
    }
}

/// Two faces that belong together, as a game sees them.
#[derive(Clone, Debug, Default)]
pub struct Pair {
    pub id: Id,
    pub faces: [Face; 2],
    /// The sound of each face.
    pub sounds: [Option<Sound>; 2],
}

impl Pair {
    /// Whether this pair is `first` with `second`, in that order.
    pub fn joins(&self, first: &Face, second: &Face) -> bool {
        self.faces[0].looks_like(first) && self.faces[1].looks_like(second)
    }
}
