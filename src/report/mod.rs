//! What a class has learned: result files, the figures drawn from them, and their exports.
//!
//! Each student hands in a [`Results`] file. [`Class`] merges those, and [`Figures`] counts their answers. From the
//! figures, [`export`] writes a report, and [`review`] makes a pack of what was missed.

pub mod class;
mod dates;
pub mod export;
pub mod figures;
pub mod gather;
pub mod marking;
pub mod outline;
pub mod review;
pub mod roster;
#[cfg(any(test, feature = "bench"))]
pub mod simulation;
#[cfg(test)]
pub mod tests;

use std::collections::HashMap;

pub use crate::classwork::results;
pub use class::Class;
pub use dates::format_date;
pub use figures::Figures;
pub use results::ResultFile;

/// A map with a faster hasher. A class has hundreds of thousands of answers, and the standard hasher would take most
/// of the time that counting them takes.
pub type FastHashMap<K, V> = HashMap<K, V, foldhash::fast::RandomState>;
