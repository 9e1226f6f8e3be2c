//! Parts of a picture: as zones to label, cut out as pictures of their own, or framed on it.

use std::f64::consts::TAU;

use image::{DynamicImage, Rgba, RgbaImage, imageops};
use kurbo::{Point, Rect};

use super::builder::ImportBuilder;
use crate::base::{Message, jobs, msg};
use crate::desktop::media_import;
use crate::media::picture;
use crate::model::zone::WHOLE_PICTURE;
use crate::model::{Picture, Zone, ZoneShape};

const ELLIPSE_CORNERS: u32 = 20;
const FRAME_COLOR: Rgba<u8> = Rgba([245, 158, 11, 255]);
/// The frame's thickness is the picture's longer side divided by this.
const FRAME_DIVISOR: u32 = 120;

/// The ellipse that fills `bounds`.
pub fn ellipse(bounds: Rect) -> ZoneShape {
    let corner = |step: u32| {
        let (sine, cosine) = (TAU * f64::from(step) / f64::from(ELLIPSE_CORNERS)).sin_cos();
        bounds.center() + (cosine * bounds.width() / 2.0, sine * bounds.height() / 2.0)
    };
    ZoneShape::Outline((0..ELLIPSE_CORNERS).map(corner).collect())
}

/// `None` when the corners are too few to enclose anything.
pub fn outline(corners: Vec<Point>) -> Option<ZoneShape> {
    (corners.len() >= 3).then_some(ZoneShape::Outline(corners))
}

pub fn label_on_one_line(label: &str) -> String {
    label.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A zone with this label, at the part of `shape` that is on the picture.
pub fn zone(label: &str, shape: &ZoneShape) -> Zone {
    let mut zone = Zone { label: label_on_one_line(label), ..Zone::default() };
    zone.set_shape(Some(&shape.clipped()));
    zone
}

impl ImportBuilder<'_> {
    /// The box around `shape`, as a picture. A failure is noted.
    pub fn cut_out(&mut self, whole: &Picture, shape: &ZoneShape) -> Option<Picture> {
        if shape.bounds() == WHOLE_PICTURE {
            return Some(whole.clone());
        }
        self.derive_picture(whole, |image| {
            let [left, top, right, bottom] = pixel_bounds(image, shape);
            imageops::crop_imm(image, left, top, right - left, bottom - top).to_image()
        })
    }

    /// The whole picture, with a frame around `shape`.
    pub fn frame_region(&mut self, whole: &Picture, shape: &ZoneShape) -> Option<Picture> {
        self.derive_picture(whole, |image| {
            let [left, top, right, bottom] = pixel_bounds(image, shape);
            let thickness = (image.width().max(image.height()) / FRAME_DIVISOR).max(2);
            let mut framed = image.clone();
            for (x, y) in (left..right).flat_map(|x| (top..bottom).map(move |y| (x, y))) {
                let distance_to_edge = (x - left).min(right - 1 - x).min(y - top).min(bottom - 1 - y);
                if distance_to_edge < thickness {
                    framed.put_pixel(x, y, FRAME_COLOR);
                }
            }
            framed
        })
    }

    /// The picture's width and height, for formats that place things in pixels.
    pub fn pixel_size(&mut self, picture: &Picture) -> Option<(f64, f64)> {
        let image = self.decode(picture).ok()?;
        Some((f64::from(image.width()), f64::from(image.height())))
    }

    /// Adds a picture that the import itself has made.
    pub fn store_picture(&mut self, image: RgbaImage) -> Result<Picture, Message> {
        let prepared = media_import::encode_picture(DynamicImage::from(image), false)?;
        Ok(Picture { file: self.store_media(prepared)?, description: String::new() })
    }

    fn derive_picture(&mut self, whole: &Picture, derive: impl FnOnce(&RgbaImage) -> RgbaImage) -> Option<Picture> {
        self.item_files.remove(&whole.file);
        let derived = self.decode(whole).map(derive);
        let stored = derived.and_then(|image| self.store_picture(image));
        stored.inspect_err(|cause| self.note_change(msg!("changed-no-region", cause = cause.clone()))).ok()
    }

    fn decode(&mut self, picture: &Picture) -> Result<&RgbaImage, Message> {
        let decoded = match self.decoded_picture.take().filter(|(file, _)| *file == picture.file) {
            Some(decoded) => decoded,
            None => {
                let bytes = self.imported.media.get(&picture.file).ok_or_else(Message::media_missing)?.bytes()?;
                (picture.file.clone(), jobs::catch_panic(|| picture::decode(&bytes))?.into_rgba8())
            }
        };
        Ok(&self.decoded_picture.insert(decoded).1)
    }
}

/// The left, top, right and bottom of the shape's box, which is inside the image and at least one pixel.
fn pixel_bounds(image: &RgbaImage, shape: &ZoneShape) -> [u32; 4] {
    let bounds = shape.bounds();
    let span = |start: f64, end: f64, length: u32| {
        let first = ((start * f64::from(length)).round() as u32).min(length - 1);
        (first, ((end * f64::from(length)).round() as u32).clamp(first + 1, length))
    };
    let (left, right) = span(bounds.x0, bounds.x1, image.width());
    let (top, bottom) = span(bounds.y0, bounds.y1, image.height());
    [left, top, right, bottom]
}
