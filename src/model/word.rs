//! A word with its clue, which every word game is a list of.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use super::{Attempt, Change, Checker, Control, Face, Items, Pair, Picture, RecordHooks, Sound, Verdict, record, walk};
use crate::base::{Id, Message, PathStep, Severity, letters, msg, t, text};

/// What may stand between a word and its clue in a pasted line, the surest first.
const CLUE_SEPARATORS: [&str; 7] = ["\t", ":", " = ", " - ", " – ", " — ", ";"];
/// The signs that a word may have besides its letters. They are shown, and never asked for.
const IGNORED_SIGNS: &str = " -'’.,¿?¡!·";
const MIN_LETTERS: usize = 2;

record! {
    pub struct Word {
        id: Id => "id".hidden();
        text: String => "palabra".required().control(Control::ListEntry).hint("hint-list-word");
        clue: String => "pista".max_chars(200).hint("hint-clue");
        /// The letter of a rosco that it stands at.
        letter: String => "letra".on_request().hint("hint-letter");
        picture: Option<Picture> => "imagen";
        sound: Option<Sound> => "audio";
        explanation: String => "explicacion".paragraph().max_chars(300).rare().hint("hint-explanation");
    }
}

impl Word {
    /// An empty word with a new id, for the editor.
    pub fn blank() -> Self {
        Self { id: Id::short(), ..Self::default() }
    }

    pub fn letters(&self) -> Vec<char> {
        letters::plain_letters(&self.text)
    }

    pub fn clue_face(&self) -> Face {
        Face::new(self.clue.trim(), self.picture.as_ref())
    }

    pub fn has_clue(&self) -> bool {
        !self.clue_face().is_blank() || self.sound.is_some()
    }

    /// Its clue, which may be blank, paired with it.
    pub fn to_pair(&self) -> Pair {
        let faces = [self.clue_face(), Face::of_text(self.text.trim())];
        Pair { id: self.id.clone(), faces, sounds: [self.sound.clone(), None] }
    }

    /// What was asked, for a summary. It must not be the word, which is shown beside it as the answer.
    pub fn prompt(&self) -> Face {
        let clue = self.clue_face();
        if clue.is_blank() { Face::of_text(&t!("word-of-length", count = self.letters().len())) } else { clue }
    }

    pub fn attempt(&self, verdict: Verdict, given: Option<&str>, took: Duration) -> Attempt {
        Attempt {
            expected: vec![Face::of_text(self.text.trim())],
            given: given.map(Face::of_text).into_iter().collect(),
            explanation: self.explanation.clone(),
            verdict,
            ..Attempt::seen(self.id.clone(), self.prompt(), took)
        }
    }

    /// A word for a picture, which is what its description says.
    fn naming(picture: &Picture) -> Self {
        // A screen reader would give the answer away if the picture kept its description.
        let undescribed = Picture { description: String::new(), ..picture.clone() };
        Self { text: picture.description.clone(), picture: Some(undescribed), ..Self::blank() }
    }

    fn of_line(line: &str) -> Self {
        let split = CLUE_SEPARATORS.iter().find_map(|separator| line.split_once(separator));
        let (word, clue) = split.unwrap_or((line, ""));
        let word = without_list_marker(word.trim()).to_owned();
        Self { text: word, clue: clue.trim().replace('\t', " "), ..Self::blank() }
    }
}

impl RecordHooks for Word {
    fn noun(&self) -> &'static str {
        "noun-word"
    }
}

/// What one kind of word game needs of its words.
#[derive(Clone, Copy)]
pub struct WordNeeds {
    pub max_letters: usize,
    pub needs_clue: bool,
}

impl WordNeeds {
    pub fn admits(self, word: &Word) -> bool {
        self.text_problem(word).is_none() && (word.has_clue() || !self.needs_clue)
    }

    /// Whether the word can be put on a board, as one that still lacks its clue can in the editor's preview.
    pub fn can_show(self, word: &Word) -> bool {
        self.text_problem(word).is_none()
    }

