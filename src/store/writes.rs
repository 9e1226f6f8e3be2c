//! The changes that the window queues for the database, and the SQL that applies them.

use std::path::PathBuf;
use std::slice;

use rusqlite::{Connection, OptionalExtension, Result, Transaction, TransactionBehavior, params};

use super::columns::verdict_to_text;
use super::school::{self, School};
use super::settings::SettingRow;
use super::{profiles, settings};
use crate::activities::Activity;
use crate::base::Id;
pub use crate::classwork::session::GameSave;
use crate::model::{Attempt, Face, Profile, Verdict};
use crate::pack::Pack;

/// One change to the database. It is plain data, so that it can be tried again after a failure.
pub enum DatabaseWrite {
    Setting(SettingRow),
    ResultsFolder(Option<PathBuf>),
    School { before: Box<School>, after: Box<School> },
    SaveProfile(Profile),
    DeleteProfile(Id),
    StartRound(StartedRound),
    Answer(RecordedAnswer),
    FinishRound { round: Id, score: u32, stars: u8 },
    SaveGame(GameSave),
}

/// Whether a write that did not fail took effect.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WriteOutcome {
    Done,
    /// It was a saved game, and another window has stored a later one.
    Superseded,
}

/// A new round. It copies the titles, so that results still read after their pack is changed or removed.
pub struct StartedRound {
    id: Id,
    profile: Id,
    pack: Id,
    pack_title: String,
    revision: i32,
    activity: Id,
    activity_title: String,
    kind: String,
    is_practice: bool,
}

/// An attempt put into words, because its pictures go when their pack is removed.
pub struct RecordedAnswer {
    round: Id,
    item: Id,
    prompt: String,
    given: String,
    expected: String,
    mistake: Option<&'static str>,
    verdict: Verdict,
    millis: i64,
}

impl DatabaseWrite {
    pub fn start_round(round: &Id, profile: &Id, pack: &Pack, activity: &Activity, is_practice: bool) -> Self {
        Self::StartRound(StartedRound {
            id: round.clone(),
            profile: profile.clone(),
            pack: pack.id.clone(),
            pack_title: pack.title.clone(),
            revision: pack.revision,
            activity: activity.id.clone(),
            activity_title: activity.shown_title(),
            kind: activity.kind.clone(),
            is_practice,
        })
    }

    pub fn answer(round: &Id, attempt: &Attempt) -> Self {
        Self::Answer(RecordedAnswer {
            round: round.clone(),
            item: attempt.key().to_stored(),
            prompt: attempt.prompt.words(),
            given: Face::one_per_line(&attempt.given),
            expected: Face::one_per_line(&attempt.expected),
            mistake: attempt.mistake,
            verdict: attempt.verdict,
            millis: attempt.duration.as_millis() as i64,
        })
    }

    /// Whether it records something that a student has done.
    pub(super) fn is_progress(&self) -> bool {
        matches!(self, Self::StartRound(_) | Self::Answer(_) | Self::FinishRound { .. } | Self::SaveGame(_))
    }

    pub(super) fn is_about_students(&self) -> bool {
        self.is_progress() || matches!(self, Self::SaveProfile(_) | Self::DeleteProfile(_))
    }

    /// Makes the change. What is played under a profile that another window has deleted is left out, without an error.
    pub(super) fn apply(&self, connection: &Connection, happened_at: i64) -> Result<WriteOutcome> {
        match self {
            Self::Setting(setting) => settings::write(connection, *setting)?,
            Self::ResultsFolder(folder) => settings::write_results_folder(connection, folder.as_deref())?,
            Self::School { before, after } => school::write_changes(connection, before, after)?,
            Self::SaveProfile(profile) => profiles::save(connection, profile)?,
            Self::DeleteProfile(id) => profiles::delete_students(connection, slice::from_ref(id))?,
            Self::StartRound(round) => round.insert(connection, happened_at)?,
            Self::Answer(answer) => answer.insert(connection, happened_at)?,
            Self::FinishRound { round, score, stars } => {
                connection.execute(
                    "UPDATE rounds SET finished_at = ?2, score = ?3, stars = ?4 WHERE id = ?1",
                    params![round.as_str(), happened_at, score, stars],
                )?;
            }
            Self::SaveGame(save) => return save.store(connection, happened_at),
        }
        Ok(WriteOutcome::Done)
    }
}

impl GameSave {
    /// The time of a save never goes back, whatever the clock does, since it decides which of two copies is kept.
    fn store(&self, connection: &Connection, saved_at: i64) -> Result<WriteOutcome> {
        let key = [self.profile.as_str(), self.pack.as_str(), self.activity.as_str()];
        let transaction = Transaction::new_unchecked(connection, TransactionBehavior::Immediate)?;
        let select = "SELECT state FROM games WHERE profile = ?1 AND pack = ?2 AND activity = ?3";
        let stored: Option<String> = transaction.query_row(select, key, |row| row.get(0)).optional()?;
        if stored.is_some() && stored != self.replaces && stored.as_ref() != Some(&self.state) {
            return Ok(WriteOutcome::Superseded);
        }
        if self.is_replaced_unreadable {
            let keep =
                "INSERT INTO unreadable_games SELECT * FROM games WHERE profile = ?1 AND pack = ?2 AND activity = ?3";
            transaction.execute(keep, key)?;
        }
        transaction.execute(
            "INSERT INTO games SELECT id, ?2, ?3, ?4, ?5 FROM profiles WHERE id = ?1
             ON CONFLICT DO UPDATE SET state = ?4, saved_at = max(?5, saved_at + 1)",
            params![key[0], key[1], key[2], self.state, saved_at],
        )?;
        transaction.commit()?;
        Ok(WriteOutcome::Done)
    }
}

impl StartedRound {
    /// A round whose start is not after the previous one's is given a place after it all the same.
    fn insert(&self, connection: &Connection, started_at: i64) -> Result<()> {
        connection.execute(
            "INSERT OR IGNORE INTO rounds
                 (id, profile, pack, pack_title, revision, activity, activity_title, kind, practice, started_at, played_order)
             SELECT ?1, id, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, (
                 SELECT max(coalesce(played_order, started_at)) + 1 FROM rounds
                 WHERE profile = ?2 AND pack = ?3 AND coalesce(played_order, started_at) >= ?10
             )
             FROM profiles WHERE id = ?2",
            params![
                self.id.as_str(),
                self.profile.as_str(),
                self.pack.as_str(),
                self.pack_title,
                self.revision,
                self.activity.as_str(),
                self.activity_title,
                self.kind,
                self.is_practice,
                started_at
            ],
        )?;
        Ok(())
    }
}

impl RecordedAnswer {
    /// The attempt's number is one more than the answers that its item already has in this round.
    fn insert(&self, connection: &Connection, answered_at: i64) -> Result<()> {
        connection.execute(
            "INSERT INTO answers
                 (round, item, attempt, prompt, given, expected, verdict, millis, answered_at, mistake)
             SELECT id, ?2, (SELECT count(*) + 1 FROM answers WHERE round = ?1 AND item = ?2),
                 ?3, ?4, ?5, ?6, ?7, ?8, ?9
             FROM rounds WHERE id = ?1",
            params![
                self.round.as_str(),
                self.item.as_str(),
                self.prompt,
                self.given,
                self.expected,
                verdict_to_text(self.verdict),
                self.millis,
                answered_at,
                self.mistake
            ],
        )?;
        Ok(())
    }
}
