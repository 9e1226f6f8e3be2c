//! How a round went, from its attempts.

use crate::base::Id;
use crate::model::{Attempt, Verdict};

const THREE_STARS_PERCENT: usize = 90;
const TWO_STARS_PERCENT: usize = 60;
/// Looking at less of an activity than this earns no star.
const ONE_STAR_SEEN_PERCENT: usize = 30;

/// The first attempt at each item, or at each part of one, which is the one that counts.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    first_attempts: Vec<Attempt>,
    /// How much of it the student looked at, in an activity that can be finished early.
    pub seen_percent: Option<usize>,
}

impl Summary {
    /// Takes an attempt into account, and returns whether it was the first attempt at its item or part.
    pub fn record(&mut self, attempt: &Attempt) -> bool {
        let is_first =
            self.first_attempts.iter().all(|earlier| earlier.item != attempt.item || earlier.part != attempt.part);
        if is_first {
            self.first_attempts.push(attempt.clone());
        }
        is_first
    }

    /// The first attempts that were wrong.
    pub fn missed(&self) -> impl Iterator<Item = &Attempt> {
        self.first_attempts.iter().filter(|attempt| attempt.verdict == Verdict::Wrong)
    }

    /// The items to practise, each once however many of its parts were missed.
    pub fn missed_items(&self) -> Vec<Id> {
        let mut items = Vec::new();
        for attempt in self.missed() {
            if !items.contains(&attempt.item) {
                items.push(attempt.item.clone());
            }
        }
        items
    }

    /// How many items or parts were right at the first attempt.
    pub fn right_count(&self) -> usize {
        self.first_attempts.iter().filter(|attempt| attempt.verdict == Verdict::Right).count()
    }

    /// How many items or parts had something to answer.
    pub fn graded_count(&self) -> usize {
        self.right_count() + self.missed().count()
    }

    /// The stars for the answers, but no more than for the share that was seen.
    pub fn stars(&self) -> u8 {
        let for_answers = stars(self.right_count(), self.graded_count());
        match self.seen_percent {
            None => for_answers,
            Some(percent) if percent < ONE_STAR_SEEN_PERCENT => 0,
            Some(percent) => for_answers.min(stars(percent, 100)),
        }
    }
}

/// The stars for so many right answers. Any right answer earns one, and finishing an ungraded activity earns three.
pub fn stars(right: usize, graded: usize) -> u8 {
    let reaches = |percent: usize| right * 100 >= graded * percent;
    if reaches(THREE_STARS_PERCENT) {
        3
    } else if reaches(TWO_STARS_PERCENT) {
        2
    } else if right > 0 {
        1
    } else {
        0
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::model::Face;

    fn attempt(item: &str, verdict: Verdict) -> Attempt {
        Attempt { verdict, ..Attempt::seen(item.into(), Face::default(), Duration::ZERO) }
    }

    fn attempt_at_part(item: &str, part: u32, verdict: Verdict) -> Attempt {
        Attempt { part: Some(part), ..attempt(item, verdict) }
    }

    #[test]
    fn stars_follow_first_attempts_only() {
        for (right, stars) in [(10, 3), (9, 3), (8, 2), (6, 2), (5, 1), (1, 1), (0, 0)] {
            let mut summary = Summary::default();
            for index in 0..10 {
                let item = index.to_string();
                let verdict = if index < right { Verdict::Right } else { Verdict::Wrong };
                assert!(summary.record(&attempt(&item, verdict)));
                assert!(!summary.record(&attempt(&item, Verdict::Right)));
            }
            assert_eq!(summary.right_count(), right);
            assert_eq!(summary.graded_count(), 10);
            assert_eq!(summary.stars(), stars);
        }
    }

    #[test]
    fn what_was_not_seen_limits_the_stars() {
        for (percent, stars) in [(0, 0), (29, 0), (30, 1), (60, 2), (89, 2), (90, 3)] {
            assert_eq!(Summary { seen_percent: Some(percent), ..Summary::default() }.stars(), stars);
        }
    }

    #[test]
    fn each_part_of_an_item_counts_once_for_the_stars() {
        let mut summary = Summary::default();
        assert!(summary.record(&attempt_at_part("text", 0, Verdict::Right)));
        assert!(summary.record(&attempt_at_part("text", 1, Verdict::Wrong)));
        assert!(summary.record(&attempt_at_part("text", 2, Verdict::Right)));
        assert!(!summary.record(&attempt_at_part("text", 1, Verdict::Right)));
        assert!(!summary.record(&attempt_at_part("text", 2, Verdict::Wrong)));
        assert_eq!(summary.right_count(), 2);
        assert_eq!(summary.graded_count(), 3);
        assert_eq!(summary.stars(), 2);
    }

    #[test]
    fn an_item_is_practised_once_however_many_of_its_parts_were_missed() {
        let mut summary = Summary::default();
        summary.record(&attempt_at_part("two missed", 0, Verdict::Wrong));
        summary.record(&attempt_at_part("none missed", 0, Verdict::Right));
        summary.record(&attempt_at_part("one missed", 0, Verdict::Right));
        summary.record(&attempt_at_part("one missed", 1, Verdict::Wrong));
        summary.record(&attempt_at_part("two missed", 1, Verdict::Wrong));
        assert_eq!(summary.missed().count(), 3);
        assert_eq!(summary.missed_items(), [Id::from("two missed"), Id::from("one missed")]);
    }
}
