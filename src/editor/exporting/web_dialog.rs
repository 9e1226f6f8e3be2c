//! The dialog that exports a pack for phones or for an LMS. It makes the file first, so as to give its true size.

use egui::{Context, Ui};

use crate::base::{Job, Lang, Message, t};
use crate::desktop::file_saver::FileSaver;
use crate::editor::document::Document;
use crate::export::web::{self, PictureSize, WebFormat};
use crate::pack::export::ExportablePack;
use crate::store::draft_file;
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::paint::glyph;
use crate::ui::theme::{self, Font, Tone};
use crate::ui::widgets::input;
use crate::ui::{Button, waker};

const DIALOG_WIDTH: f32 = 620.0;
/// Mail services, and Moodle as many schools have it set up, refuse more than about this.
const LARGE_FILE_BYTES: usize = 20_000_000;

struct MadeFile {
    pack: ExportablePack,
    bytes: Vec<u8>,
}

pub struct WebDialog {
    format: WebFormat,
    has_small_pictures: bool,
    making: Option<Job<MadeFile>>,
    made: Option<Result<MadeFile, Message>>,
}

impl WebDialog {
    pub fn new() -> Self {
        Self { format: WebFormat::Page, has_small_pictures: false, making: None, made: None }
    }

    pub fn show(&mut self, ctx: &Context, document: &mut Document) -> DialogOutcome<FileSaver> {
        if let Some(made) = Job::take_finished(&mut self.making) {
            self.made = Some(made);
        }
        let choices_before = (self.format, self.has_small_pictures);
        let mut wants_to_save = false;
        let mut is_cancelled = false;
        let state = dialog::show(ctx, &t!("export-web"), DIALOG_WIDTH, |ui| {
            dialog::scrolling(ui, |ui| self.show_choices(ui));
            dialog::buttons(ui, |ui| {
                wants_to_save = Button::new(t!("save")).primary().enabled(matches!(self.made, Some(Ok(_)))).clicked(ui);
                is_cancelled = Button::new(t!("cancel")).clicked(ui);
            });
        });
        if (self.format, self.has_small_pictures) != choices_before || (self.making.is_none() && self.made.is_none()) {
            self.start_making(ctx, document);
        }
        if let Some(Ok(MadeFile { pack, bytes })) = self.made.take_if(|_| wants_to_save) {
            document.mark_shared(&pack, pack.fingerprint(), None);
            let title = pack.pack.shown_title();
            return DialogOutcome::Chose(FileSaver::save_bytes(ctx, &title, self.format.extensions(), |_| Ok(bytes)));
        }
        if state.or_closed_if(is_cancelled).is_closed() { DialogOutcome::Cancelled } else { DialogOutcome::Waiting }
    }

    fn start_making(&mut self, ctx: &Context, document: &Document) {
        let bundle = document.bundle().clone();
        let last_fingerprint = document.state().shared_fingerprint.clone();
        let format = self.format;
        let pictures = if self.has_small_pictures { PictureSize::Small } else { PictureSize::Original };
        self.made = None;
        self.making = Some(Job::spawn(&waker(ctx), move |progress| {
            let pack = draft_file::prepare_for_sharing(&bundle, last_fingerprint.as_deref(), progress)?;
            let bytes = web::to_web(&pack, format, pictures, progress)?;
            Ok(MadeFile { pack, bytes })
        }));
    }

    fn show_choices(&mut self, ui: &mut Ui) {
        let formats = [
            (WebFormat::Page, t!("web-page"), t!("web-page-about"), t!("web-page-where")),
            (WebFormat::Site, t!("web-site"), t!("web-site-about"), t!("web-site-where")),
        ];
        for (format, title, about, _) in &formats {
            let tone = if self.format == *format { Tone::SELECTED } else { Tone::PAPER };
            if dialog::option_button(ui, title, about, tone).clicked() {
                self.format = *format;
            }
        }
        for (.., where_it_opens) in formats.iter().filter(|(format, ..)| *format == self.format) {
            ui.label(where_it_opens);
        }
        input::switch(ui, &mut self.has_small_pictures, &t!("web-small-pictures"));
        self.show_size(ui);
    }

    fn show_size(&self, ui: &mut Ui) {
        match (&self.made, &self.making) {
            (Some(Ok(made)), _) => {
                let megabytes = format!("{:.1}", made.bytes.len() as f64 / 1e6);
                let size = if Lang::current() == Lang::Es { megabytes.replace('.', ",") } else { megabytes };
                ui.label(Font::Bold.text(theme::LARGE, t!("web-size", size = size)));
                if made.bytes.len() > LARGE_FILE_BYTES {
                    ui.label(theme::note(t!("web-size-large")).color(theme::WARNING));
                }
            }
            (Some(Err(cause)), _) => {
                ui.label(Font::Bold.text(theme::BODY, cause.to_string()).color(theme::ERROR));
            }
            (None, making) => {
                let (_, bar) = ui.allocate_space(egui::vec2(ui.available_width(), 27.0));
                let fraction = making.as_ref().map_or(0.0, |job| job.progress().fraction());
                glyph::progress_bar(ui.painter(), bar.shrink2(egui::vec2(0.0, 8.0)), fraction);
                ui.ctx().request_repaint_after(std::time::Duration::from_millis(200));
            }
        }
    }
}
