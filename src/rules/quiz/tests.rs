use std::collections::HashSet;

use super::*;
use crate::model::question::{AnswerStyle, PickMode, QuestionOption};

const SECOND: Duration = Duration::from_secs(1);
const RULES: QuizRules = QuizRules {
    time_limit: 0,
    points_right: 10,
    points_wrong: -4,
    feedback: Feedback::Immediate,
    may_skip: false,
    typed_answers: TypedAnswerSettings {
        distinguishes_case: false,
        ignores_accents: false,
        accepts_equivalents: false,
    },
};

/// Options that start with `*` are right.
fn question(id: &str, options: &[&str]) -> Question {
    let option = |text: &&str| {
        Arc::new(QuestionOption {
            text: text.replace('*', ""),
            right: text.starts_with('*'),
            ..QuestionOption::default()
        })
    };
    Question { id: id.into(), text: id.into(), options: options.iter().map(option).collect(), ..Question::default() }
}

/// A quiz whose first question is on the screen and ready for an answer.
fn start_quiz(questions: Vec<Question>, rules: QuizRules) -> Quiz {
    let mut quiz = Quiz::new(questions.into_iter().map(Arc::new).collect(), rules, SeededRng::new(3));
    ask_next(&mut quiz);
    quiz
}

fn three_questions() -> Vec<Question> {
    ["a", "b", "c"].map(|id| question(id, &["*bien", "mal"])).into()
}

/// Dismisses any feedback and asks the next question, waiting each time so that no input counts as a double click.
fn ask_next(quiz: &mut Quiz) {
    quiz.tick(SECOND);
    quiz.act(QuestionAction::Next);
    quiz.ask(0);
    quiz.tick(SECOND);
}

fn pick(quiz: &mut Quiz, text: &str) -> Option<Verdict> {
    let position = quiz.current().unwrap().options.iter().position(|option| option.text == text).unwrap();
    quiz.act(QuestionAction::Pick(position)).map(|attempt| attempt.verdict)
}

#[test]
fn points_add_up_and_never_fall_below_zero() {
    let mut quiz = start_quiz(three_questions(), RULES);
    for (text, score) in [("mal", 0), ("bien", 10), ("mal", 6)] {
        pick(&mut quiz, text);
        assert_eq!(quiz.score().points(), score);
        ask_next(&mut quiz);
    }
    assert!(quiz.is_over());
}

#[test]
fn a_double_click_answers_one_question() {
    let mut quiz = start_quiz(three_questions(), QuizRules { feedback: Feedback::AtEnd, ..RULES });
    assert!(quiz.act(QuestionAction::Pick(0)).is_some());
    quiz.ask(0);
    quiz.tick(Duration::from_millis(200));
    assert_eq!(quiz.act(QuestionAction::Pick(0)), None);
    assert_eq!(quiz.progress(), (1, 3));
}

#[test]
fn an_error_stays_until_the_student_goes_on_and_a_plain_right_answer_does_not() {
    let mut quiz = start_quiz(three_questions(), RULES);
    pick(&mut quiz, "mal");
    quiz.tick(SECOND * 600);
    assert!(quiz.current().is_some());
    ask_next(&mut quiz);
    pick(&mut quiz, "bien");
    quiz.tick(SECOND * 2);
    assert!(quiz.current().is_none());
}

#[test]
fn running_out_of_time_is_a_miss_with_no_answer() {
    let mut quiz = start_quiz(three_questions(), QuizRules { time_limit: 10, ..RULES });
    assert_eq!(quiz.tick(SECOND * 8), None);
    let attempt = quiz.tick(SECOND * 5).unwrap();
    assert_eq!(attempt.verdict, Verdict::Wrong);
    assert!(attempt.given.is_empty());
    assert_eq!(attempt.duration, SECOND * 10);
    assert_eq!(quiz.tick(SECOND), None);
}

#[test]
fn with_several_right_options_the_mode_says_how_many_are_needed() {
    let needs_any = question("q", &["*a", "*b", "c"]);
    let mut quiz = start_quiz(vec![needs_any.clone()], RULES);
    assert_eq!(pick(&mut quiz, "b"), Some(Verdict::Right));

    let needs_all = Question { mode: PickMode::All, ..needs_any };
    let cases = [("ab", Verdict::Right), ("a", Verdict::Wrong), ("abc", Verdict::Wrong), ("abcc", Verdict::Right)];
    for (picks, verdict) in cases {
        let mut quiz = start_quiz(vec![needs_all.clone()], RULES);
        for letter in picks.chars() {
            assert_eq!(pick(&mut quiz, &letter.to_string()), None);
        }
        assert_eq!(quiz.act(QuestionAction::Confirm).unwrap().verdict, verdict, "{picks}");
    }
}

#[test]
fn a_skipped_question_comes_back_once() {
    let mut quiz = start_quiz(three_questions(), QuizRules { may_skip: true, ..RULES });
    let mut seen = String::new();
    while !quiz.is_over() {
        seen += &quiz.current().unwrap().question.text;
        quiz.act(QuestionAction::Skip);
        ask_next(&mut quiz);
    }
    assert_eq!(seen, "abcabc");
    assert_eq!(quiz.progress(), (3, 3));
}

/// How many different options come first when the question is asked with many seeds.
fn count_first_options(question: Question) -> usize {
    let question = Arc::new(question);
    let mut first_options = HashSet::new();
    for seed in 0..40 {
        let mut quiz = Quiz::new(vec![Arc::clone(&question)], RULES, SeededRng::new(seed));
        quiz.ask(0);
        first_options.insert(quiz.current().unwrap().options[0].text.clone());
    }
    first_options.len()
}

#[test]
fn options_are_shuffled_unless_pinned_or_true_and_false() {
    assert_eq!(count_first_options(question("q", &["*a", "b", "c"])), 3);
    assert_eq!(count_first_options(Question { has_fixed_order: true, ..question("q", &["*a", "b", "c"]) }), 1);
    assert_eq!(count_first_options(question("q", &["Verdadero", "*Falso"])), 1);
}

#[test]
fn a_typed_answer_may_be_any_of_the_keys() {
    let typed = Question { style: AnswerStyle::Typed, answers: vec!["8".into(), "ocho".into()], ..question("q", &[]) };
    for (text, verdict) in [("OCHO", Some(Verdict::Right)), ("6", Some(Verdict::Wrong)), (" ", None)] {
        let attempt = start_quiz(vec![typed.clone()], RULES).act(QuestionAction::Type(text.into()));
        assert_eq!(attempt.map(|attempt| attempt.verdict), verdict);
    }
}
