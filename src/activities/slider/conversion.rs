//! Turning slides into a bank of pairs and back.

use std::sync::Arc;

use super::content::Slide;
use crate::model::{Bank, Face, Items, Losses, Pair};

/// A pair for each slide. An introduction makes none, and is noted as lost.
pub fn to_bank(slides: &[Arc<Slide>], losses: &mut Losses) -> Bank {
    let content_slides = slides.iter().filter(|slide| !slide.is_introduction());
    let bank = Bank::of_pairs(content_slides.map(|slide| pair_of_slide(slide)));
    losses.add("loss-slides", slides.len() - bank.items.len());
    bank
}

/// A slide for each pair. It has room for one sound and one copy of one picture, and any more are noted as lost.
pub fn from_bank(bank: &Bank, losses: &mut Losses) -> Items<Slide> {
    let pairs = bank.as_pairs(losses);
    let count_pairs = |condition: fn(&Pair) -> bool| pairs.iter().filter(|pair| condition(pair)).count();
    losses.add("loss-second-pictures", count_pairs(has_two_different_pictures));
    losses.add("loss-second-sounds", count_pairs(|pair| pair.sounds.iter().all(Option::is_some)));
    losses.add("loss-quantities", count_pairs(|pair| pair.faces.iter().any(|face| face.copies() != 1)));
    pairs.into_iter().map(slide_of_pair).map(Arc::new).collect()
}

/// A slide's title and picture go with its text. Without a text, its picture goes with its title.
fn pair_of_slide(slide: &Slide) -> Pair {
    let title = if slide.title.is_empty() { slide.number_text() } else { slide.title.clone() };
    let text = slide.shown_text();
    let faces = if text.is_empty() {
        [Face::new("", slide.shown_picture()), Face::of_text(&title)]
    } else {
        [Face::new(&title, slide.shown_picture()), Face::of_text(&text)]
    };
    Pair { id: slide.id.clone(), faces, sounds: [slide.sound.clone(), None] }
}

/// The first text that the pair has becomes the title.
fn slide_of_pair(pair: Pair) -> Slide {
    let [front, back] = pair.faces;
    let [front_sound, back_sound] = pair.sounds;
    let mut texts = [front.text, back.text].into_iter().filter(|text| !text.is_empty());
    let title = texts.next().unwrap_or_default();
    let text = texts.next().unwrap_or_default();
    Slide {
        id: pair.id,
        title,
        text,
        picture: front.picture.or(back.picture),
        sound: front_sound.or(back_sound),
        ..Slide::default()
    }
}

fn has_two_different_pictures(pair: &Pair) -> bool {
    let [front, back] = &pair.faces;
    front.picture.is_some() && back.picture.is_some() && !front.looks_like(back)
}
