//! A question, with options to pick or an answer to type.

use std::mem;
use std::sync::Arc;

use super::option_references::{self, OptionLabels};
use super::{
    Change, Checker, Control, Face, FieldInput, Items, JsonObject, Picture, RecordHooks, Sound, choice, record, walk,
};
use crate::base::{ErrorKind, Id, PathStep, Severity, msg, text};
use crate::formula;

pub const MAX_OPTIONS: usize = 6;
pub const MAX_MORE_PICTURES: i32 = 3;
/// How many options a question gets when the teacher switches it from a typed answer.
const DEFAULT_OPTIONS: usize = 4;
/// The options of a true-or-false question, in lower case and without accents.
pub const YES_NO_WORDS: [&str; 10] = ["verdadero", "falso", "cierto", "si", "no", "true", "false", "yes", "v", "f"];

choice! {
    /// Whether the student picks an option or types the answer.
    pub enum AnswerStyle { Options = "opciones", Typed = "escrita" }
}

choice! {
    /// What must be picked when several options are right.
    pub enum PickMode { Any = "cualquiera", All = "todas" }
}

record! {
    /// One question, as every kind of activity that asks questions stores it.
    pub struct Question {
        id: Id => "id".hidden();
        text: String => "pregunta".max_chars(200).always().hint("hint-question");
        /// The id of the wheel's section that the question belongs to. Other kinds of activity ignore it.
        section: String => "seccionRuleta".control(Control::Reference);
        /// When a video asks it. Other kinds of activity ignore it.
        second: Option<f64> => "segundo".control(Control::VideoTime).on_request().cosmetic().hint("hint-at-the-end");
        picture: Option<Picture> => "imagen";
        more_pictures: Items<ExtraPicture> => "masImagenes".rows(0, MAX_MORE_PICTURES).bare_items("imagen")
            if |question| question.picture.is_some() || !question.more_pictures.is_empty();
        sound: Option<Sound> => "audio";
        /// This is not saved, because a file shows it by having either `opciones` or `respuestas`.
        style: AnswerStyle => "tipoRespuesta".unsaved();
        options: Items<QuestionOption> => "opciones".rows(2, MAX_OPTIONS as i32)
            if |question| question.style == AnswerStyle::Options;
        /// The typed answers that are accepted. A file may wrongly have both these and options, and then the field
        /// stays in view so that the teacher can empty it.
        answers: Vec<String> => "respuestas".alias(&["respuesta"]).hint("hint-answer")
            if |question| question.style == AnswerStyle::Typed || question.has_typed_answers();
        /// Whether the teacher has said that ticking an option leaves the others ticked. A file shows it by having
        /// several right options, and then there is no need to ask.
        may_have_several_right: bool => "variasCorrectas".unsaved() if |question| question.asks_about_several_right();
        mode: PickMode => "modo" if |question| question.has_several_right_options();
        explanation: String => "explicacion".paragraph().max_chars(300).rare().hint("hint-explanation");
        category: String => "categoria".rare();
        /// Whether the author asked for the options not to be shuffled.
        has_fixed_order: bool => "ordenFijo".rare() if |question| question.style == AnswerStyle::Options;
        /// How far a typed number may be from the answer and still be right.
        tolerance: Option<f64> => "tolerancia".rare().decimal_range(0.0, 1e9).step(0.1).hint("hint-exact")
            if |question| question.style == AnswerStyle::Typed;
    }
}

record! {
    /// One of the answers that a [`Question`] offers.
    pub struct QuestionOption {
        text: String => "texto";
        right: bool => "correcta";
        picture: Option<Picture> => "imagen";
        /// Feedback for a student who picks this option.
        comment: String => "comentario".rare();
    }
}

record! {
    /// A picture of a [`Question`] after its first.
    pub struct ExtraPicture {
        picture: Option<Picture> => "imagen";
    }
}

impl RecordHooks for ExtraPicture {
    fn noun(&self) -> &'static str {
        "field-imagen"
    }
}

impl Question {
    /// A question to be filled in. The first option is the right one, since play shuffles them.
    pub fn blank(option_count: usize) -> Self {
        let blank_option = |index| Arc::new(QuestionOption { right: index == 0, ..QuestionOption::default() });
        let options = (0..option_count).map(blank_option).collect();
        Self { id: Id::short(), options, ..Self::default() }
    }

