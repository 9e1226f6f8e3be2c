//! Arcade: questions as balloons to pop, moles to hit, or logs for a frog to jump on.

mod content;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use std::sync::Arc;

use super::{Content, Game, Kind, KindInfo, Purpose, pick_missed};
use crate::base::{Id, Message, SeededRng};
use crate::media::PackFiles;
use crate::model::{Bank, Block, ItemType, Losses, Question};
use crate::rules::Round;
use crate::ui::Scene;
pub use content::Arcade;
use content::{ArcadeSettings, USUAL_OPTION_COUNT};
use view::ArcadeView;

pub const INFO: KindInfo = KindInfo {
    key: "arcade",
    name_key: "kind-arcade",
    description_key: "kind-arcade-about",
    instructions_key: "kind-arcade-how",
    emoji: "🎈",
    scene: Scene::Balloons,
    purpose: Purpose::Games,
    from_pictures: false,
    accepts: &[ItemType::Question, ItemType::Pair],
    can_ask_in_words: true,
    empty: || Content::Arcade(Arcade::default()),
    starter,
    recognizes: |_| false,
};

fn starter() -> Content {
    Content::Arcade(Arcade { questions: vec![Arc::new(Question::blank(USUAL_OPTION_COUNT))], ..Arcade::default() })
}

impl Kind for Arcade {
    fn start(&self, round: Round<'_>) -> Option<Box<dyn Game>> {
        Some(Box::new(ArcadeView::new(self, round)))
    }

    fn to_bank(&self, _losses: &mut Losses) -> Bank {
        Bank::of_questions(&self.questions)
    }

    fn replace_from(&mut self, bank: &Bank, losses: &mut Losses) {
        self.questions = bank.as_questions(losses);
        losses.add("loss-time", usize::from(bank.time_limit.is_some()));
    }

    fn print_blocks(&self, _rng: &mut SeededRng, _media: &PackFiles, _language: &str) -> Result<Vec<Block>, Message> {
        Ok(vec![Block::Quiz(self.questions.clone())])
    }

    fn review_activity(&self, missed: &[Id]) -> Option<(Content, Vec<Id>)> {
        // A typed question takes its wrong options from the others.
        let picked = pick_missed(&self.questions, missed, USUAL_OPTION_COUNT);
        let settings = ArcadeSettings { questions_per_round: None, ..self.settings.clone() };
        Some((Content::Arcade(Self { settings, questions: picked.items, ..self.clone() }), picked.missed_ids))
    }
}
