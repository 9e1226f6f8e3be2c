//! The words that mean something in a typed formula, in Spanish and in English.

use super::Mark;
use crate::base::{Lang, text};

/// The functions that LaTeX has a command for.
const LATEX_FUNCTIONS: &str = "sin cos tan cot sec csc arcsin arccos arctan sinh cosh tanh log ln exp lim max min det";
const OTHER_FUNCTIONS: &str = "sen tg cotg cosec arcsen arctg senh mcd mcm gcd lcm";
/// Units and words that are too short to be told from variables by their length.
const SHORT_WORDS: &str = "mm cm dm km mg kg ml mL cl dl mol de del of";

const SYMBOLS: [(&str, char); 19] = [
    ("pi", 'π'),
    ("alfa", 'α'),
    ("alpha", 'α'),
    ("beta", 'β'),
    ("gamma", 'γ'),
    ("delta", 'δ'),
    ("Delta", 'Δ'),
    ("theta", 'θ'),
    ("lambda", 'λ'),
    ("mu", 'μ'),
    ("rho", 'ρ'),
    ("sigma", 'σ'),
    ("phi", 'φ'),
    ("omega", 'ω'),
    ("Omega", 'Ω'),
    ("infinito", '∞'),
    ("infinity", '∞'),
    ("grados", '°'),
    ("degrees", '°'),
];

/// A word that lays out what is in the brackets after it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Construct {
    Root,
    Matrix,
    System,
    Marked(Mark),
}

/// Each construct with its name in Spanish and in English. The first entry for a construct is how it is written.
const CONSTRUCTS: [(Construct, &str, &str); 11] = [
    (Construct::Root, "raiz", "sqrt"),
    (Construct::Root, "raiz", "root"),
    (Construct::Matrix, "matriz", "matrix"),
    (Construct::System, "sistema", "system"),
    (Construct::Marked(Mark::Bar), "barra", "bar"),
    (Construct::Marked(Mark::Bar), "segmento", "segment"),
    (Construct::Marked(Mark::Hat), "angulo", "angle"),
    (Construct::Marked(Mark::Arrow), "vector", "vector"),
    (Construct::Marked(Mark::Arc), "arco", "arc"),
    (Construct::Marked(Mark::Dot), "punto", "dot"),
    (Construct::Marked(Mark::Tilde), "tilde", "tilde"),
];

impl Construct {
    pub fn named(word: &str) -> Option<Self> {
        let word = text::fold(word);
        let entry = CONSTRUCTS.iter().find(|(_, spanish, english)| word == *spanish || word == *english);
        entry.map(|(construct, ..)| *construct)
    }

    pub fn name(self) -> &'static str {
        let entry = CONSTRUCTS.iter().find(|(construct, ..)| *construct == self);
        entry.map_or("", |(_, spanish, english)| if Lang::current() == Lang::Es { spanish } else { english })
    }
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

pub fn has_latex_command(function: &str) -> bool {
    is_among(function, LATEX_FUNCTIONS)
}

pub fn is_function(word: &str) -> bool {
    has_latex_command(word) || is_among(word, OTHER_FUNCTIONS)
}

/// Whether these letters are a word, rather than a product such as `xy` or the corners of a figure.
pub fn is_ordinary_word(letters: &str) -> bool {
    let is_long = letters.chars().count() >= 4 && letters.chars().skip(1).all(char::is_lowercase);
    is_among(letters, SHORT_WORDS) || (is_long && letters.contains(['a', 'e', 'i', 'o', 'u']) && letters != "abcd")
}

pub fn symbol_named(word: &str) -> Option<char> {
    SYMBOLS.iter().find(|(name, _)| *name == word).map(|(_, symbol)| *symbol)
}
