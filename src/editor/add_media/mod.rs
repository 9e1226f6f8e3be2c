//! The steps of bringing media in: choosing it, copying it and placing it.

pub mod copy_to_draft;
pub mod picture_chooser;
pub mod placement;
pub mod recorder_dialog;

use std::path::PathBuf;

use egui::{Context, Event, Ui};

use super::document::Document;
use crate::activities::{KINDS, KindInfo};
use crate::base::{FieldPath, Job, Message, files, t, text};
use crate::desktop::file_picker::{FilePicker, Want};
use crate::media::picture::svg;
use crate::media::{Blob, Format, Speaker};
use crate::model::{Control, Edit, Input, MediaKind, walk};
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::dialogs::notices;
use crate::ui::interaction::keys;
use crate::ui::{Tone, waker};
use copy_to_draft::{Copier, Source};
use picture_chooser::{Chooser, Chosen};
use placement::{CopiedMedia, Destination};
use recorder_dialog::RecorderDialog;

/// Whether a dropped file is for the desk, by its name alone.
pub fn is_media(path: &std::path::Path) -> bool {
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    Format::kind_of_extension(&ending).is_some() || copy_to_draft::UNREADABLE.contains(&&*ending) || path.is_dir()
}

/// Every step is a dialog, so the pack cannot change under the path that it aims at.
#[derive(Default)]
pub enum AddMedia {
    #[default]
    Idle,
    Choosing(Chooser, Destination),
    Picking(FilePicker, Destination),
    /// Which kind of activity these pictures should become.
    Asking(Vec<PathBuf>),
    Copying(Job<(CopiedMedia, Vec<Message>)>, Destination),
    Recording(RecorderDialog, FieldPath),
    /// An SVG is chosen, and then read, as the guide at this path.
    PickingStrokes(FilePicker, FieldPath),
    ReadingStrokes(Job<String>, FieldPath),
}

impl AddMedia {
    pub fn choose_picture(document: &Document, path: Option<FieldPath>) -> Self {
        let field = path.as_ref().and_then(|path| walk::resolve(document.pack(), path));
        let icons_only = field.is_some_and(|(field, _)| field.control == Control::Icon);
        Self::Choosing(Chooser::new(icons_only, path.is_none()), path.map_or(Destination::NewItems, Destination::Field))
    }

    pub fn choose_file(ctx: &Context, path: FieldPath, kind: MediaKind) -> Self {
        let title = t!(if kind == MediaKind::Sound { "choose-sound" } else { "choose-file" });
        Self::Picking(FilePicker::open(ctx, title, Want::Files, Format::extensions(kind)), Destination::Field(path))
    }

    pub fn choose_strokes(ctx: &Context, path: FieldPath) -> Self {
        Self::PickingStrokes(FilePicker::open(ctx, t!("guide-import"), Want::File, &["svg"]), path)
    }

    pub fn choose_folder(ctx: &Context, kind: &'static KindInfo) -> Self {
        let picker = FilePicker::open(ctx, t!("choose-folder"), Want::Folder, Format::extensions(MediaKind::Picture));
        Self::Picking(picker, Destination::NewActivity(kind, String::new()))
    }

    /// Takes dropped files and a pasted picture, unless another dialog is in the way.
    pub fn receive(&mut self, ui: &Ui, document: &Document, dropped: Vec<PathBuf>) {
        let aim = match self {
            Self::Choosing(chooser, aim) if !chooser.icons_only => aim.clone(),
            Self::Idle if keys::is_on_top(ui) => Destination::Selection,
            _ => return,
        };
        let as_picture = |event: &Event| if let Event::PasteImage(image) = event { Some(image.clone()) } else { None };
        let is_picture = |path: &&PathBuf| {
            Format::kind_of_extension(&path.extension().unwrap_or_default().to_string_lossy())
                == Some(MediaKind::Picture)
        };
        let is_a_set = dropped.iter().any(|path| path.is_dir())
            || dropped.iter().filter(is_picture).count() > 1 && document.selection.activity.is_none();
        if let Some(image) = ui.input(|input| input.events.iter().find_map(as_picture)) {
            *self = Self::copy(ui.ctx(), document, Source::Pasted(image), aim);
        } else if is_a_set && matches!(aim, Destination::Selection) {
            *self = Self::Asking(dropped);
        } else if !dropped.is_empty() {
            *self = Self::copy(ui.ctx(), document, Source::Paths(dropped), aim);
        }
    }

