//! Writes pages as a PDF, with real text and its fonts.

use std::collections::{BTreeSet, HashMap};
use std::io;

use egui::{Pos2, Rect, Vec2, vec2};
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, RgbaImage};
use krilla::Document;
use krilla::color::luma;
use krilla::geom::{PathBuilder, Point, Size, Transform};
use krilla::image::Image;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use resvg::tiny_skia::{self, PathSegment};

use super::pages::{MARGIN, PageLayout, PlacedStrip};
use super::shaping::{BuiltInFont, EMOJI_SIDE, GlyphSource, ShapedGlyph, UnshapedRun};
use super::strip::{Graphic, Pen, outline_of, rect_at};
use super::text::TextStyle;
use crate::base::{Lang, Message, Progress, msg};
use crate::media::formula::FormulaDrawing;
use crate::media::picture::{self, openmoji};
use crate::media::{Blob, Format};

/// About 220 dots to the inch.
const PIXELS_PER_POINT: f32 = 3.0;
/// Pictures are rendered at multiples of this size, so that uses of about the same size share one image.
const IMAGE_SIDE_STEP: u32 = 128;
const MAX_IMAGE_SIDE: u32 = 1664;
const JPEG_QUALITY: u8 = 88;
/// There is no italic font, so upright letters are slanted by this much.
const ITALIC_SKEW: f32 = -0.18;
const EM_SPACE: &str = "\u{2003}";
const MAX_REPORTED_LETTERS: usize = 20;

/// A finished document.
pub struct PrintedPdf {
    pub bytes: Vec<u8>,
    /// What is not in it, and why.
    pub notes: Vec<Message>,
}

/// Writes a document that has been laid out whole.
pub fn write(title: &str, mut layout: PageLayout, progress: &Progress) -> Result<PrintedPdf, Message> {
    let mut writer = PdfWriter::new(title);
    let page_count = layout.pages.len();
    writer.take_pages(&mut layout, |page| progress.report(page, page_count))?;
    writer.finish()
}

/// A document that is written a section at a time, since a page takes far more memory laid out than written.
pub struct PdfWriter {
    document: Document,
    painter: PdfPainter,
}

impl PdfWriter {
    pub fn new(title: &str) -> Self {
        let mut document = Document::new();
        let metadata = Metadata::new().title(title.to_owned()).creator("Ludoteca".into());
        document.set_metadata(metadata.language(Lang::current().code().into()));
        Self { document, painter: PdfPainter::new() }
    }

    /// Pictures are then in shades of grey, as a photocopier will print them.
    pub fn use_grey_pictures(&mut self) {
        self.painter.has_grey_pictures = true;
    }

    /// Moves the pages of `layout` into the document. `before_page` is given each one's index, and may stop it.
    pub fn take_pages(
        &mut self,
        layout: &mut PageLayout,
        before_page: impl Fn(usize) -> io::Result<()>,
    ) -> Result<(), Message> {
        let size = layout.page_size;
        for (index, strips) in layout.pages.drain(..).enumerate() {
            before_page(index)?;
            let settings = PageSettings::from_wh(size.x, size.y).ok_or_else(|| msg!("print-unwritable"))?;
            let mut page = self.document.start_page_with(settings);
            let mut surface = page.surface();
            for strip in strips {
                self.painter.draw_strip(&mut surface, strip)?;
            }
        }
        Ok(())
    }

    pub fn finish(self) -> Result<PrintedPdf, Message> {
        let bytes = self.document.finish().map_err(|_| msg!("print-unwritable"))?;
        Ok(PrintedPdf { bytes, notes: self.painter.into_notes() })
    }
}

/// Draws on the pages of one document, and holds what they share.
struct PdfPainter {
    /// In the order of [`BuiltInFont::ALL`].
    fonts: [Font; 3],
    /// Kept so that a picture is stored once however often it shows.
    images: HashMap<ImageKey, Image>,
    /// Kept so that each emoji has one blob, and therefore one key in `images`.
    emoji_blobs: HashMap<String, Blob>,
    missing_letters: BTreeSet<String>,
    has_grey_pictures: bool,
}

