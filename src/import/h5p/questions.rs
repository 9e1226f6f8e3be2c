//! The types of H5P content that are questions.

use serde_json::Value;

use super::fields::{self, plain_text};
use super::params::{self, MultiChoice, QuestionMedia, SingleChoice, SingleChoiceSet, Summary, TrueFalse};
use crate::base::{msg, t};
use crate::import::answers::{AnswerSet, CreditedAnswer, TrueFalseFeedback};
use std::iter;

use crate::import::builder::ImportBuilder;
use crate::import::html::{self, HtmlDialect};
use crate::import::rejection::{ItemOutcome, Rejection};
use crate::model::Question;
use crate::model::question::PickMode;

/// A type of content that holds one question or several.
#[derive(Clone, Copy)]
pub enum QuestionContent {
    MultiChoice,
    TrueFalse,
    SingleChoiceSet,
    Summary,
}

/// Adds the content's questions, and returns the outcome of each. Fails when the content is damaged.
pub fn read(
    content: QuestionContent,
    json: &Value,
    builder: &mut ImportBuilder<'_>,
) -> Result<Vec<ItemOutcome>, Rejection> {
    let mut outcomes = Vec::new();
    match content {
        QuestionContent::MultiChoice => outcomes.push(read_multi_choice(&params::parse(json)?, builder)),
        QuestionContent::TrueFalse => outcomes.push(read_true_false(&params::parse(json)?, builder)),
        QuestionContent::SingleChoiceSet => {
            let set: SingleChoiceSet = params::parse(json)?;
            for choice in &set.choices {
                builder.missing_part = None;
                outcomes.push(read_single_choice(choice, builder));
            }
        }
        QuestionContent::Summary => {
            let summary: Summary = params::parse(json)?;
            let question = if summary.intro.is_empty() { t!("identify-question") } else { summary.intro };
            for statements in summary.summaries.into_iter().filter(|statements| !statements.summary.is_empty()) {
                builder.missing_part = None;
                fields::note_lost_hints(statements.tip.as_str(), builder);
                let choice = SingleChoice { question: question.clone(), answers: statements.summary };
                outcomes.push(read_single_choice(&choice, builder));
            }
        }
    }
    Ok(outcomes)
}

/// A question with this text and media, still without answers.
pub fn load_prompt(html: &str, media: &QuestionMedia, builder: &mut ImportBuilder<'_>) -> Question {
    let mut question = builder.load_wording(&html::parse(html, HtmlDialect::Full), &|_| None);
    let Some(illustration) = &media.illustration else { return question };
    if illustration.library.contains("Video") {
        builder.note_change(msg!("changed-more-media"));
    }
    let content = &illustration.params;
    if let Some(picture) = fields::load_picture(&content.file, &content.alt, builder) {
        let pictures = iter::once(picture).chain(question.pictures().cloned()).collect();
        builder.show_pictures(&mut question, pictures);
    }
    question.sound = fields::load_sound(&content.files, builder).or(question.sound);
    question
}

fn read_multi_choice(content: &MultiChoice, builder: &mut ImportBuilder<'_>) -> ItemOutcome {
    let hints = content.answers.iter().map(|option| option.tips_and_feedback.tip.as_str());
    fields::note_lost_hints(hints, builder);
    let mut question = load_prompt(&content.question, &content.media, builder);
    question.has_fixed_order = content.behaviour.random_answers == Some(false);
    let mut answers = Vec::new();
    for option in &content.answers {
        let face = fields::load_question_face(&option.text, builder);
        let feedback = plain_text(&option.tips_and_feedback.chosen_feedback);
        answers.push(CreditedAnswer { feedback, ..CreditedAnswer::of_face(face, option.correct) });
    }
    builder.add_question(question, AnswerSet::Options(answers, PickMode::All))
}

fn read_true_false(content: &TrueFalse, builder: &mut ImportBuilder<'_>) -> ItemOutcome {
    // A question that does not say is true.
    let is_true = content.correct != "false" && content.correct != false;
    let on_right = plain_text(&content.behaviour.feedback_on_correct);
    let on_wrong = plain_text(&content.behaviour.feedback_on_wrong);
    let mut answers = AnswerSet::true_false(is_true, TrueFalseFeedback::by_result(is_true, on_right, on_wrong));
    if let AnswerSet::Options(options, _) = &mut answers {
        let labels = [&content.l10n.true_text, &content.l10n.false_text];
        for (option, label) in options.iter_mut().zip(labels) {
            if !label.is_empty() {
                option.face.text = plain_text(label);
            }
        }
    }
    let question = load_prompt(&content.question, &content.media, builder);
    builder.add_question(question, answers)
}

fn read_single_choice(choice: &SingleChoice, builder: &mut ImportBuilder<'_>) -> ItemOutcome {
    let question = load_prompt(&choice.question, &QuestionMedia::default(), builder);
    let mut answers = Vec::new();
    for (index, html) in choice.answers.iter().enumerate() {
        let face = fields::load_question_face(html, builder);
        answers.push(CreditedAnswer::of_face(face, index == 0));
    }
    builder.add_question(question, AnswerSet::Options(answers, PickMode::Any))
}