    /// A question about a picture, whose description becomes the right option.
    pub fn about_picture(picture: &Picture, option_count: usize) -> Self {
        let mut question = Self::blank(option_count);
        let right_option = Arc::make_mut(&mut question.options[0]);
        right_option.text.clone_from(&picture.description);
        // A screen reader would give the answer away if the picture kept its description.
        question.picture = Some(Picture { description: String::new(), ..picture.clone() });
        question
    }

    /// The steps from a list of questions, where this is at `index`, down to its field `key`.
    pub fn path_to_field(&self, index: usize, key: &str) -> Vec<PathStep> {
        walk::steps_to_item_field(self, index, key)
    }

    /// What is asked: the question's text and its first picture.
    pub fn prompt(&self) -> Face {
        Face::new(&self.text, self.pictures().next())
    }

    pub fn pictures(&self) -> impl Iterator<Item = &Picture> {
        let more = self.more_pictures.iter().take(MAX_MORE_PICTURES as usize);
        self.picture.iter().chain(more.filter_map(|extra| extra.picture.as_ref()))
    }

    /// The options that are marked as right and are not blank.
    pub fn right_options(&self) -> impl Iterator<Item = &Arc<QuestionOption>> {
        self.options.iter().filter(|option| option.right && !option.is_blank())
    }

    /// The right options, or the accepted answers.
    pub fn right_faces(&self) -> Vec<Face> {
        let option_faces = self.right_options().map(|option| option.face());
        let typed_faces = self.typed_answers().map(Face::of_text);
        option_faces.chain(typed_faces).collect()
    }

    /// Whether the answer is typed, and one that is accepted is a number, a fraction or a power.
    pub fn expects_number(&self) -> bool {
        self.style == AnswerStyle::Typed
            && self.typed_answers().any(|key| formula::is_typed_number(&formula::plain_text(key)))
    }

    /// Whether the student picks several options and then confirms.
    pub fn needs_all_right_options(&self) -> bool {
        self.mode == PickMode::All && self.has_several_right_options()
    }

    /// Whether the author wants the options shown as written. Those of a true-or-false question always are.
    pub fn keeps_order(&self) -> bool {
        self.has_fixed_order || self.options.iter().all(|option| option.is_blank() || option.is_yes_or_no())
    }

    /// The labels that the options must show, in the order written, because one of them names others.
    pub fn option_labels(&self) -> Option<OptionLabels> {
        option_references::labels_needed(&self.shown_option_texts())
    }

    /// Whether its first right option names others, and so is no answer without them.
    pub fn answer_names_other_options(&self) -> bool {
        let mut shown = self.options.iter().filter(|option| !option.is_blank());
        let Some(position) = shown.position(|option| option.right) else { return false };
        option_references::names_others(&self.shown_option_texts(), position)
    }

    fn shown_option_texts(&self) -> Vec<&str> {
        let shown = self.options.iter().filter(|option| !option.is_blank());
        shown.take(MAX_OPTIONS).map(|option| option.text.as_str()).collect()
    }

    /// How many options are ticked, even those that are still blank.
    fn tick_count(&self) -> usize {
        self.options.iter().filter(|option| option.right).count()
    }

    fn asks_about_several_right(&self) -> bool {
        self.style == AnswerStyle::Options && (self.may_have_several_right || self.tick_count() < 2)
    }

    fn untick_all_but(&mut self, kept_index: usize) {
        for (index, option) in self.options.iter_mut().enumerate() {
            if option.right && index != kept_index {
                Arc::make_mut(option).right = false;
            }
        }
    }

    fn after_style_change(&mut self) {
        match self.style {
            AnswerStyle::Typed if !self.options.is_empty() => self.convert_options_to_answers(),
            AnswerStyle::Options if self.options.is_empty() => self.convert_answers_to_options(),
            AnswerStyle::Typed | AnswerStyle::Options => {}
        }
    }

    fn has_several_right_options(&self) -> bool {
        self.right_options().count() > 1
    }

    /// The accepted answers that are not blank.
    fn typed_answers(&self) -> impl Iterator<Item = &str> {
        self.answers.iter().map(String::as_str).filter(|answer| !answer.trim().is_empty())
    }

    fn has_typed_answers(&self) -> bool {
        self.typed_answers().next().is_some()
    }

