//! The types of H5P content that are a list of words, or of things in order.

use serde_json::Value;

use super::fields::{self, plain_text};
use super::params::{self, ListTask};
use crate::activities::CROSSWORD;
use crate::import::builder::ImportBuilder;
use crate::import::rejection::{ItemOutcome, Rejection};
use crate::import::word_games::SearchDirections;
use crate::model::{Face, Piece, Question, Word};

pub fn read_crossword(json: &Value, builder: &mut ImportBuilder<'_>) -> Result<Vec<ItemOutcome>, Rejection> {
    let content: ListTask = params::parse(json)?;
    let mut words = Vec::new();
    for entry in &content.words {
        let extra = &entry.extra_clue.params;
        words.push(Word {
            text: plain_text(&entry.answer),
            clue: plain_text(&entry.clue),
            explanation: plain_text(&extra.text),
            picture: fields::load_picture(&extra.file, "", builder),
            sound: fields::load_sound(&extra.files, builder),
            ..Word::default()
        });
    }
    Ok(builder.add_words(CROSSWORD, words))
}

pub fn read_word_search(json: &Value, builder: &mut ImportBuilder<'_>) -> Result<Vec<ItemOutcome>, Rejection> {
    let content: ListTask = params::parse(json)?;
    let has_any = |names: &[&str]| names.iter().any(|name| content.behaviour.orientations.get(*name) != Some(&false));
    let directions = SearchDirections {
        down: has_any(&["vertical", "verticalUp"]),
        diagonal: has_any(&["diagonal", "diagonalUp", "diagonalBack", "diagonalUpBack"]),
        backwards: has_any(&["horizontalBack", "verticalUp", "diagonalBack", "diagonalUpBack"]),
    };
    let words = content.word_list.split(',').map(|word| Word { text: plain_text(word), ..Word::default() });
    Ok(builder.add_word_search(directions, words.collect()))
}

pub fn read_sequence(json: &Value, builder: &mut ImportBuilder<'_>) -> Result<Vec<ItemOutcome>, Rejection> {
    let content: ListTask = params::parse(json)?;
    let mut pieces = Vec::new();
    for html in &content.paragraphs {
        pieces.push(Piece { face: fields::load_face(html, builder), ..Piece::default() });
    }
    for step in &content.sequence_images {
        let picture = fields::load_picture(&step.image, "", builder);
        let face = Face::new(&plain_text(&step.image_description), picture.as_ref());
        pieces.push(Piece { face, sound: fields::load_sound(&step.audio, builder), ..Piece::default() });
    }
    Ok(vec![builder.add_sequence(&Question::default(), pieces)])
}