#[derive(PartialEq, Eq, Hash)]
struct ImageKey {
    blob_serial: u64,
    side_in_pixels: u32,
}

impl PdfPainter {
    fn new() -> Self {
        let load = |font: BuiltInFont| Font::new(font.bytes().into(), 0).expect("the built-in fonts parse");
        Self {
            fonts: BuiltInFont::ALL.map(load),
            images: HashMap::new(),
            emoji_blobs: HashMap::new(),
            missing_letters: BTreeSet::new(),
            has_grey_pictures: false,
        }
    }

    fn into_notes(self) -> Vec<Message> {
        let letters: String = self.missing_letters.into_iter().take(MAX_REPORTED_LETTERS).collect();
        if letters.is_empty() { Vec::new() } else { vec![msg!("print-missing-letters", letters = letters)] }
    }

    fn draw_strip(&mut self, surface: &mut Surface<'_>, placed_strip: PlacedStrip) -> Result<(), Message> {
        let PlacedStrip { top, scale, strip } = placed_strip;
        for placed in strip.graphics {
            let y = MARGIN + top + placed.y_offset * scale;
            let x = MARGIN + placed.x_offset * scale;
            surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, x, y));
            // An error is returned only after the pop, since a surface must not be dropped with a transform pushed.
            let result = self.draw_graphic(surface, placed.graphic);
            surface.pop();
            result?;
        }
        Ok(())
    }

    fn draw_graphic(&mut self, surface: &mut Surface<'_>, graphic: Graphic) -> Result<(), Message> {
        match graphic {
            Graphic::Text(baseline, run) => match run.source {
                GlyphSource::Font(font) => self.draw_glyphs(surface, baseline, run, font),
                GlyphSource::Emoji => self.draw_emoji(surface, baseline, run)?,
                GlyphSource::Missing => self.draw_missing_letter(surface, baseline, run),
            },
            Graphic::Formula(baseline, drawing, size) => {
                self.write_text_behind_formula(surface, baseline, &drawing, size);
                draw_formula(surface, baseline, &drawing, size);
            }
            Graphic::Path(points, pen) => draw_path(surface, &points, pen),
            Graphic::Picture(rect, blob) => self.draw_picture(surface, rect, &blob)?,
            Graphic::Bitmap { rect, width, darkness } => draw_image(surface, rect, grey_image(width, &darkness)),
        }
        Ok(())
    }

    fn draw_glyphs(&self, surface: &mut Surface<'_>, baseline: Pos2, run: UnshapedRun, font: BuiltInFont) {
        let glyphs: Vec<_> = run.glyphs().into_iter().map(krilla_glyph).collect();
        let font = self.fonts[font as usize].clone();
        let skew = if run.style.italic { ITALIC_SKEW } else { 0.0 };
        let as_outlines = false;
        surface.set_stroke(None);
        surface.set_fill(Some(Fill::default()));
        surface.push_transform(&Transform::from_row(1.0, 0.0, skew, 1.0, baseline.x, baseline.y));
        surface.draw_glyphs(Point::from_xy(0.0, 0.0), &glyphs, font, &run.text, run.style.size, as_outlines);
        surface.pop();
    }

    /// A formula is only outlines. A wide space that stands for its text lets it be searched, copied and read aloud.
    fn write_text_behind_formula(
        &self,
        surface: &mut Surface<'_>,
        baseline: Pos2,
        drawing: &FormulaDrawing,
        size: f32,
    ) {
        let font = BuiltInFont::Symbols;
        let blank =
            UnshapedRun { text: EM_SPACE.into(), style: TextStyle::plain(size), source: GlyphSource::Font(font) };
        let Some(glyph) = blank.glyphs().pop().filter(|_| !drawing.line.is_empty()) else { return };
        let stretch = drawing.width / glyph.advance;
        let glyph = krilla_glyph(ShapedGlyph { text_range: 0..drawing.line.len(), ..glyph });
        let as_outlines = false;
        surface.set_stroke(None);
        surface.set_fill(Some(Fill::default()));
        surface.push_transform(&Transform::from_row(stretch.max(0.01), 0.0, 0.0, 1.0, baseline.x, baseline.y));
        surface.draw_glyphs(
            Point::from_xy(0.0, 0.0),
            &[glyph],
            self.fonts[font as usize].clone(),
            &drawing.line,
            size,
            as_outlines,
        );
        surface.pop();
    }

    fn draw_emoji(&mut self, surface: &mut Surface<'_>, baseline: Pos2, run: UnshapedRun) -> Result<(), Message> {
        let size = run.style.size;
        let load = |emoji: &String| Blob::of_bytes(openmoji::svg(emoji).unwrap_or_default());
        let blob = self.emoji_blobs.entry(run.text.into()).or_insert_with_key(load).clone();
        let rect = Rect::from_min_size(baseline - vec2(0.0, size), Vec2::splat(size * EMOJI_SIDE));
        self.draw_picture(surface, rect, &blob)
    }

    /// Draws an empty box, and remembers the letter so that the teacher is told of it.
    fn draw_missing_letter(&mut self, surface: &mut Surface<'_>, baseline: Pos2, run: UnshapedRun) {
        let size = run.style.size;
        let rect = rect_at(baseline.x + size * 0.1, baseline.y - size * 0.7, size * 0.6, size * 0.7);
        draw_path(surface, &outline_of(rect), Pen::THIN);
        self.missing_letters.insert(run.text.into());
    }

    fn draw_picture(&mut self, surface: &mut Surface<'_>, rect: Rect, blob: &Blob) -> Result<(), Message> {
        let needed_pixels = (rect.size().max_elem() * PIXELS_PER_POINT) as u32;
        let side_in_pixels = needed_pixels.next_multiple_of(IMAGE_SIDE_STEP).clamp(IMAGE_SIDE_STEP, MAX_IMAGE_SIDE);
        let key = ImageKey { blob_serial: blob.serial(), side_in_pixels };
        let image = match self.images.get(&key) {
            Some(image) => image.clone(),
            None => {
                let image = render_image(blob, side_in_pixels, self.has_grey_pictures)?;
                self.images.insert(key, image.clone());
                image
            }
        };
        draw_image(surface, rect, image);
        Ok(())
    }
}

