//! Adds packs to the library, one after another.
//!
//! A large file is also opened in place, so that it can be played from where it is while it is checked and copied.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::Arc;

use egui::Context;

use super::install_stage::{self, InstallStage, StageContext, StageOutcome};
pub use super::install_stage::{IncomingPackUse, InstallSource};
use super::services::Services;
use crate::base::{Id, Job, files, limits, t};
use crate::store::incoming_pack;
use crate::store::library::{Library, OpenedPack};
use crate::ui::dialogs::notices;
use crate::ui::waker;

/// A smaller file is in the library before anyone could press anything.
const MIN_BYTES_TO_OPEN_IN_PLACE: u64 = 4 * limits::MIB;

/// The queue of packs to add, which shows its own progress and questions.
#[derive(Default)]
pub struct Installer {
    queue: VecDeque<InstallSource>,
    current: Option<Installation>,
}

/// The pack that is being added.
struct Installation {
    /// What messages call it: its file's name, or its title.
    name: String,
    stage: InstallStage,
    /// The job gives `None` for a pack that is not to be played in place.
    opening_in_place: Option<Job<Option<OpenedPack>>>,
    in_place: Option<Arc<OpenedPack>>,
}

pub enum InstallEvent {
    /// The pack can be played from its own file, although it is not in the library yet.
    OpenedInPlace(Arc<OpenedPack>),
    /// The pack with this id is now in the library.
    Installed(Id),
}

impl Installer {
    pub fn add(&mut self, sources: impl IntoIterator<Item = InstallSource>) {
        self.queue.extend(sources);
    }

    pub fn is_busy(&self) -> bool {
        self.current.is_some() || !self.queue.is_empty()
    }

    /// How far adding `opened` has got, from 0 to 1, if that is the pack that was opened in place.
    pub fn progress_of(&self, opened: &Arc<OpenedPack>) -> Option<f32> {
        let current = self.current.as_ref()?;
        let in_place = current.in_place.as_ref()?;
        if Arc::ptr_eq(in_place, opened) { Some(current.stage.progress()) } else { None }
    }

    /// Moves the work on by one frame, and shows whatever dialog it needs.
    pub fn show(&mut self, ctx: &Context, services: &mut Services, usage: IncomingPackUse) -> Option<InstallEvent> {
        if self.current.is_none() && services.library_is_ready() {
            let source = self.queue.pop_front()?;
            self.current = Some(self.begin(ctx, source, services.library.clone()));
        }
        if let Some(opened) = self.current.as_mut()?.poll_opening_in_place() {
            return Some(InstallEvent::OpenedInPlace(opened));
        }

        let current = self.current.take()?;
        let mut context = StageContext { ctx, services, name: &current.name, usage };
        match context.advance(current.stage) {
            Ok(StageOutcome::Continues(stage)) => {
                // This stage has no job or dialog that would ask for the frame that ends it.
                if matches!(stage, InstallStage::AlreadyInstalled(_)) && usage != IncomingPackUse::Played {
                    ctx.request_repaint();
                }
                self.current = Some(Installation { stage, ..current });
            }
            Ok(StageOutcome::Installed(id)) => {
                ctx.request_repaint();
                return Some(InstallEvent::Installed(id));
            }
            Ok(StageOutcome::Abandoned) => ctx.request_repaint(),
            Err(cause) => notices::report_failure(ctx, t!("add-failed", name = current.name), &cause),
        }
        None
    }

    fn begin(&self, ctx: &Context, source: InstallSource, library: Library) -> Installation {
        let name = match &source {
            InstallSource::File(path) => files::name_of(path),
            InstallSource::Bundle(bundle) => bundle.pack.shown_title(),
        };
        let is_last = self.queue.is_empty();
        let (opening_in_place, finish_opening) = Job::pending(&waker(ctx));
        let reading = Job::spawn(&waker(ctx), move |progress| {
            // The file is opened a second time for this, so that its pictures never wait for a video to be copied.
            let in_place = match &source {
                InstallSource::File(path) if is_last && is_large(path) => incoming_pack::open_in_place(path, &library),
                _ => None,
            };
            finish_opening(Ok(in_place));
            install_stage::read(source, &library, progress)
        });
        Installation {
            name,
            stage: InstallStage::Reading(reading),
            opening_in_place: Some(opening_in_place),
            in_place: None,
        }
    }
}

impl Installation {
    /// Returns the pack once, in the frame in which it has been opened in place.
    fn poll_opening_in_place(&mut self) -> Option<Arc<OpenedPack>> {
        let Some(Ok(Some(opened))) = Job::take_finished(&mut self.opening_in_place) else { return None };
        self.in_place = Some(Arc::new(opened));
        self.in_place.clone()
    }
}

fn is_large(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.len() >= MIN_BYTES_TO_OPEN_IN_PLACE)
}
