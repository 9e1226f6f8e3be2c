//! Which of an activity's items one round plays.

use std::sync::Arc;

use super::History;
use crate::base::random::FrozenDraws;
use crate::base::{Id, SeededRng, Step};
use crate::model::{Record, Verdict, walk};

/// What a game needs to start, apart from its content.
pub struct Round<'a> {
    pub rng: SeededRng,
    pub history: &'a History,
    /// When not empty, the round practises these items.
    pub practice: &'a [Id],
    /// The item to start with, which the editor's preview shows.
    pub lead: Option<usize>,
    /// In the preview, the path from the content to the list or the form that is being edited.
    pub within: &'a [Step],
    pub untimed: bool,
    /// How many teams take turns, or 1. Each gets as many items as the others.
    pub teams: usize,
    /// Whether what has to be earned is open, so that a teacher can try it.
    pub unlocked: bool,
    /// What a long game last asked to have kept for this student.
    pub saved: Option<&'a str>,
}

/// How many items to draw, and in what order.
#[derive(Clone, Copy)]
pub struct Draw {
    /// The author's setting.
    pub wanted: Option<i32>,
    /// How many the game can hold, and how many it takes when the author has not said.
    pub most: usize,
    /// A practice round is filled up to this many, so that it is still a game.
    pub least: usize,
    pub shuffled: bool,
}

impl Round<'_> {
    /// The time limit in seconds that applies to this student; 0 is none.
    pub fn time_limit(&self, seconds: i32) -> i32 {
        if self.untimed { 0 } else { seconds }
    }

    /// The saved game, or a new one.
    pub fn resume<T: serde::de::DeserializeOwned + Default>(&self) -> T {
        self.saved.and_then(|saved| serde_json::from_str(saved).ok()).unwrap_or_default()
    }

    /// Draws from `bank`, taking unseen and missed items before the others.
    pub fn draw<T: Record>(&mut self, bank: &[Arc<T>], draw: Draw) -> Vec<Arc<T>> {
        let count = match draw.wanted {
            _ if !self.practice.is_empty() => self.practice.len().max(draw.least),
            Some(wanted) if wanted > 0 => wanted as usize,
            _ => draw.most,
        };
        let mut order: Vec<usize> = (0..bank.len()).collect();
        if draw.shuffled {
            self.rng.shuffle(&mut order);
        }
        if !self.history.is_empty() || !self.practice.is_empty() {
            order.sort_by_cached_key(|index| self.priority(&*bank[*index]));
        }
        let lead = self.lead.filter(|lead| *lead < bank.len());
        let others = order.into_iter().filter(|index| Some(*index) != lead && !walk::is_blank(&*bank[*index]));
        let mut drawn: Vec<usize> = lead.into_iter().chain(others).take(count.max(self.teams).min(draw.most)).collect();
        if drawn.len() > self.teams {
            drawn.truncate(drawn.len() - drawn.len() % self.teams);
        }
        let rest = &mut drawn[usize::from(lead.is_some())..];
        if draw.shuffled {
            self.rng.shuffle(rest);
        } else {
            rest.sort_unstable();
        }
        drawn.into_iter().map(|index| Arc::clone(&bank[index])).collect()
    }

    fn priority(&self, item: &dyn Record) -> u8 {
        let Some(id) = item.id() else { return 1 };
        match self.history.verdict(id) {
            _ if self.practice.contains(id) => 0,
            None | Some(Verdict::Wrong) => 1,
            Some(Verdict::Right | Verdict::Seen) => 2,
        }
    }
}

impl Round<'static> {
    /// A first round, with time limits on.
    pub fn seeded(seed: u64) -> Self {
        static EMPTY: std::sync::LazyLock<History> = std::sync::LazyLock::new(History::default);
        Self {
            rng: SeededRng::new(seed),
            history: &EMPTY,
            practice: &[],
            lead: None,
            within: &[],
            untimed: false,
            teams: 1,
            unlocked: false,
            saved: None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Question;

    fn drawn(round: &mut Round<'_>, wanted: i32, least: usize, shuffled: bool) -> String {
        let question = |name: char| {
            let text = name.to_string();
            Arc::new(Question { id: text.as_str().into(), text, ..Question::default() })
        };
        let bank: Vec<_> = ('a'..='f').map(question).collect();
        let draw = Draw { wanted: Some(wanted), most: 5, least, shuffled };
        round.draw(&bank, draw).iter().map(|question| question.text.as_str()).collect()
    }

    fn sorted(text: &str) -> String {
        let mut letters: Vec<char> = text.chars().collect();
        letters.sort_unstable();
        letters.into_iter().collect()
    }

    #[test]
    fn later_rounds_take_unseen_and_missed_items_first() {
        let verdicts = [("a", Verdict::Right), ("b", Verdict::Wrong), ("c", Verdict::Right), ("e", Verdict::Right)];
        let history = verdicts.into_iter().map(|(id, verdict)| (id.into(), verdict)).collect();
        for seed in 0..20 {
            let mut round = Round { history: &history, ..Round::seeded(seed) };
            assert_eq!(sorted(&drawn(&mut round, 3, 1, true)), "bdf");
            assert_eq!(drawn(&mut round, 4, 1, false), "abdf");
        }
    }

    #[test]
    fn every_team_gets_as_many_items_as_the_others() {
        for (teams, wanted, count) in [(2, 5, 4), (3, 5, 3), (4, 1, 4)] {
            assert_eq!(drawn(&mut Round { teams, ..Round::seeded(0) }, wanted, 1, true).len(), count);
        }
    }

    #[test]
    fn a_round_never_holds_more_than_the_game_can() {
        assert_eq!(drawn(&mut Round::seeded(0), 99, 1, false), "abcde");
        assert_eq!(drawn(&mut Round::seeded(0), -1, 1, false), "abcde");
    }

    #[test]
    fn practice_takes_the_missed_items_and_fills_up_only_to_the_least() {
        let practice = ["e".into(), "c".into()];
        let mut round = Round { practice: &practice, ..Round::seeded(0) };
        assert_eq!(drawn(&mut round, 5, 1, false), "ce");
        assert_eq!(drawn(&mut round, 5, 3, false), "ace");
    }
}
