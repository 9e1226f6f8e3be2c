//! Writes pages as a PDF, with real text and its fonts.

use std::collections::{BTreeSet, HashMap};

use egui::{Pos2, Rect, Vec2, vec2};
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, RgbaImage};
use krilla::color::luma;
use krilla::geom::{PathBuilder, Point, Size, Transform};
use krilla::image::Image;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};

use super::pages::{MARGIN, Pages};
use super::piece::{Mark, Pen, THIN, area};
use super::text::{EMOJI_SIDE, FACES, Ink, Run};
use crate::base::{Lang, Message, Progress, msg};
use crate::media::picture::{self, openmoji};
use crate::media::{Blob, Format};

/// About 220 dots to the inch.
const PIXELS_PER_POINT: f32 = 3.0;

pub struct Printed {
    pub pdf: Vec<u8>,
    /// What is not in it, and why.
    pub notes: Vec<Message>,
}

struct Press {
    fonts: [Font; 3],
    /// By blob and by side in pixels, so that a picture is stored once however often it shows.
    pictures: HashMap<(u64, u32), Image>,
    emoji: HashMap<String, Blob>,
    missing: BTreeSet<String>,
}

pub fn write(title: &str, pages: Pages, progress: &Progress) -> Result<Printed, Message> {
    let failed = || msg!("print-unwritable");
    let fonts = FACES.map(|bytes| Font::new(bytes.into(), 0).expect("the built-in fonts parse"));
    let mut press = Press { fonts, pictures: HashMap::new(), emoji: HashMap::new(), missing: BTreeSet::new() };
    let (mut document, total) = (krilla::Document::new(), pages.pages.len());
    let metadata = Metadata::new().title(title.to_owned()).creator("Ludoteca".into());
    document.set_metadata(metadata.language(Lang::current().code().into()));
    for (index, pieces) in pages.pages.into_iter().enumerate() {
        progress.report(index, total)?;
        let mut page = document.start_page_with(PageSettings::from_wh(pages.size.x, pages.size.y).ok_or_else(failed)?);
        let mut surface = page.surface();
        for (top, scale, piece) in pieces {
            for (down, mark) in piece.marks {
                surface.push_transform(&Transform::from_row(
                    scale,
                    0.0,
                    0.0,
                    scale,
                    MARGIN,
                    MARGIN + top + down * scale,
                ));
                let drawn = press.draw(&mut surface, mark);
                surface.pop();
                drawn?;
            }
        }
    }
    let missing: String = press.missing.into_iter().take(20).collect();
    let notes = Vec::from_iter((!missing.is_empty()).then(|| msg!("print-missing-letters", letters = missing)));
    Ok(Printed { pdf: document.finish().map_err(|_| failed())?, notes })
}

impl Press {
    fn draw(&mut self, surface: &mut Surface<'_>, mark: Mark) -> Result<(), Message> {
        match mark {
            Mark::Text(at, run) => return self.text(surface, at, run),
            Mark::Path(points, pen) => path(surface, &points, pen),
            Mark::Picture(rect, blob) => place(surface, rect, self.picture(&blob, rect)?),
            Mark::Ink(rect, width, ink) => {
                let pixels = ink.iter().flat_map(|ink| [!ink, !ink, !ink, 255]).collect();
                place(surface, rect, Image::from_rgba8(pixels, width as u32, (ink.len() / width) as u32));
            }
        }
        Ok(())
    }

