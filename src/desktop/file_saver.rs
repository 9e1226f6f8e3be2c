//! Makes a file, and saves it wherever the user says.

use std::path::PathBuf;

use egui::Context;

use super::file_picker::{FilePicker, PickerMode};
use crate::base::{Job, Message, Progress, files, msg, t};
use crate::media::{Blob, Format};
use crate::ui::dialogs::dialog::DialogOutcome;
use crate::ui::dialogs::{dialog, notices};
use crate::ui::waker;

/// A file's extension, as the list of one that a file picker takes.
type Extension = &'static [&'static str];

/// The steps of saving a file. Its owner calls [`Self::show`] in every frame, which moves it on until it is idle.
#[derive(Default)]
pub enum FileSaver {
    #[default]
    Idle,
    /// The file is made first, since its content may decide its name.
    Making(Job<FileToSave>),
    Picking(FilePicker, FileToSave),
    Saving(Job<SavedFile>),
}

/// A file that has been made and has no place yet.
pub struct FileToSave {
    /// The name to suggest, without its extension.
    pub title: String,
    pub extension: Extension,
    pub bytes: Vec<u8>,
    /// What had to be left out of the file. The user is told once it is saved.
    pub notes: Vec<Message>,
}

/// What the user is told about a file that has been written.
pub struct SavedFile {
    name: String,
    notes: Vec<Message>,
}

impl FileSaver {
    /// Starts saving the bytes that `make` gives, under a name that is known beforehand.
    pub fn save_bytes(
        ctx: &Context,
        title: &str,
        extension: Extension,
        make: impl FnOnce(&Progress) -> Result<Vec<u8>, Message> + Send + 'static,
    ) -> Self {
        let title = title.to_owned();
        Self::save_file(ctx, move |progress| {
            let bytes = make(progress)?;
            Ok(FileToSave { title, extension, bytes, notes: Vec::new() })
        })
    }

    /// Starts saving the file that `make` gives. It runs on another thread.
    pub fn save_file(
        ctx: &Context,
        make: impl FnOnce(&Progress) -> Result<FileToSave, Message> + Send + 'static,
    ) -> Self {
        Self::Making(Job::spawn(&waker(ctx), make))
    }

    /// Starts saving a picture or a sound, with the extension that its content calls for.
    pub fn save_media(ctx: &Context, title: &str, blob: Blob) -> Self {
        let title = title.to_owned();
        Self::save_file(ctx, move |_| {
            let bytes = blob.bytes()?;
            let format = Format::sniff(&bytes).ok_or(msg!("media-unsupported"))?;
            Ok(FileToSave { title, extension: extension_of(format), bytes, notes: Vec::new() })
        })
    }

    pub fn show(&mut self, ctx: &Context) {
        *self = match std::mem::take(self) {
            Self::Idle => Self::Idle,
            Self::Making(job) => Self::show_making(ctx, job),
            Self::Picking(picker, file) => Self::show_picking(ctx, picker, file),
            Self::Saving(job) => Self::show_saving(ctx, job),
        };
    }

    fn show_making(ctx: &Context, job: Job<FileToSave>) -> Self {
        if job.progress().is_cancelled() {
            return Self::Idle;
        }
        match job.poll() {
            None => {
                dialog::show_progress(ctx, &t!("draft-saving"), job.progress());
                Self::Making(job)
            }
            Some(Ok(file)) => {
                ctx.request_repaint();
                let suggested_name = format!("{}.{}", files::safe_name(&file.title), file.extension[0]);
                let picker = FilePicker::open(ctx, t!("save"), PickerMode::Save(suggested_name), file.extension);
                Self::Picking(picker, file)
            }
            Some(Err(cause)) => {
                notices::report_failure(ctx, t!("save-failed"), &cause);
                Self::Idle
            }
        }
    }

    fn show_picking(ctx: &Context, mut picker: FilePicker, file: FileToSave) -> Self {
        match picker.show_for_one(ctx) {
            DialogOutcome::Waiting => Self::Picking(picker, file),
            DialogOutcome::Chose(path) => Self::Saving(Job::spawn(&waker(ctx), move |_| write_file(file, path))),
            DialogOutcome::Cancelled => Self::Idle,
        }
    }

    fn show_saving(ctx: &Context, job: Job<SavedFile>) -> Self {
        let Some(outcome) = job.poll() else {
            dialog::show_progress(ctx, &t!("draft-saving"), job.progress());
            return Self::Saving(job);
        };
        match outcome {
            Ok(saved) => announce_saved(ctx, saved),
            Err(cause) => notices::report_failure(ctx, t!("save-failed"), &cause),
        }
        Self::Idle
    }
}

/// A picker needs a `'static` list, so the format's extension is borrowed from the list of its kind.
fn extension_of(format: Format) -> Extension {
    let known = Format::extensions(format.kind);
    match known.iter().find(|extension| **extension == format.extension) {
        Some(extension) => std::slice::from_ref(extension),
        None => &["bin"],
    }
}

fn write_file(file: FileToSave, chosen_path: PathBuf) -> Result<SavedFile, Message> {
    let path = files::save_destination(&chosen_path, file.extension);
    files::remove_abandoned_temporaries_beside(&path);
    files::write_bytes(&path, &file.bytes)?;
    Ok(SavedFile { name: files::name_of(&path), notes: file.notes })
}

fn announce_saved(ctx: &Context, saved: SavedFile) {
    let announcement = t!("exported", name = saved.name);
    if saved.notes.is_empty() {
        notices::toast(ctx, announcement);
    } else {
        notices::alert(ctx, announcement, &saved.notes);
    }
}
