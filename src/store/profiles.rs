//! The `profiles` table: the students who play on this computer.

use std::collections::HashSet;

use rusqlite::{Connection, OptionalExtension, Result, Row, params};

use super::columns::{id_at, to_json};
use crate::base::Id;
use crate::model::Profile;

/// Each table and column that holds a student's id. Their rounds, answers and games follow by cascade.
const STUDENT_ID_COLUMNS: [(&str, &str); 4] =
    [("profiles", "id"), ("classmates", "id"), ("aliases", "id"), ("aliases", "same_as")];

pub fn read_all(connection: &Connection) -> Result<Vec<Profile>> {
    let mut statement = connection.prepare("SELECT id, name, avatar, untimed FROM profiles")?;
    statement.query_map([], profile_from_row)?.collect()
}

pub fn find(connection: &Connection, id: &Id) -> Result<Option<Profile>> {
    let sql = "SELECT id, name, avatar, untimed FROM profiles WHERE id = ?1";
    connection.query_row(sql, [id.as_str()], profile_from_row).optional()
}

pub fn read_deleted_ids(connection: &Connection) -> Result<HashSet<Id>> {
    let mut statement = connection.prepare("SELECT id FROM deleted_students")?;
    statement.query_map([], |row| id_at(row, 0))?.collect()
}

/// Lets a deleted student's result files in again.
pub fn forget_deletion(connection: &Connection, id: &Id) -> Result<()> {
    connection.execute("DELETE FROM deleted_students WHERE id = ?1", [id.as_str()])?;
    Ok(())
}

fn profile_from_row(row: &Row<'_>) -> Result<Profile> {
    Ok(Profile { id: id_at(row, 0)?, name: row.get(1)?, avatar: row.get(2)?, untimed: row.get(3)? })
}

/// Adds the profile, or updates the one that has its id.
pub fn save(connection: &Connection, profile: &Profile) -> Result<()> {
    connection.execute(
        "INSERT INTO profiles VALUES (?1, ?2, ?3, ?4)
         ON CONFLICT (id) DO UPDATE SET name = ?2, avatar = ?3, untimed = ?4",
        params![profile.id.as_str(), profile.name, profile.avatar, profile.untimed],
    )?;
    Ok(())
}

/// Deletes everything about these students, whether they played here or came in result files. Only their ids stay.
pub fn delete_students(connection: &Connection, ids: &[Id]) -> Result<()> {
    let ids = to_json(&ids);
    let transaction = connection.unchecked_transaction()?;
    for (table, column) in STUDENT_ID_COLUMNS {
        let sql = format!("DELETE FROM {table} WHERE {column} IN (SELECT value FROM json_each(?1))");
        transaction.execute(&sql, [&ids])?;
    }
    transaction.execute("INSERT OR IGNORE INTO deleted_students SELECT value FROM json_each(?1)", [&ids])?;
    // Wordings that nobody else answered go too, because a word to trace may be the student's own name.
    transaction.execute(
        "DELETE FROM wordings WHERE id NOT IN (SELECT value ->> 0 FROM handed_rounds, json_each(answers))",
        [],
    )?;
    transaction.commit()
}
