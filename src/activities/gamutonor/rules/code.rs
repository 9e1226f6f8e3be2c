//! The short code that gives the same board on any computer.
//!
//! It is Crockford's base 32: the spec, the seed, and a last character that catches typing mistakes.
//! The game's own specs go by their position among the presets, which makes their codes shorter.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::board::NumberBoard;
use super::spec::{BoardSpec, OperationSet};

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const BASE: u64 = ALPHABET.len() as u64;
const DIGIT_BITS: usize = 5;
/// The lengths of a code, with its check digit, for a preset and for any other spec.
const PRESET_LENGTH: usize = 6;
const CUSTOM_LENGTH: usize = 10;

// The widths of the fields. The seed has the lowest bits. Above it is either a preset's position or, in this order,
// each field of the spec.
const SEED_BITS: u32 = 19;
const PRESET_BITS: u32 = 6;
const SIZE_BITS: u32 = 3;
const OPERATIONS_BITS: u32 = 4;
const NUMBER_BITS: u32 = 7;
const HIDDEN_BITS: u32 = 5;
/// A size is stored as how many pairs the board has beyond this many.
const FEWEST_PAIRS: u32 = 2;

/// All that is needed to generate a board again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardCode {
    pub spec: BoardSpec,
    pub seed: u32,
}

impl BoardCode {
    pub const SEED_COUNT: usize = 1 << SEED_BITS;

    /// Case, spaces and dashes do not matter, and O, I and L are read as digits.
    pub fn parse(text: &str) -> Option<Self> {
        let typed = text.chars().filter(|character| character.is_alphanumeric());
        let digits: Vec<u64> = typed.map(parse_digit).collect::<Option<_>>()?;
        if digits.len() != PRESET_LENGTH && digits.len() != CUSTOM_LENGTH {
            return None;
        }
        let (last, payload) = digits.split_last()?;
        if *last != check_digit(payload) {
            return None;
        }
        let mut bits = PackedBits(payload.iter().fold(0, |bits, digit| (bits << DIGIT_BITS) | digit));
        let seed = bits.pop(SEED_BITS);
        let spec = if digits.len() == PRESET_LENGTH {
            let position = bits.pop(PRESET_BITS);
            BoardSpec::presets().nth(position as usize)?
        } else {
            unpack_spec(bits)
        };
        Some(Self { spec, seed })
    }

    pub fn board(self) -> Option<NumberBoard> {
        self.spec.generate(self.seed)
    }

    /// The digits of the code, with the check digit last.
    fn digits(self) -> Vec<u64> {
        let (mut bits, length) = match BoardSpec::presets().position(|preset| preset == self.spec) {
            Some(position) => (PackedBits(position as u64), PRESET_LENGTH),
            None => (pack_spec(self.spec), CUSTOM_LENGTH),
        };
        bits.push(self.seed, SEED_BITS);
        let digit_at = |place: usize| (bits.0 >> (DIGIT_BITS * place)) % BASE;
        let mut digits: Vec<u64> = (0..length - 1).rev().map(digit_at).collect();
        digits.push(check_digit(&digits));
        digits
    }
}

impl fmt::Display for BoardCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text: String = self.digits().into_iter().map(|digit| char::from(ALPHABET[digit as usize])).collect();
        let (first_half, second_half) = text.split_at(text.len() / 2);
        write!(f, "{first_half}-{second_half}")
    }
}

/// Fields packed into one number, which are added and taken at its low end like a stack.
struct PackedBits(u64);

impl PackedBits {
    fn push(&mut self, value: u32, width: u32) {
        self.0 = (self.0 << width) | u64::from(value);
    }

    fn pop(&mut self, width: u32) -> u32 {
        let value = self.0 & ((1 << width) - 1);
        self.0 >>= width;
        value as u32
    }
}

fn pack_spec(spec: BoardSpec) -> PackedBits {
    let mut bits = PackedBits(0);
    bits.push(spec.hidden, HIDDEN_BITS);
    bits.push(spec.highest, NUMBER_BITS);
    bits.push(spec.lowest, NUMBER_BITS);
    bits.push(spec.operations.0.into(), OPERATIONS_BITS);
    bits.push(spec.size / 2 - FEWEST_PAIRS, SIZE_BITS);
    bits
}

fn unpack_spec(mut bits: PackedBits) -> BoardSpec {
    let extra_pairs = bits.pop(SIZE_BITS);
    let operations = bits.pop(OPERATIONS_BITS);
    let lowest = bits.pop(NUMBER_BITS);
    let highest = bits.pop(NUMBER_BITS);
    let hidden = bits.pop(HIDDEN_BITS);
    let size = 2 * (FEWEST_PAIRS + extra_pairs);
    BoardSpec { size, operations: OperationSet(operations as u8), lowest, highest, hidden }
}

fn parse_digit(typed: char) -> Option<u64> {
    let character = match typed.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    let digit = ALPHABET.iter().position(|known| char::from(*known) == character)?;
    Some(digit as u64)
}

/// The weights are odd, so that any one wrong character changes the result.
fn check_digit(digits: &[u64]) -> u64 {
    let weights = (3..).step_by(2);
    let sum: u64 = digits.iter().zip(weights).map(|(digit, weight)| digit * weight).sum();
    sum % BASE
}
