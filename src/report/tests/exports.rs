//! What each format of report holds.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};

use super::{STUDENT_COUNT, class_files, class_of, exported};
use crate::base::Lang;
use crate::print::tests::pdf_page_texts;
use crate::report::Class;
use crate::report::export::ReportFormat;

/// The simulated class, where one name looks like a formula and another has the characters that CSV must quote.
fn class_with_awkward_names() -> Class {
    let mut files = class_files();
    files[3].student.name = "=1+1".into();
    files[4].student.name = "Ñ; \"ñ\"".into();
    class_of(files)
}

fn exported_csv() -> String {
    String::from_utf8(exported(&class_with_awkward_names(), ReportFormat::Csv)).unwrap()
}

#[test]
fn a_csv_has_the_results_and_a_formula_stays_text() {
    let csv = exported_csv();
    assert!(csv.starts_with("\u{feff}\"Estudiante\";\"Paquete\";"), "{csv}");
    assert_eq!(csv.lines().count(), 61, "{csv}");
    assert!(csv.contains("\r\n\"'=1+1\";\"Repaso de otoño\";\"Tema 0\";2;\"70%\";\"80%\";\"0"), "{csv}");
    assert!(csv.contains("\r\n\"Ñ; \"\"ñ\"\"\";"), "{csv}");
}

#[test]
fn a_csv_in_english_is_separated_by_commas() {
    Lang::En.make_current();
    let csv = exported_csv();
    Lang::Es.make_current();
    assert!(csv.starts_with("\u{feff}\"Student\","), "{csv}");
}

#[test]
fn a_workbook_has_the_figures_and_a_formula_stays_text() {
    let bytes = exported(&class_with_awkward_names(), ReportFormat::Xlsx);
    let mut workbook = Xlsx::new(Cursor::new(bytes)).unwrap();

    let heat_map = workbook.worksheet_range("Mapa").unwrap();
    let row = heat_map.rows().find(|row| row[0] == "=1+1").unwrap();
    assert_eq!(row[1..3], [Data::Float(0.7), Data::Float(0.8)]);

    for name in workbook.sheet_names() {
        let formulas = workbook.worksheet_formula(&name).unwrap();
        assert!(formulas.used_cells().next().is_none(), "{name}");
    }

    let answers_per_student = 40;
    let answers = workbook.worksheet_range("Respuestas").unwrap();
    assert_eq!(answers.height(), 1 + STUDENT_COUNT * answers_per_student);
}

#[test]
fn a_pdf_has_the_heat_map_the_hardest_items_and_the_mistakes() {
    let pdf_text = pdf_page_texts(&exported(&class_with_awkward_names(), ReportFormat::Pdf)).join(" ");
    for row in [
        "=1+1 70% → 80% 70% → 80%",
        "Media 55% → 75%",
        "pregunta 0 del tema 0? uno 27 30 10% tres 18",
        "9 olvidan sumar lo que llevan 36",
    ] {
        assert!(pdf_text.contains(row), "{row} in {pdf_text}");
    }
}
