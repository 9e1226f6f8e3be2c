//! Draws a poster on the desktop, without the GPU.

use std::io::{self, Cursor};

use image::{ImageFormat, RgbaImage};
use resvg::tiny_skia::{FilterQuality, Pixmap, PixmapPaint, PixmapRef, Transform};
use resvg::usvg::Tree;
use unicode_segmentation::UnicodeSegmentation;

use super::markup::{self, BASELINE_DROP, MAX_LINE_CHARACTERS, MIN_TEXT_SCALE};
use super::{Area, Poster, PosterShape, PosterText};
use crate::base::{Message, text};
use crate::media::picture::{bad_picture, openmoji, svg};
use crate::media::{Blob, picture};

/// In ems.
const EMOJI_SIDE: f32 = 1.4;
/// In ems. It stands in for the spaces around an emoji, which SVG trims from the words beside it.
const EMOJI_MARGIN: f32 = 0.1;
/// Characters before this one are left to the font, although OpenMoji draws some of them, such as digits.
const FIRST_PICTOGRAPH: char = '\u{2300}';
impl Poster {
    /// The poster as a PNG file, which is drawn only when it is read.
    pub fn into_blob(self) -> Blob {
        Blob::new(move |consume| {
            let png = self.to_png().map_err(io::Error::other)?;
            consume(&mut png.as_slice())
        })
    }

    fn to_png(&self) -> Result<Vec<u8>, Message> {
        let [width, height] = self.size;
        let mut canvas = Canvas { pixmap: Pixmap::new(width, height).ok_or_else(bad_picture)? };
        for (area, shape) in &self.shapes {
            canvas.draw_shape(*area, shape)?;
        }
        let image = RgbaImage::from_raw(width, height, canvas.pixmap.take()).ok_or_else(bad_picture)?;
        let mut png = Cursor::new(Vec::new());
        image.write_to(&mut png, ImageFormat::Png).map_err(|_| bad_picture())?;
        Ok(png.into_inner())
    }
}

/// A stretch of a line that is drawn in one go, and its width before the line shrinks.
struct TextRun {
    content: RunContent,
    width: f32,
}

enum RunContent {
    Words(Box<Tree>),
    /// The SVG of one emoji.
    Emoji(Vec<u8>),
}

/// The pixels of a poster while it is drawn.
struct Canvas {
    pixmap: Pixmap,
}

impl Canvas {
    fn draw_shape(&mut self, area: Area, shape: &PosterShape) -> Result<(), Message> {
        match shape {
            PosterShape::Panel(color, radius) => self.draw_markup(&markup::panel(area, *color, *radius)),
            PosterShape::Glow(color) => self.draw_markup(&markup::glow(area, *color, 0)),
            PosterShape::Polygon(color, corners) => self.draw_markup(&markup::polygon(area, *color, corners)),
            PosterShape::Text(line) => self.draw_line(area, line),
            PosterShape::Picture(blob) => self.draw_picture(area, &blob.bytes()?),
        }
    }

    fn draw_markup(&mut self, markup: &str) -> Result<(), Message> {
        let tree = self.parse_markup(markup)?;
        resvg::render(&tree, Transform::identity(), &mut self.pixmap.as_mut());
        Ok(())
    }

    /// Parses SVG elements as a drawing of the canvas's size.
    fn parse_markup(&self, markup: &str) -> Result<Tree, Message> {
        let width = self.pixmap.width();
        let height = self.pixmap.height();
        let document =
            format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{markup}</svg>"#);
        svg::parse(document.as_bytes())
    }

    /// Draws a picture in the middle of a square area.
    fn draw_picture(&mut self, [left, top, side, _]: Area, bytes: &[u8]) -> Result<(), Message> {
        let pixels = picture::render(bytes, side.max(1.0) as u32)?;
        let width = pixels.width() as f32;
        let height = pixels.height() as f32;
        let scale = side / width.max(height);
        let x = (left + (side - width * scale) / 2.0).round();
        let y = (top + (side - height * scale) / 2.0).round();
        let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
        if let Some(source) = PixmapRef::from_bytes(&pixels, pixels.width(), pixels.height()) {
            self.pixmap.draw_pixmap(0, 0, source, &paint, scale_and_move(scale, x, y), None);
        }
        Ok(())
    }

