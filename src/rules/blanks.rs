//! A board of blanks, such as the gaps of a text or the labels of a picture: filling, checking and revealing them.

use std::time::Duration;

use super::Clock;
use super::typed::{self, Leniency};
use crate::base::t;
use crate::model::{Attempt, Face, TypedAnswerSettings, Verdict};

/// How the student fills a blank in.
#[derive(Clone, Debug, PartialEq)]
pub enum FillMethod {
    /// From these words, which serve every blank.
    Drag(Vec<String>),
    /// From the blank's own [`Blank::options`].
    Pick,
    Type(TypedAnswerSettings),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BlankStatus {
    #[default]
    Unchecked,
    /// What it holds was checked and is wrong. It can still be changed.
    Wrong,
    Right,
    /// The tries or the time ran out, and it holds the answer.
    Revealed,
}

/// One thing to fill in.
#[derive(Clone, Debug)]
pub struct Blank {
    /// What is accepted. There is at least one, and the first is the one shown.
    pub answers: Vec<String>,
    /// What is never accepted, even if it differs from an answer only in an accent or a capital.
    pub wrong_options: Vec<String>,
    /// What is offered to pick from.
    pub options: Vec<String>,
    pub entry: String,
    pub status: BlankStatus,
    /// The item, the part, the prompt and the explanation of its attempts.
    subject: Attempt,
}

impl Blank {
    pub fn new(subject: Attempt, answers: Vec<String>) -> Self {
        let status = BlankStatus::Unchecked;
        Self { answers, wrong_options: Vec::new(), options: Vec::new(), entry: String::new(), status, subject }
    }

    pub fn is_open(&self) -> bool {
        matches!(self.status, BlankStatus::Unchecked | BlankStatus::Wrong)
    }

    /// Whether the student has yet to give it an answer that has not been refused.
    pub fn needs_entry(&self) -> bool {
        self.status == BlankStatus::Wrong || (self.is_open() && self.entry.trim().is_empty())
    }

    fn accepts_entry(&self, settings: TypedAnswerSettings) -> bool {
        let accepts = |answer: &String| typed::accepts(answer, &self.entry, Leniency { settings, tolerance: 0.0 });
        !self.wrong_options.iter().any(|wrong| wrong == self.entry.trim()) && self.answers.iter().any(accepts)
    }

    /// What to look at, when only an accent or a capital is wrong.
    fn near_miss(&self, settings: TypedAnswerSettings) -> Option<String> {
        if self.accepts_entry(TypedAnswerSettings { distinguishes_case: false, ..settings }) {
            Some(t!("blanks-mind-capitals"))
        } else if self.accepts_entry(TypedAnswerSettings { ignores_accents: true, ..settings }) {
            Some(t!("blanks-mind-accents"))
        } else {
            None
        }
    }
}

/// Blanks that are checked together. A right one stays, and a wrong one can be tried again while checks are left.
pub struct BlankBoard {
    blanks: Vec<Blank>,
    method: FillMethod,
    checks_left: u32,
    clock: Clock,
    /// What the last check has to say, beyond which blanks are wrong.
    advice: Option<String>,
}

impl BlankBoard {
    /// There is always a last check, or a student who does not know a word could never finish.
    pub fn new(blanks: Vec<Blank>, method: FillMethod, tries: i32, time_limit: i32) -> Self {
        Self { blanks, method, checks_left: tries.max(1).unsigned_abs(), clock: Clock::new(time_limit), advice: None }
    }

    pub fn blanks(&self) -> &[Blank] {
        &self.blanks
    }

    pub fn method(&self) -> &FillMethod {
        &self.method
    }

    pub fn checks_left(&self) -> u32 {
        self.checks_left
    }

    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    pub fn advice(&self) -> Option<&str> {
        self.advice.as_deref()
    }

    pub fn count_with(&self, status: BlankStatus) -> usize {
        self.blanks.iter().filter(|blank| blank.status == status).count()
    }

    /// A board without blanks, as in a text that is still being written, is never finished.
    pub fn is_finished(&self) -> bool {
        !self.blanks.is_empty() && !self.blanks.iter().any(Blank::is_open)
    }

    /// Whether anything has been answered.
    pub fn can_check(&self) -> bool {
        let is_started = |blank: &Blank| blank.status != BlankStatus::Unchecked || !blank.entry.trim().is_empty();
        !self.is_finished() && self.blanks.iter().any(is_started)
    }

    /// The first blank after `index` that needs an entry, going round from the last to the first.
    pub fn next_to_fill(&self, index: Option<usize>) -> Option<usize> {
        let start = index.map_or(0, |index| index + 1);
        (start..self.blanks.len()).chain(0..index.unwrap_or(0)).find(|next| self.blanks[*next].needs_entry())
    }

    pub fn fill(&mut self, index: usize, entry: String) {
        if let Some(blank) = self.blanks.get_mut(index).filter(|blank| blank.is_open()) {
            blank.entry = entry;
            blank.status = BlankStatus::Unchecked;
        }
    }

