//! Chooses what a realm, a room or the tower asks.

use std::sync::Arc;

use super::Item;
use crate::activities::academy::arithmetic::recipe::{self, Recipe, Remainders};
use crate::activities::academy::arithmetic::{Pattern, Sum};
use crate::activities::academy::content::{Academy, MOST_QUESTIONS, Realm, Source, parsed, written};
use crate::base::SeededRng;
use crate::base::random::FrozenDraws;
use crate::model::Verdict;
use crate::rules::{History, Order};

pub const ROOM_QUESTIONS: usize = 2;

pub struct Deck<'a> {
    pub academy: &'a Academy,
    pub history: &'a History,
    pub weak: &'a [(Pattern, u32)],
    /// Whether listed sums give way to others like them.
    pub replay: bool,
    pub rng: SeededRng,
}

impl Deck<'_> {
    pub fn realm(&mut self, realm: &Realm) -> Vec<Item> {
        self.take(realm, self.academy.settings.count, self.replay)
    }

    /// Its own sums if it has any, or else each realm's problems in turn.
    pub fn tower(&mut self) -> Vec<Item> {
        let settings = &self.academy.settings;
        let listed = parsed(&settings.tower_sums);
        if !listed.is_empty() {
            return self.listed(listed, Remainders::Never, settings.tower_count, self.replay);
        }
        let realms: Vec<&Arc<Realm>> = self.academy.playable().collect();
        let mut piles: Vec<Vec<Item>> =
            realms.iter().map(|realm| self.take(realm, settings.tower_count, true)).collect();
        piles.iter_mut().for_each(|pile| self.rng.shuffle(pile));
        let mut items = Vec::new();
        for item in
            (0..size(settings.tower_count)).flat_map(|depth| piles.iter().filter_map(move |pile| pile.get(depth)))
        {
            if items.len() < size(settings.tower_count) && !items.contains(item) {
                items.push(item.clone());
            }
        }
        items
    }

    pub fn room(&mut self, realm: &Realm) -> Vec<Item> {
        let all =
            written(&realm.room.questions).map(|q| Item::RoomQuestion { realm: realm.id.clone(), id: q.id.clone() });
        // Unseen ones first: a second visit must not be won by remembering the first.
        self.pick(all.collect(), ROOM_QUESTIONS, Order::Random, |verdict| verdict.is_some())
    }

    fn take(&mut self, realm: &Realm, count: i32, replay: bool) -> Vec<Item> {
        match realm.source {
            Source::Questions => {
                let all =
                    written(&realm.questions).map(|q| Item::Question { realm: realm.id.clone(), id: q.id.clone() });
                self.pick(all.collect(), size(count), self.academy.settings.order, |verdict| {
                    verdict == Some(Verdict::Right)
                })
            }
            Source::Generator => {
                let (plan, count) = (realm.plan(), size(count));
                self.climb(&(0..count).map(|rung| plan.rung(rung as f32 / count as f32)).collect::<Vec<_>>())
            }
            Source::Listed => self.listed(parsed(&realm.sums), realm.remainders, count, replay),
        }
    }

    fn listed(&mut self, sums: Vec<Sum>, remainders: Remainders, count: i32, replay: bool) -> Vec<Item> {
        let sums = &sums[..sums.len().min(size(count))];
        if !replay {
            return sums.iter().copied().map(Item::Sum).collect();
        }
        let like = |(rung, sum): (usize, &Sum)| Recipe::like(*sum, remainders, rung as f32 / sums.len() as f32);
        self.climb(&sums.iter().enumerate().map(like).collect::<Vec<_>>())
    }

    fn climb(&mut self, rungs: &[Recipe]) -> Vec<Item> {
        recipe::climb(rungs, self.weak, &mut self.rng).into_iter().map(Item::Sum).collect()
    }

    fn pick(&mut self, all: Vec<Item>, count: usize, order: Order, can_wait: fn(Option<Verdict>) -> bool) -> Vec<Item> {
        let shuffled = order == Order::Random;
        let mut places = if shuffled { self.rng.permutation(all.len()) } else { (0..all.len()).collect() };
        places.sort_by_cached_key(|place| can_wait(self.history.verdict(&all[*place].id())));
        places.truncate(count);
        if shuffled {
            self.rng.shuffle(&mut places)
        } else {
            places.sort_unstable()
        }
        places.into_iter().map(|place| all[place].clone()).collect()
    }
}

fn size(count: i32) -> usize {
    count.clamp(1, MOST_QUESTIONS) as usize
}
