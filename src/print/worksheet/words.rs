//! Grids of letters, their clues, and words to spell in boxes.

use egui::{Vec2, pos2, vec2};

use super::Worksheet;
use crate::base::letters;
use crate::model::Face;
use crate::model::block::{PaperClue, PaperGrid};
use crate::print::strip::{Graphic, Pen, Strip, outline_of, rect_at};
use crate::print::text::{self, TextStyle};

const MAX_CELL_SIDE: f32 = 28.0;
const MAX_KEY_CELL_SIDE: f32 = 15.0;
/// The most of a page that a grid takes, so that its first clues are under it.
const MAX_GRID_SHARE: f32 = 0.66;
const SHADE: Pen = Pen::Fill(210);
const LABEL_WIDTH: f32 = 24.0;
const CLUE_PICTURE_SIDE: f32 = 42.0;
const MAX_CLUE_COLUMNS: usize = 4;
const LETTER_BOX_SIDE: f32 = 22.0;

#[derive(Clone, Copy, PartialEq)]
enum GridUse {
    Exercise,
    Key,
}

impl Worksheet<'_> {
    pub(super) fn add_letter_grid(&mut self, grid: &PaperGrid) {
        let room = vec2(self.width, self.height_under_header * MAX_GRID_SHARE);
        self.strips.push(grid_strip(grid, room, GridUse::Exercise));
        self.key_strips.push(grid_strip(grid, room, GridUse::Key));
    }

    /// Short clues go side by side.
    pub(super) fn add_clues(&mut self, heading: &str, clues: &[PaperClue]) {
        if !heading.is_empty() && !clues.is_empty() {
            self.strips.push(Strip::heading(heading, TextStyle::bold(13.0), self.width, 4.0));
        }
        let picture_room = |clue: &PaperClue| if clue.face.picture.is_some() { CLUE_PICTURE_SIDE + 4.0 } else { 0.0 };
        let width_of =
            |clue: &PaperClue| LABEL_WIDTH + picture_room(clue) + text::width(&clue.face.text, TextStyle::BODY);
        let widest = clues.iter().map(width_of).fold(0.0, f32::max);
        let columns = ((self.width / (widest + 10.0)) as usize).clamp(2, MAX_CLUE_COLUMNS);
        let column_width = self.width / columns as f32;
        for row in clues.chunks(columns) {
            let mut strip = Strip::default();
            for (column, clue) in row.iter().enumerate() {
                let left = column as f32 * column_width;
                strip.draw_text(pos2(left, 0.0), &clue.label, TextStyle::STRONG);
                let height =
                    self.draw_clue(&mut strip, left + LABEL_WIDTH, column_width - LABEL_WIDTH - 8.0, &clue.face);
                strip.height = strip.height.max(height + 4.0);
            }
            self.strips.push(strip);
        }
        // A crossword, whose clues come under headings, has its solved grid as its key.
        let answered = clues.iter().filter(|clue| heading.is_empty() && clue.answer != clue.face.text);
        self.answers.extend(answered.map(|clue| format!("{} {}", clue.label, clue.answer)));
    }

    /// Draws a clue at the top of the strip, and returns its height.
    fn draw_clue(&self, strip: &mut Strip, left: f32, width: f32, clue: &Face) -> f32 {
        let Some(picture) = &clue.picture else {
            return strip.draw_wrapped_text(pos2(left, 0.0), width, &clue.text, TextStyle::BODY);
        };
        strip.draw_picture(rect_at(left, 0.0, CLUE_PICTURE_SIDE, CLUE_PICTURE_SIDE), picture, self.media);
        let offset = CLUE_PICTURE_SIDE + 4.0;
        strip
            .draw_wrapped_text(pos2(left + offset, 0.0), width - offset, &clue.text, TextStyle::BODY)
            .max(CLUE_PICTURE_SIDE)
    }

    /// Each word is a row of boxes. Its first letter is given and, when it has no clue, every other one.
    pub(super) fn add_spellings(&mut self, words: &[PaperClue]) {
        for word in self.in_version_order(words) {
            let number = self.next_exercise_number();
            let mut strip = Strip::default();
            strip.draw_text(pos2(0.0, 0.0), &number, TextStyle::STRONG);
            let has_clue = !word.face.is_blank();
            let top = if has_clue {
                self.draw_clue(&mut strip, LABEL_WIDTH, self.width - LABEL_WIDTH, &word.face) + 3.0
            } else {
                0.0
            };
            let side = LETTER_BOX_SIDE.min((self.width - LABEL_WIDTH) / word.answer.chars().count() as f32);
            for (index, character) in word.answer.to_uppercase().chars().enumerate() {
                let rect = rect_at(LABEL_WIDTH + index as f32 * side, top, side, side);
                let is_letter = letters::plain_letter(character).is_some();
                if is_letter {
                    strip.draw_rect(rect, Pen::THIN);
                }
                if !is_letter || index == 0 || (!has_clue && index.is_multiple_of(2)) {
                    strip.draw_centered_text(rect, &character.to_string(), TextStyle::bold(side * 0.6));
                }
            }
            strip.height = top + side + 14.0;
            self.strips.push(strip);
            self.answers.push(format!("{number} {}", word.answer));
        }
    }
}

fn grid_strip(grid: &PaperGrid, room: Vec2, grid_use: GridUse) -> Strip {
    let max_side = if grid_use == GridUse::Key { MAX_KEY_CELL_SIDE } else { MAX_CELL_SIDE };
    let size = vec2(grid.columns as f32, grid.rows as f32);
    let side = (room / size).min_elem().min(max_side);
    let left = (room.x - side * size.x) / 2.0;
    let mut strip = Strip::of_height(side * size.y + 14.0);
    for cell in &grid.cells {
        let rect = rect_at(left + cell.column as f32 * side, 2.0 + cell.row as f32 * side, side, side);
        if grid_use == GridUse::Key && grid.shows_letters && cell.is_in_word {
            strip.draw(Graphic::Path(outline_of(rect), SHADE));
        }
        if !grid.shows_letters {
            strip.draw_rect(rect, Pen::THIN);
        }
        if grid.shows_letters || grid_use == GridUse::Key {
            strip.draw_centered_text(rect, &cell.letter.to_string(), TextStyle::bold(side * 0.56));
        } else if let Some(number) = cell.number {
            strip.draw_text(rect.min + vec2(1.5, 0.0), &number.to_string(), TextStyle::bold(side * 0.3));
        }
    }
    if grid.shows_letters {
        strip.draw_rect(rect_at(left, 2.0, side * size.x, side * size.y), Pen::THICK);
    }
    strip
}
