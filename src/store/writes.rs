//! The changes that the window queues for the database, and the SQL that applies them.

use std::path::PathBuf;
use std::slice;

use rusqlite::{Connection, Result, params};

use super::columns::verdict_to_text;
use super::settings::SettingRow;
use super::{profiles, settings};
use crate::activities::Activity;
use crate::base::Id;
use crate::model::{Attempt, Face, Profile, Verdict};
use crate::pack::Pack;

/// One change to the database. It is plain data, so that it can be tried again after a failure.
pub enum DatabaseWrite {
    Setting(SettingRow),
    ResultsFolder(Option<PathBuf>),
    SaveProfile(Profile),
    DeleteProfile(Id),
    StartRound(StartedRound),
    Answer(RecordedAnswer),
    FinishRound { round: Id, score: u32, stars: u8 },
    SaveGame { profile: Id, pack: Id, activity: Id, state: String },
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
            given: one_face_per_line(&attempt.given),
            expected: one_face_per_line(&attempt.expected),
            mistake: attempt.mistake,
            verdict: attempt.verdict,
            millis: attempt.duration.as_millis() as i64,
        })
    }

    /// Makes the change. What is played under a profile that another window has deleted is left out, without an error.
    pub(super) fn apply(&self, connection: &Connection, happened_at: i64) -> Result<()> {
        match self {
            Self::Setting(setting) => settings::write(connection, *setting),
            Self::ResultsFolder(folder) => settings::write_results_folder(connection, folder.as_deref()),
            Self::SaveProfile(profile) => profiles::save(connection, profile),
            Self::DeleteProfile(id) => profiles::delete_students(connection, slice::from_ref(id)),
            Self::StartRound(round) => round.insert(connection, happened_at),
            Self::Answer(answer) => answer.insert(connection, happened_at),
            Self::FinishRound { round, score, stars } => {
                connection.execute(
                    "UPDATE rounds SET finished_at = ?2, score = ?3, stars = ?4 WHERE id = ?1",
                    params![round.as_str(), happened_at, score, stars],
                )?;
                Ok(())
            }
            Self::SaveGame { profile, pack, activity, state } => {
                connection.execute(
                    "INSERT OR REPLACE INTO games SELECT id, ?2, ?3, ?4, ?5 FROM profiles WHERE id = ?1",
                    params![profile.as_str(), pack.as_str(), activity.as_str(), state, happened_at],
                )?;
                Ok(())
            }
        }
    }
}

impl StartedRound {
    fn insert(&self, connection: &Connection, started_at: i64) -> Result<()> {
        connection.execute(
            "INSERT INTO rounds
                 (id, profile, pack, pack_title, revision, activity, activity_title, kind, practice, started_at)
             SELECT ?1, id, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10 FROM profiles WHERE id = ?2",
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

fn one_face_per_line(faces: &[Face]) -> String {
    let lines: Vec<_> = faces.iter().map(Face::words).collect();
    lines.join("\n")
}
