//! How long 300 students with 1,000 answers each take to import, and their class view to open.

use std::time::Instant;

use crate::window::{Window, spread};

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().join("data");
    let files: Vec<_> = (0..300).map(|student| folder.path().join(format!("{student}.ludores"))).collect();
    for (student, path) in files.iter().enumerate() {
        std::fs::write(path, ludoteca::bench::results(student, 50)).unwrap();
    }
    let start = Instant::now();
    let mut window = Window::open(&data, false, &files.iter().map(|path| path.as_path()).collect::<Vec<_>>());
    window.wait("Se leyeron 300 archivos.");
    println!("import, up to the drawn map   {:.2?}", start.elapsed());
    drop(window);

    let open = |_| {
        let mut window = Window::open(&data, false, &[]);
        let button = window.wait("La clase");
        std::thread::sleep(std::time::Duration::from_millis(300));
        let start = Instant::now();
        window.click_at(button);
        window.wait("Preguntas difíciles (450)");
        start.elapsed()
    };
    println!("opening the class view        {}", spread((0..9).map(open).collect()));
}
