//! The notation of a text with gaps: `El [Sol] sale por el [este|oriente|~oeste].`

use std::ops::Range;

use crate::base::{Message, msg, text};
use crate::formula;

/// What stands for a gap where it is written out as a question.
pub const BLANK: &str = "_____";
/// How much of the text on each side of a gap is quoted with it.
const CONTEXT_CHARS: usize = 90;
const QUOTED_CHARS: usize = 24;

/// A text with its gaps filled in, and where they are. Every range is in bytes of `solved`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cloze {
    pub solved: String,
    /// In order, and apart from each other.
    pub gaps: Vec<Gap>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Gap {
    /// Where its first answer is.
    pub range: Range<usize>,
    pub other_answers: Vec<String>,
    pub wrong_options: Vec<String>,
}

impl Cloze {
    pub fn parse(source: &str) -> Result<Self, Message> {
        let mut cloze = Self::default();
        let mut tokens = tokens(source).peekable();
        while let Some((offset, token)) = tokens.next() {
            if token != "[" || tokens.next_if(|(_, next)| *next == "[").is_some() {
                cloze.solved += token;
                continue;
            }
            let quoted = || text::excerpt(&source[offset..], QUOTED_CHARS);
            let mut options = vec![String::new()];
            loop {
                match (tokens.next().map(|(_, token)| token), options.last_mut()) {
                    (Some("]"), _) => break,
                    (Some("|"), _) => options.push(String::new()),
                    (Some(token), Some(option)) if token != "[" && token != "\n" => *option += token,
                    _ => return Err(msg!("problem-gap-unclosed", text = quoted())),
                }
            }
            cloze.push_gap(&options).ok_or_else(|| msg!("problem-gap-empty", text = quoted()))?;
        }
        Ok(cloze)
    }

    /// Adds a gap at the end, unless none of `options` is a right answer.
    fn push_gap(&mut self, options: &[String]) -> Option<()> {
        let options = || options.iter().map(|option| option.trim());
        let mut answers = options().filter(|option| !option.is_empty() && !option.starts_with('~'));
        let wrong = options().filter_map(|option| option.strip_prefix('~')).map(str::trim);
        let start = self.solved.len();
        self.solved += answers.next()?;
        self.gaps.push(Gap {
            range: start..self.solved.len(),
            other_answers: answers.map(str::to_owned).collect(),
            wrong_options: wrong.filter(|option| !option.is_empty()).map(str::to_owned).collect(),
        });
        Some(())
    }

    /// The reverse of [`Self::parse`].
    pub fn to_source(&self) -> String {
        let escaped = |words: &str| -> String {
            tokens(words).map(|(_, token)| if token == "[" { "[[" } else { token }).collect()
        };
        let mut source = String::new();
        for (index, gap) in self.gaps.iter().enumerate() {
            let mut options = self.answers(gap);
            options.extend(gap.wrong_options.iter().map(|option| format!("~{option}")));
            source += &format!("{}[{}]", escaped(self.words_before(index)), options.join("|"));
        }
        source + &escaped(self.words_before(self.gaps.len()))
    }

    /// The text between the gap at `index` and the one before. One past the last gap gives the end of the text.
    pub fn words_before(&self, index: usize) -> &str {
        let start = index.checked_sub(1).map_or(0, |previous| self.gaps[previous].range.end);
        let end = self.gaps.get(index).map_or(self.solved.len(), |gap| gap.range.start);
        &self.solved[start..end]
    }

    pub fn answer(&self, gap: &Gap) -> &str {
        &self.solved[gap.range.clone()]
    }

    pub fn answers(&self, gap: &Gap) -> Vec<String> {
        let mut answers = vec![self.answer(gap).to_owned()];
        answers.extend_from_slice(&gap.other_answers);
        answers
    }

    /// Adds `gap`, unless it touches on another, cuts a formula, or holds what the notation cannot.
    pub fn add_gap(&mut self, gap: Gap) {
        let Some(answer) = self.solved.get(gap.range.clone()) else { return };
        let is_inside = |formula: &Range<usize>, offset| formula.start < offset && offset < formula.end;
        let cuts_formula = formula::ranges(&self.solved)
            .any(|formula| is_inside(&formula, gap.range.start) || is_inside(&formula, gap.range.end));
        let has_notation = answer.starts_with('~') || tokens(answer).any(|(_, token)| "[]|\n".contains(token));
        let index = self.gaps.partition_point(|other| other.range.end <= gap.range.start);
        let overlaps = self.gaps.get(index).is_some_and(|next| next.range.start < gap.range.end);
        if !answer.is_empty() && answer == answer.trim() && !cuts_formula && !has_notation && !overlaps {
            self.gaps.insert(index, gap);
        }
    }

