//! A career from its first offers to its retirement, one step at a time.
//!
//! A split is: perhaps offers, an event, the split's games, and then its competitions.

pub mod career;
pub mod formulas;
pub mod market;
mod season;

use std::sync::Arc;

use super::content::{Contest, Course, Event, Legend, Region, Role, Twist, filled};
use crate::base::random::FrozenDraws;
use crate::base::{Id, SeededRng};
use career::{Bracket, Career, Club, Honour, Identity, Outcome, Step};
use formulas::{FIRST_TRANSFER_SPLIT, REACH, TRANSFER_CHANCE};
use season::roll;

/// The splits that the academy's first-division seat spends on the bench, whatever the rating.
const BENCH_SPLITS: usize = 2;
/// How far under its region's threshold a rating may be for the selection to call.
const SELECTION_REACH: i32 = 2;
const GAMES_PER_ROUND: u32 = 3;

/// The rules, over one pack's content. What a corrected pack no longer has is passed over.
#[derive(Clone, Copy)]
pub struct Story<'a>(pub &'a Legend);

impl<'a> Story<'a> {
    pub fn region(self, id: &Id) -> Arc<Region> {
        self.0.region(id.as_str()).or(self.0.regions.first()).cloned().unwrap_or_default()
    }

    pub fn role(self, id: &Id) -> Arc<Role> {
        self.0.roles.iter().find(|role| role.id == *id).or(self.0.roles.first()).cloned().unwrap_or_default()
    }

