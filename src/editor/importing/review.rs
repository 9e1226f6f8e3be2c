//! The preview of an import: what was found, what was not, and the ways to correct it.

use std::sync::Arc;

use egui::{Context, Rect, Ui, vec2};

use super::table_options;
use crate::activities::KindInfo;
use crate::base::{Job, Message, files, t, text};
use crate::editor::new_activity::use_as;
use crate::import::table::KeyStyle;
use crate::import::{self, ImportOptions, ImportSource, Imported, NoteKind};
use crate::model::{BankItem, Face, Losses};
use crate::pack::Bundle;
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::dialogs::notices;
use crate::ui::interaction::keys;
use crate::ui::paint::face;
use crate::ui::theme::{self, Font, SMALL_GAP, Tone};
use crate::ui::widgets::input;
use crate::ui::{Button, Cut, FittedText, waker};

const ROW: f32 = 44.0;

pub struct Review {
    source: ImportSource,
    choices: ImportOptions,
    reading: Option<Job<Imported>>,
    harvest: Option<Result<Arc<Imported>, Message>>,
    /// What all the questions and pairs become, when not what they were.
    kind: Option<&'static KindInfo>,
    building: Option<Job<(Bundle, Losses)>>,
    built: Option<(Bundle, Losses)>,
    sheet: usize,
    shows_notes: bool,
}

impl Review {
    pub fn new(ctx: &Context, source: ImportSource) -> Self {
        let (choices, reading, harvest, building, built) = Default::default();
        let mut review =
            Self { source, choices, reading, harvest, kind: None, building, built, sheet: 0, shows_notes: false };
        review.read(ctx);
        review
    }

    fn read(&mut self, ctx: &Context) {
        let (source, choices) = (self.source.clone(), self.choices.clone());
        self.reading = Some(Job::spawn(&waker(ctx), move |progress| import::read(&source, &choices, progress)));
    }

    fn build(&mut self, ctx: &Context) {
        let (harvest, kind) = (self.harvest.clone().and_then(Result::ok), self.kind);
        let build = move |harvest: Arc<Imported>| {
            Job::spawn(&waker(ctx), move |_| {
                let mut losses = Losses::default();
                Ok((harvest.bundle(kind, &mut losses), losses))
            })
        };
        self.building = harvest.map(build);
    }

    pub fn show(&mut self, ctx: &Context) -> DialogOutcome<Bundle> {
        if let Some(outcome) = Job::finished(&mut self.reading) {
            (self.harvest, self.built) = (Some(outcome.map(Arc::new)), None);
            self.build(ctx);
        }
        self.built = Job::finished(&mut self.building).and_then(Result::ok).or(self.built.take());
        let title = match &self.source {
            ImportSource::File(path) => t!("import-named", name = text::excerpt(&files::name_of(path), 50)),
            ImportSource::Pasted(_) => t!("import-pasted"),
        };
        let harvest = match (self.harvest.clone(), &self.reading) {
            (Some(Ok(harvest)), _) => harvest,
            // A wrong choice is taken back; a file that cannot be read at all ends the import.
            (Some(Err(cause)), None) => {
                notices::failure(ctx, title, &cause);
                if std::mem::take(&mut self.choices) == ImportOptions::default() {
                    return DialogOutcome::Cancelled;
                }
                self.read(ctx);
                return DialogOutcome::Waiting;
            }
            (_, reading) => {
                reading.iter().for_each(|job| dialog::working(ctx, &title, job.progress()));
                return DialogOutcome::Waiting;
            }
        };
        let (before, mut answer) = ((self.choices.clone(), self.kind.map(|kind| kind.key)), DialogOutcome::Waiting);
        let open = dialog::show(ctx, &title, 1000.0, |ui| {
            let height = (ctx.content_rect().height() - 190.0).max(120.0);
            egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false).show(
                ui,
                |ui| {
                    egui::Frame::new().inner_margin(4).show(ui, |ui| self.body(ui, &harvest));
                },
            );
            dialog::buttons(ui, |ui| {
                let is_ready = self.reading.is_none() && self.building.is_none() && harvest.doubt.is_none();
                let bundle = self
                    .built
                    .as_ref()
                    .map(|(bundle, _)| bundle)
                    .filter(|bundle| is_ready && !bundle.pack.activities.is_empty());
                let button = Button::new(t!("import")).primary().enabled(bundle.is_some()).show(ui);
                if let Some(bundle) = bundle {
                    input::keep_focus(ui, &button);
                    answer =
                        if button.clicked() { DialogOutcome::Chose(bundle.clone()) } else { DialogOutcome::Waiting };
                }
                if Button::new(t!("cancel")).clicked(ui) {
                    answer = DialogOutcome::Cancelled;
                }
            });
        })
        .is_open();
        if self.choices != before.0 {
            self.read(ctx);
        } else if self.kind.map(|kind| kind.key) != before.1 {
            self.build(ctx);
        }
        if open { answer } else { DialogOutcome::Cancelled }
    }

    fn body(&mut self, ui: &mut Ui, harvest: &Imported) {
        let (unmarked, left) = (harvest.count(NoteKind::Unmarked), harvest.count(NoteKind::LeftOut));
        ui.label(Font::Bold.text(
            theme::BODY,
            t!("import-summary", format = t!(harvest.format), kept = harvest.kept + unmarked, left = left),
        ));
        if let Some(doubt) = &harvest.doubt {
            theme::sheet().fill(Tone::CHOSEN.fill).inner_margin(10).show(ui, |ui| {
                ui.label(format!("{doubt} {}", t!("import-doubt-ask")));
                ui.horizontal_wrapped(|ui| self.key_styles(ui));
            });
        } else if self.choices.keys.is_some() {
            ui.horizontal_wrapped(|ui| self.key_styles(ui));
        } else if unmarked > 0 {
            ui.label(theme::note(t!("import-unmarked", count = unmarked)).color(theme::ERROR));
        }
        if harvest.lots.is_empty() {
            ui.label(Font::Text.text(theme::BODY, t!("import-nothing")).color(theme::ERROR));
        }
        table_options::show(ui, harvest, &mut self.choices, &mut self.sheet);
        if let Some(first) = harvest.lots.iter().find(|lot| lot.kind.takes_questions_or_pairs()) {
            let own = Some(first.kind).filter(|own| harvest.lots.iter().all(|lot| lot.kind.key == own.key));
            ui.horizontal_wrapped(|ui| {
                ui.label(theme::note(t!("use-as")));
                if own.is_none()
                    && Button::new(t!("import-as-they-are")).small().selected(self.kind.is_none()).clicked(ui)
                {
                    self.kind = None;
                }
                self.kind = use_as::kinds(ui, self.kind.or(own)).or(self.kind);
            });
            self.built.iter().for_each(|(_, losses)| use_as::list(ui, losses));
        }
        let items: usize = harvest.lots.iter().map(|lot| lot.bank.items.len()).sum();
        let shows_notes = self.shows_notes || items == 0;
        ui.horizontal(|ui| {
            for (label, is_notes, count) in
                [("import-items", false, items), ("import-notes", true, harvest.notes.len())]
            {
                let button = Button::new(t!(label, count = count)).small().selected(shows_notes == is_notes);
                let button = if is_notes && count > 0 { button.emoji("⚠️") } else { button };
                self.shows_notes = if button.clicked(ui) { is_notes } else { self.shows_notes };
            }
        });
        let (count, height) = (
            if shows_notes { harvest.notes.len() } else { items },
            (ui.clip_rect().bottom() - ui.cursor().top() - 8.0).max(200.0),
        );
        ui.spacing_mut().item_spacing.y = 2.0;
        egui::ScrollArea::vertical().id_salt(shows_notes).max_height(height).min_scrolled_height(height).show_rows(
            ui,
            ROW,
            count,
            |ui, rows| {
                keys::scroll(ui);
                for index in rows {
                    let (_, row) = ui.allocate_space(vec2(ui.available_width(), ROW));
                    if shows_notes { note(ui, row, harvest, index) } else { item(ui, row, harvest, index) }
                }
            },
        );
    }

    fn key_styles(&mut self, ui: &mut Ui) {
        for (style, label) in [(KeyStyle::Position, "import-keys-position"), (KeyStyle::Text, "import-keys-text")] {
            if Button::new(t!(label)).small().selected(self.choices.keys == Some(style)).clicked(ui) {
                self.choices.keys = Some(style);
            }
        }
    }
}

