//! An exported glossary, whose concepts and definitions are words with clues.

use super::xml_text::data_uri;
use crate::activities::CROSSWORD;
use crate::base::{Message, msg, text};
use crate::import::builder::ImportBuilder;
use crate::import::html::{self, HtmlDialect};
use crate::import::xml::{self, NodeExt};
use crate::model::Word;

pub fn read(source: &str, builder: &mut ImportBuilder<'_>) -> Result<(), Message> {
    builder.imported.format_key = "format-glossary";
    let document = xml::parse(source)?;
    let glossary = document.root_element().child("INFO").unwrap_or(document.root_element());
    let name = glossary.child_text("NAME");
    builder.begin_section(&name, "");
    let entries: Vec<_> = glossary.descendants_named("ENTRY").collect();
    let mut words = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        let text = html::plain_text(&entry.child_text("CONCEPT"));
        builder.begin_item(msg!("place-entry", name = text::excerpt(&text, 40)), index, entries.len())?;
        let find_embedded = |name: &str| {
            let file = entry.descendants_named("FILE").find(|file| file.child_text("FILENAME") == name)?;
            Some(data_uri(&file.child_text("CONTENTS")))
        };
        let definition = html::parse(&entry.child_text("DEFINITION"), HtmlDialect::Loose);
        let clue = builder.load_face_with_embedded(&definition, &find_embedded);
        words.push(Word { text, clue: clue.text, picture: clue.picture, ..Word::default() });
    }
    builder.begin_item(msg!("format-glossary"), 0, 1)?;
    for outcome in builder.add_words(CROSSWORD, words) {
        builder.end_item(outcome);
    }
    Ok(())
}
