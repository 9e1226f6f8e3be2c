use calamine::{Data, Reader};

use super::class::Aliases;
use super::export::{self, Format};
use super::results::Wording;
use super::*;
use crate::base::random::FrozenDraws;
use crate::base::{Lang, Progress, SeededRng};
use crate::model::check::Blanks;
use crate::model::{Losses, Profile, Verdict};
use crate::pack::bundled;
use crate::print::Paper;

fn thirty() -> Vec<Results> {
    (0..30).map(|number| simulation::student(number, 2)).collect()
}

fn class(sources: Vec<Results>) -> Class {
    Class::new(sources, &Aliases::new())
}

fn exported(class: &Class, format: Format) -> Vec<u8> {
    export::write(class, None, format, Paper::A4, &Progress::default()).unwrap().0
}

#[test]
fn a_class_of_thirty_gives_the_figures_worked_out_by_hand() {
    let class = class(thirty());
    let figures = Figures::new(&class, None, None);
    assert_eq!(figures.columns.iter().map(|column| &column.title).collect::<Vec<_>>(), ["Tema 0", "Tema 1"]);
    let (first, best) = ([100, 90, 80, 70, 60, 50, 40, 30, 20, 10], [100, 90, 90, 80, 80, 70, 70, 60, 60, 50]);
    for (number, (student, cells)) in class.students.iter().zip(&figures.cells).enumerate() {
        assert_eq!(student.label, format!("Estudiante {number}"));
        for column in 0..2 {
            assert_eq!(
                (cells[&column].finished, cells[&column].results),
                (2, Some([first[number % 10], best[number % 10]]))
            );
        }
    }
    assert_eq!(figures.means, [Some([55, 75]); 2]);
    let missed: Vec<_> =
        figures.items.iter().filter(|item| item.column == 0).map(|item| (item.missed.len(), item.met)).collect();
    assert_eq!(missed, [27, 24, 21, 18, 15, 12, 9, 6, 3].map(|missed| (missed, 30)));
    assert_eq!(figures.items[0].wording.prompt, "¿Cuál es la respuesta de la pregunta 0 del tema 0?");
    assert_eq!(figures.items[0].wrong, [("tres".to_owned(), 18), ("dos".to_owned(), 9)]);
    let [slip] = &figures.slips[..] else { panic!("{:?}", figures.slips) };
    assert_eq!((&slip.students[..], slip.times), (&[3, 6, 9, 12, 15, 18, 21, 24, 27][..], 36));
    assert_eq!(slip.name(), "olvidan sumar lo que llevan");
    assert_eq!(Figures::new(&class, None, Some(3)).items.len(), 6);
}

/// The class's files with repeats, and with earlier hand-ins cut in the middle of a round, in a random order.
pub fn jumbled(seed: u64) -> Vec<Results> {
    let (mut rng, mut sources) = (SeededRng::new(seed), thirty());
    for _ in 0..40 {
        let mut copy = simulation::student(rng.below(30), 2);
        if rng.below(2) == 0 {
            copy.rounds.truncate(1 + rng.below(4));
            let last = copy.rounds.last_mut().unwrap();
            last.answers.truncate(1 + rng.below(10));
            (last.finish, copy.written, copy.student.name) = (None, 5, "Nombre anterior".into());
        }
        sources.push(copy);
    }
    rng.shuffle(&mut sources);
    sources
}

#[test]
fn order_repeats_and_earlier_hand_ins_change_nothing() {
    let known = class(thirty());
    for seed in 0..20 {
        let read = |source: Results| Results::parse(&source.to_bytes().unwrap()).unwrap();
        let jumbled = class(jumbled(seed).into_iter().map(read).collect());
        assert!(jumbled == known && Figures::new(&jumbled, None, None) == Figures::new(&known, None, None));
    }
}

#[test]
fn namesakes_stay_apart_until_they_are_merged() {
    let mut sources = vec![simulation::student(9, 1), simulation::student(0, 1)];
    (sources[0].student.name, sources[1].student.name) = ("Igual".into(), "igual".into());
    sources[1].rounds.iter_mut().for_each(|round| round.started += 1);
    let labels: Vec<_> = class(sources.clone()).students.into_iter().map(|student| student.label).collect();
    assert_eq!(labels, ["igual (1)", "Igual (2)"]);
    let merged = Class::new(sources, &Aliases::from([("e0".into(), "e9".into())]));
    assert_eq!((merged.students.len(), merged.students[0].label.as_str()), (1, "Igual"));
    let figures = Figures::new(&merged, None, None);
    assert_eq!((figures.cells[0][&0].results, figures.items[0].met), (Some([10, 100]), 1));
}

