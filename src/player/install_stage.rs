//! The stages of adding one pack: reading it, asking before it replaces anything in doubt, and copying it.

use std::path::PathBuf;
use std::sync::Arc;

use egui::Context;

use super::services::Services;
use crate::base::{Id, Job, Message, Problem, Progress, t};
use crate::pack::{Bundle, open};
use crate::store::incoming_pack::{IncomingPack, PackRelation};
use crate::store::library::{Library, LibraryEntry};
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::dialogs::notices;
use crate::ui::{Tone, waker};

/// Where a pack to be added comes from.
pub enum InstallSource {
    File(PathBuf),
    /// A pack that the editor has in memory.
    Bundle(Box<Bundle>),
}

/// What the window is doing with the pack while it is being added.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IncomingPackUse {
    /// Nothing, so a dialog shows the progress.
    Unused,
    /// Its page is open, and shows the progress.
    Shown,
    /// It is being played from its own file, so the news that it has been copied waits for the game to end.
    Played,
}

pub enum InstallStage {
    Reading(Job<ReadOutcome>),
    AskingToReplace {
        incoming: Box<IncomingPack>,
        existing: ExistingPack,
    },
    Copying(LibraryCopy),
    /// The library already has this very pack.
    AlreadyInstalled(Arc<LibraryEntry>),
}

pub enum ReadOutcome {
    /// The pack cannot be opened, or has no activity that is free of errors.
    Unusable(Vec<Problem>),
    Usable {
        incoming: Box<IncomingPack>,
        existing: Option<ExistingPack>,
    },
}

/// The pack in the library that has the incoming one's id.
pub struct ExistingPack {
    entry: Arc<LibraryEntry>,
    relation: PackRelation,
}

/// The copy into the library that is under way.
pub struct LibraryCopy {
    job: Job<LibraryEntry>,
    /// The errors of the activities that cannot be played, which are reported afterwards.
    errors: Vec<Problem>,
    replaces_existing: bool,
}

pub enum StageOutcome {
    /// This stage comes next. It may be the same one.
    Continues(InstallStage),
    Installed(Id),
    /// The pack was unusable, or the teacher cancelled.
    Abandoned,
}

#[derive(Clone, Copy)]
enum ReplaceChoice {
    KeepBoth,
    Replace,
}

impl InstallStage {
    /// How far the whole work is, from 0 to 1. Reading counts as one half, and copying as the other.
    pub fn progress(&self) -> f32 {
        match self {
            Self::Reading(job) => job.progress().fraction() / 2.0,
            Self::Copying(copy) => 0.5 + copy.job.progress().fraction() / 2.0,
            Self::AskingToReplace { .. } | Self::AlreadyInstalled(_) => 1.0,
        }
    }
}

/// Reads and checks the pack, and compares it with the library's. This is the work of the first stage's job.
pub fn read(source: InstallSource, library: &Library, progress: &Progress) -> Result<ReadOutcome, Message> {
    let bundle = match source {
        InstallSource::Bundle(bundle) => *bundle,
        InstallSource::File(path) => match open::open(&path) {
            Ok(bundle) => bundle,
            Err(problem) => return Ok(ReadOutcome::Unusable(vec![problem])),
        },
    };
    let incoming = IncomingPack::new(&bundle, progress)?;
    if !incoming.is_usable {
        return Ok(ReadOutcome::Unusable(incoming.errors));
    }
    let existing = find_existing(&incoming, library, progress);
    Ok(ReadOutcome::Usable { incoming: Box::new(incoming), existing })
}

fn find_existing(incoming: &IncomingPack, library: &Library, progress: &Progress) -> Option<ExistingPack> {
    let entry = library.find(&incoming.pack().id)?;
    let relation = match entry.open() {
        Ok(opened) => incoming.relation_to(&opened, progress),
        // Adding a pack again repairs a copy that can no longer be read.
        Err(_) => PackRelation::Correction,
    };
    Some(ExistingPack { entry: Arc::clone(entry), relation })
}

/// What every stage needs in one frame.
pub struct StageContext<'a> {
    pub ctx: &'a Context,
    pub services: &'a mut Services,
    /// What messages call the pack.
    pub name: &'a str,
    pub usage: IncomingPackUse,
}

