use std::sync::Arc;

use proptest::prelude::*;

use super::*;
use crate::activities::memory::content::{CardPair, Difficulty};
use crate::model::Face;
use crate::tests::seeded;

const THREE_PAIRS: [(&str, &str); 3] = [("a", "A"), ("b", "B"), ("c", "C")];

fn memory_of(texts: &[(&str, &str)]) -> Memory {
    let mut memory = Memory::default();
    for (index, (first, second)) in texts.iter().enumerate() {
        memory.pairs.push(Arc::new(CardPair {
            id: index.to_string().as_str().into(),
            first: Face::of_text(first),
            second: Face::of_text(second),
            ..CardPair::default()
        }));
    }
    memory
}

fn new_game(texts: &[(&str, &str)]) -> MemoryGame {
    MemoryGame::new(&memory_of(texts), Round::seeded(0))
}

/// Turns face-down cards with these texts, and returns the verdicts that gives.
fn turn(game: &mut MemoryGame, texts: &[&str]) -> Vec<Verdict> {
    let mut verdicts = Vec::new();
    for text in texts {
        let mut face_down = (0..game.table.slot_count()).filter(|slot| !game.is_face_up(*slot));
        let slot = face_down.find(|slot| game.table.face(*slot).text == *text).unwrap();
        for event in game.turn(slot) {
            if let MemoryEvent::Attempted(attempt) = event {
                verdicts.push(attempt.verdict);
            }
        }
    }
    verdicts
}

fn faces_by_slot(game: &MemoryGame) -> Vec<Face> {
    (0..game.table.slot_count()).map(|slot| game.table.face(slot).clone()).collect()
}

fn assert_mismatch_stays_up(settings: MemorySettings, millis: u64) {
    let memory = Memory { settings, ..memory_of(&[("a", "A"), ("b", "B")]) };
    let mut game = MemoryGame::new(&memory, Round::seeded(0));
    turn(&mut game, &["a", "B"]);
    game.tick(Duration::from_millis(millis - 1));
    assert_eq!(game.turned.len(), 2);
    game.tick(Duration::from_millis(1));
    assert!(game.turned.is_empty());
}

#[test]
fn a_wrong_pair_stays_up_for_the_time_of_its_difficulty_or_the_one_set() {
    let settings_for = |difficulty| MemorySettings { difficulty, ..MemorySettings::default() };
    assert_mismatch_stays_up(settings_for(Difficulty::Easy), 2250);
    assert_mismatch_stays_up(settings_for(Difficulty::Medium), 1500);
    assert_mismatch_stays_up(settings_for(Difficulty::Hard), 900);
    assert_mismatch_stays_up(MemorySettings { mismatch_seconds: Some(3.0), ..settings_for(Difficulty::Hard) }, 3000);
}

#[test]
fn finishing_early_gives_a_point_for_each_five_seconds_left() {
    let mut game = new_game(&[("a", ""), ("b", "B")]);
    game.tick(Duration::from_secs(21));
    assert_eq!(turn(&mut game, &["a", "a", "B", "b"]), [Verdict::Right; 2]);
    assert_eq!(game.score().points(), 20 + 19);
    assert_eq!(game.moves(), 2);
    assert!(game.has_ended());
}

#[test]
fn only_passing_twice_over_a_card_already_seen_is_a_mistake() {
    let mut game = new_game(&THREE_PAIRS);
    assert_eq!(turn(&mut game, &["A", "c", "a", "b"]), []);
    game.tick(Duration::from_secs(2));
    assert_eq!(turn(&mut game, &["a", "B"]), [Verdict::Wrong]);
}

#[test]
fn running_out_of_time_reports_each_pair_not_found_once() {
    let mut game = new_game(&THREE_PAIRS);
    turn(&mut game, &["a", "A"]);
    assert_eq!(game.tick(Duration::from_secs(120)).len(), 2);
    assert_eq!(game.tick(Duration::from_secs(1)), []);
    assert_eq!(game.score().points(), 10);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_play_leaves_a_board_that_can_be_cleared(
        seed: u64,
        pairs in prop::collection::vec(("[abc]", "[abx]"), 1..8),
        slots in prop::collection::vec(0..16_usize, 0..60),
    ) {
        let texts: Vec<_> = pairs.iter().map(|(first, second)| (first.as_str(), second.as_str())).collect();
        let mut game = MemoryGame::new(&memory_of(&texts), Round::seeded(seed));
        let dealt_faces = faces_by_slot(&game);
        for slot in slots {
            game.turn(slot);
        }

        game.turned.clear();
        for _ in 0..pairs.len() {
            if let Some(slot) = game.table.unmatched_slots().pop() {
                game.turn(slot);
                game.turn(game.table.partner(slot));
            }
        }
        prop_assert!(game.table.is_all_matched());
        prop_assert_eq!(faces_by_slot(&game), dealt_faces);
    }
}
