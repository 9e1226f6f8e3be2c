//! Word documents.

use super::support::{gray_png, import_file, item_lines, note_keys, zip_of};

pub const DOCUMENT: &str = r#"<w:document xmlns:w="w" xmlns:a="a"><w:body>
    <w:p><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr><w:r><w:t>¿Cuánto es 3</w:t></w:r><w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>2</w:t></w:r><w:r><w:t>?</w:t></w:r></w:p>
    <w:p><w:r><w:drawing><a:blip a:embed="r1"/></w:drawing></w:r></w:p>
    <w:p><w:pPr><w:numPr><w:ilvl w:val="1"/><w:numId w:val="1"/></w:numPr></w:pPr><w:r><w:t>6</w:t></w:r><w:del><w:r><w:delText>0</w:delText></w:r></w:del></w:p>
    <w:p><w:pPr><w:numPr><w:ilvl w:val="1"/><w:numId w:val="1"/></w:numPr></w:pPr><w:r><w:rPr><w:b/></w:rPr><w:t>9</w:t></w:r></w:p>
    <w:p><w:r><w:t>2. Otra</w:t><w:br/><w:t>a) sí</w:t><w:tab/><w:t>b) no*</w:t></w:r></w:p></w:body></w:document>"#;

/// A Word file with this `document.xml`, a list of two levels and a picture.
pub fn docx_file(document: &str) -> Vec<u8> {
    let numbering = br#"<n><abstractNum abstractNumId="0"><lvl ilvl="0"><numFmt val="decimal"/></lvl><lvl ilvl="1"><numFmt val="lowerLetter"/></lvl></abstractNum>
        <num numId="1"><abstractNumId val="0"/></num></n>"#;
    let links = br#"<r><Relationship Id="r1" Target="media/a.png"/></r>"#;
    zip_of(&[
        ("word/document.xml", document.as_bytes()),
        ("word/numbering.xml", numbering),
        ("word/_rels/document.xml.rels", links),
        ("word/media/a.png", &gray_png(1)),
    ])
}

#[test]
fn a_word_document_is_read_with_its_automatic_numbering() {
    let imported = import_file(docx_file(DOCUMENT)).unwrap();
    assert_eq!(item_lines(&imported), ["🖼¿Cuánto es 3²? | 6 | *9", "Otra | sí | *no"]);
    assert_eq!(note_keys(&imported), ["changed-bold"]);
}

#[test]
fn a_word_document_with_no_questions_is_read_as_its_tables() {
    let document = "<d><tbl><tr><tc><p><r><t>sol</t></r></p></tc><tc><p><r><t>sun</t></r></p></tc></tr></tbl></d>";
    let imported = import_file(docx_file(document)).unwrap();
    assert_eq!(item_lines(&imported), ["sol ↔ sun"]);
}

// Run properties.
pub const BOLD: &str = "<b/>";
pub const RED: &str = r#"<color val="FF0000"/>"#;
pub const HIGHLIGHT: &str = r#"<highlight val="yellow"/>"#;
pub const STRONG_STYLE: &str = r#"<rStyle val="Fuerte"/>"#;
const UNDERLINE: &str = r#"<u val="single"/>"#;
/// The list that counts in Roman numerals. Lists 1 and 2 count in digits, with letters on their second level.
const ROMAN_LIST: usize = 3;
/// A list that shares the definition of list 1, and starts it again.
const RESTARTED_LIST: usize = 4;

/// A paragraph to write into a document.
#[derive(Default)]
pub struct Paragraph {
    /// Each text with its run properties.
    pub runs: Vec<(String, &'static str)>,
    /// Its list and level.
    list: Option<(usize, usize)>,
}

impl Paragraph {
    pub fn plain(text: &str) -> Self {
        Self::formatted(text, "")
    }

    fn formatted(text: &str, properties: &'static str) -> Self {
        Self { runs: vec![(text.to_owned(), properties)], list: None }
    }

    pub fn in_list(self, list: usize, level: usize) -> Self {
        Self { list: Some((list, level)), ..self }
    }

