//! The commands that need no display.

use std::fs;
use std::path::Path;

use serde_json::Value;
use tempfile::tempdir;

use crate::ludoteca;

const ANIMALS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/content/animales.json");

/// The exit status, the output and the error output.
fn run(folder: &Path, arguments: &[&str]) -> (i32, String, String) {
    let output = ludoteca().current_dir(folder).args(arguments).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn check_reports_every_file_and_fails_only_on_errors() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("short.json"), r#"{"slides": [{"titulo": "a"}]}"#).unwrap();
    fs::write(
        folder.path().join("bad.json"),
        r#"{"titulo": "Mar", "preguntas": [{"pregunta": "?", "opciones": ["a", "b"]}]}"#,
    )
    .unwrap();
    let (status, output, _) = run(folder.path(), &["check", "short.json", ANIMALS]);
    assert_eq!(status, 0);
    assert!(output.starts_with("short.json: aviso: ") && output.ends_with("sin errores (7 actividades)\n"), "{output}");
    let (status, output, _) = run(folder.path(), &["--lang", "en", "check", "absent.json", "bad.json", "short.json"]);
    let lines: Vec<_> = output.lines().collect();
    assert_eq!((status, lines.len()), (1, 4));
    assert!(lines[0].starts_with("absent.json: error: The file or its folder cannot be found."));
    assert_eq!(
        lines[1],
        "bad.json: error: Activity 1 “Mar” › Question 1 › Options: No option is right. Mark at least one. \
         [actividades[0].preguntas[0].opciones]"
    );
}

#[test]
fn import_gives_the_same_pack_through_every_layout() {
    let folder = tempdir().unwrap();
    let (status, printed, _) = run(folder.path(), &["import", ANIMALS]);
    assert_eq!(status, 0);
    assert!(
        serde_json::from_str::<Value>(&printed).unwrap()["portada"]
            .as_str()
            .unwrap()
            .starts_with("data:image/svg+xml;")
    );
    for step in
        [&[ANIMALS, "-o", "a.ludo"][..], &["a.ludo", "-o", "b.json", "--media-folder"], &["b.json", "-o", "c.json"]]
    {
        assert_eq!(run(folder.path(), &[&["import"], step].concat()), (0, String::new(), String::new()));
    }
    assert!(folder.path().join("media").is_dir());
    assert_eq!(fs::read_to_string(folder.path().join("c.json")).unwrap(), printed);
}

#[test]
fn import_of_a_pack_with_errors_leaves_the_output_as_it_was() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("bad.json"), r#"{"slides": [{"imagen": "falta.png"}]}"#).unwrap();
    fs::write(folder.path().join("out.ludo"), "antes").unwrap();
    let (status, output, errors) = run(folder.path(), &["import", "bad.json", "-o", "out.ludo"]);
    assert_eq!((status, output.as_str()), (1, ""));
    assert!(errors.contains("«falta.png»"));
    assert_eq!(fs::read_to_string(folder.path().join("out.ludo")).unwrap(), "antes");
}

#[test]
fn the_schema_describes_each_kind_with_its_defaults() {
    let (status, output, _) = run(Path::new("."), &["schema"]);
    let schema: Value = serde_json::from_str(&output).unwrap();
    assert_eq!((status, &schema["required"]), (0, &serde_json::json!(["titulo", "actividades"])));
    assert_eq!(schema["$defs"]["memoria"]["properties"]["configuracion"]["properties"]["tiempoLimite"]["default"], 120);
    for kind in ["trivia_ruleta", "trivia_simple", "slider", "drag_and_drop"] {
        assert_eq!(schema["$defs"][kind]["type"], "object");
    }
}

