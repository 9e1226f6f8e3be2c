//! A 500 MB pack and a library of 500 packs, each beside a small one. It reads Linux's `/proc`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use egui::{Key, Modifiers};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::json;

use crate::window::{Window, key, spread};

/// Names a data folder whose memory is measured, which takes a process that has done nothing else.
const SCROLL: &str = "LUDOTECA_BENCH_SCROLL";

/// Noise does not compress: with sides of 817 pixels it is 2 MB.
fn picture(path: &Path, side: u32, seed: u64) {
    let mut pixels = vec![0; (side * side * 3) as usize];
    ChaCha8Rng::seed_from_u64(seed).fill_bytes(&mut pixels);
    image::save_buffer(path, &pixels, side, side, image::ColorType::Rgb8).unwrap();
}

fn pack(folder: &Path, title: &str, pictures: usize, cover: Option<&str>) -> PathBuf {
    let slides: Vec<_> = (0..10.max(pictures))
        .map(|n| json!({"titulo": format!("Lámina {n}"), "imagen": format!("{}.png", n % pictures)}))
        .collect();
    let album = json!({"tipo": "slider", "titulo": "Álbum", "slides": slides});
    let pack = json!({"id": title, "titulo": title, "portada": cover, "actividades": [album]});
    let source = folder.join("source.json");
    let output = folder.join(format!("{title}.ludo"));
    fs::write(&source, pack.to_string()).unwrap();
    assert!(
        Command::new(env!("CARGO_BIN_EXE_ludoteca"))
            .arg("import")
            .arg(source)
            .arg("-o")
            .arg(&output)
            .output()
            .unwrap()
            .status
            .success()
    );
    output
}

/// A figure of this process, from one of its files in `/proc`.
pub fn process_counter(file: &str, name: &str) -> f64 {
    let text = fs::read_to_string(format!("/proc/self/{file}")).unwrap();
    text.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().next()?.parse().ok()).unwrap()
}

fn memory(window: &Window) -> String {
    let pictures: usize = window.ctx.tex_manager().read().allocated().map(|(_, texture)| texture.bytes_used()).sum();
    format!(
        "{:.0} MB of heap and {} MB of textures",
        process_counter("status", "RssAnon:") / 1000.0,
        pictures / 1_000_000
    )
}

fn large_pack(folder: &Path) {
    (0..250).for_each(|n| picture(&folder.join(format!("{n}.png")), 817, n));
    for (title, pictures) in [("Pequeño", 1), ("Grande", 250)] {
        let path = pack(folder, title, pictures, None);
        let data = folder.join(format!("data-{title}"));
        println!("{} MB", path.metadata().unwrap().len() / 1_000_000);
        let add = |_| {
            fs::remove_dir_all(&data).ok();
            let start = Instant::now();
            let mut window = Window::open(&data, false, &[&path]);
            window.click("Álbum");
            window.click("Jugar sin perfil");
            window.wait("Lámina 0");
            let played = start.elapsed();
            window.frame(key(Modifiers::NONE, Key::Escape));
            window.wait("¿Salir del juego?");
            window.find("¿Salir del juego?");
            window.frame(key(Modifiers::NONE, Key::Enter));
            window.wait("Quitar de la biblioteca");
            (played, start.elapsed())
        };
        let (played, copied) = (0..9).map(add).unzip();
        println!("  a new file to its activity     {}", spread(played));
        println!("  and to its copy in the library {}", spread(copied));
        let open = |_| {
            let mut window = Window::open(&data, false, &[]);
            window.click("Jugar sin perfil");
            window.wait("Los animales: ");
            let start = Instant::now();
            window.click(&format!("{title}: "));
            window.click("Álbum");
            window.wait("Lámina 0");
            start.elapsed()
        };
        println!("  the shelves to its activity    {}", spread((0..15).map(open).collect()));

        let mut window = Window::open(&data, true, &[&path]);
        window.wait("Borrador guardado");
        window.add_item();
        let before = process_counter("io", "wchar:");
        window.frames.clear();
        window.write(&"Una lámina más para el álbum ".repeat(5));
        window.wait("Borrador guardado");
        println!("  typing with autosave           {}", spread(std::mem::take(&mut window.frames)));
        println!("  {:.2} MB written meanwhile; {}", (process_counter("io", "wchar:") - before) / 1e6, memory(&window));
    }
}

fn large_library(folder: &Path) {
    picture(&folder.join("0.png"), 32, 0);
    picture(&folder.join("cover.png"), 400, 0);
    let data = folder.join("data");
    fs::create_dir_all(data.join("packs")).unwrap();
    for (from, count) in [(0, 5), (5, 500)] {
        for number in from..count {
            fs::rename(
                pack(folder, &format!("Paquete {number}"), 1, Some("cover.png")),
                data.join(format!("packs/{number}.ludo")),
            )
            .unwrap();
        }
        let open = || {
            let start = Instant::now();
            let mut window = Window::open(&data, false, &[]);
            window.click("Jugar sin perfil");
            window.wait("Paquete 0: ");
            (start.elapsed(), window)
        };
        println!("{count} packs: first indexed in {:.2?}", open().0);
        println!("  launch to the shelves          {}", spread((0..15).map(|_| open().0).collect()));
        crate::run_again_with(SCROLL, &data);
    }
}

fn scroll_to_the_end(data: &Path) {
    let mut window = Window::open(data, false, &[]);
    window.click("Jugar sin perfil");
    window.wait("Paquete 0: ");
    let mut frames_after = 0..20;
    while window.find("Los animales: ").is_none() || frames_after.next().is_some() {
        window.scroll(egui::pos2(600.0, 400.0), 100.0);
        std::thread::sleep(Duration::from_millis(20));
    }
    println!("  scrolled to the end: {}", memory(&window));
}

pub fn run() {
    if let Some(data) = std::env::var_os(SCROLL) {
        return scroll_to_the_end(data.as_ref());
    }
    large_library(tempfile::tempdir().unwrap().path());
    large_pack(tempfile::tempdir().unwrap().path());
}
