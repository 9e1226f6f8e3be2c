//! Typed structs that describe themselves, so that one form, one checker, one reader and one
//! writer serve them all.

use super::{Field, FieldInput, FieldValue, RecordHooks, ValueRef};
use crate::base::Id;

/// A JSON object as it was read.
pub type JsonObject = serde_json::Map<String, serde_json::Value>;

/// A struct with a field table, through which code can read and change it without knowing its type.
///
/// [`record!`] implements it. Each `index` is a position in [`Record::fields`].
pub trait Record: RecordHooks + Send + Sync {
    /// The field table, in the order of declaration. Files and forms follow the same order.
    fn fields(&self) -> &'static [Field];

    fn field_value(&self, index: usize) -> &dyn FieldValue;

    fn field_value_mut(&mut self, index: usize) -> &mut dyn FieldValue;

    /// Whether the field has a use, given the other fields' values. This is the `if` of its row.
    fn applies(&self, index: usize) -> bool;

    /// Whether the field has its default value.
    fn is_default(&self, index: usize) -> bool;

    /// Unknown keys, and values of known keys that could not be read. Both are saved as they came.
    fn extra(&self) -> &JsonObject;

    fn extra_mut(&mut self) -> &mut JsonObject;
}

impl dyn Record + '_ {
    /// Each field with its value.
    pub fn values(&self) -> impl Iterator<Item = (&'static Field, ValueRef<'_>)> {
        let fields = self.fields().iter().enumerate();
        fields.map(|(index, field)| (field, self.field_value(index).get()))
    }

    /// Each field that [applies](Record::applies), with its value.
    pub fn active_values(&self) -> impl Iterator<Item = (&'static Field, ValueRef<'_>)> {
        let fields = self.fields().iter().enumerate();
        let active_fields = fields.filter(|(index, _)| self.applies(*index));
        active_fields.map(|(index, field)| (field, self.field_value(index).get()))
    }

    /// The index of the field whose JSON key is `key`.
    pub fn field_index(&self, key: &str) -> Option<usize> {
        self.fields().iter().position(|field| field.key == key)
    }

    /// The record's id, if it has a field for one.
    pub fn id(&self) -> Option<&Id> {
        self.values().find_map(|(_, value)| match value {
            ValueRef::Id(id) => Some(id),
            _ => None,
        })
    }

    /// Gives the record this id, if it has a field for one.
    pub fn set_id(&mut self, id: &Id) {
        if let Some(index) = self.field_index("id") {
            self.field_value_mut(index).set(FieldInput::Text(id.to_string()));
        }
    }
}

/// Declares a struct and its field table together.
///
/// One row is all that a field needs in order to be read, written, checked, described in the schema and given a
/// control in the editor:
///
/// ```text
/// record! {
///     pub struct Riddle {
///         id: Id => "id".hidden();
///         text: String => "texto".required().max_chars(200);
///         is_timed: bool => "conTiempo";
///         seconds: i32 = 30 => "segundos".range(5, 120) if |riddle| riddle.is_timed;
///     }
/// }
///
/// impl RecordHooks for Riddle {}
/// ```
///
/// The parts of the last row are:
///
/// - `seconds: i32`, a public field of the struct. Its type must be a [`FieldValue`].
/// - `= 30`, its default, for a new record and for a file that lacks the key. Without it, the type's default is used.
/// - `"segundos"`, its JSON key, which must never change once it is released. The form's label is the text
///   `field-segundos`, so both languages need one.
/// - `.range(5, 120)`, any number of [`Field`]'s builder methods.
/// - `if |riddle| ..`, when the field [applies](Record::applies). While it does not, the form hides it and its limits
///   are not checked, but it keeps its value.
///
/// The struct also gets the field `extra` (see [`Record::extra`]), and implements `Clone`, `Debug`, `PartialEq`,
/// `Default`, [`Record`] and [`FieldValue`], so one record can be a field of another. [`RecordHooks`] is left to be
/// implemented by hand.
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
            pub extra: $crate::model::JsonObject,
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

            fn field_value(&self, index: usize) -> &dyn $crate::model::FieldValue {
                let values: &[&dyn $crate::model::FieldValue] = &[$(&self.$name),*];
                values[index]
            }

            fn field_value_mut(&mut self, index: usize) -> &mut dyn $crate::model::FieldValue {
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
                let comparisons: &[fn(&Self) -> bool] = &[$(|record| {
                    let default: $type = $crate::model::record!(@or $($default,)? Default::default());
                    record.$name == default
                }),*];
                comparisons[index](self)
            }

            fn extra(&self) -> &$crate::model::JsonObject {
                &self.extra
            }

            fn extra_mut(&mut self) -> &mut $crate::model::JsonObject {
                &mut self.extra
            }
        }

        impl $crate::model::FieldValue for $record {
            fn get(&self) -> $crate::model::ValueRef<'_> {
                $crate::model::ValueRef::Record(self)
            }

            fn nested_mut(&mut self) -> $crate::model::Nested<'_> {
                $crate::model::Nested::Record(self)
            }
        }
    };
    // An internal rule, which gives the optional part of a row if it is there, and otherwise the fallback after it.
    (@or $first:expr $(, $fallback:expr)?) => { $first };
}

pub(crate) use record;
