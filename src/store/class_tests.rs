use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, thread};

use tempfile::tempdir;

use super::class::{self, DeletedStudents, ImportReport};
use super::client::Store;
use super::data_dir::{DataDir, paths_in};
use super::results_sync::{self, Submission};
use super::standings::Standings;
use super::writes::{DatabaseWrite, GameSave};
use crate::base::{Progress, Waker, files};
use crate::report::class::Aliases;
use crate::report::tests::jumbled_class_files;
use crate::report::{Class, ResultFile, simulation};

fn open_store(folder: &Path) -> Store {
    let data_dir = DataDir::locate(Some(folder.into()), None);
    Store::open(&data_dir, &Waker::default())
}

/// Writes each of `all_results` to a file in `folder`, and imports those files.
fn import(store: &Store, folder: &Path, all_results: &[ResultFile]) -> ImportReport {
    let mut paths = Vec::new();
    for (index, results) in all_results.iter().enumerate() {
        let path = folder.join(format!("{index}.ludores"));
        fs::write(&path, results.to_bytes().unwrap()).unwrap();
        paths.push(path);
    }
    class::import(&store.handle(), &paths, DeletedStudents::HoldBack, &Progress::default()).unwrap()
}

fn load_class(store: &Store) -> Class {
    let (class, _profiles) = class::load(&store.handle()).unwrap();
    class
}

fn load_standings(store: &Store, profile: &str) -> Standings {
    store.load_standings(&profile.into(), &Waker::default()).wait().unwrap()
}

/// Importing this gives the same as if the student had played on the store's own computer.
fn transferred_student(number: usize) -> ResultFile {
    let mut results = simulation::student(number, 1);
    results.saved_games = Some(Vec::new());
    results
}

/// A simulated student's work in the simulated pack.
fn submission_of(profile: &str) -> Submission {
    Submission { profile: profile.into(), pack: "paquete".into() }
}

fn sorted_paths_in(folder: &Path) -> Vec<PathBuf> {
    let mut paths = paths_in(folder);
    paths.sort();
    paths
}

#[test]
fn the_stored_class_is_the_same_in_any_order_of_import_and_with_repeats() {
    let students = (0..30).map(|number| simulation::student(number, 2)).collect();
    let expected = Class::new(students, &Aliases::new());
    for seed in 0..3 {
        let folder = tempdir().unwrap();
        for batch in jumbled_class_files(seed).chunks(25) {
            let report = import(&open_store(folder.path()), folder.path(), batch);
            assert_eq!(report.files_read, batch.len());
        }
        assert!(load_class(&open_store(folder.path())) == expected);
    }
}

#[test]
fn a_student_moves_whole_and_their_own_hand_in_counts_once() {
    let old_folder = tempdir().unwrap();
    let old_store = open_store(old_folder.path());
    let mut original = transferred_student(7);
    original.student.untimed = true;
    import(&old_store, old_folder.path(), &[original.clone(), simulation::student(7, 1)]);
    old_store.write(DatabaseWrite::SaveGame(GameSave {
        profile: "e7".into(),
        pack: "paquete".into(),
        activity: "a9".into(),
        state: "{}".into(),
        replaces: None,
        is_replaced_unreadable: false,
    }));

    let transfer = class::results_for_transfer(&old_store.handle(), &load_class(&old_store).students[0]).unwrap();
    assert_eq!(transfer.rounds, original.rounds);
    assert_eq!(transfer.student, original.student);

    let new_folder = tempdir().unwrap();
    let new_store = open_store(new_folder.path());
    import(&new_store, new_folder.path(), &[transfer.clone(), transfer]);
    assert!(load_class(&new_store) == load_class(&old_store));
    assert_eq!(load_standings(&new_store, "e7"), load_standings(&old_store, "e7"));
    assert_eq!(load_standings(&new_store, "e7").len(), 2);
}

#[test]
fn a_deleted_student_leaves_no_trace_in_the_database_file() {
    let data_folder = tempdir().unwrap();
    let results_folder = tempdir().unwrap();
    let store = open_store(data_folder.path());
    let mut all_results = [transferred_student(1), simulation::student(2, 1), simulation::student(3, 1)];
    for results in &mut all_results[..2] {
        results.student.name = "Secreto".into();
        let answers = &mut results.rounds[0].answers;
        answers[0].given = "Secreto dicho".into();
        Arc::make_mut(&mut answers[1].wording).prompt = "Traza Secreto".into();
    }
    import(&store, results_folder.path(), &all_results);
    class::merge_students(&store.handle(), vec!["e2".into()], "e1".into()).unwrap();
    let file_has_name = || {
        let bytes = fs::read(data_folder.path().join("ludoteca.sqlite")).unwrap();
        String::from_utf8_lossy(&bytes).contains("Secreto")
    };
    assert!(file_has_name());

    class::delete_students(&store.handle(), load_class(&store).students[1].ids()).unwrap();
    assert!(!file_has_name());
    assert!(load_class(&store) == Class::new(vec![simulation::student(3, 1)], &Aliases::new()));
}

#[test]
fn thirty_computers_with_one_class_list_write_to_one_folder_without_colliding() {
    let shared = tempdir().unwrap();
    let shared_folder = shared.path();
    let computers = tempdir().unwrap();
    thread::scope(|scope| {
        for number in 0..30 {
            let data_folder = computers.path().join(number.to_string());
            scope.spawn(move || {
                let store = open_store(&data_folder);
                let mut results = transferred_student(number);
                // This is the hardest case: the same profile is in use on every computer at once.
                results.student = transferred_student(0).student;
                import(&store, &data_folder, &[results]);
                results_sync::deliver(&store.handle(), shared_folder, &submission_of("e0")).unwrap();
            });
        }
    });

    let delivered = sorted_paths_in(shared_folder);
    let all_results = delivered.iter().map(|path| ResultFile::read(path).unwrap()).collect();
    let class = Class::new(all_results, &Aliases::new());
    assert_eq!(delivered.len(), 30);
    assert_eq!(class.rounds().count(), 60);
    assert!(files::name_of(&delivered[0]).starts_with("Estudiante 0 - Repaso de otoño - "));
}

#[test]
fn results_wait_for_a_folder_that_is_away_and_join_what_a_copy_of_this_computer_left() {
    let folder = tempdir().unwrap();
    let data_folder = folder.path().join("data");
    let usb_drive = folder.path().join("usb");
    let mut store = open_store(&data_folder);
    import(&store, &data_folder, &[transferred_student(1)]);
    store.set_results_folder(Some(usb_drive.clone()));
    assert_eq!(results_sync::undelivered(&store.handle()).unwrap(), [submission_of("e1")]);
    drop(store);
    assert!(!usb_drive.exists());

    let from_other_computer = simulation::student(1, 2);
    fs::create_dir(&usb_drive).unwrap();
    let file_name = format!("{}.ludores", from_other_computer.file_stem());
    fs::write(usb_drive.join(file_name), from_other_computer.to_bytes().unwrap()).unwrap();
    let store = open_store(&data_folder);
    while !results_sync::undelivered(&store.handle()).unwrap().is_empty() {
        thread::yield_now();
    }

    let delivered = sorted_paths_in(&usb_drive);
    assert_eq!(delivered.len(), 1);
    let joined = ResultFile::read(&delivered[0]).unwrap();
    assert_eq!(joined.rounds, from_other_computer.rounds);
    assert_ne!(joined.written_at, from_other_computer.written_at);
}
