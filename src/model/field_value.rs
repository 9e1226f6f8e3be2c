//! The types that a field can have, seen through one interface.

use kurbo::Point;

use super::{Face, MediaKind, MediaRef, Picture, Record, RecordList, Sound, Subtitles, Video, walk};
use crate::base::{Id, limits};

pub use super::choice::ChoiceVariant;

/// A type that a field of a [`Record`] can have.
///
/// Code that serves every record cannot know the Rust type of each field, so this trait turns it into one of a few
/// cases to match on: a [`ValueRef`] to read it, an [`FieldInput`] to replace it, and an [`Nested`] to reach the records inside.
///
/// ```text
/// let field_value = record.field_value_mut(index);
/// if let ValueRef::Text(text) = field_value.get() {
///     let trimmed = text.trim().to_owned();
///     field_value.set(FieldInput::Text(trimmed));
/// }
/// ```
///
/// The plain types are listed at the end of this file. Enums get the trait from [`choice!`](super::choice!), structs
/// from [`record!`](super::record!), and lists of records by being [`Items`](super::Items).
pub trait FieldValue {
    fn get(&self) -> ValueRef<'_>;

    /// Replaces the value. An input of another type is ignored, and so is any input to a record or a list.
    fn set(&mut self, _input: FieldInput) {}

    /// The record or the list that this is, in order to change something inside it.
    fn nested_mut(&mut self) -> Nested<'_> {
        Nested::Leaf
    }
}