fn note(ui: &mut Ui, row: Rect, harvest: &Imported, index: usize) {
    let note = &harvest.notes[index];
    let (tone, text) = match note.fate {
        NoteKind::LeftOut => (Tone::WRONG, format!("{}. {note}", text::capitalize(&t!("severity-left-out")))),
        NoteKind::Unmarked => (Tone::WRONG, note.to_string()),
        NoteKind::Changed => (Tone::CHOSEN, note.to_string()),
    };
    ui.painter().rect_filled(row, theme::SMALL_RADIUS, tone.fill);
    FittedText::new(&text, Font::Text, theme::SMALL).left().label(ui, row.shrink2(vec2(SMALL_GAP, 2.0)));
}

fn item(ui: &mut Ui, row: Rect, harvest: &Imported, mut index: usize) {
    let mut banks = harvest.lots.iter().map(|lot| &lot.bank);
    let Some(bank) = banks.find(|bank| index.checked_sub(bank.items.len()).map(|rest| index = rest).is_none()) else {
        return;
    };
    let (prompt, right, wrong) = match &bank.items[index] {
        BankItem::Question(question) => (
            question.prompt(),
            question.right_faces(),
            question.options.iter().filter(|option| !option.right).map(|option| option.face()).collect(),
        ),
        BankItem::Pair(pair) => (pair.faces[0].clone(), vec![pair.faces[1].clone()], Vec::new()),
        BankItem::Page(page) => (Face::new(&page.text, page.picture.as_ref()), Vec::new(), Vec::new()),
    };
    ui.painter().rect_filled(row, theme::SMALL_RADIUS, theme::WHITE);
    let mut inner = row.shrink2(vec2(SMALL_GAP, 2.0));
    for picture in [&prompt].into_iter().chain(right.first()).filter_map(|face| face.picture.as_ref()) {
        face::picture(ui, inner.cut_left(ROW, SMALL_GAP), picture, &harvest.media);
    }
    let words = |faces: &[Face]| text::excerpt(&faces.iter().map(Face::words).collect::<Vec<_>>().join(" · "), 200);
    FittedText::new(&words(&[prompt]), Font::Bold, theme::SMALL).left().rows(1).label(ui, inner.cut_top(20.0, 0.0));
    if !right.is_empty() {
        let right = format!("✓ {}", words(&right));
        let place =
            inner.cut_left(crate::ui::paint::text::width(ui, &right, Font::Text, theme::SMALL) + 2.0, 2.0 * SMALL_GAP);
        FittedText::new(&right, Font::Text, theme::SMALL).color(theme::SUCCESS).left().rows(1).label(ui, place);
    }
    FittedText::new(&words(&wrong), Font::Text, theme::SMALL).color(theme::SOFT_INK).left().rows(1).paint(ui, inner);
}
