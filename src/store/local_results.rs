//! The rounds and saved games of this computer's own students, to and from result files.

use std::sync::Arc;

use rusqlite::{Connection, Result, Row, params};

use super::columns::{id_at, verdict_at, verdict_to_text};
use super::profiles;
use crate::base::Id;
use crate::report::ResultFile;
use crate::report::results::{AnswerRecord, RoundFinish, RoundRecord, SavedGameRecord, Wording};

/// The same number as [`RoundRecord::completeness`], for a row of `rounds`.
pub const ROUND_WEIGHT_SQL: &str = "(SELECT count(*) FROM answers WHERE round = rounds.id) + (finished_at IS NOT NULL)";

/// A student's rounds with their answers, oldest first. Without `pack`, they are those of every pack.
pub fn read_rounds(connection: &Connection, profile: &Id, pack: Option<&Id>) -> Result<Vec<RoundRecord>> {
    let mut select_rounds = connection.prepare_cached(
        "SELECT id, pack, pack_title, revision, activity, activity_title, kind, practice, started_at, finished_at, score, stars,
             played_order
         FROM rounds WHERE profile = ?1 AND (?2 IS NULL OR pack = ?2) ORDER BY coalesce(played_order, started_at), id",
    )?;
    let mut select_answers = connection.prepare_cached(
        "SELECT item, prompt, expected, attempt, given, verdict, mistake, millis, answered_at
         FROM answers WHERE round = ?1 ORDER BY id",
    )?;
    let mut rounds = Vec::new();
    let mut rows = select_rounds.query(params![profile.as_str(), pack.map(Id::as_str)])?;
    while let Some(row) = rows.next()? {
        let mut round = round_from_row(row)?;
        round.answers = select_answers.query_map([round.id.as_str()], answer_from_row)?.collect::<Result<_>>()?;
        rounds.push(round);
    }
    Ok(rounds)
}

/// The round, still without its answers.
fn round_from_row(row: &Row<'_>) -> Result<RoundRecord> {
    let finished_at: Option<i64> = row.get(9)?;
    let finish = match finished_at {
        Some(at) => Some(RoundFinish { at, score: row.get(10)?, stars: row.get(11)? }),
        None => None,
    };
    Ok(RoundRecord {
        id: id_at(row, 0)?,
        pack: id_at(row, 1)?,
        pack_title: row.get(2)?,
        revision: row.get(3)?,
        activity: id_at(row, 4)?,
        activity_title: row.get(5)?,
        kind: row.get(6)?,
        practice: row.get(7)?,
        started: row.get(8)?,
        corrected_order: row.get(12)?,
        finish,
        answers: Vec::new(),
    })
}

fn answer_from_row(row: &Row<'_>) -> Result<AnswerRecord> {
    Ok(AnswerRecord {
        wording: Arc::new(Wording { id: id_at(row, 0)?, prompt: row.get(1)?, expected: row.get(2)? }),
        attempt: row.get(3)?,
        given: row.get(4)?,
        verdict: verdict_at(row, 5)?,
        mistake: row.get(6)?,
        millis: row.get(7)?,
        at: row.get(8)?,
    })
}

pub fn read_saved_games(connection: &Connection, profile: &Id) -> Result<Vec<SavedGameRecord>> {
    let mut statement = connection.prepare("SELECT pack, activity, state, saved_at FROM games WHERE profile = ?1")?;
    statement.query_map([profile.as_str()], saved_game_from_row)?.collect()
}

fn saved_game_from_row(row: &Row<'_>) -> Result<SavedGameRecord> {
    Ok(SavedGameRecord { pack: id_at(row, 0)?, activity: id_at(row, 1)?, state: row.get(2)?, at: row.get(3)? })
}

/// All that is stored of a student, as the file that would move them to another computer.
pub fn read_whole_student(connection: &Connection, student: &Id) -> Result<Option<ResultFile>> {
    let Some(profile) = profiles::find(connection, student)? else { return Ok(None) };
    let mut results = ResultFile::new(profile.clone(), read_rounds(connection, student, None)?, 0);
    results.student = profile;
    results.saved_games = Some(read_saved_games(connection, student)?);
    Ok(Some(results))
}

/// The id of each student with that of each pack that they have played.
pub fn students_with_packs(connection: &Connection) -> Result<Vec<(Id, Id)>> {
    let mut statement = connection.prepare("SELECT DISTINCT profile, pack FROM rounds")?;
    statement.query_map([], |row| Ok((id_at(row, 0)?, id_at(row, 1)?)))?.collect()
}

/// Gives a student who moves from another computer their profile and progress. What is more recent here is kept.
pub fn add_transferred_student(connection: &Connection, results: &ResultFile) -> Result<()> {
    let student = &results.student;
    if profiles::find(connection, &student.id)?.is_none() {
        profiles::save(connection, student)?;
    }
    for round in &results.rounds {
        add_round_if_newer(connection, &student.id, round)?;
    }
    for game in results.saved_games.as_deref().unwrap_or_default() {
        add_saved_game_if_newer(connection, &student.id, game)?;
    }
    Ok(())
}

fn add_round_if_newer(connection: &Connection, profile: &Id, round: &RoundRecord) -> Result<()> {
    // A round only grows, so a lighter copy of it is an earlier one.
    let delete_lighter_copy = format!("DELETE FROM rounds WHERE id = ?1 AND {ROUND_WEIGHT_SQL} < ?2");
    connection.execute(&delete_lighter_copy, params![round.id.as_str(), round.completeness() as i64])?;
    let inserted_rows = connection.execute(
        "INSERT OR IGNORE INTO rounds VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14)",
        params![
            round.id.as_str(),
            profile.as_str(),
            round.pack.as_str(),
            round.pack_title,
            round.revision,
            round.activity.as_str(),
            round.activity_title,
            round.kind,
            round.practice,
            round.started,
            round.finish.map(|finish| finish.at),
            round.finish.map(|finish| finish.score),
            round.finish.map(|finish| finish.stars),
            round.corrected_order
        ],
    )?;
    if inserted_rows > 0 {
        add_answers(connection, round)?;
    }
    Ok(())
}

fn add_answers(connection: &Connection, round: &RoundRecord) -> Result<()> {
    let mut insert = connection.prepare_cached(
        "INSERT INTO answers (round, item, attempt, prompt, given, expected, verdict, millis, answered_at, mistake)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)",
    )?;
    for answer in &round.answers {
        insert.execute(params![
            round.id.as_str(),
            answer.wording.id.as_str(),
            answer.attempt,
            answer.wording.prompt,
            answer.given,
            answer.wording.expected,
            verdict_to_text(answer.verdict),
            answer.millis,
            answer.at,
            answer.mistake
        ])?;
    }
    Ok(())
}

fn add_saved_game_if_newer(connection: &Connection, profile: &Id, game: &SavedGameRecord) -> Result<()> {
    connection.execute(
        "INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5)
         ON CONFLICT DO UPDATE SET state = ?4, saved_at = ?5 WHERE saved_at < ?5",
        params![profile.as_str(), game.pack.as_str(), game.activity.as_str(), game.state, game.at],
    )?;
    Ok(())
}
