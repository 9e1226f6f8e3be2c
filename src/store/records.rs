//! What the database holds, and the SQL that reads and writes it.

use std::collections::HashMap;

use rusqlite::{Connection, OptionalExtension, Result, params};

use crate::activities::Activity;
use crate::base::{Id, Lang};
use crate::model::{Attempt, AttemptKey, Face, Profile, Verdict};
use crate::pack::Pack;
use crate::print::Paper;
use crate::rules::History;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub lang: Lang,
    pub muted: bool,
    pub reduced_motion: bool,
    pub paper: Paper,
}

/// How one student stands in one activity.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standing {
    /// The best of any finished round that was not practice.
    pub stars: Option<u8>,
    pub history: History,
    /// The state of a long game.
    pub saved: Option<String>,
}

/// One student's standings, by pack id and activity id.
pub type Standings = HashMap<(Id, Id), Standing>;

pub struct RoundStart {
    id: Id,
    profile: Id,
    pack: Id,
    pack_title: String,
    revision: i32,
    activity: Id,
    activity_title: String,
    kind: String,
    practice: bool,
}

/// An attempt in words, since its pictures may leave with their pack.
pub struct Answer {
    round: Id,
    item: Id,
    prompt: String,
    given: String,
    expected: String,
    mistake: Option<&'static str>,
    verdict: Verdict,
    millis: i64,
}

pub enum Write {
    Setting(&'static str, &'static str),
    /// Empty for none.
    ResultsFolder(String),
    Profile(Profile),
    DeleteProfile(Id),
    Start(RoundStart),
    Answer(Answer),
    Finish {
        round: Id,
        score: u32,
        stars: u8,
    },
    Game {
        profile: Id,
        pack: Id,
        activity: Id,
        state: String,
    },
}

const VERDICTS: [(Verdict, &str); 3] = [(Verdict::Right, "right"), (Verdict::Wrong, "wrong"), (Verdict::Seen, "seen")];

impl Settings {
    pub(super) fn entries(self) -> [(&'static str, &'static str); 4] {
        let flag = |on| if on { "1" } else { "0" };
        [
            ("language", self.lang.code()),
            ("muted", flag(self.muted)),
            ("reduced_motion", flag(self.reduced_motion)),
            ("letter", flag(self.paper == Paper::Letter)),
        ]
    }
}

impl Write {
    pub fn start(round: &Id, profile: &Id, pack: &Pack, activity: &Activity, practice: bool) -> Self {
        Self::Start(RoundStart {
            id: round.clone(),
            profile: profile.clone(),
            pack: pack.id.clone(),
            pack_title: pack.title.clone(),
            revision: pack.revision,
            activity: activity.id.clone(),
            activity_title: activity.shown_title(),
            kind: activity.kind.clone(),
            practice,
        })
    }

    pub fn answer(round: &Id, attempt: &Attempt) -> Self {
        let words = |faces: &[Face]| faces.iter().map(Face::words).collect::<Vec<_>>().join("\n");
        Self::Answer(Answer {
            round: round.clone(),
            item: attempt.key().to_stored(),
            prompt: attempt.prompt.words(),
            given: words(&attempt.given),
            expected: words(&attempt.expected),
            mistake: attempt.mistake,
            verdict: attempt.verdict,
            millis: attempt.took.as_millis() as i64,
        })
    }

    /// `now` is when it happened. Rounds of a profile that another window deleted are dropped.
    pub(super) fn apply(&self, connection: &Connection, now: i64) -> Result<usize> {
        match self {
            Self::Setting(key, value) => {
                connection.execute("INSERT OR REPLACE INTO settings VALUES (?1, ?2)", [key, value])
            }
            Self::Profile(profile) => connection.execute(
                "INSERT INTO profiles VALUES (?1, ?2, ?3, ?4)
                 ON CONFLICT (id) DO UPDATE SET name = ?2, avatar = ?3, untimed = ?4",
                params![profile.id.as_str(), profile.name, profile.avatar, profile.untimed],
            ),
            Self::DeleteProfile(id) => super::class::erase(connection, std::slice::from_ref(id)).map(|()| 1),
            Self::ResultsFolder(folder) => {
                connection.execute("DELETE FROM deliveries", [])?;
                connection.execute("INSERT OR REPLACE INTO settings VALUES ('results_folder', ?1)", [folder])
            }
            Self::Start(round) => connection.execute(
                "INSERT INTO rounds
                     (id, profile, pack, pack_title, revision, activity, activity_title, kind, practice, started_at)
                 SELECT ?1, id, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10 FROM profiles WHERE id = ?2",
                params![
                    round.id.as_str(),
                    round.profile.as_str(),
                    round.pack.as_str(),
                    round.pack_title,
                    round.revision,
                    round.activity.as_str(),
                    round.activity_title,
                    round.kind,
                    round.practice,
                    now
                ],
            ),
            Self::Answer(answer) => connection.execute(
                "INSERT INTO answers
                     (round, item, attempt, prompt, given, expected, verdict, millis, answered_at, mistake)
                 SELECT id, ?2, (SELECT count(*) + 1 FROM answers WHERE round = ?1 AND item = ?2),
                     ?3, ?4, ?5, ?6, ?7, ?8, ?9
                 FROM rounds WHERE id = ?1",
                params![
                    answer.round.as_str(),
                    answer.item.as_str(),
                    answer.prompt,
                    answer.given,
                    answer.expected,
                    word_of(answer.verdict),
                    answer.millis,
                    now,
                    answer.mistake
                ],
            ),
            Self::Game { profile, pack, activity, state } => connection.execute(
                "INSERT OR REPLACE INTO games SELECT id, ?2, ?3, ?4, ?5 FROM profiles WHERE id = ?1",
                params![profile.as_str(), pack.as_str(), activity.as_str(), state, now],
            ),
            Self::Finish { round, score, stars } => connection.execute(
                "UPDATE rounds SET finished_at = ?2, score = ?3, stars = ?4 WHERE id = ?1",
                params![round.as_str(), now, score, stars],
            ),
        }
    }
}

