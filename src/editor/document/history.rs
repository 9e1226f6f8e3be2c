//! Undo and redo, as snapshots that share everything unchanged.

use std::collections::VecDeque;

use super::Selection;
use crate::base::FieldPath;
use crate::pack::Pack;

const MAX_UNDO_STEPS: usize = 500;

/// The pack on one side of a change.
pub struct Snapshot {
    pub pack: Pack,
    /// Where the change was made. Both undo and redo go there, so that the teacher sees what happened.
    pub selection: Selection,
}

/// The snapshots that undo and redo go back to.
#[derive(Default)]
pub struct History {
    undo_stack: VecDeque<Snapshot>,
    redo_stack: Vec<Snapshot>,
    /// The field that the last step typed in. More typing there joins that step.
    last_typed_field: Option<FieldPath>,
}

impl History {
    /// Records the state before a change. `typed_field` is the field that changed, if the change was a keystroke.
    pub fn record(&mut self, before: Snapshot, typed_field: Option<&FieldPath>) {
        let joins_last_step = typed_field.is_some() && typed_field == self.last_typed_field.as_ref();
        if !joins_last_step {
            self.undo_stack.push_back(before);
        }
        if self.undo_stack.len() > MAX_UNDO_STEPS {
            self.undo_stack.pop_front();
        }
        self.last_typed_field = typed_field.cloned();
        self.redo_stack.clear();
    }

    pub fn can_undo(&self) -> bool {
        !self.undo_stack.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo_stack.is_empty()
    }

    /// Returns the snapshot to go back to, and keeps `current` for redo.
    pub fn undo(&mut self, current: &Pack) -> Option<Snapshot> {
        let snapshot = self.undo_stack.pop_back()?;
        self.redo_stack.push(Snapshot { pack: current.clone(), selection: snapshot.selection });
        self.last_typed_field = None;
        Some(snapshot)
    }

    /// Returns the snapshot to go forward to, and keeps `current` for undo.
    pub fn redo(&mut self, current: &Pack) -> Option<Snapshot> {
        let snapshot = self.redo_stack.pop()?;
        self.undo_stack.push_back(Snapshot { pack: current.clone(), selection: snapshot.selection });
        self.last_typed_field = None;
        Some(snapshot)
    }
}
