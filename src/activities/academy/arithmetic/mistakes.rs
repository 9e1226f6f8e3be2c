//! The answers that children really give, each worked out by making the mistake.

use super::{Answer, Operation, Sum, digit, length, powers};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mistake {
    CarryForgotten,
    ExtraCarry,
    CarryBeforeProduct,
    Misaligned,
    SmallerFromLarger,
    BorrowNotPaid,
    NeedlessBorrow,
    BorrowAcrossZero,
    NeighbouringFact,
    RemainderDropped,
    RemainderTooLarge,
    RemainderCountedUp,
    WrongOperation,
}

impl Mistake {
    /// What is stored with an answer. It is also the translation key of the advice.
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
        }
    }
}

/// Each wrong answer once, under its most telling name. Those far from the right one fool nobody.
pub fn of(sum: Sum) -> Vec<(Answer, Mistake)> {
    let whole = |values: Vec<(i64, Mistake)>| {
        let valid = values.into_iter().filter_map(|(value, mistake)| Some((u32::try_from(value).ok()?, mistake)));
        valid.map(|(value, mistake)| (Answer::whole(value), mistake)).collect()
    };
    let all = match sum.operation {
        Operation::Add => whole(adding(sum)),
        Operation::Subtract => whole(subtracting(sum)),
        Operation::Multiply => whole(multiplying(sum)),
        Operation::Divide => dividing(sum),
    };
    let (right, mut found) = (sum.answer(), Vec::<(Answer, Mistake)>::new());
    for (answer, mistake) in all {
        let (low, high) = (answer.value.min(right.value), answer.value.max(right.value));
        if answer != right && high / 3 <= low + 3 && found.iter().all(|(other, _)| *other != answer) {
            found.push((answer, mistake));
        }
    }
    found
}

/// The columns that can be carried into or borrowed from.
fn columns(sum: Sum) -> impl Iterator<Item = i64> {
    powers(sum.left.max(sum.right)).skip(1).map(i64::from)
}

fn adding(sum: Sum) -> Vec<(i64, Mistake)> {
    let (total, long, short) = (i64::from(sum.answer().value), sum.left.max(sum.right), sum.left.min(sum.right));
    // The last column's carry is simply written down, so nobody forgets it.
    let carries = || sum.carries().filter(|power| *power <= long).map(i64::from);
    let dropped = carries().chain([carries().sum()]).map(|lost| (total - lost, Mistake::CarryForgotten));
    let invented = columns(sum).map(|power| (total + power, Mistake::ExtraCarry));
    let shifted = i64::from(long) + i64::from(short) * 10_i64.pow(length(long) - length(short));
    let others = [(shifted, Mistake::Misaligned), (i64::from(long - short), Mistake::WrongOperation)];
    dropped.chain(invented).chain(others).collect()
}

fn subtracting(sum: Sum) -> Vec<(i64, Mistake)> {
    let rest = i64::from(sum.answer().value);
    let column = |power| i64::from(digit(sum.left, power).abs_diff(digit(sum.right, power)) * power);
    let mut found = vec![(powers(sum.left).map(column).sum(), Mistake::SmallerFromLarger)];
    // The zero is taken for a 10 instead of a 9, or becomes a 9 at no cost to its neighbour.
    let slips = sum.borrowed_zero().into_iter().flat_map(|power| [power, power * 10]);
    found.extend(slips.map(|power| (rest + i64::from(power), Mistake::BorrowAcrossZero)));
    let borrows = || sum.carries().map(i64::from);
    found.extend(borrows().chain([borrows().sum()]).map(|kept| (rest + kept, Mistake::BorrowNotPaid)));
    found.extend(columns(sum).map(|power| (rest - power, Mistake::NeedlessBorrow)));
    found.push((i64::from(sum.left + sum.right), Mistake::WrongOperation));
    found
}

fn multiplying(sum: Sum) -> Vec<(i64, Mistake)> {
    let (long, short) = sum.factors();
    let (product, times) = (i64::from(long * short), i64::from(short));
    let mut found = Vec::new();
    if short < 10 && long >= 10 {
        let carries = || powers(long).skip(1).map(|power| i64::from(long % power * short / power * power));
        found.extend(carries().chain([carries().sum()]).map(|lost| (product - lost, Mistake::CarryForgotten)));
        found.extend(carries().map(|carry| (product + carry * (times - 1), Mistake::CarryBeforeProduct)));
    }
    let neighbours = [times, -times, i64::from(long), -i64::from(long)];
    found.extend(neighbours.map(|step| (product + step, Mistake::NeighbouringFact)));
    let unshifted = powers(short).map(|power| i64::from(long * digit(short, power))).sum();
    found.extend([(unshifted, Mistake::Misaligned), (i64::from(long + short), Mistake::WrongOperation)]);
    found
}

fn dividing(sum: Sum) -> Vec<(Answer, Mistake)> {
    let Answer { value, remainder } = sum.answer();
    let mut found = vec![(Answer { value: value + 1, remainder }, Mistake::NeighbouringFact)];
    found.extend(value.checked_sub(1).map(|value| (Answer { value, remainder }, Mistake::NeighbouringFact)));
    if remainder > 0 {
        found.push((Answer::whole(value), Mistake::RemainderDropped));
        found.push((Answer { value: value + 1, remainder: sum.right - remainder }, Mistake::RemainderCountedUp));
        let early = value.checked_sub(1).map(|value| Answer { value, remainder: remainder + sum.right });
        found.extend(early.map(|answer| (answer, Mistake::RemainderTooLarge)));
    }
    found
}
