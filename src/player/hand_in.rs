//! A student hands in what they have done in a pack: to the results folder, or as a file.

use egui::Context;

use super::Services;
use crate::base::{Id, Job, Message, t};
use crate::desktop::file_saver::{FileSaver, Made};
use crate::report::results::ENDING;
use crate::store::results_sync;
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::dialogs::notices;
use crate::ui::{Tone, waker};

/// A student's id and a pack's.
type Work = (Id, Id);

#[derive(Default)]
pub enum HandIn {
    #[default]
    Idle,
    Sending(Job<()>, Work),
    FolderAway(Message, Work),
    Saving(FileSaver),
}

impl HandIn {
    pub fn begin(ctx: &Context, services: &Services, work: Work) -> Self {
        let Some(folder) = services.store.results_folder().map(ToOwned::to_owned) else {
            return Self::save(ctx, services, work);
        };
        let (handle, (student, pack)) = (services.store.handle(), work.clone());
        Self::Sending(Job::spawn(&waker(ctx), move |_| results_sync::deliver(&handle, &folder, &student, &pack)), work)
    }

    fn save(ctx: &Context, services: &Services, (student, pack): Work) -> Self {
        let handle = services.store.handle();
        Self::Saving(FileSaver::making(ctx, move |_| {
            let results = results_sync::parcel(&handle, &student, &pack)?;
            Ok(Made { title: results.stem(), ending: ENDING, bytes: results.to_bytes()?, notes: Vec::new() })
        }))
    }

    pub fn show(&mut self, ctx: &Context, services: &Services) {
        *self = match std::mem::take(self) {
            Self::Idle | Self::Saving(FileSaver::Idle) => Self::Idle,
            Self::Saving(mut saver) => {
                saver.show(ctx);
                Self::Saving(saver)
            }
            Self::Sending(job, work) => match job.poll() {
                // A drive that does not answer cannot be interrupted, only left behind.
                None if job.progress().is_cancelled() => Self::Idle,
                None => {
                    dialog::working(ctx, &t!("hand-in"), job.progress());
                    Self::Sending(job, work)
                }
                Some(Ok(())) => {
                    notices::inform(ctx, t!("hand-in-done"));
                    Self::Idle
                }
                Some(Err(cause)) => {
                    ctx.request_repaint();
                    Self::FolderAway(cause, work)
                }
            },
            Self::FolderAway(cause, work) => {
                let choices = [(false, t!("understood"), Tone::AMBER), (true, t!("hand-in-elsewhere"), Tone::PAPER)];
                match dialog::ask(ctx, &t!("hand-in-away"), &t!("hand-in-away-detail", cause = cause.clone()), &choices)
                {
                    DialogOutcome::Waiting => Self::FolderAway(cause, work),
                    DialogOutcome::Chose(true) => Self::save(ctx, services, work),
                    DialogOutcome::Chose(false) | DialogOutcome::Cancelled => Self::Idle,
                }
            }
        };
    }
}
