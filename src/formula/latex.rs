//! Reads and lays out LaTeX, within limits and with the habits of Spanish-speaking schools.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use ratex_layout::LayoutOptions;
use ratex_parser::parse_node::ParseNode;
use ratex_types::display_item::DisplayList;
use ratex_types::math_style::MathStyle;

use super::{Equation, from_latex};
use crate::base::{Message, jobs, limits, msg, text};

/// A formula larger than this, in ems, fits on no screen or page.
const MAX_SIDE: f64 = 200.0;
/// The checker reads every formula of an activity after each edit, so this has to hold those of a large one.
const MAX_CACHED_FORMULAS: usize = 20_000;
const QUOTED_CHARS: usize = 40;

/// Commands that the typesetter lacks, and what stands for each.
const REPLACED_COMMANDS: [(&str, &str); 8] = [
    ("sen", r"\operatorname{sen}"),
    ("senh", r"\operatorname{senh}"),
    ("arcsen", r"\operatorname{arcsen}"),
    ("mcd", r"\operatorname{mcd}"),
    ("mcm", r"\operatorname{mcm}"),
    ("wideparen", r"\overgroup "),
    ("overparen", r"\overgroup "),
    ("mbox", r"\text "),
];
/// A formula takes the size of its text, so these are dropped.
const SIZE_COMMANDS: [&str; 10] =
    ["tiny", "scriptsize", "footnotesize", "small", "normalsize", "large", "Large", "LARGE", "huge", "Huge"];

/// How much height a formula may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Density {
    /// A fraction's numbers are as large as the text.
    Full,
    /// They are smaller, so that it fits in one line of a list.
    Compact,
}

/// LaTeX that is known to lay out.
#[derive(Debug)]
pub struct Formula {
    pub latex: String,
    pub equation: Equation,
}

type Reading = Result<Arc<Formula>, Message>;

impl Formula {
    /// Reads what is between the delimiters. Every frame asks again, so the latest readings are remembered.
    pub fn read(latex: &str) -> Reading {
        static CACHE: LazyLock<Mutex<HashMap<String, Reading>>> = LazyLock::new(Mutex::default);
        if latex.len() > limits::FORMULA_BYTES {
            return Err(msg!("formula-too-long", max = limits::FORMULA_BYTES));
        }
        let lock_cache = || CACHE.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(reading) = lock_cache().get(latex) {
            return reading.clone();
        }
        // The lock is not held meanwhile, so that a check on another thread does not hold the window up.
        let reading = jobs::catch_panic(|| Self::read_anew(latex)).map(Arc::new);
        let mut cache = lock_cache();
        if cache.len() >= MAX_CACHED_FORMULAS {
            cache.clear();
        }
        cache.insert(latex.to_owned(), reading.clone());
        reading
    }

    fn read_anew(latex: &str) -> Result<Self, Message> {
        let nodes = parse(latex)?;
        let list = lay_out(&nodes, Density::Full).ok_or_else(|| msg!("formula-too-large"))?;
        if list.width > MAX_SIDE || list.total_height() > MAX_SIDE {
            return Err(msg!("formula-too-large"));
        }
        Ok(Self { latex: latex.to_owned(), equation: from_latex::read_nodes(&nodes) })
    }

    /// The glyphs and rules to draw, in ems from the top left corner.
    pub fn display_list(&self, density: Density) -> DisplayList {
        parse(&self.latex).ok().and_then(|nodes| lay_out(&nodes, density)).unwrap_or_default()
    }
}

fn parse(latex: &str) -> Result<Vec<ParseNode>, Message> {
    let standard = close_up_decimal_commas(&replace_commands(latex));
    ratex_parser::parse(&standard).map_err(|error| {
        let formula = text::excerpt(latex, QUOTED_CHARS);
        if let Some((_, command)) = error.message.split_once("Undefined control sequence: ") {
            msg!("formula-unknown-command", formula = formula, command = text::excerpt(command, QUOTED_CHARS))
        } else if error.message.contains("Recursion limit") {
            msg!("formula-too-deep", formula = formula)
        } else {
            msg!("formula-unreadable", formula = formula)
        }
    })
}

fn lay_out(nodes: &[ParseNode], density: Density) -> Option<DisplayList> {
    let style = if density == Density::Full { MathStyle::Display } else { MathStyle::Text };
    let layout = ratex_layout::layout(nodes, &LayoutOptions { style, ..LayoutOptions::default() });
    ratex_layout::validate_layout(&layout).ok()?;
    Some(ratex_layout::to_display_list(&layout))
}

fn replace_commands(latex: &str) -> String {
    let mut replaced = String::new();
    let mut rest = latex;
    while let Some((before, after_backslash)) = rest.split_once('\\') {
        replaced += before;
        let letter_count = after_backslash.bytes().take_while(u8::is_ascii_alphabetic).count();
        let (name, after) = after_backslash.split_at(after_backslash.ceil_char_boundary(letter_count.max(1)));
        if let Some((_, replacement)) = REPLACED_COMMANDS.iter().find(|(known, _)| *known == name) {
            replaced += replacement;
        } else if !SIZE_COMMANDS.contains(&name) {
            replaced += &format!("\\{name}");
        }
        rest = after;
    }
    // Nobody writes a comment in a question, whereas "50%" would lose all that follows it.
    let with_percent_signs = (replaced + rest).replace(r"\%", "%").replace('%', r"\%");
    with_percent_signs.replace('\u{a0}', " ")
}

/// LaTeX puts a gap after a comma unless it is in braces. Numbers with several commas are a list, and keep their gaps.
fn close_up_decimal_commas(latex: &str) -> String {
    let mut closed_up = String::new();
    let mut rest = latex;
    while let Some(start) = rest.find(is_digit_or_comma) {
        let (before, from_run) = rest.split_at(start);
        let (run, after) = from_run.split_at(numbers_and_commas_length(from_run));
        closed_up += before;
        closed_up += &if is_decimal(run, after) { run.replacen(',', "{,}", 1) } else { run.to_owned() };
        rest = after;
    }
    closed_up + rest
}

fn is_digit_or_comma(character: char) -> bool {
    character.is_ascii_digit() || character == ','
}

/// How many bytes at the start of `latex` are digits, commas, and minus signs that come straight after a comma.
fn numbers_and_commas_length(latex: &str) -> usize {
    let is_part = |(offset, character): &(usize, char)| {
        is_digit_or_comma(*character) || (matches!(character, '-' | '−') && latex[..*offset].ends_with(','))
    };
    latex.char_indices().find(|entry| !is_part(entry)).map_or(latex.len(), |(offset, _)| offset)
}

/// Whether a `run` of numbers and commas, with `after` behind it, is one number with a decimal comma.
fn is_decimal(run: &str, after: &str) -> bool {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    // In `x = 1,5, y = 2` the last comma is the sentence's, whereas in `(1,5,x)` it shows a list.
    let ends_clause = !after.starts_with(char::is_alphabetic);
    let Some((whole, decimals)) = run.split_once(',') else { return false };
    let decimals = if ends_clause { decimals.trim_end_matches(',') } else { decimals };
    let has_repeating_digits = [r"\over", r"\bar", r"\wide"].iter().any(|command| after.starts_with(command));
    is_digits(whole) && (is_digits(decimals) || (decimals.is_empty() && has_repeating_digits))
}
