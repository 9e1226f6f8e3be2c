//! Pictures of a few screens, compared with those in `tests/snapshots/`. The other tests find a widget by its name,
//! so they would pass a card that shows nothing. `UPDATE_SNAPSHOTS=1` writes the pictures anew.

use std::path::{Path, PathBuf};

use egui_kittest::SnapshotOptions;
use tempfile::tempdir;

use super::driver::{Driver, FirstScreen, NETBOOK, PHONE};
use super::fixtures::write_file;
use crate::media::picture::openmoji;
use crate::ui::paint::texture_cache;

/// How different a pixel may be, and how many may be more so. Processors round a little differently, while a missing
/// word or picture changes hundreds of pixels.
const COLOR_TOLERANCE: f32 = 2.0;
const STRAY_PIXELS: usize = 20;

/// The built-in packs are not used, so that correcting one changes no snapshot.
const PACK: &str = r#"{"id": "muestra", "titulo": "Muestra", "actividades": [
    {"tipo": "trivia_simple", "titulo": "Pregunta", "configuracion": {"tiempoLimite": 0}, "preguntas": [
        {"pregunta": "¿Qué animal maúlla?", "imagen": "gato.svg", "ordenFijo": true, "explicacion": "El gato dice miau.",
         "opciones": ["El perro", {"texto": "El gato", "correcta": true}, "La vaca", "El ñandú"]}]},
    {"tipo": "memoria", "titulo": "Cartas", "configuracion": {"tiempoLimite": 0, "mostrarTimer": false, "tiempoVisibleCarta": 5},
     "pares": [{"carta1": "gato.svg", "carta2": "gato"}, {"carta1": "perro.svg", "carta2": "perro"}]},
    {"tipo": "drag_and_drop", "titulo": "Piezas", "configuracion": {"tiempoLimite": 0},
     "pares": [{"izquierda": "Miau", "derecha": "gato.svg"}, {"izquierda": "Guau", "derecha": "perro.svg"}]}]}"#;

fn write_pack(folder: &Path) -> PathBuf {
    write_file(folder, "gato.svg", openmoji::svg("🐱").unwrap());
    write_file(folder, "perro.svg", openmoji::svg("🐶").unwrap());
    write_file(folder, "pack.json", PACK)
}

fn play_on_a_netbook(folder: &Path, activity: &str) -> Driver {
    let mut app = Driver::launch(&folder.join("data"), FirstScreen::Player, &[&write_pack(folder)], NETBOOK);
    app.click(activity);
    app.click("Jugar sin perfil");
    app
}

fn assert_looks_like(app: &mut Driver, snapshot: &str) {
    app.harness.remove_cursor();
    app.pass(1.0);
    app.until("every picture", |app| !texture_cache::is_decoding(&app.harness.ctx));
    app.pass(0.2);
    let options = SnapshotOptions::new().threshold(COLOR_TOLERANCE).max_failed_pixels(STRAY_PIXELS);
    app.harness.snapshot_options(snapshot, &options);
}

#[test]
fn a_question_its_feedback_and_the_summary() {
    let folder = tempdir().unwrap();
    let mut app = play_on_a_netbook(folder.path(), "Pregunta");
    app.click("El perro");
    assert_looks_like(&mut app, "wrong_answer");
    app.harness.set_size(PHONE);
    app.click("Siguiente");
    app.wait("Para repasar");
    assert_looks_like(&mut app, "summary_on_a_phone");
}

#[test]
fn memory_cards_face_up_and_face_down() {
    let folder = tempdir().unwrap();
    let mut app = play_on_a_netbook(folder.path(), "Cartas");
    app.click("Carta 1");
    assert_looks_like(&mut app, "memory_card");
}

#[test]
fn pieces_and_their_places() {
    let folder = tempdir().unwrap();
    let mut app = play_on_a_netbook(folder.path(), "Piezas");
    app.click("Pieza: Miau");
    assert_looks_like(&mut app, "picked_piece");
}

#[test]
fn the_editor_with_its_preview() {
    let folder = tempdir().unwrap();
    let mut app = Driver::editor(&folder.path().join("data"), Some(&write_pack(folder.path())));
    app.wait("Borrador guardado");
    assert_looks_like(&mut app, "editor");
}
