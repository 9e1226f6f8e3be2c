//! Reading: formatted text with pictures, sounds and videos.

mod content;
mod view;

use super::{Content, Game, Kind, KindInfo};
use crate::model::{Bank, Losses};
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
    empty: || Content::Reading(Reading::default()),
    starter: || Content::Reading(Reading::default()),
    recognizes: |json| json.contains_key("contenido") || json.contains_key("multimedia"),
};

impl Kind for Reading {
    fn fill(&mut self, bank: &Bank, _losses: &mut Losses) -> bool {
        self.take(&bank.pages);
        !bank.pages.is_empty()
    }

    fn start(&self, round: Round<'_>) -> Option<Box<dyn Game>> {
        Some(Box::new(view::Play::new(self, round.lead)))
    }
}
