//! A student, as one computer knows them.

use serde::{Deserialize, Serialize};

use crate::base::Id;

/// A student. It is stored in the database and written into result files.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub id: Id,
    #[serde(rename = "nombre")]
    pub name: String,
    /// An emoji.
    #[serde(default)]
    pub avatar: String,
    /// Whether this student plays without time limits.
    #[serde(rename = "sinTiempo", default, skip_serializing_if = "std::ops::Not::not")]
    pub untimed: bool,
}

impl Profile {
    /// The most characters that a name may have.
    pub const MAX_NAME_CHARS: usize = 40;

    /// Enough for a class of forty to have one each.
    pub const AVATARS: [&str; 40] = [
        "🦊", "🐼", "🦁", "🐸", "🐯", "🐨", "🐰", "🐱", "🐶", "🐵", "🦄", "🐧", "🦉", "🦋", "🐢", "🐙", "🐬", "🦖",
        "🐝", "🐞", "🦒", "🐘", "🦓", "🦜", "🦩", "🐳", "🦔", "🦙", "🦀", "🐲", "🚀", "🤖", "⚽", "🎸", "🌈", "🌻",
        "🍓", "🍉", "🎨", "👑",
    ];

    /// A new student, with the avatar that `others` use least.
    pub fn with_least_used_avatar(others: &[Self], name: String) -> Self {
        let times_used = |avatar: &str| others.iter().filter(|other| other.avatar == avatar).count();
        let least_used = Self::AVATARS.into_iter().min_by_key(|avatar| times_used(avatar)).unwrap_or_default();
        Self { id: Id::random(), name, avatar: least_used.to_owned(), untimed: false }
    }
}
