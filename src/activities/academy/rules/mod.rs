//! An adventure from the map to the top of the tower.
//!
//! An answer moves the game on at once, so whatever is saved is a question still to be answered.
//! Lingering over the last one is up to the view.

mod draw;
mod item;
mod powers;
mod save;

use std::sync::Arc;
use std::time::Duration;

use super::content::{Academy, Realm, written};
use crate::base::{Id, SeededRng};
use crate::model::{Attempt, AttemptKey, Face, Verdict};
use crate::rules::{History, Round, summary};
use draw::{Deck, ROOM_QUESTIONS};
pub use item::{Item, Posed, Reply};
pub use powers::{Ability, MANA_PER_REALM, Purse, Refusal};
pub use save::{Adventure, Place, Run, Save, Step, Visit};

pub const LIVES: u32 = 3;

const POINTS_PER_SECOND: u32 = 5;
const POINTS_FOR_TOWER: u32 = 1000;
const POINTS_PER_LIFE: u32 = 200;
const MOST_WEIGHT: u32 = 4;

/// What the view has to tell the student.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Scored(u32),
    Shielded,
    LifeLost,
    /// Whether the room gave the life back.
    Helped(bool),
    RealmWon(Id),
    Lost,
    Won(Victory),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Victory {
    pub score: u32,
    /// For the tower, for the seconds left and for the lives left.
    pub bonuses: [u32; 3],
    /// The answers in the tower.
    pub replies: Vec<Reply>,
    /// The first answer to each item of the adventure.
    pub first_replies: Vec<Reply>,
}

impl Victory {
    pub fn right(&self) -> usize {
        self.first_replies.iter().filter(|reply| reply.right).count()
    }

    pub fn stars(&self) -> u8 {
        summary::stars(self.right(), self.first_replies.len())
    }
}

pub struct Quest {
    pub academy: Academy,
    pub save: Save,
    pub news: Vec<News>,
    history: History,
    rng: SeededRng,
    untimed: bool,
    unlocked: bool,
}

impl Quest {
    pub fn new(academy: &Academy, round: Round<'_>) -> Self {
        let mut quest = Self {
            academy: academy.clone(),
            save: round.resume(),
            news: Vec::new(),
            history: round.history.clone(),
            untimed: round.untimed,
            unlocked: round.unlocked,
            rng: round.rng,
        };
        quest.reconcile();
        quest
    }

    /// Fits a saved run to a pack that may have been corrected since, and to the student's profile.
    fn reconcile(&mut self) {
        let (academy, Some(adventure)) = (&self.academy, &mut self.save.adventure) else { return };
        adventure.run.take_if(|run| matches!(&run.place, Place::Realm(id) if academy.realm(id).is_none()));
        let Some(run) = &mut adventure.run else { return };
        let drop_gone = |items: &mut Vec<Item>, behind: usize| {
            items.extract_if(behind.min(items.len()).., |item| item.pose(academy, 0).is_none()).for_each(drop);
        };
        drop_gone(&mut run.items, run.replies.len());
        if let Step::Room(visit) = &mut run.step {
            drop_gone(&mut visit.items, visit.answered);
        }
        run.time_left = run.time_left.filter(|_| !self.untimed);
        // A tower with nothing left to ask is climbed anew, not won unseen.
        adventure.run.take_if(|run| run.place == Place::Tower && run.step == Step::Asking && run.open_item().is_none());
        self.settle();
    }

    pub fn run(&self) -> Option<&Run> {
        self.save.adventure.as_ref()?.run.as_ref()
    }

    fn parts(&mut self) -> Option<(&mut Purse, &mut Run)> {
        let adventure = self.save.adventure.as_mut()?;
        Some((&mut adventure.purse, adventure.run.as_mut()?))
    }

    pub fn purse(&self) -> Purse {
        self.save.adventure.as_ref().map(|adventure| adventure.purse).unwrap_or_default()
    }

    /// The realm that the run is in.
    pub fn realm(&self) -> Option<&Arc<Realm>> {
        let Place::Realm(id) = &self.run()?.place else { return None };
        self.academy.realm(id)
    }

    pub fn is_won(&self, realm: &Id) -> bool {
        self.save.adventure.as_ref().is_some_and(|adventure| adventure.won.contains(realm))
    }

    /// Where the student stands on the map.
    pub fn next_place(&self) -> Place {
        let waiting = || self.academy.playable().find(|realm| !self.is_won(&realm.id));
        let first = || waiting().map_or(Place::Tower, |realm| Place::Realm(realm.id.clone()));
        self.run().map_or_else(first, |run| run.place.clone())
    }

