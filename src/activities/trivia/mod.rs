//! Simple trivia: one question after another. Its rules are the shared quiz.

mod content;
mod view;

use std::sync::Arc;

use super::{Content, Game, Kind, KindInfo, Purpose, pick_missed, wheel};
use crate::base::{Id, Message, SeededRng};
use crate::media::PackFiles;
use crate::model::{Bank, Block, ItemType, Losses, Question};
use crate::rules::quiz::{self, Quiz, QuizRules};
use crate::rules::{Feedback, ItemOrder, Round};
use crate::ui::Scene;
pub use content::Trivia;
use content::TriviaSettings;
use view::TriviaView;

pub const INFO: KindInfo = KindInfo {
    key: "trivia_simple",
    name_key: "kind-trivia",
    description_key: "kind-trivia-about",
    instructions_key: "kind-trivia-how",
    emoji: "💡",
    scene: Scene::Classroom,
    purpose: Purpose::Questions,
    from_pictures: false,
    accepts: &[ItemType::Question, ItemType::Pair],
    can_ask_in_words: true,
    empty: || Content::Trivia(Trivia::default()),
    starter,
    recognizes: |json| json.contains_key("preguntas") && !wheel::is_wheel_json(json) && !json.contains_key("videoUrl"),
};

fn starter() -> Content {
    let settings = TriviaSettings { time_limit: 0, points_wrong: 0, ..TriviaSettings::default() };
    let question = Question::blank(settings.option_count());
    Content::Trivia(Trivia { settings, questions: vec![Arc::new(question)], ..Trivia::default() })
}

fn quiz_rules(settings: &TriviaSettings, round: &Round<'_>) -> QuizRules {
    QuizRules {
        time_limit: round.time_limit(settings.time_limit),
        points_right: settings.points_right,
        points_wrong: settings.points_wrong,
        // A team is told at once, and cannot pass its question to the next.
        feedback: if round.team_count > 1 { Feedback::Immediate } else { settings.feedback },
        may_skip: settings.may_skip && round.team_count == 1,
        typed_answers: settings.typed_answers(),
    }
}

impl Kind for Trivia {
    fn start(&self, mut round: Round<'_>) -> Option<Box<dyn Game>> {
        let settings = &self.settings;
        let options = quiz::draw_options(settings.questions_per_round, settings.order == ItemOrder::Random);
        let questions = round.draw(&self.questions, options);
        let rules = quiz_rules(settings, &round);
        let quiz = Quiz::new(questions, rules, round.rng);
        Some(Box::new(TriviaView::new(quiz, settings.shows_progress)))
    }

    fn to_bank(&self, _losses: &mut Losses) -> Bank {
        let time_limit = if self.settings.time_limit > 0 { Some(self.settings.time_limit) } else { None };
        Bank { time_limit, typed_answers: self.settings.typed_answers(), ..Bank::of_questions(&self.questions) }
    }

    fn replace_from(&mut self, bank: &Bank, losses: &mut Losses) {
        self.questions = bank.as_questions(losses);
        self.settings.time_limit = bank.time_limit.unwrap_or(0);
        self.settings.set_typed_answers(bank.typed_answers);
    }

    fn print_blocks(&self, _rng: &mut SeededRng, _media: &PackFiles, _language: &str) -> Result<Vec<Block>, Message> {
        Ok(vec![Block::Quiz(self.questions.clone())])
    }

    fn review_activity(&self, missed: &[Id]) -> Option<(Content, Vec<Id>)> {
        let picked = pick_missed(&self.questions, missed, 0);
        let settings = TriviaSettings { questions_per_round: None, ..self.settings.clone() };
        let review = Self { settings, questions: picked.items, ..self.clone() };
        Some((Content::Trivia(review), picked.missed_ids))
    }

    fn team_question_count(&self) -> usize {
        self.questions.len()
    }
}
