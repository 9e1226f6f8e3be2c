//! Takes a student through the elements of a tracing, letter by letter and stroke by stroke.

use std::mem;
use std::sync::Arc;
use std::time::Duration;

use kurbo::Point;

use super::content::{Trace, TraceElement, TraceSettings};
use super::glyphs::{Stroke, TraceGlyph};
use super::judge::{self, TraceFault};
use crate::base::t;
use crate::model::{Attempt, Verdict};
use crate::rules::round::DrawOptions;
use crate::rules::{Clock, Round};

/// How far a trace may stray from a guide that is shown, where a capital is 100 tall.
const TOLERANCE_WITH_GUIDE: f64 = 15.0;
const TOLERANCE_WITHOUT_GUIDE: f64 = 22.0;
const POINTS_PER_LETTER: u32 = 10;
const MAX_ELEMENTS: usize = 30;

/// What came of one trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TraceOutcome {
    /// The stroke was right, and the letter has more.
    StrokeDone,
    /// The stroke was right, and was the letter's last.
    LetterDone,
    /// The stroke has to be traced again or, if it was too short, carried on.
    Fault(TraceFault),
    /// The stroke was wrong, and used up the letter's tries.
    LetterGivenUp,
}

/// One round of tracing. A shape or a teacher's guide counts as an element of one letter.
pub struct TraceGame {
    pub settings: TraceSettings,
    elements: Vec<Arc<TraceElement>>,
    /// The letters of the current element.
    glyphs: Vec<TraceGlyph>,
    element_index: usize,
    letter_index: usize,
    /// It is one past the last stroke once the letter is finished.
    stroke_index: usize,
    /// A trace that was left short, and may be carried on from where it ends.
    unfinished_trace: Vec<Point>,
    /// How many tries the current letter has used.
    fault_count: i32,
    /// The fault that used up the tries of one of the current element's letters.
    fatal_fault: Option<TraceFault>,
    score: u32,
    clock: Clock,
}

impl TraceGame {
    pub fn new(trace: &Trace, mut round: Round<'_>) -> Self {
        let options = DrawOptions { requested: None, max_items: MAX_ELEMENTS, min_practice_items: 1, shuffled: false };
        let mut elements = round.draw(&trace.elements, options);
        elements.retain(|element| !element.glyphs().is_empty());
        Self {
            settings: trace.settings.clone(),
            glyphs: elements.first().map(|element| element.glyphs()).unwrap_or_default(),
            elements,
            element_index: 0,
            letter_index: 0,
            stroke_index: 0,
            unfinished_trace: Vec::new(),
            fault_count: 0,
            fatal_fault: None,
            score: 0,
            clock: Clock::default(),
        }
    }

    /// The element being traced, until the round is over.
    pub fn element(&self) -> Option<&TraceElement> {
        self.elements.get(self.element_index).map(Arc::as_ref)
    }

    /// All the letters of the current element.
    pub fn glyphs(&self) -> &[TraceGlyph] {
        &self.glyphs
    }

    /// The letter being traced, until the round is over.
    pub fn glyph(&self) -> Option<&TraceGlyph> {
        self.glyphs.get(self.letter_index)
    }

    /// The stroke to trace next, until the letter is finished.
    pub fn guide(&self) -> Option<&Stroke> {
        self.glyph()?.strokes.get(self.stroke_index)
    }

    pub fn element_index(&self) -> usize {
        self.element_index
    }

    pub fn letter_index(&self) -> usize {
        self.letter_index
    }

    pub fn stroke_index(&self) -> usize {
        self.stroke_index
    }

    pub fn unfinished_trace(&self) -> &[Point] {
        &self.unfinished_trace
    }

    pub fn score(&self) -> u32 {
        self.score
    }

