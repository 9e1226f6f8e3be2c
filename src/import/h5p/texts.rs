//! The types of H5P content that are texts with words between stars, and dictations.

use serde_json::Value;

use super::fields::{self, plain_text};
use super::params::{self, Dictation, FillInTheBlanks, StarredText};
use super::questions;
use crate::activities::gaps::content::GapMode;
use crate::base::{msg, t};
use crate::import::answers::AnswerSet;
use crate::import::blanks::Cloze;
use crate::import::builder::ImportBuilder;
use crate::import::html::{self, HtmlDialect};
use crate::import::rejection::{ItemOutcome, Rejection};
use crate::model::Question;

const STARS: [&str; 2] = ["*", "*"];

pub fn read_blanks(json: &Value, builder: &mut ImportBuilder<'_>) -> Result<Vec<ItemOutcome>, Rejection> {
    let content: FillInTheBlanks = params::parse(json)?;
    let template = questions::load_prompt("", &content.media, builder);
    if content.behaviour.accept_spelling_errors {
        builder.note_change(msg!("changed-spelling"));
    }
    // In this type of content capitals count unless it says otherwise.
    let distinguishes_case = content.behaviour.case_sensitive != Some(false);
    let mut cloze = Cloze::default();
    for html in &content.questions {
        let text = builder.keep_only_text(html::parse(html, HtmlDialect::Full));
        cloze.push_delimited(&text, STARS, |blank| {
            Some(fields::typed_answers(&without_hint(blank, builder), distinguishes_case))
        });
        cloze.push_text("\n");
    }
    add(&template, cloze, builder)
}

pub fn read_words_to_drag(json: &Value, builder: &mut ImportBuilder<'_>) -> Result<Vec<ItemOutcome>, Rejection> {
    let content: StarredText = params::parse(json)?;
    let mut cloze = Cloze::default();
    cloze.mode = Some(GapMode::Drag);
    let text = builder.keep_only_text(html::parse(&content.text_field, HtmlDialect::Loose));
    cloze.push_delimited(&text, STARS, |blank| {
        // What follows `\+` or `\-` is said after a right or a wrong drop.
        let end = ["\\+", "\\-"].into_iter().filter_map(|mark| blank.find(mark)).min();
        if end.is_some() {
            builder.note_change(msg!("changed-feedback"));
        }
        let answer = without_hint(&blank[..end.unwrap_or(blank.len())], builder);
        Some(AnswerSet::typed([answer.as_str()]))
    });
    let distractors = plain_text(&content.distractors);
    cloze.distractors = distractors.split('*').skip(1).step_by(2).map(|word| word.trim().to_owned()).collect();
    add(&questions::load_prompt("", &content.media, builder), cloze, builder)
}

pub fn read_words_to_mark(json: &Value, builder: &mut ImportBuilder<'_>) -> Result<Vec<ItemOutcome>, Rejection> {
    /// Stands for `**`, which is a star of the text.
    const WRITTEN_STAR: &str = "∗";
    let content: StarredText = params::parse(json)?;
    let mut cloze = Cloze::default();
    cloze.mode = Some(GapMode::Mark);
    let text = builder.keep_only_text(html::parse(&content.text_field, HtmlDialect::Full));
    let is_one_word = |blank: &str| !blank.contains(char::is_whitespace);
    cloze.push_delimited(&text.replace("**", WRITTEN_STAR), STARS, |word| {
        is_one_word(word).then(|| AnswerSet::typed([word]))
    });
    add(&questions::load_prompt("", &content.media, builder), cloze, builder)
}

/// Each sentence is typed whole after it is heard.
pub fn read_dictation(json: &Value, builder: &mut ImportBuilder<'_>) -> Result<Vec<ItemOutcome>, Rejection> {
    let content: Dictation = params::parse(json)?;
    let mut outcomes = Vec::new();
    for sentence in &content.sentences {
        let Some(sound) = fields::load_sound(&sentence.sample, builder) else {
            outcomes.push(Err(Rejection::LeftOut(msg!("left-no-sound"))));
            continue;
        };
        // A word may have other spellings after bars. The sentence is accepted with all the first, or all the last.
        let written = plain_text(&sentence.text);
        let spelled =
            |pick: fn(&str) -> Option<&str>| written.split(' ').filter_map(pick).collect::<Vec<_>>().join(" ");
        let mut answers = vec![spelled(|word| word.split('|').next()), spelled(|word| word.rsplit('|').next())];
        answers.dedup();
        let text = format!("{}\n{}", t!("dictation-question"), plain_text(&sentence.description)).trim().to_owned();
        let question = Question { text, sound: Some(sound), ..Question::default() };
        outcomes.push(builder.add_question(question, AnswerSet::typed(answers.iter().map(String::as_str))));
    }
    builder.note_change(msg!("changed-dictation"));
    Ok(outcomes)
}

fn add(template: &Question, cloze: Cloze, builder: &mut ImportBuilder<'_>) -> Result<Vec<ItemOutcome>, Rejection> {
    if cloze.blank_count() == 0 {
        return Err(Rejection::LeftOut(msg!("left-no-blank")));
    }
    Ok(builder.add_blanks(template, cloze))
}

/// The answers of `answer/another:hint`. A colon after a backslash is part of an answer.
fn without_hint(blank: &str, builder: &mut ImportBuilder<'_>) -> String {
    // A NUL stands for those colons while the hint is split off.
    let guarded = blank.replace("\\:", "\0");
    let (answers, hint) = guarded.split_once(':').unwrap_or((&guarded, ""));
    fields::note_lost_hints([hint], builder);
    answers.replace('\0', ":")
}