#[test]
fn practice_left_rounds_and_second_attempts_give_no_result() {
    let mut source = simulation::student(4, 2);
    source.rounds[1].practice = true;
    source.rounds[2].finish = None;
    source.rounds[3].finish = None;
    let again = results::Answer { attempt: 2, verdict: Verdict::Right, ..source.rounds[0].answers[0].clone() };
    source.rounds[0].answers.push(again);
    let cells = &Figures::new(&class(vec![source]), None, None).cells[0];
    assert_eq!(
        [0, 1].map(|column| (cells[&column].finished, cells[&column].results)),
        [(1, Some([60, 60])), (0, None)]
    );
}

#[test]
fn an_edited_question_is_counted_under_the_wording_that_each_student_saw() {
    let mut sources = vec![simulation::student(1, 1), simulation::student(11, 1)];
    for round in &mut sources[1].rounds {
        round.revision = 2;
        round.answers[0].wording = Wording { prompt: "Corregida".into(), ..(*round.answers[0].wording).clone() }.into();
    }
    let figures = Figures::new(&class(sources), None, None);
    let items: Vec<_> =
        figures.items.iter().map(|item| (&item.wording.prompt[..7], item.met, item.is_outdated)).collect();
    assert_eq!(items, [("Corregi", 1, false), ("¿Cuál", 1, true)]);
}

#[test]
fn a_bad_file_says_what_is_wrong_and_a_resaved_one_reads_the_same() {
    let mut source = simulation::student(3, 1);
    source.student.name = r#"Ñ "rondas":[{ ]},{"id":"#.into();
    let text = String::from_utf8(source.to_bytes().unwrap()).unwrap();
    assert_eq!(text.lines().count(), 3);
    let utf16: Vec<u8> =
        "\u{feff}".encode_utf16().chain(text.replace('\n', "\r\n").encode_utf16()).flat_map(u16::to_le_bytes).collect();
    assert_eq!(Results::parse(&utf16), Ok(source));
    let cause = |text: &str| Results::parse(text.as_bytes()).unwrap_err();
    assert!(cause(&text[..text.len() - 20]).to_string().contains("línea 3"));
    let causes = [
        "",
        r#"{"titulo": "Un paquete"}"#,
        r#"{"formatoResultados": 2, "rondas": 7}"#,
        &text.replace("\"e3\"", "\"\""),
    ];
    assert_eq!(
        causes.map(|text| cause(text).key),
        ["results-empty", "results-foreign", "results-newer", "results-no-id"]
    );
}

#[test]
fn no_change_to_a_result_file_makes_the_reader_or_an_export_panic() {
    let cases = std::env::var("LUDOTECA_FUZZ").map_or(400, |cases| cases.parse().unwrap());
    let (whole, mut read) = (simulation::student(7, 1).to_bytes().unwrap(), 0);
    let values = ["-1", "0", "255", "4294967295", "9223372036854775807", "-9223372036854775808", "1e99", "null"];
    for seed in 0..cases {
        let (mut rng, mut bytes) = (SeededRng::new(seed), whole.clone());
        for _ in 0..=rng.below(3) {
            let at = rng.below(bytes.len());
            let digit = bytes[at..].windows(2).position(|pair| pair[0] == b':' && pair[1].is_ascii_digit());
            match (rng.below(4), digit.map(|found| at + found + 1)) {
                (0, _) => bytes[at] = rng.below(256) as u8,
                (1, _) => drop(bytes.drain(at..bytes.len().min(at + rng.below(12)))),
                (_, Some(start)) => {
                    let end = start + bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
                    bytes.splice(start..end, values[rng.below(values.len())].bytes());
                }
                _ => {}
            }
        }
        if let Ok(results) = Results::parse(&bytes) {
            read += 1;
            let class = class(vec![results]);
            review::make(&Figures::new(&class, None, None), String::new(), |_| None);
            assert!(!exported(&class, Format::ALL[seed as usize % 3]).is_empty());
        }
    }
    assert!(read > cases / 20);
}

