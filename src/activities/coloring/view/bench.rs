//! The way in for the benchmark of the paint bucket.

use egui::ColorImage;

use crate::activities::coloring::outline::{Outline, OutlineSource};
use crate::activities::coloring::rules::{Drawing, PaintMark, point_at};

/// Makes a drawing of these RGBA pixels, and returns a function that uses the bucket on it.
///
/// That function takes a place, as fractions of the width and the height, and a colour. It gives the rows to show anew.
pub fn bench_bucket(pixels: &[u8], width: usize) -> impl FnMut([f32; 2], [u8; 3]) -> ColorImage + use<> {
    let mut drawing = Drawing::new(Outline::new(pixels, width, OutlineSource::Scan), Vec::new());
    move |[across, down], color| {
        drawing.add(PaintMark::Fill { at: point_at(across, down), color });
        let rows = drawing.take_changed_rows();
        ColorImage::from_rgb([width, rows.len()], &drawing.render_rows(rows))
    }
}
