use proptest::prelude::*;

use super::*;
use crate::base::limits;
use crate::tests::seeded;

#[test]
fn what_people_type_becomes_latex_and_can_be_edited_again_without_any() {
    for (typed, latex) in [
        ("3/4", r"\frac{3}{4}"),
        ("1 1/2", r"1\frac{1}{2}"),
        ("-3 / 4", r"-\frac{3}{4}"),
        ("x^2", "x^{2}"),
        ("2^-3", "2^{-3}"),
        ("2¹²", "2^{12}"),
        ("xy^(n+1)", "xy^{n+1}"),
        ("a_1", "a_{1}"),
        ("raiz(16)", r"\sqrt{16}"),
        ("Raíz(3; x+1)", r"\sqrt[3]{x+1}"),
        ("(x+1)/(x-1)", r"\frac{x+1}{x-1}"),
        ("(1/2)^2", r"\left(\frac{1}{2}\right)^{2}"),
        ("2(3+4)", "2(3+4)"),
        ("|x| <= 2pi", "|x|≤2π"),
        ("3 x 4 != 0,75", "3×4≠0,75"),
        ("0,1(6)", r"0,1\overline{6}"),
        ("sen(30°)", r"\operatorname{sen}(30{}^{\circ})"),
        ("angulo(ABC)", r"\widehat{ABC}"),
        ("3/4 de 20", r"\frac{3}{4}\ \text{de}\ 20"),
        ("25 cm^2", r"25\ \text{cm}^{2}"),
        ("50%", r"50\%"),
        ("matriz(1; 2 | 3; 4)", r"\begin{pmatrix}1 & 2 \\ 3 & 4\end{pmatrix}"),
        ("sistema(x+y=5; x-y=1)", r"\begin{cases}x+y=5 \\ x-y=1\end{cases}"),
        ("H2O", r"\ce{H2O}"),
        ("2H2+O2->2H2O", r"\ce{2H2 + O2 -> 2H2O}"),
        ("Ca(OH)2", r"\ce{Ca(OH)2}"),
        ("SO4^2-", r"\ce{SO4^2-}"),
        ("P(B)", "P(B)"),
        ("3/", r"\frac{3}{□}"),
    ] {
        assert_eq!(from_typed::to_latex(typed), latex);
        assert_eq!(first_problem(&delimit(latex)), None, "{latex}");
        let editable = from_typed::from_latex(latex);
        assert!(!editable.contains('\\'), "{typed}: {editable}");
    }
}

#[test]
fn a_formula_keeps_its_value_on_one_line() {
    for (latex, line) in [
        (r"\frac{3}{4}", "3/4"),
        (r"1\frac{1}{2}", "1 1/2"),
        (r"\dfrac{4+2}{1+1}", "(4+2)/(1+1)"),
        (r"\frac12 x", "(1/2)x"),
        (r"\frac{1}{2}\div\frac{3}{4}", "(1/2)÷(3/4)"),
        (r"\sqrt{9+16}", "√(9+16)"),
        (r"\sqrt{2}x", "(√2)x"),
        (r"\sqrt[5]{x+1}", "⁵√(x+1)"),
        ("2^{12}", "2¹²"),
        (r"x^{\frac{1}{2}}", "x^(1/2)"),
        (r"0,\overline{3}", "0,(3)"),
        (r"\sen x \neq \tg 45^\circ", "sen x≠tg 45°"),
        (r"\ce{H2SO4}", "H₂SO₄"),
        (r"\text{área} \in \mathbb{R}", "área∈ℝ"),
        ("50% - 1", "50%-1"),
    ] {
        assert_eq!(plain_text(&delimit(latex)), line);
    }
    assert_eq!(plain_text(r"Son 2\(\frac{1}{2}\) kg a $5 y $6"), "Son 2 1/2 kg a $5 y $6");
}

#[test]
fn a_formula_is_said_in_words_of_either_language() {
    for (typed, spanish, english) in [
        ("3/4", "tres cuartos", "three quarters"),
        ("1 1/2", "1 y un medio", "1 and one half"),
        ("7/25", "7 sobre 25", "7 over 25"),
        ("12^2 = 144", "12 al cuadrado igual a 144", "12 squared equals 144"),
        ("raiz(9+16)", "raíz cuadrada de todo 9 más 16", "square root of the quantity 9 plus 16"),
        ("0,1(6)", "0,1 con periodo 6", "0,1 with 6 repeating"),
        ("H2O", "H 2 O", "H 2 O"),
        (
            "sen(x) < pi",
            "seno abre paréntesis x cierra paréntesis menor que pi",
            "sine open bracket x close bracket less than pi",
        ),
    ] {
        let text = delimit(&from_typed::to_latex(typed));
        assert_eq!(spoken_text(&text), spanish);
        assert_eq!(spoken_text_in(&text, "en-GB"), english);
    }
    assert_eq!(spoken_text_in(r"\(\frac{3}{4}\)", "fr"), "3/4");
}

