//! What a simple trivia holds.

use std::sync::Arc;

use crate::base::PathStep;
use crate::model::{
    Change, Checker, Items, Picture, Question, RecordHooks, TypedAnswerSettings, question_list, record, walk,
};
use crate::rules::{Feedback, ItemOrder, typed};

record! {
    /// The content of a simple trivia activity.
    pub struct Trivia {
        settings: TriviaSettings => "configuracion".settings();
        questions: Items<Question> => "preguntas".required();
    }
}

record! {
    pub struct TriviaSettings {
        questions_per_round: Option<i32> => "cantidadPreguntas".range(1, 1000).hint("hint-all-up-to-50");
        order: ItemOrder => "orden";
        feedback: Feedback => "retroalimentacion";
        time_limit: i32 = 30 => "tiempoLimite".label("field-tiempoLimitePorPregunta")
            .alias(&["tiempoLimitePorPregunta"]).range(0, 120).step(5.0).hint("hint-no-limit");
        may_skip: bool => "permiteSaltarPregunta";
        ignore_accents: bool => "ignorarAcentos";
        distinguishes_case: bool => "distinguirMayusculas";
        accepts_equivalents: bool => "aceptarEquivalentes";
        /// How many options the editor gives a new question.
        options_per_question: i32 = 4 => "cantidadOpciones".range(2, 6).rare();
        shows_progress: bool = true => "mostrarProgreso".rare();
        points_right: i32 = 10 => "puntosCorrecta".range(0, 100).step(5.0).rare();
        points_wrong: i32 = -2 => "puntosIncorrecta".range(-100, 0).rare();
    }
}

impl TriviaSettings {
    pub fn typed_answers(&self) -> TypedAnswerSettings {
        TypedAnswerSettings {
            distinguishes_case: self.distinguishes_case,
            ignores_accents: self.ignore_accents,
            accepts_equivalents: self.accepts_equivalents,
        }
    }

    pub fn set_typed_answers(&mut self, settings: TypedAnswerSettings) {
        self.distinguishes_case = settings.distinguishes_case;
        self.ignore_accents = settings.ignores_accents;
        self.accepts_equivalents = settings.accepts_equivalents;
    }

    /// How many options a new question gets, even if the setting is out of its range.
    pub fn option_count(&self) -> usize {
        self.options_per_question.clamp(2, 6) as usize
    }
}

impl RecordHooks for TriviaSettings {}

impl RecordHooks for Trivia {
    fn append_pictures(&mut self, pictures: &[Picture]) {
        let option_count = self.settings.option_count();
        let questions = pictures.iter().map(|picture| Question::about_picture(picture, option_count));
        walk::append_replacing_blanks(&mut self.questions, questions);
    }

    fn check(&self, checker: &mut Checker<'_>) {
        typed::warn_of_ambiguous_numbers(&self.questions, checker);
        question_list::warn_of_conflicting_keys(&self.questions, checker);
    }

    fn after_edit(&mut self, path: &[PathStep], change: &Change) {
        if let Some(index) = change.inserted_index(path, "preguntas") {
            self.questions[index] = Arc::new(Question::blank(self.settings.option_count()));
        }
    }
}
