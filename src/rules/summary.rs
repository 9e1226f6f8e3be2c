//! How a round went, from its attempts.

use crate::base::Id;
use crate::model::{Attempt, Verdict};

/// The first attempt at each item, or at each part of one, which is the one that counts.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    first: Vec<Attempt>,
}

impl Summary {
    /// Returns whether this was the first attempt at its item or part.
    pub fn note(&mut self, attempt: &Attempt) -> bool {
        let is_first = self.first.iter().all(|earlier| earlier.item != attempt.item || earlier.part != attempt.part);
        if is_first {
            self.first.push(attempt.clone());
        }
        is_first
    }

    pub fn missed(&self) -> impl Iterator<Item = &Attempt> {
        self.first.iter().filter(|attempt| attempt.verdict == Verdict::Wrong)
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

    pub fn right(&self) -> usize {
        self.first.iter().filter(|attempt| attempt.verdict == Verdict::Right).count()
    }

    /// How many items had something to answer.
    pub fn graded(&self) -> usize {
        self.right() + self.missed().count()
    }

    pub fn stars(&self) -> u8 {
        stars(self.right(), self.graded())
    }
}

/// Three from 90% right, two from 60%, one for any. Finishing an ungraded activity gives three.
pub fn stars(right: usize, graded: usize) -> u8 {
    match right * 10 {
        tenfold if tenfold >= graded * 9 => 3,
        tenfold if tenfold >= graded * 6 => 2,
        _ => u8::from(right > 0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Face;

    fn attempt(item: usize, verdict: Verdict) -> Attempt {
        Attempt {
            item: item.to_string().as_str().into(),
            part: None,
            prompt: Face::default(),
            expected: Vec::new(),
            given: Vec::new(),
            explanation: String::new(),
            mistake: None,
            verdict,
            took: std::time::Duration::ZERO,
        }
    }

    #[test]
    fn stars_follow_first_attempts_only() {
        for (right, stars) in [(10, 3), (9, 3), (8, 2), (6, 2), (5, 1), (1, 1), (0, 0)] {
            let mut summary = Summary::default();
            for item in 0..10 {
                assert!(summary.note(&attempt(item, if item < right { Verdict::Right } else { Verdict::Wrong })));
                assert!(!summary.note(&attempt(item, Verdict::Right)));
            }
            assert_eq!((summary.right(), summary.graded(), summary.stars()), (right, 10, stars));
        }
    }
}
