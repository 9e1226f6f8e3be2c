//! Reads the PDFs back with Poppler, which shares no code with what writes them.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::{NamedTempFile, tempdir};

use super::{PaperSize, PrintOptions, PrintedPdf, worksheets};
use crate::base::{Progress, msg};
use crate::pack::{bundled, open};

const OPTIONS: PrintOptions = PrintOptions {
    paper: PaperSize::A4,
    two_versions: true,
    groups_versions: false,
    with_answer_key: true,
    is_compact: false,
    has_large_type: false,
    has_grey_pictures: false,
    heading: String::new(),
    activities: None,
    seed: 3,
};

/// Runs `program flags… file.pdf outputs…`, and returns what it prints.
fn run_poppler(program: &str, flags: &[&str], pdf: &[u8], outputs: &[&str]) -> Vec<u8> {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, pdf).unwrap();
    let result = Command::new(program).args(flags).arg(file.path()).args(outputs).output();
    let output = result.expect("Poppler is installed; scripts/test does that");
    let complaints = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{complaints}");
    assert!(complaints.is_empty(), "{complaints}");
    output.stdout
}

/// The text of each page in the order written, with single spaces.
pub fn pdf_page_texts(pdf: &[u8]) -> Vec<String> {
    const PAGE_BREAK: char = '\u{c}';
    let text = String::from_utf8(run_poppler("pdftotext", &["-raw"], pdf, &["-"])).unwrap();
    text.split_terminator(PAGE_BREAK).map(|page| page.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

/// Prints a pack called "Paquete" that has only this activity.
fn print_activity(activity: &Value, options: PrintOptions) -> PrintedPdf {
    let folder = tempdir().unwrap();
    let path = folder.path().join("pack.json");
    let pack = json!({"titulo": "Paquete", "actividades": [activity]});
    fs::write(&path, pack.to_string()).unwrap();
    let bundle = open::open(&path).unwrap();
    worksheets(&bundle, &options, &Progress::default()).unwrap()
}

/// The word before `text`, which is its number or its letter.
fn label_before<'a>(page: &'a str, text: &str) -> &'a str {
    let (before, _) = page.split_once(text).unwrap();
    before.split_whitespace().last().unwrap()
}

/// What was printed for one version of an activity called "Prueba".
struct PrintedVersion {
    pages: Vec<String>,
    answer_key: String,
}

impl PrintedVersion {
    fn find(all_pages: &[String], letter: &str) -> Self {
        let is_key_page = |page: &String| page.contains("Soluciones · Paquete");
        let (key_pages, mut pages): (Vec<_>, Vec<_>) = all_pages.iter().cloned().partition(is_key_page);
        pages.retain(|page| page.contains(&format!("Versión {letter} · Paquete")));
        let whole_key = key_pages.join(" ");
        let answer_key = whole_key.split("Prueba · Versión ").find(|part| part.starts_with(letter)).unwrap();
        Self { pages, answer_key: answer_key.to_owned() }
    }

    #[track_caller]
    fn assert_key_has(&self, number: &str, letter: &str, answer: &str) {
        let entry = format!(" {number} {letter} {answer}");
        assert!(self.answer_key.contains(&entry), "{entry} in {}", self.answer_key);
    }
}

const QUESTION_COUNT: usize = 40;

fn question_text(index: usize) -> String {
    let filler = "Más allá del río, ¡ñandú! ".repeat(index % 7);
    format!("¿Qué pingüino soñó el día {index}? {filler}Fin{index}.")
}

/// The options of a question, with the right one first.
fn option_texts(index: usize) -> [String; 3] {
    let filler = " y aún más".repeat(index % 3 * 4);
    ["Sí", "Él", "Tú"].map(|word| format!("{word} número {index} x² → π{filler}"))
}

fn long_quiz() -> Value {
    let mut questions = Vec::new();
    for index in 0..QUESTION_COUNT {
        let [right, wrong, other_wrong] = option_texts(index);
        let options = json!([{"texto": right, "correcta": true}, wrong, other_wrong]);
        questions.push(json!({"pregunta": question_text(index), "opciones": options}));
    }
    json!({"tipo": "trivia_simple", "titulo": "Prueba", "preguntas": questions})
}

/// Checks each question against the answer key, and returns the number that each was printed with.
fn check_long_quiz(version: &PrintedVersion) -> Vec<String> {
    assert!(version.pages.len() > 2);
    let mut numbers = Vec::new();
    let mut right_letters = Vec::new();
    for index in 0..QUESTION_COUNT {
        let question = question_text(index);
        let [right, wrong, other_wrong] = option_texts(index);
        let page = version.pages.iter().find(|page| page.contains(&question));
        let page = page.unwrap_or_else(|| panic!("{index}: {:?}", version.pages));
        assert!(page.contains(&wrong), "{wrong} in {page}");
        assert!(page.contains(&other_wrong));

        let number = label_before(page, &question);
        let letter = label_before(page, &right);
        version.assert_key_has(number, letter, &right);
        numbers.push(number.to_owned());
        right_letters.push(letter);
    }
    for letter in ["a)", "b)", "c)"] {
        assert!(right_letters.contains(&letter), "{letter} is never right");
    }
    numbers
}

