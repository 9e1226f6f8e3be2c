//! Undo and redo, as snapshots that share everything unchanged.

use std::collections::VecDeque;

use super::selection::Selection;
use crate::base::FieldPath;
use crate::pack::Pack;

const STEPS: usize = 500;

pub type Snapshot = (Pack, Selection);

#[derive(Default)]
pub struct History {
    past: VecDeque<Snapshot>,
    future: Vec<Snapshot>,
    /// The field that the last step typed in. More typing there joins that step.
    typing: Option<FieldPath>,
}

impl History {
    /// Notes the state before a change.
    pub fn record(&mut self, before: Snapshot, typing: Option<&FieldPath>) {
        if typing.is_none() || typing != self.typing.as_ref() {
            self.past.push_back(before);
        }
        if self.past.len() > STEPS {
            self.past.pop_front();
        }
        self.typing = typing.cloned();
        self.future.clear();
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Both ways, the selection is that of the change, so that the teacher sees what happened.
    pub fn undo(&mut self, now: &Pack) -> Option<Snapshot> {
        let snapshot = self.past.pop_back()?;
        self.future.push((now.clone(), snapshot.1));
        self.typing = None;
        Some(snapshot)
    }

    pub fn redo(&mut self, now: &Pack) -> Option<Snapshot> {
        let snapshot = self.future.pop()?;
        self.past.push_back((now.clone(), snapshot.1));
        self.typing = None;
        Some(snapshot)
    }
}
