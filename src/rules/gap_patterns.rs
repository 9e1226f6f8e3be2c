//! Makes the gaps of a whole text at once, for a spelling or a reading exercise.

use std::ops::Range;

use super::syllables;
use crate::model::cloze::{Cloze, Gap};
use crate::model::gap_text::MAX_GAPS;

const VOWELS: [(char, char); 5] = [('a', 'á'), ('e', 'é'), ('i', 'í'), ('o', 'ó'), ('u', 'ú')];
/// Many shorter words have a twin with an accent, or are too plain to be worth asking.
const MIN_LETTERS_FOR_DECOY: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GapPattern {
    /// Every use of either spelling, with the other as the wrong option.
    Spellings([&'static str; 2]),
    /// Every vowel with an accent and, or the answer would always be the same, as many stressed ones without.
    Accents,
    EveryNthWord(usize),
}

impl GapPattern {
    /// Adds its gaps to those that `cloze` has, up to the limit.
    pub fn apply(self, cloze: &mut Cloze) {
        let mut words = cloze.words();
        words.retain(|word| !cloze.solved[word.clone()].starts_with('\\'));
        let gaps = match self {
            Self::Spellings(pair) => words.iter().flat_map(|word| spelling_gaps(&cloze.solved, word, pair)).collect(),
            Self::Accents => accent_gaps(&cloze.solved, &words),
            Self::EveryNthWord(n) => {
                words.into_iter().skip(n - 1).step_by(n).map(|range| Gap { range, ..Gap::default() }).collect()
            }
        };
        for gap in gaps {
            if cloze.gaps.len() < MAX_GAPS {
                cloze.add_gap(gap);
            }
        }
    }
}

/// A gap over `range` whose wrong option is `other`, in the same case as the answer.
fn gap_against(text: &str, range: Range<usize>, other: &str) -> Gap {
    let is_capital = text[range.clone()].starts_with(char::is_uppercase);
    let wrong = if is_capital { crate::base::text::capitalize(other) } else { other.to_owned() };
    Gap { range, wrong_options: vec![wrong], ..Gap::default() }
}

fn spelling_gaps(text: &str, word: &Range<usize>, [first, second]: [&str; 2]) -> Vec<Gap> {
    let lower = text[word.clone()].to_ascii_lowercase();
    let mut gaps = Vec::new();
    for (spelling, other) in [(first, second), (second, first)] {
        for (offset, _) in lower.match_indices(spelling) {
            let end = offset + spelling.len();
            // Elsewhere the two spellings do not sound alike, so there is nothing to doubt.
            let is_doubtful = match spelling {
                "g" | "j" => lower[end..].starts_with(['e', 'i', 'é', 'í']),
                "y" | "ll" => end < lower.len(),
                _ => true,
            };
            if is_doubtful {
                gaps.push(gap_against(text, word.start + offset..word.start + end, other));
            }
        }
    }
    gaps
}

fn accent_gaps(text: &str, words: &[Range<usize>]) -> Vec<Gap> {
    let mut gaps = Vec::new();
    let mut decoys = Vec::new();
    for word in words {
        let spelled = &text[word.clone()];
        let gap_at = |offset: usize| {
            let vowel = spelled[offset..].chars().next()?;
            let start = word.start + offset;
            Some(gap_against(text, start..start + vowel.len_utf8(), &with_accent_toggled(vowel)?.to_string()))
        };
        match spelled.find(|letter| "áéíóúÁÉÍÓÚ".contains(letter)) {
            Some(offset) => gaps.extend(gap_at(offset)),
            None if spelled.chars().count() >= MIN_LETTERS_FOR_DECOY => {
                decoys.extend(stressed_vowel(spelled).and_then(gap_at))
            }
            None => {}
        }
    }
    let count = gaps.len().min(decoys.len());
    gaps.extend((0..count).map(|index| decoys[index * decoys.len() / count].clone()));
    gaps.sort_by_key(|gap| gap.range.start);
    gaps
}

fn with_accent_toggled(vowel: char) -> Option<char> {
    let lower = vowel.to_lowercase().next()?;
    let (plain, accented) = VOWELS.into_iter().find(|(plain, accented)| lower == *plain || lower == *accented)?;
    Some(if lower == plain { accented } else { plain })
}

/// The offset of the stressed vowel of a Spanish word of several syllables that is written without an accent.
fn stressed_vowel(word: &str) -> Option<usize> {
    let lower = word.to_ascii_lowercase();
    let syllables = syllables::split(&lower);
    let before_last = syllables.len().checked_sub(2)?;
    let stressed = if lower.ends_with(['a', 'e', 'i', 'o', 'u', 'n', 's']) { before_last } else { before_last + 1 };
    let syllable = &syllables[stressed];
    let offset = syllable.find(['a', 'e', 'o']).or_else(|| syllable.rfind(['i', 'u']))?;
    Some(syllables[..stressed].concat().len() + offset)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_pattern_blanks_what_is_doubtful_and_leaves_formulas_and_earlier_gaps() {
        for (pattern, source, expected) in [
            (GapPattern::Spellings(["b", "v"]), r"Bebe [vino] \(b\)", r"[B|~V]e[b|~v]e [vino] \(b\)"),
            (GapPattern::Spellings(["g", "j"]), "gato, gente, jirafa", "gato, [g|~j]ente, [j|~g]irafa"),
            (GapPattern::Spellings(["ll", "y"]), "El rey y la llama huyen", "El rey y la [ll|~y]ama hu[y|~ll]en"),
            (
                GapPattern::Accents,
                "Él dará un examen al ciudadano",
                "[É|~E]l dar[á|~a] un ex[a|~á]men al ciudad[a|~á]no",
            ),
            (GapPattern::Accents, "Aquí, reloj", "Aqu[í|~i], rel[o|~ó]j"),
            (GapPattern::EveryNthWord(2), "Mide 1,5 m, and it's so", "Mide [1,5] m, [and] it's [so]"),
        ] {
            let mut cloze = Cloze::parse(source).unwrap();
            pattern.apply(&mut cloze);
            assert_eq!(cloze.to_source(), expected);
        }
    }
}
