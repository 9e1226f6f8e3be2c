//! Bringing in another program's questions: choosing or pasting them, a preview, and adding them.

mod review;
mod table_options;

use std::collections::VecDeque;
use std::sync::Arc;

use egui::{Context, Event, Ui};

use super::document::Document;
use super::document::selection::Selection;
use crate::base::{Id, Job, Message, files, t};
use crate::desktop::file_picker::{FilePicker, Want};
use crate::desktop::file_saver::FileSaver;
use crate::import::{self, ImportSource};
use crate::media::Blob;
use crate::pack::{Bundle, Pack, write};
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::dialogs::notices;
use crate::ui::interaction::keys;
use crate::ui::widgets::input;
use crate::ui::{Button, Glyph, theme, waker};
use review::Review;

#[derive(Default)]
pub struct Importing {
    step: Step,
    waiting: VecDeque<ImportSource>,
    saver: FileSaver,
}

#[derive(Default)]
enum Step {
    #[default]
    Idle,
    /// With what has been typed in its box.
    Asking(String),
    Picking(FilePicker),
    Reviewing(Box<Review>),
    /// The job copies the media into the draft.
    Adding(Job<Pack>),
}

impl Importing {
    pub fn ask(&mut self) {
        self.step = Step::Asking(String::new());
    }

    pub fn add(&mut self, sources: impl IntoIterator<Item = ImportSource>) {
        self.waiting.extend(sources);
    }

    /// Takes a pasted list before a text box can. In a text box, only cells count as one.
    pub fn take_paste(&mut self, ui: &Ui) {
        let is_asking = matches!(self.step, Step::Asking(_));
        let (is_free, is_typing) = (is_asking || keys::is_on_top(ui), ui.ctx().text_edit_focused() && !is_asking);
        let is_list = |event: &mut Event| {
            let Event::Paste(text) = event else { return false };
            let lines = || text.lines().filter(|line| !line.trim().is_empty());
            is_free && lines().count() > 1 && (!is_typing || lines().all(|line| line.trim().contains('\t')))
        };
        if let Some(Event::Paste(text)) = ui.input_mut(|input| input.events.extract_if(.., is_list).last()) {
            self.add([ImportSource::Pasted(text.into())]);
        }
    }

    /// Returns whether activities have just been added.
    pub fn show(&mut self, ctx: &Context, document: &mut Document) -> bool {
        let (before, mut added) = (std::mem::discriminant(&self.step), false);
        self.step = match std::mem::take(&mut self.step) {
            Step::Idle | Step::Asking(_) if !self.waiting.is_empty() => self
                .waiting
                .pop_front()
                .map_or(Step::Idle, |source| Step::Reviewing(Box::new(Review::new(ctx, source)))),
            Step::Idle => Step::Idle,
            Step::Asking(text) => self.asking(ctx, text),
            Step::Picking(mut picker) => match picker.show(ctx) {
                None => Step::Picking(picker),
                Some(paths) => {
                    self.add(paths.into_iter().map(ImportSource::File));
                    Step::Asking(String::new())
                }
            },
            Step::Reviewing(mut review) => match review.show(ctx) {
                DialogOutcome::Waiting => Step::Reviewing(review),
                DialogOutcome::Cancelled => Step::Idle,
                DialogOutcome::Chose(bundle) => Step::Adding(copy(ctx, document, bundle)),
            },
            Step::Adding(job) => match job.poll() {
                None => {
                    dialog::working(ctx, &t!("copying-media"), job.progress());
                    Step::Adding(job)
                }
                Some(outcome) => {
                    let first = document.pack().activities.len();
                    added = outcome
                        .map(|whole| document.change(None, |pack| *pack = whole))
                        .map_err(|cause| notices::failure(ctx, t!("import-failed"), &cause))
                        .is_ok();
                    document.selection = Selection::of_activity(first).within(document.pack());
                    Step::Idle
                }
            },
        };
        self.saver.show(ctx);
        if before != std::mem::discriminant(&self.step) {
            ctx.request_repaint();
        }
        added
    }

    fn asking(&mut self, ctx: &Context, mut text: String) -> Step {
        let mut next = None;
        let open = dialog::show(ctx, &t!("import-title"), 640.0, |ui| {
            dialog::scrolling(ui, |ui| {
                ui.label(t!("import-about"));
                if Button::new(t!("choose-file")).emoji("📂").primary().wide(ui).clicked() {
                    next =
                        Some(Step::Picking(FilePicker::open(ctx, t!("import-title"), Want::Files, import::EXTENSIONS)));
                }
                let edit = input::paragraph(&mut text, egui::Id::unique("import text"), &t!("import-paste-hint"))
                    .desired_rows(7);
                let response = ui.add(edit).accessible_name(t!("import-paste"));
                input::keep_focus(ui, &response);
                ui.label(theme::note(t!("import-template-about")));
                if Button::new(t!("import-template")).glyph(Glyph::Save).small().clicked(ui) {
                    self.saver =
                        FileSaver::begin(ctx, &t!("import-template-name"), &["xlsx"], |_| crate::export::template());
                }
            });
            dialog::buttons(ui, |ui| {
                if Button::new(t!("import-read")).enabled(!text.trim().is_empty()).clicked(ui) {
                    self.waiting.push_back(ImportSource::Pasted(text.as_str().into()));
                    next = Some(Step::Idle);
                }
                next = Button::new(t!("cancel")).clicked(ui).then_some(Step::Idle).or(next.take());
            });
        })
        .is_open();
        next.unwrap_or(if open { Step::Asking(text) } else { Step::Idle })
    }
}

/// Gives the open pack with the new activities at its end, and their details where it had none.
fn copy(ctx: &Context, document: &Document, new: Bundle) -> Job<Pack> {
    let (folder, Bundle { mut pack, media }) = (document.draft().folder().to_owned(), document.bundle().clone());
    Job::spawn(&waker(ctx), move |progress| -> Result<_, Message> {
        let used = new.files();
        for (index, (name, (blob, _))) in used.iter().enumerate() {
            progress.report(index, used.len())?;
            std::fs::create_dir_all(folder.join("media"))?;
            files::write_bytes(&folder.join(name.as_str()), &blob.bytes()?)?;
            media.insert(name.clone(), Blob::of_file(folder.join(name.as_str())));
        }
        if pack.activities.is_empty() {
            pack.language = new.pack.language;
        }
        for (own, other) in [
            (&mut pack.title, new.pack.title),
            (&mut pack.author, new.pack.author),
            (&mut pack.license, new.pack.license),
        ] {
            own.extend(own.is_empty().then_some(other));
        }
        for mut activity in new.pack.activities {
            Arc::make_mut(&mut activity).id = Id::short();
            pack.activities.push(activity);
        }
        write::within_limits(&pack).map(|_| pack)
    })
}
