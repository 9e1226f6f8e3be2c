//! What a simple trivia holds.

use std::sync::Arc;

use crate::base::Step;
use crate::model::{Change, Checker, Items, Picture, Question, RecordHooks, record, walk};
use crate::rules::{Feedback, Order, typed};

record! {
    pub struct Trivia {
        settings: Settings => "configuracion".settings();
        questions: Items<Question> => "preguntas".required();
    }
}

record! {
    pub struct Settings {
        count: Option<i32> => "cantidadPreguntas".range(1, 50).hint("hint-all");
        order: Order => "orden";
        feedback: Feedback => "retroalimentacion";
        time_limit: i32 = 30 => "tiempoLimite".label("field-tiempoLimitePorPregunta")
            .alias(&["tiempoLimitePorPregunta"]).range(0, 120).step(5.0).hint("hint-no-limit");
        may_skip: bool => "permiteSaltarPregunta";
        ignore_accents: bool => "ignorarAcentos";
        /// How many options the editor gives a new question.
        options: i32 = 4 => "cantidadOpciones".range(2, 6).rare();
        shows_progress: bool = true => "mostrarProgreso".rare();
        points_right: i32 = 10 => "puntosCorrecta".range(0, 100).step(5.0).rare();
        points_wrong: i32 = -2 => "puntosIncorrecta".range(-100, 0).rare();
    }
}

impl Settings {
    pub fn option_count(&self) -> usize {
        self.options.clamp(2, 6) as usize
    }
}

impl RecordHooks for Settings {}

impl RecordHooks for Trivia {
    fn append_pictures(&mut self, pictures: &[Picture]) {
        let options = self.settings.option_count();
        walk::append_over_blanks(&mut self.questions, pictures.iter().map(|picture| Question::about(picture, options)));
    }

    fn inspect(&self, report: &mut Checker<'_>) {
        typed::inspect_keys(&self.questions, report);
    }

    fn edited(&mut self, path: &[Step], change: &Change) {
        if let Some(index) = change.inserted(path, "preguntas") {
            self.questions[index] = Arc::new(Question::blank(self.settings.option_count()));
        }
    }
}
