//! The answers that children really give, each worked out by making the mistake.

use super::{Operation, Sum, SumAnswer, digit_at, digit_count, place_values};

/// A known way of getting a sum wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mistake {
    CarryForgotten,
    ExtraCarry,
    /// The carry is added to the digit before multiplying, instead of after.
    CarryBeforeProduct,
    /// The digits are written under the wrong columns.
    Misaligned,
    /// Each column takes its smaller digit from its larger one, whichever is on top.
    SmallerFromLarger,
    /// The column that lends is not reduced.
    BorrowNotPaid,
    NeedlessBorrow,
    BorrowAcrossZero,
    /// The result is the one before or after in the times table.
    NeighbouringFact,
    RemainderDropped,
    RemainderTooLarge,
    /// The quotient is one too high, and what is missing to reach it is given as the remainder.
    RemainderCountedUp,
    WrongOperation,
    // The rest are made with missing numbers, decimals, fractions and percentages.
    NotUndone,
    PointsNotAligned,
    DecimalsApart,
    PointMisplaced,
    LargerDenominator,
    NumeratorsOnly,
    NotSimplest,
    OneTermDivided,
    DenominatorsOperated,
    NumeratorsNotScaled,
    OnePartOnly,
    FractionInverted,
    PercentAsAmount,
    DiscountOnly,
}

impl Mistake {
    /// The name that is stored with an answer. It is also the translation key of the advice.
    pub fn key(self) -> &'static str {
        match self {
            Self::CarryForgotten => "mistake-carry-forgotten",
            Self::ExtraCarry => "mistake-extra-carry",
            Self::CarryBeforeProduct => "mistake-carry-before-product",
            Self::Misaligned => "mistake-misaligned",
            Self::SmallerFromLarger => "mistake-smaller-from-larger",
            Self::BorrowNotPaid => "mistake-borrow-not-paid",
            Self::NeedlessBorrow => "mistake-needless-borrow",
            Self::BorrowAcrossZero => "mistake-borrow-across-zero",
            Self::NeighbouringFact => "mistake-neighbouring-fact",
            Self::RemainderDropped => "mistake-remainder-dropped",
            Self::RemainderTooLarge => "mistake-remainder-too-large",
            Self::RemainderCountedUp => "mistake-remainder-counted-up",
            Self::WrongOperation => "mistake-wrong-operation",
            Self::NotUndone => "mistake-not-undone",
            Self::PointsNotAligned => "mistake-points-not-aligned",
            Self::DecimalsApart => "mistake-decimals-apart",
            Self::PointMisplaced => "mistake-point-misplaced",
            Self::LargerDenominator => "mistake-larger-denominator",
            Self::NumeratorsOnly => "mistake-numerators-only",
            Self::NotSimplest => "mistake-not-simplest",
            Self::OneTermDivided => "mistake-one-term-divided",
            Self::DenominatorsOperated => "mistake-denominators-operated",
            Self::NumeratorsNotScaled => "mistake-numerators-not-scaled",
            Self::OnePartOnly => "mistake-one-part-only",
            Self::FractionInverted => "mistake-fraction-inverted",
            Self::PercentAsAmount => "mistake-percent-as-amount",
            Self::DiscountOnly => "mistake-discount-only",
        }
    }
}

/// A wrong answer, and the mistake that leads to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MistakenAnswer {
    pub answer: SumAnswer,
    pub mistake: Mistake,
}

/// The wrong answers that known mistakes give for `sum`.
///
/// An answer that several mistakes lead to is listed once, under the first of them. So each operation below adds its
/// most specific mistakes first.
pub fn mistaken_answers(sum: Sum) -> Vec<MistakenAnswer> {
    let mut list = MistakeList { right_answer: sum.answer(), found: Vec::new() };
    match sum.operation {
        Operation::Add => addition_mistakes(sum, &mut list),
        Operation::Subtract => subtraction_mistakes(sum, &mut list),
        Operation::Multiply => multiplication_mistakes(sum, &mut list),
        Operation::Divide => division_mistakes(sum, &mut list),
    }
    list.found
}

/// Collects the wrong answers that are worth offering.
struct MistakeList {
    right_answer: SumAnswer,
    found: Vec<MistakenAnswer>,
}

impl MistakeList {
    /// Adds `answer` unless it is right, is already listed, or is too far from the right one to fool anybody.
    fn add(&mut self, answer: SumAnswer, mistake: Mistake) {
        let low = answer.value.min(self.right_answer.value);
        let high = answer.value.max(self.right_answer.value);
        let is_plausible = high / 3 <= low + 3;
        let is_listed = self.found.iter().any(|earlier| earlier.answer == answer);
        if answer != self.right_answer && is_plausible && !is_listed {
            self.found.push(MistakenAnswer { answer, mistake });
        }
    }

