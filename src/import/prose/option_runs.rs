//! Finds the options that have numbers, bullets or no label at all.
//!
//! A numbered list may as well be questions, and a few short lines may be wording. So such a run of lines is taken for
//! options only when it, or the file's other runs of its kind, show which of them is right.

use std::collections::HashMap;
use std::ops::Range;

use super::captions;
use super::labels::{LabelKind, LabelStyle};
use super::marks::{self, Mark};
use super::segments::{Role, Segment};
use crate::import::answer_key::{KeyMatches, Numbering};
use crate::import::emphasis;

/// A longer list is not a set of options.
const MAX_RUN_LENGTH: usize = 8;

/// Consecutive lines with the same sort of label, under a line that could be their question.
struct Run {
    lines: Range<usize>,
    /// `None` when the lines have no label.
    kind: Option<LabelKind>,
    /// Whether a mark, an emphasis or an answer line picks some of them.
    has_key: bool,
    /// Whether the line above is plainly a question, and these plainly belong to it.
    is_under_question: bool,
}

/// How many runs of one kind a file has.
#[derive(Default)]
struct RunCount {
    total: usize,
    with_key: usize,
    under_question: usize,
}

pub fn find_options(segments: &mut [Segment<'_>]) {
    let runs = find_runs(segments);
    let mut counts = HashMap::<Option<LabelKind>, RunCount>::new();
    for run in &runs {
        let count = counts.entry(run.kind).or_default();
        count.total += 1;
        count.with_key += usize::from(run.has_key);
        count.under_question += usize::from(run.is_under_question);
    }
    for run in runs {
        let count = &counts[&run.kind];
        let is_borne_out = count.with_key * 2 >= count.total;
        let is_believed = match run.kind {
            None => is_borne_out,
            Some(LabelKind::Bullet) => run.has_key || run.is_under_question,
            Some(_) => run.has_key || (run.is_under_question && (is_borne_out || count.under_question > 1)),
        };
        if is_believed {
            for segment in &mut segments[run.lines.clone()] {
                segment.role = Role::LaterOption;
            }
            segments[run.lines.start].role = Role::FirstOption;
        }
    }
}

fn find_runs(segments: &mut [Segment<'_>]) -> Vec<Run> {
    let mut runs = Vec::new();
    let mut start = 1;
    while start < segments.len() {
        let length = run_length(segments, start);
        let lines = start..start + length;
        if length < 2 {
            start += 1;
            continue;
        }
        if segments.get(lines.end).is_some_and(|next| next.role == Role::FirstOption) {
            keep_statements_in_wording(segments, lines.clone());
        } else if length <= MAX_RUN_LENGTH {
            runs.push(describe_run(segments, lines.clone()));
        }
        // The line after a run is the next question at the earliest, so its options start one further on.
        start = lines.end + 1;
    }
    runs
}

/// How many lines from `start` could be the options of the line above.
fn run_length(segments: &[Segment<'_>], start: usize) -> usize {
    let owner = &segments[start - 1];
    let first = &segments[start];
    if owner.role != Role::Text || first.role != Role::Text {
        return 0;
    }
    let Some(first_label) = first.label else {
        let is_question = owner.asks() || owner.label_of(LabelKind::Number).is_some();
        let is_plain = |segment: &&Segment<'_>| {
            segment.role == Role::Text
                && segment.label.is_none()
                && !segment.follows_gap
                && !segment.asks()
                && !segment.line.is_heading
        };
        return if is_question { segments[start..].iter().take_while(is_plain).count() } else { 0 };
    };
    let continues_owner_list = owner.label.is_some_and(|label| {
        label.style == first_label.style && label.kind == first_label.kind && first_label.value != 1
    });
    if first_label.kind == LabelKind::Letter
        || continues_owner_list
        || (first_label.value > 1 && !first_label.is_declared())
    {
        return 0;
    }

    let mut length = 0;
    for (offset, segment) in segments[start..].iter().enumerate() {
        let Some(label) = segment.label_of(first_label.kind) else { break };
        let is_next = label.kind == LabelKind::Bullet || label.value == first_label.value + offset;
        // A line that the count starts again under is the next question, although it has the next number.
        let next_label = segments.get(start + offset + 1).and_then(|next| next.label_of(label.kind));
        let starts_own_run = next_label.is_some_and(|next| next.value == 1);
        if segment.role != Role::Text || label.style != first_label.style || !is_next || starts_own_run {
            break;
        }
        length += 1;
    }
    length
}

/// A numbered list just above lettered options is either statements that the options are about, or open questions
/// followed by one with options. Statements lose their labels' meaning, and so stay in the wording with their numbers.
fn keep_statements_in_wording(segments: &mut [Segment<'_>], lines: Range<usize>) {
    let Some(last_label) = segments[lines.end - 1].label_of(LabelKind::Number) else { return };
    let owner = &segments[lines.start - 1];
    let next_number =
        segments[lines.end..].iter().take(4 * MAX_RUN_LENGTH).find_map(|next| next.label_of(LabelKind::Number));
    let is_continued =
        next_number.is_some_and(|next| next.style == last_label.style && next.value == last_label.value + 1);
    let are_statements = match owner.label_of(LabelKind::Number) {
        Some(owner_label) if owner_label.style != last_label.style => {
            !owner_label.is_declared() || last_label.is_declared()
        }
        Some(owner_label) => !is_continued || next_number.is_some_and(|next| next.value == owner_label.value + 1),
        None => owner.asks() && !is_continued,
    };
    if are_statements && !segments[lines.clone()].iter().any(Segment::asks) {
        for segment in &mut segments[lines] {
            segment.label = None;
        }
    }
}

fn describe_run(segments: &[Segment<'_>], lines: Range<usize>) -> Run {
    let owner = &segments[lines.start - 1];
    let options = &segments[lines.clone()];
    let kind = options[0].label.map(|label| label.kind);
    let are_questions = kind != Some(LabelKind::Bullet)
        && options.iter().any(|option| option.asks() || marks::find_verdict(option.body()).is_some());
    let has_key = has_marks(options)
        || emphasis::has_cue(&options.iter().map(Segment::option_emphasis).collect::<Vec<_>>())
        || segments.get(lines.end).is_some_and(|next| answer_names_one_of(next, options));
    let is_inner_level =
        matches!(options[0].label.map(|label| label.style), Some(LabelStyle::Declared { level: 1.., .. }));
    let is_question = owner.body().ends_with('?') || owner.label_of(LabelKind::Number).is_some();
    let is_under_question = is_question || is_inner_level || (owner.asks() && kind == Some(LabelKind::Bullet));
    Run { lines, kind, has_key: has_key && !are_questions, is_under_question: is_under_question && !are_questions }
}

fn has_marks(options: &[Segment<'_>]) -> bool {
    let is_marked = |option: &&Segment<'_>| {
        option.label.is_some_and(|label| label.is_marked)
            || marks::find(option.body()).iter().any(|found| matches!(found.mark, Mark::Certain | Mark::Star))
    };
    (1..options.len()).contains(&options.iter().filter(is_marked).count())
}

fn answer_names_one_of(segment: &Segment<'_>, options: &[Segment<'_>]) -> bool {
    let Some(answer) = captions::parse_answer(segment.text()) else { return false };
    let texts: Vec<_> = options.iter().map(Segment::body).collect();
    let matches = KeyMatches::find(answer.key, &texts, Numbering::FromOne);
    // Under lines with no numbers, "Respuesta: 2" is more likely the answer to a sum.
    let is_numbered = options[0].label_of(LabelKind::Number).is_some();
    matches.has_text_match()
        || (matches.has_position_match() && (is_numbered || !answer.key.starts_with(char::is_numeric)))
}
