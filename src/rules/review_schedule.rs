//! When what a student missed comes back.

use std::collections::HashMap;

use chrono::{Days, NaiveDate};

use crate::base::Id;
use crate::model::Verdict;

/// The days from a miss to its first review, and from each right review to the next.
const DAYS_TO_REVIEW: [u64; 4] = [1, 3, 7, 21];

/// The missed items of one activity that are still to be reviewed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ReviewSchedule {
    items: HashMap<Id, NextReview>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct NextReview {
    /// How many reviews have been right since the miss.
    passed: usize,
    day: NaiveDate,
}

impl NextReview {
    fn after(passed: usize, day: NaiveDate) -> Option<Self> {
        let day = day.checked_add_days(Days::new(*DAYS_TO_REVIEW.get(passed)?))?;
        Some(Self { passed, day })
    }
}

impl ReviewSchedule {
    /// Takes in a first attempt, from any round. A right one counts only once it is due, or practising at once would.
    pub fn record(&mut self, item: &Id, verdict: Verdict, day: NaiveDate) {
        let next = match (verdict, self.items.get(item)) {
            (Verdict::Wrong, _) => NextReview::after(0, day),
            (Verdict::Right, Some(review)) if review.day <= day => NextReview::after(review.passed + 1, day),
            _ => return,
        };
        match next {
            Some(next) => self.items.insert(item.clone(), next),
            None => self.items.remove(item),
        };
    }

    /// The items that are due, each with the day on which it became so.
    pub fn due(&self, today: NaiveDate) -> impl Iterator<Item = (NaiveDate, &Id)> {
        self.items.iter().map(|(item, review)| (review.day, item)).filter(move |(day, _)| *day <= today)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The days on which a student who comes daily is asked an item that they missed on day 0.
    fn days_asked(wrong_days: &[u64]) -> Vec<u64> {
        let item = Id::from("a");
        let start = NaiveDate::from_ymd_opt(2027, 3, 1).unwrap();
        let mut schedule = ReviewSchedule::default();
        schedule.record(&item, Verdict::Wrong, start);
        schedule.record(&item, Verdict::Right, start);
        let mut asked = Vec::new();
        for number in 0..100 {
            let day = start + Days::new(number);
            if schedule.due(day).next().is_some() {
                asked.push(number);
                let verdict = if wrong_days.contains(&number) { Verdict::Wrong } else { Verdict::Right };
                schedule.record(&item, verdict, day);
            }
        }
        asked
    }

    #[test]
    fn a_miss_comes_back_after_one_three_seven_and_twenty_one_days() {
        assert_eq!(days_asked(&[]), [1, 4, 11, 32]);
    }

    #[test]
    fn missing_it_again_starts_over() {
        assert_eq!(days_asked(&[4]), [1, 4, 5, 8, 15, 36]);
    }
}
