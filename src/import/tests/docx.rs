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
