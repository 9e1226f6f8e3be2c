//! Short exercises in columns, each with its blank.

use egui::pos2;

use super::Worksheet;
use crate::model::block::PaperExercise;
use crate::print::strip::Strip;
use crate::print::text::{self, TextStyle};

const EXERCISE_STYLE: TextStyle = TextStyle::plain(14.0);
const MAX_COLUMNS: usize = 3;
const NUMBER_WIDTH: f32 = 22.0;
const COLUMN_GAP: f32 = 10.0;
/// The room under each exercise, for working it out.
const ROOM_BELOW: f32 = 17.0;

impl Worksheet<'_> {
    pub(super) fn add_exercises(&mut self, exercises: &[PaperExercise]) {
        let widest = exercises.iter().map(|exercise| text::width(&exercise.prompt, EXERCISE_STYLE)).fold(0.0, f32::max);
        let columns = ((self.width / (NUMBER_WIDTH + widest + COLUMN_GAP)) as usize).clamp(1, MAX_COLUMNS);
        let column_width = self.width / columns as f32;
        let text_width = column_width - NUMBER_WIDTH;
        let drop_of =
            |exercise: &PaperExercise| text::first_baseline_drop(&exercise.prompt, EXERCISE_STYLE, text_width);

        for row in self.in_version_order(exercises).chunks(columns) {
            let row_drop = row.iter().map(|exercise| drop_of(exercise)).fold(0.0, f32::max);
            let mut strip = Strip::default();
            for (column, exercise) in row.iter().enumerate() {
                let left = column as f32 * column_width;
                let number = self.next_exercise_number();
                strip.draw_text(
                    pos2(left, row_drop + EXERCISE_STYLE.size - TextStyle::NOTE.size),
                    &number,
                    TextStyle::NOTE,
                );
                let top = row_drop - drop_of(exercise);
                let height = strip.draw_wrapped_text(
                    pos2(left + NUMBER_WIDTH, top),
                    text_width,
                    &exercise.prompt,
                    EXERCISE_STYLE,
                );
                strip.height = strip.height.max(top + height + ROOM_BELOW);
                self.answers.push(format!("{number}  {}", exercise.solved));
            }
            self.strips.push(strip);
        }
    }
}
