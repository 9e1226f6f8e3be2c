//! Jigsaw: putting a picture back together, from interlocking pieces or from tiles that are swapped or slid.

pub mod content;
mod cut;
mod paper;

mod rules;
mod sliding;
mod view;

use std::sync::Arc;

use super::{Content, Game, Kind, KindInfo, Purpose, pick_missed};
use crate::base::{Id, Message, SeededRng};
use crate::media::PackFiles;
use crate::model::Block;
use crate::rules::Round;
use crate::ui::Scene;
pub use content::Jigsaw;
use content::JigsawPicture;
use view::JigsawView;

pub const INFO: KindInfo = KindInfo {
    key: "rompecabezas",
    name_key: "kind-jigsaw",
    description_key: "kind-jigsaw-about",
    instructions_key: "kind-jigsaw-how",
    emoji: "🧩",
    scene: Scene::Playroom,
    purpose: Purpose::Pictures,
    from_pictures: true,
    accepts: &[],
    can_ask_in_words: false,
    empty: || Content::Jigsaw(Jigsaw::default()),
    starter: || {
        Content::Jigsaw(Jigsaw {
            pictures: vec![Arc::new(JigsawPicture { id: Id::short(), ..Default::default() })],
            ..Jigsaw::default()
        })
    },
    recognizes: |json| json.contains_key("imagenes"),
};

impl Kind for Jigsaw {
    fn start(&self, round: Round<'_>) -> Option<Box<dyn Game>> {
        Some(Box::new(JigsawView::new(self, round)))
    }

    fn print_blocks(&self, rng: &mut SeededRng, media: &PackFiles, _language: &str) -> Result<Vec<Block>, Message> {
        paper::blocks(self, rng, media)
    }

    fn review_activity(&self, missed: &[Id]) -> Option<(Content, Vec<Id>)> {
        let picked = pick_missed(&self.pictures, missed, 0);
        Some((Content::Jigsaw(Self { pictures: picked.items, ..self.clone() }), picked.missed_ids))
    }
}

#[cfg(test)]
mod tests;
