//! Suggests a built-in picture for each word of a list that lacks one.

use egui::{Context, Id, ScrollArea, Ui, vec2};

use crate::base::{FieldPath, Job, Lang, PathStep, t};
use crate::editor::document::pages::ItemList;
use crate::editor::document::paths::join;
use crate::media::picture::openmoji::{self, BuiltInPicture};
use crate::model::{Control, Edit, Face, FieldInput, Picture, Record, ValueRef};
use crate::ui::dialogs::dialog::{self, DialogOutcome};
use crate::ui::theme::{self, Font, SMALL_GAP, Tone};
use crate::ui::{Art, Button, Cut, FittedText, Glyph, Tile, waker};

const DIALOG_WIDTH: f32 = 620.0;
const ROW_HEIGHT: f32 = 52.0;
const MAX_CANDIDATES: usize = 6;
const MIN_WORD_WIDTH: f32 = 90.0;
/// The height of everything in the dialog but the list.
const CONTROLS_HEIGHT: f32 = 130.0;

/// An empty place for a picture, and the word that the picture is to show.
#[derive(Clone)]
pub struct PictureSlot {
    word: String,
    path: FieldPath,
    /// The face that is there, if the place is one rather than a field for a picture.
    face: Option<Face>,
}

impl PictureSlot {
    pub fn edit(&self, picture: Picture) -> Edit {
        let input = match &self.face {
            Some(face) => FieldInput::Face(Face {
                picture: Some(Picture { description: self.word.clone(), ..picture }),
                ..face.clone()
            }),
            // The word is the answer, which a screen reader would give away by describing the picture.
            None => FieldInput::Picture(Some(Picture { description: String::new(), ..picture })),
        };
        Edit::set(self.path.clone(), input)
    }
}

/// Whether the items are words, pairs or lists of faces, which pictures can be suggested for.
pub fn suits(items: &ItemList<'_>) -> bool {
    let is_word_or_face = |(field, value): (&crate::model::Field, _)| {
        field.control == Control::ListEntry || matches!(value, ValueRef::Face(_))
    };
    items.list.default_item().values().any(is_word_or_face) || items.has_lists_of_faces()
}

fn collect_slots(record: &dyn Record, path: &[PathStep], slots: &mut Vec<PictureSlot>) {
    let mut word = None;
    let mut faces = Vec::new();
    for (field, value) in record.active_values() {
        let path = join(path, field.as_step());
        match value {
            ValueRef::Text(text) if field.control == Control::ListEntry => word = Some(text),
            ValueRef::Picture(None) => {
                slots.extend(word.map(|word| PictureSlot { word: word.to_owned(), path, face: None }))
            }
            ValueRef::Face(face) => faces.push((path, face)),
            ValueRef::List(rows) if rows.holds_faces() => {
                for (index, row) in rows.items().enumerate() {
                    collect_slots(row, &join(&path, rows.step(index)), slots);
                }
            }
            _ => {}
        }
    }
    // In a pair, the picture goes on the side that is still blank or, failing that, beside the first text.
    if faces.iter().all(|(_, face)| face.picture.is_none())
        && let Some(named) = faces.iter().find(|(_, face)| !face.is_blank())
    {
        let (path, face) = faces.iter().find(|(_, face)| face.is_blank()).unwrap_or(named);
        slots.push(PictureSlot { word: named.1.text.clone(), path: path.clone(), face: Some(Face::clone(face)) });
    }
}

struct Suggestion {
    slot: PictureSlot,
    candidates: Vec<&'static BuiltInPicture>,
    chosen: Option<usize>,
}

/// Lists the words with their likeliest pictures already chosen, so that accepting them is one step.
pub struct SuggestionDialog {
    search_job: Option<Job<Vec<Suggestion>>>,
    suggestions: Vec<Suggestion>,
}

