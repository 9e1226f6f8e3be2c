use proptest::prelude::*;

use super::*;
use crate::model::Verdict;
use crate::model::check::{BlankItems, check};
use crate::tests::seeded;

fn rosco_of(list: &str) -> Rosco {
    Rosco { words: word_list::of_texts(list), ..Rosco::default() }
}

#[test]
fn a_word_whose_initial_is_taken_goes_to_a_rare_letter_inside_it() {
    let ring = rules::arrange(word_list::of_texts("oso araña árbol nube"));
    let lead_ins: Vec<_> = ring.iter().map(|word| format!("{}: {}", word.lead_in(), word.word.text)).collect();
    assert_eq!(lead_ins, ["Empieza por A: árbol", "Empieza por N: nube", "Contiene la Ñ: araña", "Empieza por O: oso"]);
}

#[test]
fn a_letter_that_is_passed_comes_back_in_the_next_turn_round_the_ring() {
    let mut game = RoscoGame::new(&rosco_of("árbol boca casa"), Round::seeded(1));
    let mut verdicts = Vec::new();
    game.move_on();
    for given in [Some("vaca"), None, Some("ARBOL")] {
        verdicts.push(game.answer(given).unwrap().verdict);
        assert_eq!(game.answer(given), None);
        game.move_on();
    }
    assert_eq!(verdicts, [Verdict::Wrong, Verdict::Wrong, Verdict::Right]);
    assert!(game.is_finished());
}

#[test]
fn a_chosen_letter_has_to_be_in_its_word() {
    for (letter, problem_count) in [("ñ", 0), ("n", 1), ("añ", 1)] {
        let mut rosco = rosco_of("año");
        Arc::make_mut(&mut rosco.words[0]).letter = letter.into();
        assert_eq!(check(&rosco, &|_, _| None, BlankItems::Report).len(), problem_count, "{letter}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_word_has_its_letter_and_shares_it_only_when_all_of_its_own_are_taken(words in prop::collection::btree_set("[a-hñ]{2,5}", 1..14)) {
        let ring = rules::arrange(word_list::of_texts(&Vec::from_iter(words).join(" ")));
        let uses = |letter: char| ring.iter().filter(|word| word.letter == letter).count();
        let has_free_letter = |word: &RingWord| word.word.letters().into_iter().any(|letter| uses(letter) == 0);
        for ring_word in &ring {
            prop_assert!(ring_word.word.letters().contains(&ring_word.letter));
            prop_assert!(ring.iter().filter(|other| other.letter == ring_word.letter && has_free_letter(other)).count() <= 1);
        }
    }
}
