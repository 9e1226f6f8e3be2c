//! The two games on a picture's zones: a board of blanks, and finding the zone that is named.

use std::time::Duration;

use rand::seq::SliceRandom;

use super::content::{LabelMode, Labelling, PlacedZone};
use crate::base::t;
use crate::model::zone::MAX_ZONES;
use crate::model::{Attempt, Face, Items, Picture, Verdict, Zone};
use crate::rules::blanks::{self, Blank, BlankBoard, FillMethod};
use crate::rules::round::DrawOptions;
use crate::rules::{Clock, Round, Score};

const MIN_PRACTICE_ZONES: usize = 3;

impl PlacedZone {
    /// What it is called without giving its label away: its number, and roughly where it is.
    pub fn name(&self, index: usize) -> String {
        const PLACES: [[&str; 3]; 3] = [
            ["place-top-left", "place-top", "place-top-right"],
            ["place-left", "place-middle", "place-right"],
            ["place-bottom-left", "place-bottom", "place-bottom-right"],
        ];
        let third = |fraction: f64| ((fraction * 3.0) as usize).min(2);
        let anchor = self.shape.anchor();
        t!("zone-name", number = index + 1, place = t!(PLACES[third(anchor.y)][third(anchor.x)]))
    }

    pub fn label(&self) -> &str {
        self.zone.label.trim()
    }

    fn subject(&self, prompt: &str, picture: Option<&Picture>) -> Attempt {
        let seen = Attempt::seen(self.zone.id.clone(), Face::new(prompt, picture), Duration::ZERO);
        Attempt { explanation: self.zone.explanation.clone(), ..seen }
    }
}

/// The indices of the zones that a round asks about: all of them, or those that are practised.
fn draw(zones: &[PlacedZone], round: &mut Round<'_>, min_practice_items: usize) -> Vec<usize> {
    let items: Items<Zone> = zones.iter().map(|placed| placed.zone.clone()).collect();
    let drawn =
        round.draw(&items, DrawOptions { requested: None, max_items: MAX_ZONES, min_practice_items, shuffled: false });
    (0..items.len()).filter(|index| drawn.contains(&items[*index])).collect()
}

/// A board with a blank for each zone of the round, and the indices of those zones.
pub fn deal_board(labelling: &Labelling, zones: &[PlacedZone], mut round: Round<'_>) -> (BlankBoard, Vec<usize>) {
    let settings = &labelling.settings;
    let asked = draw(zones, &mut round, MIN_PRACTICE_ZONES);
    let blank_of = |index: &usize| {
        let placed = &zones[*index];
        Blank::new(placed.subject(&placed.name(*index), labelling.picture.as_ref()), placed.zone.answers())
    };
    let mut words = blanks::distinct(asked.iter().map(|index| &zones[*index].zone.label).chain(&labelling.distractors));
    words.shuffle(&mut round.rng);
    let method = if settings.mode == LabelMode::Type {
        FillMethod::Type(settings.typed_answers())
    } else {
        FillMethod::Drag(words)
    };
    (
        BlankBoard::new(
            asked.iter().map(blank_of).collect(),
            method,
            settings.tries,
            round.time_limit(settings.time_limit),
        ),
        asked,
    )
}

/// Finding on the picture each thing that is named. Zones with the same label stand for each other.
pub struct PointingGame {
    pub zones: Vec<PlacedZone>,
    picture: Option<Picture>,
    /// The indices of the zones to ask for, in order.
    asked: Vec<usize>,
    /// How many of those are behind.
    done_count: usize,
    tries: i32,
    /// The wrong presses for the current name.
    miss_count: i32,
    /// How the current name ended, if it has.
    outcome: Option<Verdict>,
    points: i32,
    score: Score,
    clock: Clock,
}

impl PointingGame {
    pub fn new(labelling: &Labelling, mut round: Round<'_>) -> Self {
        let zones = labelling.placed_zones();
        let settings = &labelling.settings;
        let mut asked = draw(&zones, &mut round, 1);
        let mut labels = std::collections::HashSet::new();
        asked.retain(|index| labels.insert(zones[*index].label()));
        asked.shuffle(&mut round.rng);
        let time_limit = if settings.mode == LabelMode::Point { round.time_limit(settings.time_limit) } else { 0 };
        Self {
            picture: labelling.picture.clone(),
            zones,
            asked,
            done_count: 0,
            tries: settings.tries,
            miss_count: 0,
            outcome: None,
            points: settings.points,
            score: Score::default(),
            clock: Clock::new(time_limit),
        }
    }

    /// The index of the zone whose name is being asked.
    pub fn wanted(&self) -> Option<usize> {
        self.asked.get(self.done_count).copied()
    }

    pub fn outcome(&self) -> Option<Verdict> {
        self.outcome
    }

    pub fn score(&self) -> Score {
        self.score
    }

    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    pub fn progress(&self) -> (usize, usize) {
        (self.done_count + usize::from(self.outcome.is_some()), self.asked.len())
    }

    pub fn is_wanted(&self, zone: usize) -> bool {
        self.wanted().is_some_and(|wanted| self.zones[wanted].label() == self.zones[zone].label())
    }

    pub fn press(&mut self, zone: usize) -> Option<Attempt> {
        let wanted = self.wanted().filter(|_| self.outcome.is_none())?;
        let verdict = if self.is_wanted(zone) { Verdict::Right } else { Verdict::Wrong };
        if verdict == Verdict::Right {
            self.score.add(self.points);
        } else {
            self.miss_count += 1;
        }
        if verdict == Verdict::Right || self.miss_count >= self.tries {
            self.outcome = Some(verdict);
        }
        Some(self.attempt(wanted, Some(zone), verdict))
    }

    /// The attempt of only looking at a zone.
    pub fn visit(&mut self, zone: usize) -> Attempt {
        Attempt { duration: self.clock.lap(), ..self.zones[zone].subject(self.zones[zone].label(), None) }
    }

    /// Lets time pass. When it runs out, the names that are left are missed.
    pub fn tick(&mut self, time: Duration) -> Vec<Attempt> {
        if self.outcome.is_some() {
            return Vec::new();
        }
        self.clock.advance(time);
        if !self.clock.is_out() {
            return Vec::new();
        }
        self.outcome = Some(Verdict::Wrong);
        let left = self.asked[self.done_count..].to_vec();
        left.into_iter().map(|wanted| self.attempt(wanted, None, Verdict::Wrong)).collect()
    }

    /// Goes on to the next name, and returns whether there was one.
    pub fn advance(&mut self) -> bool {
        let has_next = self.done_count + 1 < self.asked.len() && !self.clock.is_out();
        if has_next {
            self.done_count += 1;
            self.miss_count = 0;
            self.outcome = None;
        }
        has_next
    }

    fn attempt(&mut self, wanted: usize, pressed: Option<usize>, verdict: Verdict) -> Attempt {
        let label = self.zones[wanted].label();
        Attempt {
            expected: vec![Face::of_text(label)],
            given: pressed.iter().map(|zone| Face::of_text(self.zones[*zone].label())).collect(),
            verdict,
            duration: self.clock.lap(),
            ..self.zones[wanted].subject(&t!("pointing-find", label = label), self.picture.as_ref())
        }
    }
}
