//! The Knowledge Room's lesson, and the offer to visit it. Both are drawn on a parchment scroll.

use egui::{Rect, StrokeKind, Ui, pos2, vec2};

use crate::activities::academy::content::{KnowledgeRoom, MAX_ROOM_EXAMPLES, Realm, RoomExample};
use crate::base::t;
use crate::model::Face;
use crate::ui::paint::face;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TOUCH_TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Art, Button, Cut, FittedText, Glyph, Stage, layout};

const ROLLER_HEIGHT: f32 = 18.0;
const MAX_EXAMPLES_HEIGHT: f32 = 170.0;
const MAX_EXAMPLES_IN_NARROW_ROW: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LessonState {
    Reading,
    /// The student has asked to go on.
    Finished,
}

/// The student's answer to the offer of the room.
#[derive(Clone, Copy)]
pub enum HelpChoice {
    Accept,
    Decline,
}

/// Shows the lesson as the only thing on the screen, with a button to go on.
pub fn show_lesson_page(
    ui: &mut Ui,
    area: Rect,
    realm: &Realm,
    button_label: String,
    stage: &Stage<'_>,
) -> LessonState {
    show_lesson_with_button(ui, area.at_most(960.0, 640.0), realm, button_label, stage)
}

/// Fills `rect` with the lesson and a button to go on.
pub fn show_lesson_with_button(
    ui: &mut Ui,
    rect: Rect,
    realm: &Realm,
    button_label: String,
    stage: &Stage<'_>,
) -> LessonState {
    let mut content = paint_lesson_scroll(ui, rect);
    let button_rect = content.cut_bottom(TOUCH_TARGET + SMALL_GAP, 4.0).at_most(300.0, TOUCH_TARGET);
    let button = Button::new(button_label).glyph(Glyph::Forward).primary().show_at(ui, button_rect);
    let is_finished = button.clicked() || stage.pressed_continue(ui);
    show_lesson_content(ui, content, realm, layout::is_narrow(rect), stage);
    if is_finished { LessonState::Finished } else { LessonState::Reading }
}

/// Fills `rect` with the lesson alone, to be consulted beside a question.
pub fn show_lesson(ui: &mut Ui, rect: Rect, realm: &Realm, stage: &Stage<'_>) {
    let content = paint_lesson_scroll(ui, rect);
    show_lesson_content(ui, content, realm, layout::is_narrow(rect), stage);
}

/// Returns the rectangle for the lesson's content.
fn paint_lesson_scroll(ui: &Ui, rect: Rect) -> Rect {
    let padding = if layout::is_narrow(rect) { 10.0 } else { 28.0 };
    paint_scroll(ui, rect).shrink2(vec2(padding, 4.0))
}

fn show_lesson_content(ui: &mut Ui, mut rect: Rect, realm: &Realm, is_narrow: bool, stage: &Stage<'_>) {
    let room = &realm.room;
    let title_height = if is_narrow { TOUCH_TARGET } else { 56.0 };
    let mut title_rect = rect.cut_top(title_height, 4.0);
    stage.voice_button(ui, &mut title_rect, room.sound.as_ref(), &room.text);
    let title = if room.title.trim().is_empty() { &realm.name } else { &room.title };
    FittedText::new(title, Font::Title, 34.0).label(ui, title_rect);
    show_examples(ui, &mut rect, room, is_narrow, stage);
    FittedText::new(&room.text, Font::Text, 24.0).min_size(theme::BODY).align_left().label(ui, rect);
}

