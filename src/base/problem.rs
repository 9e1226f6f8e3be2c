//! What is wrong with a pack, and where.

use std::fmt;

use super::{Message, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// A departure from what is recommended. It never blocks.
    Warning,
    /// The activity cannot be played, or the file cannot be read.
    Error,
}

/// One step from a pack down to a value. `label` and `noun` are translation keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    Field { key: &'static str, label: &'static str },
    Item { index: usize, noun: &'static str },
}

pub type FieldPath = Vec<Step>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Place {
    pub path: FieldPath,
    /// The title of the activity that `path` leads into.
    pub activity: String,
    /// Line and column, from 1, when the file could not be parsed.
    pub position: Option<(usize, usize)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub place: Place,
    pub severity: Severity,
    pub message: Message,
}

impl Step {
    pub fn key(self) -> Option<&'static str> {
        match self {
            Self::Field { key, .. } => Some(key),
            Self::Item { .. } => None,
        }
    }

    pub fn index(self) -> Option<usize> {
        match self {
            Self::Field { .. } => None,
            Self::Item { index, .. } => Some(index),
        }
    }
}

impl Place {
    /// The place as a program would write it: `actividades[0].preguntas[2].imagen`.
    pub fn json_path(&self) -> String {
        let mut text = String::new();
        for step in &self.path {
            match step {
                Step::Field { key: "", .. } => {}
                Step::Field { key, .. } if text.is_empty() => text += key,
                Step::Field { key, .. } => text += &format!(".{key}"),
                Step::Item { index, .. } => text += &format!("[{index}]"),
            }
        }
        text
    }
}

/// The place as a teacher would say it: each item by its number, then the field.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.position {
            return f.write_str(&t!("place-position", line = line, column = column));
        }
        let mut parts = Vec::new();
        for step in &self.path {
            if let Step::Item { index, noun } = step {
                let item = format!("{} {}", t!(noun), index + 1);
                parts.push(if parts.is_empty() && !self.activity.is_empty() {
                    t!("place-titled", item = item, title = &self.activity)
                } else {
                    item
                });
            }
        }
        if let Some(Step::Field { key, label }) = self.path.last()
            && !key.is_empty()
        {
            parts.push(t!(label));
        }
        f.write_str(&parts.join(" › "))
    }
}

impl Problem {
    pub fn error(path: FieldPath, message: Message) -> Self {
        let place = Place { path, ..Place::default() };
        Self { place, severity: Severity::Error, message }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// An error about the file as a whole.
impl From<Message> for Problem {
    fn from(message: Message) -> Self {
        Self::error(FieldPath::new(), message)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place.to_string() {
            place if place.is_empty() => self.message.fmt(f),
            place => write!(f, "{place}: {}", self.message),
        }
    }
}
