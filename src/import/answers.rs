//! Answers as other programs hold them, with a share of the credit for each.

use crate::base::{t, text};
use crate::model::question::PickMode;
use crate::model::{Face, TypedAnswerSettings};

/// The credit of a right answer, in per cent.
pub const FULL_CREDIT: f64 = 100.0;

/// An option to pick, or a text to type.
#[derive(Clone, Debug, Default)]
pub struct CreditedAnswer {
    pub face: Face,
    /// What it earns, in per cent.
    pub credit: f64,
    /// What a student who gives it is told.
    pub feedback: String,
    /// How far a typed number may be from it.
    pub tolerance: f64,
}

/// The answers of one question or of one blank.
#[derive(Clone, Debug)]
pub enum AnswerSet {
    /// Options to pick from. The mode says what must be picked when several have full credit.
    Options(Vec<CreditedAnswer>, PickMode),
    /// Texts to type, and how strictly the other program compares them.
    Typed(Vec<CreditedAnswer>, TypedAnswerSettings),
}

/// What a student is told after picking each option of a true/false question.
#[derive(Default)]
pub struct TrueFalseFeedback {
    pub on_true: String,
    pub on_false: String,
}

impl CreditedAnswer {
    pub fn right(text: &str) -> Self {
        Self::of_text(text, true)
    }

    pub fn wrong(text: &str) -> Self {
        Self::of_text(text, false)
    }

    pub fn of_text(text: &str, is_right: bool) -> Self {
        Self::of_face(Face::of_text(text.trim()), is_right)
    }

    pub fn of_face(face: Face, is_right: bool) -> Self {
        let credit = if is_right { FULL_CREDIT } else { 0.0 };
        Self { face, credit, ..Self::default() }
    }
}

impl AnswerSet {
    /// A typed answer for which each of `texts` is right.
    pub fn typed<'a>(texts: impl IntoIterator<Item = &'a str>) -> Self {
        Self::typed_with(texts, TypedAnswerSettings::default())
    }

    /// Like [`Self::typed`], for a format that says how strictly they are compared.
    pub fn typed_with<'a>(texts: impl IntoIterator<Item = &'a str>, settings: TypedAnswerSettings) -> Self {
        Self::Typed(texts.into_iter().map(CreditedAnswer::right).collect(), settings)
    }

    /// The options "True" and "False", in that order.
    pub fn true_false(is_true: bool, feedback: TrueFalseFeedback) -> Self {
        let options = vec![
            CreditedAnswer { feedback: feedback.on_true, ..CreditedAnswer::of_text(&t!("answer-true"), is_true) },
            CreditedAnswer { feedback: feedback.on_false, ..CreditedAnswer::of_text(&t!("answer-false"), !is_true) },
        ];
        Self::Options(options, PickMode::Any)
    }
}

impl TrueFalseFeedback {
    /// For formats that give feedback for answering rightly or wrongly, whichever option that is.
    pub fn by_result(is_true: bool, on_right: String, on_wrong: String) -> Self {
        if is_true {
            Self { on_true: on_right, on_false: on_wrong }
        } else {
            Self { on_true: on_wrong, on_false: on_right }
        }
    }
}

/// Reads a whole word for true or false, in Spanish or English.
pub fn parse_truth(word: &str) -> Option<bool> {
    match text::fold(word).trim_end_matches('.') {
        "verdadero" | "verdadera" | "cierto" | "true" => Some(true),
        "falso" | "falsa" | "false" => Some(false),
        _ => None,
    }
}

/// Reads the V, T or F that stands for true or false.
pub fn parse_truth_initial(key: &str) -> Option<bool> {
    match key {
        "v" | "V" | "t" | "T" => Some(true),
        "f" | "F" => Some(false),
        _ => None,
    }
}
