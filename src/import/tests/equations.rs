//! Equations of Word and of web pages, which must mean the same as formulas.

use super::docx::file_with_body;
use super::support::{import_file, item_lines, note_keys};
use crate::formula;
use crate::import::html::{self, HtmlDialect};

#[test]
fn a_word_equation_keeps_its_grouping() {
    let run = |text: &str| format!("<r><t>{text}</t></r>");
    let fraction = |above: &str, below: &str| format!("<f><num>{}</num><den>{}</den></f>", run(above), run(below));
    let root = |degree: &str, radicand: &str| format!("<rad><deg>{}</deg><e>{}</e></rad>", run(degree), run(radicand));
    for (equation, expected) in [
        (root("", "16"), "√16"),
        (root("3", "27"), "∛27"),
        (root("5", "x+1"), "⁵√(x+1)"),
        (root("", "2") + &run("x"), "(√2)x"),
        (format!("{}<d><e>{}</e></d>", run("2"), run("3+4")), "2(3+4)"),
        (fraction("4+2", "1+1"), "(4+2)/(1+1)"),
        (run("2") + &fraction("1", "2"), "2 1/2"),
        (fraction("1", "2") + &run("x"), "(1/2)x"),
        (fraction("1", "2") + &run("÷") + &fraction("3", "4"), "(1/2)÷(3/4)"),
        (format!("<sSup><e>{}</e><sup>{}</sup></sSup>", fraction("1", "2"), run("3")), "(1/2)³"),
        (format!("<d><e><m><mr><e>{}</e><e>{}</e></mr></m></e></d>", run("1"), run("2")), "matriz(1; 2)"),
        (format!("<func><fName>{}</fName><e>{}</e></func>", run("sen"), run("30°")), "sen 30°"),
        (format!("<acc><e>{}</e></acc>", run("ABC")), "angulo(ABC)"),
        (run("0,") + &format!(r#"<bar><barPr><pos val="top"/></barPr><e>{}</e></bar>"#, run("3")), "0,(3)"),
    ] {
        let body =
            format!("<p>{}<oMath>{equation}</oMath>{}</p><p>{}</p>", run("1. Halla "), run("."), run("Respuesta: 4"));
        let imported = import_file(file_with_body(&body)).unwrap();
        let line = item_lines(&imported).remove(0);
        assert!(formula::has_formula(&line), "{line}");
        assert_eq!(formula::plain_text(&line), format!("Halla {expected}. = 4"));
        assert!(note_keys(&imported).is_empty());
    }
}

#[test]
fn a_question_with_an_equation_that_cannot_be_carried_is_left_out() {
    let body = "<p><r><t>1. Halla </t></r><oMath><groupChr/></oMath></p><p><r><t>Respuesta: 4</t></r></p>";
    assert_eq!(note_keys(&import_file(file_with_body(body)).unwrap()), ["left-equation"]);
}

#[test]
fn mathml_keeps_its_grouping() {
    let source = "<math><semantics><mrow><msqrt><mn>16</mn></msqrt><mo>&times;</mo><mfrac><mn>1</mn><mn>2</mn></mfrac><mo>&lt;</mo>\
        <msup><mn>2</mn><mn>3</mn></msup></mrow><annotation>tex</annotation></semantics></math>?";
    assert_eq!(html::parse(source, HtmlDialect::Loose).text, r"\(\sqrt{16}×\frac{1}{2}<2^{3}\)?");
    assert!(html::parse("<math><mlongdiv/></math>", HtmlDialect::Full).has_unread_equation);
}

#[test]
fn latex_in_gift_is_kept_whatever_its_delimiters_and_what_cannot_be_typeset_is_left_out() {
    let gift = r"¿Es $$x \neq 2$$? {T}

¿Cuánto es \[\frac\{1\}\{2\}\]? {=0,5 ~2}

¿Y \(\desconocida\)? {T}";
    let imported = import_file(gift).unwrap();
    let lines = item_lines(&imported);
    assert!(lines[0].starts_with(r"¿Es \(x \neq 2\)?"), "{lines:?}");
    assert!(lines[1].starts_with(r"¿Cuánto es \(\frac{1}{2}\)?"), "{lines:?}");
    assert_eq!(note_keys(&imported), ["left-equation"]);
}
