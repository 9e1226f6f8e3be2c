//! The window: opening it, what it shows, and what happens after a panic.

#[cfg(feature = "bench")]
pub mod bench;
mod close_guard;
mod crash_log;
pub mod guard;
mod launch;
mod root;
mod screens;
mod software_drawing;
mod system_alert;
mod typing;
pub mod window;

pub use launch::LaunchOptions;
#[cfg(test)]
pub use root::App;

#[cfg(test)]
mod tests;
