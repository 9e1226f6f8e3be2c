//! Divides a Spanish word into its written syllables.

/// Two consonants that start a syllable together, or that spell one sound. `tl` is left apart, as in at-le-ta.
const INSEPARABLE: [&str; 17] =
    ["ch", "ll", "rr", "bl", "br", "cl", "cr", "dr", "fl", "fr", "gl", "gr", "kl", "kr", "pl", "pr", "tr"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sound {
    Consonant,
    /// An unstressed i or u, which joins the vowel beside it.
    WeakVowel,
    StrongVowel,
    /// An í or a ú, whose accent breaks a diphthong with a, e or o.
    StressedWeakVowel,
}

/// The syllables of `word`, which together are exactly the word.
pub fn split(word: &str) -> Vec<String> {
    let letters: Vec<char> = word.chars().collect();
    let lower: Vec<char> = letters.iter().map(|letter| letter.to_lowercase().next().unwrap_or(*letter)).collect();
    let vowels: Vec<usize> = (0..lower.len()).filter(|index| sound_at(&lower, *index) != Sound::Consonant).collect();

    let mut starts = vec![0];
    starts.extend(vowels.windows(2).filter_map(|pair| boundary_between(&lower, pair[0], pair[1])));
    starts.push(letters.len());
    starts.windows(2).map(|bounds| letters[bounds[0]..bounds[1]].iter().collect()).collect()
}

fn sound_at(letters: &[char], index: usize) -> Sound {
    let is_vowel = |letter: &char| "aeiouáéíóúü".contains(*letter);
    let next = letters.get(index + 1);
    let previous = index.checked_sub(1).map(|previous| letters[previous]);
    match letters[index] {
        // The u of que and gui is not sounded.
        'u' if matches!(previous, Some('q' | 'g')) && matches!(next, Some('e' | 'i' | 'é' | 'í')) => Sound::Consonant,
        'a' | 'e' | 'o' | 'á' | 'é' | 'ó' => Sound::StrongVowel,
        'í' | 'ú' => Sound::StressedWeakVowel,
        'i' | 'u' | 'ü' => Sound::WeakVowel,
        'y' if !next.is_some_and(is_vowel) => Sound::WeakVowel,
        _ => Sound::Consonant,
    }
}

/// Where a syllable starts after the vowel at `first` and no later than the next vowel, at `second`, if one does.
fn boundary_between(letters: &[char], first: usize, second: usize) -> Option<usize> {
    let consonants: String = letters[first + 1..second].iter().collect();
    // An h does not break a diphthong (prohi-bir), unless it starts one of its own (ca-ca-hue-te).
    let starts_diphthong = sound_at(letters, second) == Sound::WeakVowel
        && second + 1 < letters.len()
        && sound_at(letters, second + 1) != Sound::Consonant;
    if consonants.is_empty() || (consonants == "h" && !starts_diphthong) {
        return is_hiatus(letters, first, second).then_some(first + 1);
    }
    let ends_in_pair = INSEPARABLE.iter().chain(&["qu", "gu"]).any(|pair| consonants.ends_with(pair));
    Some(second - if ends_in_pair { 2 } else { 1 })
}

fn is_hiatus(letters: &[char], first: usize, second: usize) -> bool {
    use Sound::{StressedWeakVowel, StrongVowel};
    let sounds = (sound_at(letters, first), sound_at(letters, second));
    letters[first] == letters[second]
        || matches!(sounds, (StrongVowel, StrongVowel | StressedWeakVowel) | (StressedWeakVowel, StrongVowel))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::tests::seeded;

    #[test]
    fn words_are_divided_as_a_dictionary_does() {
        let divided = "ma-ri-po-sa sol pe-rro ca-lle co-che li-bro ins-tru-men-to cons-truir trans-por-te at-le-ta \
            ai-re ciu-dad bue-no pa-ís rí-o le-ón po-e-ta dí-a ba-úl a-é-re-o mur-cié-la-go buey Pa-ra-guay rey ra-yo \
            que-so gui-ta-rra pin-güi-no a-quí a-gua ham-bur-gue-sa bú-ho za-na-ho-ria prohi-bir ca-ca-hue-te ahu-ma-do \
            al-mo-ha-da ex-tra-ño é-xi-to chi-i-ta ca-suís-ti-ca ve-í-an ÁR-BOL ac-ción des-ha-cer a-ve-ri-guáis muy";
        for word in divided.split(' ') {
            assert_eq!(split(&word.replace('-', "")).join("-"), word);
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn the_syllables_of_any_text_are_not_empty_and_spell_it(word in "[aeiouíüyhqgrlbcİ3 ]{1,12}") {
            let syllables = split(&word);
            prop_assert!(syllables.iter().all(|syllable| !syllable.is_empty()));
            prop_assert_eq!(syllables.concat(), word);
        }
    }
}
