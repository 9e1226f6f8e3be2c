//! What an activity becomes on paper.

use super::markup::{Line, Shape, Span};
use super::{Face, Items, Pair, Picture, Question};

#[derive(Clone, Debug)]
pub enum Block {
    Prose(Line),
    /// With its caption.
    Picture(Picture, String),
    /// Small captioned pictures, side by side.
    Gallery(Vec<Face>),
    Slide {
        title: String,
        text: String,
        picture: Option<Picture>,
    },
    Quiz(Items<Question>),
    /// To be joined with lines.
    Matching(Vec<Pair>),
    /// To be cut out.
    Cards(Vec<Pair>),
    Sums(Vec<PaperSum>),
    /// What is traced, with its name and picture.
    Tracing(Face, Vec<Letter>),
    /// Lines to colour in: how dark each pixel is, row by row.
    Outline {
        width: usize,
        ink: Vec<u8>,
    },
    Board(PaperBoard),
}

#[derive(Clone, Debug)]
pub struct PaperSum {
    pub numbers: [u32; 2],
    pub sign: char,
    /// Whether one number is written under the other.
    pub in_columns: bool,
    pub answer: String,
}

/// A letter or a shape. A capital goes from 0 down to 100, and a space has no strokes.
#[derive(Clone, Debug, Default)]
pub struct Letter {
    pub strokes: Vec<Vec<[f32; 2]>>,
    pub width: f32,
    /// Whether it stands on the lines of a copybook.
    pub is_writing: bool,
}

/// A Gamutonor board.
#[derive(Clone, Debug)]
pub struct PaperBoard {
    pub code: String,
    pub signs: String,
    /// Each with the operation that makes it.
    pub targets: Vec<(u32, String)>,
    /// Each with whether it is hidden.
    pub strip: Vec<(u32, bool)>,
}

impl Block {
    pub fn heading(text: &str) -> Self {
        let spans = vec![Span { text: text.to_owned(), ..Span::default() }];
        Self::Prose(Line { shape: Shape::Subtitle, spans, block: 0 })
    }

    pub fn paragraphs(text: &str) -> impl Iterator<Item = Self> + use<> {
        super::markup::plain(text).into_iter().map(Self::Prose)
    }

    /// Whether another order makes another version of it.
    pub fn has_versions(&self) -> bool {
        matches!(self, Self::Quiz(_) | Self::Matching(_) | Self::Sums(_))
    }
}
