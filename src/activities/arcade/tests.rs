//! Tests of the arcade's rules.

use std::sync::Arc;
use std::time::Duration;

use super::content::Arcade;
use super::rules::{ArcadeGame, ArcadeRun, ArcadeSave};
use crate::model::question::AnswerStyle;
use crate::model::{Question, Verdict};
use crate::rules::Round;
use crate::rules::asked_question::QuestionAction;

const SECOND: Duration = Duration::from_secs(1);

/// A round of typed questions, each of whose answers is its own text.
fn start(count: usize, untimed: bool) -> ArcadeRun {
    let question = |number: usize| {
        let text = number.to_string();
        let answers = vec![text.clone()];
        Arc::new(Question { id: text.as_str().into(), text, answers, style: AnswerStyle::Typed, ..Question::default() })
    };
    let arcade = Arcade { questions: (0..count).map(question).collect(), ..Arcade::default() };
    ArcadeRun::new(&arcade, Round { untimed, ..Round::seeded(1) })
}

/// Answers after `wait`, and goes on to the next question. Returns the points of the answer.
fn answer(run: &mut ArcadeRun, wait: Duration, verdict: Verdict) -> u32 {
    run.tick(wait);
    let options = &run.current().unwrap().options;
    let position = options.iter().position(|option| option.right == (verdict == Verdict::Right)).unwrap();
    assert_eq!(run.act(QuestionAction::Pick(position)).unwrap().verdict, verdict);
    run.tick(SECOND);
    run.act(QuestionAction::Next);
    run.last_gain()
}

#[test]
fn a_typed_question_gets_its_key_and_three_other_answers() {
    let mut run = start(6, false);
    while let Some(asked) = run.current() {
        let mut texts: Vec<_> = asked.options.iter().map(|option| option.text.clone()).collect();
        assert!(asked.options.iter().all(|option| option.right == (option.text == asked.question.text)));
        texts.sort();
        texts.dedup();
        assert_eq!(texts.len(), 4);
        answer(&mut run, SECOND, Verdict::Right);
    }
}

#[test]
fn a_slow_hand_is_never_wrong_and_keeps_its_combo() {
    let mut run = start(3, false);
    assert_eq!(answer(&mut run, 4 * SECOND, Verdict::Right), 125);
    assert_eq!(answer(&mut run, 600 * SECOND, Verdict::Right), 100);
    assert_eq!(answer(&mut run, 600 * SECOND, Verdict::Right), 200);
    assert!(run.quiz().is_over());
}

#[test]
fn a_combo_multiplies_up_to_five_and_a_wrong_answer_ends_it_at_no_cost() {
    let mut run = start(14, true);
    let gains: Vec<_> = (0..12).map(|_| answer(&mut run, SECOND, Verdict::Right)).collect();
    assert_eq!(gains, [100, 100, 200, 200, 300, 300, 400, 400, 500, 500, 500, 500]);
    answer(&mut run, SECOND, Verdict::Wrong);
    assert_eq!(run.score(), 4000);
    assert_eq!(answer(&mut run, SECOND, Verdict::Right), 100);
}

#[test]
fn the_speed_rises_with_right_answers_and_falls_after_a_wrong_one() {
    let mut run = start(5, false);
    let mut speeds = Vec::new();
    for verdict in [Verdict::Right, Verdict::Right, Verdict::Wrong, Verdict::Right] {
        run.tick(SECOND);
        speeds.push(run.passes());
        answer(&mut run, Duration::ZERO, verdict);
    }
    assert!(speeds[0] < speeds[1] && speeds[1] < speeds[2]);
    assert_eq!(speeds[3], speeds[0]);
}

#[test]
fn each_game_keeps_its_own_best() {
    let mut save: ArcadeSave = serde_json::from_str(r#"{"best": [300, 0, 0], "last_game": "Frog"}"#).unwrap();
    assert!(!save.record(ArcadeGame::Balloons, 300));
    assert!(save.record(ArcadeGame::Moles, 200));
    assert_eq!([ArcadeGame::Balloons, ArcadeGame::Moles].map(|game| save.best(game)), [300, 200]);
}