fn krilla_glyph(glyph: ShapedGlyph) -> KrillaGlyph {
    let y_advance = 0.0;
    let id = GlyphId::new(glyph.id);
    KrillaGlyph::new(id, glyph.advance, glyph.x_offset, glyph.y_offset, y_advance, glyph.text_range, None)
}

/// A JPEG stays a JPEG, since a photograph stored without loss would make the PDF much larger.
fn render_image(blob: &Blob, side_in_pixels: u32, is_grey: bool) -> Result<Image, Message> {
    let bytes = blob.bytes()?;
    let mut pixels = picture::render(&bytes, side_in_pixels)?;
    flatten_on_white(&mut pixels);
    if is_grey {
        pixels = DynamicImage::from(pixels).grayscale().into_rgba8();
    }
    let is_jpeg = Format::sniff(&bytes).is_some_and(|format| format.mime == "image/jpeg");
    if is_jpeg {
        return jpeg_image(pixels).ok_or_else(|| msg!("media-bad-picture"));
    }
    let (width, height) = pixels.dimensions();
    Ok(Image::from_rgba8(pixels.into_raw(), width, height))
}

fn jpeg_image(pixels: RgbaImage) -> Option<Image> {
    let rgb = DynamicImage::from(pixels).into_rgb8();
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, JPEG_QUALITY).encode_image(&rgb).ok()?;
    let interpolate = true;
    Image::from_jpeg(jpeg.into(), interpolate).ok()
}

fn grey_image(width: usize, darkness: &[u8]) -> Image {
    let mut rgba = Vec::with_capacity(4 * darkness.len());
    for pixel in darkness {
        let lightness = u8::MAX - pixel;
        rgba.extend([lightness, lightness, lightness, u8::MAX]);
    }
    let height = darkness.len() / width;
    Image::from_rgba8(rgba, width as u32, height as u32)
}

