//! Turns a question whose answers each have some credit into ours, whose answers are right or wrong.

use std::sync::Arc;

use super::answers::{AnswerSet, CreditedAnswer};
use super::builder::ImportBuilder;
use super::imported::is_unmarked;
use super::prose::{self, LabelKind, LabelStyle};
use super::rejection::{ItemOutcome, KeyProblem, Rejection};
use crate::activities::TRIVIA;
use crate::base::{msg, text};
use crate::model::question::{AnswerStyle, MAX_OPTIONS, PickMode, QuestionOption};
use crate::model::{Question, TypedAnswerSettings, option_references};

/// Credit from here up counts as full, because other programs round it.
const NEARLY_FULL_CREDIT: f64 = 99.9;

/// The answers of a question that are not blank, and the rule for which of them are right.
pub struct GradedAnswers<'a> {
    pub answers: Vec<&'a CreditedAnswer>,
    /// Beside an answer with full credit, partial credit is wrong. Otherwise any credit is right.
    has_full_credit: bool,
}

impl<'a> GradedAnswers<'a> {
    pub fn new(set: &'a AnswerSet) -> Self {
        let (AnswerSet::Options(answers, _) | AnswerSet::Typed(answers, _)) = set;
        let answers: Vec<_> = answers.iter().filter(|answer| !answer.face.is_blank()).collect();
        let has_full_credit = answers.iter().any(|answer| answer.credit >= NEARLY_FULL_CREDIT);
        Self { answers, has_full_credit }
    }

    pub fn is_right(&self, answer: &CreditedAnswer) -> bool {
        if self.has_full_credit { answer.credit >= NEARLY_FULL_CREDIT } else { answer.credit > 0.0 }
    }

    pub fn right(&self) -> impl Iterator<Item = &'a CreditedAnswer> {
        self.answers.iter().copied().filter(|answer| self.is_right(answer))
    }

    /// Cutting options from such a question would change what the others mean.
    fn has_option_that_names_others(&self) -> bool {
        let texts: Vec<_> = self.answers.iter().take(2 * MAX_OPTIONS).map(|answer| answer.face.text.as_str()).collect();
        option_references::labels_needed(&texts).is_some()
    }

    pub fn loses_partial_credit(&self) -> bool {
        self.answers.iter().any(|answer| answer.credit > 0.0 && !self.is_right(answer))
    }

    /// Right options that only share the credit must all be picked, whatever the file `requested`.
    fn pick_mode(&self, requested: PickMode) -> PickMode {
        if self.right().count() < 2 {
            PickMode::Any
        } else if self.has_full_credit {
            requested
        } else {
            PickMode::All
        }
    }
}

