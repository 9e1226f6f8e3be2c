//! Adding pictures, sounds and videos to a pack: choosing them, copying them into the draft, and placing them.

mod copy_to_draft;
mod crop_dialog;
mod figure_dialog;
mod picture_chooser;
mod placement;
mod recorder_dialog;
pub mod suggestions;
mod trimmer;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{ColorImage, Context, Event, Ui};

use super::document::Document;
use crate::activities::{KINDS, KindInfo};
use crate::base::{FieldPath, Job, Lang, files, t, text};
use crate::desktop::file_picker::{FilePicker, PickerMode};
use crate::media::picture::svg;
use crate::media::{Blob, Format, Speaker};
use crate::model::{Control, Edit, FieldInput, MediaKind, Picture, walk};
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::dialogs::notices;
use crate::ui::{Tone, waker};
use copy_to_draft::{BuiltInPicture, CopyReport, MediaCopier, MediaSource, UNSUPPORTED_PICTURE_EXTENSIONS};
use crop_dialog::CropDialog;
use figure_dialog::FigureDialog;
use picture_chooser::{ChooserMode, PictureChoice, PictureChooser};
use placement::Destination;
use recorder_dialog::RecorderDialog;
use suggestions::SuggestionDialog;

/// Whether a dropped file or folder is to be added as media, rather than opened or imported.
pub fn is_media(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_supported = Format::kind_of_extension(&extension).is_some();
    is_supported || UNSUPPORTED_PICTURE_EXTENSIONS.contains(&extension.as_str()) || path.is_dir()
}

fn is_picture(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    Format::kind_of_extension(&extension) == Some(MediaKind::Picture)
}

/// The step that adding media has reached.
///
/// Every step is a dialog, so the pack cannot change under the path that the media is meant for.
pub enum AddMedia {
    ChoosingPicture(PictureChooser, Destination),
    DrawingFigure(FigureDialog, Destination),
    Suggesting(SuggestionDialog),
    Cropping(Box<CropDialog>, FieldPath),
    PickingFiles(FilePicker, Destination),
    /// Asks which kind of activity these dropped pictures and folders should become.
    AskingKind(Vec<PathBuf>),
    /// Records the sound for the field at this path.
    Recording(RecorderDialog, FieldPath),
    Copying(Job<CopyReport>, Destination),
    /// Asks for an SVG file, for the tracing guide at this path.
    PickingStrokes(FilePicker, FieldPath),
    /// Reads that file's outline as an SVG path.
    ReadingStrokes(Job<String>, FieldPath),
}

/// What came of showing a step for one frame.
pub enum AddMediaOutcome {
    /// The step to show in the next frame, which may be the same one.
    Continues(AddMedia),
    /// It ended without copying anything.
    Closed,
    /// Copying has ended, so the pack may have new items and another selection.
    MediaPlaced,
}

impl AddMedia {
    /// Asks for the picture, or the icon, of the field at `path`.
    pub fn choose_picture(document: &Document, path: FieldPath) -> Self {
        let is_icon = walk::resolve(document.pack(), &path).is_some_and(|(field, _)| field.control == Control::Icon);
        let mode = if is_icon { ChooserMode::Icon } else { ChooserMode::OnePicture };
        Self::ChoosingPicture(PictureChooser::new(mode, document.pack()), Destination::Field(path))
    }

    /// Asks for a picture to show in the rich text at `path`, at the byte `offset`.
    pub fn choose_picture_for_text(document: &Document, path: FieldPath, offset: usize) -> Self {
        Self::ChoosingPicture(
            PictureChooser::new(ChooserMode::OnePicture, document.pack()),
            Destination::InText(path, offset),
        )
    }

    pub fn suggest_pictures(ctx: &Context, document: &Document) -> Option<Self> {
        let items = document.selection.item_list(document.pack())?;
        let language = if document.pack().language.starts_with(Lang::En.code()) { Lang::En } else { Lang::Es };
        Some(Self::Suggesting(SuggestionDialog::new(ctx, &items, language)))
    }

    pub fn crop_picture(path: FieldPath, picture: Picture) -> Self {
        Self::Cropping(Box::new(CropDialog::new(picture)), path)
    }

