//! Makes the archive of the web player: its bindings, its compressed wasm, and the emoji that each part of it names.
//!
//! It is run from the project's root by `scripts/build-web-player`, with the two wasm files and the archive to write.

use lzma_rust2::{LzmaOptions, LzmaWriter};

use std::io::{Cursor, Write};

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
    let [wasm_path, unpacker_path, archive_path] = &arguments[..] else {
        bail!("usage: ludoteca-web-bundler PLAYER.wasm UNPACKER.wasm OUT.zip")
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm_path).no_modules(true)?.remove_name_section(true).remove_producers_section(true);
    let mut output = bindgen.generate_output()?;

    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().last_modified_time(DateTime::default());
    zip.start_file("bindings.js", options)?;
    zip.write_all(output.js().as_bytes())?;
    zip.start_file("unpacker.wasm.gz", options)?;
    zopfli::compress(zopfli::Options::default(), zopfli::Format::Gzip, fs::File::open(unpacker_path)?, &mut zip)?;
    zip.start_file("player.wasm.lzma", options.compression_method(CompressionMethod::Stored))?;
    zip.write_all(&compress(&output.wasm_mut().emit_wasm())?)?;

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

/// These settings are the best that were found for the player, whose bytes follow no alignment.
fn compress(wasm: &[u8]) -> Result<Vec<u8>> {
    let options = LzmaOptions {
        dict_size: 1 << 23,
        lc: 4,
        pb: 0,
        nice_len: 273,
        depth_limit: 512,
        ..LzmaOptions::with_preset(9)
    };
    let mut encoder = LzmaWriter::new_use_header(Vec::new(), &options, Some(wasm.len() as u64))?;
    encoder.write_all(wasm)?;
    Ok(encoder.finish()?)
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
