//! Text whose cells are divided by a sign, or by several.
//!
//! A CSV parser would not do: flashcard programs divide by any text, and leave quotes unescaped.

use std::collections::HashMap;

use super::{Sheet, columns};
use crate::base::{ErrorKind, Message, limits, msg};

/// Those that a teacher can pick from, likeliest first.
pub const COMMON: [&str; 4] = ["\t", ";", ",", "|"];
const OTHERS: [&str; 9] = [" - ", " – ", " — ", " -> ", " → ", "=", ":", "—", "  "];
const SAMPLE_BYTES: usize = 1 << 16;

pub struct Guess {
    pub separator: String,
    pub has_header: bool,
    /// Whether nearly all rows have the same number of cells.
    pub is_regular: bool,
}

/// The first cell of `text`, and what follows it. A quote counts only if another ends the cell.
fn cell<'a>(text: &'a str, separator: &str) -> (String, &'a str) {
    let is_end = |rest: &str| rest.is_empty() || rest.starts_with('\n') || rest.starts_with(separator);
    if let Some(inside) = text.trim_start_matches(' ').strip_prefix('"') {
        let mut at = 0;
        while let Some(quote) = inside[at..].find('"').map(|found| at + found) {
            let after = &inside[quote + 1..];
            if after.starts_with('"') {
                at = quote + 2;
            } else if let Some(rest) = [after, after.trim_start_matches(' ')].into_iter().find(|rest| is_end(rest)) {
                return (inside[..quote].replace("\"\"", "\""), rest);
            } else {
                break;
            }
        }
    }
    let starts = ['\n', separator.chars().next().unwrap_or('\n')];
    let end = text.match_indices(starts).map(|(at, _)| at).find(|at| is_end(&text[*at..])).unwrap_or(text.len());
    (text[..end].to_owned(), &text[end..])
}

pub fn read(text: &str, separator: &str) -> Result<Sheet, Message> {
    let mut sheet = Sheet { separator: Some(separator.to_owned()), ..Sheet::default() };
    // Quizlet can put all its cards on one line.
    let is_one_line = separator != ";"
        && !text.trim().contains('\n')
        && text.trim().trim_end_matches(';').split(';').all(|card| card.contains(separator));
    let unfolded = is_one_line.then(|| text.replace(';', "\n"));
    let (mut rest, mut line) = (unfolded.as_deref().unwrap_or(text), 1);
    while !rest.is_empty() {
        let (number, mut cells) = (line, Vec::new());
        loop {
            let (own, after) = cell(rest, separator);
            line += own.matches('\n').count();
            if cells.len() < limits::COLUMNS {
                cells.push(own);
            } else if !own.trim().is_empty() {
                return Err(msg!("limit-columns", limit = limits::COLUMNS).with_kind(ErrorKind::OverLimit));
            }
            let next = after.strip_prefix(separator).filter(|_| !separator.is_empty());
            rest = next.or(after.strip_prefix('\n')).unwrap_or(after);
            if next.is_none() {
                break;
            }
        }
        line += 1;
        // Excel's own hint.
        if !(sheet.rows.is_empty() && cells[0].len() <= 5 && cells[0].to_ascii_lowercase().starts_with("sep=")) {
            sheet.add_row(number, cells)?;
        }
    }
    Ok(sheet)
}

/// The run of two or more signs that most lines have.
fn custom(sample: &str) -> Option<&str> {
    let mut counts = HashMap::<&str, usize>::new();
    let runs = sample.split(|c: char| c.is_alphanumeric() || c.is_whitespace() || "\"'.,()?!¿¡".contains(c));
    runs.filter(|run| (2..=16).contains(&run.chars().count()) && !run.contains([';', '_']))
        .for_each(|run| *counts.entry(run).or_default() += 1);
    counts.into_iter().max_by_key(|(run, count)| (*count, *run)).map(|(run, _)| run)
}

pub fn guess(text: &str) -> Guess {
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let judge = |(rank, separator): (usize, &str)| {
        let Ok(sheet) = read(sample, separator) else {
            // It divides too much, which still beats dividing nothing.
            return (false, 1.0, Guess { separator: separator.to_owned(), has_header: false, is_regular: false });
        };
        let rows: Vec<_> = sheet.rows.iter().filter(|row| !columns::is_directive(row)).collect();
        let mut widths = HashMap::<usize, usize>::new();
        rows.iter().filter(|row| row.cells.len() > 1).for_each(|row| *widths.entry(row.cells.len()).or_default() += 1);
        let share = |count: usize| count as f64 / rows.len().max(1) as f64;
        let (divided, alike) = (share(widths.values().sum()), share(widths.into_values().max().unwrap_or(0)));
        // A tab is hardly ever anything else, and a comma often is.
        let merit = 2.0 * divided + alike + if separator == "\t" { divided } else { 0.0 } - rank as f64 * 0.02;
        let merit = if rows.len() > 1 { merit } else { merit - 0.1 };
        let has_header = columns::find_header(&sheet).is_some();
        (has_header, merit, Guess { separator: separator.to_owned(), has_header, is_regular: alike >= 0.9 })
    };
    let candidates = [COMMON[0]].into_iter().chain(custom(sample)).chain(COMMON[1..].iter().copied()).chain(OTHERS);
    let best = candidates.enumerate().map(judge).max_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    best.map(|(.., guess)| guess).expect("there are candidates")
}
