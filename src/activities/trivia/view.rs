//! The screen of a trivia, which asks its quiz's questions one after another.

use egui::{Rect, Ui};

use crate::activities::Game;
use crate::rules::quiz::Quiz;
use crate::ui::game::question::{QuizView, quiz_status};
use crate::ui::{Chrome, GameStatus, Stage};

/// A trivia in play.
pub struct TriviaView {
    quiz: Quiz,
    quiz_view: QuizView,
    shows_progress: bool,
}

impl TriviaView {
    pub fn new(quiz: Quiz, shows_progress: bool) -> Self {
        Self { quiz, quiz_view: QuizView::default(), shows_progress }
    }
}

impl Game for TriviaView {
    fn show(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) {
        // This does nothing while a question is on the screen, so the next one comes as soon as that has gone.
        self.quiz.ask(0);
        self.quiz_view.show(ui, area, &mut self.quiz, stage);
    }

    fn status(&self) -> GameStatus {
        let mut status = quiz_status(&self.quiz);
        if let Chrome::Hosted(round) = &mut status.chrome
            && !self.shows_progress
        {
            round.progress = None;
        }
        status
    }
}
