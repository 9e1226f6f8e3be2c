use std::path::PathBuf;
use std::{env, fs};

/// Names the archive that `scripts/build-web-player` makes.
const WEB_PLAYER: &str = "LUDOTECA_WEB_PLAYER";

fn main() {
    // `include_dir!` does not notice files that are added or removed.
    println!("cargo::rerun-if-changed=content");
    println!("cargo::rerun-if-changed=assets/locales");
    println!("cargo::rerun-if-changed=assets/kinds");
    println!("cargo::rustc-check-cfg=cfg(web)");
    if env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|architecture| architecture == "wasm32") {
        println!("cargo::rustc-cfg=web");
        return;
    }
    copy_web_player();
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        println!("cargo::rerun-if-changed=packaging/ludoteca.ico");
        let mut resources = winresource::WindowsResource::new();
        resources.set_icon("packaging/ludoteca.ico").set("ProductName", "Ludoteca").set("FileDescription", "Ludoteca");
        resources.compile().expect("the icon needs windres or the Windows SDK");
    }
}

/// Puts the web player where the program includes it from. A build that is given none includes an empty file.
fn copy_web_player() {
    println!("cargo::rerun-if-env-changed={WEB_PLAYER}");
    let mut archive = Vec::new();
    if let Ok(path) = env::var(WEB_PLAYER) {
        println!("cargo::rerun-if-changed={path}");
        archive = fs::read(&path).unwrap_or_else(|error| panic!("{WEB_PLAYER} names {path}: {error}"));
    }
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    fs::write(folder.join("web-player.zip"), archive).expect("the build's own folder can be written");
}
