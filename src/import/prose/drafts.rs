//! Gathers typed lines into questions, before it is known which options are right.

use std::collections::HashMap;
use std::ops::Range;

use super::patterns::{self, OptionText};

/// An option out of order is looked for among the letters b to h. An `a)` would start another list.
const MISPLACED_LETTERS: Range<usize> = 1..8;

/// A line of a text, or of a paragraph of a document.
#[derive(Clone, Default)]
pub struct ProseLine {
    pub number: usize,
    pub text: String,
    /// Whether all of it is bold, underlined or highlighted.
    pub is_emphasized: bool,
    /// The path of its picture inside the document.
    pub picture: Option<String>,
}

/// What was typed for one question, or some text that is no question.
#[derive(Default)]
pub struct QuestionDraft {
    pub first_line: usize,
    /// The number that it was typed with.
    pub number: Option<usize>,
    pub text: String,
    pub picture: Option<String>,
    pub options: Vec<OptionDraft>,
    /// The right answer, as it was written after the question or in a list at the end.
    pub key: Option<String>,
    pub explanation: String,
}

/// What was typed for one option.
pub struct OptionDraft {
    /// The index of its letter in the alphabet, which is not its own index when the letters were mistyped.
    pub letter: usize,
    pub text: String,
    pub is_marked: bool,
    pub is_emphasized: bool,
    pub picture: Option<String>,
}

pub fn split_lines(text: &str) -> Vec<ProseLine> {
    let numbered = (1..).zip(text.lines());
    numbered.map(|(number, text)| ProseLine { number, text: text.to_owned(), ..ProseLine::default() }).collect()
}

/// How many questions the lines seem to have, which tells whether they are typed questions at all.
pub fn count_questions(lines: &[ProseLine]) -> usize {
    gather(lines).iter().filter(|draft| draft.options.len() > 1 || draft.key.is_some()).count()
}

pub fn gather(lines: &[ProseLine]) -> Vec<QuestionDraft> {
    let mut parser = DraftParser { follows_gap: true, ..DraftParser::default() };
    for line in lines {
        parser.read_line(line);
    }
    parser.drafts
}

#[derive(Default)]
struct DraftParser {
    drafts: Vec<QuestionDraft>,
    /// The index of the latest draft with each number.
    index_by_number: HashMap<usize, usize>,
    /// Whether an empty line came before the current one.
    follows_gap: bool,
    /// Whether the previous line belonged to a list of right answers.
    is_in_key_list: bool,
}

impl DraftParser {
    fn read_line(&mut self, line: &ProseLine) {
        let with_plain_spaces = line.text.replace('\u{a0}', " ");
        let text = with_plain_spaces.trim();
        if text.is_empty() && line.picture.is_none() {
            self.follows_gap = true;
            return;
        }
        self.is_in_key_list = self.try_key_list(text);
        if self.is_in_key_list {
            return;
        }
        let is_answer_part = match self.drafts.last_mut() {
            Some(draft) => draft.try_answer_part(text, line, self.follows_gap),
            None => false,
        };
        if !is_answer_part {
            self.read_question_text(text, line);
        }
        self.follows_gap = false;
    }

    /// Gives each question its key, if the line belongs to a list of right answers. Returns whether it does.
    fn try_key_list(&mut self, text: &str) -> bool {
        if self.index_by_number.is_empty() {
            return false;
        }
        let list = match patterns::strip_key_list_label(text) {
            Some(list) => list,
            None if self.is_in_key_list => text,
            None => return false,
        };
        let Some(keys) = patterns::parse_key_list(list) else { return false };
        for key in keys {
            if let Some(&index) = self.index_by_number.get(&key.question_number) {
                self.drafts[index].key = Some(key.letters.trim().to_owned());
            }
        }
        true
    }

    /// Starts a question with the line, or continues the text of one that has no answers yet.
    fn read_question_text(&mut self, text: &str, line: &ProseLine) {
        if let Some(numbered) = patterns::parse_numbered(text.trim_matches('*')) {
            self.index_by_number.insert(numbered.number, self.drafts.len());
            self.start_draft(Some(numbered.number), numbered.text, line);
            return;
        }
        match self.drafts.last_mut() {
            Some(draft) if draft.continues_with(text, self.follows_gap) => draft.append_text(text, line),
            _ => self.start_draft(None, text, line),
        }
    }

