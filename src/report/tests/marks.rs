//! Marks, lateness, categories and the pages that go home.

use std::io::Cursor;
use std::sync::Arc;

use calamine::{Data, Reader, Xlsx};
use serde_json::json;

use super::{class_of, exported, figures_of};
use crate::base::Progress;
use crate::model::Verdict;
use crate::pack::open;
use crate::print::tests::pdf_page_texts;
use crate::report::export::{self, ReportContent, ReportFormat, ReportRequest};
use crate::report::marking::{CountedRound, MarkScale, Marking};
use crate::report::outline::PackOutline;
use crate::report::{Class, simulation};

/// Student 3 has done both quizzes, the second a day late. Student 6 has done the first, and student 1 nothing.
fn class() -> Class {
    let category = |number: usize| if number < 4 { "Ríos" } else { "Mares" };
    let questions: Vec<_> = (0..10)
        .map(|number| json!({"id": format!("p{number}"), "pregunta": "?", "categoria": category(number)}))
        .collect();
    let quiz =
        |id: &str, title: &str| json!({"id": id, "tipo": "trivia_simple", "titulo": title, "preguntas": questions});
    let reading = json!({"id": "r", "tipo": "informativo", "titulo": "Lee", "contenido": "Hola"});
    let pack = json!({"id": "paquete", "titulo": "Otoño", "fechaEntrega": "2025-11-09", "actividades": [reading, quiz("a1", "Segundo"), quiz("a0", "Primero")]});
    let file = tempfile::NamedTempFile::with_suffix(".json").unwrap();
    std::fs::write(&file, pack.to_string()).unwrap();
    let outlines = vec![PackOutline::of(&open::open(file.path()).unwrap().pack)];
    Class {
        outlines,
        ..class_of(vec![simulation::student(3, 2), simulation::student(6, 1), simulation::student(1, 0)])
    }
}

fn written(content: ReportContent, marking: Marking) -> Vec<u8> {
    export::write(&class(), &ReportRequest { marking, ..ReportRequest::of(content) }, &Progress::default()).unwrap().0
}

#[test]
fn a_percentage_lands_in_proportion_on_any_scale() {
    for (scale, percent, mark) in [
        ("0-10", 72.5, 7.3),
        ("1-10", 0.0, 1.0),
        ("1-7", 50.0, 4.0),
        ("0-20", 67.0, 13.4),
        ("0-100", 66.5, 67.0),
        ("6 – 1", 100.0, 1.0),
        ("0,5-5,5", 20.0, 1.5),
    ] {
        assert_eq!(scale.parse::<MarkScale>().unwrap().mark(percent), mark, "{scale}");
    }
    for scale in ["10", "5-5", "a-b", "0-inf", "nan-3", "-1-4", "0-1e9"] {
        assert!(scale.parse::<MarkScale>().is_err(), "{scale}");
    }
}

#[test]
fn what_is_not_done_is_no_zero_and_late_work_says_so() {
    let csv = |marking| {
        String::from_utf8(written(ReportContent::Marks(ReportFormat::Csv), marking)).unwrap().replace('"', "")
    };
    assert_eq!(
        Vec::from_iter(csv(Marking::default()).lines().skip(1)),
        ["Estudiante 1;;sin hacer", "Estudiante 3;7,0;2 de 3, con retraso", "Estudiante 6;4,0;1 de 3"]
    );
    let best = Marking { scale: "1-7".parse().unwrap(), counted_round: CountedRound::Best, uses_decimal_point: true };
    assert!(csv(best).contains("Estudiante 6;5.2;"));
}

#[test]
fn the_map_has_the_order_of_the_pack_with_what_nobody_played() {
    let figures = figures_of(&class());
    assert_eq!(Vec::from_iter(figures.columns.iter().map(|column| &column.title)), ["Lee", "Segundo", "Primero"]);
    let categories: Vec<_> = figures
        .categories
        .iter()
        .map(|category| (category.name.as_str(), category.of_class.right, category.of_class.asked))
        .collect();
    assert_eq!(categories, [("Ríos", 2, 12), ("Mares", 16, 18)]);
    assert_eq!(
        Vec::from_iter(figures.difficulties.iter().map(|weak| (weak.student, weak.listed()))),
        [(2, "Ríos (0%)".into()), (1, "Ríos (25%)".into())]
    );
}

#[test]
fn a_finished_reading_is_done_in_a_workbook_and_as_released_in_a_csv() {
    let mut reader = simulation::student(0, 1);
    reader.rounds.iter_mut().flat_map(|round| &mut round.answers).for_each(|answer| answer.verdict = Verdict::Seen);
    let class = class_of(vec![reader]);
    let mut workbook = Xlsx::new(Cursor::new(exported(&class, ReportFormat::Xlsx))).unwrap();
    assert_eq!(workbook.worksheet_range("Mapa").unwrap()[(1, 1)], Data::String("hecho".into()));
    assert_eq!(workbook.worksheet_range("Resultados").unwrap()[(1, 4)], Data::String("hecho".into()));
    assert!(String::from_utf8(exported(&class, ReportFormat::Csv)).unwrap().contains(";2;\"\";\"\";"));
}

#[test]
fn each_student_has_one_page_that_names_nobody_else() {
    let pages = pdf_page_texts(&written(ReportContent::StudentPages(None), Marking::default()));
    assert_eq!(pages.len(), 3);
    for part in
        ["Estudiante 6", "Nota: 4,0", "Segundo sin hacer", "mejoró del 40% al 70%", "Ríos 0 de 4 conviene repasar"]
    {
        assert!(pages[2].contains(part), "{part} in {}", pages[2]);
    }
    assert!(!pages[2].contains("Estudiante 3"));
}

#[test]
fn a_quiz_has_typical_mistakes_when_they_come_up_twice() {
    let mut student = simulation::student(9, 1);
    student.rounds.truncate(1);
    for (answer, (given, expected)) in student.rounds[0].answers.iter_mut().zip([
        ("rio", "río"),
        ("lima", "Lima"),
        ("", "a"),
        ("", "b"),
        ("Quito", "Lima"),
        ("Quito", "Lima"),
        ("3", "4"),
        ("3", "4"),
        ("Falso", "Verdadero"),
    ]) {
        answer.given = given.into();
        answer.mistake = None;
        Arc::make_mut(&mut answer.wording).expected = expected.into();
    }
    let descriptions: Vec<_> =
        figures_of(&class_of(vec![student])).mistakes.iter().map(|mistake| mistake.description()).collect();
    assert_eq!(
        descriptions,
        [
            "falla solo en las tildes o las mayúsculas",
            "deja preguntas sin responder",
            "responde «Quito» en vez de «Lima»"
        ]
    );
}