    pub fn is_open(&self, place: &Place) -> bool {
        self.unlocked || *place == self.next_place()
    }

    pub fn begin(&mut self) {
        self.save.begun += 1;
        self.save.weak.retain(|(_, weight)| *weight > 1);
        self.save.weak.iter_mut().for_each(|(_, weight)| *weight -= 1);
        self.save.adventure = Some(Adventure { seed: self.rng.next_seed(), ..Adventure::default() });
    }

    fn deck(&mut self) -> Option<Deck<'_>> {
        let rng = SeededRng::advance(&mut self.save.adventure.as_mut()?.seed);
        let (academy, history) = (&self.academy, &self.history);
        Some(Deck { academy, history, weak: &self.save.weak, replay: self.save.begun > 1, rng })
    }

    /// Starts a run at `place` if it is open. One that is under way there goes on.
    pub fn enter(&mut self, place: &Place) -> Option<()> {
        if !self.is_open(place) || self.run().is_some_and(|run| run.place == *place) {
            return None;
        }
        let mut deck = self.deck()?;
        let academy = deck.academy;
        let (items, seconds) = match place {
            Place::Realm(id) => (deck.realm(academy.realm(id)?), 0),
            Place::Tower => (deck.tower(), academy.settings.tower_seconds),
        };
        let adventure = self.save.adventure.as_mut().filter(|_| !items.is_empty())?;
        adventure.run = Some(Run {
            place: place.clone(),
            entry: adventure.purse,
            items,
            replies: Vec::new(),
            lives: LIVES,
            streak: 0,
            removed: Vec::new(),
            help_offered: false,
            time_left: (seconds > 0 && !self.untimed).then(|| Duration::from_secs(seconds.unsigned_abs().into())),
            frozen: Duration::ZERO,
            step: Step::Asking,
        });
        Some(())
    }

    /// Ends a lost run, with the purse as it was on entering. Returns where it was.
    pub fn give_up(&mut self) -> Option<Place> {
        let adventure = self.save.adventure.as_mut()?;
        let run = adventure.run.take_if(|run| run.step == Step::Lost)?;
        adventure.purse = run.entry;
        Some(run.place)
    }

    /// The open item, with the same options each time that the game is resumed.
    pub fn pose(&self) -> Option<Posed> {
        let (seed, run) = (self.save.adventure.as_ref()?.seed, self.run()?);
        let mut posed = run.open_item()?.pose(&self.academy, seed)?;
        posed.showing.remove(&run.removed);
        Some(posed)
    }

    /// Takes the attempt at what `posed` shows, which is the open item.
    pub fn answer(&mut self, posed: &Posed, attempt: &Attempt) -> Option<()> {
        let right = attempt.verdict == Verdict::Right;
        let reply = Reply { item: posed.item.clone(), right, given: attempt.given.iter().map(Face::words).collect() };
        self.run()?.open_item().filter(|open| **open == posed.item)?;
        self.remember(&reply)?;
        let (purse, run) = self.parts()?;
        let news = if let Step::Room(visit) = &mut run.step {
            (visit.answered, visit.right) = (visit.answered + 1, visit.right + usize::from(right));
            None
        } else if !right && std::mem::take(&mut purse.shielded) {
            run.removed.extend(posed.showing.picked.iter().enumerate().filter(|(_, on)| **on).map(|(at, _)| at));
            self.news.push(News::Shielded);
            return Some(());
        } else {
            let news = if right { News::Scored(purse.reward(run.streak)) } else { News::LifeLost };
            (run.streak, run.lives) =
                if right { (run.streak + 1, run.lives) } else { (0, run.lives.saturating_sub(1)) };
            purse.doubled = purse.doubled.saturating_sub(1);
            run.replies.push(reply);
            run.removed.clear();
            Some(news)
        };
        self.news.extend(news);
        SeededRng::advance(&mut self.save.adventure.as_mut()?.seed);
        self.settle()
    }

    fn remember(&mut self, reply: &Reply) -> Option<()> {
        let replies = &mut self.save.adventure.as_mut()?.replies;
        if replies.iter().all(|earlier| earlier.item != reply.item) {
            replies.push(reply.clone());
        }
        self.history.record(
            AttemptKey { item: reply.item.id(), part: None },
            if reply.right { Verdict::Right } else { Verdict::Wrong },
        );
        if let (Item::Sum(sum), false) = (&reply.item, reply.right) {
            let earlier = self.save.weak.extract_if(.., |(pattern, _)| *pattern == sum.pattern()).next();
            self.save.weak.push((sum.pattern(), earlier.map_or(2, |(_, weight)| MOST_WEIGHT.min(weight + 1))));
        }
        Some(())
    }

    /// Takes whatever step needs nothing from the student.
    fn settle(&mut self) -> Option<()> {
        let realm = self.realm().cloned();
        let can_help = realm.as_ref().is_some_and(|realm| written(&realm.room.questions).count() >= ROOM_QUESTIONS);
        let (_, run) = self.parts()?;
        match &run.step {
            Step::Asking if run.lives == 0 || run.time_left == Some(Duration::ZERO) => {
                run.step = Step::Lost;
                self.news.push(News::Lost);
            }
            Step::Asking if run.open_item().is_none() => {
                return if realm.is_some() { self.visit(false) } else { self.win() };
            }
            Step::Asking if run.lives < LIVES && can_help && !run.help_offered => {
                (run.step, run.help_offered) = (Step::Offer, true);
            }
            Step::Room(visit) if !visit.reading && run.open_item().is_none() => {
                if visit.for_life {
                    let earned = visit.right == visit.items.len();
                    (run.lives, run.step) = (LIVES.min(run.lives + u32::from(earned)), Step::Asking);
                    self.news.push(News::Helped(earned));
                    return self.settle();
                }
                let (adventure, id) = (self.save.adventure.as_mut()?, realm?.id.clone());
                adventure.run = None;
                adventure.purse.mana += MANA_PER_REALM;
                adventure.won.push(id.clone());
                self.news.push(News::RealmWon(id));
            }
            _ => {}
        }
        Some(())
    }

    fn visit(&mut self, for_life: bool) -> Option<()> {
        let realm = Arc::clone(self.realm()?);
        let items = self.deck()?.room(&realm);
        self.parts()?.1.step =
            Step::Room(Visit { for_life, reading: realm.room.has_lesson(), items, answered: 0, right: 0 });
        self.settle()
    }

    /// Answers the offer of the room.
    pub fn take_help(&mut self, wanted: bool) -> Option<()> {
        let (_, run) = self.parts().filter(|(_, run)| run.step == Step::Offer)?;
        run.step = Step::Asking;
        if wanted { self.visit(true) } else { self.settle() }
    }

    /// Turns from the room's lesson to its questions.
    pub fn stop_reading(&mut self) -> Option<()> {
        let Step::Room(visit) = &mut self.parts()?.1.step else { return None };
        visit.reading = false;
        self.settle()
    }

    fn win(&mut self) -> Option<()> {
        let adventure = self.save.adventure.take()?;
        let run = adventure.run?;
        let bonuses = [
            POINTS_FOR_TOWER,
            run.seconds_left().unwrap_or(0).saturating_mul(POINTS_PER_SECOND),
            run.lives * POINTS_PER_LIFE,
        ];
        let score = bonuses.into_iter().fold(adventure.purse.score, u32::saturating_add);
        self.save.best = self.save.best.max(score);
        self.news.push(News::Won(Victory { score, bonuses, replies: run.replies, first_replies: adventure.replies }));
        Some(())
    }

    /// Lets time pass at an open question.
    pub fn tick(&mut self, time: Duration) -> Option<()> {
        let (_, run) = self.parts().filter(|(_, run)| run.step == Step::Asking)?;
        run.time_left = Some(run.time_left?.saturating_sub(time.saturating_sub(run.frozen)));
        run.frozen = run.frozen.saturating_sub(time);
        self.settle()
    }

    /// Jumps to `item` of a realm, or to its room's lesson, for the editor's preview.
    pub fn jump(&mut self, realm: &Id, item: Option<Item>, in_room: bool) -> Option<()> {
        self.enter(&Place::Realm(realm.clone()))?;
        let (_, run) = self.parts()?;
        if in_room {
            let (reading, items) = (item.is_none(), Vec::from_iter(item));
            run.step = Step::Room(Visit { for_life: false, reading, items, answered: 0, right: 0 });
        } else if let Some(item) = item {
            let place = run.items.iter().position(|other| *other == item).unwrap_or(0);
            run.items.swap(0, place);
            run.items[0] = item;
        }
        Some(())
    }
}

#[cfg(test)]
pub mod tests;
