//! The students of this browser, who are the same in every page that shares its storage.

use crate::base::{Id, page};
use crate::model::Profile;

const STORAGE_KEY: &str = "ludoteca/students";

/// The one who played last comes first.
pub fn load() -> Vec<Profile> {
    page::read_stored(STORAGE_KEY).and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default()
}

/// Adds or changes a student, as the one who played last.
pub fn save(student: &Profile) {
    let mut students = without(&student.id);
    students.insert(0, student.clone());
    store(&students);
}

pub fn delete(student: &Id) {
    store(&without(student));
}

fn without(student: &Id) -> Vec<Profile> {
    load().into_iter().filter(|other| other.id != *student).collect()
}

/// A refusal is noticed, and reported, when the student's journal is stored.
fn store(students: &[Profile]) {
    page::write_stored(STORAGE_KEY, &serde_json::to_string(students).expect("its keys are strings"));
}