    fn text_problem(self, word: &Word) -> Option<Message> {
        let is_sign = |character: &char| !character.is_alphanumeric() && !IGNORED_SIGNS.contains(*character);
        if let Some(sign) = word.text.trim().chars().find(is_sign) {
            return Some(msg!("problem-word-sign", sign = sign.to_string()));
        }
        let count = word.letters().len();
        let fits = (MIN_LETTERS..=self.max_letters).contains(&count);
        (!fits).then(|| msg!("problem-word-length", count = count, max = self.max_letters))
    }

    /// Checks the list under `palabras`.
    pub fn check(self, words: &[Arc<Word>], checker: &mut Checker<'_>) {
        let mut seen = HashSet::new();
        for (index, word) in words.iter().enumerate().filter(|(_, word)| !word.text.trim().is_empty()) {
            let mut report = |severity, key, message| add_problem(checker, severity, (index, word), key, message);
            if let Some(problem) = self.text_problem(word) {
                report(Severity::Error, "palabra", problem);
            } else if !seen.insert(word.letters()) {
                report(Severity::Warning, "palabra", msg!("problem-repeated-word"));
            }
            if self.needs_clue && !word.has_clue() {
                report(Severity::Error, "pista", msg!("problem-no-clue"));
            } else if self.needs_clue && clue_has_word(word) {
                report(Severity::Warning, "pista", msg!("problem-clue-has-word"));
            }
        }
    }
}

/// Reports a problem at the field `key` of a word, given with its index under `palabras`.
pub fn add_problem(checker: &mut Checker<'_>, severity: Severity, at: (usize, &Word), key: &str, message: Message) {
    let (index, word) = at;
    checker.add(severity, "palabras", &walk::steps_to_item_field(word, index, key), message);
}

fn clue_has_word(word: &Word) -> bool {
    let wanted = text::fold(&word.text);
    wanted.chars().count() > 3 && text::fold(&word.clue).split(|c: char| !c.is_alphabetic()).any(|part| part == wanted)
}

/// Makes a word of each line that was pasted into one, with its clue. `path` starts at the field `palabras`.
pub fn split_pasted_lines(words: &mut Items<Word>, path: &[PathStep], change: &Change) {
    let (Change::Set(_), Some(index)) = (change, path.get(1).and_then(|step| step.index())) else { return };
    let Some(pasted_into) = words.get(index).filter(|word| word.text.contains('\n')).cloned() else { return };
    let mut listed = text::filled_lines(&pasted_into.text).map(Word::of_line);
    let first = listed.next().unwrap_or_default();
    let clue = if first.clue.is_empty() { pasted_into.clue.clone() } else { first.clue };
    words[index] = Arc::new(Word { text: first.text, clue, ..Word::clone(&pasted_into) });
    words.splice(index + 1..index + 1, listed.map(Arc::new));
}

pub fn append_pictures(words: &mut Items<Word>, pictures: &[Picture]) {
    walk::append_replacing_blanks(words, pictures.iter().map(Word::naming));
}

/// `line` without a bullet, or a number such as "3." or "3)".
fn without_list_marker(line: &str) -> &str {
    let after_digits = line.trim_start_matches(|character: char| character.is_ascii_digit());
    let markers: &[char] = if after_digits.len() < line.len() { &['.', ')'] } else { &['-', '•', '*', '·'] };
    match after_digits.strip_prefix(markers) {
        Some(rest) if !rest.starts_with(|character: char| character.is_ascii_digit()) => rest.trim_start(),
        _ => line,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_gives_its_word_and_its_clue() {
        for (line, word, clue) in [
            ("sol", "sol", ""),
            ("3. piña: Fruta: con corona", "piña", "Fruta: con corona"),
            ("• año-luz - Una distancia", "año-luz", "Una distancia"),
            ("limón\tCítrico\tamarillo", "limón", "Cítrico amarillo"),
            ("1492 = El año", "1492", "El año"),
        ] {
            let read = Word::of_line(line);
            assert_eq!([read.text.as_str(), read.clue.as_str()], [word, clue]);
        }
    }

    #[test]
    fn a_word_whose_signs_would_vanish_from_the_board_is_refused() {
        let needs = WordNeeds { max_letters: 10, needs_clue: false };
        for (text, is_admitted) in [("Costa Rica", true), ("3/4", false), (r"\(x^2\)", false), ("y", false)] {
            assert_eq!(needs.admits(&Word::of_line(text)), is_admitted, "{text}");
        }
    }
}
