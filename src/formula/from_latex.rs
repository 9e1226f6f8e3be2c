//! The structure of parsed LaTeX, without what only styles or spaces it.

use ratex_parser::parse_node::{Mode, ParseNode};

use super::{Equation, Mark};

/// The commands for large operators, which have no entry among the typesetter's symbols.
const OPERATORS: [(&str, &str); 4] = [("sum", "∑"), ("prod", "∏"), ("int", "∫"), ("oint", "∮")];

pub fn read_nodes(nodes: &[ParseNode]) -> Equation {
    Equation::Row(nodes.iter().map(read).collect())
}

fn read_optional(node: Option<&ParseNode>) -> Equation {
    node.map_or(Equation::EMPTY, read)
}

fn read(node: &ParseNode) -> Equation {
    match node {
        ParseNode::Atom { text, mode, .. }
        | ParseNode::MathOrd { text, mode, .. }
        | ParseNode::TextOrd { text, mode, .. }
        | ParseNode::OpToken { text, mode, .. }
        | ParseNode::DelimSizing { delim: text, mode, .. }
        | ParseNode::Middle { delim: text, mode, .. } => Equation::Text(symbol(text, *mode)),
        ParseNode::SpacingNode { .. } | ParseNode::Cr { .. } => Equation::Text(" ".to_owned()),
        ParseNode::Text { body, .. } | ParseNode::HBox { body, .. } => Equation::Words(read_nodes(body).to_line()),
        ParseNode::OrdGroup { body, .. }
        | ParseNode::Color { body, .. }
        | ParseNode::Styling { body, .. }
        | ParseNode::Sizing { body, .. }
        | ParseNode::MClass { body, .. }
        | ParseNode::Pmb { body, .. }
        | ParseNode::Href { body, .. }
        | ParseNode::Html { body, .. }
        | ParseNode::Tag { body, .. }
        | ParseNode::MathChoice { text: body, .. }
        | ParseNode::HtmlMathMl { mathml: body, .. } => read_nodes(body),
        ParseNode::Font { font, body, .. } if font == "mathbb" => Equation::Text(number_set(&read(body).to_line())),
        ParseNode::Font { body, .. }
        | ParseNode::Smash { body, .. }
        | ParseNode::Lap { body, .. }
        | ParseNode::Enclose { body, .. }
        | ParseNode::Underline { body, .. }
        | ParseNode::RaiseBox { body, .. }
        | ParseNode::VCenter { body, .. }
        | ParseNode::AccentUnder { base: body, .. }
        | ParseNode::HorizBrace { base: body, .. } => read(body),
        ParseNode::SupSub { base, sub, sup, .. } => {
            read_scripts(read_optional(base.as_deref()), read_optional(sub.as_deref()), read_optional(sup.as_deref()))
        }
        ParseNode::GenFrac { numer, denom, has_bar_line: true, .. } => Equation::fraction(read(numer), read(denom)),
        ParseNode::GenFrac { numer, denom, .. } => {
            Equation::bracketed(Some('('), Equation::Table(vec![vec![read(numer)], vec![read(denom)]]), Some(')'))
        }
        ParseNode::Sqrt { body, index, .. } => Equation::root(read_optional(index.as_deref()), read(body)),
        ParseNode::LeftRight { body, left, right, .. } => {
            Equation::bracketed(bracket(left), read_nodes(body), bracket(right))
        }
        ParseNode::Array { body, .. } => {
            Equation::Table(body.iter().map(|row| row.iter().map(read).collect()).collect())
        }
        ParseNode::Overline { body, .. } => Equation::marked(Mark::Bar, read(body)),
        ParseNode::Accent { label, base, .. } => read_accent(label, read(base)),
        ParseNode::Op { name: Some(name), .. } => read_operator(name.trim_start_matches('\\')),
        ParseNode::Op { body: Some(body), .. } => read_nodes(body),
        ParseNode::OperatorName { body, .. } => Equation::Function(read_nodes(body).to_line()),
        ParseNode::XArrow { label, body, .. } => {
            let arrow = if label.contains("harpoons") || label.contains("quilibrium") { "⇌" } else { "→" };
            read_scripts(Equation::Text(arrow.to_owned()), Equation::EMPTY, read(body))
        }
        ParseNode::Verb { body: text, .. } | ParseNode::Url { url: text, .. } => Equation::Words(text.clone()),
        _ => Equation::EMPTY,
    }
}

/// The character that a command such as `\times` stands for.
fn symbol(text: &str, mode: Mode) -> String {
    let font_mode = if mode == Mode::Math { ratex_font::Mode::Math } else { ratex_font::Mode::Text };
    let character = ratex_font::get_symbol(text, font_mode).and_then(|symbol| symbol.codepoint);
    match character {
        // A spreadsheet takes only the keyboard's minus for a sign.
        Some('−') => "-".to_owned(),
        Some('∣') => "|".to_owned(),
        Some('⟶') => "→".to_owned(),
        Some('⋅') => "·".to_owned(),
        Some(character) => character.to_string(),
        None => text.to_owned(),
    }
}

fn bracket(delimiter: &str) -> Option<char> {
    symbol(delimiter, Mode::Math).chars().next().filter(|_| delimiter != ".")
}

fn number_set(letter: &str) -> String {
    let set = match letter {
        "N" => "ℕ",
        "Z" => "ℤ",
        "Q" => "ℚ",
        "R" => "ℝ",
        "C" => "ℂ",
        other => other,
    };
    set.to_owned()
}

/// A raised circle is degrees and a raised stroke is a prime. Neither is an exponent.
fn read_scripts(base: Equation, below: Equation, above: Equation) -> Equation {
    let raised = above.to_line();
    let is_sign = raised == "∘" || (!raised.is_empty() && raised.chars().all(|character| character == '′'));
    let (above, sign) = if is_sign { (Equation::EMPTY, raised.replace('∘', "°")) } else { (above, String::new()) };
    let with_scripts = if below.is_empty() && above.is_empty() { base } else { Equation::scripts(base, below, above) };
    Equation::Row(vec![with_scripts, Equation::Text(sign)])
}

fn read_accent(command: &str, base: Equation) -> Equation {
    let with_combining_mark = |mark: char| {
        let letters = base.to_line().replace('ı', "i");
        Equation::Text(unicode_normalization::UnicodeNormalization::nfc(format!("{letters}{mark}").as_str()).collect())
    };
    let mark = match command {
        r"\'" | r"\acute" => return with_combining_mark('\u{301}'),
        r"\`" | r"\grave" => return with_combining_mark('\u{300}'),
        r"\~" => return with_combining_mark('\u{303}'),
        "\\\"" | r"\ddot" => return with_combining_mark('\u{308}'),
        r"\hat" | r"\widehat" => Mark::Hat,
        r"\vec" | r"\overrightarrow" => Mark::Arrow,
        r"\overgroup" => Mark::Arc,
        r"\dot" => Mark::Dot,
        r"\tilde" | r"\widetilde" => Mark::Tilde,
        _ => Mark::Bar,
    };
    Equation::marked(mark, base)
}

fn read_operator(name: &str) -> Equation {
    match OPERATORS.iter().find(|(command, _)| *command == name) {
        Some((_, sign)) => Equation::Text((*sign).to_owned()),
        None => Equation::Function(name.to_owned()),
    }
}
