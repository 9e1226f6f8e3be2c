//! One board being played for points or against a clock, and what is kept from one to the next.

pub mod board;
#[cfg(test)]
mod checker;
pub mod code;
pub mod hint;
pub mod save;
mod solver;
pub mod table;

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::base::Id;
use crate::model::{Attempt, Face, Verdict};
use code::Code;
use table::{Judgement, Table};

const POINTS_PER_TARGET: u32 = 50;
const POINTS_PER_LEVEL: u32 = 100;
const POINTS_PER_SECOND: u32 = 10;
pub const ERROR_POINTS: u32 = 50;
pub const ERROR_TIME: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    /// With the bonuses for the board and for the time left.
    Won([u32; 2]),
    OutOfTime,
    /// The student asked for the solution.
    Shown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bout {
    pub table: Table,
    /// What the board's bonus is multiplied by. At 0 nothing is scored, and moves can be undone.
    pub level: u32,
    pub score: u32,
    pub time_left: Option<Duration>,
    pub elapsed: Duration,
    pub end: Option<End>,
    /// A hint, or a board that could be learnt beforehand, sets no record.
    pub assisted: bool,
    /// The table before each solved target.
    past: Vec<Table>,
    last_answer: Duration,
}

/// The board of one of [`Bout`]'s attempts.
pub fn code_of(item: &Id) -> Option<Code> {
    Code::parse(item.as_str().split('/').next()?)
}

impl Bout {
    /// With no `seconds`, there is no limit.
    pub fn new(table: Table, level: u32, score: u32, seconds: i32) -> Self {
        let time_left = (seconds > 0).then(|| Duration::from_secs(seconds.unsigned_abs().into()));
        let zero = Duration::ZERO;
        Self {
            table,
            level,
            score,
            time_left,
            elapsed: zero,
            end: None,
            assisted: false,
            past: Vec::new(),
            last_answer: zero,
        }
    }

    pub fn is_scored(&self) -> bool {
        self.level > 0
    }

    /// Whole seconds, as the clock shows them.
    pub fn seconds_left(&self) -> Option<u32> {
        self.time_left.map(|left| left.as_millis().div_ceil(1000) as u32)
    }

    pub fn tick(&mut self, time: Duration) {
        if self.end.is_none() {
            self.elapsed += time;
            self.take_time(time);
        }
    }

    fn take_time(&mut self, time: Duration) {
        self.time_left = self.time_left.map(|left| left.saturating_sub(time));
        if self.time_left == Some(Duration::ZERO) {
            self.end = Some(End::OutOfTime);
        }
    }

    fn punish(&mut self) {
        self.score = self.score.saturating_sub(ERROR_POINTS);
        self.take_time(ERROR_TIME);
    }

    /// Returns how it went and, unless it was a dead end, the attempt. `None` when it is no move.
    pub fn play(&mut self, target: usize, tiles: [usize; 2]) -> Option<(Judgement, Option<Attempt>)> {
        let is_there = |tile: usize| tile < self.table.tiles.len() && !self.table.has_left(tile);
        if self.end.is_some()
            || self.table.targets.get(target)?.solved.is_some()
            || tiles[0] == tiles[1]
            || !tiles.into_iter().all(is_there)
        {
            return None;
        }
        let before = self.table.clone();
        let judgement = self.table.play(target, tiles);
        let attempt = match judgement {
            Judgement::DeadEnd(_) => None,
            Judgement::False => {
                self.punish();
                let shown =
                    tiles.map(|tile| self.table.tiles[tile].shown().map_or("?".into(), |number| number.to_string()));
                Some(self.attempt(target, shown.iter().map(|text| Face::of_text(text)).collect(), Verdict::Wrong))
            }
            Judgement::Solved(equation) => {
                self.past.extend((!self.is_scored()).then_some(before));
                self.reward();
                Some(self.attempt(target, vec![Face::of_text(&equation.to_string())], Verdict::Right))
            }
        };
        Some((judgement, attempt))
    }

    fn reward(&mut self) {
        let bonuses =
            [POINTS_PER_LEVEL * self.level, self.seconds_left().unwrap_or(0).saturating_mul(POINTS_PER_SECOND)];
        self.end = self.table.is_solved().then_some(End::Won(bonuses));
        if self.is_scored() {
            let earned = bonuses.into_iter().filter(|_| self.end.is_some()).chain([POINTS_PER_TARGET]);
            self.score = earned.fold(self.score, u32::saturating_add);
        }
    }

    /// Returns whether the guess at a hidden tile was right. `None` when it is no move.
    pub fn guess(&mut self, tile: usize, number: u32) -> Option<bool> {
        self.table.tiles.get(tile).filter(|tile| self.end.is_none() && tile.shown().is_none())?;
        let right = self.table.guess(tile, number);
        if !right {
            self.punish();
        }
        Some(right)
    }

    pub fn can_undo(&self) -> bool {
        self.end.is_none() && !self.past.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(table) = self.past.pop_if(|_| self.end.is_none()) {
            self.table = table;
        }
    }

    /// A scored board keeps its solution until it is lost.
    pub fn can_show_solution(&self) -> bool {
        !self.table.is_solved() && (self.end.is_some() || !self.is_scored())
    }

    pub fn show_solution(&mut self) {
        if self.can_show_solution() {
            self.table.solve();
            self.end.get_or_insert(End::Shown);
        }
    }

    /// The targets that were never solved, as attempts with no answer.
    pub fn unanswered(&mut self) -> Vec<Attempt> {
        let open: Vec<_> = self.table.open_targets().collect();
        open.into_iter().map(|target| self.attempt(target, Vec::new(), Verdict::Wrong)).collect()
    }

    fn attempt(&mut self, target: usize, given: Vec<Face>, verdict: Verdict) -> Attempt {
        let expected = self.table.equation_of(target).or_else(|| Some(self.table.solution(target)?.1));
        Attempt {
            item: format!("{}/{}", self.table.code, target + 1).as_str().into(),
            part: None,
            prompt: Face::of_text(&self.table.targets[target].number.to_string()),
            expected: expected.iter().map(|equation| Face::of_text(&equation.to_string())).collect(),
            given,
            explanation: String::new(),
            mistake: None,
            verdict,
            took: self.elapsed - std::mem::replace(&mut self.last_answer, self.elapsed),
        }
    }
}

#[cfg(test)]
mod tests;
