//! Reads maths as people type it: `3/4`, `1 1/2`, `x^2`, `raiz(16)` or `H2O`.
//!
//! Nothing is an error, because it is shown while it is being typed. A missing part becomes an empty box.

use super::names::{self, Construct};
use super::tree::ends_in_decimals;
use super::{Equation, Formula, Mark, chemistry};
use crate::base::small_script::{SUBSCRIPT, SUPERSCRIPT};

/// Brackets that are nested deeper are read as plain signs.
const MAX_DEPTH: usize = 7;
const EMPTY_BOX: &str = "□";
const SIGN_SEQUENCES: [(&str, &str); 9] = [
    ("<=", "≤"),
    (">=", "≥"),
    ("!=", "≠"),
    ("<>", "≠"),
    ("->", "→"),
    ("=>", "⇒"),
    ("+-", "±"),
    ("~=", "≈"),
    ("...", "…"),
];

/// The LaTeX for what was typed. Text with a backslash is LaTeX already.
pub fn to_latex(typed: &str) -> String {
    let typed = typed.trim();
    if typed.contains('\\') {
        return typed.to_owned();
    }
    match chemistry::read(typed) {
        Some(reaction) => format!(r"\ce{{{reaction}}}"),
        None => Reader { rest: typed, depth: 0 }.read_row(&[]).to_latex().trim().to_owned(),
    }
}

/// What to type to get `latex`, which is `latex` itself when nothing simpler gives exactly the same.
pub fn from_latex(latex: &str) -> String {
    let chemistry = latex.strip_prefix(r"\ce{").and_then(|rest| rest.strip_suffix('}')).map(str::to_owned);
    let line = chemistry.or_else(|| Some(Formula::read(latex).ok()?.equation.to_line()));
    let gives_same = |line: &String| to_latex(line).replace(' ', "") == latex.replace(' ', "");
    match line.filter(gives_same) {
        Some(line) => line,
        None if latex.contains('\\') => latex.to_owned(),
        // The backslash has it read as LaTeX, and changes nothing else.
        None => format!(r"\relax {latex}"),
    }
}

fn text(characters: &str) -> Equation {
    Equation::Text(characters.to_owned())
}

fn or_empty_box(part: Equation) -> Equation {
    if part.to_line().trim().is_empty() { text(EMPTY_BOX) } else { part }
}

/// Round brackets around the whole of a numerator, an exponent or a radicand only grouped it.
fn without_grouping(part: Equation) -> Equation {
    let inner = match part.flattened()[..] {
        [Equation::Bracketed { opening: Some('('), content, .. }] if content.as_table().is_none() => {
            (**content).clone()
        }
        _ => part,
    };
    or_empty_box(inner)
}

struct Reader<'a> {
    rest: &'a str,
    depth: usize,
}

impl<'a> Reader<'a> {
    fn take(&mut self, prefix: char) -> bool {
        let after = self.rest.strip_prefix(prefix);
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }

