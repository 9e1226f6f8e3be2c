use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};

use super::*;
use crate::import::table::Role;

pub const TABLE: &str = "Pregunta,Opción A,Opción B,Opción C,Respuesta correcta,Explicación\n\
    ¿Año del grito?,1810,1910,,1810,\n\"Dijo \"\"sí\"\", ¿quién?\",Él,Ella,Nadie,ella,\"Dos\nlíneas\"\n";

#[test]
fn a_table_gives_the_same_pack_however_it_was_saved() {
    let pack = |bytes: &[u8]| of_bytes(bytes).unwrap().bundle(None, &mut Losses::default()).pack;
    check(TABLE, &["¿Año del grito? | *1810 | 1910", "Dijo \"sí\", ¿quién? | Él | *Ella | Nadie"], &[]);
    let (header, rows) = TABLE.split_once('\n').unwrap();
    let divided = |sign| TABLE.replace(", ¿", "\0").replace(',', sign).replace('\0', ", ¿");
    for text in [
        divided(";"),
        divided("\t"),
        divided("|"),
        format!("sep=;\n{}", divided(";")),
        TABLE.replace('\n', "\r\n"),
        TABLE.replace('\n', "\r"),
        TABLE.nfd().collect(),
        format!("\u{feff}{}\n\n,,,,,\n{rows}\n\n", header.to_uppercase()),
        format!("Examen de historia, 5.º B\n,,\n{header}\n{rows}{header}"),
    ] {
        let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert!(pack(text.as_bytes()) == pack(TABLE.as_bytes()) && pack(&wide) == pack(TABLE.as_bytes()), "{text}");
    }
    assert_eq!(pack(&encoding_rs::WINDOWS_1252.encode(TABLE).0), pack(TABLE.as_bytes()));
}

#[test]
fn a_key_is_a_letter_a_number_or_a_text() {
    check("clave;opción 3;opción 1;pregunta;opción 2\n1;z;x;P;y", &["P | *x | y | z"], &[]);
    for key in ["B", "b)", "2", "2.0", "Opción 2", "opcionB", "Lima", "lima.", "b) Lima"] {
        check(&format!("question;option 1;option 2;answer\nPerú;Quito;Lima;{key}"), &["Perú | Quito | *Lima"], &[]);
    }
    for key in ["1,3", "A y C", "1.3", "sol|mar", "sol, mar"] {
        check(&format!("pregunta;a;b;c;clave\nP;sol;ojo;mar;{key}"), &["P | *sol | ojo | *mar"], &[]);
    }
    check("pregunta;a;b;c;clave\nP;x;;z;3\nQ;si;sí;;sí", &["P | x | *z", "Q | si | *sí"], &[]);
    check("pregunta;a;b;clave\nP;x;y;0\nQ;x;y;1", &["P | *x | y", "Q | x | *y"], &["changed-from-zero"]);
    check("pregunta;a;b\nP;x;*y\nQ;x;y", &["P | x | *y", "Q | *x | y"], &["changed-first-is-right"]);
    check(
        "pregunta;a;b;clave\nP;x;y;z\n;x;y;a\nR;x;y;b",
        &["P | x | y", "R | x | *y"],
        &["unmarked-no-match", "left-no-question"],
    );
    check("pregunta;respuesta;tema\nP;V;\nQ;f;", &["P | *Verdadero | Falso", "Q | Verdadero | *Falso"], &[]);
}

#[test]
fn an_ambiguous_key_is_settled_by_its_column_or_asked() {
    let table = "pregunta,opcion1,opcion2,opcion3,correcta\n1+1,2,3,4,2\n";
    assert_eq!(items(&pasted(&format!("{table}5+5,10,11,12,10")))[0], "1+1 | *2 | 3 | 4");
    assert_eq!(items(&pasted(&format!("{table}5+5,10,11,12,1")))[0], "1+1 | 2 | *3 | 4");
    for rest in ["", "5+5,10,11,12,10\n6+6,11,12,13,2"] {
        assert!(
            pasted(&format!("{table}{rest}"))
                .doubt
                .unwrap()
                .to_string()
                .starts_with("Línea 2: La respuesta correcta «2»")
        );
    }
    let told = read(
        &ImportSource::Pasted(table.into()),
        &ImportOptions { keys: Some(KeyStyle::Text), ..ImportOptions::default() },
        &Progress::default(),
    );
    assert_eq!(items(&told.unwrap()), ["1+1 | *2 | 3 | 4"]);
}

