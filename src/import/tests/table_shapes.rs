//! Tables that are not one question to a row, or whose cells could be misread.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rust_xlsxwriter::{Format, FormatScript, Workbook};

use super::support::{assert_imports, import_file, import_text, import_text_with, item_lines, note_keys, zip_of};
use crate::base::SeededRng;
use crate::import::ImportOptions;

/// A workbook of one sheet. A cell that starts with `!` has a green fill.
fn workbook_of(rows: &[Vec<String>]) -> Vec<u8> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    let filled = Format::new().set_background_color(0x92_D0_50);
    for (row, cells) in (0..).zip(rows) {
        for (column, cell) in (0..).zip(cells) {
            match cell.strip_prefix('!') {
                Some(text) => sheet.write_with_format(row, column, text, &filled).unwrap(),
                None => sheet.write(row, column, cell).unwrap(),
            };
        }
    }
    workbook.save_to_buffer().unwrap()
}

fn row(cells: &[&str]) -> Vec<String> {
    cells.iter().map(ToString::to_string).collect()
}

/// Where a sheet has its options and its key.
#[derive(Clone, Copy, Debug)]
enum Shape {
    Columns,
    ColumnsWithFill,
    InQuestionCell,
    RowsUnderQuestion,
    RowsBesideQuestion,
    OutlineWithFill,
}

impl Shape {
    const ALL: [Self; 6] = [
        Self::Columns,
        Self::ColumnsWithFill,
        Self::InQuestionCell,
        Self::RowsUnderQuestion,
        Self::RowsBesideQuestion,
        Self::OutlineWithFill,
    ];

    fn header(self) -> Vec<String> {
        match self {
            Self::Columns => row(&["Pregunta", "Correcta", "A", "B", "C", "D"]),
            Self::ColumnsWithFill => row(&["Pregunta", "Opción 1", "Opción 2", "Opción 3", "Opción 4"]),
            Self::InQuestionCell => row(&["PREGUNTA", "RESPUESTA"]),
            Self::RowsUnderQuestion => row(&["", "Preguntas", "Respuesta"]),
            Self::RowsBesideQuestion => row(&["Pregunta", "Respuesta", "Correcta"]),
            Self::OutlineWithFill => Vec::new(),
        }
    }

    fn rows(self, number: usize, wording: &str, options: &[&str], right: usize) -> Vec<Vec<String>> {
        let letter = |position: usize| char::from(b'a' + position as u8).to_string();
        let filled = |position: usize| format!("{}{}", if position == right { "!" } else { "" }, options[position]);
        let positions = 0..options.len();
        match self {
            Self::Columns => vec![[row(&[wording, &letter(right)]), row(options)].concat()],
            Self::ColumnsWithFill => vec![[row(&[wording]), positions.map(filled).collect()].concat()],
            Self::InQuestionCell => {
                let lines: String =
                    positions.map(|position| format!("\n{}) {}", letter(position), options[position])).collect();
                vec![row(&[&format!("{number}. {wording}{lines}"), &letter(right).to_uppercase()])]
            }
            Self::RowsUnderQuestion => {
                let option_row =
                    |position: usize| row(&["", options[position], if position == right { "X" } else { "" }]);
                [vec![row(&[&number.to_string(), wording])], positions.map(option_row).collect()].concat()
            }
            Self::RowsBesideQuestion => positions
                .map(|position| row(&[wording, options[position], if position == right { "Sí" } else { "No" }]))
                .collect(),
            Self::OutlineWithFill => {
                let option_row = |position: usize| row(&[&letter(position), &filled(position)]);
                [vec![row(&[&format!("{number}. {wording}")])], positions.map(option_row).collect()].concat()
            }
        }
    }
}

#[test]
fn a_seeded_exam_comes_back_the_same_from_a_sheet_of_any_shape() {
    for seed in 0..120 {
        let mut rng = SeededRng::new(seed);
        let shape = *Shape::ALL.choose(&mut rng).unwrap();
        let mut wordings = ["¿Cuál vuela?", "8 - 3 = ?", "En Perú, la capital es:", "1492 fue el año de", "Elige una"];
        wordings.shuffle(&mut rng);
        let mut rows = vec![shape.header()];
        let mut expected = Vec::new();
        for (number, wording) in (1..).zip(&wordings[..rng.random_range(2..=5)]) {
            let mut options = vec!["Lima", "2", "1", "3.000", "Sí, a veces", "-4", "x", "el loro"];
            options.shuffle(&mut rng);
            options.truncate(rng.random_range(2..=4));
            let right = rng.random_range(0..options.len());
            rows.extend(shape.rows(number, wording, &options, right));
            let marked = options
                .iter()
                .enumerate()
                .map(|(position, option)| format!(" | {}{option}", if position == right { "*" } else { "" }));
            expected.push(format!("{wording}{}", marked.collect::<String>()));
        }
        let imported = import_file(workbook_of(&rows)).unwrap();
        assert_eq!(item_lines(&imported), expected, "seed {seed}, {shape:?}: {:?}", note_keys(&imported));
    }
}

