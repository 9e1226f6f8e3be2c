//! The gallery of kinds, and the pictures of games that it shows.

use std::path::{Path, PathBuf};

use egui::vec2;
use image::imageops::FilterType;
use image::{DynamicImage, ImageFormat};
use tempfile::tempdir;

use super::driver::{Driver, FirstScreen, LAPTOP};
use super::fixtures::{EMPTY_PACK, write_file};
use super::legend;
use crate::activities::KINDS;
use crate::base::t;
use crate::pack::bundled;
use crate::ui::paint::texture_cache;

/// A window whose part under the bar has the shape of the gallery's pictures.
const WINDOW: egui::Vec2 = vec2(1024.0, 546.0);
const BAR_HEIGHT: u32 = 80;

fn picture_path(key: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("assets/kinds/{key}.jpg"))
}

#[test]
fn every_kind_has_its_picture_and_is_in_view_on_a_laptop() {
    let folder = tempdir().unwrap();
    let mut app = Driver::editor(&folder.path().join("data"), Some(&write_file(folder.path(), "p.json", EMPTY_PACK)));
    app.click("Añadir actividad");
    let footer = app.place("Cancelar");
    assert!(footer.bottom() < LAPTOP.y);
    for kind in KINDS {
        assert!(picture_path(kind.key).exists(), "{}", kind.key);
        assert!(app.place(&t!(kind.name_key)).bottom() < footer.top(), "{}", kind.key);
    }
}

/// Takes the first screen of the first built-in activity of each kind, or of one named here that shows it better.
#[test]
#[ignore = "writes assets/kinds"]
fn update_gallery_pictures() {
    let preferred = [
        "Las partes de una planta",
        "La fotosíntesis",
        "Crucigrama verde",
        "El rosco del espacio",
        "La granja",
        "Mi primera sopa",
        "Guess the animal",
        "La Academia de los Cuatro Reinos",
        legend::TITLE,
    ];
    let packs = bundled::all();
    for kind in KINDS {
        let all = packs.iter().flat_map(|bundle| bundle.pack.activities.iter().map(move |activity| (bundle, activity)));
        let of_kind = all.filter(|(_, activity)| activity.kind == kind.key);
        let (bundle, activity) =
            of_kind.min_by_key(|(_, activity)| !preferred.contains(&activity.title.as_str())).unwrap();
        let data = tempdir().unwrap();
        let mut app = Driver::launch(data.path(), FirstScreen::Player, &[], WINDOW);
        app.click("Jugar sin perfil");
        app.open_pack(&bundle.pack.title);
        app.click(&activity.title);
        match kind.key {
            "adivina" => app.write("eo"),
            "colorear" => app.until("the drawing", |app| !app.sees("Preparando*")),
            "memoria" => app.click("Carta 3"),
            "academia" => app.click_each(&[
                "¡Comenzar aventura!",
                "¡En marcha!",
                "Reino de la Energía: abierto",
                "¡Acepto el reto!",
            ]),
            "arcade" => app.click_each(&["Modo tranquilo", "Globos*"]),
            "gamutonor" if app.sees("Saltar la lección") => app.click("Saltar la lección"),
            "leyenda" => {
                app.click("Convertite en leyenda");
                app.fill("Nick", "Puma");
                app.click("Siguiente");
                legend::play_to_an_event(&mut app);
            }
            _ => {}
        }
        app.harness.remove_cursor();
        for _ in 0..3 {
            app.until("every picture", |app| !texture_cache::is_decoding(&app.harness.ctx));
            app.pass(0.3);
        }
        let screen = DynamicImage::from(app.harness.render().unwrap());
        let board = screen.crop_imm(0, BAR_HEIGHT, screen.width(), screen.height() - BAR_HEIGHT);
        board
            .resize(440, 440, FilterType::Lanczos3)
            .into_rgb8()
            .save_with_format(picture_path(kind.key), ImageFormat::Jpeg)
            .unwrap();
    }
}
