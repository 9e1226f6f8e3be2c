//! What a student did with one item. Storage and summaries see nothing else of a game.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Face;
use crate::base::Id;

/// How an [`Attempt`] was marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    #[serde(rename = "bien")]
    Right,
    #[serde(rename = "mal")]
    Wrong,
    /// The item has nothing to answer, like a slide.
    #[serde(rename = "visto")]
    Seen,
}

/// One answer to an item, or to a part of one.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub item: Id,
    /// Which part of the item was answered, such as one gap of a text, from 0. `None` is the whole item.
    pub part: Option<u32>,
    /// What was asked.
    pub prompt: Face,
    /// The right answers.
    pub expected: Vec<Face>,
    /// What the student answered. It is empty when time ran out or the item was skipped.
    pub given: Vec<Face>,
    pub explanation: String,
    /// The name of the mistake that gives this answer, when it is a known one.
    pub mistake: Option<&'static str>,
    pub verdict: Verdict,
    /// How long the student took to answer.
    pub duration: Duration,
}

/// What an attempt was about: an item, or one part of it. Each is marked, stored and reported by itself.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AttemptKey {
    pub item: Id,
    pub part: Option<u32>,
}

impl AttemptKey {
    /// What joins a part's number to its item's id. The database and result files hold it, so it never changes.
    const PART_SEPARATOR: &str = "#parte-";

    /// The one id under which the database and result files keep this. For a whole item it is the item's.
    pub fn to_stored(&self) -> Id {
        match self.part {
            None => self.item.clone(),
            Some(part) => {
                let stored = format!("{}{}{part}", self.item, Self::PART_SEPARATOR);
                Id::from(stored.as_str())
            }
        }
    }

    /// The reverse of [`Self::to_stored`].
    pub fn from_stored(stored: &Id) -> Self {
        if let Some((item, number)) = stored.as_str().rsplit_once(Self::PART_SEPARATOR)
            && let Ok(part) = number.parse()
        {
            return Self { item: item.into(), part: Some(part) };
        }
        Self { item: stored.clone(), part: None }
    }
}

impl Attempt {
    pub fn key(&self) -> AttemptKey {
        AttemptKey { item: self.item.clone(), part: self.part }
    }

    /// The attempt for an item that has nothing to answer, such as a slide.
    pub fn seen(item: Id, prompt: Face, took: Duration) -> Self {
        Self {
            item,
            part: None,
            prompt,
            expected: Vec::new(),
            given: Vec::new(),
            explanation: String::new(),
            mistake: None,
            verdict: Verdict::Seen,
            duration: took,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(item: &str, part: Option<u32>) -> AttemptKey {
        AttemptKey { item: item.into(), part }
    }

    #[test]
    fn a_whole_item_is_stored_under_its_id() {
        assert_eq!(key("a1", None).to_stored().as_str(), "a1");
    }

    #[test]
    fn a_part_is_stored_with_its_number() {
        assert_eq!(key("a1", Some(0)).to_stored().as_str(), "a1#parte-0");
        assert_eq!(key("a1", Some(12)).to_stored().as_str(), "a1#parte-12");
    }

    #[test]
    fn a_stored_key_reads_back_the_same() {
        for item in ["a1", "45 + 28", "a#b", ""] {
            for part in [None, Some(0), Some(u32::MAX)] {
                let original = key(item, part);
                assert_eq!(AttemptKey::from_stored(&original.to_stored()), original);
            }
        }
    }

    #[test]
    fn only_the_last_separator_starts_the_part() {
        let original = key("a#parte-1", Some(2));
        assert_eq!(AttemptKey::from_stored(&original.to_stored()), original);
    }

    #[test]
    fn an_id_without_a_number_after_the_separator_is_a_whole_item() {
        for stored in ["a#parte-", "a#parte-x", "a#parte--1", "a#parte-4294967296"] {
            assert_eq!(AttemptKey::from_stored(&stored.into()), key(stored, None));
        }
    }
}
