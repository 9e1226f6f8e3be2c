//! Completing: filling in the gaps of a text, or marking those words in it.

pub mod content;
mod marking;
mod paper;
mod rules;
mod view;

use std::sync::Arc;

use super::{Content, Game, Kind, KindInfo, Purpose, any_item_has_key, pick_missed};
use crate::base::{Id, Message, SeededRng};
use crate::media::PackFiles;
use crate::model::{Bank, Block, GapText, ItemType, Losses};
use crate::rules::Round;
use crate::ui::Scene;
use content::GapMode;
pub use content::Gaps;
use rules::GapsGame;
use view::GapsView;

pub const INFO: KindInfo = KindInfo {
    key: "completar",
    name_key: "kind-gaps",
    description_key: "kind-gaps-about",
    instructions_key: "kind-gaps-how",
    emoji: "✍️",
    scene: Scene::Library,
    purpose: Purpose::Words,
    from_pictures: false,
    accepts: &[ItemType::GapText, ItemType::Question],
    can_ask_in_words: true,
    empty: || Content::Gaps(Gaps::default()),
    starter: || Content::Gaps(Gaps { texts: vec![Arc::new(GapText::blank())], ..Gaps::default() }),
    recognizes: |json| any_item_has_key(json, "textos", &["texto"]),
};

impl Kind for Gaps {
    fn start(&self, round: Round<'_>) -> Option<Box<dyn Game>> {
        Some(Box::new(GapsView::new(round.language, GapsGame::new(self, round))))
    }

    fn to_bank(&self, losses: &mut Losses) -> Bank {
        // Words to mark are not answers to their sentences: any noun would do for "the ____ sleeps".
        if self.settings.mode == GapMode::Mark {
            losses.add("loss-marking", self.texts.len());
            return Bank::default();
        }
        let texts = self.texts.iter().filter(|text| !text.cloze().gaps.is_empty()).cloned();
        Bank { typed_answers: self.settings.typed_answers(), ..texts.collect() }
    }

    fn suits(&self, bank: &Bank) -> bool {
        let sample = bank.sample();
        2 * sample.as_gap_texts(&mut Losses::default()).len() > sample.items.len()
    }

    /// A text of one gap has nothing to drag but its answer, so those are picked from their options or else typed.
    fn replace_from(&mut self, bank: &Bank, losses: &mut Losses) {
        self.texts = bank.as_gap_texts(losses);
        self.settings.set_typed_answers(bank.typed_answers);
        let clozes: Vec<_> = self.texts.iter().map(|text| text.cloze()).collect();
        if clozes.iter().flat_map(|cloze| &cloze.gaps).all(|gap| !gap.wrong_options.is_empty()) {
            self.settings.mode = GapMode::Pick;
        } else if clozes.iter().any(|cloze| cloze.gaps.len() == 1) {
            self.settings.mode = GapMode::Type;
        }
    }

    fn print_blocks(&self, rng: &mut SeededRng, _media: &PackFiles, _language: &str) -> Result<Vec<Block>, Message> {
        Ok(paper::blocks(self, rng))
    }

    fn review_activity(&self, missed: &[Id]) -> Option<(Content, Vec<Id>)> {
        let picked = pick_missed(&self.texts, missed, 0);
        Some((Content::Gaps(Self { texts: picked.items, ..self.clone() }), picked.missed_ids))
    }
}

#[cfg(test)]
mod tests;
