//! Makes the archive of the web player: its bindings, its compressed wasm, and the emoji that each part of it names.
//!
//! It is run from the project's root by `scripts/build-web-player`, with the wasm file and the archive to write.

use std::io::{Cursor, Write};
use std::num::NonZeroU64;
use std::path::Path;
use std::{env, fs};

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipWriter};

/// The folders whose code is in every page, whatever its activities.
const COMMON_FOLDERS: [&str; 5] = ["src/model", "src/ui", "src/host", "src/classwork", "src/browser"];

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [wasm_path, archive_path] = &arguments[..] else { bail!("usage: ludoteca-web-bundler PLAYER.wasm OUT.zip") };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm_path).no_modules(true)?.remove_name_section(true).remove_producers_section(true);
    let mut output = bindgen.generate_output()?;

    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().last_modified_time(DateTime::default());
    zip.start_file("bindings.js", options)?;
    zip.write_all(output.js().as_bytes())?;
    zip.start_file("player.wasm.gz", options.compression_method(CompressionMethod::Stored))?;
    let effort = zopfli::Options { iteration_count: NonZeroU64::MIN, ..zopfli::Options::default() };
    zopfli::compress(effort, zopfli::Format::Gzip, &output.wasm_mut().emit_wasm()[..], &mut zip)?;

    zip.start_file("symbols/common", options)?;
    for folder in COMMON_FOLDERS {
        write_symbols(Path::new(folder), &mut zip)?;
    }
    let mut kinds: Vec<_> = fs::read_dir("src/activities")?.collect::<Result<_, _>>()?;
    kinds.sort_by_key(fs::DirEntry::file_name);
    for kind in kinds.iter().filter(|kind| kind.path().is_dir()) {
        zip.start_file(format!("symbols/{}", kind.file_name().to_string_lossy()), options)?;
        write_symbols(&kind.path(), &mut zip)?;
    }
    fs::write(archive_path, zip.finish()?.into_inner())?;
    Ok(())
}

/// Writes what is not ASCII in the code under `path`, among which the export finds the emoji whose drawings it needs.
fn write_symbols(path: &Path, output: &mut impl Write) -> Result<()> {
    if path.is_dir() {
        let mut entries: Vec<_> = fs::read_dir(path)?.collect::<Result<_, _>>()?;
        entries.sort_by_key(fs::DirEntry::file_name);
        return entries.iter().try_for_each(|entry| write_symbols(&entry.path(), output));
    }
    for run in fs::read_to_string(path)?.split(|character: char| character.is_ascii()).filter(|run| !run.is_empty()) {
        writeln!(output, "{run}")?;
    }
    Ok(())
}
