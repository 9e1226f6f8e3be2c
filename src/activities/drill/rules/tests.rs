//! Checks every generator by reading what a student would see, with arithmetic of its own.

use std::cmp::Ordering;
use std::collections::HashSet;
use std::time::Duration;

use num_rational::Ratio;
use proptest::prelude::*;

use super::exercise::Answer;
use super::level::Level;
use super::*;
use crate::activities::drill::content::Topic;
use crate::base::Id;
use crate::formula;
use crate::model::Attempt;
use crate::model::question::AnswerStyle;
use crate::rules::Operation;
use crate::rules::asked_question::QuestionAction;
use crate::tests::seeded;

type Exact = Ratio<i128>;

const TOPICS: [Topic; 6] =
    [Topic::Operations, Topic::Tables, Topic::MissingNumber, Topic::Decimals, Topic::Fractions, Topic::Percentages];

fn settings_for(topic: Topic) -> DrillSettings {
    DrillSettings {
        topic,
        operation_keys: Operation::TAGS.iter().map(|(key, _)| (*key).to_owned()).collect(),
        fraction_keys: Vec::new(),
        ..DrillSettings::default()
    }
}

fn value_of(number: &str) -> Exact {
    if let Some((numerator, denominator)) = number.split_once('/') {
        return value_of(numerator) / value_of(denominator);
    }
    let (whole, decimals) = number.split_once(',').unwrap_or((number, ""));
    Exact::new(format!("{whole}{decimals}").parse().expect(number), 10_i128.pow(decimals.len() as u32))
}

fn evaluate(expression: &str) -> Exact {
    let Some((offset, sign)) = expression.char_indices().find(|(_, sign)| "+-−×÷".contains(*sign)) else {
        return value_of(expression.trim());
    };
    let left = value_of(expression[..offset].trim());
    let right = value_of(expression[offset + sign.len_utf8()..].trim());
    match sign {
        '+' => left + right,
        '×' => left * right,
        '÷' => left / right,
        _ => left - right,
    }
}

/// Whether a sentence such as `3/4 de 20 = 15` or `1/2 < 2/3` is true.
fn is_true(sentence: &str) -> bool {
    let plain = formula::plain_text(sentence).replace('\u{a0}', " ");
    let words: Vec<&str> = plain.split_whitespace().collect();
    match words[..] {
        ["Simplifica", _, _, given, "=", answer] => {
            value_of(given) == value_of(answer) && value_of(answer).to_string() == answer
        }
        ["Cuesta", price, _, _, _, percent, .., paid] => {
            value_of(price) * (-value_of(percent) + 100) / 100 == value_of(paid)
        }
        [part, "es", "el", percent, "%", "de", whole] | [percent, "%", "de", whole, "=", part] => {
            value_of(percent) * value_of(whole) / 100 == value_of(part)
        }
        [fraction, "de", whole, "=", part] => value_of(fraction) * value_of(whole) == value_of(part),
        [dividend, "÷", divisor, "=", quotient, _, remainder] => {
            let [dividend, divisor, quotient, remainder] = [dividend, divisor, quotient, remainder].map(value_of);
            quotient * divisor + remainder == dividend && remainder < divisor
        }
        [left, "<", right] => value_of(left) < value_of(right),
        [left, ">", right] => value_of(left) > value_of(right),
        _ => plain.split('=').map(evaluate).collect::<HashSet<_>>().len() == 1,
    }
}

/// The equations inside a step, such as the `20 ÷ 4 = 5` of "Una parte es 20 ÷ 4 = 5."
fn equations_in(step: &str) -> Vec<String> {
    let plain = formula::plain_text(step);
    let runs = plain.split(|character: char| character.is_alphabetic() || ":;.".contains(character));
    runs.filter(|run| run.contains('=')).map(str::to_owned).collect()
}

fn any_exercise() -> impl Strategy<Value = Exercise> {
    (0..TOPICS.len(), 1..=5, any::<bool>(), any::<u64>()).prop_map(|(topic, level, has_remainders, seed)| {
        let settings = DrillSettings { has_remainders, ..settings_for(TOPICS[topic]) };
        generator::next(&settings, Level::nearest(level), &[], &mut SeededRng::new(seed))
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, ..seeded() })]

    #[test]
    fn the_answer_makes_the_exercise_true_and_no_other_option_does(exercise in any_exercise(), seed: u64) {
        prop_assert!(is_true(&exercise.solved(',')), "{}", exercise.solved(','));
        let question = questions::generate(exercise, AnswerStyle::Options, ',', &mut SeededRng::new(seed)).question;
        let texts: HashSet<&str> = question.options.iter().map(|option| option.text.as_str()).collect();
        prop_assert_eq!(texts.len(), if matches!(exercise, Exercise::Compare(..)) { 3 } else { 4 });
        prop_assert_eq!(question.right_options().count(), 1);
        for option in &question.options {
            let sentence = exercise.prompt(&option.text, ',');
            prop_assert_eq!(is_true(&sentence), option.right, "{}", sentence);
        }
    }

    #[test]
    fn every_equation_in_a_solution_is_true(exercise in any_exercise().prop_filter("", |exercise| exercise.as_sum().is_none())) {
        let steps = solution::steps(exercise, ',');
        prop_assert!(!steps.is_empty());
        for equation in steps.iter().flat_map(|step| equations_in(&step.to_string())) {
            prop_assert!(is_true(&equation), "{equation} in {exercise:?}");
        }
    }

    #[test]
    fn an_exercise_is_made_again_from_its_id_and_its_key_has_one_reading(exercise in any_exercise()) {
        prop_assert_eq!(Exercise::from_id(&exercise.id()), Some(exercise));
        prop_assert!(crate::rules::typed::decimal_values(&exercise.answer().typed(',')).len() <= 1);
    }
}

