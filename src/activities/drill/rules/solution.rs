//! The steps that solve an exercise, as a student would say them.

use super::exercise::{Answer, Exercise, Operand, PercentageQuestion};
use super::numbers::{Decimal, Fraction};
use crate::base::{Message, msg};
use crate::formula;
use crate::rules::Operation;
use crate::rules::arithmetic::Sum;
use crate::rules::arithmetic::worked_solution::WorkedSolution;

pub fn steps(exercise: Exercise, decimal_mark: char) -> Vec<Message> {
    match exercise {
        Exercise::Sum(sum) => WorkedSolution::of(sum).steps,
        Exercise::MissingNumber { sum, missing } => missing_number(sum, missing),
        Exercise::Decimals { left, operation, right } => {
            decimals(left, operation, right, exercise.answer(), decimal_mark)
        }
        Exercise::Compare(left, right) if left.denominator == right.denominator => {
            vec![msg!("drill-step-same-denominator")]
        }
        Exercise::Compare(left, right) if left.numerator == right.numerator => vec![msg!("drill-step-same-numerator")],
        Exercise::Compare(left, right) => vec![common_denominator(left, right), msg!("drill-step-same-denominator")],
        Exercise::Simplify(fraction) => {
            let [first, second, divisor] =
                [fraction.numerator, fraction.denominator, fraction.common_divisor()].map(|n| n.to_string());
            vec![
                msg!("drill-step-common-divisor", first = first, second = second, divisor = divisor),
                divide_both(fraction),
            ]
        }
        Exercise::Fractions { left, operation, right } => fractions(left, operation, right),
        Exercise::FractionOf { fraction, quantity } => fraction_of(fraction, quantity),
        Exercise::Percentage { asked, percent, quantity } => percentage(asked, percent, quantity),
    }
}

fn equation(left: impl ToString, operation: Operation, right: impl ToString, result: impl ToString) -> String {
    format!("{} {} {} = {}", left.to_string(), operation.sign(), right.to_string(), result.to_string())
}

/// The fractions as one formula, with equals signs between them. One that repeats the one before is left out.
fn equal_fractions(fractions: &[Fraction]) -> String {
    let mut written: Vec<String> = fractions.iter().map(|fraction| fraction.latex()).collect();
    written.dedup();
    formula::delimit(&written.join("="))
}

fn missing_number(sum: Sum, missing: Operand) -> Vec<Message> {
    let Sum { left, operation, right } = sum;
    let result = sum.answer().value;
    let undone = match (operation, missing) {
        (Operation::Add, Operand::Left) => equation(result, Operation::Subtract, right, left),
        (Operation::Add, Operand::Right) => equation(result, Operation::Subtract, left, right),
        (Operation::Subtract, Operand::Left) => equation(result, Operation::Add, right, left),
        (Operation::Multiply, Operand::Left) => equation(result, Operation::Divide, right, left),
        (Operation::Multiply, Operand::Right) => equation(result, Operation::Divide, left, right),
        (Operation::Divide, Operand::Left) => equation(result, Operation::Multiply, right, left),
        (Operation::Subtract | Operation::Divide, Operand::Right) => equation(left, operation, result, right),
    };
    vec![msg!("drill-step-undo", sum = undone), msg!("step-check", sum = equation(left, operation, right, result))]
}