    /// How many elements are done, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.element_index, self.elements.len())
    }

    pub fn is_over(&self) -> bool {
        self.element().is_none()
    }

    pub fn tick(&mut self, time: Duration) {
        self.clock.advance(time);
    }

    /// Forgets a trace that was left short, so that the stroke starts again.
    pub fn restart_stroke(&mut self) {
        self.unfinished_trace.clear();
    }

    /// Judges what was drawn between pressing and lifting, unless that is nothing or the letter is finished.
    pub fn submit(&mut self, points: &[Point]) -> Option<TraceOutcome> {
        if points.is_empty() {
            return None;
        }
        let unfinished_trace = mem::take(&mut self.unfinished_trace);
        let strokes = &self.glyph()?.strokes;
        let (guide, later_strokes) = strokes.get(self.stroke_index..)?.split_first()?;
        let stroke_count = strokes.len();
        let tolerance = if self.settings.shows_guide { TOLERANCE_WITH_GUIDE } else { TOLERANCE_WITHOUT_GUIDE };
        let judge_shape = |trace: &[Point]| judge::judge(guide, later_strokes, trace, tolerance);

        // The points carry on an unfinished trace if they start at its end and the two together are still right.
        let joined = [unfinished_trace.as_slice(), points].concat();
        let starts_at_its_end = unfinished_trace.last().is_some_and(|end| end.distance(points[0]) <= tolerance);
        let carries_on = starts_at_its_end && matches!(judge_shape(&joined), Ok(()) | Err(TraceFault::TooShort));
        let trace = if carries_on { &joined } else { points };

        let result =
            if self.settings.judges_shape { judge_shape(trace) } else { judge::judge_length_only(guide, trace) };
        Some(match result {
            Ok(()) => self.accept_stroke(stroke_count),
            Err(fault) => self.reject_stroke(fault, trace, stroke_count),
        })
    }

    /// Goes on from a finished letter, and returns the attempt if that was the last of its element.
    pub fn next_letter(&mut self) -> Option<Attempt> {
        if self.is_over() || self.guide().is_some() {
            return None;
        }
        self.letter_index += 1;
        self.stroke_index = 0;
        self.fault_count = 0;
        if self.letter_index < self.glyphs.len() {
            return None;
        }
        let attempt = self.finish_element();
        self.element_index += 1;
        self.letter_index = 0;
        self.glyphs = self.element().map(TraceElement::glyphs).unwrap_or_default();
        Some(attempt)
    }

    fn accept_stroke(&mut self, stroke_count: usize) -> TraceOutcome {
        self.stroke_index += 1;
        if self.stroke_index < stroke_count {
            return TraceOutcome::StrokeDone;
        }
        self.score += POINTS_PER_LETTER;
        TraceOutcome::LetterDone
    }

    /// Neither a trace that can be carried on nor a stray tap uses up a try.
    fn reject_stroke(&mut self, fault: TraceFault, trace: &[Point], stroke_count: usize) -> TraceOutcome {
        if fault == TraceFault::TooShort {
            self.unfinished_trace = trace.to_vec();
        } else if !judge::is_tap(trace) {
            self.fault_count += 1;
            // A setting of 0 is never reached, and so means no limit.
            if self.fault_count == self.settings.tries {
                self.stroke_index = stroke_count;
                self.fatal_fault = Some(fault);
                return TraceOutcome::LetterGivenUp;
            }
        }
        TraceOutcome::Fault(fault)
    }

    /// The attempt at the current element, which is wrong if any of its letters was given up.
    fn finish_element(&mut self) -> Attempt {
        let element = &self.elements[self.element_index];
        let mistake = self.fatal_fault.take().map(TraceFault::advice_key);
        let verdict = if !self.settings.judges_shape {
            Verdict::Seen
        } else if mistake.is_some() {
            Verdict::Wrong
        } else {
            Verdict::Right
        };
        Attempt {
            item: element.id.clone(),
            part: None,
            prompt: element.face(),
            expected: vec![element.face()],
            given: Vec::new(),
            explanation: mistake.map(|advice_key| t!(advice_key)).unwrap_or_default(),
            mistake,
            verdict,
            duration: self.clock.lap(),
        }
    }
}

#[cfg(test)]
mod tests;
