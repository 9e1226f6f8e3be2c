use super::content::GuessingSettings;
use super::*;
use crate::model::Verdict;

fn game_of(word: &str, settings: GuessingSettings) -> GuessingGame {
    GuessingGame::new(&Guessing { settings, words: word_list::of_texts(word), ..Guessing::default() }, Round::seeded(1))
}

#[test]
fn a_vowel_uncovers_its_accented_twin_and_n_does_not_uncover_the_tilde() {
    let mut game = game_of("ñandú-gris", GuessingSettings::default());
    for letter in "UNZZ".chars() {
        assert_eq!(game.guess(letter), None);
    }
    assert_eq!(game.pattern(), "__n_ú-____");
    assert_eq!(game.tries_left(), 5);
    let attempts: Vec<_> = "ÑADGRIS".chars().filter_map(|letter| game.guess(letter)).collect();
    assert_eq!(attempts.iter().map(|attempt| attempt.verdict).collect::<Vec<_>>(), [Verdict::Right]);
}

#[test]
fn the_last_balloon_ends_the_word_with_what_was_found() {
    let mut game =
        game_of("sol", GuessingSettings { tries: 2, shows_first_letter: true, ..GuessingSettings::default() });
    let attempts: Vec<_> = "ABOL".chars().filter_map(|letter| game.guess(letter)).collect();
    assert_eq!(attempts.len(), 1);
    assert_eq!((attempts[0].verdict, attempts[0].given[0].text.as_str()), (Verdict::Wrong, "s__"));
}