impl StageContext<'_> {
    /// Shows the stage for one frame, and says what follows it.
    pub fn advance(&mut self, stage: InstallStage) -> Result<StageOutcome, Message> {
        match stage {
            InstallStage::Reading(job) => self.poll_reading(job),
            InstallStage::AskingToReplace { incoming, existing } => Ok(self.ask_to_replace(incoming, existing)),
            InstallStage::Copying(_) | InstallStage::AlreadyInstalled(_) if self.usage == IncomingPackUse::Played => {
                Ok(StageOutcome::Continues(stage))
            }
            InstallStage::Copying(copy) => self.poll_copy(copy),
            InstallStage::AlreadyInstalled(entry) => {
                notices::toast(self.ctx, t!("pack-already-here", title = entry.title()));
                Ok(StageOutcome::Installed(entry.summary.id.clone()))
            }
        }
    }

    fn poll_reading(&self, job: Job<ReadOutcome>) -> Result<StageOutcome, Message> {
        let Some(outcome) = job.poll() else {
            self.show_progress(job.progress());
            return Ok(StageOutcome::Continues(InstallStage::Reading(job)));
        };
        match outcome? {
            ReadOutcome::Unusable(problems) => {
                notices::alert(self.ctx, t!("add-failed", name = self.name), &problems);
                Ok(StageOutcome::Abandoned)
            }
            ReadOutcome::Usable { incoming, existing } => {
                Ok(StageOutcome::Continues(self.stage_after_reading(incoming, existing)))
            }
        }
    }

    fn stage_after_reading(&self, incoming: Box<IncomingPack>, existing: Option<ExistingPack>) -> InstallStage {
        let Some(existing) = existing else { return self.start_copy(*incoming, None) };
        match existing.relation {
            PackRelation::Same => InstallStage::AlreadyInstalled(existing.entry),
            PackRelation::Correction => self.start_copy(*incoming, Some(&existing.entry)),
            PackRelation::Older | PackRelation::Different => InstallStage::AskingToReplace { incoming, existing },
        }
    }

    fn ask_to_replace(&self, mut incoming: Box<IncomingPack>, existing: ExistingPack) -> StageOutcome {
        let new_title = incoming.pack().shown_title();
        let old_title = existing.entry.title();
        let detail = if existing.relation == PackRelation::Older {
            t!("replace-older", new = new_title, old = old_title)
        } else {
            t!("replace-different", new = new_title, old = old_title)
        };
        let choices = [
            (ReplaceChoice::KeepBoth, t!("keep-both"), Tone::AMBER),
            (ReplaceChoice::Replace, t!("replace"), Tone::PAPER),
        ];
        let next_stage = match dialog::ask(self.ctx, &t!("replace-title"), &detail, &choices) {
            DialogOutcome::Waiting => InstallStage::AskingToReplace { incoming, existing },
            DialogOutcome::Cancelled => return StageOutcome::Abandoned,
            DialogOutcome::Chose(ReplaceChoice::Replace) => self.start_copy(*incoming, Some(&existing.entry)),
            DialogOutcome::Chose(ReplaceChoice::KeepBoth) => {
                incoming.assign_separate_id();
                // The same file may have been kept apart before, under this same id.
                let earlier_copy = self.services.library.find(&incoming.pack().id);
                self.start_copy(*incoming, earlier_copy.map(Arc::as_ref))
            }
        };
        StageOutcome::Continues(next_stage)
    }

    fn start_copy(&self, incoming: IncomingPack, replaced: Option<&LibraryEntry>) -> InstallStage {
        let data_dir = self.services.data_dir.clone();
        let errors = incoming.errors.clone();
        let replaced_file = replaced.and_then(LibraryEntry::file).cloned();
        let job = Job::spawn(&waker(self.ctx), move |progress| {
            incoming.install(&data_dir, replaced_file.as_deref(), progress)
        });
        InstallStage::Copying(LibraryCopy { job, errors, replaces_existing: replaced.is_some() })
    }

    fn poll_copy(&mut self, copy: LibraryCopy) -> Result<StageOutcome, Message> {
        let Some(outcome) = copy.job.poll() else {
            self.show_progress(copy.job.progress());
            return Ok(StageOutcome::Continues(InstallStage::Copying(copy)));
        };
        let entry = outcome?;
        let news = if copy.replaces_existing {
            t!("pack-replaced", title = entry.title())
        } else {
            t!("pack-added", title = entry.title())
        };
        notices::toast(self.ctx, news);
        if !copy.errors.is_empty() {
            notices::alert(self.ctx, t!("added-with-errors", name = self.name), &copy.errors);
        }
        let id = entry.summary.id.clone();
        self.services.add_pack(entry);
        Ok(StageOutcome::Installed(id))
    }

    fn show_progress(&self, progress: &Progress) {
        if self.usage == IncomingPackUse::Unused {
            dialog::show_progress(self.ctx, &t!("adding", name = self.name), progress);
        }
    }
}
