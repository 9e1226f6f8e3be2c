//! Adds packs to the library, one after another, asking before it replaces anything in doubt.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use egui::Context;

use super::Services;
use crate::base::{Id, Message, Problem, files, t};
use crate::media::{Job, Progress};
use crate::pack::{Bundle, open};
use crate::store::arrival::{Arrival, Relation};
use crate::store::library::{Entry, Library};
use crate::ui::dialog::{self, Answer};
use crate::ui::{Tone, notices, waker};

pub enum Source {
    File(PathBuf),
    Bundle(Box<Bundle>),
}

/// The pack in the library that has an arrival's id.
type Rival = Option<(Arc<Entry>, Relation)>;

enum Stage {
    Reading(Job<Result<(Arrival, Rival), Vec<Problem>>>),
    Asking(Box<Arrival>, Arc<Entry>, Relation),
    Copying(Job<Entry>, Vec<Problem>, &'static str),
}

#[derive(Default)]
pub struct Intake {
    queue: VecDeque<Source>,
    /// With the name of what is being added.
    current: Option<(String, Stage)>,
}

impl Intake {
    pub fn add(&mut self, sources: impl IntoIterator<Item = Source>) {
        self.queue.extend(sources);
    }

    /// Returns the id of a pack that has just come to be in the library.
    pub fn show(&mut self, ctx: &Context, services: &mut Services) -> Option<Id> {
        if self.current.is_none() && services.library_is_ready() {
            let (source, library) = (self.queue.pop_front()?, services.library.clone());
            let name = match &source {
                Source::File(path) => files::name_of(path),
                Source::Bundle(bundle) => bundle.pack.shown_title(),
            };
            self.current =
                Some((name, Stage::Reading(Job::spawn(&waker(ctx), move |progress| read(source, &library, progress)))));
        }
        let (name, stage) = self.current.take()?;
        let mut added = None;
        match advance(ctx, stage, &name, services, &mut added) {
            Ok(Some(stage)) => self.current = Some((name, stage)),
            Ok(None) => ctx.request_repaint(),
            Err(cause) => notices::failure(ctx, t!("add-failed", name = name), &cause),
        }
        added
    }
}

fn read(
    source: Source,
    library: &Library,
    progress: &Progress,
) -> Result<Result<(Arrival, Rival), Vec<Problem>>, Message> {
    let opened = match source {
        Source::File(path) => open::open(&path),
        Source::Bundle(bundle) => Ok(*bundle),
    };
    let arrival = match opened {
        Ok(bundle) => Arrival::new(&bundle, progress)?,
        Err(problem) => return Ok(Err(vec![problem])),
    };
    // A copy that can no longer be read is put right by the same pack.
    let relation = |old: &Entry| old.open().map_or(Relation::Correction, |old| arrival.relation(&old, progress));
    let rival = library.find(&arrival.sealed.pack.id).map(|old| (Arc::clone(old), relation(old)));
    Ok(if arrival.usable { Ok((arrival, rival)) } else { Err(arrival.errors) })
}

/// The next stage, or `None` when this pack is dealt with.
fn advance(
    ctx: &Context,
    stage: Stage,
    name: &str,
    services: &mut Services,
    added: &mut Option<Id>,
) -> Result<Option<Stage>, Message> {
    let copy = |arrival: Arrival, old: Option<&Entry>| {
        let (data, errors, file) =
            (services.data.clone(), arrival.errors.clone(), old.and_then(|old| old.file().cloned()));
        let job = Job::spawn(&waker(ctx), move |progress| arrival.shelve(&data, file.as_deref(), progress));
        Some(Stage::Copying(job, errors, if old.is_some() { "pack-replaced" } else { "pack-added" }))
    };
    Ok(match stage {
        Stage::Reading(job) => match job.poll().transpose()? {
            None => {
                dialog::working(ctx, &t!("adding", name = name), job.progress());
                Some(Stage::Reading(job))
            }
            Some(Err(problems)) => {
                notices::alert(ctx, t!("add-failed", name = name), &problems);
                None
            }
            Some(Ok((arrival, None))) => copy(arrival, None),
            Some(Ok((arrival, Some((old, Relation::Correction))))) => copy(arrival, Some(&old)),
            Some(Ok((_, Some((old, Relation::Same))))) => {
                notices::inform(ctx, t!("pack-already-here", title = old.title()));
                *added = Some(old.spine.id.clone());
                None
            }
            Some(Ok((arrival, Some((old, relation))))) => Some(Stage::Asking(Box::new(arrival), old, relation)),
        },
        Stage::Asking(mut arrival, old, relation) => {
            let key = if relation == Relation::Older { "replace-older" } else { "replace-different" };
            let detail = t!(key, new = arrival.sealed.pack.shown_title(), old = old.title());
            let choices = [(false, t!("keep-both"), Tone::AMBER), (true, t!("replace"), Tone::PAPER)];
            match dialog::ask(ctx, &t!("replace-title"), &detail, &choices) {
                Answer::Waiting => Some(Stage::Asking(arrival, old, relation)),
                Answer::Cancelled => None,
                Answer::Chose(true) => copy(*arrival, Some(&old)),
                Answer::Chose(false) => {
                    arrival.set_apart();
                    let earlier = services.library.find(&arrival.sealed.pack.id);
                    copy(*arrival, earlier.map(|earlier| &**earlier))
                }
            }
        }
        Stage::Copying(job, errors, news) => match job.poll().transpose()? {
            None => {
                dialog::working(ctx, &t!("adding", name = name), job.progress());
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
