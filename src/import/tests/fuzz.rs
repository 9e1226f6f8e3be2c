//! Good files, spoiled at random. `LUDOTECA_FUZZ` gives the number of rounds for a long run.

use std::{env, panic};

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::support::{assert_playable, import_file};
use super::{documents, docx, exe, h5p, hot_potatoes, jclic, moodle, placed_answers, prose, tables};
use crate::base::SeededRng;
use crate::import::NoteKind;

const DEFAULT_ROUNDS: u64 = 150;
const MAX_EDITS: usize = 6;
const MAX_EDIT_BYTES: usize = 11;
/// Syntax of the formats, and characters whose length or case is easy to get wrong.
const FRAGMENTS: [&str; 32] = [
    "\n",
    "\n\n",
    "\"",
    ",",
    ";",
    "\t",
    "{",
    "}",
    "=",
    "~",
    "#",
    "%",
    "\\",
    "::",
    "->",
    "*",
    "<",
    ">",
    "<sup>",
    "</sup>",
    "<img src=",
    "ñ",
    "İ",
    "😀",
    "\u{fffc}",
    "a)",
    "1.",
    "..",
    "1e999",
    "-1",
    "[markdown]![",
    "Respuesta:",
];

/// A text that imports well, and what makes a file of it.
struct GoodFile {
    text: String,
    package: fn(&str) -> Vec<u8>,
}

impl GoodFile {
    fn plain(text: &str) -> Self {
        Self { text: text.to_owned(), package: |text| text.as_bytes().to_vec() }
    }
}

fn good_files() -> Vec<GoodFile> {
    vec![
        GoodFile::plain(tables::TABLE),
        GoodFile::plain("#html:true\nH<sub>2</sub>O\t<li>agua\n2\tb"),
        GoodFile::plain(prose::PROSE),
        GoodFile::plain(moodle::GIFT),
        GoodFile::plain(&moodle::quiz_xml()),
        GoodFile::plain(&jclic::project_xml()),
        GoodFile::plain(&hot_potatoes::quiz()),
        GoodFile::plain(&hot_potatoes::cloze("")),
        GoodFile::plain(&placed_answers::moodle_quiz()),
        GoodFile::plain("El [Sol] sale.\n\nY [va|~ba] bien."),
        GoodFile { text: jclic::pictures_xml(), package: jclic::with_pictures },
        GoodFile { text: placed_answers::h5p_column(), package: placed_answers::h5p_package },
        GoodFile { text: exe::old_project(), package: exe::old_package },
        GoodFile { text: exe::new_project(), package: exe::new_package },
        GoodFile { text: documents::WRITER_CONTENT.to_owned(), package: documents::odt_file },
        GoodFile { text: documents::exam_drawing(), package: documents::pdf_file },
        GoodFile { text: h5p::book_content(), package: h5p::h5p_file },
        GoodFile { text: docx::DOCUMENT.to_owned(), package: docx::docx_file },
    ]
}

fn random_position(text: &str, rng: &mut SeededRng) -> usize {
    text.floor_char_boundary(rng.random_range(0..=text.len()))
}

/// Deletes, copies or inserts a few short pieces.
fn spoil(text: &str, rng: &mut SeededRng) -> String {
    let mut text = text.to_owned();
    let edits = rng.random_range(1..=MAX_EDITS);
    for _ in 0..edits {
        let start = random_position(&text, rng);
        let end = text.floor_char_boundary(start + rng.random_range(0..=MAX_EDIT_BYTES));
        match rng.random_range(0..4) {
            0 => text.replace_range(start..end, ""),
            1 => {
                let copy = text[start..end].to_owned();
                let target = random_position(&text, rng);
                text.insert_str(target, &copy);
            }
            _ => text.insert_str(start, FRAGMENTS.choose(rng).unwrap()),
        }
    }
    text
}

fn assert_playable_or_refused(file: &[u8]) {
    let Ok(mut imported) = import_file(file) else { return };
    imported.drop_unmarked();
    // With these notes gone, no error in the pack is excused.
    imported.notes.retain(|note| note.kind != NoteKind::Unmarked);
    assert_playable(&imported);
}

#[test]
fn a_spoiled_file_gives_a_playable_pack_or_a_message() {
    let rounds = env::var("LUDOTECA_FUZZ").map_or(DEFAULT_ROUNDS, |rounds| rounds.parse().unwrap());
    let good_files = good_files();
    for round in 0..rounds {
        for good in &good_files {
            let text = spoil(&good.text, &mut SeededRng::new(round));
            let file = (good.package)(&text);
            let outcome = panic::catch_unwind(|| assert_playable_or_refused(&file));
            assert!(outcome.is_ok(), "round {round}: {text:?}");
        }
    }
}
