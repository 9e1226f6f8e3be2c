//! How long each screen takes to lay out and tessellate, while it is pressed at random and scrolled.

use std::collections::BTreeMap;
use std::time::Duration;

use egui::{Key, Modifiers, pos2};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::Value;

use crate::window::{Window, key, spread};

/// How many activities the editor lists without scrolling. A press on a later one would land on something else.
const ACTIVITIES_IN_VIEW: usize = 7;
const MAX_STEPS_BACK: usize = 50;

struct Tour {
    window: Window,
    rng: ChaCha8Rng,
    times: BTreeMap<String, Vec<Duration>>,
}

impl Tour {
    /// Stays ten seconds of the app's time on a screen. The frames that led to it count as its own.
    fn stay(&mut self, name: &str, presses: bool) {
        for step in 0..20 {
            let place = pos2(260.0 + (self.rng.next_u32() % 850) as f32, 130.0 + (self.rng.next_u32() % 560) as f32);
            if presses {
                self.window.click_at(place);
            }
            self.window.scroll(place, if step < 10 { 150.0 } else { -150.0 });
            (0..26).for_each(|_| self.window.frame(Vec::new()));
        }
        self.times.entry(name.to_owned()).or_default().append(&mut self.window.frames);
    }

    fn back_to(&mut self, name: &str) {
        let mut step_count = 0;
        while self.window.find(name).is_none() {
            step_count += 1;
            assert!(step_count < MAX_STEPS_BACK, "never got back to {name}");
            match self.window.find("¿Salir del juego?") {
                Some(_) => self.window.frame(key(Modifiers::NONE, Key::Enter)),
                None => self.window.frame(key(Modifiers::NONE, Key::Escape)),
            }
            (0..40).for_each(|_| self.window.frame(Vec::new()));
        }
        self.window.frames.clear();
    }
}

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let files: Vec<_> = (0..40).map(|student| folder.path().join(format!("{student}.ludores"))).collect();
    files
        .iter()
        .enumerate()
        .for_each(|(student, path)| std::fs::write(path, ludoteca::bench::results(student, 20)).unwrap());
    let window =
        Window::open(&folder.path().join("data"), false, &files.iter().map(|path| path.as_path()).collect::<Vec<_>>());
    let mut tour = Tour { window, rng: ChaCha8Rng::seed_from_u64(1), times: BTreeMap::new() };
    tour.window.wait("Estudiante 1");
    tour.stay("class view", false);
    tour.window.click("Estudiante 1");
    tour.window.wait("Sus datos");
    tour.stay("class view", false);
    tour.back_to("Jugar sin perfil");
    tour.stay("home", false);

    let packs = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/content")).unwrap();
    let mut paths: Vec<_> = packs.map(|entry| entry.unwrap().path()).filter(|path| path.is_file()).collect();
    paths.sort();
    for path in paths {
        let Ok(pack) = serde_json::from_slice::<Value>(&std::fs::read(path).unwrap()) else { continue };
        let title = pack["titulo"].as_str().unwrap();
        for (index, activity) in pack["actividades"].as_array().unwrap().iter().enumerate() {
            tour.window.click("Jugar sin perfil");
            (index == 0).then(|| tour.stay("library", false));
            tour.window.click("Buscar un paquete");
            tour.window.frame(vec![egui::Event::Text(title.into())]);
            tour.window.click(&format!("{title}: "));
            tour.window.wait("Biblioteca");
            (index == 0).then(|| tour.stay("pack page", false));
            tour.window.click(activity["titulo"].as_str().unwrap());
            tour.stay(activity["tipo"].as_str().unwrap(), true);
            tour.back_to("Jugar sin perfil");
        }
        tour.window.click("Crear");
        tour.window.click(&format!("Partir de «{title}»"));
        for number in 1..=pack["actividades"].as_array().unwrap().len().min(ACTIVITIES_IN_VIEW) {
            tour.window.click(&format!("{number}. "));
            tour.stay("editor", false);
        }
        tour.window.click("Mis paquetes");
        tour.back_to("Jugar sin perfil");
    }
    for (name, times) in tour.times {
        println!("{name:<14} {}", spread(times));
    }
}
