//! Files that tests give to the app, and ways to read what it stored.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use serde_json::Value;

use crate::pack::{Pack, write};

/// Writes a file, with any folders in its name, and returns its path.
pub fn write_file(folder: &Path, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, bytes).unwrap();
    path
}

pub const EMPTY_PACK: &str = r#"{"titulo": "T", "actividades": []}"#;

/// A pack with one trivia, "Repaso", whose right answer is always "bien". `settings` are further members of its
/// `configuracion`.
pub fn quiz_pack(title: &str, revision: i32, settings: &str, questions: &[&str]) -> String {
    let question = |(index, text)| {
        format!(
            r#"{{"id": "p{index}", "pregunta": "{text}", "opciones": [{{"texto": "bien", "correcta": true}}, "mal"]}}"#
        )
    };
    let questions: Vec<_> = questions.iter().enumerate().map(question).collect();
    format!(
        r#"{{"id": "paquete", "revision": {revision}, "titulo": "{title}", "actividades": [{{"id": "a",
            "tipo": "trivia_simple", "titulo": "Repaso", "configuracion": {{"orden": "secuencial", {settings}}},
            "preguntas": [{}]}}]}}"#,
        questions.join(",")
    )
}

/// The pack as its file has it, which is what other programs and later versions see.
pub fn pack_json(pack: &Pack) -> Value {
    serde_json::from_slice(&write::to_json(pack)).unwrap()
}

/// The database in the data folder of a closed app.
pub fn open_database(data: &Path) -> Connection {
    Connection::open(data.join("ludoteca.sqlite")).unwrap()
}

/// The first column of what `query` finds in the database of a closed app.
pub fn query_texts(data: &Path, query: &str) -> Vec<String> {
    let database = open_database(data);
    let mut statement = database.prepare(query).unwrap();
    let rows = statement.query_map([], |row| row.get(0)).unwrap();
    rows.map(Result::unwrap).collect()
}
