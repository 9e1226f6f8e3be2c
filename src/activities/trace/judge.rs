//! Compares what a student traced with the stroke that guides it. Lengths are in glyph units.

use kurbo::{Point, Vec2};

use super::glyphs::{self, Stroke};

/// How many times longer than its guide a smoothed trace may be before it is a scribble.
const MAX_LENGTH_RATIO: f64 = 1.5;
/// The share of its guide's length that a trace must have, and must have when its shape is not judged.
const MIN_LENGTH_RATIO: f64 = 0.6;
const MIN_UNJUDGED_LENGTH_RATIO: f64 = 0.3;
/// A trace shorter than this is only a tap, which is enough for a stroke as short as the dot on an i.
const TAP_LENGTH: f64 = 3.0;
/// How many points are averaged to take the shake out of a trace before it is measured.
const SMOOTHING_WINDOW: usize = 9;

/// What was wrong with a trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TraceFault {
    WrongStart,
    Backwards,
    /// It follows a stroke that comes later.
    OutOfOrder,
    /// It is right as far as it goes.
    TooShort,
    /// It leaves the guide, or scribbles along it.
    OffGuide,
}

impl TraceFault {
    /// The translation key of the advice for this fault. Stored attempts also name the mistake by it.
    pub fn advice_key(self) -> &'static str {
        match self {
            Self::WrongStart => "trace-start",
            Self::Backwards => "trace-direction",
            Self::OutOfOrder => "trace-order",
            Self::TooShort => "trace-short",
            Self::OffGuide => "trace-astray",
        }
    }
}

/// Checks that `trace` follows `guide` from start to end, never more than `tolerance` away.
///
/// The glyph's `later_strokes` serve only to name the fault.
pub fn judge(guide: &[Point], later_strokes: &[Stroke], trace: &[Point], tolerance: f64) -> Result<(), TraceFault> {
    let trace = glyphs::resample(trace);
    if smoothed_length(&trace) > glyphs::length(guide) * MAX_LENGTH_RATIO + tolerance {
        return Err(TraceFault::OffGuide);
    }
    let Some(reached) = farthest_reached(guide, &trace, tolerance) else {
        return Err(diagnose(guide, later_strokes, &trace, tolerance));
    };
    // Reaching the end is not enough, since the tolerance at both ends could make up most of a short stroke.
    let is_complete = reached == guide.len() - 1 && is_long_enough(guide, &trace, MIN_LENGTH_RATIO);
    if is_complete { Ok(()) } else { Err(TraceFault::TooShort) }
}

/// Accepts a trace of any shape, as long as it is not much shorter than `guide`.
pub fn judge_length_only(guide: &[Point], trace: &[Point]) -> Result<(), TraceFault> {
    if is_long_enough(guide, trace, MIN_UNJUDGED_LENGTH_RATIO) { Ok(()) } else { Err(TraceFault::TooShort) }
}

pub fn is_tap(trace: &[Point]) -> bool {
    glyphs::length(trace) < TAP_LENGTH
}

fn is_long_enough(guide: &[Point], trace: &[Point], min_ratio: f64) -> bool {
    glyphs::length(trace) >= glyphs::length(guide) * min_ratio - TAP_LENGTH
}

/// Finds out why a trace does not follow its guide.
fn diagnose(guide: &[Point], later_strokes: &[Stroke], trace: &[Point], tolerance: f64) -> TraceFault {
    let follows_whole = |stroke: &[Point]| farthest_reached(stroke, trace, tolerance) == Some(stroke.len() - 1);
    let reversed_guide: Stroke = guide.iter().rev().copied().collect();
    if follows_whole(&reversed_guide) {
        TraceFault::Backwards
    } else if later_strokes.iter().any(|stroke| follows_whole(stroke)) {
        TraceFault::OutOfOrder
    } else if trace[0].distance(guide[0]) > tolerance {
        TraceFault::WrongStart
    } else {
        TraceFault::OffGuide
    }
}

fn smoothed_length(trace: &[Point]) -> f64 {
    let smoothed: Vec<Point> = trace.windows(SMOOTHING_WINDOW).map(centroid).collect();
    glyphs::length(&smoothed)
}

fn centroid(points: &[Point]) -> Point {
    let sum: Vec2 = points.iter().map(|point| point.to_vec2()).sum();
    (sum / points.len() as f64).to_point()
}

/// The index of the farthest point of `guide` that can be reached by walking it beside the whole of `trace`.
///
/// Both are walked forwards only, and never more than `tolerance` apart, as in the discrete Fréchet distance.
fn farthest_reached(guide: &[Point], trace: &[Point], tolerance: f64) -> Option<usize> {
    // Whether the walk can be at each point of the guide, given the points of the trace so far.
    let mut reachable = vec![false; guide.len()];
    for (trace_index, trace_point) in trace.iter().enumerate() {
        let mut comes_from_previous_point = trace_index == 0;
        for (is_reachable, guide_point) in reachable.iter_mut().zip(guide) {
            let was_reachable = *is_reachable;
            *is_reachable =
                (comes_from_previous_point || was_reachable) && trace_point.distance(*guide_point) <= tolerance;
            comes_from_previous_point = *is_reachable || was_reachable;
        }
    }
    reachable.iter().rposition(|is_reachable| *is_reachable)
}
