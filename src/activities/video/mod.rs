//! Watching: a video with its subtitles, its description, and questions along the way.

pub mod content;
mod view;
mod watched;

use std::sync::Arc;

use super::{Content, Game, Kind, KindInfo, Purpose, pick_missed};
use crate::base::{Id, Message, SeededRng};
use crate::media::PackFiles;
use crate::model::{Bank, Block, Losses, Question};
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
    purpose: Purpose::Presenting,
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
    fn start(&self, round: Round<'_>) -> Option<Box<dyn Game>> {
        Some(Box::new(VideoView::new(self, round)))
    }

    fn to_bank(&self, _losses: &mut Losses) -> Bank {
        let untimed: Vec<_> = self
            .questions
            .iter()
            .map(|question| Arc::new(Question { second: None, ..Question::clone(question) }))
            .collect();
        Bank { typed_answers: self.settings.typed_answers(), ..Bank::of_questions(&untimed) }
    }

    /// A sheet to answer while the class watches together.
    fn print_blocks(&self, _rng: &mut SeededRng, _media: &PackFiles, _language: &str) -> Result<Vec<Block>, Message> {
        let mut questions = self.questions.clone();
        questions.sort_by_key(|question| content::time_of(question));
        Ok(if questions.is_empty() { Vec::new() } else { vec![Block::Quiz(questions)] })
    }

    fn review_activity(&self, missed: &[Id]) -> Option<(Content, Vec<Id>)> {
        let picked = pick_missed(&self.questions, missed, 0);
        Some((Content::VideoActivity(Self { questions: picked.items, ..self.clone() }), picked.missed_ids))
    }
}
