//! What is reported about a faulty pack, and what is refused outright.

use serde_json::json;

use super::{NamedFile, SAMPLE, open_files, open_json, zip_of};
use crate::base::Problem;

/// Each problem of a bare activity, as its severity, its JSON path and its translation key.
fn problems_of(activity: &serde_json::Value) -> Vec<String> {
    let describe = |problem: &Problem| {
        let path = problem.place.json_path().replace("actividades[0].", "");
        format!("{:?} {path} {}", problem.severity, problem.message.key())
    };
    open_json(activity).problems.iter().map(describe).collect()
}

/// Asserts that a file of these bytes does not open, and that the reason given contains `words`.
#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, words: &str) {
    let Err(problem) = open_files(&[("a.json", bytes.as_ref())]) else { panic!("it opened") };
    let reason = problem.to_string();
    assert!(reason.contains(words), "{reason} lacks {words}");
}

#[test]
fn problems_have_a_place_and_a_severity() {
    let trivia = json!({"tiempoLimite": 999, "orden": "raro", "preguntas": [
        {"pregunta": " ", "opciones": ["a", "b"]},
        {"pregunta": "a", "opciones": [{"texto": "a", "correcta": true}]},
        {"pregunta": "b", "audio": "falta.mp3", "respuestas": ["1.500"]}]});
    let expected = [
        "Warning preguntas[2].respuestas problem-ambiguous-number",
        "Error configuracion.orden problem-misread",
        "Warning configuracion.tiempoLimite problem-range",
        "Error preguntas[0].pregunta problem-empty-question",
        "Error preguntas[0].opciones problem-no-right-option",
        "Error preguntas[1].opciones problem-row-count",
        "Error preguntas[2].audio file-problem",
    ];
    assert_eq!(problems_of(&trivia), expected);

    let slider = json!({"slides": [{"titulo": "a"}, {"titulo": "b"}]});
    assert_eq!(problems_of(&slider), ["Warning slides problem-few-items"]);

    let wheel = json!({"preguntas": [{"pregunta": "a", "respuestas": ["x"], "seccionRuleta": "otra"}]});
    assert_eq!(problems_of(&wheel), ["Error preguntas[0].seccionRuleta problem-unknown-section"]);

    let without_kind = json!({"titulo": "T", "actividades": [{"titulo": "sin tipo"}]});
    assert_eq!(problems_of(&without_kind), ["Error tipo problem-empty"]);
}

#[test]
fn no_name_reaches_outside_the_pack() {
    let names = [
        "../secreto.png",
        "media/../../secreto.png",
        "..\\secreto.png",
        "/secreto.png",
        "file:secreto.png",
        "C:\\secreto.png",
    ];
    for name in names {
        let opened = open_json(&json!({"slides": [{"imagen": name}]}));
        assert!(opened.problems[0].to_string().contains("fuera del paquete"), "{name}");
    }
    let zip = zip_of(&[("pack.json", SAMPLE.as_bytes()), ("../x.png", b"")]);
    assert_refused(zip, "«../x.png» apunta fuera");
}

#[cfg(unix)]
#[test]
fn a_link_out_of_the_folder_is_not_followed() {
    use std::os::unix::fs::symlink;

    use crate::model::check::BlankItems;
    use crate::pack::open;

    let opened = open_json(&json!({"slides": [{"imagen": "enlace.png"}]}));
    symlink(opened.path("secreto.png"), opened.path("pack/enlace.png")).unwrap();
    let bundle = open::open(&opened.path("pack/a.json")).unwrap();
    let problems = bundle.check(BlankItems::Report);
    assert!(problems[0].to_string().contains("fuera del paquete"));
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    assert_refused("", "vacío");
    assert_refused("nombre;nota", "No es un paquete");
    assert_refused(r#"{"formato": 2, "actividades": []}"#, "formato 2");
    assert_refused("{\n  \"a\": 1\n  \"b\": 2}", "Falta una coma");
    assert_refused(
        r#"{"actividades": [{"tipo": "slider", "slides": 3}]}"#,
        "Actividad 1 › Diapositivas: Aquí debe ir una lista",
    );
    let zip = zip_of(&[("pack.json", SAMPLE.as_bytes())]);
    assert_refused(&zip[..zip.len() / 2], "dañado");
    assert_refused(zip_of(&[("foto.png", b"")]), "ningún paquete");
}

#[test]
fn what_is_too_large_is_refused_with_its_limit() {
    let empty_objects = |count: usize| vec!["{}"; count].join(",");
    assert_refused("[".repeat(65), "64 niveles");
    assert_refused(vec![b' '; (64 << 20) + 1], "64 MiB");
    assert_refused(format!(r#"{{"actividades": [{}]}}"#, empty_objects(2001)), "2000 actividades");
    assert_refused(format!(r#"{{"slides": [{}]}}"#, empty_objects(100_001)), "100000 elementos");

    let names: Vec<String> = (0..20_001).map(|number| number.to_string()).collect();
    let empty_files: Vec<NamedFile<'_>> = names.iter().map(|name| (name.as_str(), &b""[..])).collect();
    assert_refused(zip_of(&empty_files), "20000 archivos");
}
