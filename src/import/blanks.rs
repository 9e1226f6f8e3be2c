//! Turns a text with blanks, also called a cloze, into a question for each blank.

use super::answers::AnswerSet;
use super::builder::ImportBuilder;
use super::rejection::ItemOutcome;
use crate::model::{Picture, Question};

/// Stands for a blank inside a text. It is Unicode's object replacement character.
pub const BLANK_MARK: char = '\u{fffc}';
/// How a question shows the blank that it asks for, and the other blanks of its line.
const ASKED_BLANK: &str = "_____";
const OTHER_BLANK: &str = "…";
/// How much text a question may show on each side of its blank.
const CONTEXT_BYTES: usize = 300;

/// A text with blanks, and their answers.
#[derive(Default)]
pub struct Cloze {
    /// It has a [`BLANK_MARK`] for each of `blanks`.
    text: String,
    blanks: Vec<Blank>,
}

struct Blank {
    answers: AnswerSet,
    /// What it asks about, when each blank of the text has a picture of its own.
    picture: Option<Picture>,
}

impl Cloze {
    /// Puts one of `blanks` at each [`BLANK_MARK`] of `text`, for as long as there are both.
    pub fn of_marked_text(text: &str, blanks: Vec<AnswerSet>) -> Self {
        let mut cloze = Self::default();
        let mut blanks = blanks.into_iter();
        for (index, part) in text.split(BLANK_MARK).enumerate() {
            if index > 0
                && let Some(answers) = blanks.next()
            {
                cloze.push_blank(answers);
            }
            cloze.push_text(part);
        }
        cloze
    }

    pub fn push_text(&mut self, text: &str) {
        self.text += &text.replace(BLANK_MARK, "");
    }

    pub fn push_blank(&mut self, answers: AnswerSet) {
        self.push_blank_about(answers, None);
    }

    pub fn push_blank_about(&mut self, answers: AnswerSet, picture: Option<Picture>) {
        self.text.push(BLANK_MARK);
        self.blanks.push(Blank { answers, picture });
    }
}

impl ImportBuilder<'_> {
    /// Adds a question for each blank, and returns the outcome of each.
    ///
    /// A lone blank is asked with the whole text, and each of several with its line. `template` gives the rest.
    pub fn add_blanks(&mut self, template: &Question, cloze: Cloze) -> Vec<ItemOutcome> {
        let has_one_blank = cloze.blanks.len() == 1;
        let lines = if has_one_blank { vec![cloze.text.trim()] } else { cloze.text.lines().map(str::trim).collect() };
        let mut blanks = cloze.blanks.into_iter();
        let mut outcomes = Vec::new();
        let mut text_above = String::new();
        for line in lines {
            if !line.contains(BLANK_MARK) {
                text_above = last_part(&format!("{text_above}\n{line}"), CONTEXT_BYTES).trim().to_owned();
            }
            for (at, mark) in line.match_indices(BLANK_MARK) {
                let Some(Blank { answers, picture }) = blanks.next() else { break };
                let mut before = &line[..at];
                let mut after = &line[at + mark.len()..];
                if !has_one_blank {
                    before = last_part(before, CONTEXT_BYTES);
                    after = first_part(after, CONTEXT_BYTES);
                }
                let picture = picture.or_else(|| template.picture.clone());
                let question = Question { text: prompt(&text_above, before, after), picture, ..template.clone() };
                let outcome = self.add_question(question, answers);
                outcomes.push(outcome);
            }
        }
        outcomes
    }

    /// Like [`Self::add_blanks`], for blanks that the file counts as one item.
    pub fn add_cloze(&mut self, template: &Question, cloze: Cloze) -> ItemOutcome {
        let outcomes = self.add_blanks(template, cloze);
        self.combine_parts(outcomes)
    }
}

/// The question for the blank between `before` and `after`.
fn prompt(text_above: &str, before: &str, after: &str) -> String {
    // A blank with no words beside it answers what was asked above.
    let has_words = before.contains(char::is_alphabetic) || after.contains(char::is_alphabetic);
    let introduction = if has_words { "" } else { text_above };
    let prompt = format!("{introduction}\n{before}{ASKED_BLANK}{after}");
    prompt.replace(BLANK_MARK, OTHER_BLANK).trim().to_owned()
}

/// The last `max_bytes` of `text` at most. When that cuts it, the part starts at a sentence or else at a word.
fn last_part(text: &str, max_bytes: usize) -> &str {
    if text.len() <= max_bytes {
        return text;
    }
    let part = &text[text.ceil_char_boundary(text.len() - max_bytes)..];
    match part.split_once(". ").or(part.split_once(' ')) {
        Some((_, rest)) => rest,
        None => part,
    }
}

/// The first `max_bytes` of `text` at most. When that cuts it, the part ends at a sentence or else at a word.
fn first_part(text: &str, max_bytes: usize) -> &str {
    if text.len() <= max_bytes {
        return text;
    }
    let part = &text[..text.floor_char_boundary(max_bytes)];
    match part.find(". ").or(part.rfind(' ')) {
        Some(end) => &part[..=end],
        None => part,
    }
}
