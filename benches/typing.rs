//! How long the editor takes to lay out and tessellate a frame while a question is typed in a large activity.

use serde_json::json;

use crate::window::{Window, spread};

const SENTENCE: &str = "Cuál es el río más largo de América del Sur y por qué países pasa";
/// Each question puts its own number in place of the N, so that no two formulas are alike.
const FORMULA: &str = r" más \(\frac{\sqrt{N+16}}{2}+x^{2}\)";

pub fn run() {
    let cases = [
        ("trivia_simple", 10, ""),
        ("trivia_simple", 5000, ""),
        ("trivia_ruleta", 5000, ""),
        ("trivia_simple", 5000, FORMULA),
    ];
    for (kind, questions, formula) in cases {
        let question = |n: i32| {
            let options = json!([{"texto": format!("{}", 2 * n), "correcta": true}, "Ninguno", "Muchos", "No se sabe"]);
            json!({"pregunta": format!("¿Cuánto es el doble de {n}{}?", formula.replace('N', &n.to_string())), "opciones": options})
        };
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("pack.json");
        let data = folder.path().join("data");
        let pack =
            json!({"tipo": kind, "titulo": "Dobles", "preguntas": (0..questions).map(question).collect::<Vec<_>>()});
        std::fs::write(&path, pack.to_string()).unwrap();
        let mut window = Window::open(&data, true, &[&path]);
        window.wait("Borrador guardado");
        for _ in 0..6 {
            window.add_item();
            window.write(SENTENCE);
        }
        let with_formulas = if formula.is_empty() { "" } else { "formulas" };
        println!("{kind:<14} {questions:>5} {with_formulas:<8}   {}", spread(std::mem::take(&mut window.frames)));
        drop(window);
        let draft = std::fs::read_dir(data.join("drafts")).unwrap().next().unwrap().unwrap().path();
        assert_eq!(std::fs::read_to_string(draft.join("pack.json")).unwrap().matches(SENTENCE).count(), 6);
    }
}
