//! One round of a rosco: giving each word its letter, and going round until all are answered.

use std::sync::Arc;
use std::time::Duration;

use super::content::{self, MAX_WORDS_PER_ROUND, NEEDS, Rosco, RoscoSettings};
use crate::activities::word_list;
use crate::base::{letters, t};
use crate::model::{Attempt, Items, TypedAnswerSettings, Verdict, Word};
use crate::rules::typed::{self, Leniency};
use crate::rules::{Clock, Round, Score};

/// A word at its letter of the ring.
pub struct RingWord {
    pub word: Arc<Word>,
    pub letter: char,
    /// `None` until it is answered.
    pub verdict: Option<Verdict>,
}

impl RingWord {
    /// "Starts with A" or "Contains Ñ".
    pub fn lead_in(&self) -> String {
        let letter = self.letter.to_string();
        if self.word.letters().first() == Some(&self.letter) {
            t!("rosco-starts", letter = letter)
        } else {
            t!("rosco-contains", letter = letter)
        }
    }
}

/// Gives each word a letter, and puts them in alphabetical order. The order in which they come makes no difference.
///
/// A word takes the author's letter, or its first one, or a free one that it contains. Failing those, it shares its first.
pub fn arrange(mut words: Items<Word>) -> Vec<RingWord> {
    let frequency = |letter: &char| {
        letters::frequencies("es").iter().find(|(known, _)| known == letter).map_or(0, |(_, frequency)| *frequency)
    };
    // Of the words with one initial, that with the rarest letter inside goes last, and so is the one that moves there.
    words.sort_by_cached_key(|word| {
        (std::cmp::Reverse(word.letters()[1..].iter().map(frequency).min()), word.letters())
    });
    let mut assigned: Vec<Option<char>> = words.iter().map(|word| content::chosen_letter(word)).collect();
    for (index, word) in words.iter().enumerate() {
        let initial = word.letters().first().copied();
        if assigned[index].is_none() && !assigned.contains(&initial) {
            assigned[index] = initial;
        }
    }
    for (index, word) in words.iter().enumerate().rev() {
        let free = word.letters().into_iter().filter(|letter| !assigned.contains(&Some(*letter)));
        assigned[index] = assigned[index].or(free.min_by_key(frequency));
    }
    let ring_word = |(word, letter): (Arc<Word>, Option<char>)| RingWord {
        letter: letter.unwrap_or(word.letters()[0]),
        word,
        verdict: None,
    };
    let mut ring: Vec<RingWord> = words.into_iter().zip(assigned).map(ring_word).collect();
    ring.sort_by_key(|ring_word| letters::alphabetical_key(ring_word.letter));
    ring
}

pub struct RoscoGame {
    settings: RoscoSettings,
    ring: Vec<RingWord>,
    current: usize,
    score: Score,
    clock: Clock,
}

impl RoscoGame {
    pub fn new(rosco: &Rosco, mut round: Round<'_>) -> Self {
        let settings = rosco.settings.clone();
        let count = settings.words_per_round.clamp(1, MAX_WORDS_PER_ROUND) as usize;
        let ring = arrange(word_list::draw(&mut round, &rosco.words, NEEDS, count, 1));
        let previewed = round.previewed_item.and_then(|index| rosco.words.get(index));
        let current = ring.iter().position(|ring_word| Some(&ring_word.word) == previewed).unwrap_or(0);
        Self {
            clock: Clock::new(round.time_limit(settings.time_limit)),
            settings,
            ring,
            current,
            score: Score::default(),
        }
    }

    pub fn ring(&self) -> &[RingWord] {
        &self.ring
    }

    pub fn current_index(&self) -> usize {
        self.current
    }

    pub fn score(&self) -> Score {
        self.score
    }

    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    pub fn progress(&self) -> (usize, usize) {
        (self.ring.iter().filter(|word| word.verdict.is_some()).count(), self.ring.len())
    }

    pub fn is_finished(&self) -> bool {
        !self.ring.is_empty() && self.ring.iter().all(|word| word.verdict.is_some())
    }

    /// Goes on to the next letter that has no answer, round after round.
    pub fn move_on(&mut self) {
        let mut following = (1..=self.ring.len()).map(|steps| (self.current + steps) % self.ring.len());
        self.current = following.find(|index| self.ring[*index].verdict.is_none()).unwrap_or(self.current);
    }

    /// Judges an answer to the current letter, or gives it up if there is none. The ring stays at that letter.
    pub fn answer(&mut self, given: Option<&str>) -> Option<Attempt> {
        let ring_word = self.ring.get(self.current).filter(|word| word.verdict.is_none())?;
        let settings = TypedAnswerSettings { ignores_accents: self.settings.ignores_accents, ..Default::default() };
        let is_right = given
            .is_some_and(|given| typed::accepts(&ring_word.word.text, given, Leniency { settings, tolerance: 0.0 }));
        if is_right {
            self.score.add(self.settings.points);
        }
        Some(self.close(self.current, if is_right { Verdict::Right } else { Verdict::Wrong }, given))
    }

    /// Lets time pass. When it runs out, the letters that are left are missed.
    pub fn tick(&mut self, time: Duration) -> Vec<Attempt> {
        if !self.is_finished() {
            self.clock.advance(time);
        }
        let timed_out: Vec<usize> =
            (0..self.ring.len()).filter(|index| self.clock.is_out() && self.ring[*index].verdict.is_none()).collect();
        timed_out.into_iter().map(|index| self.close(index, Verdict::Wrong, None)).collect()
    }

    fn close(&mut self, index: usize, verdict: Verdict, given: Option<&str>) -> Attempt {
        self.ring[index].verdict = Some(verdict);
        self.ring[index].word.attempt(verdict, given, self.clock.lap())
    }
}
