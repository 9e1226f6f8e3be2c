//! Files that other programs wrote, which are kept beside the checkout.

use std::fs;
use std::path::{Path, PathBuf};

use super::support::item_lines;
use crate::base::Progress;
use crate::formula;
use crate::import::{self, ImportOptions, ImportSource, Imported, NoteKind};
use crate::pack::{Pack, write};
use serde_json::Value;
use std::sync::Arc;

/// What `EXPECTED.tsv` may count a file's items in. A file with none of these is not one to import.
const ITEM_UNITS: [&str; 10] =
    ["questions", "cards", "pairs", "blanks", "activities", "idevices", "words", "gaps", "sentences", "pages"];

/// One line of `EXPECTED.tsv`.
struct ExpectedSample<'a> {
    name: &'a str,
    item_count: usize,
    /// A sentence that quotes prompts, right answers, sides of pairs or titles between « and ».
    fact: &'a str,
}

impl<'a> ExpectedSample<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        let mut columns = line.split('\t');
        let name = columns.next()?;
        let counts = columns.next()?;
        let fact = columns.next()?;
        let item_count = ITEM_UNITS.into_iter().find_map(|unit| count_of(unit, counts))?;
        Some(Self { name, item_count, fact })
    }

    /// How each quoted text starts. The descriptions of pictures are left out.
    fn quoted_starts(&self) -> Vec<String> {
        let quotations = self.fact.split('«').skip(1).filter_map(|rest| rest.split('»').next());
        let texts = quotations.filter(|quotation| !quotation.starts_with("image "));
        texts.map(|text| text.trim_end_matches('…').replace("**", "").trim().to_owned()).collect()
    }

    /// Imports the file, and describes each way in which the result is not what was expected.
    fn mismatches(&self) -> Vec<String> {
        let Self { name, item_count, .. } = *self;
        let path = sample_path(name);
        assert!(import::is_foreign(&path), "{name}");
        let imported =
            import::read(&ImportSource::File(path), &ImportOptions::default(), &Progress::default()).unwrap();

        let mut mismatches = Vec::new();
        let accounted_for =
            imported.kept_count + imported.count_notes(NoteKind::LeftOut) + imported.count_notes(NoteKind::Unmarked);
        if accounted_for != item_count {
            mismatches.push(format!("{name}: accounts for {accounted_for} of {item_count} items"));
        }
        let lines = item_lines(&imported);
        if lines.is_empty() != (item_count == 0) {
            mismatches.push(format!("{name}: {} items came of {item_count}", lines.len()));
        }
        if let Some(ambiguous_key) = &imported.ambiguous_key {
            mismatches.push(format!("{name}: {ambiguous_key}"));
        }
        let texts = quotable_texts(&imported);
        for start in self.quoted_starts() {
            if !texts.iter().any(|text| text.starts_with(&start)) {
                mismatches.push(format!("{name}: lacks {start:?}"));
            }
        }
        mismatches
    }
}

#[track_caller]
fn sample_path(name: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/samples").join(name);
    assert!(path.exists(), "there is no sample {}", path.display());
    path
}

/// The number after `unit` in a list such as "questions=12; pictures=3".
fn count_of(unit: &str, counts: &str) -> Option<usize> {
    counts.split("; ").find_map(|count| count.strip_prefix(unit)?.strip_prefix('=')?.parse().ok())
}

fn gather_strings(json: &Value, texts: &mut Vec<String>) {
    match json {
        Value::String(text) => texts.extend(text.split(['[', ']', '|']).chain([text.as_str()]).map(str::to_owned)),
        Value::Array(items) => items.iter().for_each(|item| gather_strings(item, texts)),
        Value::Object(fields) => fields.values().for_each(|value| gather_strings(value, texts)),
        _ => {}
    }
}

/// Every title, prompt, right answer and side of a pair.
fn quotable_texts(imported: &Imported) -> Vec<String> {
    let mut texts = vec![imported.title.clone()];
    for activity in &imported.activities {
        texts.push(activity.bank.title.clone());
        for question in activity.bank.questions() {
            texts.push(question.prompt().words());
            texts.extend(question.right_faces().iter().map(|face| face.words()));
        }
        if let Some(whole) = &activity.whole {
            gather_strings(
                &serde_json::from_slice(&write::to_json(&Pack {
                    activities: vec![Arc::new(whole.clone())],
                    ..Pack::default()
                }))
                .unwrap(),
                &mut texts,
            );
        }
        texts.extend(activity.bank.pages().map(|page| page.text.clone()));
        for pair in activity.bank.pairs() {
            texts.extend(pair.faces.iter().map(|face| face.words()));
        }
    }
    texts
}

#[test]
#[ignore = "needs ../shared/samples"]
fn sample_files_have_every_item_imported_or_listed_as_left_out() {
    let list = ["EXPECTED.tsv", "EXPECTED-2.tsv"].map(|name| fs::read_to_string(sample_path(name)).unwrap()).join("\n");
    let samples: Vec<_> = list.lines().filter_map(ExpectedSample::parse).collect();
    assert!(samples.len() > 110, "only {} samples are listed", samples.len());
    let mismatches: Vec<_> = samples.iter().flat_map(ExpectedSample::mismatches).collect();
    assert!(mismatches.is_empty(), "{mismatches:#?}");
}

#[test]
#[ignore = "needs ../shared/samples"]
fn sample_exams_of_unusual_shapes_have_their_keys() {
    for (name, kept_count, unmarked_count, first_answer) in [
        ("documents/riesgos.docx", 26, 0, "6"),
        ("documents/millonario-1.docx", 12, 2, "George Lucas"),
        ("sheets/forms.xlsx", 45, 0, "ART predictability measure"),
        ("sheets/questiongame.xlsx", 9, 5, "Heptágono"),
        ("sheets/oposiciones.xlsx", 744, 1, "Establecer las bases económicas"),
    ] {
        let source = ImportSource::File(sample_path(name));
        let imported = import::read(&source, &ImportOptions::default(), &Progress::default()).unwrap();
        assert_eq!(
            (imported.kept_count, imported.count_notes(NoteKind::Unmarked)),
            (kept_count, unmarked_count),
            "{name}"
        );
        let first = imported.activities[0].bank.questions().next().unwrap();
        assert!(first.right_faces()[0].text.starts_with(first_answer), "{name}");
    }
}

#[test]
#[ignore = "needs ../shared/samples"]
fn sample_formulas_are_all_typeset() {
    for (name, question_count) in [("h5p/crepal-al.h5p", 42), ("moodle-xml/euit-p007.xml", 45)] {
        let source = ImportSource::File(sample_path(name));
        let imported = import::read(&source, &ImportOptions::default(), &Progress::default()).unwrap();
        assert_eq!(imported.kept_count, question_count, "{name}");
        let mut texts = Vec::new();
        for question in imported.activities.iter().flat_map(|activity| activity.bank.questions()) {
            texts.extend([&question.text, &question.explanation]);
            texts.extend(question.options.iter().map(|option| &option.text));
        }
        assert!(texts.iter().filter(|text| formula::has_formula(text)).count() > question_count, "{name}");
        for text in texts {
            assert!(!formula::plain_text(text).contains('\\'), "{name}: {text}");
        }
    }
}
