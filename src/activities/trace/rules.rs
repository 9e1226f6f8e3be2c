//! Judges strokes against their guides, and takes a student through the letters.

use std::sync::Arc;

use kurbo::Point;

use super::content::{Element, Settings, Trace};
use super::glyphs::{self, Glyph, Stroke};
use crate::base::t;
use crate::model::{Attempt, Verdict};
use crate::rules::round::Draw;
use crate::rules::{Clock, Round};

/// How far a trace may stray, where a capital is 100 tall; and how far when the guide is not shown.
const TOLERANCE: f64 = 15.0;
const BLIND_TOLERANCE: f64 = 22.0;
/// How much longer than its guide a smoothed trace may be before it is a scribble.
const WANDER: f64 = 1.5;
/// How many points are averaged to take the shake out of a trace before it is measured.
const SMOOTHING: usize = 9;
const POINTS: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Start,
    Direction,
    Order,
    /// It is right as far as it goes.
    Short,
    Astray,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Stroke,
    Fault(Fault),
    /// The letter is finished; `false` when its tries ran out.
    Letter(bool),
}

impl Fault {
    pub fn advice(self) -> &'static str {
        match self {
            Self::Start => "trace-start",
            Self::Direction => "trace-direction",
            Self::Order => "trace-order",
            Self::Short => "trace-short",
            Self::Astray => "trace-astray",
        }
    }
}

/// The farthest point of `guide` that the whole of `trace` can be walked to, in step, never more than `tolerance` apart.
fn reach(guide: &[Point], trace: &[Point], tolerance: f64) -> Option<usize> {
    let mut row = vec![false; guide.len()];
    for (step, point) in trace.iter().enumerate() {
        let mut before = step == 0;
        for (cell, target) in row.iter_mut().zip(guide) {
            let above = *cell;
            *cell = (before || above) && point.distance(*target) <= tolerance;
            before = *cell || above;
        }
    }
    row.iter().rposition(|reached| *reached)
}

/// `later` are the strokes that come after `guide`.
pub fn judge(guide: &Stroke, later: &[Stroke], trace: &[Point], tolerance: f64) -> Result<(), Fault> {
    let trace = glyphs::resample(trace);
    let mean = |window: &[Point]| {
        (window.iter().map(|point| point.to_vec2()).sum::<kurbo::Vec2>() / window.len() as f64).to_point()
    };
    let (drawn, wanted) =
        (glyphs::length(&trace.windows(SMOOTHING).map(mean).collect::<Vec<_>>()), glyphs::length(guide));
    let follows = |guide: &[Point]| reach(guide, &trace, tolerance) == Some(guide.len() - 1);
    match reach(guide, &trace, tolerance) {
        _ if drawn > wanted * WANDER + tolerance => Err(Fault::Astray),
        // The tolerance at both ends must not make most of a short stroke.
        Some(end) if end == guide.len() - 1 && glyphs::length(&trace) >= wanted * 0.6 - 3.0 => Ok(()),
        Some(_) => Err(Fault::Short),
        None if follows(&guide.iter().rev().copied().collect::<Vec<_>>()) => Err(Fault::Direction),
        None if later.iter().any(|stroke| follows(stroke)) => Err(Fault::Order),
        None if trace[0].distance(guide[0]) > tolerance => Err(Fault::Start),
        None => Err(Fault::Astray),
    }
}

pub struct Copybook {
    pub settings: Settings,
    pub elements: Vec<Arc<Element>>,
    /// The element, its letter and that letter's stroke that are next.
    pub element: usize,
    pub letter: usize,
    pub stroke: usize,
    pub glyphs: Vec<Glyph>,
    /// A stroke that was left short, and may be taken up where it ends.
    pub begun: Vec<Point>,
    pub score: u32,
    pub clock: Clock,
    faults: i32,
    /// What used up the tries of one of this element's letters.
    failure: Option<Fault>,
}

