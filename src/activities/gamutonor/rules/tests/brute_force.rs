//! A second opinion on boards. It shares nothing with the solver: it works from the tiles rather than the targets,
//! and finds pairs by trying numbers rather than by algebra.

use std::collections::BTreeSet;

use crate::activities::gamutonor::rules::board::NumberBoard;

/// Two numbers, the smaller first, and two targets that they make.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct NumberPair {
    numbers: [u32; 2],
    targets: [u32; 2],
}

/// In ascending order, every strip that agrees with what `board` shows and makes all of its targets.
pub fn possible_strips(board: &NumberBoard) -> Vec<Vec<u32>> {
    let targets: Vec<u32> = board.targets.iter().map(|target| target.number).collect();
    let pairs = possible_pairs(&targets, &board.code.spec.operations.signs());
    let strip = board.shown_strip();
    let all_tiles: Vec<_> = (0..strip.len()).collect();
    let mut found = BTreeSet::new();
    pair_up(&strip, &all_tiles, &targets, &pairs, &mut found);
    found.into_iter().collect()
}

fn possible_pairs(targets: &[u32], signs: &str) -> Vec<NumberPair> {
    let mut pairs = BTreeSet::new();
    for &target in targets {
        for small in 1..=target {
            // Of a pair's two operations, at least one is a sum, a product or a difference.
            let partners = [target - small, target / small, target + small];
            for large in partners.into_iter().filter(|large| *large >= small) {
                let made = targets_made_by(small, large, targets, signs);
                for (index, &first) in made.iter().enumerate() {
                    for &second in &made[index + 1..] {
                        pairs.insert(NumberPair { numbers: [small, large], targets: [first, second] });
                    }
                }
            }
        }
    }
    pairs.into_iter().collect()
}

fn targets_made_by(small: u32, large: u32, targets: &[u32], signs: &str) -> Vec<u32> {
    // No target is 0, so 0 stands for a division that is not exact.
    let quotient = if large.is_multiple_of(small) { large / small } else { 0 };
    let results = [('+', small + large), ('−', large - small), ('×', small * large), ('÷', quotient)];
    let allowed = results.into_iter().filter(|(sign, _)| signs.contains(*sign));
    allowed.map(|(_, result)| result).filter(|result| targets.contains(result)).collect()
}

/// Pairs one of the `unpaired` tiles in every possible way and goes on with the rest. Adds each full strip to `found`.
fn pair_up(
    strip: &[Option<u32>],
    unpaired: &[usize],
    targets: &[u32],
    pairs: &[NumberPair],
    found: &mut BTreeSet<Vec<u32>>,
) {
    let last_shown = unpaired.iter().rfind(|tile| strip[**tile].is_some());
    let Some(&tile) = last_shown.or(unpaired.first()) else {
        found.insert(strip.iter().flatten().copied().collect());
        return;
    };
    for pair in pairs {
        if strip[tile].is_some_and(|shown| !pair.numbers.contains(&shown)) {
            continue;
        }
        let Some(other_targets) = remove_targets(targets, pair.targets) else { continue };
        for &partner in unpaired.iter().filter(|partner| **partner != tile) {
            let tiles = [tile.min(partner), tile.max(partner)];
            if let Some(filled) = fill_tiles(strip, tiles, pair.numbers) {
                let other_tiles: Vec<_> = unpaired.iter().copied().filter(|other| !tiles.contains(other)).collect();
                pair_up(&filled, &other_tiles, &other_targets, pairs, found);
            }
        }
    }
}

/// Returns `None` unless both of `made` are among `targets`.
fn remove_targets(targets: &[u32], made: [u32; 2]) -> Option<Vec<u32>> {
    let mut rest = targets.to_vec();
    for target in made {
        let index = rest.iter().position(|other| *other == target)?;
        rest.remove(index);
    }
    Some(rest)
}

/// Returns `None` if a tile has another number, or if the strip would no longer ascend.
fn fill_tiles(strip: &[Option<u32>], tiles: [usize; 2], numbers: [u32; 2]) -> Option<Vec<Option<u32>>> {
    let mut filled = strip.to_vec();
    for (tile, number) in tiles.into_iter().zip(numbers) {
        if filled[tile].is_some_and(|shown| shown != number) {
            return None;
        }
        filled[tile] = Some(number);
    }
    if filled.iter().flatten().is_sorted() { Some(filled) } else { None }
}
