//! Tests the shared arithmetic, with the built-in adventure's sums as its models.

mod guessing;

use std::collections::HashSet;

use proptest::prelude::*;

use crate::activities::academy::content::parse_sums;
use crate::activities::academy::rules::tests::built_in;
use crate::base::SeededRng;
use crate::rules::arithmetic::generator::{Carrying, GeneratorSettings, Remainders, SumRecipe, generate_sums};
use crate::rules::arithmetic::mistakes::{MistakenAnswer, mistaken_answers};
use crate::rules::arithmetic::options::generate_options;
use crate::rules::arithmetic::worked_solution::{SquareStyle, WorkedSolution};
use crate::rules::arithmetic::{Mistake, Operation, Sum, SumAnswer, SumPattern, WeakPattern, digit_count};
use crate::tests::seeded;

const SUMS_PER_REALM: usize = 10;
// The positions of the built-in realms.
const SUBTRACTION_REALM: usize = 1;
const MULTIPLICATION_REALM: usize = 2;
const DIVISION_REALM: usize = 3;

fn sum(text: &str) -> Sum {
    Sum::parse(text).unwrap()
}

fn gradual_settings(operation: Operation, first_digits: u32, last_digits: u32) -> GeneratorSettings {
    GeneratorSettings {
        operation,
        first_digits,
        last_digits,
        carrying: Carrying::Gradual,
        tables: Vec::new(),
        remainders: Remainders::Late,
    }
}

/// The recipes that a built-in realm uses when it is replayed.
fn built_in_recipes(realm_index: usize) -> Vec<SumRecipe> {
    let realm = &built_in().realms[realm_index];
    let mut recipes = Vec::new();
    for (index, sum) in parse_sums(&realm.sums).into_iter().enumerate() {
        let progress = index as f32 / SUMS_PER_REALM as f32;
        recipes.push(SumRecipe::similar_to(sum, realm.remainders, progress));
    }
    recipes
}

#[track_caller]
fn assert_mistake_gives(mistake: Mistake, text: &str, answer: SumAnswer) {
    let expected = MistakenAnswer { answer, mistake };
    assert!(mistaken_answers(sum(text)).contains(&expected), "{text} {mistake:?}");
}

#[test]
fn each_mistake_gives_the_answer_that_a_child_would() {
    assert_mistake_gives(Mistake::CarryForgotten, "45 + 28", SumAnswer::whole(63));
    assert_mistake_gives(Mistake::CarryForgotten, "356 + 279", SumAnswer::whole(525));
    assert_mistake_gives(Mistake::ExtraCarry, "15 + 23", SumAnswer::whole(48));
    assert_mistake_gives(Mistake::Misaligned, "129 + 14", SumAnswer::whole(269));
    assert_mistake_gives(Mistake::SmallerFromLarger, "93 - 47", SumAnswer::whole(54));
    assert_mistake_gives(Mistake::BorrowNotPaid, "93 - 47", SumAnswer::whole(56));
    assert_mistake_gives(Mistake::NeedlessBorrow, "78 - 34", SumAnswer::whole(34));
    assert_mistake_gives(Mistake::BorrowAcrossZero, "500 - 234", SumAnswer::whole(276));
    assert_mistake_gives(Mistake::BorrowAcrossZero, "500 - 234", SumAnswer::whole(366));
    assert_mistake_gives(Mistake::NeighbouringFact, "7 x 6", SumAnswer::whole(36));
    assert_mistake_gives(Mistake::CarryForgotten, "45 x 6", SumAnswer::whole(240));
    assert_mistake_gives(Mistake::CarryBeforeProduct, "45 x 6", SumAnswer::whole(420));
    assert_mistake_gives(Mistake::WrongOperation, "45 - 3", SumAnswer::whole(48));
    assert_mistake_gives(Mistake::RemainderDropped, "50 / 6", SumAnswer::whole(8));
    assert_mistake_gives(Mistake::RemainderTooLarge, "50 / 6", SumAnswer { value: 7, remainder: 8 });
    assert_mistake_gives(Mistake::RemainderCountedUp, "50 / 6", SumAnswer { value: 9, remainder: 4 });
}

#[test]
fn sums_are_read_as_teachers_write_them() {
    for text in ["1000-567", " 1.000 − 567 = ?", "1,000 – 567 = 433", "1 000 - 567"] {
        assert_eq!(sum(text).to_string(), "1000 − 567");
    }
    for text in ["7X6", "7 * 6", "7·6"] {
        assert_eq!(sum(text), sum("7 × 6"));
    }
    let malformed = ["", "5", "2,5 + 1", "1 + 2 + 3", "1 + +2", "-1 + 2", "a + b"];
    let out_of_range = ["3 - 5", "4 / 0", "1000 x 1000", "99999999999 + 1"];
    for text in malformed.into_iter().chain(out_of_range) {
        assert_eq!(Sum::parse(text), None, "{text}");
    }
}

/// What is written in one row of the solution of a sum, from left to right.
fn solution_row(text: &str, row: i32) -> String {
    let mut squares = WorkedSolution::of(sum(text)).squares;
    squares.retain(|square| square.row == row);
    squares.sort_by_key(|square| square.column);
    let texts: Vec<_> = squares.iter().map(|square| square.text.as_str()).collect();
    texts.join(" ")
}

