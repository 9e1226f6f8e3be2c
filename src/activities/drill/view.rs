//! The screen of a drill: the student's level over a question, which gives way to its solution after an error.

use egui::{Rect, Ui};

use super::rules::exercise::Exercise;
use super::rules::{DrillRound, solution};
use crate::activities::Game;
use crate::base::t;
use crate::ui::game::question::{QuizView, quiz_status};
use crate::ui::game::worked_solution;
use crate::ui::paint::glyph;
use crate::ui::theme::{self, Font, SMALL_GAP, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Cut, FittedText, GameStatus, Stage};

const LEVEL_HEIGHT: f32 = 28.0;
const LEVEL_WIDTH: f32 = 290.0;

pub struct DrillView {
    round: DrillRound,
    quiz_view: QuizView,
}

impl DrillView {
    pub fn new(round: DrillRound) -> Self {
        Self { round, quiz_view: QuizView::default() }
    }

    fn show_level(&self, ui: &mut Ui, row: Rect) {
        let ladder = &self.round.ladder;
        let level = ladder.level().number();
        let (words, tone) = if ladder.has_just_risen() {
            (t!("drill-level-up", level = level), Tone::RIGHT)
        } else {
            (t!("drill-level", level = level), Tone::PARCHMENT)
        };
        let sheet = row.at_most(LEVEL_WIDTH, f32::MAX);
        tile::sheet(ui, sheet, tone.fill);
        let mut inner = sheet.shrink2(egui::vec2(12.0, 2.0));
        let bar = inner.cut_right(110.0, SMALL_GAP).at_most(f32::MAX, 12.0);
        glyph::progress_bar(ui.painter(), bar, ladder.progress());
        FittedText::new(&words, Font::Bold, theme::BODY).align_left().label(ui, inner);
    }
}

impl Game for DrillView {
    fn show(&mut self, ui: &mut Ui, mut area: Rect, stage: &mut Stage<'_>) {
        self.round.ask_next();
        if self.round.adapts_level {
            let level_row = area.cut_top(LEVEL_HEIGHT, 4.0);
            self.show_level(ui, level_row);
        }
        let exercise = self.round.current_exercise();
        let decimal_mark = self.round.decimal_mark;
        let show_solution = |ui: &mut Ui, rect: Rect| match exercise {
            Some(Exercise::Sum(sum)) => worked_solution::show(ui, rect, sum, Tone::PARCHMENT),
            Some(exercise) => {
                let steps = solution::steps(exercise, decimal_mark);
                worked_solution::show_steps(ui, rect, &exercise.solved(decimal_mark), &steps, Tone::PARCHMENT);
            }
            None => {}
        };
        self.quiz_view.show_with_solution(ui, area, &mut self.round.quiz, Some(&show_solution), stage);
        if let Some(saved) = self.round.take_in_answer() {
            stage.save(&saved);
        }
    }

    fn status(&self) -> GameStatus {
        quiz_status(&self.round.quiz)
    }
}
