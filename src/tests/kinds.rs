//! What must hold for every kind of activity, and for every built-in pack.

use std::sync::Arc;

use tempfile::tempdir;

use super::driver::{Driver, FirstScreen, NETBOOK, PHONE};
use super::fixtures::{EMPTY_PACK, pack_json, write_file};
use crate::activities::{Activity, KINDS};
use crate::base::{Progress, t};
use crate::model::check::BlankItems;
use crate::model::{FieldGroup, ValueRef};
use crate::pack::{Bundle, Pack, bundled, open, write};

#[test]
fn each_starter_has_no_clock_or_penalty_and_survives_a_save() {
    for kind in KINDS {
        let pack = Pack { title: "T".into(), activities: vec![Arc::new(Activity::starter(kind))], ..Pack::default() }
            .into_copy();
        let json = pack_json(&pack);
        for key in ["tiempoLimite", "tiempoLimitePorPregunta", "puntosIncorrecta", "penalizacionError"] {
            assert_eq!(json["actividades"][0]["configuracion"][key].as_i64().unwrap_or(0), 0, "{} {key}", kind.key);
        }
        let folder = tempdir().unwrap();
        assert_eq!(open::open(&write_file(folder.path(), "pack.json", write::to_json(&pack))).unwrap().pack, pack);
    }
}

#[test]
fn each_kind_is_typed_in_shows_all_its_settings_and_is_ready_to_export_unless_it_needs_a_file() {
    for kind in KINDS {
        let folder = tempdir().unwrap();
        let path = write_file(folder.path(), "pack.json", EMPTY_PACK);
        let mut app = Driver::editor(&folder.path().join("data"), Some(&path));
        app.click("Añadir actividad");
        app.click(&t!(kind.name_key));
        let typed = match kind.key {
            "completar" => "\n\n[uno] y [dos]",
            "rompecabezas" | "etiquetar" => "",
            _ => "\n\nuno\ndos\ntres\ncuatro",
        };
        app.write(typed);
        // One group alone is nothing to sort into.
        if kind.key == "clasificar" {
            app.write("\n\ncinco\nseis");
        }
        let starter = (kind.starter)();
        for (tab, value) in starter.record().values() {
            let ValueRef::Record(settings) = value else { continue };
            app.click(&t!(tab.label));
            if app.sees("Más opciones") {
                app.click("Más opciones");
            }
            for (field, _) in settings.active_values().filter(|(field, _)| field.group != FieldGroup::Hidden) {
                assert!(app.sees(&t!(field.label)), "{} {}", kind.key, field.key);
            }
        }
        app.click("Probar");
        app.key(egui::Key::Escape);
        app.click("Exportar");
        let needs_a_file = kind.key == "rompecabezas"
            || starter.record().values().any(|(field, value)| field.required && value.is_missing_file());
        app.wait(if needs_a_file { "Falta corregir algo" } else { "Archivo .ludo" });
    }
}

#[test]
fn built_in_packs_have_no_problem_and_cover_every_kind_with_pictures() {
    let packs = bundled::all();
    assert!(packs.len() >= 3);
    for bundle in &packs {
        bundle.probe_media(&Progress::default()).unwrap();
        assert_eq!(bundle.check(BlankItems::Report), []);
    }
    for kind in KINDS {
        let uses_it = |bundle: &Bundle| bundle.pack.activities.iter().any(|activity| activity.kind == kind.key);
        assert!(packs.iter().any(|bundle| uses_it(bundle) && !bundle.used_files().is_empty()), "{}", kind.key);
    }
}

#[test]
fn every_built_in_game_fits_a_phone_and_a_netbook_with_targets_apart_and_alike() {
    for size in [PHONE, NETBOOK] {
        let data = tempdir().unwrap();
        let mut app = Driver::launch(data.path(), FirstScreen::Player, &[], size);
        app.click("Jugar sin perfil");
        for bundle in bundled::all() {
            app.open_pack(&bundle.pack.title);
            for activity in &bundle.pack.activities {
                app.click(&activity.title);
                app.assert_fits();
                app.assert_siblings_look_alike();
                app.key(egui::Key::Escape);
                app.click("Salir");
            }
            app.click("Biblioteca");
        }
    }
}