#[test]
fn other_programs_templates_are_known() {
    check(";Question - max 120;Answer 1;Answer 2;Correct answer(s)\n1;P;x;y;2\n2\n3\n4", &["P | x | *y"], &[]);
    let quizizz = "Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer,Time in seconds,Image Link,Answer explanation\n\
        Text of the question (required),Question Type,Text for option 1,,,,,,\nA,Checkbox,3,1,2,\"1,3\",20,,\n\
        B,Fill-in-the-Blank,sol,Sol,,,45,https://example.org/a.png,\nC,Poll,x,y,,,,,\n,Multiple Choice,,,,,30,,";
    check(quizizz, &["A | +3 | 1 | +2", "B = sol = Sol"], &["changed-times", "changed-no-file", "left-essay"]);
    assert_eq!((pasted(quizizz).format, pasted(quizizz).lots[0].bank.time_limit), ("format-quizizz", Some(45)));
    check(
        "Gimkit Spreadsheet Import Template,,\nQuestion,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional)\n1+1,2,1,",
        &["1+1 | *2 | 1"],
        &[],
    );
    check(
        "1,Uno,a,b,c,20,3\n2,Dos,d,e,f,20,1\n3,,,,,,",
        &["Uno | a | b | *c", "Dos | *d | e | f"],
        &["changed-no-header"],
    );
}

#[test]
fn two_columns_are_pairs_whatever_divides_them() {
    for sign in ["\t", ";", " - ", " = ", "/////", ": ", " → "] {
        check(
            &format!("sol{sign}sun\nojalá{sign}\"I wish\", hopefully\nmar{sign}sea"),
            &["sol ↔ sun", "ojalá ↔ \"I wish\", hopefully", "mar ↔ sea"],
            &[],
        );
    }
    check("sol,sun;mar,sea;", &["sol ↔ sun", "mar ↔ sea"], &[]);
    check(
        "Vocabulario\nEspañol,Inglés\nsol,sun\nmar,",
        &["sol ↔ sun"],
        &["changed-header", "changed-stray", "left-half-pair"],
    );
    check(
        "sol,sun\nmar,sea,ocean\npan,bread",
        &["sol ↔ sun", "mar ↔ sea, ocean", "pan ↔ bread"],
        &["changed-extra-separator"],
    );
    check(
        "#separator:tab\n#html:true\n#guid column:1\n#tags column:4\nx#1\tH<sub>2</sub>O[sound:a.mp3]\tagua&nbsp;pura\tquímica",
        &["H₂O ↔ agua pura"],
        &["changed-no-file"],
    );
}

#[test]
fn the_teacher_can_say_what_each_column_is() {
    let roles = Some(vec![Role::Key, Role::Unused, Role::Question]);
    let choices = ImportOptions {
        separator: Some("+".into()),
        sheets: [(0, SheetChoices { has_header: Some(true), roles, ..Default::default() })].into(),
        ..ImportOptions::default()
    };
    let harvest =
        read(&ImportSource::Pasted("Antwort+Nr+Frage\nLima+7+Perú".into()), &choices, &Progress::default()).unwrap();
    assert_eq!((items(&harvest), notes(&harvest)), (vec!["Perú = Lima".to_owned()], vec!["changed-column"]));
}

const SHOWN: [&str; 5] = ["entero ↔ 3", "suma ↔ 0.3", "parte ↔ 25%", "fecha ↔ 12/10/1992", "precio ↔ 2.50"];

#[test]
fn a_workbook_offers_every_sheet_and_its_cells_read_as_shown() {
    let mut book = Workbook::new();
    let sheet = book.add_worksheet().set_name("Cifras").unwrap();
    sheet
        .write_column(2, 1, ["entero", "suma", "parte", "fecha", "precio"])
        .unwrap()
        .write_column(2, 2, [3.0, 0.1 + 0.2])
        .unwrap();
    sheet.write_with_format(4, 2, 0.25, &Format::new().set_num_format_index(9)).unwrap();
    sheet
        .write_with_format(
            5,
            2,
            ExcelDateTime::from_ymd(1992, 10, 12).unwrap(),
            &Format::new().set_num_format_index(14),
        )
        .unwrap();
    sheet.write_with_format(6, 2, 2.5, &Format::new().set_num_format("0.00")).unwrap();
    book.add_worksheet().write(0, 0, "Instrucciones").unwrap();
    book.add_worksheet().write_row(0, 0, ["sol", "sun"]).unwrap();
    let harvest = of_bytes(book.save_to_buffer().unwrap()).unwrap();
    assert_eq!(items(&harvest), [&SHOWN[..], &["sol ↔ sun"]].concat());
    assert_eq!(
        (harvest.tables.len(), &*harvest.lots[0].bank.title, notes(&harvest)),
        (3, "Cifras", vec!["changed-sheet-skipped"])
    );
}

