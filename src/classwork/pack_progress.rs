//! How far a student is in a pack, as a bar and a count of stars.

use egui::{Rect, Ui};

use super::standings::{ActivityKey, Standings};
use crate::base::Id;
use crate::ui::paint::glyph;
use crate::ui::theme::{self, Font, SMALL_GAP};
use crate::ui::{Cut, FittedText};

const STARS_PER_ACTIVITY: usize = 3;

#[derive(Default)]
pub struct PackProgress {
    pub finished_activities: usize,
    pub playable_activities: usize,
    stars: usize,
}

impl PackProgress {
    pub fn new<'a>(pack: &Id, playable_activities: impl Iterator<Item = &'a Id>, standings: &Standings) -> Self {
        let mut progress = Self::default();
        for activity in playable_activities {
            progress.playable_activities += 1;
            if let Some(stars) = best_stars(standings, pack, activity) {
                progress.finished_activities += 1;
                progress.stars += usize::from(stars);
            }
        }
        progress
    }

    pub fn paint(&self, ui: &mut Ui, mut rect: Rect) {
        let count_rect = rect.cut_right(48.0, 0.0);
        let count = format!("{}/{}", self.stars, STARS_PER_ACTIVITY * self.playable_activities);
        FittedText::new(&count, Font::Numbers, theme::BODY).paint(ui, count_rect);

        let star_rect = rect.cut_right(22.0, SMALL_GAP);
        glyph::star(ui.painter(), star_rect.center(), 11.0, self.stars > 0);

        let finished_share = self.finished_activities as f32 / self.playable_activities.max(1) as f32;
        glyph::progress_bar(ui.painter(), rect.at_most(f32::MAX, 12.0), finished_share);
    }
}

/// The most stars that the student has earned in an activity, unless they have never finished it.
pub fn best_stars(standings: &Standings, pack: &Id, activity: &Id) -> Option<u8> {
    standings.get(&ActivityKey::new(pack, activity))?.stars
}
