use std::collections::{BTreeMap, HashSet};

use proptest::prelude::*;

use super::options::{self, SHARED_ENDING_FROM};
use super::recipe::{self, Carrying, Plan, Recipe, Remainders};
use super::working::{Ink, Working};
use super::*;
use crate::activities::academy::content::parsed;
use crate::activities::academy::rules::tests::built_in;
use crate::base::SeededRng;

fn sum(text: &str) -> Sum {
    Sum::parse(text).unwrap()
}

fn plan(operation: Operation, digits: (u32, u32)) -> Plan {
    Plan { operation, digits, carrying: Carrying::Gradual, tables: Vec::new(), remainders: Remainders::Late }
}

fn ladder(plan: &Plan) -> Vec<Recipe> {
    (0..10).map(|rung| plan.rung(rung as f32 / 10.0)).collect()
}

fn built_in_ladder(realm: usize) -> Vec<Recipe> {
    let realm = &built_in().realms[realm];
    let like = |(rung, sum)| Recipe::like(sum, realm.remainders, rung as f32 / 10.0);
    parsed(&realm.sums).into_iter().enumerate().map(like).collect()
}

/// How often each way of choosing without doing the sum is right. Ties share the credit.
fn blind_rates(rungs: &[Recipe], count: usize) -> BTreeMap<String, f64> {
    let (mut rng, mut rates, mut named) = (SeededRng::new(3), BTreeMap::new(), 0);
    for rung in rungs.iter().cycle().take(count) {
        let sum = rung.make(&[], &mut rng);
        let dealt = options::deal(sum, &mut rng);
        let answers = dealt.map(|(answer, _)| answer);
        let (left, right) = (i64::from(sum.left), i64::from(sum.right));
        let is_right = |answer: &Answer| {
            let (value, remainder) = (i64::from(answer.value), i64::from(answer.remainder));
            match sum.operation {
                Operation::Add => (value, remainder) == (left + right, 0),
                Operation::Subtract => (value, remainder) == (left - right, 0),
                Operation::Multiply => (value, remainder) == (left * right, 0),
                Operation::Divide => value * right + remainder == left && remainder < right,
            }
        };
        assert_eq!(answers.iter().filter(|answer| is_right(answer)).count(), 1, "{sum}: {answers:?}");
        assert!((1..4).all(|at| !answers[..at].contains(&answers[at])), "{sum}: {answers:?}");
        let own = answers.iter().position(is_right).unwrap();
        if answers[own].value >= SHARED_ENDING_FROM && answers[own].remainder == 0 {
            assert!(answers.iter().filter(|answer| answer.value % 10 == answers[own].value % 10).count() > 1, "{sum}");
        }
        named += usize::from(dealt.iter().any(|(_, mistake)| mistake.is_some()));
        let digits =
            answers.map(|a| if a.remainder == 0 { a.value.to_string() } else { format!("{}{}", a.value, a.remainder) });
        let against_others = |measure: &dyn Fn(usize, usize) -> usize| {
            [0, 1, 2, 3].map(|a| (0..4).filter(|b| *b != a).map(|b| measure(a, b)).sum::<usize>())
        };
        let tells = [
            (
                "digits",
                against_others(&|a, b| {
                    (b'0'..=b'9')
                        .filter(|d| digits[a].as_bytes().contains(d) && digits[b].as_bytes().contains(d))
                        .count()
                }),
            ),
            (
                "repeated digits",
                against_others(&|a, b| digits[a].bytes().filter(|d| digits[b].as_bytes().contains(d)).count()),
            ),
            (
                "digits in place",
                against_others(&|a, b| {
                    digits[a].bytes().rev().zip(digits[b].bytes().rev()).filter(|(x, y)| x == y).count()
                }),
            ),
            ("last digit", against_others(&|a, b| usize::from(digits[a].bytes().last() == digits[b].bytes().last()))),
            ("first digit", against_others(&|a, b| usize::from(digits[a].bytes().next() == digits[b].bytes().next()))),
            ("distance", against_others(&|a, b| answers[a].value.abs_diff(answers[b].value) as usize)),
        ];
        let mut credit = |name: String, share: f64| *rates.entry(name).or_default() += share / count as f64;
        credit(format!("position {own}"), 1.0);
        credit(format!("rank {}", answers.iter().filter(|answer| **answer < answers[own]).count()), 1.0);
        for (name, scores) in tells {
            let ties = scores.iter().filter(|score| **score == scores[own]).count() as f64;
            for (end, extreme) in [("most", scores.iter().max()), ("least", scores.iter().min())] {
                credit(format!("{end} {name}"), if extreme == Some(&scores[own]) { 1.0 / ties } else { 0.0 });
            }
        }
    }
    assert!(named * 2 >= count, "only {named} of {count} offer a named mistake");
    rates
}

