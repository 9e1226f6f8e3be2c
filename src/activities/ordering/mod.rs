//! Ordering: rearranging steps, the words of a sentence, or the letters or syllables of a word.

pub mod content;
mod rules;

mod view;

use std::sync::Arc;

use super::{Content, Game, Kind, KindInfo, Purpose, any_item_has_key, pick_missed};
use crate::base::{Id, Message, SeededRng};
use crate::media::PackFiles;
use crate::model::block::PaperSequence;
use crate::model::{Bank, Block, Face, ItemType, Losses, Pair};
use crate::rules::Round;
use crate::ui::Scene;
pub use content::Ordering;
use content::{MAX_PIECES, Material, OrderingSettings, Sequence};
use rules::OrderingGame;
use view::OrderingView;

/// An answer with fewer letters or words than this is no puzzle.
const MIN_BORROWED_PIECES: usize = 3;

pub const INFO: KindInfo = KindInfo {
    key: "ordenar",
    name_key: "kind-ordering",
    description_key: "kind-ordering-about",
    instructions_key: "kind-ordering-how",
    emoji: "🚂",
    scene: Scene::Station,
    purpose: Purpose::Matching,
    from_pictures: false,
    accepts: &[ItemType::Question, ItemType::Pair, ItemType::Word],
    can_ask_in_words: false,
    empty: || Content::Ordering(Ordering::default()),
    starter: || Content::Ordering(Ordering { sequences: vec![Arc::new(Sequence::blank())], ..Ordering::default() }),
    recognizes: |json| any_item_has_key(json, "secuencias", &["elementos", "frase", "palabra"]),
};

impl Kind for Ordering {
    fn start(&self, round: Round<'_>) -> Option<Box<dyn Game>> {
        Some(Box::new(OrderingView::new(OrderingGame::new(self, round))))
    }

    /// A word or a sentence pairs with its clue.
    fn to_bank(&self, losses: &mut Losses) -> Bank {
        let mut pairs = Vec::new();
        for sequence in self.sequences.iter().filter(|sequence| !sequence.solution().is_empty()) {
            if sequence.material == Material::Pieces || sequence.prompt_face().is_blank() {
                losses.add("loss-sequences", 1);
                continue;
            }
            losses.add("loss-piece-explanations", usize::from(!sequence.explanation.is_empty()));
            let faces = [sequence.prompt_face(), Face::of_text(&sequence.solution_text())];
            pairs.push(Pair { id: sequence.id.clone(), faces, sounds: [sequence.sound.clone(), None] });
        }
        Bank::of_pairs(pairs.into_iter())
    }

    fn suits(&self, bank: &Bank) -> bool {
        let sample = bank.sample();
        let usable_count = pairs_of(&sample, &mut Losses::default()).into_iter().filter_map(sequence_of).count();
        2 * usable_count > sample.items.len() && !bank.has_any(&[ItemType::GapText])
    }

    fn replace_from(&mut self, bank: &Bank, losses: &mut Losses) {
        let pairs = pairs_of(bank, losses);
        let pair_count = pairs.len();
        losses.add("loss-second-sounds", pairs.iter().filter(|pair| pair.sounds[1].is_some()).count());
        self.sequences = pairs.into_iter().filter_map(sequence_of).map(Arc::new).collect();
        losses.add("loss-not-orderable", pair_count - self.sequences.len());
    }

    fn print_blocks(&self, _rng: &mut SeededRng, _media: &PackFiles, _language: &str) -> Result<Vec<Block>, Message> {
        let on_paper = |sequence: &Arc<Sequence>| PaperSequence {
            prompt: sequence.prompt_face(),
            solution: sequence.solution().iter().map(|piece| piece.face.clone()).collect(),
            written_answer: (sequence.material != Material::Pieces).then(|| sequence.solution_text()),
        };
        let sequences = self.sequences.iter().map(on_paper).filter(|sequence| !sequence.solution.is_empty());
        Ok(vec![Block::Sequences(sequences.collect())])
    }

    fn review_activity(&self, missed: &[Id]) -> Option<(Content, Vec<Id>)> {
        let picked = pick_missed(&self.sequences, missed, 0);
        let settings = OrderingSettings { sequences_per_round: None, ..self.settings.clone() };
        Some((Content::Ordering(Self { settings, sequences: picked.items, ..self.clone() }), picked.missed_ids))
    }
}

/// A word needs no clue here, since its own letters are one.
fn pairs_of(bank: &Bank, losses: &mut Losses) -> Vec<Pair> {
    if !bank.has_any(&[ItemType::Word]) {
        return bank.as_pairs(losses);
    }
    let words = bank.as_words(losses);
    losses.add("loss-piece-explanations", words.iter().filter(|word| !word.explanation.is_empty()).count());
    words.iter().map(|word| word.to_pair()).collect()
}

/// The pair's word or sentence to be put in order, with its other face as the clue.
fn sequence_of(pair: Pair) -> Option<Sequence> {
    let Pair { id, faces: [mut clue, mut answer], sounds: [sound, _] } = pair;
    if answer.picture.is_some() {
        std::mem::swap(&mut clue, &mut answer);
    }
    let text = answer.text.trim().to_owned();
    let mut sequence =
        Sequence { id, prompt: clue.text.clone(), picture: clue.picture.clone(), sound, ..Sequence::default() };
    if text.chars().all(char::is_alphabetic) {
        (sequence.material, sequence.word) = (Material::Word, text);
    } else {
        (sequence.material, sequence.sentence) = (Material::Sentence, text);
    }
    let is_puzzle = (MIN_BORROWED_PIECES..=MAX_PIECES).contains(&sequence.solution().len());
    let gives_itself_away = clue.text.trim() == answer.text.trim();
    (is_puzzle && answer.picture.is_none() && clue.copies() == 1 && !gives_itself_away).then_some(sequence)
}

#[cfg(test)]
mod tests;
