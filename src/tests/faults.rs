//! What goes wrong around the app, and inside it. Each gives a message and loses nothing.

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use egui::{Key, Modifiers};
use tempfile::tempdir;

use super::driver::{Driver, POISON};
use super::fixtures::{query_texts, quiz_pack, write_file};
use crate::pack::open;
use crate::report::ResultFile;

/// Tells a test that is run as a child process which folder to work in.
pub const FOLDER: &str = "LUDOTECA_TEST_FOLDER";

fn write_quiz(folder: &Path, title: &str) -> PathBuf {
    write_file(
        folder,
        &format!("{title}.json"),
        quiz_pack(title, 1, r#""tiempoLimite": 0"#, &["¿Uno?", "¿Dos?"]).replace("paquete", title),
    )
}

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries
        .flat_map(|path| if path.is_dir() { contents(&path) } else { [(path.clone(), fs::read(path).unwrap())].into() })
        .collect()
}

/// Runs [`with_a_disk_that_takes_nothing`] over a folder with a student, a pack and a draft. `spoil` makes writing fail,
/// and gives the command to run it with.
fn assert_nothing_is_lost(cause: &str, spoil: impl FnOnce(&Path) -> Command) {
    let folder = tempdir().unwrap();
    let data = folder.path().join("data");
    let first = write_quiz(folder.path(), "Mar");
    write_quiz(folder.path(), "Río");
    let mut app = Driver::player(&data, &[&first]);
    app.click("Biblioteca");
    app.new_student("Estudiante 1");
    drop(app);
    // Opening the editor leaves a draft, and also writes the index of the library.
    Driver::editor(&data, Some(&first)).draft();
    let before = contents(folder.path());
    let mut command = spoil(folder.path());
    let child = command.args(["--ignored", "--exact", "tests::faults::with_a_disk_that_takes_nothing"]);
    let output = child.env(FOLDER, folder.path()).env("CAUSE", cause).current_dir(&folder).output().unwrap();
    let said = String::from_utf8_lossy(&output.stdout);
    assert!(said.contains("1 passed"), "{said}");
    assert!(Command::new("chmod").args(["-R", "u+w"]).arg(folder.path()).status().unwrap().success());
    assert_eq!(contents(folder.path()), before);
}

#[test]
#[ignore = "the two tests below run it, in a process that cannot write"]
fn with_a_disk_that_takes_nothing() {
    let folder = PathBuf::from(std::env::var(FOLDER).unwrap());
    let cause = std::env::var("CAUSE").unwrap() + "*";
    let mut app = Driver::player(&folder.join("data"), &[&folder.join("Río.json")]);
    app.wait(&cause);
    assert!(app.names(&cause)[0].ends_with(folder.join("data").to_str().unwrap()));
    app.click_each(&["Entendido", "Estudiante 1", "Mar: *", "Repaso", "bien"]);
    app.wait("No se pudo guardar el progreso*");
    app.click("Entendido");
    app.wait("¿Dos?");
    drop(app);
    let mut app = Driver::editor(&folder.join("data"), Some(&folder.join("Mar.json")));
    app.fill("Pregunta", "nueva");
    app.wait("No se puede guardar el borrador*");
    app.chord(Modifiers::COMMAND, Key::S);
    app.wait(&cause);
}

