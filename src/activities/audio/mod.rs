//! Listening: a sound with its cover and its transcript.

mod content;
mod view;

use super::{Content, Game, Kind, KindInfo};
use crate::rules::Round;
use crate::ui::Scene;
pub use content::Audio;

pub const INFO: KindInfo = KindInfo {
    key: "audio",
    name: "kind-audio",
    about: "kind-audio-about",
    how: "kind-audio-how",
    emoji: "🎧",
    scene: Scene::Seaside,
    from_pictures: false,
    empty: || Content::Audio(Audio::default()),
    starter: || Content::Audio(Audio::default()),
    recognizes: |json| json.contains_key("audioFile"),
};

impl Kind for Audio {
    fn start(&self, _round: Round<'_>) -> Option<Box<dyn Game>> {
        Some(Box::new(view::Play::new(self)))
    }
}
