//! Watching: a video with its subtitles and its description.

mod content;
mod view;

use super::{Content, Game, Kind, KindInfo};
use crate::rules::Round;
use crate::ui::Scene;
pub use content::VideoActivity;
use content::VideoSettings;
use view::VideoView;

pub const INFO: KindInfo = KindInfo {
    key: "video",
    name_key: "kind-video",
    description_key: "kind-video-about",
    instructions_key: "kind-video-how",
    emoji: "🎬",
    scene: Scene::Classroom,
    from_pictures: false,
    accepts: &[],
    can_ask_in_words: true,
    empty: || Content::VideoActivity(VideoActivity::default()),
    starter,
    recognizes: |json| json.contains_key("videoUrl"),
};

fn starter() -> Content {
    let settings = VideoSettings { captions: true, ..VideoSettings::default() };
    Content::VideoActivity(VideoActivity { settings, ..VideoActivity::default() })
}

impl Kind for VideoActivity {
    fn start(&self, _round: Round<'_>) -> Option<Box<dyn Game>> {
        Some(Box::new(VideoView::new(self)))
    }
}
