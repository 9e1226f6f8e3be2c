//! Seeded random numbers.

use std::convert::Infallible;
use std::ops::RangeInclusive;

use rand::{Rng, SeedableRng, TryRng};
use rand_chacha::ChaCha8Rng;

/// A generator whose stream is the same on every platform and in every version.
///
/// Draw from it with the traits of `rand`, such as `RngExt::random_range` and `SliceRandom::shuffle`.
#[derive(Clone, Debug)]
pub struct SeededRng(ChaCha8Rng);

impl SeededRng {
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// The generator for one step of a saved game, which keeps only `seed` between steps.
    pub fn advance(seed: &mut u64) -> Self {
        let mut rng = Self::new(*seed);
        *seed = rng.next_seed();
        rng
    }

    /// A seed for another generator.
    pub fn next_seed(&mut self) -> u64 {
        self.0.next_u64()
    }
}

impl TryRng for SeededRng {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.0.try_next_u32()
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        self.0.try_next_u64()
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        self.0.try_fill_bytes(bytes)
    }
}

/// Draws that give the same values from the same seed in every version of the program.
///
/// `rand` may change how it makes a range or a shuffle from a stream, so these are written out here and must never
/// change. Use them only where something released depends on the values: a board code, a saved game, an imported
/// pack, or a sheet printed with `--seed`. Say which beside the import. All other code draws through `rand`.
pub trait FrozenDraws: Rng {
    /// A number in `0..bound`, or 0 when `bound` is 0.
    fn below(&mut self, bound: usize) -> usize {
        let scaled = u128::from(self.next_u64()) * bound as u128;
        (scaled >> 64) as usize
    }

    /// A number in `range`, or its start when it is empty.
    fn within(&mut self, range: RangeInclusive<u32>) -> u32 {
        let width = range.end().saturating_sub(*range.start()) as usize + 1;
        range.start() + self.below(width) as u32
    }

    /// A number in `0.0..1.0`.
    fn unit(&mut self) -> f32 {
        const STEPS: usize = 1 << f32::MANTISSA_DIGITS;
        self.below(STEPS) as f32 / STEPS as f32
    }

    /// A Fisher-Yates shuffle, from the last item down.
    fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            let other = self.below(last + 1);
            items.swap(last, other);
        }
    }

    /// The numbers `0..count` in a random order.
    fn permutation(&mut self, count: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..count).collect();
        self.shuffle(&mut order);
        order
    }
}

impl FrozenDraws for SeededRng {}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn seed_zero_gives_the_published_chacha8_stream() {
        let first_bytes = [0x3e, 0x00, 0xef, 0x2f, 0x89, 0x5f, 0x40, 0xd6];
        assert_eq!(SeededRng::new(0).next_seed().to_le_bytes(), first_bytes);
    }

    #[test]
    fn every_order_is_about_equally_likely() {
        let mut rng = SeededRng::new(1);
        let mut counts = HashMap::new();
        for _ in 0..6000 {
            *counts.entry(rng.permutation(3)).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 6);
        assert!(counts.values().all(|count| (900..1100).contains(count)), "{counts:?}");
    }
}