#[test]
fn worked_solutions_show_carries_borrows_and_each_step_of_a_division() {
    const CARRY_ROW: i32 = -1;
    assert_eq!(solution_row("589 + 467", CARRY_ROW), "1 1");
    assert_eq!(solution_row("1000 - 567", CARRY_ROW), "0 9 9 10");
    assert_eq!(solution_row("347 - 159", CARRY_ROW), "2 13 17");
    assert_eq!(solution_row("89 x 9", CARRY_ROW), "8");

    let division_rows = [0, 1, 2, 3, 4].map(|row| solution_row("389 / 16", row));
    assert_eq!(division_rows, ["3 8 9 1 6", "− 3 2 2 4", "6 9", "− 6 4", "5"]);

    let steps: Vec<_> = WorkedSolution::of(sum("45 + 28")).steps.iter().map(ToString::to_string).collect();
    assert_eq!(steps, ["Unidades: 5 + 8 = 13. Escribo 3 y llevo 1.", "Decenas: 1 + 4 + 2 = 7."]);
}

#[track_caller]
fn assert_same_shape(generated: Sum, model: Sum) {
    assert_eq!(generated.operation, model.operation, "{generated} for {model}");
    assert_eq!(digit_count(generated.left), digit_count(model.left), "{generated} for {model}");
    assert_eq!(digit_count(generated.right), digit_count(model.right), "{generated} for {model}");
    assert_eq!(generated.carries().count(), model.carries().count(), "{generated} for {model}");
}

#[test]
fn replays_keep_the_shape_of_each_sum_and_bring_remainders_late() {
    for (realm_index, realm) in built_in().realms.iter().enumerate() {
        let models = parse_sums(&realm.sums);
        let recipes = built_in_recipes(realm_index);
        let mut distinct_sums = HashSet::new();
        for seed in 0..30 {
            let sums = generate_sums(&recipes, &[], &mut SeededRng::new(seed));
            for (index, generated) in sums.into_iter().enumerate() {
                assert_same_shape(generated, models[index]);
                let expects_remainder = realm_index == DIVISION_REALM && index >= 7;
                assert_eq!(generated.answer().remainder > 0, expects_remainder, "{generated}");
                distinct_sums.insert(generated.to_string());
            }
        }
        assert!(distinct_sums.len() > 80);
    }
}

/// How many sums have `pattern` in forty replays.
fn count_with_pattern(pattern: SumPattern, recipes: &[SumRecipe], weak_patterns: &[WeakPattern]) -> usize {
    let mut count = 0;
    for seed in 0..40 {
        let sums = generate_sums(recipes, weak_patterns, &mut SeededRng::new(seed));
        count += sums.iter().filter(|sum| sum.pattern() == pattern).count();
    }
    count
}

#[test]
fn a_missed_kind_of_problem_comes_back_more_often() {
    for (realm_index, pattern) in [
        (SUBTRACTION_REALM, SumPattern::AcrossZero),
        (MULTIPLICATION_REALM, SumPattern::TimesTable(7)),
        (DIVISION_REALM, SumPattern::Remainder),
    ] {
        let recipes = built_in_recipes(realm_index);
        let usual_count = count_with_pattern(pattern, &recipes, &[]);
        let count_after_miss = count_with_pattern(pattern, &recipes, &[WeakPattern { pattern, weight: 1 }]);
        assert!(count_after_miss >= usual_count + 60, "{pattern:?}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_generator_does_what_the_teacher_set(
        operation_index in 0..4_usize,
        digits in 2..=5_u32,
        always: bool,
        table in 2..=12_u32,
        seed: u64,
    ) {
        let settings = GeneratorSettings {
            carrying: if always { Carrying::Always } else { Carrying::Never },
            remainders: if always { Remainders::Always } else { Remainders::Never },
            tables: vec![table],
            ..gradual_settings(Operation::ALL[operation_index], digits, digits)
        };
        let weak_patterns =
            [SumPattern::Addition(2), SumPattern::Remainder].map(|pattern| WeakPattern { pattern, weight: 4 });
        let sums = generate_sums(&settings.recipes(SUMS_PER_REALM), &weak_patterns, &mut SeededRng::new(seed));
        for sum in sums {
            prop_assert_eq!(sum.operation, settings.operation);
            prop_assert_eq!(digit_count(sum.left), digits);
            match sum.operation {
                Operation::Add | Operation::Subtract => prop_assert_eq!(sum.carries().count() > 0, always),
                Operation::Multiply => prop_assert_eq!(sum.right, table),
                Operation::Divide => {
                    prop_assert_eq!(sum.right, table);
                    prop_assert_eq!(sum.left % table > 0, always);
                }
            }
        }
    }

    #[test]
    fn any_sum_has_options_and_a_solution_that_ends_in_its_answer(
        left in prop_oneof![0..3_u32, 0..1000_u32, 999_990..=Sum::MAX_NUMBER],
        right in prop_oneof![0..3_u32, 0..1000_u32],
        seed: u64,
    ) {
        for operation in Operation::ALL {
            let sum = Sum { left, operation, right };
            if !sum.is_valid() {
                continue;
            }
            let options = generate_options(sum, &mut SeededRng::new(seed));
            let option_texts: HashSet<_> = options.iter().map(|option| option.answer.to_string()).collect();
            prop_assert_eq!(option_texts.len(), 4);
            prop_assert!(option_texts.contains(&sum.answer().to_string()));

            let squares = WorkedSolution::of(sum).squares;
            let result_squares = squares.iter().filter(|square| square.style == SquareStyle::Result);
            let result: String = result_squares.map(|square| square.text.as_str()).collect();
            prop_assert_eq!(result, sum.answer().value.to_string());
            let positions: HashSet<_> = squares.iter().map(|square| (square.column, square.row)).collect();
            prop_assert_eq!(positions.len(), squares.len());

            let similar = SumRecipe::similar_to(sum, Remainders::Late, 0.9).generate(&[], &mut SeededRng::new(seed));
            prop_assert!(similar.is_valid());
        }
    }
}
