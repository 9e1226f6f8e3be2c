//! Word's equations, which are in Office Math Markup Language.

use roxmltree::Node;

use super::{Unreadable, first_character};
use crate::formula::{Equation, Mark};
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
        "r" => {
            let text: String = part.children_named("t").map(NodeExt::inner_text).collect();
            // In a system, an ampersand only marks where the rows line up.
            let is_in_system = part.ancestors().any(|ancestor| ancestor.local_name() == "eqArr");
            let text = if is_in_system { text.replace('&', "") } else { text };
            if property(part, "nor").is_some() { Equation::Words(text) } else { Equation::of_characters(&text) }
        }
        "f" if property(part, "type") == Some("noBar") => {
            Equation::Table(vec![vec![argument("num")?], vec![argument("den")?]])
        }
        "f" => Equation::fraction(argument("num")?, argument("den")?),
        "rad" => Equation::root(argument("deg")?, argument("e")?),
        "sSup" | "sSub" | "sSubSup" => Equation::scripts(argument("e")?, argument("sub")?, argument("sup")?),
        "sPre" => {
            Equation::Row(vec![Equation::scripts(Equation::EMPTY, argument("sub")?, argument("sup")?), argument("e")?])
        }
        "limLow" => Equation::scripts(argument("e")?, argument("lim")?, Equation::EMPTY),
        "d" => {
            let content = Equation::list(read_each(part)?, property(part, "sepChr").unwrap_or("|"));
            let opening = first_character(property(part, "begChr").unwrap_or("("));
            let closing = first_character(property(part, "endChr").unwrap_or(")"));
            Equation::bracketed(opening, content, closing)
        }
        "func" => Equation::Row(vec![argument("fName")?, argument("e")?]),
        "nary" => {
            let sign = Equation::Text(property(part, "chr").unwrap_or("∫").to_owned());
            Equation::Row(vec![Equation::scripts(sign, argument("sub")?, argument("sup")?), argument("e")?])
        }
        "m" => Equation::Table(part.children_named("mr").map(read_each).collect::<Result<_, _>>()?),
        "eqArr" => Equation::Table(read_each(part)?.into_iter().map(|row| vec![row]).collect()),
        "bar" if property(part, "pos") == Some("top") => Equation::marked(Mark::Bar, argument("e")?),
        "acc" => {
            let mark = first_character(property(part, "chr").unwrap_or("^")).and_then(Mark::of_character);
            Equation::marked(mark.ok_or(Unreadable)?, argument("e")?)
        }
        "box" | "borderBox" => argument("e")?,
        "oMath" | "ins" => read(part)?,
        "del" | "bookmarkStart" | "bookmarkEnd" | "proofErr" => Equation::EMPTY,
        _ => return Err(Unreadable),
    };
    Ok(equation)
}

/// The arguments of a part that has several alike, such as the cells of a row.
fn read_each(part: Node<'_, '_>) -> Result<Vec<Equation>, Unreadable> {
    part.children_named("e").map(read).collect()
}

fn property<'a>(part: Node<'a, '_>, name: &'static str) -> Option<&'a str> {
    let properties = part.children().find(|child| child.local_name().ends_with("Pr"))?;
    Some(properties.child(name)?.attr("val"))
}
