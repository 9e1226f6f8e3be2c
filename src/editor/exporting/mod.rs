//! Getting a pack out of the editor: to a file, to this computer's library, to another program or onto paper.

mod error_list;
mod menu;
mod other_formats;
mod portable_export;
mod print_dialog;
mod print_preview;
mod web_dialog;

use std::mem;
use std::path::PathBuf;

use egui::Context;

use super::command::Command;
use super::document::Document;
use crate::base::{ErrorKind, Job, Message, Problem, files, t};
use crate::desktop::file_picker::{FilePicker, PickerMode};
use crate::desktop::file_saver::FileSaver;
use crate::export::PreparedExport;
use crate::model::check::BlankItems;
use crate::pack::Bundle;
use crate::pack::export::{ExportablePack, PackLayout};
use crate::player::Services;
use crate::player::installer::{InstallSource, Installer};
use crate::store::draft_file::{self, FileLink, MayReplace, SaveTarget};
use crate::ui::dialogs::dialog::{self, DialogOutcome, DialogState};
use crate::ui::dialogs::notices;
use crate::ui::{Tone, waker};
use menu::ExportChoice;
use portable_export::PortableExport;
use print_dialog::PrintDialog;
use web_dialog::WebDialog;

/// The step that an export has reached.
///
/// Every step is a dialog, so the pack that is written is the one that was checked.
pub enum Export {
    /// Looks for errors, which stop the export.
    Checking(Job<Vec<Problem>>, ExportPurpose),
    ListingErrors(Vec<Problem>),
    /// Offers the ways to export.
    Menu,
    PickingFile(FilePicker, PackLayout),
    Writing(Job<WrittenPack>, WriteTo),
    /// Asks what to do about a file at the target that is not the one expected.
    Conflict(SaveTarget),
    /// Offers other layouts for a pack that is too large for one JSON file. The message gives the limit.
    TooLarge(SaveTarget, Message),
    OtherFormat(PreparedExport),
    Printing(Box<PrintDialog>),
    /// Saves a file that is not a pack: a PDF, or another program's format.
    SavingFile(FileSaver),
    Portable(PortableExport),
    Web(Box<WebDialog>),
}

/// What the teacher asked for, which follows once the check finds no errors.
#[derive(Clone, Copy)]
pub enum ExportPurpose {
    Export,
    /// Writes to the pack's own file, and to the library if it is there. With neither, it is the same as `Export`.
    Save,
    Print,
}

/// Where a pack is being written.
#[derive(Clone)]
pub enum WriteTo {
    File(SaveTarget),
    /// The job only prepares the pack, which the installer then copies to this computer's library.
    Library,
}

/// The result of the job that writes a pack.
pub struct WrittenPack {
    exported: ExportablePack,
    fingerprint: String,
    /// The file that was written, if Save can write there again.
    link: Option<FileLink>,
}

#[derive(Clone, Copy)]
enum ConflictAnswer {
    SaveElsewhere,
    Replace,
}

impl Export {
    pub fn begin(ctx: &Context, document: &Document, purpose: ExportPurpose) -> Self {
        let bundle = document.bundle().clone();
        let job = Job::spawn(&waker(ctx), move |_| {
            let problems = bundle.check(BlankItems::Ignore);
            Ok(problems.into_iter().filter(Problem::is_error).collect())
        });
        Self::Checking(job, purpose)
    }

    /// Returns the step to show in the next frame, or `None` when the export has ended.
    pub fn show(
        self,
        ctx: &Context,
        document: &mut Document,
        services: &mut Services,
        installer: &mut Installer,
        commands: &mut Vec<Command>,
    ) -> Option<Self> {
        let step_before = mem::discriminant(&self);
        let next_step = match self {
            Self::Checking(job, purpose) => Some(Self::wait_for_check(ctx, document, services, job, purpose)),
            Self::ListingErrors(errors) => match error_list::show(ctx, &errors, commands) {
                DialogState::Open => Some(Self::ListingErrors(errors)),
                DialogState::Closed => None,
            },
            Self::Menu => match menu::show(ctx, document) {
                DialogOutcome::Waiting => Some(Self::Menu),
                DialogOutcome::Cancelled => None,
                DialogOutcome::Chose(choice) => Some(Self::follow_choice(ctx, document, choice)),
            },
            Self::PickingFile(picker, layout) => Some(Self::show_file_picker(ctx, document, picker, layout)),
            Self::Writing(job, write_to) => Self::wait_for_write(ctx, document, services, installer, job, write_to),
            Self::Conflict(target) => Self::ask_about_conflict(ctx, document, target),
            Self::TooLarge(target, cause) => Self::ask_for_other_layout(ctx, document, target, cause),
            Self::OtherFormat(export) => match other_formats::confirm_losses(ctx, &export) {
                DialogOutcome::Waiting => Some(Self::OtherFormat(export)),
                DialogOutcome::Cancelled => Some(Self::Menu),
                DialogOutcome::Chose(()) => Some(Self::SavingFile(other_formats::save(ctx, export, document.pack()))),
            },
            Self::Printing(mut print_dialog) => match print_dialog.show(ctx, document, services) {
                DialogOutcome::Waiting => Some(Self::Printing(print_dialog)),
                DialogOutcome::Cancelled => None,
                DialogOutcome::Chose(saver) => Some(Self::SavingFile(saver)),
            },
            Self::Web(mut web_dialog) => match web_dialog.show(ctx, document) {
                DialogOutcome::Waiting => Some(Self::Web(web_dialog)),
                DialogOutcome::Cancelled => Some(Self::Menu),
                DialogOutcome::Chose(saver) => Some(Self::SavingFile(saver)),
            },
            Self::SavingFile(mut saver) => {
                saver.show(ctx);
                if matches!(saver, FileSaver::Idle) { None } else { Some(Self::SavingFile(saver)) }
            }
            Self::Portable(export) => export.show(ctx, document, &services.library).map(Self::Portable),
        };
        if next_step.as_ref().map(mem::discriminant) != Some(step_before) {
            ctx.request_repaint();
        }
        next_step
    }

