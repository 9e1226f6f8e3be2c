//! Playing one run: its answers, its visits to the Knowledge Room, its clock, and its end.

use std::time::Duration;

use super::picker::QUESTIONS_PER_ROOM_VISIT;
use super::{
    AcademyEvent, AcademyGame, AcademyItem, AskedItem, MANA_PER_REALM, MAX_LIVES, RealmReward, RecordedAnswer,
    Resources, RoomPurpose, RoomVisit, Run, RunPhase, Victory, VictoryBonuses,
};
use crate::activities::academy::content::non_blank;
use crate::base::SeededRng;
use crate::model::{Attempt, AttemptKey, Face, Verdict};

const POINTS_FOR_TOWER: u32 = 1000;
const POINTS_PER_SECOND_LEFT: u32 = 5;
const POINTS_PER_LIFE_LEFT: u32 = 200;

impl AcademyGame {
    /// The item that waits for an answer, with the same options each time that the game is resumed.
    pub fn ask_open_item(&self) -> Option<AskedItem> {
        let seed = self.saved.adventure.as_ref()?.seed;
        let run = self.run()?;
        let mut asked_item = run.open_item()?.ask(&self.academy, seed)?;
        asked_item.asked.remove_wrong_options(&run.removed_options);
        Some(asked_item)
    }

    /// Takes the student's attempt at `asked_item`. Returns false, and does nothing, unless that is the open item.
    pub fn answer(&mut self, asked_item: &AskedItem, attempt: &Attempt) -> bool {
        if self.run().and_then(Run::open_item) != Some(&asked_item.item) {
            return false;
        }
        let answer = RecordedAnswer {
            item: asked_item.item.clone(),
            is_right: attempt.verdict == Verdict::Right,
            given: attempt.given.iter().map(Face::words).collect(),
        };
        self.remember(&answer);

        let Some(adventure) = &mut self.saved.adventure else { return false };
        let Some(run) = &mut adventure.run else { return false };
        run.is_open_item_seen = false;
        if let RunPhase::Room(visit) = &mut run.phase {
            visit.answered_count += 1;
            if answer.is_right {
                visit.right_count += 1;
            }
        } else if !answer.is_right && adventure.resources.has_shield {
            adventure.resources.has_shield = false;
            run.removed_options.extend(asked_item.picked_positions());
            self.events.push(AcademyEvent::ShieldSpent);
            // The seed stays as it is, so that the question comes back with the same options.
            return true;
        } else {
            let event = score_answer(answer, run, &mut adventure.resources);
            self.events.push(event);
        }
        SeededRng::advance(&mut adventure.seed);
        self.advance_phase();
        true
    }

    /// Notes an answer for the stars, and for choosing what later runs ask.
    fn remember(&mut self, answer: &RecordedAnswer) {
        let Some(adventure) = &mut self.saved.adventure else { return };
        let is_replay = adventure.run.as_ref().is_some_and(|run| run.is_replay);
        if !is_replay && adventure.first_answers.iter().all(|earlier| earlier.item != answer.item) {
            adventure.first_answers.push(answer.clone());
        }
        let verdict = if answer.is_right { Verdict::Right } else { Verdict::Wrong };
        self.history.record(AttemptKey { item: answer.item.id(), part: None }, verdict);
        if let AcademyItem::Sum(sum) = answer.item
            && !answer.is_right
        {
            self.saved.note_missed_pattern(sum.pattern());
        }
    }

    /// Notes that the open item is being shown. In a tower with a clock, one that was shown before and not answered
    /// is first replaced, or the student could work it out while the clock stands still.
    pub fn reveal_open_item(&mut self) {
        let Some(run) = self.run().filter(|run| run.time_left.is_some() && run.open_item().is_some()) else { return };
        if run.is_open_item_seen {
            self.replace_open_item();
        }
        if let Some(run) = self.run_mut() {
            run.is_open_item_seen = true;
        }
    }

    /// A pack with no question to spare has the open one go to the end.
    fn replace_open_item(&mut self) {
        let Some(mut picker) = self.next_picker() else { return };
        picker.is_replay = true;
        let candidates = picker.tower_items();
        let Some(run) = self.run_mut() else { return };
        let position = run.answers.len();
        run.removed_options.clear();
        // The later candidates are the harder ones, so the search starts at the same height of the tower.
        let mut from_same_height = candidates.iter().cycle().skip(position).take(candidates.len());
        let is_new = |item: &&AcademyItem| !run.items.contains(item) && !run.replaced_items.contains(item);
        match from_same_height.find(is_new) {
            Some(item) => run.replaced_items.push(std::mem::replace(&mut run.items[position], item.clone())),
            None => run.items[position..].rotate_left(1),
        }
    }

    /// Lets time pass at an open question.
    pub fn tick(&mut self, elapsed: Duration) {
        let Some(run) = self.run_mut() else { return };
        let Some(time_left) = run.time_left else { return };
        if run.phase != RunPhase::Asking {
            return;
        }
        let unfrozen_time = elapsed.saturating_sub(run.freeze_left);
        run.time_left = Some(time_left.saturating_sub(unfrozen_time));
        run.freeze_left = run.freeze_left.saturating_sub(elapsed);
        self.advance_phase();
    }

    /// Goes to the room to win back a life, if that is on offer.
    pub fn accept_help(&mut self) {
        if let Some(run) = self.run_mut()
            && run.phase == RunPhase::OfferingHelp
        {
            run.phase = RunPhase::Asking;
            self.enter_room(RoomPurpose::RegainLife);
        }
    }

