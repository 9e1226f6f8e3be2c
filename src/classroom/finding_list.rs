//! Draws a list of findings: the rows that questions, mistakes, categories and students all use.

use egui::{Color32, Rect, Response, ScrollArea, Ui, vec2};

use crate::base::t;
use crate::media::PackFiles;
use crate::model::Picture;
use crate::ui::paint::face;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Cut, FittedText, Tile, layout};

const ROW_HEIGHT: f32 = 92.0;
const MAX_PICTURES: usize = 2;
const CAPTION_SIZE: f32 = 12.0;

/// What one row shows.
#[derive(Default)]
pub struct Finding {
    pub badge: FindingBadge,
    pub title: String,
    /// The wrong answer or the example, which is shown in red under the title.
    pub wrong: String,
    /// The right answer, which is shown in green beside the wrong one.
    pub right: Option<String>,
    pub footnote: String,
    pub pictures: Vec<Picture>,
    pub media: PackFiles,
}

/// The coloured square at the left of a row.
#[derive(Default)]
pub struct FindingBadge {
    pub figure: String,
    /// What the figure counts. It may be empty.
    pub unit: String,
    /// The percentage whose colour on the heat map the square has.
    pub heat_percent: u32,
}

/// Shows the visible rows of `items`, and returns the item whose row was pressed.
///
/// `empty_text_key` is the translation key of what is shown when there are none. It also tells the lists' ids apart.
pub fn show<'a, T>(
    ui: &mut Ui,
    rect: Rect,
    empty_text_key: &'static str,
    items: &'a [T],
    to_finding: impl Fn(&T) -> Finding,
) -> Option<&'a T> {
    if items.is_empty() {
        let sheet = rect.with_max_y(rect.top() + 130.0);
        tile::sheet(ui, sheet, theme::PARCHMENT);
        FittedText::new(&t!(empty_text_key), Font::Text, theme::BODY).label(ui, sheet.shrink(GAP));
    }
    let mut list = layout::column(ui, empty_text_key, rect);
    let mut pressed = None;
    ScrollArea::vertical().auto_shrink(false).show_rows(&mut list, ROW_HEIGHT, items.len(), |ui, visible| {
        for index in visible {
            let item = &items[index];
            if show_row(ui, index, &to_finding(item)).clicked() {
                pressed = Some(item);
            }
        }
    });
    pressed
}

fn show_row(ui: &mut Ui, index: usize, finding: &Finding) -> Response {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    let badge = &finding.badge;
    let accessible_name = format!("{} {} {}. {}", finding.title, badge.figure, badge.unit, finding.wrong);
    let tile = Tile::new(ui.make_persistent_id(index), &accessible_name, Tone::PAPER);
    let (response, surface) = tile.show(ui, rect.shrink2(vec2(3.0, 0.0)));

    let mut inner = surface.shrink2(vec2(SMALL_GAP, 5.0));
    let badge_rect = inner.cut_left(66.0, 10.0).shrink2(vec2(0.0, 3.0));
    let picture_count = if inner.width() > 300.0 { MAX_PICTURES } else { 1 };
    for picture in finding.pictures.iter().take(picture_count).rev() {
        face::picture(ui, inner.cut_right(56.0, 4.0), picture, &finding.media);
    }
    let footnote_rect = inner.cut_bottom(16.0, 0.0);
    let answers_rect = inner.cut_bottom(20.0, 0.0);
    paint_badge(ui, badge_rect, badge);
    paint_line(ui, footnote_rect, &finding.footnote, CAPTION_SIZE, theme::SOFT_INK);
    paint_answers(ui, answers_rect, finding);
    FittedText::new(&finding.title, Font::Bold, theme::SMALL).align_left().max_rows(2).paint(ui, inner);
    response
}

fn paint_badge(ui: &mut Ui, rect: Rect, badge: &FindingBadge) {
    ui.painter().rect_filled(rect, 12.0, theme::score_color(badge.heat_percent));
    let mut inner = rect.shrink2(vec2(3.0, 10.0));
    if !badge.unit.is_empty() {
        let unit_rect = inner.cut_bottom(18.0, 0.0);
        FittedText::new(&badge.unit, Font::Text, CAPTION_SIZE).max_rows(1).paint(ui, unit_rect);
    }
    FittedText::new(&badge.figure, Font::Numbers, 24.0).paint(ui, inner);
}

fn paint_answers(ui: &mut Ui, mut row: Rect, finding: &Finding) {
    const ANSWER_GAP: f32 = 4.0;
    let width = if finding.right.is_some() { row.width() / 2.0 } else { row.width() };
    let wrong_rect = row.cut_left(width - ANSWER_GAP, ANSWER_GAP);
    paint_line(ui, wrong_rect, &finding.wrong, theme::SMALL, theme::ERROR);
    if let Some(right) = &finding.right {
        let right_rect = row.cut_left(width - ANSWER_GAP, ANSWER_GAP);
        paint_line(ui, right_rect, right, theme::SMALL, theme::SUCCESS);
    }
}

fn paint_line(ui: &mut Ui, rect: Rect, text: &str, font_size: f32, color: Color32) {
    FittedText::new(text, Font::Text, font_size).color(color).align_left().max_rows(1).paint(ui, rect);
}
