//! Finds the options that have letters, whether they go one to a line, side by side or in two columns.

use std::mem;

use super::captions;
use super::labels::{self, Label, LabelKind, LabelStyle};
use super::segments::{Role, Segment};

/// How many lines an option may run on for, before the next one.
const MAX_TAIL_LINES: usize = 4;

/// Gives their roles to the lettered options and to the lines between them. Each option ends up as one segment.
pub fn find_options(segments: Vec<Segment<'_>>) -> Vec<Segment<'_>> {
    let mut segments = split_options_from_wording(segments);
    let mut found = Vec::with_capacity(segments.len());
    let mut index = 0;
    while index < segments.len() {
        if starts_options(&segments, index) {
            let end = mark_block(&mut segments, index);
            found.extend(split_side_by_side(&segments[index..end]));
            index = end;
        } else {
            found.push(segments[index].clone());
            index += 1;
        }
    }
    found
}

/// Cuts a line such as "¿Es azul? a) Sí b) No" before its first option.
fn split_options_from_wording(mut segments: Vec<Segment<'_>>) -> Vec<Segment<'_>> {
    let mut split = Vec::with_capacity(segments.len());
    for index in 0..segments.len() {
        let next_letter = segments.get(index + 1).and_then(|next| next.label_of(LabelKind::Letter));
        let segment = &mut segments[index];
        let is_wording = segment.role == Role::Text
            && segment.label_of(LabelKind::Letter).is_none()
            && captions::parse_answer(segment.text()).is_none()
            && captions::strip_explanation(segment.text()).is_none()
            && next_letter.is_none_or(|label| label.value != 1);
        let letters = if is_wording { labels::inline_letters(segment.text()) } else { Vec::new() };
        let mut letters = letters.iter().filter(|letter| letter.is_distinct());
        let first = letters.find(|letter| letter.label.value == 1);
        let has_second =
            letters.any(|letter| letter.label.value == 2) || next_letter.is_some_and(|label| label.value == 2);
        let options = first.filter(|_| has_second).map(|first| segment.split_off(first.start, Some(first.label)));
        split.push(segment.clone());
        split.extend(options);
    }
    split
}

fn free_letter(segment: &Segment<'_>) -> Option<Label> {
    if segment.role == Role::Text { segment.label_of(LabelKind::Letter) } else { None }
}

fn starts_options(segments: &[Segment<'_>], index: usize) -> bool {
    let Some(label) = free_letter(&segments[index]) else { return false };
    if is_lettered_question(segments, index) {
        return false;
    }
    // Word goes on with e) in the next question unless told otherwise, and a typist may leave out the a).
    let lacks_only_first = label.value == 2 && segments.get(index + 1).is_some_and(|next| next.has_letter(3));
    label.value == 1 || label.is_declared() || lacks_only_first
}

/// Whether a line with a letter has options of its own under it, as "A. Einstein dijo…" does.
fn is_lettered_question(segments: &[Segment<'_>], index: usize) -> bool {
    // The last option of one question also stands above such a line, and is no question for that.
    let has_own_options = labels::inline_letters(segments[index].text()).iter().any(|letter| letter.follows_wide_gap);
    !has_own_options && stands_above_new_list(segments, index) && !stands_above_new_list(segments, index + 1)
}

fn stands_above_new_list(segments: &[Segment<'_>], index: usize) -> bool {
    let Some(label) = segments[index].label else { return false };
    let Some(next) = segments.get(index + 1).and_then(|next| next.label) else { return false };
    if let (LabelStyle::Declared { level, .. }, LabelStyle::Declared { level: next_level, .. }) =
        (label.style, next.style)
        && next_level > level
    {
        return true;
    }
    let starts_list = match (label.is_declared(), next.is_declared()) {
        (false, true) => label.value == 1,
        (true, false) => next.value <= 1 && segments[index].asks(),
        _ => next.value <= 1 && (next.kind == LabelKind::Letter || (label.value == 1 && segments[index].asks())),
    };
    label.kind == LabelKind::Letter && starts_list && (label.value == 1 || label.style != next.style)
}

/// Marks the options that start at `first` and the lines between them, and returns the index after the last.
fn mark_block(segments: &mut [Segment<'_>], first: usize) -> usize {
    segments[first].role = Role::FirstOption;
    let mut last = first;
    while let Some(next) = find_next_option(segments, last) {
        for tail in &mut segments[last + 1..next] {
            tail.role = Role::OptionTail;
        }
        segments[next].role = Role::LaterOption;
        last = next;
    }
    last + 1
}

fn find_next_option(segments: &[Segment<'_>], last: usize) -> Option<usize> {
    let previous = segments[last].label?;
    for (index, segment) in segments.iter().enumerate().skip(last + 1).take(MAX_TAIL_LINES + 1) {
        let is_adjacent = index == last + 1;
        if let Some(label) = free_letter(segment) {
            // Between two items of one of Word's lists, a line is the next question and not the rest of an option.
            let may_have_tail = !label.is_declared() && label.value > previous.value;
            let is_mistyped = label.value > 1 && !segment.follows_gap;
            let continues = if is_adjacent { label.value > previous.value || is_mistyped } else { may_have_tail };
            let follows_in_order =
                is_adjacent || label.value == previous.value + 1 || segments[last].text().contains('\t');
            return (continues && follows_in_order && !is_lettered_question(segments, index)).then_some(index);
        }
        let starts_something_else = segment.role != Role::Text
            || segment.label_of(LabelKind::Number).is_some()
            || captions::parse_answer(segment.text()).is_some_and(|answer| !answer.looks_like_formula);
        if starts_something_else {
            return None;
        }
    }
    None
}

/// Cuts the lines that hold several options, and puts options that were in two columns in the order of their letters.
fn split_side_by_side<'a>(block: &[Segment<'a>]) -> Vec<Segment<'a>> {
    let mut in_any_order = split_block(block, false);
    let mut values: Vec<_> = in_any_order.iter().filter(|segment| segment.is_option()).map(letter_value).collect();
    values.sort_unstable();
    let is_complete = values.windows(2).all(|pair| pair[1] == pair[0] + 1);
    if !is_complete {
        return split_block(block, true);
    }
    let was_cut = in_any_order.len() > block.len();
    if was_cut && in_any_order.iter().all(Segment::is_option) {
        in_any_order.sort_by_key(letter_value);
    }
    in_any_order
}

fn letter_value(segment: &Segment<'_>) -> usize {
    segment.label.map_or(0, |label| label.value)
}

/// With `only_next_letter`, a line is cut only at the letter that follows the one before it.
fn split_block<'a>(block: &[Segment<'a>], only_next_letter: bool) -> Vec<Segment<'a>> {
    let mut taken: Vec<_> = block.iter().filter(|segment| segment.is_option()).map(letter_value).collect();
    let is_single_line = block.len() == 1;
    let mut options = Vec::new();
    for segment in block {
        let mut current = segment.clone();
        let letters = if segment.is_option() { labels::inline_letters(segment.text()) } else { Vec::new() };
        let has_wide_gaps = letters.iter().any(|letter| letter.follows_wide_gap && letter.label.value > 1);
        for letter in letters {
            let value = letter.label.value;
            let is_next = value == letter_value(&current) + 1;
            let is_later = value > letter_value(&current) && !only_next_letter;
            let has_same_style = current.label.is_some_and(|label| label.style == letter.label.style);
            let is_believed = letter.is_distinct() || (is_single_line && !has_wide_gaps && is_next && has_same_style);
            if (is_next || is_later) && is_believed && !taken.contains(&value) {
                taken.push(value);
                let length = segment.range.start + letter.start - current.range.start;
                let mut next = current.split_off(length, Some(letter.label));
                next.role = Role::LaterOption;
                options.push(mem::replace(&mut current, next));
            }
        }
        options.push(current);
    }
    options
}
