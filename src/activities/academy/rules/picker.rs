//! Chooses what a realm, a room or the tower asks.

use super::AcademyItem;
use crate::activities::academy::content::{Academy, MAX_QUESTIONS, ProblemSource, Realm, parse_sums};
use crate::base::SeededRng;
use crate::rules::arithmetic::generator::{Remainders, SumRecipe, generate_sums};
use crate::rules::arithmetic::{Sum, WeakPattern};
// A saved game keeps only the seed of what it asks next, so it depends on these draws and on their order.
use crate::base::random::FrozenDraws;
use crate::model::Verdict;
use crate::rules::{History, ItemOrder};

pub const QUESTIONS_PER_ROOM_VISIT: usize = 2;

/// Picks the items of one run, or of one visit to a room.
pub struct ItemPicker<'a> {
    pub academy: &'a Academy,
    pub history: &'a History,
    pub weak_patterns: &'a [WeakPattern],
    /// Whether the student has begun an adventure before this one.
    pub is_replay: bool,
    pub rng: SeededRng,
}

/// What to do with the sums that an author has listed.
#[derive(Clone, Copy)]
enum ListedSums {
    AskAsWritten,
    AskSimilar,
}

/// Which questions are picked only when there are not enough of the others.
#[derive(Clone, Copy)]
enum LastResort {
    AnsweredRight,
    AnsweredAtAll,
}

impl LastResort {
    fn includes(self, verdict: Option<Verdict>) -> bool {
        match self {
            Self::AnsweredRight => verdict == Some(Verdict::Right),
            Self::AnsweredAtAll => verdict.is_some(),
        }
    }
}

impl ItemPicker<'_> {
    pub fn realm_items(&mut self, realm: &Realm) -> Vec<AcademyItem> {
        let count = clamp_count(self.academy.settings.questions_per_realm);
        self.pick_from_realm(realm, count, self.usual_listed_sums())
    }

    /// The tower's own sums if it has any, or else problems from each realm in turn.
    pub fn tower_items(&mut self) -> Vec<AcademyItem> {
        let academy = self.academy;
        let count = clamp_count(academy.settings.tower_questions);
        let tower_sums = parse_sums(&academy.settings.tower_sums);
        if !tower_sums.is_empty() {
            return self.pick_listed(tower_sums, Remainders::Never, count, self.usual_listed_sums());
        }

        let mut items_by_realm = Vec::new();
        for realm in academy.playable_realms() {
            // The realm has just asked its listed sums as they are written.
            let items = self.pick_from_realm(realm, count, ListedSums::AskSimilar);
            items_by_realm.push(items);
        }
        for items in &mut items_by_realm {
            self.rng.shuffle(items);
        }
        interleave(&items_by_realm, count)
    }

    pub fn room_items(&mut self, realm: &Realm) -> Vec<AcademyItem> {
        let questions: Vec<_> = AcademyItem::room_questions(realm).collect();
        // A second visit must not be won by remembering the answers of the first.
        self.pick_questions(&questions, QUESTIONS_PER_ROOM_VISIT, ItemOrder::Random, LastResort::AnsweredAtAll)
    }

    fn usual_listed_sums(&self) -> ListedSums {
        if self.is_replay { ListedSums::AskSimilar } else { ListedSums::AskAsWritten }
    }

    fn pick_from_realm(&mut self, realm: &Realm, count: usize, listed_sums: ListedSums) -> Vec<AcademyItem> {
        match realm.source {
            ProblemSource::Questions => {
                let questions: Vec<_> = AcademyItem::realm_questions(realm).collect();
                self.pick_questions(&questions, count, self.academy.settings.order, LastResort::AnsweredRight)
            }
            ProblemSource::Generator => self.generate(&realm.generator_settings().recipes(count)),
            ProblemSource::ListedSums => {
                self.pick_listed(parse_sums(&realm.sums), realm.remainders, count, listed_sums)
            }
        }
    }

    fn pick_listed(
        &mut self,
        mut sums: Vec<Sum>,
        remainders: Remainders,
        count: usize,
        listed_sums: ListedSums,
    ) -> Vec<AcademyItem> {
        sums.truncate(count);
        match listed_sums {
            ListedSums::AskAsWritten => sums.into_iter().map(AcademyItem::Sum).collect(),
            ListedSums::AskSimilar => {
                let mut recipes = Vec::new();
                for (index, sum) in sums.iter().enumerate() {
                    let progress = index as f32 / sums.len() as f32;
                    recipes.push(SumRecipe::similar_to(*sum, remainders, progress));
                }
                self.generate(&recipes)
            }
        }
    }

    fn generate(&mut self, recipes: &[SumRecipe]) -> Vec<AcademyItem> {
        let sums = generate_sums(recipes, self.weak_patterns, &mut self.rng);
        sums.into_iter().map(AcademyItem::Sum).collect()
    }

    fn pick_questions(
        &mut self,
        questions: &[AcademyItem],
        count: usize,
        order: ItemOrder,
        last_resort: LastResort,
    ) -> Vec<AcademyItem> {
        let is_random = order == ItemOrder::Random;
        let mut indices: Vec<usize> = (0..questions.len()).collect();
        if is_random {
            self.rng.shuffle(&mut indices);
        }
        indices.sort_by_cached_key(|index| last_resort.includes(self.history.verdict(&questions[*index].id())));
        indices.truncate(count);

        // Sorting decided which questions are asked, and must not decide their order too.
        if is_random {
            self.rng.shuffle(&mut indices);
        } else {
            indices.sort_unstable();
        }
        indices.into_iter().map(|index| questions[index].clone()).collect()
    }
}

/// Takes an item from each list in turn, without repeats, until there are `count` or the lists run out.
fn interleave(lists: &[Vec<AcademyItem>], count: usize) -> Vec<AcademyItem> {
    let mut items = Vec::new();
    for index in 0..count {
        for item in lists.iter().filter_map(|list| list.get(index)) {
            if items.len() < count && !items.contains(item) {
                items.push(item.clone());
            }
        }
    }
    items
}

/// A draft in the editor may hold a count that is out of range.
fn clamp_count(count: i32) -> usize {
    count.clamp(1, MAX_QUESTIONS) as usize
}
