use std::io::{Cursor, Write};
use std::path::Path;

use image::ImageFormat;
use proptest::prelude::*;
use serde_json::{Value, json};
use tempfile::tempdir;

use super::export::{ExportablePack, Layout};
use super::*;
use crate::base::random::FrozenDraws;
use crate::base::{Progress, SeededRng};
use crate::media::tests::picture_file;
use crate::rules::Round;

const SAMPLE: &str = r#"{"formato": 1, "titulo": "Años", "futuro": {"a": [1]}, "actividades": [
    {"tipo": "trivia_simple", "configuracion": {"nuevo": true}, "preguntas": [
        {"pregunta": "¿Qué árbol es?", "imagen": "media/árbol.png", "pista": "verde",
         "opciones": [{"texto": "Pino", "correcta": true, "peso": 2}, {"texto": "Roble"}]},
        {"pregunta": "¿Cuántos?", "respuestas": ["8", "ocho"]}]},
    {"tipo": "holograma", "titulo": "Luz", "escenas": [{"fondo": "media/árbol.png"}]}]}"#;

fn png() -> Vec<u8> {
    picture_file(ImageFormat::Png, [0, 128, 0])
}

/// Opens the first of `files`, all written to one folder.
fn read(files: &[(&str, &[u8])]) -> Result<(ExportablePack, Vec<Problem>, tempfile::TempDir), Problem> {
    let folder = tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join("pack").join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    std::fs::write(folder.path().join("secreto.png"), png()).unwrap();
    let bundle = open::open(&folder.path().join("pack").join(files[0].0))?;
    bundle.probe(&Progress::default()).unwrap();
    Ok((ExportablePack::new(&bundle, &Progress::default()).unwrap(), bundle.check(Blanks::Report), folder))
}

fn standard(files: &[(&str, &[u8])]) -> Value {
    serde_json::from_slice(&write::to_json(&read(files).unwrap().0.pack)).unwrap()
}

fn zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each problem of a bare activity, as its severity, its JSON path and its key.
fn problems(activity: Value) -> Vec<String> {
    let (_, problems, _) = read(&[("a.json", activity.to_string().as_bytes())]).unwrap();
    let line = |p: &Problem| {
        format!("{:?} {} {}", p.severity, p.place.json_path().replace("actividades[0].", ""), p.message.key)
    };
    problems.iter().map(line).collect()
}

fn refusal(bytes: &[u8]) -> String {
    read(&[("a.json", bytes)]).err().unwrap().to_string()
}

