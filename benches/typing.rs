//! How long the editor takes to lay out a frame while a question is typed in a large activity.

use std::time::{Duration, Instant};

use egui::{Context, Event, Key, Modifiers, RawInput, Rect, pos2, vec2};
use serde_json::json;

const KEYSTROKES: usize = 600;
/// A very fast typist. Checking and saving go on in the background between keys.
const PACE: Duration = Duration::from_millis(30);

fn main() {
    println!("{:<14} {:>9} {:>10} {:>10} {:>10}", "kind", "questions", "median", "99th", "slowest");
    for (kind, questions) in [("trivia_simple", 10), ("trivia_simple", 5000), ("trivia_ruleta", 5000)] {
        let mut frames = measure(kind, questions);
        frames.sort();
        let [median, high, slowest] = [50, 99, 100].map(|percent| frames[(frames.len() - 1) * percent / 100]);
        println!("{kind:<14} {questions:>9} {median:>10.2?} {high:>10.2?} {slowest:>10.2?}");
    }
}

/// Both frames of each keystroke: the one that takes it, and the one that shows it in the preview.
fn measure(kind: &str, questions: usize) -> Vec<Duration> {
    let question = |n| {
        let options = json!([{"texto": format!("{}", 2 * n), "correcta": true}, "Ninguno", "Muchos", "No se sabe"]);
        json!({"pregunta": format!("¿Cuánto es el doble de {n}?"), "opciones": options})
    };
    let folder = tempfile::tempdir().unwrap();
    let (path, data) = (folder.path().join("pack.json"), folder.path().join("data"));
    let pack = json!({"tipo": kind, "titulo": "Dobles", "preguntas": (0..questions).map(question).collect::<Vec<_>>()});
    std::fs::write(&path, pack.to_string()).unwrap();
    let (ctx, began) = (Context::default(), Instant::now());
    let mut app = ludoteca::bench::editor(&ctx, &data, &path);
    let mut frame = |events: Vec<Event>| {
        let screen_rect = Some(Rect::from_min_size(pos2(0.0, 0.0), vec2(1366.0, 768.0)));
        let input = RawInput { screen_rect, events, time: Some(began.elapsed().as_secs_f64()), ..RawInput::default() };
        let start = Instant::now();
        let mut output = ctx.run_ui(input, &mut app);
        let took = start.elapsed();
        output.textures_delta.clear();
        took
    };
    // Ctrl+Enter adds a question at the end, once the pack has opened, and gives it the keyboard.
    let add =
        Event::Key { key: Key::Enter, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::COMMAND };
    while !ctx.text_edit_focused() {
        frame(vec![add.clone()]);
        for _ in 0..10 {
            std::thread::sleep(PACE);
            frame(Vec::new());
        }
    }
    let (mut frames, sentence) = (Vec::new(), "Cuál es el río más largo de América del Sur y por qué países pasa");
    for (index, letter) in sentence.chars().cycle().take(KEYSTROKES).enumerate() {
        let event = if index % 100 == 99 { add.clone() } else { Event::Text(letter.into()) };
        frames.extend([frame(vec![event]), frame(Vec::new())]);
        std::thread::sleep(PACE);
    }
    drop(app);
    let draft = std::fs::read_dir(data.join("drafts")).unwrap().next().unwrap().unwrap().path();
    assert!(
        std::fs::read_to_string(draft.join("pack.json")).unwrap().contains(sentence),
        "the typing did not reach the pack"
    );
    frames
}