#[test]
fn an_id_that_was_tampered_with_gives_no_exercise() {
    for id in [
        "de 1/0 4",
        "simplificar 99999999999/2",
        "decimales 1 ÷ 3",
        "primero 0 × 5",
        "descuento 150 10",
        "3 − 5",
        "primero",
    ] {
        assert_eq!(Exercise::from_id(&id.into()), None, "{id}");
    }
}

#[test]
fn the_right_options_size_does_not_give_it_away() {
    const ROUNDS: usize = 1500;
    for topic in [Topic::MissingNumber, Topic::Decimals, Topic::Fractions, Topic::Percentages] {
        let mut rng = SeededRng::new(1);
        let mut times_at_rank = [0; 4];
        for round in 0..ROUNDS {
            let exercise = generator::next(&settings_for(topic), Level::ALL[round % 5], &[], &mut rng);
            if matches!(exercise.answer(), Answer::Sign(_)) {
                continue;
            }
            let question = questions::generate(exercise, AnswerStyle::Options, ',', &mut rng).question;
            let right = value_of(&exercise.answer().typed(','));
            let is_smaller = |text: &str| value_of(&formula::plain_text(text)).cmp(&right) == Ordering::Less;
            times_at_rank[question.options.iter().filter(|option| is_smaller(&option.text)).count()] += 1;
        }
        let total: usize = times_at_rank.iter().sum();
        assert!(times_at_rank.iter().all(|times| times * 100 < total * 35), "{topic:?}: {times_at_rank:?}");
    }
}

fn answer(round: &mut DrillRound, typed: &str) -> (Attempt, Option<SavedLevel>) {
    round.quiz.tick(Duration::from_secs(1));
    let attempt = round.quiz.act(QuestionAction::Type(typed.to_owned())).unwrap();
    let saved = round.take_in_answer();
    assert_eq!(round.take_in_answer(), None);
    round.quiz.tick(Duration::from_secs(1));
    round.quiz.act(QuestionAction::Next);
    (attempt, saved)
}

#[test]
fn a_typed_error_is_named_and_only_a_sum_of_fractions_takes_an_equivalent() {
    for (id, typed, verdict, mistake) in [
        ("45 + 28", "63", Verdict::Wrong, Some("mistake-carry-forgotten")),
        ("56 ÷ 8", "56/8", Verdict::Wrong, None),
        ("segundo 7 + 5", "19", Verdict::Wrong, Some("mistake-not-undone")),
        ("decimales 2.7 + 1.5", "3,12", Verdict::Wrong, Some("mistake-decimals-apart")),
        ("decimales 2.5 + 1.25", "1.5", Verdict::Wrong, Some("mistake-points-not-aligned")),
        ("decimales 2.5 + 1.25", "3.750", Verdict::Right, None),
        ("simplificar 12/18", "6/9", Verdict::Wrong, Some("mistake-not-simplest")),
        ("simplificar 12/18", "2 / 3", Verdict::Right, None),
        ("fracciones 1/2 + 1/3", "2/5", Verdict::Wrong, Some("mistake-denominators-operated")),
        ("fracciones 3/4 + 3/4", "1 2/4", Verdict::Right, None),
        ("de 3/4 20", "5", Verdict::Wrong, Some("mistake-one-part-only")),
        ("descuento 25 80", "20", Verdict::Wrong, Some("mistake-discount-only")),
    ] {
        let practice_items = [Id::from(id)];
        let mut round =
            DrillRound::new(&DrillSettings::default(), Round { practice_items: &practice_items, ..Round::seeded(1) });
        round.ask_next();
        let (attempt, _) = answer(&mut round, typed);
        assert_eq!((attempt.verdict, attempt.mistake), (verdict, mistake), "{typed} for {id}");
        assert!(round.quiz.is_over());
    }
}

#[test]
fn the_level_rises_to_its_limit_falls_after_two_errors_and_is_resumed() {
    let settings = DrillSettings { highest_level: 3, questions_per_round: 14, ..DrillSettings::default() };
    let mut round = DrillRound::new(&settings, Round::seeded(1));
    let mut levels = String::new();
    let mut last_saved = None;
    for outcome in "+++++++++-+--+".chars() {
        round.ask_next();
        let key = round.current_exercise().unwrap().answer().typed(',');
        let (_, saved) = answer(&mut round, if outcome == '+' { &key } else { "99999" });
        last_saved = saved.or(last_saved);
        levels += &round.ladder.level().number().to_string();
    }
    assert_eq!(levels, "11222333333322");
    assert!(round.quiz.is_over());

    let json = serde_json::to_string(&last_saved.unwrap()).unwrap();
    let resumed = DrillRound::new(&settings, Round { saved_game: Some(&json), ..Round::seeded(2) });
    assert_eq!(resumed.ladder.level().number(), 2);
}

#[test]
fn one_table_is_asked_whole_before_anything_is_repeated() {
    let settings = DrillSettings { table_texts: vec!["7".into()], ..settings_for(Topic::Tables) };
    let mut rng = SeededRng::new(1);
    let mut asked = Vec::new();
    for _ in 0..10 {
        let exercise = generator::next(&settings, Level::nearest(1), &asked, &mut rng);
        assert!(!asked.contains(&exercise));
        assert!(exercise.as_sum().is_some_and(|sum| sum.left == 7 || sum.right == 7));
        asked.push(exercise);
    }
}