#[test]
fn a_full_disk() {
    assert_nothing_is_lost("El disco está lleno", |_| {
        // No file may grow, which needs no privileges to set up.
        let mut shell = Command::new("sh");
        shell.args(["-c", r#"trap "" XFSZ; ulimit -f 0; exec "$0" "$@""#]).arg(std::env::current_exe().unwrap());
        shell
    });
}

#[test]
fn a_read_only_data_folder() {
    assert_nothing_is_lost("No hay permiso", |folder| {
        assert!(Command::new("chmod").args(["-R", "a+rX,a-w"]).arg(folder).status().unwrap().success());
        // Root can write anywhere, so the child runs as the user "nobody". That user may be unable to reach the checkout,
        // so the program is named through /proc.
        let mut command = Command::new("/proc/self/exe");
        if folder.metadata().unwrap().uid() == 0 {
            command.uid(65534).gid(65534);
        }
        command
    });
}

#[test]
fn a_pack_file_that_vanishes_is_played_to_the_end_named_and_can_be_added_again() {
    let folder = tempdir().unwrap();
    let data = folder.path().join("data");
    let path = write_quiz(folder.path(), "Mar");
    let mut app = Driver::player(&data, &[&path]);
    app.click("Repaso");
    app.new_student("Estudiante 1");
    app.wait("¿Uno?");
    fs::remove_dir_all(data.join("packs")).unwrap();
    app.click_each(&["mal", "Siguiente", "bien", "Listo", "Biblioteca", "Mar: *"]);
    app.wait("No se encuentra el archivo*");
    app.click("Entendido");
    app.drop_files(&[&path]);
    app.wait("Repaso, 1 estrella");
}

#[test]
fn two_windows_record_into_one_database() {
    let folder = tempdir().unwrap();
    let data = folder.path().join("data");
    let path = write_quiz(folder.path(), "Mar");
    let mut apps = ["Estudiante 1", "Estudiante 2"].map(|name| {
        let mut app = Driver::player(&data, &[&path]);
        app.click("Repaso");
        app.new_student(name);
        app
    });
    for name in ["mal", "Siguiente", "bien", "Listo"] {
        for app in &mut apps {
            app.click(name);
        }
    }
    drop(apps);
    let query = "SELECT name || given FROM profiles JOIN rounds ON profile = profiles.id JOIN answers ON round = rounds.id ORDER BY 1";
    assert_eq!(
        query_texts(&data, query),
        ["Estudiante 1bien", "Estudiante 1mal", "Estudiante 2bien", "Estudiante 2mal"]
    );
}

/// Plays one round, takes the data folder away as if it were on a stick, and plays another. Returns where it is now.
fn play_while_unplugged(folder: &Path) -> (Driver, PathBuf) {
    let data = folder.join("data");
    let away = folder.join("away");
    let mut app = Driver::player(&data, &[&write_quiz(folder, "Mar")]);
    app.click("Repaso");
    app.new_student("Estudiante 1");
    app.click_each(&["mal", "Siguiente", "bien", "Listo", "Repaso*"]);
    app.wait("¿Uno?");
    // A drive that is plugged in again has the same bytes in files that the system takes for new ones.
    assert!(Command::new("cp").arg("-r").arg(&data).arg(&away).status().unwrap().success());
    fs::remove_dir_all(&data).unwrap();
    app.click("bien");
    app.wait("No se pudo guardar el progreso*");
    app.click("Entendido");
    app.wait("¿Dos?");
    app.click_each(&["bien", "Listo"]);
    (app, away)
}

fn percents_in(result_file: &Path) -> Vec<f32> {
    let rounds = ResultFile::read(result_file).unwrap().rounds;
    rounds.iter().filter_map(|round| round.percent()).map(|percent| percent as f32).collect()
}

#[test]
fn a_hand_in_has_every_round_while_the_data_folder_is_away_and_the_database_catches_up() {
    let folder = tempdir().unwrap();
    let (mut app, away) = play_while_unplugged(folder.path());
    app.click("Entregar");
    app.pick(&folder.path().join("entrega"));
    app.wait("Se guardó «entrega.ludores».");
    assert_eq!(percents_in(&folder.path().join("entrega.ludores")), [50.0, 100.0]);

    app.ask_to_close_and_be_refused();
    app.wait("Hay resultados sin guardar");
    fs::rename(away, folder.path().join("data")).unwrap();
    app.wait_for_window_to_close();
    let answers = query_texts(&folder.path().join("data"), "SELECT given FROM answers ORDER BY answered_at");
    assert_eq!(answers, ["mal", "bien", "bien", "bien"]);
}

#[test]
fn closing_with_unsaved_rounds_offers_to_save_them_elsewhere() {
    let folder = tempdir().unwrap();
    let rescue = tempdir().unwrap();
    let (mut app, _away) = play_while_unplugged(folder.path());
    app.ask_to_close_and_be_refused();
    app.click("Guardar en otro lugar");
    app.pick(rescue.path());
    app.wait("Las entregas están a salvo");
    let rescued = fs::read_dir(&rescue).unwrap().next().unwrap().unwrap().path();
    assert_eq!(percents_in(&rescued), [50.0, 100.0]);
}

#[test]
fn a_window_shows_the_profiles_and_packs_that_another_has_added() {
    let folder = tempdir().unwrap();
    let data = folder.path().join("data");
    let mut first = Driver::player(&data, &[]);
    first.wait("Nuevo perfil");
    let mut second = Driver::player(&data, &[&write_quiz(folder.path(), "Mar")]);
    second.click("Biblioteca");
    second.new_student("Estudiante 2");
    second.wait("Mar: *");
    drop(second);

    first.pass(2.0);
    first.key(Key::ShiftLeft);
    first.click("Estudiante 2");
    first.wait("Mar: *");
}

#[test]
fn a_pack_with_pictures_is_exported_after_the_data_folder_vanishes() {
    let folder = tempdir().unwrap();
    let data = folder.path().join("data");
    let mut app = Driver::editor(&data, None);
    app.click("Partir de «Los animales»");
    app.draft();
    fs::remove_dir_all(&data).unwrap();
    app.click_each(&["Exportar", "Archivo .ludo"]);
    app.pick(&folder.path().join("copia"));
    app.wait("Se guardó «copia.ludo».");
    let exported = open::open(&folder.path().join("copia.ludo")).unwrap();
    assert!(exported.cover().unwrap().bytes().is_ok());
    exported.probe_media(&Default::default()).unwrap();
}

#[test]
fn a_panic_saves_the_draft_and_says_where_its_log_is() {
    let folder = tempdir().unwrap();
    let data = folder.path().join("data");
    let mut app = Driver::editor(&data, Some(&write_quiz(folder.path(), "Mar")));
    app.fill("Pregunta", "lo último");
    app.drop_files(&[Path::new(POISON)]);
    app.wait("Ludoteca tuvo un fallo*");
    let log = data.join("crash.log");
    assert!(app.names("Tu borrador*")[0].ends_with(log.to_str().unwrap()));
    assert!(fs::read_to_string(&log).unwrap().contains("poison was dropped"));
    fs::remove_file(log).unwrap();
    app.click_each(&["Entendido", "Crear", "Abrir «Mar»"]);
    app.until("the draft", |app| app.value("Pregunta") == "lo último");
}