    fn draw_line(&mut self, [left, top, area_width, area_height]: Area, line: &PosterText) -> Result<(), Message> {
        let runs = self.runs_that_fit(line, area_width)?;
        let text_width = total_width(&runs);
        let scale = (area_width / text_width.max(1.0)).min(1.0);
        let middle = top + area_height / 2.0;
        let mut x = if line.centred { left + (area_width - text_width * scale) / 2.0 } else { left };
        for run in runs {
            match run.content {
                RunContent::Words(tree) => {
                    let baseline = middle + BASELINE_DROP * line.size * scale;
                    resvg::render(&tree, scale_and_move(scale, x, baseline), &mut self.pixmap.as_mut());
                }
                RunContent::Emoji(drawing) => {
                    let side = EMOJI_SIDE * line.size * scale;
                    let margin = EMOJI_MARGIN * line.size * scale;
                    self.draw_picture([x + margin, middle - side / 2.0, side, side], &drawing)?;
                }
            }
            x += run.width * scale;
        }
        Ok(())
    }

    /// Lays out as much of the line as fits in `max_width` when it has shrunk all that it may.
    fn runs_that_fit(&self, line: &PosterText, max_width: f32) -> Result<Vec<TextRun>, Message> {
        let mut length = line.text.chars().count().min(MAX_LINE_CHARACTERS);
        loop {
            let runs = self.split_into_runs(&text::excerpt(&line.text, length), line)?;
            let shrunk_width = total_width(&runs) * MIN_TEXT_SCALE;
            if shrunk_width <= max_width || length == 0 {
                return Ok(runs);
            }
            let estimate = (length as f32 * max_width / shrunk_width) as usize;
            length = estimate.min(length - 1);
        }
    }

    /// Splits `text` at its emoji, and measures each part in the style of `line`.
    fn split_into_runs(&self, text: &str, line: &PosterText) -> Result<Vec<TextRun>, Message> {
        let mut runs = Vec::new();
        let mut words_start = 0;
        for (offset, cluster) in text.grapheme_indices(true) {
            let Some(drawing) = emoji_drawing(cluster) else { continue };
            if words_start < offset {
                runs.push(self.words_run(&text[words_start..offset], line)?);
            }
            let width = (EMOJI_SIDE + 2.0 * EMOJI_MARGIN) * line.size;
            runs.push(TextRun { content: RunContent::Emoji(drawing), width });
            words_start = offset + cluster.len();
        }
        if words_start < text.len() {
            runs.push(self.words_run(&text[words_start..], line)?);
        }
        Ok(runs)
    }

    fn words_run(&self, words: &str, line: &PosterText) -> Result<TextRun, Message> {
        let tree = self.parse_markup(&markup::text(words, line))?;
        let width = tree.root().abs_bounding_box().map_or(0.0, |bounds| bounds.right());
        Ok(TextRun { content: RunContent::Words(Box::new(tree)), width })
    }
}

fn total_width(runs: &[TextRun]) -> f32 {
    runs.iter().map(|run| run.width).sum()
}

fn emoji_drawing(cluster: &str) -> Option<Vec<u8>> {
    let is_letter = cluster.chars().all(|character| character < FIRST_PICTOGRAPH);
    if is_letter { None } else { openmoji::svg(cluster) }
}

fn scale_and_move(scale: f32, x: f32, y: f32) -> Transform {
    Transform::from_row(scale, 0.0, 0.0, scale, x, y)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The leftmost and the rightmost column with ink, when `text` is centred in the area from 100 to 300.
    fn inked_columns(text: &str) -> Option<(u32, u32)> {
        let line = PosterText { text: text.into(), size: 40.0, bold: true, color: [255; 3], centred: true };
        let poster = Poster { size: [400, 80], shapes: vec![([100.0, 0.0, 200.0, 80.0], PosterShape::Text(line))] };
        let image = image::load_from_memory(&poster.to_png().unwrap()).unwrap().into_rgba8();
        let inked_pixels = image.enumerate_pixels().filter(|(.., pixel)| pixel[3] > 64);
        let columns: Vec<u32> = inked_pixels.map(|(x, ..)| x).collect();
        Some((*columns.iter().min()?, *columns.iter().max()?))
    }

    #[test]
    fn any_text_is_drawn_as_text_and_stays_in_its_box() {
        for text in [
            "Ñandú",
            "a 🦊 b",
            "</text><rect width='400' height='80'/>",
            "&amp; \0\u{ffff}]]>",
            &"muy largo ".repeat(500),
        ] {
            let (left, right) = inked_columns(text).unwrap();
            assert!(left >= 99, "{text} starts at {left}");
            assert!(right <= 301, "{text} ends at {right}");
            assert!((left + right).abs_diff(400) < 16, "{text} is off centre, from {left} to {right}");
        }
        assert_eq!(inked_columns(" "), None);
    }
}
