//! One generated exercise: what it asks, its answer, and the id from which it is made again.

use std::cmp::Ordering;

use super::numbers::{Decimal, Exact, Fraction};
use crate::base::{Id, t};
use crate::formula;
use crate::rules::Operation;
use crate::rules::arithmetic::{Sum, SumAnswer};

/// The largest number in an id that is believed. A result file can be edited, and no product may overflow.
const MAX_NUMBER: i64 = 99_999;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exercise {
    Sum(Sum),
    /// An exact sum whose result is given, and one of whose numbers is asked for.
    MissingNumber {
        sum: Sum,
        missing: Operand,
    },
    Decimals {
        left: Decimal,
        operation: Operation,
        right: Decimal,
    },
    Compare(Fraction, Fraction),
    Simplify(Fraction),
    /// An addition or a subtraction.
    Fractions {
        left: Fraction,
        operation: Operation,
        right: Fraction,
    },
    FractionOf {
        fraction: Fraction,
        quantity: i64,
    },
    Percentage {
        asked: PercentageQuestion,
        percent: i64,
        quantity: i64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    Left,
    Right,
}

/// What is asked about a percentage of a quantity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PercentageQuestion {
    Part,
    /// The percentage, given the part.
    Percent,
    /// What is left of a price once the part is taken off.
    Remainder,
}

/// A right or a wrong answer, as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Number(Decimal),
    Fraction(Fraction),
    Division(SumAnswer),
    Sign(Ordering),
}

impl Answer {
    pub fn whole(number: i64) -> Self {
        Self::Number(Decimal::whole(number))
    }

    pub fn of_sum(answer: SumAnswer) -> Self {
        if answer.remainder == 0 { Self::whole(answer.value.into()) } else { Self::Division(answer) }
    }

    /// Its value, if it is one number.
    pub fn value(self) -> Option<Exact> {
        match self {
            Self::Number(number) => Some(number.value()),
            Self::Fraction(fraction) => Some(fraction.value()),
            Self::Division(_) | Self::Sign(_) => None,
        }
    }

    pub fn typed(self, decimal_mark: char) -> String {
        match self {
            Self::Number(number) => number.written(decimal_mark),
            Self::Fraction(fraction) => fraction.to_string(),
            Self::Division(answer) => answer.to_string(),
            Self::Sign(Ordering::Less) => "<".to_owned(),
            Self::Sign(Ordering::Equal) => "=".to_owned(),
            Self::Sign(Ordering::Greater) => ">".to_owned(),
        }
    }

    pub fn shown(self, decimal_mark: char) -> String {
        match self {
            Self::Fraction(fraction) => fraction.typeset(),
            Self::Sign(_) => formula::delimit(&self.typed(decimal_mark)),
            Self::Number(_) | Self::Division(_) => self.typed(decimal_mark),
        }
    }
}

/// `None` for a division by zero.
pub fn operate(left: Exact, operation: Operation, right: Exact) -> Option<Exact> {
    match operation {
        Operation::Add => Some(left + right),
        Operation::Subtract => Some(left - right),
        Operation::Multiply => Some(left * right),
        Operation::Divide => (*right.numer() != 0).then(|| left / right),
    }
}

impl Exercise {
    pub fn as_sum(&self) -> Option<Sum> {
        if let Self::Sum(sum) = self { Some(*sum) } else { None }
    }

    /// `None` when it has no answer that a child could write, such as a negative one.
    pub fn try_answer(self) -> Option<Answer> {
        let whole = |value: Exact| value.is_integer().then(|| Answer::whole(value.to_integer()));
        match self {
            Self::Sum(sum) => sum.is_valid().then(|| Answer::of_sum(sum.answer())),
            Self::MissingNumber { sum, missing } => {
                // Any number would do in `0 × ? = 0`.
                let is_determined = sum.is_valid() && sum.answer().remainder == 0 && sum.left > 0 && sum.right > 0;
                is_determined.then(|| Answer::whole(if missing == Operand::Left { sum.left } else { sum.right }.into()))
            }
            Self::Decimals { left, operation, right } => {
                Decimal::of(operate(left.value(), operation, right.value())?).map(Answer::Number)
            }
            Self::Compare(left, right) => Some(Answer::Sign(left.value().cmp(&right.value()))),
            Self::Simplify(fraction) => Some(Answer::Fraction(fraction.simplest())),
            Self::Fractions { left, operation, right } => {
                let result = operate(left.value(), operation, right.value())?;
                let is_asked = matches!(operation, Operation::Add | Operation::Subtract) && *result.numer() > 0;
                is_asked.then(|| Answer::Fraction(Fraction::of(result)))
            }
            Self::FractionOf { fraction, quantity } => {
                whole(fraction.value() * quantity).filter(|_| quantity % fraction.denominator == 0)
            }
            Self::Percentage { asked, percent, quantity } => {
                let part = whole(Exact::new(percent * quantity, 100)).filter(|_| percent <= 100)?;
                match asked {
                    PercentageQuestion::Part => Some(part),
                    PercentageQuestion::Percent => Some(Answer::whole(percent)),
                    PercentageQuestion::Remainder => whole(Exact::new((100 - percent) * quantity, 100)),
                }
            }
        }
    }

    pub fn answer(self) -> Answer {
        self.try_answer().expect("an exercise is only generated or read back if it has an answer")
    }

    /// Whether any way of writing the answer's value is right. Elsewhere, copying `56/8` would answer 56 ÷ 8.
    pub fn accepts_equivalents(self) -> bool {
        matches!(self, Self::Fractions { .. })
    }

