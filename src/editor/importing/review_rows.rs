//! The rows of the import review's lists: an activity or an item that was read, or a note about one.

use egui::{AsIdSalt, Rect, ScrollArea, Ui, vec2};

use crate::base::{t, text};
use crate::formula;
use crate::import::{ImportNote, Imported, NoteKind};
use crate::model::{BankItem, Face};
use crate::ui::interaction::keys;
use crate::ui::paint::{self, face};
use crate::ui::theme::{self, Font, SMALL_GAP, Tone};
use crate::ui::{Button, Cut, FittedText, Glyph};

pub const ROW_HEIGHT: f32 = 44.0;
const MAX_LINE_CHARS: usize = 200;

/// A question, a pair or a page in the one shape that a row shows.
struct ItemFaces {
    prompt: Face,
    right_answers: Vec<Face>,
    wrong_answers: Vec<Face>,
}

impl ItemFaces {
    fn of(item: &BankItem) -> Self {
        match item {
            BankItem::Question(question) => {
                let wrong_options = question.options.iter().filter(|option| !option.right);
                let wrong_answers = wrong_options.map(|option| option.face()).collect();
                Self { prompt: question.prompt(), right_answers: question.right_faces(), wrong_answers }
            }
            BankItem::Pair(pair) => Self {
                prompt: pair.faces[0].clone(),
                right_answers: vec![pair.faces[1].clone()],
                wrong_answers: Vec::new(),
            },
            BankItem::Word(word) => Self {
                prompt: word.prompt(),
                right_answers: vec![Face::of_text(&word.text)],
                wrong_answers: Vec::new(),
            },
            BankItem::GapText(text) => Self {
                prompt: Face::new(&text.source, text.picture.as_ref()),
                right_answers: Vec::new(),
                wrong_answers: Vec::new(),
            },
            BankItem::Page(page) => Self {
                prompt: Face::new(&page.text, page.picture.as_ref()),
                right_answers: Vec::new(),
                wrong_answers: Vec::new(),
            },
        }
    }
}

/// Shows the rows of a list that are in view.
pub fn show_list(
    ui: &mut Ui,
    id_salt: impl AsIdSalt,
    height: f32,
    row_count: usize,
    mut show_row: impl FnMut(&mut Ui, Rect, usize),
) {
    ui.spacing_mut().item_spacing.y = 2.0;
    let scroll_area = ScrollArea::vertical().id_salt(id_salt).max_height(height).min_scrolled_height(height);
    scroll_area.show_rows(ui, ROW_HEIGHT, row_count, |ui, visible_rows| {
        keys::scroll(ui);
        for index in visible_rows {
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
            show_row(ui, row, index);
        }
    });
}

/// What was pressed in the row of an activity.
pub enum ActivityAction {
    Toggle,
    Try,
}

pub fn show_activity(
    ui: &mut Ui,
    row: Rect,
    imported: &Imported,
    index: usize,
    is_wanted: bool,
) -> Option<ActivityAction> {
    let activity = &imported.activities[index];
    let title = if activity.bank.title.is_empty() { &imported.title } else { &activity.bank.title };
    let kind_name = t!(activity.kind.name_key);
    let title = format!("{}. {}", index + 1, if title.is_empty() { &kind_name } else { title });
    ui.painter().rect_filled(row, theme::SMALL_RADIUS, if is_wanted { theme::WHITE } else { theme::SAND });
    let mut inner = row.shrink2(vec2(SMALL_GAP, 3.0));
    let toggle = Button::icon(if is_wanted { Glyph::Check } else { Glyph::Plus }, t!("import-include", title = &title));
    let toggle = toggle.small().tone(if is_wanted { Tone::GREEN } else { Tone::PAPER });
    let toggle_rect = inner.cut_left(inner.height(), SMALL_GAP);
    let is_toggled = toggle.show_with_id(ui, ui.make_persistent_id(("include", index)), toggle_rect).clicked();
    let play = Button::new(t!("import-try"))
        .glyph(Glyph::Play)
        .small()
        .accessible_name(t!("import-try-named", title = &title));
    let play_rect = inner.cut_right(play.size(ui).x, SMALL_GAP);
    let is_tried = play.show_with_id(ui, ui.make_persistent_id(("try", index)), play_rect).clicked();

    let mut detail = vec![kind_name, activity.bank.instructions.clone()];
    detail.extend(activity.bank.items.first().map(|item| one_line(&[ItemFaces::of(item).prompt])));
    detail.retain(|part| !part.is_empty());
    show_two_lines(ui, inner, &title, &text::excerpt(&detail.join(" · "), MAX_LINE_CHARS));
    is_toggled.then_some(ActivityAction::Toggle).or(is_tried.then_some(ActivityAction::Try))
}

