//! Reads a student's standings from the database.

use rusqlite::{Connection, Result, Row};

use super::columns::{id_at, verdict_at};
use crate::base::Id;
pub use crate::classwork::standings::{ActivityKey, Standing, Standings};
use crate::model::AttemptKey;

pub(super) fn read(connection: &Connection, profile: &Id) -> Result<Standings> {
    let mut standings = Standings::new();
    read_best_stars(connection, profile, &mut standings)?;
    read_first_attempts(connection, profile, &mut standings)?;
    read_saved_games(connection, profile, &mut standings)?;
    Ok(standings)
}

fn read_best_stars(connection: &Connection, profile: &Id, standings: &mut Standings) -> Result<()> {
    let mut statement = connection.prepare(
        "SELECT pack, activity, max(stars) FROM rounds
         WHERE profile = ?1 AND finished_at IS NOT NULL AND NOT practice GROUP BY pack, activity",
    )?;
    let mut rows = statement.query([profile.as_str()])?;
    while let Some(row) = rows.next()? {
        standing_for_row(standings, row)?.stars = row.get(2)?;
    }
    Ok(())
}

/// They are read from the oldest on, so the history ends up with the latest round's verdicts.
fn read_first_attempts(connection: &Connection, profile: &Id, standings: &mut Standings) -> Result<()> {
    let mut statement = connection.prepare(
        "SELECT pack, activity, item, verdict, answered_at, practice FROM rounds JOIN answers ON answers.round = rounds.id
         WHERE profile = ?1 AND attempt = 1 ORDER BY answers.id",
    )?;
    let mut rows = statement.query([profile.as_str()])?;
    while let Some(row) = rows.next()? {
        let key = AttemptKey::from_stored(&id_at(row, 2)?);
        let verdict = verdict_at(row, 3)?;
        standing_for_row(standings, row)?.record(key, verdict, row.get(4)?, row.get(5)?);
    }
    Ok(())
}

fn read_saved_games(connection: &Connection, profile: &Id, standings: &mut Standings) -> Result<()> {
    let mut statement = connection.prepare("SELECT pack, activity, state FROM games WHERE profile = ?1")?;
    let mut rows = statement.query([profile.as_str()])?;
    while let Some(row) = rows.next()? {
        standing_for_row(standings, row)?.saved_game = row.get(2)?;
    }
    Ok(())
}

/// The standing in the activity that the row's first two columns name. It is added if it is missing.
fn standing_for_row<'a>(standings: &'a mut Standings, row: &Row<'_>) -> Result<&'a mut Standing> {
    let key = ActivityKey { pack: id_at(row, 0)?, activity: id_at(row, 1)? };
    Ok(standings.entry(key).or_default())
}
