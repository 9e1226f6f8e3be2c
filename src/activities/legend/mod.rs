//! A career told in decisions. Every word of it is the pack's, so one engine tells any career.

mod behavior;
mod content;
mod rules;
mod terms;
mod view;

use super::{Content, Game, Kind, KindInfo};
use crate::rules::Round;
use crate::ui::Scene;
pub use content::Legend;

pub const INFO: KindInfo = KindInfo {
    key: "leyenda",
    name: "kind-legend",
    about: "kind-legend-about",
    how: "kind-legend-about",
    emoji: "🏆",
    scene: Scene::Spotlight,
    from_pictures: false,
    accepts: &[],
    can_ask_in_words: true,
    empty: || Content::Legend(Legend::default()),
    starter: || Content::Legend(Legend::starter()),
    recognizes: |json| json.contains_key("eventos"),
};

impl Kind for Legend {
    fn start(&self, round: Round<'_>) -> Option<Box<dyn Game>> {
        Some(Box::new(view::Play::new(self, round)))
    }
}
