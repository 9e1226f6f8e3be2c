//! The Academy: an adventure through realms of questions, up to a tower climbed against the clock.

mod arithmetic;
mod content;
mod rules;
mod sheets;
mod view;

use std::sync::Arc;

use super::{Content, Game, Kind, KindInfo};
use crate::base::{Id, Message, SeededRng};
use crate::media::PackFiles;
use crate::model::{Bank, Block, ItemType, Losses, Question};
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
    accepts: &[ItemType::Question, ItemType::Pair],
    can_ask_in_words: true,
    empty: || Content::Academy(Academy::default()),
    starter: || Content::Academy(Academy { realms: vec![Arc::new(Realm::after(&[]))], ..Academy::default() }),
    recognizes: |json| json.contains_key("reinos"),
};

impl Kind for Academy {
    fn blocks(&self, rng: &mut SeededRng, _media: &PackFiles) -> Result<Vec<Block>, Message> {
        Ok(sheets::blocks(self, rng))
    }

    fn review(&self, missed: &[Id]) -> Option<(Content, Vec<Id>)> {
        let posed = |id: &Id| {
            let question = rules::Item::find(self, id)?.pose(self, 0)?.showing.question;
            Some((Arc::new(Question { id: Id::default(), ..(*question).clone() }), id.clone()))
        };
        let (questions, found): (Vec<_>, Vec<_>) = missed.iter().filter_map(posed).unzip();
        let mut trivia = (super::trivia::INFO.starter)();
        trivia.kind_mut().replace_from(&Bank::from_iter(questions), &mut Losses::default());
        Some((trivia, found))
    }

    fn bank(&self, losses: &mut Losses) -> Bank {
        self.with_categories(losses)
    }

    fn replace_from(&mut self, bank: &Bank, losses: &mut Losses) {
        self.replace_realms(bank, losses);
    }

    fn start(&self, round: Round<'_>) -> Option<Box<dyn Game>> {
        Some(if round.practice.is_empty() {
            Box::new(view::Play::new(self, round))
        } else {
            Box::new(view::Drill::new(self, round))
        })
    }
}
