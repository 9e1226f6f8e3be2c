//! This computer's own students, to and from result files.

use std::sync::Arc;

use rusqlite::{Connection, Result, params};

use super::records::{self, Write, id_at, verdict_at, word_of};
use crate::base::Id;
use crate::report::Results;
use crate::report::results::{Answer, Finish, Game, Round, Wording};

/// A round's weight, in SQL.
pub const WEIGHT: &str = "(SELECT count(*) FROM answers WHERE round = rounds.id) + (finished_at IS NOT NULL)";

/// In one pack, or in all.
pub fn rounds(connection: &Connection, profile: &Id, pack: Option<&Id>) -> Result<Vec<Round>> {
    let mut rounds = connection.prepare_cached(
        "SELECT id, pack, pack_title, revision, activity, activity_title, kind, practice, started_at, finished_at, score, stars
         FROM rounds WHERE profile = ?1 AND (?2 IS NULL OR pack = ?2) ORDER BY started_at, id",
    )?;
    let mut answers = connection.prepare_cached(
        "SELECT item, prompt, expected, attempt, given, verdict, mistake, millis, answered_at
         FROM answers WHERE round = ?1 ORDER BY id",
    )?;
    let answer = |row: &rusqlite::Row<'_>| {
        Ok(Answer {
            wording: Arc::new(Wording { id: id_at(row, 0)?, prompt: row.get(1)?, expected: row.get(2)? }),
            attempt: row.get(3)?,
            given: row.get(4)?,
            verdict: verdict_at(row, 5)?,
            mistake: row.get(6)?,
            millis: row.get(7)?,
            at: row.get(8)?,
        })
    };
    let round = |row: &rusqlite::Row<'_>| {
        let id = id_at(row, 0)?;
        let finish = |at| Ok::<_, rusqlite::Error>(Finish { at, score: row.get(10)?, stars: row.get(11)? });
        Ok(Round {
            answers: answers.query_map([id.as_str()], answer)?.collect::<Result<_>>()?,
            id,
            pack: id_at(row, 1)?,
            pack_title: row.get(2)?,
            revision: row.get(3)?,
            activity: id_at(row, 4)?,
            activity_title: row.get(5)?,
            kind: row.get(6)?,
            practice: row.get(7)?,
            started: row.get(8)?,
            finish: row.get::<_, Option<i64>>(9)?.map(finish).transpose()?,
        })
    };
    rounds.query_map(params![profile.as_str(), pack.map(Id::as_str)], round)?.collect()
}

pub fn games(connection: &Connection, profile: &Id) -> Result<Vec<Game>> {
    let mut statement = connection.prepare("SELECT pack, activity, state, saved_at FROM games WHERE profile = ?1")?;
    let game = |row: &rusqlite::Row<'_>| {
        Ok(Game { pack: id_at(row, 0)?, activity: id_at(row, 1)?, state: row.get(2)?, at: row.get(3)? })
    };
    statement.query_map([profile.as_str()], game)?.collect()
}

/// Gives a student who comes from another computer their profile and progress. What is later here stays.
pub fn adopt(connection: &Connection, results: &Results) -> Result<()> {
    let profile = results.student.id.as_str();
    if records::profiles(connection)?.iter().all(|known| known.id != results.student.id) {
        Write::Profile(results.student.clone()).apply(connection, 0)?;
    }
    for round in &results.rounds {
        let (id, finish) = (round.id.as_str(), round.finish);
        connection.execute(
            &format!("DELETE FROM rounds WHERE id = ?1 AND {WEIGHT} < ?2"),
            params![id, round.weight() as i64],
        )?;
        let is_new = connection.execute(
            "INSERT OR IGNORE INTO rounds VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13)",
            params![
                id,
                profile,
                round.pack.as_str(),
                round.pack_title,
                round.revision,
                round.activity.as_str(),
                round.activity_title,
                round.kind,
                round.practice,
                round.started,
                finish.map(|finish| finish.at),
                finish.map(|finish| finish.score),
                finish.map(|finish| finish.stars)
            ],
        )? > 0;
        let mut insert = connection.prepare_cached(
            "INSERT INTO answers (round, item, attempt, prompt, given, expected, verdict, millis, answered_at, mistake)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)",
        )?;
        for Answer { wording, attempt, given, verdict, mistake, millis, at } in round.answers.iter().filter(|_| is_new)
        {
            let Wording { id: item, prompt, expected } = &**wording;
            insert.execute(params![
                id,
                item.as_str(),
                attempt,
                prompt,
                given,
                expected,
                word_of(*verdict),
                millis,
                at,
                mistake
            ])?;
        }
    }
    for game in results.games.iter().flatten() {
        connection.execute(
            "INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5)
             ON CONFLICT DO UPDATE SET state = ?4, saved_at = ?5 WHERE saved_at < ?5",
            params![profile, game.pack.as_str(), game.activity.as_str(), game.state, game.at],
        )?;
    }
    Ok(())
}
