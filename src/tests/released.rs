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
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/1").join(name)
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

#[test]
fn a_pack_with_every_kind_and_a_result_file_open_whole() {
    let path = released("data/packs/pack.ludo");
    let bundle = open::open(&path).unwrap();
    bundle.probe_media(&Default::default()).unwrap();
    assert!(!bundle.check(BlankItems::Report).iter().any(|problem| problem.is_error()));
    assert_eq!(bundle.pack.activities.iter().filter(|activity| activity.content.is_known()).count(), 13);
    assert_holds(
        &write::to_json(&bundle.pack),
        &Archive::open(fs::File::open(path).unwrap()).unwrap().read_text_file(MANIFEST).unwrap(),
    );
    let path = released("results.ludores");
    assert_holds(&ResultFile::read(&path).unwrap().to_bytes().unwrap(), &fs::read(path).unwrap());
}

#[test]
fn a_data_folder_keeps_its_progress_games_class_and_draft() {
    let data = tempdir().unwrap();
    copy_folder(&released("data"), data.path());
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