#[test]
fn every_question_is_whole_on_one_page_and_each_key_matches_its_version() {
    for (paper, paper_name) in [(PaperSize::A4, "(A4)"), (PaperSize::Letter, "(letter)")] {
        let printed = print_activity(&long_quiz(), PrintOptions { paper, ..OPTIONS });
        assert!(printed.notes.is_empty());
        let pages = pdf_page_texts(&printed.bytes);
        assert!(pages[0].starts_with("Nombre: Fecha:"), "{}", pages[0]);

        let numbers_in_a = check_long_quiz(&PrintedVersion::find(&pages, "A"));
        let numbers_in_b = check_long_quiz(&PrintedVersion::find(&pages, "B"));
        assert_ne!(numbers_in_a, numbers_in_b);

        let info = String::from_utf8(run_poppler("pdfinfo", &[], &printed.bytes, &[])).unwrap();
        assert!(info.contains(paper_name), "{info}");
    }
}

#[test]
fn the_key_of_a_matching_names_the_letter_beside_each_partner() {
    const PAIR_COUNT: usize = 11;
    let pair = |index| json!({"izquierda": format!("uno{index}."), "derecha": format!("otro{index}.")});
    let pairs: Vec<_> = (0..PAIR_COUNT).map(pair).collect();
    let activity = json!({"tipo": "drag_and_drop", "titulo": "Prueba", "pares": pairs});
    let pages = pdf_page_texts(&print_activity(&activity, OPTIONS).bytes);

    for version_letter in ["A", "B"] {
        let version = PrintedVersion::find(&pages, version_letter);
        // A row is written as its number, its letter, its left face and its right face, so each face has its label two
        // words before it.
        let words: Vec<_> = version.pages.iter().flat_map(|page| page.split(' ')).collect();
        let label_of = |face: &str| words[words.iter().position(|word| *word == face).unwrap() - 2];
        for index in 0..PAIR_COUNT {
            let left = format!("uno{index}.");
            let right = format!("otro{index}.");
            version.assert_key_has(label_of(&left), label_of(&right), &right);
        }
    }
}

#[test]
fn generated_sums_are_on_the_sheet_and_their_key_is_true() {
    let realm = json!({"nombre": "Sumas", "operacion": "suma", "cifras": 3});
    let activity = json!({"tipo": "academia", "titulo": "Prueba", "reinos": [realm]});
    let pages = pdf_page_texts(&print_activity(&activity, OPTIONS).bytes);

    for version_letter in ["A", "B"] {
        let version = PrintedVersion::find(&pages, version_letter);
        let words: Vec<_> = version.answer_key.split(' ').collect();
        let mut sum_count = 0;
        for window in words.windows(6) {
            let [number, first, "+", second, "=", total] = *window else { continue };
            sum_count += 1;
            let value = |word: &str| word.parse::<u32>().unwrap();
            assert_eq!(value(first) + value(second), value(total));
            let exercise = format!("{number} {first} + {second}");
            assert!(version.pages[0].contains(&exercise), "{exercise} in {:?}", version.pages);
        }
        assert_eq!(sum_count, 12);
    }
}

/// Renders each A4 page at half a pixel to the point, and looks at where its dark pixels are.
fn assert_pages_are_inside_margins(pdf: &[u8]) {
    const WIDTH: usize = 298;
    const HEIGHT: usize = 421;
    let header_length = format!("P5\n{WIDTH} {HEIGHT}\n255\n").len();
    let images = run_poppler("pdftoppm", &["-gray", "-r", "36"], pdf, &[]);
    for image in images.chunks(header_length + WIDTH * HEIGHT) {
        let pixels = &image[header_length..];
        let dark_pixels: Vec<_> = (0..pixels.len()).filter(|index| pixels[*index] < 200).collect();
        assert!(dark_pixels.len() > 100);
        for index in dark_pixels {
            let x = index % WIDTH;
            let y = index / WIDTH;
            assert!((18..281).contains(&x), "a dark pixel is at x = {x}");
            assert!((18..408).contains(&y), "a dark pixel is at y = {y}");
        }
    }
}

#[test]
fn every_built_in_pack_prints_inside_its_margins() {
    for bundle in bundled::all() {
        let result = worksheets(&bundle, &PrintOptions { two_versions: false, ..OPTIONS }, &Progress::default());
        let has_nothing_to_print = bundle.pack.activities.iter().all(|activity| activity.kind == "leyenda");
        if has_nothing_to_print {
            assert_eq!(result.err().unwrap().key(), "print-nothing");
            continue;
        }
        let printed = result.unwrap();
        assert!(printed.notes.iter().all(|note| note.key() == "print-left-out"), "{:?}", printed.notes);
        assert_pages_are_inside_margins(&printed.bytes);
    }
}