#[test]
fn what_people_do_to_a_pack_changes_nothing() {
    let (png, text) = (png(), SAMPLE.as_bytes());
    let expected = standard(&[("a.json", text), ("media/árbol.png", &png)]);
    let commented = format!("// mi paquete\r\n{}", SAMPLE.replace("}]}]}", "},],},], /* fin */ }"));
    let utf16: Vec<u8> = [0xFEFF].into_iter().chain(SAMPLE.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let texts = [
        [b"\xef\xbb\xbf", text].concat(),
        utf16,
        encoding_rs::WINDOWS_1252.encode(SAMPLE).0.into_owned(),
        commented.into_bytes(),
        format!("```json\n{SAMPLE}\n```\n").into_bytes(),
        SAMPLE.replace('ñ', "n\u{303}").replace('é', "e\u{301}").into_bytes(),
        SAMPLE
            .replace("\"pregunta\"", "\"Pregunta\"")
            .replace("\"correcta\": true", "\"correcta\": \"Sí\"")
            .into_bytes(),
    ];
    for text in texts {
        assert_eq!(standard(&[("a.json", &text), ("Media/ÁRBOL.PNG", &png)]), expected);
    }
    let rezipped =
        zip(&[("__MACOSX/x/._pack.json", b"?"), ("x\\pack.json", text), ("x\\media\\a\u{301}rbol.png", &png)]);
    assert_eq!(standard(&[("a.zip", &rezipped)]), expected);
}

#[test]
fn every_layout_keeps_unknown_keys_and_kinds_and_saves_the_same_bytes_again() {
    let (sealed, problems, folder) = read(&[("a.json", SAMPLE.as_bytes()), ("media/árbol.png", &png())]).unwrap();
    assert_eq!(problems.iter().map(|problem| problem.message.key).collect::<Vec<_>>(), ["problem-unknown-kind"]);
    let json: Value = serde_json::from_slice(&write::to_json(&sealed.pack)).unwrap();
    let (trivia, question) = (&json["actividades"][0], &json["actividades"][0]["preguntas"][0]);
    let kept =
        [&json["futuro"], &trivia["configuracion"]["nuevo"], &question["pista"], &question["opciones"][0]["peso"]];
    assert_eq!(json!(kept), json!([{"a": [1]}, true, "verde", 2]));
    assert_eq!(json["actividades"][1]["escenas"][0]["fondo"], question["imagen"]);
    for layout in [Layout::Ludo, Layout::Json, Layout::JsonAndFolder] {
        let [first, second] = ["first", "second"].map(|name| folder.path().join(name));
        sealed.save(&first, layout, &Progress::default()).unwrap();
        let again = ExportablePack::new(&open::open(&first).unwrap(), &Progress::default()).unwrap();
        again.save(&second, layout, &Progress::default()).unwrap();
        assert_eq!(again.pack, sealed.pack, "{layout:?}");
        assert_eq!(std::fs::read(first).unwrap(), std::fs::read(second).unwrap());
    }
}

#[test]
fn bare_activities_are_known_by_their_items_and_take_the_formats_defaults() {
    let question = json!({"pregunta": "a", "respuesta": 1});
    for (bare, kind, setting, value) in [
        (json!({"preguntas": [question]}), "trivia_simple", "puntosIncorrecta", json!(-2)),
        (json!({"numeroSecciones": 3, "preguntas": [question]}), "trivia_ruleta", "tipoRuleta", json!("3_caras")),
        (
            json!({"trivia_ruleta": {"configuracion": {"cantidadPreguntas": {"min": 1, "max": 50}}}}),
            "trivia_ruleta",
            "cantidadPreguntas",
            Value::Null,
        ),
        (json!({"cantidadSlides": "5", "slides": []}), "slider", "cantidadSlides", json!(5)),
        (
            json!({"intentosPermitidos": "infinito", "pares": [{"elementoIzquierda": "a"}]}),
            "drag_and_drop",
            "intentosPermitidos",
            json!(0),
        ),
        (json!({"pares": [{"carta1": "a"}]}), "memoria", "tiempoLimite", json!(120)),
    ] {
        let activity = &standard(&[("a.json", bare.to_string().as_bytes())])["actividades"][0];
        assert_eq!((activity["tipo"].as_str(), &activity["configuracion"][setting]), (Some(kind), &value));
    }
}

#[test]
fn slides_follow_their_stated_order_and_a_bare_face_may_name_a_picture() {
    let slides = br#"{"slides": [{"orden": 2, "texto": "b"}, {"orden": "1", "texto": "a"}]}"#;
    let slides = &standard(&[("a.json", slides)])["actividades"][0]["slides"];
    assert_eq!([&slides[0]["contenido"], &slides[1]["contenido"]], ["a", "b"]);
    let pair = &standard(&[("a.json", br#"{"pares": [{"izquierda": "x.PNG", "derecha": ".png"}]}"#)])["actividades"][0]
        ["pares"][0];
    assert_eq!([&pair["izquierda"]["tipo"], &pair["derecha"]["tipo"]], ["imagen", "texto"]);
}

#[test]
fn missing_ids_do_not_depend_on_order() {
    let ids = |first: &str, second: &str| {
        let slides = json!({"titulo": "T", "slides": [{"titulo": first}, {"titulo": second}]});
        let pack = read(&[("a.json", slides.to_string().as_bytes())]).unwrap().0.pack;
        (pack.id.clone(), walk::item_ids(&*pack.activities[0]))
    };
    let ((pack, forward), (same_pack, backward)) = (ids("a", "b"), ids("b", "a"));
    assert_eq!((pack, &forward[0], &forward[1]), (same_pack, &backward[1], &backward[0]));
    assert_ne!(ids("a", "a").1[0], ids("a", "a").1[1]);
}

#[test]
fn problems_have_a_place_and_a_severity() {
    let questions = json!({"tiempoLimite": 999, "orden": "raro", "preguntas": [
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
    assert_eq!(problems(questions), expected);
    assert_eq!(problems(json!({"slides": [{"titulo": "a"}, {"titulo": "b"}]})), ["Warning slides problem-few-items"]);
    let wheel = json!({"preguntas": [{"pregunta": "a", "respuestas": ["x"], "seccionRuleta": "otra"}]});
    assert_eq!(problems(wheel), ["Error preguntas[0].seccionRuleta problem-unknown-section"]);
    assert_eq!(problems(json!({"titulo": "T", "actividades": [{"titulo": "sin tipo"}]})), ["Error tipo problem-empty"]);
}

#[test]
fn no_name_reaches_outside_the_pack() {
    for name in [
        "../secreto.png",
        "media/../../secreto.png",
        "..\\secreto.png",
        "/secreto.png",
        "file:secreto.png",
        "C:\\secreto.png",
    ] {
        let pack = json!({"slides": [{"imagen": name}]}).to_string();
        let (_, problems, _) = read(&[("a.json", pack.as_bytes())]).unwrap();
        assert!(problems[0].to_string().contains("fuera del paquete"), "{name}");
    }
    assert!(refusal(&zip(&[("pack.json", SAMPLE.as_bytes()), ("../x.png", b"")])).contains("«../x.png» apunta fuera"));
}

#[cfg(unix)]
#[test]
fn a_link_out_of_the_folder_is_not_followed() {
    let (_, _, folder) = read(&[("a.json", br#"{"slides": [{"imagen": "enlace.png"}]}"#)]).unwrap();
    std::os::unix::fs::symlink(folder.path().join("secreto.png"), folder.path().join("pack/enlace.png")).unwrap();
    let bundle = open::open(&folder.path().join(Path::new("pack/a.json"))).unwrap();
    assert!(bundle.check(Blanks::Report)[0].to_string().contains("fuera del paquete"));
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause_or_its_limit() {
    let list = |item: &str, count: usize| vec![item; count].join(",");
    let names: Vec<String> = (0..20_001).map(|n| n.to_string()).collect();
    let whole = zip(&[("pack.json", SAMPLE.as_bytes())]);
    for (bytes, words) in [
        (Vec::new(), "vacío"),
        (b"nombre;nota".to_vec(), "No es un paquete"),
        (br#"{"formato": 2, "actividades": []}"#.to_vec(), "formato 2"),
        (b"{\n  \"a\": 1\n  \"b\": 2}".to_vec(), "Falta una coma"),
        (
            br#"{"actividades": [{"tipo": "slider", "slides": 3}]}"#.to_vec(),
            "Actividad 1 › Diapositivas: Aquí debe ir una lista",
        ),
        ("[".repeat(65).into_bytes(), "64 niveles"),
        (vec![b' '; (64 << 20) + 1], "64 MiB"),
        (format!(r#"{{"actividades": [{}]}}"#, list("{}", 2001)).into_bytes(), "2000 actividades"),
        (format!(r#"{{"slides": [{}]}}"#, list("{}", 100_001)).into_bytes(), "100000 elementos"),
        (zip(&names.iter().map(|name| (name.as_str(), &b""[..])).collect::<Vec<_>>()), "20000 archivos"),
        (whole[..whole.len() / 2].to_vec(), "dañado"),
        (zip(&[("foto.png", b"")]), "ningún paquete"),
    ] {
        let said = refusal(&bytes);
        assert!(said.contains(words), "{said} lacks {words}");
    }
}

/// Replaces a value somewhere inside `json`.
fn mangle(json: &mut Value, rng: &mut SeededRng) {
    let children: Vec<&mut Value> = match json {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(map) => map.values_mut().collect(),
        _ => Vec::new(),
    };
    let pick = rng.below(children.len());
    if let Some(child) = children.into_iter().nth(pick).filter(|_| rng.below(12) > 0) {
        return mangle(child, rng);
    }
    let odd = [
        json!(null),
        json!(""),
        json!("x"),
        json!(-1),
        json!(0),
        json!(i32::MIN),
        json!(1e300),
        json!(true),
        json!([]),
        json!({}),
        json!([{}]),
    ];
    *json = odd[rng.below(odd.len())].clone();
}

/// `LUDOTECA_FUZZ` gives the number of rounds for a long run.
#[test]
fn no_change_to_a_pack_files_bytes_makes_the_reader_panic() {
    let files = [SAMPLE.as_bytes().to_vec(), zip(&[("pack.json", SAMPLE.as_bytes()), ("media/a.png", &png())])];
    let (folder, mut opened) = (tempfile::tempdir().unwrap(), 0);
    for seed in 0..std::env::var("LUDOTECA_FUZZ").map_or(1000, |rounds| rounds.parse().unwrap()) {
        let (mut rng, mut bytes) = (SeededRng::new(seed), files[seed as usize % 2].clone());
        for _ in 0..=rng.below(3) {
            let at = rng.below(bytes.len());
            match rng.below(3) {
                0 => bytes.insert(at, rng.below(256) as u8),
                1 => bytes[at] = [0, 255][rng.below(2)],
                _ => bytes[at] ^= 1 << rng.below(8),
            }
        }
        std::fs::write(folder.path().join("a.ludo"), bytes).unwrap();
        if let Ok(bundle) = open::open(&folder.path().join("a.ludo")) {
            opened += 1;
            bundle.probe(&Default::default()).unwrap();
            bundle.check(Blanks::Report);
            ExportablePack::new(&bundle, &Default::default()).ok();
        }
    }
    assert!(opened > 10);
}

proptest! {
    #![proptest_config(crate::tests::seeded())]

    #[test]
    fn a_mangled_pack_is_refused_or_else_starts_and_saves_the_same_twice(seed: u64) {
        static PACKS: std::sync::LazyLock<Vec<Bundle>> = std::sync::LazyLock::new(bundled::all);
        let mut rng = SeededRng::new(seed);
        let mut json: Value = serde_json::from_slice(&write::to_json(&PACKS[rng.below(PACKS.len())].pack)).unwrap();
        (0..6).for_each(|_| mangle(&mut json["actividades"], &mut rng));
        if let Ok(pack) = read::read_pack(json, "") {
            for activity in &pack.activities {
                prop_assert_eq!(activity.content.kind().start(Round::seeded(seed)).is_some(), activity.content.is_known());
            }
            let saved = write::to_json(&pack);
            let again = read::read_pack(serde_json::from_slice(&saved).unwrap(), "").unwrap();
            prop_assert_eq!(String::from_utf8(write::to_json(&again)).unwrap(), String::from_utf8(saved).unwrap());
        }
    }
}
