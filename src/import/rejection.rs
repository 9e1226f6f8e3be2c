//! Why an item of a file was not imported as it stands.

use crate::base::{Message, msg};

/// What became of one item of a file: it was kept, or it was rejected.
pub type ItemOutcome = Result<(), Rejection>;

/// Why an item does not count as imported.
#[derive(Clone, Debug)]
pub enum Rejection {
    /// It is a question with no right answer. It is still added, so that the teacher can mark one in the editor.
    Unmarked(KeyProblem),
    /// It is damaged or incomplete, or no activity can hold it.
    LeftOut(Message),
    /// The import has passed one of its limits, so it fails at the next item or at its end.
    OverLimit(Message),
}

/// Why no right answer could be taken from a question's answer key.
#[derive(Clone, Debug)]
pub enum KeyProblem {
    /// The file marks no right answer.
    Missing,
    /// This key names none of the options.
    NoMatch(String),
    /// This key is the position of one option and the text of another.
    Ambiguous(String),
    /// The file gives the question these keys, which disagree.
    Conflict(String),
}

impl Rejection {
    pub fn into_message(self) -> Message {
        match self {
            Self::Unmarked(problem) => problem.message(),
            Self::LeftOut(message) | Self::OverLimit(message) => message,
        }
    }
}

impl KeyProblem {
    pub fn message(&self) -> Message {
        match self {
            Self::Missing => msg!("unmarked-none"),
            Self::NoMatch(key) => msg!("unmarked-no-match", key = key),
            Self::Ambiguous(key) => msg!("unmarked-ambiguous", key = key),
            Self::Conflict(keys) => msg!("unmarked-conflict", keys = keys),
        }
    }
}
