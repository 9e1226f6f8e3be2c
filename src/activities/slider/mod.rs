//! Slides: pictures, words and sounds to look through.

mod content;
mod rules;
mod view;

use std::sync::Arc;

use super::{Content, Game, Kind, KindInfo};
use crate::rules::Round;
use crate::ui::Scene;
pub use content::Slider;

pub const INFO: KindInfo = KindInfo {
    key: "slider",
    name: "kind-slider",
    about: "kind-slider-about",
    how: "kind-slider-how",
    emoji: "📖",
    scene: Scene::Meadow,
    from_pictures: true,
    empty: || Content::Slider(Slider::default()),
    starter: || Content::Slider(Slider { slides: vec![Arc::new(content::blank())], ..Slider::default() }),
    recognizes: |json| json.contains_key("slides"),
};

impl Kind for Slider {
    fn start(&self, round: Round<'_>) -> Option<Box<dyn Game>> {
        Some(Box::new(view::Play::new(rules::Deck::new(self, round), self.settings.clone())))
    }
}
