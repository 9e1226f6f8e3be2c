//! Makes a pack of what was missed.

use std::collections::HashMap;
use std::sync::Arc;

use super::Figures;
use super::figures::{Column, Item};
use crate::activities::{self, Activity, KindInfo};
use crate::base::{Id, Lang, t, text};
use crate::media::PackFiles;
use crate::model::question::{AnswerStyle, QuestionOption};
use crate::model::{AttemptKey, Bank, Losses, MediaRef, Question, walk};
use crate::pack::{self, Bundle, Pack};

pub struct Review {
    pub bundle: Bundle,
    /// How many items were rebuilt from their words, because their pack is not here or no longer has them.
    pub rebuilt: usize,
}

/// It takes what a quarter or more of those who met it missed or, when nothing is that hard, all that was missed.
pub fn make(figures: &Figures, title: String, find: impl Fn(&Id) -> Option<Bundle>) -> Option<Review> {
    let is_hard = |item: &&Item| item.missed.len() * 4 >= item.met;
    let takes_all = !figures.items.iter().any(|item| is_hard(&item));
    let mut pack = Pack { title, language: Lang::current().code().into(), ..Pack::default() }.into_copy();
    let (media, mut bundles, mut rebuilt) = (PackFiles::default(), HashMap::new(), 0);
    for (place, column) in figures.columns.iter().enumerate() {
        let mut items: Vec<_> =
            figures.items.iter().filter(|item| item.column == place && (takes_all || is_hard(item))).collect();
        if items.is_empty() {
            continue;
        }
        let bundle = bundles.entry(&column.pack).or_insert_with(|| find(&column.pack)).as_ref();
        let source = bundle.and_then(|bundle| {
            Some((bundle, bundle.pack.activities.iter().find(|activity| activity.id == column.activity)?))
        });
        let item_id = |item: &Item| AttemptKey::from_stored(&item.wording.id).item;
        let missed: Vec<_> = items.iter().map(|item| item_id(item)).collect();
        if let Some((bundle, activity)) = source {
            let (content, found) = activity.content.kind().review(&missed).unwrap_or_default();
            items.retain(|item| !found.contains(&item_id(item)));
            if !found.is_empty() {
                let (kind, id) = (content.info().key.into(), Id::default());
                let mut activity = Activity { id, kind, content, ..(**activity).clone() };
                // Two packs may each have a file of one name.
                walk::rename_media(&mut activity, &mut |name, _| {
                    let own = MediaRef::from(format!("{place}/{}", name.as_str()).as_str());
                    media.insert(own.clone(), bundle.media.get(name)?);
                    Some(own)
                });
                pack.activities.push(Arc::new(activity));
                pack.language.clone_from(&bundle.pack.language);
            }
        }
        let questions: Vec<_> = items.iter().filter_map(|item| rebuild(column, item)).map(Arc::new).collect();
        rebuilt += questions.len();
        let bank = Bank { title: text::excerpt(&column.title, 99), ..Bank::from_iter(questions) };
        if let Some(trivia) = Activity::of_bank(activities::TRIVIA, &bank, &mut Losses::default()) {
            pack.activities.push(Arc::new(trivia));
        }
    }
    pack::assign_ids(&mut pack);
    (!pack.activities.is_empty()).then_some(Review { bundle: Bundle { pack, media }, rebuilt })
}

/// A question whose wrong options are the students' own wrong answers.
fn rebuild(column: &Column, item: &Item) -> Option<Question> {
    let (prompt, expected) = (item.wording.prompt.trim(), item.wording.expected.trim());
    let has_words = |text: &str| !text.is_empty() && text != t!("picture-undescribed");
    // Results may come from a later version, whose new kinds are given the benefit of the doubt.
    let stands_alone = KindInfo::find(&column.kind).is_none_or(|kind| kind.can_ask_in_words);
    if !(stands_alone && has_words(prompt) && has_words(expected) && prompt != expected) {
        return None;
    }
    let right: Vec<_> = expected.lines().take(5).collect();
    let mut texts = right.clone();
    for wrong in item.wrong.iter().flat_map(|(wrong, _)| wrong.lines()).filter(|wrong| has_words(wrong)) {
        texts.extend((texts.len() < right.len().max(3) + 1 && !texts.contains(&wrong)).then_some(wrong));
    }
    let question = Question { text: prompt.to_owned(), ..Question::default() };
    Some(if texts.len() == right.len() {
        Question { style: AnswerStyle::Typed, answers: right.into_iter().map(str::to_owned).collect(), ..question }
    } else {
        let option = |text: &&str| {
            Arc::new(QuestionOption {
                text: (*text).to_owned(),
                right: right.contains(text),
                ..QuestionOption::default()
            })
        };
        Question { options: texts.iter().map(option).collect(), ..question }
    })
}
