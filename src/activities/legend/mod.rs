//! Leyenda: a career told in decisions. All of its words come from the pack, so one engine tells any career.
//!
//! A career is a run of *splits*, the periods in which the player decides one event and plays some games.

mod content;
mod record_hooks;
mod rules;
mod starter;
mod terms;
mod view;

use super::{Content, Game, Kind, KindInfo, Purpose};
use crate::rules::{Round, round};
use crate::ui::Scene;
pub use content::Legend;
use rules::career::LegendSave;
use view::LegendGame;

pub const INFO: KindInfo = KindInfo {
    key: "leyenda",
    name_key: "kind-legend",
    description_key: "kind-legend-about",
    instructions_key: "kind-legend-about",
    emoji: "🏆",
    scene: Scene::Spotlight,
    purpose: Purpose::Games,
    from_pictures: false,
    accepts: &[],
    can_ask_in_words: true,
    empty: || Content::Legend(Legend::default()),
    starter: || Content::Legend(Legend::starter()),
    recognizes: |json| json.contains_key("eventos"),
};

impl Kind for Legend {
    fn can_resume(&self, saved_game: &str) -> bool {
        round::is_readable::<LegendSave>(saved_game)
    }

    fn start(&self, round: Round<'_>) -> Option<Box<dyn Game>> {
        Some(Box::new(LegendGame::new(self, round)))
    }
}
