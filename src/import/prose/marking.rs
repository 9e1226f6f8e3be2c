//! Works out how a file marks its right options, and applies that to each question.
//!
//! A written key wins over a mark, and a mark over emphasis.

use std::collections::HashMap;

use super::drafts::{Draft, OptionDraft};
use super::marks::{self, Mark};
use crate::base::{Message, msg};
use crate::import::emphasis::{EmphasisEvidence, OptionEmphasis};

/// What the whole file says about its marks.
pub struct Conventions {
    /// Whether at least half of the questions have a star.
    are_stars_usual: bool,
    /// Whether stars are so common that they are marks even beside a written key.
    are_stars_everywhere: bool,
    /// A mark of the author's own, which nearly every question has on exactly one option.
    own_mark: Option<Mark>,
    emphasis: EmphasisEvidence,
}

/// A question's options without their marks, and what the marks said.
pub struct MarkedOptions {
    pub texts: Vec<String>,
    /// The indices of the options that are marked as right.
    pub marked: Vec<usize>,
    pub basis: Basis,
}

/// What a question's marks were, where the teacher should be told.
pub enum Basis {
    /// A mark that needs no comment, or none.
    Plain,
    /// A guess that holds for the whole file.
    FileGuess(Message),
    /// A guess about this question.
    QuestionGuess(Message),
}

impl Conventions {
    pub fn of(drafts: &[Draft]) -> Self {
        let choices: Vec<_> = drafts.iter().filter(|draft| draft.options.len() > 1).collect();
        let star_count = choices.iter().filter(|draft| strip(&draft.options, &Mark::Star).is_some()).count();
        let has_marked_label =
            |draft: &Draft| draft.options.iter().filter_map(|option| option.label).any(|label| label.is_marked);
        let marked_label_count = choices.iter().filter(|draft| has_marked_label(draft)).count();
        let mut conventions = Self {
            are_stars_usual: (star_count + marked_label_count) * 2 >= choices.len(),
            are_stars_everywhere: star_count > 1 && star_count * 5 >= choices.len() * 4,
            own_mark: find_own_mark(&choices),
            emphasis: EmphasisEvidence::of(&[]),
        };
        let without_other_key =
            choices.iter().filter(|draft| draft.keys.is_empty() && conventions.read(draft).marked.is_empty());
        let emphases: Vec<_> = without_other_key.map(|draft| emphases_of(&draft.options)).collect();
        conventions.emphasis = EmphasisEvidence::of(&emphases);
        conventions
    }

    pub fn read(&self, draft: &Draft) -> MarkedOptions {
        let options = &draft.options;
        let has_key = !draft.keys.is_empty();
        if let Some(found) = strip(options, &Mark::Certain).or_else(|| strip_verdicts(options)) {
            return found;
        }
        if let Some(mark @ Mark::Other(sign)) = &self.own_mark
            && let Some(found) = strip(options, mark)
        {
            return MarkedOptions { basis: Basis::FileGuess(msg!("changed-own-mark", mark = sign)), ..found };
        }
        if (!has_key || self.are_stars_everywhere)
            && let Some(found) = strip(options, &Mark::Star)
        {
            let basis = if self.are_stars_usual { Basis::Plain } else { Basis::QuestionGuess(msg!("changed-star")) };
            return MarkedOptions { basis, ..found };
        }
        let texts = options.iter().map(|option| option.content.text.clone()).collect();
        match self.emphasis.right_options(&emphases_of(options)) {
            Some(marked) if !has_key => MarkedOptions { texts, marked, basis: Basis::FileGuess(msg!("changed-bold")) },
            _ => MarkedOptions { texts, marked: Vec::new(), basis: Basis::Plain },
        }
    }
}

fn emphases_of(options: &[OptionDraft]) -> Vec<OptionEmphasis> {
    options.iter().map(|option| option.emphasis).collect()
}

/// The options without `mark`, if some have it and others do not.
fn strip(options: &[OptionDraft], mark: &Mark) -> Option<MarkedOptions> {
    let mut texts = Vec::new();
    let mut marked = Vec::new();
    for (index, option) in options.iter().enumerate() {
        let text = option.content.text.as_str();
        // Before the letter, a star cannot be part of the option's text.
        let is_label_marked = *mark == Mark::Certain && option.label.is_some_and(|label| label.is_marked);
        let is_only_mark_beside_picture = *mark == Mark::Star && text == "*" && !option.content.pictures.is_empty();
        let found = marks::find(text).into_iter().find(|found| found.mark == *mark);
        let without_mark = if is_only_mark_beside_picture { Some("") } else { found.map(|found| found.text) };
        if is_label_marked || without_mark.is_some() {
            marked.push(index);
        }
        texts.push(without_mark.unwrap_or(text).to_owned());
    }
    // A star before every option is Markdown's bullet.
    let tells_apart = !marked.is_empty() && (marked.len() < options.len() || options.len() == 1);
    tells_apart.then_some(MarkedOptions { texts, marked, basis: Basis::Plain })
}

/// Reads options that each say "(V)" or "(F)". The true ones are right.
fn strip_verdicts(options: &[OptionDraft]) -> Option<MarkedOptions> {
    let mut found = MarkedOptions {
        texts: Vec::new(),
        marked: Vec::new(),
        basis: Basis::QuestionGuess(msg!("changed-verdicts-as-key")),
    };
    for (index, option) in options.iter().enumerate() {
        let verdict = marks::find_verdict(&option.content.text)?;
        if verdict.is_true {
            found.marked.push(index);
        }
        found.texts.push(verdict.statement.to_owned());
    }
    (!found.marked.is_empty()).then_some(found)
}

fn find_own_mark(choices: &[&Draft]) -> Option<Mark> {
    let mut question_counts = HashMap::<String, usize>::new();
    for draft in choices {
        let mut option_counts = HashMap::<String, usize>::new();
        for found in draft.options.iter().flat_map(|option| marks::find(&option.content.text)) {
            if let Mark::Other(sign) = found.mark {
                *option_counts.entry(sign).or_default() += 1;
            }
        }
        for (sign, _) in option_counts.into_iter().filter(|(_, count)| *count == 1) {
            *question_counts.entry(sign).or_default() += 1;
        }
    }
    question_counts.retain(|_, count| *count > 1 && *count * 5 >= choices.len() * 4);
    // Two such signs are as likely to be "(kg)" and "(m)" as marks.
    if question_counts.len() == 1 { question_counts.into_keys().next().map(Mark::Other) } else { None }
}