#[test]
fn an_x_under_a_heading_picks_that_heading() {
    let expected = ["Arde | *Verdadero | Falso", "Moja | Verdadero | *Falso"];
    assert_imports("Pregunta,Verdadero,Falso\nArde,X,\nMoja,,X", &expected, &[]);
    assert_imports("Afirmación;V;F\nArde;x;\nMoja;;x", &expected, &[]);
}

#[test]
fn a_number_as_a_key_is_read_in_either_convention() {
    assert_imports("Pregunta;A;B;C;Correcta\nP;3;300;3000;3.000", &["P | 3 | 300 | *3000"], &[]);
    assert_imports("Pregunta;A;B;C;Correcta\nP;1,5;1500;15;1.500", &["P | 1,5 | 1500 | 15"], &["unmarked-no-match"]);
    assert_imports("Pregunta;A;B;C;Correcta\nP;0,5;2;3;1/2", &["P | 0,5 | 2 | 3"], &["unmarked-no-match"]);
}

#[test]
fn a_time_is_read_in_its_unit() {
    for (heading, cell, seconds) in [
        ("Tiempo", "1 min", Some(60)),
        ("Tiempo", "1,5 minutos", Some(90)),
        ("Tiempo", "1 min 15 s", Some(75)),
        ("Tiempo", "1:30", Some(90)),
        ("Tiempo (min)", "2", Some(120)),
        ("Tiempo en minutos", "45 s", Some(45)),
        ("Tiempo", "un rato", None),
    ] {
        let imported = import_text(&format!("Pregunta;A;B;Correcta;{heading}\nP;x;y;A;{cell}"));
        assert_eq!(imported.activities[0].bank.time_limit, seconds, "{cell}");
        assert_eq!(imported.notes.is_empty(), seconds.is_some(), "{cell}");
    }
}

#[test]
fn a_row_that_a_comma_has_shifted_is_left_out() {
    let header = "Pregunta,Correcta,Incorrecta 1,Incorrecta 2";
    for shifted in ["En Perú, ¿cuál?,Lima,Quito,Bogotá", "En Perú, ¿cuál?,Lima,Quito,"] {
        assert_imports(&format!("{header}\n{shifted}\nQ,x,y,z"), &["Q | *x | y | z"], &["left-extra-cells"]);
    }
    assert_imports(
        "Pregunta,Respuesta\nEn Perú, ¿cuál?,Lima\nQ,x",
        &["Q ↔ x"],
        &["changed-header", "left-extra-cells"],
    );
    let imported = import_text("Pregunta,A,B,Correcta,Explicación\nP,x,y,A,Sí, claro\nQ,x,y,B,No");
    assert_eq!(imported.activities[0].bank.questions().next().unwrap().explanation, "Sí, claro");
}

#[test]
fn three_columns_of_words_are_asked_about() {
    let text = "perro\tdog\tchien\ngato\tcat\tchat";
    assert_eq!(import_text(text).open_doubts().count(), 1);
    for (reading, first) in [("pairs", "perro ↔ dog"), ("questions", "perro | *dog | chien")] {
        let options =
            ImportOptions { assumptions: [("columns".into(), reading.into())].into(), ..ImportOptions::default() };
        assert_eq!(item_lines(&import_text_with(text, &options))[0], first);
    }
}

#[test]
fn what_anki_declares_wins() {
    assert_imports(
        "#separator:Comma\n#tags column:3\nperro,dog,A::B\ngato,cat,A::B",
        &["perro ↔ dog", "gato ↔ cat"],
        &[],
    );
    assert_imports("#separator:tab\n#html:true\nPerú\t\"Perú\n\n<hr id=answer>\n\nLima\"", &["Perú ↔ Lima"], &[]);
    assert_imports(
        "Es {{c1::Lima}}.\t\nHierve a {{c1::100}}.\tEn el mar",
        &["Type: Es [Lima].", "Type: Hierve a [100]."],
        &[],
    );
}

#[test]
fn an_exponent_in_a_cell_stays_one() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    let raised = Format::new().set_font_script(FormatScript::Superscript);
    sheet.write_row(0, 0, ["Pregunta", "A", "B", "Correcta"]).unwrap();
    sheet.write_row(1, 0, ["¿Ocho?", "", "23", "A"]).unwrap();
    sheet.write_rich_string(1, 1, &[(&Format::new(), "2"), (&raised, "3")]).unwrap();
    assert_eq!(item_lines(&import_file(workbook.save_to_buffer().unwrap()).unwrap()), ["¿Ocho? | *2³ | 23"]);

    let content = r#"<d><automatic-styles><style name="T1"><text-properties text-position="sub 58%"/></style></automatic-styles>
        <spreadsheet><table><table-row><table-cell><p>H<span style-name="T1">2</span>O</p></table-cell>
        <table-cell><p>agua</p></table-cell></table-row></table></spreadsheet></d>"#;
    assert_eq!(item_lines(&import_file(zip_of(&[("content.xml", content.as_bytes())])).unwrap()), ["H₂O ↔ agua"]);
}
