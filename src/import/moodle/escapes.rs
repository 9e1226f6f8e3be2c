//! The backslashes with which Moodle writes a sign that would otherwise be syntax.

/// What a backslash can escape. `\n` is a line break.
const ESCAPABLE: &str = "~=#{}:\\n>";

/// The commands of LaTeX that would be taken for a line break and some letters.
const COMMANDS_WITH_N: [&str; 9] = ["ne", "neq", "nu", "not", "notin", "neg", "nabla", "nleq", "ngeq"];
const MAX_COMMAND_LETTERS: usize = 6;

/// Each character that no backslash escapes, with its position.
pub fn unescaped_chars(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut chars = text.char_indices();
    std::iter::from_fn(move || {
        let (at, c) = chars.next()?;
        if c == '\\' {
            chars.next();
        }
        Some((at, c))
    })
}

/// Splits `text` around the first `delimiter` that is not escaped.
pub fn split_unescaped<'a>(text: &'a str, delimiter: &str) -> Option<(&'a str, &'a str)> {
    let (start, _) = unescaped_chars(text).find(|&(at, _)| text[at..].starts_with(delimiter))?;
    Some((&text[..start], &text[start + delimiter.len()..]))
}

/// Like [`split_unescaped`], but with no `delimiter` all of `text` comes before it.
pub fn split_unescaped_or_all<'a>(text: &'a str, delimiter: &str) -> (&'a str, &'a str) {
    split_unescaped(text, delimiter).unwrap_or((text, ""))
}

/// Resolves the escapes. Any other backslash stays, as those of LaTeX must.
pub fn unescape(text: &str) -> String {
    let mut plain = String::new();
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        if c != '\\' {
            plain.push(c);
            continue;
        }
        if starts_command_in_formula(&plain, &chars.clone().take(MAX_COMMAND_LETTERS).collect::<String>()) {
            plain.push(c);
            continue;
        }
        match chars.next_if(|next| ESCAPABLE.contains(*next)) {
            Some('n') => plain.push('\n'),
            Some(sign) => plain.push(sign),
            None => plain.push('\\'),
        }
    }
    plain
}

/// Whether a backslash between `before` and `after` starts a command such as `\neq`.
fn starts_command_in_formula(before: &str, after: &str) -> bool {
    let name = after.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
    if !COMMANDS_WITH_N.contains(&name) {
        return false;
    }
    let is_open = |opening: &str, closing: &str| before.rfind(opening) > before.rfind(closing);
    is_open(r"\(", r"\)") || is_open(r"\[", r"\]") || !before.matches("$$").count().is_multiple_of(2)
}
