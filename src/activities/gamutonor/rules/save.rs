//! A student's three modes: the board in play in each, its record and its recent games.
//!
//! Stored games must stay readable, so a serde key may be added but never changed.

use serde::{Deserialize, Serialize};

use super::board::NumberBoard;
use super::campaign;
use super::session::{BoardSession, SessionEnd};
use super::spec::{BoardSpec, LAST_LEVEL, StripKind};
use crate::base::SeededRng;

const CAMPAIGN_SECONDS: i32 = 60;
const HARDCORE_SECONDS: i32 = 300;
/// Passing this level of the campaign unlocks hardcore, whose board is scored as this level too.
pub const HARDCORE_LEVEL: u32 = 10;
/// Passing each of these levels of the campaign earns a star.
pub const STAR_LEVELS: [u32; 3] = [1, HARDCORE_LEVEL, LAST_LEVEL];
const MAX_RECENT_GAMES: usize = 8;

/// Saved games list the modes in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameMode {
    Campaign,
    FreePlay,
    Hardcore,
}

impl GameMode {
    pub const ALL: [Self; 3] = [Self::Campaign, Self::FreePlay, Self::Hardcore];
}

/// What it takes to start a board for one student.
pub struct BoardDealer {
    pub rng: SeededRng,
    /// Whether the student plays without time limits.
    pub untimed: bool,
}

impl BoardDealer {
    fn deal(&mut self, spec: BoardSpec, seconds: i32) -> Option<BoardSession> {
        let board = spec.deal(&mut self.rng)?;
        let session = BoardSession::new(board);
        Some(if self.untimed { session } else { session.with_time_limit(seconds) })
    }

    fn deal_level(&mut self, level: u32, score: u32) -> Option<BoardSession> {
        let session = self.deal(BoardSpec::campaign(level), CAMPAIGN_SECONDS)?;
        Some(session.scored(level, score))
    }
}

/// All that is kept for a student between visits.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GamutonorSave {
    /// Whether the lesson has been taken or skipped.
    #[serde(rename = "taught")]
    pub has_seen_lesson: bool,
    /// The highest level of the campaign ever passed.
    #[serde(rename = "passed")]
    highest_level: u32,
    #[serde(rename = "stopwatch")]
    pub shows_stopwatch: bool,
    #[serde(rename = "logs")]
    modes: [ModeProgress; 3],
}

/// What is kept of one mode.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct ModeProgress {
    /// The board in play, or the last one if it has ended.
    #[serde(rename = "bout")]
    session: Option<BoardSession>,
    /// The best game or, in free play, the best for each kind of board.
    records: Vec<FinishedGame>,
    /// The latest comes first.
    recent: Vec<FinishedGame>,
}

/// A game as the records and the list of recent games keep it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FinishedGame {
    pub end: SessionEnd,
    pub spec: BoardSpec,
    pub level: u32,
    pub score: u32,
    pub seconds: u64,
}

impl FinishedGame {
    /// Returns `None` while the session is still being played.
    fn of(session: &BoardSession) -> Option<Self> {
        Some(Self {
            end: session.end?,
            spec: session.board.code.spec,
            level: session.level,
            score: session.score,
            seconds: session.elapsed.as_secs(),
        })
    }

    pub fn is_won(&self) -> bool {
        matches!(self.end, SessionEnd::Won(_))
    }

    /// Whether a game of `mode` on a board of this `spec` competes with this one for a record.
    fn competes_with(&self, mode: GameMode, spec: BoardSpec) -> bool {
        mode != GameMode::FreePlay || self.spec.nearest_free_play() == spec.nearest_free_play()
    }
}

impl GamutonorSave {
    fn progress(&self, mode: GameMode) -> &ModeProgress {
        &self.modes[mode as usize]
    }

    fn progress_mut(&mut self, mode: GameMode) -> &mut ModeProgress {
        &mut self.modes[mode as usize]
    }

    pub fn session(&self, mode: GameMode) -> Option<&BoardSession> {
        self.progress(mode).session.as_ref()
    }

    pub fn session_mut(&mut self, mode: GameMode) -> Option<&mut BoardSession> {
        self.progress_mut(mode).session.as_mut()
    }

    /// The mode's last games, the latest first.
    pub fn recent_games(&self, mode: GameMode) -> &[FinishedGame] {
        &self.progress(mode).recent
    }