    fn check_options(&self, checker: &mut Checker<'_>) {
        if self.has_typed_answers() {
            checker.error("opciones", msg!("problem-options-and-answers"));
        }
        let has_options = self.options.iter().any(|option| !option.is_blank());
        let has_right_option = self.right_options().next().is_some();
        if has_options && !has_right_option {
            checker.error("opciones", msg!("problem-no-right-option"));
        }
        let has_wrong_option = self.options.iter().any(|option| !option.right && !option.is_blank());
        if self.has_several_right_options() && !has_wrong_option {
            checker.warning("opciones", msg!("problem-all-right").with_kind(ErrorKind::Unplayable));
        }
        // A list too long to be valid is reported elsewhere, and must not take quadratic time here.
        for (index, option) in self.options.iter().enumerate().take(MAX_OPTIONS) {
            let earlier_options = &self.options[..index];
            if !option.is_blank() && earlier_options.iter().any(|earlier| earlier.face().looks_like(&option.face())) {
                let item = PathStep::Item { index, noun: option.noun() };
                let message = msg!("problem-repeated-option").with_kind(ErrorKind::Unplayable);
                checker.add(Severity::Warning, "opciones", &[item], message);
            }
        }
    }

    /// Replaces the options with typed answers, which are the texts of the right ones.
    fn convert_options_to_answers(&mut self) {
        let right_texts: Vec<String> = self.right_options().map(|option| option.text.clone()).collect();
        self.answers.extend(right_texts);
        self.options.clear();
    }

    /// Replaces the typed answers with blank options, of which the right one has the first answer.
    fn convert_answers_to_options(&mut self) {
        let answers = mem::take(&mut self.answers);
        self.options = Self::blank(DEFAULT_OPTIONS).options;
        let right_option = Arc::make_mut(&mut self.options[0]);
        right_option.text = answers.into_iter().next().unwrap_or_default();
    }
}

impl QuestionOption {
    pub fn face(&self) -> Face {
        Face::new(&self.text, self.picture.as_ref())
    }

    pub fn is_blank(&self) -> bool {
        self.picture.is_none() && self.text.trim().is_empty()
    }

    fn is_yes_or_no(&self) -> bool {
        let folded = text::fold(&self.text);
        YES_NO_WORDS.contains(&folded.trim_end_matches('.'))
    }
}

impl RecordHooks for Question {
    fn noun(&self) -> &'static str {
        "noun-question"
    }

    /// Works out the answer style, which files do not state.
    fn normalize_json(&self, json: &mut JsonObject) {
        let is_typed = has_entries(json, "respuestas") && !has_entries(json, "opciones");
        let style = if is_typed { "escrita" } else { "opciones" };
        json.insert("tipoRespuesta".into(), style.into());
    }

    fn check(&self, checker: &mut Checker<'_>) {
        if self.prompt().is_blank() && self.sound.is_none() {
            checker.error("pregunta", msg!("problem-empty-question"));
        }
        match self.style {
            AnswerStyle::Options => self.check_options(checker),
            AnswerStyle::Typed if self.has_typed_answers() => {}
            AnswerStyle::Typed => checker.error("respuestas", msg!("problem-no-answer")),
        }
    }

    /// Switching between options and a typed answer carries the right answers over, and a lone tick moves.
    fn after_edit(&mut self, path: &[PathStep], change: &Change) {
        match (path[0].key(), change) {
            (Some("tipoRespuesta"), _) => self.after_style_change(),
            (Some("variasCorrectas"), Change::Set(FieldInput::Flag(false))) => {
                if let Some(first_ticked) = self.options.iter().position(|option| option.right) {
                    self.untick_all_but(first_ticked);
                }
            }
            (Some("opciones"), Change::Set(FieldInput::Flag(true))) => {
                let had_one_tick = self.tick_count() == 2;
                if had_one_tick
                    && !self.may_have_several_right
                    && let Some(ticked) = path.get(1).and_then(|step| step.index())
                {
                    self.untick_all_but(ticked);
                }
            }
            _ => {}
        }
    }
}

/// Whether `json` has anything but an empty list under `key`. A single value may stand for a list of one.
fn has_entries(json: &JsonObject, key: &str) -> bool {
    let Some(value) = json.get(key) else { return false };
    !value.as_array().is_some_and(Vec::is_empty)
}

impl RecordHooks for QuestionOption {
    fn noun(&self) -> &'static str {
        "noun-option"
    }

    fn check(&self, checker: &mut Checker<'_>) {
        if self.is_blank() {
            checker.warning("texto", msg!("problem-empty-option"));
        }
    }
}
