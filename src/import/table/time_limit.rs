//! The time that a row allows for its question, in whichever unit it is written.

use crate::base::text;
use crate::import::answer_key::parse_number;

const MINUTE: f64 = 60.0;

/// Reads "20", "20 s", "1,5 min", "1 min 30 s" or "1:30". A bare number is in the unit that `heading` names.
///
/// `None` when the cell is none of these. 0 is no limit.
pub fn parse_seconds(cell: &str, heading: &str) -> Option<i32> {
    let cell = text::fold(cell);
    let seconds =
        if cell.contains(':') { parse_clock(&cell)? } else { parse_amounts(&cell, unit_of_heading(heading))? };
    (seconds >= 0.0).then_some(seconds.round() as i32)
}

/// Blooket's "Time Limit (sec) (Max: 300 seconds)" and Kahoot's name seconds first, so the first unit counts.
fn unit_of_heading(heading: &str) -> f64 {
    let folded = text::fold(heading);
    let mut words = folded.split(|c: char| !c.is_alphabetic());
    words.find_map(seconds_in_unit).unwrap_or(1.0)
}

fn seconds_in_unit(unit: &str) -> Option<f64> {
    match unit.trim_end_matches('.') {
        "s" | "seg" | "segs" | "segundo" | "segundos" | "sec" | "secs" | "second" | "seconds" | "\"" | "''" => {
            Some(1.0)
        }
        "m" | "min" | "mins" | "minuto" | "minutos" | "minute" | "minutes" | "'" => Some(MINUTE),
        "ms" | "milisegundos" | "milliseconds" => Some(0.001),
        _ => None,
    }
}

/// Reads minutes and seconds, with or without hours before them.
fn parse_clock(cell: &str) -> Option<f64> {
    let parts: Vec<_> = cell.split(':').collect();
    if parts.len() > 3 {
        return None;
    }
    parts.iter().try_fold(0.0, |total, part| Some(total * MINUTE + parse_number(part.trim())?))
}

fn parse_amounts(cell: &str, default_unit: f64) -> Option<f64> {
    let is_numeric = |c: char| c.is_ascii_digit() || c == '.' || c == ',';
    let mut total = 0.0;
    let mut unit_of_bare_number = default_unit;
    let mut rest = cell;
    while !rest.is_empty() {
        let (number, after_number) = rest.split_at(rest.find(|c| !is_numeric(c)).unwrap_or(rest.len()));
        let (unit, after_unit) =
            after_number.split_at(after_number.find(|c: char| c.is_ascii_digit()).unwrap_or(after_number.len()));
        let unit = unit.trim().trim_end_matches(" y");
        let seconds = if unit.is_empty() { unit_of_bare_number } else { seconds_in_unit(unit)? };
        total += parse_number(number)? * seconds;
        // In "1 min 30", the 30 are seconds.
        unit_of_bare_number = 1.0;
        rest = after_unit;
    }
    Some(total)
}
