//! Crossword: writing words that cross, from their clues.

mod content;
mod layout;
mod rules;
mod view;

use std::sync::Arc;

use super::{Content, Game, Kind, KindInfo, Purpose, pick_missed, word_list};
use crate::base::{Id, Message, SeededRng, t};
use crate::media::PackFiles;
use crate::model::block::{PaperCell, PaperClue, PaperGrid};
use crate::model::{Bank, Block, Losses, Word};
use crate::rules::Round;
use crate::rules::grid::Step;
use crate::ui::Scene;
pub use content::Crossword;
use content::NEEDS;
use rules::CrosswordGame;
use view::CrosswordView;

/// The fewest words that make a game.
const MIN_WORDS: usize = 3;

pub const INFO: KindInfo = KindInfo {
    key: "crucigrama",
    name_key: "kind-crossword",
    description_key: "kind-crossword-about",
    instructions_key: "kind-crossword-how",
    emoji: "🔠",
    scene: Scene::Town,
    purpose: Purpose::Words,
    from_pictures: false,
    accepts: word_list::ACCEPTED_ITEMS,
    can_ask_in_words: true,
    empty: || Content::Crossword(Crossword::default()),
    starter: || Content::Crossword(Crossword { words: vec![Arc::new(Word::blank())], ..Crossword::default() }),
    recognizes: |_| false,
};

impl Kind for Crossword {
    fn start(&self, round: Round<'_>) -> Option<Box<dyn Game>> {
        Some(Box::new(CrosswordView::new(round.language, CrosswordGame::new(self, round))))
    }

    fn to_bank(&self, _losses: &mut Losses) -> Bank {
        word_list::to_bank(&self.words)
    }

    fn suits(&self, bank: &Bank) -> bool {
        word_list::suits(bank, NEEDS, MIN_WORDS)
    }

    fn replace_from(&mut self, bank: &Bank, losses: &mut Losses) {
        self.words = word_list::from_bank(bank, NEEDS, losses);
    }

    fn print_blocks(&self, _rng: &mut SeededRng, _media: &PackFiles, _language: &str) -> Result<Vec<Block>, Message> {
        let mut blocks = vec![Block::Task(t!("print-how-crossword"))];
        let words = word_list::playable(&self.words, NEEDS);
        for words in word_list::even_chunks(&words, self.settings.word_count()) {
            blocks.extend(paper_blocks(&CrosswordGame::of_words(words, &self.settings)));
        }
        Ok(blocks)
    }

    fn review_activity(&self, missed: &[Id]) -> Option<(Content, Vec<Id>)> {
        let picked = pick_missed(&self.words, missed, MIN_WORDS);
        Some((Content::Crossword(Self { words: picked.items, ..self.clone() }), picked.missed_ids))
    }
}

fn paper_blocks(game: &CrosswordGame) -> [Block; 3] {
    let cells = game.squares().iter().map(|(cell, square)| PaperCell {
        row: cell.row,
        column: cell.column,
        letter: square.solution,
        number: square.number,
        is_in_word: true,
    });
    let clues = |step: Step| {
        let entries = game.entries().iter().filter(|entry| entry.line.step == step);
        entries
            .map(|entry| PaperClue {
                label: format!("{}.", entry.number),
                face: entry.word.clue_face(),
                answer: entry.word.text.clone(),
            })
            .collect()
    };
    [
        Block::LetterGrid(PaperGrid {
            columns: game.columns,
            rows: game.rows,
            cells: cells.collect(),
            shows_letters: false,
        }),
        Block::Clues(t!("crossword-across"), clues(Step::RIGHT)),
        Block::Clues(t!("crossword-down"), clues(Step::DOWN)),
    ]
}

/// Lays a crossword out, and returns how many of its words cross no other.
#[cfg(feature = "bench")]
pub fn bench_crossword(words: &[&str]) -> usize {
    let letters: Vec<_> = words.iter().map(|word| crate::base::letters::plain_letters(word)).collect();
    layout::lay_out(&letters).loose_words.len()
}

#[cfg(test)]
mod tests;
