//! Turns a question as other programs hold it, with credit for each answer, into ours.

use std::sync::Arc;

use super::builder::{ImportBuilder, TRIVIA};
use crate::base::{Message, msg, t, text};
use crate::model::question::{AnswerStyle, MOST_OPTIONS, PickMode, QuestionOption};
use crate::model::{Face, Question};

pub const BLANK: &str = "_____";
/// Credit from here up is full.
const FULL: f64 = 99.9;
/// How many characters beside a blank its question may show.
const CONTEXT: usize = 300;

#[derive(Clone, Debug, Default)]
pub struct Answer {
    pub face: Face,
    /// Per cent.
    pub credit: f64,
    pub feedback: String,
    pub tolerance: f64,
}

/// The answers of one question or of one blank.
#[derive(Clone, Debug)]
pub enum Answers {
    /// With what must be picked when several have full credit.
    Options(Vec<Answer>, PickMode),
    Typed(Vec<Answer>),
}

/// A piece of a text with blanks.
pub enum Piece {
    Text(String),
    Blank(Answers),
}

impl Answer {
    pub fn new(text: &str, is_right: bool) -> Self {
        Self::of_face(Face::of_text(text.trim()), is_right)
    }

    pub fn of_face(face: Face, is_right: bool) -> Self {
        Self { face, credit: if is_right { 100.0 } else { 0.0 }, ..Self::default() }
    }
}

impl Answers {
    pub fn typed<'a>(texts: impl IntoIterator<Item = &'a str>) -> Self {
        Self::Typed(texts.into_iter().map(|text| Answer::new(text, true)).collect())
    }

    /// `feedback` is for picking true, and for picking false.
    pub fn true_false(is_true: bool, feedback: [String; 2]) -> Self {
        let answer = |((word, is_right), feedback): ((&'static str, bool), String)| Answer {
            feedback,
            ..Answer::new(&t!(word), is_right)
        };
        Self::Options(
            [("answer-true", is_true), ("answer-false", !is_true)].into_iter().zip(feedback).map(answer).collect(),
            PickMode::Any,
        )
    }
}

/// What a whole word for true or false means.
pub fn truth(word: &str) -> Option<bool> {
    match text::fold(word).trim_end_matches('.') {
        "verdadero" | "verdadera" | "cierto" | "true" => Some(true),
        "falso" | "falsa" | "false" => Some(false),
        _ => None,
    }
}

