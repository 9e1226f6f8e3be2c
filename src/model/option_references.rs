//! Options that name other options, such as "A y B son correctas". They make sense only in the order written.

use crate::base::text;

/// An option longer than this is a statement of its own.
const MAX_REFERENCE_BYTES: usize = 160;

// Every list of words below is in lower case and without accents.
const CONJUNCTIONS: &str = "y e o u ni como pero and or nor but";
const ARTICLES: &str = "la las el los lo the";
const NOUNS: &str = "respuesta respuestas opcion opciones alternativa alternativas inciso incisos apartado apartados \
    literal literales afirmacion afirmaciones answer answers option options choice choices";
const VERDICTS: &str = "correcta correctas correcto correctos incorrecta incorrectas incorrecto incorrectos cierta \
    ciertas cierto ciertos verdadera verdaderas verdaderos falsa falsas falsos valida validas validos correct \
    incorrect true false right wrong";
const OTHER_WORDS: &str = "son es no si solo solamente unicamente tanto de are is not only of";
/// Words that point at other options by where they stand.
const POSITIONS: &str = "anterior anteriores precedentes primeras ambas ambos above previous both neither";
/// Words that point at other options when a noun or a verdict goes with them, as in "todas son correctas".
const QUANTITIES: &str = "todas todos ninguna ninguno dos tres all none two";

/// What the options of a question are called by one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionLabels {
    Letters,
    Numbers,
}

impl OptionLabels {
    /// "a" or "1" for position 0, and so on.
    pub fn label(self, position: usize) -> String {
        match self {
            Self::Letters => ('a'..='z').nth(position).map(String::from).unwrap_or_default(),
            Self::Numbers => (position + 1).to_string(),
        }
    }

    /// The position that `word` is the label of, among `count` options.
    fn position_of(self, word: &str, count: usize) -> Option<usize> {
        (0..count).find(|&position| self.label(position) == word)
    }
}

/// How an option names others.
enum Reference {
    /// As in "todas las anteriores".
    ByPlace,
    /// As in "la a y la c", with the positions that it names.
    ByLabel(OptionLabels, Vec<usize>),
}

/// The labels that these options must show, if one of them names others.
pub fn labels_needed(options: &[&str]) -> Option<OptionLabels> {
    let references = find_references(options);
    let mut labels = None;
    for reference in references.iter().flatten() {
        match reference {
            Reference::ByLabel(kind, _) => return Some(*kind),
            Reference::ByPlace => labels = Some(OptionLabels::Letters),
        }
    }
    labels
}

/// Whether the option at `position` names others, and so means nothing without them.
pub fn names_others(options: &[&str], position: usize) -> bool {
    find_references(options).get(position).is_some_and(Option::is_some)
}

fn find_references(options: &[&str]) -> Vec<Option<Reference>> {
    let mut references: Vec<_> = options.iter().map(|option| read_reference(option, options.len())).collect();
    // Where "A y C" stands at a), the letters are vitamins or points of a figure, and not options.
    let has_labels: Vec<_> = references.iter().map(|found| matches!(found, Some(Reference::ByLabel(..)))).collect();
    for reference in &mut references {
        if let Some(Reference::ByLabel(_, positions)) = reference
            && positions.iter().any(|&position| has_labels[position])
        {
            *reference = None;
        }
    }
    references
}

fn read_reference(option: &str, option_count: usize) -> Option<Reference> {
    if option.len() > MAX_REFERENCE_BYTES || option.contains(['=', '<', '>', '×', '÷', '*', '^', '\\']) {
        return None;
    }
    let folded = text::fold(option);
    let words: Vec<_> = folded.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    for kind in [OptionLabels::Letters, OptionLabels::Numbers] {
        if let Some(positions) = named_positions(&words, kind, option_count) {
            return Some(Reference::ByLabel(kind, positions));
        }
    }
    if points_by_place(&words, &folded) { Some(Reference::ByPlace) } else { None }
}

fn named_positions(words: &[&str], kind: OptionLabels, option_count: usize) -> Option<Vec<usize>> {
    // The last option is named by none, which also keeps the Spanish "e" a conjunction among five options.
    let position_of = |word: &str| kind.position_of(word, option_count - 1);
    let positions: Vec<_> = words.iter().filter_map(|word| position_of(word)).collect();
    let speaks_of_options = has_any(words, NOUNS) || has_any(words, VERDICTS);
    let has_only_known_words = words.iter().all(|word| position_of(word).is_some() || is_reference_word(word));

    // "1 y 2" may be just two numbers, and "a, b" two unknowns.
    let joins_letters = kind == OptionLabels::Letters && has_any(words, CONJUNCTIONS) && positions.len() > 1;
    let is_short_form = has_only_known_words && !positions.is_empty() && (speaks_of_options || joins_letters);

    let without_articles: Vec<_> = words.iter().copied().filter(|word| !is_in(word, ARTICLES)).collect();
    let is_joined_pair =
        |run: &[&str]| position_of(run[0]).is_some() && is_in(run[1], CONJUNCTIONS) && position_of(run[2]).is_some();
    let is_long_form = speaks_of_options && without_articles.windows(3).any(is_joined_pair);
    if is_short_form || is_long_form { Some(positions) } else { None }
}

fn points_by_place(words: &[&str], folded: &str) -> bool {
    let has_set_phrase =
        ["las anteriores", "los anteriores", "respuestas anteriores", "opciones anteriores", "the above"]
            .iter()
            .any(|phrase| folded.contains(phrase));
    if has_set_phrase {
        return true;
    }
    let speaks_of_options = has_any(words, NOUNS) || has_any(words, VERDICTS);
    let points = has_any(words, POSITIONS) || (has_any(words, QUANTITIES) && speaks_of_options);
    points && words.iter().all(|word| is_reference_word(word))
}

fn is_reference_word(word: &str) -> bool {
    [CONJUNCTIONS, ARTICLES, NOUNS, VERDICTS, OTHER_WORDS, POSITIONS, QUANTITIES].iter().any(|list| is_in(word, list))
}

fn has_any(words: &[&str], list: &str) -> bool {
    words.iter().any(|word| is_in(word, list))
}

fn is_in(word: &str, list: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels_with_last(option: &str) -> Option<OptionLabels> {
        labels_needed(&["El loro", "El pato", "El sapo", option])
    }

    #[test]
    fn an_option_names_others_by_their_letters_or_their_place() {
        for option in [
            "A y B son correctas",
            "Las respuestas a) y c) son correctas.",
            "la b y la c",
            "A y B",
            "Tanto A como C",
            "Solo la A es correcta",
            "Son ciertas la a) y la b), según la ley vigente",
            "Ambas",
            "Ambas son correctas",
            "Todas son correctas",
            "Ninguna de las anteriores",
            "Todas las respuestas anteriores son falsas",
            "Las dos primeras",
            "Both A and C",
            "None of the above",
        ] {
            assert_eq!(labels_with_last(option), Some(OptionLabels::Letters), "{option}");
        }
        assert_eq!(labels_with_last("Las opciones 1 y 3"), Some(OptionLabels::Numbers));
    }

    #[test]
    fn ordinary_options_name_none() {
        for option in
            ["Ninguna", "Dos", "A", "1 y 2", "a + b", "Una respuesta a un estímulo", "Ambos pulmones", "Cierto"]
        {
            assert_eq!(labels_with_last(option), None, "{option}");
        }
        assert_eq!(labels_needed(&["A y C", "B y C", "A y B", "K"]), None);
    }
}