impl SuggestionDialog {
    pub fn new(ctx: &Context, items: &ItemList<'_>, language: Lang) -> Self {
        let mut slots = Vec::new();
        for (index, item) in items.list.items().enumerate() {
            collect_slots(item, &items.item_path(index), &mut slots);
        }
        slots.retain(|slot| !slot.word.trim().is_empty());
        let job = Job::spawn(&waker(ctx), move |progress| {
            let mut suggestions = Vec::new();
            for (index, slot) in slots.iter().enumerate() {
                progress.report(index, slots.len())?;
                let mut candidates = openmoji::suggest(&slot.word, language);
                candidates.truncate(MAX_CANDIDATES);
                let is_sure = candidates.first().is_some_and(|first| first.is_named(&slot.word, language));
                suggestions.push(Suggestion { slot: slot.clone(), candidates, chosen: is_sure.then_some(0) });
            }
            Ok(suggestions)
        });
        Self { search_job: Some(job), suggestions: Vec::new() }
    }

    pub fn show(&mut self, ctx: &Context) -> DialogOutcome<Vec<(PictureSlot, &'static BuiltInPicture)>> {
        match Job::take_finished(&mut self.search_job) {
            Some(Ok(suggestions)) => self.suggestions = suggestions,
            Some(Err(_)) => return DialogOutcome::Cancelled,
            None => {}
        }
        if let Some(job) = &self.search_job {
            dialog::show_progress(ctx, &t!("suggest-pictures"), job.progress());
            return DialogOutcome::Waiting;
        }
        let mut outcome = DialogOutcome::Waiting;
        let state = dialog::show(ctx, &t!("suggest-pictures"), DIALOG_WIDTH, |ui| {
            ui.label(theme::note(if self.suggestions.is_empty() {
                t!("suggest-no-words")
            } else {
                t!("suggest-about")
            }));
            let height = dialog::list_height(ctx, CONTROLS_HEIGHT);
            let scroll_area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
            scroll_area.show_rows(ui, ROW_HEIGHT, self.suggestions.len(), |ui, visible_rows| {
                for suggestion in &mut self.suggestions[visible_rows] {
                    suggestion.show(ui);
                }
            });
            dialog::buttons(ui, |ui| {
                let count = self.suggestions.iter().filter(|suggestion| suggestion.chosen.is_some()).count();
                if Button::new(t!("suggest-accept", count = count)).primary().enabled(count > 0).clicked(ui) {
                    outcome = DialogOutcome::Chose(self.suggestions.iter().filter_map(Suggestion::choice).collect());
                }
                if Button::new(t!("cancel")).clicked(ui) {
                    outcome = DialogOutcome::Cancelled;
                }
            });
        });
        if state.is_closed() { DialogOutcome::Cancelled } else { outcome }
    }
}

impl Suggestion {
    fn choice(&self) -> Option<(PictureSlot, &'static BuiltInPicture)> {
        Some((self.slot.clone(), self.candidates[self.chosen?]))
    }

    fn show(&mut self, ui: &mut Ui) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
        let mut row = row.shrink2(vec2(4.0, 0.0));
        let word_rect = row.cut_left((row.width() * 0.3).max(MIN_WORD_WIDTH), SMALL_GAP);
        FittedText::new(&self.slot.word, Font::Bold, theme::BODY).align_left().label(ui, word_rect);
        if self.candidates.is_empty() {
            FittedText::new(&t!("suggest-none"), Font::Text, theme::SMALL)
                .color(theme::SOFT_INK)
                .align_left()
                .label(ui, row);
        }
        for (index, candidate) in self.candidates.iter().enumerate() {
            if row.width() < ROW_HEIGHT {
                break;
            }
            let is_chosen = self.chosen == Some(index);
            let name = format!("{}: {}", self.slot.word, candidate.name());
            let tone = if is_chosen { Tone::RIGHT } else { Tone::PAPER };
            let tile = Tile::new(Id::unique(("suggestion", &self.slot.path, index)), &name, tone).selected(is_chosen);
            let (response, surface) = tile.show(ui, row.cut_left(ROW_HEIGHT, 6.0));
            Art::Emoji(&candidate.emoji).paint(ui, surface.shrink(2.0));
            if is_chosen {
                Glyph::Check.badge(ui.painter(), surface.right_top() + vec2(-8.0, 8.0), 8.0, theme::SUCCESS);
            }
            if response.on_hover_text(candidate.name()).clicked() {
                self.chosen = if is_chosen { None } else { Some(index) };
            }
        }
    }
}
