//! The types that a field can have, seen through one interface.

use super::{Face, List, MediaKind, MediaRef, Picture, Record, Sound, Subtitles, Video, walk};
use crate::base::Id;

pub use super::choice::Variant;

/// A type that a field of a [`Record`] can have.
///
/// Code that serves every record cannot know the Rust type of each field, so this trait turns it into one of a few
/// cases to match on: a [`Value`] to read it, an [`Input`] to replace it, and an [`Inner`] to reach the records inside.
///
/// ```text
/// let field_value = record.field_value_mut(index);
/// if let Value::Text(text) = field_value.get() {
///     let trimmed = text.trim().to_owned();
///     field_value.set(Input::Text(trimmed));
/// }
/// ```
///
/// The plain types are listed at the end of this file. Enums get the trait from [`choice!`](super::choice!), structs
/// from [`record!`](super::record!), and lists of records by being [`Items`](super::Items).
pub trait FieldValue {
    fn get(&self) -> Value<'_>;

    /// Replaces the value. An input of another type is ignored, and so is any input to a record or a list.
    fn set(&mut self, _input: Input) {}

    /// The record or the list that this is, in order to change something inside it.
    fn inner(&mut self) -> Inner<'_> {
        Inner::Leaf
    }
}

/// A field's value, borrowed for reading.
#[derive(Clone, Copy)]
pub enum Value<'a> {
    Id(&'a Id),
    Text(&'a str),
    Texts(&'a [String]),
    Number {
        /// This is `None` only for an optional number that is not set.
        value: Option<f64>,
        /// Whether the field holds whole numbers only.
        whole: bool,
        /// Whether the field may be left without a number.
        optional: bool,
    },
    Flag(bool),
    /// An enum that was declared with [`choice!`](super::choice!).
    Choice {
        /// Which of `variants` the field holds.
        index: usize,
        variants: &'static [Variant],
    },
    Picture(Option<&'a Picture>),
    Sound(Option<&'a Sound>),
    /// A video or its subtitles.
    File(Option<&'a MediaRef>, MediaKind),
    Face(&'a Face),
    Record(&'a dyn Record),
    List(&'a dyn List),
}

/// A new value for a field. Each variant sets the [`Value`] of the same name, and `Text` also sets an id.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Text(String),
    Texts(Vec<String>),
    Number(Option<f64>),
    Flag(bool),
    /// The index of a variant.
    Choice(usize),
    Picture(Option<Picture>),
    Sound(Option<Sound>),
    File(Option<MediaRef>),
    Face(Face),
}

/// What lies inside a field, borrowed for changing.
pub enum Inner<'a> {
    /// The field holds no records. It is changed as a whole, with [`FieldValue::set`].
    Leaf,
    Record(&'a mut dyn Record),
    List(&'a mut dyn List),
}

impl Value<'_> {
    /// The pack's file that this value names, and what it is used as. A video on the web is not one.
    pub fn media(&self) -> Option<(&MediaRef, MediaKind)> {
        match *self {
            Value::Picture(Some(picture)) | Value::Face(Face { picture: Some(picture), .. }) => {
                Some((&picture.file, MediaKind::Picture))
            }
            Value::Sound(Some(Sound(file))) => Some((file, MediaKind::Sound)),
            Value::File(Some(file), MediaKind::Video) if file.is_on_the_web() => None,
            Value::File(Some(file), kind) => Some((file, kind)),
            _ => None,
        }
    }

    /// The input that sets a field to this value. There is none for an id, a record or a list.
    pub fn to_input(self) -> Option<Input> {
        let input = match self {
            Value::Text(text) => Input::Text(text.to_owned()),
            Value::Texts(texts) => Input::Texts(texts.to_vec()),
            Value::Number { value, .. } => Input::Number(value),
            Value::Flag(flag) => Input::Flag(flag),
            Value::Choice { index, .. } => Input::Choice(index),
            Value::Picture(picture) => Input::Picture(picture.cloned()),
            Value::Sound(sound) => Input::Sound(sound.cloned()),
            Value::File(file, _) => Input::File(file.cloned()),
            Value::Face(face) => Input::Face(face.clone()),
            Value::Id(_) | Value::Record(_) | Value::List(_) => return None,
        };
        Some(input)
    }

    /// Whether this is a field for a file, and none has been chosen.
    pub fn is_missing_file(&self) -> bool {
        matches!(self, Value::Picture(None) | Value::Sound(None) | Value::File(None, _))
    }

    /// Whether nobody has written anything or chosen a file here.
    ///
    /// Ids, flags, choices and numbers that are not optional always have a value, so they count as blank.
    pub fn is_blank(&self) -> bool {
        match self {
            Value::Text(text) => text.trim().is_empty(),
            Value::Texts(texts) => texts.iter().all(|text| text.trim().is_empty()),
            Value::Number { value, optional, .. } => value.is_none() || !optional,
            Value::Picture(_) | Value::Sound(_) | Value::File(..) => self.is_missing_file(),
            Value::Face(face) => face.is_blank(),
            Value::Record(record) => walk::is_blank(*record),
            Value::List(list) => list.items().all(walk::is_blank),
            Value::Id(_) | Value::Flag(_) | Value::Choice { .. } => true,
        }
    }
}

/// Implements [`FieldValue`] for types that hold no records.
///
/// For each type, `get` makes a [`Value`] from a reference to it. `set` has the pattern of the [`Input`] that the type
/// accepts, and the new value that this gives.
macro_rules! impl_leaf_values {
    ($($type:ty { get: |$this:ident| $get:expr, set: $input:pat => $set:expr, })*) => {$(
        impl FieldValue for $type {
            fn get(&self) -> Value<'_> {
                let $this = self;
                $get
            }

            fn set(&mut self, input: Input) {
                if let $input = input {
                    *self = $set;
                }
            }
        }
    )*};
}

impl_leaf_values! {
    Id {
        get: |id| Value::Id(id),
        set: Input::Text(text) => text.trim().into(),
    }
    String {
        get: |text| Value::Text(text),
        set: Input::Text(text) => text,
    }
    Vec<String> {
        get: |texts| Value::Texts(texts),
        set: Input::Texts(texts) => texts,
    }
    bool {
        get: |flag| Value::Flag(*flag),
        set: Input::Flag(flag) => flag,
    }
    i32 {
        get: |number| Value::Number { value: Some(f64::from(*number)), whole: true, optional: false },
        set: Input::Number(Some(number)) => number as i32,
    }
    Option<i32> {
        get: |number| Value::Number { value: number.map(f64::from), whole: true, optional: true },
        set: Input::Number(number) => number.map(|number| number as i32),
    }
    f64 {
        get: |number| Value::Number { value: Some(*number), whole: false, optional: false },
        set: Input::Number(Some(number)) => number,
    }
    Option<f64> {
        get: |number| Value::Number { value: *number, whole: false, optional: true },
        set: Input::Number(number) => number,
    }
    Option<Picture> {
        get: |picture| Value::Picture(picture.as_ref()),
        set: Input::Picture(picture) => picture,
    }
    Option<Sound> {
        get: |sound| Value::Sound(sound.as_ref()),
        set: Input::Sound(sound) => sound,
    }
    Option<Video> {
        get: |video| Value::File(video.as_ref().map(|Video(file)| file), MediaKind::Video),
        set: Input::File(file) => file.map(Video),
    }
    Option<Subtitles> {
        get: |subtitles| Value::File(subtitles.as_ref().map(|Subtitles(file)| file), MediaKind::Subtitles),
        set: Input::File(file) => file.map(Subtitles),
    }
    Face {
        get: |face| Value::Face(face),
        set: Input::Face(face) => face,
    }
}
