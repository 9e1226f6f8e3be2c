//! Every button of every main screen can be reached without a pointer.

use egui::Key;
use tempfile::tempdir;

use super::driver::{Driver, FirstScreen, NETBOOK};
use super::fixtures::{quiz_pack, write_file};
use crate::activities::KINDS;
use crate::pack::bundled;
use crate::report::simulation;

#[test]
fn tab_reaches_every_button_of_each_kind_of_activity() {
    let data = tempdir().unwrap();
    let packs = bundled::all();
    for kind in KINDS {
        let mut activities =
            packs.iter().flat_map(|bundle| bundle.pack.activities.iter().map(move |activity| (&bundle.pack, activity)));
        let (pack, activity) = activities.find(|(_, activity)| activity.kind == kind.key).unwrap();
        let mut app = Driver::player(data.path(), &[]);
        app.click("Jugar sin perfil");
        app.open_pack(&pack.title);
        app.click(&activity.title);
        app.pass(1.0);
        app.assert_tab_reaches_all(None);
        app.assert_top_bar_is_in_order();
    }
}

#[test]
fn tab_reaches_every_button_of_the_players_and_the_teachers_screens() {
    let data = tempdir().unwrap();
    let results = write_file(data.path(), "a.ludores", simulation::student(3, 1).to_bytes().unwrap());
    let mut app = Driver::player(data.path(), &[&results]);
    // What to press, and the title of the dialog or something on the screen that it leads to.
    let steps = [
        ("Estudiante 3", "Sus datos", false),
        ("La clase", "Preparar la clase", false),
        ("Exportar", "Informe de la clase", true),
        ("Ir a jugar", "Nuevo perfil", false),
        ("Ajustes", "Ajustes", true),
        ("Jugar sin perfil", "El cuerpo humano: *", false),
        ("El cuerpo humano: *", "Biblioteca", false),
        ("Por equipos", "Por equipos", true),
        ("Editar una copia", "Imprimir", false),
        ("Imprimir", "Hojas para imprimir", true),
        ("Exportar", "Exportar el paquete", true),
        ("Mis paquetes", "Paquete nuevo", false),
    ];
    for (press, leads_to, is_dialog) in steps {
        app.click(press);
        app.wait(leads_to);
        app.assert_tab_reaches_all(is_dialog.then_some(leads_to));
        if is_dialog {
            app.key(Key::Escape);
        } else if press != "Mis paquetes" {
            app.assert_top_bar_is_in_order();
        }
    }
}

#[test]
fn enter_takes_the_first_choice_that_a_menu_offers() {
    let data = tempdir().unwrap();
    let mut app = Driver::player(data.path(), &[]);
    app.click("La clase");
    app.wait("Todavía no hay resultados");
    app.click("Preparar la clase");
    app.key(Key::Enter);
    app.wait("Crear los perfiles");
}

#[test]
fn a_line_is_traced_with_the_arrows_and_space() {
    let data = tempdir().unwrap();
    let pack = write_file(
        data.path(),
        "a.json",
        r#"{"titulo": "Raya", "elementos": [{"elemento": "Recta", "trazadoGuia": "M0 0 L100 0"}]}"#,
    );
    let mut app = Driver::player(&data.path().join("data"), &[&pack]);
    app.click("Raya");
    app.click("Jugar sin perfil");
    app.wait("Hoja para trazar");
    app.tab_to("Hoja para trazar");
    // The line is 160 of the 204 units across that the sheet shows.
    let steps = (app.place("Hoja para trazar").width() * 80.0 / 204.0 / 8.0) as usize;
    for _ in 0..steps {
        app.harness.key_press(Key::ArrowLeft);
    }
    app.harness.key_down(Key::Space);
    for _ in 0..2 * steps {
        app.harness.key_press(Key::ArrowRight);
    }
    app.harness.key_up(Key::Space);
    app.pass(0.5);
    app.wait("3 estrellas");
}

#[test]
fn a_long_list_of_misses_scrolls_by_keys_and_is_at_its_top_the_next_time() {
    let data = tempdir().unwrap();
    let pack = quiz_pack("T", 1, r#""tiempoLimite": 0"#, &["¿A?", "¿B?", "¿C?", "¿D?", "¿E?", "¿F?"]);
    let pack = write_file(data.path(), "a.json", pack);
    let mut app = Driver::launch(&data.path().join("data"), FirstScreen::Player, &[&pack], NETBOOK);
    app.click("Repaso");
    app.click("Jugar sin perfil");
    for _ in 0..2 {
        for _ in 0..6 {
            app.click("mal");
            app.click("Siguiente");
        }
        app.wait("Para repasar");
        let top = app.place("Para repasar").bottom();
        let bottom = app.place("Listo").top();
        assert!(app.place("¿A?").top() >= top);
        assert!(app.place("¿F?").top() > bottom);
        app.key(Key::PageDown);
        app.key(Key::PageDown);
        app.pass(1.0);
        assert!(app.place("¿F?").bottom() < bottom);
        app.click("Otra vez");
    }
}
