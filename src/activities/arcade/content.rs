//! What an arcade activity holds.

use std::sync::Arc;

use crate::base::{PathStep, Severity, msg};
use crate::formula;
use crate::model::question::AnswerStyle;
use crate::model::{Change, Checker, Items, Picture, Question, RecordHooks, choice, question_list, record, walk};
use crate::rules::ItemOrder;

/// How many options a new question gets, and how many a typed one is played with.
pub const USUAL_OPTION_COUNT: usize = 4;
/// A longer option cannot be read while it moves.
const MAX_READABLE_CHARS: usize = 45;

choice! {
    pub enum GameChoice { Any = "a_elegir", Balloons = "globos", Moles = "topos", Frog = "rana" }
}

choice! {
    pub enum Pace { Usual = "normal", Slow = "lenta", Fast = "rapida" }
}

record! {
    /// Questions whose options move, and are answered by hitting one.
    pub struct Arcade {
        settings: ArcadeSettings => "configuracion".settings();
        questions: Items<Question> => "preguntas".required();
    }
}

record! {
    pub struct ArcadeSettings {
        game: GameChoice => "juego";
        pace: Pace => "velocidad".label("field-arcade-pace");
        questions_per_round: Option<i32> => "cantidadPreguntas".range(1, 1000).hint("hint-all-up-to-50");
        order: ItemOrder => "orden";
    }
}

impl RecordHooks for ArcadeSettings {}

impl Arcade {
    fn check_options(&self, checker: &mut Checker<'_>) {
        let first_key = self.questions.iter().find_map(|question| question.right_faces().into_iter().next());
        let has_several_keys = first_key.is_some_and(|first| {
            let differs = |question: &Arc<Question>| question.right_faces().iter().any(|key| !key.looks_like(&first));
            self.questions.iter().any(differs)
        });
        for (index, question) in self.questions.iter().enumerate() {
            let path = question.path_to_field(index, "pregunta");
            if question.style == AnswerStyle::Typed && !has_several_keys {
                checker.add(Severity::Error, "preguntas", &path, msg!("problem-arcade-typed"));
            }
            if question.options.iter().any(|option| formula::shown_length(&option.text) > MAX_READABLE_CHARS) {
                let message = msg!("problem-arcade-long", max = MAX_READABLE_CHARS);
                checker.add(Severity::Warning, "preguntas", &path, message);
            }
        }
    }
}

impl RecordHooks for Arcade {
    fn append_pictures(&mut self, pictures: &[Picture]) {
        let questions = pictures.iter().map(|picture| Question::about_picture(picture, USUAL_OPTION_COUNT));
        walk::append_replacing_blanks(&mut self.questions, questions);
    }

    fn check(&self, checker: &mut Checker<'_>) {
        question_list::warn_of_conflicting_keys(&self.questions, checker);
        self.check_options(checker);
    }

    fn after_edit(&mut self, path: &[PathStep], change: &Change) {
        if let Some(index) = change.inserted_index(path, "preguntas") {
            self.questions[index] = Arc::new(Question::blank(USUAL_OPTION_COUNT));
        }
    }
}
