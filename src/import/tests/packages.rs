use serde_json::json;

use super::*;
use crate::media::tests::{mp3, picture_file};

fn png(shade: u8) -> Vec<u8> {
    picture_file(image::ImageFormat::Png, [shade; 3])
}

pub const DOCUMENT: &str = r#"<w:document xmlns:w="w" xmlns:a="a"><w:body>
    <w:p><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr><w:r><w:t>¿Cuánto es 3</w:t></w:r><w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>2</w:t></w:r><w:r><w:t>?</w:t></w:r></w:p>
    <w:p><w:r><a:blip a:embed="r1"/></w:r></w:p>
    <w:p><w:pPr><w:numPr><w:ilvl w:val="1"/><w:numId w:val="1"/></w:numPr></w:pPr><w:r><w:t>6</w:t></w:r><w:del><w:r><w:delText>0</w:delText></w:r></w:del></w:p>
    <w:p><w:pPr><w:numPr><w:ilvl w:val="1"/><w:numId w:val="1"/></w:numPr></w:pPr><w:r><w:rPr><w:b/></w:rPr><w:t>9</w:t></w:r></w:p>
    <w:p><w:r><w:t>2. Otra</w:t><w:br/><w:t>a) sí</w:t><w:tab/><w:t>b) no*</w:t></w:r></w:p></w:body></w:document>"#;

pub fn docx(document: &str) -> Vec<u8> {
    let numbering = br#"<n><abstractNum abstractNumId="0"><lvl ilvl="0"><numFmt val="decimal"/></lvl><lvl ilvl="1"><numFmt val="lowerLetter"/></lvl></abstractNum>
        <num numId="1"><abstractNumId val="0"/></num></n>"#;
    let links = br#"<r><Relationship Id="r1" Target="media/a.png"/></r>"#;
    zipped(&[
        ("word/document.xml", document.as_bytes()),
        ("word/numbering.xml", numbering),
        ("word/_rels/document.xml.rels", links),
        ("word/media/a.png", &png(1)),
    ])
}

#[test]
fn a_word_document_is_read_with_its_automatic_numbering_or_its_tables() {
    let harvest = of_bytes(docx(DOCUMENT)).unwrap();
    assert_eq!(
        (items(&harvest), notes(&harvest)),
        (vec!["🖼¿Cuánto es 3²? | 6 | *9".into(), "Otra | sí | *no".into()], vec!["changed-bold"])
    );
    let table = "<d><tbl><tr><tc><p><r><t>sol</t></r></p></tc><tc><p><r><t>sun</t></r></p></tc></tr></tbl></d>";
    assert_eq!(items(&of_bytes(docx(table)).unwrap()), ["sol ↔ sun"]);
}

pub fn book() -> String {
    let piece = |library: &str, params| json!({"content": {"library": format!("H5P.{library} 1.2"), "params": params}});
    let slide = json!({"elements": [{"action": piece("Blanks", json!({"questions": ["<p>El *sol/Sol:astro* sale. 2 * 3</p>"]}))["content"]}]});
    let column = json!({"content": [
        piece("AdvancedText", json!({"text": "<h2>Cielo</h2>"})),
        piece("SingleChoiceSet", json!({"choices": [{"question": "<p>¿Cuál?</p>", "answers": ["<p>Luna</p>", "Marte"]}]})),
        piece("TrueFalse", json!({"question": "Gira", "correct": "false", "l10n": {"trueText": "Cierto"}, "media": []})),
        piece("CoursePresentation", json!({"presentation": {"slides": [slide]}})),
        piece("MultiChoice", json!({"question": 3})),
        piece("Timeline", json!({})),
        piece("ImagePair", json!({"cards": [{"image": {"path": "a.png"}, "match": {"path": "B.png#tmp"}}, {"image": {"path": "../h5p.json"}}]})),
        piece("Dialogcards", json!({"dialogs": [{"text": "sol", "answer": "sun", "image": {"path": "a.png"}, "audio": [{"path": "a.mp3"}]}]})),
        piece("Flashcards", json!({"description": "¿Qué es?", "cards": [{"answer": "1\\/2/medio", "image": {"path": "a.png"}}]})),
    ]});
    json!({"chapters": [{"library": "H5P.Column 1.0", "metadata": {"title": "Uno"}, "params": column}]}).to_string()
}

