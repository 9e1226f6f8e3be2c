//! Drag and drop: taking each piece to the one that it goes with.

mod content;
mod layout;
mod rules;
mod view;

use std::sync::Arc;

use super::{Content, Game, Kind, KindInfo, items_have};
use crate::rules::Round;
use crate::ui::Scene;
pub use content::Drag;
use content::{Pairing, Settings};

pub const INFO: KindInfo = KindInfo {
    key: "drag_and_drop",
    name: "kind-drag",
    about: "kind-drag-about",
    how: "kind-drag-how",
    emoji: "🧩",
    scene: Scene::Meadow,
    from_pictures: false,
    empty: || Content::Drag(Drag::default()),
    starter: || {
        let settings = Settings { pairing: Pairing::PictureText, time_limit: 0, penalty: 0, ..Settings::default() };
        Content::Drag(Drag { settings, pairs: vec![Arc::new(content::blank())], ..Drag::default() })
    },
    recognizes: |json| items_have(json, "pares", &["izquierda", "elementoIzquierda"]),
};

impl Kind for Drag {
    fn start(&self, round: Round<'_>) -> Option<Box<dyn Game>> {
        Some(Box::new(view::Play::new(rules::Board::new(self, round))))
    }
}
