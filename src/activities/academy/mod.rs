//! The Academy: an adventure through realms of questions, up to a tower climbed against the clock.

mod content;
mod conversion;
mod hooks;
mod rules;
mod view;
mod worksheet;

use std::sync::Arc;

use super::{Content, Game, Kind, KindInfo, Purpose, trivia};
use crate::base::{Id, Message, SeededRng};
use crate::media::PackFiles;
use crate::model::{Bank, Block, ItemType, Losses, Question};
use crate::rules::{Round, round};
use crate::ui::Scene;
pub use content::Academy;
use content::Realm;
use rules::{AcademyItem, SavedGame};
use view::{AcademyView, PracticeView};

pub const INFO: KindInfo = KindInfo {
    key: "academia",
    name_key: "kind-academy",
    description_key: "kind-academy-about",
    instructions_key: "kind-trivia-how",
    emoji: "🏰",
    scene: Scene::Academy,
    purpose: Purpose::Games,
    from_pictures: false,
    accepts: &[ItemType::Question, ItemType::Pair],
    can_ask_in_words: true,
    empty: || Content::Academy(Academy::default()),
    starter: || Content::Academy(Academy { realms: vec![Arc::new(Realm::new_after(&[]))], ..Academy::default() }),
    recognizes: |json| json.contains_key("reinos"),
};

impl Kind for Academy {
    fn can_resume(&self, saved_game: &str) -> bool {
        round::is_readable::<SavedGame>(saved_game)
    }

    fn print_blocks(&self, rng: &mut SeededRng, _media: &PackFiles, _language: &str) -> Result<Vec<Block>, Message> {
        Ok(worksheet::blocks(self, rng))
    }

    /// The missed items are reviewed in a plain quiz, rather than in another adventure.
    fn review_activity(&self, missed: &[Id]) -> Option<(Content, Vec<Id>)> {
        let mut questions = Vec::new();
        let mut found_ids = Vec::new();
        for id in missed {
            let Some(item) = AcademyItem::find(self, id) else { continue };
            let Some(asked_item) = item.ask(self, 0) else { continue };
            let question = Question::clone(&asked_item.asked.question);
            questions.push(Arc::new(Question { id: Id::default(), ..question }));
            found_ids.push(id.clone());
        }
        let mut quiz = (trivia::INFO.starter)();
        quiz.kind_mut().replace_from(&Bank::from_iter(questions), &mut Losses::default());
        Some((quiz, found_ids))
    }

    fn to_bank(&self, losses: &mut Losses) -> Bank {
        conversion::to_bank(self, losses)
    }

    fn replace_from(&mut self, bank: &Bank, losses: &mut Losses) {
        self.realms = conversion::realms_from_bank(bank, losses);
        self.settings.set_typed_answers(bank.typed_answers);
    }

    fn start(&self, round: Round<'_>) -> Option<Box<dyn Game>> {
        if round.practice_items.is_empty() {
            Some(Box::new(AcademyView::new(self, round)))
        } else {
            Some(Box::new(PracticeView::new(self, round)))
        }
    }
}
