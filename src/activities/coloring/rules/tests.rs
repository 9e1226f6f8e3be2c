use image::RgbImage;
use image::codecs::jpeg::JpegEncoder;
use rand::RngExt;

use super::*;
use crate::activities::coloring::outline::OutlineSource;
use crate::base::SeededRng;
use crate::media::picture::{self, openmoji};

const RED: Rgb = [255, 0, 0];
const SCAN_SIDE: usize = 300;
const RING_RADIUS: f32 = 100.0;

fn distance_from_center(x: usize, y: usize) -> f32 {
    let center = SCAN_SIDE as f32 / 2.0;
    (x as f32 - center).hypot(y as f32 - center)
}

/// A ring on grey, noisy paper, with a hair's gap in it, saved as a poor JPEG.
fn scanned_ring() -> Outline {
    let mut rng = SeededRng::new(0);
    let side = SCAN_SIDE as u32;
    let scan = RgbImage::from_fn(side, side, |x, y| {
        let distance_from_ring = (distance_from_center(x as usize, y as usize) - RING_RADIUS).abs();
        let is_in_gap = y == 150 && x > 200;
        let darkness = if is_in_gap { 0.0 } else { (2.5 - distance_from_ring).clamp(0.0, 1.0) };
        let paper = 205.0 - x as f32 / 15.0;
        let noise: f32 = rng.random_range(0.0..14.0);
        image::Rgb([(paper - 150.0 * darkness + noise) as u8; 3])
    });
    let mut jpeg = Vec::new();
    scan.write_with_encoder(JpegEncoder::new_with_quality(&mut jpeg, 40)).unwrap();
    Outline::new(&picture::render(&jpeg, side).unwrap(), SCAN_SIDE, OutlineSource::Scan)
}

fn rendered_pixels(drawing: &Drawing) -> Vec<Rgb> {
    let bytes = drawing.render_rows(0..drawing.height());
    bytes.chunks(3).map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect()
}

#[test]
fn the_bucket_stays_inside_a_scanned_line_and_leaves_no_white_beside_it() {
    let mut drawing = Drawing::new(scanned_ring(), Vec::new());
    drawing.add(PaintMark::Fill { at: point_at(0.5, 0.5), color: RED });
    for (index, pixel) in rendered_pixels(&drawing).into_iter().enumerate() {
        let distance = distance_from_center(index % SCAN_SIDE, index / SCAN_SIDE);
        if distance <= RING_RADIUS - 1.5 {
            assert_eq!(pixel[1], 0, "white inside at {index}");
        } else if distance >= RING_RADIUS + 4.0 {
            assert_eq!(pixel, PAPER_COLOR, "not white outside at {index}");
        }
    }
}

#[test]
fn lines_stay_on_top_and_undo_and_reopening_give_the_same_pixels() {
    let mut drawing = Drawing::new(scanned_ring(), Vec::new());
    let blank = rendered_pixels(&drawing);
    drawing.add(PaintMark::Stroke { points: vec![point_at(0.5, 0.0)], color: RED, size: 10 });
    drawing.extend_stroke(point_at(0.5, 1.0));
    let painted = rendered_pixels(&drawing);
    let at_center = painted[150 * SCAN_SIDE + 150];
    let on_ring = painted[50 * SCAN_SIDE + 150];
    assert_eq!(at_center, RED);
    assert!(on_ring[0] < 60);

    // These use `assert!` so that a failure does not print two whole pictures.
    drawing.clear();
    assert!(rendered_pixels(&drawing) == blank);
    drawing.undo();
    assert!(rendered_pixels(&drawing) == painted);

    let saved = serde_json::to_string(drawing.marks()).unwrap();
    assert_eq!(saved, r#"[{"Stroke":{"points":[[5000,0],[5000,10000]],"color":[255,0,0],"size":10}}]"#);
    let reopened = Drawing::new(scanned_ring(), serde_json::from_str(&saved).unwrap());
    assert!(rendered_pixels(&reopened) == painted);
}

#[test]
fn a_library_picture_loses_its_colours_and_keeps_its_inside_apart() {
    for emoji in ["🍎", "🐱", "🐟", "🐢", "🐻"] {
        let original = picture::render(&openmoji::svg(emoji).unwrap(), 400).unwrap();
        let outline = Outline::new(&original, 400, OutlineSource::FlatColors);
        let grey_count = outline.ink.iter().filter(|ink| (1..200).contains(*ink)).count();
        assert!(grey_count < 2000, "{emoji} is grey");

        let mut drawing = Drawing::new(outline, Vec::new());
        drawing.add(PaintMark::Fill { at: point_at(0.0, 0.0), color: RED });
        let mut inside_count = 0;
        let mut leaked_count = 0;
        for (original_pixel, pixel) in original.pixels().zip(rendered_pixels(&drawing)) {
            let is_opaque = original_pixel[3] == 255;
            if is_opaque {
                inside_count += 1;
                if pixel == RED {
                    leaked_count += 1;
                }
            }
        }
        assert!(leaked_count * 100 < inside_count, "{emoji}");
    }
}