/// A field's value, borrowed for reading.
#[derive(Clone, Copy)]
pub enum ValueRef<'a> {
    Id(&'a Id),
    Text(&'a str),
    Texts(&'a [String]),
    Points(&'a [Point]),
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
        variants: &'static [ChoiceVariant],
    },
    Picture(Option<&'a Picture>),
    Sound(Option<&'a Sound>),
    /// A video or its subtitles.
    File(Option<&'a MediaRef>, MediaKind),
    Face(&'a Face),
    Record(&'a dyn Record),
    List(&'a dyn RecordList),
}

/// A new value for a field. Each variant sets the [`ValueRef`] of the same name, and `Text` also sets an id.
#[derive(Clone, Debug, PartialEq)]
pub enum FieldInput {
    Text(String),
    Texts(Vec<String>),
    Points(Vec<Point>),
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
pub enum Nested<'a> {
    /// The field holds no records. It is changed as a whole, with [`FieldValue::set`].
    Leaf,
    Record(&'a mut dyn Record),
    List(&'a mut dyn RecordList),
}

impl ValueRef<'_> {
    /// The texts that this value itself holds, without those of the records inside it.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let (single, several) = match *self {
            ValueRef::Text(text) => (Some(text), &[][..]),
            ValueRef::Face(face) => (Some(face.text.as_str()), &[][..]),
            ValueRef::Texts(texts) => (None, texts),
            _ => (None, &[][..]),
        };
        single.into_iter().chain(several.iter().map(String::as_str))
    }

    /// The first text of this value that is past the limit for one text.
    pub fn overlong_text(&self) -> Option<&str> {
        self.texts().find(|text| limits::is_text_too_long(text))
    }

    /// The pack's file that this value names, and what it is used as. A video on the web is not one.
    pub fn media(&self) -> Option<(&MediaRef, MediaKind)> {
        match *self {
            ValueRef::Picture(Some(picture)) | ValueRef::Face(Face { picture: Some(picture), .. }) => {
                Some((&picture.file, MediaKind::Picture))
            }
            ValueRef::Sound(Some(Sound(file))) => Some((file, MediaKind::Sound)),
            ValueRef::File(Some(file), MediaKind::Video) if file.is_on_the_web() => None,
            ValueRef::File(Some(file), kind) => Some((file, kind)),
            _ => None,
        }
    }

    /// The input that sets a field to this value. There is none for an id, a record or a list.
    pub fn to_input(self) -> Option<FieldInput> {
        let input = match self {
            ValueRef::Text(text) => FieldInput::Text(text.to_owned()),
            ValueRef::Texts(texts) => FieldInput::Texts(texts.to_vec()),
            ValueRef::Points(points) => FieldInput::Points(points.to_vec()),
            ValueRef::Number { value, .. } => FieldInput::Number(value),
            ValueRef::Flag(flag) => FieldInput::Flag(flag),
            ValueRef::Choice { index, .. } => FieldInput::Choice(index),
            ValueRef::Picture(picture) => FieldInput::Picture(picture.cloned()),
            ValueRef::Sound(sound) => FieldInput::Sound(sound.cloned()),
            ValueRef::File(file, _) => FieldInput::File(file.cloned()),
            ValueRef::Face(face) => FieldInput::Face(face.clone()),
            ValueRef::Id(_) | ValueRef::Record(_) | ValueRef::List(_) => return None,
        };
        Some(input)
    }

    /// Whether this is a field for a file, and none has been chosen.
    pub fn is_missing_file(&self) -> bool {
        matches!(self, ValueRef::Picture(None) | ValueRef::Sound(None) | ValueRef::File(None, _))
    }

    /// Whether nobody has written anything or chosen a file here.
    ///
    /// Ids, flags, choices and numbers that are not optional always have a value, so they count as blank.
    pub fn is_blank(&self) -> bool {
        match self {
            ValueRef::Text(text) => text.trim().is_empty(),
            ValueRef::Texts(texts) => texts.iter().all(|text| text.trim().is_empty()),
            ValueRef::Number { value, optional, .. } => value.is_none() || !optional,
            ValueRef::Picture(_) | ValueRef::Sound(_) | ValueRef::File(..) => self.is_missing_file(),
            ValueRef::Face(face) => face.is_blank(),
            ValueRef::Points(points) => points.is_empty(),
            ValueRef::Record(record) => walk::is_blank(*record),
            ValueRef::List(list) => list.items().all(walk::is_blank),
            ValueRef::Id(_) | ValueRef::Flag(_) | ValueRef::Choice { .. } => true,
        }
    }
}

/// Implements [`FieldValue`] for types that hold no records.
///
/// For each type, `get` makes a [`ValueRef`] from a reference to it. `set` has the pattern of the [`FieldInput`] that the type
/// accepts, and the new value that this gives.
macro_rules! impl_leaf_values {
    ($($type:ty { get: |$this:ident| $get:expr, set: $input:pat => $set:expr, })*) => {$(
        impl FieldValue for $type {
            fn get(&self) -> ValueRef<'_> {
                let $this = self;
                $get
            }

            fn set(&mut self, input: FieldInput) {
                if let $input = input {
                    *self = $set;
                }
            }
        }
    )*};
}

impl_leaf_values! {
    Id {
        get: |id| ValueRef::Id(id),
        set: FieldInput::Text(text) => text.trim().into(),
    }
    String {
        get: |text| ValueRef::Text(text),
        set: FieldInput::Text(text) => text,
    }
    Vec<String> {
        get: |texts| ValueRef::Texts(texts),
        set: FieldInput::Texts(texts) => texts,
    }
    Vec<Point> {
        get: |points| ValueRef::Points(points),
        set: FieldInput::Points(points) => points,
    }
    bool {
        get: |flag| ValueRef::Flag(*flag),
        set: FieldInput::Flag(flag) => flag,
    }
    i32 {
        get: |number| ValueRef::Number { value: Some(f64::from(*number)), whole: true, optional: false },
        set: FieldInput::Number(Some(number)) => number as i32,
    }
    Option<i32> {
        get: |number| ValueRef::Number { value: number.map(f64::from), whole: true, optional: true },
        set: FieldInput::Number(number) => number.map(|number| number as i32),
    }
    f64 {
        get: |number| ValueRef::Number { value: Some(*number), whole: false, optional: false },
        set: FieldInput::Number(Some(number)) => number,
    }
    Option<f64> {
        get: |number| ValueRef::Number { value: *number, whole: false, optional: true },
        set: FieldInput::Number(number) => number,
    }
    Option<Picture> {
        get: |picture| ValueRef::Picture(picture.as_ref()),
        set: FieldInput::Picture(picture) => picture,
    }
    Option<Sound> {
        get: |sound| ValueRef::Sound(sound.as_ref()),
        set: FieldInput::Sound(sound) => sound,
    }
    Option<Video> {
        get: |video| ValueRef::File(video.as_ref().map(|Video(file)| file), MediaKind::Video),
        set: FieldInput::File(file) => file.map(Video),
    }
    Option<Subtitles> {
        get: |subtitles| ValueRef::File(subtitles.as_ref().map(|Subtitles(file)| file), MediaKind::Subtitles),
        set: FieldInput::File(file) => file.map(Subtitles),
    }
    Face {
        get: |face| ValueRef::Face(face),
        set: FieldInput::Face(face) => face,
    }
}
