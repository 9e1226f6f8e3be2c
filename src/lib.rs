//! Ludoteca: teachers author learning games and share them as files; students play them offline.
//!
//! Its interfaces are the pack format and the command line, both in `docs/format.md`.

// The page shares whole modules with the desktop, whose editing and printing it never calls.
#![cfg_attr(web, allow(dead_code, unused_imports))]

mod activities;
#[cfg(not(web))]
mod app;
mod base;
#[cfg(web)]
#[warn(dead_code, unused_imports)]
mod browser;
#[cfg(not(web))]
mod classroom;
mod classwork;
#[cfg(not(web))]
mod cli;
#[cfg(not(web))]
mod desktop;
#[cfg(not(web))]
mod editor;
#[cfg(not(web))]
mod export;
mod formula;
mod host;
#[cfg(not(web))]
mod import;
mod media;
mod model;
mod pack;
#[cfg(not(web))]
mod player;
#[cfg(not(web))]
mod print;
#[cfg(not(web))]
mod report;
mod rules;
#[cfg(not(web))]
mod store;
#[cfg(test)]
mod tests;
mod ui;

#[cfg(feature = "bench")]
#[doc(hidden)]
pub use app::bench;

/// Does what the process's command line asks for, and returns its exit status.
#[cfg(not(web))]
pub fn run() -> std::process::ExitCode {
    cli::run()
}

/// Plays the pack of the page that this is built into.
#[cfg(web)]
pub fn run() -> std::process::ExitCode {
    browser::start();
    std::process::ExitCode::SUCCESS
}
