//! OpenDocument texts and PDF documents.

use super::support::{gray_png, import_file, item_lines, note_keys, zip_of};
use crate::activities::SLIDES;
use crate::base::Progress;
use crate::import::{self, ImportOptions, ImportSource};

pub const WRITER_CONTENT: &str = r##"<document-content><automatic-styles>
<style name="Base"><text-properties color="#ff0000"/></style><style name="Right" parent-style-name="Base"/>
<style name="Up"><text-properties text-position="super 58%"/></style>
<list-style name="L"><list-level-style-number level="1" num-format="1"/><list-level-style-number level="2" num-format="a"/></list-style>
</automatic-styles><body><text>
<list style-name="L"><list-item><p>¿2<span style-name="Up">3</span>?<frame><image href="Pictures/a.png"/></frame></p>
<list><list-item><p>6</p></list-item><list-item><p><span style-name="Right">8</span></p></list-item></list></list-item></list>
<list style-name="L" continue-numbering="true"><list-item><p>¿Capital de<s/>Perú?</p>
<list><list-item><p style-name="Right">Lima</p></list-item><list-item><p>Quito</p></list-item></list></list-item></list>
</text></body></document-content>"##;

pub fn odt_file(content: &str) -> Vec<u8> {
    zip_of(&[("content.xml", content.as_bytes()), ("Pictures/a.png", &gray_png(1))])
}

#[test]
fn a_writer_exam_has_its_lists_colours_and_pictures() {
    let imported = import_file(odt_file(WRITER_CONTENT)).unwrap();
    assert_eq!(item_lines(&imported), ["🖼¿2³? | 6 | *8", "¿Capital de Perú? | *Lima | Quito"]);
}

#[test]
fn a_writer_equation_is_a_formula_however_its_folder_is_written() {
    for folder in ["./F", "F/"] {
        let equation = format!(r#"<frame><object href="{folder}"/></frame>"#);
        let content = WRITER_CONTENT.replace("<p>6</p>", &format!("<p>{equation}</p>"));
        let root = b"<math><msqrt><mn>2</mn></msqrt></math>";
        let file =
            zip_of(&[("content.xml", content.as_bytes()), ("Pictures/a.png", &gray_png(1)), ("F/content.xml", root)]);
        assert_eq!(item_lines(&import_file(file).unwrap())[0], r"🖼¿2³? | \(\sqrt{2}\) | *8");
    }
}

/// A PDF of one page that draws this.
pub fn pdf_file(drawing: &str) -> Vec<u8> {
    let objects = [
        "<</Type/Catalog/Pages 2 0 R>>".to_owned(),
        "<</Type/Pages/Kids[3 0 R]/Count 1>>".to_owned(),
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>>>".to_owned(),
        format!("<</Length {}>>stream\n{drawing}\nendstream", drawing.len()),
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>".to_owned(),
    ];
    let body: String =
        (1..).zip(objects).map(|(number, object)| format!("{number} 0 obj\n{object}\nendobj\n")).collect();
    format!("%PDF-1.4\n{body}trailer\n<</Root 1 0 R>>\n%%EOF").into_bytes()
}

fn lines_at(lines: &[(u32, u32, &str)]) -> String {
    lines.iter().map(|(x, y, words)| format!("BT /F 12 Tf {x} {y} Td ({words}) Tj ET\n")).collect()
}

/// Two columns, drawn row by row, with a highlight, a triangle and a page number.
pub fn exam_drawing() -> String {
    let highlight = "1 1 0 rg 48 646 60 16 re f 0 g 330 680 m 400 680 l 360 640 l f\n";
    let text = lines_at(&[
        (50, 700, "1. Which of these cities is the capital"),
        (320, 700, "2. What is this?"),
        (50, 686, "of Peru?"),
        (50, 668, "a\\) Quito"),
        (50, 650, "b\\) Lima"),
        (320, 610, "a\\) A triangle *"),
        (320, 592, "b\\) A square"),
        (300, 30, "1"),
    ]);
    format!("{highlight}{text}")
}

#[test]
fn a_pdf_exam_is_read_column_by_column_with_its_figures() {
    let imported = import_file(pdf_file(&exam_drawing())).unwrap();
    assert_eq!(
        item_lines(&imported),
        ["Which of these cities is the capital of Peru? | Quito | *Lima", "🖼What is this? | *A triangle | A square"]
    );
}

#[test]
fn an_exercise_of_r_exams_has_the_key_of_its_metadata() {
    let lines = [
        "Question",
        "Half of 8?",
        "Answerlist",
        "- 2",
        "- 4",
        "Solution",
        "Divide.",
        "Meta-information",
        "exsolution: 01 exshuffle: TRUE",
    ];
    let placed: Vec<_> = (0..).zip(lines).map(|(row, words)| (50, 700 - 30 * row, words)).collect();
    assert_eq!(item_lines(&import_file(pdf_file(&lines_at(&placed))).unwrap()), ["Half of 8? | 2 | *4"]);
}

#[test]
fn a_pdf_without_questions_is_slides_and_any_can_be_worksheets() {
    let file = pdf_file(&lines_at(&[(50, 700, "The water cycle")]));
    let imported = import_file(&file).unwrap();
    assert_eq!((imported.activities[0].kind.key, note_keys(&imported)), (SLIDES.key, vec!["changed-pdf-as-slides"]));

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.pdf");
    std::fs::write(&path, file).unwrap();
    let options =
        ImportOptions { assumptions: [("pdf".into(), "worksheets".into())].into(), ..ImportOptions::default() };
    let imported = import::read(&ImportSource::File(path), &options, &Progress::default()).unwrap();
    let (picture, zones) = imported.activities[0].whole.as_ref().unwrap().content.record().zones().unwrap();
    let page =
        image::load_from_memory(&imported.media.get(&picture.file).unwrap().bytes().unwrap()).unwrap().into_luma8();
    assert!(zones.is_empty() && page.dimensions() == (1350, 1800) && page.pixels().any(|pixel| pixel[0] < 60));
}
