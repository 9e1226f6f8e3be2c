//! The strip under a team game, with each team's points and whose turn it is.

use egui::{Rect, Ui, vec2};

use super::teams::{EMBLEMS, Teams};
use crate::base::t;
use crate::ui::interaction::describe;
use crate::ui::theme::{self, Font, SMALL_GAP, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Art, Cut, FittedText, layout};

const MAX_WIDTH_PER_TEAM: f32 = 280.0;
/// A card with less room than this shows no name, and has its emblem above its points.
const MIN_WIDTH_FOR_NAME: f32 = 100.0;

/// Shows the scoreboard in room that it takes from the bottom of `area`.
pub fn show(ui: &mut Ui, area: &mut Rect, teams: &Teams, playing_team: usize) {
    let is_narrow = layout::is_narrow(*area);
    let team_count = teams.names.len();
    let height = if is_narrow { 48.0 } else { 68.0 };
    let mut strip = area.cut_bottom(height, SMALL_GAP).at_most(team_count as f32 * MAX_WIDTH_PER_TEAM, f32::MAX);

    // The team whose turn it is gets a wider card, by this share of the others' width. Widths here include one gap.
    let extra_share = if is_narrow { 1.6 } else { 0.7 };
    let gap = if is_narrow { 4.0 } else { SMALL_GAP };
    let waiting_width = (strip.width() + gap) / (team_count as f32 + extra_share);
    let playing_width = strip.width() + gap - waiting_width * (team_count - 1) as f32;

    for (team, name) in teams.names.iter().enumerate() {
        let is_playing = team == playing_team;
        let width = if is_playing { playing_width } else { waiting_width };
        let rect = strip.cut_left(width - gap, gap);
        let card = TeamCard { team, name, points: teams.points_of(team), is_playing, is_narrow };
        card.show(ui, rect);
    }
}

struct TeamCard<'a> {
    team: usize,
    name: &'a str,
    points: u32,
    is_playing: bool,
    /// Whether the window is narrow, whatever the card's own width.
    is_narrow: bool,
}

impl TeamCard<'_> {
    fn show(&self, ui: &mut Ui, rect: Rect) {
        tile::framed(ui, rect, if self.is_playing { Tone::AMBER } else { Tone::PAPER });
        describe::text(ui, rect, ("team", self.team), &self.description());

        let side_margin = if self.is_narrow { 4.0 } else { 10.0 };
        let mut inner = rect.shrink2(vec2(side_margin, 4.0));
        if inner.width() < MIN_WIDTH_FOR_NAME {
            let emblem_rect = inner.cut_top(20.0, 0.0);
            self.paint_emblem_and_points(ui, emblem_rect, inner);
            return;
        }
        let emblem_rect = inner.cut_left(inner.height().min(inner.width() * 0.27), 2.0);
        let points_rect = inner.cut_right(if self.is_narrow { 22.0 } else { 36.0 }, 2.0);
        self.paint_emblem_and_points(ui, emblem_rect, points_rect);
        self.paint_name(ui, inner);
    }

    fn description(&self) -> String {
        if self.is_playing {
            t!("team-playing", name = self.name, count = self.points)
        } else {
            t!("team-waiting", name = self.name, count = self.points)
        }
    }

    fn paint_emblem_and_points(&self, ui: &mut Ui, emblem_rect: Rect, points_rect: Rect) {
        Art::Emoji(EMBLEMS[self.team].emoji).paint(ui, emblem_rect);
        FittedText::new(&self.points.to_string(), Font::Numbers, theme::DISPLAY).paint(ui, points_rect);
    }

    fn paint_name(&self, ui: &mut Ui, mut rect: Rect) {
        if self.is_playing && !self.is_narrow {
            let caption_rect = rect.cut_top(22.0, 0.0);
            FittedText::new(&t!("team-turn"), Font::Bold, theme::SMALL)
                .align_left()
                .max_rows(1)
                .paint(ui, caption_rect);
        }
        let size = if self.is_playing { theme::HEADING } else { 18.0 };
        FittedText::new(self.name, Font::Bold, size).align_left().paint(ui, rect);
    }
}
