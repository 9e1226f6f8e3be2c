//! Gives every segment of a text its role, from the surest evidence to the least sure.

use super::captions::{self, AnswerLine};
use super::labels::LabelKind;
use super::line::{self, ProseLine};
use super::segments::{self, Role, Segment};
use super::{key_list, lettered, marks, option_runs};

/// How many lines of wording are searched for the options that follow them.
const MAX_WORDING_LINES: usize = 12;

pub fn assign(lines: &[ProseLine]) -> Vec<Segment<'_>> {
    let mut segments = segments::of_lines(lines);
    key_list::find_lists(&mut segments);
    let mut segments = lettered::find_options(segments);
    find_answers(&mut segments);
    option_runs::find_options(&mut segments);
    find_statements(&mut segments);
    find_question_starts(&mut segments);
    find_unlettered_options(&mut segments);
    find_headings_and_tails(&mut segments);
    segments
}

/// Whether only wording stands between the segment at `index` and some options.
fn leads_to_options(segments: &[Segment<'_>], index: usize) -> bool {
    let mut following = segments[index + 1..].iter().take(MAX_WORDING_LINES);
    let first_other = following.find(|next| next.role != Role::Text || next.label_of(LabelKind::Number).is_some());
    first_other.is_some_and(|next| next.role == Role::FirstOption)
}

fn find_answers(segments: &mut [Segment<'_>]) {
    let number_count = segments.iter().filter(|segment| segment.label_of(LabelKind::Number).is_some()).count();
    let answers: Vec<_> = segments.iter().map(|segment| captions::parse_answer(segment.text())).collect();
    let formula_count = answers.iter().flatten().filter(|answer| answer.looks_like_formula).count();
    let formulas_are_answers = formula_count > 1 && formula_count * 3 >= number_count * 2;

    for (index, answer) in answers.into_iter().enumerate().skip(1) {
        if segments[index].role != Role::Text {
            continue;
        }
        if captions::strip_explanation(segments[index].text()).is_some() {
            segments[index].role = Role::Explanation;
        } else if answer.is_some_and(|answer| is_answer(segments, index, answer, formulas_are_answers)) {
            segments[index].role = Role::Answer;
        }
    }
}

fn is_answer(segments: &[Segment<'_>], index: usize, answer: AnswerLine<'_>, formulas_are_answers: bool) -> bool {
    let previous = &segments[index - 1];
    let next = segments.get(index + 1);
    if previous.is_option() || answer.key.is_empty() {
        return true;
    }
    if answer.looks_like_formula {
        let ends_question = next.is_none_or(|next| next.follows_gap || next.label.is_some() || next.asks());
        let is_capital = segments[index].text().starts_with(char::is_uppercase);
        return formulas_are_answers && is_capital && ends_question && !leads_to_options(segments, index);
    }
    if next.is_some_and(|next| next.role == Role::FirstOption) {
        // A key may stand above its options. Anything but a letter there is wording, such as "Solución: sal y agua".
        return answer.key.chars().filter(|c| c.is_alphanumeric()).count() == 1;
    }
    let is_inside_numbered_question = previous.label_of(LabelKind::Number).is_some()
        && !previous.asks()
        && next.is_some_and(|next| !next.follows_gap)
        && leads_to_options(segments, index);
    !is_inside_numbered_question
}

/// A lone "(V)" may be a unit, so initials count only when several statements have one.
fn find_statements(segments: &mut [Segment<'_>]) {
    let mut candidates = Vec::new();
    for (index, segment) in segments.iter().enumerate() {
        let has_own_answers =
            segments.get(index + 1).is_some_and(|next| matches!(next.role, Role::FirstOption | Role::Answer));
        if segment.role == Role::Text
            && !has_own_answers
            && let Some(verdict) = marks::find_verdict(segment.body())
        {
            candidates.push((index, verdict.is_spelled_out));
        }
    }
    let are_several = candidates.len() > 1;
    for (index, is_spelled_out) in candidates {
        if are_several || is_spelled_out {
            segments[index].role = Role::Statement;
        }
    }
}

fn find_question_starts(segments: &mut [Segment<'_>]) {
    for index in 0..segments.len() {
        let follows_answers = index == 0 || !matches!(segments[index - 1].role, Role::Text | Role::Question);
        let has_options = segments.get(index + 1).is_some_and(|next| next.role == Role::FirstOption);
        let segment = &mut segments[index];
        let starts_question = match segment.label {
            Some(label) if label.kind == LabelKind::Number => true,
            // A typed "A." may be someone's initial, so it stays in the wording.
            Some(label) => has_options && follows_answers && (label.is_declared() || label.kind == LabelKind::Roman),
            None => captions::strip_question(segment.text()).is_some(),
        };
        if segment.role == Role::Text && starts_question {
            segment.role = Role::Question;
        }
    }
}

/// Takes a line for an option that lost its letter, when that gives its question as many options as most have.
fn find_unlettered_options(segments: &mut [Segment<'_>]) {
    let mut blocks = Vec::new();
    for start in (0..segments.len()).filter(|&index| segments[index].role == Role::FirstOption) {
        let later_count = segments[start + 1..].iter().take_while(|next| next.role == Role::LaterOption).count();
        blocks.push(start..start + 1 + later_count);
    }
    let mut lengths: Vec<_> = blocks.iter().map(ExactSizeIterator::len).collect();
    lengths.sort_unstable();
    let Some(&usual_length) = lengths.get(lengths.len() / 2) else { return };
    let usual_count = lengths.iter().filter(|&&length| length == usual_length).count();
    let is_regular = usual_count >= 3 && usual_count * 3 >= lengths.len() * 2;

    let is_plain = |segment: &Segment<'_>| segment.role == Role::Text && segment.label.is_none() && !segment.asks();
    for block in blocks {
        let lacks_first = segments[block.start].has_letter(2)
            && !segments[block.start].label.is_some_and(|label| label.is_declared());
        if lacks_first {
            let has_wording_above =
                block.start >= 2 && matches!(segments[block.start - 2].role, Role::Text | Role::Question);
            if has_wording_above && is_plain(&segments[block.start - 1]) {
                segments[block.start - 1].role = Role::FirstOption;
                segments[block.start].role = Role::LaterOption;
            }
        } else if is_regular
            && block.len() + 1 == usual_length
            && segments[block.start].label.is_some()
            && segments.get(block.end).is_some_and(|next| is_plain(next) && !next.follows_gap && !next.line.is_heading)
            && segments.get(block.end + 1).is_none_or(|next| next.role != Role::FirstOption)
        {
            segments[block.end].role = Role::LaterOption;
        }
    }
}

fn find_headings_and_tails(segments: &mut [Segment<'_>]) {
    for index in 0..segments.len() {
        let next_role = segments.get(index + 1).map(|next| next.role);
        if segments[index].role != Role::Text || matches!(next_role, Some(Role::FirstOption | Role::Answer)) {
            continue;
        }
        let is_above_question = matches!(next_role, Some(Role::Question | Role::Statement));
        let is_roman = segments[index].label_of(LabelKind::Roman).is_some();
        if segments[index].line.is_heading || (is_roman && is_above_question) {
            segments[index].role = Role::Heading;
        } else if index > 0 && continues_last_option(segments, index) {
            segments[index].role = Role::OptionTail;
        }
    }
}

/// Whether the segment at `index` is the rest of an option that was wrapped, or the picture under its bare letter.
fn continues_last_option(segments: &[Segment<'_>], index: usize) -> bool {
    let previous = &segments[index - 1];
    let segment = &segments[index];
    if !previous.is_option() && previous.role != Role::OptionTail {
        return false;
    }
    if previous.body().is_empty() {
        return true;
    }
    if line::is_only_pictures(segment.text()) {
        return index >= 2 && line::is_only_pictures(segments[index - 2].text());
    }
    segment.text().starts_with(char::is_lowercase) && !segment.follows_gap && !leads_to_options(segments, index)
}
