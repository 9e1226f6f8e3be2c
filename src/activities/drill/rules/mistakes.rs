//! The wrong answers that children really give, each worked out by making the mistake.

use super::exercise::{Answer, Exercise, PercentageQuestion, operate};
use super::numbers::{Decimal, Exact, Fraction};
use crate::rules::Operation;
use crate::rules::arithmetic::mistakes::mistaken_answers;
use crate::rules::arithmetic::{Mistake, Sum};

/// Each answer once, under the first and most specific mistake that leads to it.
pub fn wrong_answers(exercise: Exercise) -> Vec<(Answer, Mistake)> {
    let right = exercise.answer();
    let is_same =
        |first: Answer, second: Answer| first == second || (first.value().is_some() && first.value() == second.value());
    let mut found: Vec<(Answer, Mistake)> = Vec::new();
    for (answer, mistake) in candidates(exercise) {
        let Some(answer) = answer else { continue };
        // A fraction that could be simpler has the right value, and is wrong all the same.
        let is_right = if mistake == Mistake::NotSimplest { answer == right } else { is_same(answer, right) };
        if !is_right && !found.iter().any(|(earlier, _)| is_same(*earlier, answer)) {
            found.push((answer, mistake));
        }
    }
    found
}

type Candidates = Vec<(Option<Answer>, Mistake)>;

fn number(value: Option<Exact>) -> Option<Answer> {
    Decimal::of(value?).filter(|number| number.digits > 0).map(Answer::Number)
}

fn whole(value: Exact) -> Option<Answer> {
    number(Some(value).filter(Exact::is_integer))
}

fn fraction(numerator: i64, denominator: i64) -> Option<Answer> {
    (numerator > 0 && denominator > 0).then(|| Answer::Fraction(Fraction::new(numerator, denominator)))
}

fn candidates(exercise: Exercise) -> Candidates {
    match exercise {
        Exercise::Sum(sum) => {
            mistaken_answers(sum).into_iter().map(|known| (Some(Answer::of_sum(known.answer)), known.mistake)).collect()
        }
        Exercise::MissingNumber { sum, .. } => missing_number(sum, exercise.answer()),
        Exercise::Decimals { left, operation, right } => decimals(left, operation, right),
        Exercise::Compare(left, right) if left.numerator == right.numerator => {
            vec![(Some(Answer::Sign(left.denominator.cmp(&right.denominator))), Mistake::LargerDenominator)]
        }
        Exercise::Compare(left, right) => {
            vec![(Some(Answer::Sign(left.numerator.cmp(&right.numerator))), Mistake::NumeratorsOnly)]
        }
        Exercise::Simplify(given) => {
            let simplest = given.simplest();
            let divisor = given.common_divisor();
            let left_over = (2..divisor).find(|factor| divisor % factor == 0).unwrap_or(divisor);
            vec![
                (fraction(simplest.numerator, given.denominator), Mistake::OneTermDivided),
                (fraction(given.numerator, simplest.denominator), Mistake::OneTermDivided),
                (Some(Answer::Fraction(simplest.over(simplest.denominator * left_over))), Mistake::NotSimplest),
            ]
        }
        Exercise::Fractions { left, operation, right } => {
            let sign = if operation == Operation::Add { 1 } else { -1 };
            let numerator = left.numerator + sign * right.numerator;
            let by_opposite = Fraction::of(left.value() - right.value() * sign);
            vec![
                (fraction(numerator, left.denominator + sign * right.denominator), Mistake::DenominatorsOperated),
                (fraction(numerator, left.common_denominator(right)), Mistake::NumeratorsNotScaled),
                (fraction(by_opposite.numerator, by_opposite.denominator), Mistake::WrongOperation),
            ]
        }
        Exercise::FractionOf { fraction, quantity } => vec![
            (whole(Exact::new(quantity, fraction.denominator)), Mistake::OnePartOnly),
            (whole(fraction.value().recip() * quantity), Mistake::FractionInverted),
        ],
        Exercise::Percentage { asked, percent, quantity } => percentage(asked, percent, quantity),
    }
}

fn missing_number(sum: Sum, answer: Answer) -> Candidates {
    let missing = answer.value().unwrap_or_default();
    let given = Exact::from(i64::from(sum.left + sum.right)) - missing;
    let result = Exact::from(i64::from(sum.answer().value));
    let [smaller, larger] = if given < result { [given, result] } else { [result, given] };
    match sum.operation {
        Operation::Add | Operation::Subtract => {
            vec![(whole(larger + smaller), Mistake::NotUndone), (whole(larger - smaller), Mistake::NotUndone)]
        }
        Operation::Multiply => vec![
            (whole(missing + 1), Mistake::NeighbouringFact),
            (whole(missing - 1), Mistake::NeighbouringFact),
            (whole(larger - smaller), Mistake::WrongOperation),
        ],
        Operation::Divide => {
            vec![(whole(larger / smaller), Mistake::NotUndone), (whole(larger * smaller), Mistake::NotUndone)]
        }
    }
}

fn decimals(left: Decimal, operation: Operation, right: Decimal) -> Candidates {
    let result = operate(left.value(), operation, right.value());
    let mut candidates = Vec::new();
    if matches!(operation, Operation::Add | Operation::Subtract) {
        let unit = left.unit().max(right.unit());
        let as_if_aligned = operate(left.digits.into(), operation, right.digits.into());
        candidates.push((number(as_if_aligned.map(|digits| digits / unit)), Mistake::PointsNotAligned));

        let sign = if operation == Operation::Add { 1 } else { -1 };
        let wholes = left.digits / left.unit() + sign * (right.digits / right.unit());
        let decimals = (left.digits % left.unit() + sign * (right.digits % right.unit())).abs();
        let places = decimals.to_string().len() as u32;
        candidates.push((number(Some(Exact::new(decimals, 10_i64.pow(places)) + wholes)), Mistake::DecimalsApart));
    }
    for shift in [Exact::from(10), Exact::new(1, 10)] {
        candidates.push((number(result.map(|result| result * shift)), Mistake::PointMisplaced));
    }
    candidates
}

fn percentage(asked: PercentageQuestion, percent: i64, quantity: i64) -> Candidates {
    let part = Exact::new(percent * quantity, 100);
    match asked {
        PercentageQuestion::Part => vec![
            (whole((quantity - percent).into()), Mistake::PercentAsAmount),
            (whole(percent.into()), Mistake::PercentAsAmount),
            (whole(part * 10), Mistake::PointMisplaced),
        ],
        PercentageQuestion::Percent => vec![(whole(part), Mistake::PercentAsAmount)],
        PercentageQuestion::Remainder => {
            vec![(whole(part), Mistake::DiscountOnly), (whole((quantity - percent).into()), Mistake::PercentAsAmount)]
        }
    }
}