/// Makes every pixel opaque, because old printers draw transparency as black.
fn flatten_on_white(premultiplied: &mut RgbaImage) {
    for pixel in premultiplied.chunks_exact_mut(4) {
        let transparency = u8::MAX - pixel[3];
        for channel in pixel {
            *channel = channel.saturating_add(transparency);
        }
    }
}

/// Draws `image` in the middle of `rect`, as large as fits.
fn draw_image(surface: &mut Surface<'_>, rect: Rect, image: Image) {
    let (width, height) = image.size();
    let image_size = vec2(width as f32, height as f32);
    let scale = (rect.size() / image_size).min_elem();
    let fitted = Rect::from_center_size(rect.center(), image_size * scale);
    let Some(size) = Size::from_wh(fitted.width(), fitted.height()) else { return };
    surface.push_transform(&Transform::from_translate(fitted.left(), fitted.top()));
    surface.draw_image(image, size);
    surface.pop();
}

fn draw_formula(surface: &mut Surface<'_>, baseline: Pos2, drawing: &FormulaDrawing, size: f32) {
    let in_points = |point: tiny_skia::Point| baseline + vec2(point.x, point.y) * size;
    for shape in &drawing.shapes {
        let mut builder = PathBuilder::new();
        for segment in shape.path.segments() {
            match segment {
                PathSegment::MoveTo(to) => builder.move_to(in_points(to).x, in_points(to).y),
                PathSegment::LineTo(to) => builder.line_to(in_points(to).x, in_points(to).y),
                PathSegment::QuadTo(control, to) => {
                    let [control, to] = [control, to].map(in_points);
                    builder.quad_to(control.x, control.y, to.x, to.y);
                }
                PathSegment::CubicTo(first, second, to) => {
                    let [first, second, to] = [first, second, to].map(in_points);
                    builder.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
                }
                PathSegment::Close => builder.close(),
            }
        }
        surface.set_stroke(stroke_of(Pen::Solid(shape.line_width * size)).filter(|_| shape.line_width > 0.0));
        surface.set_fill(shape.is_filled.then(Fill::default));
        if let Some(path) = builder.finish() {
            surface.draw_path(&path);
        }
    }
    for bar in &drawing.bars {
        let corner = baseline + vec2(bar.left(), bar.top()) * size;
        draw_path(
            surface,
            &outline_of(Rect::from_min_size(corner, vec2(bar.width(), bar.height()) * size)),
            Pen::Fill(0),
        );
    }
}

fn draw_path(surface: &mut Surface<'_>, points: &[Pos2], pen: Pen) {
    let mut builder = PathBuilder::new();
    for (index, point) in points.iter().enumerate() {
        if index == 0 {
            builder.move_to(point.x, point.y);
        } else {
            builder.line_to(point.x, point.y);
        }
    }
    surface.set_stroke(stroke_of(pen));
    surface.set_fill(fill_of(pen));
    if let Some(path) = builder.finish() {
        surface.draw_path(&path);
    }
}

fn stroke_of(pen: Pen) -> Option<Stroke> {
    let dashes = |length: f32, gap: f32| StrokeDash { array: vec![length, gap], offset: 0.0 };
    let (width, dash) = match pen {
        Pen::White(width) => {
            return Some(Stroke { paint: luma::Color::new(255).into(), ..stroke_of(Pen::Solid(width))? });
        }
        Pen::Solid(width) => (width, None),
        Pen::Dashed => (0.5, Some(dashes(4.0, 4.0))),
        // A dash of almost no length is just its two round caps, which make a dot.
        Pen::Dotted(size) => (size, Some(dashes(0.01, size * 2.2))),
        Pen::Fill(_) => return None,
    };
    Some(Stroke { width, dash, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() })
}

fn fill_of(pen: Pen) -> Option<Fill> {
    let Pen::Fill(lightness) = pen else { return None };
    Some(Fill { paint: luma::Color::new(lightness).into(), ..Fill::default() })
}
