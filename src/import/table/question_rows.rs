//! Turns a row into a question.

use super::key_column::{self, KeyColumn};
use super::layout::SheetLayout;
use super::sheet::SheetRow;
use crate::base::{msg, text};
use crate::import::answer_key::{self, KeyMatches, RightOptions};
use crate::import::answers::{AnswerSet, CreditedAnswer, TrueFalseFeedback, parse_truth};
use crate::import::builder::ImportBuilder;
use crate::import::column_role::ColumnRole;
use crate::import::rejection::{ItemOutcome, KeyProblem, Rejection};
use crate::model::question::PickMode;
use crate::model::{Question, TypedAnswerSettings};

/// What a cell says for yes, in lowercase and without accents.
const YES_WORDS: [&str; 6] = ["si", "yes", "x", "1", "true", "verdadero"];

/// How a row says that its question is answered.
#[derive(Clone, Copy, PartialEq, Eq)]
enum DeclaredType {
    /// Also that of a row which does not say.
    PickOne,
    PickAll,
    Typed,
    /// Nothing is right or wrong.
    Open,
}

/// One row of a sheet of questions.
pub struct QuestionRow<'a> {
    pub layout: &'a SheetLayout<'a>,
    pub row: &'a SheetRow,
    pub key_column: &'a KeyColumn,
    /// What this row's key could mean.
    pub key_matches: &'a KeyMatches,
}

