//! Profiles, the library, settings and the PIN.

use std::fs;
use std::path::{Path, PathBuf};

use egui::Key;
use tempfile::tempdir;

use super::driver::{Driver, FirstScreen};
use super::fixtures::{quiz_pack, write_file};
use crate::media::sound::speaker::SpeakerCommand;
use crate::model::Profile;
use crate::store::{DataDir, Store};

#[test]
fn a_correction_replaces_and_keeps_progress_while_older_and_retitled_packs_ask() {
    let folder = tempdir().unwrap();
    let version =
        |name, title, revision, text| write_file(folder.path(), name, quiz_pack(title, revision, "", &[text]));
    let mut app = Driver::player(&folder.path().join("data"), &[&version("2.json", "Ríos", 2, "con errata")]);
    app.click("Repaso");
    app.new_student("Estudiante 1");
    app.click("bien");
    app.click("Listo");
    app.drop_files(&[&version("3.json", "Ríos", 3, "corregida")]);
    app.wait("Se actualizó «Ríos»*");
    app.wait("Repaso, 3 estrellas");
    app.drop_files(&[&version("1.json", "Ríos", 1, "vieja")]);
    app.wait("Este archivo de «Ríos» es más antiguo*");
    app.click("Cancelar");
    app.drop_files(&[&version("4.json", "Montes", 4, "otra")]);
    app.click("Conservar los dos");
    app.wait("«Montes» ya está en la biblioteca.");
    app.click("Biblioteca");
    app.wait("Montes: 0 de 1*");
    app.click("Ríos: 1 de 1*");
    app.click("Repaso*");
    app.wait("corregida");
    let stored = fs::read_dir(folder.path().join("data/packs")).unwrap().flatten();
    assert_eq!(stored.filter(|entry| entry.file_name() != "index.cache").count(), 2);
}

#[test]
fn broken_and_unknown_activities_say_why_and_the_rest_play() {
    let folder = tempdir().unwrap();
    let pack = r#"{"titulo": "Mixto", "actividades": [
        {"tipo": "holograma", "titulo": "Futura"},
        {"tipo": "slider", "titulo": "Rota", "slides": [{"imagen": "falta.png"}]},
        {"tipo": "slider", "titulo": "Buena", "slides": [{"titulo": "Hola"}]}]}"#;
    let mut app = Driver::player(&folder.path().join("data"), &[&write_file(folder.path(), "mixto.json", pack)]);
    app.click("Entendido");
    for (card, cause) in [
        ("Futura", "Esta actividad necesita una versión más nueva*"),
        ("Rota", "Actividad 2 «Rota» › Diapositiva 1 › Imagen: «falta.png»*"),
    ] {
        app.click(card);
        app.wait(cause);
        app.key(Key::Escape);
    }
    app.click("Buena");
    app.click("Jugar sin perfil");
    app.wait("Hola");
}

#[test]
fn a_file_that_is_no_pack_is_refused_with_its_place() {
    let folder = tempdir().unwrap();
    let mut app =
        Driver::player(&folder.path().join("data"), &[&write_file(folder.path(), "mal.json", "{\n\"titulo\" 3}")]);
    app.wait("No se pudo añadir «mal.json»");
    assert!(app.sees("línea 2, columna 10: Faltan los dos puntos*"));
}

#[test]
fn the_library_is_searched_without_accents_and_filtered_by_level() {
    let data = tempdir().unwrap();
    let mut app = Driver::player(data.path(), &[]);
    app.click("Jugar sin perfil");
    app.wait("Los animales: *");
    let shown = |app: &Driver| {
        ["Los animales: *", "Números y colores: *", "Un viaje por América: *"].map(|card| app.sees(card))
    };
    app.click("Maternal");
    assert_eq!(shown(&app), [false, true, false]);
    app.fill("Buscar un paquete", "AMERICA");
    app.click("Ver todos");
    app.fill("Buscar un paquete", "AMERICA");
    assert_eq!(shown(&app), [false, false, true]);
}

#[test]
fn forty_students_fit_on_one_screen_and_one_is_found_by_name() {
    let data = tempdir().unwrap();
    let mut store = Store::open(&DataDir::locate(Some(data.path().into()), None), &Default::default());
    for n in 1..=40 {
        let name = format!("Estudiante {n}");
        store.save_profile(Profile { id: name.as_str().into(), name, avatar: "🦊".into(), untimed: false });
    }
    drop(store);
    let mut app = Driver::player(data.path(), &[]);
    let window = app.harness.ctx.content_rect();
    assert_eq!(
        app.buttons()
            .iter()
            .filter(|(name, rect)| name.starts_with("Estudiante") && window.contains_rect(*rect))
            .count(),
        40
    );
    app.fill("Buscar mi nombre", "37");
    assert_eq!(app.names("Estudiante *"), ["Estudiante 37"]);
}

