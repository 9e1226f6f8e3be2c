//! Balloons that rise with the options on them.

use std::f32::consts::TAU;

use egui::emath::easing;
use egui::{Pos2, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};

use super::field::{Fate, Field};
use crate::ui::layout;
use crate::ui::theme::{self, Tone};

const MAX_WIDTH: f32 = 240.0;
/// A balloon's height over its width.
const TALLNESS: f32 = 1.12;
/// The share of a balloon's size that its option is written in.
const WRITING_SHARE: Vec2 = vec2(0.82, 0.64);
const NARROW_LANES: usize = 2;

pub fn show(ui: &mut Ui, field: &Field<'_>) -> Option<usize> {
    let lanes = if layout::is_narrow(field.rect) { field.count().min(NARROW_LANES) } else { field.count() }.max(1);
    let rows = field.count().div_ceil(lanes).max(1);
    let room = field.rect.with_max_y(field.rect.bottom() - field.footer_height);
    let lane_width = room.width().min(lanes as f32 * (MAX_WIDTH + 60.0)) / lanes as f32;
    let width = (lane_width * 0.9).min(MAX_WIDTH).min(room.height() / rows as f32 / TALLNESS);
    let size = vec2(width, width * TALLNESS);
    let text_size = field.shared_size(ui, size * WRITING_SHARE);

    let mut ui = layout::clipped(ui, "balloons", ui.clip_rect().with_min_y(field.rect.top() - 40.0));
    let mut hit = None;
    for position in 0..field.count() {
        let lane_offset = (position % lanes) as f32 + 0.5 - lanes as f32 / 2.0;
        let row_share = ((position / lanes) as f32 + 0.5) / rows as f32;
        let stagger = (field.scatter(position) - 0.5) * (room.height() / rows as f32 - size.y) * 0.7;
        let home = pos2(room.center().x + lane_offset * lane_width, egui::lerp(room.y_range(), row_share) + stagger);
        let floating = floating_center(field, position, home, size, (position / lanes) as f32 / rows as f32);
        if field.is_hit(&ui, Rect::from_center_size(floating, size), position) {
            hit = Some(position);
        }
        paint_option(&mut ui, field, position, [floating, home], size, text_size);
    }
    hit
}

/// A balloon that leaves by the top comes back from the bottom. `delay` is the share of a pass that it waits.
fn floating_center(field: &Field<'_>, position: usize, home: Pos2, size: Vec2, delay: f32) -> Pos2 {
    let Some(passes) = field.passes else { return home };
    // The first moments are quick, so that nobody waits for the balloons to come into view.
    let head_start = 0.24 * easing::cubic_out((passes * 14.0).min(1.0));
    let risen = passes + head_start - delay * 0.75 - 0.1 * field.scatter(position);
    let height_share = if risen < 0.0 { risen } else { risen.fract() };
    let y = egui::lerp(field.rect.bottom() + size.y * 0.6..=field.rect.top() - size.y * 0.7, height_share);
    let sway = ((passes * 2.5 + field.scatter(position)) * TAU).sin() * size.x * 0.06;
    pos2(home.x + sway, y)
}

fn paint_option(
    ui: &mut Ui,
    field: &Field<'_>,
    position: usize,
    [floating, home]: [Pos2; 2],
    size: Vec2,
    text_size: f32,
) {
    let settled = easing::cubic_out(field.since_answer(ui, 0.5));
    let center = match field.fate(position) {
        Fate::HitRightly => return field.paint_reward(ui, floating),
        Fate::Open => floating,
        Fate::Revealed => floating.lerp(home, settled),
        // It loses air, and wobbles back to where it can be read beside the right one.
        Fate::HitWrongly => floating.lerp(home, settled) + Vec2::angled(settled * 2.0 * TAU) * 40.0 * (1.0 - settled),
        Fate::Unused => floating - vec2(0.0, settled * (field.rect.height() + 2.0 * size.y)),
    };
    let droop = if field.fate(position) == Fate::HitWrongly { 1.0 - 0.2 * settled } else { 1.0 };
    paint_balloon(ui, Rect::from_center_size(center, size * vec2(1.0, droop)), field.tone(position));
    let badge = center + vec2(0.0, size.y * droop * 0.4);
    field.paint_option(ui, Rect::from_center_size(center, size * WRITING_SHARE), badge, position, text_size);
}

pub fn paint_balloon(ui: &Ui, rect: Rect, tone: Tone) {
    let painter = ui.painter();
    let knot = rect.center_bottom();
    let unit = rect.width() / 20.0;
    let string_point = |step: u8| knot + vec2((f32::from(step) * 0.9).sin() * unit * 0.6, f32::from(step) * unit * 0.8);
    painter.line((0..12).map(string_point).collect(), Stroke::new(2.0, theme::SOFT_INK));
    let outline = Stroke::new(3.0, theme::INK);
    let knot_corners = vec![knot - vec2(0.0, unit), knot + vec2(unit, unit * 1.2), knot + vec2(-unit, unit * 1.2)];
    painter.add(Shape::convex_polygon(knot_corners, tone.edge, outline));
    painter.add(Shape::ellipse_filled(rect.center(), rect.size() / 2.0, tone.edge));
    let lit_center = rect.center() - Vec2::splat(unit * 0.45);
    painter.add(Shape::ellipse_filled(lit_center, rect.size() * 0.45, tone.fill.lerp_to_gamma(tone.edge, 0.4)));
    painter.add(Shape::ellipse_stroke(rect.center(), rect.size() / 2.0, outline));
    let shine_point = |step: u8| rect.center() + Vec2::angled(3.75 + f32::from(step) * 0.1) * rect.size() * 0.41;
    painter.line((0..7).map(shine_point).collect(), Stroke::new(unit * 0.7, theme::WHITE));
}
