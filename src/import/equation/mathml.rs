//! The equations of web pages, which are in MathML.

use roxmltree::Node;

use super::{Unreadable, first_character};
use crate::formula::{Equation, Mark};
use crate::import::xml::{self, NodeExt};

/// The signs for "times" and "function of" that are never shown.
const INVISIBLE_OPERATORS: [char; 4] = ['\u{2061}', '\u{2062}', '\u{2063}', '\u{2064}'];

/// Reads a whole `<math>` element as it stands in HTML, whose named entities XML does not have.
pub fn parse(source: &str) -> Result<Equation, Unreadable> {
    let mut xml_source = String::new();
    for piece in source.split_inclusive(';') {
        match piece.rfind('&') {
            Some(start) => {
                xml_source += &piece[..start];
                xml_source += &html_escape::encode_safe(&html_escape::decode_html_entities(&piece[start..]));
            }
            None => xml_source += piece,
        }
    }
    let document = xml::parse(&xml_source).map_err(|_| Unreadable)?;
    read(document.root_element())
}

fn read(element: Node<'_, '_>) -> Result<Equation, Unreadable> {
    let name = element.local_name();
    match name {
        "mtext" => return Ok(Equation::Words(element.inner_text())),
        "mi" | "mn" | "mo" => {
            return Ok(Equation::of_characters(&element.inner_text().trim().replace(INVISIBLE_OPERATORS, "")));
        }
        "mtable" => {
            let rows = element.children().filter(Node::is_element).map(read_children);
            return Ok(Equation::Table(rows.collect::<Result<_, _>>()?));
        }
        "mspace" => return Ok(Equation::Text(" ".to_owned())),
        "annotation" | "annotation-xml" | "mphantom" => return Ok(Equation::EMPTY),
        _ => {}
    }
    let parts = read_children(element)?;
    let equation = match (name, &parts[..]) {
        ("math" | "mrow" | "mstyle" | "mpadded" | "semantics" | "mtd", _) => row_or_brackets(parts),
        ("msqrt", _) => Equation::root(Equation::EMPTY, Equation::Row(parts)),
        ("mfenced", _) => {
            let opening = first_character(element.attribute("open").unwrap_or("("));
            let closing = first_character(element.attribute("close").unwrap_or(")"));
            Equation::bracketed(opening, Equation::list(parts, element.attribute("separators").unwrap_or(",")), closing)
        }
        ("mfrac", [above, below]) if matches!(element.attr("linethickness"), "0" | "0px" | "0pt" | "0em") => {
            Equation::Table(vec![vec![above.clone()], vec![below.clone()]])
        }
        ("mfrac", [numerator, denominator]) => Equation::fraction(numerator.clone(), denominator.clone()),
        ("menclose", _) if element.attr("notation") == "top" => Equation::marked(Mark::Bar, Equation::Row(parts)),
        ("mover", [base, above]) => {
            let mark = first_character(&above.to_line()).and_then(Mark::of_character);
            Equation::marked(mark.ok_or(Unreadable)?, base.clone())
        }
        ("munder", [base, below]) if takes_limits(base) => {
            Equation::scripts(base.clone(), below.clone(), Equation::EMPTY)
        }
        ("munderover", [base, below, above]) if takes_limits(base) => {
            Equation::scripts(base.clone(), below.clone(), above.clone())
        }
        ("mroot", [radicand, degree]) => Equation::root(degree.clone(), radicand.clone()),
        ("msup", [base, above]) => Equation::scripts(base.clone(), Equation::EMPTY, above.clone()),
        ("msub", [base, below]) => Equation::scripts(base.clone(), below.clone(), Equation::EMPTY),
        ("msubsup", [base, below, above]) => Equation::scripts(base.clone(), below.clone(), above.clone()),
        _ => return Err(Unreadable),
    };
    Ok(equation)
}

fn read_children(element: Node<'_, '_>) -> Result<Vec<Equation>, Unreadable> {
    element.children().filter(Node::is_element).map(read).collect()
}

fn takes_limits(base: &Equation) -> bool {
    matches!(base.to_line().trim(), "∑" | "∏" | "∫" | "lim")
}

/// A row that is one thing between brackets, or a table after a brace, has brackets that grow with it.
fn row_or_brackets(mut parts: Vec<Equation>) -> Equation {
    let bracket_among = |part: &Equation, brackets: &str| {
        part.to_line().parse().ok().filter(|character: &char| brackets.contains(*character))
    };
    let (opening, closing) = match &parts[..] {
        [first, _, last] => (bracket_among(first, "([{|"), bracket_among(last, ")]}|")),
        [first, Equation::Table(_)] => (bracket_among(first, "{"), None),
        _ => (None, None),
    };
    if opening.is_some() && (closing.is_some() || parts.len() == 2) {
        Equation::bracketed(opening, parts.swap_remove(1), closing)
    } else {
        Equation::Row(parts)
    }
}
