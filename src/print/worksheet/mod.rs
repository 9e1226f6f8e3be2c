//! Lays one activity out as strips. Each kind of [`Block`] adds its method to [`Worksheet`] in a file beside this one.

mod board;
mod crafts;
mod exercises;
mod gap_texts;
mod groups;
pub mod header;
mod instructions;
mod matching;
mod pictures;
mod quiz;
mod reading;
mod sequences;
mod sums;
mod tracing;
mod words;

use egui::Vec2;

use super::strip::Strip;
use crate::activities::Activity;
// Sheets printed with `--seed` depend on these draws and on their order.
use crate::base::random::FrozenDraws;
use crate::base::{SeededRng, t};
use crate::media::PackFiles;
use crate::model::Block;

/// Two versions of a worksheet keep students who sit together from copying.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Version {
    /// There is no other version.
    Single,
    A,
    /// Its exercises are not in the order that they were written in.
    B,
}

impl Version {
    /// "Version A" or "Version B".
    pub fn label(self) -> Option<String> {
        let letter = match self {
            Self::Single => return None,
            Self::A => "A",
            Self::B => "B",
        };
        Some(t!("print-version", letter = letter))
    }
}

/// What all the worksheets of a document have in common.
pub struct SheetStyle<'a> {
    /// The size of a page without its margins.
    pub content_size: Vec2,
    /// The school's name, or nothing.
    pub heading: &'a str,
    /// Whether it follows the one before on its page, and so has only a small header.
    pub is_compact: bool,
    /// Whether its title is the pack's, which a compact document has already said.
    pub repeats_pack_title: bool,
}

/// One version of one activity on paper.
pub struct Worksheet<'a> {
    pub strips: Vec<Strip>,
    /// Its lines in the answer key.
    pub answers: Vec<String>,
    /// What the answer key draws for it, such as a solved grid.
    pub key_strips: Vec<Strip>,
    width: f32,
    /// The height that the first page has left under the header.
    height_under_header: f32,
    media: &'a PackFiles,
    is_compact: bool,
    version: Version,
    rng: SeededRng,
    /// How many exercises have been given a number.
    exercise_count: usize,
}

impl<'a> Worksheet<'a> {
    /// `blocks` must not be empty.
    pub fn lay_out(
        activity: &Activity,
        blocks: &[Block],
        version: Version,
        media: &'a PackFiles,
        style: &SheetStyle<'_>,
        seed: u64,
    ) -> Self {
        let content_size = style.content_size;
        let header = header::of_activity(
            &activity.shown_title(),
            &instructions::for_paper(activity, &blocks[0]),
            version,
            style,
        );
        let mut worksheet = Self {
            width: content_size.x,
            height_under_header: content_size.y - header.height,
            strips: vec![header],
            answers: Vec::new(),
            key_strips: Vec::new(),
            media,
            version,
            is_compact: style.is_compact,
            rng: SeededRng::new(seed),
            exercise_count: 0,
        };
        for block in blocks {
            worksheet.add_block(block);
        }
        worksheet
    }

    /// What the room for a picture is multiplied by.
    fn picture_scale(&self) -> f32 {
        if self.is_compact { 0.6 } else { 1.0 }
    }

    fn add_block(&mut self, block: &Block) {
        match block {
            Block::Prose(line) => self.add_prose(line),
            Block::Picture(picture, caption) => self.add_picture(picture, caption),
            Block::Gallery(faces) => self.add_gallery(faces),
            Block::Slide { title, text, picture } => self.add_slide(title, text, picture.as_ref()),
            Block::Quiz(questions) => self.add_quiz(questions),
            Block::Matching(pairs) => self.add_matching(pairs),
            Block::Groups(groups) => self.add_groups(groups),
            Block::Sequences(sequences) => self.add_sequences(sequences),
            // The header has printed it.
            Block::Task(_) => {}
            Block::GapTexts(_, texts) => self.add_gap_texts(texts),
            Block::Labels(labels) => self.add_labels(labels),
            Block::Jigsaw(jigsaw) => self.add_jigsaw(jigsaw),
            Block::LetterGrid(grid) => self.add_letter_grid(grid),
            Block::Clues(heading, clues) => self.add_clues(heading, clues),
            Block::Spellings(words) => self.add_spellings(words),
            Block::Sums(sums) => self.add_sums(sums),
            Block::Exercises(exercises) => self.add_exercises(exercises),
            Block::Board(board) => self.add_board(board),
            Block::Cards(pairs) => self.add_cards(pairs),
            Block::Tracing(face, letters) => self.add_tracing(face, letters),
            Block::Outline { width, ink } => self.add_coloring_page(*width, ink),
        }
    }

    /// "1.", then "2.", and so on.
    fn next_exercise_number(&mut self) -> String {
        self.exercise_count += 1;
        format!("{}.", self.exercise_count)
    }

    fn in_version_order<'i, T>(&mut self, items: &'i [T]) -> Vec<&'i T> {
        if self.version != Version::B {
            return items.iter().collect();
        }
        let order = self.shuffled_indices(items.len());
        order.into_iter().map(|index| &items[index]).collect()
    }

    /// The numbers `0..count` in a random order, which is never the sorted one if there is another.
    fn shuffled_indices(&mut self, count: usize) -> Vec<usize> {
        let mut order = self.rng.permutation(count);
        if order.is_sorted() {
            order.reverse();
        }
        order
    }
}

/// "a)" for position 0, "b)" for position 1, and so on.
fn option_letter(position: usize) -> String {
    format!("{})", char::from(b'a' + position as u8))
}

/// The offset of a cell in a grid that is filled row by row.
fn grid_offset(index: usize, columns: usize, step: Vec2) -> Vec2 {
    let column = index % columns;
    let row = index / columns;
    Vec2::new(column as f32, row as f32) * step
}
