//! Seeded exams, written out in many layouts and read back. What comes in is what was written, or a note says so.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::docx::{self, Paragraph};
use super::support::import_file;
use crate::base::SeededRng;
use crate::import::{Imported, NoteKind};

const EXAM_COUNT: u64 = 1000;
const TITLE: &str = "Examen del segundo trimestre";
const SECTION_TITLES: [&str; 2] = ["Primera parte", "Segunda parte"];

/// Each has something that could be taken for a label, a mark or an answer.
const WORDINGS: [&str; 14] = [
    "¿Cuál es la capital de Perú?",
    "8 - 3 = ?",
    "12 : 4 = ?",
    "3.5 es mayor que:",
    "1492 fue el año en que:",
    "A. Einstein nació en:",
    "Un círculo tiene\nr = 5 cm\n¿Cuál es su diámetro?",
    "¿Qué mide el voltio (V)?",
    "Si f(x) = 2x, ¿cuánto vale f(3)?",
    "Elige una, y solo una, de las frases:",
    "Lee:\nI. El sol es una estrella.\nII. La luna es un planeta.\n¿Cuál es cierta?",
    "x + 2 = 5, ¿cuánto vale x?",
    "¿Qué significa la respuesta: «no sé»?",
    "2 kg de papas cuestan 4 soles. ¿Y uno?",
];
const OPTIONS: [&str; 18] = [
    "Lima",
    "La Paz",
    "el loro",
    "15",
    "-3",
    "+7",
    "2,5",
    "3 * 4",
    "f(x)",
    "Na+",
    "C++",
    "10 cm",
    "1.000",
    "Vitamina B. Es hidrosoluble",
    "Sí, siempre",
    "20 °C (aprox.)",
    "a - b",
    "50 %",
];

