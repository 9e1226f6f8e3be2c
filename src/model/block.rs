//! What an activity becomes on paper.

use super::markup::{self, LineKind, MarkupLine, Span};
use super::{Face, Items, Pair, Picture, Question};

/// One part of a printed activity. A kind of activity lists its blocks, and `print` lays them out on pages.
#[derive(Clone, Debug)]
pub enum Block {
    /// A heading, a paragraph or an item of a list.
    Prose(MarkupLine),
    /// A picture and its caption.
    Picture(Picture, String),
    /// Small captioned pictures, side by side.
    Gallery(Vec<Face>),
    Slide {
        title: String,
        text: String,
        picture: Option<Picture>,
    },
    Quiz(Items<Question>),
    /// Pairs in two columns, for the student to join with lines.
    Matching(Vec<Pair>),
    /// Things to be written in the box of their group.
    Groups(Vec<PaperGroup>),
    /// Things to be numbered, or written out, in their order.
    Sequences(Vec<PaperSequence>),
    /// Pairs as cards to cut out.
    Cards(Vec<Pair>),
    /// Arithmetic exercises.
    Sums(Vec<PaperSum>),
    /// Short exercises that are answered on their own line.
    Exercises(Vec<PaperExercise>),
    /// The name and picture of something to trace, and the letters or shapes that it is made of.
    Tracing(Face, Vec<TracingLetter>),
    /// A line drawing to colour in.
    Outline {
        /// The length of a row, in pixels.
        width: usize,
        /// How dark each pixel is, row by row.
        ink: Vec<u8>,
    },
    /// A Gamutonor puzzle.
    Board(PaperBoard),
}

#[derive(Clone, Debug)]
pub struct PaperGroup {
    pub heading: Face,
    pub members: Vec<Face>,
}

#[derive(Clone, Debug)]
pub struct PaperSequence {
    pub prompt: Face,
    /// The pieces in their right order.
    pub solution: Vec<Face>,
    /// The word or the sentence that the student writes. Without one, they number the pieces.
    pub written_answer: Option<String>,
}

/// One printed arithmetic exercise, of any of the four operations.
#[derive(Clone, Debug)]
pub struct PaperSum {
    pub numbers: [u32; 2],
    /// The sign of the operation.
    pub sign: char,
    /// Whether one number is written under the other.
    pub in_columns: bool,
    pub answer: String,
}

/// One printed exercise, with a blank in it.
#[derive(Clone, Debug)]
pub struct PaperExercise {
    pub prompt: String,
    /// The same with its answer in the blank, for the key.
    pub solved: String,
}

/// A letter or a shape to trace. A capital letter reaches from y = 0 at its top to y = 100 at its base.
#[derive(Clone, Debug, Default)]
pub struct TracingLetter {
    /// The `[x, y]` points of each stroke. A space has no strokes.
    pub strokes: Vec<Vec<[f32; 2]>>,
    pub width: f32,
    /// Whether it is handwriting, which is printed on ruled lines, rather than a shape.
    pub is_handwriting: bool,
}

/// A Gamutonor board.
#[derive(Clone, Debug)]
pub struct PaperBoard {
    /// The code with which the same board can be played on screen.
    pub code: String,
    /// The signs of the operations that may be used.
    pub signs: String,
    /// Each number to make, and the operation that makes it.
    pub targets: Vec<(u32, String)>,
    /// Each number to make them from, and whether it is hidden.
    pub strip: Vec<(u32, bool)>,
}

impl Block {
    pub fn heading(text: &str) -> Self {
        let spans = vec![Span { text: text.to_owned(), ..Span::default() }];
        Self::Prose(MarkupLine { kind: LineKind::Subtitle, spans, block: 0 })
    }

    /// A block for each paragraph of a plain text.
    pub fn paragraphs(text: &str) -> impl Iterator<Item = Self> + use<> {
        markup::plain_paragraphs(text).into_iter().map(Self::Prose)
    }

    /// Whether shuffling it gives a different version of the sheet, so that neighbours cannot copy.
    pub fn can_be_shuffled(&self) -> bool {
        matches!(
            self,
            Self::Quiz(_)
                | Self::Matching(_)
                | Self::Groups(_)
                | Self::Sequences(_)
                | Self::Sums(_)
                | Self::Exercises(_)
        )
    }
}