#[test]
fn wrong_usage_is_status_two() {
    for arguments in [
        &["check"][..],
        &["--lang", "fr", "schema"],
        &["import", "a.json", "-o", "b.pdf"],
        &["--seed", "x"],
        &["print", "a.json", "-o", "b.txt"],
        &["export", "a.json"],
        &["export", "a.json", "-o", "b.doc"],
        &["import", "a.csv", "--assume", "yes"],
        &["report", "a.ludores"],
        &["a.json", "schema"],
    ] {
        assert_eq!(run(Path::new("."), arguments).0, 2, "{arguments:?}");
    }
    assert_eq!(run(Path::new("."), &["--version"]).1, format!("ludoteca {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn import_reads_a_foreign_file_and_names_what_it_cannot() {
    let folder = tempdir().unwrap();
    let import = |content: &str, more: &[&str]| {
        fs::write(folder.path().join("a.json"), content).unwrap();
        run(folder.path(), &[&["--lang", "en", "import", "a.json"], more].concat())
    };
    let (status, pack, said) = import("Uno {=a ~b}\n\nDos {}\n\nTres {~a ~b}", &[]);
    assert_eq!(
        (
            status,
            serde_json::from_str::<Value>(&pack).unwrap()["actividades"][0]["preguntas"].as_array().unwrap().len()
        ),
        (0, 1)
    );
    assert!(
        said.starts_with("a.json: left out: Line 3: It has an open answer")
            && said.ends_with("Imported: 1. Left out: 2.\n"),
        "{said}"
    );
    assert_eq!(import("Uno {=a ~b}\n\nDos {}\n\nTres {~a ~b}", &[]).1, pack);
    let ambiguous = "question,a,b,answer\n1+1,2,3,2";
    for (content, cause) in [
        ("", "empty"),
        ("Tres {~a ~b}", "No question has its right answer marked"),
        ("question,a,b,answer", "No question or pair"),
        (ambiguous, "--key text"),
    ] {
        let (status, pack, said) = import(content, &[]);
        assert!(status == 1 && pack.is_empty() && said.contains(cause), "{said}");
    }
    assert_eq!(import(ambiguous, &["--key", "text", "-o", "a.ludo"]).0, 0);
}

#[test]
fn export_writes_what_imports_back_and_names_what_stays_behind() {
    let folder = tempdir().unwrap();
    let pack = r#"{"titulo": "Mar", "actividades": [
        {"tipo": "trivia_simple", "preguntas": [
            {"pregunta": "¿2 > 1?", "opciones": ["Nunca", {"texto": "=Siempre", "correcta": true}]}
        ]},
        {"tipo": "slider", "slides": [{"titulo": "Olas"}]}
    ]}"#;
    fs::write(folder.path().join("mar.json"), pack).unwrap();
    for name in ["mar.gift", "MAR.XLSX"] {
        let (status, output, said) = run(folder.path(), &["export", "mar.json", "-o", name]);
        assert_eq!((status, output.as_str()), (0, ""), "{said}");
        assert!(said.contains("aviso: Actividades sin preguntas ni parejas de texto, que quedan fuera: 1."), "{said}");
        let (_, imported, _) = run(folder.path(), &["import", name]);
        let imported: Value = serde_json::from_str(&imported).unwrap();
        let question = &imported["actividades"][0]["preguntas"][0];
        assert_eq!(question["pregunta"], "¿2 > 1?");
        assert_eq!(question["opciones"][1]["texto"], "=Siempre");
        assert_eq!(question["opciones"][1]["correcta"], true);
    }
}

#[test]
fn export_writes_nothing_of_a_pack_with_errors_or_without_questions() {
    let folder = tempdir().unwrap();
    for (pack, cause) in [
        (r#"{"slides": [{"titulo": "Olas"}]}"#, "no tiene preguntas ni parejas"),
        (r#"{"preguntas": [{"pregunta": "?", "opciones": ["a", "b"]}]}"#, "error: "),
    ] {
        fs::write(folder.path().join("a.json"), pack).unwrap();
        let (status, _, said) = run(folder.path(), &["export", "a.json", "-o", "a.gift"]);
        assert!(status == 1 && said.contains(cause), "{said}");
        assert!(!folder.path().join("a.gift").exists());
    }
}

#[test]
fn print_repeats_with_a_seed_and_names_what_it_cannot_print() {
    let folder = tempdir().unwrap();
    let pdf = |seed: &str| {
        assert_eq!(run(folder.path(), &["print", ANIMALS, "-o", "a.pdf", "--activity", "5", "--seed", seed]).0, 0);
        fs::read(folder.path().join("a.pdf")).unwrap()
    };
    assert!(pdf("1").starts_with(b"%PDF") && pdf("1") == pdf("1") && pdf("1") != pdf("2"));
    let (status, _, said) = run(folder.path(), &["print", ANIMALS, "-o", "b.pdf", "--activity", "8"]);
    assert!(status == 1 && said.contains("Tiene 7.") && !folder.path().join("b.pdf").exists(), "{said}");
}

#[test]
fn report_names_a_damaged_file_and_reads_the_rest() {
    let folder = tempdir().unwrap();
    let results = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/1/results.ludores");
    fs::write(folder.path().join("roto.ludores"), &fs::read(results).unwrap()[..300]).unwrap();
    assert_eq!(run(folder.path(), &["report", results, "-o", "a.csv"]), (0, String::new(), String::new()));
    let (status, _, said) = run(folder.path(), &["report", results, "roto.ludores", results, "-o", "b.csv"]);
    assert!(status == 1 && said.starts_with("roto.ludores: error: Está dañado en la línea 2"), "{said}");
    let [first, second] = ["a.csv", "b.csv"].map(|name| fs::read_to_string(folder.path().join(name)).unwrap());
    assert!(first == second && first.contains("Estudiante 1"));
}

#[test]
fn a_folder_is_imported_file_by_file_without_replacing_anything() {
    let folder = tempdir().unwrap();
    fs::create_dir_all(folder.path().join("in/more")).unwrap();
    fs::write(folder.path().join("in/a.txt"), "El [sol] sale.").unwrap();
    fs::write(folder.path().join("in/more/a.txt"), "La [luna] sale.").unwrap();
    fs::write(folder.path().join("in/b.pdf"), "%PDF-1.4").unwrap();
    let (status, _, errors) = run(folder.path(), &["--lang", "en", "import", "in", "--output-dir", "out"]);
    assert!(status == 1 && errors.ends_with("Packs made: 2 of 3.\n"), "{errors}");
    assert_eq!(run(folder.path(), &["check", "out/a.ludo", "out/a (2).ludo"]).0, 0);
    assert_eq!(run(folder.path(), &["import", "in/a.txt", "in/b.pdf"]).0, 2);
}
