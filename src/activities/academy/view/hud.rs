//! What is around a question: the place, lives, points, and the path walked so far.

use std::time::Duration;

use egui::{Rect, Ui, Vec2, pos2, vec2};

use super::look::Look;
use crate::activities::academy::rules::{LIVES, Purse, Run};
use crate::base::t;
use crate::ui::interaction::describe;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Art, Chip, Cut, FittedText, Stage, layout, motion};

/// Below this many seconds the tower's clock is red.
const HURRY: u32 = 30;

/// A run as it is shown, which outlasts the run while its last answer is looked at.
#[derive(Clone)]
pub struct Hud {
    pub look: Look,
    pub run: Run,
    pub purse: Purse,
    /// Time since a life was lost.
    pub broken: Duration,
}

impl Hud {
    /// Fills the host's heading and, in a narrow window, a row from the top of `area`.
    pub fn heading(&self, ui: &mut Ui, area: &mut Rect, title: &str, stage: &Stage<'_>) {
        let (mut row, narrow, run) = (stage.heading, layout::is_narrow(*area), &self.run);
        let mut chips = vec![
            Chip::new("🔥", run.streak.to_string(), t!("streak", count = run.streak)),
            Chip::new("💎", self.purse.mana.to_string(), t!("mana", count = self.purse.mana)),
            Chip::score(ui, self.purse.score),
        ];
        chips = chips.into_iter().map(|chip| chip.tone(self.look.paper)).collect();
        Chip::beside(ui, &mut row, area, &chips);
        tile::framed(ui, row, self.look.paper);
        let mut inner = row.shrink2(vec2(if narrow { 6.0 } else { 12.0 }, 4.0));
        self.hearts(ui, inner.cut_right(if narrow { 78.0 } else { 126.0 }, 2.0));
        if inner.width() > 130.0 {
            FittedText::new(&self.look.icon, Font::Text, 34.0).paint(ui, inner.cut_left(inner.height(), 4.0));
        }
        let (font, size) = if narrow { (Font::Bold, theme::SMALL) } else { (Font::Title, 24.0) };
        FittedText::new(title, font, size).color(self.look.paper.ink).left().label(ui, inner);
    }

    fn hearts(&self, ui: &Ui, mut rect: Rect) {
        let name = t!("lives", count = self.run.lives);
        describe::text(ui, rect, "lives", &name);
        let side = rect.width() / LIVES as f32;
        for life in 0..LIVES {
            let place = rect.cut_left(side, 0.0).at_most(side, side).expand(2.0);
            if life < self.run.lives {
                Art::Emoji("❤️").paint(ui, place);
                continue;
            }
            Art::Emoji("🤍").paint_tinted(ui, place, theme::WHITE.gamma_multiply(0.45));
            let fall = motion::progress(ui.ctx(), self.broken, 0.9);
            if life == self.run.lives && fall < 1.0 {
                let falling = place.expand(10.0 * fall).translate(vec2(0.0, 50.0 * fall * fall));
                Art::Emoji("💔").paint_tinted(ui, falling, theme::WHITE.gamma_multiply(1.0 - fall * fall));
            }
        }
    }

    /// The stepping stones of the run, the student on them and, in the tower, its clock.
    pub fn path(&self, ui: &mut Ui, area: &mut Rect, avatar: &str) {
        let (run, narrow) = (&self.run, layout::is_narrow(*area));
        let height = if run.time_left.is_some() && !narrow { 60.0 } else { TARGET };
        let mut row = area.cut_top(height, if narrow { SMALL_GAP } else { 12.0 });
        if let Some(seconds) = run.seconds_left() {
            let tone = if !run.frozen.is_zero() {
                Tone::ICE
            } else if seconds < HURRY {
                Tone::RED
            } else {
                Tone::PARCHMENT
            };
            let clock = [Chip::clock(seconds.into()).tone(tone)];
            Chip::row(ui, row.cut_left(Chip::row_width(ui, &clock, height), SMALL_GAP), &clock);
        }
        row = row.at_most(f32::MAX, TARGET);
        tile::sheet(ui, row, self.look.paper.fill);
        let (done, total) = (run.replies.len(), run.items.len());
        let name = t!("status-progress", done = done, total = total);
        describe::text(ui, row, "path", &name);
        let mut inner = row.shrink2(vec2(SMALL_GAP, 4.0));
        let count = format!("{}/{total}", total.min(done + 1));
        FittedText::new(&count, Font::Numbers, 18.0).color(self.look.paper.ink).paint(ui, inner.cut_right(52.0, 0.0));
        let goal = inner.cut_right(inner.height(), 0.0);
        Art::Emoji(if self.look.is_tower { "👑" } else { "📜" }).paint(ui, goal);
        let (start, step) = (inner.left() + GAP, (goal.center().x - inner.left() - GAP) / total.max(1) as f32);
        let at = |stone: f32| pos2(start + stone * step, row.center().y);
        let walked = motion::follow(ui.ctx(), ui.make_persistent_id(("walk", &self.look.name)), done as f32);
        ui.painter().line_segment([at(0.0), at(total as f32 - 1.0)], (4.0, theme::LINE));
        for stone in 0..total {
            let (center, radius) = (at(stone as f32), (step * 0.42).min(11.0));
            match run.replies.get(stone) {
                Some(reply) => crate::ui::paint::glyph::verdict(ui.painter(), center, radius, reply.right),
                None => _ = ui.painter().circle_filled(center, radius * 0.6, theme::LINE),
            }
        }
        let hop = (walked.fract() * std::f32::consts::PI).sin() * 12.0;
        let walker = Rect::from_center_size(at(walked) - vec2(0.0, hop), Vec2::splat(40.0));
        let ring = if self.purse.shielded { (4.0, Tone::BLUE.fill) } else { (2.0, self.look.paper.edge) };
        ui.painter().circle(walker.center(), 21.0, theme::WHITE, ring);
        Art::Emoji(avatar).paint(ui, walker);
    }
}

/// A few words on a ribbon across the middle of `rect`.
pub fn ribbon(ui: &mut Ui, rect: Rect, text: &str, tone: Tone) {
    let width = crate::ui::paint::text::width(ui, text, Font::Bold, 18.0) * 1.05 + 2.0 * GAP;
    let sheet = rect.at_most(width, f32::MAX);
    tile::framed(ui, sheet, tone);
    FittedText::new(text, Font::Bold, 18.0).color(tone.ink).label(ui, sheet.shrink2(vec2(12.0, 2.0)));
}
