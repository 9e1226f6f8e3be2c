//! Typed questions.

use super::support::{assert_imports, import_text};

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
