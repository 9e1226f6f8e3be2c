//! Reads the PDFs back with Poppler, which shares no code with what writes them.

use std::process::Command;

use serde_json::json;

use super::*;
use crate::pack::{bundled, open};

const OPTIONS: Options = Options { paper: Paper::A4, two_versions: true, key: true, only: None, seed: 3 };

fn poppler(program: &str, arguments: &[&str], pdf: &[u8], output: &[&str]) -> Vec<u8> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, pdf).unwrap();
    let run = Command::new(program).args(arguments).arg(file.path()).args(output).output();
    let run = run.expect("Poppler is installed; scripts/test does that");
    assert!(run.status.success() && run.stderr.is_empty(), "{}", String::from_utf8_lossy(&run.stderr));
    run.stdout
}

/// The text of each page in the order written, with single spaces.
pub fn pages_of(pdf: &[u8]) -> Vec<String> {
    let text = String::from_utf8(poppler("pdftotext", &["-raw"], pdf, &["-"])).unwrap();
    text.split_terminator('\u{c}').map(|page| page.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

fn print(activity: serde_json::Value, options: Options) -> Result<Printed, Message> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pack.json");
    std::fs::write(&path, json!({"titulo": "Paquete", "actividades": [activity]}).to_string()).unwrap();
    worksheets(&open::open(&path).unwrap(), options, &Progress::default())
}

/// The word before `text`, which is its number or its letter.
fn label_of<'a>(page: &'a str, text: &str) -> Option<&'a str> {
    page[..page.find(text)?].split_whitespace().last()
}

fn having(pages: &[String], version: &str) -> (Vec<String>, String) {
    let (key, sheets): (Vec<_>, Vec<_>) = pages.iter().cloned().partition(|page| page.contains("Soluciones · Paquete"));
    let key = key.join(" ");
    let own = key.split("Prueba · Versión ").find(|part| part.starts_with(version)).unwrap();
    (sheets.into_iter().filter(|page| page.contains(&format!("Versión {version} · Paquete"))).collect(), own.to_owned())
}

#[test]
fn every_question_is_whole_on_one_page_and_each_key_matches_its_version() {
    let text =
        |n: usize| format!("¿Qué pingüino soñó el día {n}? {}Fin{n}.", "Más allá del río, ¡ñandú! ".repeat(n % 7));
    let option = |n: usize, kind: &str| format!("{kind} número {n} x² → π{}", " y aún más".repeat(n % 3 * 4));
    let question = |n| json!({"pregunta": text(n), "opciones": [{"texto": option(n, "Sí"), "correcta": true}, option(n, "Él"), option(n, "Tú")]});
    let quiz =
        json!({"tipo": "trivia_simple", "titulo": "Prueba", "preguntas": (0..40).map(question).collect::<Vec<_>>()});
    for paper in [Paper::A4, Paper::Letter] {
        let printed = print(quiz.clone(), Options { paper, ..OPTIONS }).unwrap();
        let (pages, mut orders) = (pages_of(&printed.pdf), Vec::new());
        assert!(printed.notes.is_empty() && pages[0].starts_with("Nombre: Fecha:"), "{}", pages[0]);
        for version in ["A", "B"] {
            let (sheets, key) = having(&pages, version);
            assert!(sheets.len() > 2);
            let entry = |n: usize| {
                let page =
                    sheets.iter().find(|page| page.contains(&text(n))).unwrap_or_else(|| panic!("{n}: {sheets:?}"));
                assert!(page.contains(&option(n, "Él")) && page.contains(&option(n, "Tú")));
                let [number, letter] = [text(n), option(n, "Sí")].map(|text| label_of(page, &text).unwrap());
                assert!(key.contains(&format!(" {number} {letter} {}", option(n, "Sí"))), "{number} {letter} in {key}");
                (number.to_owned(), letter.to_owned())
            };
            let (numbers, letters): (Vec<_>, Vec<_>) = (0..40).map(entry).unzip();
            assert!(["a)", "b)", "c)"].iter().all(|letter| letters.contains(&letter.to_string())));
            orders.push(numbers);
        }
        assert_ne!(orders[0], orders[1]);
        let info = String::from_utf8(poppler("pdfinfo", &[], &printed.pdf, &[])).unwrap();
        assert!(info.contains(if paper == Paper::A4 { "(A4)" } else { "(letter)" }), "{info}");
    }
}

