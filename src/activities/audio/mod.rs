//! Listening: a sound with its cover and its transcript.

mod content;
mod view;

use super::{Content, Game, Kind, KindInfo, Purpose};
use crate::base::{Message, SeededRng};
use crate::media::PackFiles;
use crate::model::Block;
use crate::rules::Round;
use crate::ui::Scene;
pub use content::Audio;
use view::AudioView;

pub const INFO: KindInfo = KindInfo {
    key: "audio",
    name_key: "kind-audio",
    description_key: "kind-audio-about",
    instructions_key: "kind-audio-how",
    emoji: "🎧",
    scene: Scene::Seaside,
    purpose: Purpose::Presenting,
    from_pictures: false,
    accepts: &[],
    can_ask_in_words: true,
    empty: || Content::Audio(Audio::default()),
    starter: || Content::Audio(Audio::default()),
    recognizes: |json| json.contains_key("audioFile"),
};

impl Kind for Audio {
    fn start(&self, _round: Round<'_>) -> Option<Box<dyn Game>> {
        Some(Box::new(AudioView::new(self)))
    }

    /// The transcript is printed under the cover. A cover alone is not worth a page.
    fn print_blocks(&self, _rng: &mut SeededRng, _media: &PackFiles, _language: &str) -> Result<Vec<Block>, Message> {
        let mut blocks = Vec::new();
        if self.has_transcript()
            && let Some(cover) = &self.cover
        {
            blocks.push(Block::Picture(cover.clone(), String::new()));
        }
        blocks.extend(Block::paragraphs(&self.transcript));
        Ok(blocks)
    }
}
