//! One board being played, with its score, its clock and its undo history.
//!
//! These structs are part of saved games, so their serde keys must stay.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::board::{Judgement, NumberBoard};
use super::code::BoardCode;
use crate::base::Id;
use crate::model::{Attempt, Face, Verdict};

const POINTS_PER_TARGET: u32 = 50;
const POINTS_PER_LEVEL: u32 = 100;
const POINTS_PER_SECOND: u32 = 10;
/// What a false equation or a wrong guess costs.
pub const PENALTY_POINTS: u32 = 50;
pub const PENALTY_TIME: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SessionEnd {
    Won(WinBonus),
    OutOfTime,
    /// The student asked for the solution.
    #[serde(rename = "Shown")]
    SolutionShown,
}

/// The points for finishing a board and for the time left. Saved games hold them as a list of the two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[u32; 2]", into = "[u32; 2]")]
pub struct WinBonus {
    pub board: u32,
    pub time: u32,
}

impl From<[u32; 2]> for WinBonus {
    fn from([board, time]: [u32; 2]) -> Self {
        Self { board, time }
    }
}

impl From<WinBonus> for [u32; 2] {
    fn from(bonus: WinBonus) -> Self {
        [bonus.board, bonus.time]
    }
}

/// What came of a legal move.
pub struct JudgedMove {
    pub judgement: Judgement,
    /// The answer to record. A dead end has none, since it is neither right nor wrong.
    pub attempt: Option<Attempt>,
}

/// One board from its first move to its end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoardSession {
    #[serde(rename = "table")]
    pub board: NumberBoard,
    /// What the board's bonus is multiplied by. At 0 nothing is scored, and moves can be undone.
    pub level: u32,
    pub score: u32,
    /// `None` when there is no time limit.
    pub time_left: Option<Duration>,
    pub elapsed: Duration,
    pub end: Option<SessionEnd>,
    /// Whether the student had a hint, or could have learnt the board beforehand. If so, it sets no record.
    pub assisted: bool,
    /// The board as it was before each solved target.
    #[serde(rename = "past")]
    undo_stack: Vec<NumberBoard>,
    /// What `elapsed` was at the latest attempt.
    #[serde(rename = "last_answer")]
    last_attempt_at: Duration,
}

/// The board that an attempt was made on. An attempt's item is the board's code, a slash and the target's position.
pub fn board_code_of(item: &Id) -> Option<BoardCode> {
    let code = item.as_str().split('/').next()?;
    BoardCode::parse(code)
}

impl BoardSession {
    /// A session with no score and no time limit.
    pub fn new(board: NumberBoard) -> Self {
        Self {
            board,
            level: 0,
            score: 0,
            time_left: None,
            elapsed: Duration::ZERO,
            end: None,
            assisted: false,
            undo_stack: Vec::new(),
            last_attempt_at: Duration::ZERO,
        }
    }

    /// Plays it for points, starting from the `score` of the boards before it.
    pub fn scored(self, level: u32, score: u32) -> Self {
        Self { level, score, ..self }
    }

    /// With 0 `seconds` or fewer, there is no limit.
    pub fn with_time_limit(self, seconds: i32) -> Self {
        let time_left = if seconds > 0 { Some(Duration::from_secs(seconds.unsigned_abs().into())) } else { None };
        Self { time_left, ..self }
    }

    pub fn is_scored(&self) -> bool {
        self.level > 0
    }

    pub fn is_over(&self) -> bool {
        self.end.is_some()
    }

    pub fn is_won(&self) -> bool {
        matches!(self.end, Some(SessionEnd::Won(_)))
    }

    pub fn is_out_of_time(&self) -> bool {
        self.end == Some(SessionEnd::OutOfTime)
    }

    /// Whole seconds, rounded up as the clock shows them.
    pub fn seconds_left(&self) -> Option<u32> {
        self.time_left.map(|left| left.as_millis().div_ceil(1000) as u32)
    }

    pub fn tick(&mut self, time: Duration) {
        if !self.is_over() {
            self.elapsed += time;
            self.deduct_time(time);
        }
    }

    fn deduct_time(&mut self, time: Duration) {
        let Some(time_left) = &mut self.time_left else { return };
        *time_left = time_left.saturating_sub(time);
        if time_left.is_zero() {
            self.end = Some(SessionEnd::OutOfTime);
        }
    }

    fn apply_penalty(&mut self) {
        self.score = self.score.saturating_sub(PENALTY_POINTS);
        self.deduct_time(PENALTY_TIME);
    }

