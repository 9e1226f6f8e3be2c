//! The real program, run as a process.

#[cfg(target_os = "linux")]
mod bombs;
mod commands;
#[cfg(target_os = "linux")]
mod window;

use std::process::Command;

fn ludoteca() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ludoteca"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}