    /// Goes on with the realm's questions, if the room is on offer.
    pub fn decline_help(&mut self) {
        if let Some(run) = self.run_mut()
            && run.phase == RunPhase::OfferingHelp
        {
            run.phase = RunPhase::Asking;
            self.advance_phase();
        }
    }

    /// Turns from the room's lesson to its questions.
    pub fn finish_reading(&mut self) {
        let Some(run) = self.run_mut() else { return };
        let RunPhase::Room(visit) = &mut run.phase else { return };
        visit.is_reading = false;
        self.advance_phase();
    }

    /// Makes whatever change of phase needs nothing from the student.
    pub(super) fn advance_phase(&mut self) {
        let Some(run) = self.run() else { return };
        let has_open_item = run.open_item().is_some();
        match &run.phase {
            RunPhase::Asking if run.lives == 0 || run.time_left == Some(Duration::ZERO) => self.lose_run(),
            RunPhase::Asking if !has_open_item => match self.current_realm() {
                Some(_) if run.is_replay => self.win_realm(),
                Some(_) => self.enter_room(RoomPurpose::FinishRealm),
                None => self.win_tower(),
            },
            RunPhase::Asking if self.should_offer_help(run) => self.offer_help(),
            RunPhase::Room(visit) if !visit.is_reading && !has_open_item => match visit.purpose {
                RoomPurpose::RegainLife => self.finish_help(),
                RoomPurpose::FinishRealm => self.win_realm(),
            },
            _ => {}
        }
    }

    /// The room is offered once in a run, after a lost life, if it has enough questions to earn one with.
    fn should_offer_help(&self, run: &Run) -> bool {
        if run.lives >= MAX_LIVES || run.help_offered {
            return false;
        }
        self.current_realm().is_some_and(|realm| non_blank(&realm.room.questions).count() >= QUESTIONS_PER_ROOM_VISIT)
    }

    fn offer_help(&mut self) {
        let Some(run) = self.run_mut() else { return };
        run.phase = RunPhase::OfferingHelp;
        run.help_offered = true;
    }

    fn enter_room(&mut self, purpose: RoomPurpose) {
        let Some(realm) = self.current_realm().cloned() else { return };
        let Some(mut picker) = self.next_picker() else { return };
        let items = picker.room_items(&realm);
        let Some(run) = self.run_mut() else { return };
        let is_reading = realm.room.has_lesson();
        run.phase = RunPhase::Room(RoomVisit { purpose, is_reading, items, answered_count: 0, right_count: 0 });
        self.advance_phase();
    }

    /// Goes back to the realm's questions, with one more life if every answer in the room was right.
    fn finish_help(&mut self) {
        let Some(run) = self.run_mut() else { return };
        let RunPhase::Room(visit) = &run.phase else { return };
        let life_regained = visit.right_count == visit.items.len();
        if life_regained {
            run.lives += 1;
        }
        run.lives = run.lives.min(MAX_LIVES);
        run.phase = RunPhase::Asking;
        self.events.push(AcademyEvent::HelpEnded { life_regained });
        self.advance_phase();
    }

    fn lose_run(&mut self) {
        let Some(run) = self.run_mut() else { return };
        run.phase = RunPhase::Lost;
        self.events.push(AcademyEvent::RunLost);
    }

    fn win_realm(&mut self) {
        let Some(realm) = self.current_realm() else { return };
        let realm_id = realm.id.clone();
        let Some(adventure) = &mut self.saved.adventure else { return };
        let Some(run) = adventure.run.take() else { return };
        let points = adventure.resources.score.saturating_sub(run.resources_at_entry.score);
        let mana = if run.is_replay { 0 } else { MANA_PER_REALM };
        if run.is_replay {
            adventure.resources = run.resources_at_entry;
        } else {
            adventure.resources.mana += mana;
            adventure.won_realms.push(realm_id.clone());
        }

        let right_count = run.right_count();
        let question_count = run.answers.len();
        // Three lives allow few misses, so a share of right answers would give nearly every winner three stars.
        let stars = 3 - (question_count - right_count).min(2) as u8;
        let best_stars = self.saved.realm_stars.entry(realm_id.clone()).or_default();
        *best_stars = stars.max(*best_stars);
        let reward = RealmReward { realm: realm_id, stars, right_count, question_count, points, mana };
        self.events.push(AcademyEvent::RealmWon(reward));
    }

    /// Ends the whole adventure.
    fn win_tower(&mut self) {
        let Some(adventure) = self.saved.adventure.take() else { return };
        let Some(run) = adventure.run else { return };
        let bonuses = VictoryBonuses {
            tower: POINTS_FOR_TOWER,
            time: run.seconds_left().unwrap_or(0).saturating_mul(POINTS_PER_SECOND_LEFT),
            lives: run.lives * POINTS_PER_LIFE_LEFT,
        };
        let score = adventure.resources.score.saturating_add(bonuses.total());
        self.saved.best_score = self.saved.best_score.max(score);
        let victory = Victory { score, bonuses, tower_answers: run.answers, first_answers: adventure.first_answers };
        self.events.push(AcademyEvent::AdventureWon(victory));
    }
}

/// Pays for a right answer or takes a life for a wrong one, and moves the run to its next item.
fn score_answer(answer: RecordedAnswer, run: &mut Run, resources: &mut Resources) -> AcademyEvent {
    let event = if answer.is_right {
        let points = resources.reward_right_answer(run.streak);
        run.streak += 1;
        AcademyEvent::Scored(points)
    } else {
        run.streak = 0;
        run.lives = run.lives.saturating_sub(1);
        AcademyEvent::LifeLost
    };
    resources.doubled_questions = resources.doubled_questions.saturating_sub(1);
    run.answers.push(answer);
    run.removed_options.clear();
    event
}
