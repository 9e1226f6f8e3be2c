//! A text with gaps, as an activity stores it.

use std::sync::Arc;

use super::cloze::{self, Cloze, Gap};
use super::question::{AnswerStyle, MAX_OPTIONS, QuestionOption};
use super::{Checker, Control, Picture, Question, RecordHooks, Sound, record};
use crate::base::{Id, limits, msg};

pub const MAX_GAPS: usize = 100;

record! {
    pub struct GapText {
        id: Id => "id".hidden();
        /// In the notation of [`Cloze`].
        source: String => "texto".required().control(Control::Gaps).max_chars(5000).hint("hint-gap-text");
        picture: Option<Picture> => "imagen";
        sound: Option<Sound> => "audio";
        /// Words that are offered and belong in no gap.
        distractors: Vec<String> => "distractores".rare().hint("hint-distractor");
        explanation: String => "explicacion".paragraph().max_chars(300).rare().hint("hint-explanation");
    }
}

impl GapText {
    /// An empty text with a new id, for the editor.
    pub fn blank() -> Self {
        Self { id: Id::short(), ..Self::default() }
    }

    /// Its gaps, up to the limit. While its notation is wrong, it is shown as typed and has none.
    pub fn cloze(&self) -> Cloze {
        let source = self.source.trim();
        let mut cloze = Cloze::parse(source).unwrap_or_else(|_| Cloze { solved: source.into(), gaps: Vec::new() });
        cloze.gaps.truncate(MAX_GAPS);
        cloze
    }

    /// The text of a question that has one blank, written as underscores, and whose answers are words.
    pub fn from_question(question: &Question) -> Option<Self> {
        let (before, rest) = question.text.split_once("__")?;
        let after = rest.trim_start_matches('_');
        let has_picture_option = question.options.iter().any(|option| option.picture.is_some());
        if after.contains("__") || has_picture_option || question.option_labels().is_some() {
            return None;
        }
        let mut answers = question.right_faces().into_iter().map(|face| face.text.trim().to_owned());
        let answer = answers.next().filter(|_| !question.needs_all_right_options())?;
        let wrong_options = question.options.iter().filter(|option| !option.right && !option.is_blank());
        let mut cloze = Cloze { solved: format!("{before}{answer}{after}"), gaps: Vec::new() };
        cloze.gaps.push(Gap {
            range: before.len()..before.len() + answer.len(),
            other_answers: answers.collect(),
            wrong_options: wrong_options.map(|option| option.text.trim().to_owned()).collect(),
        });
        let source = cloze.to_source();
        // An answer with a bracket or a bar in it would be read back as another.
        (Cloze::parse(&source).ok()? == cloze).then(|| Self {
            id: question.id.clone(),
            source,
            picture: question.picture.clone(),
            sound: question.sound.clone(),
            explanation: question.explanation.clone(),
            ..Self::default()
        })
    }

    /// A question for each gap, with its sentence and a [blank](cloze::BLANK).
    pub fn to_questions(&self) -> Vec<Question> {
        let cloze = self.cloze();
        cloze.gaps.iter().map(|gap| self.question_for(&cloze, gap)).collect()
    }

    fn question_for(&self, cloze: &Cloze, gap: &cloze::Gap) -> Question {
        let mut question = Question {
            text: cloze.sentence_around(&gap.range),
            picture: self.picture.clone(),
            sound: self.sound.clone(),
            explanation: self.explanation.clone(),
            ..Question::default()
        };
        if gap.wrong_options.is_empty() {
            question.style = AnswerStyle::Typed;
            question.answers = cloze.answers(gap);
            return question;
        }
        let option = |text: &str, right| Arc::new(QuestionOption { text: text.into(), right, ..Default::default() });
        question.options.push(option(cloze.answer(gap), true));
        question.options.extend(gap.wrong_options.iter().take(MAX_OPTIONS - 1).map(|text| option(text, false)));
        question
    }
}

impl RecordHooks for GapText {
    fn noun(&self) -> &'static str {
        "noun-gap-text"
    }

    fn check(&self, checker: &mut Checker<'_>) {
        if self.source.trim().is_empty() || limits::is_text_too_long(&self.source) {
            return;
        }
        let cloze = match Cloze::parse(&self.source) {
            Ok(cloze) => cloze,
            Err(cause) => return checker.error("texto", cause),
        };
        if cloze.gaps.is_empty() {
            checker.error("texto", msg!("problem-no-gaps"));
        } else if cloze.gaps.len() > MAX_GAPS {
            checker.error("texto", msg!("problem-many-gaps", count = cloze.gaps.len(), max = MAX_GAPS));
        }
        for gap in cloze.gaps.iter().take(MAX_GAPS) {
            if let Some(option) = cloze.answers(gap).into_iter().find(|answer| gap.wrong_options.contains(answer)) {
                checker.error("texto", msg!("problem-gap-right-and-wrong", option = option));
            }
        }
    }
}
