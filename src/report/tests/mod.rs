//! Tests of reports on the class in [`simulation`], and the helpers that they share.

mod exports;
mod figures;
mod marks;
mod result_files;
mod reviews;
mod rosters;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::class::Aliases;
use super::export::{self, ReportContent, ReportFormat, ReportRequest};
use super::{Class, Figures, ResultFile, simulation};
use crate::base::{Progress, SeededRng};

const STUDENT_COUNT: usize = 30;
const ACTIVITY_COUNT: usize = 2;

/// The final result file of each student in the simulated class.
fn class_files() -> Vec<ResultFile> {
    (0..STUDENT_COUNT).map(|number| simulation::student(number, ACTIVITY_COUNT)).collect()
}

fn class_of(files: Vec<ResultFile>) -> Class {
    Class::new(files, &Aliases::new())
}

/// The figures of every pack and every student.
fn figures_of(class: &Class) -> Figures {
    Figures::new(class, None, None)
}

fn exported(class: &Class, format: ReportFormat) -> Vec<u8> {
    let (bytes, _notes) =
        export::write(class, &ReportRequest::of(ReportContent::Everything(format)), &Progress::default()).unwrap();
    bytes
}

/// The simulated class's files in a random order, mixed with repeats of them and with earlier hand-ins.
pub fn jumbled_class_files(seed: u64) -> Vec<ResultFile> {
    let mut rng = SeededRng::new(seed);
    let mut files = class_files();
    for _ in 0..40 {
        let mut copy = simulation::student(rng.random_range(0..STUDENT_COUNT), ACTIVITY_COUNT);
        if rng.random_bool(0.5) {
            turn_into_earlier_hand_in(&mut copy, &mut rng);
        }
        files.push(copy);
    }
    files.shuffle(&mut rng);
    files
}

/// Makes `file` one that was written in the middle of a round, when the student had another name.
fn turn_into_earlier_hand_in(file: &mut ResultFile, rng: &mut SeededRng) {
    let round_count = rng.random_range(1..=file.rounds.len());
    file.rounds.truncate(round_count);
    let last_round = file.rounds.last_mut().unwrap();
    let answer_count = rng.random_range(1..=last_round.answers.len());
    last_round.answers.truncate(answer_count);
    last_round.finish = None;
    file.written_at = 5;
    file.student.name = "Nombre anterior".into();
}
