//! Rosco: a ring of letters, each with a word to tell from its clue.

mod content;
mod rules;
mod view;

use std::sync::Arc;

use super::{Content, Game, Kind, KindInfo, Purpose, pick_missed, word_list};
use crate::base::{Id, Message, SeededRng, t};
use crate::media::PackFiles;
use crate::model::Question;
use crate::model::question::AnswerStyle;
use crate::model::{Bank, Block, Losses, Word};
use crate::rules::Round;
use crate::ui::Scene;
use content::NEEDS;
pub use content::Rosco;
use rules::{RingWord, RoscoGame};
use view::RoscoView;

/// The fewest words that make a game.
const MIN_WORDS: usize = 3;

pub const INFO: KindInfo = KindInfo {
    key: "rosco",
    name_key: "kind-rosco",
    description_key: "kind-rosco-about",
    instructions_key: "kind-rosco-how",
    emoji: "🍩",
    scene: Scene::Studio,
    purpose: Purpose::Questions,
    from_pictures: false,
    accepts: word_list::ACCEPTED_ITEMS,
    can_ask_in_words: true,
    empty: || Content::Rosco(Rosco::default()),
    starter: || Content::Rosco(Rosco { words: vec![Arc::new(Word::blank())], ..Rosco::default() }),
    recognizes: |json| super::any_item_has_key(json, "palabras", &["letra"]),
};

impl Kind for Rosco {
    fn start(&self, round: Round<'_>) -> Option<Box<dyn Game>> {
        Some(Box::new(RoscoView::new(round.language, RoscoGame::new(self, round))))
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
        let ring = rules::arrange(word_list::playable(&self.words, NEEDS));
        Ok(vec![Block::Task(t!("print-how-rosco")), Block::Quiz(ring.iter().map(as_question).map(Arc::new).collect())])
    }

    fn review_activity(&self, missed: &[Id]) -> Option<(Content, Vec<Id>)> {
        let picked = pick_missed(&self.words, missed, MIN_WORDS);
        Some((Content::Rosco(Self { words: picked.items, ..self.clone() }), picked.missed_ids))
    }

    fn team_question_count(&self) -> usize {
        self.words.len()
    }
}

fn as_question(ring_word: &RingWord) -> Question {
    let word = &ring_word.word;
    Question {
        text: format!("{}. {}", ring_word.lead_in(), word.clue.trim()),
        picture: word.picture.clone(),
        style: AnswerStyle::Typed,
        answers: vec![word.text.clone()],
        ..Question::default()
    }
}

#[cfg(test)]
mod tests;
