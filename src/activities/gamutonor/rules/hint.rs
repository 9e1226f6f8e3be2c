//! The next deduction, reasoned from what the student can see.

use super::board::{LARGEST, result};
use super::solver;
use super::table::{Equation, Table};
use crate::base::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// Two tiles that have made one target must make another.
    Paired,
    /// Nothing else on the strip gives the target.
    OnlyWay,
    /// No other way has its second result on the board, and this one has this.
    OnlyPartner(u32),
    /// It takes trying the ways out.
    Trial,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    pub target: usize,
    pub tiles: [usize; 2],
    pub equation: Equation,
    pub reason: Reason,
}

impl Hint {
    /// The simplest one there is.
    pub fn of(table: &Table) -> Option<Self> {
        let hint = |target: usize| {
            let (tiles, equation) = table.solution(target)?;
            Some(Self { target, tiles, equation, reason: reason(table, target, equation) })
        };
        table.open_targets().filter_map(hint).min_by_key(|hint| hint.reason)
    }

    pub fn words(self, table: &Table) -> Message {
        let (target, sum, [a, b]) =
            (table.targets[self.target].number, self.equation.to_string(), self.equation.numbers);
        match self.reason {
            Reason::Paired => msg!("clue-paired", a = a, b = b, sum = sum, target = target),
            Reason::OnlyWay => msg!("clue-only-way", target = target, sum = sum),
            Reason::OnlyPartner(other) => msg!("clue-only-partner", target = target, sum = sum, other = other),
            Reason::Trial => msg!("clue-trial", target = target, sum = sum),
        }
    }
}

fn reason(table: &Table, target: usize, equation: Equation) -> Reason {
    let sorted = |[a, b]: [u32; 2]| [a.min(b), a.max(b)];
    if table
        .half_pairs()
        .any(|(_, numbers, used)| sorted(numbers) == sorted(equation.numbers) && used != equation.operation)
    {
        return Reason::Paired;
    }
    let (strip, operations) = (table.strip(), table.code.spec.operations);
    let places = |number: u32| {
        let holds =
            |tile: &usize| strip[*tile].map_or_else(|| solver::fits(&strip, *tile, number), |own| own == number);
        table.free_tiles().filter(holds).collect::<Vec<_>>()
    };
    let numbers: Vec<_> =
        (1..=LARGEST).map(|number| (number, places(number))).filter(|(_, places)| !places.is_empty()).collect();
    let mut ways = Vec::new();
    for (index, (large, high)) in numbers.iter().enumerate() {
        for (small, _) in numbers[..=index].iter().filter(|(_, low)| low.len() > 1 || low != high) {
            let gives = |operation: &_| result(*operation, [*small, *large]) == Some(table.targets[target].number);
            ways.extend(operations.each().find(gives).map(|operation| ([*small, *large], operation)));
        }
    }
    let partner = |(numbers, used): &([u32; 2], _)| {
        let mut others =
            operations.each().filter(|operation| operation != used).filter_map(|operation| result(operation, *numbers));
        others.find(|other| table.open_targets().any(|at| at != target && table.targets[at].number == *other))
    };
    match ways.iter().filter_map(partner).collect::<Vec<_>>()[..] {
        _ if ways.len() == 1 => Reason::OnlyWay,
        [other] => Reason::OnlyPartner(other),
        _ => Reason::Trial,
    }
}
