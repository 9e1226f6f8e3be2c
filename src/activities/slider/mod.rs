//! Slides: pictures, words and sounds to look through.

mod content;
mod rules;
mod view;

use std::sync::Arc;

use super::{Content, Game, Kind, KindInfo};
use crate::base::Id;
use crate::model::{Bank, Picture};
use crate::rules::Round;
use crate::ui::Scene;
use content::Slide;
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
    starter: || Content::Slider(Slider { slides: vec![Arc::new(blank())], ..Slider::default() }),
    recognizes: |json| json.contains_key("slides"),
};

fn blank() -> Slide {
    Slide { id: Id::short(), ..Slide::default() }
}

impl Kind for Slider {
    fn start(&self, round: Round<'_>) -> Option<Box<dyn Game>> {
        Some(Box::new(view::Play::new(rules::Deck::new(self, round), self.settings.clone())))
    }

    fn absorb(&mut self, bank: &Bank) {
        let slide =
            |picture: &Picture| Slide { title: picture.description.clone(), picture: Some(picture.clone()), ..blank() };
        bank.add_to(&mut self.slides, slide);
    }
}
