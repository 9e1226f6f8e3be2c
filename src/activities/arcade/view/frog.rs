//! A river with an option on each log, and a frog that crosses it by the right one.

use std::f32::consts::{PI, TAU};

use egui::emath::easing;
use egui::{Color32, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use super::field::{Fate, Field};
use crate::ui::paint::character::{Character, Mood};
use crate::ui::theme::{self, outdoors};
use crate::ui::{Art, Cut, layout};

const MAX_LOG_SIZE: Vec2 = vec2(380.0, 104.0);
const JUMP_SECONDS: f32 = 0.4;
const RIPPLE_SPACING: f32 = 190.0;

pub fn show(ui: &mut Ui, field: &Field<'_>) -> Option<usize> {
    let mut river = Rect::from_x_y_ranges(ui.clip_rect().x_range(), field.rect.y_range());
    let bank_height = (river.height() * 0.18).max(field.footer_height.min(100.0));
    let near_bank = river.cut_bottom(bank_height, 0.0);
    let far_bank = river.cut_top(bank_height * 0.45, 0.0);
    paint_river(ui, river, field.passes.unwrap_or(0.0));

    let lane_height = river.height() / field.count().max(1) as f32;
    let size = vec2(river.width() * 0.62, lane_height * 0.86).min(MAX_LOG_SIZE);
    let text_size = field.shared_size(ui, label_of(Rect::from_min_size(Pos2::ZERO, size)).size());
    let mut hit = None;
    let mut chosen_log = None;
    for position in 0..field.count() {
        let y = river.top() + (position as f32 + 0.5) * lane_height;
        let log = Rect::from_center_size(pos2(drift(ui, field, position, river, size.x), y), size);
        if field.is_hit(ui, log, position) {
            hit = Some(position);
        }
        if field.asked.picked[position] {
            chosen_log = Some((log, field.fate(position)));
        }
        paint_log(ui, field, position, log, text_size);
    }

    let side = (bank_height * 1.15).min(130.0);
    let fly = pos2(far_bank.center().x + side * 0.7, far_bank.center().y);
    let start = near_bank.center() + vec2(0.0, 4.0);
    let has_crossed =
        matches!(chosen_log, Some((_, Fate::HitRightly))) && field.since_answer(ui, 2.0 * JUMP_SECONDS) >= 1.0;
    if !has_crossed {
        let buzz = Vec2::angled(field.passes.unwrap_or(0.0) * 9.0 * TAU) * vec2(14.0, 5.0);
        Art::Emoji("🪰").paint(ui, Rect::from_center_size(fly + buzz, Vec2::splat(side * 0.4)));
    }
    match chosen_log {
        None => paint_frog(ui, start, side, 1.0, Mood::Friendly),
        Some((log, fate)) => paint_jumps(ui, field, [start, log.left_center() + vec2(8.0, -12.0), fly], side, fate),
    }
    hit
}

/// Where a log is across the river. Neighbours drift in opposite ways, and one that leaves comes back at the other end.
fn drift(ui: &Ui, field: &Field<'_>, position: usize, river: Rect, width: f32) -> f32 {
    let way = if position.is_multiple_of(2) { 1.0 } else { -1.0 };
    let home = river.center().x + way * (field.scatter(position) - 0.9) * (river.width() - width) * 0.4;
    let Some(passes) = field.passes else { return home };
    let span = river.width() + width * 0.6;
    let moved = home - river.center().x + way * passes * span * (0.8 + 0.4 * field.scatter(position));
    let drifted = river.center().x + (moved + span / 2.0).rem_euclid(span) - span / 2.0;
    // A log that matters after the answer comes wholly into view.
    let in_view =
        drifted.clamp(river.left() + width * 0.7, (river.right() - width * 0.55).max(river.left() + width * 0.7));
    let matters = !matches!(field.fate(position), Fate::Open | Fate::Unused);
    if matters { egui::lerp(drifted..=in_view, field.since_answer(ui, JUMP_SECONDS)) } else { drifted }
}

fn paint_river(ui: &Ui, river: Rect, passes: f32) {
    ui.painter().rect_filled(river, 0.0, outdoors::WATER);
    for edge in [river.top(), river.bottom()] {
        ui.painter().hline(river.x_range(), edge, (8.0, outdoors::SHORE));
    }
    for row in 0..6_u8 {
        let y = egui::lerp(river.y_range(), (f32::from(row) + 0.5) / 6.0);
        let way = if row.is_multiple_of(2) { 1.0 } else { -1.0 };
        let mut x =
            river.left() - RIPPLE_SPACING + (way * passes * 420.0 + f32::from(row) * 71.0).rem_euclid(RIPPLE_SPACING);
        while x < river.right() {
            let point = |step: u8| pos2(x + f32::from(step) * 6.0, y + (f32::from(step) * PI / 2.5).sin() * 3.0);
            ui.painter().line((0..=10).map(point).collect(), Stroke::new(3.0, outdoors::RIPPLE));
            x += RIPPLE_SPACING;
        }
    }
}

fn label_of(log: Rect) -> Rect {
    log.shrink2(vec2(log.height() * 0.45, log.height() * 0.11))
}

fn paint_log(ui: &mut Ui, field: &Field<'_>, position: usize, log: Rect, text_size: f32) {
    let outline = Stroke::new(3.0, theme::INK);
    let radius = log.height() * 0.3;
    ui.painter().rect(log, radius, outdoors::EARTH, outline, StrokeKind::Middle);
    let end = log.right_center() - vec2(log.height() * 0.2, 0.0);
    let end_radius = vec2(0.2, 0.48) * log.height();
    ui.painter().add(Shape::ellipse_filled(end, end_radius, outdoors::SHORE));
    ui.painter().add(Shape::ellipse_stroke(end, end_radius, outline));
    ui.painter().add(Shape::ellipse_stroke(end, end_radius * 0.5, (2.0, outdoors::EARTH)));
    let label = label_of(log);
    let tone = field.tone(position);
    ui.painter().rect(label, theme::SMALL_RADIUS, tone.fill, (2.0, tone.edge), StrokeKind::Inside);
    let badge =
        if field.fate(position) == Fate::Open { log.left_center() + vec2(log.height() * 0.24, 0.0) } else { end };
    field.paint_option(ui, label, badge, position, text_size);
}

/// The frog jumps from the bank to the log, and from there to the fly or into the water.
fn paint_jumps(ui: &mut Ui, field: &Field<'_>, [bank, log, fly]: [Pos2; 3], side: f32, fate: Fate) {
    let jumps = 2.0 * field.since_answer(ui, 2.0 * JUMP_SECONDS);
    let water = log + vec2(-side * 0.35, side * 0.2);
    let (from, to, share) = match fate {
        _ if jumps < 1.0 => (bank, log, jumps),
        Fate::HitRightly => (log, fly, jumps - 1.0),
        _ => (log, water, easing::cubic_in(jumps - 1.0)),
    };
    let height = (share * PI).sin();
    let center = from.lerp(to, share) - vec2(0.0, height * side * 0.6);
    if fate == Fate::HitRightly || jumps < 2.0 {
        let mood = if jumps < 1.0 || fate == Fate::HitRightly { Mood::Laughing } else { Mood::Hurt };
        paint_frog(ui, center, side, 1.0 + 0.3 * height, mood);
    } else {
        paint_swimming_frog(ui, center, side);
    }
    if fate == Fate::HitRightly {
        field.paint_reward(ui, log + vec2(side * 1.6, 0.0));
    }
}

fn paint_frog(ui: &Ui, center: Pos2, side: f32, scale: f32, mood: Mood) {
    let square = Rect::from_center_size(center, Vec2::splat(side * scale));
    Character::Frog.paint_decoded_at(ui, square, side * 1.3, mood, Color32::WHITE);
}

fn paint_swimming_frog(ui: &mut Ui, center: Pos2, side: f32) {
    let waterline = center + vec2(0.0, side * 0.08);
    for ring in [0.45, 0.62] {
        ui.painter().add(Shape::ellipse_stroke(waterline, vec2(ring, ring * 0.25) * side, (3.0, theme::WHITE)));
    }
    let above_water = layout::clipped(ui, "frog", ui.clip_rect().with_max_y(waterline.y));
    paint_frog(&above_water, center, side, 1.0, Mood::Tired);
}
