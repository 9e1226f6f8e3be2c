//! A student, as one computer knows them.

use serde::{Deserialize, Serialize};

use crate::base::Id;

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
    pub const LONGEST_NAME: usize = 40;

    /// Enough for a class of forty to have one each.
    pub const AVATARS: [&str; 40] = [
        "🦊", "🐼", "🦁", "🐸", "🐯", "🐨", "🐰", "🐱", "🐶", "🐵", "🦄", "🐧", "🦉", "🦋", "🐢", "🐙", "🐬", "🦖",
        "🐝", "🐞", "🦒", "🐘", "🦓", "🦜", "🦩", "🐳", "🦔", "🦙", "🦀", "🐲", "🚀", "🤖", "⚽", "🎸", "🌈", "🌻",
        "🍓", "🍉", "🎨", "👑",
    ];

    /// A new student, with the avatar that `others` use least.
    pub fn among(others: &[Self], name: String) -> Self {
        let uses = |avatar: &&str| others.iter().filter(|other| other.avatar == *avatar).count();
        let avatar = Self::AVATARS.into_iter().min_by_key(uses).unwrap_or_default().to_owned();
        Self { id: Id::random(), name, avatar, untimed: false }
    }
}
