use super::*;
use crate::model::Question;

fn in_order(requested: i32) -> DrawOptions {
    DrawOptions { requested: Some(requested), max_items: 5, min_practice_items: 1, shuffled: false }
}

fn shuffled(requested: i32) -> DrawOptions {
    DrawOptions { shuffled: true, ..in_order(requested) }
}

fn question_named(letter: char) -> Arc<Question> {
    let text = letter.to_string();
    Arc::new(Question { id: text.as_str().into(), text, ..Question::default() })
}

/// Draws from six questions named `a` to `f`, and returns their names.
fn draw_letters(round: &mut Round<'_>, options: DrawOptions) -> String {
    let questions: Vec<_> = ('a'..='f').map(question_named).collect();
    round.draw(&questions, options).iter().map(|question| question.text.as_str()).collect()
}

fn sorted(text: &str) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    letters.sort_unstable();
    letters.into_iter().collect()
}

#[test]
fn later_rounds_take_unseen_and_missed_items_first() {
    let verdicts = [("a", Verdict::Right), ("b", Verdict::Wrong), ("c", Verdict::Right), ("e", Verdict::Right)];
    let history = verdicts.into_iter().map(|(id, verdict)| (id.into(), verdict)).collect();
    for seed in 0..20 {
        let mut round = Round { history: &history, ..Round::seeded(seed) };
        assert_eq!(sorted(&draw_letters(&mut round, shuffled(3))), "bdf");
        assert_eq!(draw_letters(&mut round, in_order(4)), "abdf");
    }
}

#[test]
fn every_team_gets_as_many_items_as_the_others() {
    let count_for = |teams, requested| {
        let mut round = Round { team_count: teams, ..Round::seeded(0) };
        draw_letters(&mut round, shuffled(requested)).len()
    };
    assert_eq!(count_for(2, 5), 4);
    assert_eq!(count_for(3, 5), 3);
    assert_eq!(count_for(4, 1), 4);
}

#[test]
fn a_round_never_holds_more_than_the_game_can() {
    assert_eq!(draw_letters(&mut Round::seeded(0), in_order(99)), "abcde");
    assert_eq!(draw_letters(&mut Round::seeded(0), in_order(-1)), "abcde");
}

#[test]
fn practice_takes_the_missed_items_and_fills_up_only_to_the_minimum() {
    let practice = ["e".into(), "c".into()];
    let mut round = Round { practice_items: &practice, ..Round::seeded(0) };
    assert_eq!(draw_letters(&mut round, in_order(5)), "ce");
    assert_eq!(draw_letters(&mut round, DrawOptions { min_practice_items: 3, ..in_order(5) }), "ace");
}
