//! The types of H5P content that are decks of cards.

use serde_json::Value;

use super::fields::{self, plain_text};
use super::params::{self, Card, Deck};
use crate::activities::{MATCHING, MEMORY};
use crate::base::{Message, msg};
use crate::import::builder::ImportBuilder;
use crate::import::rejection::ItemOutcome;
use crate::model::{Face, Pair, Question};

/// A type of content that is made of cards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DeckType {
    MemoryGame,
    ImagePair,
    /// Cards with a text on each side.
    DialogCards,
    /// Cards whose answer is typed, which become questions.
    Flashcards,
}

/// Adds the deck as an activity, with each card as an item. `content_number` says in notes which deck it is.
pub fn read(
    deck_type: DeckType,
    deck: &Deck,
    title: &str,
    content_number: usize,
    builder: &mut ImportBuilder<'_>,
) -> Result<(), Message> {
    let instructions = match deck_type {
        // Their description speaks of turning cards over, which matching does not do.
        DeckType::DialogCards => String::new(),
        _ => plain_text(&format!("{}{}", deck.description, deck.task_description)),
    };
    builder.begin_section(&plain_text(title), &instructions);
    let total = deck.cards.len() + deck.dialogs.len();
    for (index, card) in deck.cards.iter().chain(&deck.dialogs).enumerate() {
        builder.begin_item(msg!("place-card", number = content_number, card = index + 1), index, total)?;
        let outcome = read_card(deck_type, deck, card, &instructions, builder);
        builder.end_item(outcome);
    }
    Ok(())
}

fn read_card(
    deck_type: DeckType,
    deck: &Deck,
    json: &Value,
    instructions: &str,
    builder: &mut ImportBuilder<'_>,
) -> ItemOutcome {
    let card: Card = params::parse(json)?;
    note_lost_texts(&card, builder);
    let mut front = fields::load_face(&card.text, builder);
    let description = format!("{}{}", card.image_alt, card.image_alt_text);
    if let Some(picture) = fields::load_picture(&card.image, &description, builder) {
        front.picture = Some(picture);
    }
    let front_sound = fields::load_sound(&card.audio, builder);
    let back_sound = fields::load_sound(&card.match_audio, builder);

    let back = match deck_type {
        DeckType::Flashcards => {
            let text = if front.text.is_empty() { instructions.to_owned() } else { front.text };
            let question = Question { text, picture: front.picture, ..Question::default() };
            return builder
                .add_question(question, fields::typed_answers(&plain_text(&card.answer), deck.case_sensitive));
        }
        DeckType::DialogCards => fields::load_face(&card.answer, builder),
        // A card with no second picture is paired with a copy of itself.
        DeckType::MemoryGame | DeckType::ImagePair if card.match_image.path.is_empty() => front.clone(),
        DeckType::MemoryGame | DeckType::ImagePair => {
            let picture = fields::load_picture(&card.match_image, &card.match_alt, builder);
            Face::new("", picture.as_ref())
        }
    };
    let kind = if deck_type == DeckType::MemoryGame { MEMORY } else { MATCHING };
    builder.add_pair(kind, Pair { faces: [front, back], sounds: [front_sound, back_sound], ..Pair::default() })
}

fn note_lost_texts(card: &Card, builder: &mut ImportBuilder<'_>) {
    let tip = card.tip.as_str().or(card.tip["tip"].as_str()).unwrap_or_default();
    fields::note_lost_hints([tip, &card.tips.front, &card.tips.back], builder);
    if !plain_text(&card.description).is_empty() {
        builder.note_change(msg!("changed-feedback"));
    }
}
