//! Edits the marks at the start of a line, which make it a heading or an item of a list. Ranges are in bytes.

use std::ops::Range;

use super::editing::Mark;

/// What a line starts with, such as `## ` or `3. `. The default is that of a line without a mark.
#[derive(Default)]
pub struct LinePrefix {
    mark: Option<Mark>,
    /// The length in bytes, with the space after the mark.
    pub length: usize,
}

impl LinePrefix {
    pub fn of(line: &str) -> Self {
        let Some((first_word, _)) = line.split_once(' ') else { return Self::default() };
        let mark = match first_word {
            "#" => Mark::Title,
            "##" | "###" => Mark::Subtitle,
            "-" | "*" | "+" => Mark::Bullets,
            _ if is_list_number(first_word) => Mark::Numbers,
            _ => return Self::default(),
        };
        Self { mark: Some(mark), length: first_word.len() + 1 }
    }
}

/// Whether `word` is like `3.` or `3)`.
fn is_list_number(word: &str) -> bool {
    word.strip_suffix(['.', ')']).is_some_and(|digits| digits.parse::<u32>().is_ok())
}

/// Where the line that contains `offset` starts.
pub fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind('\n').map_or(0, |line_break| line_break + 1)
}

/// Where the line that contains `offset` ends, before its line break.
fn line_end(text: &str, offset: usize) -> usize {
    text[offset..].find('\n').map_or(text.len(), |distance| offset + distance)
}

/// Gives `mark` to each selected line or, if the first already has it, takes the marks off. Returns the new selection.
pub fn toggle(text: &mut String, selected: Range<usize>, mark: Mark) -> Range<usize> {
    let lines = whole_lines(text, &selected);
    let old_lines = &text[lines.clone()];
    let is_removing = LinePrefix::of(old_lines).mark == Some(mark);
    let mut new_lines = if is_removing { without_marks(old_lines) } else { with_mark(old_lines, mark) };
    let new_end = lines.start + new_lines.len();

    // Without an empty line after a list, Markdown would join the next paragraph to its last item.
    let makes_list = !is_removing && matches!(mark, Mark::Bullets | Mark::Numbers);
    if makes_list && is_followed_by_paragraph(text, lines.end) {
        new_lines.push('\n');
    }
    text.replace_range(lines.clone(), &new_lines);
    if selected.is_empty() { new_end..new_end } else { lines.start..new_end }
}

/// The lines that the selection touches. One that ends just after a line break does not touch the next line.
fn whole_lines(text: &str, selected: &Range<usize>) -> Range<usize> {
    let ends_with_break = text[selected.clone()].ends_with('\n');
    let last_offset = if ends_with_break { selected.end - 1 } else { selected.end };
    line_start(text, selected.start)..line_end(text, last_offset)
}

/// Whether the line after the one that ends at `end_of_line` has text and no mark.
fn is_followed_by_paragraph(text: &str, end_of_line: usize) -> bool {
    let next_line = text[end_of_line..].lines().nth(1);
    next_line.is_some_and(|line| !line.is_empty() && LinePrefix::of(line).mark.is_none())
}

fn without_mark(line: &str) -> &str {
    &line[LinePrefix::of(line).length..]
}

fn without_marks(lines: &str) -> String {
    let bare_lines: Vec<&str> = lines.split('\n').map(without_mark).collect();
    bare_lines.join("\n")
}

/// Puts `mark` on each line, in place of the mark that it had.
fn with_mark(lines: &str, mark: Mark) -> String {
    let mut marked_lines = Vec::new();
    let mut number = 1;
    for line in lines.split('\n') {
        // An empty line among others stays empty. By itself it gets the mark, ready for typing.
        if line.is_empty() && !lines.is_empty() {
            marked_lines.push(String::new());
            continue;
        }
        let words = without_mark(line);
        marked_lines.push(match mark {
            Mark::Title => format!("# {words}"),
            Mark::Subtitle => format!("## {words}"),
            Mark::Numbers => format!("{number}. {words}"),
            _ => format!("- {words}"),
        });
        number += 1;
    }
    marked_lines.join("\n")
}

/// Reacts to a line break that was typed just before `cursor`, and returns the new cursor.
///
/// After an item of a list it starts the next item. After an empty item it ends the list instead.
pub fn continue_list(text: &mut String, cursor: usize) -> usize {
    let Some(before_break) = text[..cursor].strip_suffix('\n') else { return cursor };
    let item_start = line_start(before_break, before_break.len());
    let item = &before_break[item_start..];
    let prefix = LinePrefix::of(item);
    if !matches!(prefix.mark, Some(Mark::Bullets | Mark::Numbers)) {
        return cursor;
    }
    let is_empty_item = item.len() == prefix.length;
    if is_empty_item {
        text.replace_range(item_start..cursor - 1, "");
        return item_start + 1;
    }
    let old_prefix = &item[..prefix.length];
    let new_prefix = if prefix.mark == Some(Mark::Numbers) { next_number(old_prefix) } else { old_prefix.to_owned() };
    text.insert_str(cursor, &new_prefix);
    cursor + new_prefix.len()
}

/// The prefix that follows a numbered one, with the same punctuation: `10) ` after `9) `.
fn next_number(prefix: &str) -> String {
    let (digits, punctuation) = prefix.split_at(prefix.len() - ". ".len());
    let number: u64 = digits.parse().unwrap_or(0);
    format!("{}{punctuation}", number + 1)
}
