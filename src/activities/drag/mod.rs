//! Drag and drop: taking each piece to the one that it goes with.

mod content;
mod layout;
mod rules;
mod view;

use std::sync::Arc;

use super::{Content, Game, Kind, KindInfo, items_have};
use crate::base::{Id, Message, SeededRng};
use crate::media::PackFiles;
use crate::model::{Bank, Block, ItemType, Losses, Pair};
use crate::rules::Round;
use crate::ui::Scene;
pub use content::Drag;
use content::{Link, Pairing, Settings};

pub const INFO: KindInfo = KindInfo {
    key: "drag_and_drop",
    name: "kind-drag",
    about: "kind-drag-about",
    how: "kind-drag-how",
    emoji: "🧩",
    scene: Scene::Meadow,
    from_pictures: false,
    accepts: &[ItemType::Question, ItemType::Pair],
    can_ask_in_words: true,
    empty: || Content::Drag(Drag::default()),
    starter: || {
        let settings = Settings { pairing: Pairing::PictureText, time_limit: 0, penalty: 0, ..Settings::default() };
        Content::Drag(Drag { settings, pairs: vec![Arc::new(content::blank())], ..Drag::default() })
    },
    recognizes: |json| items_have(json, "pares", &["izquierda", "elementoIzquierda"]),
};

impl Kind for Drag {
    fn blocks(&self, _rng: &mut SeededRng, _media: &PackFiles) -> Result<Vec<Block>, Message> {
        Ok(vec![Block::Matching(self.bank(&mut Losses::default()).pairs().cloned().collect())])
    }

    fn review(&self, missed: &[Id]) -> Option<(Content, Vec<Id>)> {
        let (pairs, found) = super::pick_missed(&self.pairs, missed, 4);
        let settings = Settings { count: None, ..self.settings.clone() };
        Some((Content::Drag(Self { settings, pairs, ..self.clone() }), found))
    }

    fn bank(&self, _losses: &mut Losses) -> Bank {
        Bank::of_pairs(self.pairs.iter().map(|link| link.pair()))
    }

    fn replace_from(&mut self, bank: &Bank, losses: &mut Losses) {
        let link = |Pair { id, faces: [left, right], sounds: [left_sound, right_sound] }| {
            Arc::new(Link { id, left, right, left_sound, right_sound, ..Link::default() })
        };
        self.pairs = bank.as_pairs(losses).into_iter().map(link).collect();
        if self.pairs.iter().all(|link| link.left.picture.is_none()) {
            self.settings.pairing = Pairing::Texts;
        }
        // Twelve long texts at once do not fit a small screen.
        let is_long = |link: &Arc<Link>| link.left.text.len().max(link.right.text.len()) > 30;
        self.settings.count = Some(6).filter(|_| self.pairs.len() > 6 && self.pairs.iter().any(is_long));
    }

    fn start(&self, round: Round<'_>) -> Option<Box<dyn Game>> {
        Some(Box::new(view::Play::new(rules::Board::new(self, round))))
    }
}
