//! How content points at its pictures, sounds and videos.

use std::sync::Arc;

use crate::base::text;

/// A file's name inside a pack. The pack's [`PackFiles`](crate::media::PackFiles) has its bytes.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct MediaRef(Arc<str>);

/// What a field uses a file as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MediaKind {
    Picture,
    Sound,
    Video,
    Subtitles,
}

/// A picture as an item uses it. Two items may describe one file differently.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub file: MediaRef,
    /// What a screen reader says in its place.
    pub description: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sound(pub MediaRef);

/// A video file in the pack, or the web address of one.
#[derive(Clone, Debug, PartialEq)]
pub struct Video(pub MediaRef);

#[derive(Clone, Debug, PartialEq)]
pub struct Subtitles(pub MediaRef);

impl MediaRef {
    /// The name under which a pack stores the content with this hash.
    pub fn hashed(hash: &str, extension: &str) -> Self {
        Self::from(format!("media/{hash}.{extension}").as_str())
    }

    /// Whether this is a web address rather than the name of a file.
    pub fn is_on_the_web(&self) -> bool {
        text::is_web_address(&self.0)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<&str> for MediaRef {
    fn from(name: &str) -> Self {
        Self(name.into())
    }
}
