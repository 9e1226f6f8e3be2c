//! Saving from the editor, and the ways in which it must not lose work.

use std::fs;
use std::path::Path;

use egui::{Key, Modifiers};
use tempfile::tempdir;

use super::driver::{Driver, FirstScreen, LAPTOP};
use super::fixtures::{pack_json, quiz_pack, write_file};
use crate::pack::open;

fn save(app: &mut Driver) {
    app.chord(Modifiers::COMMAND, Key::S);
}

fn holds(path: &Path, text: &str) -> bool {
    fs::read_to_string(path).is_ok_and(|content| content.contains(text))
}

#[test]
fn an_error_blocks_the_export_and_leads_to_its_field() {
    let folder = tempdir().unwrap();
    let path = write_file(folder.path(), "pack.json", quiz_pack("T", 1, "", &["a", "", "c"]));
    let mut app = Driver::editor(&folder.path().join("data"), Some(&path));
    app.click("Exportar");
    app.click("Actividad 1 «Repaso» › Pregunta 2 › Pregunta");
    app.write("corregida");
    save(&mut app);
    app.until("the file", |_| holds(&path, "corregida"));
}

#[test]
fn the_revision_rises_only_with_changes_and_undo_does_not_lower_it() {
    let folder = tempdir().unwrap();
    let path = write_file(folder.path(), "pack.json", quiz_pack("T", 4, "", &["a"]));
    let mut app = Driver::editor(&folder.path().join("data"), Some(&path));
    let saved_revision = |app: &mut Driver| {
        fs::remove_file(&path).unwrap();
        save(app);
        app.until("the file", |app| path.exists() && app.sees("Se guardó*") && !app.sees("Exportando"));
        app.pass(4.5);
        open::open(&path).unwrap().pack.revision
    };
    assert_eq!(saved_revision(&mut app), 4);
    app.fill("Pregunta", "b");
    assert_eq!([saved_revision(&mut app), saved_revision(&mut app)], [5, 5]);
    app.chord(Modifiers::COMMAND, Key::Z);
    assert_eq!(saved_revision(&mut app), 6);
}

#[test]
fn two_windows_on_one_file_do_not_overwrite_each_other_silently() {
    let folder = tempdir().unwrap();
    let data = folder.path().join("data");
    let path = write_file(folder.path(), "pack.json", quiz_pack("T", 1, "", &["a"]));
    let [mut first, mut second] = [(); 2].map(|()| Driver::editor(&data, Some(&path)));
    first.fill("Pregunta", "de la primera");
    second.fill("Pregunta", "de la segunda");
    save(&mut first);
    first.wait("Se guardó*");
    save(&mut second);
    second.click("Usar otro nombre");
    second.pick(&folder.path().join("otro"));
    second.wait("Se guardó «otro.json».");
    assert!(holds(&path, "de la primera"));
    assert!(holds(&folder.path().join("otro.json"), "de la segunda"));
}

#[test]
fn a_second_pack_is_never_saved_over_the_first() {
    let folder = tempdir().unwrap();
    let [first, second] =
        ["uno", "dos"].map(|name| write_file(folder.path(), &format!("{name}.json"), quiz_pack(name, 1, "", &[name])));
    let mut app = Driver::editor(&folder.path().join("data"), Some(&first));
    app.fill("Pregunta", "sin exportar");
    app.drop_files(&[&second]);
    app.until("the second pack", |app| app.value("Pregunta") == "dos");
    save(&mut app);
    app.wait("Se guardó «dos.json».");
    assert_eq!(fs::read_to_string(&first).unwrap(), quiz_pack("uno", 1, "", &["uno"]));
    app.click("Mis paquetes");
    app.click("Abrir «uno»");
    app.until("the first draft", |app| app.value("Pregunta") == "sin exportar");
}

