//! Finds the ways to pair a board's targets up.
//!
//! Two results and their operations fix the two numbers. So the search is over pairs of targets,
//! and needs no bound on what a hidden number might be.

use std::collections::HashSet;

use super::equation::result_of;
use super::spec::OperationSet;
use crate::rules::Operation::{self, Add, Multiply, Subtract};

/// A set of positions among the targets or in the strip, with one bit for each.
type PositionMask = u32;

/// Two numbers that could be in the strip, and that make two of the targets.
struct Pairing {
    numbers: [u32; 2],
    /// For each of the two results, the targets that have that value.
    targets: [PositionMask; 2],
    /// For each of the two numbers, the shown tiles that have that value.
    tiles: [PositionMask; 2],
}

impl Pairing {
    fn makes(&self, target: PositionMask) -> bool {
        (self.targets[0] | self.targets[1]) & target != 0
    }
}

/// A state of the search: what has not been paired yet.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Remaining {
    targets: PositionMask,
    shown_tiles: PositionMask,
    hidden_count: u32,
}

impl Remaining {
    fn everything(targets: &[u32], strip: &[Option<u32>]) -> Self {
        let shown_tiles = positions_where(strip, Option::is_some);
        let hidden_count = strip.len() as u32 - shown_tiles.count_ones();
        Self { targets: (1 << targets.len()) - 1, shown_tiles, hidden_count }
    }

    /// What remains after using `pairing`, or `None` if what it needs is gone.
    ///
    /// Equal values are taken from the left, so that one state has one form.
    fn after(mut self, pairing: &Pairing) -> Option<Self> {
        for (targets, tiles) in pairing.targets.into_iter().zip(pairing.tiles) {
            self.targets ^= first_position(self.targets & targets)?;
            match first_position(self.shown_tiles & tiles) {
                Some(tile) => self.shown_tiles ^= tile,
                None => self.hidden_count = self.hidden_count.checked_sub(1)?,
            }
        }
        Some(self)
    }
}

/// Whether `tiles` can be paired to make all of `targets`.
pub fn can_finish(targets: &[u32], tiles: &[u32], operations: OperationSet) -> bool {
    let strip: Vec<_> = tiles.iter().copied().map(Some).collect();
    let pairings = all_pairings(targets, &strip, operations);
    can_finish_from(Remaining::everything(targets, &strip), &pairings, &mut HashSet::new())
}

fn can_finish_from(remaining: Remaining, pairings: &[Pairing], visited: &mut HashSet<Remaining>) -> bool {
    if remaining.targets == 0 {
        return true;
    }
    let is_new = visited.insert(remaining);
    if !is_new {
        return false;
    }
    for (_, next) in branches(pairings, remaining) {
        if can_finish_from(next, pairings, visited) {
            return true;
        }
    }
    false
}

/// Whether no other strip shows the same numbers in the same positions and makes `targets`.
///
/// The search uses up `steps_left`. What it cannot prove before they run out counts as ambiguous.
pub fn is_unique(
    targets: &[u32],
    strip: &[u32],
    hidden: &[bool],
    operations: OperationSet,
    steps_left: &mut usize,
) -> bool {
    let shown_strip: Vec<_> =
        strip.iter().zip(hidden).map(|(number, is_hidden)| if *is_hidden { None } else { Some(*number) }).collect();
    let pairings = all_pairings(targets, &shown_strip, operations);
    let mut pending = vec![(Remaining::everything(targets, &shown_strip), Vec::new())];
    while let Some((remaining, mut used_numbers)) = pending.pop() {
        if *steps_left == 0 {
            return false;
        }
        *steps_left -= 1;
        if remaining.targets == 0 {
            used_numbers.sort_unstable();
            if used_numbers != strip && agrees_with_shown(&used_numbers, &shown_strip) {
                return false;
            }
        }
        for (pairing, next) in branches(&pairings, remaining) {
            let numbers = [&used_numbers[..], &pairing.numbers].concat();
            pending.push((next, numbers));
        }
    }
    true
}

fn agrees_with_shown(numbers: &[u32], shown_strip: &[Option<u32>]) -> bool {
    numbers.iter().zip(shown_strip).all(|(number, tile)| tile.is_none_or(|shown| shown == *number))
}