impl ImportBuilder<'_> {
    /// Adds `question` with these answers. One with no right answer is added too, and is [`Rejection::Unmarked`].
    pub fn add_question(&mut self, mut question: Question, answers: AnswerSet) -> ItemOutcome {
        if let Some(cause) = &self.missing_part {
            return Err(Rejection::LeftOut(cause.clone()));
        }
        if question.prompt().is_blank() && question.sound.is_none() {
            return Err(Rejection::LeftOut(msg!("left-no-question")));
        }
        let graded = GradedAnswers::new(&answers);
        if graded.loses_partial_credit() {
            self.note_change(msg!("changed-partial"));
        }
        match answers {
            AnswerSet::Options(_, mode) if graded.answers.len() > 1 => {
                self.set_options(&mut question, &graded, mode)?
            }
            AnswerSet::Options(..) if graded.right().count() == 0 => {
                return Err(Rejection::LeftOut(msg!("left-few-options")));
            }
            // A lone right option leaves nothing to choose, so it is typed.
            AnswerSet::Options(..) | AnswerSet::Typed(..) => self.set_typed_answers(&mut question, &graded),
        }
        let is_marked = !question.right_faces().is_empty();
        let has_letters = question.answers.iter().any(|answer| answer.contains(char::is_alphabetic));
        let settings = match answers {
            AnswerSet::Typed(_, settings) => settings,
            AnswerSet::Options(..) => TypedAnswerSettings::default(),
        };
        self.push_question(question, has_letters.then_some(settings));
        if is_marked { Ok(()) } else { Err(Rejection::Unmarked(KeyProblem::Missing)) }
    }

    /// Keeps every right option, and as many wrong ones as there is room for.
    fn set_options(&mut self, question: &mut Question, graded: &GradedAnswers<'_>, mode: PickMode) -> ItemOutcome {
        let count = graded.answers.len();
        let right_count = graded.right().count();
        let could_cut_right_option = right_count > MAX_OPTIONS || (right_count == 0 && count > MAX_OPTIONS);
        if could_cut_right_option || (count > MAX_OPTIONS && graded.has_option_that_names_others()) {
            return Err(Rejection::LeftOut(msg!("left-many-options", count = count)));
        }

        let mut room_for_wrong = MAX_OPTIONS - right_count;
        let mut options = Vec::new();
        let mut cut = Vec::new();
        for answer in &graded.answers {
            let is_right = graded.is_right(answer);
            if !is_right {
                if room_for_wrong == 0 {
                    cut.push(answer.face.words());
                    continue;
                }
                room_for_wrong -= 1;
            }
            options.push(Arc::new(QuestionOption {
                text: answer.face.text.clone(),
                picture: answer.face.picture.clone(),
                comment: answer.feedback.clone(),
                right: is_right,
                ..QuestionOption::default()
            }));
        }
        if !cut.is_empty() {
            self.note_change(msg!("changed-many-options", options = text::excerpt(&cut.join(", "), 80)));
        }

        question.mode = graded.pick_mode(mode);
        question.options = options;
        remove_typed_letters(question);
        // A released player, which does not look at what options say, must keep their order too.
        question.has_fixed_order |= question.option_labels().is_some();
        Ok(())
    }

    fn set_typed_answers(&mut self, question: &mut Question, graded: &GradedAnswers<'_>) {
        question.style = AnswerStyle::Typed;
        let texts = graded.right().map(|answer| answer.face.text.clone());
        question.answers = texts.filter(|text| !text.is_empty()).collect();
        let widest_tolerance = graded.right().map(|answer| answer.tolerance).reduce(f64::max);
        question.tolerance = widest_tolerance.filter(|tolerance| *tolerance > 0.0);

        // A typed answer has no comment, so the only place for feedback is the question's explanation.
        if question.explanation.is_empty()
            && let Some(first_right) = graded.right().next()
        {
            question.explanation.clone_from(&first_right.feedback);
        }
        let is_lost = |feedback: &str| !feedback.is_empty() && feedback != question.explanation;
        if graded.answers.iter().any(|answer| is_lost(&answer.feedback)) {
            self.note_change(msg!("changed-feedback"));
        }
    }

    /// The outcome of an item made of several parts. It is kept when any part is, with a note for each of the others.
    pub fn combine_parts(&mut self, outcomes: Vec<ItemOutcome>) -> ItemOutcome {
        if outcomes.is_empty() {
            return Err(Rejection::LeftOut(msg!("left-empty")));
        }
        if outcomes.iter().all(Result::is_err) {
            // This stops at the first rejection, which speaks for the whole item.
            return outcomes.into_iter().collect();
        }
        for (index, outcome) in outcomes.into_iter().enumerate() {
            let Err(rejection) = outcome else { continue };
            if matches!(rejection, Rejection::Unmarked(_)) {
                self.remove_last_unmarked_question();
            }
            self.note_change(msg!("changed-part", number = index + 1, cause = rejection.into_message()));
        }
        Ok(())
    }

    fn remove_last_unmarked_question(&mut self) {
        let questions = &mut self.open_bank(TRIVIA).items;
        if let Some(index) = questions.iter().rposition(is_unmarked) {
            questions.remove(index);
        }
    }
}

/// Takes "a)", "b)" and so on off the options, which play shuffles and labels by itself.
fn remove_typed_letters(question: &mut Question) {
    let mut lettered = Vec::new();
    for option in &question.options {
        let label =
            prose::parse_label(&option.text).filter(|label| label.kind == LabelKind::Letter && !label.is_marked);
        let Some(label) = label else { return };
        lettered.push((label, Arc::clone(option)));
    }
    lettered.sort_by_key(|(label, _)| label.value);
    if !lettered.windows(2).all(|pair| pair[0].0.value < pair[1].0.value) || lettered[0].0.value != 1 {
        return;
    }
    // "A. Einstein" may be a name, a bare "a)" points into the wording, and a gap would shift the letters that remain.
    let must_stay = lettered.iter().zip(1..).any(|((label, option), expected)| {
        let is_initial = label.style == LabelStyle::Typed { stop: ".", is_uppercase: true };
        is_initial || label.end == option.text.len() || label.value != expected
    });
    if must_stay {
        question.has_fixed_order = true;
    }
    question.options.clear();
    for (label, mut option) in lettered {
        if !must_stay {
            Arc::make_mut(&mut option).text.drain(..label.end);
        }
        question.options.push(option);
    }
}
