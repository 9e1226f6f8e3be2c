//! Lists of right answers that stand apart from their questions, such as "Respuestas: 1. b 2. a".

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::captions;
use super::drafts::Draft;
use super::labels::{self, LabelKind};
use super::segments::{Role, Segment};
use crate::base::{Message, msg, text};
use crate::import::builder::ImportBuilder;
use crate::import::doubt::Reading;

/// The right answer that a list gives to the question with this number.
#[derive(Clone)]
pub struct ListedKey {
    pub number: usize,
    pub key: String,
}

/// One list, with where it stands.
pub struct KeyList {
    pub line: usize,
    /// How many drafts come before it.
    pub draft_count: usize,
    pub keys: Vec<ListedKey>,
}

/// Which part of an exam a list of answers is for, when the numbers of its questions repeat.
#[derive(Clone, Copy)]
enum KeyedPart {
    First,
    Last,
}

impl Reading for KeyedPart {
    const TOPIC: &'static str = "part";
    const ALL: &'static [Self] = &[Self::First, Self::Last];

    fn name(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Last => "last",
        }
    }

    fn label(self) -> Message {
        match self {
            Self::First => msg!("reading-part-first"),
            Self::Last => msg!("reading-part-last"),
        }
    }
}

/// Gives their role to the lines of every list, and to its caption.
pub fn find_lists(segments: &mut [Segment<'_>]) {
    let mut start = 1;
    while start < segments.len() {
        let (length, keys) = read_list(&segments[start..]);
        // Without a caption, "1) a" over "2) b" could be the options of the question above.
        let has_caption = captions::strip_key_list(segments[start].text()).is_some();
        let is_believed = if has_caption { !keys.is_empty() } else { keys.len() > 1 && !segments[start - 1].asks() };
        if is_believed {
            for segment in &mut segments[start..start + length] {
                segment.role = Role::KeyList;
            }
        }
        start += length.max(1);
    }
}

/// The keys of the list at the start of `segments`, and how many segments it takes.
pub fn read_list(segments: &[Segment<'_>]) -> (usize, Vec<ListedKey>) {
    let mut keys = Vec::new();
    let mut length = 0;
    let after_caption = captions::strip_key_list(segments[0].text());
    if let Some(rest) = after_caption {
        let Some(listed) = parse_letter_keys(rest) else { return (0, keys) };
        keys = listed;
        length = 1;
    }
    while let Some(segment) = segments.get(length) {
        let next = segments.get(length + 1);
        if let Some(listed) = next.and_then(|next| parse_two_rows(segment.text(), next.text())) {
            keys.extend(listed);
            length += 2;
        } else if let Some(listed) = parse_letter_keys(segment.text()).filter(|listed| !listed.is_empty()) {
            keys.extend(listed);
            length += 1;
        } else if let Some(listed) = after_caption.and_then(|_| parse_worded_key(segment, next, keys.last())) {
            keys.push(listed);
            length += 1;
        } else {
            break;
        }
    }
    (length, keys)
}

/// Reads "1. b 2. c", "1-b, 2-a y c" or "1V 2F". `None` when the line has anything else.
fn parse_letter_keys(line: &str) -> Option<Vec<ListedKey>> {
    let mut keys: Vec<ListedKey> = Vec::new();
    for word in line.split(|c: char| c.is_whitespace() || ".,;:-–—()|/".contains(c)).filter(|word| !word.is_empty())
    {
        let (digits, letter) = labels::split_digits(word);
        if !matches!(letter.to_ascii_lowercase().as_bytes(), [] | [b'a'..=b'h' | b'v' | b't' | b'y']) {
            return None;
        }
        if let Ok(number) = digits.parse() {
            keys.push(ListedKey { number, key: String::new() });
        }
        let key = &mut keys.last_mut()?.key;
        if !key.is_empty() {
            key.push(' ');
        }
        *key += letter;
    }
    keys.iter().all(|listed| !listed.key.is_empty()).then_some(keys)
}

/// Reads a table with the numbers in one row and the letters in the next. Each row may start with a heading.
fn parse_two_rows(numbers: &str, letters: &str) -> Option<Vec<ListedKey>> {
    if !numbers.ends_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let numbers: Vec<_> = numbers.split_whitespace().collect();
    let letters: Vec<_> = letters.split_whitespace().collect();
    if numbers.len() != letters.len() || numbers.len() < 2 {
        return None;
    }
    let heading_count = usize::from(numbers[0].parse::<usize>().is_err());
    let mut keys = Vec::new();
    for (number, letter) in numbers.iter().zip(letters).skip(heading_count) {
        keys.extend(parse_letter_keys(&format!("{number} {letter}"))?);
    }
    Some(keys)
}

/// Reads "3. b) Lima" or "4. Muerto", unless the line is a question after all.
fn parse_worded_key(
    segment: &Segment<'_>,
    next: Option<&Segment<'_>>,
    previous: Option<&ListedKey>,
) -> Option<ListedKey> {
    let label = segment.label_of(LabelKind::Number)?;
    let has_answers = next.is_some_and(|next| next.has_letter(1) || captions::parse_answer(next.text()).is_some());
    let is_in_order = label.value == 1 || previous.is_some_and(|previous| label.value > previous.number);
    if segment.asks() || has_answers || !is_in_order || segment.body().is_empty() {
        return None;
    }
    Some(ListedKey { number: label.value, key: segment.body_fragment().text })
}

/// Hands each list's keys to the questions between it and the list before it.
pub fn hand_out(lists: Vec<KeyList>, drafts: &mut [Draft], builder: &mut ImportBuilder<'_>) -> Result<(), Message> {
    let mut scopes: Vec<(Range<usize>, KeyList)> = Vec::new();
    for list in lists {
        let start = scopes.last().map_or(0, |(scope, _)| scope.end);
        let has_questions = drafts[start.min(list.draft_count)..list.draft_count].iter().any(Draft::is_question);
        match scopes.last_mut() {
            // Only a heading stands between them, so it is the same list.
            Some((_, previous)) if !has_questions => previous.keys.extend(list.keys),
            None if !has_questions => scopes.push((0..drafts.len(), list)),
            _ => scopes.push((start..list.draft_count, list)),
        }
    }
    for (scope, list) in scopes {
        builder.begin_item(msg!("place-line", line = list.line), 0, 1)?;
        hand_out_list(&list.keys, &mut drafts[scope], builder);
    }
    Ok(())
}

fn hand_out_list(keys: &[ListedKey], drafts: &mut [Draft], builder: &mut ImportBuilder<'_>) {
    let targets = match_to_questions(keys, drafts, builder);
    let mut unused = Vec::new();
    for (listed, target) in keys.iter().zip(targets) {
        match target {
            Some(index) => drafts[index].add_key(&listed.key),
            None => unused.push(format!("{}. {}", listed.number, listed.key)),
        }
    }
    if !unused.is_empty() {
        builder.note_change(msg!("changed-unused-keys", keys = text::excerpt(&unused.join(", "), 80)));
    }
}

/// The index of the draft that each key is for.
fn match_to_questions(keys: &[ListedKey], drafts: &[Draft], builder: &mut ImportBuilder<'_>) -> Vec<Option<usize>> {
    let parts = numbered_parts(keys, drafts);
    let key_runs: Vec<_> = keys.chunk_by(|above, below| below.number > above.number).collect();
    let question_count: usize = parts.iter().map(HashMap::len).sum();
    let numbers: HashSet<_> = parts.iter().flat_map(HashMap::keys).collect();
    let key_numbers: HashSet<_> = keys.iter().map(|listed| listed.number).collect();

    if question_count > 0 && numbers.len() == question_count && key_numbers.len() == keys.len() {
        let by_number: HashMap<_, _> = parts.into_iter().flatten().collect();
        return keys.iter().map(|listed| by_number.get(&listed.number).copied()).collect();
    }
    let fits =
        |run: &[ListedKey], part: &HashMap<usize, usize>| run.iter().all(|listed| part.contains_key(&listed.number));
    if key_runs.len() == parts.len() && key_runs.iter().zip(&parts).all(|(run, part)| fits(run, part)) {
        let runs = key_runs.iter().zip(&parts);
        return runs.flat_map(|(run, part)| run.iter().map(|listed| part.get(&listed.number).copied())).collect();
    }

    let mut in_order: Vec<_> = parts.iter().flat_map(HashMap::values).copied().collect();
    in_order.sort_unstable();
    if in_order.is_empty() {
        in_order = (0..drafts.len()).filter(|&index| !drafts[index].options.is_empty()).collect();
    }
    if keys.len() == in_order.len() && keys.iter().zip(1..).all(|(listed, number)| listed.number == number) {
        builder.note_change(msg!("changed-keys-in-order"));
        return in_order.into_iter().map(Some).collect();
    }

    let fitting_parts: Vec<_> = parts.iter().filter(|part| key_runs.len() == 1 && fits(keys, part)).collect();
    let part = match fitting_parts[..] {
        [] => return vec![None; keys.len()],
        [only] => only,
        [first, .., last] => match builder.ask(msg!("doubt-part")) {
            KeyedPart::First => first,
            KeyedPart::Last => last,
        },
    };
    keys.iter().map(|listed| part.get(&listed.number).copied()).collect()
}

/// The index of each numbered question by its number, for each stretch in which the numbers go up.
fn numbered_parts(keys: &[ListedKey], drafts: &[Draft]) -> Vec<HashMap<usize, usize>> {
    let numbered: Vec<_> =
        drafts.iter().enumerate().filter_map(|(index, draft)| Some((draft.number?, index))).collect();
    let are_letters = keys.iter().all(|listed| listed.key.starts_with(|c| matches!(c, 'a'..='e' | 'A'..='E')));
    let mut parts = Vec::new();
    for part in numbered.chunk_by(|above, below| below.0 > above.0) {
        // Letters are no answers to numbered instructions or to open questions.
        let has_options = part.iter().any(|&(_, index)| !drafts[index].options.is_empty());
        if has_options || !are_letters {
            parts.push(part.iter().copied().collect());
        }
    }
    parts
}
