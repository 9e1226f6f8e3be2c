//! Practice of what an adventure missed: the same questions and solutions, with nothing at stake.

use egui::{Rect, Ui};

use super::turn::{Outcome, Turn};
use crate::activities::Game;
use crate::activities::academy::content::Academy;
use crate::activities::academy::rules::{Item, Posed};
use crate::model::Verdict;
use crate::rules::Round;
use crate::ui::{Cut, RoundStatus, Stage, Status, Tone};

const POINTS: u32 = 10;

pub struct Drill {
    /// The last is next.
    pending: Vec<Posed>,
    turn: Option<Turn>,
    ignore_accents: bool,
    status: RoundStatus,
}

impl Drill {
    pub fn new(academy: &Academy, mut round: Round<'_>) -> Self {
        let pose = |id| Item::find(academy, id)?.pose(academy, round.rng.next_seed());
        let pending: Vec<_> = round.practice.iter().rev().filter_map(pose).collect();
        let status = RoundStatus { progress: Some((0, pending.len())), shows_score: true, ..RoundStatus::default() };
        Self { pending, turn: None, ignore_accents: academy.settings.ignore_accents, status }
    }
}

impl Game for Drill {
    fn show(&mut self, ui: &mut Ui, area: Rect, stage: &mut Stage<'_>) {
        if self.turn.is_none() {
            self.turn = self.pending.pop().map(|posed| Turn::new(posed, false, self.ignore_accents, stage));
        }
        match self.turn.as_mut().map(|turn| turn.show(ui, area.at_most(900.0, 600.0), Tone::PARCHMENT, stage)) {
            None => self.status.over = true,
            Some(Some(Outcome::Done)) => self.turn = None,
            Some(Some(Outcome::Answered(attempt))) => {
                self.status.score += POINTS * u32::from(attempt.verdict == Verdict::Right);
                self.status.progress = self.status.progress.map(|(done, total)| (done + 1, total));
            }
            Some(None) => {}
        }
    }

    fn status(&self) -> Status {
        Status::hosted(self.status)
    }
}
