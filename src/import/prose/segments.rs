//! Cuts lines into the pieces that each play one role, and decides which of their numbers are labels.

use std::collections::HashSet;
use std::ops::Range;

use super::captions;
use super::labels::{self, Label, LabelKind};
use super::line::{Fragment, ProseLine};
use crate::import::emphasis::OptionEmphasis;

/// A lone number above this is a year or a quantity, and not a question's number.
const MAX_LONE_NUMBER: usize = 200;

/// What a [`Segment`] is to its question.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Role {
    /// Wording, or text that belongs to no question. Every segment starts as this.
    Text,
    /// It starts a question with a number or a caption.
    Question,
    /// It is a whole true-or-false question, with its verdict.
    Statement,
    FirstOption,
    LaterOption,
    /// It continues the option above it.
    OptionTail,
    Answer,
    Explanation,
    /// It belongs to a list of the right answers of several questions.
    KeyList,
    Heading,
}

/// A line that is not empty, or a part of one.
#[derive(Clone)]
pub struct Segment<'a> {
    pub line: &'a ProseLine,
    pub range: Range<usize>,
    pub label: Option<Label>,
    /// Whether an empty line comes before it.
    pub follows_gap: bool,
    pub role: Role,
}

impl<'a> Segment<'a> {
    /// All of it, with its label.
    pub fn text(&self) -> &'a str {
        self.line.text[self.range.clone()].trim_end()
    }

    /// What follows its label.
    pub fn body(&self) -> &'a str {
        self.line.text[self.body_range()].trim_end()
    }

    fn body_range(&self) -> Range<usize> {
        let start = self.range.start + self.label.map_or(0, |label| label.end);
        start.min(self.range.end)..self.range.end
    }

    pub fn whole_fragment(&self) -> Fragment {
        self.line.fragment(self.range.clone())
    }

    pub fn body_fragment(&self) -> Fragment {
        self.line.fragment(self.body_range())
    }

    /// The fragment for `suffix`, which is how its text ends.
    pub fn fragment_of_suffix(&self, suffix: &str) -> Fragment {
        let end = self.range.start + self.text().len();
        self.line.fragment(end - suffix.len()..end)
    }

    pub fn option_emphasis(&self) -> OptionEmphasis {
        let body = self.body_range();
        OptionEmphasis { label: self.line.emphasis_of(self.range.start..body.start), text: self.line.emphasis_of(body) }
    }

    /// Its label, if it has one of this kind.
    pub fn label_of(&self, kind: LabelKind) -> Option<Label> {
        self.label.filter(|label| label.kind == kind)
    }

    pub fn has_letter(&self, value: usize) -> bool {
        self.label_of(LabelKind::Letter).is_some_and(|label| label.value == value)
    }

    pub fn is_option(&self) -> bool {
        matches!(self.role, Role::FirstOption | Role::LaterOption)
    }

    /// Whether it is worded like a question, or like the start of a sentence that options would end.
    pub fn asks(&self) -> bool {
        let body = self.body();
        body.ends_with(['?', ':']) || body.starts_with('¿')
    }

    /// Keeps the first `length` bytes, and returns the rest as a segment with this label.
    pub fn split_off(&mut self, length: usize, label: Option<Label>) -> Self {
        let start = self.range.start + length;
        let rest = Self { range: start..self.range.end, label, follows_gap: false, ..self.clone() };
        self.range.end = start;
        rest
    }
}

pub fn of_lines(lines: &[ProseLine]) -> Vec<Segment<'_>> {
    let mut segments = Vec::new();
    let mut follows_gap = true;
    for line in lines {
        if line.text.is_empty() && line.losses.is_empty() {
            follows_gap = true;
            continue;
        }
        let label = line.declared_label.or_else(|| labels::parse(&line.text));
        let mut segment = Segment { line, range: 0..line.text.len(), label, follows_gap, role: Role::Text };
        let answer = captions::find_inline_answer(&line.text).map(|start| segment.split_off(start, None));
        segments.push(segment);
        segments.extend(answer);
        follows_gap = false;
    }
    drop_unsupported_numbers(&mut segments);
    segments
}

/// Takes the label from each segment whose number the rest of the file does not bear out, so that it stays in the text.
fn drop_unsupported_numbers(segments: &mut [Segment<'_>]) {
    let numbered: Vec<(usize, Label)> = segments
        .iter()
        .enumerate()
        .filter_map(|(index, segment)| Some((index, segment.label_of(LabelKind::Number)?)))
        .collect();
    let is_in_sequence = |position: usize| {
        // Numbered options may stand between two questions, so a few neighbours are tried on each side.
        const REACH: usize = 7;
        let (_, label) = numbered[position];
        let is_related = |other: &Label| other.style == label.style || !other.is_doubtful;
        let mut before = numbered[..position].iter().rev().take(REACH);
        let mut after = numbered[position + 1..].iter().take(REACH);
        before.any(|(_, other)| other.value + 1 == label.value && is_related(other))
            || after.any(|(_, other)| other.value == label.value + 1 && is_related(other))
    };

    // "1 - 3 = ?" over "2 - 1 = ?" counts up too, so a style is proven only by a number that has words after it.
    let starts_with_word = |index: usize| {
        let first_word = segments[index].body().split_whitespace().next().unwrap_or_default();
        first_word.starts_with(['¿', '¡'])
            || (first_word.starts_with(char::is_alphabetic) && !segments[index].body().contains('='))
    };
    let mut proven_styles = HashSet::new();
    for (position, &(index, label)) in numbered.iter().enumerate() {
        let is_only_question = numbered.len() == 1 && label.value == 1 && segments[index].asks();
        if starts_with_word(index) && (is_in_sequence(position) || is_only_question) {
            proven_styles.insert(label.style);
        }
    }

    let mut unsupported = Vec::new();
    for (position, &(index, label)) in numbered.iter().enumerate() {
        let is_supported = if label.is_doubtful {
            proven_styles.contains(&label.style) && (is_in_sequence(position) || numbered.len() == 1)
        } else {
            label.is_declared() || label.value <= MAX_LONE_NUMBER || is_in_sequence(position)
        };
        if !is_supported {
            unsupported.push(index);
        }
    }
    for index in unsupported {
        segments[index].label = None;
    }
}
