//! Tests of the whole app through its window, and of the shape of the project.

mod academy;
mod bulk;
mod classroom;
mod driver;
mod editing;
mod everyday;
mod exporting;
#[cfg(target_os = "linux")]
mod faults;
mod fixtures;
mod gallery;
mod gamutonor;
mod importing;
mod journey;
mod keyboard;
#[cfg(target_os = "linux")]
mod kills;
mod kinds;
mod legend;
mod library;
mod maths;
mod media_activities;
mod monkey;
mod pieces;
mod playing;
mod playthroughs;
mod released;
mod snapshots;
pub mod software_renderer;
mod structure;
mod week;

use proptest::test_runner::{Config, RngSeed};

/// Property tests try the same cases on every run.
pub fn seeded() -> Config {
    Config { cases: 128, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
