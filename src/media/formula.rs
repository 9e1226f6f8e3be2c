//! Turns a formula into outlines, which are sharp at any size on a screen and on paper.
//!
//! Digits, upright letters and the usual signs come from the text's own font, so that a formula looks like part of its
//! sentence. The rest comes from the KaTeX fonts, thickened to match.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use ratex_font::FontId;
use ratex_types::display_item::DisplayItem;
use ratex_types::path_command::PathCommand;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};
use tiny_skia::{FillRule, LineJoin, Mask, Path, PathBuilder, Rect, Stroke, Transform};

use super::picture::fonts;
use crate::formula::{Density, Formula};

/// One em of the typesetter, in ems of the text. At this size its digits take the same room as the text's.
const TYPESETTER_EM: f32 = 1.2;
/// How much wider the typesetter's lines are drawn, in ems.
const REGULAR_THICKENING: f32 = 0.02;
const BOLD_THICKENING: f32 = 0.038;
/// The room left over and under the ink, in ems, so that the fractions of two rows do not touch.
const VERTICAL_MARGIN: f32 = 0.1;
const SIGNS_FROM_TEXT_FONT: &str = "+−×÷=<>±%?,.:;!";
const MAX_CACHED_DRAWINGS: usize = 1024;

/// How a formula is to look, apart from its size and its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FormulaStyle {
    pub is_bold: bool,
    pub density: Density,
}

/// A formula's shapes, in ems of its text. The origin is the left end of its baseline, and y grows downwards.
#[derive(Debug, Default)]
pub struct FormulaDrawing {
    /// The formula on one line, for whoever searches or copies a page.
    pub line: String,
    pub width: f32,
    pub ascent: f32,
    pub descent: f32,
    pub shapes: Vec<FormulaShape>,
    /// The bars of fractions and roots. They are kept apart so that a screen can put them on whole pixels.
    pub bars: Vec<Rect>,
}

#[derive(Debug)]
pub struct FormulaShape {
    pub path: Path,
    pub is_filled: bool,
    /// The width of the line drawn along the path, or 0 for none.
    pub line_width: f32,
}

/// A drawing as pixels.
pub struct FormulaCoverage {
    pub mask: Mask,
    /// Where the drawing's origin is in the mask.
    pub origin: [f32; 2],
}

impl FormulaDrawing {
    /// Every frame asks again, so the latest drawings are remembered.
    pub fn of(formula: &Formula, style: FormulaStyle) -> Arc<Self> {
        type Cache = HashMap<(String, FormulaStyle), Arc<FormulaDrawing>>;
        static CACHE: LazyLock<Mutex<Cache>> = LazyLock::new(Mutex::default);
        let mut cache = CACHE.lock().unwrap_or_else(PoisonError::into_inner);
        if cache.len() >= MAX_CACHED_DRAWINGS {
            cache.clear();
        }
        let entry = cache.entry((formula.latex.clone(), style));
        Arc::clone(entry.or_insert_with(|| Arc::new(Self::draw(formula, style))))
    }

