//! The control for a text with gaps: its box, and under it the same text with words to press.

use std::ops::Range;

use egui::text::LayoutJob;
use egui::{CursorIcon, Galley, Id, Key, Modifiers, Pos2, Response, Role, Sense, TextFormat, Ui, Vec2, WidgetInfo};

use super::text_box::TextBox;
use super::{Form, FormField};
use crate::base::{limits, t};
use crate::model::FieldInput;
use crate::model::cloze::{Cloze, Gap};
use crate::rules::gap_patterns::GapPattern;
use crate::ui::Button;
use crate::ui::theme::{self, Font, Tone};
use crate::ui::widgets::input;

const PADDING: f32 = 8.0;
const TEXT_SIZE: f32 = 18.0;
const NTH_WORDS: [usize; 4] = [3, 5, 7, 10];

impl Form<'_> {
    pub(super) fn show_gap_text(&mut self, ui: &mut Ui, field: &FormField<'_>, source: &str) {
        let id = Id::unique(&field.path);
        let has_focus = ui.memory(|memory| memory.has_focus(id));
        if has_focus && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::G)) {
            self.bracket_selection(ui, field, source);
        }
        let hint = field.hint();
        self.edit_text(ui, field, TextBox::paragraph(&field.path, &field.name, &hint), source);
        if source.trim().is_empty() || limits::is_text_too_long(source) {
            return;
        }
        let Ok(original) = Cloze::parse(source) else { return };
        let mut cloze = original.clone();
        ui.label(theme::note(t!("gaps-how")));
        show_words(ui, id.with("words"), &mut cloze);
        ui.horizontal_wrapped(|ui| show_patterns(ui, &mut cloze));
        if cloze != original {
            self.set(field, FieldInput::Text(cloze.to_source()));
        }
    }

    /// Makes a gap of what is selected in the box or, if nothing is, of the word at the cursor.
    fn bracket_selection(&mut self, ui: &Ui, field: &FormField<'_>, source: &str) {
        let id = Id::unique(&field.path);
        let mut range = input::selection(ui.ctx(), id, source);
        if range.is_empty() {
            range.start = source[..range.start].trim_end_matches(char::is_alphanumeric).len();
            range.end = source.len() - source[range.end..].trim_start_matches(char::is_alphanumeric).len();
        }
        let bracketed = format!("{}[{}]{}", &source[..range.start], &source[range.clone()], &source[range.end..]);
        if Cloze::parse(&bracketed).is_ok() {
            self.set(field, FieldInput::Text(bracketed));
        }
    }
}

/// Shows the solved text. A click makes or unmakes a gap of a word, and a drag makes one of the letters passed over.
fn show_words(ui: &mut Ui, id: Id, cloze: &mut Cloze) {
    let width = ui.available_width();
    let plain = ui.painter().layout_job(highlighted(cloze, None, width));
    let (_, rect) = ui.allocate_space(Vec2::new(width, plain.size().y + 2.0 * PADDING));
    let response = ui.interact(rect, id, Sense::CLICK | Sense::DRAG).on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, t!("gaps-words")));
    let origin = rect.min + Vec2::splat(PADDING);
    let aimed = aimed_range(ui, &response, &plain, origin, cloze);
    ui.painter().rect_filled(rect, theme::SMALL_RADIUS, theme::PARCHMENT);
    ui.painter().galley(origin, ui.painter().layout_job(highlighted(cloze, aimed.clone(), width)), theme::INK);

    let Some(range) = aimed.filter(|_| response.clicked() || response.drag_stopped()) else { return };
    match cloze.gaps.iter().position(|gap| gap.range == range) {
        Some(index) => {
            cloze.gaps.remove(index);
        }
        None => cloze.add_gap(Gap { range, ..Gap::default() }),
    }
}

/// What the pointer has been dragged over or, without a drag, the gap or the word under it.
fn aimed_range(ui: &Ui, response: &Response, galley: &Galley, origin: Pos2, cloze: &Cloze) -> Option<Range<usize>> {
    let offset_at = |position: Pos2| {
        let index = galley.cursor_from_pos(position - origin).index.0;
        cloze.solved.char_indices().nth(index).map_or(cloze.solved.len(), |(offset, _)| offset)
    };
    let pointer = response.interact_pointer_pos().or(response.hover_pos())?;
    let end = offset_at(pointer);
    // egui has forgotten where the press was by the frame in which it ends.
    if let Some(press) = ui.input(|input| input.pointer.press_origin()) {
        ui.data_mut(|data| data.insert_temp(response.id, offset_at(press)));
    }
    let is_dragged = response.dragged() || response.drag_stopped();
    if let Some(start) = ui.data(|data| data.get_temp::<usize>(response.id)).filter(|start| is_dragged && *start != end)
    {
        let passed_over = cloze.solved.get(start.min(end)..start.max(end))?;
        let first = start.max(end) - passed_over.trim_start().len();
        return Some(first..first + passed_over.trim().len());
    }
    let mut candidates = cloze.gaps.iter().map(|gap| gap.range.clone()).chain(cloze.words());
    candidates.find(|range| (range.start..=range.end).contains(&end))
}

fn highlighted(cloze: &Cloze, aimed: Option<Range<usize>>, width: f32) -> LayoutJob {
    let mut edges: Vec<usize> = cloze.gaps.iter().flat_map(|gap| [gap.range.start, gap.range.end]).collect();
    edges.extend(aimed.iter().flat_map(|range| [range.start, range.end]));
    edges.extend([0, cloze.solved.len()]);
    edges.sort_unstable();
    edges.dedup();
    let mut job = LayoutJob::default();
    job.wrap.max_width = width - 2.0 * PADDING;
    for bounds in edges.windows(2) {
        let mut format = TextFormat::simple(Font::Text.sized(TEXT_SIZE), theme::INK);
        if cloze.gaps.iter().any(|gap| gap.range.contains(&bounds[0])) {
            format.background = Tone::AMBER.fill;
        } else if aimed.as_ref().is_some_and(|range| range.contains(&bounds[0])) {
            format.background = Tone::pastel(0).fill;
        }
        job.append(&cloze.solved[bounds[0]..bounds[1]], 0.0, format);
    }
    job
}

fn show_patterns(ui: &mut Ui, cloze: &mut Cloze) {
    ui.spacing_mut().item_spacing.x = 4.0;
    let spelling = |pair: [&'static str; 2]| (pair.join("/"), GapPattern::Spellings(pair));
    let patterns =
        [spelling(["b", "v"]), spelling(["g", "j"]), spelling(["ll", "y"]), (t!("gaps-accents"), GapPattern::Accents)];
    for (label, pattern) in patterns {
        if Button::new(label).small().clicked(ui) {
            pattern.apply(cloze);
        }
    }
    ui.label(theme::note(t!("gaps-every")));
    for n in NTH_WORDS {
        if Button::new(n.to_string()).accessible_name(t!("gaps-every-nth", n = n)).small().clicked(ui) {
            GapPattern::EveryNthWord(n).apply(cloze);
        }
    }
    if Button::new(t!("gaps-clear")).flat().enabled(!cloze.gaps.is_empty()).clicked(ui) {
        cloze.gaps.clear();
    }
}
