//! The number, letter or bullet at the start of a line.

use crate::base::text;

/// What ends a number or a letter, longest first. A tab stands for the border between two cells.
const STOPS: [&str; 10] = [".-", ".)", ")-", ").", ")", ".", "-", "–", ":", "\t"];
/// What may come before a label, and says that the option is right.
const RIGHT_MARKS: [&str; 12] = ["*", "✓", "✔", "✅", "☑", "☒", "[x]", "[X]", "(x)", "(X)", "(*)", "[*]"];
/// What may come before a label, or be one, and says nothing.
const BULLETS: [&str; 14] = ["- ", "– ", "•", "·", "▪", "◦", "○", "●", "☐", "□", "[ ]", "[]", "( )", "()"];
const ROMAN_NUMERALS: [&str; 12] = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii"];
/// After h comes i, which is more often a Roman numeral.
const LAST_LETTER: char = 'h';
const MAX_DIGITS: usize = 6;

/// What a list counts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LabelKind {
    Number,
    Letter,
    Roman,
    Bullet,
}

/// How a label is written. The items of one list have the same style.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LabelStyle {
    Typed {
        stop: &'static str,
        is_uppercase: bool,
    },
    /// After the word "Pregunta".
    Worded,
    /// Numbered by the document itself.
    Declared {
        list: usize,
        level: usize,
    },
}

/// What starts an item of a list.
#[derive(Clone, Copy, Debug)]
pub struct Label {
    pub kind: LabelKind,
    /// 1 for "1", "a" and "i". Bullets have 0.
    pub value: usize,
    pub style: LabelStyle,
    /// How many bytes it takes, with what comes before it and the spaces after it.
    pub end: usize,
    /// Whether a mark such as a star comes before it.
    pub is_marked: bool,
    /// Whether it could as well be the start of a sentence or of a sum, as in "8 - 3". The file must bear it out.
    pub is_doubtful: bool,
}

impl Label {
    pub fn is_declared(self) -> bool {
        matches!(self.style, LabelStyle::Declared { .. })
    }
}

/// The label at the start of `line`, if it seems to have one.
pub fn parse(line: &str) -> Option<Label> {
    let after_bullet = strip_any(line, &BULLETS);
    let after_mark = strip_any(after_bullet.unwrap_or(line), &RIGHT_MARKS);
    let body = after_mark.or(after_bullet).unwrap_or(line);
    let is_marked = after_mark.is_some();
    if let Some(label) = parse_worded(body).or_else(|| parse_number(body)).or_else(|| parse_letters(body)) {
        return Some(Label { end: line.len() - body.len() + label.end, is_marked, ..label });
    }
    // A ticked box is a bullet among empty ones. A star or a tick is left for the option's text to show.
    let is_ticked_box = is_marked && line.starts_with(['[', '(', '☑', '☒']);
    if after_bullet.is_none() && !is_ticked_box {
        return None;
    }
    Some(Label {
        kind: LabelKind::Bullet,
        value: 0,
        style: LabelStyle::Typed { stop: "", is_uppercase: false },
        end: line.len() - body.len(),
        is_marked,
        is_doubtful: false,
    })
}

fn strip_any<'a>(text: &'a str, prefixes: &[&str]) -> Option<&'a str> {
    prefixes.iter().find_map(|prefix| text.strip_prefix(prefix)).map(str::trim_start)
}

fn label_of(kind: LabelKind, value: usize, style: LabelStyle, line: &str, rest: &str) -> Label {
    Label { kind, value, style, end: line.len() - rest.trim_start().len(), is_marked: false, is_doubtful: false }
}

/// The digits at the start of `text`, which may be none, and the rest.
pub fn split_digits(text: &str) -> (&str, &str) {
    let end = text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len());
    text.split_at(end)
}

fn split_number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = split_digits(text);
    if digits.len() > MAX_DIGITS {
        return None;
    }
    Some((digits.parse().ok()?, rest))
}

fn split_stop(text: &str) -> Option<(&'static str, &str)> {
    STOPS.into_iter().find_map(|stop| Some((stop, text.strip_prefix(stop)?)))
}

fn starts_sentence(text: &str) -> bool {
    text.starts_with(|c: char| c.is_uppercase() || "¿¡".contains(c))
}

/// "3.5" and "a.m." have no label, but "1.¿Qué" and "a)sol" do.
fn continues_word(stop: &str, after: &str) -> bool {
    let could_be_inside_word = matches!(stop, "." | "-" | "–" | ":");
    could_be_inside_word && after.starts_with(|c: char| !c.is_whitespace()) && !starts_sentence(after)
}

