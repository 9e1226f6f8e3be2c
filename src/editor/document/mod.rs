//! The pack being edited. Every change goes through here, to be undoable, saved and checked.

pub mod history;
pub mod problems;
pub mod selection;

use crate::base::{FieldPath, Id, Job, Waker};
use crate::model::check::Blanks;
use crate::pack::export::ExportablePack;
use crate::pack::{Bundle, Pack};
use crate::store::draft::{Draft, Opened, State};
use crate::store::draft_file::Link;
use history::{History, Snapshot};
use problems::Problems;
use selection::Selection;

/// A new thread tends to start on its parent's core, where it would hold up the keystroke's frame.
const HEAD_START: std::time::Duration = std::time::Duration::from_millis(10);

pub struct Document {
    pub selection: Selection,
    bundle: Bundle,
    state: State,
    draft: Draft,
    history: History,
    problems: Problems,
    checking: Option<Job<Problems>>,
    /// Whether the pack has changed since the last check began.
    unchecked: bool,
    /// Whether the draft holds nothing that is not also elsewhere.
    disposable: bool,
}

impl Document {
    pub fn new(Opened { draft, bundle, state }: Opened, disposable: bool) -> Self {
        let is_new = bundle.pack.title.is_empty() || bundle.pack.activities.is_empty();
        let document = Self {
            selection: if is_new { Selection::default() } else { Selection::of_activity(0).within(&bundle.pack) },
            disposable: disposable && state.is_fresh,
            state: State { open: true, is_fresh: false, ..state },
            history: History::default(),
            problems: Problems::default(),
            checking: None,
            unchecked: true,
            bundle,
            draft,
        };
        document.save();
        document
    }

    pub fn bundle(&self) -> &Bundle {
        &self.bundle
    }

    pub fn pack(&self) -> &Pack {
        &self.bundle.pack
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// As of a moment ago, since checking is done on another thread.
    pub fn problems(&self) -> &Problems {
        &self.problems
    }

    /// Whether there are changes that neither the draft nor an exported file has.
    pub fn is_at_risk(&self) -> bool {
        self.state.changed && self.draft.saving().failure.is_some()
    }

    /// Makes one undo step of `change`, which joins the previous one if both type at `typing`.
    pub fn change(&mut self, typing: Option<&FieldPath>, change: impl FnOnce(&mut Pack)) {
        let before = self.bundle.pack.clone();
        change(&mut self.bundle.pack);
        if typing.is_some() || before != self.bundle.pack {
            self.history.record((before, self.selection), typing);
            self.changed();
        }
    }

    pub fn undo(&mut self) {
        let snapshot = self.history.undo(&self.bundle.pack);
        self.restore(snapshot);
    }

    pub fn redo(&mut self) {
        let snapshot = self.history.redo(&self.bundle.pack);
        self.restore(snapshot);
    }

    /// Notes that others may now have `sealed`, which was made from the pack as it is.
    pub fn shared(&mut self, sealed: &ExportablePack, fingerprint: String, link: Option<Link>) {
        self.bundle.pack.revision = sealed.pack.revision;
        self.state.shared = Some(fingerprint);
        if link.is_some() {
            (self.state.link, self.state.changed) = (link, false);
        }
        self.save();
    }

    /// From now on this is a pack of its own, which replaces no other and has no file.
    pub fn set_apart(&mut self) {
        (self.bundle.pack.id, self.bundle.pack.revision) = (Id::random(), 1);
        (self.state.link, self.state.shared) = (None, None);
        self.changed();
    }

    pub fn poll(&mut self, waker: &Waker) {
        if let Some(Ok(problems)) = Job::finished(&mut self.checking) {
            self.problems = problems;
        }
        if self.checking.is_none() && std::mem::take(&mut self.unchecked) {
            let bundle = self.bundle.clone();
            self.checking = Some(Job::spawn(waker, move |_| {
                std::thread::sleep(HEAD_START);
                Ok(Problems::new(bundle.check(Blanks::Ignore)))
            }));
        }
    }

    fn restore(&mut self, snapshot: Option<Snapshot>) {
        if let Some((pack, selection)) = snapshot {
            // What others have already been given cannot be undone.
            self.bundle.pack = Pack { id: self.pack().id.clone(), revision: self.pack().revision, ..pack };
            self.selection = selection;
            self.changed();
        }
    }

    fn changed(&mut self) {
        self.selection = self.selection.within(&self.bundle.pack);
        (self.state.changed, self.unchecked, self.disposable) = (true, true, false);
        self.save();
    }

    fn save(&self) {
        self.draft.save(&self.bundle.pack, &self.state);
    }
}

impl Drop for Document {
    fn drop(&mut self) {
        self.state.open = std::thread::panicking();
        self.save();
        if self.disposable {
            self.draft.discard();
        }
    }
}
