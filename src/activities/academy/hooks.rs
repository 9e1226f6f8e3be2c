//! What an adventure's records do when they are read, checked and edited.

use std::sync::Arc;

use super::content::{
    Academy, AcademySettings, GuardianLines, KnowledgeRoom, MAX_QUESTIONS, ProblemSource, Realm, RoomExample, non_blank,
};
use crate::base::{PathStep, msg, text};
use crate::model::{Change, Checker, Items, JsonObject, Picture, Question, RecordHooks, question_list, walk};
use crate::rules::arithmetic::Sum;
use crate::rules::arithmetic::generator::parse_table;
use crate::rules::typed;

const MAX_LESSON_WORDS: usize = 120;
/// A list reports only this many of its bad values, so that they do not bury every other problem.
const MAX_REPORTED_VALUES: usize = 10;
const OPTIONS_IN_NEW_QUESTION: usize = 4;

impl RecordHooks for Academy {
    fn after_edit(&mut self, path: &[PathStep], change: &Change) {
        if let Some(index) = change.inserted_index(path, "reinos") {
            // The editor inserts a default realm, which must not count among those that the new one follows.
            self.realms.remove(index);
            let realm = Realm::new_after(&self.realms);
            self.realms.insert(index, Arc::new(realm));
        }
    }
}

impl RecordHooks for AcademySettings {
    fn check(&self, checker: &mut Checker<'_>) {
        check_sums("cuentasTorre", &self.tower_sums, checker);
    }
}

impl RecordHooks for Realm {
    fn noun(&self) -> &'static str {
        "noun-realm"
    }

    /// A file need not say where the problems come from when it has only one source.
    fn normalize_json(&self, json: &mut JsonObject) {
        if let Some(source) = implied_source(json) {
            json.entry("origen").or_insert(source.into());
        }
    }

    fn check(&self, checker: &mut Checker<'_>) {
        match self.source {
            ProblemSource::Questions if !self.has_problems() => checker.error("preguntas", msg!("problem-no-items")),
            ProblemSource::Questions => {
                typed::warn_of_ambiguous_numbers(&self.questions, checker);
                question_list::warn_of_conflicting_keys(&self.questions, checker);
            }
            ProblemSource::ListedSums if self.sums.iter().all(|sum| sum.trim().is_empty()) => {
                checker.error("cuentas", msg!("problem-no-items"));
            }
            ProblemSource::ListedSums => check_sums("cuentas", &self.sums, checker),
            ProblemSource::Generator => check_tables(&self.tables, checker),
        }
    }

    fn after_edit(&mut self, path: &[PathStep], change: &Change) {
        give_options_to_new_question(&mut self.questions, path, change);
    }

    fn append_pictures(&mut self, pictures: &[Picture]) {
        append_picture_questions(&mut self.questions, pictures);
    }
}

impl RecordHooks for KnowledgeRoom {
    fn check(&self, checker: &mut Checker<'_>) {
        typed::warn_of_ambiguous_numbers(&self.questions, checker);
        question_list::warn_of_conflicting_keys(&self.questions, checker);
        let word_count = self.text.split_whitespace().count();
        if word_count > MAX_LESSON_WORDS {
            checker.warning("texto", msg!("problem-many-words", count = word_count, max = MAX_LESSON_WORDS));
        }
        if non_blank(&self.questions).count() == 1 {
            checker.warning("preguntas", msg!("problem-one-room-question"));
        }
    }

    fn after_edit(&mut self, path: &[PathStep], change: &Change) {
        give_options_to_new_question(&mut self.questions, path, change);
    }

    fn append_pictures(&mut self, pictures: &[Picture]) {
        append_picture_questions(&mut self.questions, pictures);
    }
}

impl RecordHooks for GuardianLines {}

impl RecordHooks for RoomExample {
    fn noun(&self) -> &'static str {
        "noun-exhibit"
    }
}

/// The value of `origen` that follows from the other keys of a realm. An empty list implies nothing.
fn implied_source(realm: &JsonObject) -> Option<&'static str> {
    let has = |key: &str| realm.get(key).is_some_and(|value| value.as_array().is_none_or(|list| !list.is_empty()));
    if has("preguntas") {
        Some("preguntas")
    } else if has("cuentas") {
        Some("cuentas")
    } else if has("operacion") {
        Some("generador")
    } else {
        None
    }
}

fn check_sums(key: &str, sums: &[String], checker: &mut Checker<'_>) {
    let written = || sums.iter().filter(|sum| !sum.trim().is_empty());
    let unreadable = written().filter(|sum| Sum::parse(sum).is_none());
    for sum in unreadable.take(MAX_REPORTED_VALUES) {
        let value = text::excerpt(sum, 30);
        checker.error(key, msg!("problem-sum", value = value, largest = Sum::MAX_NUMBER, factor = Sum::MAX_FACTOR));
    }
    if written().count() > MAX_QUESTIONS as usize {
        checker.warning(key, msg!("problem-many-sums", max = MAX_QUESTIONS));
    }
}

fn check_tables(tables: &[String], checker: &mut Checker<'_>) {
    let unreadable = tables.iter().filter(|table| parse_table(table).is_none());
    for table in unreadable.take(MAX_REPORTED_VALUES) {
        checker.warning("tablas", msg!("problem-table", value = text::excerpt(table, 20)));
    }
}

fn give_options_to_new_question(questions: &mut Items<Question>, path: &[PathStep], change: &Change) {
    if let Some(index) = change.inserted_index(path, "preguntas") {
        questions[index] = Arc::new(Question::blank(OPTIONS_IN_NEW_QUESTION));
    }
}

fn append_picture_questions(questions: &mut Items<Question>, pictures: &[Picture]) {
    let new_questions = pictures.iter().map(|picture| Question::about_picture(picture, OPTIONS_IN_NEW_QUESTION));
    walk::append_replacing_blanks(questions, new_questions);
}
