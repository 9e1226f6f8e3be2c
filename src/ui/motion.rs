//! Animation that asks for frames only while it moves, and that a setting turns off.

use std::time::Duration;

use egui::{Context, Id};

use super::theme::MOTION;

#[derive(Clone, Copy)]
struct Reduced(bool);

pub fn set_reduced(ctx: &Context, reduced: bool) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, Reduced(reduced)));
    ctx.all_styles_mut(|style| style.animation_time = if reduced { 0.0 } else { MOTION / 2.0 });
}

pub fn is_reduced(ctx: &Context) -> bool {
    ctx.data(|data| data.get_temp(Id::NULL)).is_some_and(|Reduced(reduced)| reduced)
}

/// From 0 to 1, evenly, as `age` goes from nothing to `seconds`.
pub fn progress(ctx: &Context, age: Duration, seconds: f32) -> f32 {
    let fraction = if is_reduced(ctx) { 1.0 } else { (age.as_secs_f32() / seconds).min(1.0) };
    if fraction < 1.0 {
        ctx.request_repaint();
    }
    fraction
}

/// From 0 to 1 in the usual time, slowing at the end.
pub fn arrive(ctx: &Context, age: Duration) -> f32 {
    egui::emath::easing::cubic_out(progress(ctx, age, MOTION))
}

/// A value that follows `target`.
pub fn follow(ctx: &Context, id: Id, target: f32) -> f32 {
    ctx.animate_value_with_time(id, target, if is_reduced(ctx) { 0.0 } else { MOTION })
}

/// A sideways offset that says no.
pub fn shake(ctx: &Context, age: Duration) -> f32 {
    let time = progress(ctx, age, MOTION * 1.2);
    (time * 6.0 * std::f32::consts::PI).sin() * 7.0 * (1.0 - time)
}

/// From 0 up to 1 and back.
pub fn pulse(ctx: &Context, age: Duration) -> f32 {
    (progress(ctx, age, MOTION * 1.2) * std::f32::consts::PI).sin().max(0.0)
}
