//! A Word document, as lines of typed questions or as tables.

use std::collections::HashMap;

use roxmltree::Node;

use super::builder::ImportBuilder;
use super::prose::{self, Line};
use super::table::{self, Sheet};
use super::xml::{self, Find};
use super::{ImportOptions, html};
use crate::base::{Message, msg, text};
use crate::pack::archive::Archive;

pub fn read(mut archive: Archive, choices: &ImportOptions, reaper: &mut ImportBuilder<'_>) -> Result<(), Message> {
    let part =
        |name| archive.text(name).map(|bytes| text::decode(&bytes).into_owned()).unwrap_or_else(|_| "<none/>".into());
    let parts = ["word/numbering.xml", "word/styles.xml", "word/_rels/document.xml.rels"].map(part);
    let (numbering, styles, links) = (xml::parse(&parts[0])?, xml::parse(&parts[1])?, xml::parse(&parts[2])?);
    let links: HashMap<_, _> =
        links.root().below("Relationship").map(|link| (link.value("Id"), link.value("Target"))).collect();
    let lists = Lists::new(numbering.root(), styles.root());
    let source = text::decode(&archive.enter("word/document.xml")?).into_owned();
    let document = xml::parse(&source)?;
    reaper.files = Some(Box::new(archive));
    let (mut lines, mut numbers, mut letter) = (Vec::new(), 1_usize.., b'a');
    // A text box is there twice, for old versions of Word.
    let paragraphs =
        document.root().below("p").filter(|own| !own.ancestors().any(|above| above.tag_name().name() == "Fallback"));
    for (number, paragraph) in (1..).zip(paragraphs) {
        let (words, list) = (words(paragraph), lists.of(paragraph));
        let picture = paragraph
            .below("blip")
            .find_map(|blip| links.get(blip.value("embed")))
            .map(|target| target.trim_start_matches("/word/").to_owned());
        let label = match list {
            _ if words.trim().is_empty() && picture.is_none() => String::new(),
            Some(Label::Number) => format!("{}. ", numbers.next().unwrap_or_default()),
            Some(Label::Letter) => format!("{}) ", char::from(letter)),
            None => String::new(),
        };
        letter = match list {
            Some(Label::Letter) => b'z'.min(letter + u8::from(!label.is_empty())),
            _ if words.trim().is_empty() => letter,
            _ => b'a',
        };
        let mut runs = paragraph.below("r").filter(|run| !run.content_of("t").is_empty());
        let stands_out = !words.trim().is_empty() && runs.all(is_emphasized);
        let line = |text: &str| Line { number, text: text.to_owned(), stands_out, picture: picture.clone() };
        lines.extend((label + &words).split('\n').map(line));
    }
    let tables: Vec<_> = document.root().below("tbl").collect();
    if prose::count_in(&lines) > 0 || tables.is_empty() {
        return prose::read(&lines, choices.keys, reaper);
    }
    reaper.remark(msg!("changed-tables-only"));
    let sheet = |(index, table): (usize, Node<'_, '_>)| {
        let mut sheet = Sheet::named(&format!("{} {}", reaper.harvest.title, index + 1));
        let cell = |cell: Node<'_, '_>| cell.all("p").map(words).collect::<Vec<_>>().join("\n");
        (1..)
            .zip(table.all("tr"))
            .try_for_each(|(number, row)| sheet.add_row(number, row.all("tc").map(cell).collect()))?;
        Ok(sheet)
    };
    table::read(tables.into_iter().enumerate().map(sheet).collect::<Result<_, Message>>()?, choices, reaper)
}

fn property<'a, 'input>(run: Node<'a, 'input>, name: &'static str) -> Option<&'a str> {
    run.child("rPr")?.child(name).map(|own| own.value("val")).filter(|value| !["0", "false", "none"].contains(value))
}

fn is_emphasized(run: Node<'_, '_>) -> bool {
    ["b", "u", "highlight"].into_iter().any(|name| property(run, name).is_some())
}

fn words(paragraph: Node<'_, '_>) -> String {
    let is_own = |run: &Node<'_, '_>| run.ancestors().find(|above| above.tag_name().name() == "p") == Some(paragraph);
    let run = |run: Node<'_, '_>| {
        let piece = |piece: Node<'_, '_>| match piece.tag_name().name() {
            "t" => piece.content(),
            "tab" => "\t".into(),
            "br" | "cr" => "\n".into(),
            "noBreakHyphen" => "-".into(),
            _ => String::new(),
        };
        let text: String = run.children().map(piece).collect();
        // An equation keeps its exponents and fractions in elements of their own.
        let role = run.parent().map_or("", |parent| parent.tag_name().name());
        match (property(run, "vertAlign"), role) {
            (Some("superscript"), _) | (_, "sup") => html::shifted(&text, true),
            (Some("subscript"), _) | (_, "sub") => html::shifted(&text, false),
            (_, "den") if run.prev_siblings().skip(1).all(|other| other.tag_name().name() != "r") => format!("/{text}"),
            _ => text,
        }
    };
    paragraph.below("r").filter(is_own).map(run).collect()
}

/// What Word's automatic numbering puts before a paragraph. Bullets and inner levels stand for letters.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Label {
    Number,
    Letter,
}

struct Lists<'a, 'input> {
    /// The definition of each list, and the numbering of each style.
    definitions: HashMap<&'a str, Node<'a, 'input>>,
    styles: HashMap<&'a str, Node<'a, 'input>>,
}

impl<'a, 'input> Lists<'a, 'input> {
    fn new(numbering: Node<'a, 'input>, styles: Node<'a, 'input>) -> Self {
        let abstracts: HashMap<_, _> =
            numbering.below("abstractNum").map(|own| (own.value("abstractNumId"), own)).collect();
        let definition = |list: Node<'a, 'input>| {
            Some((list.value("numId"), *abstracts.get(list.child("abstractNumId")?.value("val"))?))
        };
        let style = |style: Node<'a, 'input>| Some((style.value("styleId"), style.below("numPr").next()?));
        Self {
            definitions: numbering.below("num").filter_map(definition).collect(),
            styles: styles.below("style").filter_map(style).collect(),
        }
    }

    fn of(&self, paragraph: Node<'a, 'input>) -> Option<Label> {
        let properties = paragraph.child("pPr")?;
        let list =
            properties.child("numPr").or_else(|| self.styles.get(properties.child("pStyle")?.value("val")).copied())?;
        let depth = list.child("ilvl").map_or("0", |level| level.value("val"));
        let level = self
            .definitions
            .get(list.child("numId")?.value("val"))?
            .all("lvl")
            .find(|level| level.value("ilvl") == depth)?;
        Some(if depth == "0" && level.child("numFmt")?.value("val").starts_with("decimal") {
            Label::Number
        } else {
            Label::Letter
        })
    }
}
