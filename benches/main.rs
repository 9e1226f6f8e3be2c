//! Runs the benchmarks that are named, or all. They are one program, since each would take minutes to link.

mod boards;
mod bucket;
mod class;
mod drawing;
mod import;
mod memory;
mod packs;
mod puzzles;
mod screens;
mod table;
mod typing;
mod video;
mod window;

use std::env;
use std::ffi::OsStr;
use std::process::Command;

const ALL: [(&str, fn()); 12] = [
    ("boards", boards::run),
    ("bucket", bucket::run),
    ("class", class::run),
    ("drawing", drawing::run),
    ("import", import::run),
    ("memory", memory::run),
    ("packs", packs::run),
    ("puzzles", puzzles::run),
    ("screens", screens::run),
    ("typing", typing::run),
    ("table", table::run),
    ("video", video::run),
];

/// Names the one benchmark that this process runs. Each has its own, so none counts another's memory or frames.
const ONLY: &str = "LUDOTECA_BENCH";

fn main() {
    let only = env::var(ONLY);
    if let Some((_, run)) = ALL.into_iter().find(|(name, _)| only.as_deref() == Ok(name)) {
        return run();
    }
    let named: Vec<_> = env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    for (name, _) in ALL.into_iter().filter(|(name, _)| named.is_empty() || named.iter().any(|wanted| wanted == name)) {
        println!("\n{name}");
        run_again_with(ONLY, name);
    }
}

fn run_again_with(variable: &str, value: impl AsRef<OsStr>) {
    assert!(Command::new(env::current_exe().unwrap()).env(variable, value).status().unwrap().success());
}
