use std::fs;
use std::path::{Path, PathBuf};

use tempfile::tempdir;

use super::records::Write;
use super::{DataDir, Store, class, results_sync};
use crate::base::{Id, Progress, Waker};
use crate::report::class::Aliases;
use crate::report::{Class, Results, simulation};

fn open(folder: &Path) -> Store {
    Store::open(&DataDir::locate(Some(folder.into()), None), &Waker::default())
}

fn bring(store: &Store, folder: &Path, sources: &[Results]) -> class::Imported {
    let write = |(index, source): (usize, &Results)| {
        let path = folder.join(format!("{index}.ludores"));
        fs::write(&path, source.to_bytes().unwrap()).unwrap();
        path
    };
    let paths: Vec<_> = sources.iter().enumerate().map(write).collect();
    class::import(&store.handle(), &paths, &Progress::default()).unwrap()
}

fn loaded(store: &Store) -> Class {
    class::load(&store.handle()).unwrap().0
}

/// The same as a student who has played on the store's own computer.
fn moving(number: usize) -> Results {
    let mut results = simulation::student(number, 1);
    results.games = Some(Vec::new());
    results
}

fn listing(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

#[test]
fn the_stored_class_is_the_same_in_any_order_of_import_and_with_repeats() {
    let known = Class::new((0..30).map(|number| simulation::student(number, 2)).collect(), &Aliases::new());
    for seed in 0..3 {
        let folder = tempdir().unwrap();
        for some in crate::report::tests::jumbled(seed).chunks(25) {
            assert_eq!(bring(&open(folder.path()), folder.path(), some).read, some.len());
        }
        assert!(loaded(&open(folder.path())) == known);
    }
}

#[test]
fn a_student_moves_whole_and_their_own_hand_in_counts_once() {
    let (first, second) = (tempdir().unwrap(), tempdir().unwrap());
    let (here, there, mut student) = (open(first.path()), open(second.path()), moving(7));
    student.student.untimed = true;
    bring(&here, first.path(), &[student.clone(), simulation::student(7, 1)]);
    here.write(Write::Game { profile: "e7".into(), pack: "paquete".into(), activity: "a9".into(), state: "{}".into() });
    let whole = class::whole(&here.handle(), &loaded(&here).students[0]).unwrap();
    assert_eq!((&whole.rounds, &whole.student), (&student.rounds, &student.student));
    bring(&there, second.path(), &[whole.clone(), whole]);
    let standings = |store: &Store| store.standings(&"e7".into(), &Waker::default()).wait().unwrap();
    assert!(loaded(&there) == loaded(&here) && standings(&there) == standings(&here) && standings(&there).len() == 2);
}

#[test]
fn a_deleted_student_leaves_no_trace_in_the_database_file() {
    let (data, files) = (tempdir().unwrap(), tempdir().unwrap());
    let (store, mut sources) = (open(data.path()), [moving(1), simulation::student(2, 1), simulation::student(3, 1)]);
    for source in &mut sources[..2] {
        source.student.name = "Secreto".into();
        source.rounds[0].answers[0].given = "Secreto dicho".into();
        std::sync::Arc::make_mut(&mut source.rounds[0].answers[1].wording).prompt = "Traza Secreto".into();
    }
    bring(&store, files.path(), &sources);
    class::merge(&store.handle(), vec!["e2".into()], "e1".into()).unwrap();
    let has_trace =
        || String::from_utf8_lossy(&fs::read(data.path().join("ludoteca.sqlite")).unwrap()).contains("Secreto");
    assert!(has_trace());
    class::forget(&store.handle(), loaded(&store).students[1].ids()).unwrap();
    assert!(!has_trace() && loaded(&store) == Class::new(vec![simulation::student(3, 1)], &Aliases::new()));
}

#[test]
fn thirty_computers_with_one_class_list_write_to_one_folder_without_colliding() {
    let (shared, computers) = (tempdir().unwrap(), tempdir().unwrap());
    std::thread::scope(|scope| {
        for number in 0..30 {
            let (data, shared) = (computers.path().join(number.to_string()), shared.path());
            scope.spawn(move || {
                let (store, mut student) = (open(&data), moving(number));
                // Even the same profile, in use on every computer at once.
                student.student = moving(0).student;
                bring(&store, &data, &[student]);
                results_sync::deliver(&store.handle(), shared, &"e0".into(), &"paquete".into()).unwrap();
            });
        }
    });
    let files = listing(shared.path());
    let class = Class::new(files.iter().map(|path| Results::read(path).unwrap()).collect(), &Aliases::new());
    assert_eq!((files.len(), class.rounds().count()), (30, 60));
    assert!(crate::base::files::name_of(&files[0]).starts_with("Estudiante 0 - Repaso de otoño - "));
}

#[test]
fn results_wait_for_a_folder_that_is_away_and_join_what_a_copy_of_this_computer_left() {
    let folder = tempdir().unwrap();
    let (data, stick) = (folder.path().join("data"), folder.path().join("stick"));
    let mut store = open(&data);
    bring(&store, &data, &[moving(1)]);
    store.set_results_folder(Some(stick.clone()));
    assert_eq!(results_sync::waiting(&store.handle()).unwrap(), [("e1".into(), Id::from("paquete"))]);
    drop(store);
    assert!(!stick.exists());

    let elsewhere = simulation::student(1, 2);
    fs::create_dir(&stick).unwrap();
    fs::write(stick.join(format!("{}.ludores", elsewhere.stem())), elsewhere.to_bytes().unwrap()).unwrap();
    let store = open(&data);
    while !results_sync::waiting(&store.handle()).unwrap().is_empty() {
        std::thread::yield_now();
    }
    let written = Results::read(&listing(&stick)[0]).unwrap();
    assert!(listing(&stick).len() == 1 && written.rounds == elsewhere.rounds && written.written != elsewhere.written);
}