impl QuestionRow<'_> {
    pub fn read(&self, builder: &mut ImportBuilder<'_>) -> ItemOutcome {
        if self.has_shifted_cells() {
            return Err(Rejection::LeftOut(msg!("left-extra-cells")));
        }
        let declared_type = self.declared_type();
        let options = self.layout.options(self.row);
        let has_options = options.iter().any(|option| !option.is_empty()) || !self.value(ColumnRole::Wrong).is_empty();
        let has_no_answers = !has_options && self.value(ColumnRole::Key).is_empty();
        if declared_type == DeclaredType::Open || (has_no_answers && !self.value(ColumnRole::Question).is_empty()) {
            return Err(Rejection::LeftOut(msg!("left-essay")));
        }

        let question = self.load_prompt(builder);
        if declared_type == DeclaredType::Typed {
            return builder.add_question(question, self.typed_answers());
        }
        if !has_options {
            let key = self.value(ColumnRole::Key);
            if self.key_column.holds_pointers
                && key.len() <= "a)".len()
                && key.starts_with(char::is_alphabetic)
                && !self.key_column.holds_truth_initials
            {
                return Err(Rejection::LeftOut(msg!("left-letter-without-options", key = key)));
            }
            let answers = self.true_false_answers().unwrap_or_else(|| self.typed_answers());
            return builder.add_question(question, answers);
        }
        let right = self.right_options(&options, builder);
        let answers = self.option_answers(&options, &right);
        let mode = if declared_type == DeclaredType::PickAll { PickMode::All } else { PickMode::Any };
        let outcome = builder.add_question(question, AnswerSet::Options(answers, mode));
        answer_key::with_key_problem(outcome, right)
    }

    fn value(&self, role: ColumnRole) -> &str {
        self.layout.value(self.row, role)
    }

    fn cells(&self, role: ColumnRole) -> impl Iterator<Item = &str> {
        self.layout.cells(self.row, role)
    }

    /// A row that is too wide may still be whole, if its key names one of its options and only a comment comes after.
    fn has_shifted_cells(&self) -> bool {
        let layout = self.layout;
        let Some(header) = layout.header.filter(|_| layout.sheet.separator.is_some()) else { return false };
        if self.is_only_explanation_cut() {
            return false;
        }
        let needs_match = layout.has_column(ColumnRole::Option) && layout.has_column(ColumnRole::Key);
        let has_stray_key = self.row.cells.len() > header.cells.len() && needs_match && !self.key_matches.has_match();
        has_stray_key || layout.has_shifted_cells(self.row)
    }

    fn is_only_explanation_cut(&self) -> bool {
        let Some(header) = self.layout.header else { return false };
        let ends_with_explanation = self.layout.roles.get(header.written_width - 1) == Some(&ColumnRole::Explanation);
        ends_with_explanation && self.key_matches.has_match() && self.layout.has_shifted_cells(self.row)
    }

    fn explanation(&self) -> String {
        match (self.layout.header, &self.layout.sheet.separator) {
            (Some(header), Some(separator)) if self.is_only_explanation_cut() => {
                let parts = self.row.cells.get(header.written_width - 1..).unwrap_or_default();
                parts.join(&format!("{separator} "))
            }
            _ => self.value(ColumnRole::Explanation).to_owned(),
        }
    }

    fn declared_type(&self) -> DeclaredType {
        let name = text::fold(self.value(ColumnRole::Kind));
        let mentions = |words: &[&str]| words.iter().any(|word| name.contains(word));
        if mentions(&["checkbox", "todas", "all right", "casillas"]) {
            DeclaredType::PickAll
        } else if mentions(&["fill", "escrita", "typed", "short", "corta", "completar"]) {
            DeclaredType::Typed
        } else if mentions(&["open", "poll", "draw", "essay", "abierta", "encuesta", "ensayo"])
            && self.value(ColumnRole::Key).is_empty()
        {
            DeclaredType::Open
        } else {
            DeclaredType::PickOne
        }
    }

    /// The question, still without answers.
    fn load_prompt(&self, builder: &mut ImportBuilder<'_>) -> Question {
        let picture = builder.load_picture(self.value(ColumnRole::Picture), "");
        Question {
            text: self.value(ColumnRole::Question).to_owned(),
            picture,
            explanation: self.explanation(),
            category: self.value(ColumnRole::Category).to_owned(),
            has_fixed_order: YES_WORDS.contains(&text::fold(self.value(ColumnRole::Pinned)).as_str()),
            ..Question::default()
        }
    }

    /// `None` unless the key says true or false.
    fn true_false_answers(&self) -> Option<AnswerSet> {
        let key = self.value(ColumnRole::Key);
        let is_true = match parse_truth(key) {
            Some(is_true) => is_true,
            None if self.key_column.holds_truth_initials => !key.eq_ignore_ascii_case("f"),
            None => return None,
        };
        Some(AnswerSet::true_false(is_true, TrueFalseFeedback::default()))
    }

    /// Every option is a right answer, and so is the key unless it only points to one of them.
    fn typed_answers(&self) -> AnswerSet {
        let mut texts = Vec::new();
        if !self.key_matches.has_position_match() {
            texts.extend(self.cells(ColumnRole::Key).flat_map(|key| key.split('|')));
        }
        texts.extend(self.cells(ColumnRole::Option));
        let written_tolerance = answer_key::parse_number(self.value(ColumnRole::Tolerance));
        let tolerance = written_tolerance.filter(|tolerance| tolerance.is_finite()).unwrap_or(0.0);
        let answers = texts.into_iter().map(|text| CreditedAnswer { tolerance, ..CreditedAnswer::right(text) });
        AnswerSet::Typed(answers.collect(), TypedAnswerSettings::default())
    }

    /// Whether a star marks this option as right. Stars only count in a row with no key.
    fn is_starred(&self, option: &str) -> bool {
        key_column::has_star(option) && self.value(ColumnRole::Key).is_empty()
    }

    fn right_options(&self, options: &[&str], builder: &mut ImportBuilder<'_>) -> RightOptions {
        if self.key_column.holds_right_option {
            return Ok(Vec::new());
        }
        let starred: Vec<_> = (0..options.len()).filter(|&index| self.is_starred(options[index])).collect();
        if !starred.is_empty() {
            if !self.key_column.are_stars_usual {
                builder.note_change(msg!("changed-star"));
            }
            return Ok(starred);
        }
        if let Some(emphasized) = self.emphasized_options(options) {
            builder.note_on_file(msg!("changed-bold"));
            return Ok(emphasized);
        }
        if self.layout.has_column(ColumnRole::Key) {
            return self.key_matches.resolve(self.value(ColumnRole::Key), self.key_column.style, builder);
        }
        // Where the other rows mark their right option, one that marks none has not put it first.
        if self.key_column.are_stars_usual || self.key_column.emphasis.is_borne_out() {
            return Err(KeyProblem::Missing);
        }
        builder.note_on_file(msg!("changed-first-is-right"));
        Ok(vec![0])
    }

    /// The options that stand out, in a row with no key.
    fn emphasized_options(&self, options: &[&str]) -> Option<Vec<usize>> {
        if !self.value(ColumnRole::Key).is_empty() {
            return None;
        }
        let picked = self.key_column.emphasis.right_options(&key_column::option_emphases(self.layout, self.row))?;
        let filled: Vec<_> = (0..options.len()).filter(|&index| !options[index].is_empty()).collect();
        picked.into_iter().map(|position| filled.get(position).copied()).collect()
    }

    fn option_answers(&self, options: &[&str], right: &RightOptions) -> Vec<CreditedAnswer> {
        let mut answers = Vec::new();
        if self.key_column.holds_right_option {
            answers.extend(self.cells(ColumnRole::Key).map(CreditedAnswer::right));
        }
        let mut comments = self.cells(ColumnRole::Comment);
        for (index, &option) in options.iter().enumerate() {
            let text = if self.is_starred(option) { option.trim_matches('*') } else { option };
            let mut answer = CreditedAnswer::of_text(text, answer_key::is_right_option(right, index));
            answer.feedback = comments.next().unwrap_or_default().to_owned();
            answers.push(answer);
        }
        answers.extend(self.cells(ColumnRole::Wrong).filter(|cell| !cell.is_empty()).map(CreditedAnswer::wrong));
        answers
    }
}