    /// Returns whether media has just been placed.
    pub fn show(&mut self, ctx: &Context, document: &mut Document, speaker: &Speaker) -> bool {
        let mut placed = false;
        *self = match std::mem::take(self) {
            Self::Idle => Self::Idle,
            Self::Choosing(mut chooser, aim) => match (chooser.show(ctx), aim) {
                (None, aim) => Self::Choosing(chooser, aim),
                (Some(Chosen::Nothing), _) => Self::Idle,
                (Some(Chosen::Files), aim) => Self::Picking(
                    FilePicker::open(ctx, t!("choose-picture"), Want::Files, Format::extensions(MediaKind::Picture)),
                    aim,
                ),
                (Some(Chosen::Pictures(entries)), Destination::Field(path)) if chooser.icons_only => {
                    document.change(None, |pack| Edit::set(path, Input::Text(entries[0].emoji.clone())).apply(pack));
                    Self::Idle
                }
                (Some(Chosen::Pictures(entries)), aim) => {
                    let named = entries.iter().map(|entry| (entry.emoji.clone(), entry.name().to_owned()));
                    Self::copy(ctx, document, Source::Library(named.collect()), aim)
                }
            },
            Self::Picking(mut picker, aim) => match picker.show(ctx) {
                None => Self::Picking(picker, aim),
                Some(paths) if paths.is_empty() => Self::Idle,
                Some(paths) => Self::copy(ctx, document, Source::Paths(paths), aim),
            },
            Self::Recording(mut booth, path) => match booth.show(ctx, speaker) {
                DialogOutcome::Waiting => Self::Recording(booth, path),
                DialogOutcome::Cancelled => Self::Idle,
                DialogOutcome::Chose(samples) => {
                    Self::copy(ctx, document, Source::Recorded(samples), Destination::Field(path))
                }
            },
            Self::PickingStrokes(mut picker, path) => match picker.show(ctx).map(|files| files.into_iter().next()) {
                None => Self::PickingStrokes(picker, path),
                Some(None) => Self::Idle,
                Some(Some(file)) => {
                    Self::ReadingStrokes(Job::spawn(&waker(ctx), |_| svg::outline(&Blob::of_file(file).bytes()?)), path)
                }
            },
            Self::ReadingStrokes(job, path) => {
                match job.poll() {
                    None => {
                        dialog::working(ctx, &t!("copying-media"), job.progress());
                        *self = Self::ReadingStrokes(job, path);
                        return false;
                    }
                    Some(Ok(strokes)) if strokes.is_empty() => {
                        notices::alert(ctx, t!("media-failed"), &[t!("problem-guide")])
                    }
                    Some(Ok(strokes)) => {
                        document.change(None, |pack| Edit::set(path, Input::Text(strokes)).apply(pack))
                    }
                    Some(Err(cause)) => notices::failure(ctx, t!("media-failed"), &cause),
                }
                ctx.request_repaint();
                Self::Idle
            }
            Self::Asking(paths) => {
                let kinds = KINDS.iter().filter(|kind| kind.from_pictures);
                let choices: Vec<_> = kinds.map(|kind| (kind, t!(kind.name), Tone::AMBER)).collect();
                match dialog::ask(ctx, &t!("pictures-become-title"), &t!("pictures-become-detail"), &choices) {
                    DialogOutcome::Waiting => Self::Asking(paths),
                    DialogOutcome::Cancelled => Self::Idle,
                    DialogOutcome::Chose(kind) => {
                        Self::copy(ctx, document, Source::Paths(paths), Destination::NewActivity(kind, String::new()))
                    }
                }
            }
            Self::Copying(job, aim) => match job.poll() {
                None => {
                    dialog::working(ctx, &t!("copying-media"), job.progress());
                    Self::Copying(job, aim)
                }
                Some(outcome) => {
                    placed = true;
                    finish(ctx, document, outcome, aim);
                    Self::Idle
                }
            },
        };
        placed
    }

    fn copy(ctx: &Context, document: &Document, source: Source, mut aim: Destination) -> Self {
        if let (Destination::NewActivity(_, title), Source::Paths(paths)) = (&mut aim, &source)
            && let [folder] = &paths[..]
        {
            *title = text::capitalize(&files::name_of(folder).replace('_', " "));
        }
        let copier = Copier { folder: document.draft().folder().to_owned(), media: document.bundle().media.clone() };
        ctx.request_repaint();
        Self::Copying(Job::spawn(&waker(ctx), move |progress| copier.run(source, progress)), aim)
    }
}

fn finish(
    ctx: &Context,
    document: &mut Document,
    outcome: Result<(CopiedMedia, Vec<Message>), Message>,
    aim: Destination,
) {
    let (haul, failures) = match outcome {
        Ok(imported) => imported,
        Err(cause) => return notices::failure(ctx, t!("media-failed"), &cause),
    };
    let (mut selection, mut unplaced) = (document.selection, 0);
    document.change(None, |pack| (selection, unplaced) = placement::place(pack, selection, aim, haul));
    document.selection = selection.within(document.pack());
    if !failures.is_empty() {
        notices::alert(ctx, t!("media-failed"), &failures);
    }
    if unplaced > 0 {
        notices::inform(ctx, t!("media-unplaced", count = unplaced));
    }
    ctx.request_repaint();
}
