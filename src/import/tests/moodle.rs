//! GIFT and Moodle XML.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::support::{assert_imports, gray_png, import_text};

pub const GIFT: &str = "// nota\n$CATEGORY: $course$/top/Física 1//2\n::A::[html]<p>x<sup>2</sup> \\= 4</p>{\n=2 #Sí, 2×2=4\n~%50%-2\n~3\n####Raíz\n}\n\n\
    El Sol es una {=estrella =%50%astro} amarilla.\n\nLlueve{F#No}\nPi{#3.1..3.2}\n\n::Dos::Elige\n\nvarias {~%50%a ~%50%b ~%-100%c}\n\n\
    Une {=a -> 1 =b -> 2 = -> 3}\n\nOpina {}\n\nRota {=a ~b\n\nSin marca {~a ~b}";

#[test]
fn gift_keeps_what_it_can_and_names_the_rest() {
    let expected = [
        "x² = 4 | *2 | -2 | 3",
        "El Sol es una _____ amarilla. = estrella",
        "Llueve | Verdadero | *Falso",
        "Pi = 3.15 ±0.05",
        "Elige\nvarias | +a | +b | c",
        "Sin marca | a | b",
        "a ↔ 1",
        "b ↔ 2",
    ];
    assert_imports(
        GIFT,
        &expected,
        &[
            "changed-partial",
            "changed-partial",
            "changed-spare-answers",
            "left-essay",
            "left-unclosed",
            "unmarked-none",
        ],
    );
    let imported = import_text(GIFT);
    let questions: Vec<_> = imported.activities[0].bank.questions().collect();
    assert_eq!(questions[0].category, "Física 1/2");
    assert_eq!(questions[0].explanation, "Raíz");
    assert_eq!(questions[0].options[0].comment, "Sí, 2×2=4");
    assert_eq!(questions[2].options[0].comment, "No");
    assert_eq!(imported.notes[3].to_string(), "Línea 21: Es de respuesta abierta, y no se puede corregir sola.");
}

#[test]
fn a_blank_with_no_right_answer_is_listed_and_left_out_of_its_text() {
    assert_imports("Hay {=uno} y {~dos ~tres} más.", &["Hay _____ y … más. = uno"], &["changed-part"]);
}

pub fn quiz_xml() -> String {
    let picture = BASE64_STANDARD.encode(gray_png(9));
    format!(
        r#"<?xml version="1.0"?><quiz><!-- <question type="x"> --><question type="category"><category><text>top/Agua</text></category></question>
        <question type="multichoice"><questiontext format="html"><text><![CDATA[<p>H<sub>2</sub>O <img src="@@PLUGINFILE@@/a%20b.png" alt="Gota"></p>]]></text>
        <file name="a b.png" encoding="base64">{picture}</file></questiontext><single>false</single>
        <answer fraction="50"><text>hielo</text></answer><answer fraction="50"><text>vapor</text></answer><answer fraction="0"><text><![CDATA[<img src="/etc/a.png">sal]]></text></answer></question>
        <question type="shortanswer"><questiontext><text>&nbsp;</text></questiontext></question>
        <question type="cloze"><questiontext><text>{{a}} Hierve a {{1:NM:=100:1}} y es {{:MC:dulce~=insípida}}.</text></questiontext></question>
        <question type="calculated"/><question type="description"><questiontext><text>Lee</text></questiontext></question></quiz>"#
    )
}

#[test]
fn moodle_xml_carries_its_pictures_and_survives_a_damaged_question() {
    let expected = [
        "🖼H₂O | +hielo | +vapor | sal",
        "{a} Hierve a _____ y es …. = 100 ±1",
        "{a} Hierve a … y es _____. | dulce | *insípida",
        "¶ Lee",
    ];
    assert_imports(&quiz_xml(), &expected, &["changed-no-file", "left-damaged", "left-calculated"]);
    let imported = import_text(&quiz_xml());
    let first = imported.activities[0].bank.questions().next().unwrap();
    assert_eq!(first.category, "Agua");
    assert_eq!(first.picture.as_ref().unwrap().description, "Gota");
}

#[test]
fn gift_questions_with_no_empty_line_between_them_keep_their_own_options() {
    let text = "P\n{\n=a1\n~a2\n}\n//2\nQ\nen dos líneas\n{\n=b1\n~b2\n}\nR {=c1 ~c2}\nal final";
    assert_imports(text, &["P | *a1 | a2", "Q\nen dos líneas | *b1 | b2", "R _____\nal final | *c1 | c2"], &[]);
}

#[test]
fn letters_that_were_typed_into_options_go() {
    assert_imports("P {~a) x =b) y ~c) z}", &["P | x | *y | z"], &[]);
    let names = import_text("P {~A. Einstein =B. Franklin}");
    assert!(names.activities[0].bank.questions().all(|question| question.has_fixed_order));
}

fn one_question(kind: &str, format: &str, text: &str, rest: &str) -> String {
    format!(
        r#"<quiz><question type="{kind}"><questiontext format="{format}"><text><![CDATA[{text}]]></text></questiontext>{rest}</question></quiz>"#
    )
}

fn right_answer(text: &str) -> String {
    format!(r#"<answer fraction="100"><text><![CDATA[{text}]]></text></answer>"#)
}

#[test]
fn what_changes_how_moodle_marks_is_kept_or_listed() {
    assert_imports(
        &one_question("cloze", "html", "Es {1:SA:=I&#39;m#Bien}.", ""),
        &["Type: Es [I'm]."],
        &["changed-feedback"],
    );
    let wildcard = one_question("shortanswer", "html", "P", &right_answer("Miguel*Cervantes"));
    assert_imports(&wildcard, &["P = Miguel Cervantes"], &["changed-wildcard"]);
    assert_imports(&one_question("shortanswer", "html", "P", &right_answer("2*3")), &["P = 2*3"], &[]);
    let units =
        right_answer("400") + "<units><unit><multiplier>0.001</multiplier><unit_name>km</unit_name></unit></units>";
    assert_imports(&one_question("numerical", "html", "P", &units), &["P = 400 = 0.4 km"], &["changed-units"]);
    let options = right_answer("<b>") + r#"<answer fraction="0"><text>i</text></answer>"#;
    assert_imports(&one_question("multichoice", "plain_text", "P", &options), &["P | *<b> | i"], &[]);
    assert_imports(
        &one_question("multichoice", "html", "<img src=a.png><img src=b.png>", &options),
        &[],
        &["changed-no-file", "changed-no-file", "left-no-question"],
    );
    assert_imports(&one_question("ddwtos", "html", "El loro [[1]]", ""), &[], &["left-empty"]);
}

#[test]
fn answers_in_which_capitals_count_go_in_an_activity_of_their_own() {
    let imported = import_text("Uno {=sol}\n\nDos {1:SAC:=Co}\n\nTres {=x ~y}\n\nCuatro {=mar}");
    let banks = imported.activities.iter().map(|activity| &activity.bank);
    let shapes: Vec<_> = banks.map(|bank| (bank.items.len(), bank.typed_answers.distinguishes_case)).collect();
    assert_eq!(shapes, [(3, false), (1, true)]);
}
