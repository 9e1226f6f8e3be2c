//! Four options for a sum, which teach before they disguise.
//!
//! The commonest mistake that the sum allows is always among them, and the rest are answers that a child could
//! believe. Mistakes lean one way (a forgotten carry is always too small) and resemble the right answer more than each
//! other. So the right option's rank by size and by likeness is drawn first, and sets of wrong options are then tried
//! until one leaves it there.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use super::mistakes::{MistakenAnswer, mistaken_answers};
use super::{Mistake, Operation, Sum, SumAnswer, digit_at, digit_count, place_values};
use crate::base::SeededRng;
// A resumed game asks with the seed that it saved, and so shows the same options.
use crate::base::random::FrozenDraws;

const OPTION_COUNT: usize = 4;
const MAX_TRIES: usize = 240;
/// A very small answer has too few numbers under it, so the tries after this many take any rank by size.
const TRIES_AT_WANTED_SIZE_RANK: usize = MAX_TRIES * 3 / 4;
/// Each time that this many tries have failed, one more point of penalty is good enough.
const TRIES_PER_TOLERATED_PENALTY: usize = 40;

const PENALTY_WRONG_SIZE_RANK: usize = 16;
/// For each of the measures of likeness that gives the right option away.
const PENALTY_WRONG_LIKENESS_RANK: usize = 3;
/// Indexed by how many of the wrong options are not the result of a known mistake.
const PENALTY_BY_UNEXPLAINED_COUNT: [usize; OPTION_COUNT] = [0, 0, 1, 3];

/// From this answer up, another option ends in the same digit. Below, it would be too far off to tempt.
pub const SHARED_ENDING_FROM: u32 = 20;

/// One of the answers that a student can pick.
#[derive(Clone, Copy, Debug)]
pub struct SumOption {
    pub answer: SumAnswer,
    /// `None` for the right answer, and for a wrong one that is only a near miss.
    pub mistake: Option<Mistake>,
}

/// The right answer, followed by three wrong ones.
type AnswerSet = [SumAnswer; OPTION_COUNT];

/// The options for `sum`, in the order in which they are shown.
pub fn generate_options(sum: Sum, rng: &mut SeededRng) -> [SumOption; OPTION_COUNT] {
    let mut mistaken = mistaken_answers(sum);
    mistaken.retain(|known| is_believable(sum, known.answer));
    let commonest = commonest_mistakes(sum, &mistaken);
    let taught = commonest.get(rng.below(commonest.len())).copied();
    let generator = OptionGenerator { sum, right: sum.answer(), mistaken, taught };
    let mut answers = generator.best_answer_set(rng);
    rng.shuffle(&mut answers);
    answers.map(|answer| SumOption { answer, mistake: generator.mistake_behind(answer) })
}

/// Whether a child who knows what the operation does, but slips, could give this answer.
pub fn is_believable(sum: Sum, answer: SumAnswer) -> bool {
    // With next to nothing to take or to share, there are not three wrong answers that obey the operation.
    const MIN_MINUEND_WITH_ROOM_BELOW: u32 = 5;
    const MIN_DIVIDEND_WITH_ROOM_BELOW: u32 = 6;
    const MIN_QUOTIENT_FAR_FROM_ZERO: u32 = 3;
    let is_above_both = answer.value > sum.larger();
    let is_below_first = answer.value < sum.left;
    match sum.operation {
        Operation::Add => is_above_both || sum.smaller() == 0,
        Operation::Multiply => is_above_both || sum.smaller() <= 1,
        Operation::Subtract => is_below_first || sum.right == 0 || sum.left < MIN_MINUEND_WITH_ROOM_BELOW,
        Operation::Divide => {
            let is_large_enough = answer.value > 0 || sum.answer().value < MIN_QUOTIENT_FAR_FROM_ZERO;
            let is_small_enough = is_below_first || sum.right == 1 || sum.left < MIN_DIVIDEND_WITH_ROOM_BELOW;
            is_large_enough && is_small_enough
        }
    }
}

