//! Finds a picture's lines, and the regions that they enclose.

use std::mem;
use std::ops::Range;

/// A colour as red, green and blue.
pub type Rgb = [u8; 3];

/// Ink from this dark up stops the bucket.
const WALL_INK: u8 = 110;
/// Gaps in a line up to twice this many pixels wide, in a picture of 1000, are taken as closed.
const CLOSED_GAP_RADIUS: f32 = 2.0;
/// How far two neighbours differ, in some channel, where two flat colours meet.
const COLOR_EDGE_CONTRAST: u8 = 24;
/// Colours that meet within this many pixels of a line need no line of their own.
const NEAR_INK_RADIUS: usize = 2;
/// However dark a picture is, its paper is taken to be at least this bright.
const MIN_PAPER_BRIGHTNESS: usize = 64;
const NO_REGION: u32 = u32::MAX;

/// What kind of picture the lines are taken from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutlineSource {
    /// A photo or a scan of lines on paper.
    Scan,
    /// A vector drawing. Its dark colours are not ink, and a line is added wherever two colours meet.
    FlatColors,
}

/// The shares of the paper's brightness between which ink fades out.
struct InkThresholds {
    full_ink: f32,
    no_ink: f32,
}

impl OutlineSource {
    fn ink_thresholds(self) -> InkThresholds {
        match self {
            Self::Scan => InkThresholds { full_ink: 0.3, no_ink: 0.72 },
            Self::FlatColors => InkThresholds { full_ink: 0.1, no_ink: 0.4 },
        }
    }
}

/// A picture reduced to lines and regions. Pixels are indexed row by row.
pub struct Outline {
    pub width: usize,
    pub height: usize,
    /// How dark the line is at each pixel.
    pub ink: Vec<u8>,
    /// Each pixel's region. Those under a line go to the nearest, so that no white is left beside it.
    regions: Vec<u32>,
}

impl Outline {
    /// `rgba` holds four bytes for each pixel, with premultiplied alpha.
    pub fn new(rgba: &[u8], width: usize, source: OutlineSource) -> Self {
        let pixels: Vec<Rgb> = rgba.chunks_exact(4).map(over_white).collect();
        let height = pixels.len() / width;
        let gap_radius = (CLOSED_GAP_RADIUS * width.max(height) as f32 / 1000.0).ceil() as usize;
        let mut ink = find_ink(&pixels, source.ink_thresholds());

        let mut walls = vec![false; pixels.len()];
        if source == OutlineSource::FlatColors {
            walls = find_color_edges(&pixels, width);
            ink_bare_edges(&mut ink, &walls, width, gap_radius.max(2));
        }
        for (is_wall, darkness) in walls.iter_mut().zip(&ink) {
            *is_wall |= *darkness >= WALL_INK;
        }
        // Thicker walls close the small gaps that the bucket would leak through.
        let walls = dilate(walls, width, gap_radius);
        Self { width, height, ink, regions: label_regions(&walls, width) }
    }

    /// Paints the region that the pixel at `index` is in, and returns the rows that it spans.
    pub fn fill(&self, canvas: &mut [Rgb], index: usize, color: Rgb) -> Range<usize> {
        let filled_region = self.regions[index];
        let mut spanned_rows = 0..0;
        let rows = canvas.chunks_mut(self.width).zip(self.regions.chunks(self.width));
        for (row, (pixels, regions)) in rows.enumerate() {
            if !regions.contains(&filled_region) {
                continue;
            }
            for (pixel, region) in pixels.iter_mut().zip(regions) {
                if *region == filled_region {
                    *pixel = color;
                }
            }
            if spanned_rows.is_empty() {
                spanned_rows.start = row;
            }
            spanned_rows.end = row + 1;
        }
        spanned_rows
    }
}

/// How a pixel with premultiplied alpha looks on white paper.
fn over_white(rgba: &[u8]) -> Rgb {
    let transparency = 255 - rgba[3];
    [rgba[0], rgba[1], rgba[2]].map(|channel| channel.saturating_add(transparency))
}

fn brightness(pixel: &Rgb) -> usize {
    usize::from(pixel[0].max(pixel[1]).max(pixel[2]))
}

/// The brightness that the brightest quarter of the pixels reach.
fn paper_brightness(pixels: &[Rgb]) -> usize {
    let mut histogram = [0; 256];
    for pixel in pixels {
        histogram[brightness(pixel)] += 1;
    }
    let mut brighter_count = 0;
    for level in (MIN_PAPER_BRIGHTNESS..histogram.len()).rev() {
        brighter_count += histogram[level];
        if brighter_count * 4 >= pixels.len() {
            return level;
        }
    }
    MIN_PAPER_BRIGHTNESS
}

