//! The real window, under an X server of its own.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::tempdir;

use crate::ludoteca;

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(start.elapsed() < Duration::from_secs(90), "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(200));
    }
}

#[test]
fn what_is_typed_in_the_real_window_is_on_disk_when_the_program_is_killed() {
    let xvfb =
        Command::new("Xvfb").args(["-displayfd", "1", "-screen", "0", "1366x768x24"]).stdout(Stdio::piped()).spawn();
    let mut server = Running(xvfb.expect("Xvfb is installed; scripts/test does that"));
    let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let display = format!(":{number}");
    let xdotool = |arguments: &[&str]| {
        let output = Command::new("xdotool").env("DISPLAY", &display).args(arguments).output().unwrap();
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    };
    let folder = tempdir().unwrap();
    let (data, pack) = (folder.path().join("data"), folder.path().join("pack.json"));
    std::fs::write(&pack, r#"{"titulo": "Humo", "slides": [{"titulo": "Hola"}]}"#).unwrap();
    let mut command = ludoteca();
    // Where both are offered, the window goes to X11.
    command.env("DISPLAY", &display).env("WAYLAND_DISPLAY", folder.path().join("wayland"));
    let mut app = Running(command.arg("--data-dir").arg(&data).arg("edit").arg(&pack).spawn().unwrap());

    // The title changes once the pack is open and a frame has been drawn.
    let window = eventually("the window", || xdotool(&["search", "--onlyvisible", "--name", "^Humo"]));
    xdotool(&["windowfocus", "--sync", &window]).unwrap();
    let draft = std::fs::read_dir(data.join("drafts")).unwrap().next().unwrap().unwrap().path();
    eventually("the draft", || {
        xdotool(&["key", "ctrl+Return", "type", "tecleado"]).unwrap();
        std::fs::read_to_string(draft.join("pack.json")).ok().filter(|draft| draft.contains("tecleado"))
    });
    assert_eq!(app.0.try_wait().unwrap(), None);
    drop(app);
    assert!(std::fs::read_to_string(draft.join("pack.json")).unwrap().contains("tecleado"));
}

#[test]
fn without_a_display_it_says_so() {
    let data = tempdir().unwrap();
    let output = ludoteca().arg("--data-dir").arg(data.path()).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).starts_with("No se pudo abrir la ventana"));
}
