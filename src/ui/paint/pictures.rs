//! Paints pictures, which are decoded on another thread at the size that the screen needs.

use egui::epaint::RectShape;
use egui::{Color32, Context, Rect, Ui, Vec2, pos2};

use super::texture_cache::{self, TextureState};
use crate::media::Blob;
use crate::ui::theme;

/// Shown in place of a picture that is missing or damaged.
pub const BROKEN_PICTURE: Art<'static> = Art::Emoji("🖼️");

const WHOLE_TEXTURE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
/// A picture's corners are rounded with a radius that goes this many times into its shorter side.
const SIDE_PER_CORNER_RADIUS: f32 = 24.0;
/// Few pictures are more elongated than this, so one whose shape is not known yet is not decoded at a thin box's length.
const MAX_LIKELY_ASPECT: f32 = 1.8;
/// A picture that is magnified beyond this is stretched, which bounds the memory of its texture.
const MAX_PAINTED_SIDE: f32 = 2048.0;

/// A picture to paint: a file, or the built-in drawing of an emoji.
#[derive(Clone, Copy)]
pub enum Art<'a> {
    Blob(&'a Blob),
    Emoji(&'a str),
}

impl Art<'_> {
    /// Paints the whole picture, as large as fits in `rect`. Nothing is painted until it has been decoded.
    pub fn paint(self, ui: &Ui, rect: Rect) {
        self.paint_tinted(ui, rect, Color32::WHITE);
    }

    /// The same as [`Self::paint`], with every pixel multiplied by `tint`.
    pub fn paint_tinted(self, ui: &Ui, rect: Rect, tint: Color32) {
        if !ui.is_rect_visible(rect) || !rect.is_positive() {
            return;
        }
        match self.texture_to_fit(ui.ctx(), rect.size()) {
            TextureState::Ready(texture) => {
                let scale = (rect.size() / texture.resolution_vec2()).min_elem();
                let size = texture.resolution_vec2() * scale;
                let radius = (size.min_elem() / SIDE_PER_CORNER_RADIUS).min(theme::RADIUS);
                let shape = RectShape::filled(Rect::from_center_size(rect.center(), size), radius, tint);
                ui.painter().add(shape.with_texture(texture.id(), WHOLE_TEXTURE));
            }
            TextureState::Failed if matches!(self, Self::Blob(_)) => BROKEN_PICTURE.paint(ui, rect),
            TextureState::Failed | TextureState::Decoding => {}
        }
    }

    /// Fills `rect` with the bottom middle of a picture that is `aspect` times as wide as tall, or with `placeholder`
    /// until the picture has been decoded.
    pub fn paint_cropped(self, ui: &Ui, rect: Rect, aspect: f32, radius: f32, placeholder: Color32) {
        let uncropped_width = rect.width().max(rect.height() * aspect);
        let TextureState::Ready(texture) = texture_cache::request(ui.ctx(), self, uncropped_width) else {
            ui.painter().rect_filled(rect, radius, placeholder);
            return;
        };
        let width_fraction = rect.width() / uncropped_width;
        let height_fraction = rect.height() * aspect / uncropped_width;
        let top_left = pos2(0.5 - width_fraction / 2.0, 1.0 - height_fraction);
        let bottom_right = pos2(0.5 + width_fraction / 2.0, 1.0);
        let shape = RectShape::filled(rect, radius, Color32::WHITE);
        ui.painter().add(shape.with_texture(texture.id(), Rect::from_min_max(top_left, bottom_right)));
    }

    /// The texture for painting parts of it with a longer side of this many points, once it has been decoded.
    pub fn texture(self, ctx: &Context, longer_side: f32) -> Option<egui::TextureId> {
        match texture_cache::request(ctx, self, longer_side) {
            TextureState::Ready(texture) => Some(texture.id()),
            TextureState::Failed | TextureState::Decoding => None,
        }
    }

    /// Starts decoding a picture that will soon be painted at this size.
    pub fn preload(self, ctx: &Context, size: Vec2) {
        self.texture_to_fit(ctx, size);
    }

    /// How many times as wide as tall the picture is, once it has been decoded at any size.
    pub fn aspect(self, ctx: &Context) -> Option<f32> {
        texture_cache::known_aspect(ctx, self)
    }

    fn texture_to_fit(self, ctx: &Context, size: Vec2) -> TextureState {
        let aspect = self.aspect(ctx).unwrap_or(1.0);
        let elongation = MAX_LIKELY_ASPECT.max(aspect).max(1.0 / aspect);
        let longer_side = size.max_elem().min(size.min_elem() * elongation).min(MAX_PAINTED_SIDE);
        texture_cache::request(ctx, self, longer_side)
    }
}

#[cfg(test)]
mod tests {
    use egui::vec2;

    use super::*;

    #[test]
    fn an_elongated_picture_is_decoded_as_long_as_it_is_painted() {
        let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 500 100"><path d="M0 0H500V100z"/></svg>"#;
        let blob = Blob::of_bytes(svg.as_bytes().to_vec());
        let ctx = Context::default();
        let decode = || {
            Art::Blob(&blob).preload(&ctx, vec2(500.0, 100.0));
            while texture_cache::is_decoding(&ctx) {
                std::thread::yield_now();
            }
        };
        decode();
        decode();
        let TextureState::Ready(texture) = Art::Blob(&blob).texture_to_fit(&ctx, vec2(500.0, 100.0)) else {
            panic!("the picture is not ready");
        };
        assert_eq!(texture.resolution_vec2().x, 512.0);
    }
}