    fn to_xml(&self) -> String {
        let mut xml = String::from("<p>");
        if let Some((list, level)) = self.list {
            xml += &format!(r#"<pPr><numPr><ilvl val="{level}"/><numId val="{list}"/></numPr></pPr>"#);
        }
        for (text, properties) in &self.runs {
            let text = html_escape::encode_text(text).replace('\n', "</t><br/><t>").replace('\t', "</t><tab/><t>");
            xml += &format!("<r><rPr>{properties}</rPr><t>{text}</t></r>");
        }
        xml + "</p>"
    }
}

pub fn file_of(paragraphs: &[Paragraph]) -> Vec<u8> {
    file_with_body(&paragraphs.iter().map(Paragraph::to_xml).collect::<String>())
}

pub fn file_with_body(body: &str) -> Vec<u8> {
    let mut numbering = String::from("<n>");
    for (id, format) in [(1, "decimal"), (2, "decimal"), (ROMAN_LIST, "upperRoman")] {
        numbering += &format!(
            r#"<abstractNum abstractNumId="{id}"><lvl ilvl="0"><numFmt val="{format}"/></lvl><lvl ilvl="1"><numFmt val="lowerLetter"/></lvl></abstractNum>
            <num numId="{id}"><abstractNumId val="{id}"/></num>"#
        );
    }
    numbering += &format!(
        r#"<num numId="{RESTARTED_LIST}"><abstractNumId val="1"/><lvlOverride ilvl="0"><startOverride val="1"/></lvlOverride></num></n>"#
    );
    let styles =
        br#"<s><style styleId="Base"><rPr><b/></rPr></style><style styleId="Fuerte"><basedOn val="Base"/></style></s>"#;
    zip_of(&[
        ("word/document.xml", format!("<document><body>{body}</body></document>").as_bytes()),
        ("word/numbering.xml", numbering.as_bytes()),
        ("word/styles.xml", styles),
        ("word/_rels/document.xml.rels", br#"<r><Relationship Id="r1" Target="media/a.png"/></r>"#),
        ("word/media/a.png", &gray_png(1)),
    ])
}

#[track_caller]
fn assert_document(file: Vec<u8>, expected_items: &[&str], expected_notes: &[&str]) {
    let imported = import_file(file).unwrap();
    assert_eq!(item_lines(&imported), expected_items);
    assert_eq!(note_keys(&imported), expected_notes);
}

/// A question of this list with two lettered options.
fn listed_question(list: usize, [wording, first, second]: [&str; 3]) -> Vec<Paragraph> {
    vec![
        Paragraph::plain(wording).in_list(list, 0),
        Paragraph::plain(first).in_list(list, 1),
        Paragraph::plain(second).in_list(list, 1),
    ]
}

#[test]
fn each_list_counts_by_itself_and_the_key_may_be_one() {
    let mut paragraphs = vec![Paragraph::plain("Lee con calma.").in_list(1, 0)];
    paragraphs.extend(listed_question(2, ["P", "x", "y"]));
    paragraphs.extend(listed_question(2, ["Q", "x", "y"]));
    paragraphs.push(Paragraph::plain("Respuestas"));
    paragraphs.extend(["a", "b"].map(|key| Paragraph::plain(key).in_list(RESTARTED_LIST, 0)));
    assert_document(file_of(&paragraphs), &["P | *x | y", "Q | x | *y"], &["left-essay"]);
}

#[test]
fn headings_in_roman_numerals_become_categories() {
    let mut paragraphs = Vec::new();
    for (heading, question) in [("Geografía", ["P", "x *", "y"]), ("Historia", ["Q", "x", "y *"])] {
        paragraphs.push(Paragraph::plain(heading).in_list(ROMAN_LIST, 0));
        paragraphs.extend(listed_question(1, question));
    }
    assert_document(file_of(&paragraphs), &["P | *x | y", "Q | x | *y"], &[]);
    let imported = import_file(file_of(&paragraphs)).unwrap();
    let categories: Vec<_> = imported.activities[0].bank.questions().map(|question| &question.category).collect();
    assert_eq!(categories, ["Geografía", "Historia"]);
}

#[test]
fn lines_with_no_letters_are_options_when_one_of_them_stands_out() {
    let lines =
        [("1. ¿Vuela?", ""), ("La vaca", ""), ("El loro", BOLD), ("2. ¿Nada?", ""), ("El atún", BOLD), ("El gato", "")];
    let paragraphs = lines.map(|(text, properties)| Paragraph::formatted(text, properties));
    let expected = ["¿Vuela? | La vaca | *El loro", "¿Nada? | *El atún | El gato"];
    assert_document(file_of(&paragraphs), &expected, &["changed-unlettered", "changed-bold"]);
    assert_document(file_of(&lines.map(|(text, _)| Paragraph::plain(text))), &[], &["left-essay", "left-essay"]);
}

#[test]
fn emphasis_that_the_rest_of_the_file_does_not_bear_out_marks_nothing() {
    let mut paragraphs = vec![Paragraph::plain("1. P"), Paragraph::formatted("a) x", BOLD), Paragraph::plain("b) y")];
    paragraphs.push(Paragraph::plain("2. Q\na) x\nb) y\n3. R\na) x\nb) y"));
    assert_document(file_of(&paragraphs), &["P | x | y", "Q | x | y", "R | x | y"], &["unmarked-none"; 3]);

    let disagreeing = [Paragraph::plain("1. P"), Paragraph::formatted("a) x", BOLD), Paragraph::formatted("b) y", RED)];
    assert_document(file_of(&disagreeing), &["P | x | y"], &["unmarked-none"]);
}

#[test]
fn an_underlined_word_and_a_symbol_stay_in_the_wording() {
    let runs = [
        ("1. ¿Qué es «el ", ""),
        ("perro", UNDERLINE),
        ("»? 6 ", ""),
        ("¸", r#"<rFonts ascii="Symbol"/>"#),
        (" 2\na) x *\nb) y", ""),
    ];
    let paragraph = Paragraph { runs: runs.map(|(text, properties)| (text.to_owned(), properties)).into(), list: None };
    assert_document(file_of(&[paragraph]), &["¿Qué es «el _perro_»? 6 ÷ 2 | *x | y"], &["changed-underline"]);
}

#[test]
fn every_picture_and_object_ends_in_a_question_or_a_note() {
    let picture = r#"<r><drawing><blip embed="r1"/></drawing></r>"#;
    let options = "<p><r><t>a) x *</t><br/><t>b) y</t></r></p>";
    let body = format!(
        "<p>{picture}</p><p/><p>{picture}<r><t>1. P</t></r></p>{options}<p><r><t>2. Q</t></r>{picture}{picture}</p>{options}\
        <p><r><t>3. R</t><object/></r></p>{options}<p><r><t>4. S</t><drawing><chart/></drawing></r></p>{options}"
    );
    let notes = ["changed-stray-picture", "left-equation", "changed-drawing"];
    assert_document(file_with_body(&body), &["🖼P | *x | y", "🖼Q | *x | y", "S | *x | y"], &notes);
}

#[test]
fn options_and_keys_may_be_in_tables() {
    let table = |rows: &[&[&str]]| {
        let cells =
            |row: &[&str]| row.iter().map(|cell| format!("<tc><p><r><t>{cell}</t></r></p></tc>")).collect::<String>();
        format!("<tbl>{}</tbl>", rows.iter().map(|row| format!("<tr>{}</tr>", cells(row))).collect::<String>())
    };
    let body = [
        table(&[&["1", "¿Primera?"], &["a", "x"], &["b", "y"], &["2", "¿Segunda?"], &["a) x", "c) z"], &["b) y"]]),
        table(&[&["Pregunta", "1", "2"], &["Respuesta", "B", "C"]]),
    ];
    assert_document(file_with_body(&body.concat()), &["¿Primera? | x | *y", "¿Segunda? | x | y | *z"], &[]);
}
