//! What the three games share: targets that can be hit, and what happens where one is.

use std::f32::consts::TAU;
use std::time::Duration;

use egui::{Align2, Color32, Pos2, Rect, Ui, Vec2, vec2};

use crate::model::{Face, Verdict};
use crate::rules::asked_question::AskedQuestion;
use crate::ui::game::question_options;
use crate::ui::paint::{face, glyph};
use crate::ui::theme::{self, Font, Tone};
use crate::ui::widgets::tile;
use crate::ui::{Stage, Tile, motion};

const BURST_PIECES: usize = 18;

/// One question on the field, in one frame.
pub struct Field<'a> {
    pub rect: Rect,
    pub asked: &'a AskedQuestion,
    /// How many times the options have crossed the field, or `None` when they stand still.
    pub passes: Option<f32>,
    /// The time since the question appeared, or since it was answered.
    pub age: Duration,
    /// Which question of the round it is, so that no two move alike.
    pub number: usize,
    /// The points of the answer, once there is one.
    pub gain: u32,
    /// How much of the field's foot the feedback covers.
    pub footer_height: f32,
    pub stage: &'a Stage<'a>,
}

/// What has become of one option.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Open,
    HitRightly,
    HitWrongly,
    /// It is the right one, and another was hit.
    Revealed,
    Unused,
}

impl Field<'_> {
    pub fn count(&self) -> usize {
        self.asked.options.len()
    }

    pub fn fate(&self, position: usize) -> Fate {
        let Some(result) = &self.asked.result else { return Fate::Open };
        let was_right = result.verdict == Verdict::Right;
        match (self.asked.picked[position], was_right) {
            (true, true) => Fate::HitRightly,
            (true, false) => Fate::HitWrongly,
            (false, false) if self.asked.options[position].right => Fate::Revealed,
            (false, _) => Fate::Unused,
        }
    }

    /// Goes from 0 to 1 in the `seconds` after the answer.
    pub fn since_answer(&self, ui: &Ui, seconds: f32) -> f32 {
        if self.asked.is_answered() { motion::progress(ui.ctx(), self.age, seconds) } else { 0.0 }
    }

    /// A number from 0 to 1 that is different for each option and question, and the same in every frame.
    pub fn scatter(&self, position: usize) -> f32 {
        const GOLDEN_FRACTION: f32 = 0.618_034;
        ((position + 3 * self.number) as f32 * GOLDEN_FRACTION).fract()
    }

    pub fn tone(&self, position: usize) -> Tone {
        match self.fate(position) {
            Fate::Open | Fate::Unused => Tone::pastel(position + self.number),
            Fate::HitRightly | Fate::Revealed => Tone::RIGHT,
            Fate::HitWrongly => Tone::WRONG,
        }
    }

    /// Returns whether the option's target, which is in `rect`, is hit.
    pub fn is_hit(&self, ui: &Ui, rect: Rect, position: usize) -> bool {
        let name = self.asked.options[position].face().words();
        let target = Tile::new(ui.make_persistent_id(position), &name, Tone::PAPER).active(!self.asked.is_answered());
        let response = target.interact(ui, rect);
        tile::focus_ring(ui, &response, theme::RADIUS);
        // A target that moves may have left the pointer by the time that the button comes up.
        let is_pressed = response.is_pointer_button_down_on() && ui.input(|input| input.pointer.primary_pressed());
        is_pressed || response.clicked()
    }

    /// The size of type that suits every option in a room of this size.
    pub fn shared_size(&self, ui: &Ui, room: Vec2) -> f32 {
        let faces: Vec<Face> = self.asked.options.iter().map(|option| option.face()).collect();
        face::shared_text_size(ui, room, &faces)
    }

    /// Paints what the option says in `rect`, and at `badge` its key or how it went.
    pub fn paint_option(&self, ui: &mut Ui, rect: Rect, badge: Pos2, position: usize, text_size: f32) {
        let option = self.asked.options[position].face();
        face::paint_at_most(ui, rect, &option, theme::INK, text_size, self.stage.media);
        match self.fate(position) {
            Fate::Open => question_options::paint_key_badge(ui, badge, self.asked, position, self.tone(position)),
            Fate::HitRightly | Fate::Revealed => glyph::verdict(ui.painter(), badge, 17.0, true),
            Fate::HitWrongly => glyph::verdict(ui.painter(), badge, 17.0, false),
            Fate::Unused => {}
        }
    }

    /// Throws sparks from where a right answer was hit, and lets its points float up.
    pub fn paint_reward(&self, ui: &Ui, center: Pos2) {
        let flown = self.since_answer(ui, 0.8);
        let spread = egui::emath::easing::cubic_out(flown);
        for (piece, color) in theme::CONFETTI.into_iter().cycle().take(BURST_PIECES).enumerate() {
            let direction = Vec2::angled(piece as f32 * TAU / BURST_PIECES as f32);
            let reach = 90.0 + 90.0 * self.scatter(piece);
            let place = center + direction * reach * spread + vec2(0.0, 70.0 * flown * flown);
            ui.painter().circle_filled(place, 10.0 * (1.0 - flown), color);
        }
        // A field may be smaller than this margin, and then `clamp` would panic.
        let inner = self.rect.shrink2(vec2(70.0, 26.0));
        let place = (center - vec2(0.0, 40.0 + 50.0 * spread)).max(inner.min).min(inner.max);
        let points = format!("+{}", self.gain);
        let write = |offset: Vec2, color: Color32| {
            ui.painter().text(place + offset, Align2::CENTER_CENTER, &points, Font::Numbers.sized(48.0), color);
        };
        for corner in [vec2(-2.0, -2.0), vec2(2.0, -2.0), vec2(-2.0, 3.0), vec2(2.0, 3.0)] {
            write(corner, theme::INK);
        }
        write(Vec2::ZERO, Tone::AMBER.fill);
    }
}