    /// What is asked, with `blank` where the answer goes.
    pub fn prompt(self, blank: &str, decimal_mark: char) -> String {
        match self {
            Self::Sum(sum) => format!("{sum} = {blank}"),
            Self::MissingNumber { sum, missing: Operand::Left } => {
                format!("{blank} {} {} = {}", sum.operation.sign(), sum.right, sum.answer())
            }
            Self::MissingNumber { sum, missing: Operand::Right } => {
                format!("{} {} {blank} = {}", sum.left, sum.operation.sign(), sum.answer())
            }
            Self::Decimals { left, operation, right } => {
                format!("{} {} {} = {blank}", left.written(decimal_mark), operation.sign(), right.written(decimal_mark))
            }
            Self::Compare(left, right) => format!("{}\u{a0} {blank} \u{a0}{}", left.typeset(), right.typeset()),
            Self::Simplify(fraction) => t!("drill-simplify", fraction = fraction.typeset(), blank = blank),
            Self::Fractions { left, operation, right } => {
                let sign = if operation == Operation::Add { '+' } else { '-' };
                format!("{} = {blank}", formula::delimit(&format!("{}{sign}{}", left.latex(), right.latex())))
            }
            Self::FractionOf { fraction, quantity } => {
                t!("drill-of", part = fraction.typeset(), quantity = quantity.to_string(), blank = blank)
            }
            Self::Percentage { asked, percent, quantity } => {
                let part = (percent * quantity / 100).to_string();
                let quantity = quantity.to_string();
                match asked {
                    PercentageQuestion::Part => {
                        t!("drill-of", part = format!("{percent}\u{a0}%"), quantity = quantity, blank = blank)
                    }
                    PercentageQuestion::Percent => {
                        t!("drill-which-percent", part = part, quantity = quantity, blank = blank)
                    }
                    PercentageQuestion::Remainder => {
                        t!("drill-discount", price = quantity, percent = percent.to_string(), blank = blank)
                    }
                }
            }
        }
    }

    pub fn solved(self, decimal_mark: char) -> String {
        self.prompt(&self.answer().shown(decimal_mark), decimal_mark)
    }

    /// What its attempts are stored under, in any language. Result files hold these, so they never change.
    pub fn id(self) -> Id {
        let written = |fraction: Fraction| format!("{}/{}", fraction.numerator, fraction.denominator);
        let id = match self {
            Self::Sum(sum) => sum.to_string(),
            Self::MissingNumber { sum, missing: Operand::Left } => format!("primero {sum}"),
            Self::MissingNumber { sum, missing: Operand::Right } => format!("segundo {sum}"),
            Self::Decimals { left, operation, right } => {
                format!("decimales {} {} {}", left.written('.'), operation.sign(), right.written('.'))
            }
            Self::Compare(left, right) => format!("comparar {} {}", written(left), written(right)),
            Self::Simplify(fraction) => format!("simplificar {}", written(fraction)),
            Self::Fractions { left, operation, right } => {
                format!("fracciones {} {} {}", written(left), operation.sign(), written(right))
            }
            Self::FractionOf { fraction, quantity } => format!("de {} {quantity}", written(fraction)),
            Self::Percentage { asked, percent, quantity } => {
                let name = match asked {
                    PercentageQuestion::Part => "porcentaje",
                    PercentageQuestion::Percent => "tanto",
                    PercentageQuestion::Remainder => "descuento",
                };
                format!("{name} {percent} {quantity}")
            }
        };
        id.as_str().into()
    }

    /// The reverse of [`Self::id`].
    pub fn from_id(id: &Id) -> Option<Self> {
        let words: Vec<&str> = id.as_str().split(' ').collect();
        let missing_number = |missing| Some(Self::MissingNumber { sum: Sum::parse(&words[1..].join(" "))?, missing });
        let percentage = |asked, percent, quantity| {
            Some(Self::Percentage { asked, percent: parse_number(percent)?, quantity: parse_number(quantity)? })
        };
        let exercise = match words[..] {
            ["primero", ..] => missing_number(Operand::Left)?,
            ["segundo", ..] => missing_number(Operand::Right)?,
            ["decimales", left, sign, right] => Self::Decimals {
                left: parse_decimal(left)?,
                operation: parse_sign(sign)?,
                right: parse_decimal(right)?,
            },
            ["comparar", left, right] => Self::Compare(parse_fraction(left)?, parse_fraction(right)?),
            ["simplificar", fraction] => Self::Simplify(parse_fraction(fraction)?),
            ["fracciones", left, sign, right] => Self::Fractions {
                left: parse_fraction(left)?,
                operation: parse_sign(sign)?,
                right: parse_fraction(right)?,
            },
            ["de", fraction, quantity] => {
                Self::FractionOf { fraction: parse_fraction(fraction)?, quantity: parse_number(quantity)? }
            }
            ["porcentaje", percent, quantity] => percentage(PercentageQuestion::Part, percent, quantity)?,
            ["tanto", percent, quantity] => percentage(PercentageQuestion::Percent, percent, quantity)?,
            ["descuento", percent, quantity] => percentage(PercentageQuestion::Remainder, percent, quantity)?,
            _ => Self::Sum(Sum::parse(id.as_str())?),
        };
        exercise.try_answer().map(|_| exercise)
    }
}

fn parse_number(text: &str) -> Option<i64> {
    text.parse().ok().filter(|number| (1..=MAX_NUMBER).contains(number))
}

fn parse_decimal(text: &str) -> Option<Decimal> {
    Decimal::parse(text).filter(|number| (1..=MAX_NUMBER).contains(&number.digits))
}

fn parse_fraction(text: &str) -> Option<Fraction> {
    let (numerator, denominator) = text.split_once('/')?;
    Some(Fraction::new(parse_number(numerator)?, parse_number(denominator)?))
}

fn parse_sign(text: &str) -> Option<Operation> {
    Operation::of_sign(text.parse().ok()?)
}
