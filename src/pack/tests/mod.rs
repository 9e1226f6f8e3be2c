//! Tests of reading, checking and writing whole packs, and the helpers that they share.

mod fuzzing;
mod problems;
mod reading;

use std::fs;
use std::io::{Cursor, Write};
use std::path::PathBuf;

use image::ImageFormat;
use tempfile::{TempDir, tempdir};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::export::ExportablePack;
use super::open;
use crate::base::{Problem, Progress};
use crate::media::tests::picture_file;
use crate::model::check::BlankItems;

/// A pack with accents, a picture, unknown keys at every depth, and an activity of an unknown kind.
const SAMPLE: &str = r#"{"formato": 1, "titulo": "Años", "futuro": {"a": [1]}, "actividades": [
    {"tipo": "trivia_simple", "configuracion": {"nuevo": true}, "preguntas": [
        {"pregunta": "¿Qué árbol es?", "imagen": "media/árbol.png", "pista": "verde",
         "opciones": [{"texto": "Pino", "correcta": true, "peso": 2}, {"texto": "Roble"}]},
        {"pregunta": "¿Cuántos?", "respuestas": ["8", "ocho"]}]},
    {"tipo": "holograma", "titulo": "Luz", "escenas": [{"fondo": "media/árbol.png"}]}]}"#;

/// A file's relative path and its content.
type NamedFile<'a> = (&'a str, &'a [u8]);

/// A pack that was written to a temporary folder and opened from there.
struct OpenedFiles {
    exportable: ExportablePack,
    problems: Vec<Problem>,
    /// It holds the pack's own folder, `pack/`, and a picture beside that, `secreto.png`, which no pack may reach.
    folder: TempDir,
}

impl OpenedFiles {
    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }
}

fn png() -> Vec<u8> {
    picture_file(ImageFormat::Png, [0, 128, 0])
}

/// Writes all of `files` to one folder, and opens the first as a pack.
fn open_files(files: &[NamedFile<'_>]) -> Result<OpenedFiles, Problem> {
    let folder = tempdir().unwrap();
    let pack_folder = folder.path().join("pack");
    for (name, bytes) in files {
        let path = pack_folder.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    fs::write(folder.path().join("secreto.png"), png()).unwrap();

    let (first_name, _) = files[0];
    let bundle = open::open(&pack_folder.join(first_name))?;
    bundle.probe_media(&Progress::default()).unwrap();
    let exportable = ExportablePack::new(&bundle, &Progress::default()).unwrap();
    Ok(OpenedFiles { exportable, problems: bundle.check(BlankItems::Report), folder })
}

/// Opens a file that holds `json` and has no media beside it.
fn open_json(json: &serde_json::Value) -> OpenedFiles {
    open_files(&[("a.json", json.to_string().as_bytes())]).unwrap()
}

fn zip_of(entries: &[NamedFile<'_>]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
