//! What an activity becomes on paper.

use super::markup::{self, LineKind, MarkupLine, Span};
use super::{Face, Items, Pair, Picture, Question, ZoneShape};

/// One part of a printed activity. A kind of activity lists its blocks, and `print` lays them out on pages.
#[derive(Clone, Debug)]
pub enum Block {
    /// What to do on paper. As the first block, it is printed under the title in place of the activity's instructions.
    Task(String),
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
    /// What to do with them, and the texts. They keep their order, since they may tell one story.
    GapTexts(String, Vec<PaperGapText>),
    /// A picture with numbered zones.
    Labels(PaperLabels),
    Jigsaw(PaperJigsaw),
    /// A crossword or a word search. The key has it solved.
    LetterGrid(PaperGrid),
    /// A heading, and the clues of a grid.
    Clues(String, Vec<PaperClue>),
    /// Words to be written a letter to a box.
    Spellings(Vec<PaperClue>),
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

#[derive(Clone, Debug)]
pub struct PaperGapText {
    pub picture: Option<Picture>,
    /// The words that are offered, if any are.
    pub word_box: Vec<String>,
    /// The text, with its blanks written out.
    pub text: String,
    pub answers: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct PaperLabels {
    pub picture: Picture,
    /// The picture's width over its height.
    pub aspect: f32,
    pub zones: Vec<(ZoneShape, String)>,
    /// The words that are offered, if any are.
    pub word_box: Vec<String>,
    /// Whether the labels are printed, to be read rather than written.
    pub is_solved: bool,
}

/// A picture to cut into pieces.
#[derive(Clone, Debug)]
pub struct PaperJigsaw {
    pub model: Picture,
    /// Red, green and blue, row by row.
    pub pixels: Vec<u8>,
    /// The length of a row, in pixels.
    pub width: u32,
    /// The corners of each piece, as fractions of the picture. The first is its top left one.
    pub outlines: Vec<Vec<[f32; 2]>>,
    /// When the pieces are printed shuffled and numbered, their numbers in the right order.
    pub order: Option<String>,
}

#[derive(Clone, Debug)]
pub struct PaperGrid {
    pub columns: i32,
    pub rows: i32,
    pub cells: Vec<PaperCell>,
    /// Whether the letters are there to be searched, rather than left to be written.
    pub shows_letters: bool,
}

#[derive(Clone, Debug)]
pub struct PaperCell {
    pub row: i32,
    pub column: i32,
    pub letter: char,
    /// The number of the word that starts here.
    pub number: Option<usize>,
    pub is_in_word: bool,
}

#[derive(Clone, Debug)]
pub struct PaperClue {
    /// A number or a bullet.
    pub label: String,
    pub face: Face,
    pub answer: String,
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
                | Self::Spellings(_)
                | Self::Sums(_)
                | Self::Exercises(_)
        )
    }
}
