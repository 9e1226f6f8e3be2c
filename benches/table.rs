//! How long the editor takes to lay out and tessellate a frame of the table of 5,000 questions.

use std::mem;

use egui::{Key, Modifiers};
use serde_json::json;

use crate::window::{Window, key, spread};

const QUESTION_COUNT: i32 = 5000;
const TYPED: &str = "Cuál es el río más largo de América del Sur";

pub fn run() {
    let question = |n: i32| {
        let options = json!([{"texto": (2 * n).to_string(), "correcta": true}, format!("{n}"), "Muchos", "No se sabe"]);
        json!({"pregunta": format!("¿Cuánto es el doble de {n}?"), "opciones": options, "explicacion": format!("{n} + {n}")})
    };
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pack.json");
    let questions: Vec<_> = (0..QUESTION_COUNT).map(question).collect();
    std::fs::write(&path, json!({"tipo": "trivia_simple", "titulo": "Dobles", "preguntas": questions}).to_string())
        .unwrap();
    let mut window = Window::open(&folder.path().join("data"), true, &[&path]);
    window.wait("Borrador guardado");
    window.click("Tabla");
    let first_row = window.wait("Pregunta, 1: ¿Cuánto es el doble de 0?");
    // Until the table has held the keyboard for a frame, an arrow would move the focus out of it.
    (0..10).for_each(|_| window.frame(Vec::new()));
    window.frames.clear();

    for _ in 0..300 {
        window.frame(key(Modifiers::NONE, Key::ArrowDown));
        window.frame(Vec::new());
    }
    println!("arrows    {}", spread(mem::take(&mut window.frames)));
    for _ in 0..6 {
        window.write(TYPED);
        window.frame(key(Modifiers::NONE, Key::Enter));
    }
    println!("typing    {}", spread(mem::take(&mut window.frames)));
    window.wait(&format!("Pregunta, 306: {TYPED}"));
    window.frames.clear();
    for _ in 0..300 {
        window.scroll(first_row, 120.0);
    }
    println!("scrolling {}", spread(mem::take(&mut window.frames)));
}