#[test]
fn a_removed_usb_stick_gives_a_message_and_the_draft_stays() {
    let data = tempdir().unwrap();
    let stick = tempdir().unwrap();
    let mut app =
        Driver::editor(data.path(), Some(&write_file(stick.path(), "pack.json", quiz_pack("T", 1, "", &["a"]))));
    app.fill("Pregunta", "nueva");
    drop(stick);
    save(&mut app);
    app.wait("No se encuentra el archivo o su carpeta*");
    app.click("Entendido");
    assert!(pack_json(&app.draft()).to_string().contains("nueva"));
}

#[test]
fn a_draft_that_cannot_be_written_says_so_asks_before_leaving_and_recovers() {
    let folder = tempdir().unwrap();
    let data = folder.path().join("data");
    let away = folder.path().join("away");
    let mut app = Driver::editor(&data, Some(&write_file(folder.path(), "pack.json", quiz_pack("T", 1, "", &["a"]))));
    app.draft();
    fs::rename(data.join("drafts"), &away).unwrap();
    app.fill("Pregunta", "nueva");
    app.wait("No se puede guardar el borrador*");
    app.click("Mis paquetes");
    app.click("Cancelar");
    fs::rename(&away, data.join("drafts")).unwrap();
    assert!(pack_json(&app.draft()).to_string().contains("nueva"));
}

#[test]
fn a_pack_goes_to_the_library_and_one_set_apart_joins_it() {
    let folder = tempdir().unwrap();
    let mut app = Driver::editor(
        &folder.path().join("data"),
        Some(&write_file(folder.path(), "pack.json", quiz_pack("Semana", 1, "", &["a"]))),
    );
    for sets_apart in [false, true] {
        app.click("Exportar");
        if sets_apart {
            app.click("Convertir en un paquete aparte");
        }
        app.click("Poner en la biblioteca");
        app.wait("«Semana» ya está en la biblioteca.");
    }
    app.click("Mis paquetes");
    app.click("Ir a jugar");
    app.click("Jugar sin perfil");
    assert_eq!(app.names("Semana: *").len(), 2);
}

#[test]
fn saving_a_pack_that_was_opened_from_the_library_updates_the_librarys_copy() {
    let folder = tempdir().unwrap();
    let path = write_file(folder.path(), "pack.json", quiz_pack("Semana", 1, "", &["con errata"]));
    let mut app = Driver::player(&folder.path().join("data"), &[&path]);
    app.click("Editar");
    app.fill("Pregunta", "corregida");
    save(&mut app);
    app.wait("Se actualizó «Semana»*");
    drop(app);

    let mut app = Driver::player(&folder.path().join("data"), &[]);
    app.click_each(&["Jugar sin perfil", "Semana: *", "Repaso"]);
    app.wait("corregida");
}

#[test]
fn a_folder_with_the_program_plays_the_chosen_packs_and_nothing_else() {
    let folder = tempdir().unwrap();
    let stick = tempdir().unwrap();
    let mut app = Driver::editor(
        &folder.path().join("data"),
        Some(&write_file(folder.path(), "pack.json", quiz_pack("Semana", 1, "", &["a"]))),
    );
    app.click_each(&["Exportar", "Carpeta con el programa", "Gamutonor", "Elegir dónde"]);
    app.pick(stick.path());
    app.wait("Se guardó «Ludoteca - Semana».");
    let program = stick.path().join(format!("Ludoteca - Semana/ludoteca{}", std::env::consts::EXE_SUFFIX));
    assert!(fs::read(&program).unwrap() == fs::read(std::env::current_exe().unwrap()).unwrap());

    let mut app = Driver::launch(&program.with_file_name("ludoteca-data"), FirstScreen::Editor, &[], LAPTOP);
    let is_for_teachers = |app: &Driver| {
        ["Crear", "La clase", "Añadir paquete", "Editar", "Quitar de la biblioteca"].iter().any(|name| app.sees(name))
    };
    app.wait("Esta copia de Ludoteca es solo para jugar.");
    for name in ["Jugar sin perfil", "Semana: *", "Repaso"] {
        app.wait(name);
        assert!(!is_for_teachers(&app));
        assert!(!app.sees("Los animales: *"));
        assert!(app.sees("Gamutonor: *") == app.sees("Semana: *"));
        app.click(name);
    }
    app.wait("bien");
}
