//! The large buttons of the start screen, and the grid that they sit in.

use egui::{Rect, Response, Ui, vec2};

use crate::media::Blob;
use crate::pack::title_or_placeholder;
use crate::ui::paint::cover;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, Tone};
use crate::ui::{Art, Cut, FittedText, Tile, layout};

const MIN_COLUMN_WIDTH: f32 = 240.0;
/// A cover's width as a multiple of its height.
const COVER_ASPECT: f32 = 1.3;

/// Reserves room for `count` tiles, side by side as far as they fit, and returns the place of each.
pub fn allocate_grid(ui: &mut Ui, count: usize, tile_height: f32) -> Vec<Rect> {
    let columns_that_fit = (ui.available_width() / MIN_COLUMN_WIDTH) as usize;
    let columns = columns_that_fit.clamp(1, count.max(1));
    let rows = count.div_ceil(columns) as f32;
    let height = (rows * (tile_height + GAP) - GAP).max(0.0);
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), height));
    layout::grid_with_columns(area, count, columns, (1.0, f32::MAX), tile_height)
}

/// A button with an emoji, a title and a line of explanation.
pub struct ActionTile {
    pub emoji: &'static str,
    pub title: String,
    pub detail: String,
    pub tone: Tone,
}

impl ActionTile {
    pub fn show(&self, ui: &mut Ui, rect: Rect) -> Response {
        let id = ui.make_persistent_id(self.emoji);
        let (response, surface) = Tile::new(id, &self.title, self.tone).show(ui, rect);

        let mut inner = surface.shrink(12.0);
        let emoji_rect = inner.cut_left(inner.height(), 12.0);
        let title_rect = inner.cut_top(inner.height() * 0.4, 0.0);
        Art::Emoji(self.emoji).paint(ui, emoji_rect);
        FittedText::new(&self.title, Font::Bold, 18.0).align_left().paint(ui, title_rect);
        FittedText::new(&self.detail, Font::Text, theme::SMALL).align_left().paint(ui, inner);
        response
    }
}

/// A button that stands for a pack, with its cover.
pub struct PackTile<'a> {
    pub accessible_name: String,
    /// The pack's title as it is stored, which may be empty.
    pub title: &'a str,
    pub detail: String,
    pub cover: Option<&'a Blob>,
    pub is_tab_stop: bool,
}

impl PackTile<'_> {
    pub fn show(&self, ui: &mut Ui, rect: Rect) -> Response {
        let id = ui.make_persistent_id(&self.accessible_name);
        let (response, surface) =
            Tile::new(id, &self.accessible_name, Tone::PAPER).tab_stop(self.is_tab_stop).show(ui, rect);

        let mut inner = surface.shrink(SMALL_GAP);
        let cover_rect = inner.cut_left(inner.height() * COVER_ASPECT, 12.0);
        let detail_rect = inner.cut_bottom(22.0, 0.0);
        cover::paint(ui, cover_rect, self.cover, self.title);
        let detail = FittedText::new(&self.detail, Font::Text, theme::SMALL).color(theme::SOFT_INK);
        detail.align_left().max_rows(1).paint(ui, detail_rect);
        FittedText::new(&title_or_placeholder(self.title), Font::Bold, theme::BODY)
            .align_left()
            .max_rows(2)
            .paint(ui, inner);
        response
    }
}
