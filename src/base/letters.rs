//! Letters as word games count them: capitals without accents, where Ñ is a letter of its own.

use std::iter;

use unicode_normalization::UnicodeNormalization;

/// How many of every thousand letters of a text each one is, roughly.
#[rustfmt::skip]
const SPANISH: [(char, u32); 27] = [
    ('A', 125), ('B', 14), ('C', 47), ('D', 59), ('E', 137), ('F', 7), ('G', 10), ('H', 7), ('I', 62), ('J', 4),
    ('K', 1), ('L', 50), ('M', 32), ('N', 67), ('Ñ', 3), ('O', 87), ('P', 25), ('Q', 9), ('R', 69), ('S', 80),
    ('T', 46), ('U', 39), ('V', 9), ('W', 1), ('X', 2), ('Y', 9), ('Z', 5),
];
#[rustfmt::skip]
const ENGLISH: [(char, u32); 26] = [
    ('A', 82), ('B', 15), ('C', 28), ('D', 43), ('E', 127), ('F', 22), ('G', 20), ('H', 61), ('I', 70), ('J', 2),
    ('K', 8), ('L', 40), ('M', 24), ('N', 67), ('O', 75), ('P', 19), ('Q', 1), ('R', 60), ('S', 63), ('T', 91),
    ('U', 28), ('V', 10), ('W', 24), ('X', 2), ('Y', 20), ('Z', 1),
];

/// What `character` is in a grid. Spaces and signs are nothing.
pub fn plain_letter(character: char) -> Option<char> {
    let capital = character.to_uppercase().next().filter(|capital| capital.is_alphanumeric())?;
    if matches!(capital, 'Ñ' | 'Ç') { Some(capital) } else { iter::once(capital).nfd().next() }
}

pub fn plain_letters(text: &str) -> Vec<char> {
    text.nfc().filter_map(plain_letter).collect()
}

/// Whether a pack in this language, such as `en-GB`, is written with the English alphabet and not the Spanish one.
pub fn is_english(language: &str) -> bool {
    language.trim().to_ascii_lowercase().starts_with("en")
}

/// The letters of `language` in their order, each with how common it is.
pub fn frequencies(language: &str) -> &'static [(char, u32)] {
    if is_english(language) { &ENGLISH } else { &SPANISH }
}

/// A key that sorts Ñ after N.
pub fn alphabetical_key(letter: char) -> (char, char) {
    (iter::once(letter).nfd().next().unwrap_or(letter), letter)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accents_and_spaces_go_and_the_tilde_stays() {
        assert_eq!(String::from_iter(plain_letters("Pingüino año-luz, ¡nin\u{303}á!")), "PINGUINOAÑOLUZNIÑA");
    }
}
