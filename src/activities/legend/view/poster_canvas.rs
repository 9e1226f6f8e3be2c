//! Adds shapes to a poster, in egui's rectangles and colours.

use egui::{Color32, Pos2, Rect, Vec2, vec2};

use crate::media::picture::poster::{Poster, PosterShape, PosterText};
use crate::ui::Cut;
use crate::ui::theme::dark;

const CELL_GAP: f32 = 12.0;

/// A poster in the making. Later shapes cover earlier ones.
pub struct PosterCanvas {
    poster: Poster,
}

impl PosterCanvas {
    /// `size` is the width and the height in pixels.
    pub fn new(size: [u32; 2]) -> Self {
        Self { poster: Poster { size, shapes: Vec::new() } }
    }

    pub fn finish(self) -> Poster {
        self.poster
    }

    pub fn bounds(&self) -> Rect {
        let [width, height] = self.poster.size;
        Rect::from_min_size(Pos2::ZERO, vec2(width as f32, height as f32))
    }

    pub fn add(&mut self, rect: Rect, shape: PosterShape) {
        let area = [rect.left(), rect.top(), rect.width(), rect.height()];
        self.poster.shapes.push((area, shape));
    }

    pub fn panel(&mut self, rect: Rect, color: Color32, corner_radius: f32) {
        self.add(rect, PosterShape::Panel(rgb(color), corner_radius));
    }

    pub fn left_text(&mut self, rect: Rect, text: &str, size: f32, color: Color32) {
        self.add(rect, PosterShape::Text(left_line(text, size, color)));
    }

    pub fn centred_text(&mut self, rect: Rect, text: &str, size: f32, color: Color32) {
        let line = PosterText { centred: true, ..left_line(text, size, color) };
        self.add(rect, PosterShape::Text(line));
    }

    /// Adds a card, with its heading unless that is empty. Returns the room left in it.
    pub fn card(&mut self, rect: Rect, heading: &str) -> Rect {
        self.panel(rect, dark::BORDER, 28.0);
        self.panel(rect.shrink(2.0), dark::CARD, 26.0);
        let mut inner = rect.shrink(24.0);
        if !heading.is_empty() {
            let heading_rect = inner.cut_top(36.0, 12.0);
            self.left_text(heading_rect, &heading.to_uppercase(), 26.0, dark::ACCENT.fill);
        }
        inner
    }
}

/// All text is bold, except what is muted.
fn left_line(text: &str, size: f32, color: Color32) -> PosterText {
    PosterText { text: text.to_owned(), size, bold: color != dark::MUTED, color: rgb(color), centred: false }
}

pub fn rgb(color: Color32) -> [u8; 3] {
    [color.r(), color.g(), color.b()]
}

/// Divides `area` into `count` equal cells, in rows of `columns`.
pub fn grid_cells(area: Rect, count: usize, columns: usize) -> impl Iterator<Item = Rect> {
    let rows = count.div_ceil(columns);
    let gap = Vec2::splat(CELL_GAP);
    let step = (area.size() + gap) / vec2(columns as f32, rows as f32);
    (0..count).map(move |index| {
        let position = vec2((index % columns) as f32, (index / columns) as f32);
        Rect::from_min_size(area.min + position * step, step - gap)
    })
}

/// Divides `area` into `count` equal cells, side by side.
pub fn row_cells(area: Rect, count: usize) -> impl Iterator<Item = Rect> {
    grid_cells(area, count, count.max(1))
}