#[test]
fn an_old_excel_file_reads_as_shown() {
    let record = |kind: u16, data: &[u8]| [&kind.to_le_bytes(), &(data.len() as u16).to_le_bytes(), data].concat();
    let start = |part: u8| record(0x809, &[0, 6, part, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
    let styles = [0, 9, 14, 164].map(|format| record(0xE0, &[&[0, 0, format][..], &[0; 17]].concat())).concat();
    let globals = |sheet: u32| {
        [
            start(5),
            record(0x41E, b"\xa4\0\x04\0\x000.00"),
            styles.clone(),
            record(0x85, &[&sheet.to_le_bytes()[..], b"\0\0\x01\0A"].concat()),
            record(10, &[]),
        ]
        .concat()
    };
    let mut stream = [globals(globals(0).len() as u32), start(16)].concat();
    for (row, (name, style, value)) in (0..).zip([
        ("entero", 0, 3.0),
        ("suma", 0, 0.1 + 0.2),
        ("parte", 1, 0.25),
        ("fecha", 2, 33_889.0),
        ("precio", 3, 2.5_f64),
    ]) {
        stream.extend(record(0x204, &[&[row, 0, 0, 0, 0, 0, name.len() as u8, 0, 0], name.as_bytes()].concat()));
        stream.extend(record(0x203, &[&[row, 0, 1, 0, style, 0][..], &value.to_le_bytes()].concat()));
    }
    stream.extend(record(10, &[]));
    stream.resize(5000, 0);
    let mut file = cfb::CompoundFile::create_with_version(cfb::Version::V3, Cursor::new(Vec::new())).unwrap();
    file.create_stream("/Workbook").unwrap().write_all(&stream).unwrap();
    assert_eq!(items(&of_bytes(file.into_inner().into_inner()).unwrap()), SHOWN);
}

#[test]
fn an_open_document_sheet_reads_as_shown_and_its_repeats_are_bounded() {
    let book = |repeats: u32| {
        let content = format!(
            r#"<d xmlns="o"><spreadsheet><table name="A"><table-row number-rows-repeated="{repeats}"><table-cell><p>un<s/>cuarto</p><annotation><p>nota</p></annotation></table-cell>
            <table-cell value="0.25"><p>25 %</p></table-cell><table-cell number-columns-repeated="16000"/></table-row>
            <table-row number-rows-repeated="1000000"><table-cell number-columns-repeated="16000"/></table-row></table></spreadsheet></d>"#
        );
        of_bytes(zipped(&[("content.xml", content.as_bytes())]))
    };
    assert_eq!(items(&book(2).unwrap()), ["un cuarto ↔ 25 %"; 2]);
    assert_eq!(book(u32::MAX).err().unwrap().key, "limit-items");
}

#[test]
fn what_is_past_a_limit_or_is_no_text_is_refused() {
    let refusal = |bytes: &[u8]| of_bytes(bytes).err().unwrap().key;
    assert_eq!(refusal("a,b\n".repeat(100_001).as_bytes()), "limit-items");
    assert_eq!(refusal(format!("a,b\n{}", "c,".repeat(300)).as_bytes()), "limit-columns");
    for bytes in
        [&b"%PDF-1.4"[..], &crate::media::tests::mp3(), &zipped(&[("a.txt", b"a")]), b"<?xml version='1.0'?><a/>"]
    {
        assert_eq!(refusal(bytes), "import-unknown");
    }
    assert_eq!(refusal(&zipped(&[("xl/workbook.xml", b"<")])), "workbook-damaged");
    assert_eq!(refusal(&zipped(&[("h5p.json", b"{}"), ("../a", b"")])), "zip-outside");
}