    /// The words of the text. A formula is one word, and an apostrophe does not divide one.
    pub fn words(&self) -> Vec<Range<usize>> {
        let mut words: Vec<Range<usize>> = Vec::new();
        for (offset, token) in tokens(&self.solved) {
            let end = offset + token.len();
            let is_letter = token.chars().all(char::is_alphanumeric);
            let joins = |signs: &[&str], test: fn(char) -> bool| {
                signs.contains(&token) && self.solved[..offset].ends_with(test) && self.solved[end..].starts_with(test)
            };
            let is_inner_sign = joins(&["'", "’"], char::is_alphabetic) || joins(&[",", "."], char::is_numeric);
            match words.last_mut() {
                Some(last) if last.end == offset && (is_letter || is_inner_sign) => last.end = end,
                _ if is_letter || token.starts_with(r"\(") => words.push(offset..end),
                _ => {}
            }
        }
        words
    }

    /// The sentence around `range`, with a blank in its place.
    pub fn sentence_around(&self, range: &Range<usize>) -> String {
        let before: Vec<&str> = tokens(&self.solved[..range.start]).map(|(_, token)| token).collect();
        let after: Vec<&str> = tokens(&self.solved[range.end..]).map(|(_, token)| token).collect();
        let ends_sentence = |pair: &[&str]| pair[0] == "\n" || (".?!".contains(pair[0]) && pair[1].trim().is_empty());
        let start = before.windows(2).rposition(ends_sentence).map_or(0, |end| end + 1);
        let start = before.iter().rposition(|token| *token == "\n").map_or(start, |line| start.max(line + 1));
        let end = after.windows(2).position(ends_sentence).map_or(after.len(), |end| end + 1);
        let near_start = before.len().saturating_sub(CONTEXT_CHARS);
        let opening = if start < near_start { "…" } else { "" };
        let closing = if end > CONTEXT_CHARS { "…" } else { "" };
        let before = before[start.max(near_start)..].concat();
        let after = after[..end.min(CONTEXT_CHARS)].concat();
        format!("{opening}{before}{BLANK}{after}{closing}").trim().to_owned()
    }
}

/// Each character with its offset, except that a formula is one token.
fn tokens(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut formulas = formula::ranges(text).peekable();
    let mut offset = 0;
    std::iter::from_fn(move || {
        let start = offset;
        let character = text[start..].chars().next()?;
        offset = formulas.next_if(|formula| formula.start == start).map_or(start + character.len_utf8(), |f| f.end);
        Some((start, &text[start..offset]))
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::tests::seeded;

    #[test]
    fn gaps_brackets_and_formulas_are_told_apart() {
        let cloze = Cloze::parse(r"[[1] El [ b |~v]urro y [~oeste|este|oriente], \(x\in[0|1]\) [\(|x|\)]").unwrap();
        assert_eq!(cloze.solved, r"[1] El burro y este, \(x\in[0|1]\) \(|x|\)");
        let answers: Vec<_> = cloze.gaps.iter().map(|gap| cloze.answers(gap).join("/")).collect();
        assert_eq!(answers, ["b", "este/oriente", r"\(|x|\)"]);
        assert_eq!(cloze.gaps[1].wrong_options, ["oeste"]);
    }

    #[test]
    fn a_gap_that_is_open_or_has_no_answer_is_an_error() {
        for source in ["El [sol sale", "El [sol y la [luna]", "El [sol\n]"] {
            assert_eq!(Cloze::parse(source).unwrap_err().key(), "problem-gap-unclosed");
        }
        for source in ["El [] sale", "El [~sol] sale"] {
            assert_eq!(Cloze::parse(source).unwrap_err().key(), "problem-gap-empty");
        }
    }

    #[test]
    fn a_gap_is_quoted_with_its_own_sentence() {
        let cloze = Cloze::parse("Mide 1.5 m. ¿Es [alto] o [bajo]? No sé.\n[Otra] línea").unwrap();
        let quoted: Vec<_> = cloze.gaps.iter().map(|gap| cloze.sentence_around(&gap.range)).collect();
        assert_eq!(quoted, ["¿Es _____ o bajo?", "¿Es alto o _____?", "_____ línea"]);
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn any_gaps_in_any_text_are_written_and_read_back(
            solved in r"([añ \[\]|~\n]|\\\(\[x\|\\\)){0,20}",
            ranges in prop::collection::vec((0..24_usize, 1..8_usize), 0..12),
        ) {
            let mut cloze = Cloze { solved, gaps: Vec::new() };
            for (start, length) in ranges {
                cloze.add_gap(Gap { range: start..start + length, ..Gap::default() });
            }
            prop_assert_eq!(Cloze::parse(&cloze.to_source()).unwrap(), cloze);
        }
    }
}
