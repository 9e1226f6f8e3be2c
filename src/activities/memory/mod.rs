//! Memory: turning over cards to find their pairs.

mod content;
mod rules;
mod view;

use std::sync::Arc;

use super::{Content, Game, Kind, KindInfo, Purpose, any_item_has_key, pick_missed};
use crate::base::{Id, Message, SeededRng};
use crate::media::PackFiles;
use crate::model::{Bank, Block, ItemType, Losses};
use crate::rules::Round;
use crate::ui::Scene;
pub use content::Memory;
use content::{CardKind, CardPair, MemorySettings};
use rules::MemoryGame;
use view::MemoryView;

/// A review is filled up to this many pairs, so that it is still a game.
const MIN_REVIEW_PAIRS: usize = 4;

pub const INFO: KindInfo = KindInfo {
    key: "memoria",
    name_key: "kind-memory",
    description_key: "kind-memory-about",
    instructions_key: "kind-memory-how",
    emoji: "🧠",
    scene: Scene::Seaside,
    purpose: Purpose::Matching,
    from_pictures: true,
    accepts: &[ItemType::Question, ItemType::Pair],
    can_ask_in_words: true,
    empty: || Content::Memory(Memory::default()),
    starter,
    recognizes: |json| any_item_has_key(json, "pares", &["carta1", "carta2"]),
};

fn starter() -> Content {
    let settings = MemorySettings { time_limit: 0, grid: String::new(), ..MemorySettings::default() };
    Content::Memory(Memory { settings, pairs: vec![Arc::new(CardPair::blank())], ..Memory::default() })
}

impl Kind for Memory {
    fn start(&self, round: Round<'_>) -> Option<Box<dyn Game>> {
        let previews_first_pair = round.previewed_item.is_some();
        let game = MemoryGame::new(self, round);
        Some(Box::new(MemoryView::new(game, previews_first_pair)))
    }

    fn to_bank(&self, _losses: &mut Losses) -> Bank {
        Bank::of_pairs(self.pairs.iter().map(|pair| pair.to_pair()))
    }

    fn replace_from(&mut self, bank: &Bank, losses: &mut Losses) {
        let pairs = bank.as_pairs(losses);
        let with_two_sounds = pairs.iter().filter(|pair| pair.sounds.iter().all(Option::is_some)).count();
        losses.add("loss-second-sounds", with_two_sounds);

        self.pairs = pairs.into_iter().map(CardPair::from_pair).map(Arc::new).collect();
        let has_pictures = self.pairs.iter().any(|pair| pair.first.picture.is_some());
        self.settings.card_kind = if has_pictures { CardKind::Mixed } else { CardKind::Text };
    }

    fn print_blocks(&self, _rng: &mut SeededRng, _media: &PackFiles, _language: &str) -> Result<Vec<Block>, Message> {
        let bank = self.to_bank(&mut Losses::default());
        Ok(vec![Block::Cards(bank.pairs().cloned().collect())])
    }

    fn review_activity(&self, missed: &[Id]) -> Option<(Content, Vec<Id>)> {
        let picked = pick_missed(&self.pairs, missed, MIN_REVIEW_PAIRS);
        let settings = MemorySettings { pairs_per_round: None, ..self.settings.clone() };
        let review = Self { settings, pairs: picked.items, ..self.clone() };
        Some((Content::Memory(review), picked.missed_ids))
    }
}