    pub fn event(self, id: &Id) -> Option<&'a Arc<Event>> {
        self.0.events.iter().find(|event| event.id == *id && filled(&event.options).next().is_some())
    }

    pub fn contest(self, id: &Id) -> Option<&'a Arc<Contest>> {
        self.0.contests.iter().find(|contest| contest.id == *id)
    }

    pub fn courses(event: &Event) -> Vec<&Arc<Course>> {
        filled(&event.options).take(4).collect()
    }

    fn threshold(self, region: &Id) -> i32 {
        self.region(region).threshold.clamp(0, 200)
    }

    /// Whether `club` would seat this player on the bench.
    pub fn benches(self, career: &Career, club: &Club) -> bool {
        club.is_first && (career.split <= BENCH_SPLITS || career.rating() < self.threshold(&club.region) - REACH)
    }

    pub fn is_on_bench(self, career: &Career) -> bool {
        self.benches(career, &career.club)
    }

    pub fn salary(self, career: &Career, club: &Club) -> u64 {
        formulas::salary(career.value(), club.is_first, self.benches(career, club))
    }

    fn is_selectable(self, career: &Career) -> bool {
        career.club.is_first && career.rating() >= self.threshold(&career.who.region) - SELECTION_REACH
    }

    pub fn may_retire(self, career: &Career) -> bool {
        career.step == Step::Report && 2 * career.split >= self.0.splits() && career.split < self.0.splits()
    }

    pub fn begin(self, who: Identity, mut seed: u64) -> Career {
        let mut rng = SeededRng::advance(&mut seed);
        let shifts = self.role(&who.role).shifts().map(|shift| f64::from(shift) + f64::from(rng.within(0..=4)) - 2.0);
        let step = Step::Academy(market::academy_offers(self.0, &who.region, &mut rng));
        Career { who, seed, stats: formulas::changed([50.0; 5], shifts), split: 1, step, ..Career::default() }
    }

    /// Takes the step that `career` is at. `choice` is the offer or the option, where there are any;
    /// past the last offer, it is to stay.
    pub fn advance(self, career: &mut Career, choice: usize) {
        let rng = &mut SeededRng::advance(&mut career.seed);
        career.step = match std::mem::take(&mut career.step) {
            Step::Academy(clubs) => {
                career.club = clubs.get(choice).or(clubs.first()).cloned().unwrap_or_default();
                self.next_event(career, rng)
            }
            Step::Offers { clubs, decided } => {
                clubs.get(choice).into_iter().for_each(|club| career.club = club.clone());
                if decided { self.report(career, rng) } else { self.next_event(career, rng) }
            }
            Step::Decision(id) => {
                match self.event(&id).and_then(|event| Some((event, *Self::courses(event).get(choice)?))) {
                    Some((event, course)) => Step::Outcome(self.decide(career, event, course, rng)),
                    None => self.report(career, rng),
                }
            }
            Step::Outcome(outcome) => {
                let offers = outcome.brings_offers.then(|| self.offers(career, true, rng)).flatten();
                offers.unwrap_or_else(|| self.report(career, rng))
            }
            Step::Report => self.next_contest(career, None, rng),
            Step::Bracket(mut bracket) => match self.contest(&bracket.contest).filter(|_| !bracket.is_over()) {
                Some(contest) => {
                    self.play_round(career, contest, &mut bracket, rng);
                    Step::Bracket(bracket)
                }
                None => self.next_contest(career, Some(&bracket.contest), rng),
            },
            Step::Retired => Step::Retired,
        };
        (career.best_rating, career.best_value) =
            (career.best_rating.max(career.rating()), career.best_value.max(career.value()));
    }

    pub fn retire(self, career: &mut Career) {
        if self.may_retire(career) {
            career.step = Step::Retired;
        }
    }

    fn offers(self, career: &Career, decided: bool, rng: &mut SeededRng) -> Option<Step> {
        let clubs = market::transfer_offers(self.0, &career.club, career.rating(), rng);
        (!clubs.is_empty() && career.split >= FIRST_TRANSFER_SPLIT).then_some(Step::Offers { clubs, decided })
    }

    fn next_event(self, career: &mut Career, rng: &mut SeededRng) -> Step {
        let is_due = |event: &&Arc<Event>| {
            let is_early = career.split < FIRST_TRANSFER_SPLIT
                && event.options.iter().any(|course| course.twist == Twist::Transfer);
            filled(&event.options).next().is_some() && !is_early && !career.events.contains(&event.id)
        };
        let due: Vec<_> = self.0.events.iter().filter(is_due).collect();
        let Some(event) = due.get(rng.below(due.len())) else { return self.report(career, rng) };
        career.events.push(event.id.clone());
        Step::Decision(event.id.clone())
    }

    fn decide(self, career: &mut Career, event: &Event, course: &Course, rng: &mut SeededRng) -> Outcome {
        let (success, before) = (formulas::succeeds(course.risk, roll(rng)), career.stats);
        career.stats = formulas::changed(before, formulas::consequences(course.deltas(), success));
        let others: Vec<_> = filled(&self.0.roles).filter(|role| role.id != career.who.role).collect();
        let new_role = others.get(rng.below(others.len())).filter(|_| success && course.twist == Twist::NewRole);
        new_role.into_iter().for_each(|role| career.who.role = role.id.clone());
        Outcome {
            title: event.title.clone(),
            text: if success { &course.success } else { &course.failure }.clone(),
            changes: std::array::from_fn(|stat| career.stats[stat] - before[stat]),
            new_role: new_role.map(|role| role.name.clone()),
            brings_offers: success && course.twist == Twist::Transfer,
            success,
        }
    }

    fn report(self, career: &mut Career, rng: &mut SeededRng) -> Step {
        self.play_split(career, rng);
        Step::Report
    }

    /// Whether the player takes part in `contest`. The second division never does.
    pub fn attends(self, career: &Career, contest: &Contest) -> bool {
        if contest.by_selection { self.is_selectable(career) } else { career.club.is_first }
    }

    pub fn bracket(self, career: &Career, contest: &Contest, rng: &mut SeededRng) -> Bracket {
        let rivals = market::rivals(self.0, &self.side(career, contest), contest.by_selection, rng);
        Bracket { contest: contest.id.clone(), rivals, results: Vec::new() }
    }

    /// Who the player competes for.
    pub fn side(self, career: &Career, contest: &Contest) -> Club {
        if contest.by_selection { market::selection(&self.region(&career.who.region)) } else { career.club.clone() }
    }

    /// This split's competition that follows `after`; or else the next split, or retirement.
    fn next_contest(self, career: &mut Career, after: Option<&Id>, rng: &mut SeededRng) -> Step {
        let contests = self.0.contests_at(career.split).skip_while(|contest| after.is_some_and(|id| *id != contest.id));
        if let Some(contest) = contests.skip(usize::from(after.is_some())).find(|contest| self.attends(career, contest))
        {
            return Step::Bracket(self.bracket(career, contest, rng));
        }
        if career.split >= self.0.splits() {
            return Step::Retired;
        }
        career.split += 1;
        if let Some(club) = career.seasons.last().and_then(|season| season.promoted_to.clone()) {
            career.club = club;
        } else if roll(rng) < TRANSFER_CHANCE
            && career.rating() >= self.threshold(&career.club.region) - REACH
            && let Some(offers) = self.offers(career, false, rng)
        {
            return offers;
        }
        self.next_event(career, rng)
    }

    /// Of winning the bracket's next round.
    pub fn round_chance(self, career: &Career, contest: &Contest, bracket: &Bracket) -> f64 {
        let threshold = self.threshold(&self.side(career, contest).region);
        formulas::round_chance(career.rating(), threshold, contest.level, bracket.results.len())
    }

    fn play_round(self, career: &mut Career, contest: &Contest, bracket: &mut Bracket, rng: &mut SeededRng) {
        let won = roll(rng) < self.round_chance(career, contest, bracket);
        bracket.results.push(won);
        let tally = self.play_games(career, GAMES_PER_ROUND, if won { 0.67 } else { 0.33 }, rng);
        let has_award = career.honours().any(|honour| *honour == Honour::Award(career::Award::Penta));
        let Some(season) = career.seasons.last_mut() else { return };
        let counted = if contest.by_selection { season.call_up.get_or_insert_default() } else { &mut season.tally };
        *counted = [*counted, tally].into_iter().sum();
        season.honours.extend((tally.pentas > 0 && !has_award).then_some(Honour::Award(career::Award::Penta)));
        if won && bracket.is_over() {
            season.honours.push(Honour::Contest { name: contest.name.clone(), icon: contest.icon.clone() });
        }
    }
}

#[cfg(test)]
mod tests;
