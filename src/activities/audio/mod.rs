//! Listening: a sound with its cover and its transcript.

mod content;
mod view;

use super::{Content, Game, Kind, KindInfo};
use crate::base::{Message, SeededRng};
use crate::media::PackFiles;
use crate::model::Block;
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
    accepts: &[],
    can_ask_in_words: true,
    empty: || Content::Audio(Audio::default()),
    starter: || Content::Audio(Audio::default()),
    recognizes: |json| json.contains_key("audioFile"),
};

impl Kind for Audio {
    fn blocks(&self, _rng: &mut SeededRng, _media: &PackFiles) -> Result<Vec<Block>, Message> {
        let cover = self.cover.clone().filter(|_| !self.transcript.trim().is_empty());
        Ok(cover
            .map(|cover| Block::Picture(cover, String::new()))
            .into_iter()
            .chain(Block::paragraphs(&self.transcript))
            .collect())
    }

    fn start(&self, _round: Round<'_>) -> Option<Box<dyn Game>> {
        Some(Box::new(view::Play::new(self)))
    }
}
