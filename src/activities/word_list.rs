//! What the word games share: making their list from a bank, and drawing a round's words from it.

use std::collections::HashSet;
use std::sync::Arc;

use crate::model::word::WordNeeds;
use crate::model::{Bank, ItemType, Items, Losses, Word};
use crate::rules::Round;
use crate::rules::round::DrawOptions;

pub const ACCEPTED_ITEMS: &[ItemType] = &[ItemType::Word, ItemType::Pair, ItemType::Question];

pub fn to_bank(words: &Items<Word>) -> Bank {
    words.iter().filter(|word| !word.text.trim().is_empty()).cloned().collect()
}

/// Whether most of the bank's items are different words that the game can use.
pub fn suits(bank: &Bank, needs: WordNeeds, min_words: usize) -> bool {
    let sample = bank.sample();
    let count = from_bank(&sample, needs, &mut Losses::default()).len();
    count >= min_words && 2 * count > sample.items.len()
}

pub fn from_bank(bank: &Bank, needs: WordNeeds, losses: &mut Losses) -> Items<Word> {
    let all = bank.as_words(losses);
    let admitted: Items<Word> = all.iter().filter(|word| needs.admits(word)).cloned().collect();
    let words = playable(&admitted, needs);
    losses.add("loss-unfit-words", all.len() - words.len());
    words
}

/// The words that can go on a board, each once.
pub fn playable(words: &[Arc<Word>], needs: WordNeeds) -> Items<Word> {
    let mut seen = HashSet::new();
    words.iter().filter(|word| needs.can_show(word) && seen.insert(word.letters())).cloned().collect()
}

/// Draws up to `count` words, or the missed ones and enough others to make `min_practice_items`.
pub fn draw(
    round: &mut Round<'_>,
    words: &Items<Word>,
    needs: WordNeeds,
    count: usize,
    min_practice_items: usize,
) -> Items<Word> {
    let options = DrawOptions { requested: None, max_items: count, min_practice_items, shuffled: true };
    playable(&round.draw(words, options), needs)
}

/// Splits a list that is too long for one sheet into lists of about the same length.
pub fn even_chunks(words: &[Arc<Word>], max_length: usize) -> impl Iterator<Item = &[Arc<Word>]> {
    let chunk_count = words.len().div_ceil(max_length).max(1);
    words.chunks(words.len().div_ceil(chunk_count).max(1))
}

/// Words for tests, each written as `word` or `word:clue`.
#[cfg(test)]
pub fn of_texts(list: &str) -> Items<Word> {
    let word_of = |entry: &str| {
        let (text, clue) = entry.split_once(':').unwrap_or((entry, "Pista"));
        Arc::new(Word { id: text.into(), text: text.into(), clue: clue.into(), ..Word::default() })
    };
    list.split_whitespace().map(word_of).collect()
}
