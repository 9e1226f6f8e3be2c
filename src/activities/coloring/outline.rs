//! Finds a picture's lines, and the regions that they enclose.

use std::ops::Range;

/// Ink from this dark up stops the bucket.
const WALL: u8 = 110;
/// Gaps in a line up to twice this many pixels wide, in a picture of 1000, are taken as closed.
const GAP: f32 = 2.0;
/// How far two neighbours differ, in some channel, where two flat colours meet.
const EDGE: u8 = 24;
/// The share of the paper's brightness at which ink is full, and at which it ends. A drawing's dark colours are not ink.
const SCANNED: (f32, f32) = (0.3, 0.72);
const DRAWN: (f32, f32) = (0.1, 0.4);
const NONE: u32 = u32::MAX;

pub struct Outline {
    pub width: usize,
    pub height: usize,
    /// How dark the line is at each pixel.
    pub ink: Vec<u8>,
    /// Each pixel's region. Those under a line go to the nearest, so that no white is left beside it.
    regions: Vec<u32>,
}

impl Outline {
    /// `pixels` are RGBA, premultiplied. In a drawing with `flat_colors`, a line is also drawn wherever two meet.
    pub fn new(pixels: &[u8], width: usize, flat_colors: bool) -> Self {
        let on_white: Vec<[u8; 3]> = pixels
            .chunks_exact(4)
            .map(|own| [0, 1, 2].map(|channel| own[channel].saturating_add(255 - own[3])))
            .collect();
        let height = on_white.len() / width;
        let mut outline =
            Self { width, height, ink: ink(&on_white, if flat_colors { DRAWN } else { SCANNED }), regions: Vec::new() };
        let reach = (GAP * width.max(height) as f32 / 1000.0).ceil() as usize;
        let mut walls = vec![false; on_white.len()];
        if flat_colors {
            let differs = |at: usize, other: usize| {
                other < on_white.len() && on_white[at].iter().zip(on_white[other]).any(|(a, b)| a.abs_diff(b) > EDGE)
            };
            let near_ink = outline.grown(outline.ink.iter().map(|ink| *ink > 0).collect(), 2);
            walls = (0..walls.len())
                .map(|at| (at + 1) % width > 0 && differs(at, at + 1) || differs(at, at + width))
                .collect();
            let edges = walls.iter().zip(near_ink).map(|(is_edge, is_near)| *is_edge && !is_near);
            let edges = outline.grown(edges.collect(), reach.max(2));
            outline.ink.iter_mut().zip(edges).filter(|(_, is_edge)| *is_edge).for_each(|(ink, _)| *ink = 255);
        }
        let walls =
            outline.grown(outline.ink.iter().zip(walls).map(|(ink, is_edge)| is_edge || *ink >= WALL).collect(), reach);
        outline.label(&walls);
        outline
    }

    /// `mask`, and everything within `reach` of it along a row and then along a column.
    fn grown(&self, mut mask: Vec<bool>, reach: usize) -> Vec<bool> {
        for _ in 0..reach {
            let before = mask.clone();
            for (row, own) in mask.chunks_mut(self.width).enumerate() {
                for near in before.chunks(self.width).skip(row.saturating_sub(1)).take(2 + usize::from(row > 0)) {
                    own.iter_mut().zip(near).for_each(|(own, near)| *own |= near);
                    own[1..].iter_mut().zip(near).for_each(|(own, near)| *own |= near);
                    own.iter_mut().zip(&near[1..]).for_each(|(own, near)| *own |= near);
                }
            }
        }
        mask
    }

    fn label(&mut self, walls: &[bool]) {
        let (width, total) = (self.width, walls.len());
        let neighbours = |at: usize| {
            let sideways =
                [(!at.is_multiple_of(width)).then(|| at - 1), (!(at + 1).is_multiple_of(width)).then_some(at + 1)];
            [sideways[0], sideways[1], at.checked_sub(width), Some(at + width).filter(|below| *below < total)]
        };
        let (mut regions, mut pending, mut border) = (vec![NONE; total], Vec::new(), Vec::new());
        for first in 0..total {
            if walls[first] || regions[first] != NONE {
                continue;
            }
            regions[first] = first as u32;
            pending.push(first);
            while let Some(at) = pending.pop() {
                for next in neighbours(at) {
                    let Some(next) = next.filter(|next| regions[*next] == NONE) else { continue };
                    regions[next] = first as u32;
                    if walls[next] { &mut border } else { &mut pending }.push(next);
                }
            }
        }
        // Every region then spreads under the lines at the same pace.
        while !border.is_empty() {
            for at in std::mem::take(&mut border) {
                for next in neighbours(at) {
                    let Some(next) = next.filter(|next| regions[*next] == NONE) else { continue };
                    regions[next] = regions[at];
                    border.push(next);
                }
            }
        }
        self.regions = regions;
    }

    /// Paints the region of the pixel `at`, and returns the rows that it spans.
    pub fn fill(&self, canvas: &mut [[u8; 3]], at: usize, color: [u8; 3]) -> Range<usize> {
        let (region, mut rows) = (self.regions[at], None::<Range<usize>>);
        for (row, (pixels, regions)) in canvas.chunks_mut(self.width).zip(self.regions.chunks(self.width)).enumerate() {
            if regions.contains(&region) {
                pixels.iter_mut().zip(regions).filter(|(_, own)| **own == region).for_each(|(pixel, _)| *pixel = color);
                rows = Some(rows.map_or(row, |rows| rows.start)..row + 1);
            }
        }
        rows.unwrap_or_default()
    }
}

/// Only what is much darker than the paper is ink, so a scan's grey and its noise come out white.
fn ink(pixels: &[[u8; 3]], (full, none): (f32, f32)) -> Vec<u8> {
    let brightness = |pixel: &[u8; 3]| usize::from(pixel[0].max(pixel[1]).max(pixel[2]));
    let mut counts = [0; 256];
    pixels.iter().for_each(|pixel| counts[brightness(pixel)] += 1);
    let mut seen = 0;
    let paper = counts.iter().rposition(|count| {
        seen += count;
        seen * 4 >= pixels.len()
    });
    let paper = paper.unwrap_or(255).max(64) as f32;
    let levels: Vec<u8> =
        (0..=255_u8).map(|level| ((none - f32::from(level) / paper) / (none - full) * 255.0) as u8).collect();
    pixels.iter().map(|pixel| levels[brightness(pixel)]).collect()
}
