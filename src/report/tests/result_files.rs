//! Reading result files that were saved again, damaged, or are something else.

use std::env;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{class_of, exported, figures_of};
use crate::base::{Message, SeededRng};
use crate::report::export::ReportFormat;
use crate::report::{ResultFile, review, simulation};

/// A file of two rounds, whose student's name has the patterns at which the writer breaks lines.
fn awkward_results() -> ResultFile {
    let mut results = simulation::student(3, 1);
    results.student.name = r#"Ñ "rondas":[{ ]},{"id":"#.into();
    results
}

fn json_of(results: &ResultFile) -> String {
    String::from_utf8(results.to_bytes().unwrap()).unwrap()
}

fn parse_error(json: &str) -> Message {
    ResultFile::parse(json.as_bytes()).unwrap_err()
}

#[test]
fn each_round_has_a_line_of_its_own() {
    assert_eq!(json_of(&awkward_results()).lines().count(), 3);
}

#[test]
fn a_file_that_notepad_saved_again_reads_the_same() {
    let results = awkward_results();
    let windows_text = format!("\u{feff}{}", json_of(&results).replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows_text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(ResultFile::parse(&utf16), Ok(results));
}

#[test]
fn a_bad_file_says_what_is_wrong() {
    let json = json_of(&awkward_results());
    let cut_short = &json[..json.len() - 20];
    assert!(parse_error(cut_short).to_string().contains("línea 3"));
    assert_eq!(parse_error("").key(), "results-empty");
    assert_eq!(parse_error(r#"{"titulo": "Un paquete"}"#).key(), "results-foreign");
    assert_eq!(parse_error(r#"{"formatoResultados": 2, "rondas": 7}"#).key(), "results-newer");
    assert_eq!(parse_error(&json.replace("\"e3\"", "\"\"")).key(), "results-no-id");
}

/// Overwrites a byte, removes a few, or makes a number extreme.
fn damage(bytes: &mut Vec<u8>, rng: &mut SeededRng) {
    const EXTREME_NUMBERS: [&str; 8] =
        ["-1", "0", "255", "4294967295", "9223372036854775807", "-9223372036854775808", "1e99", "null"];
    let offset = rng.random_range(0..bytes.len());
    match rng.random_range(0..4) {
        0 => bytes[offset] = rng.random(),
        1 => {
            let end = bytes.len().min(offset + rng.random_range(0..12));
            bytes.drain(offset..end);
        }
        _ => replace_next_number(bytes, offset, EXTREME_NUMBERS.choose(rng).unwrap()),
    }
}

/// Replaces the first number that is the value of a key after `offset`, if there is one.
fn replace_next_number(bytes: &mut Vec<u8>, offset: usize, replacement: &str) {
    let is_colon_and_digit = |pair: &[u8]| pair[0] == b':' && pair[1].is_ascii_digit();
    let Some(distance) = bytes[offset..].windows(2).position(is_colon_and_digit) else { return };
    let start = offset + distance + 1;
    let digit_count = bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    bytes.splice(start..start + digit_count, replacement.bytes());
}

/// `LUDOTECA_FUZZ` gives the number of cases for a long run.
#[test]
fn no_change_to_a_result_file_makes_the_reader_or_an_export_panic() {
    let case_count = env::var("LUDOTECA_FUZZ").map_or(400, |count| count.parse().unwrap());
    let original = simulation::student(7, 1).to_bytes().unwrap();
    let mut read_count = 0;
    for seed in 0..case_count {
        let mut rng = SeededRng::new(seed);
        let mut bytes = original.clone();
        for _ in 0..rng.random_range(1..=3) {
            damage(&mut bytes, &mut rng);
        }
        let Ok(results) = ResultFile::parse(&bytes) else { continue };
        read_count += 1;
        let class = class_of(vec![results]);
        review::make(&figures_of(&class), String::new(), |_| None);
        let format = ReportFormat::ALL[seed as usize % ReportFormat::ALL.len()];
        assert!(!exported(&class, format).is_empty());
    }
    assert!(read_count > case_count / 20);
}
