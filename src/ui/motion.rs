//! Animation that asks for frames only while it moves, and that a setting turns off.
//!
//! An `age` is the time since whatever set the animation going.

use std::f32::consts::PI;
use std::time::Duration;

use egui::emath::easing;
use egui::{Context, Id};

use super::theme::MOTION_SECONDS;

/// How long a shake or a pulse lasts.
const EMPHASIS_SECONDS: f32 = MOTION_SECONDS * 1.2;
/// How many times a shake goes out to one side and back.
const SHAKE_SWINGS: f32 = 6.0;
const SHAKE_DISTANCE: f32 = 7.0;

/// The setting, in a type of its own because egui's memory is keyed by type.
#[derive(Clone, Copy)]
struct ReducedMotion(bool);

/// With reduced motion, every animation is at its end from the start.
pub fn set_reduced(ctx: &Context, is_reduced: bool) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, ReducedMotion(is_reduced)));
    let animation_time = if is_reduced { 0.0 } else { MOTION_SECONDS / 2.0 };
    ctx.all_styles_mut(|style| style.animation_time = animation_time);
}

pub fn is_reduced(ctx: &Context) -> bool {
    let setting = ctx.data(|data| data.get_temp(Id::NULL));
    matches!(setting, Some(ReducedMotion(true)))
}

/// Goes evenly from 0 to 1 as `age` goes from nothing to `seconds`.
pub fn progress(ctx: &Context, age: Duration, seconds: f32) -> f32 {
    if is_reduced(ctx) {
        return 1.0;
    }
    let fraction = (age.as_secs_f32() / seconds).min(1.0);
    if fraction < 1.0 {
        ctx.request_repaint();
    }
    fraction
}

/// Goes from 0 to 1 in the usual time, slowing at the end.
pub fn ease_out(ctx: &Context, age: Duration) -> f32 {
    easing::cubic_out(progress(ctx, age, MOTION_SECONDS))
}

/// A value that moves to `target` in the usual time, whenever that changes.
pub fn animate_to(ctx: &Context, id: Id, target: f32) -> f32 {
    let seconds = if is_reduced(ctx) { 0.0 } else { MOTION_SECONDS };
    ctx.animate_value_with_time(id, target, seconds)
}

/// A sideways offset, in points, that swings and dies away. It marks a wrong answer.
pub fn shake(ctx: &Context, age: Duration) -> f32 {
    let fraction = progress(ctx, age, EMPHASIS_SECONDS);
    let swing = (fraction * SHAKE_SWINGS * PI).sin();
    swing * SHAKE_DISTANCE * (1.0 - fraction)
}

/// Goes from 0 up to 1 and back.
pub fn pulse(ctx: &Context, age: Duration) -> f32 {
    let fraction = progress(ctx, age, EMPHASIS_SECONDS);
    (fraction * PI).sin().max(0.0)
}
