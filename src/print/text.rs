//! Shapes text in the built-in typefaces and breaks it into rows.

use std::ops::Range;
use std::sync::LazyLock;

use egui::epaint::text::has_emoji_presentation;
use harfrust::{Buffer, ShapeOptions, ShaperFont};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::media::picture::{fonts, openmoji};

pub static FACES: [&[u8]; 3] = [fonts::TEXT, fonts::BOLD, fonts::SYMBOLS];
const SYMBOLS: usize = 2;
static FONTS: LazyLock<[harfrust::Font; 3]> =
    LazyLock::new(|| FACES.map(|bytes| harfrust::Font::new(bytes, 0).expect("the built-in fonts parse")));
/// What the shaper divides an em into.
const UNITS: f32 = 4096.0;
/// In ems.
pub const EMOJI_SIDE: f32 = 1.35;
const LEADING: f32 = 1.36;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    /// Points.
    pub size: f32,
    pub bold: bool,
    pub italic: bool,
}

/// Its lengths are in ems.
#[derive(Clone, Debug)]
pub struct Glyph {
    pub id: u32,
    pub advance: f32,
    pub offset: [f32; 2],
    /// The bytes of its run's text that it stands for.
    pub source: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ink {
    /// An index into [`FACES`].
    Face(usize),
    Emoji,
    /// Nothing built in can draw it.
    Missing,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub text: String,
    pub style: Style,
    pub ink: Ink,
    pub glyphs: Vec<Glyph>,
    pub width: f32,
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub runs: Vec<Run>,
    /// Without the space at its end.
    pub width: f32,
    /// Of its largest letters.
    pub size: f32,
}

impl Style {
    pub const fn plain(size: f32) -> Self {
        Self { size, bold: false, italic: false }
    }

    pub const fn bold(size: f32) -> Self {
        Self { size, bold: true, italic: false }
    }

    pub fn row_height(self) -> f32 {
        self.size * LEADING
    }
}

impl Row {
    pub fn height(&self) -> f32 {
        self.size * LEADING
    }

    fn advance(&self) -> f32 {
        self.runs.iter().map(|run| run.width).sum()
    }

    fn push(&mut self, run: Run) {
        let gap = run.glyphs.last().filter(|_| run.text.ends_with(' ')).map_or(0.0, |space| space.advance);
        self.width = self.advance() + run.width - gap * run.style.size;
        self.size = self.size.max(run.style.size);
        let continues = |last: &&mut Run| (last.ink, last.style) == (run.ink, run.style) && !run.glyphs.is_empty();
        let Some(last) = self.runs.last_mut().filter(continues) else { return self.runs.push(run) };
        let shift = last.text.len();
        let moved = |glyph: Glyph| Glyph { source: glyph.source.start + shift..glyph.source.end + shift, ..glyph };
        last.glyphs.extend(run.glyphs.into_iter().map(moved));
        last.text += &run.text;
        last.width += run.width;
    }
}

fn ink_of(cluster: &str, style: Style) -> Ink {
    let own = usize::from(style.bold);
    if cluster.is_ascii() {
        return Ink::Face(own);
    }
    let covers = |face: &usize| {
        let font = ShaperFont::new(&FONTS[*face]);
        let is_invisible = |c: char| matches!(c, '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' | '\u{200b}'..='\u{200f}');
        cluster.chars().all(|c| is_invisible(c) || font.nominal_glyph(c.into()).is_some())
    };
    let face = [own, SYMBOLS].into_iter().find(covers).map(Ink::Face);
    match face {
        Some(face) if !has_emoji_presentation(cluster) => face,
        _ if openmoji::svg(cluster).is_some() => Ink::Emoji,
        _ => face.unwrap_or(Ink::Missing),
    }
}

fn shape(text: String, style: Style, ink: Ink) -> Run {
    let Ink::Face(face) = ink else {
        let ems = if ink == Ink::Emoji { EMOJI_SIDE } else { 0.8 };
        return Run { text, style, ink, glyphs: Vec::new(), width: ems * style.size };
    };
    let mut buffer = Buffer::new();
    buffer.push_str(&text);
    buffer.guess_segment_properties();
    harfrust::shape(&ShaperFont::new(&FONTS[face]).with_scale(UNITS as i32), &mut buffer, ShapeOptions::new()).ok();
    let starts: Vec<_> = buffer.glyph_infos().iter().map(|info| info.cluster as usize).collect();
    let glyph = |(at, (info, place)): (usize, (&harfrust::GlyphInfo, &harfrust::GlyphPosition))| Glyph {
        id: info.glyph_id,
        advance: place.x_advance as f32 / UNITS,
        offset: [place.x_offset, place.y_offset].map(|offset| offset as f32 / UNITS),
        source: starts[at]..starts[at..].iter().copied().find(|next| *next > starts[at]).unwrap_or(text.len()),
    };
    let glyphs: Vec<_> = buffer.glyph_infos().iter().zip(buffer.glyph_positions()).enumerate().map(glyph).collect();
    Run { width: glyphs.iter().map(|glyph| glyph.advance).sum::<f32>() * style.size, text, style, ink, glyphs }
}

fn runs(word: &str, style: Style) -> Vec<Run> {
    let clusters: Vec<_> = word.graphemes(true).map(|cluster| (cluster, ink_of(cluster, style))).collect();
    let stretches = clusters.chunk_by(|a, b| a.1 == b.1 && matches!(a.1, Ink::Face(_)));
    stretches.map(|own| shape(own.iter().map(|(cluster, _)| *cluster).collect(), style, own[0].1)).collect()
}

/// At least one row, none wider than `width`. A word that is wider is broken.
pub fn wrap(spans: &[(&str, Style)], width: f32) -> Vec<Row> {
    let empty = Row { size: spans.first().map_or(0.0, |(_, style)| style.size), ..Row::default() };
    let (mut rows, mut row) = (Vec::new(), empty.clone());
    for (text, style) in spans {
        let visible =
            |c: char| if c != '\n' && (c.is_control() || c.is_whitespace() && c != '\u{a0}') { ' ' } else { c };
        let text: String = text.nfc().map(visible).collect();
        for (index, line) in text.split('\n').enumerate() {
            if index > 0 {
                rows.push(std::mem::replace(&mut row, empty.clone()));
            }
            for word in line.split_inclusive(' ') {
                let length = |runs: &[Run]| runs.iter().map(|run| run.width).sum::<f32>();
                let mut parts = vec![runs(word, *style)];
                if length(&parts[0]) > width + style.size / 3.0 {
                    parts = word.graphemes(true).map(|cluster| runs(cluster, *style)).collect();
                }
                // Punctuation after a change of style stays with its word.
                let clings = word.trim_end().chars().all(|c| ",.;:!?)»”".contains(c)) && word.len() < 4;
                for part in parts {
                    let space =
                        if part.last().is_some_and(|run| run.text.ends_with(' ')) { 0.26 * style.size } else { 0.0 };
                    if !clings && !row.runs.is_empty() && row.advance() + length(&part) - space > width {
                        rows.push(std::mem::replace(&mut row, empty.clone()));
                    }
                    part.into_iter().for_each(|run| row.push(run));
                }
            }
        }
    }
    rows.push(row);
    rows
}

pub fn height(text: &str, style: Style, width: f32) -> f32 {
    wrap(&[(text.trim(), style)], width).iter().map(Row::height).sum()
}

/// Of its longest line.
pub fn width(text: &str, style: Style) -> f32 {
    wrap(&[(text.trim(), style)], f32::MAX).iter().map(|row| row.width).fold(0.0, f32::max)
}
