//! Runs the benchmarks that are named, or all. They are one program, since each would take minutes to link.

mod boards;
mod bucket;
mod class;
mod import;
mod packs;
mod screens;
mod typing;
mod video;
mod window;

const ALL: [(&str, fn()); 8] = [
    ("boards", boards::run),
    ("bucket", bucket::run),
    ("class", class::run),
    ("import", import::run),
    ("packs", packs::run),
    ("screens", screens::run),
    ("typing", typing::run),
    ("video", video::run),
];

fn main() {
    let named: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    for (name, run) in ALL.into_iter().filter(|(name, _)| named.is_empty() || named.iter().any(|own| own == name)) {
        println!("\n{name}");
        run();
    }
}
