use crate::import::html::{self, HtmlDialect};

#[test]
fn html_becomes_text_that_means_the_same() {
    for (source, expected) in [
        ("3 < 5 &amp; 7 &gt; 2, a<b y c>d", "3 < 5 & 7 > 2, a<b y c>d"),
        ("10<sup>-3</sup>, 2<sup>n+1</sup>, x<sup>1/2</sup>, V<sub>máx</sub>", "10⁻³, 2ⁿ⁺¹, x^(1/2), V_(máx)"),
        (
            "<P class='a>b'>uno\n dos</P><!-- x --><ul><li><p>a</p></li><li>b</ul><script>c()</script>",
            "uno dos\n• a\n• b",
        ),
        ("<table><tr><td>a</td><td>b</td></tr><tr><th>c</th></tr></table>", "a | b\nc"),
        ("<pre>a\n  b</pre>&lt;i&gt;<br/>&#241;", "a\n  b\n<i>\nñ"),
    ] {
        assert_eq!(html::parse(source, HtmlDialect::Full).text, expected);
    }
}

#[test]
fn typed_text_keeps_its_line_breaks_and_unknown_tags() {
    assert_eq!(html::parse("Lista<T>\n<b>ya</b>", HtmlDialect::Loose).text, "Lista<T>\nya");
}

#[test]
fn list_numbers_and_words_that_stand_out_are_kept() {
    for (source, expected) in [
        ("<ol start=3><li><p>a</p><ol type=I><li>b</li></ol></li><li>c</li></ol>", "3. a\nI. b\n4. c"),
        ("El <u>perro </u>come", "El _perro_ come"),
        ("<u>Todo subrayado</u>", "Todo subrayado"),
        ("¿Qué es lo que va en negrita? El <b>perro</b>", "¿Qué es lo que va en negrita? El _perro_"),
        ("¿Cuál <b>no</b> vuela?", "¿Cuál no vuela?"),
    ] {
        assert_eq!(html::parse(source, HtmlDialect::Full).text, expected);
    }
}