    /// The mode's best game. Only free play, which has a record for each kind of board, looks at `spec`.
    pub fn record(&self, mode: GameMode, spec: BoardSpec) -> Option<&FinishedGame> {
        let competing = self.progress(mode).records.iter().filter(|record| record.competes_with(mode, spec));
        competing.min_by_key(|record| record.seconds)
    }

    pub fn highest_level(&self) -> u32 {
        self.highest_level
    }

    /// The level in play, or else the one that the campaign goes on with.
    pub fn campaign_level(&self) -> u32 {
        match self.session(GameMode::Campaign) {
            None => 1,
            Some(session) if session.is_won() => session.level + 1,
            Some(session) if session.is_over() => campaign::checkpoint_of(session.level),
            Some(session) => session.level.max(1),
        }
    }

    /// Whether `level` is a checkpoint that the student has ever reached.
    pub fn can_start_at(&self, level: u32) -> bool {
        campaign::is_checkpoint(level) && level <= self.highest_level + 1
    }

    /// Starts the campaign again from a checkpoint, with no points.
    pub fn start_campaign_at(&mut self, level: u32, dealer: &mut BoardDealer) {
        if self.can_start_at(level) {
            self.progress_mut(GameMode::Campaign).session = dealer.deal_level(level, 0);
        }
    }

    pub fn is_hardcore_unlocked(&self) -> bool {
        self.highest_level >= HARDCORE_LEVEL
    }

    pub fn stars(&self) -> u8 {
        STAR_LEVELS.into_iter().filter(|level| self.highest_level >= *level).count() as u8
    }

    /// Starts the mode's next board: the campaign's next level or its last checkpoint, or else a new game.
    pub fn deal(&mut self, mode: GameMode, dealer: &mut BoardDealer) {
        let previous = self.session(mode);
        let next = match mode {
            GameMode::Campaign => match previous {
                Some(won) if won.is_won() => dealer.deal_level(won.level + 1, won.score),
                Some(given_up) => dealer.deal_level(campaign::checkpoint_of(given_up.level), 0),
                None => dealer.deal_level(1, 0),
            },
            GameMode::FreePlay => {
                let first_spec = BoardSpec::free_play(4, StripKind::AllShown);
                let spec = previous.map_or(first_spec, |session| session.board.code.spec.nearest_free_play());
                spec.deal(&mut dealer.rng).map(BoardSession::new)
            }
            GameMode::Hardcore => {
                let session = dealer.deal(BoardSpec::HARDCORE, HARDCORE_SECONDS);
                session.map(|session| session.scored(HARDCORE_LEVEL, 0))
            }
        };
        self.progress_mut(mode).session = next;
    }

    pub fn start_free_play(&mut self, board: NumberBoard) {
        self.progress_mut(GameMode::FreePlay).session = Some(BoardSession::new(board));
    }

    /// Starts free play on a board whose code was typed. It sets no record, since it may have been learnt beforehand.
    pub fn start_typed_board(&mut self, board: NumberBoard) {
        let mut session = BoardSession::new(board);
        session.assisted = true;
        self.progress_mut(GameMode::FreePlay).session = Some(session);
    }

    /// Enters the mode's session, which has just ended, in its history. Returns whether it set a record.
    pub fn finish_session(&mut self, mode: GameMode) -> bool {
        let Some(session) = self.session(mode) else { return false };
        let Some(game) = FinishedGame::of(session) else { return false };
        let old_record = self.record(mode, game.spec);
        let is_record = if mode == GameMode::FreePlay {
            game.is_won() && !session.assisted && old_record.is_none_or(|old| game.seconds < old.seconds)
        } else {
            game.score > old_record.map_or(0, |old| old.score)
        };
        if is_record {
            self.replace_record(mode, game);
        }

        let passed_level = mode == GameMode::Campaign && game.is_won();
        if passed_level {
            self.highest_level = self.highest_level.max(game.level);
        }
        // A whole campaign is one game, so it is listed only when it is lost or its last level is won.
        if !passed_level || game.level == LAST_LEVEL {
            let recent = &mut self.progress_mut(mode).recent;
            recent.insert(0, game);
            recent.truncate(MAX_RECENT_GAMES);
        }
        is_record
    }

    fn replace_record(&mut self, mode: GameMode, game: FinishedGame) {
        let records = &mut self.progress_mut(mode).records;
        records.retain(|record| !record.competes_with(mode, game.spec));
        records.push(game);
    }
}
