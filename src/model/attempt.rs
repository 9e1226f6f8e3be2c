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

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub item: Id,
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

impl Attempt {
    /// Something that had nothing to answer.
    pub fn seen(item: Id, prompt: Face, took: Duration) -> Self {
        let (expected, given, explanation) = Default::default();
        Self { item, prompt, expected, given, explanation, mistake: None, verdict: Verdict::Seen, took }
    }
}
