//! Texts with blanks to write in, and the box of words that goes with them.

use egui::pos2;

use super::Worksheet;
use crate::model::block::PaperGapText;
use crate::print::strip::{Pen, Strip, rect_at};
use crate::print::text::{self, TextStyle};

const INDENT: f32 = 26.0;
const STYLE: TextStyle = TextStyle::plain(13.0);
/// The room between lines, in which a child's handwriting fits.
const WRITING_ROOM: f32 = 9.0;
const BOX_PADDING: f32 = 7.0;
const PICTURE_SIDE: f32 = 60.0;

impl Worksheet<'_> {
    pub(super) fn add_gap_texts(&mut self, texts: &[PaperGapText]) {
        let mut previous_words: &[String] = &[];
        for gap_text in texts {
            // One box serves a run of texts that offer the same, as in "b or v".
            if gap_text.word_box != previous_words {
                self.add_word_box(&gap_text.word_box);
            }
            previous_words = &gap_text.word_box;
            let number = self.next_exercise_number();
            let picture_room = if gap_text.picture.is_some() { PICTURE_SIDE + 8.0 } else { 0.0 };
            let mut height = 0.0;
            // Each row is a strip of its own, so that a long text goes on over the page.
            for (index, row) in
                text::wrap(&gap_text.text, STYLE, self.width - INDENT - picture_room).into_iter().enumerate()
            {
                let mut strip = Strip::of_height(WRITING_ROOM + row.height());
                height += strip.height;
                strip.keep_with_next = height < picture_room;
                if index == 0 {
                    strip.draw_text(
                        pos2(0.0, WRITING_ROOM + row.ascent - STYLE.size),
                        &number,
                        TextStyle::bold(STYLE.size),
                    );
                    if let Some(picture) = &gap_text.picture {
                        strip.draw_picture(
                            rect_at(self.width - PICTURE_SIDE, 2.0, PICTURE_SIDE, PICTURE_SIDE),
                            picture,
                            self.media,
                        );
                    }
                }
                strip.draw_text_row(pos2(INDENT, WRITING_ROOM), row);
                self.strips.push(strip);
            }
            self.strips.push(Strip::of_height((picture_room - height).max(14.0)));
            self.answers.push(format!("{number} {}", gap_text.answers.join(" · ")));
        }
    }

    /// Adds a frame with the words in another order, if there are any.
    pub(super) fn add_word_box(&mut self, words: &[String]) {
        if words.is_empty() {
            return;
        }
        let unbroken = |index: usize| words[index].replace(' ', "\u{a0}");
        let listed = self.shuffled_indices(words.len()).into_iter().map(unbroken).collect::<Vec<_>>().join("   ·   ");
        let height = text::height(&listed, TextStyle::STRONG, self.width - 2.0 * BOX_PADDING) + 2.0 * BOX_PADDING;
        let mut strip = Strip { keep_with_next: true, ..Strip::of_height(height + 4.0) };
        let frame = rect_at(0.0, 0.0, self.width, height);
        strip.draw_rect(frame, Pen::THIN);
        strip.draw_centered_text(frame.shrink(BOX_PADDING), &listed, TextStyle::STRONG);
        self.strips.push(strip);
    }
}
