//! The types of H5P content that are questions.

use serde_json::Value;

use super::fields::{self, plain_text};
use super::params::{self, FillInTheBlanks, MultiChoice, QuestionMedia, SingleChoice, SingleChoiceSet, TrueFalse};
use crate::base::msg;
use crate::import::answers::{AnswerSet, CreditedAnswer, TrueFalseFeedback};
use crate::import::blanks::Cloze;
use crate::import::builder::ImportBuilder;
use crate::import::html::{self, HtmlDialect};
use crate::import::rejection::{ItemOutcome, Rejection};
use crate::model::question::PickMode;
use crate::model::{Face, Question};

/// A type of content that holds one question or several.
#[derive(Clone, Copy)]
pub enum QuestionContent {
    MultiChoice,
    TrueFalse,
    SingleChoiceSet,
    FillInTheBlanks,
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
        QuestionContent::FillInTheBlanks => {
            let blanks: FillInTheBlanks = params::parse(json)?;
            let template = load_prompt("", &blanks.media, builder);
            if blanks.behaviour.accept_spelling_errors {
                builder.note_change(msg!("changed-spelling"));
            }
            // In this type of content capitals count unless it says otherwise.
            let distinguishes_case = blanks.behaviour.case_sensitive != Some(false);
            for html in &blanks.questions {
                outcomes.extend(read_blanks(html, &template, distinguishes_case, builder));
            }
        }
    }
    Ok(outcomes)
}

/// What the content tells the student to do with its questions, or an empty text.
pub fn task_of(content: QuestionContent, json: &Value) -> String {
    match content {
        QuestionContent::FillInTheBlanks => {
            params::parse(json).map_or_else(|_| String::new(), |blanks: FillInTheBlanks| plain_text(&blanks.text))
        }
        QuestionContent::MultiChoice | QuestionContent::TrueFalse | QuestionContent::SingleChoiceSet => String::new(),
    }
}

/// A question with this text and media, still without answers.
fn load_prompt(html: &str, media: &QuestionMedia, builder: &mut ImportBuilder<'_>) -> Question {
    let Face { text, picture, .. } = fields::load_question_face(html, builder);
    let mut question = Question { text, picture, ..Question::default() };
    let Some(illustration) = &media.illustration else { return question };
    if illustration.library.contains("Video") {
        builder.note_change(msg!("changed-more-media"));
    }
    let content = &illustration.params;
    if let Some(picture) = fields::load_picture(&content.file, &content.alt, builder) {
        question.picture = Some(picture);
    }
    question.sound = fields::load_sound(&content.files, builder);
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

/// Adds a question for each blank of a text, in which blanks are between stars.
fn read_blanks(
    html: &str,
    template: &Question,
    distinguishes_case: bool,
    builder: &mut ImportBuilder<'_>,
) -> Vec<ItemOutcome> {
    let text = builder.keep_only_text(html::parse(html, HtmlDialect::Full));
    let parts: Vec<_> = text.split('*').collect();
    let mut cloze = Cloze::default();
    for (index, part) in parts.iter().enumerate() {
        let follows_opening_star = index % 2 == 1;
        let is_closed = index + 1 < parts.len();
        if !follows_opening_star {
            cloze.push_text(part);
        } else if is_closed && !part.is_empty() {
            let answers = read_blank(part, distinguishes_case, builder);
            cloze.push_blank(answers);
        } else {
            // The star opened no blank after all, as in "2 * 3".
            cloze.push_text("*");
            cloze.push_text(part);
        }
    }
    let outcomes = builder.add_blanks(template, cloze);
    if outcomes.is_empty() {
        return vec![Err(Rejection::LeftOut(msg!("left-no-blank")))];
    }
    outcomes
}

/// Reads `answer/another:hint`. A colon after a backslash is part of an answer.
fn read_blank(blank: &str, distinguishes_case: bool, builder: &mut ImportBuilder<'_>) -> AnswerSet {
    // A NUL stands for those colons while the hint is split off.
    let guarded = blank.replace("\\:", "\0");
    let (answers, hint) = guarded.split_once(':').unwrap_or((&guarded, ""));
    fields::note_lost_hints([hint], builder);
    fields::typed_answers(&answers.replace('\0', ":"), distinguishes_case)
}
