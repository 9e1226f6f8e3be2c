//! The most memory that three heavy tasks take, each in a process of its own. It reads Linux's `/proc`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use serde_json::{Value, json};

use crate::packs::process_counter;
use crate::window::Window;

/// Names the task that this process does.
const TASK: &str = "LUDOTECA_BENCH_MEMORY";
/// The folder that holds the tasks' packs.
const FOLDER: &str = "LUDOTECA_BENCH_FOLDER";

const SENTENCE: &str = "El agua de los ríos llega al mar, se evapora y vuelve con la lluvia. ";

pub fn run() {
    if let (Ok(task), Some(folder)) = (env::var(TASK), env::var_os(FOLDER)) {
        run_task(&task, folder.as_ref());
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    write_packs(folder.path());
    for task in ["sound", "longest-text", "overlong-text", "print"] {
        let mut command = Command::new(env::current_exe().unwrap());
        assert!(command.env(TASK, task).env(FOLDER, folder.path()).status().unwrap().success());
    }
}

fn pack_path(folder: &Path, task: &str) -> PathBuf {
    folder.join(format!("{task}.json"))
}

fn write_packs(folder: &Path) {
    let ten_minutes = "-v error -f lavfi -i sine=d=600 -ac 2 -ar 44100 sound.wav";
    assert!(Command::new("ffmpeg").args(ten_minutes.split(' ')).current_dir(folder).status().unwrap().success());

    let reading = |characters: usize| {
        let text: String = SENTENCE.chars().cycle().take(characters).collect();
        json!({"tipo": "informativo", "titulo": "Lectura", "contenido": text})
    };
    let question = |number: usize| {
        let options = json!([{"texto": (2 * number).to_string(), "correcta": true}, "Ninguno", "Muchos", "No se sabe"]);
        json!({"pregunta": format!("¿Cuánto es el doble de {number}?"), "opciones": options})
    };
    let questions: Vec<Value> = (0..100_000).map(question).collect();
    for (task, pack) in [
        ("sound", json!({"tipo": "audio", "titulo": "Escucha", "audioFile": "sound.wav"})),
        ("longest-text", reading(99_000)),
        ("overlong-text", reading(1_000_000)),
        ("print", json!({"tipo": "trivia_simple", "titulo": "Dobles", "preguntas": questions})),
    ] {
        fs::write(pack_path(folder, task), pack.to_string()).unwrap();
    }
}

fn peak_megabytes() -> f64 {
    process_counter("status", "VmHWM:") / 1000.0
}

fn run_task(task: &str, folder: &Path) {
    let pack = pack_path(folder, task);
    if task == "print" {
        let start = Instant::now();
        let pdf_megabytes = ludoteca::bench::print(&pack).len() / 1_000_000;
        println!("{task:<14} {:.0} MB, for a PDF of {pdf_megabytes} MB in {:.0?}", peak_megabytes(), start.elapsed());
        return;
    }
    let mut window = Window::open(&folder.join(task), true, &[&pack]);
    window.wait("Borrador guardado");
    window.click("Título");
    assert!(window.ctx.text_edit_focused());
    window.write(SENTENCE);
    let after_one_sentence = peak_megabytes();
    window.write(&SENTENCE.repeat(3));
    println!("{task:<14} {after_one_sentence:.0} MB after one sentence, {:.0} MB after four", peak_megabytes());
}