    /// Asks for pictures that become new items of the selected list.
    pub fn choose_picture_items(document: &Document) -> Self {
        Self::ChoosingPicture(PictureChooser::new(ChooserMode::SeveralPictures, document.pack()), Destination::NewItems)
    }

    pub fn choose_file(ctx: &Context, path: FieldPath, kind: MediaKind) -> Self {
        let title = if kind == MediaKind::Sound { t!("choose-sound") } else { t!("choose-file") };
        let picker = FilePicker::open(ctx, title, PickerMode::Files, Format::extensions(kind));
        Self::PickingFiles(picker, Destination::Field(path))
    }

    /// Asks for a folder of pictures, which becomes a new activity of `kind`.
    pub fn choose_folder(ctx: &Context, kind: &'static KindInfo) -> Self {
        let picker =
            FilePicker::open(ctx, t!("choose-folder"), PickerMode::Folder, Format::extensions(MediaKind::Picture));
        Self::PickingFiles(picker, Destination::new_activity(kind))
    }

    pub fn choose_strokes(ctx: &Context, path: FieldPath) -> Self {
        Self::PickingStrokes(FilePicker::open(ctx, t!("guide-import"), PickerMode::File, &["svg"]), path)
    }

    pub fn record_sound(path: FieldPath) -> Self {
        Self::Recording(RecorderDialog::Ready, path)
    }

    /// The first step for a picture that was pasted, or files that were dropped, on the workbench in this frame.
    pub fn receive(ui: &Ui, document: &Document, dropped: Vec<PathBuf>) -> Option<Self> {
        let source = pasted_or_dropped(ui, dropped)?;
        match source {
            MediaSource::Paths(paths) if should_become_activity(&paths, document) => Some(Self::AskingKind(paths)),
            source => Some(Self::start_copying(ui.ctx(), document, source, Destination::Selection)),
        }
    }

    /// The step that replaces this one when it is the picture chooser, and media is pasted or dropped on it.
    pub fn receive_in_chooser(&self, ui: &Ui, document: &Document, dropped: Vec<PathBuf>) -> Option<Self> {
        let Self::ChoosingPicture(chooser, destination) = self else { return None };
        if !chooser.accepts_files() {
            return None;
        }
        let source = pasted_or_dropped(ui, dropped)?;
        Some(Self::start_copying(ui.ctx(), document, source, destination.clone()))
    }

    pub fn show(self, ctx: &Context, document: &mut Document, speaker: &Speaker) -> AddMediaOutcome {
        let next_step = match self {
            Self::ChoosingPicture(chooser, destination) => Self::show_chooser(ctx, document, chooser, destination),
            Self::DrawingFigure(dialog, destination) => Self::show_figure_dialog(ctx, document, dialog, destination),
            Self::PickingFiles(picker, destination) => Self::show_file_picker(ctx, document, picker, destination),
            Self::Cropping(dialog, path) => Self::show_crop_dialog(ctx, document, dialog, path),
            Self::Suggesting(dialog) => Self::show_suggestions(ctx, document, dialog),
            Self::AskingKind(paths) => Self::ask_kind(ctx, document, paths),
            Self::Recording(recorder, path) => Self::show_recorder(ctx, document, speaker, recorder, path),
            Self::PickingStrokes(picker, path) => Self::show_strokes_picker(ctx, picker, path),
            Self::ReadingStrokes(job, path) => Self::wait_for_strokes(ctx, document, job, path),
            Self::Copying(job, destination) => return Self::wait_for_copy(ctx, document, job, destination),
        };
        match next_step {
            Some(step) => AddMediaOutcome::Continues(step),
            None => AddMediaOutcome::Closed,
        }
    }

