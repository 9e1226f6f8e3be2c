//! Edits the stars that make words bold or italic. Ranges are in bytes.
//!
//! Throughout, `stars` is the mark that is being toggled: `**` for bold, or `*` for italics.

use std::ops::Range;

use super::line_marks::{LinePrefix, line_start};

/// How many stars are on each side of words that are both bold and italic.
const BOLD_AND_ITALIC_STARS: usize = 3;

/// Puts `stars` around the selection, or takes them off. Returns the new selection.
///
/// With nothing selected, it acts on the word that the cursor is inside, or else on what will be typed next.
pub fn toggle(text: &mut String, selected: Range<usize>, stars: &str) -> Range<usize> {
    if !selected.is_empty() {
        return toggle_selection(text, selected, stars);
    }
    let cursor = selected.start;
    let is_before_closing_stars = text[cursor..].starts_with(stars) && !text[..cursor].ends_with('*');
    if is_before_closing_stars {
        let cursor = step_out_of_stars(text, cursor, stars);
        return cursor..cursor;
    }
    let word = word_around(text, cursor);
    if word.start < cursor && cursor < word.end {
        return toggle_selection(text, word, stars);
    }
    let cursor = toggle_empty_stars(text, cursor, stars);
    cursor..cursor
}

/// Ends the emphasis that was being typed, and returns the cursor, which is now after the closing stars.
fn step_out_of_stars(text: &mut String, cursor: usize, stars: &str) -> usize {
    // Markdown ignores closing stars that follow a space, so they move back to the last word.
    let end_of_words = text[..cursor].trim_end_matches(' ').len();
    text.replace_range(cursor..cursor + stars.len(), "");
    text.insert_str(end_of_words, stars);
    cursor + stars.len()
}

/// Puts stars on both sides of the cursor to type between, or removes such a pair. Returns the new cursor.
fn toggle_empty_stars(text: &mut String, cursor: usize, stars: &str) -> usize {
    let at_cursor = cursor..cursor;
    if count_stars_around(text, &at_cursor) == stars.len() {
        remove_stars(text, &at_cursor, stars);
        cursor - stars.len()
    } else {
        add_stars(text, &at_cursor, stars);
        cursor + stars.len()
    }
}

/// The letters and digits on both sides of `cursor`.
fn word_around(text: &str, cursor: usize) -> Range<usize> {
    let before_word = text[..cursor].trim_end_matches(char::is_alphanumeric);
    let after_word = text[cursor..].trim_start_matches(char::is_alphanumeric);
    before_word.len()..text.len() - after_word.len()
}

/// The first selected line decides whether the stars are put on every line or taken off.
fn toggle_selection(text: &mut String, selected: Range<usize>, stars: &str) -> Range<usize> {
    let phrases = phrases_in(text, &selected);
    let Some(first) = phrases.first() else { return selected };
    let last = &phrases[phrases.len() - 1];
    let is_removing = has_stars(text, first, stars);
    let old_length = text.len();

    // Going backwards keeps the ranges of the earlier phrases valid.
    for phrase in phrases.iter().rev() {
        let is_marked = has_stars(text, phrase, stars);
        if is_removing && is_marked {
            remove_stars(text, phrase, stars);
        } else if !is_removing && !is_marked {
            add_stars(text, phrase, stars);
        }
    }

    // The new selection has the same words, without the stars at its two ends. Its end moves by as much as the text
    // has grown or shrunk, except for closing stars that were removed after it.
    let start = if is_removing { first.start - stars.len() } else { first.start + stars.len() };
    let removed_after_end = if is_removing { stars.len() } else { 0 };
    let moved_end = (last.end + text.len() + removed_after_end).saturating_sub(old_length);
    let up_to_end = &text[..text.floor_char_boundary(moved_end)];
    let end = up_to_end.trim_end_matches('*').len();
    start..end.max(start)
}

/// The selected words of each line, without the line's mark and without the spaces and stars around them.
///
/// Stars must touch the words and stay on one line, or Markdown would show them as text.
fn phrases_in(text: &str, selected: &Range<usize>) -> Vec<Range<usize>> {
    let is_padding = |c: char| c.is_whitespace() || c == '*';
    let mut phrases = Vec::new();
    let mut offset = selected.start;
    for line in text[selected.clone()].split('\n') {
        let is_from_line_start = line_start(text, offset) == offset;
        let prefix_length = if is_from_line_start { LinePrefix::of(line).length } else { 0 };
        let from_first_word = line[prefix_length..].trim_start_matches(is_padding);
        let start = offset + line.len() - from_first_word.len();
        let end = offset + line.trim_end_matches(is_padding).len();
        if start < end {
            phrases.push(start..end);
        }
        offset += line.len() + 1;
    }
    phrases
}

/// How many stars there are on both sides of `range`.
fn count_stars_around(text: &str, range: &Range<usize>) -> usize {
    let before = text[..range.start].bytes().rev().take_while(|byte| *byte == b'*').count();
    let after = text[range.end..].bytes().take_while(|byte| *byte == b'*').count();
    before.min(after)
}

fn has_stars(text: &str, phrase: &Range<usize>, stars: &str) -> bool {
    let count = count_stars_around(text, phrase);
    count == stars.len() || count == BOLD_AND_ITALIC_STARS
}

fn add_stars(text: &mut String, phrase: &Range<usize>, stars: &str) {
    text.insert_str(phrase.end, stars);
    text.insert_str(phrase.start, stars);
}

fn remove_stars(text: &mut String, phrase: &Range<usize>, stars: &str) {
    text.replace_range(phrase.end..phrase.end + stars.len(), "");
    text.replace_range(phrase.start - stars.len()..phrase.start, "");
}
