use std::sync::Arc;

use proptest::prelude::*;

use super::super::content::{Cards, Difficulty};
use super::*;
use crate::model::Face;

fn memory(texts: &[(&str, &str)]) -> Memory {
    let cards = |(index, (first, second)): (usize, &(&str, &str))| {
        let id = index.to_string().as_str().into();
        Arc::new(Cards { id, first: Face::of_text(first), second: Face::of_text(second), ..Cards::default() })
    };
    Memory { pairs: texts.iter().enumerate().map(cards).collect(), ..Memory::default() }
}

/// Turns face-down cards with these texts, and returns the verdicts that gives.
fn turn(board: &mut Board, texts: &[&str]) -> Vec<Verdict> {
    let mut verdicts = Vec::new();
    for text in texts {
        let slot = (0..board.seen.len()).find(|slot| board.table.face(*slot).text == *text && !board.is_up(*slot));
        for event in board.turn(slot.unwrap()) {
            if let Event::Attempted(attempt) = event {
                verdicts.push(attempt.verdict);
            }
        }
    }
    verdicts
}

#[test]
fn a_wrong_pair_stays_up_for_the_time_of_its_difficulty_or_the_one_set() {
    let cases = [
        (Difficulty::Easy, None, 2250),
        (Difficulty::Medium, None, 1500),
        (Difficulty::Hard, None, 900),
        (Difficulty::Hard, Some(3.0), 3000),
    ];
    for (difficulty, visible, millis) in cases {
        let mut content = memory(&[("a", "A"), ("b", "B")]);
        (content.settings.difficulty, content.settings.visible) = (difficulty, visible);
        let mut board = Board::new(&content, Round::seeded(0));
        turn(&mut board, &["a", "B"]);
        board.tick(Duration::from_millis(millis - 1));
        assert_eq!(board.up.len(), 2);
        board.tick(Duration::from_millis(1));
        assert!(board.up.is_empty());
    }
}

#[test]
fn finishing_early_gives_a_point_for_each_five_seconds_left() {
    let mut board = Board::new(&memory(&[("a", ""), ("b", "B")]), Round::seeded(0));
    board.tick(Duration::from_secs(21));
    assert_eq!(turn(&mut board, &["a", "a", "B", "b"]), [Verdict::Right; 2]);
    assert_eq!((board.score(), board.moves(), board.has_ended()), (Score(20 + 19), 2, true));
}

#[test]
fn only_passing_twice_over_a_card_already_seen_is_a_mistake() {
    let mut board = Board::new(&memory(&[("a", "A"), ("b", "B"), ("c", "C")]), Round::seeded(0));
    assert_eq!(turn(&mut board, &["A", "c", "a", "b"]), []);
    board.tick(Duration::from_secs(2));
    assert_eq!(turn(&mut board, &["a", "B"]), [Verdict::Wrong]);
}

#[test]
fn running_out_of_time_reports_each_pair_not_found_once() {
    let mut board = Board::new(&memory(&[("a", "A"), ("b", "B"), ("c", "C")]), Round::seeded(0));
    turn(&mut board, &["a", "A"]);
    assert_eq!(board.tick(Duration::from_secs(120)).len(), 2);
    assert_eq!(board.tick(Duration::from_secs(1)), []);
    assert_eq!(board.score(), Score(10));
}

proptest! {
    #![proptest_config(crate::tests::seeded())]

    #[test]
    fn any_play_leaves_a_board_that_can_be_cleared(
        seed: u64,
        pairs in prop::collection::vec(("[abc]", "[abx]"), 1..8),
        turns in prop::collection::vec(0..16_usize, 0..60),
    ) {
        let texts: Vec<_> = pairs.iter().map(|(first, second)| (first.as_str(), second.as_str())).collect();
        let mut board = Board::new(&memory(&texts), Round::seeded(seed));
        let faces = |board: &Board| (0..board.seen.len()).map(|slot| board.table.face(slot).clone()).collect::<Vec<_>>();
        let dealt = faces(&board);
        turns.into_iter().for_each(|slot| drop(board.turn(slot)));
        board.up.clear();
        for _ in 0..pairs.len() {
            if let Some(slot) = board.table.open_slots().pop() {
                board.turn(slot);
                board.turn(board.table.partner(slot));
            }
        }
        prop_assert!(board.table.is_cleared());
        prop_assert_eq!(faces(&board), dealt);
    }
}
