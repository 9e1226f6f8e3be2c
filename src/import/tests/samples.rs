//! Files that other programs wrote, which are kept beside the checkout.

use std::fs;
use std::path::{Path, PathBuf};

use super::support::item_lines;
use crate::activities::labelling::content::LabelMode;
use crate::activities::{Activity, Content};
use crate::activities::{CROSSWORD, GUESSING, MEMORY, ROSCO, TRIVIA, WORD_SEARCH};
use crate::base::ErrorKind;
use crate::base::Progress;
use crate::formula;
use crate::import::{self, ImportOptions, ImportSource, Imported, NoteKind};
use crate::model::Losses;
use crate::model::check::BlankItems;
use crate::pack::{self, Pack, write};
use serde_json::Value;
use std::sync::Arc;

/// What `EXPECTED.tsv` may count a file's items in. A file with none of these is not one to import.
const ITEM_UNITS: [&str; 10] =
    ["questions", "cards", "pairs", "blanks", "activities", "idevices", "words", "gaps", "sentences", "pages"];

/// Quotations in the syntax of their file, and what that becomes.
const REWRITTEN: [(&str, &str); 8] = [
    ("Se han medido el peso en kg a una", "Se han medido el peso en"),
    ("Si un coche", "\u{ad}Si un coche circula a 25 m/s, lo hace a 90km/h"),
    ("true", "Verdadero"),
    ("blue:Check", "blue"),
    ("Las estrategias de pruebas", "Las"),
    ("c. Dignidad", "Dignidad"),
    ("B) Corteza", "Corteza, manto y núcleo"),
    ("1 Cómo se llama", "Cómo se llama el polígono"),
];
/// Exams of open questions or with an empty last one, and a game whose key is quoted as a letter. They have tests apart.
const CHECKED_APART: [&str; 4] =
    ["documents/java.odt", "documents/som-t5.pdf", "documents/millonario-1.docx", "exe/internet-de-las-cosas.elp"];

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
        for quoted in self.quoted_starts() {
            let is_known_form = |(_, ours): &(&str, &str)| texts.iter().any(|text| text.starts_with(ours));
            if REWRITTEN.iter().filter(|(theirs, _)| quoted.starts_with(theirs)).any(is_known_form) {
                continue;
            }
            if !texts.iter().any(|text| text.starts_with(&quoted)) {
                mismatches.push(format!("{name}: lacks {quoted:?}"));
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
    let samples: Vec<_> =
        list.lines().filter_map(ExpectedSample::parse).filter(|sample| !CHECKED_APART.contains(&sample.name)).collect();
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

fn import_sample(name: &str) -> Imported {
    import::read(&ImportSource::File(sample_path(name)), &ImportOptions::default(), &Progress::default()).unwrap()
}

#[test]
#[ignore = "needs ../shared/samples"]
fn sample_files_of_many_types_give_what_they_hold() {
    for (name, item_count, line) in [
        ("documents/java.odt", 8, ""),
        ("documents/som-t5.pdf", 3, ""),
        ("exe/internet-de-las-cosas.elp", 15, "¿Cuál de las siguientes conexiones es alámbrica? | 5G | *LAN | WIFI"),
        ("h5p/image-sequencing.h5p", 1, "Evaporación del agua. → Condensación"),
        ("h5p/book-hotspots-draganddrop.h5p", 30, "Explore: Cultivation@0.32,0.24"),
        ("h5p/column-markwords-sortparagraphs.h5p", 24, "Paragraph 1 (First) → Paragraph 2 (Second) → "),
    ] {
        let imported = import_sample(name);
        let missing_count = imported.notes.iter().filter(|note| note.kind != NoteKind::Changed).count();
        assert_eq!(imported.kept_count + missing_count, item_count, "{name}");
        assert!(line.is_empty() || item_lines(&imported).iter().any(|found| found.starts_with(line)), "{name}");
    }
}

/// The numbers are those of `EXPECTED-2.tsv`, added up over a file's games of one type.
#[test]
#[ignore = "needs ../shared/samples"]
fn sample_games_keep_each_of_their_items() {
    for (name, kind, item_count) in [
        ("exe/ple-linkedin.elp", ROSCO, 27),
        ("exe/ple-linkedin.elp", WORD_SEARCH, 8),
        ("exe/ple-linkedin.elp", GUESSING, 1),
        ("exe/ple-linkedin.elp", TRIVIA, 10),
        ("exe/vocales.elp", ROSCO, 5),
        ("exe/lectura-critica.elp", WORD_SEARCH, 10),
        ("exe/sismos-y-volcanes.elp", WORD_SEARCH, 12),
        ("exe/sismos-y-volcanes.elp", MEMORY, 5),
        ("exe/multimedia.elp", WORD_SEARCH, 6),
        ("exe/internet-de-las-cosas.elp", TRIVIA, 5),
        ("h5p/crossword.h5p", CROSSWORD, 5),
        ("h5p/find-the-words.h5p", WORD_SEARCH, 12),
    ] {
        let imported = import_sample(name);
        let of_kind = imported.activities.iter().filter(|activity| activity.kind.key == kind.key);
        assert_eq!(
            of_kind.map(|activity| activity.bank.items.len()).sum::<usize>(),
            item_count,
            "{name}: {}",
            kind.key
        );
    }
}

/// Prints the table of `docs/figures.md`.
#[test]
#[ignore = "needs ../shared/samples"]
fn sample_shares_that_come_in() {
    for folder in ["jclic", "exe", "h5p", "hotpotatoes", "moodle-xml", "gift"] {
        let mut names: Vec<_> = fs::read_dir(sample_path(folder))
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.retain(|name| !name.starts_with("demo.") && !name.starts_with("triangulos."));
        let (mut kept, mut missing, mut activity_count, mut unfailable) = (0, 0, 0, 0);
        for name in &names {
            let imported = import_sample(&format!("{folder}/{name}"));
            kept += imported.kept_count;
            missing += imported.notes.iter().filter(|note| note.kind != NoteKind::Changed).count();
            let bundle = imported.to_bundle(None, &mut Losses::default());
            let problems = bundle.check(BlankItems::Report);
            let faulty = problems.iter().filter(|problem| problem.message.is(ErrorKind::Unplayable));
            let faulty: Vec<_> = faulty.filter_map(pack::activity_index_of).collect();
            let asks_nothing = |activity: &Activity| match &activity.content {
                Content::Labelling(labelling) => labelling.settings.mode == LabelMode::Explore,
                content => matches!(content, Content::Reading(_) | Content::Slider(_)),
            };
            let activities = bundle.pack.activities.iter().enumerate();
            unfailable +=
                activities.filter(|(index, activity)| faulty.contains(index) || asks_nothing(activity)).count();
            activity_count += bundle.pack.activities.len();
            if folder == "jclic" {
                assert_eq!(faulty, [0_usize; 0], "{name}");
            }
        }
        println!(
            "{folder}: {} files, {kept} of {} items, {activity_count} activities, {unfailable} ask nothing",
            names.len(),
            kept + missing
        );
        assert!(folder != "jclic" || 10 * kept > 9 * (kept + missing));
    }
}
