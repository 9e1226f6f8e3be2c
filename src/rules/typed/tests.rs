use super::*;

const PLAIN: TypedAnswerSettings =
    TypedAnswerSettings { distinguishes_case: false, ignores_accents: false, accepts_equivalents: false };
const STRICT: Leniency = Leniency { settings: PLAIN, tolerance: 0.0 };

fn with_settings(settings: TypedAnswerSettings) -> Leniency {
    Leniency { settings, ..STRICT }
}

#[test]
fn case_spaces_quotes_dashes_and_composition_do_not_count() {
    for (key, given) in [
        ("Río Ebro", "  río\u{a0} EBRO "),
        ("canción", "cancio\u{301}n"),
        ("l'eau", "l’eau"),
        ("«hola»", "\"hola\""),
        ("físico-químico", "físico–químico"),
        ("AÑO", "an\u{303}o"),
    ] {
        assert!(accepts(key, given, STRICT), "{key} {given}");
    }
}

#[test]
fn accents_count_unless_ignored_and_enye_is_never_n() {
    let loose = with_settings(TypedAnswerSettings { ignores_accents: true, ..PLAIN });
    assert!(!accepts("x ≠ 2", "x = 2", loose));
    assert!(!accepts("árbol", "arbol", STRICT));
    assert!(accepts("árbol", "ARBOL", loose));
    assert!(accepts("pingüino", "pinguino", loose));
    assert!(!accepts("año", "ano", loose));
    assert!(!accepts("ano", "an\u{303}o", loose));
}

#[test]
fn numbers_are_read_in_either_convention() {
    for (key, given) in [
        ("3.5", "3,5"),
        ("3,5", "3.50"),
        ("1000", "1.000"),
        ("1000", "1,000"),
        ("1000", "1 000"),
        ("1234567.5", "1.234.567,5"),
        ("-4", "−4"),
        ("0.5", ",5"),
    ] {
        assert!(accepts(key, given, STRICT), "{key} {given}");
    }
}

#[test]
fn a_different_number_or_none_is_refused() {
    for (key, given) in [
        ("35", "3,5"),
        ("125", "0.125"),
        ("1000", "10.00"),
        ("1000", "1e3"),
        ("0", "."),
        ("", ""),
        ("12345678901234567890", "12345678901234567891"),
    ] {
        assert!(!accepts(key, given, STRICT), "{key} {given}");
    }
}

#[test]
fn the_tolerance_includes_its_ends() {
    let near = Leniency { tolerance: 0.1, ..STRICT };
    assert!(accepts("1", "1,1", near));
    assert!(accepts("1", "0.9", near));
    assert!(!accepts("1", "1.11", near));
}

#[test]
fn only_three_digits_after_one_separator_are_ambiguous() {
    for key in ["1.500", "12,345"] {
        assert!(is_ambiguous(key), "{key}");
    }
    for key in ["1500", "1.5", "0.125", "1.000.000", "uno"] {
        assert!(!is_ambiguous(key), "{key}");
    }
}

#[test]
fn capitals_count_when_the_activity_says_so() {
    let exact = with_settings(TypedAnswerSettings { distinguishes_case: true, ignores_accents: true, ..PLAIN });
    assert!(accepts("Co", "CO", STRICT));
    assert!(!accepts("Co", "CO", exact));
    assert!(accepts("África", " Africa", exact));
    assert!(!accepts("Ñu", "Nu", exact));
}

#[test]
fn what_a_keyboard_types_is_what_a_book_prints() {
    for (key, given) in [
        ("x = 2", "x=2"),
        ("3/4", "3 / 4"),
        ("(3, 4)", "( 3,4 )"),
        ("H₂O", "H2O"),
        ("H₂O", "H_2O"),
        ("2³", "2^3"),
        ("2³", "2 ^ (3)"),
        ("10⁻²", "10^-2"),
        ("xⁿ⁺¹", "x^(n + 1)"),
        ("x² + 1", "x^2+1"),
        ("Ca²⁺", "Ca^2+"),
        ("1½", "1 1/2"),
        ("¾", "3/4"),
        ("x ≤ 5", "x<=5"),
        ("3 × 4", "3*4"),
    ] {
        assert!(accepts(key, given, STRICT), "{key} {given}");
        assert!(accepts(given, key, STRICT), "{given} {key}");
    }
}

#[test]
fn a_space_or_a_script_that_changes_the_meaning_counts() {
    for (key, given) in [
        ("1 1/2", "11/2"),
        ("1½", "11/2"),
        ("2³", "23"),
        ("2³4", "2^34"),
        ("xⁿ⁺¹", "x^n+1"),
        ("101₂", "1012"),
        ("a ver", "aver"),
        ("mi_casa", "micasa"),
        ("1, 500", "1500"),
        ("3/4", "6/8"),
        ("3/4", "0,75"),
    ] {
        assert!(!accepts(key, given, STRICT), "{key} {given}");
        assert!(!accepts(given, key, STRICT), "{given} {key}");
    }
}

#[test]
fn equivalents_are_numbers_of_equal_value() {
    let equivalents = with_settings(TypedAnswerSettings { accepts_equivalents: true, ..PLAIN });
    for (key, given) in
        [("3/4", "6/8"), ("3/4", "0,75"), ("¾", "75 %"), ("1 1/2", "3 / 2"), ("-1 1/2", "-1.5"), ("2", "4/2")]
    {
        assert!(accepts(key, given, equivalents), "{key} {given}");
    }
    for (key, given) in [("1/3", "0,33"), ("1 1/2", "11/2"), ("1/0", "2/0"), ("3/4", "-3/4"), ("3/4", "3/4 kg")] {
        assert!(!accepts(key, given, equivalents), "{key} {given}");
    }
}

#[test]
fn equivalents_are_compared_exactly_in_every_form_that_the_keypad_types() {
    let settings = TypedAnswerSettings { accepts_equivalents: true, ..TypedAnswerSettings::default() };
    let leniency = Leniency { settings, tolerance: 0.0 };
    for (key, given, is_right) in [
        (r"\(\frac{3}{4}\)", "6/8", true),
        (r"\(-1\frac{1}{2}\)", "-3/2", true),
        (r"\(0,\overline{3}\)", "1/3", true),
        ("1/8", "2^-3", true),
        ("-8", "(-2)^3", true),
        ("4", "-2^2", false),
        ("1/3", "0,3333333333333333", false),
        ("3/4", "0,7500000000000001", false),
        ("99999999/100000000", "99999998/99999999", false),
        ("1", "9^999", false),
        ("1", "0^-1", false),
    ] {
        assert_eq!(accepts(key, given, leniency), is_right, "{given} for {key}");
    }
    assert!(accepts(r"\(\ce{H2O}\)", "H2O", Leniency::default()));
    assert!(accepts(r"\(x^{2}\)", "x^2", Leniency::default()));
}
