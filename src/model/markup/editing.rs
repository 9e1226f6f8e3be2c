//! What the toolbar's buttons do to Markdown. Ranges are in bytes.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Title,
    Subtitle,
    Bold,
    Italic,
    Bullets,
    Numbers,
}

/// Puts the mark on what is selected or takes it off. Returns the new selection.
pub fn toggle(text: &mut String, selected: Range<usize>, mark: Mark) -> Range<usize> {
    match mark {
        Mark::Bold => emphasize(text, selected, "**"),
        Mark::Italic => emphasize(text, selected, "*"),
        _ => reshape(text, selected, mark),
    }
}

/// The mark that a line begins with, and its length.
fn opening(line: &str) -> (Option<Mark>, usize) {
    let Some((first, _)) = line.split_once(' ') else { return (None, 0) };
    let mark = match first {
        "#" => Mark::Title,
        "##" | "###" => Mark::Subtitle,
        "-" | "*" | "+" => Mark::Bullets,
        _ if first.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u32>().is_ok()) => Mark::Numbers,
        _ => return (None, 0),
    };
    (Some(mark), first.len() + 1)
}

fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |end| end + 1)
}

fn reshape(text: &mut String, selected: Range<usize>, mark: Mark) -> Range<usize> {
    let last = selected.end - usize::from(text[selected.clone()].ends_with('\n'));
    let lines = line_start(text, selected.start)..text[last..].find('\n').map_or(text.len(), |end| last + end);
    let old = &text[lines.clone()];
    let (removes, mut numbers) = (opening(old).0 == Some(mark), 1..);
    let marked = |line: &str| {
        let prefix = match mark {
            _ if removes || line.is_empty() && !old.is_empty() => String::new(),
            Mark::Title => "# ".into(),
            Mark::Subtitle => "## ".into(),
            Mark::Numbers => format!("{}. ", numbers.next().unwrap_or(1)),
            _ => "- ".into(),
        };
        prefix + &line[opening(line).1..]
    };
    let new = old.split('\n').map(marked).collect::<Vec<_>>().join("\n");
    let end = lines.start + new.len();
    // Without an empty line, what follows would join the last item.
    let joins = !removes
        && matches!(mark, Mark::Bullets | Mark::Numbers)
        && text[lines.end..].lines().nth(1).is_some_and(|next| !next.is_empty() && opening(next).0.is_none());
    text.replace_range(lines.clone(), &(new + if joins { "\n" } else { "" }));
    if selected.is_empty() { end..end } else { lines.start..end }
}

fn emphasize(text: &mut String, mut selected: Range<usize>, stars: &str) -> Range<usize> {
    let around = |text: &str, range: &Range<usize>| {
        let before = text[..range.start].bytes().rev().take_while(|byte| *byte == b'*').count();
        before.min(text[range.end..].bytes().take_while(|byte| *byte == b'*').count())
    };
    if selected.is_empty() {
        let (before, after) = text.split_at(selected.start);
        // At the end of what was typed between the marks, the button steps out of them.
        if after.starts_with(stars) && !before.ends_with('*') {
            let words = before.trim_end_matches(' ').len();
            text.replace_range(selected.start..selected.start + stars.len(), "");
            text.insert_str(words, stars);
            return selected.start + stars.len()..selected.start + stars.len();
        }
        let word = before.trim_end_matches(char::is_alphanumeric).len()
            ..text.len() - after.trim_start_matches(char::is_alphanumeric).len();
        if word.start == selected.start || word.end == selected.end {
            if around(text, &selected) == stars.len() {
                text.replace_range(selected.start - stars.len()..selected.end + stars.len(), "");
                return selected.start - stars.len()..selected.start - stars.len();
            }
            text.insert_str(selected.start, &stars.repeat(2));
            return selected.start + stars.len()..selected.start + stars.len();
        }
        selected = word;
    }
    // Marks hug the words of each line, or Markdown would show them.
    let mut pieces = Vec::new();
    let mut at = selected.start;
    for line in text[selected.clone()].split('\n') {
        let skipped = if line_start(text, at) == at { opening(line).1 } else { 0 };
        let is_edge = |c: char| c.is_whitespace() || c == '*';
        let start = at + line.len() - line[skipped..].trim_start_matches(is_edge).len();
        pieces.extend(Some(start..at + line.trim_end_matches(is_edge).len()).filter(|piece| !piece.is_empty()));
        at += line.len() + 1;
    }
    let has_it = |text: &str, piece: &Range<usize>| [stars.len(), 3].contains(&around(text, piece));
    let (Some(first), Some(last)) = (pieces.first().cloned(), pieces.last().cloned()) else { return selected };
    let (removes, length) = (has_it(text, &first), text.len());
    for piece in pieces.iter().rev() {
        if removes && has_it(text, piece) {
            text.replace_range(piece.end..piece.end + stars.len(), "");
            text.replace_range(piece.start - stars.len()..piece.start, "");
        } else if !removes && !has_it(text, piece) {
            text.insert_str(piece.end, stars);
            text.insert_str(piece.start, stars);
        }
    }
    let start = if removes { first.start - stars.len() } else { first.start + stars.len() };
    let after = &text[text
        .floor_char_boundary((last.end + text.len() + if removes { stars.len() } else { 0 }).saturating_sub(length))..];
    start..text[..text.len() - after.len()].trim_end_matches('*').len().max(start)
}