/// The answers that the likeliest slip gives. There are none for a sum that has no such slip, as when nothing is carried.
pub fn commonest_mistakes(sum: Sum, mistaken: &[MistakenAnswer]) -> Vec<SumAnswer> {
    const BY_FREQUENCY: [Mistake; 6] = [
        Mistake::SmallerFromLarger,
        Mistake::CarryForgotten,
        Mistake::BorrowNotPaid,
        Mistake::RemainderDropped,
        Mistake::RemainderCountedUp,
        Mistake::NeighbouringFact,
    ];
    let answers_of = |mistake| mistaken.iter().filter(move |known| known.mistake == mistake).map(|known| known.answer);
    let Some(commonest) = BY_FREQUENCY.into_iter().find(|mistake| answers_of(*mistake).next().is_some()) else {
        return Vec::new();
    };
    // The doubles of the tables are the best remembered, so 8 × 9 is taken for 8 × 8 or 9 × 9 before any other neighbour.
    let is_double =
        |answer: &SumAnswer| [sum.left, sum.right].iter().any(|factor| factor.checked_pow(2) == Some(answer.value));
    let has_double = sum.operation == Operation::Multiply && answers_of(commonest).any(|answer| is_double(&answer));
    answers_of(commonest).filter(|answer| !has_double || is_double(answer)).collect()
}

/// Whether a wrong option is smaller or larger than the answer that it is made from.
#[derive(Clone, Copy)]
enum Side {
    Below,
    Above,
}

impl Side {
    /// The number that is `distance` away from `value` on this side, if there is one.
    fn offset(self, value: u32, distance: u32) -> Option<u32> {
        match self {
            Self::Below => value.checked_sub(distance),
            Self::Above => value.checked_add(distance),
        }
    }

    fn ordering(self) -> Ordering {
        match self {
            Self::Below => Ordering::Less,
            Self::Above => Ordering::Greater,
        }
    }
}

struct OptionGenerator {
    sum: Sum,
    right: SumAnswer,
    mistaken: Vec<MistakenAnswer>,
    /// The wrong answer that has to be among the options.
    taught: Option<SumAnswer>,
}

impl OptionGenerator {
    fn mistake_behind(&self, answer: SumAnswer) -> Option<Mistake> {
        self.mistaken.iter().find(|known| known.answer == answer).map(|known| known.mistake)
    }

    fn best_answer_set(&self, rng: &mut SeededRng) -> AnswerSet {
        let wanted_size_rank = self.draw_size_rank(rng);
        // Where no set has the wanted rank, the right option tends to end up the most alike, so that is wanted less often.
        const LIKENESS_RANKS: [usize; 10] = [0, 1, 1, 1, 2, 2, 2, 3, 3, 3];
        let wanted_likeness_rank = LIKENESS_RANKS[rng.below(LIKENESS_RANKS.len())];
        let mut best = [0, 1, 2, 3].map(|step| SumAnswer { value: self.right.value + step, ..self.right });
        let mut best_penalty = usize::MAX;
        for tries in 0..MAX_TRIES {
            let size_rank = if tries < TRIES_AT_WANTED_SIZE_RANK { wanted_size_rank } else { rng.below(OPTION_COUNT) };
            let Some(answers) = self.draw_answer_set(size_rank, rng) else { continue };
            let mut penalty = size_penalty(&answers, wanted_size_rank);
            if penalty >= best_penalty {
                continue;
            }
            penalty += self.unexplained_penalty(&answers);
            penalty += likeness_penalty(&answers, wanted_likeness_rank, rng);
            let wins_tie = penalty == best_penalty && answers < best;
            if penalty < best_penalty || wins_tie {
                best = answers;
                best_penalty = penalty;
            }
            if best_penalty <= tries / TRIES_PER_TOLERATED_PENALTY {
                break;
            }
        }
        best
    }

    /// How many options are to be smaller than the right one, among the counts that the sum allows.
    fn draw_size_rank(&self, rng: &mut SeededRng) -> usize {
        // Many sums leave no believable answer below the right one, so the others make it the smallest less often.
        const RANKS: &[usize] = &[0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3];
        // A neighbour in the table is as often above as below, so each end is ruled out half of the time.
        const RANKS_BESIDE_A_NEIGHBOUR: &[usize] = &[0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 3, 3, 3];
        let is_neighbour = |taught| self.mistake_behind(taught) == Some(Mistake::NeighbouringFact);
        let ranks = if self.taught.is_some_and(is_neighbour) { RANKS_BESIDE_A_NEIGHBOUR } else { RANKS };
        let allowed = self.allowed_size_ranks();
        let possible: Vec<_> = ranks.iter().copied().filter(|rank| allowed.contains(rank)).collect();
        possible[rng.below(possible.len())]
    }

