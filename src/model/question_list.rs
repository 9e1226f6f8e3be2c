//! Checks that look at a list of questions as a whole.

use std::collections::hash_map::{Entry, HashMap};
use std::sync::Arc;

use super::{Checker, Face, MediaRef, Question};
use crate::base::{ErrorKind, Severity, msg};

/// Everything by which a student could tell one question from another.
#[derive(PartialEq, Eq, Hash)]
struct Appearance<'a> {
    text: &'a str,
    pictures: Vec<&'a MediaRef>,
    sound: Option<&'a MediaRef>,
    /// Sorted, since play shuffles them.
    options: Vec<(&'a str, Option<&'a str>)>,
}

impl<'a> Appearance<'a> {
    fn of(question: &'a Question) -> Self {
        let mut options = Vec::new();
        for option in question.options.iter().filter(|option| !option.is_blank()) {
            options.push((option.text.trim(), option.picture.as_ref().map(|picture| picture.file.as_str())));
        }
        options.sort_unstable();
        Self {
            text: question.text.trim(),
            pictures: question.pictures().map(|picture| &picture.file).collect(),
            sound: question.sound.as_ref().map(|sound| &sound.0),
            options,
        }
    }
}

/// Warns of each question under `preguntas` that looks like an earlier one and has another right answer.
pub fn warn_of_conflicting_keys(questions: &[Arc<Question>], checker: &mut Checker<'_>) {
    let mut first_by_appearance = HashMap::new();
    for (index, question) in questions.iter().enumerate() {
        let first = match first_by_appearance.entry(Appearance::of(question)) {
            Entry::Occupied(entry) => *entry.get(),
            Entry::Vacant(entry) => {
                entry.insert(index);
                continue;
            }
        };
        if have_different_keys(&questions[first], question) {
            let message = msg!("problem-two-keys", number = first + 1).with_kind(ErrorKind::Unplayable);
            checker.add(Severity::Warning, "preguntas", &question.path_to_field(index, "pregunta"), message);
        }
    }
}

/// A question with no key is reported by itself. Where one answer will do, sharing any right one is enough.
fn have_different_keys(first: &Question, second: &Question) -> bool {
    /// Longer lists are cut, so that the comparison cannot take quadratic time.
    const MAX_COMPARED: usize = 20;
    let mut first_key = first.right_faces();
    let mut second_key = second.right_faces();
    first_key.truncate(MAX_COMPARED);
    second_key.truncate(MAX_COMPARED);
    if first_key.is_empty() || second_key.is_empty() {
        return false;
    }
    let is_in_second = |face: &Face| second_key.iter().any(|other| other.looks_like(face));
    if first.needs_all_right_options() || second.needs_all_right_options() {
        first_key.len() != second_key.len() || !first_key.iter().all(is_in_second)
    } else {
        !first_key.iter().any(is_in_second)
    }
}
