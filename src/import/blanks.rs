//! Turns a text with blanks, also called a cloze, into texts with gaps or else into a question for each blank.

use super::answers::AnswerSet;
use super::builder::ImportBuilder;
use super::questions::GradedAnswers;
use super::rejection::ItemOutcome;
use super::rejection::Rejection;
use crate::activities::gaps::content::{GapMode, GapSettings};
use crate::base::{msg, text};
use crate::model::GapText;
use crate::model::cloze::{self, Gap};
use crate::model::gap_text::MAX_GAPS;
use crate::model::question::PickMode;
use crate::model::{Picture, Question};
use std::mem;

/// Stands for a blank inside a text. It is Unicode's object replacement character.
pub const BLANK_MARK: char = '\u{fffc}';
/// How a question shows the blank that it asks for, and the other blanks of its line.
const ASKED_BLANK: &str = "_____";
const OTHER_BLANK: &str = "…";
/// How much text a question may show on each side of its blank.
const CONTEXT_BYTES: usize = 300;
/// A text with more gaps than this goes on in another, at the end of a line.
const GAPS_PER_TEXT: usize = 30;

/// A text with blanks, and their answers.
#[derive(Default)]
pub struct Cloze {
    /// It has a [`BLANK_MARK`] for each of `blanks`.
    text: String,
    blanks: Vec<Blank>,
    /// How the file says that its blanks are filled, when their answers do not tell.
    pub mode: Option<GapMode>,
    /// The words that are offered for dragging and belong in no blank.
    pub distractors: Vec<String>,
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

    /// Reads a text in which each blank is between `opening` and `closing`. One that is empty or never closed is text.
    pub fn push_delimited(
        &mut self,
        text: &str,
        [opening, closing]: [&str; 2],
        mut read_blank: impl FnMut(&str) -> Option<AnswerSet>,
    ) {
        let mut rest = text;
        while let Some((before, after_opening)) = rest.split_once(opening) {
            let Some((inside, after)) = after_opening.split_once(closing) else { break };
            self.push_text(before);
            match Some(inside).filter(|inside| !inside.trim().is_empty()).and_then(&mut read_blank) {
                Some(answers) => {
                    self.push_blank(answers);
                    rest = after;
                }
                None => {
                    self.push_text(opening);
                    rest = after_opening;
                }
            }
        }
        self.push_text(rest);
    }

    pub fn blank_count(&self) -> usize {
        self.blanks.len()
    }

    /// Makes `picture` what the blanks from `first_index` on are about.
    pub fn illustrate_from(&mut self, first_index: usize, picture: Option<&Picture>) {
        for blank in &mut self.blanks[first_index..] {
            blank.picture = picture.cloned();
        }
    }

    /// How all its blanks are answered, unless they differ in that.
    fn common_settings(&self) -> Option<GapSettings> {
        let mut comparisons = Vec::new();
        let mut picked_count = 0;
        for blank in &self.blanks {
            match &blank.answers {
                AnswerSet::Options(..) => picked_count += 1,
                AnswerSet::Typed(answers, settings)
                    if answers.iter().any(|answer| answer.face.text.contains(char::is_alphabetic)) =>
                {
                    comparisons.push(*settings)
                }
                AnswerSet::Typed(..) => {}
            }
        }
        comparisons.dedup();
        let mode = match picked_count {
            0 if comparisons.len() <= 1 => self.mode.unwrap_or(GapMode::Type),
            _ if picked_count == self.blanks.len() => GapMode::Pick,
            _ => return None,
        };
        let mut settings = GapSettings { mode, ..GapSettings::default() };
        settings.set_typed_answers(comparisons.pop().unwrap_or_default());
        Some(settings)
    }