    fn show_chooser(
        ctx: &Context,
        document: &mut Document,
        mut chooser: PictureChooser,
        destination: Destination,
    ) -> Option<Self> {
        let entries = match chooser.show(ctx, &document.bundle().media) {
            DialogOutcome::Waiting => return Some(Self::ChoosingPicture(chooser, destination)),
            DialogOutcome::Cancelled => return None,
            DialogOutcome::Chose(PictureChoice::FromFiles) => {
                let extensions = Format::extensions(MediaKind::Picture);
                let picker = FilePicker::open(ctx, t!("choose-picture"), PickerMode::Files, extensions);
                return Some(Self::PickingFiles(picker, destination));
            }
            DialogOutcome::Chose(PictureChoice::Figure) => {
                return Some(Self::DrawingFigure(FigureDialog::new(ctx), destination));
            }
            DialogOutcome::Chose(PictureChoice::InPack(pictures)) => {
                return Some(Self::start_copying(ctx, document, MediaSource::InPack(pictures), destination));
            }
            DialogOutcome::Chose(PictureChoice::BuiltIn(entries)) => entries,
        };
        match destination {
            // An icon is stored as the emoji itself, so there is no file to copy.
            Destination::Field(path) if !chooser.accepts_files() => {
                document.apply(&Edit::set(path, FieldInput::Text(entries[0].emoji.clone())));
                None
            }
            destination => {
                let pictures = entries.into_iter().map(BuiltInPicture::of).collect();
                Some(Self::start_copying(ctx, document, MediaSource::BuiltIn(pictures), destination))
            }
        }
    }

    fn show_suggestions(ctx: &Context, document: &Document, mut dialog: SuggestionDialog) -> Option<Self> {
        match dialog.show(ctx) {
            DialogOutcome::Waiting => Some(Self::Suggesting(dialog)),
            DialogOutcome::Cancelled => None,
            DialogOutcome::Chose(choices) => {
                let (slots, pictures) =
                    choices.into_iter().map(|(slot, entry)| (slot, BuiltInPicture::of(entry))).unzip();
                Some(Self::start_copying(ctx, document, MediaSource::BuiltIn(pictures), Destination::Slots(slots)))
            }
        }
    }

    fn show_figure_dialog(
        ctx: &Context,
        document: &Document,
        mut dialog: FigureDialog,
        destination: Destination,
    ) -> Option<Self> {
        match dialog.show(ctx) {
            DialogOutcome::Waiting => Some(Self::DrawingFigure(dialog, destination)),
            DialogOutcome::Cancelled => None,
            DialogOutcome::Chose(figure) => {
                Some(Self::start_copying(ctx, document, MediaSource::Figure(figure), destination))
            }
        }
    }

    fn show_crop_dialog(
        ctx: &Context,
        document: &Document,
        mut dialog: Box<CropDialog>,
        path: FieldPath,
    ) -> Option<Self> {
        match dialog.show(ctx, &document.bundle().media) {
            DialogOutcome::Waiting => Some(Self::Cropping(dialog, path)),
            DialogOutcome::Cancelled => None,
            DialogOutcome::Chose(crop) => Some(Self::start_copying(
                ctx,
                document,
                MediaSource::Cropped(dialog.picture, crop),
                Destination::CroppedField(path, crop),
            )),
        }
    }

    fn show_file_picker(
        ctx: &Context,
        document: &Document,
        mut picker: FilePicker,
        destination: Destination,
    ) -> Option<Self> {
        match picker.show(ctx) {
            DialogOutcome::Waiting => Some(Self::PickingFiles(picker, destination)),
            DialogOutcome::Cancelled => None,
            DialogOutcome::Chose(paths) => {
                Some(Self::start_copying(ctx, document, MediaSource::Paths(paths), destination))
            }
        }
    }

    fn ask_kind(ctx: &Context, document: &Document, paths: Vec<PathBuf>) -> Option<Self> {
        let kinds = KINDS.iter().filter(|kind| kind.from_pictures);
        let choices: Vec<_> = kinds.map(|kind| (kind, t!(kind.name_key), Tone::AMBER)).collect();
        match dialog::ask(ctx, &t!("pictures-become-title"), &t!("pictures-become-detail"), &choices) {
            DialogOutcome::Waiting => Some(Self::AskingKind(paths)),
            DialogOutcome::Cancelled => None,
            DialogOutcome::Chose(kind) => {
                Some(Self::start_copying(ctx, document, MediaSource::Paths(paths), Destination::new_activity(kind)))
            }
        }
    }

    fn show_recorder(
        ctx: &Context,
        document: &Document,
        speaker: &Speaker,
        mut recorder: RecorderDialog,
        path: FieldPath,
    ) -> Option<Self> {
        match recorder.show(ctx, speaker) {
            DialogOutcome::Waiting => Some(Self::Recording(recorder, path)),
            DialogOutcome::Cancelled => None,
            DialogOutcome::Chose(samples) => {
                Some(Self::start_copying(ctx, document, MediaSource::Recorded(samples), Destination::Field(path)))
            }
        }
    }

