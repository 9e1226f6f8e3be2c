//! What a student did with one item. Storage and summaries see nothing else of a game.

use std::time::Duration;

use super::Face;
use crate::base::Id;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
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
    pub prompt: Face,
    /// The right answers.
    pub expected: Vec<Face>,
    /// Empty when time ran out or the item was skipped.
    pub given: Vec<Face>,
    pub explanation: String,
    /// The name of the mistake that gives this answer, when it is a known one.
    pub mistake: Option<&'static str>,
    pub verdict: Verdict,
    pub took: Duration,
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
            Some(part) => Id::from(format!("{}{}{part}", self.item, Self::PART_SEPARATOR).as_str()),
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

    /// Something that had nothing to answer.
    pub fn seen(item: Id, prompt: Face, took: Duration) -> Self {
        let (expected, given, explanation) = Default::default();
        Self { item, part: None, prompt, expected, given, explanation, mistake: None, verdict: Verdict::Seen, took }
    }
}
