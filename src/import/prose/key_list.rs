//! Lists of right answers that stand apart from their questions, such as "Respuestas: 1. b 2. a".

use super::captions;
use super::labels::{self, LabelKind};
use super::segments::{Role, Segment};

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
