//! Makes a review pack, which holds the items that a class missed.
//!
//! An item is copied from its original pack, with its media, when that pack is at hand. Otherwise it is rebuilt as a
//! trivia question from the words in the result files.

use std::collections::HashMap;
use std::sync::Arc;

use super::Figures;
use super::figures::{ActivityColumn, MissedItem};
use crate::activities::{self, Activity, KindInfo};
use crate::base::{Id, Lang, t, text};
use crate::media::PackFiles;
use crate::model::question::{AnswerStyle, QuestionOption};
use crate::model::{AttemptKey, Bank, Losses, MediaRef, Question, walk};
use crate::pack::{self, Bundle, Pack};

const MAX_TITLE_CHARS: usize = 99;
/// A question can have six options, and this leaves room for a wrong one.
const MAX_RIGHT_ANSWERS: usize = 5;
/// A rebuilt question is filled up to this many options with wrong answers.
const USUAL_OPTION_COUNT: usize = 4;

/// A review pack, and how faithful it is to the originals.
pub struct Review {
    pub bundle: Bundle,
    /// How many items were rebuilt from their words, because their pack is not here or no longer has them.
    pub rebuilt_count: usize,
}

/// Makes a pack of the hard items or, when none is hard, of all that were missed. Returns `None` if it would be empty.
///
/// `find_pack` opens an original pack by its id. It is called at most once for each.
pub fn make(figures: &Figures, title: String, find_pack: impl Fn(&Id) -> Option<Bundle>) -> Option<Review> {
    let pack = Pack { title, language: Lang::current().code().into(), ..Pack::default() }.into_copy();
    let mut review = Review { bundle: Bundle { pack, media: PackFiles::default() }, rebuilt_count: 0 };
    let selected_items = select_items(figures);
    let mut originals = HashMap::new();
    for (column_index, column) in figures.columns.iter().enumerate() {
        let mut items: Vec<&MissedItem> =
            selected_items.iter().copied().filter(|item| item.column == column_index).collect();
        if items.is_empty() {
            continue;
        }
        if let Some(original) = originals.entry(&column.pack).or_insert_with(|| find_pack(&column.pack)) {
            let copied_ids = review.copy_items(original, column, column_index, &items);
            items.retain(|item| !copied_ids.contains(&item_id(item)));
        }
        review.rebuild_items(column, &items);
    }
    if review.bundle.pack.activities.is_empty() {
        return None;
    }
    pack::assign_ids(&mut review.bundle.pack);
    Some(review)
}

fn select_items(figures: &Figures) -> Vec<&MissedItem> {
    let hard_items: Vec<&MissedItem> = figures.missed_items.iter().filter(|item| is_hard(item)).collect();
    if hard_items.is_empty() { figures.missed_items.iter().collect() } else { hard_items }
}

/// Whether a quarter or more of the students who were asked the item missed it.
fn is_hard(item: &MissedItem) -> bool {
    item.missed_by.len() * 4 >= item.students_asked
}

/// The id of the whole item, also when only one part of it was missed.
fn item_id(item: &MissedItem) -> Id {
    AttemptKey::from_stored(&item.wording.id).item
}

impl Review {
    /// Adds a copy of the column's activity, cut down to `items`. Returns the ids of those that it still has.
    fn copy_items(
        &mut self,
        original: &Bundle,
        column: &ActivityColumn,
        column_index: usize,
        items: &[&MissedItem],
    ) -> Vec<Id> {
        let Some(activity) = original.pack.activities.iter().find(|activity| activity.id == column.activity) else {
            return Vec::new();
        };
        let missed_ids: Vec<Id> = items.iter().map(|item| item_id(item)).collect();
        let Some((content, found_ids)) = activity.content.kind().review_activity(&missed_ids) else {
            return Vec::new();
        };
        if found_ids.is_empty() {
            return Vec::new();
        }

        // The content may be of another kind than the original. The copy gets its id when the pack is complete.
        let kind = content.info().key.into();
        let mut copy = Activity { id: Id::default(), kind, content, ..Activity::clone(activity) };
        walk::rename_media(&mut copy, &mut |name, _| {
            let blob = original.media.get(name)?;
            // Two packs may each have a file of this name, so each activity's files get a folder of their own.
            let new_name = MediaRef::from(format!("{column_index}/{}", name.as_str()).as_str());
            self.bundle.media.insert(new_name.clone(), blob);
            Some(new_name)
        });
        self.bundle.pack.activities.push(Arc::new(copy));
        self.bundle.pack.language.clone_from(&original.pack.language);
        found_ids
    }

    /// Adds a trivia with those of `items` that can be asked in words alone, if there are any.
    fn rebuild_items(&mut self, column: &ActivityColumn, items: &[&MissedItem]) {
        // Results may come from a later version, whose new kinds are given the benefit of the doubt.
        let can_ask_in_words = KindInfo::find(&column.kind).is_none_or(|kind| kind.can_ask_in_words);
        if !can_ask_in_words {
            return;
        }
        let mut bank: Bank = items.iter().filter_map(|item| rebuild_question(item)).map(Arc::new).collect();
        bank.title = text::excerpt(&column.title, MAX_TITLE_CHARS);
        self.rebuilt_count += bank.items.len();
        if let Some(trivia) = Activity::from_bank(activities::TRIVIA, &bank, &mut Losses::default()) {
            self.bundle.pack.activities.push(Arc::new(trivia));
        }
    }
}

/// A question whose wrong options are the students' own wrong answers. Without any, the answer is typed.
fn rebuild_question(item: &MissedItem) -> Option<Question> {
    let prompt = item.wording.prompt.trim();
    let expected = item.wording.expected.trim();
    if !has_words(prompt) || !has_words(expected) || prompt == expected {
        return None;
    }
    let right_answers: Vec<&str> = expected.lines().take(MAX_RIGHT_ANSWERS).collect();
    let wrong_answers = pick_wrong_answers(item, &right_answers);

    let mut question = Question { text: prompt.to_owned(), ..Question::default() };
    if wrong_answers.is_empty() {
        question.style = AnswerStyle::Typed;
        question.answers = right_answers.into_iter().map(str::to_owned).collect();
        return Some(question);
    }
    for answer in right_answers.iter().chain(&wrong_answers) {
        let right = right_answers.contains(answer);
        let option = QuestionOption { text: answer.to_string(), right, ..QuestionOption::default() };
        question.options.push(Arc::new(option));
    }
    Some(question)
}

/// The most common wrong answers: enough to fill the usual number of options, and at least one.
fn pick_wrong_answers<'a>(item: &'a MissedItem, right_answers: &[&str]) -> Vec<&'a str> {
    let wanted_count = USUAL_OPTION_COUNT.saturating_sub(right_answers.len()).max(1);
    let mut picked = Vec::new();
    // A student who picked several options has them stored as lines, and some of those may be right.
    for answer in item.wrong_answers.iter().flat_map(|(given, _)| given.lines()) {
        if picked.len() == wanted_count {
            break;
        }
        if has_words(answer) && !right_answers.contains(&answer) && !picked.contains(&answer) {
            picked.push(answer);
        }
    }
    picked
}

/// A picture without a description is stored as a placeholder, which says nothing.
fn has_words(text: &str) -> bool {
    !text.is_empty() && text != t!("picture-undescribed")
}