    fn show_strokes_picker(ctx: &Context, mut picker: FilePicker, path: FieldPath) -> Option<Self> {
        let file = match picker.show_for_one(ctx) {
            DialogOutcome::Waiting => return Some(Self::PickingStrokes(picker, path)),
            DialogOutcome::Cancelled => return None,
            DialogOutcome::Chose(file) => file,
        };
        let job = Job::spawn(&waker(ctx), |_| svg::to_path_data(&Blob::of_file(file).bytes()?));
        Some(Self::ReadingStrokes(job, path))
    }

    fn wait_for_strokes(ctx: &Context, document: &mut Document, job: Job<String>, path: FieldPath) -> Option<Self> {
        let Some(result) = job.poll() else {
            dialog::show_progress(ctx, &t!("copying-media"), job.progress());
            return Some(Self::ReadingStrokes(job, path));
        };
        match result {
            Ok(svg_path) if svg_path.is_empty() => notices::alert(ctx, t!("media-failed"), &[t!("problem-guide")]),
            Ok(svg_path) => document.apply(&Edit::set(path, FieldInput::Text(svg_path))),
            Err(cause) => notices::report_failure(ctx, t!("media-failed"), &cause),
        }
        ctx.request_repaint();
        None
    }

    fn start_copying(ctx: &Context, document: &Document, source: MediaSource, mut destination: Destination) -> Self {
        // An activity that is made from one folder is named after it.
        if let Destination::NewActivity { title, .. } = &mut destination
            && let MediaSource::Paths(paths) = &source
            && let [folder] = paths.as_slice()
        {
            *title = text::capitalize(&files::name_of(folder).replace('_', " "));
        }
        let copier = MediaCopier::for_document(document);
        ctx.request_repaint();
        let job = Job::spawn(&waker(ctx), move |progress| copier.copy(source, progress));
        Self::Copying(job, destination)
    }

    fn wait_for_copy(
        ctx: &Context,
        document: &mut Document,
        job: Job<CopyReport>,
        destination: Destination,
    ) -> AddMediaOutcome {
        let Some(result) = job.poll() else {
            dialog::show_progress(ctx, &t!("copying-media"), job.progress());
            return AddMediaOutcome::Continues(Self::Copying(job, destination));
        };
        match result {
            Ok(report) => place_and_report(ctx, document, report, destination),
            Err(cause) => notices::report_failure(ctx, t!("media-failed"), &cause),
        }
        AddMediaOutcome::MediaPlaced
    }
}

/// The picture that was pasted in this frame or, without one, the files that were dropped.
fn pasted_or_dropped(ui: &Ui, dropped: Vec<PathBuf>) -> Option<MediaSource> {
    if let Some(image) = ui.input(|input| input.events.iter().find_map(pasted_image)) {
        return Some(MediaSource::Pasted(image));
    }
    if dropped.is_empty() { None } else { Some(MediaSource::Paths(dropped)) }
}

fn pasted_image(event: &Event) -> Option<Arc<ColorImage>> {
    match event {
        Event::PasteImage(image) => Some(Arc::clone(image)),
        _ => None,
    }
}

/// A dropped folder becomes a new activity, and so do several pictures when no activity is selected to take them.
fn should_become_activity(dropped: &[PathBuf], document: &Document) -> bool {
    let has_folder = dropped.iter().any(|path| path.is_dir());
    let picture_count = dropped.iter().filter(|path| is_picture(path)).count();
    has_folder || (picture_count > 1 && document.selection.activity.is_none())
}

/// Puts the copied media in the pack, and tells the teacher of any that could not be copied or found no place.
fn place_and_report(ctx: &Context, document: &mut Document, report: CopyReport, destination: Destination) {
    let selection = document.selection;
    let placement = document.change(|pack| placement::place(pack, selection, destination, report.media));
    document.select(placement.selection);

    if !report.failures.is_empty() {
        notices::alert(ctx, t!("media-failed"), &report.failures);
    }
    if placement.unplaced_count > 0 {
        notices::toast(ctx, t!("media-unplaced", count = placement.unplaced_count));
    }
    ctx.request_repaint();
}
