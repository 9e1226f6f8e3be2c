mod fuzz;
mod packages;
mod samples;
mod tables;
mod texts;
mod writing;

use std::io::{Cursor, Write};

use super::*;
use crate::model::check::Blanks;
use crate::model::question::AnswerStyle;
use crate::model::{Face, Losses, Question};

fn pasted(text: &str) -> Imported {
    read(&ImportSource::Pasted(text.into()), &ImportOptions::default(), &Progress::default()).unwrap()
}

/// The file has no ending, since only its content may count.
fn of_bytes(bytes: impl AsRef<[u8]>) -> Result<Imported, Message> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("lista");
    std::fs::write(&path, bytes).unwrap();
    read(&ImportSource::File(path), &ImportOptions::default(), &Progress::default())
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn face(face: &Face) -> String {
    format!("{}{}", if face.picture.is_some() { "🖼" } else { "" }, face.text)
}

/// `question | *right | wrong`, or `question = answer = answer`. A plus is a right option when all must be picked.
fn brief(question: &Question) -> String {
    let mark = if question.needs_all() { "+" } else { "*" };
    let options =
        question.options.iter().map(|own| format!(" | {}{}", if own.right { mark } else { "" }, face(&own.face())));
    let answers =
        question.answers.iter().filter(|_| question.style == AnswerStyle::Typed).map(|answer| format!(" = {answer}"));
    [face(&question.prompt())]
        .into_iter()
        .chain(options)
        .chain(answers)
        .chain(question.tolerance.map(|own| format!(" ±{own}")))
        .collect()
}

/// Each item in a line, once the pack that they make has been found playable.
fn items(harvest: &Imported) -> Vec<String> {
    let problems = harvest.bundle(None, &mut Losses::default()).check(Blanks::Report);
    let errors = problems.iter().filter(|problem| problem.is_error() && problem.place.path.len() > 1);
    assert!(
        errors.clone().count() == 0 || harvest.count(NoteKind::Unmarked) > 0,
        "{:?}",
        errors.map(ToString::to_string).collect::<Vec<_>>()
    );
    let lines = |bank: &crate::model::Bank| {
        let pairs = bank.pairs().map(|pair| format!("{} ↔ {}", face(&pair.faces[0]), face(&pair.faces[1])));
        let pages = bank.pages().map(|page| format!("¶ {}", face(&Face::new(&page.text, page.picture.as_ref()))));
        bank.questions().map(|question| brief(question)).chain(pairs).chain(pages).collect::<Vec<_>>()
    };
    harvest.lots.iter().flat_map(|lot| lines(&lot.bank)).collect()
}

fn notes(harvest: &Imported) -> Vec<&'static str> {
    harvest.notes.iter().map(|note| note.message.key).collect()
}

#[track_caller]
fn check(text: &str, expected: &[&str], expected_notes: &[&str]) {
    let harvest = pasted(text);
    assert_eq!(
        (items(&harvest), notes(&harvest)),
        (expected.iter().map(|own| (*own).to_owned()).collect(), expected_notes.to_vec())
    );
}
