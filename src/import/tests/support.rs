//! Imports texts and bytes, and describes what came of them in lines that a test can compare.

use std::fs;
use std::io::{Cursor, Write};

use image::ImageFormat;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::activities::Content;
use crate::base::{Message, Progress};
use crate::import::imported::ImportedActivity;
use crate::import::{self, ImportOptions, ImportSource, Imported, NoteKind};
use crate::media::tests::picture_file;
use crate::model::check::BlankItems;
use crate::model::question::AnswerStyle;
use crate::model::{Bank, Face, Losses, Question};
use crate::model::{BankItem, GapText};
use std::sync::Arc;

pub fn import_text(text: &str) -> Imported {
    import_text_with(text, &ImportOptions::default())
}

pub fn import_text_with(text: &str, options: &ImportOptions) -> Imported {
    import::read(&ImportSource::Pasted(text.into()), options, &Progress::default()).unwrap()
}

/// Imports a file with this content. It has no extension, since only its content may count.
pub fn import_file(content: impl AsRef<[u8]>) -> Result<Imported, Message> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("lista");
    fs::write(&path, content).unwrap();
    import::read(&ImportSource::File(path), &ImportOptions::default(), &Progress::default())
}

/// The translation key of the reason why a file with this content is refused.
#[track_caller]
pub fn refusal_of(content: impl AsRef<[u8]>) -> &'static str {
    let Err(cause) = import_file(content) else { panic!("the file was imported") };
    cause.key()
}

/// A zip with these names and contents.
pub fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn gray_png(shade: u8) -> Vec<u8> {
    picture_file(ImageFormat::Png, [shade; 3])
}

/// Imports `text`, and compares its items, as [`item_lines`] writes them, and the keys of its notes.
#[track_caller]
pub fn assert_imports(text: &str, expected_items: &[&str], expected_notes: &[&str]) {
    let imported = import_text(text);
    assert_eq!(item_lines(&imported), expected_items);
    assert_eq!(note_keys(&imported), expected_notes);
}

pub fn note_keys(imported: &Imported) -> Vec<&'static str> {
    imported.notes.iter().map(|note| note.message.key()).collect()
}

/// A line for each item, after asserting that the pack which they make can be played.
///
/// - `question | *right | wrong` has options. A plus marks the right ones when all must be picked.
/// - `question = answer = answer ±tolerance` is typed.
/// - `front ↔ back` is a pair, and `¶ text` a page.
/// - An activity that is read whole starts with its kind's mode, as in `Type: the [gap]`, and `a → b` is an order.
/// - `🖼` stands for a picture.
pub fn item_lines(imported: &Imported) -> Vec<String> {
    assert_playable(imported);
    imported.activities.iter().flat_map(activity_lines).collect()
}

fn activity_lines(activity: &ImportedActivity) -> Vec<String> {
    let Some(whole) = &activity.whole else { return bank_lines(&activity.bank) };
    match &whole.content {
        Content::Gaps(gaps) => {
            let line = |text: &Arc<GapText>| {
                let distractors: String = text.distractors.iter().map(|word| format!(" ~{word}")).collect();
                format!(
                    "{:?}: {}{distractors}",
                    gaps.settings.mode,
                    face_text(&Face::new(&text.source, text.picture.as_ref()))
                )
            };
            gaps.texts.iter().map(line).collect()
        }
        Content::Ordering(ordering) => ordering.sequences.iter().map(|sequence| sequence.solution_text()).collect(),
        Content::Labelling(labelling) => {
            let mut line = format!("{:?}:", labelling.settings.mode);
            for placed in labelling.placed_zones() {
                let center = placed.shape.bounds().center();
                line += &format!(" {}@{:.2},{:.2}", placed.zone.answers().join("/"), center.x, center.y);
            }
            vec![labelling.distractors.iter().fold(line, |line, word| format!("{line} ~{word}"))]
        }
        Content::Jigsaw(jigsaw) => vec![format!("{:?}: {}", jigsaw.settings.mode, jigsaw.settings.piece_count)],
        Content::Drill(drill) => {
            let settings = &drill.settings;
            vec![format!(
                "{:?}: {:?} {:?} level {}",
                settings.topic,
                settings.operations(),
                settings.tables(),
                settings.first_level
            )]
        }
        Content::VideoActivity(video) => video
            .questions
            .iter()
            .map(|question| format!("{:?} {}", question.second, question_line(question)))
            .collect(),
        _ => bank_lines(&activity.bank),
    }
}

/// Asserts that no activity has an error, unless the import has said that some question is unmarked.
pub fn assert_playable(imported: &Imported) {
    let problems = imported.to_bundle(None, &mut Losses::default()).check(BlankItems::Report);
    let errors_in_activities = problems.iter().filter(|problem| problem.is_error() && problem.place.path.len() > 1);
    let errors: Vec<_> = errors_in_activities.map(ToString::to_string).collect();
    if imported.count_notes(NoteKind::Unmarked) == 0 {
        assert!(errors.is_empty(), "{errors:?}");
    }
}

fn bank_lines(bank: &Bank) -> Vec<String> {
    let mut lines = Vec::new();
    for question in bank.questions() {
        lines.push(question_line(question));
    }
    for pair in bank.pairs() {
        lines.push(format!("{} ↔ {}", face_text(&pair.faces[0]), face_text(&pair.faces[1])));
    }
    for item in &bank.items {
        if let BankItem::Word(word) = item {
            lines.push(format!("{}: {}", word.text, face_text(&word.clue_face())));
        }
    }
    for page in bank.pages() {
        let face = Face::new(&page.text, page.picture.as_ref());
        lines.push(format!("¶ {}", face_text(&face)));
    }
    lines
}

fn question_line(question: &Question) -> String {
    let right_mark = if question.needs_all_right_options() { "+" } else { "*" };
    let mut line = face_text(&question.prompt());
    for option in &question.options {
        let mark = if option.right { right_mark } else { "" };
        line += &format!(" | {mark}{}", face_text(&option.face()));
    }
    if question.style == AnswerStyle::Typed {
        for answer in &question.answers {
            line += &format!(" = {answer}");
        }
    }
    if let Some(tolerance) = question.tolerance {
        line += &format!(" ±{tolerance}");
    }
    line
}

fn face_text(face: &Face) -> String {
    let picture = if face.picture.is_some() { "🖼" } else { "" };
    format!("{picture}{}", face.text)
}
