//! How result files become a class and its figures.

use std::sync::Arc;

use super::{ACTIVITY_COUNT, class_files, class_of, figures_of, jumbled_class_files};
use crate::model::Verdict;
use crate::report::class::Aliases;
use crate::report::results::AnswerRecord;
use crate::report::{Class, Figures, ResultFile, simulation};

#[test]
fn a_class_of_thirty_has_the_results_worked_out_by_hand() {
    let class = class_of(class_files());
    let figures = figures_of(&class);
    let titles: Vec<_> = figures.columns.iter().map(|column| &column.title).collect();
    assert_eq!(titles, ["Tema 0", "Tema 1"]);

    let first_results = [100, 90, 80, 70, 60, 50, 40, 30, 20, 10];
    let best_results = [100, 90, 90, 80, 80, 70, 70, 60, 60, 50];
    for (number, student) in class.students.iter().enumerate() {
        assert_eq!(student.label, format!("Estudiante {number}"));
        for column in 0..ACTIVITY_COUNT {
            let cell = figures.cells[number][&column];
            assert_eq!(cell.finished_rounds, 2);
            assert_eq!(cell.first_and_best, Some([first_results[number % 10], best_results[number % 10]]));
        }
    }
    assert_eq!(figures.means, [Some([55, 75]); ACTIVITY_COUNT]);
}

#[test]
fn a_class_of_thirty_has_the_missed_items_worked_out_by_hand() {
    let class = class_of(class_files());
    let figures = figures_of(&class);
    let first_activity_items: Vec<_> = figures.missed_items.iter().filter(|item| item.column == 0).collect();
    let missed_counts: Vec<_> = first_activity_items.iter().map(|item| item.missed_by.len()).collect();
    assert_eq!(missed_counts, [27, 24, 21, 18, 15, 12, 9, 6, 3]);
    assert!(first_activity_items.iter().all(|item| item.students_asked == 30));

    let hardest = &figures.missed_items[0];
    assert_eq!(hardest.wording.prompt, "¿Cuál es la respuesta de la pregunta 0 del tema 0?");
    assert_eq!(hardest.wrong_answers, [("tres".to_owned(), 18), ("dos".to_owned(), 9)]);

    let figures_of_one_student = Figures::new(&class, None, Some(3));
    assert_eq!(figures_of_one_student.missed_items.len(), 6);
}

#[test]
fn a_class_of_thirty_has_the_mistake_worked_out_by_hand() {
    let figures = figures_of(&class_of(class_files()));
    let counts: Vec<_> = figures.mistakes.iter().map(|mistake| mistake.students.len()).collect();
    assert_eq!(counts, [18, 9, 8]);
    assert_eq!(figures.mistakes[0].description(), "responden «tres» en vez de «uno»");
    let mistake = &figures.mistakes[1];
    assert_eq!(mistake.students, [3, 6, 9, 12, 15, 18, 21, 24, 27]);
    assert_eq!(mistake.times, 36);
    assert_eq!(mistake.description(), "olvidan sumar lo que llevan");
}

#[test]
fn order_repeats_and_earlier_hand_ins_change_nothing() {
    let expected = class_of(class_files());
    let write_and_read = |file: ResultFile| ResultFile::parse(&file.to_bytes().unwrap()).unwrap();
    for seed in 0..20 {
        let class = class_of(jumbled_class_files(seed).into_iter().map(write_and_read).collect());
        // `assert_eq!` would print thousands of answers.
        assert!(class == expected, "seed {seed}");
        assert!(figures_of(&class) == figures_of(&expected), "seed {seed}");
    }
}

#[test]
fn namesakes_stay_apart_until_they_are_merged() {
    let mut earlier = simulation::student(9, 1);
    earlier.student.name = "Igual".into();
    let mut later = simulation::student(0, 1);
    later.student.name = "igual".into();
    for round in &mut later.rounds {
        round.started += 1;
    }
    let files = vec![earlier, later];

    let labels: Vec<_> = class_of(files.clone()).students.into_iter().map(|student| student.label).collect();
    assert_eq!(labels, ["igual (1)", "Igual (2)"]);

    let merged = Class::new(files, &Aliases::from([("e0".into(), "e9".into())]));
    assert_eq!(merged.students.len(), 1);
    assert_eq!(merged.students[0].label, "Igual");
    let figures = figures_of(&merged);
    assert_eq!(figures.cells[0][&0].first_and_best, Some([10, 100]));
    assert_eq!(figures.missed_items[0].students_asked, 1);
}

#[test]
fn practice_left_rounds_and_second_attempts_give_no_result() {
    let mut file = simulation::student(4, 2);
    file.rounds[1].practice = true;
    file.rounds[2].finish = None;
    file.rounds[3].finish = None;
    let second_attempt = AnswerRecord { attempt: 2, verdict: Verdict::Right, ..file.rounds[0].answers[0].clone() };
    file.rounds[0].answers.push(second_attempt);

    let figures = figures_of(&class_of(vec![file]));
    let practised = figures.cells[0][&0];
    assert_eq!(practised.finished_rounds, 1);
    assert_eq!(practised.first_and_best, Some([60, 60]));
    let left_twice = figures.cells[0][&1];
    assert_eq!(left_twice.finished_rounds, 0);
    assert_eq!(left_twice.first_and_best, None);
}

#[test]
fn an_edited_question_is_counted_under_the_wording_that_each_student_saw() {
    let before_edit = simulation::student(1, 1);
    let mut after_edit = simulation::student(11, 1);
    for round in &mut after_edit.rounds {
        round.revision = 2;
        Arc::make_mut(&mut round.answers[0].wording).prompt = "Corregida".into();
    }

    let figures = figures_of(&class_of(vec![before_edit, after_edit]));
    let [edited, original] = &figures.missed_items[..] else { panic!("{:?}", figures.missed_items) };
    assert_eq!(edited.wording.prompt, "Corregida");
    assert_eq!(edited.students_asked, 1);
    assert!(!edited.is_outdated);
    assert!(original.wording.prompt.starts_with("¿Cuál"));
    assert_eq!(original.students_asked, 1);
    assert!(original.is_outdated);
}
