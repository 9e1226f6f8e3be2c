//! Ludoteca: teachers author learning games and share them as files; students play them offline.
//!
//! Its interfaces are the pack format and the command line, both in `docs/format.md`.

mod activities;
mod app;
mod base;
mod classroom;
mod cli;
mod desktop;
mod editor;
mod export;
mod formula;
mod host;
mod import;
mod media;
mod model;
mod pack;
mod player;
mod print;
mod report;
mod rules;
mod store;
#[cfg(test)]
mod tests;
mod ui;

#[cfg(feature = "bench")]
#[doc(hidden)]
pub use app::bench;

/// Does what the process's command line asks for, and returns its exit status.
pub fn run() -> std::process::ExitCode {
    cli::run()
}
