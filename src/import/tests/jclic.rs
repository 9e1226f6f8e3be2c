//! JClic projects.

use super::support::{gray_png, import_file, item_lines, note_keys, zip_of};
use crate::import::Imported;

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

#[track_caller]
fn assert_activity(class: &str, content: &str, expected_items: &[&str], expected_notes: &[&str]) -> Imported {
    let project =
        format!("<JClicProject><activities>{}</activities></JClicProject>", activity(class, "a", content.into()));
    let imported =
        import_file(zip_of(&[("p.jclic", project.as_bytes()), ("a.png", &gray_png(1)), ("b.png", &gray_png(2))]))
            .unwrap();
    assert_eq!(item_lines(&imported), expected_items);
    assert_eq!(note_keys(&imported), expected_notes);
    imported
}

#[test]
fn an_association_with_one_cell_on_a_side_is_a_question() {
    let class = "associations.ComplexAssociation";
    let options = [(-1, "x"), (0, "y"), (-1, "z")];
    assert_activity(class, &(panel("primary", &[(1, "P")]) + &panel("secondary", &options)), &["P | x | *y | z"], &[]);
    assert_activity(class, &(panel("primary", &options) + &panel("secondary", &[(-1, "P")])), &["P | x | *y | z"], &[]);
    let without_ids = panel("primary", &[(-1, "a"), (-1, "b")]) + &panel("secondary", &[(-1, "1"), (-1, "2")]);
    assert_activity(class, &without_ids, &["a ↔ 1", "b ↔ 2"], &[]);
    assert_activity(class, &format!("<automation/>{without_ids}"), &[], &["left-generated"]);
}

#[test]
fn an_identification_may_state_its_problem_in_a_cell_or_ask_nothing() {
    let class = "panels.Identify";
    assert_activity(
        class,
        &panel("primary", &[(0, "¿2+3?"), (0, "4"), (1, "5")]),
        &["¿2+3? | 4 | *5"],
        &["changed-wording-cell"],
    );
    let all_right = panel("primary", &[(1, "a"), (1, "b")]);
    assert_activity(class, &all_right, &[], &["left-all-right"]);
    assert_activity(
        class,
        &(all_right + &panel("solvedPrimary", &[(0, "1"), (0, "2")])),
        &["a ↔ 1", "b ↔ 2"],
        &["changed-reveal"],
    );
}

#[test]
fn written_answers_that_only_their_place_tells_apart_are_asked_in_their_series() {
    let class = "text.WrittenAnswer";
    let answers = panel("answers", &[(-1, "6"), (-1, "8")]);
    let series = panel("primary", &[(-1, "4"), (0, ""), (1, "?")]);
    assert_activity(class, &(series + &answers), &["Haz\n4 _____ … = 6", "Haz\n4 … _____ = 8"], &[]);
    let whole_picture = r#"<cells id="primary" rows="1" cols="1" image="a.png"><ids>1</ids></cells>"#;
    assert_activity(class, &format!("{whole_picture}{answers}"), &["🖼Haz = 8"], &[]);
}

#[test]
fn each_blank_has_its_own_picture_and_all_its_answers() {
    let class = "text.FillInBlanks";
    let document = |paragraphs: &str| {
        format!(r#"<document><section>{paragraphs}</section></document><evaluator checkAccents="false"/>"#)
    };
    let blanks = r#"<p><cell image="a.png"/><target><answer>auto</answer><answer>coche</answer></target></p>
        <p><cell image="b.png"/></p><p><target><answer>Lima</answer><option>lima</option><option>Lima</option></target></p>"#;
    let imported = assert_activity(class, &document(blanks), &["🖼_____ = auto = coche", "🖼_____ | lima | *Lima"], &[]);
    let bank = &imported.activities[0].bank;
    let pictures: Vec<_> = bank.questions().map(|question| &question.picture).collect();
    assert_ne!(pictures[0], pictures[1]);
    assert!(bank.typed_answers.ignores_accents);
    assert_activity(class, &document("<p><text>Los planetas</text></p>"), &["¶ Los planetas"], &[]);
}
