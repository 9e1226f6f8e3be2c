//! Trivia with a wheel: a spin picks the section that the next question comes from.

mod content;
mod rules;
mod view;

use std::sync::Arc;

use super::{Content, Game, Kind, KindInfo, items_have};
use crate::base::{Id, Message, SeededRng, t};
use crate::media::PackFiles;
use crate::model::{Bank, Block, ItemType, Losses, Question};
use crate::rules::Round;
use crate::ui::Scene;
use content::Settings;
pub use content::Wheel;

pub const INFO: KindInfo = KindInfo {
    key: "trivia_ruleta",
    name: "kind-wheel",
    about: "kind-wheel-about",
    how: "kind-wheel-how",
    emoji: "🎡",
    scene: Scene::Fair,
    from_pictures: false,
    accepts: &[ItemType::Question, ItemType::Pair],
    can_ask_in_words: true,
    empty: || Content::Wheel(Wheel::default()),
    starter: || {
        let sections = content::levels([t!("wheel-easy"), t!("wheel-medium"), t!("wheel-hard")]);
        let settings = Settings { sections, time_limit: 0, ..Settings::default() };
        Content::Wheel(Wheel { settings, questions: vec![Arc::new(Question::blank(4))], ..Wheel::default() })
    },
    recognizes: |json| {
        let settings = json.get("configuracion").and_then(|settings| settings.as_object());
        let names_wheel = |key: &String| ["tiporuleta", "secciones", "numerosecciones"].contains(&&*key.to_lowercase());
        let has_wheel = json.keys().chain(settings.into_iter().flat_map(|inner| inner.keys())).any(names_wheel);
        has_wheel || items_have(json, "preguntas", &["seccionRuleta"])
    },
};

impl Kind for Wheel {
    fn blocks(&self, _rng: &mut SeededRng, _media: &PackFiles) -> Result<Vec<Block>, Message> {
        Ok(vec![Block::Quiz(self.questions.clone())])
    }

    fn review(&self, missed: &[Id]) -> Option<(Content, Vec<Id>)> {
        let (questions, found) = super::pick_missed(&self.questions, missed, 0);
        let settings = Settings { count: None, ..self.settings.clone() };
        Some((Content::Wheel(Self { settings, questions, ..self.clone() }), found))
    }

    fn turns(&self) -> usize {
        self.questions.len()
    }

    fn bank(&self, _losses: &mut Losses) -> Bank {
        self.with_categories()
    }

    fn replace_from(&mut self, bank: &Bank, losses: &mut Losses) {
        self.replace_sections(bank, losses);
    }

    fn start(&self, round: Round<'_>) -> Option<Box<dyn Game>> {
        Some(Box::new(view::Play::new(rules::Spinner::new(self, round))))
    }
}
