//! Tables as text: their separators, headers and answer keys.

use unicode_normalization::UnicodeNormalization;

use super::support::{assert_imports, import_file, import_text, import_text_with, item_lines, note_keys};
use crate::import::column_role::ColumnRole;
use crate::import::options::{ImportOptions, KeyStyle, SheetOptions};
use crate::model::Losses;
use crate::pack::Pack;

pub const TABLE: &str = "Pregunta,Opción A,Opción B,Opción C,Respuesta correcta,Explicación\n\
    ¿Año del grito?,1810,1910,,1810,\n\"Dijo \"\"sí\"\", ¿quién?\",Él,Ella,Nadie,ella,\"Dos\nlíneas\"\n";

fn pack_of(content: impl AsRef<[u8]>) -> Pack {
    import_file(content).unwrap().to_bundle(None, &mut Losses::default()).pack
}

/// [`TABLE`] with another separator. The comma inside its second question stays.
fn table_separated_by(separator: &str) -> String {
    TABLE.replace(", ¿", "\0").replace(',', separator).replace('\0', ", ¿")
}

#[test]
fn a_table_gives_the_same_pack_however_it_was_saved() {
    assert_imports(TABLE, &["¿Año del grito? | *1810 | 1910", "Dijo \"sí\", ¿quién? | Él | *Ella | Nadie"], &[]);
    let expected = pack_of(TABLE);
    let (header, rows) = TABLE.split_once('\n').unwrap();
    for text in [
        table_separated_by(";"),
        table_separated_by("\t"),
        table_separated_by("|"),
        format!("sep=;\n{}", table_separated_by(";")),
        TABLE.replace('\n', "\r\n"),
        TABLE.replace('\n', "\r"),
        TABLE.nfd().collect(),
        format!("\u{feff}{}\n\n,,,,,\n{rows}\n\n", header.to_uppercase()),
        format!("Examen de historia, 5.º B\n,,\n{header}\n{rows}{header}"),
    ] {
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(pack_of(&text), expected, "{text}");
        assert_eq!(pack_of(utf16), expected, "{text}");
    }
    let (windows_1252, ..) = encoding_rs::WINDOWS_1252.encode(TABLE);
    assert_eq!(pack_of(windows_1252), expected);
}

#[test]
fn a_key_is_a_letter_a_number_or_a_text() {
    assert_imports("clave;opción 3;opción 1;pregunta;opción 2\n1;z;x;P;y", &["P | *x | y | z"], &[]);
    for key in ["B", "b)", "2", "2.0", "Opción 2", "opcionB", "Lima", "lima.", "b) Lima"] {
        assert_imports(
            &format!("question;option 1;option 2;answer\nPerú;Quito;Lima;{key}"),
            &["Perú | Quito | *Lima"],
            &[],
        );
    }
    for key in ["1,3", "A y C", "1.3", "sol|mar", "sol, mar"] {
        assert_imports(&format!("pregunta;a;b;c;clave\nP;sol;ojo;mar;{key}"), &["P | *sol | ojo | *mar"], &[]);
    }
    assert_imports("pregunta;a;b;c;clave\nP;x;;z;3\nQ;si;sí;;sí", &["P | x | *z", "Q | si | *sí"], &[]);
    assert_imports("pregunta;a;b;clave\nP;x;y;0\nQ;x;y;1", &["P | *x | y", "Q | x | *y"], &["changed-from-zero"]);
    assert_imports("pregunta;a;b\nP;x;y\nQ;x;y", &["P | *x | y", "Q | *x | y"], &["changed-first-is-right"]);
    assert_imports("pregunta;a;b\nP;x;*y\nQ;x;y", &["P | x | *y", "Q | x | y"], &["unmarked-none"]);
    assert_imports(
        "pregunta;a;b;clave\nP;x;y;z\n;x;y;a\nR;x;y;b",
        &["P | x | y", "R | x | *y"],
        &["unmarked-no-match", "left-no-question"],
    );
    assert_imports("pregunta;respuesta;tema\nP;V;\nQ;f;", &["P | *Verdadero | Falso", "Q | Verdadero | *Falso"], &[]);
}

/// Its key is both the text of the first option and the position of the second.
const AMBIGUOUS_TABLE: &str = "pregunta,opcion1,opcion2,opcion3,correcta\n1+1,2,3,4,2\n";

