//! A question, with options to pick or an answer to type.

use std::sync::Arc;

use super::{Change, Checker, Control, Face, Field, Items, Json, Picture, Record, RecordHooks, Sound, choice, record};
use crate::base::{Id, Severity, Step, msg, text};

pub const MOST_OPTIONS: usize = 6;

choice! {
    pub enum AnswerStyle { Options = "opciones", Typed = "escrita" }
}

choice! {
    /// What must be picked when several options are right.
    pub enum PickMode { Any = "cualquiera", All = "todas" }
}

record! {
    pub struct Question {
        id: Id => "id".hidden();
        text: String => "pregunta".max_chars(200).always().hint("hint-question");
        section: String => "seccionRuleta".control(Control::Reference);
        picture: Option<Picture> => "imagen";
        sound: Option<Sound> => "audio";
        /// The file says this by having `opciones` or `respuestas`.
        style: AnswerStyle => "tipoRespuesta".unsaved();
        options: Items<QuestionOption> => "opciones".rows(2, MOST_OPTIONS as i32) if |q| q.style == AnswerStyle::Options;
        answers: Vec<String> => "respuestas".alias(&["respuesta"]).hint("hint-answer")
            if |q| q.style == AnswerStyle::Typed || q.answers.iter().any(|answer| !answer.trim().is_empty());
        mode: PickMode => "modo" if |q| q.right_options().count() > 1;
        explanation: String => "explicacion".paragraph().max_chars(300).rare().hint("hint-explanation");
        category: String => "categoria".rare();
        pinned: bool => "ordenFijo".rare() if |q| q.style == AnswerStyle::Options;
        tolerance: Option<f64> => "tolerancia".rare().decimal_range(0.0, 1e9).step(0.1).hint("hint-exact")
            if |q| q.style == AnswerStyle::Typed;
    }
}

record! {
    pub struct QuestionOption {
        text: String => "texto";
        right: bool => "correcta";
        picture: Option<Picture> => "imagen";
        comment: String => "comentario".rare();
    }
}

impl Question {
    /// A question to be filled in. The first option is the right one, since play shuffles them.
    pub fn blank(options: usize) -> Self {
        let option = |index| Arc::new(QuestionOption { right: index == 0, ..QuestionOption::default() });
        Self { id: Id::short(), options: (0..options).map(option).collect(), ..Self::default() }
    }

    /// A question about a picture, whose name is offered as the right option.
    pub fn about(picture: &Picture, options: usize) -> Self {
        let mut question = Self::blank(options);
        Arc::make_mut(&mut question.options[0]).text.clone_from(&picture.description);
        // Read aloud, the name would give the answer away.
        question.picture = Some(Picture { description: String::new(), ..picture.clone() });
        question
    }

    /// The steps from a list of questions, where this is at `index`, down to its field `key`.
    pub fn place(&self, index: usize, key: &str) -> Vec<Step> {
        let field = self.fields().iter().find(|field| field.key == key).map(Field::as_step);
        [Step::Item { index, noun: self.noun() }].into_iter().chain(field).collect()
    }

    pub fn prompt(&self) -> Face {
        Face::new(&self.text, self.picture.as_ref())
    }

    pub fn right_options(&self) -> impl Iterator<Item = &Arc<QuestionOption>> {
        self.options.iter().filter(|option| option.right && !option.is_blank())
    }

    /// The right options, or the accepted answers.
    pub fn right_faces(&self) -> Vec<Face> {
        let typed = self.answers.iter().filter(|answer| !answer.trim().is_empty()).map(|answer| Face::of_text(answer));
        self.right_options().map(|option| option.face()).chain(typed).collect()
    }

    /// Whether the student picks several options and then confirms.
    pub fn needs_all(&self) -> bool {
        self.mode == PickMode::All && self.right_options().count() > 1
    }

    /// Whether the options are shown as written rather than shuffled.
    pub fn keeps_order(&self) -> bool {
        const YES_NO: [&str; 10] = ["verdadero", "falso", "cierto", "si", "no", "true", "false", "yes", "v", "f"];
        let is_yes_no = |option: &Arc<QuestionOption>| {
            option.is_blank() || YES_NO.contains(&text::fold(&option.text).trim_end_matches('.'))
        };
        self.pinned || self.options.iter().all(is_yes_no)
    }
}

impl QuestionOption {
    pub fn face(&self) -> Face {
        Face::new(&self.text, self.picture.as_ref())
    }

    pub fn is_blank(&self) -> bool {
        self.picture.is_none() && self.text.trim().is_empty()
    }
}

impl RecordHooks for Question {
    fn noun(&self) -> &'static str {
        "noun-question"
    }

    fn tidy(&self, json: &mut Json) {
        let has = |key| json.get(key).is_some_and(|list| list.as_array().is_none_or(|list| !list.is_empty()));
        let typed = has("respuestas") && !has("opciones");
        json.insert("tipoRespuesta".into(), if typed { "escrita" } else { "opciones" }.into());
    }

    fn inspect(&self, report: &mut Checker<'_>) {
        if self.prompt().is_blank() && self.sound.is_none() {
            report.error("pregunta", msg!("problem-empty-question"));
        }
        let has_answers = self.answers.iter().any(|answer| !answer.trim().is_empty());
        if self.style == AnswerStyle::Typed {
            if !has_answers {
                report.error("respuestas", msg!("problem-no-answer"));
            }
            return;
        }
        if has_answers {
            report.error("opciones", msg!("problem-options-and-answers"));
        }
        if self.right_options().next().is_none() && self.options.iter().any(|option| !option.is_blank()) {
            report.error("opciones", msg!("problem-no-right-option"));
        }
        // A list too long to be valid is reported elsewhere, and must not take quadratic time here.
        let options = &self.options[..self.options.len().min(MOST_OPTIONS)];
        for (index, option) in options.iter().enumerate().filter(|(_, option)| !option.is_blank()) {
            let same = |other: &Arc<QuestionOption>| {
                other.text.trim() == option.text.trim() && other.picture == option.picture
            };
            if options[..index].iter().any(same) {
                let item = Step::Item { index, noun: option.noun() };
                report.add(Severity::Warning, "opciones", &[item], msg!("problem-repeated-option"));
            }
        }
    }

    /// Switching between options and a typed answer carries the right answers over.
    fn edited(&mut self, path: &[Step], _change: &Change) {
        if path[0].key() != Some("tipoRespuesta") {
            return;
        }
        if self.style == AnswerStyle::Typed && !self.options.is_empty() {
            let right: Vec<_> = self.right_options().map(|option| option.text.clone()).collect();
            self.answers.extend(right);
            self.options.clear();
        } else if self.style == AnswerStyle::Options && self.options.is_empty() {
            self.options = Self::blank(4).options;
            let first = std::mem::take(&mut self.answers).into_iter().next();
            Arc::make_mut(&mut self.options[0]).text = first.unwrap_or_default();
        }
    }
}

impl RecordHooks for QuestionOption {
    fn noun(&self) -> &'static str {
        "noun-option"
    }

    fn inspect(&self, report: &mut Checker<'_>) {
        if self.is_blank() {
            report.warning("texto", msg!("problem-empty-option"));
        }
    }
}