#[test]
fn a_question_taller_than_a_page_stays_whole_and_letters_without_a_font_are_named() {
    let long_text = format!("漢 🦊 Ꞌꞌ {} {}fin", "x".repeat(300), "palabra ".repeat(1500));
    let activity = json!({"tipo": "trivia_simple", "preguntas": [{"pregunta": long_text, "respuestas": ["sí"]}]});
    let printed = print_activity(&activity, PrintOptions { two_versions: false, with_answer_key: false, ..OPTIONS });
    let pages = pdf_page_texts(&printed.bytes);
    assert_eq!(pages.len(), 1);
    assert_eq!(pages[0].matches("palabra").count(), 1500);
    assert_eq!(pages[0].matches('x').count(), 300);
    assert_eq!(printed.notes, [msg!("print-missing-letters", letters = "漢")]);
}

const COMPACT: PrintOptions = PrintOptions {
    paper: PaperSize::A4,
    two_versions: false,
    groups_versions: false,
    with_answer_key: false,
    is_compact: true,
    has_large_type: false,
    has_grey_pictures: false,
    heading: String::new(),
    activities: None,
    seed: 3,
};

fn quiz_of(count: usize, wording: &str, option: &str) -> Value {
    let option = |letter: &str| json!({"texto": format!("{option} {letter}"), "correcta": letter == "a"});
    let question =
        |number| json!({"pregunta": format!("{wording} {number}?"), "opciones": (["a", "b", "c", "d"].map(option))});
    json!({"tipo": "trivia_simple", "titulo": "Prueba", "instrucciones": "Lee bien.", "preguntas": (1..=count).map(question).collect::<Vec<_>>()})
}

#[test]
fn thirty_short_questions_fit_on_two_compact_pages() {
    for wording in ["¿Capital", "¿Cuál de estas ciudades es la capital del país que lleva el número"] {
        for option in ["Lima", "Santo Domingo"] {
            for paper in [PaperSize::A4, PaperSize::Letter] {
                let options = PrintOptions { paper, heading: "Escuela del Valle".into(), ..COMPACT };
                let pages = pdf_page_texts(&print_activity(&quiz_of(30, wording, option), options).bytes);
                assert!(pages.len() <= 2, "{wording} {option} {paper:?}");
                assert!(pages[0].starts_with("Escuela del Valle") && pages.concat().contains(" 30?"));
            }
        }
    }
}

#[test]
fn no_page_holds_one_stray_line() {
    for line_count in 28..=36 {
        let reading = json!({"tipo": "informativo", "contenido": "Línea.\n\n".repeat(line_count)});
        let pages = pdf_page_texts(&print_activity(&reading, COMPACT).bytes);
        assert_eq!(pages.concat().matches("Línea").count(), line_count);
        assert!(pages.iter().all(|page| page.matches("Línea").count() > 2), "{pages:?}");
    }
}

fn human_body() -> crate::pack::Bundle {
    bundled::all().into_iter().find(|bundle| bundle.pack.title == "El cuerpo humano").unwrap()
}

#[test]
fn all_of_version_a_comes_before_any_of_b() {
    for is_compact in [true, false] {
        let options = PrintOptions { is_compact, groups_versions: true, two_versions: true, ..COMPACT };
        let pages = pdf_page_texts(&worksheets(&human_body(), &options, &Progress::default()).unwrap().bytes);
        let is_b: Vec<_> = pages.iter().map(|page| page.contains("Versión B")).collect();
        assert!(is_b.is_sorted() && !is_b[0] && is_b[is_b.len() - 1], "{is_b:?}");
    }
}

#[test]
fn grey_sheets_have_no_colour_and_large_type_takes_more_pages() {
    let print = |options: PrintOptions| worksheets(&human_body(), &options, &Progress::default()).unwrap().bytes;
    let has_colour = |pdf: &[u8]| {
        let page = run_poppler("pdftoppm", &["-png", "-r", "30", "-l", "1"], pdf, &[]);
        image::load_from_memory(&page).unwrap().into_rgb8().pixels().any(|pixel| pixel[0].abs_diff(pixel[2]) > 8)
    };
    let usual = print(COMPACT);
    let large_and_grey = print(PrintOptions { has_large_type: true, has_grey_pictures: true, ..COMPACT });
    assert!(has_colour(&usual) && !has_colour(&large_and_grey));
    assert!(pdf_page_texts(&large_and_grey).len() > pdf_page_texts(&usual).len());
}

#[test]
fn a_wheel_on_paper_is_not_spun() {
    let mut wheel = quiz_of(3, "¿Capital", "Lima");
    wheel["tipo"] = "trivia_ruleta".into();
    wheel["instrucciones"] = "Gira la ruleta y responde.".into();
    let pages = pdf_page_texts(&print_activity(&wheel, COMPACT).bytes);
    assert!(pages[0].contains("Responde cada pregunta.") && !pages[0].contains("ruleta"), "{pages:?}");
}