impl Copybook {
    pub fn new(trace: &Trace, mut round: Round<'_>) -> Self {
        let mut elements = round.draw(&trace.elements, Draw { wanted: None, most: 30, least: 1, shuffled: false });
        elements.retain(|element| !element.glyphs().is_empty());
        let glyphs = elements.first().map(|element| element.glyphs()).unwrap_or_default();
        let (settings, clock) = (trace.settings.clone(), Clock::default());
        Self {
            settings,
            elements,
            element: 0,
            letter: 0,
            stroke: 0,
            glyphs,
            begun: Vec::new(),
            score: 0,
            clock,
            faults: 0,
            failure: None,
        }
    }

    /// `None` once the letter is finished.
    pub fn guide(&self) -> Option<&Stroke> {
        self.glyphs.get(self.letter)?.strokes.get(self.stroke)
    }

    /// Takes what was drawn between pressing and lifting.
    pub fn draw(&mut self, points: &[Point]) -> Option<Outcome> {
        let (tolerance, first) = (if self.settings.shows_guide { TOLERANCE } else { BLIND_TOLERANCE }, points.first()?);
        let (glyph, begun) = (self.glyphs.get(self.letter)?, std::mem::take(&mut self.begun));
        let (guide, later) = glyph.strokes.get(self.stroke..)?.split_first()?;
        let joined = [&begun, points].concat();
        let goes_on = begun.last().is_some_and(|end| end.distance(*first) <= tolerance);
        let trace = if goes_on && matches!(judge(guide, later, &joined, tolerance), Ok(()) | Err(Fault::Short)) {
            &joined
        } else {
            points
        };
        let verdict = match self.settings.validates {
            true => judge(guide, later, trace, tolerance),
            false if glyphs::length(trace) >= glyphs::length(guide) * 0.3 - 3.0 => Ok(()),
            false => Err(Fault::Short),
        };
        match verdict {
            Ok(()) if !later.is_empty() => self.stroke += 1,
            Ok(()) => (self.stroke, self.score) = (self.stroke + 1, self.score + POINTS),
            Err(Fault::Short) => {
                self.begun = trace.to_vec();
                return Some(Outcome::Fault(Fault::Short));
            }
            // A stray tap is not a try.
            Err(fault) if glyphs::length(trace) < 3.0 => return Some(Outcome::Fault(fault)),
            Err(fault) => {
                self.faults += 1;
                if self.faults != self.settings.tries {
                    return Some(Outcome::Fault(fault));
                }
                (self.stroke, self.failure) = (glyph.strokes.len(), Some(fault));
                return Some(Outcome::Letter(false));
            }
        }
        Some(if later.is_empty() { Outcome::Letter(true) } else { Outcome::Stroke })
    }

    /// Goes on from a finished letter. Returns the attempt when that was its element's last.
    pub fn next(&mut self) -> Option<Attempt> {
        let element = self.elements.get(self.element).filter(|_| self.guide().is_none())?;
        (self.letter, self.stroke, self.faults) = (self.letter + 1, 0, 0);
        if self.letter < self.glyphs.len() {
            return None;
        }
        let failure = self.failure.take();
        let attempt = Attempt {
            item: element.id.clone(),
            part: None,
            prompt: element.face(),
            expected: vec![element.face()],
            given: Vec::new(),
            explanation: failure.map(|fault| t!(fault.advice())).unwrap_or_default(),
            mistake: failure.map(Fault::advice),
            verdict: match failure {
                _ if !self.settings.validates => Verdict::Seen,
                Some(_) => Verdict::Wrong,
                None => Verdict::Right,
            },
            took: self.clock.lap(),
        };
        (self.element, self.letter) = (self.element + 1, 0);
        self.glyphs = self.elements.get(self.element).map(|element| element.glyphs()).unwrap_or_default();
        Some(attempt)
    }
}

#[cfg(test)]
mod tests;
