//! Gives each key of a list to its question, also where the numbers of the questions start again.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::drafts::Draft;
use super::key_list::{KeyList, ListedKey};
use crate::base::{Message, msg, text};
use crate::import::builder::ImportBuilder;
use crate::import::doubt::Reading;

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
