//! Simple trivia: one question after another. Its rules are the shared quiz.

mod content;

use std::sync::Arc;

use egui::{Rect, Ui};

use super::{Content, Game, Kind, KindInfo};
use crate::base::{Id, Message, SeededRng};
use crate::media::PackFiles;
use crate::model::{Bank, Block, ItemType, Losses, Question};
use crate::rules::quiz::{self, Quiz};
use crate::rules::round::Draw;
use crate::rules::{Feedback, Order, Round};
use crate::ui::game::question::{self, QuestionView};
use crate::ui::{Chrome, Scene, Stage, Status};
use content::Settings;
pub use content::Trivia;

pub const INFO: KindInfo = KindInfo {
    key: "trivia_simple",
    name: "kind-trivia",
    about: "kind-trivia-about",
    how: "kind-trivia-how",
    emoji: "💡",
    scene: Scene::Classroom,
    from_pictures: false,
    accepts: &[ItemType::Question, ItemType::Pair],
    can_ask_in_words: true,
    empty: || Content::Trivia(Trivia::default()),
    starter: || {
        let settings = Settings { time_limit: 0, points_wrong: 0, ..Settings::default() };
        Content::Trivia(Trivia { settings, questions: vec![Arc::new(Question::blank(4))], ..Trivia::default() })
    },
    recognizes: |json| json.contains_key("preguntas") && !(super::wheel::INFO.recognizes)(json),
};

impl Kind for Trivia {
    fn blocks(&self, _rng: &mut SeededRng, _media: &PackFiles) -> Result<Vec<Block>, Message> {
        Ok(vec![Block::Quiz(self.questions.clone())])
    }

    fn review(&self, missed: &[Id]) -> Option<(Content, Vec<Id>)> {
        let (questions, found) = super::pick_missed(&self.questions, missed, 0);
        let settings = Settings { count: None, ..self.settings.clone() };
        Some((Content::Trivia(Self { settings, questions, ..self.clone() }), found))
    }

    fn turns(&self) -> usize {
        self.questions.len()
    }

    fn bank(&self, _losses: &mut Losses) -> Bank {
        Bank {
            time_limit: Some(self.settings.time_limit).filter(|limit| *limit > 0),
            ..Bank::of_questions(&self.questions)
        }
    }

    fn replace_from(&mut self, bank: &Bank, losses: &mut Losses) {
        self.questions = bank.as_questions(losses);
        self.settings.time_limit = bank.time_limit.unwrap_or(0);
    }

    fn start(&self, mut round: Round<'_>) -> Option<Box<dyn Game>> {
        let settings = &self.settings;
        let draw = Draw { wanted: settings.count, most: 50, least: 1, shuffled: settings.order == Order::Random };
        let rules = quiz::Rules {
            time_limit: round.time_limit(settings.time_limit),
            points_right: settings.points_right,
            points_wrong: settings.points_wrong,
            // A team is told at once, and cannot pass its question to the next.
            feedback: if round.teams > 1 { Feedback::Immediate } else { settings.feedback },
            may_skip: settings.may_skip && round.teams == 1,
            ignore_accents: settings.ignore_accents,
        };
        let quiz = Quiz::new(round.draw(&self.questions, draw), rules, round.rng);
        Some(Box::new(Play { quiz, view: QuestionView::default(), shows_progress: settings.shows_progress }))
    }
}

struct Play {
    quiz: Quiz,
    view: QuestionView,
    shows_progress: bool,
}

impl Game for Play {
    fn show(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) {
        self.quiz.ask(0);
        self.view.show(ui, area, &mut self.quiz, stage);
    }

    fn status(&self) -> Status {
        let mut status = question::status(&self.quiz);
        if let Chrome::Hosted(round) = &mut status.chrome
            && !self.shows_progress
        {
            round.progress = None;
        }
        status
    }
}
