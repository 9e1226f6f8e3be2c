//! Drag and drop: taking each piece to the one that it goes with.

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
pub use content::Drag;
use content::{DragPair, DragSettings, Pairing};
use rules::DragGame;
use view::DragView;

/// A review is filled up to this many pairs, so that it is still a game.
const MIN_REVIEW_PAIRS: usize = 4;
/// Twelve long texts at once do not fit a small screen, so imported pairs with any are played in smaller rounds.
const LONG_TEXT_BYTES: usize = 30;
const LONG_PAIRS_PER_ROUND: i32 = 6;

pub const INFO: KindInfo = KindInfo {
    key: "drag_and_drop",
    name_key: "kind-drag",
    description_key: "kind-drag-about",
    instructions_key: "kind-drag-how",
    emoji: "🔗",
    scene: Scene::Meadow,
    purpose: Purpose::Matching,
    from_pictures: false,
    accepts: &[ItemType::Question, ItemType::Pair],
    can_ask_in_words: true,
    empty: || Content::Drag(Drag::default()),
    starter,
    recognizes: |json| any_item_has_key(json, "pares", &["izquierda", "elementoIzquierda"]),
};

fn starter() -> Content {
    let settings = DragSettings { pairing: Pairing::PictureText, time_limit: 0, penalty: 0, ..DragSettings::default() };
    Content::Drag(Drag { settings, pairs: vec![Arc::new(DragPair::blank())], ..Drag::default() })
}

impl Kind for Drag {
    fn start(&self, round: Round<'_>) -> Option<Box<dyn Game>> {
        Some(Box::new(DragView::new(DragGame::new(self, round))))
    }

    fn to_bank(&self, _losses: &mut Losses) -> Bank {
        Bank::of_pairs(self.pairs.iter().map(|pair| pair.to_pair()))
    }

    fn replace_from(&mut self, bank: &Bank, losses: &mut Losses) {
        self.pairs = bank.as_pairs(losses).into_iter().map(DragPair::from_pair).map(Arc::new).collect();
        if self.pairs.iter().all(|pair| pair.left.picture.is_none()) {
            self.settings.pairing = Pairing::Texts;
        }
        let has_long_text =
            self.pairs.iter().any(|pair| pair.left.text.len().max(pair.right.text.len()) > LONG_TEXT_BYTES);
        let is_crowded = has_long_text && self.pairs.len() > LONG_PAIRS_PER_ROUND as usize;
        self.settings.pairs_per_round = if is_crowded { Some(LONG_PAIRS_PER_ROUND) } else { None };
    }

    fn print_blocks(&self, _rng: &mut SeededRng, _media: &PackFiles, _language: &str) -> Result<Vec<Block>, Message> {
        let bank = self.to_bank(&mut Losses::default());
        Ok(vec![Block::Matching(bank.pairs().cloned().collect())])
    }

    fn review_activity(&self, missed: &[Id]) -> Option<(Content, Vec<Id>)> {
        let picked = pick_missed(&self.pairs, missed, MIN_REVIEW_PAIRS);
        let settings = DragSettings { pairs_per_round: None, ..self.settings.clone() };
        let review = Self { settings, pairs: picked.items, ..self.clone() };
        Some((Content::Drag(review), picked.missed_ids))
    }
}
