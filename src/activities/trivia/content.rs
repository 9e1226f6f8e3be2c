//! What a simple trivia holds.

use std::sync::Arc;

use crate::base::Step;
use crate::model::{Bank, Behavior, Change, Items, Question, Report, record};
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

impl Behavior for Settings {}

impl Behavior for Trivia {
    fn absorb(&mut self, bank: &Bank) {
        let options = self.settings.option_count();
        bank.add_to(&mut self.questions, |picture| Question::about(picture, options));
    }

    fn inspect(&self, report: &mut Report<'_>) {
        typed::inspect_keys(&self.questions, report);
    }

    fn edited(&mut self, path: &[Step], change: &Change) {
        if let Some(index) = change.inserted(path, "preguntas") {
            self.questions[index] = Arc::new(Question::blank(self.settings.option_count()));
        }
    }
}
