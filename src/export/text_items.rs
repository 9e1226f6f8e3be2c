//! Picks out what a format that only holds text can carry of a pack.

use crate::model::{Bank, BankItem, Face, Losses, walk};
use crate::pack::Pack;

/// A bank for each activity, with those of its questions and pairs that make sense as text. The rest go in `losses`.
pub fn text_banks(pack: &Pack, losses: &mut Losses) -> Vec<Bank> {
    let mut pack = pack.clone();
    walk::remove_blank_items(&mut pack);
    let mut banks = Vec::new();
    for activity in &pack.activities {
        let mut bank = activity.to_bank(losses).with_plain_items(losses);
        bank.title = activity.shown_title();
        let item_count = bank.items.len();
        bank.items.retain(makes_sense_as_text);
        losses.add("loss-picture-items", item_count - bank.items.len());
        losses.add("loss-media", bank.items.iter().filter(|item| has_media(item)).count());
        if !bank.items.is_empty() {
            banks.push(bank);
        }
    }
    losses.add("loss-activities", pack.activities.len() - banks.len());
    banks
}

fn makes_sense_as_text(item: &BankItem) -> bool {
    match item {
        BankItem::Question(question) => {
            has_text(&question.prompt()) && question.options.iter().all(|option| has_text(&option.face()))
        }
        BankItem::Pair(pair) => pair.faces.iter().all(has_text),
        BankItem::Word(_) | BankItem::GapText(_) | BankItem::Page(_) => false,
    }
}

fn has_text(face: &Face) -> bool {
    !face.text.trim().is_empty()
}

fn has_media(item: &BankItem) -> bool {
    match item {
        BankItem::Question(question) => {
            question.pictures().next().is_some()
                || question.sound.is_some()
                || question.options.iter().any(|option| option.picture.is_some())
        }
        BankItem::Pair(pair) => {
            pair.sounds.iter().any(Option::is_some) || pair.faces.iter().any(|face| face.picture.is_some())
        }
        BankItem::Word(word) => word.picture.is_some() || word.sound.is_some(),
        BankItem::GapText(text) => text.picture.is_some() || text.sound.is_some(),
        BankItem::Page(page) => page.picture.is_some() || page.sound.is_some(),
    }
}
