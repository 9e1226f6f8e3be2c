//! Groups questions by their category, for the kinds of activity that are divided into sections.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::Losses;
use crate::base::text;
use crate::model::{Items, Question};

/// The name of a category, and its questions.
type Category = (String, Items<Question>);

/// The questions' categories, in order of appearance. Names that differ only in case or accents are one category.
///
/// When there are more than `max_categories`, the largest come first and the rest are merged into a last one, which
/// has no name.
pub fn group_by_category(questions: Items<Question>, max_categories: usize, losses: &mut Losses) -> Vec<Category> {
    let mut categories: Vec<Category> = Vec::new();
    let mut index_by_name = HashMap::new();
    for question in questions {
        let name = question.category.trim();
        let index = *index_by_name.entry(text::fold(name)).or_insert(categories.len());
        if index == categories.len() {
            categories.push((name.to_owned(), Vec::new()));
        }
        let (_, members) = &mut categories[index];
        members.push(question);
    }

    if categories.len() > max_categories {
        categories.sort_by_key(|(name, members)| (name.is_empty(), Reverse(members.len())));
        let smallest = categories.split_off(max_categories - 1);
        losses.add("loss-merged-categories", smallest.len());
        let merged = smallest.into_iter().flat_map(|(_, members)| members).collect();
        categories.push((String::new(), merged));
    }
    categories
}