    fn wait_for_check(
        ctx: &Context,
        document: &Document,
        services: &mut Services,
        job: Job<Vec<Problem>>,
        purpose: ExportPurpose,
    ) -> Self {
        let Some(result) = job.poll() else {
            dialog::show_progress(ctx, &t!("export"), job.progress());
            return Self::Checking(job, purpose);
        };
        let errors = result.unwrap_or_else(|cause| vec![Problem::from(cause)]);
        if !errors.is_empty() {
            return Self::ListingErrors(errors);
        }
        match purpose {
            ExportPurpose::Export => Self::Menu,
            ExportPurpose::Print => Self::Printing(Box::new(PrintDialog::new(services))),
            ExportPurpose::Save => match document.linked_file() {
                Some(target) => Self::start_writing(ctx, document, WriteTo::File(target)),
                None if is_in_library(document, services) => Self::start_writing(ctx, document, WriteTo::Library),
                None => Self::Menu,
            },
        }
    }

    fn follow_choice(ctx: &Context, document: &mut Document, choice: ExportChoice) -> Self {
        match choice {
            ExportChoice::SameFile(target) => Self::start_writing(ctx, document, WriteTo::File(target)),
            ExportChoice::NewFile(layout) => Self::pick_file(ctx, document, layout),
            ExportChoice::Library => Self::start_writing(ctx, document, WriteTo::Library),
            ExportChoice::Web => Self::Web(Box::new(WebDialog::new())),
            ExportChoice::Portable => Self::Portable(PortableExport::begin()),
            ExportChoice::OtherFormat(format) => Self::OtherFormat(PreparedExport::new(document.pack(), format)),
            ExportChoice::MakeSeparatePack => {
                document.make_separate_pack();
                notices::toast(ctx, t!("set-apart-done"));
                Self::Menu
            }
        }
    }

    fn pick_file(ctx: &Context, document: &Document, layout: PackLayout) -> Self {
        let suggested_name = format!("{}.{}", files::safe_name(&document.pack().shown_title()), layout.extension());
        let extensions: &[&str] = if layout == PackLayout::Ludo { &["ludo"] } else { &["json"] };
        let picker = FilePicker::open(ctx, t!("export-where"), PickerMode::Save(suggested_name), extensions);
        Self::PickingFile(picker, layout)
    }

    fn show_file_picker(ctx: &Context, document: &Document, mut picker: FilePicker, layout: PackLayout) -> Self {
        match picker.show_for_one(ctx) {
            DialogOutcome::Waiting => Self::PickingFile(picker, layout),
            DialogOutcome::Chose(picked) => {
                Self::start_writing(ctx, document, WriteTo::File(target_for(picked, layout)))
            }
            DialogOutcome::Cancelled => Self::Menu,
        }
    }

    fn start_writing(ctx: &Context, document: &Document, write_to: WriteTo) -> Self {
        let bundle = document.bundle().clone();
        let last_fingerprint = document.state().shared_fingerprint.clone();
        let job_write_to = write_to.clone();
        let job = Job::spawn(&waker(ctx), move |progress| {
            let exported = draft_file::prepare_for_sharing(&bundle, last_fingerprint.as_deref(), progress)?;
            let link = match job_write_to {
                WriteTo::File(target) => draft_file::save(&exported, &target, progress)?,
                WriteTo::Library => None,
            };
            let fingerprint = exported.fingerprint();
            Ok(WrittenPack { exported, fingerprint, link })
        });
        Self::Writing(job, write_to)
    }

