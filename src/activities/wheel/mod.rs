//! Trivia with a wheel: a spin picks the section that the next question comes from.

mod content;
mod conversion;
mod rules;
mod view;

use std::sync::Arc;

use super::{Content, Game, Kind, KindInfo, Purpose, any_item_has_key, pick_missed};
use crate::base::{Id, Message, SeededRng, t};
use crate::media::PackFiles;
use crate::model::{Bank, Block, ItemType, JsonObject, Losses, Question};
use crate::rules::Round;
use crate::ui::Scene;
pub use content::Wheel;
use content::{NEW_QUESTION_OPTIONS, WheelSettings};
use rules::WheelGame;
use view::WheelView;

pub const INFO: KindInfo = KindInfo {
    key: "trivia_ruleta",
    name_key: "kind-wheel",
    description_key: "kind-wheel-about",
    instructions_key: "kind-wheel-how",
    emoji: "🎡",
    scene: Scene::Fair,
    purpose: Purpose::Questions,
    from_pictures: false,
    accepts: &[ItemType::Question, ItemType::Pair],
    can_ask_in_words: true,
    empty: || Content::Wheel(Wheel::default()),
    starter,
    recognizes: is_wheel_json,
};

fn starter() -> Content {
    let sections = content::difficulty_sections([t!("wheel-easy"), t!("wheel-medium"), t!("wheel-hard")]);
    let settings = WheelSettings { sections, time_limit: 0, ..WheelSettings::default() };
    let question = Question::blank(NEW_QUESTION_OPTIONS);
    Content::Wheel(Wheel { settings, questions: vec![Arc::new(question)], ..Wheel::default() })
}

/// Whether an activity's JSON has any key that tells a wheel from a simple trivia.
pub fn is_wheel_json(json: &JsonObject) -> bool {
    let settings = json.get("configuracion").and_then(|settings| settings.as_object());
    has_wheel_setting(json)
        || settings.is_some_and(has_wheel_setting)
        || any_item_has_key(json, "preguntas", &["seccionRuleta"])
}

fn has_wheel_setting(json: &JsonObject) -> bool {
    json.keys().any(|key| matches!(key.to_lowercase().as_str(), "tiporuleta" | "secciones" | "numerosecciones"))
}

impl Kind for Wheel {
    fn start(&self, round: Round<'_>) -> Option<Box<dyn Game>> {
        Some(Box::new(WheelView::new(WheelGame::new(self, round))))
    }

    fn to_bank(&self, _losses: &mut Losses) -> Bank {
        conversion::to_bank(self)
    }

    fn replace_from(&mut self, bank: &Bank, losses: &mut Losses) {
        conversion::replace_from_bank(self, bank, losses);
    }

    fn print_blocks(&self, _rng: &mut SeededRng, _media: &PackFiles, _language: &str) -> Result<Vec<Block>, Message> {
        Ok(vec![Block::Quiz(self.questions.clone())])
    }

    fn review_activity(&self, missed: &[Id]) -> Option<(Content, Vec<Id>)> {
        let picked = pick_missed(&self.questions, missed, 0);
        let settings = WheelSettings { questions_per_round: None, ..self.settings.clone() };
        let review = Self { settings, questions: picked.items, ..self.clone() };
        Some((Content::Wheel(review), picked.missed_ids))
    }

    fn team_question_count(&self) -> usize {
        self.questions.len()
    }
}
