//! What is around a question: the place, lives, points, and the progress of the run.

use std::f32::consts::PI;
use std::time::Duration;

use egui::{Pos2, Rect, Ui, Vec2, pos2, vec2};

use super::place_style::PlaceStyle;
use crate::activities::academy::rules::{MAX_LIVES, Resources, Run};
use crate::base::t;
use crate::ui::interaction::describe;
use crate::ui::paint::glyph;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TOUCH_TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Art, Chip, Cut, FittedText, Stage, layout, motion};

/// Below this many seconds the tower's clock is red.
const HURRY_SECONDS: u32 = 30;
const HEART_FALL_SECONDS: f32 = 0.9;
const HOP_HEIGHT: f32 = 12.0;

/// A copy of the run for display, which outlasts the game's own while the last answer is still in view.
#[derive(Clone)]
pub struct Hud {
    pub style: PlaceStyle,
    pub run: Run,
    pub resources: Resources,
    pub time_since_life_lost: Duration,
}

impl Hud {
    /// Fills the host's heading and, in a narrow window, a row from the top of `area`.
    pub fn show_heading(&self, ui: &mut Ui, area: &mut Rect, title: &str, stage: &Stage<'_>) {
        let is_narrow = layout::is_narrow(*area);
        let paper = self.style.paper;
        let chips = [
            Chip::new("🔥", t!("streak-short", count = self.run.streak), t!("streak", count = self.run.streak)),
            Chip::new("💎", t!("mana-short", count = self.resources.mana), t!("mana", count = self.resources.mana)),
            Chip::score(ui, self.resources.score),
        ];
        let mut row = stage.heading_rect;
        Chip::show_in_heading(ui, &mut row, area, &chips.map(|chip| chip.tone(paper)));
        tile::framed(ui, row, paper);

        let padding = if is_narrow { 6.0 } else { 12.0 };
        let hearts_width = if is_narrow { 78.0 } else { 126.0 };
        let mut content = row.shrink2(vec2(padding, 4.0));
        let hearts_rect = content.cut_right(hearts_width, 2.0);
        self.show_hearts(ui, hearts_rect);

        let has_room_for_icon = content.width() > 130.0;
        if has_room_for_icon {
            let icon_rect = content.cut_left(content.height(), 4.0);
            FittedText::new(&self.style.icon, Font::Text, 34.0).paint(ui, icon_rect);
        }
        let title = if is_narrow {
            FittedText::new(title, Font::Bold, theme::SMALL)
        } else {
            FittedText::new(title, Font::Title, 24.0)
        };
        title.color(paper.ink).align_left().label(ui, content);
    }

    fn show_hearts(&self, ui: &Ui, mut rect: Rect) {
        describe::text(ui, rect, "lives", &t!("lives", count = self.run.lives));
        let side = rect.width() / MAX_LIVES as f32;
        for life in 0..MAX_LIVES {
            let heart_rect = rect.cut_left(side, 0.0).at_most(side, side).expand(2.0);
            if life < self.run.lives {
                Art::Emoji("❤️").paint(ui, heart_rect);
                continue;
            }
            Art::Emoji("🤍").paint_tinted(ui, heart_rect, theme::WHITE.gamma_multiply(0.45));
            let is_latest_lost = life == self.run.lives;
            if is_latest_lost {
                self.paint_falling_heart(ui, heart_rect);
            }
        }
    }

    fn paint_falling_heart(&self, ui: &Ui, start: Rect) {
        let progress = motion::progress(ui.ctx(), self.time_since_life_lost, HEART_FALL_SECONDS);
        if progress < 1.0 {
            let rect = start.expand(10.0 * progress).translate(vec2(0.0, 50.0 * progress * progress));
            let opacity = 1.0 - progress * progress;
            Art::Emoji("💔").paint_tinted(ui, rect, theme::WHITE.gamma_multiply(opacity));
        }
    }

    /// Takes a row from the top of `area` for the tower's clock, if there is one, and the progress bar.
    pub fn show_progress(&self, ui: &mut Ui, area: &mut Rect, avatar: &str) {
        let height = if self.run.time_left.is_some() { 60.0 } else { TOUCH_TARGET };
        let mut row = area.cut_top(height, 12.0);
        self.show_clock(ui, &mut row, height);
        self.show_progress_bar(ui, row.at_most(f32::MAX, TOUCH_TARGET), avatar);
    }

    /// Takes the room for the tower's clock, if there is one, from the left of `row`.
    pub fn show_clock(&self, ui: &mut Ui, row: &mut Rect, height: f32) {
        let Some(seconds) = self.run.seconds_left() else { return };
        let clock = [Chip::clock(seconds.into()).tone(self.clock_tone(seconds))];
        let clock_rect = row.cut_left(Chip::row_width(ui, &clock, height), SMALL_GAP);
        Chip::show_row(ui, clock_rect.at_most(f32::MAX, height), &clock);
    }

    fn clock_tone(&self, seconds_left: u32) -> Tone {
        if self.run.is_clock_frozen() {
            Tone::ICE
        } else if seconds_left < HURRY_SECONDS {
            Tone::RED
        } else {
            Tone::PARCHMENT
        }
    }

    /// Shows a dot for each item, with the student's avatar on the open one and the goal after the last.
    fn show_progress_bar(&self, ui: &mut Ui, bar: Rect, avatar: &str) {
        let done = self.run.answers.len();
        let total = self.run.items.len();
        tile::sheet(ui, bar, self.style.paper.fill);
        describe::text(ui, bar, "path", &t!("status-progress", done = done, total = total));

        let mut content = bar.shrink2(vec2(SMALL_GAP, 4.0));
        let counter_rect = content.cut_right(52.0, 0.0);
        let goal_rect = content.cut_right(content.height(), 0.0);
        let counter = format!("{}/{total}", total.min(done + 1));
        FittedText::new(&counter, Font::Numbers, 18.0).color(self.style.paper.ink).paint(ui, counter_rect);
        let goal = if self.style.is_tower { "👑" } else { "📜" };
        Art::Emoji(goal).paint(ui, goal_rect);

        let first_x = content.left() + GAP;
        let spacing = (goal_rect.center().x - content.left() - GAP) / total.max(1) as f32;
        let center_of = |index: f32| pos2(first_x + index * spacing, bar.center().y);
        ui.painter().line_segment([center_of(0.0), center_of(total as f32 - 1.0)], (4.0, theme::LINE));
        let radius = (spacing * 0.42).min(11.0);
        for index in 0..total {
            let center = center_of(index as f32);
            if let Some(answer) = self.run.answers.get(index) {
                glyph::verdict(ui.painter(), center, radius, answer.is_right);
            } else {
                ui.painter().circle_filled(center, radius * 0.6, theme::LINE);
            }
        }

        let position = motion::animate_to(ui.ctx(), ui.make_persistent_id(("walk", &self.style.name)), done as f32);
        let hop = (position.fract() * PI).sin() * HOP_HEIGHT;
        self.paint_student(ui, center_of(position) - vec2(0.0, hop), avatar);
    }

    /// The ring around the avatar shows whether the shield is up.
    fn paint_student(&self, ui: &Ui, center: Pos2, avatar: &str) {
        let rect = Rect::from_center_size(center, Vec2::splat(40.0));
        let ring = if self.resources.has_shield { (4.0, Tone::BLUE.fill) } else { (2.0, self.style.paper.edge) };
        ui.painter().circle(rect.center(), 21.0, theme::WHITE, ring);
        Art::Emoji(avatar).paint(ui, rect);
    }
}
