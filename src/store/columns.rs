//! How ids, verdicts and lists are written to the database's columns and read back.

use rusqlite::{Result, Row};
use serde::Serialize;

use crate::base::Id;
use crate::model::Verdict;

pub fn id_at(row: &Row<'_>, column: usize) -> Result<Id> {
    let stored: String = row.get(column)?;
    Ok(Id::from(stored.as_str()))
}

pub fn verdict_to_text(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Right => "right",
        Verdict::Wrong => "wrong",
        Verdict::Seen => "seen",
    }
}

pub fn verdict_at(row: &Row<'_>, column: usize) -> Result<Verdict> {
    let stored: String = row.get(column)?;
    Ok(match stored.as_str() {
        "right" => Verdict::Right,
        "wrong" => Verdict::Wrong,
        _ => Verdict::Seen,
    })
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("its keys are strings")
}
