//! The equations of web pages, which are in MathML.

use roxmltree::Node;

use super::{Equation, Unreadable};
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
        "mtext" => return Ok(Equation::Text(element.inner_text())),
        "mi" | "mn" | "mo" => return Ok(Equation::Text(element.inner_text().trim().replace(INVISIBLE_OPERATORS, ""))),
        "mspace" => return Ok(Equation::Text(" ".to_owned())),
        "annotation" | "annotation-xml" | "mphantom" => return Ok(Equation::EMPTY),
        _ => {}
    }
    let parts: Vec<_> = element.children().filter(Node::is_element).map(read).collect::<Result<_, _>>()?;
    let equation = match (name, &parts[..]) {
        ("math" | "mrow" | "mstyle" | "mpadded" | "semantics", _) => Equation::Row(parts),
        ("msqrt", _) => Equation::root(Equation::EMPTY, Equation::Row(parts)),
        ("mfenced", _) => {
            let opening = element.attribute("open").unwrap_or("(");
            let closing = element.attribute("close").unwrap_or(")");
            Equation::bracketed(opening, parts, element.attribute("separators").unwrap_or(","), closing)
        }
        ("mfrac", [numerator, denominator]) if !element.attr("linethickness").starts_with('0') => {
            Equation::fraction(numerator.clone(), denominator.clone())
        }
        ("mroot", [radicand, degree]) => Equation::root(degree.clone(), radicand.clone()),
        ("msup", [base, above]) => Equation::scripts(base.clone(), Equation::EMPTY, above.clone()),
        ("msub", [base, below]) => Equation::scripts(base.clone(), below.clone(), Equation::EMPTY),
        ("msubsup", [base, below, above]) => Equation::scripts(base.clone(), below.clone(), above.clone()),
        _ => return Err(Unreadable),
    };
    Ok(equation)
}
