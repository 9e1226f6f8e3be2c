//! Turns words into glyphs of the built-in fonts, or into emoji.

use std::ops::Range;
use std::sync::LazyLock;

use egui::epaint::text::has_emoji_presentation;
use harfrust::{Buffer, ShapeOptions, ShaperFont};
use unicode_segmentation::UnicodeSegmentation;

use super::text::TextStyle;
use crate::media::picture::{fonts, openmoji};

/// The side of an emoji, in ems.
pub const EMOJI_SIDE: f32 = 1.35;
/// The width kept for a letter that no font has, in ems.
const MISSING_LETTER_WIDTH: f32 = 0.8;
/// The shaper works in whole numbers, so it is asked to divide an em into this many.
const UNITS_PER_EM: f32 = 4096.0;

/// The parsed fonts, in the order of [`BuiltInFont::ALL`].
static SHAPER_FONTS: LazyLock<[harfrust::Font; 3]> = LazyLock::new(|| {
    BuiltInFont::ALL.map(|font| harfrust::Font::new(font.bytes(), 0).expect("the built-in fonts parse"))
});

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BuiltInFont {
    Regular,
    Bold,
    Symbols,
}

/// What a stretch of text is drawn with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GlyphSource {
    Font(BuiltInFont),
    Emoji,
    /// Nothing built in can draw it.
    Missing,
}

/// Text in one style and one font, or else a single emoji or missing letter.
#[derive(Clone, Debug)]
pub struct TextRun {
    pub text: String,
    pub style: TextStyle,
    pub source: GlyphSource,
    /// Empty unless the source is a font.
    pub glyphs: Vec<ShapedGlyph>,
    pub width: f32,
}

/// A run as it waits on its page. A long document's glyphs would take gigabytes, so they are made again when drawn.
#[derive(Clone, Debug)]
pub struct UnshapedRun {
    pub text: Box<str>,
    pub style: TextStyle,
    pub source: GlyphSource,
}

/// A glyph of a font. Its lengths are in ems.
#[derive(Clone, Debug)]
pub struct ShapedGlyph {
    pub id: u32,
    pub advance: f32,
    pub x_offset: f32,
    pub y_offset: f32,
    /// The bytes of its run's text that it stands for.
    pub text_range: Range<usize>,
}

impl BuiltInFont {
    pub const ALL: [Self; 3] = [Self::Regular, Self::Bold, Self::Symbols];

    pub fn bytes(self) -> &'static [u8] {
        match self {
            Self::Regular => fonts::TEXT,
            Self::Bold => fonts::BOLD,
            Self::Symbols => fonts::SYMBOLS,
        }
    }

    fn can_draw(self, grapheme: &str) -> bool {
        let font = ShaperFont::new(&SHAPER_FONTS[self as usize]);
        grapheme.chars().all(|character| is_invisible(character) || font.nominal_glyph(character.into()).is_some())
    }
}

impl UnshapedRun {
    /// Shapes it a word at a time, as it was when it was measured.
    pub fn glyphs(&self) -> Vec<ShapedGlyph> {
        let mut run = shape_run(String::new(), self.style, self.source);
        for word in self.text.split_inclusive(' ') {
            run.append(shape_run(word.to_owned(), self.style, self.source));
        }
        run.glyphs
    }
}

impl TextRun {
    pub fn without_glyphs(self) -> UnshapedRun {
        UnshapedRun { text: self.text.into(), style: self.style, source: self.source }
    }

    /// Whether `next` can be appended, to be drawn as part of this run.
    pub fn can_join(&self, next: &Self) -> bool {
        self.source == next.source && self.style == next.style && !next.glyphs.is_empty()
    }

    pub fn append(&mut self, next: Self) {
        let shift = self.text.len();
        for mut glyph in next.glyphs {
            glyph.text_range = glyph.text_range.start + shift..glyph.text_range.end + shift;
            self.glyphs.push(glyph);
        }
        self.text += &next.text;
        self.width += next.width;
    }

    /// The width of the space that it ends in, or 0.
    pub fn trailing_space_width(&self) -> f32 {
        match self.glyphs.last() {
            Some(space) if self.text.ends_with(' ') => space.advance * self.style.size,
            _ => 0.0,
        }
    }
}

/// Shapes a word as one run, or as several if its letters need different fonts.
pub fn shape_word(word: &str, style: TextStyle) -> Vec<TextRun> {
    let mut stretches: Vec<(String, GlyphSource)> = Vec::new();
    for grapheme in word.graphemes(true) {
        let source = source_for(grapheme, style);
        let is_font = matches!(source, GlyphSource::Font(_));
        match stretches.last_mut() {
            Some((text, last_source)) if is_font && *last_source == source => text.push_str(grapheme),
            _ => stretches.push((grapheme.to_owned(), source)),
        }
    }
    stretches.into_iter().map(|(text, source)| shape_run(text, style, source)).collect()
}

fn source_for(grapheme: &str, style: TextStyle) -> GlyphSource {
    let text_font = if style.bold { BuiltInFont::Bold } else { BuiltInFont::Regular };
    if grapheme.is_ascii() {
        return GlyphSource::Font(text_font);
    }
    let font = [text_font, BuiltInFont::Symbols].into_iter().find(|font| font.can_draw(grapheme));
    let prefers_emoji = font.is_none() || has_emoji_presentation(grapheme);
    if prefers_emoji && openmoji::svg(grapheme).is_some() {
        return GlyphSource::Emoji;
    }
    font.map_or(GlyphSource::Missing, GlyphSource::Font)
}

/// Whether it is a variation selector, a byte order mark, or a zero-width space, joiner or direction mark.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' | '\u{200b}'..='\u{200f}')
}

fn shape_run(text: String, style: TextStyle, source: GlyphSource) -> TextRun {
    let mut glyphs = Vec::new();
    let width_in_ems = match source {
        GlyphSource::Font(font) => {
            glyphs = shape_glyphs(&text, font);
            glyphs.iter().map(|glyph| glyph.advance).sum()
        }
        GlyphSource::Emoji => EMOJI_SIDE,
        GlyphSource::Missing => MISSING_LETTER_WIDTH,
    };
    TextRun { text, style, source, glyphs, width: width_in_ems * style.size }
}

fn shape_glyphs(text: &str, font: BuiltInFont) -> Vec<ShapedGlyph> {
    let shaper_font = ShaperFont::new(&SHAPER_FONTS[font as usize]).with_scale(UNITS_PER_EM as i32);
    let mut buffer = Buffer::new();
    buffer.push_str(text);
    buffer.guess_segment_properties();
    harfrust::shape(&shaper_font, &mut buffer, ShapeOptions::new()).ok();

    let infos = buffer.glyph_infos();
    let mut glyphs = Vec::with_capacity(infos.len());
    for (index, (info, position)) in infos.iter().zip(buffer.glyph_positions()).enumerate() {
        // Several glyphs may stand for the same bytes, which end where a later glyph's begin.
        let next_cluster = infos[index..].iter().find(|later| later.cluster > info.cluster);
        let end = next_cluster.map_or(text.len(), |later| later.cluster as usize);
        glyphs.push(ShapedGlyph {
            id: info.glyph_id,
            advance: position.x_advance as f32 / UNITS_PER_EM,
            x_offset: position.x_offset as f32 / UNITS_PER_EM,
            y_offset: position.y_offset as f32 / UNITS_PER_EM,
            text_range: info.cluster as usize..end,
        });
    }
    glyphs
}