    /// The taught mistake takes a place on its own side, and only believable answers can take those below.
    fn allowed_size_ranks(&self) -> RangeInclusive<usize> {
        let taught_below = usize::from(self.taught.is_some_and(|taught| taught < self.right));
        let taught_above = usize::from(self.taught.is_some_and(|taught| taught > self.right));
        let smaller_values = (1..OPTION_COUNT as u32).filter_map(|distance| self.right.value.checked_sub(distance));
        let smaller_answers = smaller_values.map(|value| SumAnswer { value, ..self.right });
        let room_below = smaller_answers.filter(|answer| is_believable(self.sum, *answer)).count();
        let most_below = room_below.clamp(taught_below, OPTION_COUNT - 1 - taught_above);
        taught_below..=most_below
    }

    fn unexplained_penalty(&self, answers: &AnswerSet) -> usize {
        let unexplained_count = answers[1..].iter().filter(|answer| self.mistake_behind(**answer).is_none()).count();
        PENALTY_BY_UNEXPLAINED_COUNT[unexplained_count]
    }

    /// Four different answers, of which `smaller_count` are meant to be smaller than the right one.
    ///
    /// Their endings come in pairs, so that no ending stands out.
    fn draw_answer_set(&self, smaller_count: usize, rng: &mut SeededRng) -> Option<AnswerSet> {
        let mut sides = [Side::Above; OPTION_COUNT - 1];
        sides[..smaller_count].fill(Side::Below);
        rng.shuffle(&mut sides);

        let right = self.right;
        let has_pairs_of_endings = right.remainder > 0 || right.value >= SHARED_ENDING_FROM;
        let ends_as_right = |answer: &SumAnswer| has_pairs_of_endings && self.ending(*answer) == self.ending(right);
        let second = match self.taught.filter(|taught| !ends_as_right(taught)) {
            Some(taught) => taught,
            None => self.draw_wrong_answer(sides[0], rng)?,
        };
        let third = match self.taught.filter(ends_as_right) {
            Some(taught) => taught,
            None if has_pairs_of_endings => self.draw_same_ending(right, sides[1], rng)?,
            None => self.draw_wrong_answer(sides[1], rng)?,
        };
        // A pair of endings does not always fit on the wanted side, so now and then the fourth is on its own.
        let fourth = if has_pairs_of_endings && rng.below(4) > 0 {
            self.draw_fourth(second, third, sides[2], rng)?
        } else {
            self.draw_wrong_answer(sides[2], rng)?
        };
        let answers = [right, second, third, fourth];
        let has_repeats = (1..OPTION_COUNT).any(|index| answers[..index].contains(&answers[index]));
        let are_believable = answers[1..].iter().all(|answer| is_believable(self.sum, *answer));
        (are_believable && !has_repeats).then_some(answers)
    }

    /// The answer that shares its ending with `second`.
    ///
    /// Half of the time it has the errors of `second` and `third` together. The four answers are then like the corners
    /// of a square, and none resembles the others more than the rest do.
    fn draw_fourth(&self, second: SumAnswer, third: SumAnswer, side: Side, rng: &mut SeededRng) -> Option<SumAnswer> {
        let with_both_errors = second.value.saturating_add(third.value).checked_sub(self.right.value);
        if let Some(value) = with_both_errors
            && rng.below(2) == 0
        {
            return Some(SumAnswer { value, ..second });
        }
        self.draw_same_ending(second, side, rng)
    }

    /// Three times in five, a known mistake's answer that `fits` and is on that `side` of the right one.
    fn draw_mistaken(&self, side: Side, fits: impl Fn(SumAnswer) -> bool, rng: &mut SeededRng) -> Option<SumAnswer> {
        let is_candidate = |answer: &SumAnswer| answer.cmp(&self.right) == side.ordering() && fits(*answer);
        let candidates = || self.mistaken.iter().map(|known| known.answer).filter(is_candidate);
        // This is drawn even when there are no candidates, which is part of the order of draws.
        let index = rng.below(candidates().count());
        let answer = candidates().nth(index)?;
        let is_used = rng.below(5) < 3;
        is_used.then_some(answer)
    }

