//! The end of the campaign.

use std::f32::consts::TAU;
use std::time::Duration;

use egui::{Rect, Shape, Stroke, Ui, Vec2, vec2};

use crate::base::t;
use crate::rules::quiz::DOUBLE_CLICK_GUARD;
use crate::ui::game::review;
use crate::ui::paint::confetti;
use crate::ui::theme::{self, Font, GAP, SMALL_GAP, TOUCH_TARGET, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Art, Button, Cut, FittedText, Glyph, Stage, motion};

const RAY_COUNT: usize = 12;
const RISE_SECONDS: f32 = 1.6;

pub enum VictoryChoice {
    /// Goes on past the last level, at its difficulty.
    KeepPlaying,
    Menu,
}

pub struct Victory {
    score: u32,
    age: Duration,
}

impl Victory {
    pub fn new(score: u32) -> Self {
        Self { score, age: Duration::ZERO }
    }

    pub fn show(&mut self, ui: &mut Ui, area: Rect, stage: &Stage<'_>) -> Option<VictoryChoice> {
        self.age += stage.elapsed.min(DOUBLE_CLICK_GUARD);
        let risen = egui::emath::easing::cubic_out(motion::progress(ui.ctx(), self.age, RISE_SECONDS));
        let mut area = area.at_most(640.0, 680.0);
        let sheet = area.cut_bottom(290.0, SMALL_GAP);
        paint_trophy(ui, area, risen, &stage.student.avatar);

        tile::framed(ui, sheet, Tone::SELECTED);
        let mut inner = sheet.shrink(GAP);
        let mut buttons = inner.cut_bottom(TOUCH_TARGET, SMALL_GAP);
        review::show_stars(ui, inner.cut_top(56.0, 0.0), 3, self.age);
        FittedText::new(&t!("campaign-won"), Font::Title, theme::DISPLAY).label(ui, inner.cut_top(52.0, 0.0));
        let points = t!("points", count = (self.score as f32 * risen).round() as u32);
        FittedText::new(&points, Font::Numbers, 34.0).label(ui, inner.cut_top(42.0, 0.0));
        FittedText::new(&t!("campaign-won-detail"), Font::Text, 18.0).label(ui, inner);
        confetti::paint(ui, ui.clip_rect(), self.age);

        let more_rect = buttons.cut_left((buttons.width() - SMALL_GAP) / 2.0, SMALL_GAP);
        let more = Button::new(t!("keep-playing")).show_at(ui, more_rect);
        let menu = Button::new(t!("summary-done")).glyph(Glyph::Check).primary().show_at(ui, buttons);
        let wants_menu = menu.clicked() || stage.pressed_continue(ui);
        if self.age < DOUBLE_CLICK_GUARD {
            return None;
        }
        if more.clicked() { Some(VictoryChoice::KeepPlaying) } else { wants_menu.then_some(VictoryChoice::Menu) }
    }
}

/// Paints the cup in rays of light, with the student in it. `risen` goes from 0 to 1 as it appears.
fn paint_trophy(ui: &Ui, rect: Rect, risen: f32, avatar: &str) {
    let side = rect.size().min_elem();
    let center = rect.center();
    for ray in 0..RAY_COUNT {
        let angle = ray as f32 * TAU / RAY_COUNT as f32 + risen;
        let tip = |angle: f32| center + Vec2::angled(angle) * side * 0.62 * risen;
        let corners = vec![center, tip(angle), tip(angle + TAU / RAY_COUNT as f32 / 2.0)];
        ui.painter().add(Shape::convex_polygon(corners, Tone::AMBER.fill.gamma_multiply(0.45), Stroke::NONE));
    }
    let head = center - vec2(0.0, side * 0.36 * risen);
    Art::Emoji(avatar).paint(ui, Rect::from_center_size(head, Vec2::splat(side * 0.42)));
    Art::Emoji("🏆").paint(ui, Rect::from_center_size(center + vec2(0.0, side * 0.1), Vec2::splat(side * 0.92)));
}
