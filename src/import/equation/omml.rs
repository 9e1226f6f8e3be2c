//! Word's equations, which are in Office Math Markup Language.

use roxmltree::Node;

use super::{Equation, Unreadable};
use crate::import::xml::NodeExt;

/// Reads the content of `oMath`, or of one of the arguments inside it.
pub fn read(element: Node<'_, '_>) -> Result<Equation, Unreadable> {
    let mut parts = Vec::new();
    // The elements that end in "Pr" hold properties, and nothing that shows.
    for child in element.children().filter(|child| child.is_element() && !child.local_name().ends_with("Pr")) {
        parts.push(read_part(child)?);
    }
    Ok(Equation::Row(parts))
}

fn read_part(part: Node<'_, '_>) -> Result<Equation, Unreadable> {
    let argument = |name| part.child(name).map_or(Ok(Equation::EMPTY), read);
    let equation = match part.local_name() {
        "r" => Equation::Text(part.children_named("t").map(NodeExt::inner_text).collect()),
        "f" if property(part, "type") == Some("noBar") => return Err(Unreadable),
        "f" => Equation::fraction(argument("num")?, argument("den")?),
        "rad" => Equation::root(argument("deg")?, argument("e")?),
        "sSup" | "sSub" | "sSubSup" => Equation::scripts(argument("e")?, argument("sub")?, argument("sup")?),
        "d" => {
            let parts = part.children_named("e").map(read).collect::<Result<_, _>>()?;
            let opening = property(part, "begChr").unwrap_or("(");
            let closing = property(part, "endChr").unwrap_or(")");
            Equation::bracketed(opening, parts, property(part, "sepChr").unwrap_or("|"), closing)
        }
        "func" => {
            let operand = argument("e")?;
            let space = if operand.to_line().starts_with('(') { "" } else { " " };
            Equation::Row(vec![argument("fName")?, Equation::Text(space.to_owned()), operand])
        }
        "box" | "borderBox" => argument("e")?,
        "oMath" | "ins" => read(part)?,
        "del" | "bookmarkStart" | "bookmarkEnd" | "proofErr" => Equation::EMPTY,
        _ => return Err(Unreadable),
    };
    Ok(equation)
}

fn property<'a>(part: Node<'a, '_>, name: &'static str) -> Option<&'a str> {
    let properties = part.children().find(|child| child.local_name().ends_with("Pr"))?;
    Some(properties.child(name)?.attr("val"))
}
