//! Finds the ways to pair a board's targets up.
//!
//! Two results and their operations fix the two numbers. So the search is over pairs of targets,
//! and needs no bound on what a hidden number might be.

use std::collections::HashSet;

use super::board::{Operations, result};
use crate::rules::Operation;

/// Two numbers and the two targets that they make. Each mask marks the places with that value.
struct Way {
    numbers: [u32; 2],
    targets: [u32; 2],
    tiles: [u32; 2],
}

/// What is still to be used, as masks of places, and how many hidden tiles.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Left {
    targets: u32,
    tiles: u32,
    hidden: u32,
}

/// Whether `tiles` can be paired to make all of `targets`.
pub fn can_finish(targets: &[u32], tiles: &[u32], operations: Operations) -> bool {
    fn search(ways: &[Way], left: Left, dead: &mut HashSet<Left>) -> bool {
        left.targets == 0
            || dead.insert(left) && next_steps(ways, left).into_iter().any(|(_, left)| search(ways, left, dead))
    }
    let strip: Vec<_> = tiles.iter().copied().map(Some).collect();
    search(&ways(targets, &strip, operations), Left::all(targets, &strip), &mut HashSet::new())
}

/// Whether no other strip shows the same numbers in the same places and makes `targets`. What is
/// not proved within `steps` counts as ambiguous.
pub fn is_unique(targets: &[u32], strip: &[u32], hidden: &[bool], operations: Operations, steps: &mut usize) -> bool {
    let shown: Vec<_> = strip.iter().zip(hidden).map(|(number, hidden)| (!hidden).then_some(*number)).collect();
    let ways = ways(targets, &shown, operations);
    let mut pending = vec![(Left::all(targets, &shown), Vec::new())];
    while let Some((left, mut numbers)) = pending.pop() {
        let Some(fewer) = steps.checked_sub(1) else { return false };
        *steps = fewer;
        if left.targets == 0 {
            numbers.sort_unstable();
            if numbers != strip
                && numbers.iter().zip(&shown).all(|(number, shown)| shown.is_none_or(|shown| shown == *number))
            {
                return false;
            }
        }
        pending.extend(
            next_steps(&ways, left).into_iter().map(|(way, left)| (left, [&numbers[..], &way.numbers].concat())),
        );
    }
    true
}

/// Whether a hidden tile could be `number`, given that the strip ascends.
pub fn fits(strip: &[Option<u32>], tile: usize, number: u32) -> bool {
    strip[..tile].iter().flatten().all(|before| *before <= number)
        && strip[tile + 1..].iter().flatten().all(|after| number <= *after)
}

impl Left {
    fn all(targets: &[u32], strip: &[Option<u32>]) -> Self {
        let tiles = mask(strip.iter().map(Option::is_some));
        Self { targets: (1 << targets.len()) - 1, tiles, hidden: strip.len() as u32 - tiles.count_ones() }
    }

    /// Equal values are taken from the left, so that one state has one form.
    fn after(mut self, way: &Way) -> Option<Self> {
        let first = |places: u32| (places != 0).then(|| 1 << places.trailing_zeros());
        for (targets, tiles) in way.targets.into_iter().zip(way.tiles) {
            self.targets ^= first(self.targets & targets)?;
            match first(self.tiles & tiles) {
                Some(tile) => self.tiles ^= tile,
                None => self.hidden = self.hidden.checked_sub(1)?,
            }
        }
        Some(self)
    }
}

/// The ways to make the target that has the fewest.
fn next_steps(ways: &[Way], left: Left) -> Vec<(&Way, Left)> {
    let mut open: Vec<_> = ways.iter().filter_map(|way| Some((way, left.after(way)?))).collect();
    let makes = |way: &Way, target: u32| (way.targets[0] | way.targets[1]) & target != 0;
    let targets = (0..u32::BITS).map(|place| 1 << place).filter(|target| left.targets & target != 0);
    let scarcest = targets.min_by_key(|target| open.iter().filter(|(way, _)| makes(way, *target)).count());
    open.retain(|(way, _)| scarcest.is_some_and(|target| makes(way, target)));
    open
}

fn ways(targets: &[u32], strip: &[Option<u32>], operations: Operations) -> Vec<Way> {
    let mut values = targets.to_vec();
    values.sort_unstable();
    values.dedup();
    let has_place = |number: u32| {
        (0..strip.len()).any(|tile| strip[tile].map_or_else(|| fits(strip, tile, number), |own| own == number))
    };
    let mut ways = Vec::new();
    for couple in operations.couples() {
        for results in values.iter().flat_map(|first| values.iter().map(|second| [*first, *second])) {
            if let Some(numbers) = numbers_of(couple, results).filter(|numbers| numbers.iter().all(|n| has_place(*n))) {
                let targets = results.map(|value| mask(targets.iter().map(|target| *target == value)));
                ways.push(Way {
                    numbers,
                    targets,
                    tiles: numbers.map(|n| mask(strip.iter().map(|tile| *tile == Some(n)))),
                });
            }
        }
    }
    ways
}

/// The smaller and the larger number that give these results.
fn numbers_of(operations: [Operation; 2], [x, y]: [u32; 2]) -> Option<[u32; 2]> {
    use Operation::*;
    let small = match operations {
        [Add, Subtract] => x.checked_sub(y)? / 2,
        [Add, Multiply] => (x - (x * x).checked_sub(4 * y)?.isqrt()) / 2,
        [Add, _] => x / (y + 1),
        [Subtract, Multiply] => ((x * x + 4 * y).isqrt() - x) / 2,
        [Subtract, _] => x.checked_div(y - 1)?,
        _ => (x / y).isqrt(),
    };
    let large = match operations[0] {
        Add => x - small,
        Subtract => small + x,
        _ => x.checked_div(small)?,
    };
    (operations.map(|operation| result(operation, [small, large])) == [Some(x), Some(y)]).then_some([small, large])
}

fn mask(places: impl Iterator<Item = bool>) -> u32 {
    places.enumerate().map(|(place, on)| u32::from(on) << place).sum()
}
