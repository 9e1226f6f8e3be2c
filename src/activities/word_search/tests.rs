use proptest::prelude::*;

use super::grid::{RUDE_WORDS, every_step};
use super::*;
use crate::model::Verdict;
use crate::rules::grid::{Cell, Step};
use crate::tests::seeded;

fn game_of(list: &str) -> SearchGame {
    SearchGame::new(&WordSearch { words: word_list::of_texts(list), ..WordSearch::default() }, Round::seeded(1))
}

#[test]
fn a_word_is_swept_from_either_end_and_only_once() {
    let mut game = game_of("girasol sol");
    for index in 0..2 {
        let line = game.words()[index].line;
        assert_eq!(game.sweep(line.reversed()).unwrap().item, game.words()[index].word.id);
        assert_eq!(game.sweep(line), None);
    }
    assert!(game.is_finished());
    assert_eq!(game.grid.occurrences(&['S', 'O', 'L'], &[Step::RIGHT, Step::DOWN]).len(), 1);
}

#[test]
fn a_first_hint_is_free_and_a_second_gives_the_word_up() {
    let mut game = game_of("pino roble");
    assert_eq!([game.hint(0), game.hint(1)], [None, None]);
    assert_eq!(game.sweep(game.words()[0].line).unwrap().verdict, Verdict::Right);
    assert_eq!(game.hint(1).unwrap().verdict, Verdict::Wrong);
}

#[test]
fn a_crooked_stroke_is_straightened_and_stays_in_the_square() {
    let game = game_of("pino");
    let end_of = |row, column| game.line_between(Cell { row: 1, column: 1 }, Cell { row, column }).end();
    assert_eq!(end_of(2, 5), Cell { row: 1, column: 5 });
    assert_eq!(end_of(4, 5), Cell { row: 5, column: 5 });
    assert_eq!(end_of(-9, 1), Cell { row: 0, column: 1 });
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn each_word_is_there_once_among_letters_that_give_nothing_away(
        words in prop::collection::btree_set("[AEOSLCT]{2}[AEOSPUÑ]{1,7}", 1..9),
        step_count in 1..=8_usize,
        is_english: bool,
        seed: u64,
    ) {
        let words: Vec<Vec<char>> = words.iter().map(|word| word.chars().collect()).collect();
        let steps = &every_step()[..step_count];
        let grid = SearchGrid::generate(&words, steps, if is_english { "en" } else { "es" }, &mut SeededRng::new(seed));
        prop_assert_eq!(grid.cells().count() as i32, grid.side * grid.side);
        for (word, line) in words.iter().zip(&grid.lines) {
            prop_assert!(grid.spells(*line, word) && steps.contains(&line.step));
            prop_assert!(grid.occurrences(word, steps).into_iter().all(|found| grid.is_inside_a_word(found)));
        }
        for rude in RUDE_WORDS.iter() {
            prop_assert!(grid.occurrences(rude, &every_step()).into_iter().all(|found| grid.is_inside_a_word(found)));
        }
        let is_filler = |cell: Cell| grid.lines.iter().all(|line| line.index_of(cell).is_none());
        let decoy_count = grid.cells().filter(|(cell, letter)| *letter == 'Ñ' && is_filler(*cell)).count();
        if words.concat().contains(&'Ñ') {
            prop_assert!(decoy_count >= 2);
        } else if is_english {
            prop_assert_eq!(decoy_count, 0);
        }
    }
}
