//! A problem worked as on squared paper, and its steps in words.

use super::{Operation, Sum, digit, length, powers};
use crate::base::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Plain,
    /// A carry, or what a digit becomes after borrowing.
    Small,
    Struck,
    Result,
}

/// What is written in one square. Columns grow to the right and may be negative.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub column: i32,
    pub row: i32,
    pub text: String,
    pub ink: Ink,
}

#[derive(Clone, Debug, Default)]
pub struct Working {
    pub marks: Vec<Mark>,
    /// From one corner of a square to another; `(0, 0)` is the top left of column 0, row 0.
    pub lines: Vec<[(i32, i32); 2]>,
    pub steps: Vec<Message>,
}

impl Working {
    pub fn of(sum: Sum) -> Self {
        let mut working = Self::default();
        match sum.operation {
            Operation::Add => working.add(sum),
            Operation::Subtract => working.subtract(sum),
            Operation::Multiply => working.multiply(sum),
            Operation::Divide => working.divide(sum),
        }
        working
    }

    fn mark(&mut self, column: i32, row: i32, text: impl ToString, ink: Ink) {
        self.marks.push(Mark { column, row, text: text.to_string(), ink });
    }

    /// Writes `number` with its units in `column`.
    fn number(&mut self, column: i32, row: i32, number: u32, ink: Ink) {
        for power in powers(number).rev() {
            self.mark(column + column_of(power), row, digit(number, power), ink);
        }
    }

    /// Rules a line over `row`, from the sign's column to the units.
    fn rule(&mut self, row: i32, width: i32) {
        self.lines.push([(-width, row), (1, row)]);
    }

    /// The two numbers in rows 0 and 1, with their sign. Returns the width of the widest row.
    fn stack(&mut self, top: u32, sign: char, bottom: u32, result: u32) -> i32 {
        let width = length(top.max(bottom).max(result)) as i32;
        self.number(0, 0, top, Ink::Plain);
        self.number(0, 1, bottom, Ink::Plain);
        self.mark(-width, 1, sign, Ink::Plain);
        self.rule(2, width);
        width
    }

    /// Words for a column whose `terms` come to `total`. Returns what is carried to the next.
    fn column(&mut self, terms: String, total: u32, power: u32, is_last: bool) -> u32 {
        let equation = format!("{terms} = {total}");
        let carry = if is_last { 0 } else { total / 10 };
        if carry > 0 {
            self.mark(column_of(power) - 1, -1, carry, Ink::Small);
            self.steps.push(msg!("step-carry", place = place(power), sum = equation, kept = total % 10, carry = carry));
        } else {
            self.steps.push(msg!("step-plain", place = place(power), sum = equation));
        }
        carry
    }

    fn add(&mut self, sum: Sum) {
        let (total, long, mut carry) = (sum.answer().value, sum.left.max(sum.right), 0);
        self.stack(sum.left, '+', sum.right, total);
        self.number(0, 2, total, Ink::Result);
        for power in powers(long) {
            let written = [sum.left, sum.right].into_iter().filter(|number| *number >= power || power == 1);
            let terms: Vec<u32> =
                (carry > 0).then_some(carry).into_iter().chain(written.map(|n| digit(n, power))).collect();
            let text = terms.iter().map(u32::to_string).collect::<Vec<_>>().join(" + ");
            carry = self.column(text, terms.iter().sum(), power, power * 10 > long);
        }
    }

    fn subtract(&mut self, sum: Sum) {
        let rest = sum.answer().value;
        self.stack(sum.left, '−', sum.right, rest);
        self.number(0, 2, rest, Ink::Result);
        let lends = |power: u32| u32::from(sum.carries().any(|other| other == power));
        for power in powers(sum.left) {
            let (own, taken) = (digit(sum.left, power), digit(sum.right, power));
            let top = own + 10 * lends(power * 10) - lends(power);
            if top != own {
                let digit = self.marks.iter_mut().find(|mark| (mark.column, mark.row) == (column_of(power), 0));
                digit.into_iter().for_each(|mark| mark.ink = Ink::Struck);
                self.mark(column_of(power), -1, top, Ink::Small);
            }
            let key = match (lends(power), lends(power * 10)) {
                _ if top == 0 && power > rest.max(sum.right).max(1) => continue,
                (0, 0) => "step-plain",
                (0, _) => "step-borrow",
                (_, 0) => "step-lent",
                _ => "step-lent-borrow",
            };
            self.steps.push(msg!(key, place = place(power), sum = format!("{top} − {taken} = {}", top - taken)));
        }
    }

    fn multiply(&mut self, sum: Sum) {
        let ((long, short), product) = (sum.factors(), sum.answer().value);
        let width = self.stack(long, '×', short, product);
        let mut row = 2;
        if short >= 10 {
            for power in powers(short) {
                let times = digit(short, power) * power;
                self.number(0, row, long * times, Ink::Plain);
                self.steps.push(msg!(
                    "step-plain",
                    place = place(power),
                    sum = format!("{long} × {times} = {}", long * times)
                ));
                row += 1;
            }
            self.mark(-width, row - 1, '+', Ink::Plain);
            self.rule(row, width);
            self.steps.push(msg!("step-add-rows", total = product));
        } else if long < 10 && short >= 2 {
            let before = product - long;
            self.steps.push(msg!("step-known-fact", sum = format!("{long} × {} = {before}", short - 1)));
            self.steps.push(msg!("step-once-more", number = long, sum = format!("{before} + {long} = {product}")));
        } else {
            let mut carry = 0;
            for power in powers(long) {
                let own = digit(long, power);
                let terms = if carry > 0 { format!("{own} × {short} + {carry}") } else { format!("{own} × {short}") };
                carry = self.column(terms, own * short + carry, power, power * 10 > long);
            }
        }
        self.number(0, row, product, Ink::Result);
    }

    /// The divisor goes in a box to the right, with the quotient under it.
    fn divide(&mut self, sum: Sum) {
        let (answer, divisor) = (sum.answer(), sum.right);
        let [across, under] = [divisor, answer.value].map(|number| length(number) as i32);
        self.number(0, 0, sum.left, Ink::Plain);
        self.number(across + 1, 0, divisor, Ink::Plain);
        self.number(under + 1, 1, answer.value, Ink::Result);
        self.lines.extend([[(2, 0), (2, 1)], [(2, 1), (2 + across.max(under), 1)]]);
        let mut row = 0;
        for power in powers(answer.value).rev() {
            let part = sum.left / power - answer.value / power / 10 * 10 * divisor;
            let (times, column) = (part / divisor, column_of(power));
            self.steps.push(msg!("step-fits", divisor = divisor, part = part, times = times, left = part % divisor));
            if times == 0 {
                continue;
            }
            if row > 0 {
                self.number(column, row, part, Ink::Plain);
            }
            self.number(column, row + 1, times * divisor, Ink::Plain);
            self.mark(column - length(part) as i32, row + 1, '−', Ink::Plain);
            self.lines.push([(column + 1 - length(part) as i32, row + 2), (column + 1, row + 2)]);
            row += 2;
        }
        if row > 0 {
            self.number(0, row, answer.remainder, Ink::Plain);
        }
        let rest = if answer.remainder > 0 { format!(" + {}", answer.remainder) } else { String::new() };
        self.steps.push(msg!("step-check", sum = format!("{} × {divisor}{rest} = {}", answer.value, sum.left)));
    }
}

fn column_of(power: u32) -> i32 {
    -(power.ilog10() as i32)
}

fn place(power: u32) -> Message {
    msg!("place-value", power = power.ilog10())
}
