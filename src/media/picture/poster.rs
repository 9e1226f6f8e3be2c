//! A picture to be saved, made of panels, lines of text and pictures. It is drawn without the GPU,
//! at a size that has nothing to do with the window's.

use std::io::Cursor;

use image::{ImageFormat, RgbaImage};
use resvg::tiny_skia::{Pixmap, PixmapPaint, PixmapRef, Transform};
use unicode_segmentation::UnicodeSegmentation;

use super::{openmoji, svg};
use crate::base::{Message, msg, text};
use crate::media::{Blob, picture};

/// How far a line may shrink to fit its box before it is cut short.
const LEAST_SCALE: f32 = 0.6;
/// In ems. The margin stands in for the spaces around a drawing, which a run of words loses.
const EMOJI_SIDE: f32 = 1.4;
const EMOJI_MARGIN: f32 = 0.1;

/// Left, top, width and height, in pixels.
pub type Area = [f32; 4];
pub type Rgb = [u8; 3];

#[derive(Clone)]
pub struct Line {
    pub text: String,
    pub size: f32,
    pub bold: bool,
    pub color: Rgb,
    pub centred: bool,
}

#[derive(Clone)]
pub enum Shape {
    /// With its corners' radius.
    Panel(Rgb, f32),
    /// A light that fades towards the edge of its area.
    Glow(Rgb),
    /// With its corners, as fractions of its area.
    Polygon(Rgb, &'static [(f32, f32)]),
    Line(Line),
    Picture(Blob),
}

#[derive(Clone)]
pub struct Poster {
    pub size: [u32; 2],
    pub shapes: Vec<(Area, Shape)>,
}

/// A stretch of a line.
enum Run {
    Words(Box<resvg::usvg::Tree>),
    Emoji(Vec<u8>),
}

impl Poster {
    /// The poster as a file, which is drawn only when it is read.
    pub fn into_blob(self) -> Blob {
        Blob::new(move |consume| consume(&mut &self.to_png().map_err(std::io::Error::other)?[..]))
    }

