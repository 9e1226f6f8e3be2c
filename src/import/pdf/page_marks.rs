//! Collects what a page draws: its letters, and where its pictures and shapes are. Positions are from the top left.

use hayro::hayro_interpret::font::{Glyph, GlyphRun};
use hayro::hayro_interpret::hayro_cmap::BfString;
use hayro::hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageDrawProps, InterpreterCache,
    InterpreterSettings, Paint, SoftMask, TransformExt, interpret_page,
};
use hayro::hayro_syntax::page::Page;
use kurbo::{BezPath, PathEl, Point, Rect, Shape};
use unicode_normalization::UnicodeNormalization;

use crate::import::emphasis::{self, Emphasis, Rgb};

/// A glyph's own coordinates count this many to its font's size.
const UNITS_PER_EM: f64 = 1000.0;
/// What a page draws past these counts is not looked at, since comparing the two takes their product.
const MAX_LETTERS: usize = 30_000;
const MAX_SHAPES: usize = 3_000;

pub struct Letter {
    pub text: String,
    /// From the baseline up, by the font's size.
    pub bounds: Rect,
    pub emphasis: Emphasis,
}

#[derive(Default)]
pub struct PageMarks {
    pub bounds: Rect,
    pub letters: Vec<Letter>,
    /// Pictures, curves and slanted lines.
    pub drawings: Vec<Rect>,
    /// Upright rectangles that are filled with a colour.
    pub fills: Vec<(Rect, Rgb)>,
}

impl PageMarks {
    pub fn of<'a>(page: &Page<'a>, cache: &InterpreterCache<'a>) -> Self {
        let (width, height) = page.render_dimensions();
        let bounds = Rect::new(0.0, 0.0, width.into(), height.into());
        let transform = page.initial_transform(true).to_kurbo();
        let mut context = Context::new(transform, bounds, cache, page.xref(), InterpreterSettings::default());
        let mut marks = Self { bounds, ..Self::default() };
        interpret_page(page, &mut context, &mut marks);
        marks.letters.retain(|letter| bounds.contains(letter.bounds.center()));
        for letter in &mut marks.letters {
            let highlights = |(fill, _): &&(Rect, Rgb)| {
                fill.contains(letter.bounds.center()) && fill.height() < 2.0 * letter.bounds.height()
            };
            letter.emphasis.background = marks.fills.iter().find(highlights).map(|(_, color)| *color);
        }
        marks
    }

    fn has_room_for_shape(&self) -> bool {
        self.drawings.len() + self.fills.len() < MAX_SHAPES
    }
}

fn color_of(paint: &Paint<'_>) -> Option<Rgb> {
    let Paint::Color(color) = paint else { return None };
    let [red, green, blue, _] = color.to_rgba().to_rgba8();
    Some([red, green, blue])
}

fn is_bold(glyph: &Glyph<'_>) -> bool {
    let Glyph::Outline(outline) = glyph else { return false };
    let name = outline.font_data().and_then(|font| font.postscript_name).unwrap_or_default();
    name.to_lowercase().contains("bold")
}

fn is_upright(path: &BezPath) -> bool {
    let is_curve = |element: &PathEl| matches!(element, PathEl::QuadTo(..) | PathEl::CurveTo(..));
    !path.elements().iter().any(is_curve)
        && path.segments().all(|segment| segment.bounding_box().size().min_side() < 0.5)
}

impl<'a> Device<'a> for PageMarks {
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, _: &DrawMode) {
        let is_bold = run.glyphs().first().is_some_and(|glyph| is_bold(glyph));
        for glyph in run.glyphs().iter().take(MAX_LETTERS - self.letters.len()) {
            let transform = props.transform * glyph.transform();
            let advance = match &**glyph {
                Glyph::Outline(outline) => outline.advance_width(),
                Glyph::Type3(drawn) => drawn.advance_width(),
            };
            let origin = transform * Point::ZERO;
            let end = transform * Point::new(advance.map_or(UNITS_PER_EM / 2.0, f64::from), 0.0);
            let size = origin.distance(transform * Point::new(0.0, UNITS_PER_EM));
            let text = match glyph.as_unicode() {
                Some(BfString::Char(letter)) => letter.to_string(),
                Some(BfString::String(letters)) => letters,
                None => char::REPLACEMENT_CHARACTER.to_string(),
            };
            let is_ligature = text.contains(|letter| ('ﬀ'..='ﬆ').contains(&letter));
            let text = if is_ligature { text.nfkc().collect() } else { text };
            let bounds = Rect::new(origin.x, origin.y - size, end.x.max(origin.x), origin.y);
            // Bold is sometimes made by drawing each letter twice.
            let is_repeat =
                |last: &Letter| last.text == text && last.bounds.origin().distance(bounds.origin()) < size / 10.0;
            if text.trim().is_empty() || !bounds.is_finite() || self.letters.last().is_some_and(is_repeat) {
                continue;
            }
            let color = color_of(&props.paint).and_then(emphasis::as_ink);
            let emphasis = Emphasis { is_bold, color, ..Emphasis::default() };
            self.letters.push(Letter { text, bounds, emphasis });
        }
    }

    fn draw_path(&mut self, path: &BezPath, props: DrawProps<'a>, mode: &DrawMode) {
        let path = props.transform * path;
        let bounds = path.bounding_box().intersect(self.bounds);
        if !self.has_room_for_shape() {
            return;
        }
        if !is_upright(&path) {
            self.drawings.push(bounds);
        } else if !matches!(mode, DrawMode::Stroke(_)) {
            self.fills.extend(color_of(&props.paint).and_then(emphasis::as_background).map(|color| (bounds, color)));
        }
    }

    fn draw_image(&mut self, image: Image<'a, '_>, props: ImageDrawProps<'a>) {
        let pixels = Rect::new(0.0, 0.0, image.width().into(), image.height().into());
        if self.has_room_for_shape() {
            self.drawings.push(props.transform.transform_rect_bbox(pixels).intersect(self.bounds));
        }
    }

    fn push_clip_path(&mut self, _: &ClipPath) {}

    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'a>>, _: BlendMode, _: bool, _: bool) {}

    fn pop_clip(&mut self) {}

    fn pop_transparency_group(&mut self) {}
}
