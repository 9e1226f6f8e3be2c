//! Adds packs to the library, one after another, asking before it replaces anything in doubt.
//!
//! A large file is lent meanwhile: it is played from where it is, while it is checked and copied.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use egui::Context;

use super::Services;
use crate::base::{Id, Job, Message, Problem, Progress, files, limits, t};
use crate::pack::{Bundle, open};
use crate::store::incoming_pack::{self, IncomingPack, Relation};
use crate::store::library::{Library, LibraryEntry, OpenedPack};
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::dialogs::notices;
use crate::ui::{Tone, waker};

/// A smaller file is in the library before anyone could press anything.
const LENT_FROM: u64 = 4 * limits::MIB;

pub enum InstallSource {
    File(PathBuf),
    Bundle(Box<Bundle>),
}

/// The pack in the library that has an arrival's id.
type ExistingPack = Option<(Arc<LibraryEntry>, Relation)>;

enum Stage {
    Reading(Job<Result<(IncomingPack, ExistingPack), Vec<Problem>>>),
    Asking(Box<IncomingPack>, Arc<LibraryEntry>, Relation),
    Copying(Job<LibraryEntry>, Vec<Problem>, &'static str),
    /// The library has this very pack.
    Known(Arc<LibraryEntry>),
}

#[derive(Default)]
pub struct Installer {
    queue: VecDeque<InstallSource>,
    /// With the name of what is being added.
    current: Option<(String, Stage)>,
    borrowing: Option<Job<Option<OpenedPack>>>,
    loan: Option<Arc<OpenedPack>>,
}

/// What is done with the pack that has been lent.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Usage {
    /// Nothing, so a dialog shows the progress.
    Unused,
    /// Its page is open, and shows the progress.
    Shown,
    /// It is played from its own file, so nothing says yet that the copy is done.
    Played,
}

pub enum News {
    Lent(Arc<OpenedPack>),
    /// The id of a pack that has just come to be in the library.
    Added(Id),
}

impl Installer {
    pub fn add(&mut self, sources: impl IntoIterator<Item = InstallSource>) {
        self.queue.extend(sources);
    }

    pub fn is_busy(&self) -> bool {
        self.current.is_some() || !self.queue.is_empty()
    }

    /// How far the work on `shelved` is, from 0 to 1, if that is the pack on loan.
    pub fn progress_of(&self, shelved: &Arc<OpenedPack>) -> Option<f32> {
        self.loan.as_ref().filter(|loan| Arc::ptr_eq(loan, shelved))?;
        match &self.current.as_ref()?.1 {
            Stage::Reading(job) => Some(job.progress().fraction() / 2.0),
            Stage::Copying(job, ..) => Some(0.5 + job.progress().fraction() / 2.0),
            Stage::Asking(..) | Stage::Known(_) => Some(1.0),
        }
    }

    pub fn show(&mut self, ctx: &Context, services: &mut Services, usage: Usage) -> Option<News> {
        if self.current.is_none() && services.library_is_ready() {
            let source = self.queue.pop_front()?;
            self.begin(ctx, source, services.library.clone());
        }
        if let Some(Ok(Some(loan))) = Job::finished(&mut self.borrowing) {
            return Some(News::Lent(Arc::clone(self.loan.insert(Arc::new(loan)))));
        }
        let (name, stage) = self.current.take()?;
        let mut added = None;
        match advance(ctx, stage, &name, services, usage, &mut added) {
            Ok(Some(stage)) => {
                if matches!(stage, Stage::Known(_)) && usage != Usage::Played {
                    ctx.request_repaint();
                }
                self.current = Some((name, stage));
            }
            Ok(None) => ctx.request_repaint(),
            Err(cause) => notices::failure(ctx, t!("add-failed", name = name), &cause),
        }
        if self.current.is_none() {
            (self.borrowing, self.loan) = (None, None);
        }
        added.map(News::Added)
    }

    fn begin(&mut self, ctx: &Context, source: InstallSource, library: Library) {
        let (name, lendable) = match &source {
            InstallSource::File(path) => (files::name_of(path), self.queue.is_empty().then(|| path.clone())),
            InstallSource::Bundle(bundle) => (bundle.pack.shown_title(), None),
        };
        let (borrowing, lend) = Job::pending(&waker(ctx));
        let reading = Job::spawn(&waker(ctx), move |progress| {
            let large = lendable.filter(|path| path.metadata().is_ok_and(|file| file.len() >= LENT_FROM));
            // The loan opens the file for itself, so that its pictures never wait for a video to be copied.
            lend(Ok(large.and_then(|path| incoming_pack::borrow(&path, &library))));
            read(source, &library, progress)
        });
        (self.borrowing, self.current) = (Some(borrowing), Some((name, Stage::Reading(reading))));
    }
}

