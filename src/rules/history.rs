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
    /// `None` is the whole item.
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
        if parts.iter().any(|known| known.verdict == Verdict::Wrong) {
            return Some(Verdict::Wrong);
        }
        parts.last().map(|latest| latest.verdict)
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

#[cfg(test)]
mod tests {
    use super::*;

    fn part_of(item: &str, part: u32) -> AttemptKey {
        AttemptKey { item: item.into(), part: Some(part) }
    }

    #[test]
    fn an_item_is_missed_while_any_of_its_parts_is() {
        let text = Id::from("text");
        let mut history = History::default();
        history.record(part_of("text", 0), Verdict::Wrong);
        history.record(part_of("text", 1), Verdict::Wrong);
        history.record(part_of("text", 2), Verdict::Right);
        assert_eq!(history.verdict(&text), Some(Verdict::Wrong));

        history.record(part_of("text", 0), Verdict::Right);
        assert_eq!(history.verdict(&text), Some(Verdict::Wrong));

        history.record(part_of("text", 1), Verdict::Right);
        assert_eq!(history.verdict(&text), Some(Verdict::Right));
    }

    #[test]
    fn a_part_says_nothing_of_the_same_part_of_another_item() {
        let mut history = History::default();
        history.record(part_of("first", 0), Verdict::Wrong);
        history.record(part_of("second", 0), Verdict::Right);
        assert_eq!(history.verdict(&"first".into()), Some(Verdict::Wrong));
        assert_eq!(history.verdict(&"second".into()), Some(Verdict::Right));
        assert_eq!(history.verdict(&"third".into()), None);
    }
}