    fn draw(formula: &Formula, style: FormulaStyle) -> Self {
        let list = formula.display_list(style.density);
        let to_text_ems = Transform::from_scale(TYPESETTER_EM, TYPESETTER_EM).pre_translate(0.0, -list.height as f32);
        let thickening = if style.is_bold { BOLD_THICKENING } else { REGULAR_THICKENING };
        let mut drawing =
            Self { line: formula.equation.to_line(), width: list.width as f32 * TYPESETTER_EM, ..Self::default() };
        for item in &list.items {
            match item {
                DisplayItem::GlyphPath { x, y, scale, font, char_code, .. } => {
                    let scale = *scale as f32;
                    let place = to_text_ems.pre_translate(*x as f32, *y as f32).pre_scale(scale, scale);
                    let font = FontId::parse(font).unwrap_or(FontId::MainRegular);
                    drawing.shapes.extend(glyph_shape(font, *char_code, place, style, thickening * scale));
                }
                DisplayItem::Line { x, y, width, thickness, .. } => {
                    let bar =
                        Rect::from_xywh(*x as f32, (y - thickness / 2.0) as f32, *width as f32, *thickness as f32);
                    drawing.bars.extend(bar.and_then(|bar| bar.transform(to_text_ems)?.outset(0.0, thickening / 2.0)));
                }
                // The sides of a frame and the rules of a table are thin. Any other is a background, and would hide the ink.
                DisplayItem::Rect { x, y, width, height, .. } if width.min(*height) < 0.1 => {
                    let bar = Rect::from_xywh(*x as f32, *y as f32, *width as f32, *height as f32);
                    drawing.bars.extend(bar.and_then(|bar| bar.transform(to_text_ems)));
                }
                DisplayItem::Rect { .. } => {}
                DisplayItem::Path { x, y, commands, fill, .. } => {
                    let path = path_of(commands)
                        .and_then(|path| path.transform(to_text_ems.pre_translate(*x as f32, *y as f32)));
                    let line_width = if *fill { thickening } else { 0.05 + thickening };
                    drawing.shapes.extend(path.map(|path| FormulaShape { path, is_filled: *fill, line_width }));
                }
            }
        }
        let ink = drawing.shapes.iter().map(|shape| shape.path.bounds()).chain(drawing.bars.iter().copied());
        let max_ascent = list.height as f32 * TYPESETTER_EM;
        let max_descent = list.depth as f32 * TYPESETTER_EM;
        drawing.ascent = ink.clone().map(|bounds| -bounds.top()).fold(0.0, f32::max).min(max_ascent) + VERTICAL_MARGIN;
        drawing.descent = ink.map(|bounds| bounds.bottom()).fold(0.0, f32::max).min(max_descent) + VERTICAL_MARGIN;
        drawing
    }

    /// How much of each pixel is ink, with the baseline between two rows of pixels.
    pub fn rasterize(&self, pixels_per_em: f32) -> Option<FormulaCoverage> {
        // A slanted letter or a tall bracket reaches a little outside the formula's box.
        let margin = (pixels_per_em * 0.15).ceil() + 1.0;
        let origin = [margin, margin + (self.ascent * pixels_per_em).ceil()];
        let width = self.width * pixels_per_em + 2.0 * margin;
        let height = origin[1] + self.descent * pixels_per_em + margin;
        let mut mask = Mask::new(width.ceil() as u32, height.ceil() as u32)?;
        let to_pixels = Transform::from_translate(origin[0], origin[1]).pre_scale(pixels_per_em, pixels_per_em);
        let mut fill = |path: &Path| mask.fill_path(path, FillRule::Winding, true, Transform::identity());

        for shape in &self.shapes {
            let Some(path) = shape.path.clone().transform(to_pixels) else { continue };
            if shape.is_filled {
                fill(&path);
            }
            let stroke =
                Stroke { width: shape.line_width * pixels_per_em, line_join: LineJoin::Round, ..Stroke::default() };
            if let Some(line) = path.stroke(&stroke, 1.0) {
                fill(&line);
            }
        }
        for bar in self.bars.iter().filter_map(|bar| bar.transform(to_pixels)) {
            let thickness = bar.height().round().max(1.0);
            let top = ((bar.top() + bar.bottom() - thickness) / 2.0).round();
            if let Some(on_whole_pixels) = Rect::from_xywh(bar.left(), top, bar.width(), thickness) {
                fill(&PathBuilder::from_rect(on_whole_pixels));
            }
        }
        Some(FormulaCoverage { mask, origin })
    }
}

/// The shape of one character. `place` takes the typesetter's ems, from the glyph's origin, to the drawing's.
fn glyph_shape(
    font: FontId,
    code: u32,
    place: Transform,
    style: FormulaStyle,
    thickening: f32,
) -> Option<FormulaShape> {
    let character = ratex_font::katex_ttf_glyph_char(font, code);
    let is_upright = matches!(font, FontId::MainRegular | FontId::MainBold);
    let is_ordinary = character.is_ascii_alphanumeric() || SIGNS_FROM_TEXT_FONT.contains(character);
    if !(is_upright && is_ordinary)
        && let Some(file) = fonts::for_formulas(&format!("KaTeX_{}.ttf", font.as_str()))
        && let Some(glyph) = GlyphOutline::read(&file, character)
    {
        return Some(FormulaShape { path: glyph.path.transform(place)?, is_filled: true, line_width: thickening });
    }

    let text_font = if style.is_bold || font == FontId::MainBold { fonts::BOLD } else { fonts::TEXT };
    let from_symbols = || GlyphOutline::read(&fonts::for_formulas(fonts::SYMBOLS_FILE)?, character);
    let glyph = GlyphOutline::read(text_font, character).or_else(from_symbols)?;
    // It is centred in the room that the typesetter left for its own glyph.
    let advance = glyph.advance / TYPESETTER_EM;
    let room = ratex_font::get_char_metrics(font, code).map_or(advance, |metrics| metrics.width as f32);
    let centred = place.pre_translate((room - advance) / 2.0, 0.0).pre_scale(1.0 / TYPESETTER_EM, 1.0 / TYPESETTER_EM);
    Some(FormulaShape { path: glyph.path.transform(centred)?, is_filled: true, line_width: 0.0 })
}

