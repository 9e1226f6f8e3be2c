//! Tracing: letters, words, digits and shapes, stroke by stroke.

mod content;
mod glyphs;
mod judge;
mod rules;
mod view;

use std::sync::Arc;

use super::{Content, Game, Kind, KindInfo, Purpose, pick_missed};
use crate::base::{Id, Message, SeededRng};
use crate::media::PackFiles;
use crate::model::Block;
use crate::rules::Round;
use crate::ui::Scene;
pub use content::Trace;
use content::TraceElement;
use rules::TraceGame;
use view::TraceView;

pub const INFO: KindInfo = KindInfo {
    key: "trazar",
    name_key: "kind-trace",
    description_key: "kind-trace-about",
    instructions_key: "kind-trace-how",
    emoji: "✏️",
    scene: Scene::Classroom,
    purpose: Purpose::Pictures,
    from_pictures: false,
    accepts: &[],
    // A stroke means nothing away from its guide.
    can_ask_in_words: false,
    empty: || Content::Trace(Trace::default()),
    starter: || Content::Trace(Trace { elements: vec![Arc::new(TraceElement::blank())], ..Trace::default() }),
    recognizes: |json| ["elementos", "elemento", "trazadoGuia"].iter().any(|key| json.contains_key(*key)),
};

impl Kind for Trace {
    fn start(&self, round: Round<'_>) -> Option<Box<dyn Game>> {
        Some(Box::new(TraceView::new(TraceGame::new(self, round))))
    }

    fn print_blocks(&self, _rng: &mut SeededRng, _media: &PackFiles, _language: &str) -> Result<Vec<Block>, Message> {
        Ok(self.elements.iter().map(|element| Block::Tracing(element.face(), element.printed_letters())).collect())
    }

    fn review_activity(&self, missed: &[Id]) -> Option<(Content, Vec<Id>)> {
        let picked = pick_missed(&self.elements, missed, 0);
        let review = Self { elements: picked.items, ..self.clone() };
        Some((Content::Trace(review), picked.missed_ids))
    }
}
