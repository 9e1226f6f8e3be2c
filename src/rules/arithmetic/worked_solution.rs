//! A sum worked as on squared paper, and its steps in words.
//!
//! The units are in column 0 and higher places in negative columns, since columns grow to the right.

use super::{Operation, Sum, digit_at, digit_count, place_values};
use crate::base::{Message, msg};

const UNITS_COLUMN: i32 = 0;
/// Where carries go, and what digits become after borrowing.
const CARRY_ROW: i32 = -1;
const TOP_ROW: i32 = 0;
const SECOND_ROW: i32 = 1;
const ROW_UNDER_LINE: i32 = 2;

/// How to solve one sum by hand.
#[derive(Clone, Debug, Default)]
pub struct WorkedSolution {
    pub squares: Vec<FilledSquare>,
    /// The ruled lines, each from one corner to another.
    pub lines: Vec<[GridCorner; 2]>,
    pub steps: Vec<Message>,
}

/// What is written in one square of the paper.
#[derive(Clone, Debug, PartialEq)]
pub struct FilledSquare {
    pub column: i32,
    pub row: i32,
    pub text: String,
    pub style: SquareStyle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SquareStyle {
    Plain,
    /// A carry, or what a digit becomes after borrowing.
    Carry,
    CrossedOut,
    Result,
}

/// The top left corner of a square.
#[derive(Clone, Copy, Debug)]
pub struct GridCorner {
    pub column: i32,
    pub row: i32,
}

impl WorkedSolution {
    pub fn of(sum: Sum) -> Self {
        let mut solution = Self::default();
        match sum.operation {
            Operation::Add => solution.work_addition(sum),
            Operation::Subtract => solution.work_subtraction(sum),
            Operation::Multiply => solution.work_multiplication(sum),
            Operation::Divide => solution.work_division(sum),
        }
        solution
    }

    fn work_addition(&mut self, sum: Sum) {
        let total = sum.answer().value;
        self.write_operands(sum.left, '+', sum.right, total);
        self.write_number(UNITS_COLUMN, ROW_UNDER_LINE, total, SquareStyle::Result);

        let mut carry = 0;
        for place in place_values(sum.larger()) {
            let mut terms = Vec::new();
            if carry > 0 {
                terms.push(carry);
            }
            for number in [sum.left, sum.right] {
                let has_digit_here = number >= place || place == 1;
                if has_digit_here {
                    terms.push(digit_at(number, place));
                }
            }
            let expression = terms.iter().map(u32::to_string).collect::<Vec<_>>().join(" + ");
            carry = self.work_column(&expression, terms.iter().sum(), place, sum.larger());
        }
    }

    fn work_subtraction(&mut self, sum: Sum) {
        let difference = sum.answer().value;
        self.write_operands(sum.left, '−', sum.right, difference);
        self.write_number(UNITS_COLUMN, ROW_UNDER_LINE, difference, SquareStyle::Result);

        for place in place_values(sum.left) {
            let lends = sum.carries().any(|lender| lender == place);
            let borrows = sum.carries().any(|lender| lender == place * 10);
            let mut top = digit_at(sum.left, place);
            if borrows {
                top += 10;
            }
            if lends {
                top -= 1;
            }
            if lends || borrows {
                self.cross_out(column_of(place), TOP_ROW);
                self.write(column_of(place), CARRY_ROW, top, SquareStyle::Carry);
            }

            let is_leading_zero = top == 0 && place > difference.max(sum.right).max(1);
            if is_leading_zero {
                continue;
            }
            let key = match (lends, borrows) {
                (false, false) => "step-plain",
                (false, true) => "step-borrow",
                (true, false) => "step-lent",
                (true, true) => "step-lent-borrow",
            };
            let bottom = digit_at(sum.right, place);
            let equation = format!("{top} − {bottom} = {}", top - bottom);
            self.steps.push(msg!(key, place = place_name(place), sum = equation));
        }
    }

