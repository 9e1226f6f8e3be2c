//! Reading: formatted text with pictures, sounds and videos.

mod content;
mod view;

use super::{Content, Game, Kind, KindInfo};
use crate::base::{Message, SeededRng};
use crate::media::PackFiles;
use crate::model::{Bank, Block, ItemType, Losses};
use crate::rules::Round;
use crate::ui::Scene;
pub use content::Reading;

pub const INFO: KindInfo = KindInfo {
    key: "informativo",
    name: "kind-reading",
    about: "kind-reading-about",
    how: "kind-reading-how",
    emoji: "📰",
    scene: Scene::Classroom,
    from_pictures: false,
    accepts: &[ItemType::Page],
    can_ask_in_words: true,
    empty: || Content::Reading(Reading::default()),
    starter: || Content::Reading(Reading::default()),
    recognizes: |json| json.contains_key("contenido") || json.contains_key("multimedia"),
};

impl Kind for Reading {
    fn blocks(&self, _rng: &mut SeededRng, _media: &PackFiles) -> Result<Vec<Block>, Message> {
        let lines = self.lines();
        let last = lines.last().map_or(0, |line| line.block);
        let shown = self.attachments.iter().enumerate().take(20).filter(|(index, _)| self.shows(*index));
        let pictures = shown.filter_map(|(_, own)| {
            Some((own.follows(last), Block::Picture(own.picture.clone()?, own.caption.clone())))
        });
        let mut blocks: Vec<_> =
            lines.into_iter().map(|line| (line.block, Block::Prose(line))).chain(pictures).collect();
        blocks.sort_by_key(|(place, _)| *place);
        Ok(blocks.into_iter().map(|(_, block)| block).collect())
    }

    fn replace_from(&mut self, bank: &Bank, _losses: &mut Losses) {
        self.append_pages(bank.pages());
    }

    fn start(&self, round: Round<'_>) -> Option<Box<dyn Game>> {
        Some(Box::new(view::Play::new(self, round.lead)))
    }
}
