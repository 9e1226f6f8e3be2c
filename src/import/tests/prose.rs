//! Typed questions.

use super::support::{assert_imports, import_text, import_text_with, item_lines};
use crate::import::ImportOptions;

pub const PROSE: &str = "Examen de geografía\n\n1. ¿Capital de Perú?\na) Quito\nb) Lima *\n\n2.- Elige los ríos\nque van al Atlántico\n\
    *A. Amazonas\nB. Biobío\nC. Paraná (correcta)\n3) ¿3.5 es mayor que 3? a) Sí b) No\nRespuesta: A\nExplicación: Tiene medio más.\n\
    4. Escribe el mar más salado\nR: Muerto\n5. Opina sobre el clima.\n";

#[test]
fn typed_questions_are_read_with_any_of_their_marks() {
    let expected = [
        "¿Capital de Perú? | Quito | *Lima",
        "Elige los ríos\nque van al Atlántico | +Amazonas | Biobío | +Paraná",
        "¿3.5 es mayor que 3? | *Sí | No",
        "Escribe el mar más salado = Muerto",
    ];
    assert_imports(PROSE, &expected, &["changed-stray", "left-essay"]);
    assert_imports(&PROSE.replace('\n', "\r\n\r\n"), &expected, &["changed-stray", "left-essay"]);
    let imported = import_text(PROSE);
    let third = imported.activities[0].bank.questions().nth(2).unwrap();
    assert_eq!(third.explanation, "Tiene medio más.");
}

#[test]
fn the_right_answers_may_be_listed_at_the_end() {
    assert_imports("1. P\na) x\nb) y\n2. Q\na) x\nb) y\n\nRespuestas\n1. b  2-A", &["P | x | *y", "Q | *x | y"], &[]);
}

#[test]
fn an_aiken_key_is_a_letter_whatever_the_options_say() {
    assert_imports(
        "A. Einstein dijo <b>\nA) B\nB) A\nANSWER: A\nOtra\nA) x\nB) y\nANSWER: E",
        &["A. Einstein dijo <b> | *B | A", "Otra | x | y"],
        &["unmarked-no-match"],
    );
}

#[test]
fn a_star_inside_an_option_is_no_mark() {
    assert_imports("1. P\na) 3 * 4\nb) 5\nRespuesta: 5", &["P | 3 * 4 | *5"], &[]);
}

#[test]
fn options_whose_letters_slip_stay_in_their_question() {
    assert_imports("P\nA) x\nD) y\nC) z\nANSWER: B", &["P | x | *y | z"], &["changed-letters"]);
    assert_imports("P\na) x\nc) y\nd) z\nRespuesta: c", &["P | x | *y | z"], &["changed-letters"]);
    assert_imports("P\na) x\nb) y\nb) z\nRespuesta: b", &["P | x | y | z"], &["changed-letters", "unmarked-no-match"]);
}

#[test]
fn a_star_stays_in_an_option_when_something_else_gives_the_key() {
    assert_imports("Q\nA. SELECT *\nB. SELECT ALL\nANSWER: B", &["Q | SELECT * | *SELECT ALL"], &[]);
    assert_imports(
        "1. P\na) date +++\nb) ls *\n2. Q\na) cd\nb) pwd +++",
        &["P | *date | ls *", "Q | cd | *pwd"],
        &["changed-own-mark"],
    );
    assert_imports(
        "1. P\na) x (*)\nb) y\n2. Q\na) x (Verificado)\nb) y\n3. R\na) x\nb) y *",
        &["P | *x | y", "Q | *x | y", "R | x | *y"],
        &["changed-star"],
    );
}

#[test]
fn keys_that_disagree_are_reported() {
    assert_imports("1. P\na) x ✓\nb) y\nRespuesta: b", &["P | x | *y"], &["changed-key-over-mark"]);
    assert_imports(
        "1. P\na) x\nb) y\nRespuesta: a\nSoluciones: 1-b, 7-a",
        &["P | x | y"],
        &["changed-unused-keys", "unmarked-conflict"],
    );
}

#[test]
fn statements_with_a_verdict_are_true_or_false_questions() {
    let expected = ["El sol arde. | *Verdadero | Falso", "La luna es un planeta. | Verdadero | *Falso"];
    for text in [
        "1. El sol arde. (V)\n2. La luna es un planeta. (F)",
        "( V ) El sol arde.\n( F ) La luna es un planeta.",
        "1. __V__ El sol arde.\n2. __F__ La luna es un planeta.",
        "El sol arde. Verdadero\nLa luna es un planeta. Falso",
        "1. El sol arde.\n2. La luna es un planeta.\n\nRespuestas\n1. V\n2. F",
    ] {
        assert_imports(text, &expected, &[]);
    }
    assert_imports("1. Símbolo del flúor\nRespuesta: F", &["Símbolo del flúor = F"], &[]);
}

#[test]
fn numbered_statements_above_lettered_options_stay_in_the_wording() {
    assert_imports(
        "1. Mira:\n1) Llueve\n2) Nieva\na) La 1 *\nb) La 2",
        &["Mira:\n1) Llueve\n2) Nieva | *La 1 | La 2"],
        &[],
    );
}

#[test]
fn a_formula_is_no_answer_and_a_letter_is_none_to_type() {
    assert_imports("1. Halla el área si\nr = 5 cm\n2. P\na) x *\nb) y", &["P | *x | y"], &["left-essay"]);
    assert_imports("1. P\nR= 5\n2. Q\nR= 6", &["P = 5", "Q = 6"], &["changed-formula-answers"]);
    assert_imports(
        "1. P\na) x\nb) y\nRespuesta: B\n2. Q\nRespuesta: C",
        &["P | x | *y"],
        &["left-letter-without-options"],
    );
}

#[test]
fn a_list_of_keys_that_fits_two_parts_is_asked_about() {
    let part = "1. P\na) x\nb) y\n2. Q\na) x\nb) y\n";
    let text = format!("{part}{}Respuestas: 1. b 2. a", part.replace('P', "R").replace('Q', "S"));
    assert_eq!(import_text(&text).open_doubts().count(), 1);
    let options = ImportOptions { assumptions: [("part".into(), "last".into())].into(), ..ImportOptions::default() };
    let imported = import_text_with(&text, &options);
    assert_eq!(item_lines(&imported), ["P | x | y", "Q | x | y", "R | x | *y", "S | *x | y"]);
    assert_eq!(imported.open_doubts().count(), 0);
}

#[test]
fn one_question_is_not_outvoted_by_lines_that_have_commas() {
    let points: String = (1..60).map(|x| format!("({x}, {})\n", 2 * x)).collect();
    assert_imports(&format!("1. P\n*a) x\nb) y\n\n2. Dibuja\n{points}"), &["P | *x | y"], &["left-essay"]);
}

#[test]
fn an_answer_from_a_chat_is_read_with_its_markdown() {
    let text =
        "## Examen\n\n**1.** ¿Cuánto es 2**3?\n* A) 6\n* B) 8\n\n**Respuesta:** B\n\n### 2. Otra\n- a) x\n- **b) y**";
    assert_imports(text, &["¿Cuánto es 2**3? | 6 | *8", "Otra | x | *y"], &["changed-bold", "changed-stray"]);
}