/// Makes the selected words a link or, with none, the address itself. Returns where it ends.
pub fn link(text: &mut String, selected: Range<usize>, address: &str) -> usize {
    let words = Some(&text[selected.clone()]).filter(|words| !words.trim().is_empty()).unwrap_or(address);
    let link =
        format!("[{}]({})", words.replace(['[', ']', '\n'], " "), address.replace('(', "%28").replace(')', "%29"));
    text.replace_range(selected.clone(), &link);
    selected.start + link.len()
}

/// After a line break typed just before `at`, carries a list on or ends it. Returns the new cursor.
pub fn continue_list(text: &mut String, at: usize) -> usize {
    let Some(before) = text[..at].strip_suffix('\n') else { return at };
    let start = line_start(before, before.len());
    let (line, (mark, length)) = (&before[start..], opening(&before[start..]));
    let prefix = match mark {
        Some(Mark::Bullets | Mark::Numbers) if line.len() == length => {
            text.replace_range(start..at - 1, "");
            return start + 1;
        }
        Some(Mark::Bullets) => line[..length].to_owned(),
        Some(Mark::Numbers) => {
            format!("{}{}", line[..length - 2].parse::<u64>().unwrap_or(0) + 1, &line[length - 2..length])
        }
        _ => return at,
    };
    text.insert_str(at, &prefix);
    at + prefix.len()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::SeededRng;
    use crate::base::random::FrozenDraws;

    /// The selection is written between ‹ and ›.
    fn after(before: &str, change: impl FnOnce(&mut String, Range<usize>) -> Range<usize>) -> String {
        let selected = before.find('‹').unwrap()..before.find('›').unwrap() - '‹'.len_utf8();
        let mut text = before.replace(['‹', '›'], "");
        let selected = change(&mut text, selected);
        text.insert(selected.end, '›');
        text.insert(selected.start, '‹');
        text
    }

    #[test]
    fn each_button_puts_its_mark_on_and_takes_it_off() {
        for (before, mark, expected) in [
            ("el‹ ñu ›corre", Mark::Bold, "el **‹ñu›** corre"),
            ("el **‹ñu›** corre", Mark::Bold, "el ‹ñu› corre"),
            ("el ‹**ñu**› corre", Mark::Italic, "el ***‹ñu›*** corre"),
            ("el ***‹ñu›***", Mark::Italic, "el **‹ñu›**"),
            ("el co‹›rre", Mark::Italic, "el *‹corre›*"),
            ("el ‹›", Mark::Bold, "el **‹›**"),
            ("el **‹›**", Mark::Bold, "el ‹›"),
            ("el **ñu ‹›**", Mark::Bold, "el **ñu** ‹›"),
            ("‹- a\n- b›", Mark::Bold, "- **‹a**\n- **b›**"),
            ("‹a\n- b\n›c", Mark::Numbers, "‹1. a\n2. b›\n\nc"),
            ("# Tí‹›tulo", Mark::Title, "Título‹›"),
            ("# Tí‹›tulo", Mark::Subtitle, "## Título‹›"),
            ("‹›", Mark::Bullets, "- ‹›"),
        ] {
            assert_eq!(after(before, |text, selected| toggle(text, selected, mark)), expected);
        }
    }

    #[test]
    fn enter_carries_a_list_on_and_ends_it_on_an_empty_item() {
        for (before, expected) in [("9. a\n‹›", "9. a\n10. ‹›"), ("- a\n- \n‹›", "- a\n\n‹›"), ("a\n‹›", "a\n‹›")]
        {
            let enter = |text: &mut String, selected: Range<usize>| {
                Some(continue_list(text, selected.start)).map_or(0..0, |at| at..at)
            };
            assert_eq!(after(before, enter), expected);
        }
    }

    #[test]
    fn no_button_loses_a_letter_wherever_it_is_pressed() {
        let (mut rng, marks) =
            (SeededRng::new(3), [Mark::Title, Mark::Subtitle, Mark::Bold, Mark::Italic, Mark::Bullets, Mark::Numbers]);
        for _ in 0..5000 {
            let mut text: String =
                (0..rng.below(9)).map(|_| ["ñ", "a", " ", "*", "**", "\n", "- ", "# "][rng.below(8)]).collect();
            let letters = text.replace(|c: char| !c.is_alphabetic(), "");
            let [a, b] = [0; 2].map(|_| text.floor_char_boundary(rng.below(text.len() + 1)));
            let selected = toggle(&mut text, a.min(b)..a.max(b), marks[rng.below(6)]);
            assert!(text.get(selected).is_some(), "{text:?}");
            assert_eq!(text.replace(|c: char| !c.is_alphabetic(), ""), letters);
            super::super::parse(&text);
        }
    }
}