fn read(
    source: InstallSource,
    library: &Library,
    progress: &Progress,
) -> Result<Result<(IncomingPack, ExistingPack), Vec<Problem>>, Message> {
    let opened = match source {
        InstallSource::File(path) => open::open(&path),
        InstallSource::Bundle(bundle) => Ok(*bundle),
    };
    let arrival = match opened {
        Ok(bundle) => IncomingPack::new(&bundle, progress)?,
        Err(problem) => return Ok(Err(vec![problem])),
    };
    // A copy that can no longer be read is put right by the same pack.
    let relation = |old: &LibraryEntry| old.open().map_or(Relation::Correction, |old| arrival.relation(&old, progress));
    let rival = library.find(&arrival.sealed.pack.id).map(|old| (Arc::clone(old), relation(old)));
    Ok(if arrival.usable { Ok((arrival, rival)) } else { Err(arrival.errors) })
}

/// The next stage, or `None` when this pack is dealt with.
fn advance(
    ctx: &Context,
    stage: Stage,
    name: &str,
    services: &mut Services,
    usage: Usage,
    added: &mut Option<Id>,
) -> Result<Option<Stage>, Message> {
    let wait = |progress: &Progress| {
        if usage == Usage::Unused {
            dialog::working(ctx, &t!("adding", name = name), progress);
        }
    };
    let copy = |arrival: IncomingPack, old: Option<&LibraryEntry>| {
        let (data, errors, file) =
            (services.data.clone(), arrival.errors.clone(), old.and_then(|old| old.file().cloned()));
        let job = Job::spawn(&waker(ctx), move |progress| arrival.shelve(&data, file.as_deref(), progress));
        Some(Stage::Copying(job, errors, if old.is_some() { "pack-replaced" } else { "pack-added" }))
    };
    Ok(match stage {
        Stage::Reading(job) => match job.poll().transpose()? {
            None => {
                wait(job.progress());
                Some(Stage::Reading(job))
            }
            Some(Err(problems)) => {
                notices::alert(ctx, t!("add-failed", name = name), &problems);
                None
            }
            Some(Ok((arrival, None))) => copy(arrival, None),
            Some(Ok((arrival, Some((old, Relation::Correction))))) => copy(arrival, Some(&old)),
            Some(Ok((_, Some((old, Relation::Same))))) => Some(Stage::Known(old)),
            Some(Ok((arrival, Some((old, relation))))) => Some(Stage::Asking(Box::new(arrival), old, relation)),
        },
        Stage::Asking(mut arrival, old, relation) => {
            let key = if relation == Relation::Older { "replace-older" } else { "replace-different" };
            let detail = t!(key, new = arrival.sealed.pack.shown_title(), old = old.title());
            let choices = [(false, t!("keep-both"), Tone::AMBER), (true, t!("replace"), Tone::PAPER)];
            match dialog::ask(ctx, &t!("replace-title"), &detail, &choices) {
                DialogOutcome::Waiting => Some(Stage::Asking(arrival, old, relation)),
                DialogOutcome::Cancelled => None,
                DialogOutcome::Chose(true) => copy(*arrival, Some(&old)),
                DialogOutcome::Chose(false) => {
                    arrival.set_apart();
                    let earlier = services.library.find(&arrival.sealed.pack.id);
                    copy(*arrival, earlier.map(|earlier| &**earlier))
                }
            }
        }
        Stage::Copying(..) | Stage::Known(_) if usage == Usage::Played => Some(stage),
        Stage::Known(old) => {
            notices::inform(ctx, t!("pack-already-here", title = old.title()));
            *added = Some(old.spine.id.clone());
            None
        }
        Stage::Copying(job, errors, news) => match job.poll().transpose()? {
            None => {
                wait(job.progress());
                Some(Stage::Copying(job, errors, news))
            }
            Some(entry) => {
                notices::inform(ctx, t!(news, title = entry.title()));
                if !errors.is_empty() {
                    notices::alert(ctx, t!("added-with-errors", name = name), &errors);
                }
                *added = Some(entry.spine.id.clone());
                services.library.insert(entry);
                None
            }
        },
    })
}
