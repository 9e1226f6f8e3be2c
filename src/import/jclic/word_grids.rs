//! Word searches and crosswords. Their words are kept, and their grids are laid out anew.

use roxmltree::Node;

use super::activity::{ActivityReader, PartOutcomes};
use super::cells::PanelCell;
use crate::activities::CROSSWORD;
use crate::base::{letters, msg};
use crate::import::word_games::SearchDirections;
use crate::import::xml::NodeExt;
use crate::model::Word;

/// No grid that fits a screen has more rows or columns.
const MAX_SIDE: usize = 60;

/// The letters of a `<textGrid>`, by rows. A cell that is in no word is `None`.
struct LetterGrid(Vec<Vec<Option<char>>>);

impl LetterGrid {
    fn of(activity: Node<'_, '_>) -> Self {
        let Some(grid) = activity.child("textGrid") else { return Self(Vec::new()) };
        let wildcard = grid.attr("wild").chars().next().unwrap_or('*');
        let letter = |cell: char| (cell != wildcard && cell != ' ').then_some(cell);
        let row_of = |row: Node<'_, '_>| row.inner_text().chars().take(MAX_SIDE).map(letter).collect();
        Self(grid.descendants_named("row").take(MAX_SIDE).map(row_of).collect())
    }

    fn at(&self, column: isize, row: isize) -> Option<char> {
        *self.0.get(usize::try_from(row).ok()?)?.get(usize::try_from(column).ok()?)?
    }

    fn columns(&self) -> Vec<Vec<Option<char>>> {
        let column_at = |column: usize| self.0.iter().map(|row| row.get(column).copied().flatten()).collect();
        (0..self.0.iter().map(Vec::len).max().unwrap_or(0)).map(column_at).collect()
    }

    /// The step from each letter of `word` to the next, the plainest first.
    fn step_of(&self, word: &str) -> Option<(isize, isize)> {
        let wanted = letters::plain_letters(word);
        let side = MAX_SIDE as isize;
        let is_at = |(column, row): (isize, isize), (right, down): (isize, isize)| {
            let letter_at =
                |index: isize| self.at(column + index * right, row + index * down).and_then(letters::plain_letter);
            (0..).zip(&wanted).all(|(index, letter)| letter_at(index) == Some(*letter))
        };
        let steps = [(1, 0), (0, 1), (1, 1), (1, -1), (-1, 0), (0, -1), (-1, -1), (-1, 1)];
        steps.into_iter().find(|step| (0..side * side).any(|cell| is_at((cell % side, cell / side), *step)))
    }
}

impl ActivityReader<'_, '_, '_> {
    /// The second panel shows a cell as each word is found, so its words become the word's explanation.
    pub fn read_word_search(&mut self) -> PartOutcomes {
        let grid = LetterGrid::of(self.activity);
        let rewards = self.load_panel("secondary")?;
        let has_picture = |cell: &PanelCell| cell.card.face.picture.is_some() || cell.card.sound.is_some();
        if rewards.picture.is_some() || rewards.cells.iter().any(has_picture) {
            self.builder.note_change(msg!("changed-more-media"));
        }
        let mut directions = SearchDirections::default();
        let mut words = Vec::new();
        for clue in self.activity.children_named("clues").flat_map(|clues| clues.children_named("clue")) {
            let text = clue.inner_text().trim().to_owned();
            let (right, down) =
                Some(&text).filter(|_| words.len() < MAX_SIDE).and_then(|text| grid.step_of(text)).unwrap_or((1, 0));
            directions.down |= right == 0;
            directions.diagonal |= right != 0 && down != 0;
            directions.backwards |= right < 0 || (right == 0 && down < 0);
            let reward = clue.attr("id").parse().ok().and_then(|id: usize| rewards.cells.get(id));
            let explanation = reward.map(|cell| cell.card.face.text.clone()).unwrap_or_default();
            words.push(Word { text, explanation, ..Word::default() });
        }
        Ok(self.builder.add_word_search(directions, words))
    }

    pub fn read_crossword(&mut self) -> PartOutcomes {
        let grid = LetterGrid::of(self.activity);
        let mut words = self.words_along(&grid.0, "acrossClues");
        words.extend(self.words_along(&grid.columns(), "downClues"));
        Ok(self.builder.add_words(CROSSWORD, words))
    }

    /// A clue names its line by `id`, and by `item` which run of letters of that line it is for, lone ones included.
    fn words_along(&mut self, lines: &[Vec<Option<char>>], panel_id: &str) -> Vec<Word> {
        let clues: Vec<_> =
            self.panel_element(panel_id).into_iter().flat_map(|panel| panel.children_named("cell")).collect();
        let mut words = Vec::new();
        for (line_index, line) in lines.iter().enumerate() {
            let runs = line.split(Option::is_none).filter(|run| !run.is_empty());
            for (run_index, run) in runs.enumerate().filter(|(_, run)| run.len() > 1) {
                let is_its_clue = |cell: &&Node<'_, '_>| {
                    cell.attr("id").parse() == Ok(line_index) && cell.attr("item").parse() == Ok(run_index)
                };
                let card = clues.iter().find(is_its_clue).map(|cell| self.load_cell(*cell).card).unwrap_or_default();
                let text = run.iter().flatten().collect();
                words.push(Word {
                    text,
                    clue: card.face.text,
                    picture: card.face.picture,
                    sound: card.sound,
                    ..Word::default()
                });
            }
        }
        words
    }
}
