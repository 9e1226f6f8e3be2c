//! What every other module uses: ids, random numbers, text, translations, problems and background jobs.

pub mod calendar;
pub mod encoding;
mod error_kind;
pub mod files;
pub mod flow;
pub mod i18n;
pub mod id;
pub mod jobs;
pub mod letters;
pub mod limits;
#[cfg(web)]
pub mod page;
pub mod page_files;
pub mod problem;
pub mod random;
pub mod small_script;
pub mod text;

pub use error_kind::ErrorKind;
pub use i18n::{Lang, Message};
pub(crate) use i18n::{msg, t};
pub use id::Id;
pub use jobs::{Job, Progress, Waker};
pub use problem::{FieldPath, PathStep, Problem, Severity};
pub use random::SeededRng;
