//! Reading: formatted text with pictures, sounds and videos.

mod content;
mod tidy;
mod view;

use super::{Content, Game, Kind, KindInfo, Purpose};
use crate::base::{Message, SeededRng};
use crate::media::PackFiles;
use crate::model::{Bank, Block, ItemType, Losses};
use crate::rules::Round;
use crate::ui::Scene;
pub use content::Reading;
use view::ReadingView;

pub const INFO: KindInfo = KindInfo {
    key: "informativo",
    name_key: "kind-reading",
    description_key: "kind-reading-about",
    instructions_key: "kind-reading-how",
    emoji: "📰",
    scene: Scene::Classroom,
    purpose: Purpose::Presenting,
    from_pictures: false,
    accepts: &[ItemType::Page],
    can_ask_in_words: true,
    empty: || Content::Reading(Reading::default()),
    starter: || Content::Reading(Reading::default()),
    recognizes: |json| json.contains_key("contenido") || json.contains_key("multimedia"),
};

impl Kind for Reading {
    fn start(&self, round: Round<'_>) -> Option<Box<dyn Game>> {
        Some(Box::new(ReadingView::new(self, round.previewed_item)))
    }

    fn replace_from(&mut self, bank: &Bank, _losses: &mut Losses) {
        self.append_pages(bank.pages());
    }

    fn print_blocks(&self, _rng: &mut SeededRng, _media: &PackFiles, _language: &str) -> Result<Vec<Block>, Message> {
        let lines = self.lines();
        let mut numbered_pictures = Vec::new();
        for (_, attachment) in self.shown_attachments() {
            if let Some(picture) = &attachment.picture {
                let block = Block::Picture(picture.clone(), attachment.caption.clone());
                numbered_pictures.push((attachment.preceding_block(&lines), block));
            }
        }
        // The sort is stable, so each picture ends up after the lines that have its number.
        let mut numbered_blocks: Vec<_> = lines.into_iter().map(|line| (line.block, Block::Prose(line))).collect();
        numbered_blocks.extend(numbered_pictures);
        numbered_blocks.sort_by_key(|(number, _)| *number);
        Ok(numbered_blocks.into_iter().map(|(_, block)| block).collect())
    }
}