    /// Tries to make `target` with two tiles. Returns `None` if that is not a legal move.
    pub fn play(&mut self, target: usize, tiles: [usize; 2]) -> Option<JudgedMove> {
        if !self.is_legal_move(target, tiles) {
            return None;
        }
        let board_before = self.board.clone();
        let judgement = self.board.play(target, tiles);
        let attempt = match judgement {
            Judgement::DeadEnd(_) => None,
            Judgement::False => {
                self.apply_penalty();
                let given = tiles.map(|tile| Face::of_text(&self.board.tiles[tile].label()));
                Some(self.record_attempt(target, given.into(), Verdict::Wrong))
            }
            Judgement::Solved(equation) => {
                if !self.is_scored() {
                    self.undo_stack.push(board_before);
                }
                self.reward_solved_target();
                let given = vec![Face::of_text(&equation.to_string())];
                Some(self.record_attempt(target, given, Verdict::Right))
            }
        };
        Some(JudgedMove { judgement, attempt })
    }

    fn is_legal_move(&self, target: usize, [first, second]: [usize; 2]) -> bool {
        let is_playable = |tile: usize| tile < self.board.tiles.len() && !self.board.is_used_up(tile);
        let is_target_open = self.board.targets.get(target).is_some_and(|target| target.is_open());
        !self.is_over() && is_target_open && first != second && is_playable(first) && is_playable(second)
    }

    /// Scores a solved target, and ends the session if it was the last one.
    fn reward_solved_target(&mut self) {
        self.add_points(POINTS_PER_TARGET);
        if !self.board.is_solved() {
            return;
        }
        let seconds_left = self.seconds_left().unwrap_or(0);
        let bonus =
            WinBonus { board: POINTS_PER_LEVEL * self.level, time: seconds_left.saturating_mul(POINTS_PER_SECOND) };
        self.add_points(bonus.board);
        self.add_points(bonus.time);
        self.end = Some(SessionEnd::Won(bonus));
    }

    fn add_points(&mut self, points: u32) {
        if self.is_scored() {
            self.score = self.score.saturating_add(points);
        }
    }

    /// Guesses the number of a hidden tile. Returns `None` if that is not a legal move.
    pub fn guess(&mut self, tile: usize, number: u32) -> Option<Verdict> {
        let is_hidden = self.board.tiles.get(tile)?.is_hidden();
        if self.is_over() || !is_hidden {
            return None;
        }
        let is_right = self.board.guess(tile, number);
        if is_right {
            return Some(Verdict::Right);
        }
        self.apply_penalty();
        Some(Verdict::Wrong)
    }

    pub fn can_undo(&self) -> bool {
        !self.is_over() && !self.undo_stack.is_empty()
    }

    pub fn undo(&mut self) {
        if self.is_over() {
            return;
        }
        if let Some(board) = self.undo_stack.pop() {
            self.board = board;
        }
    }

    /// The solution of a scored board is withheld until the board is lost.
    pub fn can_show_solution(&self) -> bool {
        !self.board.is_solved() && (self.is_over() || !self.is_scored())
    }

    pub fn show_solution(&mut self) {
        if !self.can_show_solution() {
            return;
        }
        self.board.solve();
        if !self.is_over() {
            self.end = Some(SessionEnd::SolutionShown);
        }
    }

    /// Makes a wrong attempt with no answer for each target that was never solved.
    pub fn record_unanswered(&mut self) -> Vec<Attempt> {
        let open_targets: Vec<_> = self.board.open_targets().collect();
        let mut attempts = Vec::new();
        for target in open_targets {
            attempts.push(self.record_attempt(target, Vec::new(), Verdict::Wrong));
        }
        attempts
    }

    /// Describes an answer to `target`, and starts timing the next one.
    fn record_attempt(&mut self, target: usize, given: Vec<Face>, verdict: Verdict) -> Attempt {
        let took = self.elapsed - self.last_attempt_at;
        self.last_attempt_at = self.elapsed;
        Attempt {
            item: format!("{}/{}", self.board.code, target + 1).as_str().into(),
            part: None,
            prompt: Face::of_text(&self.board.targets[target].number.to_string()),
            expected: self.expected_answers(target),
            given,
            explanation: String::new(),
            mistake: None,
            verdict,
            duration: took,
        }
    }

    /// The equation that solved `target`, or else one that would.
    fn expected_answers(&self, target: usize) -> Vec<Face> {
        let find_solution = || self.board.solution(target).map(|solution| solution.equation);
        match self.board.equation_of(target).or_else(find_solution) {
            Some(equation) => vec![Face::of_text(&equation.to_string())],
            None => Vec::new(),
        }
    }
}
