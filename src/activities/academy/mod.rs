//! The Academy: an adventure through realms of questions, up to a tower climbed against the clock.

mod arithmetic;
mod content;
mod rules;
mod view;

use std::sync::Arc;

use super::{Content, Game, Kind, KindInfo};
use crate::model::{Bank, Losses};
use crate::rules::Round;
use crate::ui::Scene;
pub use content::Academy;
use content::Realm;

pub const INFO: KindInfo = KindInfo {
    key: "academia",
    name: "kind-academy",
    about: "kind-academy-about",
    how: "kind-trivia-how",
    emoji: "🏰",
    scene: Scene::Academy,
    from_pictures: false,
    empty: || Content::Academy(Academy::default()),
    starter: || Content::Academy(Academy { realms: vec![Arc::new(Realm::after(&[]))], ..Academy::default() }),
    recognizes: |json| json.contains_key("reinos"),
};

impl Kind for Academy {
    fn bank(&self, losses: &mut Losses) -> Bank {
        self.with_categories(losses)
    }

    fn fill(&mut self, bank: &Bank, losses: &mut Losses) -> bool {
        self.take(bank, losses);
        true
    }

    fn start(&self, round: Round<'_>) -> Option<Box<dyn Game>> {
        Some(if round.practice.is_empty() {
            Box::new(view::Play::new(self, round))
        } else {
            Box::new(view::Drill::new(self, round))
        })
    }
}
