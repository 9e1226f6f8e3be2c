//! Files that are not imported at all.

use super::support::{refusal_of, zip_of};
use crate::media::tests::mp3;

#[test]
fn xml_entities_and_deep_nesting_are_refused() {
    for root in ["quiz", "JClicProject"] {
        let entity = format!(
            r#"<?xml version="1.0"?><!DOCTYPE a [<!ENTITY e SYSTEM "secret.txt">]><{root}><question>&e;</question></{root}>"#
        );
        assert_eq!(refusal_of(entity), "xml-entities");
        let deep = format!("<{root}><question>{}{}</question></{root}>", "<a>".repeat(50_000), "</a>".repeat(50_000));
        assert_eq!(refusal_of(deep), "limit-depth");
    }
}

#[test]
fn a_table_past_a_limit_is_refused() {
    assert_eq!(refusal_of("a,b\n".repeat(100_001)), "limit-items");
    assert_eq!(refusal_of(format!("a,b\n{}", "c,".repeat(300))), "limit-columns");
}

#[test]
fn a_format_that_no_reader_knows_is_refused() {
    assert_eq!(refusal_of(mp3()), "import-unknown");
    assert_eq!(refusal_of(zip_of(&[("a.txt", b"a")])), "import-unknown");
    assert_eq!(refusal_of("<?xml version='1.0'?><a/>"), "import-unknown");
}

#[test]
fn a_damaged_workbook_is_refused() {
    assert_eq!(refusal_of(zip_of(&[("xl/workbook.xml", b"<")])), "workbook-damaged");
}

#[test]
fn a_zip_with_a_path_that_leaves_it_is_refused() {
    assert_eq!(refusal_of(zip_of(&[("h5p.json", b"{}"), ("../a", b"")])), "zip-outside");
}

#[test]
fn a_known_format_that_is_not_read_is_named() {
    assert_eq!(refusal_of("%PDF-1.4"), "pdf-damaged");
    assert_eq!(refusal_of("{\\rtf1 hola}"), "unread-document");
    assert_eq!(refusal_of("<html><body>hola</body></html>"), "unread-web-page");
    assert_eq!(refusal_of(zip_of(&[("collection.anki21", b""), ("media", b"{}")])), "unread-anki");
    assert_eq!(refusal_of(zip_of(&[("content.xml", b"<d><body><presentation/></body></d>")])), "unread-slides");
}

#[test]
fn a_text_that_is_no_list_is_refused() {
    let letter = "Estimadas familias, les escribo para contarles lo que haremos este mes.\n\
        El lunes, si no llueve, iremos al museo de la ciudad, que abre a las nueve.\n\
        Les ruego que firmen el permiso y que lo devuelvan esta misma semana.\n";
    for text in ["// ajustes\nvar tiempo=60;\nvar intentos=3;\nvar color=\"rojo\";\n", letter, "uno\ndos\ntres\ncuatro"]
    {
        assert_eq!(refusal_of(text), "import-not-questions", "{text}");
    }
}