pub fn show_two_lines(ui: &mut Ui, mut rect: Rect, title: &str, detail: &str) {
    let title_rect = rect.cut_top(rect.height() / 2.0, 0.0);
    FittedText::new(title, Font::Bold, theme::SMALL).align_left().max_rows(1).label(ui, title_rect);
    FittedText::new(detail, Font::Text, theme::SMALL).color(theme::SOFT_INK).align_left().max_rows(1).label(ui, rect);
}

pub fn show_note(ui: &mut Ui, row: Rect, note: &ImportNote) {
    let tone = match note.kind {
        NoteKind::LeftOut | NoteKind::Unmarked => Tone::WRONG,
        NoteKind::Changed => Tone::SELECTED,
    };
    let label = match note.kind {
        NoteKind::LeftOut => format!("{}. {note}", text::capitalize(&t!("severity-left-out"))),
        NoteKind::Unmarked | NoteKind::Changed => note.to_string(),
    };
    ui.painter().rect_filled(row, theme::SMALL_RADIUS, tone.fill);
    FittedText::new(&label, Font::Text, theme::SMALL).align_left().label(ui, row.shrink2(vec2(SMALL_GAP, 2.0)));
}

/// Shows the item at `index`, counted through all the imported activities: its prompt, and its answers under it.
pub fn show_item(ui: &mut Ui, row: Rect, imported: &Imported, index: usize) {
    let Some(item) = nth_item(imported, index) else { return };
    let faces = ItemFaces::of(item);
    ui.painter().rect_filled(row, theme::SMALL_RADIUS, theme::WHITE);
    let mut inner = row.shrink2(vec2(SMALL_GAP, 2.0));

    let prompt_picture = faces.prompt.picture.as_ref();
    let answer_picture = faces.right_answers.first().and_then(|answer| answer.picture.as_ref());
    for picture in [prompt_picture, answer_picture].into_iter().flatten() {
        let rect = inner.cut_left(ROW_HEIGHT, SMALL_GAP);
        face::picture(ui, rect, picture, &imported.media);
    }

    let prompt_rect = inner.cut_top(20.0, 0.0);
    FittedText::new(&one_line(&[faces.prompt]), Font::Bold, theme::SMALL)
        .align_left()
        .max_rows(1)
        .label(ui, prompt_rect);

    if !faces.right_answers.is_empty() {
        let right = format!("✓ {}", one_line(&faces.right_answers));
        let width = paint::text::width(ui, &right, Font::Text, theme::SMALL) + 2.0;
        let rect = inner.cut_left(width, 2.0 * SMALL_GAP);
        FittedText::new(&right, Font::Text, theme::SMALL)
            .color(theme::SUCCESS)
            .align_left()
            .max_rows(1)
            .label(ui, rect);
    }
    let wrong = one_line(&faces.wrong_answers);
    FittedText::new(&wrong, Font::Text, theme::SMALL).color(theme::SOFT_INK).align_left().max_rows(1).paint(ui, inner);
}

fn nth_item(imported: &Imported, mut index: usize) -> Option<&BankItem> {
    for activity in &imported.activities {
        let items = &activity.bank.items;
        if index < items.len() {
            return Some(&items[index]);
        }
        index -= items.len();
    }
    None
}

fn one_line(faces: &[Face]) -> String {
    let words: Vec<_> = faces.iter().map(Face::words).collect();
    formula::excerpt(&words.join(" · "), MAX_LINE_CHARS)
}