/// Only what is much darker than the paper is ink, so a scan's grey and its noise come out white.
fn find_ink(pixels: &[Rgb], thresholds: InkThresholds) -> Vec<u8> {
    let paper = paper_brightness(pixels) as f32;
    let ink_at_level = |level: u8| {
        let share_of_paper = f32::from(level) / paper;
        let darkness = (thresholds.no_ink - share_of_paper) / (thresholds.no_ink - thresholds.full_ink);
        (darkness * 255.0) as u8
    };
    let ink_by_brightness: Vec<u8> = (0..=u8::MAX).map(ink_at_level).collect();
    pixels.iter().map(|pixel| ink_by_brightness[brightness(pixel)]).collect()
}

/// Marks each pixel whose colour differs from the one to its right or the one below it.
fn find_color_edges(pixels: &[Rgb], width: usize) -> Vec<bool> {
    let differs = |index: usize, other_index: usize| {
        let Some(other) = pixels.get(other_index) else { return false };
        pixels[index].iter().zip(other).any(|(channel, other)| channel.abs_diff(*other) > COLOR_EDGE_CONTRAST)
    };
    let is_edge = |index: usize| {
        let ends_row = (index + 1).is_multiple_of(width);
        (!ends_row && differs(index, index + 1)) || differs(index, index + width)
    };
    (0..pixels.len()).map(is_edge).collect()
}

/// Draws a line along those of the `edges` that the picture has none near.
fn ink_bare_edges(ink: &mut [u8], edges: &[bool], width: usize, line_radius: usize) {
    let inked = ink.iter().map(|darkness| *darkness > 0).collect();
    let near_ink = dilate(inked, width, NEAR_INK_RADIUS);
    let bare_edges = edges.iter().zip(near_ink).map(|(is_edge, is_near_ink)| *is_edge && !is_near_ink).collect();
    let new_lines = dilate(bare_edges, width, line_radius);
    for (darkness, is_on_line) in ink.iter_mut().zip(new_lines) {
        if is_on_line {
            *darkness = u8::MAX;
        }
    }
}

/// Grows `mask` by `radius` pixels in every direction, diagonals included.
fn dilate(mut mask: Vec<bool>, width: usize, radius: usize) -> Vec<bool> {
    for _ in 0..radius {
        let before = mask.clone();
        for (row_index, row) in mask.chunks_mut(width).enumerate() {
            let rows_up_to_the_next = before.chunks(width).take(row_index + 2);
            for nearby_row in rows_up_to_the_next.skip(row_index.saturating_sub(1)) {
                merge_into(row, nearby_row);
                merge_into(&mut row[1..], nearby_row);
                merge_into(row, &nearby_row[1..]);
            }
        }
    }
    mask
}

fn merge_into(mask: &mut [bool], other: &[bool]) {
    for (is_set, is_set_in_other) in mask.iter_mut().zip(other) {
        *is_set |= is_set_in_other;
    }
}

/// Gives each pixel the number of its region, which is the index of that region's first pixel.
fn label_regions(walls: &[bool], width: usize) -> Vec<u32> {
    let pixel_count = walls.len();
    let mut regions = vec![NO_REGION; pixel_count];
    let mut pending = Vec::new();
    // The wall pixels that have been labelled and whose neighbours have not been looked at yet.
    let mut frontier = Vec::new();

    for first in 0..pixel_count {
        if walls[first] || regions[first] != NO_REGION {
            continue;
        }
        regions[first] = first as u32;
        pending.push(first);
        while let Some(index) = pending.pop() {
            for neighbour in neighbours(index, width, pixel_count) {
                if let Some(neighbour) = neighbour
                    && regions[neighbour] == NO_REGION
                {
                    regions[neighbour] = first as u32;
                    if walls[neighbour] {
                        frontier.push(neighbour);
                    } else {
                        pending.push(neighbour);
                    }
                }
            }
        }
    }
    spread_under_walls(&mut regions, frontier, width);
    regions
}

/// Grows every region under the walls at the same pace, so that neighbouring ones meet in the middle of a line.
fn spread_under_walls(regions: &mut [u32], mut frontier: Vec<usize>, width: usize) {
    while !frontier.is_empty() {
        let previous_frontier = mem::take(&mut frontier);
        for index in previous_frontier {
            for neighbour in neighbours(index, width, regions.len()) {
                if let Some(neighbour) = neighbour
                    && regions[neighbour] == NO_REGION
                {
                    regions[neighbour] = regions[index];
                    frontier.push(neighbour);
                }
            }
        }
    }
}

/// The pixels to the left, to the right, above and below, where the picture has them.
#[inline]
fn neighbours(index: usize, width: usize, pixel_count: usize) -> [Option<usize>; 4] {
    let column = index % width;
    let left = if column > 0 { Some(index - 1) } else { None };
    let right = if column + 1 < width { Some(index + 1) } else { None };
    let above = index.checked_sub(width);
    let below = if index + width < pixel_count { Some(index + width) } else { None };
    [left, right, above, below]
}
