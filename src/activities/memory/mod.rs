//! Memory: turning over cards to find their pairs.

mod content;
mod rules;
mod view;

use std::sync::Arc;

use super::{Content, Game, Kind, KindInfo, items_have};
use crate::base::{Id, Message, SeededRng};
use crate::media::PackFiles;
use crate::model::{Bank, Block, ItemType, Losses, Pair};
use crate::rules::Round;
use crate::ui::Scene;
pub use content::Memory;
use content::{CardKind, Cards, Settings};

pub const INFO: KindInfo = KindInfo {
    key: "memoria",
    name: "kind-memory",
    about: "kind-memory-about",
    how: "kind-memory-how",
    emoji: "🧠",
    scene: Scene::Seaside,
    from_pictures: true,
    accepts: &[ItemType::Question, ItemType::Pair],
    can_ask_in_words: true,
    empty: || Content::Memory(Memory::default()),
    starter: || {
        let settings = Settings { time_limit: 0, layout: String::new(), ..Settings::default() };
        Content::Memory(Memory { settings, pairs: vec![Arc::new(content::blank())], ..Memory::default() })
    },
    recognizes: |json| items_have(json, "pares", &["carta1", "carta2"]),
};

impl Kind for Memory {
    fn blocks(&self, _rng: &mut SeededRng, _media: &PackFiles) -> Result<Vec<Block>, Message> {
        Ok(vec![Block::Cards(self.bank(&mut Losses::default()).pairs().cloned().collect())])
    }

    fn review(&self, missed: &[Id]) -> Option<(Content, Vec<Id>)> {
        let (pairs, found) = super::pick_missed(&self.pairs, missed, 4);
        let settings = Settings { count: None, ..self.settings.clone() };
        Some((Content::Memory(Self { settings, pairs, ..self.clone() }), found))
    }

    fn bank(&self, _losses: &mut Losses) -> Bank {
        Bank::of_pairs(self.pairs.iter().map(|cards| cards.pair()))
    }

    fn replace_from(&mut self, bank: &Bank, losses: &mut Losses) {
        let pairs = bank.as_pairs(losses);
        losses.note("loss-second-sounds", pairs.iter().filter(|pair| pair.sounds.iter().all(Option::is_some)).count());
        self.settings.kind =
            if pairs.iter().any(|pair| pair.faces[0].picture.is_some()) { CardKind::Mixed } else { CardKind::Text };
        let cards = |Pair { id, faces: [first, second], sounds: [own, other] }| {
            Arc::new(Cards { id, first, second, sound: own.or(other), ..Cards::default() })
        };
        self.pairs = pairs.into_iter().map(cards).collect();
    }

    fn start(&self, round: Round<'_>) -> Option<Box<dyn Game>> {
        let shows_lead = round.lead.is_some();
        Some(Box::new(view::Play::new(rules::Board::new(self, round), shows_lead)))
    }
}
