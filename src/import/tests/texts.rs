use base64::prelude::{BASE64_STANDARD, Engine};

use super::*;
use crate::import::html::{Dialect, clean};
use crate::media::tests::picture_file;

pub const PROSE: &str = "Examen de geografía\n\n1. ¿Capital de Perú?\na) Quito\nb) Lima *\n\n2.- Elige los ríos\nque van al Atlántico\n\
    *A. Amazonas\nB. Biobío\nC. Paraná (correcta)\n3) ¿3.5 es mayor que 3? a) Sí b) No\nRespuesta: A\nExplicación: Tiene medio más.\n\
    4. Escribe el mar más salado\nR: Muerto\n5. Opina sobre el clima.\n";

pub const GIFT: &str = "// nota\n$CATEGORY: $course$/top/Física 1//2\n::A::[html]<p>x<sup>2</sup> \\= 4</p>{\n=2 #Sí, 2×2=4\n~%50%-2\n~3\n####Raíz\n}\n\n\
    El Sol es una {=estrella =%50%astro} amarilla.\n\nLlueve{F#No}\nPi{#3.1..3.2}\n\n::Dos::Elige\n\nvarias {~%50%a ~%50%b ~%-100%c}\n\n\
    Une {=a -> 1 =b -> 2 = -> 3}\n\nOpina {}\n\nRota {=a ~b\n\nSin marca {~a ~b}";

#[test]
fn typed_questions_are_read_with_any_of_their_marks() {
    let expected = [
        "¿Capital de Perú? | Quito | *Lima",
        "Elige los ríos\nque van al Atlántico | +Amazonas | Biobío | +Paraná",
        "¿3.5 es mayor que 3? | *Sí | No",
        "Escribe el mar más salado = Muerto",
    ];
    check(PROSE, &expected, &["changed-stray", "left-essay"]);
    check(&PROSE.replace('\n', "\r\n\r\n"), &expected, &["changed-stray", "left-essay"]);
    assert_eq!(pasted(PROSE).lots[0].bank.questions().nth(2).unwrap().explanation, "Tiene medio más.");
    check("1. P\na) x\nb) y\n2. Q\na) x\nb) y\n\nRespuestas\n1. b  2-A", &["P | x | *y", "Q | *x | y"], &[]);
    check(
        "A. Einstein dijo <b>\nA) B\nB) A\nANSWER: A\nOtra\nA) x\nB) y\nANSWER: E",
        &["A. Einstein dijo <b> | *B | A", "Otra | x | y"],
        &["unmarked-no-match"],
    );
    check("1. P\na) 3 * 4\nb) 5\nRespuesta: 5", &["P | 3 * 4 | *5"], &[]);
}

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
    check(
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
    let harvest = pasted(GIFT);
    let [first, _, third, ..] = Vec::from_iter(harvest.lots[0].bank.questions())[..] else { panic!() };
    assert_eq!(
        [&first.category, &first.explanation, &first.options[0].comment, &third.options[0].comment],
        ["Física 1/2", "Raíz", "Sí, 2×2=4", "No"]
    );
    assert_eq!(harvest.notes[3].to_string(), "Línea 21: Es de respuesta abierta, y no se puede corregir sola.");
}

pub fn moodle() -> String {
    let picture = BASE64_STANDARD.encode(picture_file(image::ImageFormat::Png, [9; 3]));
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
    check(&moodle(), &expected, &["changed-no-file", "left-damaged", "left-calculated"]);
    let question = pasted(&moodle()).lots[0].bank.questions().next().unwrap().clone();
    assert_eq!((&*question.category, &*question.picture.as_ref().unwrap().description), ("Agua", "Gota"));
}

#[test]
fn xml_entities_and_deep_nesting_are_refused() {
    for root in ["quiz", "JClicProject"] {
        let entity = format!(
            r#"<?xml version="1.0"?><!DOCTYPE a [<!ENTITY e SYSTEM "secret.txt">]><{root}><question>&e;</question></{root}>"#
        );
        assert_eq!(of_bytes(entity).err().unwrap().key, "xml-entities");
        let deep = format!("<{root}><question>{}{}</question></{root}>", "<a>".repeat(50_000), "</a>".repeat(50_000));
        assert_eq!(of_bytes(deep).err().unwrap().key, "limit-depth");
    }
}

#[test]
fn html_becomes_text_that_means_the_same() {
    for (html, text) in [
        ("3 < 5 &amp; 7 &gt; 2, a<b y c>d", "3 < 5 & 7 > 2, a<b y c>d"),
        ("10<sup>-3</sup>, 2<sup>n+1</sup>, x<sup>1/2</sup>, V<sub>máx</sub>", "10⁻³, 2ⁿ⁺¹, x^(1/2), V_(máx)"),
        (
            "<P class='a>b'>uno\n dos</P><!-- x --><ul><li><p>a</p></li><li>b</ul><script>c()</script>",
            "uno dos\n• a\n• b",
        ),
        ("<table><tr><td>a</td><td>b</td></tr><tr><th>c</th></tr></table>", "a | b\nc"),
        ("<pre>a\n  b</pre>&lt;i&gt;<br/>&#241;", "a\n  b\n<i>\nñ"),
    ] {
        assert_eq!(clean(html, Dialect::Html).text, text);
    }
    assert_eq!(clean("Lista<T>\n<b>ya</b>", Dialect::Loose).text, "Lista<T>\nya");
}

#[test]
fn a_blank_with_no_right_answer_is_listed_and_left_out_of_its_text() {
    check("Hay {=uno} y {~dos ~tres} más.", &["Hay _____ y … más. = uno"], &["changed-part"]);
}

#[test]
fn options_whose_letters_slip_stay_in_their_question() {
    check("P\nA) x\nD) y\nC) z\nANSWER: B", &["P | x | *y | z"], &["changed-letters"]);
    check("P\na) x\nc) y\nd) z\nRespuesta: c", &["P | x | *y | z"], &["changed-letters"]);
    check("P\na) x\nb) y\nb) z\nRespuesta: b", &["P | x | y | z"], &["changed-letters", "unmarked-no-match"]);
}