pub fn h5p(content: &str) -> Vec<u8> {
    let manifest =
        br#"{"title": "Libro", "mainLibrary": "H5P.InteractiveBook", "license": "CC BY", "licenseVersion": "4.0"}"#;
    zipped(&[
        ("h5p.json", manifest),
        ("content/content.json", content.as_bytes()),
        ("content/a.png", &png(1)),
        ("content/b.png", &png(2)),
        ("content/a.mp3", &mp3()),
    ])
}

#[test]
fn h5p_content_is_found_inside_a_book_a_column_and_a_presentation() {
    let harvest = of_bytes(h5p(&book())).unwrap();
    let expected = [
        "¶ Cielo",
        "¿Cuál? | *Luna | Marte",
        "Gira | Cierto | *Falso",
        "El _____ sale. 2 * 3 = sol = Sol",
        "🖼 ↔ 🖼",
        "🖼sol ↔ sun",
        "🖼¿Qué es? = 1/2 = medio",
    ];
    assert_eq!(items(&harvest), expected);
    assert_eq!(notes(&harvest), ["changed-hint", "left-damaged", "left-kind", "changed-no-file", "left-half-pair"]);
    let bundle = harvest.bundle(None, &mut Losses::default());
    assert_eq!(
        (&*bundle.pack.license, &*bundle.pack.activities[1].title, bundle.files().len()),
        ("CC BY 4.0", "Uno", 3)
    );
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("pack.json"), pack::write::to_json(&bundle.pack)).unwrap();
    assert_eq!(pack::open::open(folder.path()).unwrap().pack, bundle.pack);
}

pub fn project() -> String {
    let cells = |id: &str, cells: &[(i32, &str)]| {
        let cells: String = cells.iter().map(|(id, text)| format!(r#"<cell id="{id}"><p>{text}</p></cell>"#)).collect();
        format!(r#"<cells id="{id}">{cells}</cells>"#)
    };
    let activity = |class: &str, name: &str, body: String| {
        format!(
            r#"<activity class="@{class}" name="{name}"><messages><cell type="initial"><p>Haz</p></cell></messages>{body}</activity>"#
        )
    };
    let activities = [
        activity(
            "panels.Identify",
            "muchas",
            cells("primary", &[(1, "a"), (0, "b"), (0, "c"), (0, "d"), (0, "e"), (0, "f"), (-1, "g")]),
        ),
        activity(
            "associations.ComplexAssociation",
            "une",
            cells("primary", &[(1, "gato"), (1, "perro"), (-1, "mesa")])
                + &cells("secondary", &[(-1, "ave"), (-1, "mamífero")]),
        ),
        activity("memory.MemoryGame", "memo", r#"<cells id="primary"><cell image="Sol"/></cells>"#.into()),
        activity("panels.Identify", "pocas", cells("primary", &[(1, "a"), (0, "b"), (1, "c")])),
        activity(
            "text.WrittenAnswer",
            "escribe",
            cells("primary", &[(1, "2+2")]) + &cells("answers", &[(-1, "0"), (-1, "4|cuatro")]),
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
    let harvest = of_bytes(zipped(&[("p/p.jclic", project().as_bytes()), ("p/img/a.png", &png(1))])).unwrap();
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
    assert_eq!((&items(&harvest)[..9], items(&harvest).len()), (&expected.map(String::from)[..], 14));
    assert_eq!(
        notes(&harvest),
        ["changed-spare-answers", "changed-part", "left-regions", "left-jigsaw", "changed-out-of-sequence"]
    );
    assert_eq!(of_bytes(project()).unwrap().kept, 5);
}

#[test]
fn a_jclic_picture_stored_under_its_authors_own_path_is_found_inside_the_zip() {
    let project = project().replace("img\\a.png", "D:/Mis fotos/a.png");
    let harvest = of_bytes(zipped(&[("p.jclic", project.as_bytes()), ("D:/Mis fotos/a.png", &png(1))])).unwrap();
    assert!(project.contains("D:/") && items(&harvest).contains(&"🖼 ↔ 🖼".to_owned()), "{:?}", harvest.notes);
}
