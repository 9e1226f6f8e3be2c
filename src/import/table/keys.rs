//! Which options a written right answer means: those at its positions, or those with its text.

use crate::base::{Message, msg, text};
use crate::import::builder::ImportBuilder;
use crate::import::quiz;

/// One way must have this many times the other's rows to settle a column.
const MAJORITY: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum KeyStyle {
    /// The option's number or letter
    Position,
    /// The option's text
    Text,
}

/// The options that a key could mean in each style.
#[derive(Default)]
pub struct Readings {
    by_position: Option<Vec<usize>>,
    by_text: Option<Vec<usize>>,
    is_lettered: bool,
}

pub fn number(text: &str) -> Option<f64> {
    text.starts_with(|c: char| c.is_ascii_digit() || c == '-').then(|| text.replace(',', ".").parse().ok())?
}

fn by_text(key: &str, options: &[&str]) -> Option<Vec<usize>> {
    let matching = |same: &dyn Fn(&str) -> bool| {
        let found: Vec<_> =
            (0..options.len()).filter(|index| !options[*index].is_empty() && same(options[*index])).collect();
        // Two options that differ only in an accent are what the question is about.
        (!found.is_empty() && found.iter().all(|index| options[*index] == options[found[0]])).then_some(found)
    };
    let loose = |text: &str| text::fold(text).trim_end_matches('.').split_whitespace().collect::<Vec<_>>().join(" ");
    let truth = quiz::truth(key)
        .or_else(|| ["f", "v", "t"].iter().position(|own| key.eq_ignore_ascii_case(own)).map(|at| at > 0));
    matching(&|option| option == key)
        .or_else(|| matching(&|option| option.to_lowercase() == key.to_lowercase()))
        .or_else(|| matching(&|option| loose(option) == loose(key)))
        .or_else(|| number(key).and_then(|key| matching(&|option| number(option) == Some(key))))
        .or_else(|| truth.and_then(|key| matching(&|option| quiz::truth(option) == Some(key))))
}

/// The positions from 0, and whether they were letters.
fn by_position(key: &str, options: &[&str], first: usize) -> Option<(Vec<usize>, bool)> {
    const FILLERS: [&str; 13] = [
        "y",
        "and",
        "la",
        "opcion",
        "option",
        "respuesta",
        "answer",
        "choice",
        "alternativa",
        "letra",
        "inciso",
        "op",
        "r",
    ];
    let letter = |word: &str| {
        word.bytes()
            .next()
            .filter(|byte| word.len() == 1 && byte.is_ascii_lowercase())
            .map(|byte| usize::from(byte - b'a'))
    };
    let exists = |index: &usize| options.get(*index).is_some_and(|option| !option.is_empty());
    let folded = text::fold(key);
    // "b) Madrid" repeats the option.
    if let Some((index, rest)) =
        folded.split_once([')', '.', '-', ':']).and_then(|(own, rest)| Some((letter(own.trim()).filter(exists)?, rest)))
        && text::fold(options[index]).trim_end_matches('.') == rest.trim().trim_end_matches('.')
    {
        return Some((vec![index], true));
    }
    // A spreadsheet writes 3 as 3.0, and takes the list 1,3 for a decimal.
    let whole = [".0", ",0", ".00", ",00"]
        .iter()
        .find_map(|zeros| folded.strip_suffix(zeros))
        .filter(|_| first > 0)
        .unwrap_or(&folded);
    let (mut found, mut is_lettered) = (Vec::new(), false);
    for word in whole.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty() && !FILLERS.contains(word)) {
        let word = FILLERS[3..].iter().find_map(|filler| word.strip_prefix(filler)).unwrap_or(word);
        is_lettered |= letter(word).is_some();
        found.push(letter(word).or_else(|| word.parse::<usize>().ok()?.checked_sub(first)).filter(exists)?);
    }
    found.sort_unstable();
    found.dedup();
    (!found.is_empty() && !key.starts_with('-')).then_some((found, is_lettered))
}

impl Readings {
    /// `options` has an empty text for each column that the row leaves empty.
    pub fn of(key: &str, options: &[&str], from_zero: bool) -> Self {
        let several = |separator: &&str| {
            let parts = key
                .contains(separator)
                .then(|| key.split(separator).take(12).map(|part| by_text(part.trim(), options)))?;
            let mut all = parts.collect::<Option<Vec<_>>>()?.concat();
            all.sort_unstable();
            Some(all)
        };
        let by_text = by_text(key, options).or_else(|| ["|", ";", "\n", ",", " y ", " and "].iter().find_map(several));
        let (by_position, is_lettered) = by_position(key, options, usize::from(!from_zero)).unzip();
        Self { by_position, by_text, is_lettered: is_lettered == Some(true) }
    }

    /// Where options are written with letters, a letter names one of those.
    pub fn with_letters_first(self) -> Self {
        Self { by_text: self.by_text.filter(|_| !self.is_lettered), ..self }
    }

    pub fn is_any(&self) -> bool {
        self.by_position.is_some() || self.by_text.is_some()
    }

    pub fn is_position(&self) -> bool {
        self.by_position.is_some()
    }

    /// A key that nothing settles becomes the harvest's doubt.
    pub fn choose(
        &self,
        key: &str,
        style: Option<KeyStyle>,
        reaper: &mut ImportBuilder<'_>,
    ) -> Result<Vec<usize>, Message> {
        let key = text::excerpt(key, 40);
        match (&self.by_position, &self.by_text, style) {
            (None, None, _) if key.is_empty() => Err(msg!("unmarked-none")),
            (None, None, _) => Err(msg!("unmarked-no-match", key = key)),
            (Some(position), Some(text), None) if position != text => {
                reaper.doubt(msg!("unmarked-ambiguous", key = &key));
                Err(msg!("unmarked-ambiguous", key = key))
            }
            (Some(position), None, Some(KeyStyle::Text)) if !self.is_lettered => {
                reaper.changed(msg!("changed-key-position", key = key));
                Ok(position.clone())
            }
            (Some(right), None, _) | (Some(right), _, Some(KeyStyle::Position)) | (_, Some(right), _) => {
                Ok(right.clone())
            }
        }
    }
}

/// The style that the keys with only one reading have.
pub fn settle(column: &[Readings]) -> Option<KeyStyle> {
    let positions = column.iter().filter(|own| own.by_position.is_some() && own.by_text.is_none()).count();
    let texts = column.iter().filter(|own| own.by_position.is_none() && own.by_text.is_some()).count();
    match (positions, texts) {
        (1.., _) if positions >= texts * MAJORITY => Some(KeyStyle::Position),
        (_, 1..) if texts >= positions * MAJORITY => Some(KeyStyle::Text),
        _ => None,
    }
}

/// A question left with no right answer says what was wrong with its key.
pub fn explain(outcome: Result<(), Message>, right: Result<Vec<usize>, Message>) -> Result<(), Message> {
    outcome.map_err(|cause| right.err().filter(|_| cause.key == "unmarked-none").unwrap_or(cause))
}
