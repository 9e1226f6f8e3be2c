//! What a completing activity holds.

use crate::base::{ErrorKind, PathStep, Severity, msg};
use crate::model::{Checker, GapText, Items, Picture, RecordHooks, TypedAnswerSettings, choice, record, walk};
use crate::rules::ItemOrder;

use super::rules;

pub const MAX_TEXTS_PER_ROUND: usize = 100;

choice! {
    pub enum GapMode { Drag = "arrastrar", Type = "escribir", Pick = "elegir", Mark = "marcar" }
}

record! {
    /// The content of an activity of texts with gaps.
    pub struct Gaps {
        settings: GapSettings => "configuracion".settings();
        texts: Items<GapText> => "textos".required().bare_items("texto");
    }
}

record! {
    pub struct GapSettings {
        mode: GapMode => "modo".label("field-how-answered");
        ignores_accents: bool => "ignorarAcentos" if |settings| settings.mode == GapMode::Type;
        distinguishes_case: bool => "distinguirMayusculas" if |settings| settings.mode == GapMode::Type;
        accepts_equivalents: bool => "aceptarEquivalentes" if |settings| settings.mode == GapMode::Type;
        /// How many times a text can be checked before it is shown solved.
        tries: i32 = 2 => "intentosPermitidos".range(1, 5);
        texts_per_round: Option<i32> => "cantidadTextos".range(1, MAX_TEXTS_PER_ROUND as i32).hint("hint-all");
        order: ItemOrder = ItemOrder::Sequential => "orden";
        time_limit: i32 => "tiempoLimite".label("field-time-per-text").range(0, 1800).step(30.0).hint("hint-no-limit");
        points: i32 = 10 => "puntosCorrecta".range(0, 100).step(5.0).rare();
    }
}

impl GapSettings {
    pub fn typed_answers(&self) -> TypedAnswerSettings {
        TypedAnswerSettings {
            distinguishes_case: self.distinguishes_case,
            ignores_accents: self.ignores_accents,
            accepts_equivalents: self.accepts_equivalents,
        }
    }

    pub fn set_typed_answers(&mut self, settings: TypedAnswerSettings) {
        self.distinguishes_case = settings.distinguishes_case;
        self.ignores_accents = settings.ignores_accents;
        self.accepts_equivalents = settings.accepts_equivalents;
    }
}

impl RecordHooks for GapSettings {}

impl RecordHooks for Gaps {
    fn check(&self, checker: &mut Checker<'_>) {
        if !matches!(self.settings.mode, GapMode::Drag | GapMode::Pick) {
            return;
        }
        let spare = rules::spare_words(&self.texts);
        for (index, text) in self.texts.iter().enumerate() {
            let cloze = text.cloze();
            let offered = rules::offered_words(text, &cloze, &spare);
            if cloze.gaps.iter().any(|gap| offered.iter().all(|word| cloze.answers(gap).contains(word))) {
                let steps: Vec<PathStep> = walk::steps_to_item_field(&**text, index, "texto");
                checker.add(
                    Severity::Warning,
                    "textos",
                    &steps,
                    msg!("problem-nothing-to-choose").with_kind(ErrorKind::Unplayable),
                );
            }
        }
    }

    fn append_pictures(&mut self, pictures: &[Picture]) {
        let with_picture = |picture: &Picture| GapText { picture: Some(picture.clone()), ..GapText::blank() };
        walk::append_replacing_blanks(&mut self.texts, pictures.iter().map(with_picture));
    }
}