fn decimals(left: Decimal, operation: Operation, right: Decimal, answer: Answer, mark: char) -> Vec<Message> {
    let is_power_of_ten = right.places == 0 && matches!(right.digits, 10 | 100);
    let mut steps = Vec::new();
    let (left, right, result) = match operation {
        Operation::Multiply if is_power_of_ten => {
            return vec![msg!("drill-step-point-right", answer = answer.typed(mark))];
        }
        Operation::Divide if is_power_of_ten => {
            return vec![msg!("drill-step-point-left", answer = answer.typed(mark))];
        }
        Operation::Add | Operation::Subtract => {
            let places = left.places.max(right.places);
            let [padded_left, padded_right] = [left, right].map(|number| number.padded(places));
            if left.places != right.places {
                let aligned =
                    format!("{} {} {}", padded_left.written(mark), operation.sign(), padded_right.written(mark));
                steps.push(msg!("drill-step-align", sum = aligned));
            }
            let sign = if operation == Operation::Add { 1 } else { -1 };
            (padded_left, padded_right, Decimal::new(padded_left.digits + sign * padded_right.digits, places))
        }
        Operation::Multiply => (left, right, Decimal::new(left.digits * right.digits, left.places + right.places)),
        Operation::Divide => {
            let Answer::Number(quotient) = answer else { return steps };
            let dividend = Decimal::new(quotient.digits * right.digits, quotient.places);
            if right.places > 0 {
                steps.push(msg!(
                    "drill-step-whole-divisor",
                    sum = format!("{} ÷ {}", dividend.written(mark), right.digits)
                ));
            }
            (dividend, right, quotient)
        }
    };
    steps.push(msg!("drill-step-without-point", sum = equation(left.digits, operation, right.digits, result.digits)));
    steps.push(msg!("drill-step-place-point", places = result.places, answer = result.written(mark)));
    steps
}

fn common_denominator(left: Fraction, right: Fraction) -> Message {
    let denominator = left.common_denominator(right);
    let changed = [left, right].into_iter().filter(|fraction| fraction.denominator != denominator);
    let changes: Vec<String> =
        changed.map(|fraction| equal_fractions(&[fraction, fraction.over(denominator)])).collect();
    msg!("drill-step-common-denominator", denominator = denominator.to_string(), fractions = changes.join(" ;  "))
}

fn divide_both(fraction: Fraction) -> Message {
    let divisor = fraction.common_divisor().to_string();
    msg!("drill-step-divide-both", divisor = divisor, sum = equal_fractions(&[fraction, fraction.simplest()]))
}

fn fractions(left: Fraction, operation: Operation, right: Fraction) -> Vec<Message> {
    let mut steps = Vec::new();
    if left.denominator != right.denominator {
        steps.push(common_denominator(left, right));
    }
    let denominator = left.common_denominator(right);
    let [left, right] = [left, right].map(|fraction| fraction.over(denominator));
    let (sign, numerator) = if operation == Operation::Add {
        ('+', left.numerator + right.numerator)
    } else {
        ('-', left.numerator - right.numerator)
    };
    let result = Fraction::new(numerator, denominator);
    let sum = formula::delimit(&format!("{}{sign}{}={}", left.latex(), right.latex(), result.latex()));
    steps.push(msg!("drill-step-numerators", sum = sum));
    if result.common_divisor() > 1 {
        steps.push(divide_both(result));
    }
    steps
}

fn fraction_of(fraction: Fraction, quantity: i64) -> Vec<Message> {
    let one_part = quantity / fraction.denominator;
    let mut steps =
        vec![msg!("drill-step-one-part", sum = equation(quantity, Operation::Divide, fraction.denominator, one_part))];
    if fraction.numerator > 1 {
        let sum = equation(one_part, Operation::Multiply, fraction.numerator, one_part * fraction.numerator);
        steps.push(msg!("drill-step-parts", count = fraction.numerator.to_string(), sum = sum));
    }
    steps
}

fn percentage(asked: PercentageQuestion, percent: i64, quantity: i64) -> Vec<Message> {
    let share = Fraction::new(percent, 100);
    let part = percent * quantity / 100;
    if asked == PercentageQuestion::Percent {
        return vec![msg!(
            "drill-step-share",
            fractions = equal_fractions(&[Fraction::new(part, quantity), share.simplest(), share])
        )];
    }
    let as_fraction = equal_fractions(&[share, share.simplest()]);
    let mut steps = vec![msg!("drill-step-percent", percent = percent.to_string(), fractions = as_fraction)];
    steps.extend(fraction_of(share.simplest(), quantity));
    if asked == PercentageQuestion::Remainder {
        steps.push(msg!("drill-step-discount", sum = equation(quantity, Operation::Subtract, part, quantity - part)));
    }
    steps
}
