//! Gathers segments into questions, before it is known which options are right.

use super::key_list::{self, KeyList};
use super::labels::{Label, LabelKind};
use super::line::{self, Fragment, ProseLine};
use super::segments::{Role, Segment};
use super::{captions, marks, roles};
use crate::base::t;
use crate::import::emphasis::OptionEmphasis;

/// What was typed for one question, or some text that is no question.
#[derive(Default)]
pub struct Draft {
    pub first_line: usize,
    /// The number that it was typed with.
    pub number: Option<usize>,
    pub is_heading: bool,
    /// Whether a number or a caption says that it is a question.
    is_announced: bool,
    pub wording: Fragment,
    pub options: Vec<OptionDraft>,
    /// The right answer, each time that it is written: after the question, and in a list at the end.
    pub keys: Vec<String>,
    /// Whether the key was written like a formula, as in "R = 5".
    pub key_looks_like_formula: bool,
    pub explanation: Fragment,
}

/// What was typed for one option.
pub struct OptionDraft {
    pub label: Option<Label>,
    pub content: Fragment,
    pub emphasis: OptionEmphasis,
}

/// Everything in a text, in order.
#[derive(Default)]
pub struct Drafts {
    pub drafts: Vec<Draft>,
    pub key_lists: Vec<KeyList>,
    /// Whether the last draft may still take more segments.
    is_last_open: bool,
}

impl Draft {
    pub fn has_answers(&self) -> bool {
        !self.options.is_empty() || !self.keys.is_empty()
    }

    pub fn is_question(&self) -> bool {
        self.is_announced || self.has_answers()
    }

    pub fn add_key(&mut self, key: &str) {
        if !key.is_empty() {
            self.keys.push(key.to_owned());
        }
    }

    /// After an empty line, only an announced question goes on, or one that is followed by a picture alone.
    fn wording_continues_with(&self, segment: &Segment<'_>) -> bool {
        let is_joined = !segment.follows_gap || self.is_announced || line::is_only_pictures(segment.text());
        is_joined && !self.has_answers() && self.explanation.is_blank()
    }
}

pub fn gather(lines: &[ProseLine]) -> Drafts {
    let segments = roles::assign(lines);
    let mut drafts = Drafts::default();
    let mut index = 0;
    while index < segments.len() {
        if segments[index].role == Role::KeyList {
            index += drafts.add_key_list(&segments[index..]);
        } else {
            drafts.add(&segments[index]);
            index += 1;
        }
    }
    drafts
}

impl Drafts {
    /// Returns how many of `segments` the list takes.
    fn add_key_list(&mut self, segments: &[Segment<'_>]) -> usize {
        let (length, keys) = key_list::read_list(segments);
        self.key_lists.push(KeyList { line: segments[0].line.number, draft_count: self.drafts.len(), keys });
        self.is_last_open = false;
        length.max(1)
    }

    fn add(&mut self, segment: &Segment<'_>) {
        match segment.role {
            Role::Question => {
                let after_caption = captions::strip_question(segment.text());
                let wording =
                    after_caption.map_or_else(|| segment.body_fragment(), |rest| segment.fragment_of_suffix(rest));
                self.start_question(segment).wording = wording;
            }
            Role::Statement => self.add_statement(segment),
            Role::Heading => {
                let heading = self.start(segment);
                heading.wording = segment.body_fragment();
                heading.is_heading = true;
                self.is_last_open = false;
            }
            Role::FirstOption | Role::LaterOption => {
                let joins = |draft: &Draft| segment.role == Role::LaterOption || draft.options.is_empty();
                let option = OptionDraft {
                    label: segment.label,
                    content: segment.body_fragment(),
                    emphasis: segment.option_emphasis(),
                };
                self.open_or_start(segment, joins).options.push(option);
            }
            Role::OptionTail => {
                let draft = self.open_or_start(segment, |_| true);
                let content = draft.options.last_mut().map_or(&mut draft.wording, |option| &mut option.content);
                content.append(segment.whole_fragment(), ' ');
            }
            Role::Answer => self.add_answer(segment),
            Role::Explanation => {
                let rest = captions::strip_explanation(segment.text()).unwrap_or_default();
                self.open_or_start(segment, |_| true).explanation.append(segment.fragment_of_suffix(rest), ' ');
            }
            Role::Text | Role::KeyList => self.add_text(segment),
        }
    }

    fn add_text(&mut self, segment: &Segment<'_>) {
        let is_wrapped = !segment.follows_gap && segment.text().starts_with(char::is_lowercase);
        if let Some(draft) = self.drafts.last_mut()
            && self.is_last_open
            && is_wrapped
            && !draft.explanation.is_blank()
        {
            draft.explanation.append(segment.whole_fragment(), ' ');
            return;
        }
        let draft = self.open_or_start(segment, |draft| draft.wording_continues_with(segment));
        draft.wording.append(segment.whole_fragment(), '\n');
    }

    fn add_statement(&mut self, segment: &Segment<'_>) {
        let mut wording = segment.body_fragment();
        let Some(verdict) = marks::find_verdict(segment.body()) else { return self.add_text(segment) };
        let key = if verdict.is_true { t!("answer-true") } else { t!("answer-false") };
        // The fragment has no tabs and no marks of pictures, and may have marks around words.
        let statement = marks::find_verdict(&wording.text).map_or(verdict.statement, |verdict| verdict.statement);
        wording.text = statement.to_owned();
        // With no label of its own, it is the last line of the numbered statement above.
        let ends_open_question = segment.label.is_none() && !segment.follows_gap;
        let draft =
            self.open_or_start(segment, |draft| ends_open_question && draft.is_announced && !draft.has_answers());
        draft.number = draft.number.or(question_number(segment));
        draft.wording.append(wording, '\n');
        draft.add_key(&key);
    }

    fn add_answer(&mut self, segment: &Segment<'_>) {
        let Some(answer) = captions::parse_answer(segment.text()) else { return self.add_text(segment) };
        let draft = self.open_or_start(segment, |_| true);
        if answer.key.is_empty() {
            draft.is_announced = true;
            return;
        }
        let key = segment.fragment_of_suffix(answer.key);
        draft.add_key(&key.text);
        draft.key_looks_like_formula = answer.looks_like_formula;
        draft.wording.losses.extend(key.losses);
        draft.explanation.pictures.extend(key.pictures);
    }

    fn start_question(&mut self, segment: &Segment<'_>) -> &mut Draft {
        let draft = self.start(segment);
        draft.number = question_number(segment);
        draft.is_announced = true;
        draft
    }

    fn start(&mut self, segment: &Segment<'_>) -> &mut Draft {
        self.open_or_start(segment, |_| false)
    }

    /// The last draft if it is open and the segment `joins` it, or else a new one.
    fn open_or_start(&mut self, segment: &Segment<'_>, joins: impl Fn(&Draft) -> bool) -> &mut Draft {
        let joins_last = self.is_last_open && self.drafts.last().is_some_and(joins);
        if !joins_last {
            self.drafts.push(Draft { first_line: segment.line.number, ..Draft::default() });
            self.is_last_open = true;
        }
        self.drafts.last_mut().expect("one was just added if there was none")
    }
}

fn question_number(segment: &Segment<'_>) -> Option<usize> {
    segment.label.filter(|label| label.kind != LabelKind::Bullet).map(|label| label.value)
}
