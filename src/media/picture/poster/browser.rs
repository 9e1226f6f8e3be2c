//! Writes a poster as SVG, which the page has the browser turn into a PNG.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::markup::{self, BASELINE_DROP, MAX_LINE_CHARACTERS, MIN_TEXT_SCALE};
use super::{Area, Poster, PosterShape, PosterText};
use crate::base::{page, text};
use crate::media::{Blob, Format};

impl Poster {
    pub fn into_blob(self) -> Blob {
        let [width, height] = self.size;
        let mut svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="sans-serif">"#
        );
        for (number, (area, shape)) in self.shapes.iter().enumerate() {
            svg += &match shape {
                PosterShape::Panel(color, radius) => markup::panel(*area, *color, *radius),
                PosterShape::Glow(color) => markup::glow(*area, *color, number),
                PosterShape::Polygon(color, corners) => markup::polygon(*area, *color, corners),
                PosterShape::Text(line) => line_markup(*area, line),
                PosterShape::Picture(file) => picture_markup(*area, file).unwrap_or_default(),
            };
        }
        Blob::of_bytes(svg + "</svg>")
    }
}

fn line_markup([left, top, width, height]: Area, line: &PosterText) -> String {
    let width_of = |words: &str| page::text_width(words, line.size, line.bold);
    let mut excerpts = (0..=MAX_LINE_CHARACTERS).rev().map(|length| text::excerpt(&line.text, length));
    let words = excerpts.find(|words| width_of(words) * MIN_TEXT_SCALE <= width).unwrap_or_default();
    let scale = (width / width_of(&words).max(1.0)).min(1.0);
    let x = if line.centred { left + (width - width_of(&words) * scale) / 2.0 } else { left };
    let y = top + height / 2.0 + BASELINE_DROP * line.size * scale;
    format!(r#"<g transform="translate({x} {y}) scale({scale})">{}</g>"#, markup::text(&words, line))
}

fn picture_markup(area: Area, file: &Blob) -> Option<String> {
    let bytes = file.bytes().ok()?;
    let mime = Format::sniff(&bytes)?.mime;
    let bounds = markup::bounds_attributes(area);
    Some(format!(r#"<image {bounds} href="data:{mime};base64,{}"/>"#, BASE64_STANDARD.encode(bytes)))
}
