//! The dark pages, cards, texts and badges that a career's screens are made of.

use egui::style::ScrollStyle;
use egui::{Color32, Frame, Label, Rect, Response, ScrollArea, Ui, Vec2, vec2};

use super::career_text::NamedFigure;
use crate::ui::interaction::{describe, keys};
use crate::ui::theme::{self, Font, SMALL_GAP, TOUCH_TARGET, dark};
use crate::ui::{Art, Button, Cut, FittedText, Stage, Tile, layout};

/// The space between cards, and inside their edges.
pub const CARD_GAP: f32 = 12.0;
/// From this width, a screen has two columns of cards.
pub const TWO_COLUMN_WIDTH: f32 = 768.0;

/// A scrolling column of cards, at most `max_width` wide. A new `salt` starts it at the top.
pub fn scrolling_page<T>(ui: &mut Ui, area: Rect, max_width: f32, salt: &str, content: impl FnOnce(&mut Ui) -> T) -> T {
    let rect = area.at_most(max_width, f32::MAX).expand2(vec2(4.0, 0.0));
    let mut column = layout::column(ui, salt, rect);
    column.spacing_mut().item_spacing = Vec2::splat(CARD_GAP);
    use_light_scroll_bar(&mut column);
    let scroll_area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(theme::MIN_SCROLL_HEIGHT);
    let output = scroll_area.show(&mut column, |ui| {
        keys::scroll(ui);
        Frame::new().inner_margin(4).show(ui, content).inner
    });
    output.inner
}

/// Keeps the scroll bar's handle visible against the dark background.
fn use_light_scroll_bar(ui: &mut Ui) {
    ui.spacing_mut().scroll = ScrollStyle { dormant_handle_opacity: 1.0, ..ScrollStyle::thin() };
    let widgets = &mut ui.visuals_mut().widgets;
    widgets.inactive.bg_fill = dark::MUTED;
    widgets.hovered.bg_fill = dark::MUTED;
    widgets.active.bg_fill = dark::MUTED;
}

pub fn card<T>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> T) -> T {
    let frame = Frame::new().fill(dark::CARD).stroke((1.0, dark::BORDER)).corner_radius(14).inner_margin(CARD_GAP);
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing = Vec2::splat(SMALL_GAP);
        content(ui)
    });
    shown.inner
}

/// Reserves the whole width at this `height`.
pub fn allocate_row(ui: &mut Ui, height: f32) -> Rect {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    rect
}

/// Reserves `count` cells at least `min_width` wide, in rows that are as even as can be.
pub fn allocate_grid(ui: &mut Ui, count: usize, min_width: f32, height: f32) -> Vec<Rect> {
    let columns_that_fit = ((ui.available_width() + SMALL_GAP) / (min_width + SMALL_GAP)) as usize;
    let max_columns = columns_that_fit.clamp(1, count.max(1));
    let rows = count.div_ceil(max_columns).max(1);
    let columns = count.div_ceil(rows).max(1);

    let area = allocate_row(ui, rows as f32 * (height + SMALL_GAP) - SMALL_GAP);
    let step = vec2((area.width() + SMALL_GAP) / columns as f32, height + SMALL_GAP);
    let cell_at = |index: usize| {
        let position = vec2((index % columns) as f32, (index / columns) as f32);
        Rect::from_min_size(area.min + position * step, step - Vec2::splat(SMALL_GAP))
    };
    (0..count).map(cell_at).collect()
}

/// Text that wraps and takes the height it needs. Blank text takes none.
pub fn paragraph(ui: &mut Ui, text: &str, font: Font, size: f32, color: Color32) {
    let text = text.trim();
    if !text.is_empty() {
        ui.add(Label::new(font.text(size, text).color(color)).wrap());
    }
}

/// The large title of a card.
pub fn title(ui: &mut Ui, text: &str) {
    paragraph(ui, text, Font::Bold, 24.0, dark::TEXT);
}

/// A small heading in capitals.
pub fn caption(ui: &mut Ui, text: &str) {
    paragraph(ui, &text.to_uppercase(), Font::Bold, 13.0, dark::MUTED);
}

/// Small print that explains something.
pub fn note(ui: &mut Ui, text: &str) {
    paragraph(ui, text, Font::Text, theme::SMALL, dark::MUTED);
}

pub fn bold(text: &str, size: f32) -> FittedText<'_> {
    FittedText::new(text, Font::Bold, size).color(dark::TEXT)
}

pub fn muted(text: &str) -> FittedText<'_> {
    FittedText::new(text, Font::Text, theme::SMALL).color(dark::MUTED)
}

/// The drawings have black outlines, which would be lost on a dark card.
pub fn paint_emoji_on_disc(ui: &Ui, rect: Rect, emoji: &str) {
    let side = rect.size().min_elem();
    ui.painter().circle_filled(rect.center(), side / 2.0, dark::TEXT);
    Art::Emoji(emoji).paint(ui, rect.at_most(side * 0.82, side * 0.82));
}

/// The full-width button that goes on. Returns whether it was clicked, or pressed with Enter.
pub fn primary_button(ui: &mut Ui, label: String, stage: &Stage<'_>) -> bool {
    let rect = allocate_row(ui, TOUCH_TARGET);
    let response = Button::new(label).tone(dark::ACCENT).shrink_to_fit(ui, rect).show_at(ui, rect);
    response.clicked() || stage.pressed_continue(ui)
}

/// An empty surface to be clicked. Returns its response, and the room for what is drawn on it.
pub fn clickable_tile(ui: &mut Ui, rect: Rect, spoken_name: &str) -> (Response, Rect) {
    selectable_tile(ui, rect, spoken_name, false)
}

/// A [`clickable_tile`] that can stay selected.
pub fn selectable_tile(ui: &mut Ui, rect: Rect, spoken_name: &str, is_selected: bool) -> (Response, Rect) {
    // The position tells apart two tiles of a row that have the same name.
    let id = ui.make_persistent_id((spoken_name, rect.min.x as i32));
    let tone = if is_selected { dark::ACTIVE } else { dark::PLAIN };
    let (response, face) = Tile::new(id, spoken_name, tone).selected(is_selected).show(ui, rect);
    (response, face.shrink2(vec2(10.0, 6.0)))
}

/// Figures over their names, side by side.
pub fn figures(ui: &mut Ui, figures: &[NamedFigure]) {
    let cells = allocate_grid(ui, figures.len(), 92.0, 54.0);
    for (figure, cell) in figures.iter().zip(cells) {
        ui.painter().rect_filled(cell, theme::SMALL_RADIUS, dark::CARD_ALT);
        describe::text_in_place(ui, cell, &format!("{}: {}", figure.name, figure.value));
        let mut inner = cell.shrink(4.0);
        muted(&figure.name).paint(ui, inner.cut_bottom(18.0, 0.0));
        FittedText::new(&figure.value, Font::Numbers, 24.0).color(dark::TEXT).paint(ui, inner);
    }
}

/// A rating, under its `name` when there is room.
pub fn rating_badge(ui: &mut Ui, rect: Rect, name: &str, rating: i32) {
    ui.painter().rect_filled(rect, rect.height() / 5.0, dark::ACCENT.fill);
    let mut inner = rect.shrink(2.0);
    if rect.height() > 56.0 {
        let name_rect = inner.cut_top(20.0, -4.0);
        FittedText::new(name, Font::Bold, theme::SMALL).color(dark::ACCENT.ink).paint(ui, name_rect);
    }
    FittedText::new(&rating.to_string(), Font::Numbers, 56.0).color(dark::ACCENT.ink).paint(ui, inner);
}
