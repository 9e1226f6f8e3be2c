//! Labelling: naming the parts of a picture, finding them on it, or exploring them.

pub mod content;

mod rules;
mod view;

use super::{Content, Game, Kind, KindInfo, Purpose, pick_missed};
use crate::base::{Id, Message, SeededRng, t};
use crate::media::{PackFiles, picture};
use crate::model::Block;
use crate::model::block::PaperLabels;
use crate::rules::{Round, blanks};
use crate::ui::Scene;
use content::LabelMode;
pub use content::Labelling;
use view::{LabelsView, PointingView};

/// A review is filled up to this many zones, so that there is still something to choose.
const MIN_REVIEW_ZONES: usize = 3;

pub const INFO: KindInfo = KindInfo {
    key: "etiquetar",
    name_key: "kind-labelling",
    description_key: "kind-labelling-about",
    instructions_key: "kind-labelling-how",
    emoji: "🏷️",
    scene: Scene::Laboratory,
    purpose: Purpose::Pictures,
    from_pictures: false,
    accepts: &[],
    can_ask_in_words: false,
    empty: || Content::Labelling(Labelling::default()),
    starter: || Content::Labelling(Labelling::default()),
    recognizes: |json| json.contains_key("zonas"),
};

impl Kind for Labelling {
    fn start(&self, round: Round<'_>) -> Option<Box<dyn Game>> {
        Some(match self.settings.mode {
            LabelMode::Drag | LabelMode::Type => Box::new(LabelsView::new(self, round)),
            LabelMode::Point | LabelMode::Explore => Box::new(PointingView::new(self, round)),
        })
    }

    fn print_blocks(&self, _rng: &mut SeededRng, media: &PackFiles, _language: &str) -> Result<Vec<Block>, Message> {
        let Some(picture) = self.picture.clone() else { return Ok(Vec::new()) };
        let aspect = picture::aspect(&media.get(&picture.file).ok_or_else(Message::media_missing)?.bytes()?)?;
        let mode = self.settings.mode;
        let mut zones = Vec::new();
        for placed in self.placed_zones() {
            let explanation = placed.zone.explanation.trim();
            let label = match mode {
                LabelMode::Explore if !explanation.is_empty() => format!("{}: {explanation}", placed.zone.label.trim()),
                LabelMode::Type => placed.zone.answers().join(" / "),
                _ => placed.zone.label.trim().to_owned(),
            };
            zones.push((placed.shape, label));
        }
        let has_word_box = matches!(mode, LabelMode::Drag | LabelMode::Point);
        let word_box =
            blanks::distinct(zones.iter().map(|(_, label)| label).chain(&self.distractors).filter(|_| has_word_box));
        let is_solved = mode == LabelMode::Explore;
        let task = if is_solved { String::new() } else { t!("print-how-labels") };
        Ok(vec![Block::Task(task), Block::Labels(PaperLabels { picture, aspect, zones, word_box, is_solved })])
    }

    fn review_activity(&self, missed: &[Id]) -> Option<(Content, Vec<Id>)> {
        let picked = pick_missed(&self.zones, missed, MIN_REVIEW_ZONES);
        Some((Content::Labelling(Self { zones: picked.items, ..self.clone() }), picked.missed_ids))
    }
}

#[cfg(test)]
mod tests;