/// Takes the room for the examples, if there are any, from the top of `rect`.
fn show_examples(ui: &mut Ui, rect: &mut Rect, room: &KnowledgeRoom, is_narrow: bool, stage: &Stage<'_>) {
    let examples: Vec<_> = room.non_blank_examples().take(MAX_ROOM_EXAMPLES).collect();
    if examples.is_empty() {
        return;
    }
    let needs_two_rows = is_narrow && examples.len() > MAX_EXAMPLES_IN_NARROW_ROW;
    let columns = if needs_two_rows { examples.len().div_ceil(2) } else { examples.len() };
    let share_of_height = if needs_two_rows { 0.36 } else { 0.32 };
    let height = (rect.height() * share_of_height).min(MAX_EXAMPLES_HEIGHT);
    let grid_rect = rect.cut_top(height, SMALL_GAP);
    let cells = layout::grid_with_columns(grid_rect, examples.len(), columns, (0.6, 1.5), MAX_EXAMPLES_HEIGHT);
    for (index, (example, cell)) in examples.into_iter().zip(cells).enumerate() {
        show_example(ui, cell.expand(3.0), example, index, stage);
    }
}

fn show_example(ui: &mut Ui, mut card: Rect, example: &RoomExample, index: usize, stage: &Stage<'_>) {
    ui.painter().rect_filled(card, theme::SMALL_RADIUS, theme::WHITE);
    let Some(picture) = &example.picture else {
        face::paint(ui, card, &Face::of_text(&example.text), theme::INK, stage.media);
        return;
    };
    let caption_height = if example.text.trim().is_empty() { 0.0 } else { (card.height() * 0.3).max(18.0) };
    let caption_rect = card.cut_bottom(caption_height, 0.0);
    ui.push_id(index, |ui| face::described_picture(ui, card.shrink(3.0), picture, stage.media));
    FittedText::new(&example.text, Font::Bold, theme::LARGE).label(ui, caption_rect.shrink2(vec2(2.0, 0.0)));
}

/// Offers the room as a way to win back a life.
pub fn show_help_offer(ui: &mut Ui, area: Rect, stage: &Stage<'_>) -> Option<HelpChoice> {
    let mut content = paint_scroll(ui, area.at_most(520.0, 420.0)).shrink(GAP);
    let decline_rect = content.cut_bottom(TOUCH_TARGET, 12.0);
    let accept_rect = content.cut_bottom(TOUCH_TARGET, 12.0);
    let picture_rect = content.cut_top(content.height() * 0.36, 0.0);
    let title_rect = content.cut_top(TOUCH_TARGET, 0.0);

    let accept = Button::new(t!("offer-accept")).emoji("❤️").primary().show_at(ui, accept_rect);
    let is_accepted = accept.clicked() || stage.pressed_continue(ui);
    let decline = Button::new(t!("offer-decline")).tone(Tone::PAPER).show_at(ui, decline_rect);
    Art::Emoji("📜").paint(ui, picture_rect);
    FittedText::new(&t!("knowledge-room"), Font::Title, theme::HEADING).label(ui, title_rect);
    FittedText::new(&t!("offer-detail"), Font::Text, theme::LARGE).label(ui, content);

    if is_accepted {
        Some(HelpChoice::Accept)
    } else if decline.clicked() {
        Some(HelpChoice::Decline)
    } else {
        None
    }
}

/// Paints parchment between two rollers, and returns the part of it that can be written on.
fn paint_scroll(ui: &Ui, rect: Rect) -> Rect {
    let parchment = rect.shrink2(vec2(SMALL_GAP, 6.0));
    tile::sheet(ui, parchment, theme::PARCHMENT);
    for y in [rect.top() + ROLLER_HEIGHT / 2.0, rect.bottom() - ROLLER_HEIGHT / 2.0] {
        let roller = Rect::from_center_size(pos2(rect.center().x, y), vec2(rect.width(), ROLLER_HEIGHT));
        let rod = roller.shrink2(vec2(0.0, 4.0));
        let rolled_paper = roller.shrink2(vec2(6.0, 0.0));
        ui.painter().rect_filled(rod, 5.0, theme::WARNING);
        ui.painter().rect(rolled_paper, 8.0, theme::SAND, (1.5, theme::LINE), StrokeKind::Inside);
    }
    parchment.shrink2(vec2(0.0, 12.0))
}