    fn start_draft(&mut self, number: Option<usize>, text: &str, line: &ProseLine) {
        let mut draft = QuestionDraft { first_line: line.number, number, ..QuestionDraft::default() };
        draft.append_text(text, line);
        self.drafts.push(draft);
    }
}

impl QuestionDraft {
    pub fn has_answers(&self) -> bool {
        !self.options.is_empty() || self.key.is_some()
    }

    /// After an empty line, only a numbered question goes on, or one that is followed by a picture alone.
    fn continues_with(&self, text: &str, follows_gap: bool) -> bool {
        !self.has_answers() && (!follows_gap || self.number.is_some() || text.is_empty())
    }

    /// Adds a line to the question's text. It may end with the options, if it has at least an `a)` and a `b)`.
    fn append_text(&mut self, text: &str, line: &ProseLine) {
        let options_start = patterns::find_inline_option(text, 0)
            .filter(|&start| patterns::find_inline_option(&text[start..], 1).is_some())
            .unwrap_or(text.len());
        let (question_text, options) = text.split_at(options_start);
        if !self.text.is_empty() && !text.is_empty() {
            self.text.push('\n');
        }
        self.text += question_text.trim();
        if self.picture.is_none() {
            self.picture.clone_from(&line.picture);
        }
        // The line's emphasis and picture belong to the question, and not to these options.
        self.try_options(options, &ProseLine::default());
    }

    /// Takes the line if it is this question's key, its explanation or part of its options. Returns whether it was.
    fn try_answer_part(&mut self, text: &str, line: &ProseLine, follows_gap: bool) -> bool {
        if self.key.is_none()
            && let Some(key) = patterns::strip_answer_label(text)
        {
            if !key.is_empty() {
                self.key = Some(key.to_owned());
            }
            return true;
        }
        if let Some(explanation) = patterns::strip_explanation_label(text) {
            self.explanation += explanation;
            return true;
        }
        if self.key.is_some() {
            return false;
        }
        if self.try_options(text, line) {
            return true;
        }
        if follows_gap {
            return false;
        }
        self.try_misplaced_option(text, line) || self.try_option_continuation(text, line)
    }

    /// Takes the options on the line, if it starts with the next letter. Returns whether it does.
    fn try_options(&mut self, text: &str, line: &ProseLine) -> bool {
        let count_before = self.options.len();
        let mut rest = text;
        while let Some(start) = patterns::strip_option_letter(rest, self.options.len()) {
            let letter = self.options.len();
            let end = patterns::find_inline_option(start.text, letter + 1).unwrap_or(start.text.len());
            self.push_option(letter, OptionText { text: &start.text[..end], ..start }, line);
            rest = &start.text[end..];
        }
        self.options.len() > count_before
    }

    /// Takes an option whose letter is not the next one. Returns whether the line is one.
    fn try_misplaced_option(&mut self, text: &str, line: &ProseLine) -> bool {
        if self.options.is_empty() {
            return false;
        }
        for letter in MISPLACED_LETTERS {
            if let Some(option) = patterns::strip_option_letter(text, letter) {
                self.push_option(letter, option, line);
                return true;
            }
        }
        false
    }

    /// Adds the line to the last option, if it starts in lowercase or is only a picture. Returns whether it did.
    fn try_option_continuation(&mut self, text: &str, line: &ProseLine) -> bool {
        let Some(option) = self.options.last_mut() else { return false };
        let could_continue = text.is_empty() || text.starts_with(char::is_lowercase);
        if !could_continue || patterns::parse_numbered(text).is_some() {
            return false;
        }
        let continuation = patterns::strip_mark(text);
        option.text = format!("{} {}", option.text, continuation.text).trim().to_owned();
        option.is_marked |= continuation.is_marked;
        if option.picture.is_none() {
            option.picture.clone_from(&line.picture);
        }
        true
    }

    fn push_option(&mut self, letter: usize, after_letter: OptionText<'_>, line: &ProseLine) {
        let plain = patterns::strip_mark(after_letter.text);
        self.options.push(OptionDraft {
            letter,
            text: plain.text.to_owned(),
            is_marked: after_letter.is_marked || plain.is_marked,
            is_emphasized: line.is_emphasized,
            picture: line.picture.clone(),
        });
    }
}