struct WrittenQuestion {
    wording: &'static str,
    options: Vec<&'static str>,
    right: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Numbers {
    None,
    /// What follows the digits.
    Typed(&'static str),
    Worded,
    Automatic,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Labels {
    Lowercase(&'static str),
    Uppercase(&'static str),
    Bracketed,
    Digits,
    Bullets,
    Automatic,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Arrangement {
    OnePerLine,
    SideBySide,
    TwoColumns,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Key {
    MarkAfter(&'static str),
    StarBefore,
    LetterLine(&'static str),
    TextLine,
    ListOnOneLine,
    ListOfLines,
    /// The run properties of the right option.
    Formatting(&'static str),
}

#[derive(Debug)]
struct Layout {
    is_word: bool,
    numbers: Numbers,
    labels: Labels,
    arrangement: Arrangement,
    key: Key,
    has_gaps: bool,
    /// Where the second part starts, with its numbers from 1 again.
    second_part: Option<usize>,
}

impl Layout {
    fn draw(question_count: usize, rng: &mut SeededRng) -> Self {
        let is_word = rng.random_bool(0.5);
        let mut numbers = vec![Numbers::None, Numbers::Worded];
        numbers.extend([". ", ") ", ".- "].map(Numbers::Typed));
        let mut labels = vec![Labels::Bracketed, Labels::Digits, Labels::Bullets];
        labels.extend([
            Labels::Lowercase(") "),
            Labels::Lowercase(". "),
            Labels::Uppercase(". "),
            Labels::Uppercase(") "),
        ]);
        let mut keys = vec![Key::StarBefore, Key::TextLine, Key::ListOnOneLine, Key::ListOfLines];
        keys.extend([" *", "*", " (correcta)", " ✓"].map(Key::MarkAfter));
        keys.extend(["Respuesta: ", "ANSWER: ", "R: "].map(Key::LetterLine));
        if is_word {
            numbers.extend([Numbers::Automatic; 3]);
            labels.extend([Labels::Automatic; 3]);
            keys.extend([docx::BOLD, docx::RED, docx::HIGHLIGHT, docx::STRONG_STYLE].map(Key::Formatting));
        }
        let numbers = *numbers.choose(rng).unwrap();
        let labels = *labels.choose(rng).unwrap();
        let has_letters = matches!(labels, Labels::Lowercase(_) | Labels::Uppercase(_) | Labels::Bracketed);
        let arrangements = [Arrangement::OnePerLine, Arrangement::SideBySide, Arrangement::TwoColumns];
        let arrangement = if has_letters { *arrangements.choose(rng).unwrap() } else { Arrangement::OnePerLine };
        // A list of letters needs letters, and a star cannot come before a label that nobody typed.
        // Outside a list of questions, Word's letters run on from one question to the next.
        let do_letters_restart = labels != Labels::Automatic || numbers == Numbers::Automatic;
        let suits = |key: &Key| match key {
            Key::LetterLine(_) | Key::ListOnOneLine | Key::ListOfLines if !do_letters_restart => false,
            Key::ListOnOneLine | Key::ListOfLines => has_letters || labels == Labels::Automatic,
            Key::StarBefore => has_letters,
            _ => true,
        };
        keys.retain(suits);
        let has_parts = numbers != Numbers::None && rng.random_bool(0.3);
        Self {
            is_word,
            numbers,
            labels,
            arrangement,
            key: *keys.choose(rng).unwrap(),
            has_gaps: rng.random_bool(0.5),
            second_part: has_parts.then_some(question_count / 2),
        }
    }

    fn number_of(&self, index: usize) -> usize {
        index + 1 - self.second_part.filter(|start| index >= *start).unwrap_or(0)
    }

    fn name_of_option(&self, position: usize) -> String {
        if self.labels == Labels::Digits { (position + 1).to_string() } else { letter(position).to_string() }
    }

    fn write(&self, questions: &[WrittenQuestion]) -> Vec<Paragraph> {
        let mut paragraphs = vec![Paragraph::plain(TITLE), Paragraph::plain("")];
        for (index, question) in questions.iter().enumerate() {
            if let Some(start) = self.second_part
                && (index == 0 || index == start)
            {
                paragraphs.extend(["", SECTION_TITLES[usize::from(index > 0)], ""].map(Paragraph::plain));
            }
            let list = if self.second_part.is_some_and(|start| index >= start) { 2 } else { 1 };
            paragraphs.push(match self.numbers {
                Numbers::None => Paragraph::plain(question.wording),
                Numbers::Typed(stop) => {
                    Paragraph::plain(&format!("{}{stop}{}", self.number_of(index), question.wording))
                }
                Numbers::Worded => {
                    Paragraph::plain(&format!("Pregunta {}\n{}", self.number_of(index), question.wording))
                }
                Numbers::Automatic => Paragraph::plain(question.wording).in_list(list, 0),
            });
            paragraphs.extend(self.write_options(question, list));
            match self.key {
                Key::LetterLine(caption) => {
                    paragraphs.push(Paragraph::plain(&format!("{caption}{}", self.name_of_option(question.right))))
                }
                Key::TextLine => {
                    paragraphs.push(Paragraph::plain(&format!("Respuesta: {}", question.options[question.right])))
                }
                _ => {}
            }
            if self.has_gaps {
                paragraphs.push(Paragraph::plain(""));
            }
        }
        let listed = questions
            .iter()
            .enumerate()
            .map(|(index, question)| format!("{}. {}", self.number_of(index), letter(question.right)));
        let listed: Vec<_> = listed.collect();
        match self.key {
            Key::ListOnOneLine => paragraphs.push(Paragraph::plain(&format!("Respuestas: {}", listed.join("  ")))),
            Key::ListOfLines => paragraphs.push(Paragraph::plain(&format!("SOLUCIONES\n{}", listed.join("\n")))),
            _ => {}
        }
        paragraphs
    }

    fn write_options(&self, question: &WrittenQuestion, list: usize) -> Vec<Paragraph> {
        let count = question.options.len();
        let rows: Vec<Vec<usize>> = match self.arrangement {
            Arrangement::OnePerLine => (0..count).map(|position| vec![position]).collect(),
            Arrangement::SideBySide => vec![(0..count).collect()],
            Arrangement::TwoColumns => {
                (0..count.div_ceil(2)).map(|row| (row..count).step_by(count.div_ceil(2)).collect()).collect()
            }
        };
        let mut paragraphs = Vec::new();
        for row in rows {
            let mut paragraph = Paragraph::default();
            for position in row {
                if !paragraph.runs.is_empty() {
                    paragraph.runs.push(("\t".to_owned(), ""));
                }
                paragraph.runs.push(self.write_option(question, position));
            }
            paragraphs.push(if self.labels == Labels::Automatic { paragraph.in_list(list, 1) } else { paragraph });
        }
        paragraphs
    }

    fn write_option(&self, question: &WrittenQuestion, position: usize) -> (String, &'static str) {
        let label = match self.labels {
            Labels::Lowercase(stop) => format!("{}{stop}", letter(position)),
            Labels::Uppercase(stop) => format!("{}{stop}", letter(position).to_ascii_uppercase()),
            Labels::Bracketed => format!("({}) ", letter(position)),
            Labels::Digits => format!("({}) ", position + 1),
            Labels::Bullets => "• ".to_owned(),
            Labels::Automatic => String::new(),
        };
        let text = label + question.options[position];
        match self.key {
            _ if position != question.right => (text, ""),
            Key::MarkAfter(mark) => (text + mark, ""),
            Key::StarBefore => (format!("*{text}"), ""),
            Key::Formatting(properties) => (text, properties),
            _ => (text, ""),
        }
    }
}

fn letter(position: usize) -> char {
    char::from(b'a' + position as u8)
}

fn draw_questions(rng: &mut SeededRng) -> Vec<WrittenQuestion> {
    let mut wordings = WORDINGS;
    wordings.shuffle(rng);
    let mut questions = Vec::new();
    for &wording in &wordings[..rng.random_range(4..=7)] {
        let mut options = OPTIONS.to_vec();
        options.shuffle(rng);
        options.truncate(rng.random_range(2..=5));
        let right = rng.random_range(0..options.len());
        questions.push(WrittenQuestion { wording, options, right });
    }
    questions
}

fn as_text(paragraphs: &[Paragraph]) -> String {
    let lines: Vec<String> =
        paragraphs.iter().map(|paragraph| paragraph.runs.iter().map(|(text, _)| text.as_str()).collect()).collect();
    lines.join("\n")
}

/// How many questions came back whole. Fails if one came back changed, or if anything went missing without a note.
fn count_whole_questions(written: &[WrittenQuestion], imported: &Imported, has_parts: bool) -> Result<usize, String> {
    let read: Vec<_> = imported.activities.iter().flat_map(|activity| activity.bank.questions()).collect();
    let mut whole_count = 0;
    for question in read.iter().filter(|question| !question.right_faces().is_empty()) {
        let options: Vec<_> = question.options.iter().map(|option| option.text.as_str()).collect();
        let right: Vec<_> = (0..options.len()).filter(|&position| question.options[position].right).collect();
        let is_source = |source: &WrittenQuestion| {
            source.wording == question.text && source.options == options && right == [source.right]
        };
        if !written.iter().any(is_source) {
            return Err(format!("{:?} came back with {options:?}, of which {right:?} is right", question.text));
        }
        whole_count += 1;
    }
    let rejected_count = imported.count_notes(NoteKind::Unmarked) + imported.count_notes(NoteKind::LeftOut);
    if whole_count + rejected_count < written.len() {
        return Err(format!("{whole_count} came back and {rejected_count} are listed, of {}", written.len()));
    }
    let titles = if has_parts { &[TITLE, SECTION_TITLES[0], SECTION_TITLES[1]][..] } else { &[TITLE] };
    match titles.iter().find(|title| !imported.notes.iter().any(|note| note.to_string().contains(*title))) {
        Some(title) => Err(format!("no note has {title:?}")),
        None => Ok(whole_count),
    }
}

#[test]
fn an_exam_comes_back_as_written_in_any_layout_or_a_note_says_what_is_missing() {
    let mut written_count = 0;
    let mut whole_count = 0;
    let mut failures = Vec::new();
    for seed in 0..EXAM_COUNT {
        let mut rng = SeededRng::new(seed);
        let questions = draw_questions(&mut rng);
        let layout = Layout::draw(questions.len(), &mut rng);
        let paragraphs = layout.write(&questions);
        let text = as_text(&paragraphs);
        let file = if layout.is_word { docx::file_of(&paragraphs) } else { text.clone().into_bytes() };
        let imported = import_file(file).map_err(|cause| cause.to_string());
        match imported.and_then(|imported| count_whole_questions(&questions, &imported, layout.second_part.is_some())) {
            Ok(count) => whole_count += count,
            Err(cause) => failures.push(format!("seed {seed}: {cause}\n{layout:?}\n{text}")),
        }
        written_count += questions.len();
    }
    assert!(
        failures.is_empty(),
        "{} exams failed:\n\n{}",
        failures.len(),
        failures[..failures.len().min(4)].join("\n\n")
    );
    // Listing everything as left out would satisfy the rest of this test.
    assert!(whole_count * 100 >= written_count * 99, "only {whole_count} of {written_count} came back");
}
