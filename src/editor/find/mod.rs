//! The dialog that finds a text anywhere in the pack, and replaces it.

pub mod matching;

use egui::text::LayoutJob;
use egui::{Context, Id, ScrollArea, TextFormat, Ui, vec2};

use super::command::Command;
use crate::base::problem::ProblemPlace;
use crate::base::{Job, t};
use crate::pack::Pack;
use crate::ui::dialogs::dialog::{self, DialogState};
use crate::ui::dialogs::notices;
use crate::ui::theme::{self, Font, Tone};
use crate::ui::widgets::input;
use crate::ui::{Button, Cut, FittedText, Tile, waker};
use matching::{Match, Query};

const DIALOG_WIDTH: f32 = 680.0;
const ROW_HEIGHT: f32 = 50.0;
const LIST_HEIGHT: f32 = 240.0;
/// How much of a text is shown before what was found in it.
const CHARS_BEFORE: usize = 24;

#[derive(Default)]
pub struct FindDialog {
    query: Query,
    replacement: String,
    search_job: Option<Job<Vec<Match>>>,
    matches: Vec<Match>,
}

impl FindDialog {
    pub fn show(&mut self, ctx: &Context, pack: &Pack, commands: &mut Vec<Command>) -> DialogState {
        if let Some(Ok(matches)) = Job::take_finished(&mut self.search_job) {
            self.matches = matches;
        }
        let query_before = self.query.clone();
        let mut is_done = false;
        let state = dialog::show(ctx, &t!("find-and-replace"), DIALOG_WIDTH, |ui| {
            dialog::scrolling(ui, |ui| {
                self.show_fields(ui);
                if let Some(chosen) = self.show_matches(ui) {
                    commands.push(Command::ShowField(chosen.path.clone()));
                    is_done = true;
                }
            });
            dialog::buttons(ui, |ui| {
                let can_replace = self.search_job.is_none() && self.query == query_before && !self.matches.is_empty();
                if Button::new(t!("replace-all")).primary().enabled(can_replace).clicked(ui) {
                    commands.push(Command::Edits(self.query.edits_replacing(pack, &self.replacement)));
                    notices::toast(ctx, t!("replaced", count = self.matches.len()));
                    is_done = true;
                }
                is_done |= Button::new(t!("close")).clicked(ui);
            });
        });
        if self.query != query_before {
            let query = self.query.clone();
            let pack = pack.clone();
            self.search_job = Some(Job::spawn(&waker(ctx), move |_| Ok(query.find_all(&pack))));
        }
        state.or_closed_if(is_done)
    }

    fn show_fields(&mut self, ui: &mut Ui) {
        let find = input::single_line(&mut self.query.text, Id::unique("find"), &t!("find-text"));
        let response = ui.add(find).accessible_name(t!("find-text"));
        input::focus_by_default(ui, &response);
        let replace = input::single_line(&mut self.replacement, Id::unique("replacement"), &t!("replace-with"));
        ui.add(replace).accessible_name(t!("replace-with"));
        ui.columns_const(|[left, right]| {
            input::switch(left, &mut self.query.is_whole_word, &t!("find-whole-words"));
            input::switch(right, &mut self.query.matches_case, &t!("find-matching-case"));
        });
    }

    /// Returns the match that was pressed.
    fn show_matches(&self, ui: &mut Ui) -> Option<&Match> {
        let summary =
            if self.query.text.is_empty() { t!("find-about") } else { t!("found", count = self.matches.len()) };
        ui.label(theme::note(summary));
        let mut chosen = None;
        let scroll_area =
            ScrollArea::vertical().auto_shrink(false).max_height(LIST_HEIGHT).min_scrolled_height(LIST_HEIGHT);
        scroll_area.show_rows(ui, ROW_HEIGHT, self.matches.len(), |ui, visible_rows| {
            for found in &self.matches[visible_rows] {
                if show_match(ui, found) {
                    chosen = Some(found);
                }
            }
        });
        chosen
    }
}

/// Returns whether it was pressed.
fn show_match(ui: &mut Ui, found: &Match) -> bool {
    let place = ProblemPlace { path: found.path.clone(), ..ProblemPlace::default() }.to_string();
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    let (response, surface) = Tile::new(id, &place, Tone::PAPER).show(ui, rect);
    let mut inner = surface.shrink2(vec2(10.0, 3.0));
    let place_rect = inner.cut_top(18.0, 0.0);
    FittedText::new(&place, Font::Text, theme::SMALL)
        .color(theme::SOFT_INK)
        .align_left()
        .max_rows(1)
        .paint(ui, place_rect);

    let mut job = highlighted(found);
    job.wrap = egui::text::TextWrapping::truncate_at_width(inner.width());
    ui.painter().galley(inner.min, ui.painter().layout_job(job), theme::INK);
    response.clicked()
}

fn highlighted(found: &Match) -> LayoutJob {
    let before = &found.text[..found.range.start];
    let cut = before.char_indices().nth_back(CHARS_BEFORE).map_or(0, |(offset, _)| offset);
    let plain = TextFormat::simple(Font::Text.sized(theme::BODY), theme::INK);
    let mut job = LayoutJob { break_on_newline: false, ..LayoutJob::default() };
    if cut > 0 {
        job.append("…", 0.0, plain.clone());
    }
    job.append(&before[cut..].replace('\n', " "), 0.0, plain.clone());
    job.append(&found.text[found.range.clone()], 0.0, TextFormat { background: Tone::AMBER.fill, ..plain.clone() });
    job.append(&found.text[found.range.end..].replace('\n', " "), 0.0, plain);
    job
}
