//! Files made to exhaust the program. Each is refused with a message in 1 GB of memory and 2 s of processor time.

use std::io::{Cursor, Write};
use std::process::Command;

use zip::write::SimpleFileOptions;

const PACK: &[u8] = br#"{"titulo": "T", "slides": [{"imagen": "a.png"}]}"#;

#[track_caller]
fn assert_refused(command: &str, bytes: &[u8], words: &str) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("bomb"), bytes).unwrap();
    let mut shell = Command::new("sh");
    shell.arg("-c").arg(format!(r#"ulimit -v 976562; ulimit -t 2; exec "$0" --lang en {command} bomb"#));
    let output = shell.arg(env!("CARGO_BIN_EXE_ludoteca")).current_dir(&folder).output().unwrap();
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.code() == Some(1) && said.contains(words), "{}: {said}", output.status);
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 1);
}

fn zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The zip with every entry saying that it unpacks to `size`.
fn claiming(mut zip: Vec<u8>, size: u32) -> Vec<u8> {
    for at in 0..zip.len() - 28 {
        if zip[at..].starts_with(b"PK\x01\x02") {
            zip[at + 24..at + 28].copy_from_slice(&size.to_le_bytes());
        }
    }
    zip
}

#[test]
fn zip_bombs() {
    let spaces = vec![b' '; 300 << 20];
    let manifest = zip(&[("pack.json", &spaces)]);
    assert_refused("check", &manifest, "64 MiB");
    assert_refused("check", &claiming(manifest, 1000), "damaged");
    assert_refused("check", &zip(&[("pack.json", PACK), ("a.png", &spaces)]), "256 MiB");
    assert_refused("check", &claiming(zip(&[("pack.json", PACK), ("a.png", b""), ("b.png", b"")]), 3 << 30), "4 GiB");
    assert_refused("import", &zip(&[("xl/workbook.xml", b"<a/>"), ("xl/sharedStrings.xml", &spaces)]), "MiB");
    assert_refused("import", &zip(&[("word/document.xml", &spaces)]), "64 MiB");
}

#[test]
fn picture_bombs() {
    let in_pack = |picture: &[u8]| zip(&[("pack.json", PACK), ("a.png", picture)]);
    let gif = [
        b"GIF89a\xff\xff\xff\xff\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\xff\xff\xff\xff\0".as_slice(),
        b"\x02\x02D\x01\0;",
    ]
    .concat();
    assert_refused("check", &in_pack(&gif), "120 megapixels");
    let mut png = Cursor::new(Vec::new());
    image::GrayImage::new(12_000, 12_000).write_to(&mut png, image::ImageFormat::Png).unwrap();
    assert_refused("check", &in_pack(png.get_ref()), "120 megapixels");

    let svg = |head: &str, body: &str| {
        in_pack(
            format!(r#"{head}<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">{body}</svg>"#).as_bytes(),
        )
    };
    let entities: String =
        (1..12).map(|n| format!(r#"<!ENTITY e{n} "{}">"#, format!("&e{};", n - 1).repeat(10))).collect();
    assert_refused(
        "check",
        &svg(&format!(r#"<!DOCTYPE svg [<!ENTITY e0 "ja">{entities}]>"#), "<text>&e11;</text>"),
        "a.png",
    );
    let uses: String = (1..12)
        .map(|n| format!(r#"<g id="g{n}">{}</g>"#, format!(r##"<use href="#g{}"/>"##, n - 1).repeat(10)))
        .collect();
    assert_refused("check", &svg("", &format!(r#"<rect id="g0" width="1" height="1"/>{uses}"#)), "a.png");
    assert_refused("check", &svg("", &("<g>".repeat(200_000) + &"</g>".repeat(200_000))), "a.png");
}

#[test]
fn deep_nesting() {
    let lists = "[".repeat(1_000_000);
    assert_refused("check", format!(r#"{{"actividades": {lists}"#).as_bytes(), "64 levels");
    assert_refused(
        "report -o a.csv",
        format!(r#"{{"formatoResultados": 1, "x": {lists}"#).as_bytes(),
        "damaged at line 1",
    );
    let [opening, closing] = ["<a>", "</a>"].map(|tag| tag.repeat(1_000_000));
    assert_refused("import", format!("<quiz><question>{opening}{closing}</question></quiz>").as_bytes(), "64 levels");
    assert_refused("import", format!("<quiz><question>{opening}</question></quiz>").as_bytes(), "damaged");
}

#[test]
fn paths_that_leave_the_pack() {
    for name in ["../a.png", "/a.png", "C:\\a.png", "media/../../a.png"] {
        assert_refused("import -o a.ludo", &zip(&[("pack.json", PACK), (name, b"")]), "outside");
        let pack = serde_json::json!({"slides": [{"imagen": name}]}).to_string();
        assert_refused("print -o a.pdf", pack.as_bytes(), "outside");
    }
}
