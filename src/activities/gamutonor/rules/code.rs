//! The short code that gives the same board on any computer.
//!
//! It is Crockford's base 32: the spec, the seed, and a last character that catches a slip in typing.
//! The game's own specs go by their place in a list, which makes their codes shorter.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::board::{FREE_SIZES, LAST_LEVEL, Operations, Spec};

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const SEED_BITS: u32 = 19;
/// Of the size, the operations, the lowest and the highest number, and the hidden count.
const SPEC_BITS: [u32; 5] = [3, 4, 7, 7, 5];
const SHORT: usize = 6;
const LONG: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Code {
    pub spec: Spec,
    pub seed: u32,
}

/// Only ever add to the end.
fn presets() -> impl Iterator<Item = Spec> {
    let free = FREE_SIZES.into_iter().flat_map(|size| [false, true].map(|puzzle| Spec::free(size, puzzle)));
    free.chain([Spec::HARDCORE]).chain((1..=LAST_LEVEL).map(Spec::campaign))
}

fn check(digits: &[u64]) -> u64 {
    digits.iter().zip((3..).step_by(2)).map(|(digit, weight)| digit * weight).sum::<u64>() % 32
}

impl Code {
    pub const SEEDS: usize = 1 << SEED_BITS;

    /// Case, spaces and dashes do not matter, and O, I and L are read as digits.
    pub fn parse(text: &str) -> Option<Self> {
        let digit = |typed: char| {
            let letter = match typed.to_ascii_uppercase() {
                'O' => '0',
                'I' | 'L' => '1',
                letter => letter,
            };
            ALPHABET.iter().position(|own| char::from(*own) == letter).map(|digit| digit as u64)
        };
        let digits: Vec<u64> = text.chars().filter(|c| c.is_alphanumeric()).map(digit).collect::<Option<_>>()?;
        let (_, body) = digits
            .split_last()
            .filter(|(last, body)| [SHORT, LONG].contains(&digits.len()) && **last == check(body))?;
        let mut bits = body.iter().fold(0, |bits, digit| bits << 5 | digit);
        let mut take = |count: u32| {
            let value = bits & ((1 << count) - 1);
            bits >>= count;
            value as u32
        };
        let seed = take(SEED_BITS);
        if digits.len() == SHORT {
            return Some(Self { spec: presets().nth(take(6) as usize)?, seed });
        }
        let [size, operations, lowest, highest, hidden] = SPEC_BITS.map(take);
        Some(Self {
            spec: Spec { size: 2 * size + 4, operations: Operations(operations as u8), lowest, highest, hidden },
            seed,
        })
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Spec { size, operations, lowest, highest, hidden } = self.spec;
        let fields = [size / 2 - 2, operations.0.into(), lowest, highest, hidden].into_iter().zip(SPEC_BITS);
        let (spec, length) = match presets().position(|preset| preset == self.spec) {
            Some(place) => (place as u64, SHORT),
            None => (fields.rev().fold(0, |bits, (value, count)| bits << count | u64::from(value)), LONG),
        };
        let bits = spec << SEED_BITS | u64::from(self.seed);
        let mut digits: Vec<u64> = (0..length - 1).rev().map(|place| bits >> (5 * place) & 31).collect();
        digits.push(check(&digits));
        let text: String = digits.into_iter().map(|digit| char::from(ALPHABET[digit as usize])).collect();
        write!(f, "{}-{}", &text[..length / 2], &text[length / 2..])
    }
}