    fn wait_for_write(
        ctx: &Context,
        document: &mut Document,
        services: &Services,
        installer: &mut Installer,
        job: Job<WrittenPack>,
        write_to: WriteTo,
    ) -> Option<Self> {
        let Some(result) = job.poll() else {
            dialog::show_progress(ctx, &t!("exporting"), job.progress());
            return Some(Self::Writing(job, write_to));
        };
        let written = match result {
            Ok(written) => written,
            Err(cause) => return Self::after_failed_write(ctx, write_to, cause),
        };
        let has_changed = document.state().shared_fingerprint.as_ref() != Some(&written.fingerprint);
        let goes_to_library =
            matches!(write_to, WriteTo::Library) || (has_changed && is_in_library(document, services));
        document.mark_shared(&written.exported, written.fingerprint, written.link);
        match write_to {
            WriteTo::File(target) => notices::toast(ctx, t!("exported", name = files::name_of(&target.path))),
            WriteTo::Library => document.mark_in_library(),
        }
        if goes_to_library {
            let bundle = Bundle { pack: written.exported.pack, ..document.bundle().clone() };
            installer.add([InstallSource::Bundle(Box::new(bundle))]);
        }
        None
    }

    /// Offers a way round the failures that have one, and reports the others.
    fn after_failed_write(ctx: &Context, write_to: WriteTo, cause: Message) -> Option<Self> {
        match write_to {
            WriteTo::File(target) if cause.is(ErrorKind::SaveConflict) => Some(Self::Conflict(target)),
            WriteTo::File(target) if cause.is(ErrorKind::TooLargeForJson) => Some(Self::TooLarge(target, cause)),
            _ => {
                notices::report_failure(ctx, t!("export-failed"), &cause);
                None
            }
        }
    }

    fn ask_about_conflict(ctx: &Context, document: &Document, target: SaveTarget) -> Option<Self> {
        let name = files::name_of(&target.path);
        let detail = if target.may_replace == MayReplace::Nothing {
            t!("picker-replace-detail", name = name)
        } else {
            t!("conflict-detail", name = name)
        };
        let choices = [
            (ConflictAnswer::SaveElsewhere, t!("save-elsewhere"), Tone::AMBER),
            (ConflictAnswer::Replace, t!("replace"), Tone::PAPER),
        ];
        match dialog::ask(ctx, &t!("export-conflict"), &detail, &choices) {
            DialogOutcome::Waiting => Some(Self::Conflict(target)),
            DialogOutcome::Cancelled => None,
            DialogOutcome::Chose(ConflictAnswer::SaveElsewhere) => Some(Self::pick_file(ctx, document, target.layout)),
            DialogOutcome::Chose(ConflictAnswer::Replace) => {
                let target = SaveTarget { may_replace: MayReplace::Anything, ..target };
                Some(Self::start_writing(ctx, document, WriteTo::File(target)))
            }
        }
    }

    fn ask_for_other_layout(ctx: &Context, document: &Document, target: SaveTarget, cause: Message) -> Option<Self> {
        let choices = [
            (PackLayout::Ludo, t!("export-ludo"), Tone::AMBER),
            (PackLayout::JsonAndFolder, t!("export-folder"), Tone::PAPER),
        ];
        match dialog::ask(ctx, &t!("export"), &cause.to_string(), &choices) {
            DialogOutcome::Waiting => Some(Self::TooLarge(target, cause)),
            DialogOutcome::Cancelled => None,
            // A `.ludo` file needs another name, while JSON with a folder beside it keeps the one that was picked.
            DialogOutcome::Chose(PackLayout::Ludo) => Some(Self::pick_file(ctx, document, PackLayout::Ludo)),
            DialogOutcome::Chose(layout) => {
                Some(Self::start_writing(ctx, document, WriteTo::File(SaveTarget { layout, ..target })))
            }
        }
    }
}

/// Whether the pack came from the library or was put there, and has not been removed since.
fn is_in_library(document: &Document, services: &Services) -> bool {
    document.state().is_in_library && services.library.find(&document.pack().id).is_some()
}

/// The target for a path that the teacher picked. An extension typed there wins over `chosen_layout`.
fn target_for(picked: PathBuf, chosen_layout: PackLayout) -> SaveTarget {
    let path = files::with_extension(picked.clone(), &[chosen_layout.extension(), "ludo", "json"]);
    // The picker asked about replacing the file that was named, but not about one with an extension added.
    let expect = if path == picked { MayReplace::Anything } else { MayReplace::Nothing };
    let layout = PackLayout::of_path(&path).unwrap_or(chosen_layout);
    SaveTarget { path, layout, may_replace: expect }
}
