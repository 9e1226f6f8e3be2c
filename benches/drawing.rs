//! What games cost to draw in a real window at 1366×768. It needs a display, and Linux for the processor's time.

use std::time::Instant;

use egui::Key;
use serde_json::json;

const SECONDS: f64 = 20.0;
/// Names the one game that this process plays, since a process can open only one window.
const GAME: &str = "LUDOTECA_BENCH_GAME";
/// `/proc` counts the processor's time in hundredths of a second.
const TICKS_PER_SECOND: f64 = 100.0;

pub fn run() {
    match std::env::var(GAME) {
        Ok(game) => play(&game),
        Err(_) => ["trivia", "globos", "topos", "rana"].into_iter().for_each(|game| crate::run_again_with(GAME, game)),
    }
}

fn processor_seconds() -> f64 {
    let status = std::fs::read_to_string("/proc/self/stat").unwrap();
    let after_name = status.rsplit_once(") ").unwrap().1;
    let user_and_system = after_name.split(' ').skip(11).take(2);
    user_and_system.map(|ticks| ticks.parse::<f64>().unwrap()).sum::<f64>() / TICKS_PER_SECOND
}

fn play(game: &str) {
    let question = |number: usize| {
        let options = json!([{"texto": "Lima", "correcta": true}, "Quito", "La Paz", "Bogotá"]);
        json!({"pregunta": format!("¿Cuál es la capital número {number}?"), "opciones": options})
    };
    let questions: Vec<_> = (0..50).map(question).collect();
    let (activity, keys): (_, &[Key]) = if game == "trivia" {
        let activity = json!({"tipo": "trivia_simple", "configuracion": {"tiempoLimite": 0}, "preguntas": questions});
        (activity, &[Key::Num1, Key::Enter])
    } else {
        // Nothing is answered, so that the options never stop moving.
        (json!({"tipo": "arcade", "configuracion": {"juego": game}, "preguntas": questions}), &[Key::Enter])
    };
    let folder = tempfile::tempdir().unwrap();
    let pack = folder.path().join("pack.json");
    std::fs::write(&pack, activity.to_string()).unwrap();

    let start = Instant::now();
    let played = ludoteca::bench::play(&pack, SECONDS, keys);
    let cores = processor_seconds() / start.elapsed().as_secs_f64();
    let frames_per_second = played.frames as f64 / SECONDS;
    println!("{game:<7} {frames_per_second:>5.1} frames a second   {cores:.2} of a core   {} answers", played.answers);
}