    fn take_while(&mut self, is_wanted: impl Fn(char) -> bool) -> &'a str {
        let after = self.rest.trim_start_matches(is_wanted);
        let taken = &self.rest[..self.rest.len() - after.len()];
        self.rest = after;
        taken
    }

    /// Reads up to the end, or up to one of `enders`, which is left unread.
    fn read_row(&mut self, enders: &[char]) -> Equation {
        let mut parts = Vec::new();
        while !self.rest.is_empty() && !self.rest.starts_with(enders) {
            let mut term = self.read_product(enders);
            // Each bar nests what came before it one level deeper.
            for _ in self.depth..MAX_DEPTH {
                let Some(after_bar) = self.rest.trim_start().strip_prefix('/') else { break };
                self.rest = after_bar.trim_start();
                let sign = self.take_minus();
                let denominator = Equation::Row(vec![sign, self.read_product(enders)]);
                term = Equation::fraction(without_grouping(term), without_grouping(denominator));
            }
            parts.push(if term.is_empty() { self.read_sign(&parts) } else { term });
        }
        Equation::Row(parts)
    }

    fn take_minus(&mut self) -> Equation {
        if self.take('-') || self.take('−') { text("-") } else { Equation::EMPTY }
    }

    fn read_sign(&mut self, before: &[Equation]) -> Equation {
        if let Some((typed, sign)) = SIGN_SEQUENCES.iter().find(|(typed, _)| self.rest.starts_with(typed)) {
            self.rest = &self.rest[typed.len()..];
            return text(sign);
        }
        let follows_digit = before.last().is_some_and(|last| last.to_line().ends_with(|c: char| c.is_ascii_digit()));
        if follows_digit
            && let Some(after) = self.rest.strip_prefix(" x ")
            && after.starts_with(|next: char| next.is_ascii_digit())
        {
            self.rest = after;
            return text("×");
        }
        let (sign, after) = self.rest.split_at(self.rest.ceil_char_boundary(1));
        self.rest = after;
        text(sign)
    }

    /// Reads factors that are written with nothing between them, such as `2x^2`.
    fn read_product(&mut self, enders: &[char]) -> Equation {
        let mut factors = Vec::new();
        while let Some(factor) = self.read_atom(enders) {
            factors.push(self.read_scripts(factor));
        }
        Equation::Row(factors)
    }

    fn read_scripts(&mut self, base: Equation) -> Equation {
        let below = self.read_script('_').or_else(|| self.read_small(SUBSCRIPT.split_small(self.rest)));
        // In ⁵√x the small number is the root's degree.
        let small_exponent = SUPERSCRIPT.split_small(self.rest).filter(|(_, after)| !after.starts_with('√'));
        let above = self.read_script('^').or_else(|| self.read_small(small_exponent));
        if below.is_none() && above.is_none() {
            return base;
        }
        Equation::scripts(base, below.unwrap_or(Equation::EMPTY), above.unwrap_or(Equation::EMPTY))
    }

    fn read_small(&mut self, small: Option<(String, &'a str)>) -> Option<Equation> {
        let (script, after) = small?;
        self.rest = after;
        Some(Equation::Text(script))
    }

    fn read_script(&mut self, sign: char) -> Option<Equation> {
        if !self.take(sign) {
            return None;
        }
        let minus = self.take_minus();
        let script = self.read_nested(|reader| reader.read_atom(&['|'])).flatten().unwrap_or(Equation::EMPTY);
        Some(Equation::Row(vec![minus, without_grouping(script)]))
    }

    /// Runs `read` one level deeper, unless that is too deep.
    fn read_nested<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> Option<T> {
        if self.depth >= MAX_DEPTH {
            return None;
        }
        self.depth += 1;
        let outcome = read(self);
        self.depth -= 1;
        Some(outcome)
    }

    fn read_atom(&mut self, enders: &[char]) -> Option<Equation> {
        let first = self.rest.chars().next().filter(|first| !enders.contains(first))?;
        if let Some((degree, after)) = SUPERSCRIPT.split_small(self.rest)
            && let Some(radicand) = after.strip_prefix('√')
        {
            return self.read_nested(|reader| reader.read_radicand(Equation::Text(degree), radicand));
        }
        match first {
            '0'..='9' => Some(self.read_number()),
            '(' => self.read_nested(|reader| reader.read_brackets('(', ')')),
            '[' => self.read_nested(|reader| reader.read_brackets('[', ']')),
            '|' if self.rest[1..].contains('|') => self.read_nested(|reader| reader.read_brackets('|', '|')),
            '√' | '∛' => {
                let degree = if first == '∛' { text("3") } else { Equation::EMPTY };
                let radicand = &self.rest[first.len_utf8()..];
                self.read_nested(|reader| reader.read_radicand(degree, radicand))
            }
            '"' => {
                self.take('"');
                let words = self.take_while(|character| character != '"');
                self.take('"');
                Some(Equation::Words(words.to_owned()))
            }
            '?' | '□' | '∞' => self.take(first).then(|| Equation::Text(first.to_string())),
            _ if is_letter(first) => Some(self.read_word()),
            _ => None,
        }
    }

    fn read_radicand(&mut self, degree: Equation, after_sign: &'a str) -> Equation {
        self.rest = after_sign;
        Equation::root(degree, without_grouping(self.read_atom(&[]).unwrap_or(Equation::EMPTY)))
    }

    /// Reads `12`, `0,75`, or `0,1(6)` with its repeating digits in brackets.
    fn read_number(&mut self) -> Equation {
        let is_digit = |character: char| character.is_ascii_digit();
        let mut number = self.take_while(is_digit).to_owned();
        if let Some(decimals) = self.rest.strip_prefix([',', '.'])
            && (decimals.starts_with(is_digit) || repeating_part(decimals).is_some())
        {
            number += &self.rest[..1];
            self.rest = decimals;
            number += self.take_while(is_digit);
        }
        match repeating_part(self.rest).filter(|_| ends_in_decimals(&number)) {
            Some((digits, after)) => {
                self.rest = after;
                Equation::Row(vec![Equation::Text(number), Equation::marked(Mark::Bar, text(digits))])
            }
            None => Equation::Text(number),
        }
    }

    fn read_brackets(&mut self, opening: char, closing: char) -> Equation {
        self.take(opening);
        let content = self.read_row(&[closing]);
        // An interval such as [0, 1) is never closed by its own kind of bracket.
        let closing = self.take(closing).then_some(closing);
        Equation::bracketed(Some(opening), content, closing)
    }

    fn read_word(&mut self) -> Equation {
        let start = self.rest;
        let word = self.take_while(is_letter);
        if let Some(construct) = Construct::named(word)
            && self.rest.starts_with('(')
            && let Some(equation) = self.read_nested(|reader| reader.read_construct(construct))
        {
            return equation;
        }
        if let Some(symbol) = names::symbol_named(word) {
            return Equation::Text(symbol.to_string());
        }
        let equation = Equation::of_run(word.to_owned());
        if !matches!(equation, Equation::Text(_)) {
            return equation;
        }
        // Each letter of `xy^2` is a factor of its own.
        let (letter, after) = start.split_at(start.ceil_char_boundary(1));
        self.rest = after;
        text(letter)
    }

    /// Reads the brackets after a construct's name. Semicolons divide its parts, and bars the rows of a matrix.
    fn read_construct(&mut self, construct: Construct) -> Equation {
        let enders: &[char] = if construct == Construct::Matrix { &[';', '|', ')'] } else { &[';', ')'] };
        self.take('(');
        let mut rows = Vec::new();
        let mut row = Vec::new();
        loop {
            row.push(or_empty_box(self.read_row(enders)));
            if self.take('|') {
                rows.push(std::mem::take(&mut row));
            } else if !self.take(';') {
                break;
            }
        }
        self.take(')');
        match construct {
            Construct::Root if row.len() == 2 => Equation::root(row.remove(0), row.remove(0)),
            Construct::Root => Equation::root(Equation::EMPTY, Equation::list(row, ";")),
            Construct::Marked(mark) => Equation::marked(mark, Equation::list(row, ";")),
            Construct::System => {
                let equations = row.into_iter().map(|equation| vec![equation]).collect();
                Equation::bracketed(Some('{'), Equation::Table(equations), None)
            }
            Construct::Matrix => {
                rows.push(row);
                Equation::bracketed(Some('('), Equation::Table(rows), Some(')'))
            }
        }
    }
}

/// Unicode counts small raised letters and the º of degrees as letters too.
fn is_letter(character: char) -> bool {
    let is_raised =
        matches!(character, 'º' | 'ª' | '\u{2b0}'..='\u{2ff}' | '\u{1d2c}'..='\u{1dbf}' | '\u{2070}'..='\u{209f}');
    character.is_alphabetic() && !is_raised
}

/// The digits of a `(36)` at the start of `text`, and what follows it.
fn repeating_part(text: &str) -> Option<(&str, &str)> {
    let (digits, after) = text.strip_prefix('(')?.split_once(')')?;
    let has_only_digits = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    has_only_digits.then_some((digits, after))
}