    /// Lets time pass. When it runs out, the board is checked for the last time.
    pub fn tick(&mut self, time: Duration) -> Vec<Attempt> {
        if self.runs_out_of_time(time) { self.check() } else { Vec::new() }
    }

    /// Lets time pass, and returns whether that makes the next check the last and due now.
    pub fn runs_out_of_time(&mut self, time: Duration) -> bool {
        if self.is_finished() {
            return false;
        }
        self.clock.advance(time);
        if self.clock.is_out() {
            self.checks_left = 1;
        }
        self.clock.is_out()
    }

    /// Judges every open blank, and returns an attempt for each.
    pub fn check(&mut self) -> Vec<Attempt> {
        let settings = match self.method {
            FillMethod::Type(settings) => settings,
            FillMethod::Drag(_) | FillMethod::Pick => TypedAnswerSettings::default(),
        };
        let is_typed = matches!(self.method, FillMethod::Type(_));
        let mut wrong = self.blanks.iter().filter(|blank| blank.is_open() && !blank.accepts_entry(settings));
        let advice = wrong.find_map(|blank| blank.near_miss(settings)).filter(|_| is_typed);
        let attempts = self.check_by(|_, blank| blank.accepts_entry(settings));
        self.advice = advice;
        attempts
    }

    /// The same as [`Self::check`], for a game in which the entry's words do not settle whether it is right.
    pub fn check_by(&mut self, is_right: impl Fn(usize, &Blank) -> bool) -> Vec<Attempt> {
        self.checks_left = self.checks_left.saturating_sub(1);
        let open_count = self.blanks.iter().filter(|blank| blank.is_open()).count();
        let duration = self.clock.lap() / open_count.max(1) as u32;
        let mut attempts = Vec::new();
        for (index, blank) in self.blanks.iter_mut().enumerate().filter(|(_, blank)| blank.is_open()) {
            let verdict = if is_right(index, blank) { Verdict::Right } else { Verdict::Wrong };
            let given = Some(Face::of_text(blank.entry.trim())).filter(|face| !face.is_blank());
            let expected = vec![Face::of_text(&blank.answers[0])];
            attempts.push(Attempt {
                expected,
                given: Vec::from_iter(given),
                verdict,
                duration,
                ..blank.subject.clone()
            });
            blank.status = match verdict {
                Verdict::Right => BlankStatus::Right,
                _ if self.checks_left > 0 => BlankStatus::Wrong,
                _ => BlankStatus::Revealed,
            };
            if blank.status == BlankStatus::Revealed {
                blank.entry.clone_from(&blank.answers[0]);
            }
        }
        attempts
    }
}

/// Each of `words` once, without the blank ones.
pub fn distinct<'a>(words: impl IntoIterator<Item = &'a String>) -> Vec<String> {
    let mut seen = std::collections::HashSet::new();
    let trimmed = words.into_iter().map(|word| word.trim());
    trimmed.filter(|word| !word.is_empty() && seen.insert(*word)).map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn board_of(answers: &[&str], settings: TypedAnswerSettings) -> BlankBoard {
        let subject = Attempt::seen("text".into(), Face::default(), Duration::ZERO);
        let blanks = answers.iter().map(|answer| Blank::new(subject.clone(), vec![answer.to_string()]));
        BlankBoard::new(blanks.collect(), FillMethod::Type(settings), 2, 30)
    }

    fn verdicts(attempts: Vec<Attempt>) -> Vec<Verdict> {
        attempts.iter().map(|attempt| attempt.verdict).collect()
    }

    #[test]
    fn a_right_blank_stays_and_the_last_check_reveals_the_rest() {
        let mut board = board_of(&["sol", "río"], TypedAnswerSettings::default());
        assert!(!board.can_check());
        board.fill(0, " SOL ".into());
        board.fill(1, "rio".into());
        assert_eq!(verdicts(board.check()), [Verdict::Right, Verdict::Wrong]);
        assert_eq!(board.advice(), Some(t!("blanks-mind-accents").as_str()));
        board.fill(0, "luna".into());
        assert_eq!(verdicts(board.check()), [Verdict::Wrong]);
        assert_eq!([&board.blanks()[0].entry, &board.blanks()[1].entry], [" SOL ", "río"]);
        assert!(board.is_finished());
    }

    #[test]
    fn a_wrong_option_is_wrong_however_lenient_the_activity() {
        let mut board = board_of(&["á"], TypedAnswerSettings { ignores_accents: true, ..Default::default() });
        board.blanks[0].wrong_options.push("a".into());
        board.fill(0, "a".into());
        assert_eq!(verdicts(board.check()), [Verdict::Wrong]);
    }

    #[test]
    fn what_was_filled_in_time_counts() {
        let mut board = board_of(&["sol", "mar"], TypedAnswerSettings::default());
        board.fill(1, "mar".into());
        assert_eq!(verdicts(board.tick(Duration::from_secs(30))), [Verdict::Wrong, Verdict::Right]);
        assert!(board.is_finished());
    }
}
