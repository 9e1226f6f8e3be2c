use std::time::Duration;

use proptest::prelude::*;

use super::content::WordParts;
use super::*;
use crate::model::Verdict;
use crate::rules::placing::PlacingAction;
use crate::tests::seeded;

fn word(word: &str, word_parts: WordParts) -> Sequence {
    Sequence { material: Material::Word, word: word.into(), word_parts, ..Sequence::default() }
}

fn sentence(sentence: &str) -> Sequence {
    Sequence { material: Material::Sentence, sentence: sentence.into(), ..Sequence::default() }
}

fn game_of(sequence: Sequence, settings: OrderingSettings, seed: u64) -> OrderingGame {
    let ordering = Ordering { settings, sequences: vec![Arc::new(sequence)], ..Ordering::default() };
    OrderingGame::new(&ordering, Round::seeded(seed))
}

fn as_it_lies(game: &OrderingGame) -> String {
    let puzzle = game.puzzle();
    puzzle.order().into_iter().map(|piece| puzzle.pieces[piece].face.text.as_str()).collect()
}

#[test]
fn words_and_sentences_are_divided_as_typed() {
    for (sequence, pieces) in [
        (word("nin\u{303}o", WordParts::Letters), "n/i/ñ/o"),
        (word(" mariposa ", WordParts::Syllables), "ma/ri/po/sa"),
        (word("sub-ra-yar", WordParts::Syllables), "sub/ra/yar"),
        (sentence("El  gato duerme."), "El/gato/duerme."),
        (sentence("El gato | duerme | al sol"), "El gato/duerme/al sol"),
        (sentence(r"Vale \(|x| + 1\) siempre"), r"Vale/\(|x| + 1\)/siempre"),
    ] {
        let texts: Vec<_> = sequence.solution().iter().map(|piece| piece.face.text.clone()).collect();
        assert_eq!(texts.join("/"), pieces);
    }
}

#[test]
fn the_last_try_or_the_end_of_the_time_shows_the_solution_and_earns_nothing() {
    let one_try = OrderingSettings { tries: 1, time_limit: 30, ..OrderingSettings::default() };
    for runs_out_of_time in [false, true] {
        let mut game = game_of(word("sol", WordParts::Letters), one_try.clone(), 1);
        let dealt = as_it_lies(&game);
        let outcome =
            if runs_out_of_time { game.tick(Duration::from_secs(31)) } else { game.act(PlacingAction::Check) };
        let [attempt] = &outcome.attempts[..] else { panic!("{outcome:?}") };
        assert_eq!(attempt.verdict, Verdict::Wrong);
        assert_eq!(
            [&attempt.prompt.text, &attempt.given[0].text, &attempt.expected[0].text],
            ["l / o / s", &dealt, "sol"]
        );
        assert_eq!((as_it_lies(&game).as_str(), game.score().points()), ("sol", 0));
    }
}

#[test]
fn only_answers_that_are_words_or_sentences_become_sequences() {
    let bank = |answers: [&str; 2]| {
        let pair = |answer| Pair { faces: [Face::of_text("Pista"), Face::of_text(answer)], ..Pair::default() };
        Bank::of_pairs(answers.into_iter().map(pair))
    };
    assert!(INFO.can_be_made_from(&bank(["Lima", "Sale por el este"])));
    assert!(!INFO.can_be_made_from(&bank(["1492", "Sí"])));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_word_is_never_dealt_solved_and_equal_letters_stand_for_each_other(text in "[abc]{1,10}d", seed: u64) {
        let unlimited = OrderingSettings { tries: 0, ..OrderingSettings::default() };
        let mut game = game_of(word(&text, WordParts::Letters), unlimited, seed);
        let dealt = as_it_lies(&game);
        prop_assert_ne!(&dealt, &text);
        prop_assert_eq!(game.act(PlacingAction::Check).attempts[0].verdict, Verdict::Wrong);
        prop_assert_eq!(as_it_lies(&game), dealt);

        // Each position is given the last loose piece with its letter, which is seldom the one written there.
        for (target, letter) in text.chars().enumerate() {
            let puzzle = game.puzzle();
            let has_letter = |piece: &&usize| puzzle.pieces[**piece].face.text == letter.to_string();
            let order = puzzle.order();
            let loose = order[target..].iter().filter(has_letter).rfind(|piece| puzzle.placing.can_move(**piece));
            if let Some(&piece) = loose {
                game.act(PlacingAction::Place { piece, target });
            }
        }
        prop_assert_eq!(game.act(PlacingAction::Check).attempts[0].verdict, Verdict::Right);
        prop_assert_eq!((game.progress(), game.score().points()), ((1, 1), 10));
    }
}