#[test]
fn the_key_of_a_matching_names_the_letter_beside_each_partner() {
    let pair = |n| json!({"izquierda": format!("uno{n}."), "derecha": format!("otro{n}.")});
    let drag = json!({"tipo": "drag_and_drop", "titulo": "Prueba", "pares": (0..11).map(pair).collect::<Vec<_>>()});
    let pages = pages_of(&print(drag, OPTIONS).unwrap().pdf);
    for version in ["A", "B"] {
        let (sheets, key) = having(&pages, version);
        // A row is written as its number, its letter, its left face and its right face.
        let words: Vec<_> = sheets.iter().flat_map(|page| page.split(' ')).collect();
        let before = |word: String, places: usize| words[words.iter().position(|own| *own == word).unwrap() - places];
        for n in 0..11 {
            let (number, letter) = (before(format!("uno{n}."), 2), before(format!("otro{n}."), 2));
            assert!(key.contains(&format!(" {number} {letter} otro{n}.")), "{number} {letter} in {key}");
        }
    }
}

#[test]
fn generated_sums_are_on_the_sheet_and_their_key_is_true() {
    let academy = json!({"tipo": "academia", "titulo": "Prueba", "reinos": [{"nombre": "Sumas", "operacion": "suma", "cifras": 3}]});
    let pages = pages_of(&print(academy, OPTIONS).unwrap().pdf);
    for version in ["A", "B"] {
        let (sheets, key) = having(&pages, version);
        let words: Vec<_> = key.split(' ').collect();
        let lines: Vec<_> = words.windows(6).filter(|line| line[2] == "+" && line[4] == "=").collect();
        assert_eq!(lines.len(), 12);
        for line in lines {
            let [first, second, total] = [1, 3, 5].map(|at| line[at].parse::<u32>().unwrap());
            assert!(first + second == total && sheets[0].contains(&line[..4].join(" ")), "{line:?} in {sheets:?}");
        }
    }
}

#[test]
fn every_built_in_pack_prints_inside_its_margins() {
    for bundle in bundled::all() {
        let printed = worksheets(&bundle, Options { two_versions: false, ..OPTIONS }, &Progress::default());
        if bundle.pack.activities.iter().all(|activity| activity.kind == "leyenda") {
            assert_eq!(printed.err().unwrap().key, "print-nothing");
            continue;
        }
        let printed = printed.unwrap();
        assert!(printed.notes.iter().all(|note| note.key == "print-left-out"), "{:?}", printed.notes);
        // Pages of 298 by 421 pixels, one after another.
        let pages = poppler("pdftoppm", &["-gray", "-r", "36"], &printed.pdf, &[]);
        for page in pages.chunks("P5\n298 421\n255\n".len() + 298 * 421) {
            let inked =
                page[15..].iter().enumerate().filter(|(_, pixel)| **pixel < 200).map(|(at, _)| (at % 298, at / 298));
            assert!(
                inked.clone().count() > 100
                    && inked.clone().all(|(x, y)| (18..281).contains(&x) && (18..408).contains(&y))
            );
        }
    }
}

#[test]
fn a_question_taller_than_a_page_stays_whole_and_letters_without_a_font_are_named() {
    let long = format!("漢 🦊 {} {}fin", "x".repeat(300), "palabra ".repeat(1500));
    let quiz = json!({"tipo": "trivia_simple", "preguntas": [{"pregunta": long, "respuestas": ["sí"]}]});
    let printed = print(quiz, Options { two_versions: false, key: false, ..OPTIONS }).unwrap();
    let pages = pages_of(&printed.pdf);
    assert_eq!((pages.len(), pages[0].matches("palabra").count(), pages[0].matches('x').count()), (1, 1500, 300));
    assert_eq!(printed.notes, [msg!("print-missing-letters", letters = "漢")]);
}
