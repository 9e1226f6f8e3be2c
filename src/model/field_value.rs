//! The types that a field can have, seen through one interface.

use std::sync::Arc;

use super::{Face, MediaKind, MediaRef, Picture, Record, Sound, Subtitles, Video};
use crate::base::{Id, Step};

/// A field's value, borrowed.
#[derive(Clone, Copy)]
pub enum Value<'a> {
    Id(&'a Id),
    Text(&'a str),
    Texts(&'a [String]),
    Number {
        value: Option<f64>,
        whole: bool,
        optional: bool,
    },
    Flag(bool),
    Choice {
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

/// A new value for a field.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Text(String),
    Texts(Vec<String>),
    Number(Option<f64>),
    Flag(bool),
    Choice(usize),
    Picture(Option<Picture>),
    Sound(Option<Sound>),
    File(Option<MediaRef>),
    Face(Face),
}

/// What lies inside a field, for editing it.
pub enum Inner<'a> {
    Leaf,
    Record(&'a mut dyn Record),
    List(&'a mut dyn List),
}

/// One value of a [`choice!`] enum.
#[derive(Debug)]
pub struct Variant {
    pub key: &'static str,
    pub label: &'static str,
}

pub trait FieldValue {
    fn get(&self) -> Value<'_>;

    /// An input of another type is ignored.
    fn set(&mut self, _input: Input) {}

    fn inner(&mut self) -> Inner<'_> {
        Inner::Leaf
    }
}

/// Items are shared between undo snapshots, so an edit copies only the one that it changes.
pub type Items<T> = Vec<Arc<T>>;

pub trait List {
    fn count(&self) -> usize;
    fn item(&self, index: usize) -> &dyn Record;
    fn item_mut(&mut self, index: usize) -> &mut dyn Record;
    /// An item with default values, which is not in the list.
    fn sample(&self) -> Box<dyn Record>;
    fn insert_default(&mut self, index: usize);
    fn duplicate(&mut self, index: usize);
    fn delete(&mut self, index: usize);
    fn shift(&mut self, from: usize, to: usize);
    fn keep(&mut self, wanted: &dyn Fn(&dyn Record) -> bool);
}

impl dyn List + '_ {
    pub fn items(&self) -> impl Iterator<Item = &dyn Record> {
        (0..self.count()).map(|index| self.item(index))
    }

    pub fn noun(&self) -> &'static str {
        if self.count() == 0 { self.sample().noun() } else { self.item(0).noun() }
    }

    pub fn step(&self, index: usize) -> Step {
        Step::Item { index, noun: self.noun() }
    }
}

impl<T: Record + Clone + Default + 'static> List for Items<T> {
    fn count(&self) -> usize {
        self.len()
    }

    fn item(&self, index: usize) -> &dyn Record {
        &*self[index]
    }

    fn item_mut(&mut self, index: usize) -> &mut dyn Record {
        Arc::<T>::make_mut(&mut self[index])
    }

    fn sample(&self) -> Box<dyn Record> {
        Box::<T>::default()
    }

    fn insert_default(&mut self, index: usize) {
        self.insert(index, Arc::default());
    }

    fn duplicate(&mut self, index: usize) {
        self.insert(index + 1, Arc::clone(&self[index]));
    }

    fn delete(&mut self, index: usize) {
        self.remove(index);
    }

    fn shift(&mut self, from: usize, to: usize) {
        let item = self.remove(from);
        self.insert(to, item);
    }

    fn keep(&mut self, wanted: &dyn Fn(&dyn Record) -> bool) {
        self.retain(|item| wanted(&**item));
    }
}

impl<T: Record + Clone + Default + 'static> FieldValue for Items<T> {
    fn get(&self) -> Value<'_> {
        Value::List(self)
    }

    fn inner(&mut self) -> Inner<'_> {
        Inner::List(self)
    }
}

macro_rules! leaves {
    ($($type:ty: |$this:ident| $get:expr, $input:pat => $set:expr;)*) => {$(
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

leaves! {
    Id: |id| Value::Id(id), Input::Text(text) => text.trim().into();
    String: |text| Value::Text(text), Input::Text(text) => text;
    Vec<String>: |texts| Value::Texts(texts), Input::Texts(texts) => texts;
    bool: |flag| Value::Flag(*flag), Input::Flag(flag) => flag;
    i32: |n| Value::Number { value: Some(f64::from(*n)), whole: true, optional: false },
        Input::Number(Some(n)) => n as i32;
    Option<i32>: |n| Value::Number { value: n.map(f64::from), whole: true, optional: true },
        Input::Number(n) => n.map(|n| n as i32);
    f64: |n| Value::Number { value: Some(*n), whole: false, optional: false }, Input::Number(Some(n)) => n;
    Option<f64>: |n| Value::Number { value: *n, whole: false, optional: true }, Input::Number(n) => n;
    Option<Picture>: |picture| Value::Picture(picture.as_ref()), Input::Picture(picture) => picture;
    Option<Sound>: |sound| Value::Sound(sound.as_ref()), Input::Sound(sound) => sound;
    Option<Video>: |video| Value::File(video.as_ref().map(|video| &video.0), MediaKind::Video),
        Input::File(file) => file.map(Video);
    Option<Subtitles>: |text| Value::File(text.as_ref().map(|text| &text.0), MediaKind::Subtitles),
        Input::File(file) => file.map(Subtitles);
    Face: |face| Value::Face(face), Input::Face(face) => face;
}

/// Declares an enum that a field can hold. The first variant is the default, and each one's
/// translation key is `choice-jsonValue`.
macro_rules! choice {
    ($(#[$meta:meta])* $vis:vis enum $name:ident {
        $first:ident = $first_key:literal $(, $variant:ident = $key:literal)* $(,)?
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        $vis enum $name {
            #[default]
            $first,
            $($variant,)*
        }

        impl $crate::model::FieldValue for $name {
            fn get(&self) -> $crate::model::Value<'_> {
                use $crate::model::field_value::Variant;
                let variants = &[
                    Variant { key: $first_key, label: concat!("choice-", $first_key) },
                    $(Variant { key: $key, label: concat!("choice-", $key) },)*
                ];
                $crate::model::Value::Choice { index: *self as usize, variants }
            }

            fn set(&mut self, input: $crate::model::Input) {
                if let $crate::model::Input::Choice(index) = input
                    && let Some(variant) = [Self::$first, $(Self::$variant),*].get(index)
                {
                    *self = *variant;
                }
            }
        }
    };
}

pub(crate) use choice;
