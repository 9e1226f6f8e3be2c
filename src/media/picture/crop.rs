//! Turns and crops a picture.

use image::{DynamicImage, RgbaImage};
use kurbo::{Affine, Rect};

use super::{MAX_SIDE, decode, is_svg, render};
use crate::base::Message;
use crate::model::zone::WHOLE_PICTURE;

/// A drawing is rendered no larger than this, however small the part that is kept.
const MAX_RENDERED_SIDE: f64 = 4096.0;

/// A turn, followed by a cut.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crop {
    /// Clockwise, from 0 to 3.
    pub quarter_turns: usize,
    /// The part that is kept, in fractions of the turned picture.
    pub kept: Rect,
}

/// Takes a fraction of a picture to where it is after a quarter turn.
const QUARTER_TURN: Affine = Affine::new([0.0, 1.0, -1.0, 0.0, 1.0, 0.0]);

impl Crop {
    pub const NONE: Self = Self { quarter_turns: 0, kept: WHOLE_PICTURE };

    /// Turns the picture once more, and keeps the same part of it.
    pub fn turned(self) -> Self {
        Self { quarter_turns: (self.quarter_turns + 1) % 4, kept: QUARTER_TURN.transform_rect_bbox(self.kept) }
    }

    /// Takes a fraction of the original to one of the result.
    pub fn transform(self) -> Affine {
        let turn = (0..self.quarter_turns).fold(Affine::IDENTITY, |turn, _| QUARTER_TURN * turn);
        let stretch = Affine::scale_non_uniform(1.0 / self.kept.width(), 1.0 / self.kept.height());
        stretch * Affine::translate(-self.kept.origin().to_vec2()) * turn
    }

    pub fn apply(self, bytes: &[u8]) -> Result<DynamicImage, Message> {
        let image = if is_svg(bytes) {
            let side = (f64::from(MAX_SIDE) / self.kept.size().max_side()).min(MAX_RENDERED_SIDE);
            with_straight_alpha(render(bytes, side as u32)?).into()
        } else {
            decode(bytes)?
        };
        let turned = match self.quarter_turns {
            1 => image.rotate90(),
            2 => image.rotate180(),
            3 => image.rotate270(),
            _ => image,
        };
        let size = Affine::scale_non_uniform(turned.width().into(), turned.height().into());
        let pixels = size.transform_rect_bbox(self.kept).expand();
        Ok(turned.crop_imm(pixels.x0 as u32, pixels.y0 as u32, pixels.width() as u32, pixels.height() as u32))
    }
}

fn with_straight_alpha(mut image: RgbaImage) -> RgbaImage {
    for pixel in image.pixels_mut().filter(|pixel| pixel[3] > 0) {
        let alpha = u16::from(pixel[3]);
        for channel in &mut pixel.0[..3] {
            *channel = (u16::from(*channel) * 255 / alpha).min(255) as u8;
        }
    }
    image
}

#[cfg(test)]
mod tests {
    use image::GenericImageView;
    use kurbo::Point;

    use super::*;

    #[test]
    fn a_mark_on_the_picture_ends_where_the_transform_says() {
        let svg = br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 10"><path d="M7 2h2v1H7z"/></svg>"#;
        let mut crop = Crop { kept: Rect::new(0.1, 0.0, 0.9, 0.6), ..Crop::NONE };
        for _ in 0..4 {
            let image = crop.apply(svg).unwrap();
            let mark = crop.transform() * Point::new(0.2, 0.25);
            let alpha_at = |x: f64, y: f64| {
                image.get_pixel((x * f64::from(image.width())) as u32, (y * f64::from(image.height())) as u32)[3]
            };
            assert_eq!([alpha_at(mark.x, mark.y), alpha_at(1.0 - mark.x, 1.0 - mark.y)], [255, 0]);
            crop = crop.turned();
        }
    }
}