    fn work_multiplication(&mut self, sum: Sum) {
        let (multiplicand, multiplier) = sum.factors();
        let product = sum.answer().value;
        let sign_column = self.write_operands(multiplicand, '×', multiplier, product);

        let mut result_row = ROW_UNDER_LINE;
        if multiplier >= 10 {
            result_row = self.work_partial_products(multiplicand, multiplier, sign_column);
        } else if multiplicand < 10 && multiplier >= 2 {
            self.explain_table_fact(multiplicand, multiplier);
        } else {
            self.work_short_multiplication(multiplicand, multiplier);
        }
        self.write_number(UNITS_COLUMN, result_row, product, SquareStyle::Result);
    }

    /// Writes a row for each digit of the multiplier, and returns the row for their total.
    fn work_partial_products(&mut self, multiplicand: u32, multiplier: u32, sign_column: i32) -> i32 {
        let mut row = ROW_UNDER_LINE;
        for place in place_values(multiplier) {
            let times = digit_at(multiplier, place) * place;
            let partial_product = multiplicand * times;
            self.write_number(UNITS_COLUMN, row, partial_product, SquareStyle::Plain);
            let equation = format!("{multiplicand} × {times} = {partial_product}");
            self.steps.push(msg!("step-plain", place = place_name(place), sum = equation));
            row += 1;
        }
        self.write(sign_column, row - 1, '+', SquareStyle::Plain);
        self.rule_above(row, sign_column, UNITS_COLUMN);
        self.steps.push(msg!("step-add-rows", total = multiplicand * multiplier));
        row
    }

    /// Explains a fact of the times tables from the one before it.
    fn explain_table_fact(&mut self, multiplicand: u32, multiplier: u32) {
        let product = multiplicand * multiplier;
        let previous = product - multiplicand;
        let known_fact = format!("{multiplicand} × {} = {previous}", multiplier - 1);
        self.steps.push(msg!("step-known-fact", sum = known_fact));
        let addition = format!("{previous} + {multiplicand} = {product}");
        self.steps.push(msg!("step-once-more", number = multiplicand, sum = addition));
    }

    /// Multiplies by one digit, column by column.
    fn work_short_multiplication(&mut self, multiplicand: u32, multiplier: u32) {
        let mut carry = 0;
        for place in place_values(multiplicand) {
            let digit = digit_at(multiplicand, place);
            let expression = if carry > 0 {
                format!("{digit} × {multiplier} + {carry}")
            } else {
                format!("{digit} × {multiplier}")
            };
            carry = self.work_column(&expression, digit * multiplier + carry, place, multiplicand);
        }
    }

    fn work_division(&mut self, sum: Sum) {
        let dividend = sum.left;
        let divisor = sum.right;
        let quotient = sum.answer().value;
        let remainder = sum.answer().remainder;
        self.write_number(UNITS_COLUMN, TOP_ROW, dividend, SquareStyle::Plain);
        self.write_divisor_box(divisor, quotient);

        let mut row = TOP_ROW;
        for place in place_values(quotient).rev() {
            let already_divided = quotient / place / 10 * 10 * divisor;
            let part = dividend / place - already_divided;
            let times = part / divisor;
            self.steps.push(msg!("step-fits", divisor = divisor, part = part, times = times, left = part % divisor));
            if times > 0 {
                self.write_division_step(column_of(place), row, part, times * divisor);
                row += 2;
            }
        }
        if row > TOP_ROW {
            self.write_number(UNITS_COLUMN, row, remainder, SquareStyle::Plain);
        }

        let plus_remainder = if remainder > 0 { format!(" + {remainder}") } else { String::new() };
        let check = format!("{quotient} × {divisor}{plus_remainder} = {dividend}");
        self.steps.push(msg!("step-check", sum = check));
    }

