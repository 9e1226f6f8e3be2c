//! Saves a picture that a game has made, wherever the student says.

use egui::Context;

use crate::base::{files, t};
use crate::media::Job;
use crate::media::poster::Poster;
use crate::ui::picker::{Picker, Want};
use crate::ui::{dialog, notices, waker};

#[derive(Default)]
pub enum Saver {
    #[default]
    Idle,
    Picking(Picker, Poster),
    /// The job gives the file's name.
    Saving(Job<String>),
}

impl Saver {
    pub fn begin(ctx: &Context, title: &str, poster: Poster) -> Self {
        let want = Want::Save(format!("{}.png", files::safe_name(title)));
        Self::Picking(Picker::open(ctx, t!("save-picture"), want, &["png"]), poster)
    }

    pub fn show(&mut self, ctx: &Context) {
        *self = match std::mem::take(self) {
            Self::Idle => Self::Idle,
            Self::Picking(mut picker, poster) => match picker.show(ctx).map(|paths| paths.into_iter().next()) {
                None => Self::Picking(picker, poster),
                Some(None) => Self::Idle,
                Some(Some(path)) => Self::Saving(Job::spawn(&waker(ctx), move |progress| {
                    let (path, png) = (files::with_extension(path, &["png"]), poster.to_png()?);
                    progress.report(1, 2)?;
                    files::write_bytes(&path, &png)?;
                    Ok(files::name_of(&path))
                })),
            },
            Self::Saving(job) => {
                match job.poll() {
                    None => {
                        dialog::working(ctx, &t!("save-picture"), job.progress());
                        *self = Self::Saving(job);
                        return;
                    }
                    Some(Ok(name)) => notices::inform(ctx, t!("exported", name = name)),
                    Some(Err(cause)) => notices::failure(ctx, t!("save-picture-failed"), &cause),
                }
                ctx.request_repaint();
                Self::Idle
            }
        };
    }
}