    /// A known mistake's answer, or else a near miss.
    fn draw_wrong_answer(&self, side: Side, rng: &mut SeededRng) -> Option<SumAnswer> {
        if let Some(answer) = self.draw_mistaken(side, |_| true, rng) {
            return Some(answer);
        }
        let divisor = self.sum.right;
        let remainder = if self.right.remainder > 0 { rng.below(divisor.min(10) as usize) as u32 } else { 0 };
        let distance = rng.within(1..=5);
        let value = side.offset(self.right.value, distance)?;
        Some(SumAnswer { value, remainder })
    }

    /// Another answer with the same ending as `model`.
    fn draw_same_ending(&self, model: SumAnswer, side: Side, rng: &mut SeededRng) -> Option<SumAnswer> {
        let ends_alike = |answer: SumAnswer| answer != model && self.ending(answer) == self.ending(model);
        if let Some(answer) = self.draw_mistaken(side, ends_alike, rng) {
            return Some(answer);
        }
        // A distance that is listed twice is twice as likely.
        let distances: &[u32] = match model.value {
            _ if self.right.remainder > 0 => &[1, 1, 2],
            0..40 => &[10],
            40..300 => &[10, 10, 20],
            _ => &[10, 20, 100],
        };
        let distance = distances[rng.below(distances.len())];
        let value = side.offset(model.value, distance)?;
        Some(SumAnswer { value, ..model })
    }

    /// The answer's last digit or, in a division that leaves one, its remainder.
    fn ending(&self, answer: SumAnswer) -> u32 {
        if self.right.remainder > 0 { answer.remainder } else { answer.value % 10 }
    }
}

fn size_penalty(answers: &AnswerSet, wanted_rank: usize) -> usize {
    let right = answers[0];
    let rank = answers.iter().filter(|answer| **answer < right).count();
    if rank == wanted_rank { 0 } else { PENALTY_WRONG_SIZE_RANK }
}

/// A guesser picks the option that is most or least like the others, so the two middle ranks count as one.
fn likeness_penalty(answers: &AnswerSet, wanted_rank: usize, rng: &mut SeededRng) -> usize {
    let is_extreme = |rank: usize| rank == 0 || rank == OPTION_COUNT - 1;
    let tie_breaker = rng.unit();
    let mut penalty = 0;
    for likeness in [shared_digits, shared_digits_in_place, shared_leading_digits] {
        let rank = likeness_rank(answers, likeness, tie_breaker);
        if rank != wanted_rank && (is_extreme(rank) || is_extreme(wanted_rank)) {
            penalty += PENALTY_WRONG_LIKENESS_RANK;
        }
    }
    penalty
}

/// Where the right answer ranks by how much it shares with the others, from 0 for the one that shares most.
///
/// `tie_breaker` is in `0.0..1.0`, and places it among the answers that share just as much.
fn likeness_rank(answers: &AnswerSet, likeness: fn(SumAnswer, SumAnswer) -> usize, tie_breaker: f32) -> usize {
    let mut totals = [0; OPTION_COUNT];
    for first in 0..OPTION_COUNT {
        for second in first + 1..OPTION_COUNT {
            let shared = likeness(answers[first], answers[second]);
            totals[first] += shared;
            totals[second] += shared;
        }
    }
    let right_total = totals[0];
    let ahead = totals.iter().filter(|total| **total > right_total).count();
    let tied = totals.iter().filter(|total| **total == right_total).count();
    ahead + (tie_breaker * tied as f32) as usize
}

fn shared_digits(first: SumAnswer, second: SumAnswer) -> usize {
    (digit_set(first) & digit_set(second)).count_ones() as usize
}

/// A bit for each digit of the answer's value, and for the last digit of its remainder.
fn digit_set(answer: SumAnswer) -> u32 {
    let mut set = 0;
    for place in place_values(answer.value) {
        set |= 1 << digit_at(answer.value, place);
    }
    if answer.remainder > 0 {
        set |= 1 << (answer.remainder % 10);
    }
    set
}

fn shared_digits_in_place(first: SumAnswer, second: SumAnswer) -> usize {
    let common_places = place_values(first.value.min(second.value));
    common_places.filter(|place| digit_at(first.value, *place) == digit_at(second.value, *place)).count()
}

fn shared_leading_digits(first: SumAnswer, second: SumAnswer) -> usize {
    if leading_digit(first.value) == leading_digit(second.value) { 1 } else { 0 }
}

fn leading_digit(number: u32) -> u32 {
    number / 10_u32.pow(digit_count(number) - 1)
}
