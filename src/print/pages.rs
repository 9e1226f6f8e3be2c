//! Stacks strips on pages.

use std::mem;

use egui::{Pos2, Vec2, pos2, vec2};

use super::strip::Strip;
use super::text::TextStyle;
use crate::formula;

/// Wider than the edge that any school printer leaves blank.
pub const MARGIN: f32 = 42.0;
/// The space between the bottom of the content and the footer.
const FOOTER_GAP: f32 = 14.0;
const FOOTER_STYLE: TextStyle = TextStyle::plain(8.0);
/// What takes less of a page than this goes on the one before, which is made that much smaller.
const STRAY_SHARE: f32 = 0.1;
const MAX_FOOTER_CHARS: usize = 95;

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum PaperSize {
    #[default]
    A4,
    Letter,
}

impl PaperSize {
    /// Its size in points when upright.
    pub fn size(self) -> Vec2 {
        match self {
            Self::A4 => vec2(595.28, 841.89),
            Self::Letter => vec2(612.0, 792.0),
        }
    }
}

/// A strip in its place on a page.
pub struct PlacedStrip {
    /// The distance from the top margin.
    pub top: f32,
    pub scale: f32,
    pub strip: Strip,
}

/// A whole document, ready to be written.
pub struct PageLayout {
    pub page_size: Vec2,
    pub pages: Vec<Vec<PlacedStrip>>,
    /// How much larger than they were laid out its strips are drawn.
    zoom: f32,
}

impl PageLayout {
    pub fn new(page_size: Vec2) -> Self {
        Self::zoomed(page_size, 1.0)
    }

    pub fn zoomed(page_size: Vec2, zoom: f32) -> Self {
        Self { page_size, pages: Vec::new(), zoom }
    }

    /// The size of a page without its margins and its footer.
    pub fn content_size(&self) -> Vec2 {
        (self.page_size - vec2(2.0 * MARGIN, 2.0 * MARGIN + FOOTER_GAP)) / self.zoom
    }

    /// Starts a page and goes on to as many as it takes. Each gets `footer` and its number within the section.
    pub fn add_section(&mut self, footer: &str, strips: Vec<Strip>) {
        self.add_section_with_header(footer, &Strip::default(), strips);
    }

    /// The same as [`Self::add_section`], with `header` at the top of each page after the first.
    pub fn add_section_with_header(&mut self, footer: &str, header: &Strip, strips: Vec<Strip>) {
        let content_size = self.content_size();
        let groups = join_kept_strips(strips, content_size.y / 2.0);
        let pages = absorb_stray_pages(paginate(groups, header, content_size.y), content_size.y);
        let page_count = pages.len();
        for (index, mut page) in pages.into_iter().enumerate() {
            let page_number = format!("{}/{page_count}", index + 1);
            rescale(&mut page, self.zoom);
            let strip = footer_strip(footer, &page_number, content_size.x * self.zoom);
            page.push(PlacedStrip { top: content_size.y * self.zoom + FOOTER_GAP, scale: 1.0, strip });
            self.pages.push(page);
        }
    }
}

/// Joins each strip that must stay with the next one to it. A group takes no more once it is `max_height` tall.
fn join_kept_strips(strips: Vec<Strip>, max_height: f32) -> Vec<Strip> {
    let strip_count = strips.len();
    let mut groups = Vec::new();
    let mut group = Strip::default();
    for (index, strip) in strips.into_iter().enumerate() {
        group.append(strip);
        let has_next = index + 1 < strip_count;
        let takes_next = group.keep_with_next && has_next && group.height < max_height;
        if !takes_next {
            group.graphics.shrink_to_fit();
            groups.push(group);
            group = Strip::default();
        }
    }
    groups
}

fn paginate(strips: Vec<Strip>, header: &Strip, page_height: f32) -> Vec<Vec<PlacedStrip>> {
    let mut pages = Vec::new();
    let mut page = Vec::new();
    let mut used_height = 0.0;
    for strip in strips {
        let is_page_blank = used_height == 0.0;
        if !is_page_blank && used_height + strip.height > page_height {
            pages.push(mem::take(&mut page));
            page.push(PlacedStrip { top: 0.0, scale: 1.0, strip: header.clone() });
            used_height = header.height;
        }
        // What is taller than a page is made smaller rather than split.
        let scale = ((page_height - used_height) / strip.height.max(1.0)).min(1.0);
        let top = used_height;
        used_height += strip.height * scale;
        page.push(PlacedStrip { top, scale, strip });
    }
    pages.push(page);
    pages
}

fn absorb_stray_pages(pages: Vec<Vec<PlacedStrip>>, page_height: f32) -> Vec<Vec<PlacedStrip>> {
    let mut kept: Vec<Vec<PlacedStrip>> = Vec::new();
    for page in pages {
        let is_stray = used_height(&page) < STRAY_SHARE * page_height;
        let Some(previous) = kept.last_mut().filter(|_| is_stray) else {
            kept.push(page);
            continue;
        };
        // The first strip of a later page is the header that each one repeats.
        for placed in page.into_iter().skip(1) {
            let top = used_height(previous);
            previous.push(PlacedStrip { top, ..placed });
        }
        let scale = (page_height / used_height(previous)).min(1.0);
        rescale(previous, scale);
    }
    kept
}

fn used_height(page: &[PlacedStrip]) -> f32 {
    page.last().map_or(0.0, |last| last.top + last.strip.height * last.scale)
}

fn rescale(page: &mut [PlacedStrip], scale: f32) {
    for placed in page {
        placed.top *= scale;
        placed.scale *= scale;
    }
}

fn footer_strip(footer: &str, page_number: &str, width: f32) -> Strip {
    let mut strip = Strip::default();
    strip.draw_text(Pos2::ZERO, &formula::excerpt(footer, MAX_FOOTER_CHARS), FOOTER_STYLE);
    strip.draw_right_aligned_text(pos2(width, 0.0), page_number, FOOTER_STYLE);
    strip
}
