//! A student's three modes: the board in play in each, its record and its recent games.
//! Stored games must stay readable: add, never rename.

use serde::{Deserialize, Serialize};

use super::board::{LAST_LEVEL, Spec};
use super::table::Table;
use super::{Bout, End};
use crate::base::SeededRng;

const LEVEL_SECONDS: i32 = 60;
const HARDCORE_SECONDS: i32 = 300;
/// The level that opens hardcore, and that its board is worth.
pub const HARDCORE_LEVEL: u32 = 10;
const RECENT: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Campaign,
    Free,
    Hardcore,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    /// Whether the lesson has been taken or skipped.
    pub taught: bool,
    /// The highest level of the campaign ever passed.
    pub passed: u32,
    pub stopwatch: bool,
    logs: [Log; 3],
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Log {
    pub bout: Option<Bout>,
    /// One or, in free play, one for each size and puzzle mode.
    records: Vec<Entry>,
    /// The latest first.
    pub recent: Vec<Entry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub end: End,
    pub spec: Spec,
    pub level: u32,
    pub score: u32,
    pub seconds: u64,
}

impl Save {
    pub fn log(&self, mode: Mode) -> &Log {
        &self.logs[mode as usize]
    }

    pub fn bout(&mut self, mode: Mode) -> &mut Option<Bout> {
        &mut self.logs[mode as usize].bout
    }

    pub fn has_hardcore(&self) -> bool {
        self.passed >= HARDCORE_LEVEL
    }

    /// In free play, the best time on boards like `spec`.
    pub fn record(&self, mode: Mode, spec: Option<Spec>) -> Option<&Entry> {
        self.log(mode).records.iter().find(|record| mode != Mode::Free || Some(record.spec) == spec)
    }

    /// The mode's next board: the campaign's next level after a win, and otherwise a new game.
    pub fn deal(&mut self, mode: Mode, untimed: bool, rng: &mut SeededRng) {
        let last = self.log(mode).bout.as_ref();
        let won = last.filter(|bout| matches!(bout.end, Some(End::Won(_))));
        let (spec, level, score, seconds) = match mode {
            Mode::Campaign => {
                let (level, score) = won.map_or((1, 0), |bout| (bout.level + 1, bout.score));
                (Spec::campaign(level), level, score, LEVEL_SECONDS)
            }
            Mode::Free => (last.map_or(Spec::free(4, false), |bout| bout.table.code.spec), 0, 0, 0),
            Mode::Hardcore => (Spec::HARDCORE, HARDCORE_LEVEL, 0, HARDCORE_SECONDS),
        };
        *self.bout(mode) =
            spec.deal(rng).map(|table| Bout::new(table, level, score, if untimed { 0 } else { seconds }));
    }

    pub fn play_freely(&mut self, table: Table, from_code: bool) {
        *self.bout(Mode::Free) = Some(Bout { assisted: from_code, ..Bout::new(table, 0, 0, 0) });
    }

    /// Enters the mode's bout, which has just ended, in the records. Returns whether it set one.
    pub fn close(&mut self, mode: Mode) -> bool {
        let log = &mut self.logs[mode as usize];
        let Some((bout, end)) = log.bout.as_ref().and_then(|bout| Some((bout, bout.end?))) else { return false };
        let entry = Entry {
            end,
            spec: bout.table.code.spec,
            level: bout.level,
            score: bout.score,
            seconds: bout.elapsed.as_secs(),
        };
        let won = matches!(end, End::Won(_));
        if mode == Mode::Campaign && won {
            self.passed = self.passed.max(entry.level);
        }
        if mode != Mode::Campaign || !won || entry.level == LAST_LEVEL {
            log.recent.insert(0, entry);
            log.recent.truncate(RECENT);
        }
        let old = log.records.iter().position(|record| mode != Mode::Free || record.spec == entry.spec);
        let is_record = match (mode, old.map(|old| log.records[old])) {
            (Mode::Free, old) => won && !bout.assisted && old.is_none_or(|old| entry.seconds < old.seconds),
            (_, old) => entry.score > old.map_or(0, |old| old.score),
        };
        if is_record {
            old.map(|old| log.records.swap_remove(old));
            log.records.push(entry);
        }
        is_record
    }

    /// For the campaign: one for a level, two for opening hardcore, and three for the last level.
    pub fn stars(&self) -> u8 {
        [1, HARDCORE_LEVEL, LAST_LEVEL].into_iter().filter(|level| self.passed >= *level).count() as u8
    }
}
