//! Moles that come out of their holes with the options on signs.

use std::f32::consts::PI;

use egui::emath::easing;
use egui::{Color32, Rect, Shape, Ui, Vec2, pos2, vec2};

use super::field::{Fate, Field};
use crate::ui::paint::character::{Character, Mood};
use crate::ui::theme::{self, outdoors};
use crate::ui::widgets::tile;
use crate::ui::{Art, Cut, layout};

const HOLE_COUNT: usize = 6;
/// How often the moles come out in the time of one pass.
const OUTINGS_PER_PASS: f32 = 2.0;
/// The share of an outing that a mole takes to come out, and again to go in.
const CLIMB_SHARE: f32 = 0.07;
/// The moles come out at most this share of an outing apart.
const MAX_LAG: f32 = 0.14;

pub fn show(ui: &mut Ui, field: &Field<'_>) -> Option<usize> {
    let is_narrow = layout::is_narrow(field.rect);
    let room = field.rect.with_max_y(field.rect.bottom() - field.footer_height * 0.8).at_most(1100.0, f32::MAX);
    let holes = layout::grid_with_columns(room, HOLE_COUNT, if is_narrow { 2 } else { 3 }, (0.8, 1.7), 300.0);
    let text_size = field.shared_size(ui, sign_of(holes[0]).size());
    for cell in &holes {
        paint_hole(ui, *cell);
    }

    // They are decoded now, or the first blow would be over before they could be painted.
    for emoji in ["🔨", "💥"] {
        Art::Emoji(emoji).preload(ui.ctx(), Vec2::splat(holes[0].height() * 0.6));
    }

    let outings = field.passes.map(|passes| passes * OUTINGS_PER_PASS);
    let mut hit = None;
    let mut hit_cell = None;
    for position in 0..field.count() {
        // Five shares no factor with six, so each option has a hole of its own, and another one at each outing.
        let outing = outings.unwrap_or(0.0) as usize;
        let cell = holes[(position * 5 + field.number + 2 * outing + outing / 3) % HOLE_COUNT];
        let free_height = outings.map_or(1.0, |outings| height_out(outings.fract(), field.scatter(position + outing)));
        let settled = easing::cubic_out(field.since_answer(ui, 0.3));
        let (wanted_height, mood) = match field.fate(position) {
            Fate::Open => (free_height, Mood::Defiant),
            Fate::HitRightly => (0.85, Mood::Hurt),
            Fate::HitWrongly => (1.0, Mood::Laughing),
            Fate::Revealed => (1.0, Mood::Friendly),
            Fate::Unused => (0.0, Mood::Tired),
        };
        let height = egui::lerp(free_height..=wanted_height, settled);
        let sunk = vec2(0.0, (1.0 - height) * cell.height());
        let ground = cell.bottom() - cell.height() * 0.1;
        let mut above_ground = layout::clipped(ui, "mole", cell.expand(30.0).with_max_y(ground));
        paint_mole(&mut above_ground, field, position, cell.translate(sunk), mood, text_size);
        paint_mound(ui, cell);
        if field.is_hit(ui, cell.translate(sunk).intersect(cell), position) {
            hit = Some(position);
        }
        if field.asked.picked[position] {
            hit_cell = Some((cell, position));
        }
    }
    if let Some((cell, position)) = hit_cell {
        paint_hammer(ui, field, cell);
        if field.fate(position) == Fate::HitRightly {
            field.paint_reward(ui, cell.center());
        }
    }
    hit
}

/// How far out a mole is, from 0 to 1, at this share of an outing.
fn height_out(outing_share: f32, scatter: f32) -> f32 {
    let since_start = outing_share - MAX_LAG * scatter;
    let until_end = 1.0 - outing_share - MAX_LAG * (1.0 - scatter) * 0.5;
    easing::cubic_out((since_start.min(until_end) / CLIMB_SHARE).clamp(0.0, 1.0))
}

fn sign_of(cell: Rect) -> Rect {
    let sign = Rect::from_min_max(cell.lerp_inside(vec2(0.05, 0.53)), cell.lerp_inside(vec2(0.95, 0.88)));
    sign.at_most(cell.height() * 1.4, f32::MAX)
}

fn paint_mole(ui: &mut Ui, field: &Field<'_>, position: usize, cell: Rect, mood: Mood, text_size: f32) {
    let side = (cell.height() * 0.76).min(cell.width());
    let body = Rect::from_min_size(pos2(cell.center().x - side / 2.0, cell.top() - side * 0.06), Vec2::splat(side));
    Character::Mole.paint(ui, body, mood, Color32::WHITE);
    let sign = sign_of(cell);
    let tone = field.tone(position);
    tile::paint(ui, sign, tone, false);
    for x in [body.left() + side * 0.16, body.right() - side * 0.16] {
        ui.painter().circle(pos2(x, sign.top()), side * 0.065, outdoors::PAW, (2.0, theme::INK));
    }
    field.paint_option(ui, sign, sign.left_top() + Vec2::splat(4.0), position, text_size);
}

fn paint_hole(ui: &Ui, cell: Rect) {
    let center = cell.lerp_inside(vec2(0.5, 0.88));
    let radius = vec2(sign_of(cell).width() * 0.56, cell.height() * 0.12);
    ui.painter().add(Shape::ellipse_filled(center, radius, outdoors::EARTH));
    ui.painter().add(Shape::ellipse_filled(center, radius * vec2(0.86, 0.62), theme::INK));
}

/// The near lip of a hole, which hides where the mole is cut off.
pub fn paint_mound(ui: &Ui, cell: Rect) {
    let half_width = sign_of(cell).width() * 0.5;
    for step in -4..=4_i8 {
        let across = f32::from(step) / 4.0;
        let center = cell.lerp_inside(vec2(0.5, 0.945 - 0.04 * across * across)) + vec2(across * half_width, 0.0);
        let color = if step % 2 == 0 { outdoors::EARTH } else { outdoors::LIGHT_EARTH };
        ui.painter().add(Shape::ellipse_filled(center, vec2(half_width * 0.19, cell.height() * 0.055), color));
    }
}

fn paint_hammer(ui: &Ui, field: &Field<'_>, cell: Rect) {
    let swung = field.since_answer(ui, 0.45);
    if swung < 1.0 {
        let side = cell.height() * 0.6;
        let lift = (swung * PI).sin() * side * 0.3;
        let center = cell.center_top() + vec2(side * 0.45 + lift, side * 0.5 - lift);
        Art::Emoji("💥").paint(ui, Rect::from_center_size(cell.lerp_inside(vec2(0.5, 0.12)), Vec2::splat(side * 0.6)));
        Art::Emoji("🔨").paint(ui, Rect::from_center_size(center, Vec2::splat(side)));
    } else {
        Art::Emoji("💫")
            .paint(ui, Rect::from_center_size(cell.lerp_inside(vec2(0.5, 0.12)), Vec2::splat(cell.height() * 0.3)));
    }
}
