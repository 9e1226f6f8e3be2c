//! The data that activities share, and the field tables that describe it.

pub mod attempt;
pub mod bank;
pub mod block;
pub mod check;
pub mod edit;
pub mod face;
pub mod field;
pub mod field_value;
pub mod markup;
pub mod media_ref;
mod profile;
pub mod question;
pub mod record;
pub mod walk;

pub use attempt::{Attempt, AttemptKey, Verdict};
pub use bank::{Bank, BankItem, ItemType, Losses, Page};
pub use block::Block;
pub use check::Checker;
pub use edit::{Change, Edit};
pub use face::{Face, Medium, Pair};
pub use field::{Control, Field, Group};
pub(crate) use field_value::choice;
pub use field_value::{FieldValue, Inner, Input, Items, List, Value};
pub use media_ref::{MediaKind, MediaRef, Picture, Sound, Subtitles, Video};
pub use profile::Profile;
pub use question::Question;
pub(crate) use record::record;
pub use record::{Json, Offer, Record, RecordHooks};