    fn text(&mut self, surface: &mut Surface<'_>, at: Pos2, run: Run) -> Result<(), Message> {
        let size = run.style.size;
        match run.ink {
            Ink::Face(face) => {
                let glyph = |glyph: super::text::Glyph| {
                    let [across, up] = glyph.offset;
                    KrillaGlyph::new(GlyphId::new(glyph.id), glyph.advance, across, up, 0.0, glyph.source, None)
                };
                let glyphs: Vec<_> = run.glyphs.into_iter().map(glyph).collect();
                let slant = if run.style.italic { -0.18 } else { 0.0 };
                surface.set_stroke(None);
                surface.set_fill(Some(Fill::default()));
                surface.push_transform(&Transform::from_row(1.0, 0.0, slant, 1.0, at.x, at.y));
                surface.draw_glyphs(
                    Point::from_xy(0.0, 0.0),
                    &glyphs,
                    self.fonts[face].clone(),
                    &run.text,
                    size,
                    false,
                );
                surface.pop();
            }
            Ink::Emoji => {
                let drawing = |emoji: &String| Blob::of_bytes(openmoji::svg(emoji).unwrap_or_default());
                let blob = self.emoji.entry(run.text).or_insert_with_key(drawing).clone();
                let rect = Rect::from_min_size(at - vec2(0.0, size), Vec2::splat(size * EMOJI_SIDE));
                place(surface, rect, self.picture(&blob, rect)?);
            }
            Ink::Missing => {
                let rect = area(at.x + size * 0.1, at.y - size * 0.7, size * 0.6, size * 0.7);
                let corners =
                    [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom(), rect.left_top()];
                path(surface, &corners, THIN);
                self.missing.insert(run.text);
            }
        }
        Ok(())
    }

    fn picture(&mut self, blob: &Blob, rect: Rect) -> Result<Image, Message> {
        let side = ((rect.size().max_elem() * PIXELS_PER_POINT) as u32).next_multiple_of(128).clamp(128, 1664);
        if let Some(image) = self.pictures.get(&(blob.serial(), side)) {
            return Ok(image.clone());
        }
        let bytes = blob.bytes()?;
        let pixels = on_white(picture::render(&bytes, side)?);
        let image = if Format::sniff(&bytes).is_some_and(|format| format.mime == "image/jpeg") {
            let mut jpeg = Vec::new();
            let encoded =
                JpegEncoder::new_with_quality(&mut jpeg, 88).encode_image(&DynamicImage::from(pixels).into_rgb8());
            encoded.ok().and_then(|()| Image::from_jpeg(jpeg.into(), true).ok()).ok_or(msg!("media-bad-picture"))?
        } else {
            let (width, height) = pixels.dimensions();
            Image::from_rgba8(pixels.into_raw(), width, height)
        };
        self.pictures.insert((blob.serial(), side), image.clone());
        Ok(image)
    }
}

/// Old printers draw transparency as black.
fn on_white(mut premultiplied: RgbaImage) -> RgbaImage {
    for pixel in premultiplied.chunks_exact_mut(4) {
        let paper = 255 - pixel[3];
        pixel.iter_mut().for_each(|value| *value = value.saturating_add(paper));
    }
    premultiplied
}

fn place(surface: &mut Surface<'_>, rect: Rect, image: Image) {
    let own = vec2(image.size().0 as f32, image.size().1 as f32);
    let fitted = Rect::from_center_size(rect.center(), own * (rect.size() / own).min_elem());
    if let Some(size) = Size::from_wh(fitted.width(), fitted.height()) {
        surface.push_transform(&Transform::from_translate(fitted.left(), fitted.top()));
        surface.draw_image(image, size);
        surface.pop();
    }
}

fn path(surface: &mut Surface<'_>, points: &[Pos2], pen: Pen) {
    let mut builder = PathBuilder::new();
    for (index, point) in points.iter().enumerate() {
        if index == 0 { builder.move_to(point.x, point.y) } else { builder.line_to(point.x, point.y) }
    }
    let stroke = |width, dashes: Option<[f32; 2]>| Stroke {
        width,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        dash: dashes.map(|dashes| StrokeDash { array: dashes.into(), offset: 0.0 }),
        ..Stroke::default()
    };
    let (stroke, fill) = match pen {
        Pen::Solid(width) => (Some(stroke(width, None)), None),
        Pen::Dashed => (Some(stroke(0.5, Some([4.0, 4.0]))), None),
        Pen::Dotted(size) => (Some(stroke(size, Some([0.01, size * 2.2]))), None),
        Pen::Fill(lightness) => (None, Some(Fill { paint: luma::Color::new(lightness).into(), ..Fill::default() })),
    };
    surface.set_stroke(stroke);
    surface.set_fill(fill);
    builder.finish().inspect(|path| surface.draw_path(path));
}
