//! The behaviour that a record adds to its field table.

use super::{Change, Checker, FieldInput, Items, JsonObject, MediaKind, Medium, Picture, Zone};
use crate::base::{Id, PathStep};

/// What a field table cannot say about a record. The reader, the checker and the editor call these at set moments.
///
/// Every [`record!`](super::record!) needs an implementation. Each method has a default, so `impl RecordHooks for
/// Pack {}` is a whole one. A typical list item names itself and adds a check:
///
/// ```text
/// impl RecordHooks for QuestionOption {
///     fn noun(&self) -> &'static str {
///         "noun-option"
///     }
///
///     fn check(&self, checker: &mut Checker<'_>) {
///         if self.is_blank() {
///             checker.warning("texto", msg!("problem-empty-option"));
///         }
///     }
/// }
/// ```
///
/// Wherever a method takes a `key`, it is a field's JSON key and not its name in Rust.
pub trait RecordHooks {
    /// The translation key of what one of these is called in a list, as in "Question 3".
    fn noun(&self) -> &'static str {
        "noun-item"
    }

    /// Whether the record counts as filled in although its texts and files are empty, for instance because of a
    /// choice. Otherwise it is [blank](super::walk::is_blank), and is dropped on export.
    fn is_filled_in(&self) -> bool {
        false
    }

    /// Rewrites other accepted forms of the record's JSON into the standard one. The reader calls it just before it
    /// reads the fields from `json`.
    fn normalize_json(&self, _json: &mut JsonObject) {}

    /// Reports the problems that the field table cannot express, such as those that involve several fields. The
    /// checker calls it before it looks at each field.
    fn check(&self, _checker: &mut Checker<'_>) {}

    /// Is told of an [`Edit`](super::Edit) to one of this record's own fields while that still has its old value.
    fn before_set(&mut self, _key: &str, _new_value: &FieldInput) {}

    /// Keeps dependent fields in step after an [`Edit`](super::Edit) anywhere inside this record. `path` starts at
    /// one of this record's fields.
    fn after_edit(&mut self, _path: &[PathStep], _change: &Change) {}

    /// Adds items that show these pictures, when a teacher brings in several at once.
    fn append_pictures(&mut self, _pictures: &[Picture]) {}

    /// Shows these pictures inside the record's [rich text](super::Control::Rich), at the byte `offset` of it.
    fn insert_pictures_in_text(&mut self, _pictures: &[Picture], _offset: usize) {}

    /// What the [reference fields](super::Control::Reference) inside this record may name, each as its id and the
    /// label that the editor shows for it.
    fn references(&self) -> Vec<(Id, String)> {
        Vec::new()
    }

    /// The label that the author has given to the field `key` of anything inside this record, to replace the usual one.
    fn custom_label(&self, _key: &str) -> Option<String> {
        None
    }

    /// Whether the form shows the [optional field](super::Field::on_request) `key` of this record's items.
    fn requests(&self, _key: &str) -> bool {
        false
    }

    /// The record's picture, with the zones that are marked on it.
    fn zones(&self) -> Option<(&Picture, &Items<Zone>)> {
        None
    }

    /// Keeps what is marked on the record's picture in its place after that has been turned or cropped. `transform`
    /// takes a fraction of the old picture to one of the new.
    fn after_picture_crop(&mut self, _transform: kurbo::Affine) {}

    /// Whether the editor offers this way of filling in the fields inside this record.
    fn offers(&self, _offer: InputMethod) -> bool {
        true
    }

    /// Whether the editor first asks for a text or for a picture in the face `key` of this record's items.
    fn preferred_medium(&self, _key: &str) -> Medium {
        Medium::Text
    }
}

/// A way of filling in a field that an activity's settings can turn off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputMethod {
    /// The toolbar of a Markdown text.
    Formatting,
    /// Adding a file of this kind.
    File(MediaKind),
    /// Giving a web address in place of a file.
    Address,
}
