use super::*;

const STRICT: Leniency = Leniency { ignore_accents: false, tolerance: 0.0 };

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
    let loose = Leniency { ignore_accents: true, ..STRICT };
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
