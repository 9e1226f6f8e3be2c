//! The pack being edited. Every change goes through here, so that it can be undone and is saved and checked.

mod history;
pub mod pages;
pub mod paths;
mod problems;
mod rows;
mod selection;
mod unfinished;

use std::thread;
use std::time::Duration;

use crate::base::{FieldPath, Id, Job, Waker};
use crate::model::Edit;
use crate::model::check::BlankItems;
use crate::pack::export::ExportablePack;
use crate::pack::{Bundle, Pack};
use crate::store::draft::{Draft, DraftState, OpenedDraft};
use crate::store::draft_file::{FileLink, SaveTarget};
use history::{History, Snapshot};
use pages::ItemList;
pub use problems::ProblemIndex;
pub use rows::{MarkMode, Rows};
pub use selection::Selection;
use unfinished::Unfinished;

/// How long a check waits before it starts. A new thread tends to start on its parent's core, where it would hold up
/// the frame that shows the keystroke.
const CHECK_DELAY: Duration = Duration::from_millis(10);

/// What happens to a draft that is closed without having been edited.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IfUntouched {
    Keep,
    Discard,
}

/// The open pack with its draft on disk, its undo history, its problems and the part of it that is selected.
pub struct Document {
    pub selection: Selection,
    /// The rows that were last clicked or pasted, until the pack changes or something else is selected.
    marked: Option<Rows>,
    unfinished: Unfinished,
    bundle: Bundle,
    state: DraftState,
    draft: Draft,
    history: History,
    problems: ProblemIndex,
    check_job: Option<Job<ProblemIndex>>,
    /// Whether the pack has changed since the last check began.
    needs_check: bool,
    /// Set while the draft holds nothing that is not also elsewhere.
    discards_draft_on_close: bool,
}

impl Document {
    pub fn new(opened: OpenedDraft, if_untouched: IfUntouched) -> Self {
        let OpenedDraft { draft, bundle, state } = opened;
        let starts_at_details = bundle.pack.title.is_empty() || bundle.pack.activities.is_empty();
        let selection = if starts_at_details {
            Selection::PACK_DETAILS
        } else {
            Selection::of_activity(0).nearest_in(&bundle.pack)
        };
        let document = Self {
            selection,
            marked: None,
            unfinished: Unfinished::default().after_selecting(&bundle.pack, selection),
            discards_draft_on_close: if_untouched == IfUntouched::Discard && state.is_fresh,
            state: DraftState { is_open: true, is_fresh: false, ..state },
            history: History::default(),
            problems: ProblemIndex::default(),
            check_job: None,
            needs_check: true,
            bundle,
            draft,
        };
        document.save_draft();
        document
    }

    pub fn bundle(&self) -> &Bundle {
        &self.bundle
    }

    pub fn pack(&self) -> &Pack {
        &self.bundle.pack
    }