fn assert_no_blind_strategy_wins(rungs: &[Recipe], count: usize) {
    let rates = blind_rates(rungs, count);
    println!("{:.3?}", rates.iter().max_by(|a, b| a.1.total_cmp(b.1)));
    assert!(rates.values().all(|rate| *rate <= 0.35), "{:?}: {rates:#.3?}", rungs[9]);
}

#[test]
fn ten_thousand_problems_of_each_realm_have_one_right_option_that_nothing_gives_away() {
    (0..4).for_each(|realm| assert_no_blind_strategy_wins(&built_in_ladder(realm), 10_000));
}

#[test]
fn nothing_gives_away_a_teachers_generated_problems_either() {
    for operation in Operation::ALL {
        for digits in [(1, 1), (2, 2), (3, 5)] {
            assert_no_blind_strategy_wins(&ladder(&plan(operation, digits)), 1500);
        }
    }
}

#[test]
fn each_mistake_gives_the_answer_that_a_child_would() {
    use Mistake::*;
    for (text, value, remainder, mistake) in [
        ("45 + 28", 63, 0, CarryForgotten),
        ("356 + 279", 525, 0, CarryForgotten),
        ("15 + 23", 48, 0, ExtraCarry),
        ("129 + 14", 269, 0, Misaligned),
        ("93 - 47", 54, 0, SmallerFromLarger),
        ("93 - 47", 56, 0, BorrowNotPaid),
        ("78 - 34", 34, 0, NeedlessBorrow),
        ("500 - 234", 276, 0, BorrowAcrossZero),
        ("500 - 234", 366, 0, BorrowAcrossZero),
        ("7 x 6", 36, 0, NeighbouringFact),
        ("45 x 6", 240, 0, CarryForgotten),
        ("45 x 6", 420, 0, CarryBeforeProduct),
        ("45 - 3", 48, 0, WrongOperation),
        ("50 / 6", 8, 0, RemainderDropped),
        ("50 / 6", 7, 8, RemainderTooLarge),
        ("50 / 6", 9, 4, RemainderCountedUp),
    ] {
        assert!(mistakes::of(sum(text)).contains(&(Answer { value, remainder }, mistake)), "{text} {mistake:?}");
    }
}

#[test]
fn sums_are_read_as_teachers_write_them() {
    for text in ["1000-567", " 1.000 − 567 = ?", "1,000 – 567 = 433", "1 000 - 567"] {
        assert_eq!(sum(text).to_string(), "1000 − 567");
    }
    assert_eq!([sum("7X6"), sum("7 * 6"), sum("7·6")], [sum("7 × 6"); 3]);
    for text in [
        "",
        "5",
        "3 - 5",
        "4 / 0",
        "2,5 + 1",
        "1 + 2 + 3",
        "1 + +2",
        "-1 + 2",
        "a + b",
        "1000 x 1000",
        "99999999999 + 1",
    ] {
        assert_eq!(Sum::parse(text), None, "{text}");
    }
}

fn row(working: &Working, row: i32) -> String {
    let mut marks: Vec<_> = working.marks.iter().filter(|mark| mark.row == row).collect();
    marks.sort_by_key(|mark| mark.column);
    marks.iter().map(|mark| mark.text.as_str()).collect::<Vec<_>>().join(" ")
}

#[test]
fn worked_solutions_show_carries_borrows_and_each_step_of_a_division() {
    assert_eq!(row(&Working::of(sum("589 + 467")), -1), "1 1");
    assert_eq!(row(&Working::of(sum("1000 - 567")), -1), "0 9 9 10");
    assert_eq!(row(&Working::of(sum("347 - 159")), -1), "2 13 17");
    assert_eq!(row(&Working::of(sum("89 x 9")), -1), "8");
    let division = Working::of(sum("389 / 16"));
    assert_eq!([0, 1, 2, 3, 4].map(|at| row(&division, at)), ["3 8 9 1 6", "− 3 2 2 4", "6 9", "− 6 4", "5"]);
    let steps: Vec<_> = Working::of(sum("45 + 28")).steps.iter().map(ToString::to_string).collect();
    assert_eq!(steps, ["Unidades: 5 + 8 = 13. Escribo 3 y llevo 1.", "Decenas: 1 + 4 + 2 = 7."]);
}