    /// Adds an answer with no remainder, unless it is negative or too large to hold.
    fn add_value(&mut self, value: i64, mistake: Mistake) {
        if let Ok(value) = u32::try_from(value) {
            self.add(SumAnswer::whole(value), mistake);
        }
    }

    /// Adds the answer that is off by each one of `errors`, and then the one that is off by all of them together.
    fn add_each_and_all(&mut self, errors: impl Iterator<Item = i64>, mistake: Mistake) {
        let right_value = i64::from(self.right_answer.value);
        let mut total_error = 0;
        for error in errors {
            self.add_value(right_value + error, mistake);
            total_error += error;
        }
        self.add_value(right_value + total_error, mistake);
    }
}

/// The place values that can be carried into or borrowed from.
fn places_from_tens(sum: Sum) -> impl Iterator<Item = i64> {
    place_values(sum.larger()).skip(1).map(i64::from)
}

fn addition_mistakes(sum: Sum, list: &mut MistakeList) {
    let total = i64::from(sum.answer().value);
    let larger = sum.larger();
    let smaller = sum.smaller();

    // The last column's carry is simply written down, so nobody forgets it.
    let forgettable_carries = sum.carries().filter(|place| *place <= larger);
    list.add_each_and_all(forgettable_carries.map(|place| -i64::from(place)), Mistake::CarryForgotten);
    for place in places_from_tens(sum) {
        list.add_value(total + place, Mistake::ExtraCarry);
    }

    let left_aligned = i64::from(smaller) * 10_i64.pow(digit_count(larger) - digit_count(smaller));
    list.add_value(i64::from(larger) + left_aligned, Mistake::Misaligned);
    list.add_value(i64::from(larger - smaller), Mistake::WrongOperation);
}

fn subtraction_mistakes(sum: Sum, list: &mut MistakeList) {
    let difference = i64::from(sum.answer().value);

    let column_difference = |place| i64::from(digit_at(sum.left, place).abs_diff(digit_at(sum.right, place)) * place);
    let without_borrowing = place_values(sum.left).map(column_difference).sum();
    list.add_value(without_borrowing, Mistake::SmallerFromLarger);

    if let Some(place) = sum.borrowed_zero() {
        // The zero is taken for a 10 instead of a 9, or becomes a 9 at no cost to its neighbour.
        list.add_value(difference + i64::from(place), Mistake::BorrowAcrossZero);
        list.add_value(difference + i64::from(place * 10), Mistake::BorrowAcrossZero);
    }
    list.add_each_and_all(sum.carries().map(i64::from), Mistake::BorrowNotPaid);
    for place in places_from_tens(sum) {
        list.add_value(difference - place, Mistake::NeedlessBorrow);
    }
    list.add_value(i64::from(sum.left + sum.right), Mistake::WrongOperation);
}

fn multiplication_mistakes(sum: Sum, list: &mut MistakeList) {
    let (multiplicand, multiplier) = sum.factors();
    let product = i64::from(multiplicand * multiplier);

    if multiplier < 10 && multiplicand >= 10 {
        let carried_into = |place: u32| i64::from(multiplicand % place * multiplier / place * place);
        let carries = || place_values(multiplicand).skip(1).map(carried_into);
        list.add_each_and_all(carries().map(|carry| -carry), Mistake::CarryForgotten);
        for carry in carries() {
            list.add_value(product + carry * (i64::from(multiplier) - 1), Mistake::CarryBeforeProduct);
        }
    }
    for factor in [multiplier, multiplicand] {
        list.add_value(product + i64::from(factor), Mistake::NeighbouringFact);
        list.add_value(product - i64::from(factor), Mistake::NeighbouringFact);
    }

    let unshifted_rows = place_values(multiplier).map(|place| i64::from(multiplicand * digit_at(multiplier, place)));
    list.add_value(unshifted_rows.sum(), Mistake::Misaligned);
    list.add_value(i64::from(multiplicand + multiplier), Mistake::WrongOperation);
}

fn division_mistakes(sum: Sum, list: &mut MistakeList) {
    let SumAnswer { value: quotient, remainder } = sum.answer();
    let divisor = sum.right;

    list.add(SumAnswer { value: quotient + 1, remainder }, Mistake::NeighbouringFact);
    if quotient > 0 {
        list.add(SumAnswer { value: quotient - 1, remainder }, Mistake::NeighbouringFact);
    }
    if remainder == 0 {
        return;
    }
    list.add(SumAnswer::whole(quotient), Mistake::RemainderDropped);
    list.add(SumAnswer { value: quotient + 1, remainder: divisor - remainder }, Mistake::RemainderCountedUp);
    if quotient > 0 {
        list.add(SumAnswer { value: quotient - 1, remainder: remainder + divisor }, Mistake::RemainderTooLarge);
    }
}