    pub fn state(&self) -> &DraftState {
        &self.state
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// The problems as of a moment ago, since the pack is checked on another thread.
    pub fn problems(&self) -> &ProblemIndex {
        &self.problems
    }

    /// The file that Save writes to, which is the one that the pack was opened from or last exported to.
    pub fn linked_file(&self) -> Option<SaveTarget> {
        self.state.link.as_ref()?.save_target()
    }

    /// Whether there are changes that neither the draft on disk nor an exported file has.
    pub fn has_unsaved_changes(&self) -> bool {
        self.state.has_unshared_changes && self.draft.save_status().failure.is_some()
    }

    /// Selects `selection`, or the nearest thing to it that the pack has.
    pub fn select(&mut self, selection: Selection) {
        self.selection = selection.nearest_in(&self.bundle.pack);
        self.marked = None;
        self.set_unfinished(self.unfinished.after_selecting(&self.bundle.pack, self.selection));
    }

    /// Shows even the problems of what the teacher has only just begun.
    pub fn show_all_problems(&mut self) {
        self.set_unfinished(Unfinished::default());
    }

    fn set_unfinished(&mut self, unfinished: Unfinished) {
        self.needs_check |= unfinished != self.unfinished;
        self.unfinished = unfinished;
    }

    pub fn marked(&self) -> Option<&Rows> {
        self.marked.as_ref()
    }

    pub fn mark(&mut self, rows: Option<Rows>) {
        self.marked = rows.filter(|rows| rows.count() > 0);
    }

    /// What the Edit menu acts on: the marked rows, else the open item, else the selected activity.
    pub fn rows_in_hand(&self) -> Option<Rows> {
        if self.marked.is_some() {
            return self.marked.clone();
        }
        let items = ItemList::at(self.pack(), self.selection.page_path()?);
        match (items, self.selection.item) {
            (Some(items), Some(item)) => Some(Rows::new(&items.path, [item])),
            _ => Some(Rows::new(paths::ACTIVITIES_PATH, self.selection.activity)),
        }
    }

    /// Runs `change` as one undo step, or as none if it leaves the pack the same, and returns its result.
    pub fn change<R>(&mut self, change: impl FnOnce(&mut Pack) -> R) -> R {
        let before = self.bundle.pack.clone();
        let result = change(&mut self.bundle.pack);
        if before != self.bundle.pack {
            self.record_change(before, None);
        }
        result
    }

    /// Applies `edit` as one undo step.
    pub fn apply(&mut self, edit: &Edit) {
        self.change(|pack| edit.apply(pack));
    }

    /// Applies a keystroke's edits, of which the last sets the field. Consecutive ones there are undone together.
    pub fn apply_typing(&mut self, edits: &[Edit]) {
        let Some(last) = edits.last() else { return };
        let before = self.bundle.pack.clone();
        for edit in edits {
            edit.apply(&mut self.bundle.pack);
        }
        self.record_change(before, Some(&last.path));
    }

    pub fn undo(&mut self) {
        if let Some(snapshot) = self.history.undo(&self.bundle.pack) {
            self.restore(snapshot);
        }
    }

    pub fn redo(&mut self) {
        if let Some(snapshot) = self.history.redo(&self.bundle.pack) {
            self.restore(snapshot);
        }
    }

    /// Records that others may now have `exported`, which was made from the pack as it is.
    ///
    /// `link` is the file that it was written to, if Save is to write there from now on.
    pub fn mark_shared(&mut self, exported: &ExportablePack, fingerprint: String, link: Option<FileLink>) {
        self.bundle.pack.revision = exported.pack.revision;
        self.state.shared_fingerprint = Some(fingerprint);
        if link.is_some() {
            self.state.link = link;
            self.state.has_unshared_changes = false;
        }
        self.save_draft();
    }

    /// Records that the pack has been put in this computer's library, which Save keeps up to date from now on.
    pub fn mark_in_library(&mut self) {
        self.state.is_in_library = true;
        self.save_draft();
    }

    /// Gives the pack a new identity, so that it no longer replaces the one that was shared, and forgets its file.
    pub fn make_separate_pack(&mut self) {
        self.bundle.pack.id = Id::random();
        self.bundle.pack.revision = 1;
        self.state.link = None;
        self.state.is_in_library = false;
        self.state.shared_fingerprint = None;
        self.after_change();
    }

    /// Takes the result of a finished check, and starts another if the pack has changed since.
    pub fn update_problems(&mut self, waker: &Waker) {
        if let Some(Ok(problems)) = Job::take_finished(&mut self.check_job) {
            self.problems = problems;
        }
        if self.check_job.is_some() || !self.needs_check {
            return;
        }
        self.needs_check = false;
        let bundle = self.bundle.clone();
        let unfinished = self.unfinished.clone();
        let job = Job::spawn(waker, move |_| {
            thread::sleep(CHECK_DELAY);
            let mut problems = bundle.check(BlankItems::Ignore);
            problems.retain(|problem| !unfinished.excuses(&bundle.pack, problem));
            Ok(ProblemIndex::new(problems))
        });
        self.check_job = Some(job);
    }

    fn record_change(&mut self, before: Pack, typed_field: Option<&FieldPath>) {
        self.history.record(Snapshot { pack: before, selection: self.selection }, typed_field);
        self.after_change();
    }

    fn restore(&mut self, snapshot: Snapshot) {
        // The id and the revision follow what others have been given, and that cannot be undone.
        let id = self.pack().id.clone();
        let revision = self.pack().revision;
        self.bundle.pack = Pack { id, revision, ..snapshot.pack };
        self.selection = snapshot.selection;
        self.after_change();
    }

    fn after_change(&mut self) {
        self.select(self.selection);
        self.state.has_unshared_changes = true;
        self.needs_check = true;
        self.discards_draft_on_close = false;
        self.save_draft();
    }

    fn save_draft(&self) {
        self.draft.save(&self.bundle.pack, &self.state);
    }
}

impl Drop for Document {
    fn drop(&mut self) {
        // After a panic the draft stays marked as open, so that the start screen offers to recover it.
        self.state.is_open = thread::panicking();
        self.save_draft();
        if self.discards_draft_on_close {
            self.draft.discard();
        }
    }
}
