//! Typed structs that describe themselves, so that one form, one checker, one reader and one
//! writer serve them all.

use super::{Change, Checker, Field, FieldValue, Medium, Picture, Value};
use crate::base::{Id, Step};

/// A JSON object as it was read.
pub type Json = serde_json::Map<String, serde_json::Value>;

/// A struct with a field table. [`record!`] implements it.
pub trait Record: RecordHooks + Send + Sync {
    fn fields(&self) -> &'static [Field];
    fn datum(&self, index: usize) -> &dyn FieldValue;
    fn datum_mut(&mut self, index: usize) -> &mut dyn FieldValue;
    /// Whether the field has a use, given the other fields' values.
    fn applies(&self, index: usize) -> bool;
    fn is_default(&self, index: usize) -> bool;
    /// Unknown keys, and values of known keys that could not be read. Both are saved as they came.
    fn extra(&self) -> &Json;
    fn extra_mut(&mut self) -> &mut Json;
}

/// Ways of filling a field in that an activity's settings can turn off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Formatting,
    File(super::MediaKind),
    Address,
}

/// What a field table cannot say about a record.
pub trait RecordHooks {
    /// Translation key of what one of these is called in a list.
    fn noun(&self) -> &'static str {
        "noun-item"
    }

    /// Whether it has been filled in, even if only by a choice.
    fn has_substance(&self) -> bool {
        false
    }

    /// Rewrites other accepted spellings, before the record is read from `json`.
    fn tidy(&self, _json: &mut Json) {}

    /// Reports the problems that involve more than one field.
    fn inspect(&self, _report: &mut Checker<'_>) {}

    /// Keeps dependent fields in step after `change` was applied at `path`, inside this record.
    fn edited(&mut self, _path: &[Step], _change: &Change) {}

    /// Adds to this record's items what it can use of `bank`.
    fn append_pictures(&mut self, _pictures: &[Picture]) {}

    /// The `(id, label)` pairs that reference fields inside this record may name.
    fn references(&self) -> Vec<(Id, String)> {
        Vec::new()
    }

    /// The author's own name for the field `key` of anything inside this record.
    fn rename(&self, _key: &str) -> Option<String> {
        None
    }

    /// Whether the editor offers this for the fields inside this record.
    fn offers(&self, _offer: Offer) -> bool {
        true
    }

    /// What the editor offers first for the face `key` of this record's items.
    fn medium(&self, _key: &str) -> Medium {
        Medium::Text
    }
}

impl dyn Record + '_ {
    /// Each field with its value.
    pub fn values(&self) -> impl Iterator<Item = (&'static Field, Value<'_>)> {
        let fields = self.fields().iter().enumerate();
        fields.map(|(index, field)| (field, self.datum(index).get()))
    }

    /// Each field that [applies](Record::applies), with its value.
    pub fn active_values(&self) -> impl Iterator<Item = (&'static Field, Value<'_>)> {
        let values = self.values().enumerate();
        values.filter(|(index, _)| self.applies(*index)).map(|(_, pair)| pair)
    }

    pub fn position(&self, key: &str) -> Option<usize> {
        self.fields().iter().position(|field| field.key == key)
    }

    pub fn id(&self) -> Option<&Id> {
        self.values().find_map(|(_, value)| match value {
            Value::Id(id) => Some(id),
            _ => None,
        })
    }

    /// Does nothing to a record that has no id.
    pub fn set_id(&mut self, id: &Id) {
        if let Some(index) = self.position("id") {
            self.datum_mut(index).set(super::Input::Text(id.to_string()));
        }
    }
}

/// Declares a struct and its field table together. A row reads
/// `name: Type = default => "jsonKey".option().option() if |record| condition;`
/// where the default, the [`Field`] options and the condition are optional.
/// The label's translation key is `field-jsonKey` unless an option gives another.
macro_rules! record {
    (
        $(#[$meta:meta])*
        $vis:vis struct $record:ident {$(
            $(#[$field_meta:meta])*
            $name:ident: $type:ty $(= $default:expr)?
                => $key:literal $(.$option:ident($($argument:expr),*))* $(if $condition:expr)?;
        )*}
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq)]
        $vis struct $record {
            $($(#[$field_meta])* pub $name: $type,)*
            pub extra: $crate::model::Json,
        }

        impl Default for $record {
            fn default() -> Self {
                Self {
                    $($name: $crate::model::record!(@or $($default,)? Default::default()),)*
                    extra: Default::default(),
                }
            }
        }

        impl $crate::model::Record for $record {
            fn fields(&self) -> &'static [$crate::model::Field] {
                const FIELDS: &[$crate::model::Field] = &[$(
                    $crate::model::Field::new($key, concat!("field-", $key))$(.$option($($argument),*))*
                ),*];
                FIELDS
            }

            fn datum(&self, index: usize) -> &dyn $crate::model::FieldValue {
                let data: &[&dyn $crate::model::FieldValue] = &[$(&self.$name),*];
                data[index]
            }

            fn datum_mut(&mut self, index: usize) -> &mut dyn $crate::model::FieldValue {
                let getters: &[fn(&mut Self) -> &mut dyn $crate::model::FieldValue] =
                    &[$(|record| &mut record.$name),*];
                getters[index](self)
            }

            fn applies(&self, index: usize) -> bool {
                let conditions: &[fn(&Self) -> bool] =
                    &[$($crate::model::record!(@or $($condition,)? |_| true)),*];
                conditions[index](self)
            }

            fn is_default(&self, index: usize) -> bool {
                let tests: &[fn(&Self) -> bool] = &[$(|record| {
                    let default: $type = $crate::model::record!(@or $($default,)? Default::default());
                    record.$name == default
                }),*];
                tests[index](self)
            }

            fn extra(&self) -> &$crate::model::Json {
                &self.extra
            }

            fn extra_mut(&mut self) -> &mut $crate::model::Json {
                &mut self.extra
            }
        }

        impl $crate::model::FieldValue for $record {
            fn get(&self) -> $crate::model::Value<'_> {
                $crate::model::Value::Record(self)
            }

            fn inner(&mut self) -> $crate::model::Inner<'_> {
                $crate::model::Inner::Record(self)
            }
        }
    };
    (@or $first:expr $(, $second:expr)?) => { $first };
}

pub(crate) use record;
