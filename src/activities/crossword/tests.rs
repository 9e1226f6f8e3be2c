use std::collections::{BTreeSet, HashMap};

use proptest::prelude::*;

use super::rules::EntryStatus;
use super::*;
use crate::model::Verdict;
use crate::model::check::{BlankItems, check};
use crate::rules::grid::Cell;
use crate::tests::seeded;

fn crossword_of(list: &str) -> Crossword {
    Crossword { words: word_list::of_texts(list), ..Crossword::default() }
}

fn write(game: &mut CrosswordGame, word: &str, typed: &str) -> Vec<Verdict> {
    game.select(game.entries().iter().position(|entry| entry.word.text == word).unwrap());
    typed.chars().flat_map(|letter| game.type_letter(letter)).map(|attempt| attempt.verdict).collect()
}

#[test]
fn a_letter_that_is_already_there_may_be_typed_or_passed_over() {
    for typed in ["LUZ", "UZ"] {
        let mut game = CrosswordGame::new(&crossword_of("sol luz"), Round::seeded(1));
        assert_eq!(write(&mut game, "sol", "SOL"), [Verdict::Right]);
        assert_eq!(write(&mut game, "luz", typed), [Verdict::Right]);
        assert!(game.is_finished());
    }
}

#[test]
fn the_end_of_a_solved_word_does_not_spill_into_the_next() {
    let mut game = CrosswordGame::new(&crossword_of("sol luz pez"), Round::seeded(1));
    write(&mut game, "luz", "LUZ");
    assert_eq!(write(&mut game, "sol", "SOL"), [Verdict::Right]);
    assert_eq!(game.written(game.current().unwrap()), "--Z");
}

#[test]
fn a_wrong_word_is_reported_once_and_can_be_written_over() {
    let mut game = CrosswordGame::new(&crossword_of("piña pera"), Round::seeded(1));
    assert_eq!(write(&mut game, "piña", "PINA"), [Verdict::Wrong]);
    assert_eq!(write(&mut game, "piña", "PIÑ"), [Verdict::Right]);
}

#[test]
fn a_word_counts_as_missed_when_more_than_a_third_of_it_was_given() {
    for (hints, status) in [(2, EntryStatus::Solved), (3, EntryStatus::Revealed)] {
        let mut game = CrosswordGame::new(&crossword_of("planta"), Round::seeded(1));
        for _ in 0..hints {
            game.give_letter();
        }
        write(&mut game, "planta", "PLANTA");
        assert_eq!(game.entries()[0].status, status);
    }
}

#[test]
fn the_teacher_is_told_of_the_word_that_does_not_cross() {
    let problems = check(&crossword_of("sol yuyu sal"), &|_, _| None, BlankItems::Report);
    let places: Vec<_> = problems.iter().map(|problem| problem.place.json_path()).collect();
    assert_eq!(places, ["palabras[1].palabra"]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_grid_spells_its_words_and_nothing_else_in_any_order(words in prop::collection::btree_set("[A-FÑ]{2,9}|[X-Z]{2,24}", 1..12)) {
        let mut letters: Vec<Vec<char>> = words.iter().map(|word| word.chars().collect()).collect();
        let laid_out = layout::lay_out(&letters);
        let mut grid = HashMap::new();
        for (line, word) in laid_out.lines.iter().zip(&letters) {
            for (cell, letter) in line.cells().zip(word) {
                prop_assert!((0..laid_out.rows).contains(&cell.row) && (0..laid_out.columns).contains(&cell.column));
                prop_assert_eq!(*grid.entry(cell).or_insert(*letter), *letter);
            }
        }
        let mut runs = Vec::new();
        for step in [Step::RIGHT, Step::DOWN] {
            for start in grid.keys().filter(|cell| !grid.contains_key(&cell.moved(step, -1))) {
                runs.push((0..).map_while(|times| grid.get(&start.moved(step, times))).collect::<String>());
            }
        }
        runs.retain(|run| run.chars().count() > 1);
        runs.sort();
        prop_assert_eq!(runs, Vec::from_iter(words));

        let uses = |cell: Cell| laid_out.lines.iter().filter(|line| line.index_of(cell).is_some()).count();
        let alone = (0..letters.len()).filter(|index| letters.len() > 1 && laid_out.lines[*index].cells().all(|cell| uses(cell) == 1));
        prop_assert_eq!(BTreeSet::from_iter(laid_out.loose_words.clone()), alone.collect());

        letters.reverse();
        prop_assert!(layout::lay_out(&letters).lines.iter().rev().eq(&laid_out.lines));
    }
}
