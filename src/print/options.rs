//! What to print of a pack, and how.

use std::collections::BTreeSet;

use super::pages::PaperSize;

/// Type of 12 points becomes 15.6.
const LARGE_TYPE_ZOOM: f32 = 1.3;
/// Type of 12 points becomes 10.8.
const COMPACT_ZOOM: f32 = 0.9;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PrintOptions {
    pub paper: PaperSize,
    /// Whether exercises also come as version B, in another order.
    pub two_versions: bool,
    /// Whether every activity of version A comes before any of B. Compact sheets always do.
    pub groups_versions: bool,
    pub with_answer_key: bool,
    /// Whether activities follow one another on a page, with short questions in two columns.
    pub is_compact: bool,
    pub has_large_type: bool,
    pub has_grey_pictures: bool,
    /// The school's name, or whatever else heads each sheet.
    pub heading: String,
    /// The indices of the activities to print. Without them, all are printed.
    pub activities: Option<BTreeSet<usize>>,
    /// The same seed gives the same PDF, byte for byte.
    pub seed: u64,
}

impl PrintOptions {
    pub fn includes(&self, activity: usize) -> bool {
        self.activities.as_ref().is_none_or(|chosen| chosen.contains(&activity))
    }

    pub(super) fn zoom(&self) -> f32 {
        if self.has_large_type {
            LARGE_TYPE_ZOOM
        } else if self.is_compact {
            COMPACT_ZOOM
        } else {
            1.0
        }
    }
}
