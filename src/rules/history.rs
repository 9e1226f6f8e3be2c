//! How a student did with each item the last time that it came up.

use std::collections::HashMap;

use crate::base::Id;
use crate::model::{AttemptKey, Verdict};

/// The latest verdict on each item of one activity, or on each of its parts.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    items: HashMap<Id, Vec<PartVerdict>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct PartVerdict {
    part: Option<u32>,
    verdict: Verdict,
}

impl History {
    /// Replaces whatever was known of that item, or of that part of it.
    pub fn record(&mut self, key: AttemptKey, verdict: Verdict) {
        let parts = self.items.entry(key.item).or_default();
        parts.retain(|known| known.part != key.part);
        parts.push(PartVerdict { part: key.part, verdict });
    }

    /// How the item went, unless it never came up. It counts as missed while any part of it is.
    pub fn verdict(&self, item: &Id) -> Option<Verdict> {
        let parts = self.items.get(item)?;
        let missed = parts.iter().find(|known| known.verdict == Verdict::Wrong);
        missed.or(parts.last()).map(|known| known.verdict)
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }
}

impl FromIterator<(Id, Verdict)> for History {
    fn from_iter<I: IntoIterator<Item = (Id, Verdict)>>(verdicts: I) -> Self {
        let mut history = Self::default();
        for (item, verdict) in verdicts {
            history.record(AttemptKey { item, part: None }, verdict);
        }
        history
    }
}
