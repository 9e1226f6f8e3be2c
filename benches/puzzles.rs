//! How long crosswords and word searches take to lay out, how many words cross, and the frames of a large jigsaw.

use std::time::Instant;

use egui::{Event, Modifiers, PointerButton};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use crate::window::{Window, spread};

const LIST_COUNT: u64 = 200;
const JIGSAW_SIDE: usize = 10;

/// `length` different everyday words.
fn list(length: usize, seed: u64) -> Vec<&'static str> {
    let mut words: Vec<_> = include_str!("spanish_words.txt").split_whitespace().collect();
    words.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
    words.truncate(length);
    words
}

fn time_lists(name: &str, length: usize, lay_out: impl Fn(&[&str], u64)) {
    let time_one = |seed| {
        let words = list(length, seed);
        let start = Instant::now();
        lay_out(&words, seed);
        start.elapsed()
    };
    println!("{name:<20} {}", spread((0..LIST_COUNT).map(time_one).collect()));
}

pub fn run() {
    time_lists("crossword of 30", 30, |words, _| {
        std::hint::black_box(ludoteca::bench::crossword(words));
    });
    time_lists("word search of 20", 20, |words, seed| {
        std::hint::black_box(ludoteca::bench::word_search(words, seed));
    });
    for length in [5, 15] {
        let loose_count: usize = (0..LIST_COUNT).map(|seed| ludoteca::bench::crossword(&list(length, seed))).sum();
        println!("lists of {length}: {loose_count} of {} words cross no other", length as u64 * LIST_COUNT);
    }
    solve_jigsaw();
}

/// Drags every piece from the tray to its place.
fn solve_jigsaw() {
    let folder = tempfile::tempdir().unwrap();
    let photo = image::RgbImage::from_fn(1200, 1200, |x, y| image::Rgb([x as u8, y as u8, (x ^ y) as u8]));
    photo.save(folder.path().join("photo.jpg")).unwrap();
    let activity = json!({"tipo": "rompecabezas", "titulo": "Puzle", "cantidadPiezas": JIGSAW_SIDE * JIGSAW_SIDE, "imagenes": ["photo.jpg"]});
    let pack = folder.path().join("pack.json");
    std::fs::write(&pack, json!({"titulo": "T", "actividades": [activity]}).to_string()).unwrap();
    let mut window = Window::open(&folder.path().join("data"), false, &[&pack]);
    window.click("Puzle");
    window.click("Jugar sin perfil");
    window.wait("Pieza número");
    window.frames.clear();
    for _ in 0..JIGSAW_SIDE * JIGSAW_SIDE {
        let is_in_tray = |name: &str| name.starts_with("Pieza número") && !name.contains("Fila");
        let (name, from) = window.find_where(is_in_tray).unwrap();
        let piece = name.rsplit(' ').next().unwrap().parse::<usize>().unwrap() - 1;
        let place = format!("Fila {}, columna {}", piece / JIGSAW_SIDE + 1, piece % JIGSAW_SIDE + 1);
        let (_, to) = window.find_where(|name| name == place).unwrap();
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        window.frame(vec![Event::PointerMoved(from)]);
        window.frame(vec![button(from, true)]);
        for step in 1..=20 {
            window.frame(vec![Event::PointerMoved(from.lerp(to, step as f32 / 20.0))]);
        }
        window.frame(vec![button(to, false)]);
        window.frame(Vec::new());
    }
    window.wait("¡Completo!");
    println!("{:<20} {}", "jigsaw of 100", spread(window.frames));
}
