//! Finds a text in all that a teacher has written in a pack, and replaces it.

use std::ops::Range;

use crate::base::{FieldPath, PathStep, text};
use crate::formula;
use crate::model::{Edit, Face, Field, FieldGroup, FieldInput, Record, ValueRef};

/// What to look for. Accents always count, because "mas" and "más" are different words.
#[derive(Clone, Default, PartialEq)]
pub struct Query {
    pub text: String,
    pub matches_case: bool,
    pub is_whole_word: bool,
}

/// One place where the text is.
pub struct Match {
    pub path: FieldPath,
    /// The field's whole text, and the bytes of it that match.
    pub text: String,
    pub range: Range<usize>,
}

impl Query {
    pub fn find_all(&self, root: &dyn Record) -> Vec<Match> {
        let mut matches = Vec::new();
        visit_words(root, &mut FieldPath::new(), &mut |path, value| {
            for text in value.texts() {
                let found = self.ranges_in(text).into_iter();
                matches.extend(found.map(|range| Match { path: path.to_vec(), text: text.to_owned(), range }));
            }
        });
        matches
    }

    /// The edits that put `replacement` in the place of every match.
    pub fn edits_replacing(&self, root: &dyn Record, replacement: &str) -> Vec<Edit> {
        let mut edits = Vec::new();
        let replace = |text: &str| self.replace_in(text, replacement);
        visit_words(root, &mut FieldPath::new(), &mut |path, value| {
            if value.texts().all(|text| self.ranges_in(text).is_empty()) {
                return;
            }
            let input = match value {
                ValueRef::Text(text) => FieldInput::Text(replace(text)),
                ValueRef::Texts(texts) => FieldInput::Texts(texts.iter().map(|text| replace(text)).collect()),
                ValueRef::Face(face) => FieldInput::Face(Face { text: replace(&face.text), ..face.clone() }),
                _ => return,
            };
            edits.push(Edit::set(path.to_vec(), input));
        });
        edits
    }

    fn replace_in(&self, text: &str, replacement: &str) -> String {
        let mut replaced = text.to_owned();
        for range in self.ranges_in(text).into_iter().rev() {
            // A word at the start of a sentence keeps its capital.
            let has_own_capital =
                text[range.clone()].starts_with(char::is_uppercase) && !self.text.starts_with(char::is_uppercase);
            let new_text = if has_own_capital { text::capitalize(replacement) } else { replacement.to_owned() };
            replaced.replace_range(range, &new_text);
        }
        replaced
    }

    /// Formulas are passed over, since replacing "a" would otherwise break every `\frac`.
    fn ranges_in(&self, text: &str) -> Vec<Range<usize>> {
        let mut ranges: Vec<Range<usize>> = Vec::new();
        if self.text.is_empty() {
            return ranges;
        }
        for (start, _) in text.char_indices() {
            if ranges.last().is_some_and(|last| start < last.end) {
                continue;
            }
            let Some(length) = self.length_of_match(&text[start..]) else { continue };
            let end = start + length;
            let is_inside_word =
                text[..start].ends_with(char::is_alphanumeric) || text[end..].starts_with(char::is_alphanumeric);
            if !(self.is_whole_word && is_inside_word) {
                ranges.push(start..end);
            }
        }
        if !ranges.is_empty() {
            let formulas: Vec<_> = formula::ranges(text).collect();
            ranges.retain(|range| {
                formulas.iter().all(|formula| range.end <= formula.start || formula.end <= range.start)
            });
        }
        ranges
    }

    /// How many bytes at the start of `text` are the query.
    fn length_of_match(&self, text: &str) -> Option<usize> {
        let mut letters = text.chars();
        for wanted in self.text.chars() {
            let letter = letters.next()?;
            let is_same = letter == wanted || (!self.matches_case && letter.to_lowercase().eq(wanted.to_lowercase()));
            if !is_same {
                return None;
            }
        }
        Some(text.len() - letters.as_str().len())
    }
}

/// Calls `visit` with each value that holds words, rather than a colour, a date or a code.
pub fn visit_words(record: &dyn Record, path: &mut FieldPath, visit: &mut dyn FnMut(&[PathStep], ValueRef<'_>)) {
    for (field, value) in record.active_values() {
        path.push(field.as_step());
        match value {
            ValueRef::Record(inner) => visit_words(inner, path, visit),
            ValueRef::List(list) => {
                for (index, item) in list.items().enumerate() {
                    path.push(list.step(index));
                    visit_words(item, path, visit);
                    path.pop();
                }
            }
            _ if holds_words(field) => visit(path, value),
            _ => {}
        }
        path.pop();
    }
}

fn holds_words(field: &Field) -> bool {
    field.control.is_words() && field.group != FieldGroup::Hidden && !field.numeric && field.key != "idioma"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_replacement_keeps_capitals_accents_and_formulas() {
        let query = |text: &str| Query { text: text.into(), ..Query::default() };
        for (query, text, replacement, expected) in [
            (query("árbol"), "Árbol, arbol y árboles", "pino", "Pino, arbol y pinoes"),
            (
                Query { is_whole_word: true, ..query("sol") },
                "sol, soles, girasol y [sol]",
                "mar",
                "mar, soles, girasol y [mar]",
            ),
            (Query { matches_case: true, ..query("Lima") }, "Lima y lima", "quito", "quito y lima"),
            (query("a"), r"a \(\frac{a}{2}\) a", "o", r"o \(\frac{a}{2}\) o"),
            (query("aa"), "aaaaa", "", "a"),
        ] {
            assert_eq!(query.replace_in(text, replacement), expected);
        }
    }
}
