//! An activity from a newer version. It cannot be played, and is saved as it came.

use super::{Content, Game, Kind, KindInfo, Purpose};
use crate::model::{RecordHooks, record};
use crate::rules::Round;
use crate::ui::Scene;

pub const INFO: KindInfo = KindInfo {
    key: "",
    name_key: "kind-unknown",
    description_key: "kind-unknown-about",
    instructions_key: "kind-unknown-about",
    emoji: "🔒",
    scene: Scene::Meadow,
    purpose: Purpose::Presenting,
    from_pictures: false,
    accepts: &[],
    can_ask_in_words: true,
    empty: Content::default,
    starter: Content::default,
    recognizes: |_| false,
};

record! {
    /// It has no fields, so every key of the activity stays in `extra` and is written back.
    pub struct Unknown {}
}

impl RecordHooks for Unknown {}

impl Kind for Unknown {
    fn start(&self, _round: Round<'_>) -> Option<Box<dyn Game>> {
        None
    }
}
