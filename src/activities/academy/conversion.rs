//! Turns an adventure into a bank of questions and back, for importing, exporting and switching kinds.

use std::sync::Arc;

use super::content::{Academy, MAX_REALMS, ProblemSource, Realm, non_blank};
use crate::base::{Id, t, text};
use crate::model::{Bank, Items, Losses, Question, bank, walk};

/// Questions without categories make one realm for each this many of them.
const QUESTIONS_PER_UNNAMED_REALM: usize = 5;
const MAX_UNNAMED_REALMS: usize = 4;
/// One under the limit on a realm's name, to leave room for an ellipsis.
const NAME_EXCERPT_CHARS: usize = 39;

/// The realms' questions. One with no category gets its realm's name.
pub fn to_bank(academy: &Academy, losses: &mut Losses) -> Bank {
    let mut bank = Bank { typed_answers: academy.settings.typed_answers(), ..Bank::default() };
    let mut realms_of_sums = 0;
    for realm in &academy.realms {
        if realm.source != ProblemSource::Questions {
            realms_of_sums += 1;
            continue;
        }
        for question in non_blank(&realm.questions) {
            bank.items.push(with_default_category(question, &realm.name).into());
        }
    }
    let rooms = academy.realms.iter().filter(|realm| !walk::is_blank(&realm.room)).count();
    losses.add("loss-sums", realms_of_sums);
    losses.add("loss-rooms", rooms);
    bank
}

fn with_default_category(question: &Arc<Question>, category: &str) -> Arc<Question> {
    if !question.category.is_empty() {
        return Arc::clone(question);
    }
    Arc::new(Question { category: category.to_owned(), ..Question::clone(question) })
}

/// Each category becomes a realm. With only one, the questions are shared out in order among a few realms.
pub fn realms_from_bank(bank: &Bank, losses: &mut Losses) -> Items<Realm> {
    let questions = bank.as_questions(losses);
    let categories = bank::group_by_category(questions, MAX_REALMS, losses);
    let mut realms = Vec::new();
    if let [(_, questions)] = categories.as_slice() {
        let realm_count = (questions.len() / QUESTIONS_PER_UNNAMED_REALM).clamp(1, MAX_UNNAMED_REALMS);
        for share in questions.chunks(questions.len().div_ceil(realm_count)) {
            let realm = realm_of_questions(share.to_vec(), &realms);
            realms.push(Arc::new(realm));
        }
    } else {
        for (category, questions) in categories {
            let name =
                if category.is_empty() { t!("other-categories") } else { text::excerpt(&category, NAME_EXCERPT_CHARS) };
            let realm = Realm { name, ..realm_of_questions(questions, &realms) };
            realms.push(Arc::new(realm));
        }
    }
    if bank.time_limit.is_some() {
        losses.add("loss-time", 1);
    }
    realms
}

fn realm_of_questions(questions: Items<Question>, earlier_realms: &[Arc<Realm>]) -> Realm {
    Realm { id: Id::default(), source: ProblemSource::Questions, questions, ..Realm::new_after(earlier_realms) }
}