/// A glyph in ems, with y growing downwards.
struct GlyphOutline {
    path: Path,
    advance: f32,
}

impl GlyphOutline {
    fn read(font_file: &[u8], character: char) -> Option<Self> {
        let font = FontRef::new(font_file).ok()?;
        let id = font.charmap().map(character)?;
        let units_per_em = f32::from(font.metrics(Size::unscaled(), LocationRef::default()).units_per_em);
        let advance = font.glyph_metrics(Size::unscaled(), LocationRef::default()).advance_width(id)? / units_per_em;
        let mut pen = PathPen(PathBuilder::new());
        font.outline_glyphs().get(id)?.draw((Size::unscaled(), LocationRef::default()), &mut pen).ok()?;
        let path = pen.0.finish()?.transform(Transform::from_scale(1.0 / units_per_em, -1.0 / units_per_em))?;
        Some(Self { path, advance })
    }
}

struct PathPen(PathBuilder);

impl OutlinePen for PathPen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

fn path_of(commands: &[PathCommand]) -> Option<Path> {
    let mut builder = PathBuilder::new();
    for command in commands {
        match *command {
            PathCommand::MoveTo { x, y } => builder.move_to(x as f32, y as f32),
            PathCommand::LineTo { x, y } => builder.line_to(x as f32, y as f32),
            PathCommand::QuadTo { x1, y1, x, y } => builder.quad_to(x1 as f32, y1 as f32, x as f32, y as f32),
            PathCommand::CubicTo { x1, y1, x2, y2, x, y } => {
                builder.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32);
            }
            PathCommand::Close => builder.close(),
        }
    }
    builder.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawing(latex: &str, density: Density) -> Arc<FormulaDrawing> {
        FormulaDrawing::of(&Formula::read(latex).unwrap(), FormulaStyle { is_bold: true, density })
    }

    #[test]
    fn digits_stand_on_the_baseline_and_a_fraction_reaches_under_it() {
        let digits = drawing("2014", Density::Full);
        assert_eq!(digits.shapes.len(), 4);
        assert!(digits.shapes.iter().all(|shape| shape.path.bounds().bottom().abs() < 0.02));

        let fraction = drawing(r"\frac{3}{4}", Density::Full);
        assert_eq!(fraction.bars.len(), 1);
        assert!(fraction.descent > 0.7);
        assert!(drawing(r"\frac{3}{4}", Density::Compact).descent < 0.6);
    }

    #[test]
    fn every_sign_that_schools_use_has_a_glyph() {
        for sign in "πα∞≤≥≈±×÷∠⊥∈→⇌□Δ€µ".chars() {
            assert!(!drawing(&sign.to_string(), Density::Full).shapes.is_empty(), "{sign}");
        }
    }

    #[test]
    fn a_bar_covers_whole_rows_of_pixels_at_any_size() {
        for pixels_per_em in [13.0, 24.0, 190.5] {
            let mask = drawing(r"\frac{\quad}{\quad}", Density::Full).rasterize(pixels_per_em).unwrap().mask;
            let middle_column = mask.data().iter().skip(mask.width() as usize / 2).step_by(mask.width() as usize);
            assert!(middle_column.clone().any(|coverage| *coverage == u8::MAX));
            assert!(middle_column.clone().all(|coverage| [0, u8::MAX].contains(coverage)));
        }
    }
}
