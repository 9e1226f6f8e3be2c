//! Slides: pictures, words and sounds to look through.

mod content;
mod rules;
mod view;

use std::sync::Arc;

use super::{Content, Game, Kind, KindInfo};
use crate::base::{Message, SeededRng};
use crate::media::PackFiles;
use crate::model::{Bank, Block, Face, ItemType, Losses, Pair};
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
    accepts: &[ItemType::Question, ItemType::Pair],
    can_ask_in_words: true,
    empty: || Content::Slider(Slider::default()),
    starter: || Content::Slider(Slider { slides: vec![Arc::new(content::blank())], ..Slider::default() }),
    recognizes: |json| json.contains_key("slides"),
};

impl Kind for Slider {
    fn blocks(&self, _rng: &mut SeededRng, _media: &PackFiles) -> Result<Vec<Block>, Message> {
        let block = |slide: &Arc<Slide>| {
            let number = slide.number.map(|number| number.to_string()).filter(|number| number != slide.title.trim());
            let title = format!("{} {}", number.unwrap_or_default(), slide.title).trim().to_owned();
            Block::Slide { title, text: slide.shown_text(), picture: slide.shown_picture().cloned() }
        };
        Ok(self
            .slides
            .iter()
            .filter(|slide| self.settings.has_introduction || !slide.is_introduction())
            .map(block)
            .collect())
    }

    /// A slide's title or picture goes with its text; without a text, its picture goes with its title.
    fn bank(&self, losses: &mut Losses) -> Bank {
        let pair = |slide: &Arc<Slide>| {
            let (title, text) = (
                Some(slide.title.clone())
                    .filter(|title| !title.is_empty())
                    .or(slide.number.map(|number| number.to_string()))
                    .unwrap_or_default(),
                slide.shown_text(),
            );
            let (front, back) = if text.is_empty() { ("", &title) } else { (title.as_str(), &text) };
            Pair {
                id: slide.id.clone(),
                faces: [Face::new(front, slide.shown_picture()), Face::of_text(back)],
                sounds: [slide.sound.clone(), None],
            }
        };
        let bank = Bank::of_pairs(self.slides.iter().filter(|slide| !slide.is_introduction()).map(pair));
        losses.note("loss-slides", self.slides.len() - bank.items.len());
        bank
    }

    fn replace_from(&mut self, bank: &Bank, losses: &mut Losses) {
        let pairs = bank.as_pairs(losses);
        let having = |has: fn(&Pair) -> bool| pairs.iter().filter(|pair| has(pair)).count();
        losses.note(
            "loss-second-pictures",
            having(|Pair { faces: [a, b], .. }| a.picture.is_some() && b.picture.is_some() && !a.looks_like(b)),
        );
        losses.note("loss-second-sounds", having(|pair| pair.sounds.iter().all(Option::is_some)));
        losses.note("loss-quantities", having(|pair| pair.faces.iter().any(|face| face.copies() != 1)));
        let slide = |Pair { id, faces: [front, back], sounds: [own, other] }| {
            let mut texts = [front.text, back.text].into_iter().filter(|text| !text.is_empty());
            let (title, text) = (texts.next().unwrap_or_default(), texts.next().unwrap_or_default());
            Arc::new(Slide {
                id,
                title,
                text,
                picture: front.picture.or(back.picture),
                sound: own.or(other),
                ..Slide::default()
            })
        };
        self.slides = pairs.into_iter().map(slide).collect();
    }

    fn start(&self, round: Round<'_>) -> Option<Box<dyn Game>> {
        Some(Box::new(view::Play::new(rules::Deck::new(self, round), self.settings.clone())))
    }
}
