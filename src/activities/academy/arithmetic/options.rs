//! Four options for a problem, among which only doing the sum finds the right one.
//!
//! Mistakes lean one way (a forgotten carry is always too small) and all resemble the right answer
//! more than each other. So the right option's rank by size and by likeness is drawn first, and
//! wrong options are then dealt until they leave it there.

use super::{Answer, Mistake, Sum, digit, length, mistakes, powers};
use crate::base::SeededRng;
use crate::base::random::FrozenDraws;

const DEALS: usize = 240;
/// From this answer up, another option ends in the same digit. Below, it would be too far off to tempt.
pub const SHARED_ENDING_FROM: u32 = 20;

pub fn deal(sum: Sum, rng: &mut SeededRng) -> [(Answer, Option<Mistake>); 4] {
    let dealer = Dealer { sum, right: sum.answer(), named: mistakes::of(sum) };
    let (by_size, by_likeness) = (rng.below(4), rng.below(4));
    let mut best = (usize::MAX, [0, 1, 2, 3].map(|step| Answer { value: dealer.right.value + step, ..dealer.right }));
    for attempt in 0..DEALS {
        // A very small answer has too few numbers under it, and the last deals make do.
        let below = if attempt < DEALS * 3 / 4 { by_size } else { rng.below(4) };
        let Some(hand) = dealer.hand(below, rng) else { continue };
        let mut faults = 16 * usize::from(hand.iter().filter(|answer| **answer < hand[0]).count() != by_size);
        if faults >= best.0 {
            continue;
        }
        let unnamed = hand[1..].iter().filter(|answer| dealer.name(**answer).is_none()).count();
        let is_off = |rank: &&usize| [0, 3].iter().any(|end| (*rank == end) != (by_likeness == *end));
        faults += [0, 0, 1, 3][unnamed] + 3 * likeness_ranks(&hand, rng).iter().filter(is_off).count();
        best = best.min((faults, hand));
        // The longer it takes, the fewer named mistakes will do.
        if best.0 <= attempt / 40 {
            break;
        }
    }
    rng.shuffle(&mut best.1);
    best.1.map(|answer| (answer, dealer.name(answer)))
}

struct Dealer {
    sum: Sum,
    right: Answer,
    named: Vec<(Answer, Mistake)>,
}

impl Dealer {
    fn name(&self, answer: Answer) -> Option<Mistake> {
        self.named.iter().find(|(other, _)| *other == answer).map(|(_, mistake)| *mistake)
    }

    /// The right answer and three others, `below` of them smaller. Their endings come in twos, so
    /// that no ending stands out.
    fn hand(&self, below: usize, rng: &mut SeededRng) -> Option<[Answer; 4]> {
        let (right, mut sides) = (self.right, [0, 1, 2].map(|index| if index < below { -1 } else { 1 }));
        rng.shuffle(&mut sides);
        let other = self.any(sides[0], rng)?;
        let hand = if right.remainder == 0 && right.value < SHARED_ENDING_FROM {
            [right, other, self.any(sides[1], rng)?, self.any(sides[2], rng)?]
        } else {
            let mate = self.mate(right, sides[1], rng)?;
            // With both slips at once as the fourth, the four are corners of a square and all look alike.
            let both = other.value.saturating_add(mate.value).checked_sub(right.value).filter(|_| rng.below(2) == 0);
            [
                right,
                other,
                mate,
                both.map(|value| Answer { value, ..other }).or_else(|| self.mate(other, sides[2], rng))?,
            ]
        };
        (1..4).all(|index| !hand[..index].contains(&hand[index])).then_some(hand)
    }

    /// Usually one of the named mistakes that `fit`, on that `side` of the right answer.
    fn mistaken(&self, side: i32, fit: impl Fn(Answer) -> bool, rng: &mut SeededRng) -> Option<Answer> {
        let named =
            || self.named.iter().map(|(answer, _)| *answer).filter(|a| a.cmp(&self.right) as i32 == side && fit(*a));
        named().nth(rng.below(named().count())).filter(|_| rng.below(5) < 3)
    }

    fn any(&self, side: i32, rng: &mut SeededRng) -> Option<Answer> {
        self.mistaken(side, |_| true, rng).or_else(|| {
            let remainder =
                if self.right.remainder > 0 { rng.below(self.sum.right.min(10) as usize) as u32 } else { 0 };
            Some(Answer { value: self.right.value.checked_add_signed(side * rng.within(1..=5) as i32)?, remainder })
        })
    }

    /// Another answer with the same last digit or, in a division that leaves one, the same remainder.
    fn mate(&self, of: Answer, side: i32, rng: &mut SeededRng) -> Option<Answer> {
        let ending = |answer: Answer| if self.right.remainder > 0 { answer.remainder } else { answer.value % 10 };
        let steps: &[i32] = match of.value {
            _ if self.right.remainder > 0 => &[1, 1, 2],
            0..40 => &[10],
            40..300 => &[10, 10, 20],
            _ => &[10, 20, 100],
        };
        self.mistaken(side, |answer| answer != of && ending(answer) == ending(of), rng).or_else(|| {
            Some(Answer { value: of.value.checked_add_signed(side * steps[rng.below(steps.len())])?, ..of })
        })
    }
}

/// Where the first option ranks by how much it shares with the rest: in digits, in digits at the
/// same place, and in its leading digit. Chance breaks ties.
fn likeness_ranks(hand: &[Answer; 4], rng: &mut SeededRng) -> [usize; 3] {
    let digits = hand.map(|answer| {
        let own = powers(answer.value).fold(0_u32, |set, power| set | 1 << digit(answer.value, power));
        own | u32::from(answer.remainder > 0) << (answer.remainder % 10)
    });
    let leading = hand.map(|answer| answer.value / 10_u32.pow(length(answer.value) - 1));
    let mut totals = [[0; 4]; 3];
    for (a, b) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)] {
        let (first, second) = (hand[a].value, hand[b].value);
        let in_place = powers(first.min(second)).filter(|power| digit(first, *power) == digit(second, *power)).count();
        let shared = [(digits[a] & digits[b]).count_ones() as usize, in_place, usize::from(leading[a] == leading[b])];
        for (totals, shared) in totals.iter_mut().zip(shared) {
            (totals[a], totals[b]) = (totals[a] + shared, totals[b] + shared);
        }
    }
    let luck = rng.unit();
    totals.map(|totals| {
        let ties = totals.iter().filter(|total| **total == totals[0]).count();
        totals.iter().filter(|total| **total > totals[0]).count() + (luck * ties as f32) as usize
    })
}