/// Whether `tile` shows `number` or, being hidden, could be it without breaking the strip's ascending order.
pub fn could_be(strip: &[Option<u32>], tile: usize, number: u32) -> bool {
    if let Some(shown) = strip[tile] {
        return shown == number;
    }
    let mut shown_before = strip[..tile].iter().flatten();
    let mut shown_after = strip[tile + 1..].iter().flatten();
    shown_before.all(|before| *before <= number) && shown_after.all(|after| number <= *after)
}

/// The pairings to try next, each with what would remain after it.
///
/// Every target has to be made somehow, so it is enough to branch on the one that the fewest pairings make.
fn branches(pairings: &[Pairing], remaining: Remaining) -> Vec<(&Pairing, Remaining)> {
    let mut usable: Vec<_> = pairings.iter().filter_map(|pairing| Some((pairing, remaining.after(pairing)?))).collect();
    let positions = (0..PositionMask::BITS).map(|position| 1 << position);
    let open_targets = positions.filter(|target| remaining.targets & target != 0);
    let count_pairings = |target: &PositionMask| usable.iter().filter(|(pairing, _)| pairing.makes(*target)).count();
    let Some(hardest_target) = open_targets.min_by_key(count_pairings) else { return Vec::new() };
    usable.retain(|(pairing, _)| pairing.makes(hardest_target));
    usable
}

fn all_pairings(targets: &[u32], strip: &[Option<u32>], operations: OperationSet) -> Vec<Pairing> {
    let mut values = targets.to_vec();
    values.sort_unstable();
    values.dedup();
    let fits_strip = |number: u32| (0..strip.len()).any(|tile| could_be(strip, tile, number));
    let targets_with = |value: u32| positions_where(targets, |target| *target == value);
    let tiles_with = |number: u32| positions_where(strip, |tile| *tile == Some(number));

    let mut pairings = Vec::new();
    for combination in operations.combinations() {
        for &first in &values {
            for &second in &values {
                let results = [first, second];
                if let Some(numbers) = numbers_that_give(combination, results)
                    && numbers.into_iter().all(fits_strip)
                {
                    pairings.push(Pairing {
                        numbers,
                        targets: results.map(targets_with),
                        tiles: numbers.map(tiles_with),
                    });
                }
            }
        }
    }
    pairings
}

/// The smaller and the larger number that give these results by these operations.
fn numbers_that_give(operations: [Operation; 2], [first, second]: [u32; 2]) -> Option<[u32; 2]> {
    // Each arm solves the two equations for the smaller number. The operations come in the order of `Operation::ALL`,
    // so the wildcards stand for division and, in the last arm, for multiplication with division.
    let small = match operations {
        [Add, Subtract] => first.checked_sub(second)? / 2,
        [Add, Multiply] => {
            let discriminant = (first * first).checked_sub(4 * second)?;
            (first - discriminant.isqrt()) / 2
        }
        [Add, _] => first / (second + 1),
        [Subtract, Multiply] => {
            let discriminant = first * first + 4 * second;
            (discriminant.isqrt() - first) / 2
        }
        [Subtract, _] => first.checked_div(second - 1)?,
        _ => (first / second).isqrt(),
    };
    let large = match operations[0] {
        Add => first - small,
        Subtract => small + first,
        _ => first.checked_div(small)?,
    };
    // Whole-number division and roots round down, so the answer has to be checked.
    let numbers = [small, large];
    let results = operations.map(|operation| result_of(operation, numbers));
    if results == [Some(first), Some(second)] { Some(numbers) } else { None }
}

fn positions_where<T>(items: &[T], is_wanted: impl Fn(&T) -> bool) -> PositionMask {
    let mut mask = 0;
    for (position, item) in items.iter().enumerate() {
        if is_wanted(item) {
            mask |= 1 << position;
        }
    }
    mask
}

/// A mask of only the first position of `mask`.
fn first_position(mask: PositionMask) -> Option<PositionMask> {
    if mask == 0 { None } else { Some(1 << mask.trailing_zeros()) }
}
