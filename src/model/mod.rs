//! The data that activities share, and the field tables that describe it.
//!
//! Everything that an author writes is a [`Record`]: a plain struct, declared with [`record!`], that also carries a
//! table of its [`Field`]s. Games use the struct directly. Code that must work for every kind of activity goes through
//! the table instead: the pack's reader and writer, the [`Checker`], the editor's forms with their [`Edit`]s, and the
//! functions of [`walk`]. Read [`record!`] first.
//!
//! The other types are how an activity talks to the rest of the program: a [`Bank`] for importing, exporting and
//! switching kinds, [`Block`]s for printing, and [`Attempt`]s for results.

pub mod attempt;
pub mod bank;
pub mod block;
pub mod check;
mod choice;
pub mod cloze;
pub mod edit;
pub mod face;
pub mod field;
pub mod field_value;
pub mod gap_text;
mod hooks;
mod list;
pub mod markup;
pub mod media_ref;
pub mod option_references;
pub mod piece;
mod profile;
pub mod question;
pub mod question_list;
pub mod record;
pub mod walk;
pub mod word;
pub mod zone;

pub use attempt::{Attempt, AttemptKey, Verdict};
pub use bank::{Bank, BankItem, BankPage, ItemType, Losses, TypedAnswerSettings};
pub use block::Block;
pub use check::Checker;
pub(crate) use choice::choice;
pub use edit::{Change, Edit};
pub use face::{Face, Medium, Pair};
pub use field::{Control, Field, FieldGroup};
pub use field_value::{FieldInput, FieldValue, Nested, ValueRef};
pub use gap_text::GapText;
pub use hooks::{InputMethod, RecordHooks};
pub use list::{Items, RecordList};
pub use media_ref::{MediaKind, MediaRef, Picture, Sound, Subtitles, Video};
pub use piece::Piece;
pub use profile::Profile;
pub use question::Question;
pub(crate) use record::record;
pub use record::{JsonObject, Record};
pub use word::Word;
pub use zone::{Zone, ZoneShape};
