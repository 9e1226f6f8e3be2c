//! Makes a file, and saves it wherever the user says.

use egui::Context;

use super::file_picker::{FilePicker, Want};
use crate::base::{Job, Message, Progress, files, msg, t};
use crate::media::{Blob, Format};
use crate::ui::dialogs::{dialog, notices};
use crate::ui::waker;

/// One ending, in the form that a picker takes.
type Extension = &'static [&'static str];

#[derive(Default)]
pub enum FileSaver {
    #[default]
    Idle,
    /// The file is made first, since its content may decide its name.
    Making(Job<Made>),
    Picking(FilePicker, Made),
    /// The job gives the file's name, and its notes.
    Saving(Job<(String, Vec<Message>)>),
}

pub struct Made {
    pub title: String,
    pub ending: Extension,
    pub bytes: Vec<u8>,
    /// What it could not hold.
    pub notes: Vec<Message>,
}

impl FileSaver {
    pub fn begin(
        ctx: &Context,
        title: &str,
        ending: Extension,
        make: impl FnOnce(&Progress) -> Result<Vec<u8>, Message> + Send + 'static,
    ) -> Self {
        let title = title.to_owned();
        Self::making(ctx, move |progress| Ok(Made { title, ending, bytes: make(progress)?, notes: Vec::new() }))
    }

    pub fn making(ctx: &Context, make: impl FnOnce(&Progress) -> Result<Made, Message> + Send + 'static) -> Self {
        Self::Making(Job::spawn(&waker(ctx), make))
    }

    pub fn of_media(ctx: &Context, title: &str, blob: Blob) -> Self {
        let title = title.to_owned();
        Self::making(ctx, move |_| {
            let bytes = blob.bytes()?;
            let format = Format::sniff(&bytes).ok_or(msg!("media-unsupported"))?;
            let ending = Format::extensions(format.kind).chunks(1).find(|own| own[0] == format.extension);
            Ok(Made { title, ending: ending.unwrap_or(&["bin"]), bytes, notes: Vec::new() })
        })
    }

    pub fn show(&mut self, ctx: &Context) {
        let failed = |cause| {
            notices::failure(ctx, t!("save-failed"), &cause);
            Self::Idle
        };
        *self = match std::mem::take(self) {
            Self::Idle => Self::Idle,
            Self::Making(job) if job.progress().is_cancelled() => Self::Idle,
            Self::Making(job) => match job.poll() {
                None => {
                    dialog::working(ctx, &t!("draft-saving"), job.progress());
                    Self::Making(job)
                }
                Some(Err(cause)) => failed(cause),
                Some(Ok(made)) => {
                    ctx.request_repaint();
                    let name = format!("{}.{}", files::safe_name(&made.title), made.ending[0]);
                    Self::Picking(FilePicker::open(ctx, t!("save"), Want::Save(name), made.ending), made)
                }
            },
            Self::Picking(mut picker, made) => match picker.show(ctx).map(|paths| paths.into_iter().next()) {
                None => Self::Picking(picker, made),
                Some(None) => Self::Idle,
                Some(Some(path)) => Self::Saving(Job::spawn(&waker(ctx), move |_| {
                    let path = files::destination(&path, made.ending);
                    files::write_bytes(&path, &made.bytes)?;
                    Ok((files::name_of(&path), made.notes))
                })),
            },
            Self::Saving(job) => match job.poll() {
                None => {
                    dialog::working(ctx, &t!("draft-saving"), job.progress());
                    Self::Saving(job)
                }
                Some(Err(cause)) => failed(cause),
                Some(Ok((name, notes))) => {
                    let news = t!("exported", name = name);
                    if notes.is_empty() {
                        notices::inform(ctx, news)
                    } else {
                        notices::alert(ctx, news, &notes)
                    }
                    Self::Idle
                }
            },
        };
    }
}
