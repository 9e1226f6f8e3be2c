//! Slides: pictures, words and sounds to look through.

pub mod content;
mod conversion;
mod rules;
mod view;

use std::sync::Arc;

use super::{Content, Game, Kind, KindInfo, Purpose};
use crate::base::{Message, SeededRng};
use crate::media::PackFiles;
use crate::model::{Bank, Block, ItemType, Losses};
use crate::rules::Round;
use crate::ui::Scene;
use content::Slide;
pub use content::Slider;
use rules::Slideshow;
use view::SliderView;

pub const INFO: KindInfo = KindInfo {
    key: "slider",
    name_key: "kind-slider",
    description_key: "kind-slider-about",
    instructions_key: "kind-slider-how",
    emoji: "📖",
    scene: Scene::Meadow,
    purpose: Purpose::Presenting,
    from_pictures: true,
    accepts: &[ItemType::Question, ItemType::Pair],
    can_ask_in_words: true,
    empty: || Content::Slider(Slider::default()),
    starter: || Content::Slider(Slider { slides: vec![Arc::new(Slide::blank())], ..Slider::default() }),
    recognizes: |json| json.contains_key("slides"),
};

impl Kind for Slider {
    fn start(&self, round: Round<'_>) -> Option<Box<dyn Game>> {
        Some(Box::new(SliderView::new(Slideshow::new(self, round), self.settings.clone())))
    }

    fn to_bank(&self, losses: &mut Losses) -> Bank {
        conversion::to_bank(&self.slides, losses)
    }

    fn replace_from(&mut self, bank: &Bank, losses: &mut Losses) {
        self.slides = conversion::from_bank(bank, losses);
    }

    fn print_blocks(&self, _rng: &mut SeededRng, _media: &PackFiles, _language: &str) -> Result<Vec<Block>, Message> {
        let printed = self.slides.iter().filter(|slide| self.settings.has_introduction || !slide.is_introduction());
        Ok(printed.map(|slide| slide_block(slide)).collect())
    }
}

fn slide_block(slide: &Slide) -> Block {
    let title = format!("{} {}", slide.shown_number(), slide.title).trim().to_owned();
    Block::Slide { title, text: slide.shown_text(), picture: slide.shown_picture().cloned() }
}
