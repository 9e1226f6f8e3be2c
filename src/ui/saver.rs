//! Makes a file, and saves it wherever the user says.

use egui::Context;

use super::picker::{Picker, Want};
use super::{dialog, notices, waker};
use crate::base::{Message, files, msg, t};
use crate::media::{Blob, Format, Job, Progress};

/// One ending, in the form that a picker takes.
type Ending = &'static [&'static str];

#[derive(Default)]
pub enum Saver {
    #[default]
    Idle,
    /// The file is made first, since its content decides its ending. With its title.
    Making(Job<(Vec<u8>, Ending)>, String),
    Picking(Picker, Vec<u8>, Ending),
    /// The job gives the file's name.
    Saving(Job<String>),
}

impl Saver {
    pub fn begin(
        ctx: &Context,
        title: &str,
        ending: Ending,
        make: impl FnOnce(&Progress) -> Result<Vec<u8>, Message> + Send + 'static,
    ) -> Self {
        Self::Making(Job::spawn(&waker(ctx), move |progress| Ok((make(progress)?, ending))), files::safe_name(title))
    }

    pub fn of_media(ctx: &Context, title: &str, blob: Blob) -> Self {
        let make = move |_: &_| {
            let bytes = blob.bytes()?;
            let format = Format::sniff(&bytes).ok_or(msg!("media-unsupported"))?;
            Ok((
                bytes,
                Format::extensions(format.kind).chunks(1).find(|own| own[0] == format.extension).unwrap_or(&["bin"]),
            ))
        };
        Self::Making(Job::spawn(&waker(ctx), make), files::safe_name(title))
    }

    pub fn show(&mut self, ctx: &Context) {
        let failed = |cause| {
            notices::failure(ctx, t!("save-failed"), &cause);
            Self::Idle
        };
        *self = match std::mem::take(self) {
            Self::Idle => Self::Idle,
            Self::Making(job, title) => match job.poll() {
                None => {
                    dialog::working(ctx, &t!("draft-saving"), job.progress());
                    Self::Making(job, title)
                }
                Some(Err(cause)) => failed(cause),
                Some(Ok((bytes, ending))) => {
                    ctx.request_repaint();
                    Self::Picking(
                        Picker::open(ctx, t!("save"), Want::Save(format!("{title}.{}", ending[0])), ending),
                        bytes,
                        ending,
                    )
                }
            },
            Self::Picking(mut picker, bytes, ending) => match picker.show(ctx).map(|paths| paths.into_iter().next()) {
                None => Self::Picking(picker, bytes, ending),
                Some(None) => Self::Idle,
                Some(Some(path)) => Self::Saving(Job::spawn(&waker(ctx), move |_| {
                    let path = files::with_extension(path, ending);
                    files::write_bytes(&path, &bytes)?;
                    Ok(files::name_of(&path))
                })),
            },
            Self::Saving(job) => match job.poll() {
                None => {
                    dialog::working(ctx, &t!("draft-saving"), job.progress());
                    Self::Saving(job)
                }
                Some(Err(cause)) => failed(cause),
                Some(Ok(name)) => {
                    notices::inform(ctx, t!("exported", name = name));
                    Self::Idle
                }
            },
        };
    }
}
