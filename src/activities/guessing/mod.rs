//! Guessing: finding a word letter by letter, before the balloons run out.

mod content;
mod rules;
mod view;

use std::sync::Arc;

use super::{Content, Game, Kind, KindInfo, Purpose, pick_missed, word_list};
use crate::base::{Id, Message, SeededRng, t};
use crate::media::PackFiles;
use crate::model::block::PaperClue;
use crate::model::{Bank, Block, Losses, Word};
use crate::rules::Round;
use crate::ui::Scene;
pub use content::Guessing;
use content::NEEDS;
use rules::GuessingGame;
use view::GuessingView;

/// The fewest words that make a game.
const MIN_WORDS: usize = 1;

pub const INFO: KindInfo = KindInfo {
    key: "adivina",
    name_key: "kind-guessing",
    description_key: "kind-guessing-about",
    instructions_key: "kind-guessing-how",
    emoji: "🎈",
    scene: Scene::Balloons,
    purpose: Purpose::Words,
    from_pictures: false,
    accepts: word_list::ACCEPTED_ITEMS,
    can_ask_in_words: false,
    empty: || Content::Guessing(Guessing::default()),
    starter: || Content::Guessing(Guessing { words: vec![Arc::new(Word::blank())], ..Guessing::default() }),
    recognizes: |_| false,
};

impl Kind for Guessing {
    fn start(&self, round: Round<'_>) -> Option<Box<dyn Game>> {
        Some(Box::new(GuessingView::new(round.language, GuessingGame::new(self, round))))
    }

    fn to_bank(&self, _losses: &mut Losses) -> Bank {
        word_list::to_bank(&self.words)
    }

    fn suits(&self, bank: &Bank) -> bool {
        word_list::suits(bank, NEEDS, MIN_WORDS)
    }

    fn replace_from(&mut self, bank: &Bank, losses: &mut Losses) {
        self.words = word_list::from_bank(bank, NEEDS, losses);
    }

    fn print_blocks(&self, _rng: &mut SeededRng, _media: &PackFiles, _language: &str) -> Result<Vec<Block>, Message> {
        let on_paper = |word: Arc<Word>| PaperClue {
            label: String::new(),
            face: word.clue_face(),
            answer: word.text.trim().to_owned(),
        };
        let words = word_list::playable(&self.words, NEEDS).into_iter().map(on_paper);
        Ok(vec![Block::Task(t!("print-how-guessing")), Block::Spellings(words.collect())])
    }

    fn review_activity(&self, missed: &[Id]) -> Option<(Content, Vec<Id>)> {
        let picked = pick_missed(&self.words, missed, MIN_WORDS);
        Some((Content::Guessing(Self { words: picked.items, ..self.clone() }), picked.missed_ids))
    }
}

#[cfg(test)]
mod tests;