pub(super) fn settings(connection: &Connection) -> Result<Settings> {
    let mut statement = connection.prepare("SELECT value FROM settings WHERE key = ?1")?;
    let mut value = |key: &str| {
        Ok::<String, rusqlite::Error>(statement.query_row([key], |row| row.get(0)).optional()?.unwrap_or_default())
    };
    let language = value("language")?;
    Ok(Settings {
        lang: Lang::ALL.into_iter().find(|lang| lang.code() == language).unwrap_or_default(),
        muted: value("muted")? == "1",
        reduced_motion: value("reduced_motion")? == "1",
        paper: if value("letter")? == "1" { Paper::Letter } else { Paper::A4 },
    })
}

pub(super) fn profiles(connection: &Connection) -> Result<Vec<Profile>> {
    let mut statement = connection.prepare("SELECT id, name, avatar, untimed FROM profiles")?;
    let rows = statement.query_map([], |row| {
        Ok(Profile { id: id_at(row, 0)?, name: row.get(1)?, avatar: row.get(2)?, untimed: row.get(3)? })
    })?;
    rows.collect()
}

pub(super) fn progress(connection: &Connection, profile: &Id) -> Result<Standings> {
    let mut standings = Standings::new();
    let mut best = connection.prepare(
        "SELECT pack, activity, max(stars) FROM rounds
         WHERE profile = ?1 AND finished_at IS NOT NULL AND NOT practice GROUP BY pack, activity",
    )?;
    let mut rows = best.query([profile.as_str()])?;
    while let Some(row) = rows.next()? {
        let standing = Standing { stars: row.get(2)?, ..Standing::default() };
        standings.insert((id_at(row, 0)?, id_at(row, 1)?), standing);
    }
    let mut answers = connection.prepare(
        "SELECT pack, activity, item, verdict FROM rounds JOIN answers ON answers.round = rounds.id
         WHERE profile = ?1 AND attempt = 1 ORDER BY answers.id",
    )?;
    let mut rows = answers.query([profile.as_str()])?;
    while let Some(row) = rows.next()? {
        let verdict = verdict_at(row, 3)?;
        standings
            .entry((id_at(row, 0)?, id_at(row, 1)?))
            .or_default()
            .history
            .record(AttemptKey::from_stored(&id_at(row, 2)?), verdict);
    }
    let mut games = connection.prepare("SELECT pack, activity, state FROM games WHERE profile = ?1")?;
    let mut rows = games.query([profile.as_str()])?;
    while let Some(row) = rows.next()? {
        standings.entry((id_at(row, 0)?, id_at(row, 1)?)).or_default().saved = row.get(2)?;
    }
    Ok(standings)
}

pub(super) fn results_folder(connection: &Connection) -> Result<Option<std::path::PathBuf>> {
    let sql = "SELECT value FROM settings WHERE key = 'results_folder' AND value != ''";
    connection.query_row(sql, [], |row| row.get::<_, String>(0).map(Into::into)).optional()
}

pub(super) fn word_of(verdict: Verdict) -> Option<&'static str> {
    VERDICTS.iter().find(|(own, _)| *own == verdict).map(|(_, word)| *word)
}

pub(super) fn verdict_at(row: &rusqlite::Row<'_>, column: usize) -> Result<Verdict> {
    let stored: String = row.get(column)?;
    Ok(VERDICTS.iter().find(|(_, word)| *word == stored).map_or(Verdict::Seen, |(verdict, _)| *verdict))
}

pub(super) fn id_at(row: &rusqlite::Row<'_>, column: usize) -> Result<Id> {
    Ok(row.get::<_, String>(column)?.as_str().into())
}