#[test]
fn every_export_has_the_figures_and_a_formula_stays_text() {
    let mut sources = thirty();
    sources[3].student.name = "=1+1".into();
    sources[4].student.name = "Ñ; \"ñ\"".into();
    let class = class(sources);
    let csv = String::from_utf8(exported(&class, Format::Csv)).unwrap();
    assert!(csv.starts_with("\u{feff}\"Estudiante\";\"Paquete\";") && csv.lines().count() == 61, "{csv}");
    assert!(csv.contains("\r\n\"'=1+1\";\"Repaso de otoño\";\"Tema 0\";2;\"70%\";\"80%\";\"0"), "{csv}");
    assert!(csv.contains("\r\n\"Ñ; \"\"ñ\"\"\";"));
    Lang::En.make_current();
    assert!(exported(&class, Format::Csv).starts_with("\u{feff}\"Student\",".as_bytes()));
    Lang::Es.make_current();

    let mut book = calamine::Xlsx::new(std::io::Cursor::new(exported(&class, Format::Xlsx))).unwrap();
    let map = book.worksheet_range("Mapa").unwrap();
    let row = map.rows().find(|row| row[0] == "=1+1").unwrap();
    assert_eq!(row[1..3], [Data::Float(0.7), Data::Float(0.8)]);
    for name in book.sheet_names() {
        assert!(book.worksheet_formula(&name).unwrap().used_cells().next().is_none());
    }
    assert_eq!(book.worksheet_range("Respuestas").unwrap().height(), 1 + 30 * 40);

    let pdf = crate::print::tests::pages_of(&exported(&class, Format::Pdf)).join(" ");
    for text in [
        "=1+1 70% → 80% 70% → 80%",
        "Media 55% → 75%",
        "pregunta 0 del tema 0? uno 27 30 10% tres 18",
        "9 olvidan sumar lo que llevan 36",
    ] {
        assert!(pdf.contains(text), "{text} in {pdf}");
    }
}

#[test]
fn a_review_of_a_pack_that_is_not_here_is_rebuilt_from_what_a_quarter_missed() {
    let review = review::make(&Figures::new(&class(thirty()), None, None), "Repaso".into(), |_| None).unwrap();
    let bank = review.bundle.pack.activities[0].bank(&mut Losses::default());
    let options: Vec<_> =
        bank.questions().next().unwrap().options.iter().map(|option| (option.text.as_str(), option.right)).collect();
    assert_eq!(
        (review.rebuilt, bank.items.len(), &options[..]),
        (14, 7, &[("uno", true), ("tres", false), ("dos", false)][..])
    );
    assert!(review.bundle.check(Blanks::Report).is_empty());
    assert!(
        review::make(&Figures::new(&class(vec![simulation::student(0, 1)]), None, None), "Nada".into(), |_| None)
            .is_none()
    );
}

#[test]
fn a_review_of_each_built_in_activity_keeps_the_missed_item_with_its_media() {
    let mut kinds = std::collections::BTreeSet::new();
    for bundle in bundled::all() {
        for activity in &bundle.pack.activities {
            let own = crate::model::walk::item_ids(&**activity).pop();
            let Some(id) = own.map(|own| if activity.kind == "academia" { "45 + 28".into() } else { own }) else {
                continue;
            };
            let mut source = simulation::student(1, 1);
            source.rounds.truncate(1);
            let round = &mut source.rounds[0];
            (round.pack, round.activity) = (bundle.pack.id.clone(), activity.id.clone());
            round.answers[0].wording = Wording { id, prompt: String::new(), expected: String::new() }.into();
            let Some(review) = review::make(&Figures::new(&class(vec![source]), None, None), "Repaso".into(), |_| {
                Some(bundle.clone())
            }) else {
                continue;
            };
            let errors: Vec<_> =
                review.bundle.check(Blanks::Report).into_iter().filter(|problem| problem.is_error()).collect();
            assert!(errors.is_empty() && review.rebuilt == 0, "{errors:?}");
            let size = crate::model::walk::count_items(&*review.bundle.pack.activities[0]);
            assert_eq!(size, if ["memoria", "drag_and_drop"].contains(&&*activity.kind) { 4 } else { 1 });
            kinds.insert(activity.kind.clone());
        }
    }
    assert_eq!(
        Vec::from_iter(kinds),
        ["academia", "drag_and_drop", "memoria", "trazar", "trivia_ruleta", "trivia_simple"]
    );
}

#[test]
fn a_class_list_reads_the_same_however_it_was_kept() {
    let known = [Profile { name: "tercero ALFA".into(), ..Profile::default() }];
    for pasted in [
        "Primero Ñu\nSegundo Ávila\nTercero Alfa",
        "Lista de la clase\r\n\r\n1. Primero  Ñu\r\n2) Segundo Ávila\r\n\r\n3 - Tercero Alfa\r\n",
        "Nº\tNombre\tApellidos\tCorreo\n1\tPrimero\tÑu\ta@example.org\n2\tSegundo\tÁvila\t\n3\tTercero\tAlfa\t",
        "Primero Ñu, Segundo Ávila; Tercero Alfa",
    ] {
        assert_eq!(
            roster::read(pasted, &known),
            roster::Roster { new: vec!["Primero Ñu".into(), "Segundo Ávila".into()], known: 1 }
        );
    }
    assert_eq!(
        roster::read("Estudiante 1\nEstudiante 1\nÑu, Primero", &[]).new,
        ["Estudiante 1", "Estudiante 1", "Ñu, Primero"]
    );
}
