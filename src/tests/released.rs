//! What each released version stored, in `tests/released/`. Those files are never changed.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use tempfile::tempdir;

use super::driver::Driver;
use crate::model::check::BlankItems;
use crate::pack::archive::{Archive, MANIFEST};
use crate::pack::{open, write};
use crate::report::ResultFile;

fn released(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released").join(name)
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let path = entry.path();
        let target = to.join(entry.file_name());
        if path.is_dir() {
            copy_folder(&path, &target);
        } else {
            fs::copy(path, target).unwrap();
        }
    }
}

/// Whether `new` has all that `old` has. A later version may add keys, and may change nothing else.
fn holds(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| holds(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds(new, old))
        }
        _ => new == old,
    }
}

fn assert_holds(new: &[u8], old: &[u8]) {
    assert!(holds(&serde_json::from_slice(new).unwrap(), &serde_json::from_slice(old).unwrap()));
}

fn assert_pack_opens_whole(name: &str, activity_count: usize) {
    let path = released(name);
    let bundle = open::open(&path).unwrap();
    bundle.probe_media(&Default::default()).unwrap();
    assert!(!bundle.check(BlankItems::Report).iter().any(|problem| problem.is_error()));
    assert_eq!(bundle.pack.activities.iter().filter(|activity| activity.content.is_known()).count(), activity_count);
    assert_holds(
        &write::to_json(&bundle.pack),
        &Archive::open(fs::File::open(path).unwrap()).unwrap().read_text_file(MANIFEST).unwrap(),
    );
}

#[test]
fn packs_with_every_kind_and_result_files_open_whole() {
    assert_pack_opens_whole("1/data/packs/pack.ludo", 13);
    assert_pack_opens_whole("2/data/packs/2c41b73e6555.ludo", 14);
    assert_pack_opens_whole("2/data/packs/7d7761d4ff3e.ludo", 2);
    for path in ["1/results.ludores", "2/page.ludores"].map(released) {
        assert_holds(&ResultFile::read(&path).unwrap().to_bytes().unwrap(), &fs::read(path).unwrap());
    }
}

#[test]
fn a_data_folder_keeps_its_progress_games_class_and_draft() {
    let data = tempdir().unwrap();
    copy_folder(&released("1/data"), data.path());
    let mut app = Driver::player(data.path(), &[]);
    app.click("Estudiante 1");
    app.click("Todas: *");
    app.wait("trivia_simple, 1 estrella");
    for (presses, resumed) in [
        (&["academia*", "Continuar aventura"][..], "Playa de los Nombres: abierto"),
        (&["leyenda*"], "Continuar: Anterior, Split 1"),
        (&["gamutonor*", "Libre*"], "Código 0DD-3Y1"),
    ] {
        app.click_each(presses);
        app.wait(resumed);
        drop(app);
        app = Driver::player(data.path(), &[]);
        app.click("Estudiante 1");
        app.click("Todas: *");
    }
    app.click("Biblioteca");
    app.click("La clase");
    app.wait("Estudiante 1, trivia_simple: primera partida 50%, mejor 50%");
    app.wait("Estudiante 3");
    app.wait("Errores típicos (*");
    app.click_each(&["Ir a jugar", "Crear", "Abrir «Borrador»"]);
    app.until("the draft", |app| app.value("Pregunta") == "Sin exportar");
    assert!(app.draft().cover.is_some());
}

fn assert_has_the_second_release(data: &Path) {
    let enter = || {
        let mut app = Driver::player(data, &[]);
        app.click("Estudiante 1");
        app
    };
    for (presses, resumed) in [
        (&["academia*", "Continuar aventura"][..], "Reino de la Energía: abierto"),
        (&["leyenda*"], "Continuar: Estudiante 1*"),
    ] {
        let mut app = enter();
        app.open_pack("Nuevas");
        app.click_each(presses);
        app.wait(resumed);
    }
    let mut app = enter();
    app.wait("Tu tarea: Ríos*");
    app.click_each(&["La clase", "Notas"]);
    app.wait("Estudiante 1, Ríos: 5*");
}

#[test]
fn the_second_releases_data_folder_and_backup_keep_their_work_marks_and_games() {
    let data = tempdir().unwrap();
    copy_folder(&released("2/data"), data.path());
    assert_has_the_second_release(data.path());

    let other_data = tempdir().unwrap();
    let mut app = Driver::editor(other_data.path(), None);
    app.click_each(&["Copia de seguridad", "Recuperar una copia"]);
    app.pick(&released("2/backup.ludobak"));
    app.wait("Nuevos en esta computadora: *");
    drop(app);
    assert_has_the_second_release(other_data.path());
}
