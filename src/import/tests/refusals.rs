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
    assert_eq!(refusal_of("%PDF-1.4"), "import-unknown");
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
