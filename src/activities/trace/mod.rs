//! Tracing: letters, words, digits and shapes, stroke by stroke.

mod content;
mod glyphs;
mod rules;
mod view;

use std::sync::Arc;

use super::{Content, Game, Kind, KindInfo};
use crate::base::{Id, Message, SeededRng};
use crate::media::PackFiles;
use crate::model::Block;
use crate::rules::Round;
use crate::ui::Scene;
use content::Element;
pub use content::Trace;

pub const INFO: KindInfo = KindInfo {
    key: "trazar",
    name: "kind-trace",
    about: "kind-trace-about",
    how: "kind-trace-how",
    emoji: "✏️",
    scene: Scene::Classroom,
    from_pictures: false,
    accepts: &[],
    // A stroke means nothing away from its guide.
    can_ask_in_words: false,
    empty: || Content::Trace(Trace::default()),
    starter: || {
        Content::Trace(Trace {
            elements: vec![Arc::new(Element { id: Id::short(), ..Element::default() })],
            ..Trace::default()
        })
    },
    recognizes: |json| ["elementos", "elemento", "trazadoGuia"].iter().any(|key| json.contains_key(*key)),
};

impl Kind for Trace {
    fn blocks(&self, _rng: &mut SeededRng, _media: &PackFiles) -> Result<Vec<Block>, Message> {
        Ok(self.elements.iter().map(|element| Block::Tracing(element.face(), element.letters())).collect())
    }

    fn review(&self, missed: &[Id]) -> Option<(Content, Vec<Id>)> {
        let (elements, found) = super::pick_missed(&self.elements, missed, 0);
        Some((Content::Trace(Self { elements, ..self.clone() }), found))
    }

    fn start(&self, round: Round<'_>) -> Option<Box<dyn Game>> {
        Some(Box::new(view::Play::new(rules::Copybook::new(self, round))))
    }
}