#[test]
fn a_decimal_comma_has_no_gap_after_it_and_a_list_keeps_its_gaps() {
    let width = |latex: &str| Formula::read(latex).unwrap().display_list(Density::Full).width;
    assert_eq!(width("3,14"), width("3{,}14"));
    assert!(width("3, 14") > width("3,14"));
    assert_eq!(width("x=1,5, y=2"), width("x=1{,}5, y=2"));
    assert_eq!(width(r"0,\overline{3}"), width(r"0{,}\overline{3}"));
    for list in ["(1,2,3)", "(1,1,-1)", "(0,1,-1,1)", "(1,-1)", "(1,2,x)", "(x,1,2)"] {
        assert_eq!(width(list), width(&list.replace(',', ", ")), "{list}");
    }
}

#[test]
fn a_mixed_number_in_plain_text_is_typeset_and_what_only_looks_like_one_is_not() {
    let typeset_in = |text: &str| -> Vec<String> {
        let formulas = pieces(text).into_iter().filter_map(|piece| match piece {
            Piece::Formula(formula) => Some(formula.latex.clone()),
            Piece::Words(_) => None,
        });
        let formulas: Vec<_> = formulas.collect();
        assert_eq!(needs_typesetting(text), !formulas.is_empty(), "{text}");
        formulas
    };
    assert_eq!(typeset_in("1 1/2"), [r"1\frac{1}{2}"]);
    assert_eq!(typeset_in("¿Son 12 3/4 kg, o 2 1/10?"), [r"12\frac{3}{4}", r"2\frac{1}{10}"]);
    for text in ["3/4", "el 1 1/2/2020", "Ley 2 3/2018", "1/2 3/4", "1,5 1/2", "B2 1/2", "2 5/4", "1 1/2,5", "1 1/2x"] {
        assert_eq!(typeset_in(text), [""; 0], "{text}");
    }
}

#[test]
fn a_formula_that_is_wrong_deep_long_or_huge_is_refused_and_stays_as_typed() {
    let deep = format!("{}x{}", r"\sqrt{".repeat(100), "}".repeat(100));
    let long = "x+".repeat(limits::FORMULA_BYTES);
    for (latex, key) in [
        (r"\fracc{1}{2}", "formula-unknown-command"),
        (r"\frac{1}{", "formula-unreadable"),
        (r"\def\a{\a\a}\a", "formula-unreadable"),
        (&deep, "formula-too-deep"),
        (&long, "formula-too-long"),
        (r"\rule{9999em}{1em}", "formula-too-large"),
    ] {
        let text = delimit(latex);
        assert_eq!(first_problem(&text).unwrap().key(), key);
        assert!(matches!(pieces(&text)[..], [Piece::Words(words)] if words == text));
    }
}

#[test]
fn other_programs_delimiters_become_ours() {
    assert_eq!(with_own_delimiters(r"a $$x^2$$, \[ y \] y $5"), r"a \(x^2\), \(y\) y $5");
    assert_eq!(with_own_delimiters(r"la matriz\[A\]es"), r"la matriz \(A\) es");
    let with_row_height = r"\(\begin{matrix}1\\[2pt](2)\end{matrix}\) \[z\]";
    assert!(with_own_delimiters(with_row_height).starts_with(r"\(\begin{matrix}1\\[2pt](2)\end{matrix}\)"));
}

#[test]
fn an_excerpt_never_cuts_a_formula() {
    assert_eq!(excerpt(r"ab \(\frac{1}{2}\) cdefgh", 4), r"ab \(\frac{1}{2}\)…");
    assert_eq!(excerpt(r"ab \(\frac{1}{2}\) cdefgh", 9), r"ab \(\frac{1}{2}\) cd…");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_is_typed_gives_a_formula_that_can_be_read(
        typed in r#"([0-9]|[xyHO]|[-+*/^_(),.;|= ?%&#$'"~{}\[\]<>°²√π]|raiz\(|matriz\(|sistema\(|sen|cm){1,24}"#
    ) {
        let latex = from_typed::to_latex(&typed);
        let formula = Formula::read(&latex);
        prop_assert!(formula.is_ok(), "{latex}: {formula:?}");
    }

    #[test]
    fn any_text_is_split_said_and_flattened_without_a_panic(
        text in r"(\\\(|\\\)|\\|\$\$|\\\[|\\\]|[{}^_&,1é²₂ ]|\\frac|\\sqrt|\\ce|\\left\(|\\right\)){0,20}"
    ) {
        let text = with_own_delimiters(&text);
        let has_readable_formula = split(&text).len() > 1;
        prop_assert_eq!(plain_text(&text) != text, has_readable_formula);
        prop_assert_eq!(spoken_text(&text) != text, has_readable_formula);
        prop_assert!(pieces(&text).len() <= text.len());
    }
}