#[test]
fn replays_keep_each_rungs_shape_and_bring_remainders_late() {
    let academy = built_in();
    for (index, realm) in academy.realms.iter().enumerate() {
        let (rungs, mut seen) = (built_in_ladder(index), HashSet::new());
        for seed in 0..30 {
            for (rung, (made, model)) in
                recipe::climb(&rungs, &[], &mut SeededRng::new(seed)).into_iter().zip(parsed(&realm.sums)).enumerate()
            {
                let shape = |sum: Sum| (sum.operation, length(sum.left), length(sum.right), sum.carries().count());
                assert_eq!(shape(made), shape(model), "{made} for {model}");
                assert_eq!(made.answer().remainder > 0, index == 3 && rung >= 7, "{made}");
                seen.insert(made.to_string());
            }
        }
        assert!(seen.len() > 80);
    }
}

#[test]
fn a_missed_kind_of_problem_comes_back_more_often() {
    for (realm, pattern) in [(1, Pattern::AcrossZero), (2, Pattern::TimesTable(7)), (3, Pattern::Remainder)] {
        let rungs = built_in_ladder(realm);
        let count = |weak: &[(Pattern, u32)]| {
            let sums = (0..40).flat_map(|seed| recipe::climb(&rungs, weak, &mut SeededRng::new(seed)));
            sums.filter(|sum| sum.pattern() == pattern).count()
        };
        assert!(count(&[(pattern, 1)]) >= count(&[]) + 60, "{pattern:?}");
    }
}

proptest! {
    #![proptest_config(crate::tests::seeded())]

    #[test]
    fn a_generator_does_what_the_teacher_set(operation in 0..4_usize, digits in 2..=5_u32, always: bool, table in 2..=12_u32, seed: u64) {
        let (carrying, remainders) = if always { (Carrying::Always, Remainders::Always) } else { (Carrying::Never, Remainders::Never) };
        let plan = Plan { carrying, remainders, tables: vec![table], ..plan(Operation::ALL[operation], (digits, digits)) };
        for sum in recipe::climb(&ladder(&plan), &[(Pattern::Addition(2), 4), (Pattern::Remainder, 4)], &mut SeededRng::new(seed)) {
            prop_assert_eq!((sum.operation, length(sum.left)), (plan.operation, digits));
            match sum.operation {
                Operation::Add | Operation::Subtract => prop_assert_eq!(sum.carries().count() > 0, always),
                Operation::Multiply => prop_assert_eq!(sum.right, table),
                Operation::Divide => prop_assert_eq!((sum.right, sum.left % table > 0), (table, always)),
            }
        }
    }

    #[test]
    fn any_sum_has_options_and_a_working_that_ends_in_its_answer(
        left in prop_oneof![0..3_u32, 0..1000_u32, 999_990..=Sum::LARGEST],
        right in prop_oneof![0..3_u32, 0..1000_u32],
        seed: u64,
    ) {
        for sum in Operation::ALL.map(|operation| Sum { left, operation, right }).into_iter().filter(|sum| sum.is_valid()) {
            let answers: HashSet<_> = options::deal(sum, &mut SeededRng::new(seed)).iter().map(|(answer, _)| answer.to_string()).collect();
            prop_assert!(answers.len() == 4 && answers.contains(&sum.answer().to_string()));
            let working = Working::of(sum);
            let result: String = working.marks.iter().filter(|mark| mark.ink == Ink::Result).map(|mark| mark.text.as_str()).collect();
            prop_assert_eq!(result, sum.answer().value.to_string());
            prop_assert_eq!(working.marks.iter().map(|mark| (mark.column, mark.row)).collect::<HashSet<_>>().len(), working.marks.len());
            prop_assert!(Recipe::like(sum, Remainders::Late, 0.9).make(&[], &mut SeededRng::new(seed)).is_valid());
        }
    }
}
