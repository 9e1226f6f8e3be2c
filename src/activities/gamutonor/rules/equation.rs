//! The arithmetic of the game: what two numbers give, and how that is written.

use std::fmt;

use crate::rules::Operation;

/// What two numbers give, in either order, if it is whole and positive.
pub fn result_of(operation: Operation, numbers: [u32; 2]) -> Option<u32> {
    let [small, large] = ascending(numbers);
    if small == 0 {
        return None;
    }
    match operation {
        Operation::Add => Some(large + small),
        Operation::Subtract if large > small => Some(large - small),
        Operation::Multiply => large.checked_mul(small),
        Operation::Divide if large.is_multiple_of(small) => Some(large / small),
        Operation::Subtract | Operation::Divide => None,
    }
}

pub fn ascending([first, second]: [u32; 2]) -> [u32; 2] {
    [first.min(second), first.max(second)]
}

/// The left side of an equation, such as `5 × 7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Equation {
    pub numbers: [u32; 2],
    pub operation: Operation,
}

impl Equation {
    /// Keeps the order of the numbers, except that a difference and a quotient start with the larger one.
    pub fn new([first, second]: [u32; 2], operation: Operation) -> Self {
        let needs_swap = first < second && matches!(operation, Operation::Subtract | Operation::Divide);
        let numbers = if needs_swap { [second, first] } else { [first, second] };
        Self { numbers, operation }
    }

    pub fn result(self) -> Option<u32> {
        result_of(self.operation, self.numbers)
    }

    /// Whether it is made of these two numbers, in either order.
    pub fn has_numbers(self, numbers: [u32; 2]) -> bool {
        ascending(self.numbers) == ascending(numbers)
    }
}

impl fmt::Display for Equation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.numbers[0], self.operation.sign(), self.numbers[1])
    }
}
