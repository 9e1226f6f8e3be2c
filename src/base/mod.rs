//! What every other module uses: ids, random numbers, text, translations and problems.

pub mod encoding;
pub mod files;
pub mod i18n;
pub mod id;
pub mod limits;
pub mod problem;
pub mod rng;
pub mod text;

pub use i18n::{Lang, Message};
pub(crate) use i18n::{msg, t};
pub use id::Id;
pub use problem::{Path, Problem, Severity, Step};
pub use rng::Rng;
