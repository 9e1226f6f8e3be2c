//! JClic projects.

use super::support::{gray_png, import_file, item_lines, note_keys, zip_of};

/// A panel whose cells have these ids and texts.
fn panel(panel_id: &str, cells: &[(i32, &str)]) -> String {
    let cells: String = cells.iter().map(|(id, text)| format!(r#"<cell id="{id}"><p>{text}</p></cell>"#)).collect();
    format!(r#"<cells id="{panel_id}">{cells}</cells>"#)
}

fn activity(class: &str, name: &str, panels: String) -> String {
    let messages = r#"<messages><cell type="initial"><p>Haz</p></cell></messages>"#;
    format!(r#"<activity class="@{class}" name="{name}">{messages}{panels}</activity>"#)
}

/// A project with activities of many classes. Its sequence has them in another order, and leaves the first out.
pub fn project_xml() -> String {
    let activities = [
        activity(
            "panels.Identify",
            "muchas",
            panel("primary", &[(1, "a"), (0, "b"), (0, "c"), (0, "d"), (0, "e"), (0, "f"), (-1, "g")]),
        ),
        activity(
            "associations.ComplexAssociation",
            "une",
            panel("primary", &[(1, "gato"), (1, "perro"), (-1, "mesa")])
                + &panel("secondary", &[(-1, "ave"), (-1, "mamífero")]),
        ),
        activity("memory.MemoryGame", "memo", r#"<cells id="primary"><cell image="Sol"/></cells>"#.into()),
        activity("panels.Identify", "pocas", panel("primary", &[(1, "a"), (0, "b"), (1, "c")])),
        activity(
            "text.WrittenAnswer",
            "escribe",
            panel("primary", &[(1, "2+2")]) + &panel("answers", &[(-1, "0"), (-1, "4|cuatro")]),
        ),
        activity("panels.InformationScreen", "lee", r#"<cells><cell image="Sol"><p>*Hola*</p></cell></cells>"#.into()),
        activity("associations.SimpleAssociation", "mapa", r#"<cells id="primary" image="Sol"/>"#.into()),
        activity("puzzles.DoublePuzzle", "piezas", String::new()),
    ];
    let sequence: String = ["lee", "memo", "une", "pocas", "escribe", "mapa", "piezas"]
        .map(|name| format!(r#"<item name="{name}"/>"#))
        .concat();
    format!(
        r#"<JClicProject name="p"><sequence>{sequence}</sequence><activities>{}</activities><mediaBag><media name="Sol" file="img\a.png"/></mediaBag></JClicProject>"#,
        activities.concat()
    )
}

#[test]
fn a_jclic_project_follows_its_sequence() {
    let imported =
        import_file(zip_of(&[("p/p.jclic", project_xml().as_bytes()), ("p/img/a.png", &gray_png(1))])).unwrap();
    let expected = [
        "¶ Haz",
        "¶ 🖼*Hola*",
        "🖼 ↔ 🖼",
        "gato ↔ mamífero",
        "perro ↔ mamífero",
        "Haz | +a | b | +c",
        "2+2 = 4 = cuatro",
        "Haz\na ¿Sí o no? | *Sí | No",
        "Haz\nb ¿Sí o no? | Sí | *No",
    ];
    let lines = item_lines(&imported);
    assert_eq!(lines[..expected.len()], expected);
    assert_eq!(lines.len(), 14);
    assert_eq!(
        note_keys(&imported),
        ["changed-spare-answers", "changed-part", "left-regions", "left-jigsaw", "changed-out-of-sequence"]
    );
    assert_eq!(import_file(project_xml()).unwrap().kept_count, 5);
}

#[test]
fn a_jclic_picture_stored_under_its_authors_own_path_is_found_inside_the_zip() {
    let project = project_xml().replace("img\\a.png", "D:/Mis fotos/a.png");
    let imported =
        import_file(zip_of(&[("p.jclic", project.as_bytes()), ("D:/Mis fotos/a.png", &gray_png(1))])).unwrap();
    assert!(project.contains("D:/"));
    assert!(item_lines(&imported).contains(&"🖼 ↔ 🖼".to_owned()), "{:?}", imported.notes);
}
