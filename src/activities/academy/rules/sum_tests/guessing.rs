//! Checks that a student who does not do the sum cannot tell which option is right.

use std::collections::BTreeMap;

use super::{SUMS_PER_REALM, built_in_recipes, gradual_settings};
use crate::base::SeededRng;
use crate::rules::arithmetic::generator::SumRecipe;
use crate::rules::arithmetic::mistakes::mistaken_answers;
use crate::rules::arithmetic::options::{SHARED_ENDING_FROM, commonest_mistakes, generate_options, is_believable};
use crate::rules::arithmetic::{Operation, Sum, SumAnswer};

/// Pure chance gives 0.25. Always offering the commonest mistake rules out one rank by size, which alone gives 0.33.
const MAX_GUESSING_RATE: f64 = 0.40;

/// An option as a guesser sees it.
struct ShownOption {
    value: u32,
    /// The digits of its value, followed by those of its remainder.
    digits: Vec<u8>,
}

impl ShownOption {
    fn of(answer: SumAnswer) -> Self {
        let mut digits = answer.value.to_string();
        if answer.remainder > 0 {
            digits += &answer.remainder.to_string();
        }
        Self { value: answer.value, digits: digits.into_bytes() }
    }
}

type Comparison = fn(&ShownOption, &ShownOption) -> usize;

/// What a guesser can compare options by, to pick the one that has the most or the least of it.
const COMPARISONS: [(&str, Comparison); 6] = [
    ("digits", |first, second| {
        (b'0'..=b'9').filter(|digit| first.digits.contains(digit) && second.digits.contains(digit)).count()
    }),
    ("repeated digits", |first, second| first.digits.iter().filter(|digit| second.digits.contains(digit)).count()),
    ("digits in place", |first, second| {
        let columns = first.digits.iter().rev().zip(second.digits.iter().rev());
        columns.filter(|(upper, lower)| upper == lower).count()
    }),
    ("last digit", |first, second| if first.digits.last() == second.digits.last() { 1 } else { 0 }),
    ("first digit", |first, second| if first.digits.first() == second.digits.first() { 1 } else { 0 }),
    ("distance", |first, second| first.value.abs_diff(second.value) as usize),
];

/// Works the sum out afresh, so as not to trust [`Sum::answer`].
fn is_right_answer(sum: Sum, answer: SumAnswer) -> bool {
    let left = i64::from(sum.left);
    let right = i64::from(sum.right);
    let value = i64::from(answer.value);
    let remainder = i64::from(answer.remainder);
    match sum.operation {
        Operation::Add => value == left + right && remainder == 0,
        Operation::Subtract => value == left - right && remainder == 0,
        Operation::Multiply => value == left * right && remainder == 0,
        Operation::Divide => value * right + remainder == left && remainder < right,
    }
}

/// Asserts what must hold of any four options, and returns the position of the right one.
fn check_options(sum: Sum, answers: [SumAnswer; 4]) -> usize {
    let right_positions: Vec<_> = (0..4).filter(|position| is_right_answer(sum, answers[*position])).collect();
    assert_eq!(right_positions.len(), 1, "{sum}: {answers:?}");
    for position in 1..4 {
        assert!(!answers[..position].contains(&answers[position]), "{sum}: {answers:?}");
    }
    let right = answers[right_positions[0]];
    if sum.operation == Operation::Add && sum.left.min(sum.right) > 0 {
        assert!(answers.iter().all(|answer| answer.value > sum.left.max(sum.right)), "{sum}: {answers:?}");
    }
    if right.value >= SHARED_ENDING_FROM && right.remainder == 0 {
        let same_ending_count = answers.iter().filter(|answer| answer.value % 10 == right.value % 10).count();
        assert!(same_ending_count > 1, "{sum}");
    }
    right_positions[0]
}

/// The strategies that would pick the right option, each with its chance of doing so among the options that tie.
fn winning_strategies(answers: [SumAnswer; 4], right_position: usize) -> Vec<(String, f64)> {
    let size_rank = answers.iter().filter(|answer| **answer < answers[right_position]).count();
    let mut winners = vec![(format!("position {right_position}"), 1.0), (format!("rank {size_rank}"), 1.0)];

    let shown = answers.map(ShownOption::of);
    for (name, compare) in COMPARISONS {
        let score_against_others = |position: usize| -> usize {
            let others = (0..4).filter(|other| *other != position);
            others.map(|other| compare(&shown[position], &shown[other])).sum()
        };
        let scores = [0, 1, 2, 3].map(score_against_others);
        let right_score = scores[right_position];
        let tie_count = scores.iter().filter(|score| **score == right_score).count();
        let chance = 1.0 / tie_count as f64;
        if scores.iter().all(|score| *score <= right_score) {
            winners.push((format!("most {name}"), chance));
        }
        if scores.iter().all(|score| *score >= right_score) {
            winners.push((format!("least {name}"), chance));
        }
    }
    winners
}

/// How often each guessing strategy is right over `sum_count` generated sums.
fn guessing_rates(recipes: &[SumRecipe], sum_count: usize) -> BTreeMap<String, f64> {
    let mut rng = SeededRng::new(3);
    let mut rates = BTreeMap::new();

    for recipe in recipes.iter().cycle().take(sum_count) {
        let sum = recipe.generate(&[], &mut rng);
        let options = generate_options(sum, &mut rng);

        let commonest = commonest_mistakes(sum, &mistaken_answers(sum));
        if commonest.iter().any(|answer| is_believable(sum, *answer)) {
            assert!(options.iter().any(|option| option.mistake.is_some()), "{sum}: {options:?}");
        }
        let answers = options.map(|option| option.answer);
        let right_position = check_options(sum, answers);
        for (strategy, chance) in winning_strategies(answers, right_position) {
            *rates.entry(strategy).or_default() += chance / sum_count as f64;
        }
    }

    rates
}

fn assert_no_guessing_strategy_wins(recipes: &[SumRecipe], sum_count: usize) {
    let rates = guessing_rates(recipes, sum_count);
    let best_strategy = rates.iter().max_by(|(_, first), (_, second)| first.total_cmp(second));
    println!("{best_strategy:.3?}");
    assert!(rates.values().all(|rate| *rate <= MAX_GUESSING_RATE), "{:?}: {rates:#.3?}", recipes.last());
}

#[test]
fn ten_thousand_problems_of_each_realm_have_one_right_option_that_nothing_gives_away() {
    for realm_index in 0..4 {
        assert_no_guessing_strategy_wins(&built_in_recipes(realm_index), 10_000);
    }
}

#[test]
fn nothing_gives_away_a_teachers_generated_problems_either() {
    for operation in Operation::ALL {
        for (first_digits, last_digits) in [(1, 1), (2, 2), (3, 5)] {
            let recipes = gradual_settings(operation, first_digits, last_digits).recipes(SUMS_PER_REALM);
            assert_no_guessing_strategy_wins(&recipes, 1500);
        }
    }
}

#[test]
fn the_commonest_mistake_is_always_offered() {
    let cases =
        [("93 - 48", &[55][..]), ("8 × 9", &[64, 81]), ("47 + 38", &[75]), ("402 - 137", &[335]), ("27 × 4", &[88])];
    for (text, mistaken) in cases {
        for seed in 0..100 {
            let options = generate_options(Sum::parse(text).unwrap(), &mut SeededRng::new(seed));
            let is_offered =
                options.iter().any(|option| mistaken.contains(&option.answer.value) && option.mistake.is_some());
            assert!(is_offered, "{text}: {options:?}");
        }
    }
}
