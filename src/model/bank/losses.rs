//! What is left behind when items move to another kind of activity or another format.

use std::collections::BTreeMap;

use crate::base::{Message, msg};

/// A tally of what a conversion could not carry over, so that the teacher can be told before accepting it.
#[derive(Default)]
pub struct Losses {
    /// How many items each loss affects, by the translation key that describes the loss.
    counts: BTreeMap<&'static str, usize>,
}

impl Losses {
    /// Adds `count` items to the loss that the text `key` describes. A count of 0 reports nothing.
    pub fn add(&mut self, key: &'static str, count: usize) {
        *self.counts.entry(key).or_default() += count;
    }

    /// One message for each loss that affects any item.
    pub fn messages(&self) -> impl Iterator<Item = Message> {
        let suffered = self.counts.iter().filter(|(_, count)| **count > 0);
        suffered.map(|(key, count)| msg!(key, count = *count))
    }
}
