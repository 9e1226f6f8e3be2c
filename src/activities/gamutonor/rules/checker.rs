//! A second opinion on boards, for tests. It shares nothing with the solver: it works from the
//! tiles rather than the targets, and finds pairs by trying numbers rather than by algebra.

use std::collections::BTreeSet;

use super::table::Table;

/// Two numbers, smaller first, and two targets that they make.
type Pair = ([u32; 2], [u32; 2]);

/// Every strip that agrees with what `table` shows and makes all of its targets.
pub fn strips(table: &Table) -> BTreeSet<Vec<u32>> {
    let signs: String = table.code.spec.operations.each().map(|operation| operation.sign()).collect();
    let targets: Vec<u32> = table.targets.iter().map(|target| target.number).collect();
    let mut pairs = BTreeSet::new();
    for &target in &targets {
        for a in 1..=target {
            for b in [target - a, target / a, target + a].into_iter().filter(|b| *b >= a) {
                let results = [('+', a + b), ('−', b - a), ('×', a * b), ('÷', if b % a == 0 { b / a } else { 0 })];
                let made = || results.iter().filter(|(sign, result)| signs.contains(*sign) && targets.contains(result));
                for (index, first) in made().enumerate() {
                    pairs.extend(made().skip(index + 1).map(|second| ([a, b], [first.1, second.1])));
                }
            }
        }
    }
    let mut found = BTreeSet::new();
    let strip = table.strip();
    pair_up(&strip, &(0..strip.len()).collect::<Vec<_>>(), &targets, &Vec::from_iter(pairs), &mut found);
    found
}

fn pair_up(strip: &[Option<u32>], tiles: &[usize], targets: &[u32], pairs: &[Pair], found: &mut BTreeSet<Vec<u32>>) {
    let Some(&tile) = tiles.iter().rfind(|tile| strip[**tile].is_some()).or(tiles.first()) else {
        found.insert(strip.iter().flatten().copied().collect());
        return;
    };
    for (numbers, made) in pairs.iter().filter(|(numbers, _)| strip[tile].is_none_or(|own| numbers.contains(&own))) {
        let mut rest = targets.to_vec();
        if !made.iter().all(|target| rest.iter().position(|other| other == target).map(|at| rest.remove(at)).is_some())
        {
            continue;
        }
        for &other in tiles.iter().filter(|other| **other != tile) {
            let (places, mut filled) = ([tile.min(other), tile.max(other)], strip.to_vec());
            let agrees =
                places.iter().zip(numbers).all(|(place, number)| *filled[*place].get_or_insert(*number) == *number);
            if agrees && filled.iter().flatten().is_sorted() {
                let left: Vec<_> = tiles.iter().copied().filter(|tile| !places.contains(tile)).collect();
                pair_up(&filled, &left, &rest, pairs, found);
            }
        }
    }
}
