//! Keeps the details of a panic, and writes them to a log that the user can send.

use std::any::Any;
use std::backtrace::Backtrace;
use std::cell::RefCell;
use std::env::consts::OS;
use std::fs::File;
use std::io::{self, Write};
use std::panic;
use std::path::{Path, PathBuf};

use chrono::Utc;

/// What the user is told in place of a path when no log could be written.
const NO_LOG: &str = "—";

thread_local! {
    /// The location and the backtrace of this thread's last panic.
    static LAST_PANIC_DETAILS: RefCell<String> = const { RefCell::new(String::new()) };
}

/// From now on, each panic's backtrace is kept for [`write`]. By the time that a panic is caught it is gone.
pub fn install_panic_hook() {
    let previous_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let details = format!("{info}\n{}", Backtrace::force_capture());
        LAST_PANIC_DETAILS.try_with(|last| last.replace(details)).ok();
        previous_hook(info);
    }));
}

/// The text that a panic was raised with, or an empty one.
pub fn panic_message(payload: &(dyn Any + Send)) -> &str {
    if let Some(message) = payload.downcast_ref::<&str>() {
        return message;
    }
    payload.downcast_ref::<String>().map_or("", String::as_str)
}

/// Adds a panic to the log at `path` or, failing that, to one in the temporary folder. Returns where it went, to be shown.
pub fn write(path: &Path, payload: &(dyn Any + Send)) -> String {
    let heading = format!("{:?} Ludoteca {} {OS}", Utc::now(), env!("CARGO_PKG_VERSION"));
    let details = LAST_PANIC_DETAILS.take();
    let entry = format!("{heading}\n{}\n{details}\n", panic_message(payload));
    if append(path, &entry).is_ok() {
        return path.display().to_string();
    }
    match write_to_temporary_file(&entry) {
        Ok(temporary) => temporary.display().to_string(),
        Err(_) => NO_LOG.to_owned(),
    }
}

fn append(path: &Path, entry: &str) -> io::Result<()> {
    let mut file = File::options().create(true).append(true).open(path)?;
    file.write_all(entry.as_bytes())
}

fn write_to_temporary_file(entry: &str) -> io::Result<PathBuf> {
    let temporary = tempfile::Builder::new().prefix("ludoteca-").suffix(".log").tempfile()?;
    let (mut file, path) = temporary.keep()?;
    file.write_all(entry.as_bytes())?;
    Ok(path)
}