impl ImportBuilder<'_> {
    /// Adds `question` with these answers. One with no right answer is added and also gives an error.
    pub fn ask(&mut self, mut question: Question, answers: Answers) -> Result<(), Message> {
        if question.prompt().is_blank() && question.sound.is_none() {
            return Err(msg!("left-no-question"));
        }
        if ["\\(", "\\[", "$$"].iter().any(|start| question.text.contains(start)) {
            self.remark(msg!("changed-latex"));
        }
        let (Answers::Options(list, _) | Answers::Typed(list)) = &answers;
        let mut list: Vec<_> = list.iter().filter(|answer| !answer.face.is_blank()).collect();
        let has_full = list.iter().any(|answer| answer.credit >= FULL);
        let is_right = |answer: &Answer| if has_full { answer.credit >= FULL } else { answer.credit > 0.0 };
        if list.iter().any(|answer| answer.credit > 0.0 && !is_right(answer)) {
            self.changed(msg!("changed-partial"));
        }
        let right: Vec<_> = list.iter().copied().filter(|answer| is_right(answer)).collect();
        match answers {
            Answers::Options(_, mode) if list.len() > 1 => {
                if right.len() > MOST_OPTIONS || right.is_empty() && list.len() > MOST_OPTIONS {
                    return Err(msg!("left-many-options", count = list.len()));
                }
                let mut room = 0..MOST_OPTIONS - right.len();
                let cut: Vec<_> = list
                    .extract_if(.., |answer| !is_right(answer) && room.next().is_none())
                    .map(|answer| answer.face.words())
                    .collect();
                if !cut.is_empty() {
                    self.changed(msg!("changed-many-options", options = text::excerpt(&cut.join(", "), 80)));
                }
                let option = |answer: &&Answer| {
                    let (text, picture, comment) =
                        (answer.face.text.clone(), answer.face.picture.clone(), answer.feedback.clone());
                    Arc::new(QuestionOption {
                        text,
                        picture,
                        comment,
                        right: is_right(answer),
                        ..QuestionOption::default()
                    })
                };
                question.options = list.iter().map(option).collect();
                question.mode = if right.len() < 2 {
                    PickMode::Any
                } else if has_full {
                    mode
                } else {
                    PickMode::All
                };
                question.pinned |= question.options.iter().any(|option| names_the_others(&option.text));
            }
            Answers::Options(..) if right.is_empty() => return Err(msg!("left-few-options")),
            _ => {
                question.style = AnswerStyle::Typed;
                question.answers =
                    right.iter().map(|answer| answer.face.text.clone()).filter(|text| !text.is_empty()).collect();
                question.tolerance =
                    right.iter().map(|answer| answer.tolerance).reduce(f64::max).filter(|most| *most > 0.0);
                if let Some(answer) = right.first().filter(|_| question.explanation.is_empty()) {
                    question.explanation.clone_from(&answer.feedback);
                }
                if list.iter().any(|answer| !answer.feedback.is_empty() && answer.feedback != question.explanation) {
                    self.changed(msg!("changed-feedback"));
                }
            }
        }
        let is_marked = !question.right_faces().is_empty();
        self.add_question(question);
        is_marked.then_some(()).ok_or(msg!("unmarked-none"))
    }

    /// Makes a question of each blank, out of the line that it is in. Gives each one's outcome.
    pub fn ask_blanks(&mut self, model: &Question, pieces: Vec<Piece>) -> Vec<Result<(), Message>> {
        const MARK: char = '\u{fffc}';
        let (mut whole, mut blanks) = (String::new(), Vec::new());
        for piece in pieces {
            match piece {
                Piece::Text(text) => whole += &text.replace(MARK, ""),
                Piece::Blank(answers) => {
                    whole.push(MARK);
                    blanks.push(answers);
                }
            }
        }
        let (is_alone, mut blanks, mut outcomes, mut before) =
            (blanks.len() == 1, blanks.into_iter(), Vec::new(), String::new());
        for line in if is_alone { vec![whole.trim()] } else { whole.lines().map(str::trim).collect() } {
            if !line.contains(MARK) {
                before = tail(&format!("{before}\n{line}"), CONTEXT).trim().to_owned();
            }
            for ((at, _), answers) in line.match_indices(MARK).zip(blanks.by_ref()) {
                let (start, end) = (&line[..at], &line[at + MARK.len_utf8()..]);
                let (start, end) = if is_alone { (start, end) } else { (tail(start, CONTEXT), head(end, CONTEXT)) };
                // A blank with no words beside it answers what was asked above.
                let above =
                    if start.contains(char::is_alphabetic) || end.contains(char::is_alphabetic) { "" } else { &before };
                let text = format!("{above}\n{start}{BLANK}{end}").replace(MARK, "…").trim().to_owned();
                outcomes.push(self.ask(Question { text, ..model.clone() }, answers));
            }
        }
        outcomes
    }

    /// The same, for blanks that the file counts as one item.
    pub fn ask_cloze(&mut self, model: &Question, pieces: Vec<Piece>) -> Result<(), Message> {
        let outcomes = self.ask_blanks(model, pieces);
        self.any_of(outcomes)
    }

    /// An item is kept when any of its parts is, and the others are noted.
    pub fn any_of(&mut self, outcomes: Vec<Result<(), Message>>) -> Result<(), Message> {
        if !outcomes.iter().any(Result::is_ok) {
            return outcomes.into_iter().next().unwrap_or(Err(msg!("left-empty")));
        }
        for (index, cause) in
            outcomes.into_iter().enumerate().filter_map(|(index, outcome)| Some((index, outcome.err()?)))
        {
            if cause.key.starts_with("unmarked-") {
                let questions = &mut self.bank(TRIVIA).items;
                questions.iter().rposition(super::builder::is_unmarked).map(|last| questions.remove(last));
            }
            self.changed(msg!("changed-part", number = index + 1, cause = cause));
        }
        Ok(())
    }
}

/// The end of `text`, from a sentence's start when all of it is more than `most` bytes.
fn tail(text: &str, most: usize) -> &str {
    let end = &text[text.ceil_char_boundary(text.len().saturating_sub(most))..];
    if end.len() == text.len() {
        text
    } else {
        end.split_once(". ").or(end.split_once(' ')).map_or(end, |(_, rest)| rest)
    }
}

fn head(text: &str, most: usize) -> &str {
    let start = &text[..text.floor_char_boundary(most)];
    if start.len() == text.len() {
        text
    } else {
        start.find(". ").or(start.rfind(' ')).map_or(start, |end| &start[..=end])
    }
}

/// "All of the above" only makes sense in its place.
fn names_the_others(option: &str) -> bool {
    let option = text::fold(option);
    ["las anteriores", "los anteriores", "of the above"].iter().any(|words| option.contains(words))
}