#[test]
fn an_ambiguous_key_is_settled_by_its_column() {
    let beside_a_text = import_text(&format!("{AMBIGUOUS_TABLE}5+5,10,11,12,10"));
    assert_eq!(item_lines(&beside_a_text)[0], "1+1 | *2 | 3 | 4");
    let beside_a_position = import_text(&format!("{AMBIGUOUS_TABLE}5+5,10,11,12,1"));
    assert_eq!(item_lines(&beside_a_position)[0], "1+1 | 2 | *3 | 4");
}

#[test]
fn an_ambiguous_key_that_its_column_does_not_settle_is_asked_about() {
    for other_rows in ["", "5+5,10,11,12,10\n6+6,11,12,13,2"] {
        let imported = import_text(&format!("{AMBIGUOUS_TABLE}{other_rows}"));
        let question = imported.ambiguous_key.unwrap().to_string();
        assert!(question.starts_with("Línea 2: La respuesta correcta «2»"), "{question}");
    }
    let options = ImportOptions { key_style: Some(KeyStyle::Text), ..ImportOptions::default() };
    assert_eq!(item_lines(&import_text_with(AMBIGUOUS_TABLE, &options)), ["1+1 | *2 | 3 | 4"]);
}

#[test]
fn other_programs_templates_are_known() {
    assert_imports(";Question - max 120;Answer 1;Answer 2;Correct answer(s)\n1;P;x;y;2\n2\n3\n4", &["P | x | *y"], &[]);
    let quizizz = "Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer,Time in seconds,Image Link,Answer explanation\n\
        Text of the question (required),Question Type,Text for option 1,,,,,,\nA,Checkbox,3,1,2,\"1,3\",20,,\n\
        B,Fill-in-the-Blank,sol,Sol,,,45,https://example.org/a.png,\nC,Poll,x,y,,,,,\n,Multiple Choice,,,,,30,,";
    assert_imports(quizizz, &["A | +3 | 1 | +2", "B = sol = Sol"], &["changed-times", "changed-no-file", "left-essay"]);
    let imported = import_text(quizizz);
    assert_eq!(imported.format_key, "format-quizizz");
    assert_eq!(imported.activities[0].bank.time_limit, Some(45));
    assert_imports(
        "Gimkit Spreadsheet Import Template,,\nQuestion,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional)\n1+1,2,1,",
        &["1+1 | *2 | 1"],
        &[],
    );
    assert_imports(
        "1,Uno,a,b,c,20,3\n2,Dos,d,e,f,20,1\n3,,,,,,",
        &["Uno | a | b | *c", "Dos | *d | e | f"],
        &["changed-no-header"],
    );
}

#[test]
fn two_columns_are_pairs_whatever_divides_them() {
    for separator in ["\t", ";", " - ", " = ", "/////", ": ", " → "] {
        assert_imports(
            &format!("sol{separator}sun\nojalá{separator}\"I wish\", hopefully\nmar{separator}sea"),
            &["sol ↔ sun", "ojalá ↔ \"I wish\", hopefully", "mar ↔ sea"],
            &[],
        );
    }
    assert_imports("sol,sun;mar,sea;", &["sol ↔ sun", "mar ↔ sea"], &[]);
    assert_imports(
        "Vocabulario\nEspañol,Inglés\nsol,sun\nmar,",
        &["sol ↔ sun"],
        &["changed-header", "changed-stray", "left-half-pair"],
    );
    assert_imports(
        "sol,sun\nmar,sea,ocean\npan,bread",
        &["sol ↔ sun", "mar ↔ sea, ocean", "pan ↔ bread"],
        &["changed-extra-separator"],
    );
    assert_imports(
        "#separator:tab\n#html:true\n#guid column:1\n#tags column:4\nx#1\tH<sub>2</sub>O[sound:a.mp3]\tagua&nbsp;pura\tquímica",
        &["H₂O ↔ agua pura"],
        &["changed-no-file"],
    );
}

#[test]
fn the_teacher_can_say_what_each_column_is() {
    let roles = vec![ColumnRole::Key, ColumnRole::Unused, ColumnRole::Question];
    let sheet = SheetOptions { has_header: Some(true), roles: Some(roles), ..SheetOptions::default() };
    let options =
        ImportOptions { separator: Some("+".into()), sheets: [(0, sheet)].into(), ..ImportOptions::default() };
    let imported = import_text_with("Antwort+Nr+Frage\nLima+7+Perú", &options);
    assert_eq!(item_lines(&imported), ["Perú = Lima"]);
    assert_eq!(note_keys(&imported), ["changed-column"]);
}