/// Reads "Pregunta 3", with or without a stop.
fn parse_worded(line: &str) -> Option<Label> {
    let (word, after_word) = line.split_once(' ')?;
    if word.len() > "pregunta".len() || !matches!(text::fold(word).as_str(), "pregunta" | "question") {
        return None;
    }
    let (value, rest) = split_number(after_word.trim_start_matches(['#', 'N', 'n', 'º', '°', '.', ' ']))?;
    let rest = rest.trim_start_matches(' ');
    let rest = split_stop(rest).map_or(rest, |(_, after)| after);
    Some(label_of(LabelKind::Number, value, LabelStyle::Worded, line, rest))
}

fn parse_number(line: &str) -> Option<Label> {
    let (value, after_digits) = split_number(line.strip_prefix('(').unwrap_or(line))?;
    let after_spaces = after_digits.trim_start_matches(' ');
    let (stop, rest) = split_stop(after_spaces).unwrap_or(("", after_spaces));
    let is_unclosed = line.starts_with('(') && !stop.contains(')');
    if is_unclosed || continues_word(stop, rest) || (stop.is_empty() && !starts_sentence(rest)) {
        return None;
    }
    let style = LabelStyle::Typed { stop: if line.starts_with('(') { "()" } else { stop }, is_uppercase: false };
    let is_doubtful = matches!(stop, "" | "-" | "–" | ":" | "\t");
    Some(Label { is_doubtful, ..label_of(LabelKind::Number, value, style, line, rest) })
}

fn parse_letters(line: &str) -> Option<Label> {
    let unbracketed = line.strip_prefix('(').unwrap_or(line);
    let after_letters = unbracketed.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let letters = &unbracketed[..unbracketed.len() - after_letters.len()];
    // "a )" is a slip of the finger, but "a - b" is a subtraction.
    let from_stop = if after_letters.starts_with(" )") { &after_letters[1..] } else { after_letters };
    let (stop, rest) = split_stop(from_stop)?;
    if continues_word(stop, rest) || (line.starts_with('(') && !stop.contains(')')) {
        return None;
    }
    let lowercase = letters.to_ascii_lowercase();
    let letter_index = ('a'..=LAST_LETTER).position(|letter| lowercase == letter.to_string());
    let (kind, index) = match letter_index {
        Some(index) => (LabelKind::Letter, index),
        None => (LabelKind::Roman, ROMAN_NUMERALS.iter().position(|numeral| *numeral == lowercase)?),
    };
    let style = LabelStyle::Typed { stop, is_uppercase: letters != lowercase };
    Some(label_of(kind, index + 1, style, line, rest))
}

/// An option's letter in the middle of a line.
pub struct InlineLetter {
    pub start: usize,
    pub label: Label,
    /// Whether a tab or several spaces come before it.
    pub follows_wide_gap: bool,
}

impl InlineLetter {
    /// A "b." may just end a sentence, so it takes a bracket or a wide gap to be sure of an option.
    pub fn is_distinct(&self) -> bool {
        self.follows_wide_gap || matches!(self.label.style, LabelStyle::Typed { stop, .. } if stop.contains(')'))
    }
}

/// Everything after a space in `text` that looks like an option's letter with something after it.
pub fn inline_letters(text: &str) -> Vec<InlineLetter> {
    /// How many words of a line are tried.
    const MAX_SEARCHED_WORDS: usize = 400;
    let mut letters: Vec<InlineLetter> = Vec::new();
    for (space, _) in text.match_indices([' ', '\t']).take(MAX_SEARCHED_WORDS) {
        let start = space + 1;
        let rest = &text[start..];
        let follows_wide_gap = text[..start].ends_with('\t') || text[..start].ends_with("  ");
        // A mark that stands between two options belongs to the first.
        let starts_with_loose_mark = !follows_wide_gap
            && !rest.starts_with(|c: char| c.is_alphabetic())
            && parse(rest).is_some_and(|label| rest[..label.end].trim_end().contains(char::is_whitespace));
        let is_inside_previous = letters.last().is_some_and(|previous| start < previous.start + previous.label.end);
        if starts_with_loose_mark || is_inside_previous {
            continue;
        }
        if let Some(label) = parse(rest)
            && label.kind == LabelKind::Letter
            && label.end < rest.len()
        {
            letters.push(InlineLetter { start, label, follows_wide_gap });
        }
    }
    letters
}
