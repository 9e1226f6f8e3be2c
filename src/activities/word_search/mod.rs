//! Word search: finding words hidden in a square of letters.

pub mod content;
mod grid;
mod rules;
mod view;

use std::sync::Arc;

use super::{Content, Game, Kind, KindInfo, Purpose, pick_missed, word_list};
use crate::base::{Id, Message, SeededRng, t};
use crate::media::PackFiles;
use crate::model::block::{PaperCell, PaperClue, PaperGrid};
use crate::model::{Bank, Block, Losses, Word};
use crate::rules::Round;
use crate::ui::Scene;
use content::NEEDS;
pub use content::WordSearch;
use grid::SearchGrid;
use rules::SearchGame;
use view::SearchView;

/// The fewest words that make a game.
const MIN_WORDS: usize = 3;

pub const INFO: KindInfo = KindInfo {
    key: "sopa_de_letras",
    name_key: "kind-word-search",
    description_key: "kind-word-search-about",
    instructions_key: "kind-word-search-how",
    emoji: "🍲",
    scene: Scene::Kitchen,
    purpose: Purpose::Words,
    from_pictures: false,
    accepts: word_list::ACCEPTED_ITEMS,
    can_ask_in_words: false,
    empty: || Content::WordSearch(WordSearch::default()),
    starter: || Content::WordSearch(WordSearch { words: vec![Arc::new(Word::blank())], ..WordSearch::default() }),
    recognizes: |_| false,
};

impl Kind for WordSearch {
    fn start(&self, round: Round<'_>) -> Option<Box<dyn Game>> {
        Some(Box::new(SearchView::new(SearchGame::new(self, round))))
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

    fn print_blocks(&self, rng: &mut SeededRng, _media: &PackFiles, language: &str) -> Result<Vec<Block>, Message> {
        let mut blocks = vec![Block::Task(t!("print-how-word-search"))];
        let words = word_list::playable(&self.words, NEEDS);
        for words in word_list::even_chunks(&words, self.settings.word_count()) {
            let letters: Vec<_> = words.iter().map(|word| word.letters()).collect();
            blocks.push(Block::LetterGrid(on_paper(&SearchGrid::generate(
                &letters,
                &self.settings.steps(),
                language,
                rng,
            ))));
            let clue_of = |(index, word): (usize, &Arc<Word>)| PaperClue {
                label: format!("{}.", index + 1),
                face: self.settings.listed_face(word),
                answer: word.text.trim().to_owned(),
            };
            blocks.push(Block::Clues(String::new(), words.iter().enumerate().map(clue_of).collect()));
        }
        Ok(blocks)
    }

    fn review_activity(&self, missed: &[Id]) -> Option<(Content, Vec<Id>)> {
        let picked = pick_missed(&self.words, missed, MIN_WORDS);
        Some((Content::WordSearch(Self { words: picked.items, ..self.clone() }), picked.missed_ids))
    }
}

fn on_paper(grid: &SearchGrid) -> PaperGrid {
    let cells = grid.cells().map(|(cell, letter)| PaperCell {
        row: cell.row,
        column: cell.column,
        letter,
        number: None,
        is_in_word: grid.lines.iter().any(|line| line.index_of(cell).is_some()),
    });
    PaperGrid { columns: grid.side, rows: grid.side, cells: cells.collect(), shows_letters: true }
}

/// Hides the words in every direction, and returns the side of the square.
#[cfg(feature = "bench")]
pub fn bench_word_search(words: &[&str], seed: u64) -> i32 {
    let letters: Vec<_> = words.iter().map(|word| crate::base::letters::plain_letters(word)).collect();
    SearchGrid::generate(&letters, &grid::every_step(), "es", &mut SeededRng::new(seed)).side
}

#[cfg(test)]
mod tests;
