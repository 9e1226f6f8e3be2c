//! What is wrong with a pack, and where.

use std::fmt;

use super::{ErrorKind, Message, t};

/// How serious a [`Problem`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// A departure from what is recommended. It never blocks.
    Warning,
    /// The activity cannot be played, or the file cannot be read.
    Error,
}

/// One step of a [`FieldPath`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PathStep {
    /// Into the field of a record that has this JSON key. `label` is the translation key of the field's name.
    Field { key: &'static str, label: &'static str },
    /// Into an item of a list, counted from 0. `noun` is the translation key of what such an item is called.
    Item { index: usize, noun: &'static str },
}

/// The steps from a record, usually the pack, down to a value inside it.
///
/// Problems, edits and the editor's controls all use the same paths, so a problem leads to the control that fixes it.
pub type FieldPath = Vec<PathStep>;

/// Where a [`Problem`] is. The default stands for the file as a whole.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ProblemPlace {
    pub path: FieldPath,
    /// The title of the activity that `path` leads into.
    pub activity_title: String,
    /// Where parsing stopped, when the file is not valid JSON.
    pub position: Option<TextPosition>,
}

/// A place in a text file. Both numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextPosition {
    pub line: usize,
    pub column: usize,
}

/// One thing that is wrong with a pack.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub place: ProblemPlace,
    pub severity: Severity,
    pub message: Message,
}

impl PathStep {
    /// The JSON key, if this step leads into a field.
    pub fn key(self) -> Option<&'static str> {
        match self {
            Self::Field { key, .. } => Some(key),
            Self::Item { .. } => None,
        }
    }

    /// The index, if this step leads into an item of a list.
    pub fn index(self) -> Option<usize> {
        match self {
            Self::Field { .. } => None,
            Self::Item { index, .. } => Some(index),
        }
    }
}

impl ProblemPlace {
    /// The place as a program would write it: `actividades[0].preguntas[2].imagen`.
    pub fn json_path(&self) -> String {
        let mut text = String::new();
        for step in &self.path {
            match step {
                // A field without a key has no object of its own in the JSON.
                PathStep::Field { key: "", .. } => {}
                PathStep::Field { key, .. } if text.is_empty() => text += key,
                PathStep::Field { key, .. } => text += &format!(".{key}"),
                PathStep::Item { index, .. } => text += &format!("[{index}]"),
            }
        }
        text
    }
}

/// The place as a teacher would say it: each item by its number, then the field.
impl fmt::Display for ProblemPlace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(TextPosition { line, column }) = self.position {
            return f.write_str(&t!("place-position", line = line, column = column));
        }
        let mut parts = Vec::new();
        for step in &self.path {
            let PathStep::Item { index, noun } = step else { continue };
            let item = format!("{} {}", t!(noun), index + 1);
            // The first item on a path from the pack is the activity.
            if parts.is_empty() && !self.activity_title.is_empty() {
                parts.push(t!("place-titled", item = item, title = &self.activity_title));
            } else {
                parts.push(item);
            }
        }
        if let Some(PathStep::Field { key, label }) = self.path.last()
            && !key.is_empty()
        {
            parts.push(t!(label));
        }
        f.write_str(&parts.join(" › "))
    }
}

impl Problem {
    pub fn error(path: FieldPath, message: Message) -> Self {
        let place = ProblemPlace { path, ..ProblemPlace::default() };
        Self { place, severity: Severity::Error, message }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// Whether it is an error, or a warning about an item that cannot be played fairly.
    pub fn spoils_play(&self) -> bool {
        self.is_error() || self.message.is(ErrorKind::Unplayable)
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
        let place = self.place.to_string();
        if place.is_empty() { self.message.fmt(f) } else { write!(f, "{place}: {}", self.message) }
    }
}