    /// Its lines, gathered into as few texts as their pictures and their length allow. `None` if some blank is no gap.
    fn to_gap_texts(&self, template: &Question) -> Option<Vec<GapText>> {
        let mut parts: Vec<(cloze::Cloze, Option<&Picture>)> = Vec::new();
        let mut lines_above = String::new();
        let mut blanks = self.blanks.iter();
        for line in text::filled_lines(&self.text) {
            let own_blanks: Vec<_> = blanks.by_ref().take(line.matches(BLANK_MARK).count()).collect();
            let Some(first) = own_blanks.first() else {
                lines_above += &format!("\n{line}");
                continue;
            };
            if own_blanks.iter().any(|blank| blank.picture != first.picture) {
                return None;
            }
            let picture = first.picture.as_ref().or(template.picture.as_ref());
            let has_room = |part: &cloze::Cloze| part.gaps.len() + own_blanks.len() <= GAPS_PER_TEXT;
            if !parts.last().is_some_and(|(part, shown)| *shown == picture && has_room(part)) {
                parts.push((cloze::Cloze::default(), picture));
            }
            let (part, _) = parts.last_mut()?;
            let lines = format!("{}\n{line}", mem::take(&mut lines_above));
            let lines = if part.solved.is_empty() { lines.trim_start() } else { &lines };
            for (index, words) in lines.split(BLANK_MARK).enumerate() {
                part.solved += words;
                if let Some(blank) = own_blanks.get(index) {
                    push_gap(part, &blank.answers)?;
                }
            }
        }
        parts.last_mut()?.0.solved += &lines_above;

        let mut texts = Vec::new();
        for (part, picture) in parts {
            let source = part.to_source();
            // An answer with a bracket or a bar in it would be read back as another.
            if cloze::Cloze::parse(&source).ok()? != part || part.gaps.len() > MAX_GAPS {
                return None;
            }
            texts.push(GapText {
                source,
                picture: picture.cloned(),
                sound: template.sound.clone(),
                distractors: self.distractors.clone(),
                explanation: template.explanation.clone(),
                ..GapText::default()
            });
        }
        Some(texts)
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
    /// Adds the cloze as texts with gaps, and returns the outcome of each blank. `template` gives its media.
    ///
    /// What such texts cannot hold, such as a tolerance or blanks of two sorts, makes a question of each blank instead.
    pub fn add_blanks(&mut self, template: &Question, cloze: Cloze) -> Vec<ItemOutcome> {
        let needs_questions =
            self.video_second.is_some() || self.missing_part.is_some() || !template.more_pictures.is_empty();
        let as_gaps = if needs_questions { None } else { cloze.common_settings().zip(cloze.to_gap_texts(template)) };
        let outcome = match as_gaps {
            Some((settings, texts)) => {
                self.note_what_gaps_lose(&cloze);
                self.add_gap_texts(settings, texts)
            }
            // A word to mark is not the answer to its sentence.
            None if cloze.mode == Some(GapMode::Mark) => Err(Rejection::LeftOut(msg!("left-marking"))),
            None => return self.add_blanks_as_questions(template, cloze),
        };
        cloze.blanks.iter().map(|_| outcome.clone()).collect()
    }

    fn note_what_gaps_lose(&mut self, cloze: &Cloze) {
        for blank in &cloze.blanks {
            let graded = GradedAnswers::new(&blank.answers);
            if graded.loses_partial_credit() {
                self.note_change(msg!("changed-partial"));
            }
            if graded.answers.iter().any(|answer| !answer.feedback.is_empty()) {
                self.note_change(msg!("changed-feedback"));
            }
        }
    }

    /// Adds a question for each blank, and returns the outcome of each.
    ///
    /// A lone blank is asked with the whole text, and each of several with its line. `template` gives the rest.
    pub fn add_blanks_as_questions(&mut self, template: &Question, cloze: Cloze) -> Vec<ItemOutcome> {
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

/// Adds a gap with these answers at the end of `text`, unless they are more than words.
fn push_gap(text: &mut cloze::Cloze, answers: &AnswerSet) -> Option<()> {
    let graded = GradedAnswers::new(answers);
    let needs_several = matches!(answers, AnswerSet::Options(_, PickMode::All)) && graded.right().count() > 1;
    if needs_several || graded.answers.iter().any(|answer| answer.face.picture.is_some() || answer.tolerance > 0.0) {
        return None;
    }
    let right: Vec<_> = graded.right().map(|answer| answer.face.text.trim().to_owned()).collect();
    let mut wrong_options = Vec::new();
    if matches!(answers, AnswerSet::Options(..)) {
        wrong_options.extend(
            graded
                .answers
                .iter()
                .map(|answer| answer.face.text.trim().to_owned())
                .filter(|option| !right.contains(option)),
        );
    }
    let start = text.solved.len();
    text.solved += right.first()?;
    text.gaps.push(Gap { range: start..text.solved.len(), other_answers: right[1..].to_vec(), wrong_options });
    Some(())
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
