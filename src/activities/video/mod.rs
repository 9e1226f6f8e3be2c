//! Watching: a video with its subtitles and its description.

mod content;
mod view;

use super::{Content, Game, Kind, KindInfo};
use crate::rules::Round;
use crate::ui::Scene;
use content::Settings;
pub use content::Viewing;

pub const INFO: KindInfo = KindInfo {
    key: "video",
    name: "kind-video",
    about: "kind-video-about",
    how: "kind-video-how",
    emoji: "🎬",
    scene: Scene::Classroom,
    from_pictures: false,
    accepts: &[],
    can_ask_in_words: true,
    empty: || Content::Viewing(Viewing::default()),
    starter: || {
        Content::Viewing(Viewing { settings: Settings { captions: true, ..Settings::default() }, ..Viewing::default() })
    },
    recognizes: |json| json.contains_key("videoUrl"),
};

impl Kind for Viewing {
    fn start(&self, _round: Round<'_>) -> Option<Box<dyn Game>> {
        Some(Box::new(view::Play::new(self)))
    }
}