    fn to_png(&self) -> Result<Vec<u8>, Message> {
        let failed = || msg!("media-bad-picture");
        let mut canvas = Pixmap::new(self.size[0], self.size[1]).ok_or_else(failed)?;
        for (area, shape) in &self.shapes {
            let [x, y, width, height] = *area;
            let place = format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#);
            let markup = match shape {
                Shape::Panel(color, radius) => format!(r#"<rect {place} rx="{radius}" fill="{}"/>"#, css(*color)),
                Shape::Glow(color) => format!(
                    r#"<radialGradient id="g"><stop stop-color="{0}" stop-opacity=".4"/>
                    <stop offset="1" stop-color="{0}" stop-opacity="0"/></radialGradient><rect {place} fill="url(#g)"/>"#,
                    css(*color)
                ),
                Shape::Polygon(color, corners) => {
                    let points: String = corners
                        .iter()
                        .map(|(across, down)| format!("{},{} ", x + across * width, y + down * height))
                        .collect();
                    format!(
                        r#"<polygon points="{points}" fill="{}" stroke="white" stroke-opacity=".5" stroke-width="3"/>"#,
                        css(*color)
                    )
                }
                Shape::Line(line) => {
                    self.write(&mut canvas, *area, line)?;
                    continue;
                }
                Shape::Picture(blob) => {
                    paste(&mut canvas, *area, &blob.bytes()?)?;
                    continue;
                }
            };
            resvg::render(&self.parse(&markup)?, Transform::identity(), &mut canvas.as_mut());
        }
        let mut png = Cursor::new(Vec::new());
        let image = RgbaImage::from_raw(self.size[0], self.size[1], canvas.take()).ok_or_else(failed)?;
        image.write_to(&mut png, ImageFormat::Png).map_err(|_| failed())?;
        Ok(png.into_inner())
    }

    fn parse(&self, markup: &str) -> Result<resvg::usvg::Tree, Message> {
        let [width, height] = self.size;
        svg::parse(
            format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{markup}</svg>"#)
                .as_bytes(),
        )
    }

    /// Each run of `words` with its width.
    fn runs(&self, words: &str, line: &Line) -> Result<Vec<(Run, f32)>, Message> {
        let is_letter = |cluster: &str| cluster.chars().all(|c| c < '\u{2300}');
        let clusters: Vec<_> = words
            .graphemes(true)
            .map(|own| (own, Some(own).filter(|own| !is_letter(own)).and_then(openmoji::svg)))
            .collect();
        let run = |clusters: &[(&str, Option<Vec<u8>>)]| {
            if let Some(drawing) = &clusters[0].1 {
                return Ok((Run::Emoji(drawing.clone()), (EMOJI_SIDE + 2.0 * EMOJI_MARGIN) * line.size));
            }
            // Every character goes by its number, so that none is taken for markup.
            let letters = clusters
                .iter()
                .flat_map(|(cluster, _)| cluster.chars())
                .filter(|c| !matches!(c, '\u{fffe}' | '\u{ffff}'));
            let escaped: String = letters.map(|c| format!("&#{};", u32::from(c))).collect();
            let (size, weight, fill) = (line.size, if line.bold { 800 } else { 400 }, css(line.color));
            let tree = self
                .parse(&format!(r#"<text font-size="{size}" font-weight="{weight}" fill="{fill}">{escaped}</text>"#))?;
            let width = tree.root().abs_bounding_box().map_or(0.0, |bounds| bounds.right());
            Ok((Run::Words(Box::new(tree)), width))
        };
        clusters.chunk_by(|a, b| a.1.is_none() && b.1.is_none()).map(run).collect()
    }

    fn write(&self, canvas: &mut Pixmap, [left, top, room, height]: Area, line: &Line) -> Result<(), Message> {
        let mut length = line.text.chars().count().min(200);
        let (runs, width) = loop {
            let runs = self.runs(&text::excerpt(&line.text, length), line)?;
            let width: f32 = runs.iter().map(|(_, width)| width).sum();
            if width * LEAST_SCALE <= room || length == 0 {
                break (runs, width);
            }
            length = (length - 1).min((length as f32 * room / (width * LEAST_SCALE)) as usize);
        };
        let scale = (room / width.max(1.0)).min(1.0);
        let (mut x, middle) =
            (if line.centred { left + (room - width * scale) / 2.0 } else { left }, top + height / 2.0);
        for (run, width) in runs {
            match run {
                Run::Words(tree) => {
                    let baseline = middle + 0.35 * line.size * scale;
                    resvg::render(
                        &tree,
                        Transform::from_row(scale, 0.0, 0.0, scale, x, baseline),
                        &mut canvas.as_mut(),
                    );
                }
                Run::Emoji(drawing) => {
                    let [side, margin] = [EMOJI_SIDE, EMOJI_MARGIN].map(|ems| ems * line.size * scale);
                    paste(canvas, [x + margin, middle - side / 2.0, side, side], &drawing)?;
                }
            }
            x += width * scale;
        }
        Ok(())
    }
}

/// Draws a picture in the middle of a square area.
fn paste(canvas: &mut Pixmap, [x, y, side, _]: Area, bytes: &[u8]) -> Result<(), Message> {
    let pixels = picture::render(bytes, side.max(1.0) as u32)?;
    let (width, height) = (pixels.width() as f32, pixels.height() as f32);
    let scale = side / width.max(height);
    let transform = Transform::from_row(
        scale,
        0.0,
        0.0,
        scale,
        (x + (side - width * scale) / 2.0).round(),
        (y + (side - height * scale) / 2.0).round(),
    );
    let paint = PixmapPaint { quality: resvg::tiny_skia::FilterQuality::Bilinear, ..PixmapPaint::default() };
    PixmapRef::from_bytes(&pixels, pixels.width(), pixels.height())
        .into_iter()
        .for_each(|picture| canvas.draw_pixmap(0, 0, picture, &paint, transform, None));
    Ok(())
}

fn css([red, green, blue]: Rgb) -> String {
    format!("rgb({red},{green},{blue})")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The leftmost and the rightmost column with ink, of a line in the box from 100 to 300.
    fn extent(text: &str) -> Option<(u32, u32)> {
        let line = Line { text: text.into(), size: 40.0, bold: true, color: [255; 3], centred: true };
        let png =
            Poster { size: [400, 80], shapes: vec![([100.0, 0.0, 200.0, 80.0], Shape::Line(line))] }.to_png().unwrap();
        let image = image::load_from_memory(&png).unwrap().into_rgba8();
        let inked = || image.enumerate_pixels().filter(|(.., pixel)| pixel[3] > 64).map(|(x, ..)| x);
        inked().min().zip(inked().max())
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
            let (left, right) = extent(text).unwrap();
            assert!(left >= 99 && right <= 301 && (left + right).abs_diff(400) < 16, "{text}: {left} {right}");
        }
        assert_eq!(extent(" "), None);
    }
}