#[test]
fn mute_and_language_outlive_a_restart() {
    let folder = tempdir().unwrap();
    let data = folder.path().join("data");
    let mut app = Driver::player(&data, &[]);
    app.click("Silenciar");
    app.click("Ajustes");
    app.click("English");
    drop(app);
    let mut app = Driver::player(&data, &[&write_file(folder.path(), "pack.json", quiz_pack("T", 1, "", &["a"]))]);
    app.click("Repaso");
    app.click("Play as a guest");
    app.click("bien");
    app.wait("Excellent!");
    assert!(app.cues.try_iter().all(|cue| matches!(cue, SpeakerCommand::Stop)));
}

#[test]
fn the_pin_guards_every_change_until_its_file_is_deleted() {
    let folder = tempdir().unwrap();
    let data = folder.path().join("data");
    let pack = write_file(folder.path(), "pack.json", quiz_pack("T", 1, "", &["a"]));
    let mut app = Driver::player(&data, &[&pack]);
    app.click("Biblioteca");
    app.new_student("Estudiante 1");
    app.click("Ajustes");
    app.click("Poner un PIN de docente");
    app.write("2468\n2468\n");
    for button in [
        "Editar este perfil",
        "Cambiar o quitar el PIN",
        "Cerrar",
        "Crear",
        "Añadir paquete",
        "T: *",
        "Editar",
        "Quitar de la biblioteca",
    ] {
        app.click(button);
        if !["Cerrar", "T: *"].contains(&button) {
            app.write("1111\n");
            app.wait("Ese no es el PIN*");
            app.key(Key::Escape);
        }
    }
    app.click("Quitar de la biblioteca");
    app.write("2468\n");
    app.click("Quitar");
    app.until("the library without the pack", |app| app.sees("Los animales: *") && !app.sees("T: *"));
    drop(app);
    let mut app = Driver::launch(&data, FirstScreen::Editor, &[&pack], egui::vec2(800.0, 600.0));
    app.wait("PIN de docente");
    fs::remove_file(data.join("pin.txt")).unwrap();
    assert!(Driver::editor(&data, None).sees("Paquete nuevo"));
}

#[test]
fn a_deleted_profile_is_gone_after_a_restart() {
    let data = tempdir().unwrap();
    let mut app = Driver::player(data.path(), &[]);
    app.new_student("Estudiante 1");
    app.click_each(&["Ajustes", "Editar este perfil", "Eliminar el perfil", "Eliminar"]);
    app.wait("¿Quién juega?");
    drop(app);
    assert!(!Driver::player(data.path(), &[]).sees("Estudiante 1"));
}

#[test]
fn a_damaged_database_is_reported_and_kept() {
    let data = tempdir().unwrap();
    write_file(data.path(), "ludoteca.sqlite", [7; 4096]);
    let mut app = Driver::player(data.path(), &[]);
    app.wait("El archivo del progreso estaba dañado. Quedó guardado como «ludoteca.damaged-1.sqlite»*");
    assert_eq!(fs::read(data.path().join("ludoteca.damaged-1.sqlite")).unwrap(), [7; 4096]);
}

/// A pack that is large enough to be played before its copy is done.
fn large_pack(folder: &Path, name: &str, title: &str, question: &str) -> PathBuf {
    write_file(folder, name, quiz_pack(title, 1, "", &[question]) + &" ".repeat(5 << 20))
}

/// Opens a large pack in a running app, and stops at the first frame that shows its page.
fn open_while_copying(data: &Path, pack: &Path) -> Driver {
    let mut app = Driver::player(data, &[]);
    app.sign_in("Estudiante 1");
    app.wait("Los animales: *");
    app.drop_without_waiting(&[pack]);
    app.wait_for_first_frame("Guardando una copia…");
    app
}

#[test]
fn a_large_pack_is_played_before_its_copy_is_announced_and_keeps_that_progress() {
    let folder = tempdir().unwrap();
    let data = folder.path().join("data");
    let pack = large_pack(folder.path(), "a.json", "Ríos", "¿Uno?");
    for (card, news) in [("Repaso", "«Ríos» ya está en la biblioteca."), ("Repaso, 3 estrellas", "«Ríos» ya estaba*")]
    {
        let mut app = open_while_copying(&data, &pack);
        assert!(!app.sees("Editar*"));
        assert!(!app.sees("Quitar de la biblioteca"));
        app.activate(card);
        app.click("bien");
        app.wait("Listo");
        assert!(!app.sees(news));
        app.click("Listo");
        app.wait(news);
        app.wait("Quitar de la biblioteca");
        assert!(app.sees("Repaso, 3 estrellas"));
    }
    let mut app = Driver::player(&data, &[&large_pack(folder.path(), "b.json", "Montes", "¿Dos?")]);
    app.wait("Conservar los dos");
    assert!(!app.sees("Repaso*"));
}

#[test]
fn the_window_closes_only_once_a_pack_played_while_it_copies_is_in_the_library() {
    let folder = tempdir().unwrap();
    let data = folder.path().join("data");
    let mut app = open_while_copying(&data, &large_pack(folder.path(), "a.json", "Ríos", "¿Uno?"));
    app.activate("Repaso");
    app.wait("¿Uno?");
    app.close_window();
    let mut app = Driver::player(&data, &[]);
    app.click("Estudiante 1");
    app.wait("Ríos: *");
}
