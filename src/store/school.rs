//! What a teacher sets for the whole school: its heading, its marks, its groups and the packs on show.

use std::collections::BTreeSet;

use rusqlite::{Connection, Result};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::base::{Id, text};
use crate::report::marking::Marking;

pub const MAX_HEADING_CHARS: usize = 150;
pub const MAX_GROUP_NAME_CHARS: usize = 24;
/// Each field is a row of the `settings` table, under its name after this, as JSON.
const KEY_PREFIX: &str = "school.";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct School {
    /// What heads printed sheets and reports.
    pub heading: String,
    pub marking: Marking,
    /// The ids of the packs that the library leaves out.
    pub hidden_packs: BTreeSet<Id>,
    /// In order of name.
    pub groups: Vec<Group>,
}

/// Some of the students, such as a class. A student may be in several.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Group {
    pub name: String,
    /// The ids of their profiles.
    pub members: BTreeSet<Id>,
}

impl School {
    /// The group with this name, whatever its case and accents. It is added if there is none.
    pub fn group_mut(&mut self, name: &str) -> &mut Group {
        let key = text::natural_sort_key(name);
        let index = self.groups.partition_point(|group| text::natural_sort_key(&group.name) < key);
        if self.groups.get(index).is_none_or(|group| text::natural_sort_key(&group.name) != key) {
            self.groups.insert(index, Group { name: name.trim().to_owned(), members: BTreeSet::new() });
        }
        &mut self.groups[index]
    }

    /// Takes in another computer's, without undoing what has been set here.
    pub fn merge(&mut self, other: Self) {
        if self.heading.is_empty() {
            self.heading = other.heading;
        }
        if self.marking == Marking::default() {
            self.marking = other.marking;
        }
        self.hidden_packs.extend(other.hidden_packs);
        for group in other.groups {
            self.group_mut(&group.name).members.extend(group.members);
        }
    }

    fn fields(&self) -> Map<String, Value> {
        match serde_json::to_value(self) {
            Ok(Value::Object(fields)) => fields,
            _ => Map::new(),
        }
    }
}

/// A field that cannot be read has its default, and does not take the others with it.
pub(super) fn read(connection: &Connection) -> Result<School> {
    let mut statement = connection.prepare_cached("SELECT key, value FROM settings")?;
    let mut fields = Map::new();
    for row in statement.query_map([], |row| Ok((row.get::<_, String>(0)?, row.get::<_, String>(1)?)))? {
        let (key, json) = row?;
        let Some((name, value)) = key.strip_prefix(KEY_PREFIX).zip(serde_json::from_str::<Value>(&json).ok()) else {
            continue;
        };
        let field = Map::from_iter([(name.to_owned(), value)]);
        if School::deserialize(&field).is_ok() {
            fields.extend(field);
        }
    }
    Ok(School::deserialize(&fields).unwrap_or_default())
}

/// Writes only the fields that differ, so that what another window has changed in the others is not undone.
pub(super) fn write_changes(connection: &Connection, before: &School, after: &School) -> Result<()> {
    let old_fields = before.fields();
    for (name, value) in after.fields() {
        if old_fields.get(&name) != Some(&value) {
            connection.execute(
                "INSERT OR REPLACE INTO settings VALUES (?1, ?2)",
                [&format!("{KEY_PREFIX}{name}"), &value.to_string()],
            )?;
        }
    }
    Ok(())
}