    /// Writes the divisor in a box to the right of the dividend, with the quotient under it.
    fn write_divisor_box(&mut self, divisor: u32, quotient: u32) {
        const FIRST_COLUMN: i32 = 2;
        let divisor_end = FIRST_COLUMN + digit_count(divisor) as i32 - 1;
        let quotient_end = FIRST_COLUMN + digit_count(quotient) as i32 - 1;
        self.write_number(divisor_end, TOP_ROW, divisor, SquareStyle::Plain);
        self.write_number(quotient_end, SECOND_ROW, quotient, SquareStyle::Result);
        let left_side = [TOP_ROW, SECOND_ROW].map(|row| GridCorner { column: FIRST_COLUMN, row });
        self.lines.push(left_side);
        self.rule_above(SECOND_ROW, FIRST_COLUMN, divisor_end.max(quotient_end));
    }

    /// Writes `part` in `row`, with `subtracted` and a line under it.
    fn write_division_step(&mut self, last_column: i32, row: i32, part: u32, subtracted: u32) {
        // In the top row, the part is already there as the start of the dividend.
        if row > TOP_ROW {
            self.write_number(last_column, row, part, SquareStyle::Plain);
        }
        let sign_column = last_column - digit_count(part) as i32;
        self.write_number(last_column, row + 1, subtracted, SquareStyle::Plain);
        self.write(sign_column, row + 1, '−', SquareStyle::Plain);
        self.rule_above(row + 2, sign_column + 1, last_column);
    }

    /// Explains a column whose `expression` comes to `total`, and returns what it carries to the next one.
    ///
    /// The last column of `longest_number` carries nothing, since its total is written whole.
    fn work_column(&mut self, expression: &str, total: u32, place: u32, longest_number: u32) -> u32 {
        let equation = format!("{expression} = {total}");
        let is_last_column = place * 10 > longest_number;
        let carry = if is_last_column { 0 } else { total / 10 };
        let name = place_name(place);
        if carry > 0 {
            self.write(column_of(place) - 1, CARRY_ROW, carry, SquareStyle::Carry);
            self.steps.push(msg!("step-carry", place = name, sum = equation, kept = total % 10, carry = carry));
        } else {
            self.steps.push(msg!("step-plain", place = name, sum = equation));
        }
        carry
    }

    /// Writes one number over the other, with a line under them. Returns the column of the sign, which is far enough
    /// to the left to clear `result` too.
    fn write_operands(&mut self, top: u32, sign: char, bottom: u32, result: u32) -> i32 {
        let sign_column = UNITS_COLUMN - digit_count(top.max(bottom).max(result)) as i32;
        self.write_number(UNITS_COLUMN, TOP_ROW, top, SquareStyle::Plain);
        self.write_number(UNITS_COLUMN, SECOND_ROW, bottom, SquareStyle::Plain);
        self.write(sign_column, SECOND_ROW, sign, SquareStyle::Plain);
        self.rule_above(ROW_UNDER_LINE, sign_column, UNITS_COLUMN);
        sign_column
    }

    fn write_number(&mut self, last_column: i32, row: i32, number: u32, style: SquareStyle) {
        for place in place_values(number).rev() {
            self.write(last_column + column_of(place), row, digit_at(number, place), style);
        }
    }

    fn write(&mut self, column: i32, row: i32, text: impl ToString, style: SquareStyle) {
        self.squares.push(FilledSquare { column, row, text: text.to_string(), style });
    }

    fn cross_out(&mut self, column: i32, row: i32) {
        if let Some(square) = self.squares.iter_mut().find(|square| square.column == column && square.row == row) {
            square.style = SquareStyle::CrossedOut;
        }
    }

    fn rule_above(&mut self, row: i32, first_column: i32, last_column: i32) {
        self.lines.push([GridCorner { column: first_column, row }, GridCorner { column: last_column + 1, row }]);
    }
}

fn column_of(place: u32) -> i32 {
    -(place.ilog10() as i32)
}

/// "Units", "Tens" and so on.
fn place_name(place: u32) -> Message {
    msg!("place-value", power = place.ilog10())
}
